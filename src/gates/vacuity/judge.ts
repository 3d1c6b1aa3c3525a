import type { TestCase } from '../../dart/test/events.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { Finding, NewTestResult, VacuityResult } from '../../report/types.ts';
import { judge } from '../../report/verdict.ts';
import { byCodeUnit } from '../../support/collections.ts';
import { formatCount, listSome, plural, shorten } from '../../support/words.ts';
import { type ReadyPackage, reportPath } from '../../workspace/package.ts';
import { testFingerprint } from '../test/findings.ts';
import type { Outcome } from './outcome.ts';

const RESULTS: NewTestResult[] = ['meaningful', 'needs-new-code', 'vacuous', 'could-not-determine'];
const MOST_NOTES = 20;

/** `unlisted` are test files whose new tests may not all be known. */
export function judgeVacuity(
  pkg: ReadyPackage,
  outcomes: Map<TestCase, Outcome>,
  unlisted: string[],
): VacuityResult {
  const all = [...outcomes].sort(([a], [b]) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const count = (wanted: NewTestResult) => all.filter(([, { result }]) => result === wanted).length;
  const counts = Object.fromEntries(RESULTS.map((result) => [result, count(result)])) as Record<
    NewTestResult,
    number
  >;
  const idOf = idMaker('vacuity');
  const findings = all.flatMap(([test, outcome]): Finding[] => {
    const message = complaintOf(outcome);
    const blocking = outcome.result !== 'could-not-determine';
    const file = reportPath(pkg, test.file);
    const place = { fingerprint: testFingerprint(pkg, test), file, line: test.line ?? 1 };
    const severity = blocking ? 'error' : 'warning';
    return message
      ? [
          {
            id: idOf(file, test.name),
            ...place,
            severity,
            blocking,
            message,
            output: outcome.output,
            status: 'new',
          },
        ]
      : [];
  });
  const good = all.filter(([, outcome]) => !complaintOf(outcome));
  const notes = good
    .slice(0, MOST_NOTES)
    .map(
      ([test, { result, detail }]) =>
        `${result}: ${testFingerprint(pkg, test)}: ${shorten(detail.replace(/\s+/g, ' '), 200)}`,
    );
  if (good.length > MOST_NOTES)
    notes.push(`The JSON report has ${plural(good.length - MOST_NOTES, 'more test')}.`);

  const open = counts['could-not-determine'];
  const doubts = [
    open > 0 && `${plural(open, 'new test')} could not be run without the change. Each finding says why.`,
    unlisted.length > 0 &&
      `${listSome(unlisted)} did not load at the base, so new tests with computed names may have been missed.`,
  ];
  const shown = RESULTS.filter((result) => counts[result] > 0).map(
    (result) => `${formatCount(counts[result])} ${result}`,
  );
  return {
    ...judge(findings, doubts.filter(Boolean).join(' ') || undefined),
    observed: [plural(all.length, 'new test'), ...shown].join(', '),
    counts,
    tests: all.map(([test, { result, detail }]) => ({
      file: reportPath(pkg, test.file),
      line: test.line ?? 1,
      test: test.name,
      result,
      detail,
    })),
    findings,
    notes,
  };
}

function complaintOf({ result, detail, body, isAsserted }: Outcome): string | undefined {
  if (result === 'vacuous')
    return 'vacuous: it passes without the change. Assert something that the change makes true.';
  if (result === 'could-not-determine') return `could-not-determine: ${detail}`;
  if (result === 'meaningful' || isAsserted) return undefined;
  return `needs-new-code: it calls ${body}, but no assertion depends on that call. Assert on what the call returns or does.`;
}
