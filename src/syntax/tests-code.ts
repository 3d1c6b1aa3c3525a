import type { Span } from './ast-grep.ts';
import { lineFinder } from './ast-grep-spans.ts';
import { type Token, tokens } from './tokens.ts';

/** A token with its extent. A string is one piece, interpolations included. */
export interface Piece extends Pick<Token, 'kind' | 'text'> {
  start: number;
  end: number;
  /** For a bracket, also one around type arguments: the index of its partner. */
  partner?: number;
  /** The index of the innermost bracket that is open here. */
  parent?: number;
  /** For a string: the words in its interpolations. */
  words?: string[];
}

/** Pieces by index, without `to`. */
export interface Range {
  from: number;
  to: number;
}

/** Dart source with its brackets paired, which is all that calls and their arguments need. */
export interface Code {
  pieces: Piece[];
  /** The text of a word or a symbol, and nothing for a string or beyond the ends. */
  at(index: number): string;
  spanOf(range: Range): Span;
}

const OPENER_OF = new Map(Object.entries({ ')': '(', ']': '[', '}': '{' }));

export function readCode(source: string): Code {
  const pieces = piecesOf(source);
  const at = (index: number) => (pieces[index]?.kind === 'string' ? '' : (pieces[index]?.text ?? ''));
  pairBrackets(pieces, at);
  const lineAt = lineFinder(source);
  const spanOf = ({ from, to }: Range) => {
    const start = pieces[from]?.start ?? source.length;
    const end = Math.max(start, pieces[to - 1]?.end ?? source.length);
    return { start, end, line: lineAt(start), endLine: lineAt(end), text: source.slice(start, end) };
  };
  return { pieces, at, spanOf };
}

function piecesOf(source: string): Piece[] {
  const all: Piece[] = [];
  for (const { kind, text, offset: start } of tokens(source)) {
    const piece: Piece = {
      kind,
      text,
      start,
      end: start + text.length,
      partner: undefined,
      parent: undefined,
      words: undefined,
    };
    if (kind === 'string') {
      let first = all.length;
      while ((all[first - 1]?.start ?? -1) > start) first--;
      piece.words = text.includes('$') ? [...(text.match(/(?<=\$)\w+/g) ?? [])] : undefined;
      if (first < all.length) {
        const inner = all
          .splice(first)
          .flatMap((each) => (each.kind === 'word' ? each.text : (each.words ?? [])));
        piece.words = [...inner, ...(piece.words ?? [])];
      }
    }
    all.push(piece);
  }
  all.forEach((piece, index) => {
    if (piece.kind === 'string')
      piece.end = piece.start + source.slice(piece.start, all[index + 1]?.start).trimEnd().length;
  });
  return all.filter(({ kind }) => kind !== 'comment');
}

function pairBrackets(pieces: Piece[], at: Code['at']): void {
  const open: number[] = [];
  const pair = (closer: number) => {
    const opener = open.pop() as number;
    (pieces[opener] as Piece).partner = closer;
    (pieces[closer] as Piece).partner = opener;
  };
  const innermost = () => at(open.at(-1) ?? -1);
  pieces.forEach((piece, index) => {
    const { kind, text } = piece;
    piece.parent = open[open.length - 1];
    if (kind === 'word') return;
    if (kind === 'symbol' && '([{<'.includes(text)) open.push(index);
    else if (at(index) === '>' && innermost() === '<') pair(index);
    else if (kind === 'string' || !',.?'.includes(text)) {
      // No type holds this, so each `<` that is still open was a comparison.
      while (innermost() === '<') open.pop();
      if (OPENER_OF.get(at(index)) === innermost()) pair(index);
    }
  });
}

/** The index after the piece, or after all that its bracket holds. */
export function after({ pieces }: Code, index: number): number {
  return Math.max(index, pieces[index]?.partner ?? index) + 1;
}

/** Where the expression that starts at `from` ends: at a `,`, a `;` or the bracket around it. */
export function endOfExpression(code: Code, from: number): number {
  let index = from;
  while (index < code.pieces.length && !/^[,;)\]}]$/.test(code.at(index))) index = after(code, index);
  return index;
}

/** The `(` of each call that holds the piece, and of each `if` or `for` whose body does. */
export function headersAround(code: Code, inner: number): number[] {
  const headers: number[] = [];
  for (let index: number | undefined = inner; index !== undefined; index = code.pieces[index]?.parent) {
    if (code.at(index) === '(') headers.push(index);
    else if (code.at(index - 1) === ')') headers.push(code.pieces[index - 1]?.partner ?? index);
  }
  return headers;
}

/** The comma-separated parts inside the bracket at `open`. */
export function itemsIn(code: Code, open: number): Range[] {
  const items: Range[] = [];
  for (let from = open + 1; from < after(code, open) - 1; ) {
    const to = endOfExpression(code, from);
    items.push({ from, to });
    from = to + 1;
  }
  return items;
}

/** The code as words that neither formatting, comments, trailing commas nor the kind of quotes change. */
export function wordingOf({ pieces }: Code, { from, to }: Range): string[] {
  const wording: string[] = [];
  for (let index = from; index < to; index++) {
    const { kind, text, words = [] } = pieces[index] as Piece;
    if (kind !== 'string') {
      if (text !== ',' && text !== 'const' && text !== 'new') wording.push(text);
    } else {
      const before = index > from && pieces[index - 1]?.kind === 'string' ? wording.pop() : "'";
      wording.push(`${before}${text}${words.join('')}`);
    }
  }
  return wording;
}
