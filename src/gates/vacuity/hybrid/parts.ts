import type { DartFunction } from '../../../syntax/functions.ts';
import { after, type Code, endOfExpression, itemsIn, readCode } from '../../../syntax/tests-code.ts';
import { type Edit, edited } from '../edits.ts';
import type { Declaration } from './outline.ts';

/** One entry after a constructor's `:`. An `assert`, `super` or `this` call has no `field`. */
export interface Initializer {
  text: string;
  field?: string;
}

/** From a function's annotations to the end of its parameters. */
export function headOf({ text, start }: Declaration, { signature }: DartFunction): string {
  return text.slice(0, signature.end - start);
}

export function isGenerative({ kind, signature }: DartFunction): boolean {
  return kind === 'constructor' && !/^(const\s+)?factory\b/.test(signature.text);
}

export function initializersOf({ initializers }: DartFunction): Initializer[] {
  const code = readCode(`(${initializers?.text.slice(1) ?? ''}\n)`);
  return itemsIn(code, 0).map((item) => {
    const { text } = code.spanOf(item);
    return { text, field: /^(?:this\s*\.\s*)?([\w$]+)\s*=/.exec(text)?.[1] };
  });
}

export function assemble(head: string, initializers: Initializer[], body = ';'): string {
  const list = initializers.map(({ text }) => text).join(', ');
  return `${head}${list && ` : ${list}`} ${body}`;
}

/** A default value is behaviour, so a parameter that both sides have gets its old one. */
export function withOldDefaults(head: string, oldHead: string): string {
  const old = defaultsIn(readCode(oldHead));
  const edits = [...defaultsIn(readCode(head))].map(([name, span]) => ({
    ...span,
    text: old.get(name)?.text ?? span.text,
  }));
  return edited(head, edits);
}

function defaultsIn(code: Code): Map<string, Edit> {
  const defaults = new Map<string, Edit>();
  for (let index = 0; index < code.pieces.length; index++) {
    if (code.at(index) !== '=' || code.pieces[index - 1]?.kind !== 'word') continue;
    if (code.at(index - 1) === 'operator') continue;
    const to = endOfExpression(code, index);
    defaults.set(code.at(index - 1), code.spanOf({ from: index + 1, to }));
    index = to;
  }
  return defaults;
}

/** Gives each `switch` with one of these ordinals a last branch that throws `mark`. */
export function withOpenSwitches(text: string, ordinals: readonly number[], mark: string): string {
  const code = readCode(text);
  const switches = code.pieces.flatMap((_, index) => (code.at(index) === 'switch' ? index : []));
  const edits = ordinals.map((ordinal) => {
    const open = after(code, (switches[ordinal] ?? 0) + 1);
    const close = after(code, open) - 1;
    const comma = code.at(close - 1) === ',' ? '' : ',';
    const branch = code.at(open + 1) === 'case' ? `default: throw ${mark};` : `${comma} _ => throw ${mark}`;
    const start = code.pieces[close]?.start ?? text.length;
    return { start, end: start, text: branch };
  });
  return edited(text, edits);
}
