import { type Change, changeOf, changeSince } from '../../change/change.ts';
import type { Report } from '../../report/types.ts';
import type { Run } from '../../run/run.ts';
import { UserError } from '../../support/errors.ts';
import type { Obstacle } from '../../workspace/package.ts';
import { readBaseline } from './baseline.ts';
import type { Evidence } from './checks.ts';
import { type Graphs, graphBuilder } from './graphs/graphs.ts';
import { readTree, sourcesAtBase } from './graphs/tree.ts';

export interface Comparison {
  change: Change;
  /** The base's graphs, when they were pinned. */
  graphs?: Graphs;
  isPinned: boolean;
}

/** A base that the settings or the event name beats a pinned one. */
export async function comparisonOf(run: Run): Promise<Comparison | Obstacle> {
  const { repository, configuration, baseHint, signal } = run;
  const isNamed = configuration.settings.base || baseHint?.commit || baseHint?.target;
  const pinned = isNamed ? undefined : await readBaseline(repository);
  if (pinned && 'reason' in pinned) return pinned;
  if (pinned)
    return { change: await changeSince(repository, pinned.commit, signal), ...pinned, isPinned: true };
  const change = await changeOf(run);
  if (!('reason' in change)) return { change, isPinned: false };
  return isNamed ? change : { reason: `${change.reason} Or pin one with \`green-gate contract baseline\`.` };
}

export async function gatherEvidence(
  run: Run,
  report: Report,
  comparison: Comparison | Obstacle,
): Promise<Evidence> {
  const tree = await readTree(run.repository);
  const compared = () => {
    if ('reason' in comparison) throw new UserError(comparison.reason);
    return comparison;
  };
  const build = async () => {
    const { change, graphs: pinned } = compared();
    const graphsOf = graphBuilder();
    return { base: pinned ?? graphsOf(await sourcesAtBase(tree, change)), head: graphsOf(tree.sources) };
  };
  let graphs: ReturnType<typeof build> | undefined;
  return { run, report, tree, change: () => compared().change, graphs: () => (graphs ??= build()) };
}
