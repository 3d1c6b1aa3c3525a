import * as z from 'zod';
import { contract, gate, gates } from './schema/gates.ts';
import { loop } from './schema/loop.ts';
import { seconds, shapeOf, text, texts, verdict } from './schema/parts.ts';
import { shard } from './schema/shard.ts';
import type { PackageReport, Report } from './types.ts';

const packageReport = shapeOf<PackageReport>()({
  name: text,
  path: text,
  runner: z.enum(['dart', 'flutter']),
  verdict,
  gates,
  seconds,
});

/** Reads shards' reports, and is published as `schemas/report.schema.json`. */
export const reportSchema = shapeOf<Report>()({
  schemaVersion: z.literal(1),
  verdict: z.enum(['pass', 'fail', 'undetermined']),
  reason: text.optional().describe('Why the run cannot pass, when no gate says so.'),
  commit: text.optional(),
  base: text.optional().describe('The commit that the change was compared with.'),
  packages: z.array(packageReport),
  integrity: gate.optional().describe('What the change does to checks outside any checked package.'),
  contract: contract.optional(),
  goal: gate.optional().describe("With `fix --goal`: the command's result, in place of any package's."),
  loop: loop.optional(),
  shard: shard.optional(),
  skipped: z.array(z.looseObject({ path: text, reason: text })),
  warnings: texts,
  seconds,
}).meta({
  title: 'Green Gate report',
  description:
    "Paths are relative to the repository's root, with `/`. Lines and columns start at 1, and ranges include their end.",
});
