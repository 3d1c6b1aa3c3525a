import type { Finding, GateResult, PackageReport, Report, RunVerdict, Verdict } from './types.ts';

export const EXIT_CODES: Record<RunVerdict, number> = { pass: 0, fail: 1, undetermined: 2 };

/** The verdict of several gates together. Nothing measured is `not-applicable`, never `pass`. */
export function combine(verdicts: readonly Verdict[]): Exclude<Verdict, 'blocked'> {
  if (verdicts.includes('fail')) return 'fail';
  if (verdicts.includes('undetermined') || verdicts.includes('blocked')) return 'undetermined';
  return verdicts.includes('pass') ? 'pass' : 'not-applicable';
}

/** Works out each package's verdict, and the run's, from the gates. */
export function withVerdicts(report: Report): Report {
  const verdictOf = (results: GateResult[]) => combine(results.map((result) => result.verdict));
  const packages = report.packages.map((pkg) => ({ ...pkg, verdict: verdictOf(Object.values(pkg.gates)) }));
  const verdict = verdictOf(
    sectionsOf(report).flatMap(({ gate, result }) =>
      gate === 'setup' && result.verdict === 'pass' ? [] : result,
    ),
  );
  if (verdict === 'fail') return { ...report, packages, verdict };
  const idle = 'No gate measured anything. Check `gates`, `only` and `exclude`.';
  const reason = report.reason ?? (verdict === 'not-applicable' ? idle : undefined);
  return { ...report, packages, verdict: verdict === 'pass' && !reason ? 'pass' : 'undetermined', reason };
}

/** A failure that was seen stands, even when something else could not be measured. */
export function judge(findings: readonly Finding[], doubt?: string): Pick<GateResult, 'verdict' | 'reason'> {
  if (findings.some((finding) => finding.blocking)) return { verdict: 'fail', reason: doubt };
  return doubt === undefined ? { verdict: 'pass' } : { verdict: 'undetermined', reason: doubt };
}

export function undetermined(reason: string, output?: string): GateResult {
  return { verdict: 'undetermined', reason, output: output || undefined, findings: [] };
}

export function blocked(reason: string): GateResult {
  return { verdict: 'blocked', reason, findings: [] };
}

export function notApplicable(reason: string): GateResult {
  return { verdict: 'not-applicable', reason, findings: [] };
}

export function isRed(verdict: Verdict): boolean {
  return verdict !== 'pass' && verdict !== 'not-applicable';
}

export function gatesOf(pkg: Pick<PackageReport, 'gates'>): [name: string, result: GateResult][] {
  return Object.entries(pkg.gates);
}

/** One gate's result, in a package or, without one, for the whole repository. */
export interface Section {
  pkg?: PackageReport;
  gate: string;
  result: GateResult;
}

export function sectionsOf(report: Report): Section[] {
  const { integrity, contract, goal } = report;
  return [
    ...report.packages.flatMap((pkg) => gatesOf(pkg).map(([gate, result]) => ({ pkg, gate, result }))),
    ...Object.entries({ integrity, contract, goal }).flatMap(([gate, result]) =>
      result ? { gate, result } : [],
    ),
  ];
}

/** The report of a run that checked nothing. */
export function emptyReport(reason?: string): Report {
  return {
    schemaVersion: 1,
    verdict: 'undetermined',
    reason,
    packages: [],
    skipped: [],
    warnings: [],
    seconds: 0,
  };
}
