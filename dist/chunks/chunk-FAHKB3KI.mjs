import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  codeTokens,
  lineFinder
} from "./chunk-P5SDT3KJ.mjs";

// src/syntax/solo.ts
var TEST_FUNCTIONS = /^(test|group|testWidgets)$/;
function soloLines(source) {
  if (!source.includes("solo")) return [];
  const all = [...codeTokens(source)].filter((token) => token.kind !== "string");
  const lineAt = lineFinder(source);
  const callees = [];
  return all.flatMap((token, index) => {
    if ("([{".includes(token.text)) callees.push(token.text === "(" ? all[index - 1]?.text ?? "" : "");
    if (")]}".includes(token.text)) callees.pop();
    const isSolo = token.text === "solo" && all[index + 1]?.text === ":" && all[index + 2]?.text === "true";
    return isSolo && TEST_FUNCTIONS.test(callees.at(-1) ?? "") ? [lineAt(token.offset)] : [];
  });
}

export {
  soloLines
};
