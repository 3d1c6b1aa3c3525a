import { isAtLeast } from '../gates/analyze.ts';
import type { GateResult, PackageReport, Report, Severity } from '../report/types.ts';
import { sectionsOf } from '../report/verdict.ts';
import type { Run } from '../run/run.ts';
import { UserError } from '../support/errors.ts';
import { formatCount } from '../support/words.ts';
import type { Package } from '../workspace/package.ts';
import { changeOf } from './change.ts';
import { setHeadLines } from './head-lines.ts';
import { markFindings } from './marks.ts';
import { withPatchCoverage } from './patch-coverage.ts';

/** Adds what the base shows to the gates' results. The verdicts of packages and the run are left stale. */
export async function compareWithBase(original: Report, run: Run): Promise<Report> {
  const report = structuredClone(original);
  const byPath = new Map(run.workspace.packages.map((pkg) => [pkg.path, pkg]));
  const checked = report.packages.flatMap(({ path, gates }) => {
    const pkg = byPath.get(path);
    return pkg ? { pkg, gates } : [];
  });
  const change = await changeOf(run);
  if ('reason' in change) {
    for (const { pkg, gates } of checked) doubtWithoutBase(pkg, gates, change.reason);
    const { commit, target } = run.baseHint ?? {};
    if (run.configuration.settings.base || commit || target) report.warnings.push(change.reason);
    return report;
  }

  report.base = change.base;
  for (const { pkg, gates } of checked)
    if (gates.coverage) gates.coverage = withPatchCoverage(gates.coverage, change.files, patchTargetOf(pkg));
  const doubts = await markFindings(report.packages, change, run);
  for (const [result, why] of doubts)
    result.notes = [...(result.notes ?? []), `Not every finding could be marked as new or existing. ${why}`];
  for (const { pkg, gates } of checked)
    if (gates.analyze)
      judgeNewDiagnostics(gates.analyze, pkg.settings['fail-on-new'], doubts.get(gates.analyze));
  if (change.mergedHead) {
    const findings = sectionsOf(report).flatMap(({ result }) => result.findings);
    await setHeadLines(findings, change.mergedHead, run).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      report.warnings.push(`Annotations are on the lines of the merge commit. ${error.message}`);
    });
  }
  return report;
}

/** Examples are held to no coverage minimum. */
export function patchTargetOf(pkg: Pick<Package, 'isExample' | 'settings'>): number | undefined {
  return pkg.isExample ? undefined : pkg.settings['min-patch-coverage'];
}

function judgeNewDiagnostics(result: GateResult, level: Severity | undefined, why: string | undefined): void {
  const added = result.findings.filter(({ status }) => status === 'new');
  if (result.findings.length > 0 && !why) result.observed += `; ${formatCount(added.length)} new`;
  if (!level) return;
  const severe = result.findings.filter(({ severity }) => isAtLeast(severity, level));
  for (const finding of severe.filter(({ status }) => status === 'new')) {
    finding.blocking = true;
    result.verdict = 'fail';
  }
  if (severe.some(({ status }) => !status))
    doubt(result, `\`fail-on-new\` cannot tell which diagnostics are new. ${why}`);
}

function doubtWithoutBase(pkg: Package, gates: PackageReport['gates'], reason: string): void {
  if (pkg.settings['fail-on-new']) doubt(gates.analyze, `\`fail-on-new\` needs a base. ${reason}`);
  doubtPatchCoverage(gates.coverage, patchTargetOf(pkg), reason);
}

export function doubtPatchCoverage(
  result: GateResult | undefined,
  target: number | undefined,
  reason: string,
) {
  if (target !== undefined) doubt(result, `\`min-patch-coverage\` needs a base. ${reason}`);
}

/** A failure that was seen stands. */
function doubt(result: GateResult | undefined, reason: string): void {
  if (result?.verdict === 'pass') result.verdict = 'undetermined';
  else if (result?.verdict !== 'fail') return;
  result.reason ??= reason;
}
