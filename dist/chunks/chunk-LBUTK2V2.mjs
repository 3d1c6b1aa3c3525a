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
function lineAt(source, offset) {
  return source.slice(0, offset).split("\n").length;
}

export {
  tokens,
  codeTokens,
  lineAt
};
