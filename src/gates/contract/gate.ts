import type { Report } from '../../report/types.ts';
import type { Target } from '../../run/check.ts';
import type { Run } from '../../run/run.ts';

export interface ContractGate {
  /** Set when the contract cannot be read. No gate need run then. */
  refusal?: Pick<Report, 'contract' | 'reason'>;
  /** Adds the contract's result to the finished gates'. The run's verdict is left stale. */
  judge(report: Report, run: Run): Promise<Report>;
}

/** Reads the contract and its approval before anything runs that could change them. */
export async function openContract(target: Target): Promise<ContractGate> {
  if (!target.configuration.settings.contract) return { judge: async (report) => report };
  return (await import('./open.ts')).open(target);
}
