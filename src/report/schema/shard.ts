import * as z from 'zod';
import type { CoverageRecording, ShardRecord } from '../shard.ts';
import { count, lineLists, percentage, shapeOf, text, texts } from './parts.ts';

export const recording = shapeOf<CoverageRecording>()({
  files: z.array(z.looseObject({ ...lineLists, isLoaded: z.boolean() })),
  notMeasured: texts,
  gap: z.looseObject({ files: texts, reason: text, output: text.optional() }).optional(),
  ranOnVm: z.boolean(),
  target: percentage,
  patchTarget: percentage.optional(),
}).describe("Only in a shard's report: the lines that its tests ran, for the merge to judge.");

const shardNumber = z.int().min(1).max(256);
const common = z.array(z.looseObject({ name: text, id: text }));
const hunk = z.looseObject({ oldStart: count, oldLines: count, newStart: count, newLines: count });
const change = z.object({
  files: z.array(z.looseObject({ path: text, lines: z.array(z.tuple([count, count])), isNew: z.boolean() })),
  shifts: z.array(z.looseObject({ path: text, hunks: z.array(hunk) })),
});

export const shard = shapeOf<ShardRecord>()({
  index: shardNumber,
  total: shardNumber,
  isClean: z.boolean().describe('Whether nothing in its share is red. The run may still fail.'),
  isFirstRun: z.boolean(),
  deal: z.array(z.looseObject({ path: text, shards: z.array(shardNumber).min(1) })),
  common,
  split: z.array(z.looseObject({ path: text, common })),
  change: z.union([change, z.object({ reason: text })]).optional(),
})
  .refine(({ index, total }) => index <= total, 'its index is above its total')
  .describe("Only in a shard's report, whose verdict is never `pass`.");
