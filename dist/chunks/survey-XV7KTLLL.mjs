import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  codeTokens,
  generatedByPath,
  getOrCreate,
  groupBy,
  oncePer,
  readText,
  relativePath,
  saysGenerated,
  withScratchFolder
} from "./chunk-ABZXSRB5.mjs";
import {
  findAstGrep
} from "./chunk-KA5ZFLHU.mjs";
import {
  UserError,
  describeEnding,
  execute,
  outputOf,
  shorten
} from "./chunk-57RP7ELP.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/gates/complexity/survey.ts
import { lstatSync } from "node:fs";
import path2 from "node:path";

// src/syntax/ast-grep.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";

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

// src/syntax/ast-grep.ts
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
    throw new UserError(`${describeEnding("ast-grep", outcome)}
${outputOf({ ...outcome, stdout: "" })}`);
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

// src/gates/complexity/lineage.ts
var LEAST_LIKENESS = 0.6;
var SAME_NAME = 0.3;
var STRUCTURE = /^(if|else|for|while|do|switch|case|default|try|catch|finally|return|throw|await)$/;
function ancestorsOf(head, base) {
  const ancestors = /* @__PURE__ */ new Map();
  const untaken = new Set(base);
  const pairBy = (keyOf, least) => {
    const orphans = head.filter((unit) => !ancestors.has(unit));
    if (orphans.length === 0) return;
    const candidates = groupBy(untaken, keyOf);
    for (const [key, units] of groupBy(orphans, keyOf)) {
      for (const { unit, old } of bestFirst(units, candidates.get(key) ?? [], least))
        if (!ancestors.has(unit) && untaken.delete(old)) ancestors.set(unit, old);
    }
  };
  pairBy(({ file, name }) => `${file}\0${name}`, 0);
  pairBy(shapeOf, 0);
  pairBy(() => "", LEAST_LIKENESS);
  return ancestors;
}
function bestFirst(units, candidates, least) {
  const isOnlyPair = least === 0 && units.length === 1 && candidates.length === 1;
  return units.flatMap(
    (unit) => candidates.filter((old) => least === 0 || old.complexity * 2 >= unit.complexity).map((old) => ({ unit, old, score: isOnlyPair ? 1 : likeness(unit, old) })).filter(({ score }) => score >= least)
  ).sort((a, b) => b.score - a.score);
}
function shapeOf({ code }) {
  return code.map(({ kind, text }) => kind === "symbol" || STRUCTURE.test(text) ? text.replace(",", "") : "_").join("");
}
function likeness(a, b) {
  const [ours, theirs] = [trigramsOf(a), trigramsOf(b)];
  let shared = 0;
  for (const trigram of ours) if (theirs.has(trigram)) shared++;
  const bonus = bareName(a) === bareName(b) ? SAME_NAME : 0;
  return 2 * shared / (ours.size + theirs.size || 1) + bonus;
}
var trigramsOf = oncePer(({ code }) => {
  const texts = code.map(({ text }) => text).filter((text) => text !== ",");
  return new Set(texts.slice(2).map((text, index) => `${texts[index]} ${texts[index + 1]} ${text}`));
});
var bareName = oncePer(({ name }) => name.replace(/^[^(]*\./, "").replace(/^_/, ""));

// src/syntax/functions.ts
var SIGNATURES = anyKind(
  ...["function", "getter", "setter", "operator"].map((kind) => `${kind}_signature`),
  ...["", "constant_", "factory_", "redirecting_factory_"].map((kind) => `${kind}constructor_signature`)
);
var TYPES = anyKind(
  ...["class", "mixin", "enum", "extension"].map((kind) => `${kind}_declaration`),
  "extension_type_name"
);
var UNNAMED_EXTENSION = { kind: "extension_declaration", not: { has: { kind: "identifier" } } };
var FREE = ["function", "getter", "setter"].flatMap((kind) => [kind, `external_${kind}`]);
var FUNCTION_RULES = {
  freeFunction: anyKind(...[...FREE, "local_function"].map((kind) => `${kind}_declaration`)),
  memberFunction: {
    any: [{ kind: "method_declaration" }, { kind: "declaration", ...quietly({ has: SIGNATURES }) }]
  },
  functionSignature: SIGNATURES,
  functionName: { kind: "identifier", ...quietly({ inside: SIGNATURES }) },
  functionInitializers: anyKind("initializers", "redirection"),
  functionOwner: {
    any: [
      { kind: "identifier", ...quietly({ inside: TYPES }) },
      { kind: "type", ...quietly({ inside: UNNAMED_EXTENSION }) }
    ]
  }
};
function functionsIn(parsed) {
  const { freeFunction, memberFunction, functionSignature, functionOwner } = parsed.matches;
  const members = new Set(memberFunction);
  const functions = [];
  for (const declaration of [...freeFunction, ...memberFunction].sort((a, b) => a.start - b.start)) {
    const [signature] = spansIn(functionSignature, declaration);
    if (!signature) continue;
    let parent = functions.at(-1);
    while (parent && parent.end <= declaration.start) parent = parent.parent;
    const ownerSpan = functionOwner[countBefore(functionOwner, declaration.start) - 1];
    const owner = members.has(declaration) && ownerSpan ? nameOfOwner(parsed.text, ownerSpan) : void 0;
    const { kind, name } = identify(parsed, signature, owner);
    const scope = owner ?? parent?.name;
    const parts = partsOf(parsed, declaration, signature);
    functions.push({ ...parts, name: scope ? `${scope}.${name}` : name, kind, owner, parent, signature });
  }
  return functions;
}
function nameOfOwner(source, { start, text }) {
  const isUnnamed = /\bon\s+$/.test(source.slice(Math.max(0, start - 40), start));
  return isUnnamed ? `extension on ${text.replace(/\s+/g, " ")}` : text;
}
function identify(parsed, signature, owner) {
  const [first, second] = spansIn(parsed.matches.functionName, signature);
  if (!first) {
    const symbol = /\boperator\s*([^\s(]+)\s*\((\s*\))?/.exec(signature.text);
    if (!symbol) return { kind: "constructor", name: "new" };
    return {
      kind: "operator",
      name: `operator${symbol[1] === "-" && symbol[2] ? " unary" : ""}${symbol[1]}`
    };
  }
  if (first.text === owner) return { kind: "constructor", name: second?.text ?? "new" };
  const keyword = /(?<![\w$])(get|set)\s+$/.exec(parsed.text.slice(signature.start, first.start))?.[1];
  if (keyword === "get") return { kind: "getter", name: first.text };
  if (keyword === "set") return { kind: "setter", name: `${first.text}=` };
  return { kind: owner ? "method" : "function", name: first.text };
}
function partsOf(parsed, { start, end, line, endLine }, signature) {
  const source = parsed.text;
  const [initializers] = spansIn(parsed.matches.functionInitializers, { start: signature.end, end });
  const afterHead = (initializers ?? signature).end;
  const next = codeTokens(source.slice(afterHead)).next().value;
  const nextStart = afterHead + (next?.offset ?? 0);
  if (next?.text === ";") end = nextStart + 1;
  const body = next?.text === ";" ? void 0 : { start: nextStart, end, text: source.slice(nextStart, end) };
  return { start, end, line, endLine, text: source.slice(start, end), initializers, body };
}

// src/gates/complexity/branches.ts
var KEYWORDS = /* @__PURE__ */ new Set(["if", "for", "while"]);
var OPERATORS = /* @__PURE__ */ new Set(["&&", "||", "??"]);
var CASES = ["switch_statement_case", "switch_expression_case"];
var MATCHES_ANYTHING = "^(case\\s+)?(_|(var|final)\\s+[\\w$]+)\\s*(:|=>|\\bwhen\\b)";
var GUARD = { regex: "^when$", not: { kind: "identifier" } };
var BRANCH_RULES = {
  branch: {
    any: [
      { kind: "conditional_expression" },
      { ...anyKind(...CASES), not: { regex: MATCHES_ANYTHING } },
      { kind: "catch_clause" },
      {
        kind: "type",
        not: { precedes: { kind: "catch_clause" } },
        ...quietly({ inside: { kind: "try_statement" } })
      }
    ]
  },
  guarded: { ...anyKind(...CASES, "if_statement", "if_element"), ...quietly({ has: GUARD }) }
};
function branchesIn(parsed, code) {
  const offsets = [...parsed.matches.branch, ...parsed.matches.guarded].map(({ start }) => start);
  for (const { kind, text, offset } of code) {
    const isOperator = kind === "symbol" && OPERATORS.has(parsed.text.slice(offset, offset + 2));
    if (isOperator || kind === "word" && KEYWORDS.has(text)) offsets.push(offset);
  }
  return offsets;
}

// src/gates/complexity/measure.ts
var CLOSURE = { kind: "function_expression" };
var TAKES_CLOSURE = {
  kind: "arguments",
  has: { any: [CLOSURE, { kind: "named_argument", has: CLOSURE }] }
};
var IS_LABELLED = { has: { kind: "arguments", has: { kind: "string_literal", nthChild: 1 } } };
var IS_TEST = { regex: "^((group|setUp|tearDown|test)([A-Z]\\w*)?|[a-z]\\w*Test)[<(]" };
var MEASURE_RULES = {
  ...FUNCTION_RULES,
  ...BRANCH_RULES,
  // Otherwise a test file's `main` would add up the branches of all its tests.
  registration: {
    kind: "call_expression",
    ...quietly({
      inside: anyKind("expression_statement", "function_body", "function_expression_body"),
      has: TAKES_CLOSURE,
      any: [IS_LABELLED, IS_TEST]
    })
  },
  variableWithClosure: {
    ...anyKind("static_final_declaration", "initialized_identifier"),
    not: { inside: { kind: "block", stopBy: "end" } },
    ...quietly({ has: { ...CLOSURE, stopBy: "end" } })
  }
};
function unitsIn(parsed) {
  const scopes = scopesIn(parsed);
  const around = (offset, among = countBefore(scopes, offset + 1)) => {
    let scope = scopes[among - 1];
    while (scope && scope.end <= offset) scope = scope.parent;
    return scope;
  };
  for (const [index, scope] of scopes.entries()) scope.parent = around(scope.start, index);
  const code = [...codeTokens(parsed.text)];
  for (const token of code) {
    const scope = around(token.offset);
    if (scope && token.offset >= scope.codeStart) scope.unit.code.push(token);
  }
  for (const offset of branchesIn(parsed, code)) {
    const scope = around(offset);
    if (scope) scope.unit.complexity++;
  }
  return scopes.map(({ unit }) => unit);
}
function scopesIn(parsed) {
  const scope = ({ start, end }, name, line, codeStart = start) => {
    return { start, end, codeStart, unit: { name, line, complexity: 1, code: [] } };
  };
  const { registration, variableWithClosure } = parsed.matches;
  return [
    ...functionsIn(parsed).map((each) => scope(each, each.name, each.signature.line, each.signature.end)),
    ...registration.map((call) => scope(call, nameOfCall(call.text), call.line)),
    ...variableWithClosure.map((each) => scope(each, /^[\w$]*/.exec(each.text)?.[0] ?? "", each.line))
  ].sort((a, b) => a.start - b.start || b.end - a.end);
}
function nameOfCall(call) {
  const [, callee = "", label = ""] = /^([\w$.]*)[^(]*\(\s*(r?(['"]).*?\3|[\w$.]+)?/.exec(call.slice(0, 500)) ?? [];
  return `${callee}(${shorten(label, 80)})`;
}

// src/gates/complexity/survey.ts
async function survey(run, change, floor, limits) {
  const changed = notGeneratedByPath(run, change.files);
  const oldTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  const texts = /* @__PURE__ */ new Map();
  const baseTexts = /* @__PURE__ */ new Map();
  for (const { path: file, oldPath = "" } of changed) {
    const absolute = path2.join(run.repository.root, file);
    const text = lstatSync(absolute, { throwIfNoEntry: false })?.isFile() ? readText(absolute) : void 0;
    const baseText = oldTexts.get(oldPath);
    if (saysGenerated(text ?? baseText ?? "")) continue;
    if (text !== void 0) texts.set(file, text);
    if (baseText !== void 0) baseTexts.set(file, baseText);
  }
  const head = await measure(texts, limits);
  const complex = head.flatMap(({ units }) => units).filter(({ complexity }) => complexity >= floor);
  const ancestorsAmong = async (files, known) => {
    const some = [...files].map((file) => [file, baseTexts.get(file) ?? ""]);
    const base = [...known, ...(await measure(new Map(some), limits)).flatMap(({ units }) => units)];
    return { base, ancestors: ancestorsOf(complex, base) };
  };
  const own = new Set(complex.map(({ file }) => file));
  let found = await ancestorsAmong(own, []);
  const isInPlace = (unit) => {
    const old = found.ancestors.get(unit);
    return old?.file === unit.file && old.name === unit.name;
  };
  if (!complex.every(isInPlace)) {
    const others = [...baseTexts.keys()].filter((file) => !own.has(file));
    found = await ancestorsAmong(others, found.base);
  }
  return head.map(({ file, text, errorLine, units }) => ({
    path: file,
    text,
    baseText: baseTexts.get(file),
    errorLine,
    units: errorLine ? [] : units.map((unit) => ({ ...unit, base: found.ancestors.get(unit)?.complexity }))
  }));
}
async function measure(texts, limits) {
  return [...await searchDart(texts, MEASURE_RULES, limits)].map(([file, parsed]) => ({
    file,
    text: parsed.text,
    errorLine: parsed.errors[0]?.line,
    units: unitsIn(parsed).map((unit) => ({ ...unit, file }))
  }));
}
function notGeneratedByPath({ repository, workspace, configuration }, files) {
  const absolute = (file) => path2.join(repository.root, file.path);
  const dartFiles = files.filter((file) => file.path.endsWith(".dart"));
  return [...groupBy(dartFiles, (file) => workspace.ownerOf(absolute(file)))].flatMap(([owner, owned]) => {
    const { dir, name } = owner ?? { dir: repository.root, name: "" };
    const isGenerated = generatedByPath({ dir, settings: configuration.forPackage({ dir, name }) });
    return owned.filter((file) => !isGenerated(relativePath(dir, absolute(file))));
  });
}
export {
  survey
};
