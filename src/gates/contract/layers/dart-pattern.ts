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

async function readingsOf(pattern: string, limits: Limits): Promise<Rule> {
  const code = pattern.trim().replace(/;$/, '');
  if (/^\$+[A-Z_\d]*$/.test(code)) return { pattern: code };
  if (/^\w+$/.test(code) && !/^(\d.*|true|false|null|this|rethrow|return|break|continue)$/.test(code))
    return { ...anyKind('identifier', 'type_identifier'), regex: `^${code}$` };

  const reading = async (context: string, shape: RegExp) => {
    // `{ $$$ }` parses with an error, which ast-grep then reads as the variable.
    const tree = (await syntaxTreeOf(context, limits)).replaceAll('(ERROR (identifier))', '(hole)');
    const selector = /ERROR|MISSING/.test(tree) ? undefined : shape.exec(tree)?.[1];
    return selector && selector !== 'hole' ? [{ pattern: { context, selector } }] : [];
  };
  const asExpression = (text: string) =>
    reading(wrap(BODY, `${text};`), /^.*?\(function_body \(block \(expression_statement \((\w+)/);
  const expressions = await asExpression(code);
  if (expressions.length > 0) {
    // `const Text('a')` is no call to the parser, but it is to the person who wrote `Text($A)`.
    const keywords = /^_?[A-Z][\w.<>, $]*\(.*\)$/s.test(code) ? ['const', 'new'] : [];
    const created = await Promise.all(keywords.map((keyword) => asExpression(`${keyword} ${code}`)));
    return { any: [...expressions, ...created.flat().filter(isCreation)] };
  }
  const ended = /\}$/.test(pattern.trim()) || /^@\S+$/.test(code) ? code : `${code};`;
  const readings = await Promise.all([
    /^\w+:/.test(code)
      ? reading(wrap(CALL, code), /\(arguments \((named_argument)/)
      : reading(wrap(BODY, ended), /^.*?\(function_body \(block \((\w+)/),
    reading(wrap(CLASS, ended), /^.*?\(class_body \((\w+)/),
    reading(ended, /^\(source_file \((\w+)/),
    reading(`${code}\nvar wrapper;`, /^\(source_file \(top_level_variable_declaration \((annotation)/),
  ]);
  return readings.flat().length > 0 ? { any: readings.flat() } : { pattern };
}

function isCreation({ pattern }: { pattern: { selector: string } }): boolean {
  return /^(const_object|new)_expression$/.test(pattern.selector);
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
