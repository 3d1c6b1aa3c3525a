import type { CoverageRecording } from '../../report/shard.ts';
import type { CoverageResult, FileCoverage } from '../../report/types.ts';
import { blocked, undetermined } from '../../report/verdict.ts';
import { groupBy } from '../../support/collections.ts';
import { judgeCoverage } from './judge.ts';

export function blockedByTests(): CoverageResult {
  return blocked('The test gate is not green.');
}

/** Judges the runs that have, between them, all of a package's tests. One run and many shards get the same answer. */
export function judgeRecordings(recordings: [CoverageRecording, ...CoverageRecording[]]): CoverageResult {
  if (!recordings.some(({ ranOnVm }) => ranOnVm)) {
    return undetermined(
      'No test ran on the VM, where coverage is measured. Add `vm` to `platform`, or drop this gate.',
    );
  }
  // What one run could not measure, another may have loaded.
  const [{ gap, target }] = recordings;
  if (gap && inAll(recordings.map((each) => each.gap?.files ?? [])).length > 0)
    return undetermined(gap.reason, gap.output);

  const byFile = groupBy(
    recordings.flatMap(({ files }) => files),
    ({ file }) => file,
  );
  const files = [...byFile].flatMap(([file, views]) => {
    const loaded = views.filter(({ isLoaded }) => isLoaded);
    const joined = joinViews(file, loaded.length > 0 ? loaded : views.slice(0, 1));
    return joined.covered.length + joined.uncovered.length > 0 ? joined : [];
  });
  const unmeasured = inAll(recordings.map((each) => each.notMeasured));
  return judgeCoverage(files, unmeasured, target);
}

function inAll(lists: string[][]): string[] {
  return [...groupBy(lists.flat(), (file) => file)].flatMap(([file, seen]) =>
    seen.length === lists.length ? file : [],
  );
}

function joinViews(file: string, views: FileCoverage[]): FileCoverage {
  const [only] = views;
  if (only && views.length === 1) return { file, covered: only.covered, uncovered: only.uncovered };
  const covered = new Set(views.flatMap((view) => view.covered));
  const uncovered = new Set(views.flatMap((view) => view.uncovered).filter((line) => !covered.has(line)));
  const inOrder = (lines: Set<number>) => [...lines].sort((a, b) => a - b);
  return { file, covered: inOrder(covered), uncovered: inOrder(uncovered) };
}
