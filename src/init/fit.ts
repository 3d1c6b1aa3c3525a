import { percentOf } from '../report/coverage.ts';
import type { GateResults, PackageReport } from '../report/types.ts';
import { notApplicable } from '../report/verdict.ts';
import type { Draft } from './draft.ts';
import { missesOnlyItsFloor } from './hint.ts';

/** A package's coverage, rounded down. Undefined unless it was measured in a green run of its tests. */
export function measuredCoverage({ coverage }: GateResults): number | undefined {
  const { linesHit, linesFound } = coverage ?? {};
  return linesHit !== undefined && linesFound ? percentOf({ linesHit, linesFound }) : undefined;
}

/**
 * Fits a draft to the debt that was measured under it, and returns the gates' results as they then stand. A failing
 * test, a warning or an unformatted file is no debt: it stays red.
 */
export function fitToDebt(draft: Draft, { gates }: PackageReport, hasBase: boolean): GateResults {
  const fitted = { ...gates };
  const { analyze, test, coverage } = gates;
  const today = measuredCoverage(gates);
  const stated = draft.get('min-coverage');
  if (today !== undefined && today < Number(stated?.value ?? 100)) {
    const why = stated
      ? `Less than the ${stated.value}% of ${stated.source}, as measured here, where files that no test loads count.`
      : '';
    draft.set('min-coverage', { value: today, why });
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
    fitted.analyze = { verdict: 'pass', findings: [] };
  }
  return fitted;
}
