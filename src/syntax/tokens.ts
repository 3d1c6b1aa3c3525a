export interface Token {
  kind: 'word' | 'string' | 'symbol' | 'comment';
  /** For a string, what stands between the quotes, less its interpolations. */
  text: string;
  offset: number;
}

const START = /\s*(?:(\/\/.*|^#!.*)|(\/\*)|(r?)('''|"""|'|")|([\w$]+)|(\S))/y;
const COMMENT_EDGE = /\/\*|\*\//g;
const MAX_NESTING = 100;

/**
 * Dart source as words, strings, symbols and comments, lazily. Code inside `${…}` comes before the string
 * that holds it. This is all the syntax that the default gates need, and it accepts any text.
 */
export function tokens(source: string): Generator<Token, unknown> {
  return scan(source, 0, 0);
}

export function* codeTokens(source: string): Generator<Token, undefined> {
  for (const token of tokens(source)) if (token.kind !== 'comment') yield token;
}

/** Returns where it stopped: at the end or, inside an interpolation, after its closing brace. */
function* scan(source: string, from: number, nesting: number): Generator<Token, number> {
  let position = from;
  let braces = 0;
  for (;;) {
    START.lastIndex = position;
    const match = START.exec(source);
    if (!match) return source.length;
    const [whole, lineComment, blockComment, raw, quote, word, symbol = ''] = match;
    position = START.lastIndex;
    const offset = position - whole.trimStart().length;
    if (lineComment) yield { kind: 'comment', text: lineComment, offset };
    else if (blockComment) {
      position = endOfComment(source, position);
      yield { kind: 'comment', text: source.slice(offset, position), offset };
    } else if (quote) position = yield* scanString(source, offset, quote, raw === 'r', nesting);
    else if (word) yield { kind: 'word', text: word, offset };
    else {
      if (symbol === '{') braces++;
      if (symbol === '}' && braces-- === 0 && nesting > 0) return position;
      yield { kind: 'symbol', text: symbol, offset };
    }
  }
}

function endOfComment(source: string, from: number): number {
  COMMENT_EDGE.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const edge = COMMENT_EDGE.exec(source);
    if (!edge) return source.length;
    depth += edge[0] === '/*' ? 1 : -1;
  }
  return COMMENT_EDGE.lastIndex;
}

function* scanString(
  source: string,
  offset: number,
  quote: string,
  raw: boolean,
  nesting: number,
): Generator<Token, number> {
  let text = '';
  let position = offset + quote.length + Number(raw);
  while (position < source.length && !source.startsWith(quote, position)) {
    if (!raw && nesting < MAX_NESTING && source.startsWith('${', position)) {
      position = yield* scan(source, position + 2, nesting + 1);
      continue;
    }
    if (!raw && source[position] === '\\') position++;
    text += source[position++] ?? '';
  }
  yield { kind: 'string', text, offset };
  return position + quote.length;
}
