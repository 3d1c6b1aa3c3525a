import { LAYERS, type Layer } from '../../../report/contract-types.ts';
import type { Settings } from '../../../settings/schema.ts';
import type { Check } from '../checks.ts';
import type { Contract } from '../load.ts';
import { commandChecks } from './commands.ts';
import { graphChecks } from './graph.ts';
import { impactChecks } from './impact.ts';
import { patternChecks } from './patterns.ts';
import { specChecks } from './specs.ts';
import { verifyChecks } from './verify.ts';

const CHECKS: Record<Layer, (contract: Contract, settings: Settings) => Check[]> = {
  commands: commandChecks,
  patterns: patternChecks,
  impact: impactChecks,
  graph: graphChecks,
  verify: verifyChecks,
  specs: specChecks,
};

/** A contract's checks, in the order in which they are made. Listing them makes none. */
export function layersOf(contract: Contract, settings: Settings): { name: Layer; checks: Check[] }[] {
  return LAYERS.map((name) => ({ name, checks: CHECKS[name](contract, settings) }));
}
