import { type Expression, within } from './routes-names.ts';
import { argumentsOf, type Node, nodesOf, split } from './routes-nodes.ts';
import { choicesOf } from './routes-values.ts';

/** Stands in a string for a part that only the running program knows. */
export const HOLE = '…';
/** Opens a string that is a route's name, where a location is expected. */
export const BY_NAME = '\0';

const MAX_STRINGS = 32;

/** Every string that an expression can be. `null` is none. */
export function stringsOf(expression: Expression): string[] {
  return [...new Set(choicesOf(expression).flatMap(read))];
}

/** The one string that an expression is, or a hole. */
export function stringOf(expression: Expression): string {
  const [only = HOLE, ...others] = stringsOf(expression);
  return others.length > 0 ? HOLE : only;
}

function read(expression: Expression): string[] {
  const { nodes } = expression;
  const inner = (part: Node[] | undefined) => (part ? stringsOf(within(expression, part)) : [HOLE]);
  const [first] = nodes;
  if (!first || (first.text === 'null' && first.kind === 'word')) return [];
  if (first.kind === 'value') return [first.text];
  if (nodes.every(({ kind }) => kind === 'string'))
    return joined(nodes.flatMap((node) => piecesOf(node, expression)));
  const terms = split(nodes, '+');
  if (terms.length > 1) return joined(terms.map(inner));

  const shape = nodes.map(({ text }) => text).join('');
  if (shape === 'Uri(.toString(') return inner(argumentsOf(nodes[1]).named.get('path'));
  if (/(^|\.)namedLocation\($/.test(shape))
    return inner(argumentsOf(nodes.at(-1)).positional[0]).map((name) => BY_NAME + name);
  return [HOLE];
}

function joined(pieces: string[][]): string[] {
  return pieces.reduce(
    (starts, ends) => {
      const some = ends.length === 0 || starts.length * ends.length > MAX_STRINGS ? [HOLE] : ends;
      return starts.flatMap((start) => some.map((end) => start + end));
    },
    [''],
  );
}

/** A literal's text and interpolations, in turn. */
function piecesOf({ offset }: Node, expression: Expression): string[][] {
  const { source } = expression.place;
  const [opening = '', raw, quote = ''] = /^(r?)('''|"""|'|")/.exec(source.slice(offset, offset + 4)) ?? [];
  const pieces: string[][] = [];
  let at = offset + opening.length;
  const interpolate = (start: number, end: number) =>
    pieces.push(stringsOf(within(expression, nodesOf(source.slice(start, end), start))));
  while (at < source.length && !source.startsWith(quote, at)) {
    if (!raw && source.startsWith('${', at)) {
      const end = closingBrace(source, at + 1);
      interpolate(at + 2, end);
      at = end + 1;
    } else if (!raw && source[at] === '$') {
      const end = at + 1 + (/^\w*/.exec(source.slice(at + 1, at + 200))?.[0].length ?? 0);
      interpolate(at + 1, end);
      at = end;
    } else {
      if (!raw && source[at] === '\\') at++;
      pieces.push([source[at++] ?? '']);
    }
  }
  return pieces;
}

function closingBrace(source: string, opening: number): number {
  for (let at = opening, depth = 0; at < source.length; at++) {
    depth += Number(source[at] === '{') - Number(source[at] === '}');
    if (depth === 0) return at;
  }
  return source.length;
}
