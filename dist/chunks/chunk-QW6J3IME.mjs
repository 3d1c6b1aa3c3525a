import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  ASSERTING_ARGUMENTS,
  ASSERTING_NAME,
  after,
  assertionAt,
  assertionsIn,
  bodyOf,
  callAt,
  closureBody,
  declare,
  headersAround,
  itemsIn,
  matchTests,
  stringIn,
  testsIn,
  withBody,
  wordingOf
} from "./chunk-6LESEWZI.mjs";
import {
  basename,
  below,
  configurationAt,
  dirname,
  identify,
  isCovered,
  isUnder,
  join,
  lineOf,
  loosenedSettings,
  packageAt,
  packageOf,
  pairUp,
  sidesOf,
  widenings,
  yamlIn
} from "./chunk-X2FNJP3N.mjs";
import {
  coverageMarkers,
  ignoredLines,
  isDartSource
} from "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE,
  generatedByPath,
  saysGenerated
} from "./chunk-2X3534T7.mjs";
import {
  searchDart
} from "./chunk-XJNUJTU6.mjs";
import {
  oldLineOf
} from "./chunk-L7YTQHTT.mjs";
import {
  findAstGrep
} from "./chunk-23ARVRUP.mjs";
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import {
  lineFinder,
  spansIn,
  tokens
} from "./chunk-P5SDT3KJ.mjs";
import {
  readPackageConfig,
  resolveUri
} from "./chunk-XS6P7NBJ.mjs";
import {
  matcher,
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  asStrings,
  parseYamlMap,
  readYamlMap
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  groupBy,
  oncePer,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import {
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import {
  listSome,
  plural,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/gates/integrity/checks.ts
var textOf = ({ wording }) => wording.join(" ");
var isLiteral = (word) => /^['\d]/.test(word);
function checkOf(code, range) {
  const reason = "named" in range ? range.named.get("reason") : void 0;
  const parts = reason ? [
    { ...range, to: reason.from - 2 },
    { ...range, from: reason.to }
  ] : [range];
  const [actual, expected] = ("positional" in range ? range.positional : []).map(
    (each) => wordingOf(code, each).join(" ")
  );
  return {
    wording: parts.flatMap((part) => wordingOf(code, part)),
    text: code.spanOf(range).text,
    actual,
    expected
  };
}
function checksOfCall(code, call) {
  const list = call.callee === "verifyInOrder" ? code.pieces[(call.positional[0]?.to ?? 0) - 1]?.partner : void 0;
  if (list && code.at(list) === "[") return itemsIn(code, list).map((item) => checkOf(code, item));
  const check = checkOf(code, call);
  const skip = code.pieces[call.named.get("skip")?.from ?? -1];
  const isSkipped = skip?.kind === "string" || skip?.text === "true";
  return call.callee === "expect" && (cannotFail(check) || isSkipped) ? [] : [check];
}
function cannotFail({ actual = "", expected = "" }) {
  const bare = expected.replace(/^equals \( (.*) \)$/s, "$1").replace(/^is(True|False|Null)$/, (_, name) => name.toLowerCase());
  return expected === "anything" || actual === bare && /^(true|false|null|\d+|'[^ ]*)$/.test(actual);
}

// src/gates/integrity/sources.ts
var parsedIn = oncePer((_) => /* @__PURE__ */ new Map());
function parse(sides, text) {
  return getOrCreate(parsedIn(sides), text, () => testsIn(text));
}
var matchersIn = oncePer((_) => /* @__PURE__ */ new Map());
function isGeneratedPath(tree, file) {
  const folder = packageOf(tree, file) ?? ".";
  const matches = getOrCreate(matchersIn(tree), folder, () => {
    const pkg = packageAt(tree, folder);
    const settings = configurationAt(tree, folder).forPackage(pkg);
    return generatedByPath({ dir: pkg.dir, settings }, (name) => tree.read(join(folder, name)));
  });
  return matches(below(folder, file));
}
function sourcesOf(sides) {
  const { base, head } = sides;
  const sources = [];
  const marked = [];
  for (const file of sides.files) {
    const { path: path3, oldPath = path3, status } = file;
    const text = isDartSource(path3) && head.read(path3) || "";
    const baseText = isDartSource(file.oldPath) && base.read(oldPath) || "";
    const wasByHand = baseText !== "" && !isGeneratedPath(base, oldPath) && !saysGenerated(baseText);
    const isByHand = text !== "" && !isGeneratedPath(head, path3) && !saysGenerated(text);
    if (wasByHand || isByHand) sources.push({ ...file, text, baseText });
    if (!wasByHand || isByHand || text === "") continue;
    const how = saysGenerated(text) ? "now says that it is generated" : status === "renamed" && `was \`${oldPath}\`, and now has the path of a generated one`;
    if (how) marked.push(marking(path3, how, oldPath));
  }
  return { sources, marked };
}
function marking(file, how, origin) {
  const message = `This hand-written file ${how}, which takes it out of format, coverage and complexity.`;
  return { kind: "marked-generated", file, line: 1, message, identity: [], origin };
}
async function markedByLocalization(sides) {
  const { base, head } = sides;
  const folders = sides.paths.filter((file) => basename(file) === "l10n.yaml").map(dirname);
  const isLocalizations = (text = "") => /\b(abstract class|extends) \w*Localizations\b|intl\.Intl\./.test(text);
  return (folders[0] ? await sides.listHead() : []).filter((file) => file.endsWith(".dart") && folders.some((folder) => isUnder(folder, file))).filter((file) => isGeneratedPath(head, file) && !isGeneratedPath(base, file) && base.read(file)).filter((file) => !isLocalizations(base.read(file)) && !saysGenerated(head.read(file) ?? "")).map((file) => marking(file, "now counts as generated"));
}

// src/gates/integrity/suites.ts
function isTestCode(file, text) {
  const importsRunner = /^import ['"]package:(test|flutter_test|bloc_test)\/(test|flutter_test|bloc_test|scaffolding)\.dart/m;
  return /(^|\/)(\w+_)?test\/|_test\.dart$/.test(file) && !/(^|\/)(lib|bin)\/(?!.*\btest\/)/.test(file) || importsRunner.test(text);
}
var whole = ({ code }) => ({ from: 0, to: code.pieces.length });
var holds = (outer, inner) => outer.from <= inner.from && inner.to <= outer.to;
function suiteOf(sides, source, side, helpers) {
  const [path3, text] = side === "head" ? [source.path, source.text] : [source.oldPath ?? source.path, source.baseText];
  const suite = { ...parse(sides, text), source, path: path3, tree: sides[side], helpers, cases: [] };
  const { code, tests, groups } = suite;
  const place = (test, via) => suite.cases.push({ ...test, file: source.path, suite, via });
  let next = 0;
  for (let index = 0; index < code.pieces.length; index++) {
    const helper = helpers.helperAt(path3, code, index);
    const via = helper && declaresTests(helper) ? helper : void 0;
    const test = tests[next];
    if (test?.call.from === index) {
      place(test, via);
      index = test.call.to - 1;
      next++;
    } else if (via) {
      const call = callAt(code, index);
      if (!call || test && test.call.from < call.to) continue;
      const declaration = declare(
        code,
        call,
        groups.findLast((group) => holds(group.call, call)),
        true
      );
      place(named(withBody(code, declaration), suite), via);
      index = call.to - 1;
    }
  }
  return suite;
}
var declaresTests = oncePer(
  (helper) => helper.parsed.tests.some(({ call }) => holds(helper, call))
);
function named(test, { code }) {
  const { call, group } = test;
  if (code.pieces[call.positional[0]?.from ?? -1]?.kind === "string" && call.positional.length > 1)
    return test;
  const name = `${call.callee}(${test.name})`;
  return {
    ...test,
    name,
    label: group ? `${group.label} ${name}` : name,
    wording: checkOf(code, call).wording
  };
}
var checksOf = oncePer(({ call, suite }) => {
  const stated = ASSERTING_ARGUMENTS.flatMap((key) => call.named.get(key) ?? []);
  return [
    ...stated.map((each) => checkOf(suite.code, { ...each, from: each.from - 2 })),
    ...suite.helpers.checksIn(suite.path, suite.code, call)
  ];
});
function scopesOf(test) {
  return test.group ? [test, ...scopesOf(test.group)] : [test];
}
function outsideTests(suite, { from, to } = whole(suite)) {
  const ranges = [];
  let start = from;
  for (const { call } of spansIn(suite.cases, suite.code.spanOf({ from, to }))) {
    ranges.push({ from: start, to: call.from });
    start = call.to;
  }
  return [...ranges, { from: start, to }];
}

// src/gates/integrity/shared-units.ts
var sharedUnits = oncePer(({ code, helpers, path: path3, cases, groups }) => {
  const unit = (name, range, checks, isHook) => {
    const scope = groups.findLast(({ call }) => holds(call, range))?.label ?? "";
    return { name, isHook, scope, checks, line: code.spanOf(range).line, wording: wordingOf(code, range) };
  };
  const functions = helpers.definedIn(path3).filter((helper) => !cases.some(({ call }) => holds(call, helper) || holds(helper, call))).map((helper) => unit(helper.name, helper, helpers.checksOf(helper), false));
  const hooks = [];
  code.pieces.forEach(({ text }, index) => {
    const call = /^(setUp|tearDown)(All)?$/.test(text) ? callAt(code, index) : void 0;
    if (call) hooks.push(unit(text, call, helpers.checksIn(path3, code, call), true));
  });
  const merged = [...groupBy(hooks, ({ name, scope }) => `${name} ${scope}`).values()].map((all) => ({
    ...all[0],
    wording: all.flatMap(({ wording }) => wording),
    checks: all.flatMap(({ checks }) => checks)
  }));
  return [...functions, ...merged];
});

// src/gates/integrity/tables.ts
var LOOP = /^(for|forEach)$/;
function isRepeated({ via, wording, call, suite: { code } }) {
  if (via || wording.some((word) => LOOP.test(word))) return true;
  return headersAround(code, call.from).some((open) => LOOP.test(code.at(open - 1)));
}
var tableWordsIn = oncePer((suite) => {
  const { code, source } = suite;
  const repeated = suite.cases.filter(isRepeated);
  const isAdded = (line) => source.lines.some(([first, last]) => first <= line && line <= last);
  const rows = outsideTests(suite).flatMap(
    ({ from, to }) => Array.from({ length: repeated[0] ? to - from : 0 }, (_, offset) => ({
      from: from + offset,
      to: from + offset + 1
    }))
  );
  const ranges = [
    ...rows.filter((range) => isAdded(code.spanOf(range).line)),
    ...repeated.map(({ call }) => call)
  ];
  const wordingVia = ({ via }) => via ? wordingOf(via.parsed.code, via) : [];
  return /* @__PURE__ */ new Set([
    ...ranges.flatMap((range) => wordingOf(code, range)),
    ...repeated.flatMap((test) => [...wordingVia(test), ...checksOf(test).flatMap(({ wording }) => wording)])
  ]);
});
function isRowOf({ wording }, suite) {
  const isCalled = (word, index) => wording[index + 1] === "(" && /^\w/.test(word) && word !== "equals";
  const isConstant = (index) => wording[index - 1] === "." && /^[A-Z]/.test(wording[index - 2] ?? "");
  const needed = wording.filter(
    (word, index) => isLiteral(word) || isCalled(word, index) || isConstant(index)
  );
  return needed.length > 0 && needed.every((word) => tableWordsIn(suite).has(word));
}

// src/gates/integrity/assertions.ts
var SAYS_LITTLE = /^(isNotNull|isNotEmpty|isA <.*> \( \))$/;
function unaccounted(before, after2, isElsewhere) {
  if (after2.checks.length >= before.checks.length) return [];
  const { lost, gained } = pairUp(before.checks, after2.checks, textOf);
  const count = ({ wording }, word) => wording.filter((each) => word.test(each)).length;
  const gains = (word) => count(after2, word) > count(before, word);
  const fresh = /* @__PURE__ */ new Set([...gains(LOOP) ? after2.wording : [], ...gained.flatMap(({ wording }) => wording)]);
  const wholes = gained.filter(({ expected }) => expected && !SAYS_LITTLE.test(expected)).map(({ actual }) => `${actual} `);
  const isFolded = ({ wording, actual = "" }) => {
    if (wording[0] === "fail") return gains(/^throws/);
    const parts = [...wording.filter(isLiteral), ...actual.split(" ").filter((word) => /^\w/.test(word))];
    const isPart = wholes.some(
      (whole2) => actual.startsWith(whole2) && /^[.[!?]/.test(actual.slice(whole2.length))
    );
    return isPart || parts.length > 0 && parts.every((word) => fresh.has(word));
  };
  const isImplied = ({ actual, expected }) => expected === "isNotNull" && after2.checks.some((each) => /^[.!]/.test(textOf(each).split(` ${actual} `)[1] ?? ""));
  const rest = lost.filter((check) => !isElsewhere(check) && !isImplied(check));
  const missing = rest.filter((check) => !isFolded(check));
  const replacements = Math.max(0, gained.length - Number(missing.length < rest.length));
  return missing.length > replacements ? missing : [];
}
function removal(what, old, file, before, after2, ledger, isMoved) {
  if (before.wording.join(" ") === after2.wording.join(" ")) return [];
  const missing = unaccounted(
    before,
    after2,
    (check) => ledger.isAboutRemoved(check.wording, old) || isMoved(check)
  );
  if (missing.length === 0) return [];
  const quoted = missing.map(({ text }) => `\`${shorten(text.replace(/\s+/g, " "), 100)}\``);
  const message = `${what} goes from ${plural(before.checks.length, "assertion")} to ${after2.checks.length}. Gone or changed: ${listSome(quoted, 3)}.`;
  const identity = [what, ...missing.map(textOf)];
  return [{ kind: "assertions-removed", file, line: after2.line, message, identity, origin: old.path }];
}
function thinnedTests(matches, ledger) {
  const unitOf = (test) => ({
    wording: test.wording,
    line: test.line,
    get checks() {
      return checksOf(test);
    }
  });
  return matches.flatMap(
    ({ base, head }) => base && head ? removal(`"${head.label}"`, base.suite, head.file, unitOf(base), unitOf(head), ledger, ledger.claim) : []
  );
}
function thinnedHelpers(old, suite, ledger) {
  const asserting = sharedUnits(old).filter(({ checks }) => checks[0]);
  if (asserting.length === 0) return [];
  const { pairs, lost } = pairUp(
    asserting,
    sharedUnits(suite),
    ({ name, wording }) => `${name} ${wording}`,
    ({ name, scope }) => `${name} ${scope}`,
    ({ name, isHook }) => isHook ? void 0 : name
  );
  for (const hook of lost.filter(
    ({ isHook, scope }) => isHook && suite.cases.some(({ label }) => label.startsWith(scope))
  ))
    pairs.set({ ...hook, line: 1, checks: [], wording: [] }, hook);
  return [...pairs].flatMap(
    ([after2, before]) => removal(`\`${after2.name}\``, old, suite.path, before, after2, ledger, ledger.isStillWritten)
  );
}

// src/gates/integrity/catches.ts
var MAY_CATCH = /\btry\s*[{/]|\.(catchError|onError)\b/;
var ANYTHING = /^(|Object|dynamic|Exception|Error|TestFailure)$/;
function handlersIn(code) {
  return code.pieces.flatMap((_, index) => {
    if (code.at(index) === "try" && code.at(index + 1) === "{") return clausesOf(code, index + 1);
    const isCallback = /^(catchError|onError)$/.test(code.at(index)) && code.at(index - 1) === ".";
    const call = isCallback ? callAt(code, index) : void 0;
    const body = call?.positional[0] && closureBody(code, call.positional[0]);
    if (!call || !body) return [];
    const type = call.named.has("test") ? "some" : code.at(index + 1) === "<" ? code.at(index + 2) : "";
    const parameters = wordingOf(code, { from: (call.positional[0]?.from ?? 0) + 1, to: body.from - 1 });
    const variable = parameters.find((word) => /^[a-z_]/.test(word) && word !== "dynamic");
    const guarded = { from: code.pieces[index - 2]?.partner ?? index - 2, to: index };
    return [{ clause: { from: index, to: index + 1 }, body, guarded, type, variable }];
  });
}
function clausesOf(code, block) {
  const guarded = { from: block, to: after(code, block) };
  const handlers = [];
  for (let from = guarded.to; /^(on|catch)$/.test(code.at(from)); ) {
    let open = from;
    while (open < code.pieces.length && !/^[{;]$/.test(code.at(open))) open = after(code, open);
    if (code.at(open) !== "{") break;
    const parameters = code.at(open - 1) === ")" ? code.pieces[open - 1]?.partner : void 0;
    const body = { from: open, to: after(code, open) };
    const type = code.at(from) === "on" ? code.at(from + 1) : "";
    handlers.push({
      clause: { from, to: open },
      body,
      guarded,
      type,
      variable: parameters ? code.at(parameters + 1) : void 0
    });
    from = body.to;
  }
  return handlers;
}
function lossOf(code, { body, guarded, type, variable }) {
  const words = wordingOf(code, body).filter((word) => !/^([{};=>]|async)$/.test(word));
  if (words.length === 0) return "does nothing";
  if (!ANYTHING.test(type) || words.some((word) => /^(re)?throw$/.test(word)) || assertionsIn(code, body)[0])
    return void 0;
  const calls = [];
  let usesError = false;
  for (let index = body.from; index < body.to; index++) {
    const call = code.at(index) === "if" ? void 0 : callAt(code, index);
    if (call && /^(print|debugPrint)$/.test(call.callee)) index = call.to;
    else if (call) calls.push(call);
    usesError ||= code.at(index) === variable || (code.pieces[index]?.words?.includes(variable ?? "") ?? false);
  }
  if (usesError) return void 0;
  if (assertionsIn(code, guarded).some(({ callee }) => callee !== "assert"))
    return "also takes the failures of the assertions that it guards";
  const acts = calls.length > 0 || wordingOf(code, body).some((word, index, all) => word === "=" && all[index + 1] !== ">");
  return acts ? void 0 : "takes every error, and passes none on";
}
function swallowersIn(sides, source, text) {
  if (!MAY_CATCH.test(text)) return [];
  const { code, definitions } = parse(sides, text);
  return handlersIn(code).flatMap((handler) => {
    const loss = lossOf(code, handler);
    if (!loss) return [];
    const owner = definitions.findLast(
      ({ from, to }) => from < handler.clause.from && handler.clause.from < to
    )?.name;
    const type = ANYTHING.test(handler.type) ? "" : handler.type;
    const { line, text: clause } = code.spanOf(handler.clause);
    return {
      file: source.path,
      line,
      clause,
      loss,
      owner,
      type,
      guarded: wordingOf(code, handler.guarded).join(" ")
    };
  });
}
function swallowingCatches(sides, sources) {
  const after2 = sources.flatMap((source) => swallowersIn(sides, source, source.text));
  if (after2.length === 0) return [];
  const { gained } = pairUp(
    sources.flatMap((source) => swallowersIn(sides, source, source.baseText)),
    after2,
    ({ file, type, guarded }) => `${file}\0${type}\0${guarded}`,
    ({ type, guarded }) => `${type}\0${guarded}`,
    ({ file, type, owner }) => `${file}\0${type}\0${owner}`,
    ({ type, owner }) => `${type}\0${owner?.replace(/^_/, "")}`,
    ({ file, type }) => `${file}\0${type}`
  );
  return gained.map(({ file, line, clause, loss, type, guarded }) => ({
    kind: "catch-swallows",
    file,
    line,
    message: `The new \`${clause.replace(/\s+/g, " ")}\` ${loss}. Handle the error, report it or throw it again.`,
    identity: [type, guarded]
  }));
}

// src/gates/integrity/empty-tests.ts
var TRANSPARENT = /^(test|testWidgets|blocTest|testWithGame|testWithFlameGame)$/;
function emptyTests(matches) {
  return matches.flatMap(({ status, head }) => status === "new" ? head : []).filter(
    (test) => TRANSPARENT.test(test.call.callee) && !test.skip && !checksOf(test)[0] && !isOpaque(test)
  ).map(({ file, line, label }) => ({
    kind: "test-asserts-nothing",
    file,
    line,
    message: `The new test "${label}" asserts nothing. If it must only not throw, say so with \`returnsNormally\` or \`completes\`.`,
    identity: [label]
  }));
}
function isOpaque({ suite, call, wording, group }) {
  const { code, helpers, path: path3, definitions } = suite;
  if (wording.some(
    (word, index) => word === "throw" && /^[){]$/.test(wording[index - 1] ?? "") && wording.includes("if")
  ))
    return true;
  if (wording.includes("Completer") && /\bawait \w+ \. future ;/.test(wording.join(" "))) return true;
  const callback = call.positional[1];
  if (callback && code.at(callback.from) !== "(" && !helpers.helperAt(path3, code, callback.from)) return true;
  const owner = definitions.findLast((each) => each.name !== "main" && holds(each, call));
  const parameters = owner ? code.pieces.slice(owner.head + 1, owner.from).map(({ text }) => text) : [];
  const callsParameter = (word, index) => /^[a-z]/.test(word) && wording[index + 1] === "(" && parameters.includes(word);
  if (wording.some(callsParameter)) return true;
  return sharedUnits(suite).some(
    ({ name, checks, scope }) => name.startsWith("tearDown") && checks[0] && (group?.label ?? "").startsWith(scope)
  );
}

// src/gates/integrity/declarations.ts
var TYPE_KEYWORD = /^(class|mixin|enum|extension|typedef|type)$/;
var NO_TYPE = /^(extends|with|implements|on|as|show|hide|of|new|library)$/;
var declarationsIn = oncePer(({ code, definitions }) => {
  const endOfBody = new Map(definitions.map(({ from, to }) => [from, to]));
  const declared = [];
  let owner;
  for (let from = 0; from < code.pieces.length; from = endOfBody.get(from) ?? from + 1) {
    if (owner && owner.to <= from) owner = void 0;
    const [previous, name] = [code.at(from - 1), code.at(from)];
    if (code.pieces[from]?.kind !== "word" || endOfBody.has(from) || TYPE_KEYWORD.test(name)) continue;
    const keyword = !owner && TYPE_KEYWORD.test(previous) ? previous : void 0;
    const followsType = /^[\w>?)]/.test(previous) && !NO_TYPE.test(previous);
    const mayName = /^[_a-z]/.test(name) && /^[(<=;,)}\]{]$/.test(code.at(from + 1));
    if (!keyword && !(mayName && (followsType || owner && /^[.{,]$/.test(previous)))) continue;
    const each = { name, owner, keyword, from, to: endOf(code, from, Boolean(owner)) };
    declared.push(each);
    owner ??= each;
  }
  return declared;
});
function endOf(code, from, isInner) {
  const ending = isInner ? /^[;,)\]}]$/ : /^;$/;
  let index = from;
  while (index < code.pieces.length && !ending.test(code.at(index)) && code.at(index) !== "{")
    index = after(code, index);
  return code.at(index) === "{" ? after(code, index) : index;
}

// src/gates/integrity/helpers.ts
var MOST_CHECKS = 500;
var TESTING = /test|expect|assert|match/;
function helpersIn(sides, tree) {
  const links = /* @__PURE__ */ new Map();
  const linked = (file) => getOrCreate(links, file, () => linksOf(tree, file));
  const tables = /* @__PURE__ */ new Map();
  const definedIn = (file) => getOrCreate(tables, file, () => {
    const parsed = parse(sides, tree.read(file) ?? "");
    const types = declarationsIn(parsed).filter(({ keyword }) => keyword);
    return parsed.definitions.filter(({ name }) => name !== "main").map((each) => ({
      ...each,
      file,
      parsed,
      type: types.find(({ from, to }) => from < each.head && each.head < to)
    }));
  });
  const scopes = /* @__PURE__ */ new Map();
  const scopeOf = (file) => getOrCreate(scopes, file, () => {
    const library = [...reachable([file], (each) => linked(each).parts)];
    const imported = reachable(
      library.flatMap((each) => linked(each).imports),
      (each) => [...linked(each).exports, ...linked(each).parts]
    );
    return groupBy([.../* @__PURE__ */ new Set([...library, ...imported])].flatMap(definedIn), ({ name }) => name);
  });
  const helperAt = (file, code, index) => {
    const named2 = code.pieces[index]?.kind === "word" ? scopeOf(file).get(code.at(index)) : void 0;
    const visible = named2?.filter(
      (each) => !each.type || code.at(index - 1) === "." || each.file === file && each.type.from < index && index < each.type.to
    );
    return visible?.findLast((each) => each.file === file && each.head <= index) ?? visible?.[0];
  };
  const known = /* @__PURE__ */ new Map();
  const checksOf2 = (helper) => {
    if (!known.has(helper)) {
      known.set(helper, []);
      known.set(helper, checksIn(helper.file, helper.parsed.code, helper, ASSERTING_NAME.test(helper.name)));
    }
    return known.get(helper) ?? [];
  };
  const checksIn = (file, code, { from, to }, throwsCount = false) => {
    const checks = [];
    for (let index = from; index < to && checks.length < MOST_CHECKS; index++) {
      const helper = helperAt(file, code, index);
      const call = assertionAt(code, index);
      if (helper?.file === file && helper.head === index) index = helper.to - 1;
      else if (helper && code.at(index + 1) !== ":" && !(call && helper.type))
        checks.push(...checksOf2(helper).map((each) => ({ ...each })));
      else if (call) checks.push(...checksOfCall(code, call));
      else if (throwsCount && code.at(index) === "throw")
        checks.push(checkOf(code, { from: index, to: index + 2 }));
    }
    return checks;
  };
  return { helperAt, checksIn, checksOf: checksOf2, definedIn };
}
function linksOf(tree, file) {
  const text = tree.read(file) ?? "";
  const folder = packageOf(tree, file) ?? ".";
  const own = `package:${packageAt(tree, folder).name}/`;
  const { directives, isPart } = readHeader(text);
  const pathsOf2 = (uris) => uris.flatMap(
    (uri) => uri.startsWith(own) ? join(folder, "lib", uri.slice(own.length)) : uri.includes(":") ? [] : join(dirname(file), uri)
  ).filter((each) => !each.startsWith("../") && !/\.(g|mocks|freezed)\.dart$/.test(each)).filter((each) => !/^(lib|bin)\//.test(below(folder, each)) || TESTING.test(below(folder, each)));
  const named2 = (kind) => pathsOf2(directives.filter((each) => each.kind === kind).map(({ uri }) => uri));
  const library = isPart ? text.match(/(?<=^part of ['"])[^'"]+/m) ?? [] : [];
  return {
    imports: named2("import"),
    exports: named2("export"),
    parts: [...named2("part"), ...pathsOf2([...library])]
  };
}

// src/gates/integrity/ignores.ts
var MAY_IGNORE = /ignore(:|_for_file:)|coverage:ignore|dart format off/;
var IGNORE = /^\/\/+\s*(ignore|ignore_for_file):\s*((?:[\w/]+(?:\s*=\s*\w+)?[\s,]*?,\s*)*[\w/]+(?:\s*=\s*\w+)?)/;
function ignoresIn(source, text) {
  if (!MAY_IGNORE.test(text)) return [];
  const lines = splitLines(text);
  const lineAt = lineFinder(text);
  const ignore = (line, directive) => {
    const code = lines.slice(line - 1, line + 5).map((each) => each.replace(/\/\/.*/, "")).find((each) => /\w/.test(each));
    const target = /[_-]file/.test(directive.split(" ")[0] ?? "") ? [] : code?.match(/\w+/g)?.slice(0, 2);
    return { source, line, directive, target: target?.join(" ") ?? "" };
  };
  const found = coverageMarkers(text).flatMap(
    (marker, index) => marker && marker !== "end" ? ignore(index + 1, `coverage:ignore-${marker}`) : []
  );
  for (const { kind, text: comment, offset } of tokens(text)) {
    if (kind !== "comment") continue;
    const [, scope, list] = IGNORE.exec(comment) ?? [];
    const directives = list?.split(/,[\s,]*/).map((name) => `${scope}: ${name.replace(/\s/g, "").toLowerCase()}`) ?? [];
    if (comment.trimEnd() === "// dart format off") directives.push("dart format off");
    found.push(...directives.map((directive) => ignore(lineAt(offset), directive)));
  }
  return found;
}
function addedIgnores(sources) {
  const before = sources.flatMap((source) => ignoresIn(source, source.baseText));
  const { gained } = pairUp(
    before,
    sources.flatMap((source) => ignoresIn(source, source.text)),
    ({ source, directive, target }) => `${source.path}\0${directive}\0${target}`,
    // One for a whole file moves only with that file.
    ({ source, directive, target }) => target || !source.text || !source.baseText ? `${directive}\0${target}` : void 0,
    ({ source, directive }) => `${source.path}\0${directive}`
  );
  const had = groupBy(before, ({ source, directive }) => `${source.path}\0${directive}`);
  const wholeFile = (directive) => directive.replace(/^ignore:/, "ignore_for_file:").replace(/(?<=^coverage:ignore-).*/, "file");
  const added = gained.filter(
    ({ source, directive }) => directive === "dart format off" || !had.has(`${source.path}\0${wholeFile(directive)}`)
  ).map(
    ({ source, line, directive, target }) => ({
      kind: directive.startsWith("coverage") ? "coverage-ignore-added" : "ignore-added",
      file: source.path,
      line,
      message: `\`${directive}\` is new. Mend what it hides, or accept it.`,
      identity: [directive, target, String(had.get(`${source.path}\0${directive}`)?.length)]
    })
  );
  const flagged = new Set(
    added.filter(({ kind }) => kind === "coverage-ignore-added").map(({ file }) => file)
  );
  return [...added, ...sources.filter(({ path: path3 }) => !flagged.has(path3)).flatMap(stretchedRegion)];
}
function stretchedRegion({ path: file, text, baseText }) {
  if (!text.includes("coverage:ignore-start") || !baseText.includes("coverage:ignore-start")) return [];
  let [before, after2] = [];
  try {
    [before, after2] = [ignoredLines(baseText, file), ignoredLines(text, file)];
  } catch {
    return [];
  }
  if (!(before instanceof Set && after2 instanceof Set)) return [];
  const [lines, oldLines] = [splitLines(text), splitLines(baseText)];
  const wasIgnored = new Set([...before].map((line2) => oldLines[line2 - 1]?.trim()));
  const known = new Set(oldLines.map((line2) => line2.trim()));
  const codeOf = (line2) => lines[line2 - 1]?.trim() ?? "";
  const line = [...after2].find(
    (each) => /^[^/]*\w/.test(codeOf(each)) && known.has(codeOf(each)) && !wasIgnored.has(codeOf(each))
  );
  const message = "A `coverage:ignore` region now reaches over code that was measured.";
  return line ? [{ kind: "coverage-ignore-added", file, line, message, identity: [codeOf(line)] }] : [];
}

// src/gates/integrity/removed-code.ts
var LEAST_TEXT = 8;
var LEAST_SHAPE = 6;
function onlyIn(file, other) {
  const keyOf = ({ name, owner }) => `${owner?.name ?? ""}.${name}`;
  const shared = new Set(declarationsIn(other).map(keyOf));
  return declarationsIn(file).filter((each) => !shared.has(keyOf(each))).map((each) => {
    const words = wordingOf(file.code, each).filter((word) => word !== each.name);
    return { ...each, shape: words.length < LEAST_SHAPE ? each.name : words.join(" ") };
  });
}
function textsIn({ code }) {
  const texts = code.pieces.flatMap(({ kind, text }) => kind === "string" ? text.split(/\$\w+/) : []);
  return texts.map((text) => text.trim()).filter((text) => text.length >= LEAST_TEXT && !text.endsWith(".dart"));
}
function removedCode(sides, sources) {
  const files = sources.map(({ text, baseText }) => [parse(sides, baseText), parse(sides, text)]);
  const arrived = new Set(
    files.flatMap(([before, now]) => onlyIn(now, before).flatMap(({ name, shape }) => [name, shape]))
  );
  const gone = files.flatMap(([before, now]) => onlyIn(before, now)).filter(({ name, shape }) => !arrived.has(name) && !arrived.has(shape));
  const names = new Set(gone.flatMap(({ owner, name }) => owner ? [] : name));
  const members = gone.filter(
    ({ owner }) => owner && (!names.has(owner.name) || owner.keyword === "extension")
  );
  const said = new Set(files.flatMap(([, now]) => textsIn(now)));
  const texts = files.flatMap(
    ([before, now]) => textsIn(before).length > textsIn(now).length ? textsIn(before) : []
  );
  return {
    names,
    members: new Set(members.map(({ name }) => name)),
    texts: [...new Set(texts)].filter((text) => !said.has(text))
  };
}
function mentionsRemoved(wording, removed, stillUsed) {
  const isText = (text) => removed.texts.some(
    (each) => text.includes(each) || text.length >= 2 * LEAST_TEXT && each.includes(text)
  );
  return wording.some((word, index) => {
    if (stillUsed.has(word)) return false;
    if (word.startsWith("'")) return isText(word.slice(1).trim());
    return removed.names.has(word) || removed.members.has(word) && (wording[index - 1] === "." || wording[index + 1] === ":");
  });
}

// src/gates/integrity/ledger.ts
function ledgerOf(sides, code, before, after2, matches) {
  const present = new Map(after2.map((suite) => [suite.source, suite]));
  const wordsIn = oncePer((suite) => new Set(wordingOf(suite.code, whole(suite))));
  const stillUsedIn = (old) => wordsIn(present.get(old.source));
  const removed = oncePer((_) => removedCode(sides, code));
  const removedFor = oncePer((old) => {
    const only = { names: removed(sides).names, members: /* @__PURE__ */ new Set(), texts: [] };
    const fixtures = declarationsIn(old).filter(
      (each) => !each.owner && each.name !== "main" && mentionsRemoved(wordingOf(old.code, each), only, stillUsedIn(old))
    );
    return { ...only, names: /* @__PURE__ */ new Set([...only.names, ...fixtures.map(({ name }) => name)]) };
  });
  const gainedBy = (checksIn) => oncePer(
    (_) => new Set(pairUp(before.flatMap(checksIn), after2.flatMap(checksIn), textOf).gained.map(textOf))
  );
  const inHooks = gainedBy(
    (suite) => sharedUnits(suite).flatMap(({ isHook, checks }) => isHook ? checks : [])
  );
  const anywhere = (suite) => assertionsIn(suite.code, whole(suite)).map((call) => textOf(checkOf(suite.code, call)));
  const written = oncePer((suites) => groupBy(suites.flatMap(anywhere), (text) => text));
  const inTests = oncePer(
    (_) => groupBy(
      matches.flatMap(
        ({ base, head }) => head ? pairUp(base ? checksOf(base) : [], checksOf(head), textOf).gained : []
      ),
      textOf
    )
  );
  const claim = (check) => inHooks(sides).has(textOf(check)) || inTests(sides).get(textOf(check))?.pop() !== void 0;
  return {
    claim,
    /** Whether the changed files spell out this assertion as often as they did. */
    isStillWritten: (check) => (written(after2).get(textOf(check))?.length ?? 0) >= (written(before).get(textOf(check))?.length ?? 1),
    isAboutRemoved: (wording, old) => mentionsRemoved(wording, { ...removed(sides), names: removedFor(old).names }, stillUsedIn(old)),
    namesRemoved: (wording, old) => mentionsRemoved(wording, removedFor(old), stillUsedIn(old)),
    /** Whether the file that a test file is named after was deleted, and its code has not moved. */
    isSubjectGone(old) {
      const name = basename(old.path).replace(/_test\.dart$/, ".dart");
      const subjects = code.filter(({ path: path3, text }) => text === "" && basename(path3) === name);
      return subjects.some(
        ({ baseText }) => [...removed(sides).names].some((each) => baseText.includes(each))
      );
    },
    /** Whether a deleted test lives on in another test, or as a row of a table. */
    isAbsorbed: (test) => isRowOf(test, present.get(test.suite.source)) || checksOf(test).length > 0 && checksOf(test).every(claim)
  };
}

// src/gates/integrity/lints.ts
import path2 from "node:path";

// src/gates/integrity/lint-sets.ts
var RETIRED_LINTS = new Set(
  `always_require_non_null_named_parameters avoid_as avoid_null_checks_in_equality_operators
  avoid_returning_null avoid_returning_null_for_future avoid_unstable_final_fields enable_null_safety
  invariant_booleans iterable_contains_unrelated_type list_remove_unrelated_type package_api_docs
  prefer_bool_in_asserts prefer_equal_for_default_values prefer_final_parameters super_goes_last unsafe_html
  use_if_null_to_convert_nulls_to_bools`.split(/\s+/)
);
var LADDER = [
  /^package:(lints\/core|pedantic\/|effective_dart\/)/,
  /^package:lints\/recommended/,
  /^package:(flutter_lints|dart_flutter_team_lints)\//,
  /^package:very_good_analysis\//
];
function standsIn(uri, old) {
  const rungOf = (each) => LADDER.findIndex((rung) => rung.test(each));
  const [unversioned, oldUnversioned] = [uri, old].map((each) => each.replace(/[.\d]+(?=\.yaml$)/, ""));
  if (unversioned === oldUnversioned)
    return uri.localeCompare(old, "en", { numeric: true }) >= 0 || old === unversioned;
  return rungOf(old) >= 0 && rungOf(uri) >= rungOf(old);
}

// src/gates/integrity/lint-losses.ts
var SEVERITIES = ["ignore", "info", "warning", "error"];
var isOn = ({ switches, unread }, name) => switches.get(name)?.value ?? unread.length > 0;
function switchedOff(before, after2) {
  return [...after2.switches].filter(([name, { value }]) => !value && isOn(before, name) && !RETIRED_LINTS.has(name)).filter(([name]) => before.severities.get(name)?.value !== "ignore").map(([word, { file }]) => ({
    kind: "lint-disabled",
    word,
    message: `\`${word}\` is turned off.`,
    file
  }));
}
function demoted(before, after2) {
  const names = /* @__PURE__ */ new Set([...before.severities.keys(), ...after2.severities.keys()]);
  return [...names].flatMap((word) => {
    const [old, now] = [before.severities.get(word), after2.severities.get(word)];
    const isLint = before.switches.has(word) || after2.switches.has(word);
    const isMoot = isLint && !isOn(before, word) || RETIRED_LINTS.has(word) || /^(todo|fixme|hack|undone)$/.test(word);
    const rankOf = (stated) => SEVERITIES.indexOf(stated?.value ?? (isLint ? "info" : "warning"));
    const mayBeInherited = !now && after2.unread.some(({ value }) => !before.unread.some((each) => each.value === value));
    if (isMoot || mayBeInherited || rankOf(now) >= rankOf(old)) return [];
    const message = `\`${word}\` goes from ${old ? `\`${old.value}\`` : "its own severity"} to ${now ? `\`${now.value}\`` : "its own severity"}.`;
    return [{ kind: "lint-disabled", word, message, file: now?.file ?? old?.file }];
  });
}
function dropped(before, after2, answers) {
  const added = after2.unread.filter(({ value }) => !before.unread.some((each) => each.value === value));
  const sets = before.unread.filter(({ value, file }) => !answers(file) && !after2.unread.some((each) => standsIn(each.value, value))).map(({ value }) => `\`${value}\` is no longer included.`);
  const names = [...before.switches].filter(
    ([name, { value, file }]) => value && !after2.switches.has(name) && !RETIRED_LINTS.has(name) && !answers(file)
  ).map(([name]) => `\`${name}\``);
  const unless = after2.unread.length > 0 ? ", unless an include that could not be read has them" : "";
  const lists = names.length > 0 && added.length === 0 ? [`No longer switched on${unless}: ${listSome(names, 200)}.`] : [];
  return [...sets, ...lists].map((message) => ({ kind: "lint-disabled", word: "include", message }));
}

// src/gates/integrity/lint-options.ts
import path from "node:path";
function lintOptionsIn(tree, start, packages) {
  const options = { switches: /* @__PURE__ */ new Map(), severities: /* @__PURE__ */ new Map(), excludes: [], unread: [] };
  const lay = (file, yaml, chain) => {
    for (const uri of asStrings(yaml.include)) {
      const included = locate(tree, uri, file, start ?? file, packages);
      if (!included) options.unread.push({ value: uri, file });
      else if (!chain.includes(included.file)) lay(included.file, included.yaml, [...chain, included.file]);
    }
    const analyzer = asMap(yaml.analyzer);
    const plugins = [analyzer.plugins, yaml.plugins].flatMap((each) => [
      ...asStrings(each),
      ...Object.keys(asMap(each))
    ]);
    const { rules } = asMap(yaml.linter);
    const switches = [
      ...[...asStrings(rules), ...plugins].map((name) => [name, true]),
      ...[rules, analyzer.language].flat().flatMap((each) => Object.entries(asMap(each)))
    ];
    for (const [name, value] of switches)
      options.switches.set(name.toLowerCase(), { value: !isOff(value), file });
    for (const [name, value] of Object.entries(asMap(analyzer.errors)))
      options.severities.set(name.toLowerCase(), {
        value: isOff(value) ? "ignore" : String(value).toLowerCase(),
        file
      });
    options.excludes.push(...asStrings(analyzer.exclude).map((value) => ({ value, file })));
  };
  if (start) lay(start, yamlIn(tree, start), [start]);
  return options;
}
function isOff(value) {
  return value === null || /^(false|ignore|disabled?)$/i.test(String(value));
}
function locate(tree, uri, from, start, packages) {
  const [, name, rest = ""] = /^package:([^/]+)\/(.*)/.exec(uri) ?? [];
  const inTree = (file) => tree.read(file) === void 0 ? void 0 : { file, yaml: yamlIn(tree, file) };
  if (!name && !path.isAbsolute(from)) return inTree(join(dirname(from), uri));
  const own = packages.get(name ?? "");
  if (own) return inTree(join(own, "lib", rest));
  try {
    const config = readPackageConfig(path.join(tree.root, dirname(start)));
    const resolved = config && resolveUri(config, uri, path.resolve(tree.root, from));
    return resolved ? { file: resolved, yaml: readYamlMap(resolved, uri) } : void 0;
  } catch {
    return void 0;
  }
}

// src/gates/integrity/lints.ts
var OPTIONS_FILE = "analysis_options.yaml";
function isLintOptions(tree, file) {
  if (basename(file) === OPTIONS_FILE) return true;
  return /\.ya?ml$/.test(file) && /^(linter:|analyzer:|include:\s*package:)/m.test(tree.read(file) ?? "");
}
async function weakenedLints(sides) {
  const { base, head } = sides;
  const changed = new Set(
    sides.paths.filter((file) => isLintOptions(head, file) || isLintOptions(base, file))
  );
  if (changed.size === 0) return [];
  const files = await sides.listHead();
  const code = files.filter((file) => file.endsWith(".dart"));
  const pubspecs = [...files, ...sides.paths].filter((file) => basename(file) === "pubspec.yaml");
  const [optionsBefore, optionsAfter] = [base, head].map((tree) => {
    const folders = pubspecs.filter((file) => tree.read(file) !== void 0).map(dirname);
    const packages = new Map(folders.map((folder) => [packageAt(tree, folder).name, folder]));
    return (file) => lintOptionsIn(tree, file, packages);
  });
  const isElsewhere = (file) => changed.has(file) && base.read(sides.oldPathOf(file)) !== void 0;
  const sightings = [...changed].flatMap(
    (file) => successionsAt(sides, file, code).flatMap(
      (succession) => lossesIn(sides, succession, changed, optionsBefore(succession.from), optionsAfter(succession.to)).filter(
        ({ file: source = file }) => source === file || source === succession.from || !isElsewhere(source)
      ).map(({ kind, word, message }) => ({
        kind,
        file,
        line: lineOf(head.read(file), word),
        message,
        identity: [message]
      }))
    )
  );
  return [...new Map(sightings.map((each) => [`${each.file}\0${each.message}`, each])).values()];
}
function successionsAt({ base, head, oldPathOf, isAdded }, file, all) {
  const isThere = head.read(file) !== void 0;
  if (basename(file) !== OPTIONS_FILE) {
    const from = oldPathOf(file);
    return isThere && base.read(from) !== void 0 ? [{ from, to: file, code: [], isNewCode: false }] : [];
  }
  const optionsOf = (tree, each) => tree.nearest(OPTIONS_FILE, dirname(each));
  const to = head.nearest(OPTIONS_FILE, dirname(file));
  const code = all.filter((each) => isUnder(dirname(file), each) && optionsOf(head, each) === to);
  const older = code.filter((each) => !isAdded(each));
  if (older.length === 0)
    return code[0] && isThere ? [{ from: optionsOf(base, file), to, code, isNewCode: true }] : [];
  return [...groupBy(older, (each) => optionsOf(base, oldPathOf(each))).keys()].filter((from) => isThere || from === file).map((from) => ({ from, to, code, isNewCode: false }));
}
var NO_SOURCES = /^(\*\*\/)?(build|android|ios|web|windows|macos|linux|\.dart_tool)(\/\*\*)?(\/\*)?$/;
var GENERATED = /\.(g|freezed|gen|mocks)\.dart$/;
function lossesIn(sides, { from, to, code, isNewCode }, changed, before, after2) {
  const subjects = code.map((each) => ({
    path: below(dirname(to ?? "."), each),
    oldPath: below(dirname(from ?? "."), sides.oldPathOf(each))
  }));
  const globs = ({ excludes: excludes2 }) => excludes2.map(({ value }) => value).filter((glob) => glob[0] !== "!");
  const isHarmless = (glob) => isNewCode && GENERATED.test(glob) || NO_SOURCES.test(glob) && !subjects.map(({ path: path3 }) => path3).some(treeMatcher([glob]));
  const excludes = widenings(globs(before), globs(after2), () => subjects).filter((glob) => !isHarmless(glob)).map((word) => {
    const { file } = after2.excludes.find(({ value }) => value === word) ?? {};
    return {
      kind: "analyzer-exclude-added",
      word,
      message: `The analyzer now excludes \`${word}\`.`,
      file
    };
  });
  const answers = (source) => source !== from && changed.has(source) && includes(sides.head, to, source);
  const isOurs = ({ file = "", word }) => !path2.isAbsolute(file) || before.switches.get(word)?.value;
  return [
    ...[...switchedOff(before, after2), ...demoted(before, after2)].filter(isOurs),
    ...isNewCode ? [] : dropped(before, after2, answers),
    ...excludes.filter(isOurs)
  ];
}
function includes(tree, file, other) {
  return asStrings(yamlIn(tree, file).include).some((uri) => basename(uri) === basename(other));
}

// src/gates/integrity/test-selection.ts
var TEST_OPTIONS = "dart_test.yaml";
function testOptionsIn(tree, folder) {
  const layersOf = (file, chain) => {
    const own = yamlIn(tree, file);
    const included = asStrings(own.include).map((other) => join(dirname(file), other));
    return [
      ...included.flatMap((other) => chain.includes(other) ? [] : layersOf(other, [...chain, other])),
      own
    ];
  };
  const layers = layersOf(join(folder, TEST_OPTIONS), []);
  const added = layers.flatMap((layer) => asStrings(layer.add_presets));
  const all = [
    ...layers,
    ...layers.flatMap((layer) => added.map((name) => asMap(asMap(layer.presets)[name])))
  ];
  return Object.assign({}, ...all, { tags: Object.assign({}, ...all.map(({ tags }) => tags)) });
}
var pathsOf = (options) => asStrings(options.paths ?? "test").map((each) => join(each, ".").replace(/\/$/, ""));
function reachOf(tree, file) {
  const folder = packageOf(tree, file);
  const options = folder ? testOptionsIn(tree, folder) : {};
  if (!matcher(asStrings(options.filename ?? "*_test.dart"))(basename(file))) return 0;
  const isPicked = folder && !/(^|\/)\.[^/]/.test(folder) && pathsOf(options).some((each) => isUnder(each, below(folder, file)));
  return isPicked ? 2 : 1;
}
function mutingTags(tree, file) {
  const folder = packageOf(tree, file) ?? ".";
  const options = testOptionsIn(tree, folder);
  const skipped = Object.entries(asMap(options.tags)).filter(([, each]) => asMap(each).skip);
  const setting = configurationAt(tree, folder).forPackage(packageAt(tree, folder))["exclude-tags"];
  return [options.exclude_tags, setting, ...skipped.map(([tag]) => tag)].join(" ").match(/(?<![!\w-])[\w-]+/g) ?? [];
}
function narrowings(before, after2, above = []) {
  const list = (value) => asStrings(value).join("||");
  const keeps = (key) => !after2[key] || before[key] !== void 0 && isCovered(list(before[key]), list(after2[key]));
  const platforms = ({ platforms: platforms2 }) => list(platforms2 ?? "vm");
  const narrows = {
    skip: after2.skip && !before.skip,
    exclude_tags: !isCovered(list(after2.exclude_tags), list(before.exclude_tags)),
    include_tags: !keeps("include_tags"),
    test_on: !keeps("test_on") && (before.test_on || after2.test_on !== "vm"),
    names: !keeps("names"),
    plain_names: !keeps("plain_names"),
    filename: (after2.filename ?? "*_test.dart") !== (before.filename ?? "*_test.dart"),
    paths: !pathsOf(before).every((old) => pathsOf(after2).some((each) => isUnder(each, old))),
    platforms: !isCovered(platforms(before), platforms(after2))
  };
  const nested = ["tags", "on_os", "on_platform", "presets"].flatMap(
    (key) => Object.entries(asMap(after2[key])).filter(([name]) => key !== "presets" || name in asMap(before.presets)).flatMap(
      ([name, each]) => narrowings(asMap(asMap(before[key])[name]), asMap(each), [...above, key, name])
    )
  );
  return [...Object.entries(narrows).flatMap(([key, does]) => does ? [[...above, key]] : []), ...nested];
}
async function deselectedTests(sides) {
  const { base, head, paths } = sides;
  const isShared = (file) => /(^|\/)dart_test[^/]*\.yaml$/.test(file) && basename(file) !== TEST_OPTIONS;
  const options = paths.some(isShared) ? [...paths, ...await sides.listHead()] : paths;
  const sightings = [...new Set(options)].filter((file) => basename(file) === TEST_OPTIONS).flatMap((file) => {
    const pubspec = join(dirname(file), "pubspec.yaml");
    const oldPubspec = sides.oldPathOf(pubspec);
    if (head.read(pubspec) === void 0 || base.read(oldPubspec) === void 0) return [];
    const after2 = testOptionsIn(head, dirname(file));
    return narrowings(testOptionsIn(base, dirname(oldPubspec)), after2).map((keys) => {
      const value = JSON.stringify(keys.reduce((map, key) => asMap(map)[key], after2)) ?? "unset";
      const message = `\`${keys.join(" > ")}\` is now ${value}, so fewer tests may run.`;
      return {
        kind: "tests-deselected",
        file,
        line: lineOf(head.read(file), ...keys),
        message,
        identity: [message]
      };
    });
  });
  for (const file of paths.filter(
    (each) => basename(each) === "pubspec.yaml" && head.read(each) === void 0
  )) {
    const left = (await sides.listHead()).filter(
      (each) => each.endsWith(".dart") && isUnder(dirname(file), each)
    );
    if (left.some(
      (each) => packageOf(base, each) === dirname(file) && reachOf(base, each) > reachOf(head, each)
    )) {
      const message = "The pubspec is gone while its tests are still there, so they no longer run.";
      sightings.push({ kind: "tests-deselected", file, line: 1, message, identity: [] });
    }
  }
  return sightings;
}

// src/gates/integrity/skips.ts
var tagsOf = oncePer(({ tree, path: path3 }) => mutingTags(tree, path3));
var isString = (word) => word.startsWith("'");
function muteOf(suite, key, value, range) {
  const words = value ? wordingOf(suite.code, value) : ["true"];
  const mute = (kind, condition = "") => [{ kind, condition, range }];
  if (key === "skip") {
    const condition = words.filter((word) => !isString(word)).join(" ");
    if (/^(false|null|\d+)$/.test(condition)) return [];
    return /^(true)?$/.test(condition) ? mute("always") : mute("when", condition.replace(/ \? .*/s, ""));
  }
  if (key === "solo") return words[0] === "false" ? [] : mute("solo");
  if (key === "teston")
    return mute("platform", (value && stringIn(suite.code, value)?.text) ?? words.join(" "));
  if (key === "tags")
    return words.filter(isString).filter((word) => tagsOf(suite).includes(word.slice(1))).flatMap((tag) => mute("when", tag));
  if (key !== "onplatform") return [];
  let platform = "";
  return words.flatMap((word, index) => {
    if (isString(word) && words[index + 1] === ":") platform = word;
    return word === "Skip" ? mute("when", platform) : [];
  });
}
var fileMutes = oncePer((suite) => {
  const { code } = suite;
  const mutes = [];
  for (let index = 0; index < code.pieces.length && code.at(index) !== "{"; index = after(code, index)) {
    const call = code.at(index) === "@" ? callAt(code, index + (code.at(index + 2) === "." ? 3 : 1)) : void 0;
    if (call)
      mutes.push(
        ...muteOf(suite, call.callee.toLowerCase(), call.callee === "Skip" ? void 0 : call.positional[0], {
          from: index,
          to: call.to
        })
      );
  }
  const main = suite.definitions.find(({ name }) => name === "main");
  return [...mutes, ...main ? exitsIn(suite, main, outsideTests(suite, main)) : []];
});
function exitsIn({ code }, body, searched) {
  const mutes = [];
  let open = body.from;
  while (open < body.to && code.at(open) !== "{" && code.at(open) !== "=") open++;
  const isExit = (index) => code.at(index) === "return" && code.at(index + 1) === ";";
  if (code.at(open) === "{") {
    const guarded = code.at(open + 1) === "if" ? after(code, open + 2) : open;
    if (guarded > open && isExit(guarded + Number(code.at(guarded) === "{")))
      mutes.push({
        kind: "when",
        condition: conditionAt(code, open + 2),
        range: { from: open + 1, to: guarded }
      });
    for (let index = open + 1; index < body.to - 3; index = after(code, index))
      if (isExit(index) && /^[;{}]$/.test(code.at(index - 1)))
        mutes.push({ kind: "always", condition: "", range: { from: index, to: index + 2 } });
  }
  for (const { from, to } of searched)
    for (let index = from; index < to; index++)
      if (code.at(index) === "markTestSkipped" && !mutes[0])
        mutes.push({ kind: "when", condition: "marked", range: { from: index, to: index + 1 } });
  return mutes;
}
var conditionAt = (code, open) => wordingOf(code, { from: open + 1, to: after(code, open) - 1 }).join(" ");
function ownMutes(suite, { call }, isTest) {
  const stated = [...call.named].flatMap(
    ([key, value]) => call.callee === "blocTest" && key === "skip" ? [] : muteOf(suite, key.toLowerCase(), value, { ...value, from: value.from - 2 })
  );
  const body = bodyOf(suite.code, call);
  return [...stated, ...exitsIn(suite, body, isTest ? [body] : [])];
}
function uncalled({ suite, call }) {
  const owner = suite.definitions.find((each) => each.name !== "main" && holds(each, call));
  if (!owner || !suite.path.endsWith("_test.dart")) return [];
  const isCalled = suite.code.pieces.some(({ text }, index) => text === owner.name && index !== owner.head);
  return isCalled ? [] : [{ kind: "when", condition: "uncalled", range: { from: owner.head, to: owner.head + 1 } }];
}
function guards({ suite: { code }, call }) {
  return headersAround(code, call.from).filter((open) => code.at(open - 1) === "if").map((open) => ({
    kind: "when",
    condition: conditionAt(code, open),
    range: { from: open - 1, to: after(code, open) }
  }));
}
function mutesOf(test) {
  const own = scopesOf(test).flatMap((scope) => ownMutes(test.suite, scope, scope === test));
  const reaches = ({ range }) => test.suite.code.at(range.from) !== "return" || range.from < test.call.to;
  return [...own, ...fileMutes(test.suite), ...uncalled(test), ...guards(test)].filter(reaches);
}
function isNew({ kind, condition }, before) {
  if (!before) return kind === "always" || kind === "solo";
  const alike = before.filter((each) => each.kind === kind);
  if (kind !== "solo" && before.some((each) => each.kind === "always")) return false;
  if (kind !== "platform") return !alike.some((each) => isCovered(condition, each.condition));
  return alike[0] ? !alike.some((each) => isCovered(each.condition, condition)) : !/^(dart-)?vm$/.test(condition);
}
function newSkips(matches) {
  const muted = matches.flatMap(({ base, head }) => {
    const mutes = head ? mutesOf(head) : [];
    const before = base && mutes[0] ? mutesOf(base) : void 0;
    return head ? mutes.filter((mute) => isNew(mute, before)).map((mute) => ({ mute, head, base })) : [];
  });
  return [...groupBy(muted, ({ mute, head }) => `${head.file}\0${mute.range.from}`).values()].flatMap(
    (all) => all.slice(0, 1).map(({ mute, head, base }) => {
      const { line, text } = head.suite.code.spanOf(mute.range);
      const count = new Set(all.map((each) => each.head)).size;
      const tests = count === 1 ? `"${head.label}"` : plural(count, "test");
      const cause = `\`${shorten(text.replace(/\s+/g, " "), 120)}\``;
      const message = mute.kind === "solo" ? `${cause} runs ${tests} alone, and skips the rest of the file.` : `${mute.condition === "uncalled" ? `Nothing calls ${cause}, which` : cause} now keeps ${tests} from running${mute.kind === "always" || mute.condition === "uncalled" ? "" : " in some runs"}.`;
      const identity = [mute.kind, mute.condition, head.label];
      return {
        kind: mute.kind === "solo" ? "test-solo" : "test-skipped",
        file: head.file,
        line,
        message,
        identity,
        origin: base?.suite.path
      };
    })
  );
}

// src/gates/integrity/test-losses.ts
function deletedTests(sides, matches, ledger) {
  const alive = new Set(
    matches.flatMap(({ base, head }) => base && head ? [base.suite, ...scopesOf(base)] : [])
  );
  const widestGone = (test) => alive.has(test.suite) ? scopesOf(test).findLast((scope) => !alive.has(scope)) ?? test : test.suite;
  const verdicts = /* @__PURE__ */ new Map();
  const wentWithCode = (test) => getOrCreate(verdicts, widestGone(test), () => {
    const { suite } = test;
    const scope = widestGone(test);
    const setUp = outsideTests(suite, "call" in scope ? scope.call : void 0).flatMap(
      (range) => wordingOf(suite.code, range)
    );
    return isPackageGone(sides, suite.path) || ledger.namesRemoved(setUp, suite) || scope === suite && ledger.isSubjectGone(suite);
  });
  const lost = matches.flatMap(({ status, base }) => status === "deleted" ? base : []).filter(
    (test) => !wentWithCode(test) && !ledger.isAboutRemoved([test.call.callee, ...test.wording], test.suite) && !ledger.isAbsorbed(test)
  );
  return [...groupBy(lost, widestGone).values()].map(
    (tests) => deletion(tests, `${tests.length === 1 ? "is" : "are"} gone, and the code under test is not`)
  );
}
function isPackageGone({ base, head, files }, file) {
  const folder = packageOf(base, file);
  if (!folder || head.read(join(folder, "pubspec.yaml")) !== void 0) return false;
  const code = files.filter(({ oldPath = "" }) => isUnder(join(folder, "lib"), oldPath));
  return code.length > 0 && code.every(({ status }) => status === "deleted");
}
var reversedHunks = oncePer(
  ({ source }) => source.hunks.map(({ oldStart, oldLines, newStart, newLines }) => ({
    oldStart: newStart,
    oldLines: newLines,
    newStart: oldStart,
    newLines: oldLines
  }))
);
function deletion(tests, what, place) {
  const { file, line, suite } = tests[0];
  const labels = tests.map(({ label }) => label);
  return {
    kind: "test-deleted",
    file: place?.file ?? file,
    line: place?.line ?? (suite.source.text === "" ? 1 : oldLineOf(line, reversedHunks(suite))),
    message: `${plural(tests.length, "test")} ${what}: ${listSome(labels.map((label) => `"${label}"`))}.`,
    identity: labels,
    origin: suite.path
  };
}
function strandedTests(sides, matches) {
  const moved = matches.flatMap(
    ({ base, head }) => base && head && base.suite.path !== head.file ? { base, head } : []
  );
  if (moved.length === 0) return [];
  const imported = new Set(
    sides.files.flatMap(
      ({ path: path3 }) => path3.endsWith(".dart") ? readHeader(sides.head.read(path3) ?? "").directives.map(({ uri }) => basename(uri)) : []
    )
  );
  return [...groupBy(moved, ({ base, head }) => `${base.suite.path}\0${head.file}`).values()].flatMap(
    (all) => {
      const { base, head } = all[0];
      const wasShared = head.suite.source.status === "modified" && reachOf(sides.base, head.file) === 0;
      if (reachOf(sides.head, head.file) >= reachOf(sides.base, base.suite.path) || wasShared || imported.has(basename(head.file)))
        return [];
      return deletion(
        all.map((each) => each.base),
        `moved from \`${base.suite.path}\` to a file that the runner does not pick up`,
        head
      );
    }
  );
}

// src/gates/integrity/weakenings.ts
async function weakeningsOf({ root }, change, limits) {
  const sides = await sidesOf(root, change);
  const { sources, marked } = sourcesOf(sides);
  const doubts = [...unreadableOptions(sides), ...await unreadableSources(sources, limits)];
  const broken = new Set(doubts.filter(({ isBroken }) => isBroken).map(({ file }) => file));
  const sightings = [
    ...marked,
    ...await markedByLocalization(sides),
    ...weakenedTests(sides, sources),
    ...addedIgnores(sources),
    ...swallowingCatches(sides, sources),
    ...await weakenedLints(sides),
    ...await deselectedTests(sides),
    ...await loosenedSettings(sides)
  ];
  return {
    found: identify(sightings.filter(({ file }) => !broken.has(file))),
    doubts: doubts.map(({ file, reason }) => ({ file, reason }))
  };
}
var hasTests = ({ path: path3, oldPath = path3, text, baseText }) => isTestCode(path3, text) || isTestCode(oldPath, baseText);
function weakenedTests(sides, sources) {
  const [before = [], after2 = []] = ["base", "head"].map((side) => {
    const helpers = helpersIn(sides, sides[side]);
    return sources.filter(hasTests).map((source) => suiteOf(sides, source, side, helpers));
  });
  const matches = matchTests(
    before.flatMap(({ cases }) => cases),
    after2.flatMap(({ cases }) => cases)
  );
  const ledger = ledgerOf(
    sides,
    sources.filter((source) => !hasTests(source)),
    before,
    after2,
    matches
  );
  return [
    ...thinnedTests(matches, ledger),
    ...before.flatMap(
      (old, index) => after2[index]?.source.text && old.source.baseText ? thinnedHelpers(old, after2[index], ledger) : []
    ),
    ...deletedTests(sides, matches, ledger),
    ...strandedTests(sides, matches),
    ...newSkips(matches),
    ...emptyTests(matches)
  ];
}
function unreadableOptions({ files, head }) {
  const isOptions = (file) => [SETTINGS_FILE, TEST_OPTIONS].includes(basename(file)) || isLintOptions(head, file);
  return files.flatMap(({ path: file }) => {
    try {
      if (isOptions(file) && !file.includes("__brick__/")) parseYamlMap(head.read(file) ?? "", file);
      return [];
    } catch (error) {
      return { file, reason: messageOf(error), isBroken: true };
    }
  });
}
async function unreadableSources(sources, limits) {
  const structured = sources.filter((source) => hasTests(source) || MAY_CATCH.test(source.text));
  try {
    if (sources.length > 0) await findAstGrep();
    const parsed = await searchDart(new Map(structured.map(({ path: path3, text }) => [path3, text])), {}, limits);
    return [...parsed].flatMap(
      ([file, { errors }]) => errors.slice(0, 1).map(({ line }) => ({ file, reason: `${file}:${line} does not parse. Correct it.`, isBroken: true }))
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return sources.map(({ path: file }) => ({ file, reason: error.message, isBroken: false }));
  }
}

export {
  weakeningsOf
};
