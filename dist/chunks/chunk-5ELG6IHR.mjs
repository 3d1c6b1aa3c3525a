import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/report/text.ts
import { stripVTControlCharacters } from "node:util";
function printable(text) {
  return stripVTControlCharacters(text).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}
function oneLine(text) {
  return printable(text).replaceAll("\n", " ");
}
function inert(text) {
  return text.replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}

export {
  printable,
  oneLine,
  inert
};
