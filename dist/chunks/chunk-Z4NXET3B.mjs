import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  withBaseWorktree
} from "./chunk-3QVXY7VG.mjs";
import {
  countLines,
  describeCoverage,
  formatRange,
  reaches,
  uncoveredRanges
} from "./chunk-AXG3SWT4.mjs";
import {
  setHeadLines
} from "./chunk-L7YTQHTT.mjs";
import {
  idMaker,
  withFile,
  workFolder
} from "./chunk-UFXXARUX.mjs";
import {
  changeOf,
  gitList
} from "./chunk-EIFJTFBL.mjs";
import {
  blocked,
  judge,
  notApplicable,
  sectionsOf,
  undetermined
} from "./chunk-R6CBMPST.mjs";
import {
  dartFiles,
  directDependencies,
  isObstacle,
  resolveUri
} from "./chunk-XS6P7NBJ.mjs";
import {
  ancestors,
  commandLine,
  findUpward,
  fitCommandLine,
  isWithin,
  matcher,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  _enum,
  array,
  asMap,
  asStrings,
  number,
  object,
  parseJson,
  readTextIfPresent,
  readYamlMap,
  string
} from "./chunk-6OJMPFFX.mjs";
import {
  byCodeUnit,
  getOrCreate,
  groupBy,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import {
  UserError,
  describeError,
  messageOf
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

// src/gates/analyze.ts
import path3 from "node:path";

// src/dart/analyzer.ts
import path from "node:path";
var position = object({ line: number(), column: number() });
var analyzerOutput = object({
  diagnostics: array(
    object({
      code: string(),
      severity: _enum(["ERROR", "WARNING", "INFO"]),
      location: object({ file: string(), range: object({ start: position, end: position }) }),
      problemMessage: string(),
      correctionMessage: string().optional()
    })
  )
});
var EXIT_CODES = { error: 3, warning: 2, info: 0 };
var CONFIGURATION_ERROR = /^\s*error [-•] (.*(?:pubspec|analysis_options)\.yaml):(\d+):(\d+) [-•] (.*) [-•] (\w+)\s*$/gm;
async function analyze(request) {
  const { sdk, cwd, folders, cache } = request;
  const run = (...flags) => {
    const args = ["analyze", ...flags, `--cache=${cache}`, ...folders];
    return execute({ program: sdk.dart, args, cwd }, { ...request, keepStdout: true });
  };
  const outcome = await run("--format=json");
  const diagnostics = parseDiagnostics(outcome.stdout);
  if (!diagnostics) return trouble(outcome);
  if (outcome.exitCode === EXIT_CODES.error) {
    const plain = await run();
    if (plain.exitCode !== EXIT_CODES.error) return trouble(plain);
    diagnostics.push(...configurationErrors(plain.stdout, folders.length === 1 ? folders[0] ?? cwd : cwd));
  }
  const expected = diagnostics.reduce((worst, { severity }) => Math.max(worst, EXIT_CODES[severity]), 0);
  if (outcome.exitCode !== expected) return trouble(outcome);
  return [...new Map(diagnostics.map((each) => [keyOf(each), each])).values()];
}
function keyOf({ file, line, column, code, message }) {
  return [file, line, column, code, message].join("\n");
}
function trouble(outcome) {
  const remedy = outcome.interruption ? "" : " What it printed does not account for that. Run it yourself to see why.";
  return { reason: describeEnding("dart analyze", outcome) + remedy, output: outputOf(outcome) };
}
function parseDiagnostics(stdout) {
  const json = /^\{"version".*/m.exec(stdout.replace(/[\u2028\u2029]/g, " "))?.[0];
  if (json === void 0) return /^No issues found!\r?$/m.test(stdout) ? [] : void 0;
  return parseJson(json, analyzerOutput)?.diagnostics.map(({ code, severity, location, ...texts }) => ({
    code,
    severity: severity.toLowerCase(),
    file: location.file,
    ...location.range.start,
    endLine: location.range.end.line,
    endColumn: location.range.end.column,
    message: texts.problemMessage,
    correction: texts.correctionMessage
  }));
}
function configurationErrors(stdout, from) {
  return [...stdout.matchAll(CONFIGURATION_ERROR)].map(
    ([, file = "", line, column, message = "", code = ""]) => ({
      code,
      severity: "error",
      file: path.resolve(from, file),
      line: Number(line),
      column: Number(column),
      message
    })
  );
}

// src/workspace/analysis-options.ts
import { existsSync } from "node:fs";
import path2 from "node:path";
var OPTIONS_FILE = "analysis_options.yaml";
var analysisScope = oncePer((pkg) => {
  const root = path2.resolve(pkg.dir, path2.relative(pkg.path, "."));
  const governing = findUpward(OPTIONS_FILE, pkg.dir);
  const excludesOf = (file, seen = /* @__PURE__ */ new Set([file])) => {
    const options = readYamlMap(file, isWithin(root, file) ? relativePath(root, file) : file);
    const inherited = asStrings(options.include).flatMap((uri) => {
      const included = resolveUri(pkg.config, uri, file);
      const isNew = included && existsSync(included) && !seen.has(included);
      return isNew ? excludesOf(included, seen.add(included)) : [];
    });
    return [...inherited, ...asStrings(asMap(options.analyzer).exclude)];
  };
  const hiddenBy = (file) => {
    const globs = excludesOf(file).filter((glob) => !glob.startsWith("!"));
    const matches = matcher(globs.flatMap((glob) => [glob, `${glob}/**`]));
    const prefix = relativePath(path2.dirname(file), pkg.dir);
    return (each) => matches(path2.posix.join(prefix, each));
  };
  const files = dartFiles(pkg);
  const isHidden = governing ? hiddenBy(governing) : () => false;
  const outer = [...ancestors(pkg.dir, root)].map((folder) => path2.join(folder, OPTIONS_FILE));
  const hidesSome = (file) => {
    try {
      return files.some(hiddenBy(file));
    } catch {
      return false;
    }
  };
  return {
    analyzed: files.filter((file) => !isHidden(file)),
    optionsFile: governing && relativePath(root, governing),
    outerExcludes: outer.filter((file) => file !== governing && existsSync(file) && hidesSome(file)).length
  };
});

// src/gates/batches.ts
function inBatches(run, packages, tool) {
  const answers = /* @__PURE__ */ new Map();
  const ask = (batch) => run.budget.run({ weight: Number.POSITIVE_INFINITY }, async () => {
    const since = performance.now();
    const limits = {
      timeout: Math.max(...batch.map((pkg) => pkg.settings.timeout)),
      since,
      signal: run.signal
    };
    const answer = await tool.ask(batch, limits).catch((error) => ({ reason: messageOf(error) }));
    return { answer, seconds: secondsSince(since) };
  });
  const sound = packages.filter((pkg) => {
    try {
      return analysisScope(pkg);
    } catch (error) {
      answers.set(pkg, Promise.resolve({ answer: { reason: messageOf(error) }, seconds: 0 }));
      return false;
    }
  });
  for (const alike of groupBy(sound, tool.keyOf).values()) {
    for (const { length } of fitCommandLine(alike.map((pkg) => pkg.dir))) {
      const batch = alike.splice(0, length);
      const together = ask(batch);
      for (const pkg of batch) {
        answers.set(
          pkg,
          together.then((result) => isObstacle(result.answer) && length > 1 ? ask([pkg]) : result)
        );
      }
    }
  }
  return (pkg) => answers.get(pkg);
}

// src/gates/analyze.ts
var SEVERITIES = ["error", "warning", "info"];
function isAtLeast(severity, level) {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(level);
}
var analysisOf = oncePer(
  (run) => inBatches(run, run.packagesWith("analyze"), {
    keyOf: (pkg) => `${pkg.sdk.dart} ${analysisScope(pkg).outerExcludes}`,
    async ask(packages, limits) {
      const { repository, workspace } = run;
      const folders = packages.map((pkg) => pkg.dir);
      const cache = workFolder(repository, "analyzer");
      const diagnostics = await analyze({
        ...limits,
        sdk: packages[0].sdk,
        cwd: repository.root,
        folders,
        cache
      });
      return isObstacle(diagnostics) ? diagnostics : groupBy(diagnostics, ({ file }) => workspace.ownerOf(file)?.dir);
    }
  })
);
function shownCommand(pkg) {
  const flags = { error: ["--no-fatal-warnings"], warning: [], info: ["--fatal-infos"] }[pkg.settings["fail-on"]];
  return commandLine(pkg.path, ["dart", "analyze", ...flags]);
}
var analyzeGate = {
  needs: [],
  headStart: analysisOf,
  plan: (pkg) => [shownCommand(pkg)],
  async assess(pkg, run) {
    const { answer, seconds } = await analysisOf(run)(pkg);
    const command = shownCommand(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds };
    const findings = findingsOf(answer.get(pkg.dir) ?? [], pkg, run.repository.root);
    const { analyzed, optionsFile } = analysisScope(pkg);
    if (findings.length === 0 && dartFiles(pkg).length === 0) return notApplicable("It has no Dart files.");
    const isHidden = analyzed.length === 0 && dartFiles(pkg).length > 0;
    const hidden = `The analyzer's exclude in ${optionsFile} hides all of its files. Give it an analysis_options.yaml of its own, or list it under \`exclude\`.`;
    const counts = SEVERITIES.map((level) => findings.filter(({ severity }) => severity === level).length);
    const [errors, warnings, infos] = counts;
    const seen = SEVERITIES.flatMap((level, index) => counts[index] ? plural(counts[index], level) : []);
    const observed = `${seen.join(", ") || "0 diagnostics"} in ${plural(analyzed.length, "file")}`;
    const numbers = { observed, files: analyzed.length, errors, warnings, infos };
    const notes = setupHint(findings, pkg);
    return {
      ...judge(findings, isHidden ? hidden : void 0),
      ...numbers,
      findings,
      notes,
      command,
      seconds
    };
  }
};
function findingsOf(diagnostics, pkg, root) {
  const idOf = idMaker("analyze");
  const inOrder = diagnostics.toSorted(
    (a, b) => byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column
  );
  return [...groupBy(inOrder, ({ file }) => file)].flatMap(([absolute, inFile]) => {
    const file = relativePath(root, absolute);
    const lines = splitLines(readTextIfPresent(absolute) ?? "");
    return inFile.map(({ code, severity, message, correction, file: _, ...place }) => {
      const text = message.replaceAll(root + path3.sep, "");
      return {
        id: idOf(
          file,
          code,
          text.replace(/\.dart:\d+(:\d+)?/g, ""),
          (lines[place.line - 1] ?? "").slice(0, 500).replace(/\s+/g, "")
        ),
        fingerprint: `${code} @ ${file}:${place.line}`,
        severity,
        blocking: isAtLeast(severity, pkg.settings["fail-on"]),
        file,
        ...place,
        message: correction ? `${text} ${correction}` : text
      };
    });
  });
}
function setupHint(findings, pkg) {
  const lacksPart = ({ fingerprint, message }) => fingerprint.startsWith("uri_has_not_been_generated") || fingerprint.startsWith("uri_does_not_exist") && /\.(g|freezed|gen|gr|mocks|mapper|drift)\.dart/.test(message);
  if (pkg.settings.setup || !findings.some(lacksPart)) return void 0;
  return [
    "Generated code is missing. Set `setup` to the command that makes it, such as `dart run build_runner build`."
  ];
}

// src/change/base-check.ts
import { cpSync } from "node:fs";
import path4 from "node:path";
function askBase(questions, base, run) {
  const { repository, signal } = run;
  const ask = async (root) => {
    const ownerOf = ({ oldFile }) => {
      const pubspec = findUpward("pubspec.yaml", path4.dirname(path4.join(root, oldFile)), root);
      return pubspec && path4.dirname(pubspec);
    };
    const owned = questions.flatMap((question) => {
      const dir = ownerOf(question);
      return dir ? { question, dir } : [];
    });
    if (owned.length === 0) return /* @__PURE__ */ new Map();
    await copyIgnoredSources(repository.root, root, signal);
    const { check } = await import("./check-T7IJMD6A.mjs");
    const target = {
      repository: { root, dir: root, inGit: true, commit: base },
      configuration: configurationFor(owned, root, run)
    };
    const report = await check(target, { signal, sdks: run.sdks });
    const gatesByPath = new Map(report.packages.map((pkg) => [pkg.path, pkg.gates]));
    const unchecked = { verdict: "undetermined", reason: "It was no package.", findings: [] };
    return new Map(
      owned.map(({ question, dir }) => [
        question,
        gatesByPath.get(relativePath(root, dir))?.[question.gate] ?? unchecked
      ])
    );
  };
  return withBaseWorktree(repository, base, ask, signal);
}
function configurationFor(owned, root, run) {
  const present = new Map(run.packages.map((pkg) => [pkg.path, pkg]));
  const wanted = /* @__PURE__ */ new Map();
  const want = (dir, settings2) => getOrCreate(wanted, dir, () => ({
    ...settings2,
    gates: [],
    // So that each file with an uncovered line has a finding.
    "min-coverage": 100,
    "min-patch-coverage": void 0,
    "fail-on-new": void 0
  }));
  for (const { question, dir } of owned) {
    const { gates } = want(dir, present.get(question.pkg)?.settings ?? run.configuration.settings);
    if (!gates.includes(question.gate)) gates.push(question.gate);
  }
  for (const name of new Set(owned.map(({ question }) => question.pkg))) {
    const pkg = present.get(name);
    const needed = new Set(
      pkg?.config.closure(Object.keys(directDependencies(pkg.pubspec))).map((each) => each.root)
    );
    for (const other of run.packages)
      if (other.settings.setup && needed.has(other.dir)) want(path4.join(root, other.path), other.settings);
  }
  const settings = {
    ...run.configuration.settings,
    base: void 0,
    "default-base": void 0,
    contract: void 0
  };
  return {
    settings,
    forPackage: ({ dir }) => wanted.get(dir) ?? settings,
    leavesOut: ({ dir }) => wanted.has(dir) ? void 0 : "nothing is asked of it",
    unmatched: () => []
  };
}
async function copyIgnoredSources(from, to, signal) {
  const args = [
    "ls-files",
    "-z",
    "--others",
    "--ignored",
    "--exclude-standard",
    "--",
    "*.dart",
    "*pubspec.lock"
  ];
  for (const file of await gitList(from, args, { signal })) {
    if (/(^|\/)\.|\/$/.test(file)) continue;
    cpSync(path4.join(from, file), path4.join(to, file), { force: false });
  }
}

// src/change/marks.ts
var MARKED = ["analyze", "format", "test", "coverage"];
async function markFindings(packages, change, run) {
  const open = markByDiff(packages, change);
  const doubts = /* @__PURE__ */ new Map();
  if (open.length === 0) return doubts;
  try {
    const answers = await askBase(open, change.base, run);
    for (const each of open) {
      const answer = answers.get(each);
      if (answer && idsOf(answer).has(each.oldId)) each.finding.status = "existing";
      else if (answer?.verdict === "undetermined" || answer?.verdict === "blocked")
        doubts.set(each.result, `At the base the gate is ${answer.verdict}: ${answer.reason}`);
      else each.finding.status = "new";
    }
  } catch (error) {
    for (const { result } of open)
      doubts.set(result, `The base could not be checked: ${describeError(error)}`);
  }
  return doubts;
}
var idsOf = oncePer((result) => new Set(result.findings.map(({ id }) => id)));
function markByDiff(packages, change) {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const open = [];
  for (const pkg of packages) {
    for (const gate of MARKED) {
      const result = pkg.gates[gate];
      if (!result || gate === "test" && result.verdict !== "fail") continue;
      for (const finding of result.findings.filter(({ status }) => !status)) {
        const file = gate === "test" ? finding.fingerprint.split("::", 1)[0] ?? "" : finding.file;
        const oldFile = changed.has(file) ? changed.get(file)?.oldPath : file;
        if (oldFile === void 0) finding.status = "new";
        else if (changed.size === 0) finding.status = "existing";
        else {
          const oldId = withFile(withFile(finding.id, file), oldFile);
          open.push({ pkg: pkg.path, gate, oldFile, oldId, result, finding });
        }
      }
    }
  }
  return open;
}

// src/change/patch-coverage.ts
function withPatchCoverage(result, changed, target) {
  if (!result.files) return result;
  const rangesOf = new Map(changed.map(({ path: path5, lines }) => [path5, lines]));
  const patch = result.files.flatMap((file) => {
    const ranges = rangesOf.get(file.file);
    return ranges ? { whole: file, changed: within(file, ranges) } : [];
  });
  const count = countLines(patch.map((file) => file.changed));
  const blocking = target !== void 0 && !reaches(count, target);
  const findings = patch.flatMap(({ whole, changed: changed2 }) => findingsIn(whole, changed2, blocking));
  const needs = blocking ? `, needs ${target}%` : "";
  const figure = count.linesFound > 0 ? `patch ${describeCoverage(count)}${needs}` : "no coverable line changed";
  return {
    ...result,
    verdict: blocking ? "fail" : result.verdict,
    observed: result.observed ? `${result.observed}; ${figure}` : figure,
    findings: merged(findings, result.findings),
    patch: { ...count, target }
  };
}
function within({ file, covered, uncovered }, ranges) {
  const lines = new Set(
    ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step))
  );
  const isChanged = (line) => lines.has(line);
  return { file, covered: covered.filter(isChanged), uncovered: uncovered.filter(isChanged) };
}
function findingsIn(whole, { file, uncovered }, blocking) {
  const idOf = idMaker("patch-coverage");
  const missed = new Set(uncovered);
  const others = [...whole.covered, ...whole.uncovered.filter((line) => !missed.has(line))];
  return uncoveredRanges({ file, covered: others, uncovered }).map(([line, endLine]) => {
    const range = formatRange([line, endLine]);
    return {
      id: idOf(file),
      fingerprint: `patch @ ${file}:${line}`,
      severity: blocking ? "error" : "warning",
      blocking,
      file,
      line,
      endLine,
      message: `Changed ${line === endLine ? "line" : "lines"} not covered: ${range}`,
      status: "new"
    };
  });
}
function merged(patch, own) {
  const placeOf = ({ file, line, endLine }) => `${file}:${line}-${endLine}`;
  const [changed, marked] = [new Set(patch.map(placeOf)), new Set(own.map(placeOf))];
  return [
    ...patch.filter((finding) => !marked.has(placeOf(finding))),
    ...own.map(
      (finding) => changed.has(placeOf(finding)) ? { ...finding, status: "new" } : finding
    )
  ];
}

// src/change/compare.ts
async function compareWithBase(original, run) {
  const report = structuredClone(original);
  const byPath = new Map(run.workspace.packages.map((pkg) => [pkg.path, pkg]));
  const checked = report.packages.flatMap(({ path: path5, gates }) => {
    const pkg = byPath.get(path5);
    return pkg ? { pkg, gates } : [];
  });
  const change = await changeOf(run);
  if ("reason" in change) {
    for (const { pkg, gates } of checked) doubtWithoutBase(pkg, gates, change.reason);
    const { commit, target } = run.baseHint ?? {};
    if (run.configuration.settings.base || commit || target) report.warnings.push(change.reason);
    return report;
  }
  report.base = change.base;
  for (const { pkg, gates } of checked)
    if (gates.coverage) gates.coverage = withPatchCoverage(gates.coverage, change.files, patchTargetOf(pkg));
  const doubts = await markFindings(report.packages, change, run);
  for (const [result, why] of doubts)
    result.notes = [...result.notes ?? [], `Not every finding could be marked as new or existing. ${why}`];
  for (const { pkg, gates } of checked)
    if (gates.analyze)
      judgeNewDiagnostics(gates.analyze, pkg.settings["fail-on-new"], doubts.get(gates.analyze));
  if (change.mergedHead) {
    const findings = sectionsOf(report).flatMap(({ result }) => result.findings);
    await setHeadLines(findings, change.mergedHead, run).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      report.warnings.push(`Annotations are on the lines of the merge commit. ${error.message}`);
    });
  }
  return report;
}
function patchTargetOf(pkg) {
  return pkg.isExample ? void 0 : pkg.settings["min-patch-coverage"];
}
function judgeNewDiagnostics(result, level, why) {
  const added = result.findings.filter(({ status }) => status === "new");
  if (result.findings.length > 0 && !why) result.observed += `; ${formatCount(added.length)} new`;
  if (!level) return;
  const severe = result.findings.filter(({ severity }) => isAtLeast(severity, level));
  for (const finding of severe.filter(({ status }) => status === "new")) {
    finding.blocking = true;
    result.verdict = "fail";
  }
  if (severe.some(({ status }) => !status))
    doubt(result, `\`fail-on-new\` cannot tell which diagnostics are new. ${why}`);
}
function doubtWithoutBase(pkg, gates, reason) {
  if (pkg.settings["fail-on-new"]) doubt(gates.analyze, `\`fail-on-new\` needs a base. ${reason}`);
  doubtPatchCoverage(gates.coverage, patchTargetOf(pkg), reason);
}
function doubtPatchCoverage(result, target, reason) {
  if (target !== void 0) doubt(result, `\`min-patch-coverage\` needs a base. ${reason}`);
}
function doubt(result, reason) {
  if (result?.verdict === "pass") result.verdict = "undetermined";
  else if (result?.verdict !== "fail") return;
  result.reason ??= reason;
}

// src/gates/coverage/judge.ts
function judgeCoverage(unranked, notMeasured, target) {
  const files = unranked.toSorted(
    (a, b) => b.uncovered.length - a.uncovered.length || byCodeUnit(a.file, b.file)
  );
  const count = countLines(files);
  if (count.linesFound === 0) {
    if (notMeasured.length === 0) return notApplicable("lib/ has no hand-written line to cover.");
    const reason = `Nothing was measured: all its code is for another platform (${listSome(notMeasured)}). Give it fewer \`gates\`.`;
    return { ...undetermined(reason), notMeasured };
  }
  const shortfall = `The package has ${describeCoverage(count)}, and needs ${target}%.`;
  const findings = reaches(count, target) ? [] : files.flatMap((file) => findingOf(file) ?? []);
  const unmeasured = notMeasured.length > 0 ? `, ${plural(notMeasured.length, "file")} not measured` : "";
  return {
    ...judge(findings),
    reason: findings.length > 0 ? shortfall : void 0,
    observed: `${describeCoverage(count)}, target ${target}%${unmeasured}`,
    ...{ ...count, target, findings, files, notMeasured },
    notes: notMeasured.length > 0 ? [`Not measured, being for another platform: ${listSome(notMeasured, 10)}.`] : []
  };
}
function findingOf(file) {
  const ranges = uncoveredRanges(file);
  if (!ranges[0]) return void 0;
  return {
    id: idMaker("coverage")(file.file),
    fingerprint: file.file,
    severity: "error",
    blocking: true,
    file: file.file,
    line: ranges[0][0],
    endLine: ranges[0][1],
    message: `${plural(file.uncovered.length, "line")} not covered: ${listSome(ranges.map(formatRange), 30)}`
  };
}

// src/gates/coverage/recordings.ts
function blockedByTests() {
  return blocked("The test gate is not green.");
}
function judgeRecordings(recordings) {
  if (!recordings.some(({ ranOnVm }) => ranOnVm)) {
    return undetermined(
      "No test ran on the VM, where coverage is measured. Add `vm` to `platform`, or drop this gate."
    );
  }
  const [{ gap, target }] = recordings;
  if (gap && inAll(recordings.map((each) => each.gap?.files ?? [])).length > 0)
    return undetermined(gap.reason, gap.output);
  const byFile = groupBy(
    recordings.flatMap(({ files: files2 }) => files2),
    ({ file }) => file
  );
  const files = [...byFile].flatMap(([file, views]) => {
    const loaded = views.filter(({ isLoaded }) => isLoaded);
    const joined = joinViews(file, loaded.length > 0 ? loaded : views.slice(0, 1));
    return joined.covered.length + joined.uncovered.length > 0 ? joined : [];
  });
  const unmeasured = inAll(recordings.map((each) => each.notMeasured));
  return judgeCoverage(files, unmeasured, target);
}
function inAll(lists) {
  return [...groupBy(lists.flat(), (file) => file)].flatMap(
    ([file, seen]) => seen.length === lists.length ? file : []
  );
}
function joinViews(file, views) {
  const [only] = views;
  if (only && views.length === 1) return { file, covered: only.covered, uncovered: only.uncovered };
  const covered = new Set(views.flatMap((view) => view.covered));
  const uncovered = new Set(views.flatMap((view) => view.uncovered).filter((line) => !covered.has(line)));
  const inOrder = (lines) => [...lines].sort((a, b) => a - b);
  return { file, covered: inOrder(covered), uncovered: inOrder(uncovered) };
}

// src/gates/test/tally.ts
var NONE_RAN = "No test ran: all were skipped, filtered out or for another platform. Check `tags`, `platform` and the skips.";
function judgeTally({ doubt: doubt2, isPart, ...tally }) {
  const { passed, failed, skipped, flaky, findings, filesNotRun, goldenFailures, engines } = tally;
  const noneRan = passed + failed === 0;
  const judged = judge(findings, doubt2 ?? (noneRan && !isPart ? NONE_RAN : void 0));
  const shown = Object.entries({ failed, passed, skipped, flaky }).filter(
    ([word, count]) => count > 0 || word === "passed"
  );
  const notes = [
    filesNotRun.length > 0 && `Skipped whole, not selected, or for another platform: ${listSome(filesNotRun, 10)}.`,
    goldenFailures.length > 0 && `Golden failure images: ${listSome(goldenFailures, 20)}.`,
    engines.some(({ engine }) => engine === "bundle") && "Test files were bundled, so they shared globals."
  ].filter((note) => note !== false);
  return {
    ...noneRan && judged.verdict === "pass" ? { verdict: "not-applicable", reason: "No test of this share ran." } : judged,
    observed: shown.map(([word, count]) => `${formatCount(count)} ${word}`).join(", "),
    ...tally,
    notes
  };
}

export {
  inBatches,
  analyzeGate,
  withPatchCoverage,
  compareWithBase,
  patchTargetOf,
  doubtPatchCoverage,
  blockedByTests,
  judgeRecordings,
  judgeTally
};
