import * as z from 'zod';
import { GATE_NAMES } from '../names.ts';

const CONTRACT_VERSION = 1;
/** The id under which the checks at the top level are reported. */
export const GENERAL = 'general';

const text = z.string().trim().min(1, 'expected some text');
const list = <Item extends z.ZodType>(item: Item) => z.array(item).min(1, 'expected at least one entry');
const globs = list(text.max(1000));

const runFields = {
  run: text.describe('A line for the shell.'),
  in: text.optional().describe("The folder to run it in. By default, the repository's root."),
  timeout: z.number().positive().max(86_400).optional().describe('Seconds. By default, the timeout setting.'),
};

const command = z.union([
  runFields.run,
  z.strictObject(runFields),
  z.strictObject({ gate: z.enum(GATE_NAMES).describe('A gate of this run that must be green.') }),
]);

const rule = z
  .union([text, z.record(z.string(), z.unknown())])
  .describe('An ast-grep pattern, or what stands under `rule:` in an ast-grep rule.');

const pattern = z
  .strictObject({
    name: text.optional().describe("Names the rule in findings. By default, the criterion's id."),
    require: rule.optional(),
    forbid: rule.optional(),
    in: globs.describe('Globs of the files or folders to search.'),
    example: text.describe('Dart code that the rule must match. It is checked on every run.'),
    'dart-only': z.boolean().optional().describe('Pass over the files under `in` that are not Dart.'),
  })
  .refine((each) => !each.require !== !each.forbid, 'expected either `require` or `forbid`')
  .meta({ oneOf: [{ required: ['require'] }, { required: ['forbid'] }] });

const someOf = <Shape extends z.ZodRawShape>(shape: Shape) =>
  z
    .strictObject(shape)
    .partial()
    .refine((each) => Object.keys(each).length > 0, `expected one of ${Object.keys(shape).join(', ')}`)
    .meta({ minProperties: 1 });

const impact = someOf({
  files: globs.describe('Globs of the files or folders that the change may touch.'),
  packages: globs.describe('The packages that may hold or import a changed file, by name or folder.'),
  dependencies: z.array(text).describe('The other packages that changed files may import, at any depth.'),
});

const edges = list(text.regex(/^((?!->).)+->((?!->).)+$/, 'expected an edge, such as "a -> b"'));
const edgeClaims = someOf({
  added: edges.describe('Edges that are there now, and were not at the base.'),
  removed: edges.describe('Edges that were at the base, and are gone.'),
  kept: edges.describe('Edges that were at the base, and still are.'),
  forbidden: edges.describe('Edges that the change must not add.'),
});

const testName = text
  .regex(/^.+\.dart::./, 'expected "path/to/file_test.dart::full test name"')
  .describe('The file, "::", and the name of the test after those of its groups.');

const spec = z.union([
  testName,
  z.strictObject({
    test: testName,
    ...runFields,
    run: text.describe("A line for the shell that runs the test and prints package:test's JSON events."),
  }),
]);

const checks = z
  .strictObject({
    commands: list(command).describe('Each must exit 0. At the top level, by default, the four gates.'),
    patterns: list(pattern).describe('Code that must, or must not, be there.'),
    impact: impact.describe('The scope that the change must stay in.'),
    graph: someOf({ imports: edgeClaims, navigation: edgeClaims }).describe('Edges, compared with the base.'),
    specs: list(spec).describe('Tests that must run and pass.'),
  })
  .partial();

const criterion = z
  .strictObject({
    id: z
      .union([text.regex(/^[\p{L}\p{N}_.-]+$/u, 'expected one word, such as AC1'), z.number()])
      .describe('A short name, as in the ticket.'),
    text: text.describe("The criterion in the ticket's words."),
    ...checks.shape,
  })
  .refine(
    (each) => Object.keys(checks.shape).some((layer) => layer in each),
    `nothing checks this criterion. Give it ${Object.keys(checks.shape).join(', ')} or several`,
  )
  .meta({ minProperties: 3 });

export const contractSchema = z.strictObject({
  $schema: text.optional(),
  version: z.literal(
    CONTRACT_VERSION,
    `expected the number ${CONTRACT_VERSION}, the only version that is read`,
  ),
  title: text.describe("The ticket's number and title."),
  ...checks.shape,
  verify: z
    .strictObject({ entries: globs.describe('Routes that are opened from outside, such as deep links.') })
    .optional(),
  criteria: list(criterion).superRefine((criteria, context) => {
    const seen = new Set([GENERAL]);
    for (const [index, { id }] of criteria.entries()) {
      if (seen.has(String(id)))
        context.addIssue({ code: 'custom', path: [index, 'id'], message: `"${id}" is taken` });
      seen.add(String(id));
    }
  }),
});

export type Terms = z.output<typeof contractSchema>;
export type StatedChecks = z.output<typeof checks>;
export type CommandTerm = z.output<typeof command>;
export type ShellTerm = z.output<z.ZodObject<typeof runFields>>;
export type PatternTerm = z.output<typeof pattern>;
export type ImpactTerm = z.output<typeof impact>;
export type SpecTerm = z.output<typeof spec>;
