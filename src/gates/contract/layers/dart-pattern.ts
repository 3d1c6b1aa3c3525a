import { tmpdir } from 'node:os';
import { describeEnding, execute, type Limits } from '../../../process/execute.ts';
import { UserError } from '../../../support/errors.ts';
import { asMap } from '../../../support/files.ts';
import { anyKind, type Rule, searchDart } from '../../../syntax/ast-grep.ts';
import { findAstGrep } from '../../../syntax/ast-grep-program.ts';

// ast-grep parses a pattern as a whole file, where `print($A)` declares a function. So each pattern is parsed
// in every place where such code can stand, and matches as any of the things that it can be there.

const BODY = ['void wrapper() async {\n', '\n}'] as const;
const CLASS = ['class Wrapper {\n', '\n}'] as const;
const CALL = ['var wrapper = wrap(\n', '\n);'] as const;
const FILE = ['', ''] as const;

const IN_BODY = '(function_body (block ';

const wrap = ([before, after]: readonly [string, string], code: string) => before + code + after;

/** Gives every bare pattern in the rule its context. A pattern that has one is left alone. */
export async function readyRule(rule: string | Rule, limits: Limits): Promise<Rule> {
  if (typeof rule === 'string') return readingsOf(rule, limits);
  const ready = async (value: unknown): Promise<unknown> => {
    if (Array.isArray(value)) return Promise.all(value.map(ready));
    return asMap(value) === value ? readyRule(asMap(value), limits) : value;
  };
  const entries = Object.entries(rule).map(async ([key, value]) => [key, await ready(value)]);
  const readied = Object.fromEntries(await Promise.all(entries));
  if (typeof rule.pattern !== 'string') return readied;
  const { pattern: _, all = [], ...rest } = readied;
  return { ...rest, all: [await readingsOf(rule.pattern, limits), ...[all].flat()] };
}

interface Reading {
  pattern: { context: string; selector: string };
}

/** Annotations are part of a declaration's node, and an `@override` must not hide a method from a rule. */
const ANNOTATIONS = ['', '@$_\n', '@$_ @$_\n', '@$_ @$_ @$_\n'];
const KEYWORD = /^(true|false|null|this|rethrow|return|break|continue)$/;

async function readingsOf(pattern: string, limits: Limits): Promise<Rule> {
  const code = pattern.trim().replace(/;$/, '');
  if (/^\$+[A-Z_\d]*$/.test(code)) return { pattern: code };
  if (/^[A-Za-z_$][\w$]*$/.test(code) && !KEYWORD.test(code))
    return { ...anyKind('identifier', 'type_identifier'), regex: `^${code.replaceAll('$', '\\$')}$` };

  /** The node that follows `parent` in the tree, if the context parses and holds nothing more than that. */
  const reading = async (context: string, parent: string): Promise<Reading[]> => {
    // `{ $$$ }` parses with an error, which ast-grep then reads as the variable.
    const tree = (await syntaxTreeOf(context, limits)).replaceAll('(ERROR (identifier))', '(hole)');
    const at = tree.indexOf(parent);
    const selector =
      at === -1 || /ERROR|MISSING/.test(tree) ? undefined : onlyNode(tree.slice(at + parent.length));
    return selector && selector !== 'hole' ? [{ pattern: { context, selector } }] : [];
  };
  const asExpression = (text: string) => reading(wrap(BODY, `${text};`), `${IN_BODY}(expression_statement `);
  const expressions = await asExpression(code);
  if (expressions.length > 0) {
    // `const Text('a')` is no call to the parser, but it is to the person who wrote `Text($A)`.
    const keywords = /^_?[A-Z][\w.<>, $]*\(.*\)$/s.test(code) ? ['const', 'new'] : [];
    const created = await Promise.all(keywords.map((keyword) => asExpression(`${keyword} ${code}`)));
    const isCreation = ({ pattern }: Reading) => /^(const_object|new)_expression$/.test(pattern.selector);
    return { any: [...expressions, ...created.flat().filter(isCreation)] };
  }
  const ended = pattern.trim().endsWith('}') ? [code, `${code};`] : [`${code};`];
  const readings = await Promise.all([
    /^\w+:/.test(code) ? reading(wrap(CALL, code), '(arguments ') : [],
    code.startsWith('@') ? reading(`${code}\nlibrary;`, '(source_file (library_name ') : [],
    ...ended.map((text) => reading(wrap(BODY, text), IN_BODY)),
    ...ended
      .flatMap((text) => ANNOTATIONS.map((annotations) => annotations + text))
      .flatMap((text) => [reading(wrap(CLASS, text), '(class_body '), reading(text, '(source_file ')]),
  ]);
  return readings.flat().length > 0 ? { any: readings.flat() } : { pattern };
}

/** The kind of an S-expression's first node, unless another follows it: a pattern would lose that one silently. */
function onlyNode(rest: string): string | undefined {
  let depth = 0;
  const end = [...rest].findIndex((character) => {
    depth += Number(character === '(') - Number(character === ')');
    return depth === 0;
  });
  return rest.includes('(', end) ? undefined : /^\((\w+)/.exec(rest)?.[1];
}

async function syntaxTreeOf(code: string, limits: Limits): Promise<string> {
  const args = ['run', '--lang=dart', '--debug-query=sexp', '--stdin', `--pattern=${code}`];
  const outcome = await execute({ program: await findAstGrep(), args, cwd: tmpdir() }, limits);
  if (outcome.interruption) throw new UserError(describeEnding('ast-grep', outcome));
  return /^\(source_file.*/m.exec(outcome.stderr)?.[0] ?? 'ERROR';
}

/** An example is a file, a member, statements, an expression or an argument. A match must lie within it. */
export async function matchesExample(rule: Rule, example: string, limits: Limits): Promise<boolean> {
  const forms = [BODY, CLASS, CALL, FILE].flatMap((wrapper) =>
    ['', ';', '\nvar wrapper;'].map((ending) => ({ wrapper, text: wrap(wrapper, example + ending) })),
  );
  const parsed = await searchDart(new Map(forms.map((form) => [form, form.text])), { rule }, limits);
  const sound = [...parsed].filter(([, { errors }]) => errors.length === 0);
  if (sound.length === 0) throw new UserError(`The example \`${example}\` is not Dart. Correct it.`);
  return sound.some(([{ wrapper }, { matches }]) => {
    const start = wrapper[0].length;
    return matches.rule.some((match) => match.start >= start && match.end <= start + example.length + 1);
  });
}
