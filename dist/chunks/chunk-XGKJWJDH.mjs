import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  codeTokens
} from "./chunk-P5SDT3KJ.mjs";

// src/syntax/directives.ts
function readHeader(source) {
  const header = { directives: [], isPart: false, annotated: false, declares: false };
  const stream = codeTokens(source);
  let token = stream.next().value;
  while (token) {
    const annotated = isSymbol(token, "@");
    while (isSymbol(token, "@")) token = skipAnnotation(stream);
    if (!token) break;
    const { text: keyword, offset } = token;
    const rest = /^(library|import|export|part)$/.test(keyword) ? readToSemicolon(stream) : void 0;
    if (rest && keyword === "part" && rest[0]?.kind === "word" && rest[0].text === "of") header.isPart = true;
    else if (rest && keyword !== "library" && rest[0]?.kind === "string") {
      header.directives.push({ kind: keyword, offset, ...readUris(rest) });
    } else if (!rest || keyword !== "library" || rest.some((each) => isSymbol(each, "("))) {
      return { ...header, declares: true };
    }
    header.annotated ||= annotated;
    token = stream.next().value;
  }
  return header;
}
function isSymbol(token, text) {
  return token?.kind === "symbol" && token.text === text;
}
function skipAnnotation(stream) {
  let token;
  do {
    stream.next();
    token = stream.next().value;
  } while (isSymbol(token, "."));
  if (!isSymbol(token, "(")) return token;
  for (let depth = 1; depth > 0 && token; ) {
    token = stream.next().value;
    depth += Number(isSymbol(token, "(")) - Number(isSymbol(token, ")"));
  }
  return stream.next().value;
}
function readToSemicolon(stream) {
  const read = [];
  for (let token = stream.next().value; token && !isSymbol(token, ";"); token = stream.next().value)
    read.push(token);
  return read;
}
function readUris(rest) {
  const main = { uri: "" };
  const alternatives = [];
  let inCondition = false;
  for (const token of rest) {
    const last = alternatives.at(-1);
    if (isSymbol(token, "(")) {
      alternatives.push({ name: "", value: "true", uri: "" });
      inCondition = true;
    } else if (isSymbol(token, ")")) inCondition = false;
    else if (inCondition && last) {
      if (token.kind === "string") last.value = token.text;
      else if (token.text !== "=") last.name += token.text;
    } else if (token.kind === "string") (last ?? main).uri += token.text;
  }
  return { uri: main.uri, alternatives };
}

export {
  readHeader
};
