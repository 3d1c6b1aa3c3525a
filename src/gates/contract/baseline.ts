import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import manifest from '../../../package.json' with { type: 'json' };
import { findBase } from '../../change/base.ts';
import { changeSince } from '../../change/change.ts';
import { tryGit } from '../../process/git.ts';
import { digest } from '../../support/digest.ts';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { ownFolder } from '../../workspace/own-folder.ts';
import type { Obstacle } from '../../workspace/package.ts';
import type { Repository } from '../../workspace/repository.ts';
import { type Graphs, graphBuilder } from './graphs/graphs.ts';
import { readTree, sourcesAtBase } from './graphs/tree.ts';

export const BASELINE_FILE = '.dart_tool/green-gate/baseline.json';
const BASELINE_VERSION = 1;

const baselineSchema = z.object({
  version: z.literal(BASELINE_VERSION),
  commit: z.string().regex(/^[0-9a-f]{40,64}$/),
  seal: z.string(),
  graphs: z.unknown(),
});

/** Another release may read the same source differently, and the difference would pass for damage. */
const sealOf = (commit: string, graphs: unknown) => digest(manifest.version, commit, graphs);

/** Pins where HEAD left `ref`. The graphs are that commit's, so uncommitted work stays part of the change. */
export async function pinBaseline(repository: Repository, ref: string) {
  const { commit } = await findBase(repository, ref, undefined);
  const change = await changeSince(repository, commit);
  const graphs = graphBuilder()(await sourcesAtBase(await readTree(repository), change));
  ownFolder(repository.root);
  const stored = { version: BASELINE_VERSION, commit, seal: sealOf(commit, graphs), graphs };
  writeFileSync(path.join(repository.root, BASELINE_FILE), `${JSON.stringify(stored)}\n`);
  return { commit, graphs, changedFiles: change.files.length };
}

/** Undefined when nothing is pinned. Graphs that do not fit their seal are left out, to be read again. */
export async function readBaseline({
  root,
}: Repository): Promise<{ commit: string; graphs?: Graphs } | Obstacle | undefined> {
  const text = readTextIfPresent(path.join(root, BASELINE_FILE));
  if (text === undefined) return undefined;
  const remedy = 'Pin it again with `green-gate contract baseline`, or name a base with `--base`.';
  const stored = parseJson(text, baselineSchema);
  if (!stored) return { reason: `${BASELINE_FILE} is damaged, or from a newer Green Gate. ${remedy}` };
  const { commit, seal, graphs } = stored;
  if ((await tryGit(root, ['merge-base', '--is-ancestor', commit, 'HEAD'])).exitCode !== 0)
    return { reason: `The pinned baseline ${commit.slice(0, 12)} is not in HEAD's history. ${remedy}` };
  return { commit, graphs: seal === sealOf(commit, graphs) ? (graphs as Graphs) : undefined };
}
