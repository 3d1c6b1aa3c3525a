import { sum } from '../support/collections.ts';
import { formatCount, formatSeconds, plural } from '../support/words.ts';
import { describeCoverage, totalCoverage } from './coverage.ts';
import { shardName } from './shard.ts';
import type { Finding, GateResult, Report, Verdict } from './types.ts';
import { isRed, type Section, sectionsOf } from './verdict.ts';

// What every rendering of a report says in the same words and order.

export const VERDICT_WORDS: Record<Verdict, string> = {
  pass: 'passed',
  fail: 'failed',
  undetermined: 'undetermined',
  blocked: 'blocked',
  'not-applicable': 'not applicable',
};

export function headlineOf({ verdict, shard }: Report): string {
  if (!shard) return `Green Gate: ${VERDICT_WORDS[verdict]}`;
  return `Green Gate, ${shardName(shard)}: ${shard.isClean ? 'waiting for the merge' : VERDICT_WORDS[verdict]}`;
}

/** The run's numbers, as short phrases. */
export function totalsOf(report: Report): string[] {
  const { packages } = report;
  const green = packages.filter((pkg) => !isRed(pkg.verdict)).length;
  const tests = (key: 'passed' | 'failed' | 'skipped') => sum(packages, (pkg) => pkg.gates.test?.[key] ?? 0);
  const coverage = totalCoverage(report);
  const unmeasured = packages.filter(({ gates }) =>
    /^(blocked|undetermined)$/.test(gates.coverage?.verdict ?? ''),
  ).length;
  const patches = packages.flatMap((pkg) => pkg.gates.coverage?.patch ?? []);
  const patch = {
    linesHit: sum(patches, (each) => each.linesHit),
    linesFound: sum(patches, (each) => each.linesFound),
  };
  return [
    !report.shard &&
      packages.length > 0 &&
      `${formatCount(green)} of ${plural(packages.length, 'package')} green`,
    tests('passed') > 0 && `${plural(tests('passed'), 'test')} passed`,
    tests('failed') > 0 && `${formatCount(tests('failed'))} failed`,
    tests('skipped') > 0 && `${formatCount(tests('skipped'))} skipped`,
    coverage &&
      `coverage ${describeCoverage(coverage)}${unmeasured > 0 ? ` without ${plural(unmeasured, 'package')}` : ''}`,
    patches.length > 0 &&
      `patch coverage ${patch.linesFound > 0 ? describeCoverage(patch) : 'has no line to cover'}`,
    packages.length > 0 && formatSeconds(report.seconds),
  ].filter((phrase) => typeof phrase === 'string');
}

export function observedOf(result: GateResult): string {
  return result.observed ?? VERDICT_WORDS[result.verdict];
}

/** Blocking before the rest, new before inherited, severe before mild. Otherwise the order stays. */
export function byUrgency(a: Finding, b: Finding): number {
  return urgencyOf(a) - urgencyOf(b);
}

function urgencyOf({ blocking, status, severity }: Finding): number {
  return (
    Number(!blocking) * 100 +
    Number(status === 'existing') * 10 +
    ['error', 'warning', 'info'].indexOf(severity)
  );
}

/**
 * The sections with something to tell, red ones first. Gates of a package that share one cause, such as a
 * failed resolution, are told once. A blocked gate adds nothing to the gate that blocks it.
 */
export function sectionsToTell(report: Report): Section[] {
  const told: Section[] = [];
  for (const section of sectionsOf(report)) {
    const { pkg, gate, result } = section;
    const last = told.at(-1);
    const isRepeat =
      last?.pkg === pkg &&
      result.findings.length === 0 &&
      result.reason &&
      last?.result.reason === result.reason;
    if (last && isRepeat) last.gate += `, ${gate}`;
    else if (
      result.findings.length > 0 ||
      result.notes?.length ||
      /^(fail|undetermined)$/.test(result.verdict)
    )
      told.push(section);
  }
  return told.sort((a, b) => Number(isRed(b.result.verdict)) - Number(isRed(a.result.verdict)));
}

export function titleOf({ pkg, gate }: Section): string {
  return pkg ? `${pkg.path === '.' ? pkg.name : pkg.path}: ${gate}` : gate;
}
