/** Every gate that `gates` can name, in the order of the report. */
export const GATE_NAMES = [
  'analyze',
  'format',
  'test',
  'coverage',
  'integrity',
  'complexity',
  'vacuity',
] as const;

export type GateName = (typeof GATE_NAMES)[number];

export const DEFAULT_GATES: GateName[] = ['analyze', 'format', 'test', 'coverage'];
