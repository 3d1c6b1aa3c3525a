import * as z from 'zod';
import { type ContractResult, LAYERS } from '../contract-types.ts';
import type {
  AnalyzeResult,
  CoverageResult,
  Finding,
  FormatResult,
  GateResult,
  GateResults,
  TestResult,
  VacuityResult,
} from '../types.ts';
import { count, lineLists, percentage, seconds, shapeOf, text, texts, verdict } from './parts.ts';
import { recording } from './shard.ts';

const finding = shapeOf<Finding>()({
  id: text.describe('Survives edits elsewhere in the file, and differs between two like findings.'),
  fingerprint: text.describe('Names the finding for people.'),
  severity: z.enum(['error', 'warning', 'info']),
  blocking: z.boolean().describe('Whether it keeps its gate from passing.'),
  file: text,
  line: count,
  endLine: count.optional(),
  column: count.optional(),
  endColumn: count.optional(),
  message: text,
  output: text.optional().describe('What a test or a tool printed.'),
  diff: text.optional().describe('A unified diff that mends it.'),
  command: text.optional().describe("Reproduces it alone, from the repository's root."),
  status: z.enum(['new', 'existing']).optional().describe('With a base: whether the change brought it.'),
  headLine: count.optional().describe("Its line in the pull request's head, where that differs."),
  accepted: text.optional().describe("The team's reason, when its id is listed under `accepted`."),
}).meta({ id: 'finding' });

const everyGate = {
  verdict,
  reason: text.optional().describe('The cause and the remedy. Always there unless it passed or failed.'),
  output: text.optional().describe('What a tool printed, as evidence for `reason`.'),
  observed: text.optional().describe('The numbers that were observed, in a few words.'),
  findings: z.array(finding),
  notes: texts.optional(),
  command: text.optional().describe("Reproduces the gate, from the repository's root."),
  seconds: seconds.optional(),
};
const some = count.optional();

export const gate = shapeOf<GateResult>()(everyGate).meta({ id: 'gate' });

const test = shapeOf<TestResult>()({
  ...{ ...everyGate, passed: some, failed: some, skipped: some, flaky: some },
  filesNotRun: texts.optional().describe('Skipped whole, meant for another platform, or not selected.'),
  goldenFailures: texts.optional(),
  engines: z
    .array(z.looseObject({ engine: z.enum(['group', 'stock', 'bundle']), files: texts, reason: text }))
    .optional(),
});

const coverage = shapeOf<CoverageResult>()({
  ...{ ...everyGate, linesHit: some, linesFound: some, target: percentage.optional() },
  files: z.array(z.looseObject(lineLists)).optional().describe('Ranked by uncovered lines.'),
  notMeasured: texts.optional().describe('Files for another platform.'),
  patch: z
    .looseObject({ linesHit: count, linesFound: count, target: percentage.optional() })
    .optional()
    .describe('With a base: the coverable lines that the change added or edited.'),
  recording: recording.optional(),
});

const newTestResult = z.enum(['meaningful', 'needs-new-code', 'vacuous', 'could-not-determine']);
const vacuity = shapeOf<VacuityResult>()({
  ...everyGate,
  counts: z.record(newTestResult, count).optional(),
  tests: z
    .array(z.looseObject({ file: text, line: count, test: text, result: newTestResult, detail: text }))
    .optional()
    .describe('Each new test. `detail` is what it failed with, or why it was not measured.'),
});

export const gates = shapeOf<GateResults>()({
  setup: gate.optional(),
  analyze: shapeOf<AnalyzeResult>()({
    ...{ ...everyGate, files: some, errors: some, warnings: some, infos: some },
  }).optional(),
  format: shapeOf<FormatResult>()({ ...everyGate, files: some, changed: some }).optional(),
  test: test.optional(),
  coverage: coverage.optional(),
  integrity: gate.optional(),
  complexity: gate.optional(),
  vacuity: vacuity.optional(),
});

const layer = z.enum(LAYERS);
const check = z.looseObject({
  ...{ layer, claim: text, line: count, verdict, reason: text.optional() },
  findings: texts.describe("Ids of the contract's findings."),
});

export const contract = shapeOf<ContractResult>()({
  ...{ ...everyGate, file: text.optional(), title: text.optional(), base: text.optional() },
  approved: z.boolean().optional(),
  filesInChange: texts.optional().describe('The contract and its approval, where the change edits them.'),
  layers: z.array(z.looseObject({ name: layer, verdict })).optional(),
  criteria: z.array(z.looseObject({ id: text, text, verdict, checks: z.array(check) })).optional(),
});
