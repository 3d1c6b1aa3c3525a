import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  flakyTests,
  generatedByPath,
  generatedIn,
  saysGenerated,
  testFindings,
  testFingerprint
} from "./chunk-2X3534T7.mjs";
import {
  analyzeGate,
  blockedByTests,
  inBatches,
  judgeRecordings,
  judgeTally,
  patchTargetOf
} from "./chunk-Z4NXET3B.mjs";
import {
  formatPatch,
  structuredPatch
} from "./chunk-SPEYU4YF.mjs";
import {
  isInShare,
  observeTests,
  testShareOf
} from "./chunk-NXJIZPQQ.mjs";
import {
  goldenImages
} from "./chunk-F43Q26W5.mjs";
import {
  entryAt
} from "./chunk-LGRQSYAS.mjs";
import {
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";
import {
  changeOf
} from "./chunk-EIFJTFBL.mjs";
import {
  blocked,
  isRed,
  judge,
  notApplicable,
  undetermined
} from "./chunk-R6CBMPST.mjs";
import {
  dartString,
  existsOnVm,
  failedTests,
  filesOf,
  frameworkImport,
  importGraphOf,
  parseSourceReport,
  runStock,
  shownTestCommand,
  testFilesOf,
  writeHost
} from "./chunk-TTQDKSZV.mjs";
import {
  tokens
} from "./chunk-P5SDT3KJ.mjs";
import {
  dartFiles,
  isObstacle,
  reportPath
} from "./chunk-XS6P7NBJ.mjs";
import {
  asOperand,
  commandLine,
  fitCommandLine,
  isWithin,
  relativePath,
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  object,
  parseJson,
  readText,
  readTextIfPresent,
  string
} from "./chunk-6OJMPFFX.mjs";
import {
  groupBy,
  oncePer,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  inScratchFolder
} from "./chunk-P5UD75YK.mjs";
import {
  UserError,
  describeError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf,
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import {
  formatCount,
  listSome,
  plural,
  secondsSince
} from "./chunk-4OLPAQE5.mjs";

// src/change/rerun.ts
function rerunCommand({ repository: { root, dir } }, gates, base) {
  const chosen = gates.length > 0 ? ["--gates", gates.join()] : [];
  return commandLine(relativePath(root, dir), ["green-gate", "check", ...chosen, "--base", base]);
}

// src/gates/complexity/changed-sources.ts
import path from "node:path";

// src/change/dart-source.ts
function isDartSource(file = "") {
  return file.endsWith(".dart") && !file.split("/").includes("__brick__");
}

// src/gates/complexity/changed-sources.ts
async function changedSources(run, change) {
  const changed = notGeneratedByPath(run, change.files);
  const baseTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  return changed.map(({ path: file, oldPath = "" }) => {
    const absolute = path.join(run.repository.root, file);
    const text = entryAt(absolute)?.isFile() ? readText(absolute) : void 0;
    return { file, text, baseText: baseTexts.get(oldPath) };
  }).filter(({ text, baseText }) => !saysGenerated(text ?? baseText ?? ""));
}
function notGeneratedByPath({ repository, workspace, configuration }, files) {
  const absolute = (file) => path.join(repository.root, file.path);
  const dartFiles2 = files.filter((file) => isDartSource(file.path));
  return [...groupBy(dartFiles2, (file) => workspace.ownerOf(absolute(file)))].flatMap(([owner, owned]) => {
    const { dir, name } = owner ?? { dir: repository.root, name: "" };
    const isGenerated = generatedByPath({ dir, settings: configuration.forPackage({ dir, name }) });
    return owned.filter((file) => !isGenerated(relativePath(dir, absolute(file))));
  });
}

// src/gates/complexity/file-size.ts
function sizeOfCode(source) {
  let code = "";
  let position = 0;
  for (const { kind, text, offset } of tokens(source)) {
    if (kind !== "comment") continue;
    code += source.slice(position, offset) + text.replace(/[^\r\n]+/g, "");
    position = offset + text.length;
  }
  code += source.slice(position);
  const lines = splitLines(code).filter((line) => /\S/.test(line)).length;
  return { lines, characters: code.replace(/[\s,]+/g, "").length };
}

// src/gates/complexity/judge.ts
var TEST_FOLDERS = ["test/", "integration_test/", "test_driver/"];
function leastReported(settings) {
  return Math.min(settings["complexity-warn"], settings["complexity-limit"]);
}
function judgeComplexity(files, pkg) {
  const excesses = files.flatMap((file) => [...longFile(file, pkg), ...complexUnits(file, pkg.settings)]);
  const idOf = idMaker("complexity");
  const findings = excesses.filter(({ isWorse }) => isWorse).map(
    ({ name, file, line, isOverLimit, message }) => ({
      id: idOf(file, name),
      fingerprint: `${name} @ ${file}:${line}`,
      severity: isOverLimit ? "error" : "warning",
      blocking: isOverLimit,
      file,
      line,
      message,
      status: "new"
    })
  );
  const broken = files.flatMap(({ path: path9, errorLine }) => errorLine ? `${path9}:${errorLine}` : []);
  const doubt = `${listSome(broken)} could not be parsed as Dart. Correct the syntax, or list a template under \`generated\`.`;
  return {
    ...judge(findings, broken.length > 0 ? doubt : void 0),
    observed: describe(files, excesses),
    findings
  };
}
function complexUnits({ path: path9, units }, settings) {
  const limit = settings["complexity-limit"];
  return units.filter(({ complexity }) => complexity >= leastReported(settings)).map(({ name, line, complexity, base }) => {
    const isOverLimit = complexity >= limit;
    const advice = isOverLimit ? `Split it, to ${Math.max(base ?? 0, limit - 1)} or less.` : `It fails from ${limit}.`;
    const message = `CC=${complexity} (${trend(base)}) in ${name}. ${advice}`;
    return { name, file: path9, line, isOverLimit, isWorse: complexity > (base ?? 0), message };
  });
}
function longFile({ path: path9, text, formerText }, pkg) {
  const limit = pkg.settings["file-lines-limit"];
  const size = splitLines(text).length >= limit ? sizeOfCode(text) : void 0;
  if (!size || size.lines < limit) return [];
  const baseText = formerText();
  const base = baseText === void 0 ? void 0 : sizeOfCode(baseText);
  const isWorse = !base || size.lines > base.lines && size.characters > base.characters;
  const most = Math.max(base?.lines ?? 0, limit - 1);
  const message = `LOC=${size.lines} (${trend(base?.lines)}). Split the file, to ${plural(most, "line")} of code or less.`;
  const isTest = TEST_FOLDERS.some((folder) => path9.startsWith(reportPath(pkg, folder)));
  return [{ name: "file length", file: path9, line: 1, isOverLimit: !isTest, isWorse, message }];
}
function trend(base) {
  return base === void 0 ? "new" : `base=${base}, worsened`;
}
function describe(files, excesses) {
  if (files.length === 0) return "no hand-written Dart file changed";
  const functions = plural(files.flatMap(({ units }) => units).length, "function");
  const over = excesses.filter(({ isOverLimit }) => isOverLimit);
  const worse = over.filter(({ isWorse }) => isWorse).length;
  const inherited = over.length > worse ? `, ${over.length - worse} exempt` : "";
  return `${functions} in ${plural(files.length, "changed file")}, ${worse} over a limit${inherited}`;
}

// src/gates/complexity/gate.ts
var surveyOf = oncePer(async (run) => {
  const since = performance.now();
  const change = await changeOf(run);
  if ("reason" in change) return change;
  const { survey } = await import("./survey-3SUHTKT5.mjs");
  const settings = run.packagesWith("complexity").map((pkg) => pkg.settings);
  const limits = { timeout: Math.max(...settings.map(({ timeout }) => timeout)), signal: run.signal };
  const files = await survey(
    await changedSources(run, change),
    Math.min(...settings.map(leastReported)),
    limits
  );
  return {
    base: change.base,
    seconds: secondsSince(since),
    files: new Map(files.map((file) => [file.path, file]))
  };
});
var complexityGate = {
  needs: [],
  plan: () => ["measure the functions and files that changed since the base, with ast-grep"],
  async assess(pkg, run) {
    const surveyed = await surveyOf(run);
    if ("reason" in surveyed) return undetermined(surveyed.reason, surveyed.output);
    const files = dartFiles(pkg).flatMap((file) => surveyed.files.get(reportPath(pkg, file)) ?? []);
    const command = rerunCommand(run, ["complexity"], surveyed.base);
    return { ...judgeComplexity(files, pkg), command, seconds: surveyed.seconds };
  }
};

// src/gates/coverage/measure.ts
import path5 from "node:path";

// src/dart/coverage/probe.ts
import { writeFileSync } from "node:fs";
import path2 from "node:path";
function probe(pkg, libraries, limits) {
  const imports = libraries.map((file, index) => {
    const below = relativePath(path2.join(pkg.dir, "lib"), file).split("/").map(encodeURIComponent).join("/");
    return `import ${dartString(`package:${pkg.name}/${below}`)} as library${index};`;
  });
  const load = pkg.runner === "flutter" ? loadInFlutter : loadInDart;
  return inScratchFolder(pkg.dir, (folder) => load(pkg, folder, imports.join("\n"), limits));
}
async function loadInDart(pkg, folder, imports, limits) {
  const entry = path2.join(folder, "probe.dart");
  const output = path2.join(folder, "report.json");
  const main = `void main() => writeSourceReport('main', ${dartString(pkg.name)}, ${dartString(output)});`;
  writeHost(folder, "source_report.dart");
  writeFileSync(entry, `import 'source_report.dart';
${imports}
${main}
`);
  const defines = pkg.settings["dart-define"].map((define) => `-D${define}`);
  const args = ["--no-dds", "--enable-asserts", ...defines, `--packages=${pkg.config.file}`, entry];
  const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, limits);
  const hits = outcome.exitCode === 0 ? parseSourceReport(readTextIfPresent(output), pkg) : void 0;
  return hits ?? { reason: describeEnding("Loading them", outcome), output: outputOf(outcome) };
}
async function loadInFlutter(pkg, folder, imports, limits) {
  const entry = path2.join(folder, "probe_test.dart");
  writeFileSync(entry, `${frameworkImport(pkg)}
${imports}
void main() => test('loads', () {});
`);
  const files = [relativePath(pkg.dir, entry)];
  const { tests, fault, hits } = await runStock(pkg, { ...limits, files, coverage: true, unfiltered: true });
  if (hits && !fault && tests.length > 0 && tests.every((test) => test.status === "passed")) return hits;
  const errors = tests.flatMap((test) => test.errors.map((error) => error.text));
  return fault ?? { reason: "Loading them failed.", output: errors.join("\n") };
}

// src/dart/coverage/unloaded.ts
import path4 from "node:path";

// src/workspace/library-files.ts
import { readdirSync, realpathSync, statSync } from "node:fs";
import path3 from "node:path";
function libraryFiles(pkg) {
  const lib = path3.join(pkg.dir, "lib");
  const leadsElsewhere = (file) => {
    if (!statSync(file, { throwIfNoEntry: false })?.isDirectory()) return false;
    const target = realpathSync.native(file);
    return !isWithin(lib, target) && !isWithin(target, lib);
  };
  const below = (folder) => readdirSync(path3.join(pkg.dir, folder), { withFileTypes: true }).filter(({ name }) => !name.startsWith(".")).flatMap(
    (entry) => entry.isDirectory() ? below(`${folder}/${entry.name}`) : `${folder}/${entry.name}`
  );
  const linked = pkg.files.filter((file) => /^lib(\/|$)/.test(file) && !file.endsWith(".dart")).filter((file) => leadsElsewhere(path3.join(pkg.dir, file))).flatMap(below);
  return [...dartFiles(pkg, "lib/"), ...linked.filter((file) => file.endsWith(".dart"))];
}

// src/dart/coverage/unloaded.ts
function sortUnloaded(pkg, absent) {
  const graph = importGraphOf(pkg);
  const withCode = absent.filter((file) => graph.source(file).declares);
  const sorted = { libraries: [], otherPlatform: [], orphans: [] };
  if (withCode.length === 0) return sorted;
  const all = libraryFiles(pkg).map((file) => path4.join(pkg.dir, file));
  const includers = new Map(
    all.flatMap(
      (file) => graph.links(file).flatMap((link) => link.kind === "part" ? [[link.file, file]] : [])
    )
  );
  const elsewhere = otherPlatformFiles(pkg, all);
  for (const file of withCode) {
    const chain = reachable([file], (each) => [includers.get(each) ?? each]);
    const library = [...chain].find((each) => !graph.source(each).isPart);
    if (!library) sorted.orphans.push(file);
    else if (elsewhere.has(library)) sorted.otherPlatform.push(file);
    else sorted.libraries.push(library);
  }
  return { ...sorted, libraries: [...new Set(sorted.libraries)] };
}
function otherPlatformFiles(pkg, all) {
  const graph = importGraphOf(pkg);
  const importers = /* @__PURE__ */ new Map();
  const needsOther = [];
  for (const file of graph.loadedBy(all)) {
    for (const link of graph.links(file).filter((each) => each.taken)) {
      if (link.file)
        importers.set(link.file, importers.get(link.file) ?? []).get(link.file)?.push(file);
      else if (link.uri.startsWith("dart:") && !existsOnVm(link.uri.slice(5), pkg.runner))
        needsOther.push(file);
    }
  }
  const cannotLoad = reachable(needsOther, (file) => importers.get(file) ?? []);
  const passedOver = new Set(
    all.flatMap((file) => graph.links(file).flatMap((link) => link.taken ? [] : link.file ?? []))
  );
  const belowThem = graph.loadedBy([...passedOver], (link) => !isWithin(pkg.dir, link.file ?? ""));
  const isPublic = (file) => !isWithin(path4.join(pkg.dir, "lib", "src"), file) && !passedOver.has(file);
  const live = graph.loadedBy(
    all.filter((file) => !cannotLoad.has(file) && (!belowThem.has(file) || isPublic(file)))
  );
  return /* @__PURE__ */ new Set([...cannotLoad, ...[...belowThem].filter((file) => !live.has(file))]);
}

// src/syntax/coverage-ignores.ts
var MARKER = /\/\/\s*coverage:ignore-(line|start|end|file)[\w\s]*$/;
function coverageMarkers(source) {
  return splitLines(source).map((line) => MARKER.exec(line)?.[1]);
}
function ignoredLines(source, label) {
  const ignored = /* @__PURE__ */ new Set();
  if (!source.includes("coverage:ignore")) return ignored;
  const markers = coverageMarkers(source);
  if (markers.includes("file")) return "all";
  const unpaired = (kind, line) => new UserError(
    `${label}:${line} has a coverage:ignore-${kind} without its partner. Pair it, or remove it.`
  );
  let openedAt;
  for (const [index, marker] of markers.entries()) {
    if (marker === "start" && openedAt) throw unpaired("start", openedAt);
    if (marker === "end" && !openedAt) throw unpaired("end", index + 1);
    if (marker === "start") openedAt = index + 1;
    if (marker === "line" || openedAt) ignored.add(index + 1);
    if (marker === "end") openedAt = void 0;
  }
  if (openedAt) throw unpaired("start", openedAt);
  return ignored;
}

// src/gates/coverage/measure.ts
async function measure(pkg, run, hits) {
  const isExcluded = treeMatcher(pkg.settings["coverage-exclude"]);
  const counted = libraryFiles(pkg).filter((file) => !isExcluded(file) && !generatedIn(pkg)(file)).map((file) => path5.join(pkg.dir, file)).flatMap((file) => {
    const ignored = ignoredLines(readTextIfPresent(file) ?? "", inReport(pkg, file));
    return ignored === "all" ? [] : { file, ignored };
  });
  const absent = counted.map(({ file }) => file).filter((file) => !hits.has(file));
  const unloaded = sortUnloaded(pkg, absent);
  const probed = await probeUnloaded(pkg, run, unloaded);
  const elsewhere = new Set(unloaded.otherPlatform);
  const files = counted.flatMap(({ file, ignored }) => {
    const loaded = hits.get(file);
    const coverable = loaded ?? (isObstacle(probed) ? void 0 : probed.get(file));
    if (!coverable || elsewhere.has(file)) return [];
    const lines = [...coverable.keys()].filter((line) => !ignored.has(line)).sort((a, b) => a - b);
    const ran = (line) => loaded?.get(line) === true;
    return {
      file: inReport(pkg, file),
      covered: lines.filter(ran),
      uncovered: lines.filter((line) => !ran(line)),
      isLoaded: loaded !== void 0
    };
  });
  const measurement = { files, notMeasured: unloaded.otherPlatform.map((file) => inReport(pkg, file)) };
  if (!isObstacle(probed)) return measurement;
  const unknown = absent.filter((file) => !elsewhere.has(file) && importGraphOf(pkg).source(file).declares);
  return { ...measurement, gap: { ...probed, files: unknown.map((file) => inReport(pkg, file)) } };
}
async function probeUnloaded(pkg, run, { libraries, orphans }) {
  const named = (files) => listSome(files.map((file) => inReport(pkg, file)));
  const remedy = "Mend it, or list it under `coverage-exclude`.";
  if (orphans.length > 0) return { reason: `No library includes the part ${named(orphans)}. ${remedy}` };
  if (libraries.length === 0) return /* @__PURE__ */ new Map();
  const limits = { timeout: pkg.settings.timeout, signal: run.signal };
  const probed = await run.budget.run({ weight: 0.5 }, () => probe(pkg, libraries, limits));
  if (!isObstacle(probed)) return probed;
  const reason = `No test loads ${named(libraries)}, and one will not load. ${probed.reason} ${remedy}`;
  return { ...probed, reason };
}
function inReport(pkg, file) {
  return reportPath(pkg, relativePath(pkg.dir, file));
}

// src/gates/coverage/gate.ts
var coverageGate = {
  needs: ["test"],
  plan: (pkg) => pkg.isExample ? [] : [`lines of lib/ from the tests' run, against ${pkg.settings["min-coverage"]}%`],
  async assess(pkg, run, { test }) {
    if (pkg.isExample) return notApplicable("Examples are not held to a minimum.");
    if (!test || isRed(test.verdict)) return blockedByTests();
    const observed = await observeTests(pkg, run).result;
    if (!observed) return notApplicable("No test ran.");
    const since = performance.now();
    const command = await shownCommand(pkg, run);
    const ranOnVm = observed.tests.some(({ platform, kind }) => platform === "vm" && kind === "test");
    if (ranOnVm && !observed.hits)
      return {
        ...undetermined("The tests passed, but left no coverage that can be read. Run them again."),
        command
      };
    const recording = {
      ...await measure(pkg, run, observed.hits ?? /* @__PURE__ */ new Map()),
      ...{ ranOnVm, target: pkg.settings["min-coverage"], patchTarget: patchTargetOf(pkg) }
    };
    const result = pkg.share ? { ...notApplicable("Only the merge judges coverage."), observed: "recorded", recording } : judgeRecordings([recording]);
    return { ...result, command, seconds: secondsSince(since) };
  }
};
async function shownCommand(pkg, run) {
  const flags = ["--gates=coverage", `--min-coverage=${pkg.settings["min-coverage"]}`];
  const [change, patchTarget] = [await changeOf(run), patchTargetOf(pkg)];
  if (patchTarget !== void 0) flags.push(`--min-patch-coverage=${patchTarget}`);
  if (patchTarget !== void 0 && "base" in change) flags.push(`--base=${change.base}`);
  return commandLine(".", ["green-gate", "check", asOperand(pkg.path), ...flags]);
}

// src/gates/format.ts
import { lstatSync } from "node:fs";
import path7 from "node:path";

// src/dart/formatter.ts
import path6 from "node:path";
var answerLine = object({ path: string(), source: string() });
var SOME_DID_NOT_PARSE = 65;
async function tryFormat(sdk, cwd, files, limits) {
  const formatting = { answers: /* @__PURE__ */ new Map(), complaints: "" };
  const onStdoutLine = (line) => {
    const answer = parseJson(line, answerLine);
    if (!answer) return;
    const file = path6.resolve(cwd, answer.path);
    formatting.answers.set(file, answer.source === readText(file) ? null : answer.source);
  };
  for (const operands of fitCommandLine(files.map(asOperand))) {
    const command = { program: sdk.dart, args: ["format", "--output=json", ...operands], cwd };
    const outcome = await execute(command, { ...limits, onStdoutLine });
    const complaints = outputOf({ ...outcome, stdout: "" });
    if (outcome.exitCode !== 0 && outcome.exitCode !== SOME_DID_NOT_PARSE) {
      return { reason: describeEnding("dart format", outcome), output: complaints };
    }
    formatting.complaints += complaints;
  }
  return formatting;
}

// src/gates/format.ts
var MAX_DIFF_LINES = 2e3;
var formattedFilesOf = oncePer(
  (pkg) => dartFiles(pkg).filter(
    (file) => !generatedIn(pkg)(file) && lstatSync(path7.join(pkg.dir, file), { throwIfNoEntry: false })?.isFile()
  )
);
var formattingOf = oncePer(
  (run) => inBatches(run, run.packagesWith("format"), {
    keyOf: (pkg) => pkg.sdk.dart,
    async ask(packages, limits) {
      const files = packages.flatMap((pkg) => formattedFilesOf(pkg).map((file) => reportPath(pkg, file)));
      return tryFormat(packages[0].sdk, run.repository.root, files, limits);
    }
  })
);
var shownCommand2 = (pkg) => commandLine(pkg.path, ["dart", "format", "--output=none", "--set-exit-if-changed", "."]);
var formatGate = {
  needs: [],
  headStart: formattingOf,
  plan: (pkg) => [shownCommand2(pkg)],
  async assess(pkg, run) {
    const files = formattedFilesOf(pkg);
    if (files.length === 0) return notApplicable("It has no hand-written Dart files.");
    const { answer, seconds } = await formattingOf(run)(pkg);
    const command = shownCommand2(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds };
    const answerFor = (file) => answer.answers.get(path7.join(pkg.dir, file));
    const findings = files.flatMap((file) => {
      const formatted = answerFor(file);
      return typeof formatted === "string" ? findingOf(pkg, file, formatted) : [];
    });
    const unread = files.filter((file) => answerFor(file) === void 0);
    const doubt = `The formatter could not read ${listSome(unread)}. Make it valid Dart in UTF-8, or list it under \`generated\`.`;
    const count = files.length - unread.length;
    return {
      ...judge(findings, unread.length > 0 ? doubt : void 0),
      output: unread.length > 0 ? answer.complaints : void 0,
      observed: `${formatCount(findings.length)} unformatted in ${plural(count, "file")}`,
      files: count,
      changed: findings.length,
      findings,
      command,
      seconds
    };
  }
};
function findingOf(pkg, ownPath, formatted) {
  const file = reportPath(pkg, ownPath);
  const original = readText(path7.join(pkg.dir, ownPath));
  const options = { context: 2, maxEditLength: MAX_DIFF_LINES };
  const patch = structuredPatch(`a/${file}`, `b/${file}`, original, formatted, void 0, void 0, options);
  const lines = original.split("\n");
  const firstChanged = formatted.split("\n").findIndex((line, index) => line !== lines[index]);
  return {
    id: idMaker("format")(file),
    fingerprint: file,
    severity: "error",
    blocking: true,
    file,
    line: Math.max(1, Math.min(firstChanged + 1 || lines.length, lines.length - Number(lines.at(-1) === ""))),
    message: "The formatter would change this file.",
    diff: patch && formatPatch(patch).replace(/^=+\n/, ""),
    command: commandLine(pkg.path, ["dart", "format", asOperand(ownPath)])
  };
}

// src/gates/integrity/gate.ts
var judgementOf = oncePer(async (run) => (await import("./judgement-AJPR5HZH.mjs")).judge(run));
var integrityGate = {
  needs: [],
  plan: () => ["look for tests, lints and settings that the change weakens"],
  assess: async (pkg, run) => (await judgementOf(run)).forPackage(pkg)
};
async function withIntegrity(report, run) {
  if ("reason" in await changeOf(run)) return report;
  try {
    const judgement = await judgementOf(run);
    const packages = report.packages.map(
      (pkg) => !pkg.gates.integrity && judgement.isOn(pkg) ? { ...pkg, gates: { ...pkg.gates, integrity: judgement.forPackage(pkg) } } : pkg
    );
    return { ...report, packages, ...judgement.outside && { integrity: judgement.outside } };
  } catch (error) {
    return { ...report, integrity: undetermined(describeError(error)) };
  }
}

// src/gates/test/gate.ts
import path8 from "node:path";
var NOT_RUN_INTEGRATION = "The tests in integration_test/ need a device, and did not run.";
var testGate = {
  needs: ["analyze"],
  headStart(run) {
    for (const pkg of run.packagesWith("test")) observeTests(pkg, run);
  },
  plan: (pkg) => [shownTestCommand(pkg)],
  async assess(pkg, run, earlier) {
    const { result, abandon } = observeTests(pkg, run);
    const obstacle = whyBlocked(earlier.analyze);
    if (obstacle) {
      abandon();
      await result.catch(() => {
      });
      return blocked(obstacle);
    }
    const observed = await result;
    return observed ? { ...judgeTests(pkg, observed), seconds: observed.seconds } : withoutTests(pkg);
  }
};
function whyBlocked(analysis) {
  if (analysis?.errors) return `The analyzer found ${plural(analysis.errors, "error")}. Mend the code first.`;
  return analysis?.verdict === "undetermined" ? "The analyze gate is undetermined. Mend that first." : void 0;
}
function hasIntegrationTests(pkg) {
  return dartFiles(pkg, "integration_test/").some((file) => file.endsWith("_test.dart"));
}
function withoutTests(pkg) {
  if (hasIntegrationTests(pkg)) return notApplicable(NOT_RUN_INTEGRATION);
  if (pkg.isExample) return notApplicable("It is an example without tests.");
  const declares = (file2) => importGraphOf(pkg).source(path8.join(pkg.dir, file2)).declares;
  if (!libraryFiles(pkg).some(declares)) return notApplicable("It has no tests, and lib/ declares nothing.");
  const file = reportPath(pkg, "pubspec.yaml");
  const message = "The package has code in lib/ and no tests. Add one under test/, or give it fewer `gates`.";
  const finding = {
    id: idMaker("test")(file, "no tests"),
    fingerprint: `${file}::no tests`,
    file,
    line: 1,
    message
  };
  const findings = [{ ...finding, severity: "error", blocking: true }];
  return { verdict: "fail", observed: "no tests", findings };
}
function judgeTests(pkg, run) {
  const counted = (status) => run.tests.filter((test) => test.status === status);
  const passedTests = counted("passed").filter((test) => test.kind === "test");
  const failures = failedTests(run);
  const inReport2 = (files2) => files2.map((file) => reportPath(pkg, file));
  const ran = new Set(filesOf([...passedTests, ...failures]));
  const files = testShareOf(pkg) ?? testFilesOf(pkg);
  const result = judgeTally({
    passed: passedTests.length,
    failed: failures.length,
    skipped: counted("skipped").length,
    flaky: flakyTests(run).length + (run.unsteady?.length ?? 0),
    findings: testFindings(pkg, run),
    filesNotRun: run.fault ? [] : inReport2(files.filter((file) => !ran.has(file))),
    goldenFailures: inReport2([...new Set(failures.flatMap((test) => goldenImages(test, pkg.dir)))]),
    engines: run.engines.map((use) => ({ ...use, files: inReport2(use.files) })),
    doubt: doubtOf(pkg, run),
    isPart: pkg.share?.split !== void 0
  });
  if (hasIntegrationTests(pkg)) result.notes.push(NOT_RUN_INTEGRATION);
  return { ...result, output: run.fault?.output || void 0, command: shownTestCommand(pkg) };
}
function doubtOf(pkg, { fault, unsteady = [] }) {
  if (fault) return fault.reason;
  const names = unsteady.map((test) => testFingerprint(pkg, test));
  return names.length > 0 ? `Flaky: ${listSome(names)} failed, and then passed. Make it steady.` : void 0;
}

// src/gates/vacuity/gate.ts
var vacuityGate = {
  needs: ["test"],
  plan: () => ["run the new tests against the code of the base, in a throwaway worktree"],
  async assess(pkg, run, earlier) {
    const change = await changeOf(run);
    if ("reason" in change) return undetermined(change.reason, change.output);
    if (isRed(earlier.test?.verdict ?? "blocked"))
      return blocked("The test gate is not green. Mend that first.");
    const head = await observeTests(pkg, run).result;
    if (!head) return notApplicable("It has no tests.");
    const { examine } = await import("./examine-SN7TBVAX.mjs");
    const command = rerunCommand(run, ["vacuity"], change.base);
    return { ...await examine(pkg, head, change, run), command };
  }
};

// src/gates/list.ts
var GATES = {
  analyze: analyzeGate,
  format: formatGate,
  test: testGate,
  coverage: coverageGate,
  integrity: integrityGate,
  complexity: complexityGate,
  vacuity: vacuityGate
};
function gateNamed(name) {
  return GATES[name];
}
function withNeeds(names) {
  const all = reachable(names, (name) => gateNamed(name).needs);
  return GATE_NAMES.filter((name) => all.has(name));
}
function gatesFor(pkg) {
  return withNeeds(pkg.settings.gates).filter((name) => isInShare(name, pkg.share));
}

export {
  rerunCommand,
  isDartSource,
  coverageMarkers,
  ignoredLines,
  formattedFilesOf,
  gateNamed,
  withNeeds,
  gatesFor,
  withIntegrity
};
