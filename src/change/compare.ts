import type { GateResult, PackageReport, Report } from '../report/types.ts';
import { sectionsOf } from '../report/verdict.ts';
import type { Run } from '../run/run.ts';
import { UserError } from '../support/errors.ts';
import type { Package } from '../workspace/package.ts';
import { changeOf } from './change.ts';
import { setHeadLines } from './head-lines.ts';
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

function doubtWithoutBase(pkg: Package, gates: PackageReport['gates'], reason: string): void {
  if (pkg.settings['fail-on-new']) doubt(gates.analyze, `\`fail-on-new\` needs a base. ${reason}`);
  if (patchTargetOf(pkg) !== undefined)
    doubt(gates.coverage, `\`min-patch-coverage\` needs a base. ${reason}`);
}

/** A failure that was seen stands. */
function doubt(result: GateResult | undefined, reason: string): void {
  if (result?.verdict === 'pass') result.verdict = 'undetermined';
  else if (result?.verdict !== 'fail') return;
  result.reason ??= reason;
}
