import { doubtPatchCoverage } from '../../change/compare.ts';
import { shiftToHead } from '../../change/head-lines.ts';
import { withPatchCoverage } from '../../change/patch-coverage.ts';
import type { ShardRecord } from '../../report/shard.ts';
import type { CoverageResult } from '../../report/types.ts';

/** Does for merged coverage what the comparison with the base does in a single run. */
export type ChangeJudge = (result: CoverageResult, patchTarget: number | undefined) => CoverageResult;

export function changeJudge(change: ShardRecord['change']): ChangeJudge | undefined {
  if (!change) return undefined;
  if ('reason' in change) {
    return (result, patchTarget) => {
      doubtPatchCoverage(result, patchTarget, change.reason);
      return result;
    };
  }
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const shifts = new Map(change.shifts.map(({ path, hunks }) => [path, hunks]));
  return (result, patchTarget) => {
    const own = result.files?.flatMap(({ file }) => changed.get(file) ?? []) ?? [];
    const judged = withPatchCoverage(result, own, patchTarget);
    // Whether an older file fell short at the base too, only a run of the base's tests could tell.
    for (const finding of judged.findings) if (changed.get(finding.file)?.isNew) finding.status = 'new';
    shiftToHead(judged.findings, shifts);
    return judged;
  };
}
