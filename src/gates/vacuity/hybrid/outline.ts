import type { Limits } from '../../../process/execute.ts';
import { anyKind, type Parsed, quietly, type Span, searchDart } from '../../../syntax/ast-grep.ts';
import { spansIn } from '../../../syntax/ast-grep-spans.ts';
import { type DartFunction, FUNCTION_RULES, functionsIn } from '../../../syntax/functions.ts';
import { after, type Code, endOfExpression, readCode, wordingOf } from '../../../syntax/tests-code.ts';

/** A type, a function or a list of variables, at the top of a file or in a type. */
export interface Declaration extends Pick<Span, 'start' | 'end' | 'text'> {
  /** With its owner, as `Cart.add`. Of several variables, the first. */
  key: string;
  /** The words by which code refers to it. A constructor goes by its class. */
  names: string[];
  owner?: string;
  function?: DartFunction;
  /** `header` ends with the `{`, or with an enum's values. */
  type?: { header: string; members: Declaration[] };
  /** The two parts around the `=` of a lone variable. */
  variable?: { head: string; value?: string };
}

export interface Outline {
  text: string;
  /** Imports, exports and parts. */
  directives: Span[];
  declarations: Declaration[];
}

const TYPES = ['class', 'mixin', 'enum', 'extension', 'extension_type'];
const VARIABLES = ['top_level_variable', 'external_variable'];
const RULES = {
  ...FUNCTION_RULES,
  directive: anyKind('import_or_export', 'part_directive'),
  topLevel: {
    any: [
      FUNCTION_RULES.freeFunction,
      anyKind('type_alias', ...[...TYPES, ...VARIABLES].map((kind) => `${kind}_declaration`)),
    ],
    ...quietly({ inside: { kind: 'source_file' } }),
  },
  typeBody: anyKind('class_body', 'enum_body', 'extension_body'),
  enumValue: { kind: 'enum_entry' },
  member: { kind: 'member_declaration' },
};
type Matches = Parsed<keyof typeof RULES>['matches'];

/** A text that does not parse is left out. */
export async function outlinesOf(texts: string[], limits: Limits): Promise<Map<string, Outline>> {
  const parsed = await searchDart(new Map(texts.map((text) => [text, text])), RULES, limits);
  return new Map(
    [...parsed].flatMap(([text, each]) => (each.errors.length > 0 ? [] : [[text, outline(each)]])),
  );
}

/** The same for two texts that differ only in layout and comments. */
export function wording(text: string): string {
  const code = readCode(text);
  return wordingOf(code, { from: 0, to: code.pieces.length }).join(' ');
}

function outline(parsed: Parsed<keyof typeof RULES>): Outline {
  const { text, matches } = parsed;
  const functions = functionsIn(parsed).filter(({ parent }) => !parent);
  const describe = ({ start, end, text }: Span, owner?: string): Declaration => {
    const [found] = spansIn(functions, { start, end });
    if (!found) return { start, end, text, owner, ...variablesIn(text, owner) };
    const name = found.kind === 'constructor' ? found.owner : found.name.replace(/^.*\.|(?<=\w)=$/g, '');
    return { start, end, text, owner, key: found.name, names: [name ?? ''], function: found };
  };
  const declarations = matches.topLevel.map((span) => typeAt(span, matches, describe) ?? describe(span));
  return { text, directives: matches.directive, declarations };
}

function typeAt(span: Span, matches: Matches, describe: (span: Span, owner: string) => Declaration) {
  const [body] = spansIn(matches.typeBody, span);
  const [name] = spansIn(matches.functionOwner, span);
  if (!body || !name) return undefined;
  const lastValue = spansIn(matches.enumValue, body).at(-1);
  const header = span.text.slice(0, (lastValue?.end ?? body.start + 1) - span.start) + (lastValue ? ';' : '');
  const isUnnamed = /\bon\s+$/.test(span.text.slice(0, name.start - span.start));
  const key = isUnnamed ? `extension on ${name.text}` : name.text;
  const members = spansIn(matches.member, body).map((member) => describe(member, key));
  return { start: span.start, end: span.end, text: span.text, key, names: [key], type: { header, members } };
}

/** Also reads a `typedef` and a `class A = B with C`, which have the same shape. */
function variablesIn(text: string, owner?: string): Pick<Declaration, 'key' | 'names' | 'variable'> {
  const code = readCode(text);
  const names: string[] = [];
  let equals: number | undefined;
  for (let index = 0; index < code.pieces.length; index = after(code, index)) {
    if (!/^[=,;]$/.test(code.at(index))) continue;
    names.push(nameBefore(code, index));
    if (code.at(index) !== '=') continue;
    equals = code.pieces[index]?.start;
    index = endOfExpression(code, index);
  }
  const key = [owner, names[0]].filter(Boolean).join('.');
  if (names.length !== 1) return { key, names };
  const value = equals === undefined ? undefined : text.slice(equals + 1, -1);
  return { key, names, variable: { head: text.slice(0, equals ?? -1), value } };
}

function nameBefore(code: Code, end: number): string {
  let index = end - 1;
  while (index > 0 && code.pieces[index]?.kind !== 'word')
    index = Math.min(index, code.pieces[index]?.partner ?? index) - 1;
  return code.at(index);
}
