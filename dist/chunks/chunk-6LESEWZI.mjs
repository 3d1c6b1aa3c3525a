import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  dice,
  trigrams
} from "./chunk-PDK5W4YM.mjs";
import {
  lineFinder,
  tokens
} from "./chunk-P5SDT3KJ.mjs";
import {
  getOrCreate,
  groupBy,
  oncePer
} from "./chunk-OXABG2JT.mjs";

// src/syntax/tests-code.ts
var OPENER_OF = new Map(Object.entries({ ")": "(", "]": "[", "}": "{" }));
function readCode(source) {
  const pieces = piecesOf(source);
  const at = (index) => pieces[index]?.kind === "string" ? "" : pieces[index]?.text ?? "";
  pairBrackets(pieces, at);
  const lineAt = lineFinder(source);
  const spanOf = ({ from, to }) => {
    const start = pieces[from]?.start ?? source.length;
    const end = Math.max(start, pieces[to - 1]?.end ?? source.length);
    return { start, end, line: lineAt(start), endLine: lineAt(end), text: source.slice(start, end) };
  };
  return { pieces, at, spanOf };
}
function piecesOf(source) {
  const all = [];
  for (const { kind, text, offset: start } of tokens(source)) {
    const piece = {
      kind,
      text,
      start,
      end: start + text.length,
      partner: void 0,
      parent: void 0,
      words: void 0
    };
    if (kind === "string") {
      let first = all.length;
      while ((all[first - 1]?.start ?? -1) > start) first--;
      piece.words = text.includes("$") ? [...text.match(/(?<=\$)\w+/g) ?? []] : void 0;
      if (first < all.length) {
        const inner = all.splice(first).flatMap((each) => each.kind === "word" ? each.text : each.words ?? []);
        piece.words = [...inner, ...piece.words ?? []];
      }
    }
    all.push(piece);
  }
  all.forEach((piece, index) => {
    if (piece.kind === "string")
      piece.end = piece.start + source.slice(piece.start, all[index + 1]?.start).trimEnd().length;
  });
  return all.filter(({ kind }) => kind !== "comment");
}
function pairBrackets(pieces, at) {
  const open = [];
  const pair = (closer) => {
    const opener = open.pop();
    pieces[opener].partner = closer;
    pieces[closer].partner = opener;
  };
  const innermost = () => at(open.at(-1) ?? -1);
  pieces.forEach((piece, index) => {
    const { kind, text } = piece;
    piece.parent = open[open.length - 1];
    if (kind === "word") return;
    if (kind === "symbol" && "([{<".includes(text)) open.push(index);
    else if (at(index) === ">" && innermost() === "<") pair(index);
    else if (kind === "string" || !",.?".includes(text)) {
      while (innermost() === "<") open.pop();
      if (OPENER_OF.get(at(index)) === innermost()) pair(index);
    }
  });
}
function after({ pieces }, index) {
  return Math.max(index, pieces[index]?.partner ?? index) + 1;
}
function endOfExpression(code, from) {
  let index = from;
  while (index < code.pieces.length && !/^[,;)\]}]$/.test(code.at(index))) index = after(code, index);
  return index;
}
function headersAround(code, inner) {
  const headers = [];
  for (let index = inner; index !== void 0; index = code.pieces[index]?.parent) {
    if (code.at(index) === "(") headers.push(index);
    else if (code.at(index - 1) === ")") headers.push(code.pieces[index - 1]?.partner ?? index);
  }
  return headers;
}
function itemsIn(code, open) {
  const items = [];
  for (let from = open + 1; from < after(code, open) - 1; ) {
    const to = endOfExpression(code, from);
    items.push({ from, to });
    from = to + 1;
  }
  return items;
}
function wordingOf({ pieces }, { from, to }) {
  const wording = [];
  for (let index = from; index < to; index++) {
    const { kind, text, words = [] } = pieces[index];
    if (kind !== "string") {
      if (text !== "," && text !== "const" && text !== "new") wording.push(text);
    } else {
      const before = index > from && pieces[index - 1]?.kind === "string" ? wording.pop() : "'";
      wording.push(`${before}${text}${words.join("")}`);
    }
  }
  return wording;
}

// src/syntax/tests-matching.ts
var LEAST_LIKENESS = 0.7;
var NAME_WEIGHT = 0.5;
var MOST_SHARERS = 40;
function matchTests(base, head) {
  const origins = /* @__PURE__ */ new Map();
  const untaken = new Set(base);
  const orphans = () => head.filter((test) => !origins.has(test));
  const pair = (test, old) => {
    if (old && !origins.has(test) && untaken.delete(old)) origins.set(test, old);
  };
  const pairBy = (keyOf) => {
    const candidates = groupBy([...untaken].reverse(), keyOf);
    if (candidates.size > 0) for (const test of orphans()) pair(test, candidates.get(keyOf(test))?.pop());
  };
  pairBy((test) => `${test.file}\0${test.label}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${test.name}\0${textOf(test)}`);
  pairBy((test) => `${test.label}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${test.label}`);
  pairBy((test) => `${test.name}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${textOf(test)}`);
  pairBy(textOf);
  for (const { test, old } of alikePairs(orphans(), [...untaken])) pair(test, old);
  pairBy((test) => `${test.file}\0${test.name}`);
  const matches = head.map((test) => {
    const old = origins.get(test);
    if (!old) return { status: "new", head: test };
    const status = old.file !== test.file ? "moved" : old.label === test.label ? "same" : "renamed";
    return { status, base: old, head: test };
  });
  return [...matches, ...[...untaken].map((old) => ({ status: "deleted", base: old }))];
}
function alikePairs(tests, olds) {
  if (tests.length === 0 || olds.length === 0) return [];
  const featuresOf = (test) => [`\0${test.name}`, ...trigramsOf(test)];
  const sharers = /* @__PURE__ */ new Map();
  for (const old of olds)
    for (const feature of featuresOf(old)) getOrCreate(sharers, feature, () => []).push(old);
  const pairs = tests.flatMap((test) => {
    const lists = featuresOf(test).map((feature) => sharers.get(feature) ?? []);
    const rarest = lists.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
    const candidates = /* @__PURE__ */ new Set();
    for (const list of rarest)
      if (list.length <= MOST_SHARERS && candidates.size < MOST_SHARERS)
        for (const old of list) candidates.add(old);
    return [...candidates].map((old) => ({ test, old, score: likeness(test, old) }));
  });
  return pairs.filter(({ score }) => score >= LEAST_LIKENESS).sort((a, b) => b.score - a.score);
}
function likeness(a, b) {
  return dice(trigramsOf(a), trigramsOf(b)) + NAME_WEIGHT * dice(nameWordsOf(a), nameWordsOf(b)) ** 2;
}
var textOf = oncePer(({ wording }) => wording.join(" "));
var nameWordsOf = oncePer(({ name }) => new Set(name.toLowerCase().match(/[\p{L}\d]+/gu)));
var trigramsOf = oncePer(({ wording }) => trigrams(wording));

// src/syntax/tests-calls.ts
var KEYWORD = /^(if|for|while|switch|catch|return|await|in|case|when|else|yield|throw|const|Function)$/;
function parenthesisAfter(code, name) {
  const open = code.at(name + 1) === "<" ? after(code, name + 1) : name + 1;
  return code.at(open) === "(" && code.pieces[open]?.partner ? open : void 0;
}
function bodyAt(code, index) {
  let start = index;
  if (/^a?sync$/.test(code.at(start))) start += code.at(start + 1) === "*" ? 2 : 1;
  if (code.at(start) === "{") return { from: index, to: after(code, start) };
  const isArrow = code.at(start) === "=" && code.at(start + 1) === ">";
  return isArrow ? { from: index, to: endOfExpression(code, start) } : void 0;
}
function callAt(code, from) {
  const open = code.pieces[from]?.kind === "word" ? parenthesisAfter(code, from) : void 0;
  if (open === void 0 || bodyAt(code, after(code, open))) return void 0;
  const call = { callee: code.at(from), from, to: after(code, open), positional: [], named: /* @__PURE__ */ new Map() };
  for (const item of itemsIn(code, open)) {
    if (code.at(item.from + 1) === ":") call.named.set(code.at(item.from), { ...item, from: item.from + 2 });
    else call.positional.push(item);
  }
  return call;
}
function closureBody(code, { from }) {
  return code.at(from) === "(" ? bodyAt(code, after(code, from)) : void 0;
}
function definitionsIn(code) {
  const definitions = [];
  code.pieces.forEach(({ kind, text: name }, head) => {
    if (kind !== "word") return;
    const open = code.at(head + 1) === "=" && code.at(head + 2) === "(" ? head + 2 : parenthesisAfter(code, head);
    const start = code.at(head - 1) === "get" ? head + 1 : open && after(code, open);
    const body = start && !KEYWORD.test(name) && bodyAt(code, start);
    if (body) definitions.push({ ...body, name, head });
  });
  return definitions;
}
var ESCAPES = { n: "\n", r: "\r", t: "	", b: "\b", f: "\f", v: "\v" };
var ESCAPE = /\\(?:x([\da-f]{2})|u([\da-f]{4})|u\{([\da-f]+)\}|(.))/gis;
function stringIn(code, { from, to }) {
  const value = { text: "", isStatic: true };
  for (let index = from; index < to; index++) {
    if (code.pieces[index]?.kind !== "string") return void 0;
    const literal = code.spanOf({ from: index, to: index + 1 }).text;
    const [opening = "", raw, long] = /^(r?)(?:('''|""")(?:[ \t]*\r?\n)?|.)/.exec(literal) ?? [];
    const inner = literal.slice(opening.length, long ? -3 : -1).replaceAll("\r\n", "\n");
    value.isStatic &&= Boolean(raw) || !inner.replace(ESCAPE, "").includes("$");
    value.text += raw ? inner : inner.replace(ESCAPE, unescaped);
  }
  return value;
}
function unescaped(_, byte, unit, point, letter = "") {
  const hex = byte ?? unit ?? point;
  return hex ? String.fromCodePoint(Math.min(Number.parseInt(hex, 16), 1114111)) : ESCAPES[letter] ?? letter;
}

// src/syntax/tests.ts
var PLAIN_TEST = /^(test|testWidgets)$/;
var WRAPPER = /^_?(test[A-Z]\w*|[a-z]\w*Test)$/;
var KEEPS_NAME = /^(test|group|testWidgets|blocTest)$/;
function testsIn(source) {
  const code = readCode(source);
  const file = { tests: [], groups: [], code, definitions: definitionsIn(code) };
  const helpers = file.definitions.filter(({ name }) => name !== "main");
  let group;
  let [nextHelper, endOfHelper] = [0, 0];
  for (let index = 0; index < code.pieces.length; index++) {
    while (group && group.call.to <= index) group = group.group;
    if (helpers[nextHelper]?.head === index)
      endOfHelper = Math.max(endOfHelper, helpers[nextHelper]?.to ?? 0);
    while ((helpers[nextHelper]?.head ?? Number.POSITIVE_INFINITY) <= index) nextHelper++;
    const call = callAt(code, index);
    const kind = call && kindOf(code, call, index < endOfHelper);
    if (!call || !kind) continue;
    const declaration = declare(code, call, group, index < endOfHelper);
    if (kind === "group") {
      file.groups.push(declaration);
      group = declaration;
    } else {
      file.tests.push(withBody(code, declaration));
      index = call.to - 1;
      while ((helpers[nextHelper]?.head ?? Number.POSITIVE_INFINITY) <= index) nextHelper++;
    }
  }
  return file;
}
function kindOf(code, call, inHelper) {
  const { callee, positional, named } = call;
  if (!positional[0] || positional.length + named.size < 2) return void 0;
  if (callee === "group") return "group";
  if (PLAIN_TEST.test(callee)) return "test";
  const isLabelled = code.pieces[positional[0].from]?.kind === "string";
  const takesCode = () => [...positional, ...named.values()].some((each) => closureBody(code, each));
  const isStatement = !inHelper && /^[;{}]$/.test(code.at(call.from - 1));
  const isWrapper = WRAPPER.test(callee) ? isLabelled || callee === "blocTest" : isLabelled && isStatement;
  if (!isWrapper || !(callee === "blocTest" || takesCode())) return void 0;
  for (let index = call.from + 1; index < call.to; index++) {
    const isNested = /^(test|testWidgets|blocTest|group)$/.test(code.at(index));
    if (isNested && (callAt(code, index)?.positional.length ?? 0) > Number(code.at(index) !== "blocTest"))
      return "group";
  }
  return "test";
}
function declare(code, call, group, inHelper) {
  const [description] = call.positional;
  const literal = description && stringIn(code, description);
  const name = literal?.text ?? (description ? code.spanOf(description).text.replace(/\s+/g, " ") : "");
  const label = group ? `${group.label} ${name}` : name;
  const isStatic = literal?.isStatic && KEEPS_NAME.test(call.callee) && !inHelper;
  const value = call.named.get("skip");
  const stated = value && code.spanOf(value).text;
  const skip = call.callee === "blocTest" || /^(false|null|\d+)$/.test(stated ?? "") ? void 0 : stated;
  const fullName = isStatic && (!group || group.fullName !== void 0) ? label : void 0;
  return { ...code.spanOf(call), call, name, label, fullName, group, skip };
}
function bodyOf(code, call) {
  const [description, ...rest] = call.positional;
  const [only, another] = [...rest, ...call.named.values()].flatMap((each) => closureBody(code, each) ?? []);
  if (PLAIN_TEST.test(call.callee) && rest[0]) return closureBody(code, rest[0]) ?? rest[0];
  if (only && !another && rest.length === 1) return only;
  return { from: Math.min((description?.to ?? call.to) + 1, call.to - 1), to: call.to - 1 };
}
function withBody(code, declaration) {
  return { ...declaration, wording: wordingOf(code, bodyOf(code, declaration.call)) };
}

// src/syntax/tests-assertions.ts
var ASSERTING_NAME = /^_?(?:(?:expect|verify|assert)(?:[A-Z\d]\w*)?|fail|check(?:That)?|\w+MatchesGolden)$/;
var ASSERTS_AS_METHOD = /^(?:expect(?:[A-Z]\w*)?|(?:assert|should)[A-Z]\w*|should)$/;
var ASSERTING_ARGUMENTS = ["expect", "errors"];
function assertionAt(code, index) {
  if (code.pieces[index]?.kind !== "word") return void 0;
  const [before, name] = [code.at(index - 1), code.at(index)];
  const asserts = (before === "." ? ASSERTS_AS_METHOD : ASSERTING_NAME).test(name);
  const validates = name === "validate" && code.at((code.pieces[index - 2]?.partner ?? 0) - 3) === "d";
  return asserts || validates || name === "TestFailure" && before === "throw" ? callAt(code, index) : void 0;
}
function assertionsIn(code, { from, to }) {
  const calls = [];
  for (let index = from; index < to; index++) {
    const call = assertionAt(code, index);
    if (call) calls.push(call);
  }
  return calls;
}

export {
  readCode,
  after,
  endOfExpression,
  headersAround,
  itemsIn,
  wordingOf,
  callAt,
  closureBody,
  stringIn,
  testsIn,
  declare,
  bodyOf,
  withBody,
  matchTests,
  ASSERTING_NAME,
  ASSERTING_ARGUMENTS,
  assertionAt,
  assertionsIn
};
