import { changeOf } from '../../change/change.ts';
import type { Report } from '../../report/types.ts';
import { undetermined } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { describeError } from '../../support/errors.ts';
import { oncePer } from '../../support/once.ts';
import type { Gate } from '../gate.ts';

const judgementOf = oncePer(async (run: Run) => (await import('./judgement.ts')).judge(run));

export const integrityGate: Gate = {
  needs: [],
  plan: () => ['look for tests, lints and settings that the change weakens'],
  assess: async (pkg, run) => (await judgementOf(run)).forPackage(pkg),
};

/**
 * Adds what no package's own gates can: the gate where only the base switches it on, and the findings
 * outside the checked packages. Verdicts are left stale.
 */
export async function withIntegrity(report: Report, run: Run): Promise<Report> {
  if ('reason' in (await changeOf(run))) return report;
  try {
    const judgement = await judgementOf(run);
    const packages = report.packages.map((pkg) =>
      !pkg.gates.integrity && judgement.isOn(pkg)
        ? { ...pkg, gates: { ...pkg.gates, integrity: judgement.forPackage(pkg) } }
        : pkg,
    );
    return { ...report, packages, ...(judgement.outside && { integrity: judgement.outside }) };
  } catch (error) {
    return { ...report, integrity: undetermined(describeError(error)) };
  }
}
