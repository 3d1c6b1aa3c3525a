import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import {
  findAstGrep
} from "./chunk-23ARVRUP.mjs";
import {
  spanReader
} from "./chunk-P5SDT3KJ.mjs";
import {
  getOrCreate
} from "./chunk-OXABG2JT.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf
} from "./chunk-VLLEJCO5.mjs";

// src/syntax/ast-grep.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
function quietly(relation) {
  return { not: { not: relation } };
}
function anyKind(...kinds) {
  return { any: kinds.map((kind) => ({ kind })) };
}
var ERROR_RULES = {
  "parse-error": { kind: "ERROR" },
  "parse-gap": { kind: "source_file", has: { regex: "^$", pattern: "$$GAP", stopBy: "end" } }
};
async function searchDart(texts, rules, limits = { timeout: 600 }) {
  const distinct = /* @__PURE__ */ new Map();
  const none = () => Object.fromEntries(Object.keys(rules).map((name) => [name, []]));
  const parsedOf = (text) => getOrCreate(distinct, text, () => ({ text, matches: none(), errors: [] }));
  const results = new Map([...texts].map(([key, text]) => [key, parsedOf(text)]));
  const sources = [...distinct.values()].filter(({ text }) => text.trim() !== "");
  if (sources.length > 0) await withScratchFolder((folder) => scan(folder, sources, rules, limits));
  for (const { matches, errors } of sources)
    for (const spans of [errors, ...Object.values(matches)])
      spans.sort((a, b) => a.start - b.start || b.end - a.end);
  return results;
}
async function scan(folder, sources, rules, limits) {
  const program = await findAstGrep();
  layOut(folder, sources, { ...rules, ...ERROR_RULES });
  const readers = sources.map(({ text }) => spanReader(text));
  let unreadable = false;
  const onStdoutLine = (line) => {
    try {
      const raw = JSON.parse(line);
      const index = Number.parseInt(path.basename(raw.file), 10);
      record(raw, sources[index], readers[index]);
    } catch {
      unreadable = true;
    }
  };
  const unfiltered = ["hidden", "dot", "exclude", "global", "parent", "vcs"].map(
    (kind) => `--no-ignore=${kind}`
  );
  const args = [
    "scan",
    "--config=sgconfig.yml",
    "--json=stream",
    "--inspect=summary",
    ...unfiltered,
    "texts"
  ];
  const outcome = await execute({ program, args, cwd: folder }, { ...limits, onStdoutLine });
  if (outcome.exitCode !== 0)
    throw new UserError(
      `${describeEnding("ast-grep", outcome)} Run it again.
${outputOf({ ...outcome, stdout: "" })}`.trim()
    );
  if (unreadable || !outcome.stderr.includes(`scannedFileCount=${sources.length},skippedFileCount=0`))
    throw new UserError(
      "ast-grep did not report on every file. It leaves out very large ones: list those under `generated`."
    );
}
function layOut(folder, sources, rules) {
  const write = (file, text) => writeFileSync(path.join(folder, file), text);
  for (const name of ["rules", "texts"]) mkdirSync(path.join(folder, name));
  write("sgconfig.yml", "ruleDirs: [rules]\n");
  const documents = Object.entries(rules).map(([id, rule]) => JSON.stringify({ id, language: "dart", rule }));
  write("rules/all.yml", documents.join("\n---\n"));
  for (const [index, { text }] of sources.entries())
    write(
      `texts/${index}.dart`,
      text.replaceAll("ast-grep-ignore", "ast-grep-IGNORE").replace(/\r(?!\n)/g, "\n")
    );
}
function record(raw, parsed, spanOf) {
  const captures = {};
  const { single = {}, multi = {} } = raw.metaVariables ?? {};
  for (const [name, node] of Object.entries(single)) captures[name] = spanOf(node);
  for (const [name, nodes] of Object.entries(multi))
    if (nodes[0] && name !== "secondary") captures[name] = spanOf(nodes[0], nodes.at(-1));
  if (raw.ruleId in ERROR_RULES) parsed.errors.push(captures.GAP ?? spanOf(raw));
  else parsed.matches[raw.ruleId]?.push({ ...spanOf(raw), captures });
}

export {
  quietly,
  anyKind,
  searchDart
};
