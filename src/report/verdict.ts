import type { Finding, GateResult, PackageReport, Report, RunVerdict, Verdict } from './types.ts';

export const EXIT_CODES: Record<RunVerdict, number> = { pass: 0, fail: 1, undetermined: 2 };

/** The verdict of several gates together. Nothing measured is `not-applicable`, never `pass`. */
export function combine(verdicts: readonly Verdict[]): Exclude<Verdict, 'blocked'> {
  if (verdicts.includes('fail')) return 'fail';
  if (verdicts.includes('undetermined') || verdicts.includes('blocked')) return 'undetermined';
  return verdicts.includes('pass') ? 'pass' : 'not-applicable';
}

export function runVerdict(packages: readonly PackageReport[]): Pick<Report, 'verdict' | 'reason'> {
  const verdict = combine(packages.map((pkg) => pkg.verdict));
  if (verdict !== 'not-applicable') return { verdict };
  return { verdict: 'undetermined', reason: 'No gate measured anything. Check `gates`, `only` and `exclude`.' };
}

/** A failure that was seen stands, even when something else could not be measured. */
export function judge(findings: readonly Finding[], doubt?: string): Pick<GateResult, 'verdict' | 'reason'> {
  if (findings.some((finding) => finding.blocking)) return { verdict: 'fail', reason: doubt };
  return doubt === undefined ? { verdict: 'pass' } : { verdict: 'undetermined', reason: doubt };
}

export function undetermined(reason: string, output?: string): GateResult {
  return { verdict: 'undetermined', reason, output: output || undefined, findings: [] };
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
