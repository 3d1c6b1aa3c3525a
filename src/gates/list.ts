import { isInShare } from '../run/shards/share.ts';
import { reachable } from '../support/collections.ts';
import type { Package } from '../workspace/package.ts';
import { analyzeGate } from './analyze.ts';
import { complexityGate } from './complexity/gate.ts';
import { coverageGate } from './coverage/gate.ts';
import { formatGate } from './format.ts';
import type { Gate } from './gate.ts';
import { integrityGate } from './integrity/gate.ts';
import { GATE_NAMES, type GateName } from './names.ts';
import { testGate } from './test/gate.ts';
import { vacuityGate } from './vacuity/gate.ts';

const GATES: Record<GateName, Gate> = {
  analyze: analyzeGate,
  format: formatGate,
  test: testGate,
  coverage: coverageGate,
  integrity: integrityGate,
  complexity: complexityGate,
  vacuity: vacuityGate,
};

export function gateNamed(name: GateName): Gate {
  return GATES[name];
}

/** The named gates and those that they need, in the order of the report. */
export function withNeeds(names: readonly GateName[]): GateName[] {
  const all = reachable(names, (name) => gateNamed(name).needs);
  return GATE_NAMES.filter((name) => all.has(name));
}

/** The gates that this run assesses on the package. */
export function gatesFor(pkg: Package): GateName[] {
  return withNeeds(pkg.settings.gates).filter((name) => isInShare(name, pkg.share));
}
