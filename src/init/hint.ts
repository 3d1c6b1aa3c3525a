import { reaches } from '../report/coverage.ts';
import type { CoverageResult, Report } from '../report/types.ts';
import { isRed, sectionsOf } from '../report/verdict.ts';
import type { Configuration } from '../settings/load.ts';

const HINT =
  "Only coverage fails, against the default of 100%. Run `green-gate init` to make today's coverage the floor and hold new code to 100%, or set `min-coverage`.";

/** Whether there is no settings file, and nothing else sets `min-coverage`. */
export function isFirstRun({ file, sources = [] }: Configuration): boolean {
  const isChosen = sources.some(({ stated }) =>
    [stated, ...Object.values(stated.packages ?? {})].some((each) => 'min-coverage' in each),
  );
  return !file && !isChosen;
}

/** Points to `init` when a first run fails on nothing but the default minimum. */
export function withInitHint(report: Report, isFirst: boolean): Report {
  if (report.verdict !== 'fail' || report.reason || !isFirst) return report;
  const isOnlyTheMinimum = sectionsOf(report)
    .filter(({ result }) => isRed(result.verdict))
    .every(({ gate, result }) => gate === 'coverage' && missesOnlyItsFloor(result));
  return isOnlyTheMinimum ? { ...report, warnings: [...report.warnings, HINT] } : report;
}

export function missesOnlyItsFloor(coverage: CoverageResult | undefined): boolean {
  const patch = coverage?.patch;
  return coverage?.verdict === 'fail' && (!patch || reaches(patch, patch.target ?? 0));
}
