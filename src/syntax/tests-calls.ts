import { after, type Code, endOfExpression, itemsIn, type Range } from './tests-code.ts';

/** A call by name. As a range it reaches from the name to the closing parenthesis. */
export interface Call extends Range {
  callee: string;
  positional: Range[];
  named: Map<string, Range>;
}

const KEYWORD = /^(if|for|while|switch|catch|return|await|in|case|when|else|yield|throw|const|Function)$/;

/** The index of the `(` that follows a name and its type arguments. */
function parenthesisAfter(code: Code, name: number): number | undefined {
  const open = code.at(name + 1) === '<' ? after(code, name + 1) : name + 1;
  return code.at(open) === '(' && code.pieces[open]?.partner ? open : undefined;
}

/** The `{ … }` or `=> …` that starts at `index`, with any `async` before it. */
function bodyAt(code: Code, index: number): Range | undefined {
  let start = index;
  if (/^a?sync$/.test(code.at(start))) start += code.at(start + 1) === '*' ? 2 : 1;
  if (code.at(start) === '{') return { from: index, to: after(code, start) };
  const isArrow = code.at(start) === '=' && code.at(start + 1) === '>';
  return isArrow ? { from: index, to: endOfExpression(code, start) } : undefined;
}

export function callAt(code: Code, from: number): Call | undefined {
  const open = code.pieces[from]?.kind === 'word' ? parenthesisAfter(code, from) : undefined;
  if (open === undefined || bodyAt(code, after(code, open))) return undefined;
  const call: Call = { callee: code.at(from), from, to: after(code, open), positional: [], named: new Map() };
  for (const item of itemsIn(code, open)) {
    if (code.at(item.from + 1) === ':') call.named.set(code.at(item.from), { ...item, from: item.from + 2 });
    else call.positional.push(item);
  }
  return call;
}

/** The body of the function literal that the range is, if it is one. */
export function closureBody(code: Code, { from }: Range): Range | undefined {
  return code.at(from) === '(' ? bodyAt(code, after(code, from)) : undefined;
}

/** A function, a method, a getter, or a variable that holds a function literal. The range is its body. */
export interface Definition extends Range {
  name: string;
  /** The index of the name. */
  head: number;
}

export function definitionsIn(code: Code): Definition[] {
  const definitions: Definition[] = [];
  code.pieces.forEach(({ kind, text: name }, head) => {
    if (kind !== 'word') return;
    const open =
      code.at(head + 1) === '=' && code.at(head + 2) === '(' ? head + 2 : parenthesisAfter(code, head);
    const start = code.at(head - 1) === 'get' ? head + 1 : open && after(code, open);
    const body = start && !KEYWORD.test(name) && bodyAt(code, start);
    if (body) definitions.push({ ...body, name, head });
  });
  return definitions;
}

const ESCAPES: Record<string, string> = { n: '\n', r: '\r', t: '\t', b: '\b', f: '\f', v: '\v' };
const ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]+)\}|(.))/gis;

/** What adjacent string literals say, with interpolations as written. Nothing if the range is other code. */
export function stringIn(code: Code, { from, to }: Range): { text: string; isStatic: boolean } | undefined {
  const value = { text: '', isStatic: true };
  for (let index = from; index < to; index++) {
    if (code.pieces[index]?.kind !== 'string') return undefined;
    const literal = code.spanOf({ from: index, to: index + 1 }).text;
    const [opening = '', raw, long] = /^(r?)(?:('''|""")(?:[ \t]*\r?\n)?|.)/.exec(literal) ?? [];
    const inner = literal.slice(opening.length, long ? -3 : -1).replaceAll('\r\n', '\n');
    value.isStatic &&= Boolean(raw) || !inner.replace(ESCAPE, '').includes('$');
    value.text += raw ? inner : inner.replace(ESCAPE, unescaped);
  }
  return value;
}

function unescaped(_: string, byte?: string, unit?: string, point?: string, letter = ''): string {
  const hex = byte ?? unit ?? point;
  return hex
    ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 0x10ffff))
    : (ESCAPES[letter] ?? letter);
}
