import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  FUNCTION_RULES,
  functionsIn
} from "./chunk-W66S7DAL.mjs";
import {
  ASSERTING_ARGUMENTS,
  after,
  assertionsIn,
  callAt,
  closureBody,
  endOfExpression,
  itemsIn,
  matchTests,
  readCode,
  testsIn,
  wordingOf
} from "./chunk-6LESEWZI.mjs";
import {
  dice
} from "./chunk-PDK5W4YM.mjs";
import {
  acceptableIdMaker
} from "./chunk-I22G42G2.mjs";
import {
  PQueue,
  borrowFiles,
  resolveAll,
  setUp
} from "./chunk-TDC7YKYX.mjs";
import {
  SETTINGS_FILE,
  generatedIn,
  testFingerprint
} from "./chunk-2X3534T7.mjs";
import {
  withBaseWorktree
} from "./chunk-3QVXY7VG.mjs";
import "./chunk-FAHKB3KI.mjs";
import {
  anyKind,
  quietly,
  searchDart
} from "./chunk-XJNUJTU6.mjs";
import "./chunk-PJGTKFLK.mjs";
import {
  compile,
  compiledRunner,
  describeFailure,
  runGroup
} from "./chunk-F43Q26W5.mjs";
import {
  entryAt,
  require_mod,
  textAt
} from "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-UFXXARUX.mjs";
import {
  changeOf,
  gitList,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import {
  judge,
  notApplicable
} from "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import "./chunk-RVPELSO5.mjs";
import {
  filesOf,
  frameworkImport,
  importFile,
  importGraphOf,
  joinRuns,
  runStock,
  testFilesOf
} from "./chunk-TTQDKSZV.mjs";
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import {
  codeTokens,
  countBefore,
  spansIn
} from "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import {
  dartFiles,
  directDependencies,
  isObstacle,
  readPubspec,
  reportPath,
  resolveUri
} from "./chunk-XS6P7NBJ.mjs";
import {
  ancestors,
  fitCommandLine,
  isWithin,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  asStrings,
  parseYamlMap,
  readText,
  readTextIfPresent,
  require_dist
} from "./chunk-6OJMPFFX.mjs";
import {
  byCodeUnit,
  getOrCreate,
  groupBy,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import {
  inScratchFolder
} from "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  firstLine,
  formatCount,
  listSome,
  plural,
  secondsSince,
  shorten
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/gates/vacuity/examine.ts
import { statSync } from "node:fs";
import path15 from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual3 } from "node:util";

// src/gates/vacuity/attempt.ts
import path2 from "node:path";

// src/gates/vacuity/compile-errors.ts
import path from "node:path";
var ERROR = /(?:^|: )((?:[A-Za-z]:)?[^\s:][^\n:]{0,500}\.dart):(\d+):(\d+):\s+(Error|Context|Warning): /gm;
function compileErrorsIn(output, dir) {
  const matches = [...output.matchAll(ERROR)];
  return matches.flatMap(({ 0: start, 1: file = "", 2: line, 3: column, 4: severity, index }, position) => {
    const text = output.slice(index + start.length, matches[position + 1]?.index).trim();
    return severity === "Error" ? { file: path.resolve(dir, file), line: Number(line), column: Number(column), text } : [];
  });
}
function probe(pkg, files, runner, limits) {
  return inScratchFolder(pkg.dir, async (folder) => {
    const imports = files.map((file, index) => importFile(path.join(pkg.dir, file), `file${index}`));
    const entry = [...imports, "void main() {}"].join("\n");
    const output = path.join(folder, "probe.dill");
    const { stdout, stderr } = await compile(pkg, { entry, host: [], output, reusing: runner }, limits);
    return compileErrorsIn(`${stdout}
${stderr}`, pkg.dir);
  });
}

// src/gates/vacuity/attempt.ts
var MAX_NAME_CHARACTERS = process.platform === "win32" ? 3e3 : 6e4;
function runnerFor(head, run) {
  const grouped = new Set(head.engines.flatMap(({ engine, files }) => engine === "group" ? files : []));
  let spent = 0;
  const timed = (pkg, width, work) => run.budget.run({ weight: 1, width }, async (cores) => {
    const since = performance.now();
    const timeout = Math.max(1, Math.round((pkg.settings.timeout - spent) / 2));
    const result = await work({ timeout, since, cores, coverage: false, signal: run.signal });
    spent += (performance.now() - since) / 1e3;
    return result;
  });
  return {
    runOwn: (pkg, files, like) => timed(pkg, files.length, (request) => {
      const inGroup = files.filter((_, index) => grouped.has(like[index] ?? ""));
      return runFiles(pkg, run, { ...request, files, unfiltered: true }, inGroup);
    }),
    attempt: (pkg, tests) => timed(pkg, filesOf(tests).length, async (request) => {
      const attempts = [];
      const byPattern = new Map(tests.map((test) => [patternOf(test.name), test]));
      for (const patterns of fitCommandLine([...byPattern.keys()], MAX_NAME_CHARACTERS)) {
        const names = new Set(patterns.map((pattern) => byPattern.get(pattern)?.name));
        const files = filesOf(tests.filter(({ name }) => names.has(name)));
        const args = [`--name=^(?:${patterns.join("|")})$`];
        const inGroup = files.filter((file) => grouped.has(file));
        attempts.push(await runFiles(pkg, run, { ...request, files, args }, inGroup));
      }
      return {
        tests: attempts.flatMap((each) => each.tests),
        fault: attempts.find((each) => each.fault)?.fault,
        errors: new Map(attempts.flatMap((each) => [...each.errors]))
      };
    })
  };
}
function patternOf(name) {
  return name.replace(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
async function runFiles(stale, run, request, inGroup) {
  const pkg = { ...stale, sdk: { ...stale.sdk } };
  const runner = inGroup.length > 0 ? await compiledRunner(pkg, run) : void 0;
  const found = runner ? await probe(pkg, inGroup, runner.kernel, request) : [];
  const errors = /* @__PURE__ */ new Map();
  for (const file of found.length > 0 ? inGroup : []) {
    const loaded = importGraphOf(pkg).loadedBy([path2.join(pkg.dir, file)]);
    const own = found.filter((error) => loaded.has(error.file));
    if (own.length > 0) errors.set(file, own);
  }
  const runs = [];
  const together = inGroup.filter((file) => !errors.has(file));
  const group = runner && together.length > 0 ? await runGroup(pkg, runner, { ...request, files: together }) : "";
  if (typeof group !== "string") runs.push(group.run);
  const done = new Set(typeof group === "string" ? [] : together.filter((file) => !group.apart.has(file)));
  const rest = (request.files ?? []).filter((file) => !done.has(file) && !errors.has(file));
  if (rest.length > 0) runs.push(await runStock(pkg, { ...request, files: rest }));
  const { tests, fault } = joinRuns(runs);
  for (const { file, kind, errors: thrown } of tests) {
    const own = kind === "load" ? thrown.flatMap(({ text }) => compileErrorsIn(text, pkg.dir)) : [];
    if (own.length > 0) errors.set(file, own);
  }
  return { tests, fault, errors };
}

// src/gates/vacuity/computed-names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
import { existsSync } from "node:fs";
import path3 from "node:path";
var OURS = "green-gate lists";
var LISTER = `
Future<void> main() async {
  final dynamic declare = old.main;
  test('${OURS}', () {});
  if (declare is! Future<void> Function()) return group('${OURS}', () { declare(); }, skip: true);
  setUp(() => throw '${OURS}');
  await declare();
}`;
var MOST_PAIRS = 1e6;
async function newAmong(computed, ran, stage, runner) {
  const found = { tests: [], unlisted: [] };
  const files = [...groupBy(computed, ({ test }) => test.file)].map(([file, candidates]) => ({
    file,
    candidates,
    old: stage.place(candidates[0]?.oldFile ?? ""),
    lister: file.replace(/\.dart$/, ".names.dart")
  }));
  const listable = files.filter(
    ({ old, candidates }) => existsSync(old) && candidates[0]?.test.platform === "vm"
  );
  for (const { old, lister } of listable) {
    stage.write(
      path3.join(stage.pkg.dir, lister),
      [frameworkImport(stage.pkg), importFile(old, "old"), LISTER].join("\n")
    );
  }
  const [listers, like] = [listable.map(({ lister }) => lister), listable.map(({ file }) => file)];
  const listed = groupBy(
    listers.length > 0 ? (await runner.runOwn(stage.pkg, listers, like)).tests : [],
    (test) => test.file
  );
  const namesNow = groupBy(ran, (test) => test.file);
  for (const { file, candidates, old, lister } of files) {
    const names = new Set(
      listed.get(lister)?.flatMap(({ kind, name }) => kind === "test" ? name.replace(`${OURS} `, "") : [])
    );
    if (!names.delete(OURS)) {
      found.tests.push(...candidates.flatMap(({ test, isDeclarationNew }) => isDeclarationNew ? test : []));
      if (like.includes(file)) found.unlisted.push(file);
      continue;
    }
    const appeared = candidates.filter(({ test }) => !names.has(test.name));
    for (const { fullName = "" } of testsIn(readText(old)).tests) names.delete(fullName);
    for (const { name } of namesNow.get(file) ?? []) names.delete(name);
    const renamed = renamedAmong(
      appeared.flatMap(({ test, isDeclarationNew }) => isDeclarationNew ? [] : test.name),
      [...names]
    );
    found.tests.push(...appeared.flatMap(({ test }) => renamed.has(test.name) ? [] : test));
  }
  return found;
}
function renamedAmong(appeared, vanished) {
  if (vanished.length >= appeared.length || vanished.length * appeared.length > MOST_PAIRS)
    return new Set(appeared.slice(0, vanished.length));
  const left = new Set(appeared);
  for (const name of vanished) left.delete((0, import_fastest_levenshtein.closest)(name, [...left]));
  return new Set(appeared.filter((name) => !left.has(name)));
}

// src/gates/vacuity/judge.ts
var RESULTS = ["meaningful", "needs-new-code", "vacuous", "could-not-determine"];
var MOST_NOTES = 20;
var ADVICE = `To keep a test that guards what was already true, add \`<its id>: <the reason>\` under \`accepted\` in ${SETTINGS_FILE}.`;
function judgeVacuity(pkg, outcomes, unlisted, accepted) {
  const all = [...outcomes].sort(([a], [b]) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const count = (wanted) => all.filter(([, { result }]) => result === wanted).length;
  const counts = Object.fromEntries(RESULTS.map((result) => [result, count(result)]));
  const findings = findingsOf(pkg, all, accepted);
  const open = findings.filter(({ severity }) => severity === "warning").length;
  const excused = findings.filter((finding) => finding.accepted).length;
  const doubts = [
    open > 0 && `${plural(open, "new test")} could not be run without the change. Each finding says why.`,
    unlisted.length > 0 && `${listSome(unlisted)} did not load at the base, so new tests with computed names may have been missed.`
  ];
  const verdict = judge(findings, doubts.filter(Boolean).join(" ") || void 0);
  const isIdle = verdict.verdict === "pass" && excused === all.length;
  const shown = Object.entries({ ...counts, accepted: excused }).flatMap(
    ([word, number]) => number > 0 ? `${formatCount(number)} ${word}` : []
  );
  return {
    ...isIdle ? notApplicable("Every new test is listed under `accepted`.") : verdict,
    observed: [plural(all.length, "new test"), ...shown].join(", "),
    counts,
    tests: all.map(([test, { result, detail }]) => ({
      file: reportPath(pkg, test.file),
      line: test.line ?? 1,
      test: test.name,
      result,
      detail
    })),
    findings,
    notes: [...notesOn(pkg, all), ...counts.vacuous > 0 && verdict.verdict === "fail" ? [ADVICE] : []]
  };
}
function findingsOf(pkg, all, accepted) {
  const idOf = acceptableIdMaker("vacuity");
  return all.flatMap(([test, outcome]) => {
    const message = complaintOf(outcome);
    if (!message) return [];
    const file = reportPath(pkg, test.file);
    const id = idOf(file, test.name);
    const severity = accepted[id] ? "info" : outcome.result === "could-not-determine" ? "warning" : "error";
    const place = { fingerprint: testFingerprint(pkg, test), file, line: test.line ?? 1 };
    const standing = {
      severity,
      blocking: severity === "error",
      status: "new",
      accepted: accepted[id]
    };
    return [{ id, ...place, ...standing, message, output: outcome.output }];
  });
}
function notesOn(pkg, all) {
  const good = all.filter(([, outcome]) => !complaintOf(outcome));
  const notes = good.slice(0, MOST_NOTES).map(
    ([test, { result, detail }]) => `${result}: ${testFingerprint(pkg, test)}: ${shorten(detail.replace(/\s+/g, " "), 200)}`
  );
  return good.length > MOST_NOTES ? [...notes, `The JSON report has ${plural(good.length - MOST_NOTES, "more test")}.`] : notes;
}
function complaintOf({ result, detail, body, isAsserted }) {
  if (result === "vacuous")
    return "vacuous: it passes without the change. Assert something that the change makes true.";
  if (result === "could-not-determine") return `could-not-determine: ${detail}`;
  if (result === "meaningful" || isAsserted) return void 0;
  return `needs-new-code: it calls ${body}, but no assertion depends on that call. Assert on what the call returns or does.`;
}

// src/gates/vacuity/new-tests.ts
import path5 from "node:path";

// src/gates/vacuity/declared-tests.ts
import path4 from "node:path";
var changedTestsOf = oncePer(async (run) => {
  const change = await changeOf(run);
  const absolute = (file) => path4.join(run.repository.root, file);
  const suites = new Set(
    run.packagesWith("vacuity").flatMap((pkg) => testFilesOf(pkg).map((file) => reportPath(pkg, file)))
  );
  const changed = change.files.filter(({ path: file }) => suites.has(file) || /test.*\.dart$/.test(file));
  const baseTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  const files = /* @__PURE__ */ new Map();
  for (const { path: file, oldPath } of changed) {
    const baseText = baseTexts.get(oldPath ?? "");
    files.set(absolute(file), {
      head: testsIn(textAt(absolute(file)) ?? ""),
      base: baseText === void 0 ? void 0 : testsIn(baseText),
      oldFile: oldPath && absolute(oldPath),
      statuses: /* @__PURE__ */ new Map()
    });
  }
  const placed = (side) => [...files].flatMap(([file, each]) => (each[side]?.tests ?? []).map((test) => ({ ...test, file, test })));
  for (const { head, status } of matchTests(placed("base"), placed("head")))
    if (head) files.get(head.file)?.statuses.set(head.test, status);
  return files;
});
function declarationAt({ tests }, line = 0) {
  return tests.findLast((test) => test.line <= line && line <= test.endLine);
}
function declarationOf(source, { name, line }) {
  return source.tests.find((test) => test.fullName === name && test.line === (line ?? test.line)) ?? declarationAt(source, line);
}
function scaffoldOf(file) {
  if (!file) return "";
  const words = [];
  let from = 0;
  for (const { call, fullName, name } of file.tests) {
    words.push(...wordingOf(file.code, { from, to: call.from }), fullName === void 0 ? name : "");
    from = call.to;
  }
  words.push(...wordingOf(file.code, { from, to: file.code.pieces.length }));
  return words.filter((word) => word !== "" && word !== ";").join(" ");
}

// src/gates/vacuity/new-tests.ts
async function newTestsOf(pkg, ran, changed, sides, run) {
  const found = { certain: [], computed: [], notRun: [] };
  const changedTests = await changedTestsOf(run);
  const usesChanged = inputsChecker(pkg, changed, sides, run);
  const byFile = groupBy(distinct(ran.filter(({ kind }) => kind === "test")), (test) => test.file);
  for (const name of /* @__PURE__ */ new Set([...testFilesOf(pkg), ...byFile.keys()])) {
    const file = path5.join(pkg.dir, name);
    const [known, tests = []] = [changedTests.get(file), byFile.get(name)];
    const mayGrow = known && scaffoldOf(known.head) !== scaffoldOf(known.base) || usesChanged(file);
    if (!known && !mayGrow) continue;
    sortInto(
      found,
      tests,
      known ?? { head: testsIn(readTextIfPresent(file) ?? ""), oldFile: file, statuses: /* @__PURE__ */ new Map() },
      mayGrow
    );
    for (const [{ label, line, endLine }, status] of known?.statuses ?? []) {
      const isIts = (test) => !test.line || line <= test.line && test.line <= endLine;
      if (status === "new" && !tests.some(isIts)) found.notRun.push(`${name}::${label}`);
    }
  }
  return found;
}
function sortInto(found, tests, { head, oldFile, statuses }, mayGrow) {
  for (const test of tests) {
    const declaration = declarationOf(head, test);
    const status = declaration && statuses.get(declaration);
    const isStated = declaration?.fullName === test.name;
    if (status === "renamed" || status === "moved" || status !== "new" && (isStated || !mayGrow)) continue;
    if (test.status === "skipped" && !/^(true|r?['"].*)$/s.test(skipOf(declaration) ?? "")) {
      if (status === "new") found.notRun.push(`${test.file}::${test.name}`);
    } else if (isStated || !oldFile) found.certain.push(test);
    else found.computed.push({ test, oldFile, isDeclarationNew: status === "new" });
  }
}
function inputsChecker(pkg, changed, sides, { workspace }) {
  const homes = /* @__PURE__ */ new Set([void 0, ...sides.involved.map(({ dir }) => dir)]);
  const suites = new Set(testFilesOf(pkg).map((file) => path5.join(pkg.dir, file)));
  const inputs = changed.filter(
    (file) => homes.has(workspace.ownerOf(file)?.dir) && !suites.has(file) && !file.endsWith("_test.dart")
  );
  const hasFixture = inputs.some((file) => !file.endsWith(".dart"));
  return (file) => {
    if (hasFixture || inputs.length === 0) return hasFixture;
    const loaded = sides.withHelpers([file]);
    return inputs.some((helper) => loaded.has(helper));
  };
}
function skipOf(declaration) {
  return declaration && (declaration.skip ?? skipOf(declaration.group));
}
function keyOf({ file, line, name }) {
  return `${file}\0${line}\0${name}`;
}
function distinct(tests) {
  return [...groupBy(tests, keyOf).values()].flatMap(
    (same) => same.find(({ status }) => status === "passed") ?? same.slice(0, 1)
  );
}

// src/gates/vacuity/marks.ts
var SET_UP_STARTS = "green-gate:set-up-starts";
var SET_UP_ENDS = "green-gate:set-up-ends";
var TEAR_DOWN_THREW = "green-gate:tear-down-threw";
function markOf(gap, name) {
  return `r'green-gate:${gap}(${name.replace(/[\s'()]+/g, "_")})'`;
}
function markIn(text) {
  const [, gap, name] = [...text.matchAll(/green-gate:(taken-out|not-put-back)\(([^\s()]+)\)/g)].at(-1) ?? [];
  return name ? { gap, name } : void 0;
}

// src/gates/vacuity/outcome.ts
function unknown(detail, output) {
  return { result: "could-not-determine", detail, output };
}
function outcomeOf(test, dir, fault) {
  if (test.status === "passed") return { result: "vacuous", detail: "It passed." };
  if (test.status === "skipped") return unknown("It was skipped.");
  if (test.status === "running" && test.errors.length === 0)
    return unknown(`It never ended. ${fault?.reason ?? ""}`.trim());
  const printed = test.printed.replace(
    new RegExp(`^(${SET_UP_STARTS}|${SET_UP_ENDS}|${TEAR_DOWN_THREW})
`, "gm"),
    ""
  );
  const { message, output } = describeFailure({ ...test, printed }, dir);
  const detail = shorten(message, 500);
  const thrown = markIn(test.exception ?? test.errors[0]?.text ?? "");
  if (test.printed.lastIndexOf(SET_UP_STARTS) > test.printed.lastIndexOf(SET_UP_ENDS))
    return unknown(`Its set-up ${failureOf(message)}`, output);
  if (test.printed.includes(TEAR_DOWN_THREW) && test.errors.length === 1 && !test.errors[0]?.isFailure)
    return unknown(`Its tear-down ${failureOf(message)}`, output);
  const mark = thrown ?? markIn(printed);
  if (!mark) return { result: "meaningful", detail, output };
  if (mark.gap === "not-put-back")
    return unknown(
      `It needs the old ${mark.name}, which does not compile beside the new declarations.`,
      output
    );
  const isAsserted = test.exception ? /\bTestFailure\b/.test(firstLine(test.exception.replace(/^.*\n/, ""))) : test.errors[0]?.isFailure;
  return { result: "needs-new-code", detail: `It needs ${mark.name}.`, output, body: mark.name, isAsserted };
}
function whyNotStarted(test, attempt, dir) {
  const [error] = attempt.errors.get(test.file) ?? [];
  if (error)
    return unknown(
      `Its file does not compile: ${firstLine(error.text)}`,
      `${error.file}:${error.line}: ${error.text}`.replace(dir, ".")
    );
  const isItsSetUp = ({ name }) => name.endsWith("(setUpAll)") && test.name.startsWith(name.slice(0, -"(setUpAll)".length));
  const cause = attempt.tests.find(
    (other) => other.file === test.file && /failed|running/.test(other.status) && (other.kind === "load" || isItsSetUp(other))
  );
  if (!cause) return void 0;
  const { message, output } = describeFailure(cause, dir);
  const what = cause.kind === "load" ? "Loading its file" : "Its setUpAll";
  return unknown(`${what} ${cause.status === "running" ? "never ended." : failureOf(message)}`, output);
}
function failureOf(message) {
  const mark = markIn(message);
  return mark ? `needs ${mark.name}. Call that in the test itself.` : `failed: ${shorten(message, 300)}`;
}

// src/gates/vacuity/sides.ts
import path6 from "node:path";
var TEST_PATH = /(^|\/)(tests?|test[_-][\w-]+|[\w-]+[_-]test([_-]suites?|s)?|testdata|fixtures?|goldens?)\/|(^|\/)dart_test[\w.]*\.yaml$/;
var NOT_CODE = /^(\.|docs?\/|screenshots\/|[A-Z_]+(\.\w+)?$|[^/]*\.md$|(pubspec\w*|analysis_options|mono_\w+|melos|green-gate|dartdoc_options|codecov)\.)/;
var BESIDE = /^(examples?|benchmarks?|tools?|scripts?)\//;
var TEST_LIBRARIES = ["test", "flutter_test", "test_api", "matcher", "checks", "mocktail", "mockito"];
function sidesOf(pkg, { repository, workspace }) {
  const rootsOf = (names) => new Set(pkg.config.closure([pkg.name, ...names]).map(({ root }) => root));
  const [shipped, used] = [rootsOf([]), rootsOf(Object.keys(directDependencies(pkg.pubspec)))];
  const involved = workspace.candidates.filter(({ dir }) => used.has(dir));
  const isHelper = ({ dir, pubspec }) => !shipped.has(dir) && TEST_LIBRARIES.some((name) => name in pubspec.dependencies);
  const folders = [...new Set(testFilesOf(pkg).map((file) => file.split("/")[0]))];
  const testFolders = folders.filter((folder) => folder !== "lib").map((folder) => path6.join(pkg.dir, folder));
  const testFiles = new Set(testFilesOf(pkg).map((file) => path6.join(pkg.dir, file)));
  const isTest = (file) => {
    if (!isWithin(repository.root, file)) return false;
    if (testFiles.has(file) || testFolders.some((folder) => isWithin(folder, file))) return true;
    const owner = workspace.ownerOf(file);
    const own = relativePath(owner?.dir ?? repository.root, file);
    if (own.startsWith(".")) return false;
    return owner && used.has(owner.dir) && isHelper(owner) || !own.startsWith("lib/") && TEST_PATH.test(own);
  };
  let mentions;
  const isNamed = (file) => {
    const ownTests = () => dartFiles(pkg).map((each) => path6.join(pkg.dir, each)).filter(isTest);
    mentions ??= ownTests().map(readTextIfPresent).join("\n");
    return mentions.includes(file.split(path6.sep).slice(-2).join("/"));
  };
  const isCode = (file) => {
    if (entryAt(file, { followLinks: true })?.isDirectory()) return false;
    const owner = workspace.ownerOf(file);
    if (!owner || !used.has(owner.dir)) return !NOT_CODE.test(path6.basename(file)) && isNamed(file);
    const own = relativePath(owner.dir, file);
    return !NOT_CODE.test(own) && (!BESIDE.test(own) || isNamed(file));
  };
  const withHelpers = (files) => importGraphOf(pkg).loadedBy(files, (link) => !link.file || !isTest(link.file));
  return { involved, isTest, isCode, withHelpers };
}
function located(root, file) {
  return {
    ...file,
    path: path6.join(root, file.path),
    oldPath: file.oldPath && path6.join(root, file.oldPath)
  };
}

// src/gates/vacuity/stage.ts
import { existsSync as existsSync4 } from "node:fs";
import path11 from "node:path";

// src/gates/vacuity/files.ts
import {
  constants,
  cpSync,
  existsSync as existsSync2,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync
} from "node:fs";
import path7 from "node:path";
function filesIn(worktree) {
  const leadsOut = (folder) => existsSync2(folder) && !isWithin(worktree, realpathSync.native(folder));
  function remove(file) {
    const folders = [...ancestors(path7.dirname(file), worktree)].filter((each) => isWithin(worktree, each));
    for (const folder of folders.reverse()) if (leadsOut(folder)) openUp(folder);
    if (entryAt(file)) rmSync(file, { recursive: true, force: true });
  }
  function makeRoom(file) {
    remove(file);
    mkdirSync(path7.dirname(file), { recursive: true });
  }
  return {
    remove,
    write(file, text) {
      makeRoom(file);
      writeFileSync(file, text);
    },
    link(folder, to) {
      makeRoom(to);
      symlinkSync(folder, to, "junction");
    },
    /** Makes `to` what `from` is, also if that is absent or has become a folder. A submodule is left. */
    mirror(from, to) {
      const kind = entryAt(from);
      if (kind?.isDirectory() && existsSync2(path7.join(from, ".git"))) return;
      remove(to);
      if (kind && !kind.isDirectory()) copy(from, to);
    }
  };
}
function openUp(link) {
  const target = realpathSync.native(link);
  unlinkSync(link);
  mkdirSync(link);
  for (const entry of readdirSync(target, { withFileTypes: true })) {
    const [from, to] = [path7.join(target, entry.name), path7.join(link, entry.name)];
    if (entry.isDirectory()) symlinkSync(from, to, "junction");
    else copy(from, to);
  }
}
function copy(from, to) {
  cpSync(from, to, { mode: constants.COPYFILE_FICLONE, verbatimSymlinks: true });
}

// src/gates/vacuity/ignored.ts
import { lstatSync, readdirSync as readdirSync2 } from "node:fs";
import path8 from "node:path";
var WORK_PRODUCT = /^(\.dart_tool|\.git|\.symlinks|\.gradle|\.flutter-plugins.*|\.packages|build|coverage|Pods|ephemeral)$/;
var SHARED = /^(node_modules|\.fvm|\.venv)$/;
var ignoredOf = oncePer(async ({ repository: { root }, signal }) => {
  const args = ["ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"];
  const [entries, modules] = await Promise.all([
    gitList(root, args, { signal }),
    tryGit(root, ["config", "-z", "--file=.gitmodules", "--get-regexp", "\\.path$"], { signal })
  ]);
  const submodules = modules.stdout.split("\0").flatMap((entry) => entry.split("\n")[1] ?? []);
  const absolute = (file) => path8.resolve(root, file);
  return {
    entries: entries.map(absolute),
    submodules: submodules.map(absolute).filter((dir) => isWithin(root, dir))
  };
});
async function ignoredFiles(run, dirs, link) {
  const { entries, submodules } = await ignoredOf(run);
  const isInside = (entry) => dirs.some((dir) => isWithin(dir, entry));
  const expand = (entry) => {
    const name = path8.basename(entry);
    const kind = lstatSync(entry, { throwIfNoEntry: false });
    if (!kind || WORK_PRODUCT.test(name)) return [];
    if (!kind.isDirectory()) return kind.isFile() || kind.isSymbolicLink() ? [entry] : [];
    if (SHARED.test(name)) link(entry);
    else if (isInside(entry) && !name.startsWith("."))
      return readdirSync2(entry).flatMap((child) => expand(path8.join(entry, child)));
    return [];
  };
  for (const dir of submodules) link(dir);
  const isNear = (entry) => isInside(entry) || dirs.some((dir) => isWithin(path8.dirname(entry), dir));
  return [...new Set(entries.filter(isNear).flatMap(expand))];
}

// src/gates/vacuity/pubspecs.ts
import path9 from "node:path";
var DEPENDENCIES = ["old", "both", "new"];
var named = (...names) => (file) => names.includes(path9.basename(file));
var isPubspec = named("pubspec.yaml");
var isLock = named("pubspec.lock");
var isResolving = named("pubspec.yaml", "pubspec_overrides.yaml", "melos.yaml");
var SECTIONS = ["dependencies", "dev_dependencies", "dependency_overrides"];
function mergedPubspec(head, base, whose, stays) {
  if (whose === "new") return head;
  const [ours, theirs] = [asMap(head.dependencies), asMap(base.dependencies)];
  const members = /* @__PURE__ */ new Set([...asStrings(head.workspace), ...asStrings(base.workspace).filter(stays)]);
  return {
    ...head,
    dependencies: whose === "old" ? { ...ours, ...theirs } : { ...theirs, ...ours },
    dev_dependencies: { ...asMap(base.dev_dependencies), ...asMap(head.dev_dependencies) },
    workspace: head.workspace ? [...members] : void 0,
    // New assets are not there, and Flutter refuses to list one that is missing.
    flutter: head.flutter && {
      ...asMap(head.flutter),
      ...Object.fromEntries(["assets", "fonts", "shaders"].map((key) => [key, asMap(base.flutter)[key]]))
    }
  };
}
function withOutsidePaths(pubspec, dir, root) {
  const copy2 = structuredClone(pubspec);
  for (const source of SECTIONS.flatMap((section) => Object.values(asMap(copy2[section])).map(asMap))) {
    const target = typeof source.path === "string" && path9.resolve(dir, source.path);
    if (target && !isWithin(root, target)) source.path = target;
  }
  return copy2;
}

// src/gates/vacuity/resolver.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync as existsSync3 } from "node:fs";
import path10 from "node:path";
import { isDeepStrictEqual } from "node:util";
function resolver(pkg, generators, changed, place, run) {
  const { root } = run.repository;
  const { mirror, write } = filesIn(place(root));
  const read = (file) => {
    const text = readTextIfPresent(file);
    return text === void 0 ? void 0 : parseYamlMap(text, path10.relative(root, file));
  };
  const changedFiles = new Set(changed.map((file) => file.path));
  const sound = run.workspace.candidates.filter(({ pubspec }) => !pubspec.problem);
  const manifests = sound.flatMap(
    ({ dir }) => ["pubspec.yaml", "pubspec_overrides.yaml"].map((name) => path10.join(dir, name))
  );
  const baseTexts = new Map(manifests.map((file) => [file, readTextIfPresent(place(file))]));
  const lay = (file, whose) => {
    const dir = path10.dirname(file);
    const head = read(file);
    const baseText = changedFiles.has(file) && isPubspec(file) ? baseTexts.get(file) : void 0;
    const stays = (member) => existsSync3(place(path10.join(dir, member, "pubspec.yaml")));
    const merged = head && baseText ? mergedPubspec(
      head,
      parseYamlMap(baseText, `${path10.relative(root, file)} at the base`),
      whose,
      stays
    ) : head;
    const placed = merged && withOutsidePaths(merged, dir, root);
    if (isDeepStrictEqual(placed, head)) mirror(file, place(file));
    else write(place(file), (0, import_yaml.stringify)(placed, { aliasDuplicateObjects: false }));
  };
  const moved = (each) => {
    const dir = place(each.dir);
    return { ...each, dir, pubspec: readPubspec(dir, `${each.path}/pubspec.yaml`) };
  };
  return async (choices) => {
    for (const file of changedFiles) if (isResolving(file) && !isPubspec(file)) mirror(file, place(file));
    let problem = "";
    for (const whose of [...changedFiles].some(isPubspec) ? choices : choices.slice(0, 1)) {
      for (const file of manifests) lay(file, whose);
      const packages = [.../* @__PURE__ */ new Set([pkg, ...generators])].map(moved);
      const workspace = { ...run.workspace, candidates: sound.map(moved), packages };
      const context = {
        ...run,
        root: place(root),
        borrowed: borrowFiles(place(root)),
        cores: run.budget.cores
      };
      const resolution = await resolveAll(workspace, context);
      const states = packages.flatMap((each) => resolution.get(each) ?? []);
      const obstacle = states.find(isObstacle);
      if (!obstacle) return states;
      problem = [obstacle.reason, obstacle.output].join("\n");
    }
    throw new UserError(`In a worktree of the base: ${problem}`);
  };
}

// src/gates/vacuity/stage.ts
async function stageOf(pkg, sides, change, worktree, run) {
  const { root } = run.repository;
  const place = (file) => path11.join(worktree, path11.relative(root, file));
  const files = filesIn(worktree);
  const bring = (file) => files.mirror(file, place(file));
  const bringAll = (changed) => {
    for (const file of changed) if (file.oldPath) bring(file.oldPath);
    for (const file of changed) bring(file.path);
  };
  const all = change.files.map((file) => located(root, file));
  const tests = all.filter((file) => sides.isTest(file.path));
  const others = followPackages(
    all.filter((file) => !sides.isTest(file.path)),
    place,
    files,
    run
  );
  const dirs = sides.involved.map(({ dir }) => dir);
  const ignored = await ignoredFiles(run, dirs, (dir) => files.link(dir, place(dir)));
  const generators = run.packages.filter((each) => each.settings.setup && dirs.includes(each.dir));
  const isMadeAgain = (file) => file.endsWith(".dart") && generators.some((each) => isWithin(each.dir, file) && generatedIn(each)(relativePath(each.dir, file)));
  for (const file of ignored) if (!isMadeAgain(file) && !existsSync4(place(file))) bring(file);
  const resolve = resolver(pkg, generators, all, place, run);
  const resolved = await resolve(DEPENDENCIES);
  const setups = await setUp(resolved, {
    ...run,
    repository: { ...run.repository, root: worktree, dir: worktree }
  });
  const isSetUp = [...setups.values()].every(({ verdict }) => verdict !== "undetermined");
  const isHeadOnly = (file) => sides.isTest(file) || !isSetUp || !file.endsWith(".dart");
  for (const file of ignored) if (isHeadOnly(file) && !existsSync4(place(file))) bring(file);
  const generated = ignored.map((file) => ({ path: file, oldPath: file }));
  const code = [...others, ...generated].filter((file) => file.path.endsWith(".dart") && !sides.isTest(file.path) && sides.isCode(file.path)).map(({ path: file, oldPath }) => ({
    file: place(file),
    oldFile: oldPath && oldPath !== file ? place(oldPath) : void 0,
    head: textAt(file),
    base: oldPath && textAt(place(oldPath))
  })).filter(({ oldFile, head, base }) => oldFile || head !== base);
  const stage = {
    pkg: resolved[0],
    code,
    notes: isSetUp ? [] : ["`setup` failed at the base, so generated code that is not committed came from the change."],
    place,
    write: files.write,
    layTests() {
      bringAll(tests);
      for (const file of ignored.filter(sides.isTest)) bring(file);
    },
    async layCode(edited2) {
      for (const file of edited2) bring(path11.join(root, path11.relative(worktree, file)));
      bringAll(others.filter((file) => !isResolving(file.path)));
      for (const file of ignored) if (!isLock(file) && !isResolving(file)) bring(file);
      if (!others.some((file) => isResolving(file.path) || isLock(file.path))) return;
      for (const file of ignored.filter(isLock)) bring(file);
      stage.pkg = (await resolve(["new"]))[0];
    }
  };
  return stage;
}
function followPackages(files, place, { mirror, remove }, { workspace }) {
  const arrived = new Set(
    files.filter((file) => isPubspec(file.path) && file.oldPath !== file.path).map((file) => path11.dirname(file.path))
  );
  return files.map((file) => {
    const home = workspace.ownerOf(file.path)?.dir ?? "";
    if (!arrived.has(home) || file.status === "deleted") return file;
    if (!file.oldPath && !file.path.endsWith(".dart")) mirror(file.path, place(file.path));
    if (!file.oldPath || file.status !== "renamed") return file;
    mirror(place(file.oldPath), place(file.path));
    if (isPubspec(file.path)) remove(place(file.oldPath));
    return { ...file, status: "modified", oldPath: file.path };
  });
}

// src/gates/vacuity/trial.ts
import path14 from "node:path";
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/gates/vacuity/hybrid/outline.ts
var TYPES = ["class", "mixin", "enum", "extension", "extension_type"];
var VARIABLES = ["top_level_variable", "external_variable"];
var RULES = {
  ...FUNCTION_RULES,
  directive: anyKind("import_or_export", "part_directive"),
  topLevel: {
    any: [
      FUNCTION_RULES.freeFunction,
      anyKind("type_alias", ...[...TYPES, ...VARIABLES].map((kind) => `${kind}_declaration`))
    ],
    ...quietly({ inside: { kind: "source_file" } })
  },
  typeBody: anyKind("class_body", "enum_body", "extension_body"),
  enumValue: { kind: "enum_entry" },
  member: { kind: "member_declaration" }
};
async function outlinesOf(texts, limits) {
  const parsed2 = await searchDart(new Map(texts.map((text) => [text, text])), RULES, limits);
  return new Map(
    [...parsed2].flatMap(([text, each]) => each.errors.length > 0 ? [] : [[text, outline(each)]])
  );
}
function wording(text) {
  const code = readCode(text);
  return wordingOf(code, { from: 0, to: code.pieces.length }).join(" ");
}
function outline(parsed2) {
  const { text, matches } = parsed2;
  const functions = functionsIn(parsed2).filter(({ parent }) => !parent);
  const describe = ({ start, end, text: text2 }, owner) => {
    const [found] = spansIn(functions, { start, end });
    if (!found) return { start, end, text: text2, owner, ...variablesIn(text2, owner) };
    const name = found.kind === "constructor" ? found.owner : found.name.replace(/^.*\.|(?<=\w)=$/g, "");
    return { start, end, text: text2, owner, key: found.name, names: [name ?? ""], function: found };
  };
  const declarations = matches.topLevel.map((span) => typeAt(span, matches, describe) ?? describe(span));
  return { text, directives: matches.directive, declarations };
}
function typeAt(span, matches, describe) {
  const [body] = spansIn(matches.typeBody, span);
  const [name] = spansIn(matches.functionOwner, span);
  if (!body || !name) return void 0;
  const lastValue = spansIn(matches.enumValue, body).at(-1);
  const header = span.text.slice(0, (lastValue?.end ?? body.start + 1) - span.start) + (lastValue ? ";" : "");
  const isUnnamed = /\bon\s+$/.test(span.text.slice(0, name.start - span.start));
  const key = isUnnamed ? `extension on ${name.text}` : name.text;
  const members = spansIn(matches.member, body).map((member) => describe(member, key));
  return { start: span.start, end: span.end, text: span.text, key, names: [key], type: { header, members } };
}
function variablesIn(text, owner) {
  const code = readCode(text);
  const names = [];
  let equals;
  for (let index = 0; index < code.pieces.length; index = after(code, index)) {
    if (!/^[=,;]$/.test(code.at(index))) continue;
    names.push(nameBefore(code, index));
    if (code.at(index) !== "=") continue;
    equals = code.pieces[index]?.start;
    index = endOfExpression(code, index);
  }
  const key = [owner, names[0]].filter(Boolean).join(".");
  if (names.length !== 1) return { key, names };
  const value = equals === void 0 ? void 0 : text.slice(equals + 1, -1);
  return { key, names, variable: { head: text.slice(0, equals ?? -1), value } };
}
function nameBefore(code, end) {
  let index = end - 1;
  while (index > 0 && code.pieces[index]?.kind !== "word")
    index = Math.min(index, code.pieces[index]?.partner ?? index) - 1;
  return code.at(index);
}

// src/gates/vacuity/hybrid/lineage.ts
var LEAST_WORDS = 4;
function lineageOf(files) {
  const ancestors2 = /* @__PURE__ */ new Map();
  const removed = /* @__PURE__ */ new Set();
  const placed = (source, olds = source.base?.declarations ?? []) => olds.map((old) => ({ old, source }));
  const pair = (heads2, olds) => {
    const byKey = groupBy(olds, ({ old }) => old.key);
    for (const head of heads2) {
      const ancestor = ancestors2.has(head) ? void 0 : byKey.get(head.key)?.shift();
      if (!ancestor) continue;
      ancestors2.set(head, ancestor);
      removed.delete(ancestor.old);
      const members = ancestor.old.type?.members ?? [];
      for (const member of members) removed.add(member);
      pair(head.type?.members ?? [], placed(ancestor.source, members));
    }
  };
  const all = files.flatMap((source) => placed(source));
  for (const { old } of all) removed.add(old);
  for (const source of files) pair(source.head?.declarations ?? [], placed(source));
  const heads = files.flatMap(({ head }) => head?.declarations ?? []);
  pair(
    heads,
    all.filter(({ old }) => removed.has(old))
  );
  const withMembers = (declaration) => [declaration, ...declaration.type?.members ?? []];
  const bodyOf = (declaration) => wording(declaration.function?.body?.text ?? "");
  const oldBodies = new Set([...removed].flatMap(withMembers).map(bodyOf));
  const renamed = heads.flatMap(withMembers).filter((head) => {
    const body = ancestors2.has(head) ? "" : bodyOf(head);
    return body.split(" ").length > LEAST_WORDS && oldBodies.has(body);
  });
  return { ancestors: ancestors2, removed, renamed: new Set(renamed) };
}

// src/gates/vacuity/edits.ts
function edited(source, edits) {
  let position = 0;
  let result = "";
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(position, start) + text;
    position = end;
  }
  return result + source.slice(position);
}

// src/gates/vacuity/hybrid/renames.ts
var LEAST_LIKENESS = 0.7;
function wordsIn(source) {
  return [...codeTokens(source)].flatMap(
    ({ kind, text }) => kind === "word" ? text : kind === "string" ? text.match(/(?<=\$)\w+/g) ?? [] : []
  );
}
function renamesIn(files, { ancestors: ancestors2, removed }) {
  const [now, before] = ["head", "base"].map(
    (side) => new Set(files.flatMap((file) => wordsIn(file[side]?.text ?? "")))
  );
  const renames = /* @__PURE__ */ new Map();
  const taken = /* @__PURE__ */ new Set();
  const note = (old = "", name = "") => {
    if (now?.has(old) || before?.has(name) || renames.has(old) || taken.has(name)) return;
    renames.set(old, name);
    taken.add(name);
  };
  const pairUp = (heads = [], olds = []) => {
    const added = heads.filter((head) => !ancestors2.has(head));
    for (const old of olds.filter((each) => removed.has(each))) {
      const [best] = added.filter((head) => head.function?.kind === old.function?.kind && !head.type === !old.type).map((head) => ({ head, score: dice(vocabularyOf(head), vocabularyOf(old)) })).sort((a, b) => b.score - a.score);
      if (best && best.score >= LEAST_LIKENESS) note(old.names[0], best.head.names[0]);
    }
  };
  for (const { head, base } of files) pairUp(head?.declarations, base?.declarations);
  for (const [head, { old }] of ancestors2) {
    pairUp(head.type?.members, old.type?.members);
    for (const [from, to] of renamedParameters(head, old)) note(from, to);
  }
  return renames;
}
function renamedParameters(head, old) {
  const [ours = [], theirs = []] = [head, old].map(
    (each) => readCode(each.function?.signature.text ?? "").pieces.map(({ text }) => text)
  );
  const pairs = /* @__PURE__ */ new Map();
  for (const [index, name] of theirs.entries()) {
    const other = ours[index] ?? "";
    if (name === other) continue;
    const isName = /^[\w$?>.]+$/.test(theirs[index - 1] ?? "") && /^[,)}\]=]$/.test(theirs[index + 1] ?? "");
    if (!isName || !/^[a-z_$][\w$]*$/.test(other)) break;
    if (!ours.includes(name) && !theirs.includes(other)) pairs.set(name, other);
  }
  return pairs;
}
function withRenames(source, renames, locally = false) {
  const all = [...codeTokens(source)];
  const edits = all.flatMap(({ kind, text, offset }, index) => {
    const [before = "", next] = [all[index - 1]?.text, all[index + 1]?.text];
    const isOthers = locally && (before === "." || next === ":" && /^[(,]$/.test(before));
    const name = kind === "word" && !isOthers && renames.get(text);
    return name ? { start: offset, end: offset + text.length, text: name } : [];
  });
  return edited(source, edits).replace(
    /(?<!\\)\$([A-Za-z_]\w*)/g,
    (whole, name) => renames.has(name) ? `$${renames.get(name)}` : whole
  );
}
var vocabularyOf = oncePer(
  ({ text, names }) => new Set(wordsIn(text).filter((word) => !names.includes(word)))
);

// src/gates/vacuity/hybrid/directives.ts
import path12 from "node:path";
var RELATIVE_URI = /(['"])([^:'"]+\.dart)\1/g;
function oldDirectives(target, donors, deleted) {
  const { text, directives, declarations } = target.head;
  if (readHeader(text).isPart) return [];
  const known = new Set(directives.map((directive) => wording(directive.text)));
  const first = directives[0]?.start ?? declarations[0]?.start ?? text.length;
  const last = directives.at(-1)?.end ?? first;
  const edits = [];
  for (const donor of /* @__PURE__ */ new Set([target, ...donors])) {
    const from = path12.dirname(donor.oldFile ?? donor.file);
    for (const directive of donor.base?.directives ?? []) {
      const [{ kind, uri } = { kind: "export", uri: "" }] = readHeader(directive.text).directives;
      const isOwn = donor.file === target.file;
      if (kind !== "import" && !(isOwn && (kind === "export" || deleted.has(path12.resolve(from, uri)))))
        continue;
      const moved = directive.text.replace(RELATIVE_URI, (_, quote, file) => {
        return quote + relativePath(path12.dirname(target.file), path12.resolve(from, file)) + quote;
      });
      if (known.has(wording(moved))) continue;
      known.add(wording(moved));
      const start = kind === "part" ? last : first;
      edits.push({ start, end: start, text: `
${moved}
` });
    }
  }
  return edits;
}
function forwarder(oldFile, file) {
  return `export '${encodeURI(relativePath(path12.dirname(oldFile), file))}';
`;
}

// src/gates/vacuity/hybrid/parts.ts
function headOf({ text, start }, { signature }) {
  return text.slice(0, signature.end - start);
}
function isGenerative({ kind, signature }) {
  return kind === "constructor" && !/^(const\s+)?factory\b/.test(signature.text);
}
function initializersOf({ initializers }) {
  const code = readCode(`(${initializers?.text.slice(1) ?? ""}
)`);
  return itemsIn(code, 0).map((item) => {
    const { text } = code.spanOf(item);
    return { text, field: /^(?:this\s*\.\s*)?([\w$]+)\s*=/.exec(text)?.[1] };
  });
}
function assemble(head, initializers, body = ";") {
  const list = initializers.map(({ text }) => text).join(", ");
  return `${head}${list && ` : ${list}`} ${body}`;
}
function withOldDefaults(head, oldHead) {
  const old = defaultsIn(readCode(oldHead));
  const edits = [...defaultsIn(readCode(head))].map(([name, span]) => ({
    ...span,
    text: old.get(name)?.text ?? span.text
  }));
  return edited(head, edits);
}
function defaultsIn(code) {
  const defaults = /* @__PURE__ */ new Map();
  for (let index = 0; index < code.pieces.length; index++) {
    if (code.at(index) !== "=" || code.pieces[index - 1]?.kind !== "word") continue;
    if (code.at(index - 1) === "operator") continue;
    const to = endOfExpression(code, index);
    defaults.set(code.at(index - 1), code.spanOf({ from: index + 1, to }));
    index = to;
  }
  return defaults;
}
function withOpenSwitches(text, ordinals, mark) {
  const code = readCode(text);
  const switches = code.pieces.flatMap((_, index) => code.at(index) === "switch" ? index : []);
  const edits = ordinals.map((ordinal) => {
    const open = after(code, (switches[ordinal] ?? 0) + 1);
    const close = after(code, open) - 1;
    const comma = code.at(close - 1) === "," ? "" : ",";
    const branch = code.at(open + 1) === "case" ? `default: throw ${mark};` : `${comma} _ => throw ${mark}`;
    const start = code.pieces[close]?.start ?? text.length;
    return { start, end: start, text: branch };
  });
  return edited(text, edits);
}

// src/gates/vacuity/hybrid/empty.ts
var RETURNS_NOTHING = /^(void|Future(Or)?<void>)\s(?!\s*Function\b)/;
function emptied(declaration, depth, gap) {
  const { function: dartFunction, variable, key, text } = declaration;
  const mark = markOf(gap, key);
  if (variable?.value && depth === "values" && !/\b(const|typedef|class)\s/.test(variable.head)) {
    const isEager = declaration.owner && !/\b(static|late)\s/.test(variable.head);
    const head2 = isEager ? variable.head.replace(/^(@[\w$.]+(\(.*\))?\s+)*/, "$&late ") : variable.head;
    return `${head2}= ${throwingInPlaceOf(mark)}${variable.value};`;
  }
  if (!dartFunction) return text;
  const head = headOf(declaration, dartFunction);
  if (isGenerative(dartFunction)) return emptiedConstructor(head, dartFunction, depth, mark);
  const { body, kind, signature } = dartFunction;
  if (!body) return text;
  if (depth === "effects" && (kind === "setter" || RETURNS_NOTHING.test(signature.text)))
    return `${head} ${signature.text.startsWith("Future") ? "async " : ""}{ print(${mark}); }`;
  return `${head} ${/^a?sync\s*\*?/.exec(body.text)?.[0] ?? ""}{ print(${mark}); throw ${mark}; }`;
}
function withoutPrints(text) {
  return text.replace(/print\(r'green-gate:[^']*'\);/g, "");
}
function throwingInPlaceOf(mark) {
  return `true ? throw ${mark} : `;
}
function emptiedConstructor(head, dartFunction, depth, mark) {
  const all = initializersOf(dartFunction);
  const kept = all.filter(({ text }) => !/^assert\b/.test(text));
  const given = /* @__PURE__ */ new Set(["super", ...wordsIn(dartFunction.signature.text)]);
  const worksOut = ({ text, field }) => wordsIn(text).some((word) => word !== field && !given.has(word));
  const [first] = kept;
  if (depth === "values" && first && kept.some(worksOut)) {
    if (isRedirection(first)) return assemble(head.replace(/^(\s*)const /m, "$1"), [throwing(first, mark)]);
    return assemble(head, [{ text: `assert(false, ${mark})` }, ...kept]);
  }
  const isConstant = dartFunction.signature.text.startsWith("const");
  const isCut = !isConstant && (dartFunction.body !== void 0 || kept.length < all.length);
  const body = depth === "values" ? `{ throw ${mark}; }` : `{ print(${mark}); }`;
  return assemble(head, kept, isCut ? body : ";");
}
function isRedirection({ text, field }) {
  return !field && /^this\b/.test(text);
}
function throwing({ text }, mark) {
  return {
    text: text.replace(/\(\s*([\w$]+\s*:)?(?=\s*[^\s)])/, (start) => start + throwingInPlaceOf(mark))
  };
}

// src/gates/vacuity/hybrid/put-back.ts
function interfaceOf({ function: dartFunction, variable, names, type }) {
  const text = dartFunction?.signature.text ?? variable?.head ?? type?.header ?? names.join();
  return wording(text.replace(/@[\w$.]+(\(.*\))?/g, "").replace(/^\s*(static\s+)?const\s/m, "$1constant "));
}
function putBack(head, old, hasField) {
  if (head.variable && old.variable) {
    const isAlias = /\b(typedef|class)\s/.test(head.variable.head);
    const value = isAlias ? head.variable.value : old.variable.value;
    return { text: `${head.variable.head}${value ? `= ${value}` : ""};`, fromHead: head.variable.head };
  }
  const [ours, theirs] = [head.function, old.function];
  if (!ours || !theirs || ours.kind !== theirs.kind || isGenerative(ours) !== isGenerative(theirs))
    return void 0;
  const signature = withOldDefaults(headOf(head, ours), headOf(old, theirs));
  const added = addedInitializers(ours, theirs).filter(({ field = "" }) => hasField(field));
  const isParameter = ({ field }) => field !== void 0 && `${wording(signature)} `.includes(`this . ${field} `);
  const initializers = [...added, ...initializersOf(theirs).filter((each) => !isParameter(each))];
  const rest = withRenames(assemble("", initializers, theirs.body?.text), renamedParameters(head, old), true);
  return {
    text: signature + rest,
    fromHead: assemble(signature, added)
  };
}
function addedInitializers(ours, theirs) {
  const assigned = new Set(initializersOf(theirs).map(({ field }) => field));
  return initializersOf(ours).filter(({ field }) => field && !assigned.has(field));
}

// src/gates/vacuity/hybrid/render.ts
var OF_EVERY_OBJECT = /^(toString|hashCode|operator==|noSuchMethod)$/;
function render(files, lineage, demands, depth) {
  const { ancestors: ancestors2, removed, renamed } = lineage;
  const rendering = { texts: /* @__PURE__ */ new Map(), olds: [], fromHead: [] };
  const isWanted = ({ names }) => names.some((name) => demands.wanted.has(name));
  const take = (text) => {
    rendering.fromHead.push(text);
    return text;
  };
  function asOld(old, text = old.text) {
    const opened = withOpenSwitches(text, demands.open.get(old) ?? [], markOf("taken-out", old.key));
    return `/*old ${rendering.olds.push(old) - 1}*/${opened}/*end*/`;
  }
  function restored(old) {
    if (old.type) return typeText(old.type.header, old.type.members.map(restored));
    if (!demands.broken.has(old)) return asOld(old);
    return old.function?.body ? emptied(old, "bodies", "not-put-back") : "";
  }
  function added(head) {
    if (head.type) return typeText(take(head.type.header), head.type.members.map(added));
    return take(renamed.has(head) ? head.text : emptied(head, depth, "taken-out"));
  }
  function addedMember(head, oldMembers) {
    const [name = ""] = head.names;
    const overrides = /^\s*@override\b/m.test(head.text) || OF_EVERY_OBJECT.test(name);
    if (overrides ? !demands.missed.has(name) : !isWanted(head) && !name.startsWith("operator")) return "";
    if (head.function?.kind === "setter" && oldMembers.some((old) => old.variable && old.names[0] === name))
      return "";
    if (!head.function) take(head.owner ?? "");
    return added(head);
  }
  function changed(head, old, hasField) {
    const gainsBody = head.function?.body && old.function?.kind !== "constructor" && old.function && !old.function.body;
    if (gainsBody && demands.missed.has(head.names[0] ?? "")) return added(head);
    const isSame = interfaceOf(head) === interfaceOf(old);
    if (demands.broken.has(old) || isWanted(head) && (!isSame || head.function?.initializers)) {
      const joined = demands.broken.has(old) ? void 0 : putBack(head, old, hasField);
      const isField = head.owner && (head.variable || old.variable) && !demands.broken.has(old);
      if (!joined && isField) return asOld(old);
      if (!joined) return take(emptied(head, depth, isSame ? "not-put-back" : "taken-out"));
      take(joined.fromHead);
      return asOld(old, joined.text);
    }
    return wording(head.text) === wording(old.text) && !head.variable ? old.text : asOld(old);
  }
  function merged(head) {
    const old = ancestors2.get(head)?.old;
    if (!old) return isWanted(head) || hasWantedExtension(head) ? added(head) : "";
    if (!head.type && !old.type) return changed(head, old, () => false);
    if (!head.type || !old.type) return isWanted(head) ? added(head) : restored(old);
    const oldMembers = old.type.members;
    const oldNames = new Set(oldMembers.flatMap(({ names }) => names));
    const hasField = (name) => oldNames.has(name) || demands.wanted.has(name);
    const members = head.type.members.map((member) => {
      const before = ancestors2.get(member)?.old;
      return before ? changed(member, before, hasField) : addedMember(member, oldMembers);
    });
    const header = isWanted(head) ? take(head.type.header) : old.type.header;
    return typeText(header, [...members, ...gone(oldMembers)]);
  }
  const gone = (olds = []) => olds.filter((old) => removed.has(old)).map(restored);
  const hasWantedExtension = ({ type }) => type !== void 0 && /^\s*extension\s/m.test(type.header) && type.members.some((member) => isWanted(member) || member.function?.kind === "operator");
  const deleted = new Set(files.flatMap(({ file, head }) => head ? [] : file));
  for (const versions of files) {
    const { file, oldFile, head, base } = versions;
    const { text = "", declarations = [] } = head ?? base ?? {};
    const replace = (each) => head ? merged(each) : gone([each]).join("");
    const edits = declarations.map((each) => ({
      ...each,
      text: declaresPrint(each.type?.members) ? withoutPrints(replace(each)) : replace(each)
    }));
    if (head) {
      const donors = declarations.flatMap((each) => ancestors2.get(each)?.source ?? []);
      edits.push(...oldDirectives({ ...versions, head }, donors, deleted));
    }
    const whole = [edited(text, edits), ...head ? gone(base?.declarations) : []].join("\n");
    rendering.texts.set(file, declaresPrint(declarations) ? withoutPrints(whole) : whole);
    if (oldFile && !rendering.texts.has(oldFile) && !readHeader(text).isPart)
      rendering.texts.set(oldFile, forwarder(oldFile, file));
  }
  return rendering;
}
function typeText(header, members) {
  return [header, ...members, "}"].join("\n");
}
function declaresPrint(declarations = []) {
  return declarations.some(({ names }) => names.includes("print"));
}

// src/gates/vacuity/hybrid/hybrid.ts
async function hybridOf(changed, tests, limits) {
  let files = await parsed(changed, limits);
  const renames = renamesIn(files, lineageOf(files));
  if (renames.size > 0) {
    const renamed = changed.map((each) => ({ ...each, base: each.base && withRenames(each.base, renames) }));
    files = await parsed(renamed, limits);
  }
  const lineage = lineageOf(files);
  const demands = {
    wanted: /* @__PURE__ */ new Set(["call", ...tests.flatMap(wordsIn)]),
    missed: /* @__PURE__ */ new Set(),
    broken: /* @__PURE__ */ new Set(),
    open: /* @__PURE__ */ new Map()
  };
  let last;
  return {
    texts(depth) {
      for (; ; ) {
        const { size } = demands.wanted;
        last = render(files, lineage, demands, depth);
        for (const word of last.fromHead.flatMap(wordsIn)) demands.wanted.add(word);
        if (demands.wanted.size === size) return last.texts;
      }
    },
    mend(errors) {
      for (const error of errors) {
        const before = textBefore(last?.texts.get(error.file) ?? "", error);
        const [, index, inside = ""] = /^\/\*old (\d+)\*\/(.*)$/s.exec(before.slice(Math.max(0, before.lastIndexOf("/*old ")))) ?? [];
        const old = inside.includes("/*end*/") ? void 0 : last?.olds[Number(index)];
        const ordinal = wordsIn(inside).filter((word) => word === "switch").length - 1;
        const opened = old && getOrCreate(demands.open, old, () => []);
        if (!old) {
          for (const word of error.text.match(/operator ?[^\s\w]+|[\w$]+/g) ?? []) {
            demands.wanted.add(word);
            demands.missed.add(word);
          }
        } else if (!/not exhaustively matched/.test(error.text)) demands.broken.add(old);
        else if (!opened?.includes(ordinal)) opened?.push(ordinal);
      }
    }
  };
}
function textBefore(text, { line, column }) {
  const lines = text.split("\n", line);
  return [...lines.slice(0, -1), lines.at(-1)?.slice(0, column - 1)].join("\n");
}
async function parsed(changed, limits) {
  const outlines = await outlinesOf(
    changed.flatMap(({ head, base }) => [head ?? "", base ?? ""]),
    limits
  );
  const outlineOf = (text) => text === void 0 ? void 0 : outlines.get(text);
  return changed.filter(({ head = "", base = "" }) => outlines.has(head) && outlines.has(base)).map((each) => ({ ...each, head: outlineOf(each.head), base: outlineOf(each.base) }));
}

// src/gates/vacuity/measure.ts
import path13 from "node:path";
import { fileURLToPath } from "node:url";

// src/gates/vacuity/statements.ts
var KEYWORD = /^(final|var|const|late|await|async|new|return|if|else|for|in|is|as|while|do|try|catch|on|finally|throw|true|false|null|this|void|int|double|num|bool|dynamic|switch|case|when|_+)$/;
function blockAround(code, index, scope) {
  let open = index - 1;
  while (open > scope.from && !isBlock(code, open))
    open = Math.min(open, code.pieces[open]?.partner ?? open) - 1;
  return open;
}
function isBlock(code, open) {
  return code.at(open) === "{" && /^([);{}*]|async|try|else|finally|do|[A-Z]\w*)$/.test(code.at(open - 1));
}
function statementsIn(code, { from, to }) {
  const statements = [];
  for (let start = from, index = from; index < to; ) {
    const next = after(code, index);
    const endsBlock = isBlock(code, index) && !/^(else|catch|on|finally|[;,).])$/.test(code.at(next));
    if (code.at(index) === ";" || endsBlock || next >= to) {
      statements.push({ from: start, to: next });
      start = next;
    }
    index = next;
  }
  return statements;
}
function statementAt(code, index, scope) {
  const open = blockAround(code, index, scope);
  const block = code.at(open) === "{" ? { from: open + 1, to: after(code, open) - 1 } : scope;
  return statementsIn(code, block).find(({ to }) => index < to) ?? block;
}
function variablesIn2(code, { from, to }) {
  return code.pieces.slice(from, to).flatMap(({ kind, text, words = [] }, offset) => {
    const [before, next] = [code.at(from + offset - 1), code.at(from + offset + 1)];
    if (kind !== "word" || KEYWORD.test(text) || /^\d/.test(text)) return words;
    const isMember = before === "." && code.at(from + offset - 3) !== ".";
    const isLabel = next === ":" && /^[(,]$/.test(before);
    const isType = /^_?[A-Z]/.test(text) && next !== ".";
    return isMember || isLabel || isType || next === "(" ? [] : text;
  });
}
function constantsIn(code) {
  const uses = /* @__PURE__ */ new Map();
  code.pieces.forEach(({ text }, index) => {
    const [first, second] = [code.at(index + 1), code.at(index + 2)];
    const isUpdated = /^[-+*/|&?]$/.test(first) && (second === "=" || second === first);
    if (!isUpdated && (first !== "=" || /^[=>]$/.test(second))) return;
    const isLiteral = code.at(index + 3) === ";" && /^(\d.*|true|false|)$/.test(second);
    const isFixed = [1, 2].some((back) => /^(final|const)$/.test(code.at(index - back)));
    getOrCreate(uses, text, () => []).push(!isUpdated && isFixed && isLiteral);
  });
  return new Set([...uses].flatMap(([name, each]) => each.every(Boolean) ? name : []));
}

// src/gates/vacuity/dependence.ts
var SEEN_THROUGH = { tester: "find" };
function dependsOnCall(frames, helpers) {
  const asserting = assertingHelpers(helpers);
  return frames.some(({ source, offset }) => {
    const { code, tests, definitions } = source;
    const index = countBefore(code.pieces, offset + 1) - 1;
    const holds = ({ from, to }) => from <= index && index < to;
    const scope = tests.map(({ call }) => call).find(holds) ?? definitions.find((each) => each.name !== "main" && holds(each));
    if (!scope) return false;
    const assertions = assertionsWith(code, scope, asserting);
    if (assertions.some((each) => holds(each) && (each.from !== index || !asserting.has(code.at(index)))))
      return true;
    const statement = statementAt(code, index, scope);
    const later = assertions.filter(({ to }) => to > index);
    const isGuarded = later.some(
      ({ from }) => code.at(from) === "fail" && from < after(code, blockAround(code, index, scope))
    );
    return isGuarded || reaches(
      code,
      [statement],
      { ...scope, from: statement.from },
      later.filter((each) => !holds(each))
    );
  });
}
function dependsOnName(source, test, body, helpers) {
  const { code } = source;
  const names = new Set(body.split(".").filter((name) => name !== "new"));
  const others = source.tests.map(({ call }) => call).filter(({ from }) => from !== test.from);
  const whole = { from: 0, to: code.pieces.length };
  const seeds = code.pieces.flatMap(
    (_, index) => names.has(code.at(index)) && !others.some(({ from, to }) => from <= index && index < to) ? index : []
  );
  const assertions = assertionsWith(code, test, assertingHelpers(helpers));
  const statements = seeds.map((index) => statementAt(code, index, whole));
  const isDirect = seeds.some((index) => assertions.some(({ from, to }) => from <= index && index < to));
  return isDirect || reaches(code, statements, test, assertions);
}
function assertingHelpers(files) {
  const names = /* @__PURE__ */ new Set();
  for (let size = -1; size < names.size; ) {
    size = names.size;
    for (const { code, definitions } of files)
      for (const each of definitions)
        if (each.name !== "main" && assertionsWith(code, each, names).length > 0) names.add(each.name);
  }
  return names;
}
function assertionsWith(code, scope, helpers) {
  const found = assertionsIn(code, scope);
  for (let index = scope.from; index < scope.to; index++) {
    const call = callAt(code, index);
    if (call?.callee === "check") found.push({ from: index, to: statementAt(code, index, scope).to });
    const expects = call && [...ASSERTING_ARGUMENTS, "verify"].some((key) => call.named.has(key));
    if (call && (expects || helpers.has(call.callee))) found.push(call);
  }
  return found;
}
function reaches(code, seeds, scope, assertions) {
  const constants2 = constantsIn(code);
  const touched = /* @__PURE__ */ new Set();
  const touch = (range) => {
    for (const name of variablesIn2(code, range))
      if (!constants2.has(name)) touched.add(name).add(SEEN_THROUGH[name] ?? name);
  };
  const isTouched = (range) => variablesIn2(code, range).some((name) => touched.has(name));
  seeds.forEach(touch);
  for (let from = scope.from, index = from; index < scope.to; index++) {
    if (code.at(index) !== ";" && !isBlock(code, index)) continue;
    const part = { from, to: index };
    from = index + 1;
    if (!isTouched(part) || assertions.some((each) => each.from === part.from)) continue;
    touch(part);
    if (isBlock(code, index) && assertions.some((each) => index < each.from && each.from < after(code, index)))
      return true;
  }
  return assertions.some(isTouched);
}

// src/gates/vacuity/measure.ts
var FRAME = /\((\S+\.dart):(\d+):(\d+)\)$|^(\S.*?\.dart) (\d+):(\d+) {2}/gm;
async function measure(pkg, tests, sources, runner) {
  const measured = { outcomes: /* @__PURE__ */ new Map(), unstarted: [], errors: /* @__PURE__ */ new Map() };
  const isAsserted = assertionChecker(pkg, sources);
  for (let pending = tests; pending.length > 0; ) {
    const attempt = await runner.attempt(pkg, pending);
    const ran = groupBy(attempt.tests, keyOf);
    const cutOff = [];
    for (const [file, errors] of attempt.errors) measured.errors.set(file, errors);
    for (const test of pending) {
      const runs = ran.get(keyOf(test)) ?? [];
      const again = runs.find(({ status }) => status !== "passed" && status !== "skipped") ?? runs[0];
      const outcome = again ? outcomeOf(again, pkg.dir, attempt.fault) : whyNotStarted(test, attempt, pkg.dir);
      if (again && outcome?.body) outcome.isAsserted ||= isAsserted(again, outcome.body);
      const isHindered = attempt.errors.size > 0 && !attempt.errors.has(test.file);
      if (!again && (outcome ? isHindered : attempt.fault)) cutOff.push(test);
      else if (!again) measured.unstarted.push(test);
      const why = attempt.fault?.reason ?? "Without the change, its file declares no test of this name.";
      measured.outcomes.set(test, outcome ?? unknown(why, attempt.fault?.output));
    }
    pending = cutOff.length < pending.length ? cutOff : [];
  }
  return measured;
}
function assertionChecker(pkg, sources) {
  const known = /* @__PURE__ */ new Map();
  const parsed2 = (file) => getOrCreate(known, file, () => testsIn(sources.get(file) ?? ""));
  return (test, body) => {
    const trace = test.exception ?? test.errors[0]?.stack ?? "";
    const frames = [...trace.matchAll(FRAME)].flatMap((match) => {
      const [where = "", line, column] = match.slice(1).filter(Boolean);
      const file = fileAt(where.replace(/ +/g, " "), pkg);
      const lines = sources.get(file)?.split("\n", Number(line) - 1);
      return lines ? [{ source: parsed2(file), offset: lines.join("\n").length + Number(column) }] : [];
    });
    const helpers = [...sources.keys()].map(parsed2);
    if (frames.length > 0) return dependsOnCall(frames, helpers);
    const source = parsed2(path13.join(pkg.dir, test.file));
    const declaration = declarationOf(source, test);
    return declaration !== void 0 && dependsOnName(source, declaration.call, body, helpers);
  };
}
function fileAt(where, { dir, config }) {
  if (where.startsWith("package:")) return resolveUri(config, where, dir) ?? "";
  return where.startsWith("file:///") ? fileURLToPath(where) : path13.resolve(dir, where);
}

// src/gates/vacuity/test-edits.ts
var WRAPPERS = {
  setUp: `((dynamic f) => () async { print('${SET_UP_STARTS}'); await f(); print('${SET_UP_ENDS}'); })`,
  tearDown: `((dynamic f) => () async { try { await f(); } catch (e) { if ('$e'.startsWith('green-gate:')) return; print('${TEAR_DOWN_THREW}'); rethrow; } })`
};
function withMarkedHooks(source) {
  const code = readCode(source);
  const edits = code.pieces.flatMap((_, index) => {
    const name = code.at(index);
    const callback = name === "setUp" || name === "tearDown" ? callbackOf(code, index) : void 0;
    if (!callback) return [];
    const { start, end } = code.spanOf(callback);
    return [
      { start, end: start, text: `${WRAPPERS[name]}(` },
      { start: end, end, text: ")" }
    ];
  });
  return edited(source, edits);
}
function callbackOf(code, name) {
  const from = name + 2;
  const literal = code.at(from + 1) === ")" ? closureBody(code, { from, to: from }) : void 0;
  const isOfBloc = () => code.at(name + 1) === ":" && code.pieces.some(({ text }) => text === "blocTest");
  if (literal && (code.at(name + 1) === "(" || isOfBloc())) return { from, to: literal.to };
  const [only, another] = callAt(code, name)?.positional ?? [];
  const isOwn = code.pieces.some((_, index) => code.at(index) === code.at(name) && isDeclared(code, index));
  return another || isOwn || !/^[;{})>]$/.test(code.at(name - 1)) ? void 0 : only;
}
function isDeclared(code, name) {
  return code.at(name + 1) === "(" && code.at(name + 2) !== ")" && !callAt(code, name);
}
function withoutTests(source, tests) {
  const edits = [...tests].map(({ start, end, text }) => ({
    start,
    end,
    text: `null${text.replace(/[^\r\n]/g, "")}`
  }));
  return edited(source, edits);
}

// src/gates/vacuity/trial.ts
var MOST_ROUNDS = 6;
async function tryTests(tests, testFiles, stage, runner, signal) {
  stage.layTests();
  const sources = new Map(testFiles.map((file) => [file, withMarkedHooks(readText(file))]));
  for (const [file, text] of sources) stage.write(file, text);
  const run = (some) => measure(stage.pkg, some, sources, runner);
  const trial = { stage, outcomes: /* @__PURE__ */ new Map(), sources, edited: /* @__PURE__ */ new Set(), run };
  const unstarted = await atBase(tests, trial);
  if (unstarted.length > 0 && stage.code.length > 0) await withNewDeclarations(unstarted, trial, signal);
  await confirmWithChange(trial);
  return trial.outcomes;
}
function record({ outcomes }, measured) {
  for (const [test, outcome] of measured.outcomes) outcomes.set(test, outcome);
}
async function atBase(tests, trial) {
  const { stage } = trial;
  const unstarted = [];
  const texts = new Map(trial.sources);
  for (let pending = tests, round = 1; pending.length > 0; round++) {
    const measured = await trial.run(pending);
    record(trial, measured);
    const again = /* @__PURE__ */ new Set();
    for (const [name, errors] of round < MOST_ROUNDS ? measured.errors : []) {
      const file = path14.join(stage.pkg.dir, name);
      const source = testsIn(texts.get(file) ?? "");
      const guilty = new Set(
        errors.map((error) => error.file === file ? declarationAt(source, error.line) : void 0)
      );
      if (guilty.has(void 0)) continue;
      texts.set(
        file,
        withoutTests(
          texts.get(file) ?? "",
          [...guilty].flatMap((each) => each ?? [])
        )
      );
      stage.write(file, texts.get(file) ?? "");
      for (const test of measured.unstarted) {
        const declaration = test.file === name ? declarationOf(source, test) : void 0;
        if (declaration && !guilty.has(declaration)) again.add(test);
      }
    }
    unstarted.push(...measured.unstarted.filter((test) => !again.has(test)));
    pending = [...again];
  }
  for (const [file, text] of trial.sources) if (texts.get(file) !== text) stage.write(file, text);
  return unstarted;
}
async function withNewDeclarations(tests, trial, signal) {
  const { stage, outcomes } = trial;
  const hybrid = await hybridOf(stage.code, [...trial.sources.values()], {
    timeout: stage.pkg.settings.timeout,
    signal
  });
  let laid;
  const lay = (depth) => {
    const texts = hybrid.texts(depth);
    if (isDeepStrictEqual2(texts, laid)) return false;
    for (const [file, text] of texts) {
      stage.write(file, text);
      trial.edited.add(file);
    }
    laid = texts;
    return true;
  };
  for (let pending = tests, round = 0; pending.length > 0 && round < MOST_ROUNDS && lay("bodies"); round++) {
    const measured = await trial.run(pending);
    record(trial, measured);
    hybrid.mend([...measured.errors.values()].flat());
    pending = measured.unstarted.filter(({ file }) => measured.errors.has(file));
  }
  const lookAgain = async (depth, isBlamed) => {
    const blamed = tests.filter((test) => isBlamed(outcomes.get(test)));
    if (blamed.length === 0) return [];
    lay("bodies");
    return lay(depth) ? [...(await trial.run(blamed)).outcomes] : [];
  };
  for (const [test, outcome] of await lookAgain("effects", ({ body, isAsserted }) => !!body && !isAsserted))
    if (outcome.isAsserted) outcomes.get(test).isAsserted = true;
  for (const [test, outcome] of await lookAgain("values", ({ result }) => result === "vacuous"))
    if (outcome.isAsserted) outcomes.set(test, outcome);
}
async function confirmWithChange(trial) {
  const failed = [...trial.outcomes].flatMap(([test, { result }]) => result === "meaningful" ? test : []);
  if (failed.length === 0) return;
  await trial.stage.layCode(trial.edited);
  for (const [test, { result, detail, output }] of (await trial.run(failed)).outcomes) {
    const why = "Run alone in a copy of the repository, it does not pass with the change either. It may need another test, or a file that is not there.";
    if (result !== "vacuous") trial.outcomes.set(test, unknown(`${why} ${detail}`, output));
  }
}

// src/gates/vacuity/examine.ts
var NO_NEW_TEST = "The change adds no test that runs here.";
var ONLY_TESTS = "The change touches tests, and none of the code that this package is built from.";
var worktreesOf = oncePer((run) => new PQueue({ concurrency: run.budget.cores }));
async function examine(pkg, head, change, run) {
  const sides = sidesOf(pkg, run);
  const changedTests = change.files.map((file) => path15.join(run.repository.root, file.path)).filter(sides.isTest);
  const found = await newTestsOf(pkg, head.tests, changedTests, sides, run);
  const notes = found.notRun.length > 0 ? [`New, but not run here, and so not measured: ${listSome(found.notRun, 10)}.`] : [];
  if (found.certain.length + found.computed.length === 0) return { ...notApplicable(NO_NEW_TEST), notes };
  const altered = await whatChanged(pkg, change, sides, run);
  if (!altered) return notApplicable(ONLY_TESTS);
  const inWorktree = async (worktree) => {
    const stage = await stageOf(pkg, sides, change, worktree, run);
    if (altered === "dependencies" && isDeepStrictEqual3(outsideOf(stage.pkg, sides), outsideOf(pkg, sides)))
      return notApplicable(ONLY_TESTS);
    const runner = runnerFor(head, run);
    const computed = await newAmong(found.computed, head.tests, stage, runner);
    const tests = [...found.certain, ...computed.tests];
    if (tests.length + computed.unlisted.length === 0) return { ...notApplicable(NO_NEW_TEST), notes };
    const passed = tests.filter(({ status }) => status === "passed");
    const outcomes = await tryTests(
      passed,
      sourcesOf(pkg, passed, sides).map(stage.place),
      stage,
      runner,
      run.signal
    );
    for (const test of tests) if (!outcomes.has(test)) outcomes.set(test, unknown("It is skipped."));
    const result = judgeVacuity(pkg, outcomes, computed.unlisted, run.configuration.settings.accepted);
    return { ...result, notes: [...notes, ...stage.notes, ...result.notes ?? []] };
  };
  return worktreesOf(run).add(async () => {
    const since = performance.now();
    const result = await withBaseWorktree(run.repository, change.base, inWorktree, run.signal);
    return { ...result, seconds: secondsSince(since) };
  });
}
function sourcesOf(pkg, tests, sides) {
  const files = filesOf(tests).map((file) => path15.join(pkg.dir, file));
  return [...sides.withHelpers(files)].filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}
async function whatChanged(pkg, change, sides, { repository: { root } }) {
  const absolute = (file) => path15.join(root, file);
  const others = change.files.filter((file) => !sides.isTest(absolute(file.path)));
  const code = others.filter((file) => sides.isCode(absolute(file.path)));
  if (code.some(({ path: file, status }) => status !== "modified" || !file.endsWith(".dart"))) return "code";
  const pubspecs = sides.involved.map(({ dir }) => relativePath(root, path15.join(dir, "pubspec.yaml")));
  const manifests = others.filter((file) => pubspecs.includes(file.path));
  const baseTexts = await change.baseTexts([...code, ...manifests].map((file) => file.path));
  const differs = (read) => (file) => !isDeepStrictEqual3(
    read(baseTexts.get(file.path) ?? ""),
    read(readTextIfPresent(absolute(file.path)) ?? "")
  );
  if (code.some(differs(withoutLayout))) return "code";
  const lock = path15.join(path15.dirname(pkg.config.file), "..", "pubspec.lock");
  const dependenciesIn = (text) => asMap(parseYamlMap(text, "pubspec.yaml").dependencies);
  return manifests.some(differs(dependenciesIn)) || others.some((file) => absolute(file.path) === lock) ? "dependencies" : void 0;
}
function withoutLayout(source) {
  const code = readCode(source);
  const texts = code.pieces.map((_, from) => code.spanOf({ from, to: from + 1 }).text);
  return texts.filter((text, index) => text !== "," || !/^[)\]}]$/.test(texts[index + 1] ?? ""));
}
function outsideOf(pkg, { involved }) {
  const inside = new Set(involved.map(({ name }) => name));
  return pkg.config.closure([pkg.name]).flatMap(({ name, root }) => inside.has(name) ? [] : root).sort();
}
export {
  examine
};
