import { acceptableIdMaker } from '../../change/acceptable-id.ts';
import type { TestCase } from '../../dart/test/events.ts';
import type { Finding, NewTestResult, VacuityResult } from '../../report/types.ts';
import { judge, notApplicable } from '../../report/verdict.ts';
import { SETTINGS_FILE } from '../../settings/load.ts';
import { byCodeUnit } from '../../support/collections.ts';
import { formatCount, listSome, plural, shorten } from '../../support/words.ts';
import { type ReadyPackage, reportPath } from '../../workspace/package.ts';
import { testFingerprint } from '../test/findings.ts';
import type { Outcome } from './outcome.ts';

const RESULTS: NewTestResult[] = ['meaningful', 'needs-new-code', 'vacuous', 'could-not-determine'];
const MOST_NOTES = 20;
const ADVICE = `To keep a test that guards what was already true, add \`<its id>: <the reason>\` under \`accepted\` in ${SETTINGS_FILE}.`;

type Judged = [TestCase, Outcome];

/** `unlisted` are test files whose new tests may not all be known. `accepted` has the team's reasons by id. */
export function judgeVacuity(
  pkg: ReadyPackage,
  outcomes: Map<TestCase, Outcome>,
  unlisted: string[],
  accepted: Record<string, string>,
): VacuityResult {
  const all = [...outcomes].sort(([a], [b]) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const count = (wanted: NewTestResult) => all.filter(([, { result }]) => result === wanted).length;
  const counts = Object.fromEntries(RESULTS.map((result) => [result, count(result)])) as Record<
    NewTestResult,
    number
  >;
  const findings = findingsOf(pkg, all, accepted);
  const open = findings.filter(({ severity }) => severity === 'warning').length;
  const excused = findings.filter((finding) => finding.accepted).length;
  const doubts = [
    open > 0 && `${plural(open, 'new test')} could not be run without the change. Each finding says why.`,
    unlisted.length > 0 &&
      `${listSome(unlisted)} did not load at the base, so new tests with computed names may have been missed.`,
  ];
  const verdict = judge(findings, doubts.filter(Boolean).join(' ') || undefined);
  const isIdle = verdict.verdict === 'pass' && excused === all.length;
  const shown = Object.entries({ ...counts, accepted: excused }).flatMap(([word, number]) =>
    number > 0 ? `${formatCount(number)} ${word}` : [],
  );
  return {
    ...(isIdle ? notApplicable('Every new test is listed under `accepted`.') : verdict),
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
    notes: [...notesOn(pkg, all), ...(counts.vacuous > 0 && verdict.verdict === 'fail' ? [ADVICE] : [])],
  };
}

function findingsOf(pkg: ReadyPackage, all: Judged[], accepted: Record<string, string>): Finding[] {
  const idOf = acceptableIdMaker('vacuity');
  return all.flatMap(([test, outcome]): Finding[] => {
    const message = complaintOf(outcome);
    if (!message) return [];
    const file = reportPath(pkg, test.file);
    const id = idOf(file, test.name);
    const severity = accepted[id] ? 'info' : outcome.result === 'could-not-determine' ? 'warning' : 'error';
    const place = { fingerprint: testFingerprint(pkg, test), file, line: test.line ?? 1 };
    const standing = {
      severity,
      blocking: severity === 'error',
      status: 'new',
      accepted: accepted[id],
    } as const;
    return [{ id, ...place, ...standing, message, output: outcome.output }];
  });
}

/** The evidence for the tests that have no finding. */
function notesOn(pkg: ReadyPackage, all: Judged[]): string[] {
  const good = all.filter(([, outcome]) => !complaintOf(outcome));
  const notes = good
    .slice(0, MOST_NOTES)
    .map(
      ([test, { result, detail }]) =>
        `${result}: ${testFingerprint(pkg, test)}: ${shorten(detail.replace(/\s+/g, ' '), 200)}`,
    );
  return good.length > MOST_NOTES
    ? [...notes, `The JSON report has ${plural(good.length - MOST_NOTES, 'more test')}.`]
    : notes;
}

function complaintOf({ result, detail, body, isAsserted }: Outcome): string | undefined {
  if (result === 'vacuous')
    return 'vacuous: it passes without the change. Assert something that the change makes true.';
  if (result === 'could-not-determine') return `could-not-determine: ${detail}`;
  if (result === 'meaningful' || isAsserted) return undefined;
  return `needs-new-code: it calls ${body}, but no assertion depends on that call. Assert on what the call returns or does.`;
}
