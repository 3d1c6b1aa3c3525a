import type { GateResult, Verdict } from './types.ts';

/** In the order in which they run. */
export const LAYERS = ['commands', 'patterns', 'impact', 'graph', 'verify', 'specs'] as const;
export type Layer = (typeof LAYERS)[number];

export interface CheckReport {
  layer: Layer;
  /** What the contract asks for, in a few words. */
  claim: string;
  /** Where in the contract it asks. */
  line: number;
  verdict: Verdict;
  reason?: string;
  /** The ids of its findings, which stand in the contract's `findings`. */
  findings: string[];
}

export interface CriterionReport {
  /** `general` holds the checks at the contract's top level. */
  id: string;
  text: string;
  verdict: Verdict;
  checks: CheckReport[];
}

/** A contract that cannot be read has only `file`. */
export interface ContractResult extends GateResult {
  file?: string;
  title?: string;
  approved?: boolean;
  /** The commit that the change was compared with. */
  base?: string;
  /** The contract and its approval, where the change that they judge adds or edits them. */
  filesInChange?: string[];
  layers?: { name: Layer; verdict: Verdict }[];
  criteria?: CriterionReport[];
}
