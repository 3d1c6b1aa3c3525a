import { randomUUID } from 'node:crypto';
import { git } from '../process/git.ts';
import type { Run } from '../run/run.ts';
import { UserError } from '../support/errors.ts';
import type { Obstacle } from '../workspace/package.ts';
import type { Repository } from '../workspace/repository.ts';
import { findBase } from './base.ts';
import { type ChangedFile, diffWorkingTree } from './diff.ts';

export type { ChangedFile, Hunk } from './diff.ts';

/** How the working tree differs from a base. Uncommitted and untracked work is part of it. */
export interface Change {
  /** The full id of the base commit, or of the tree that stands for it. */
  base: string;
  /** The proposed commit, when what is checked out is its merge into the base. */
  mergedHead?: string;
  /** Of the whole repository, by path. */
  files: ChangedFile[];
  /**
   * The texts of any files at the base, changed or not, from one process. Ask by `oldPath`. A path that
   * was no file there is left out. As with `readText`, a byte-order mark is dropped.
   */
  baseTexts(paths: Iterable<string>): Promise<Map<string, string>>;
}

type Context = Pick<Run, 'repository' | 'configuration' | 'workspace' | 'baseHint' | 'signal'>;

const changes = new WeakMap<Run['workspace'], Promise<Change | Obstacle>>();

/**
 * The run's change, or why there is none and how to supply a base. Tell them apart by `'reason' in`.
 * It is taken once for each workspace, so a run can take it before pub and `setup` write anything.
 */
export function changeOf(run: Context): Promise<Change | Obstacle> {
  const change = changes.get(run.workspace) ?? takeChange(run);
  changes.set(run.workspace, change);
  return change;
}

async function takeChange({
  repository,
  configuration,
  baseHint,
  signal,
}: Context): Promise<Change | Obstacle> {
  try {
    const { base, 'default-base': fallback } = configuration.settings;
    const hint = { ...baseHint, target: baseHint?.target ?? fallback };
    const { commit, mergedHead } = await findBase(repository, base, hint, signal);
    return { ...(await changeSince(repository, commit, signal)), mergedHead };
  } catch (error) {
    if (error instanceof UserError) return { reason: error.message };
    throw error;
  }
}

/** Compares the working tree, as it is now, with exactly this commit or tree id. Throws if git fails. */
export async function changeSince(
  { root }: Pick<Repository, 'root'>,
  base: string,
  signal?: AbortSignal,
): Promise<Change> {
  const files = await diffWorkingTree(root, base, signal);
  return { base, files, baseTexts: (paths) => readTexts(root, base, [...new Set(paths)], signal) };
}

async function readTexts(root: string, tree: string, paths: string[], signal?: AbortSignal) {
  const texts = new Map<string, string>();
  if (paths.length === 0) return texts;
  // Git counts bytes, and we get text. So each request is followed by one whose refusal ends the answer.
  const mark = randomUUID();
  const input = paths.map((file) => `${tree}:${file}\n${mark}\n`).join('');
  const answers = (await git(root, ['cat-file', '--batch'], { input, signal })).split(`\n${mark} missing\n`);
  paths.forEach((file, index) => {
    const answer = answers[index] ?? '';
    const header = /^[0-9a-f]+ blob \d+\n\uFEFF?/.exec(answer);
    if (header) texts.set(file, answer.slice(header[0].length));
  });
  return texts;
}
