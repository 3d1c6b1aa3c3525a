import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describeEnding, execute, type Limits, outputOf } from '../process/execute.ts';
import { UserError } from '../support/errors.ts';
import { getOrCreate } from '../support/once.ts';
import { withScratchFolder } from '../support/scratch.ts';
import { findAstGrep } from './ast-grep-program.ts';
import { type RawNode, type Span, spanReader } from './ast-grep-spans.ts';

export type { Span } from './ast-grep-spans.ts';

/** What stands under `rule:` in ast-grep's YAML. A Dart pattern needs a `context` and a `selector`. */
export type Rule = Record<string, unknown>;

export interface Match extends Span {
  /** What each `$NAME` took. For `$$$NAME`, from its first node to its last. */
  captures: Record<string, Span>;
}

export interface Parsed<Name extends string = string> {
  text: string;
  /** For each rule, in the order of the text, outer matches first. */
  matches: Record<Name, Match[]>;
  /** Where the parser met an error or supplied a missing token. If there are any, trust no match. */
  errors: Span[];
}

/**
 * Tests an `inside`, `has`, `follows` or `precedes` without capturing. ast-grep prints the related node
 * with every match, which for a whole class around each method grows with the square of its size.
 * The result has the key `not`, so a `not` of your own belongs inside `relation`.
 */
export function quietly(relation: Rule): Rule {
  return { not: { not: relation } };
}

export function anyKind(...kinds: string[]): Rule {
  return { any: kinds.map((kind) => ({ kind })) };
}

const ERROR_RULES = {
  'parse-error': { kind: 'ERROR' },
  'parse-gap': { kind: 'source_file', has: { regex: '^$', pattern: '$$GAP', stopBy: 'end' } },
};

interface RawMatch extends RawNode {
  file: string;
  ruleId: string;
  metaVariables?: { single: Record<string, RawNode>; multi: Record<string, RawNode[]> };
}

/**
 * Runs all the rules over all the Dart texts in one process, and answers under the same keys. Read files
 * with `readText`. Equal texts are parsed once. Throws a `UserError` if ast-grep is missing, refuses a
 * rule or leaves a text out; with nothing to parse, it is not needed.
 */
export async function searchDart<Key, Name extends string>(
  texts: ReadonlyMap<Key, string>,
  rules: Record<Name, Rule>,
  limits: Limits = { timeout: 600 },
): Promise<Map<Key, Parsed<Name>>> {
  const distinct = new Map<string, Parsed>();
  const none = () => Object.fromEntries(Object.keys(rules).map((name) => [name, []]));
  const parsedOf = (text: string) =>
    getOrCreate(distinct, text, () => ({ text, matches: none(), errors: [] }));
  const results = new Map([...texts].map(([key, text]) => [key, parsedOf(text)]));
  const sources = [...distinct.values()].filter(({ text }) => text.trim() !== '');
  if (sources.length > 0) await withScratchFolder((folder) => scan(folder, sources, rules, limits));
  for (const { matches, errors } of sources)
    for (const spans of [errors, ...Object.values(matches)])
      spans.sort((a, b) => a.start - b.start || b.end - a.end);
  return results;
}

async function scan(folder: string, sources: Parsed[], rules: Record<string, Rule>, limits: Limits) {
  const program = await findAstGrep();
  layOut(folder, sources, { ...rules, ...ERROR_RULES });
  const readers = sources.map(({ text }) => spanReader(text));
  let unreadable = false;
  const onStdoutLine = (line: string) => {
    try {
      const raw: RawMatch = JSON.parse(line);
      const index = Number.parseInt(path.basename(raw.file), 10);
      record(raw, sources[index] as Parsed, readers[index] as ReturnType<typeof spanReader>);
    } catch {
      unreadable = true;
    }
  };
  const unfiltered = ['hidden', 'dot', 'exclude', 'global', 'parent', 'vcs'].map(
    (kind) => `--no-ignore=${kind}`,
  );
  const args = [
    'scan',
    '--config=sgconfig.yml',
    '--json=stream',
    '--inspect=summary',
    ...unfiltered,
    'texts',
  ];
  const outcome = await execute({ program, args, cwd: folder }, { ...limits, onStdoutLine });
  if (outcome.exitCode !== 0)
    throw new UserError(
      `${describeEnding('ast-grep', outcome)} Run it again.\n${outputOf({ ...outcome, stdout: '' })}`.trim(),
    );
  if (unreadable || !outcome.stderr.includes(`scannedFileCount=${sources.length},skippedFileCount=0`))
    throw new UserError(
      'ast-grep did not report on every file. It leaves out very large ones: list those under `generated`.',
    );
}

/** A project of our own, so that no configuration or ignore file of the user's has a say. */
function layOut(folder: string, sources: Parsed[], rules: Record<string, Rule>): void {
  const write = (file: string, text: string) => writeFileSync(path.join(folder, file), text);
  for (const name of ['rules', 'texts']) mkdirSync(path.join(folder, name));
  write('sgconfig.yml', 'ruleDirs: [rules]\n');
  const documents = Object.entries(rules).map(([id, rule]) => JSON.stringify({ id, language: 'dart', rule }));
  write('rules/all.yml', documents.join('\n---\n'));
  // No comment may switch our rules off, and for Dart a lone CR ends a line. Both edits keep every offset.
  for (const [index, { text }] of sources.entries())
    write(
      `texts/${index}.dart`,
      text.replaceAll('ast-grep-ignore', 'ast-grep-IGNORE').replace(/\r(?!\n)/g, '\n'),
    );
}

function record(raw: RawMatch, parsed: Parsed, spanOf: ReturnType<typeof spanReader>): void {
  const captures: Match['captures'] = {};
  const { single = {}, multi = {} } = raw.metaVariables ?? {};
  for (const [name, node] of Object.entries(single)) captures[name] = spanOf(node);
  for (const [name, nodes] of Object.entries(multi))
    if (nodes[0] && name !== 'secondary') captures[name] = spanOf(nodes[0], nodes.at(-1));
  if (raw.ruleId in ERROR_RULES) parsed.errors.push(captures.GAP ?? spanOf(raw));
  else parsed.matches[raw.ruleId]?.push({ ...spanOf(raw), captures });
}
