import { blockedByTests, judgeRecordings } from '../../gates/coverage/recordings.ts';
import { judgeTally, type Tally } from '../../gates/test/tally.ts';
import type { CoverageResult, GateResult, PackageReport, TestResult } from '../../report/types.ts';
import { isRed, undetermined } from '../../report/verdict.ts';
import { byCodeUnit, groupBy, sum } from '../../support/collections.ts';
import type { ChangeJudge } from './merge-change.ts';

/** What the shards that were dealt a part of one package say of it. The lead comes first. */
export type Parts = [PackageReport, ...PackageReport[]];

const LACKING = undetermined("A shard's report lacks this gate. Run the shards again.");

export function mergePackage(parts: Parts, setups: GateResult[], judgeChange?: ChangeJudge): PackageReport {
  const [lead] = parts;
  const gates = { ...lead.gates };
  const setup = mergeSetups(setups);
  if (setup) gates.setup = setup;
  if (gates.test && parts.length > 1)
    gates.test = mergeTests(parts.map((part) => part.gates.test ?? LACKING));
  if (gates.coverage) gates.coverage = mergeCoverage(parts, gates.test, judgeChange);
  return { ...lead, gates, seconds: secondsOf(parts) };
}

function secondsOf(results: { seconds?: number }[]): number {
  return Math.round(1000 * sum(results, ({ seconds = 0 }) => seconds)) / 1000;
}

/** Each shard that needs the package has run its `setup`, and what any of them saw stands. */
function mergeSetups(results: GateResult[]): GateResult | undefined {
  const withVerdict = (wanted: string) => results.find(({ verdict }) => verdict === wanted);
  const worst = withVerdict('fail') ?? withVerdict('undetermined') ?? results[0];
  const findings = new Map(results.flatMap((each) => each.findings).map((finding) => [finding.id, finding]));
  return worst && { ...worst, findings: [...findings.values()] };
}

function mergeTests(results: TestResult[]): TestResult {
  const lead: TestResult = results[0] ?? LACKING;
  // The lead never got to its tests, for a reason that holds for the package: blocked, unresolved or without tests.
  if (lead.passed === undefined) return lead;
  const doubted = results.find((result) => isRed(result.verdict) && result.reason);
  const judged = judgeTally({ ...tallyOf(results), doubt: doubted?.reason });
  const otherNotes = results.flatMap((result) => {
    const counted = judgeTally(tallyOf([result])).notes;
    return result.notes?.filter((note) => !counted.includes(note)) ?? [];
  });
  return {
    ...judged,
    output: doubted?.output,
    notes: [...judged.notes, ...new Set(otherNotes)],
    command: lead.command,
    seconds: secondsOf(results),
  };
}

function tallyOf(results: TestResult[]): Tally {
  const count = (key: 'passed' | 'failed' | 'skipped' | 'flaky') => sum(results, (each) => each[key] ?? 0);
  const files = (key: 'filesNotRun' | 'goldenFailures') => results.flatMap((each) => each[key] ?? []).sort();
  const testFileOf = (fingerprint: string) => fingerprint.split('::', 1)[0] ?? '';
  const uses = groupBy(
    results.flatMap((each) => each.engines ?? []),
    ({ engine, reason }) => `${engine} ${reason}`,
  );
  return {
    ...{ passed: count('passed'), failed: count('failed'), skipped: count('skipped'), flaky: count('flaky') },
    findings: results
      .flatMap((each) => each.findings)
      .sort(
        (a, b) =>
          Number(b.blocking) - Number(a.blocking) ||
          byCodeUnit(testFileOf(a.fingerprint), testFileOf(b.fingerprint)),
      ),
    filesNotRun: files('filesNotRun'),
    goldenFailures: files('goldenFailures'),
    engines: [...uses.values()].flatMap(([use, ...more]) =>
      use ? { ...use, files: [use, ...more].flatMap((each) => each.files).sort() } : [],
    ),
  };
}

function mergeCoverage(
  parts: Parts,
  test: TestResult | undefined,
  judgeChange?: ChangeJudge,
): CoverageResult {
  const results: CoverageResult[] = parts.map((part) => part.gates.coverage ?? LACKING);
  const { recording, ...lead } = results[0] as CoverageResult;
  if (!recording) return lead;
  if (!test || isRed(test.verdict)) return blockedByTests();
  const others = results.slice(1);
  const silent = others.find((result) => !result.recording);
  if (silent) return isRed(silent.verdict) ? silent : LACKING;
  const judged = judgeRecordings([recording, ...others.flatMap((result) => result.recording ?? [])]);
  const result = { ...judged, command: lead.command, seconds: secondsOf(results) };
  return judgeChange?.(result, recording.patchTarget) ?? LACKING;
}
