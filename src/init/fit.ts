import { percentOf } from '../report/coverage.ts';
import type { GateResult, GateResults, PackageReport } from '../report/types.ts';
import { notApplicable, undetermined } from '../report/verdict.ts';
import type { Draft } from './draft.ts';
import { missesOnlyItsFloor } from './hint.ts';

/** Tests with random input cover a line more or less from run to run, so a floor spares one in this many. */
const LINES_PER_SPARE = 500;

export interface Measured {
  today: number;
  /** The highest floor that a next run is likely to reach too. */
  safeFloor: number;
}

/** Percentages, rounded down. Undefined unless coverage was measured, in a green run of the tests. */
export function measuredCoverage({ coverage }: GateResults): Measured | undefined {
  const { linesHit, linesFound } = coverage ?? {};
  if (linesHit === undefined || !linesFound) return undefined;
  const spare = linesHit === linesFound ? 0 : Math.floor(linesHit / LINES_PER_SPARE);
  return {
    today: percentOf({ linesHit, linesFound }),
    safeFloor: percentOf({ linesHit: linesHit - spare, linesFound }),
  };
}

/**
 * Fits a draft to the debt that was measured under it, and returns the gates' results as they then stand. A failing
 * test, a warning or an unformatted file is no debt: it stays red.
 */
export function fitToDebt(draft: Draft, { gates }: PackageReport, hasBase: boolean): GateResults {
  const fitted = { ...gates };
  const { analyze, test, coverage } = gates;
  const measured = measuredCoverage(gates);
  const stated = draft.get('min-coverage');
  if (measured && measured.today < Number(stated?.value ?? 100)) {
    const why = stated
      ? `Less than the ${stated.value}% of ${stated.source}, as measured here, where files that no test loads count.`
      : '';
    draft.set('min-coverage', { value: measured.safeFloor, why });
    if (missesOnlyItsFloor(coverage)) fitted.coverage = { verdict: 'pass', findings: [] };
  }
  if (coverage?.verdict === 'undetermined' && coverage.notMeasured?.length) {
    draft.set('gates', {
      value: ['analyze', 'format', 'test'],
      why: 'All its code is for another platform.',
    });
    fitted.coverage = notApplicable('off');
  }
  if (test?.verdict === 'fail' && test.passed === undefined) {
    draft.set('gates', {
      value: ['analyze', 'format'],
      why: 'It has no tests. Remove this line with its first.',
    });
    fitted.test = fitted.coverage = notApplicable('off');
  }
  if (analyze?.verdict === 'fail' && !analyze.errors && !analyze.warnings && !analyze.reason) {
    draft.set('fail-on', { value: 'warning', why: 'It has infos today.' });
    if (hasBase) draft.set('fail-on-new', { value: 'info', why: 'New ones fail.' });
    fitted.analyze = hasBase ? underFailOnNew(analyze) : { verdict: 'pass', findings: [] };
  }
  return fitted;
}

/** On a branch, the base may lack some of today's infos, or may not be measurable. */
function underFailOnNew(analyze: GateResult): GateResult {
  if (analyze.findings.some(({ status }) => status === 'new')) return analyze;
  if (analyze.findings.every(({ status }) => status)) return { verdict: 'pass', findings: [] };
  return undetermined('`fail-on-new` cannot tell which infos are new, since the base could not be analyzed.');
}
