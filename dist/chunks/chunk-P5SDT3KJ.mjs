import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/syntax/tokens.ts
var START = /\s*(?:(\/\/.*|^#!.*)|(\/\*)|(r?)('''|"""|'|")|([\w$]+)|(\S))/y;
var COMMENT_EDGE = /\/\*|\*\//g;
var MAX_NESTING = 100;
function tokens(source) {
  return scan(source, 0, 0);
}
function* codeTokens(source) {
  for (const token of tokens(source)) if (token.kind !== "comment") yield token;
}
function* scan(source, from, nesting) {
  let position = from;
  let braces = 0;
  for (; ; ) {
    START.lastIndex = position;
    const match = START.exec(source);
    if (!match) return source.length;
    const [whole, lineComment, blockComment, raw, quote, word, symbol = ""] = match;
    position = START.lastIndex;
    const offset = position - whole.trimStart().length;
    if (lineComment) yield { kind: "comment", text: lineComment, offset };
    else if (blockComment) {
      position = endOfComment(source, position);
      yield { kind: "comment", text: source.slice(offset, position), offset };
    } else if (quote) position = yield* scanString(source, offset, quote, raw === "r", nesting);
    else if (word) yield { kind: "word", text: word, offset };
    else {
      if (symbol === "{") braces++;
      if (symbol === "}" && braces-- === 0 && nesting > 0) return position;
      yield { kind: "symbol", text: symbol, offset };
    }
  }
}
function endOfComment(source, from) {
  COMMENT_EDGE.lastIndex = from;
  for (let depth = 1; depth > 0; ) {
    const edge = COMMENT_EDGE.exec(source);
    if (!edge) return source.length;
    depth += edge[0] === "/*" ? 1 : -1;
  }
  return COMMENT_EDGE.lastIndex;
}
function* scanString(source, offset, quote, raw, nesting) {
  let text = "";
  let position = offset + quote.length + Number(raw);
  while (position < source.length && !source.startsWith(quote, position)) {
    if (!raw && nesting < MAX_NESTING && source.startsWith("${", position)) {
      position = yield* scan(source, position + 2, nesting + 1);
      continue;
    }
    if (!raw && source[position] === "\\") position++;
    text += source[position++] ?? "";
  }
  yield { kind: "string", text, offset };
  return position + quote.length;
}

// src/syntax/ast-grep-spans.ts
function spanReader(source) {
  const offsets = Buffer.byteLength(source) === source.length ? void 0 : offsetsByByte(source);
  return ({ range: first }, lastNode) => {
    const last = lastNode?.range ?? first;
    const start = offsets?.[first.byteOffset.start] ?? first.byteOffset.start;
    const end = offsets?.[last.byteOffset.end] ?? last.byteOffset.end;
    return {
      start,
      end,
      line: first.start.line + 1,
      endLine: last.end.line + 1,
      text: source.slice(start, end)
    };
  };
}
function offsetsByByte(source) {
  const bytes = Buffer.from(source);
  const offsets = new Uint32Array(bytes.length + 1);
  for (let index = 0, offset = 0; index < bytes.length; index++) {
    const byte = bytes[index];
    if (byte >> 6 !== 2) offset += byte >= 240 ? 2 : 1;
    offsets[index + 1] = offset;
  }
  return offsets;
}
function spansIn(spans, { start, end }) {
  return spans.slice(countBefore(spans, start), countBefore(spans, end));
}
function countBefore(spans, offset) {
  let low = 0;
  for (let high = spans.length; low < high; ) {
    const middle = low + high >> 1;
    if ((spans[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}
function lineFinder(source) {
  let breaks;
  return (offset) => {
    breaks ??= Array.from(source.matchAll(/\r\n?|\n/g), ({ index }) => ({ start: index }));
    return countBefore(breaks, offset) + 1;
  };
}

export {
  tokens,
  codeTokens,
  spanReader,
  spansIn,
  countBefore,
  lineFinder
};
