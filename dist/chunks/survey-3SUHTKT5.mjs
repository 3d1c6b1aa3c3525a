import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  FUNCTION_RULES,
  functionsIn
} from "./chunk-W66S7DAL.mjs";
import {
  countShared,
  dice,
  trigrams
} from "./chunk-PDK5W4YM.mjs";
import {
  anyKind,
  quietly,
  searchDart
} from "./chunk-XJNUJTU6.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import "./chunk-RVPELSO5.mjs";
import {
  codeTokens,
  countBefore
} from "./chunk-P5SDT3KJ.mjs";
import {
  groupBy,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import "./chunk-3ZOQFP2B.mjs";
import {
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  shorten
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/gates/complexity/lineage.ts
var LEAST_LIKENESS = 0.6;
var SAME_NAME = 0.3;
var STRUCTURE = /^(if|else|for|while|do|switch|case|default|try|catch|finally|return|throw|await)$/;
function ancestorsOf(head, base) {
  const ancestors = /* @__PURE__ */ new Map();
  const untaken = new Set(base);
  const pairBy = (keyOf, fits = () => true) => {
    const orphans = head.filter((unit) => !ancestors.has(unit));
    if (orphans.length === 0) return;
    const candidates = groupBy(untaken, keyOf);
    for (const [key, units] of groupBy(orphans, keyOf)) {
      for (const { unit, old } of bestFirst(units, candidates.get(key) ?? [], fits))
        if (!ancestors.has(unit) && untaken.delete(old)) ancestors.set(unit, old);
    }
  };
  pairBy(placeOf, (unit, old) => old.complexity >= unit.complexity || isAlike(unit, old));
  pairBy(shapeOf);
  pairBy(
    () => "",
    (unit, old) => old.complexity * 2 >= unit.complexity && isAlike(unit, old)
  );
  pairBy(placeOf);
  addExtracted(head, base, ancestors);
  return ancestors;
}
function addExtracted(head, base, ancestors) {
  const spare = new Map(base.map((old) => [old, old.complexity - 1]));
  const left = (unit, old) => (spare.get(old) ?? 0) - (unit.complexity - 1);
  for (const [unit, old] of ancestors) spare.set(old, left(unit, old));
  for (const unit of head.filter((each) => !ancestors.has(each))) {
    const isPartOf = (old) => countShared(trigramsOf(unit), trigramsOf(old)) >= LEAST_LIKENESS * (trigramsOf(unit).size || 1);
    const whole = base.find((old) => left(unit, old) >= 0 && isPartOf(old));
    if (!whole) continue;
    spare.set(whole, left(unit, whole));
    ancestors.set(unit, whole);
  }
}
function placeOf({ file, name }) {
  return `${file}\0${name}`;
}
var isAlike = (unit, old) => likeness(unit, old) >= LEAST_LIKENESS;
function bestFirst(units, candidates, fits) {
  const pairs = units.flatMap(
    (unit) => candidates.filter((old) => fits(unit, old)).map((old) => ({ unit, old }))
  );
  if (pairs.length < 2) return pairs;
  return pairs.map((pair) => ({ ...pair, score: likeness(pair.unit, pair.old) })).sort((a, b) => b.score - a.score);
}
function shapeOf({ code }) {
  return code.map(({ kind, text }) => kind === "symbol" || STRUCTURE.test(text) ? text.replace(",", "") : "_").join("");
}
function likeness(a, b) {
  return dice(trigramsOf(a), trigramsOf(b)) + (bareName(a) === bareName(b) ? SAME_NAME : 0);
}
var trigramsOf = oncePer(
  ({ code }) => trigrams(code.map(({ text }) => text).filter((text) => text !== ","))
);
var bareName = oncePer(({ name }) => name.replace(/^[^(]*\./, "").replace(/^_/, ""));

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
        ...quietly({ inside: { kind: "try_statement" }, not: { precedes: { kind: "catch_clause" } } })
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
    ...quietly({ has: { ...CLOSURE, stopBy: "end" }, not: { inside: { kind: "block", stopBy: "end" } } })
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

// src/gates/complexity/moved-lines.ts
function linesOf(text = "") {
  return new Set(splitLines(text).map((line) => line.trim()));
}
var lostLinesOf = oncePer(({ text, baseText }) => {
  const kept = linesOf(text);
  return new Set([...linesOf(baseText)].filter((line) => !kept.has(line)));
});
function mayHaveLostBranches(source) {
  return [...lostLinesOf(source)].some((line) => /\b(if|for|while|switch|try)\b|&&|\|\||\?/.test(line));
}
function originOf(added, sources) {
  const lines = [...linesOf(added)];
  const [best] = sources.filter((source) => lostLinesOf(source).size * 2 >= lines.length).map((source) => ({ source, moved: lines.filter((line) => lostLinesOf(source).has(line)).length })).sort((a, b) => b.moved - a.moved);
  return best && best.moved * 2 >= lines.length ? best.source.baseText : void 0;
}

// src/gates/complexity/survey.ts
async function survey(sources, floor, limits) {
  const head = await measure(sources, "text", limits);
  const complex = head.flatMap(({ units }) => units).filter(({ complexity }) => complexity >= floor);
  const ancestors = await traceBack(complex, sources, limits);
  return head.map(({ source, text, errorLine, units }) => ({
    path: source.file,
    text,
    formerText: () => source.baseText ?? originOf(text, sources),
    errorLine,
    units: errorLine ? [] : units.map((unit) => ({ ...unit, base: ancestors.get(unit)?.complexity }))
  }));
}
async function traceBack(units, sources, limits) {
  const homes = new Set(units.map(({ file }) => file));
  const baseUnits = async (some) => (await measure(some, "baseText", limits)).flatMap((each) => each.units);
  const near = await baseUnits(sources.filter(({ file }) => homes.has(file)));
  const ancestors = ancestorsOf(units, near);
  const isInPlace = (unit) => {
    const old = ancestors.get(unit);
    return old && placeOf(old) === placeOf(unit) && old.complexity >= unit.complexity;
  };
  if (units.every(isInPlace)) return ancestors;
  const far = await baseUnits(
    sources.filter((source) => !homes.has(source.file) && mayHaveLostBranches(source))
  );
  return ancestorsOf(units, [...near, ...far]);
}
async function measure(sources, side, limits) {
  const texts = new Map(
    sources.flatMap((source) => source[side] === void 0 ? [] : [[source, source[side]]])
  );
  return [...await searchDart(texts, MEASURE_RULES, limits)].map(([source, parsed]) => ({
    source,
    text: parsed.text,
    errorLine: parsed.errors[0]?.line,
    units: unitsIn(parsed).map((unit) => ({ ...unit, file: source.file }))
  }));
}
export {
  survey
};
