import type { GateResult, GateResults } from '../report/types.ts';
import type { Run } from '../run/run.ts';
import type { Package, ReadyPackage } from '../workspace/package.ts';
import type { GateName } from './names.ts';

export type PlannedPackage = Package & Pick<ReadyPackage, 'runner'>;

export interface Gate {
  /** Gates that naming this one switches on. Their results come first. */
  needs: GateName[];
  /** Queues work before the needed results are in. */
  headStart?(run: Run): void;
  /** Whatever it throws makes the gate undetermined. Work for all packages is shared with `oncePer(run)`. */
  assess(pkg: ReadyPackage, run: Run, earlier: GateResults): Promise<GateResult>;
  /** What `--plan` shows: the commands, or in a few words what is measured. */
  plan(pkg: PlannedPackage): string[];
}
