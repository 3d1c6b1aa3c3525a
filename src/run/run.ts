import type { BaseHint } from '../change/base-hint.ts';
import type { GateName } from '../gates/names.ts';
import type { Configuration } from '../settings/load.ts';
import type { Workspace } from '../workspace/discover.ts';
import type { ReadyPackage } from '../workspace/package.ts';
import type { Repository } from '../workspace/repository.ts';
import type { Sdks } from '../workspace/sdk.ts';
import type { Budget } from './budget.ts';

/** What the gates of one run share. A new run, and so each round of the fix loop, has a new one. */
export interface Run {
  repository: Repository;
  configuration: Configuration;
  workspace: Workspace;
  sdks: Sdks;
  /** The packages that resolved and were set up. */
  packages: ReadyPackage[];
  /** Those of them that have this gate switched on. */
  packagesWith(gate: GateName): ReadyPackage[];
  budget: Budget;
  signal: AbortSignal;
  /** What the entry knows of the base. The `base` setting beats it. */
  baseHint?: BaseHint;
}
