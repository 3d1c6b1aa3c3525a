import * as z from 'zod';
import { type Attempt, type Loop, type LoopGoal, type LoopTarget, STOPS } from '../loop-types.ts';
import { count, seconds, shapeOf, text, texts } from './parts.ts';

const ending = {
  status: z.enum(['green', 'escalated', 'exhausted']),
  stop: z.enum(STOPS).optional(),
  reason: text.optional(),
};
const tally = z.looseObject({ gate: text.optional(), count });

const goal = shapeOf<LoopGoal>()({
  targets: z.array(
    z.looseObject({
      name: text,
      gates: texts,
      minCoverage: z.number().optional(),
      maxRounds: count,
      timeout: seconds,
    }),
  ),
  command: text.optional(),
  success: text.optional(),
  fixerTimeout: seconds,
  forbidden: texts,
});

const attempt = shapeOf<Attempt>()({
  round: count,
  by: z.enum(['built-in', 'fixer']),
  files: texts,
  before: tally,
  after: tally.optional(),
  undone: z.looseObject({ reason: text, patch: text.optional() }).optional(),
  output: text.optional(),
});

const target = shapeOf<LoopTarget>()({
  name: text,
  ...ending,
  rounds: count,
  maxRounds: count,
  gate: text.optional(),
  fingerprints: texts,
  files: texts,
  attempts: z.array(attempt),
  decision: text.optional(),
  hints: texts.optional(),
});

export const loop = shapeOf<Loop>()({
  ...ending,
  goal,
  targets: z.array(target),
  totals: texts,
  files: texts,
  patch: text.optional(),
  unguarded: texts,
  diff: text.optional(),
  push: z.looseObject({ commit: text.optional(), note: text }).optional(),
}).describe('From `fix`: how the loop ended.');
