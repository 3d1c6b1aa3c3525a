import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  hoist,
  renderSettings,
  settingsOf
} from "./chunk-T7BTJYIX.mjs";
import {
  fitToDebt
} from "./chunk-HBDLUMSA.mjs";
import {
  check,
  openTarget,
  whyNoPackage
} from "./chunk-S4KUK4PO.mjs";
import "./chunk-TDC7YKYX.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE,
  configure,
  generatedByPath,
  parseSettings
} from "./chunk-2X3534T7.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-5ELG6IHR.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-FAHKB3KI.mjs";
import "./chunk-PJGTKFLK.mjs";
import "./chunk-NXJIZPQQ.mjs";
import {
  openRepository
} from "./chunk-L63A6K6P.mjs";
import "./chunk-F43Q26W5.mjs";
import {
  parseArgsStringToArgv
} from "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import {
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import {
  withVerdicts
} from "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-2KPUF3Z7.mjs";
import "./chunk-TTQDKSZV.mjs";
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import {
  dartFiles
} from "./chunk-XS6P7NBJ.mjs";
import {
  findUpward,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  readTextIfPresent,
  readYamlMap,
  require_dist
} from "./chunk-6OJMPFFX.mjs";
import {
  groupBy
} from "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  firstLine
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/init/init.ts
import { existsSync as existsSync2, mkdirSync, writeFileSync } from "node:fs";
import path5 from "node:path";

// src/init/branch.ts
async function findTrunk({ root, commit }) {
  if (!commit) return void 0;
  const ask = async (...args) => (await tryGit(root, args)).stdout.trim();
  const [remoteHead, current, listed] = await Promise.all([
    ask("symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"),
    ask("symbolic-ref", "--quiet", "--short", "HEAD"),
    ask("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads", "refs/remotes/origin")
  ]);
  const branches = new Set(listed.split("\n"));
  const ref = [remoteHead, "origin/main", "origin/master", "main", "master", current].find(
    (each) => each && branches.has(each)
  );
  return ref ? { ref, name: ref.replace(/^origin\//, "") } : void 0;
}

// src/init/generators.ts
import path from "node:path";
function generatorsOf(pkg) {
  const hasBuilder = "build_runner" in pkg.pubspec.devDependencies;
  const hasLocales = pkg.pubspec.usesFlutter && pkg.files.includes("l10n.yaml");
  if (!hasBuilder && !hasLocales) return [];
  const files = new Set(pkg.files);
  const missing = dartFiles(pkg).flatMap((file) => filesUsedBy(file, pkg)).filter((file) => !files.has(file));
  const isBuilt = (file) => /\.\w+\.dart$/.test(file);
  const isGenerated = generatedByPath(pkg);
  return [
    ...hasLocales && missing.some((file) => isGenerated(file) && !isBuilt(file)) ? ["flutter gen-l10n"] : [],
    ...hasBuilder && missing.some(isBuilt) ? ["dart run build_runner build"] : []
  ];
}
function filesUsedBy(file, pkg) {
  const own = `package:${pkg.name}/`;
  return readHeader(readTextIfPresent(path.join(pkg.dir, file)) ?? "").directives.flatMap(({ uri }) => {
    if (uri.startsWith(own)) return `lib/${uri.slice(own.length)}`;
    return uri.includes(":") ? [] : path.posix.join(path.posix.dirname(file), uri);
  });
}

// src/init/habits.ts
import path2 from "node:path";
function leave({ source, survey }, text) {
  survey.leftovers.push({ source, text });
}
function isComputed(value) {
  return /\$[{(\w]/.test(JSON.stringify(value) ?? "");
}
function names(folder, target, orAbove = false) {
  const relative = path2.posix.relative(path2.posix.join("/", folder.replaceAll("\\", "/")), `/${target}`);
  return relative === "" || orAbove && !/^\.\.(\/|$)/.test(relative);
}

// src/init/test-runs.ts
var PACE = /* @__PURE__ */ new Set(["concurrency", "ordering-seed", "min-coverage"]);
function habitsOfWidestRun(usages, survey) {
  const runs = usages.flatMap(({ testRun, habits }) => testRun ? { ...testRun, habits } : []).sort((a, b) => a.narrowness - b.narrowness);
  const [widest] = runs;
  if (!widest) return [];
  const sayingsOf = (habits) => habits.flatMap(({ key, value }) => PACE.has(key) ? [] : JSON.stringify([key, value]));
  const taken = new Set(sayingsOf(widest.habits));
  const others = runs.filter(
    ({ narrowness, habits }) => narrowness > widest.narrowness || !sayingsOf(habits).every((each) => taken.has(each))
  );
  for (const { source, shown } of others)
    leave(
      { source, survey },
      `\`${shown}\` is a second run of a package's tests. Keep it as a step, if it adds any.`
    );
  const isSharedOut = others.some(({ narrowness }) => narrowness === widest.narrowness);
  return widest.habits.filter(({ key }) => !isSharedOut || !/tags$/.test(key));
}

// src/init/draft.ts
function draftPackages(packages, survey) {
  const computed = survey.usages.filter((usage) => isComputed(usage.folder));
  for (const [source, habits] of groupBy(
    computed.flatMap((usage) => usage.habits),
    (habit) => habit.source
  )) {
    const keys = [...new Set(habits.filter(({ isDefault }) => !isDefault).map(({ key }) => `\`${key}\``))];
    if (keys.length > 0)
      leave(
        { source, survey },
        `The workflow computes which packages get ${keys.join(", ")}. Set that by hand.`
      );
  }
  return new Map(packages.map((pkg) => [pkg, draftOf(pkg, survey)]));
}
function draftOf(pkg, survey) {
  const usages = survey.usages.filter(({ folder, reachesDown }) => names(folder, pkg.path, reachesDown));
  const flags = usages.filter(({ testRun }) => !testRun).flatMap((usage) => usage.habits);
  const habits = [
    ...habitsOfWidestRun(usages, survey),
    // All of a workflow's jobs must pass, so the strictest decides.
    ...["info", "warning"].flatMap(
      (level) => flags.filter(({ key, value }) => key === "fail-on" && value === level)
    ),
    ...flags
  ];
  const draft = /* @__PURE__ */ new Map();
  const settled = /* @__PURE__ */ new Set();
  for (const { key, value, source, isDefault } of habits) {
    if (settled.has(key)) continue;
    settled.add(key);
    try {
      const parsed = parseSettings({ [key]: value }, "A value was not understood")[key];
      if (!isDefault) draft.set(key, { value: parsed, why: `From ${source}.`, source });
    } catch (error) {
      leave({ source, survey }, messageOf(error));
    }
  }
  if (draft.has("platform"))
    draft.set("gates", { value: ["analyze", "format", "test"], why: "Coverage is measured only on the VM." });
  const generators = draft.has("setup") ? [] : generatorsOf(pkg);
  if (generators.length > 0)
    draft.set("setup", { value: generators.join(" && "), why: "Its generated code is not committed." });
  return draft;
}

// src/init/survey.ts
import { existsSync, readdirSync } from "node:fs";
import path4 from "node:path";

// src/init/address.ts
var ACTION_ADDRESS = "green-gate/green-gate@v1";

// src/init/scripts.ts
import path3 from "node:path";
import { parseArgs } from "node:util";

// src/init/test-options.ts
var SETTINGS = {
  tags: "tags",
  "exclude-tags": "exclude-tags",
  preset: "preset",
  platform: "platform",
  concurrency: "concurrency",
  "test-randomize-ordering-seed": "ordering-seed",
  "dart-define": "dart-define",
  "min-coverage": "min-coverage",
  "exclude-coverage": "coverage-exclude"
};
var PASSED_ON = /^(run-skipped|timeout|flavor|dart-define-from-file|compiler|enable-experiment)$/;
var HARMLESS = /^(no-)?(coverage(-path|-package)?|branch-coverage|(file-)?reporter|machine|pub|color|verbose(-trace)?|chain-stack-traces|optimization|show-uncovered|fail-fast|recursive|collect-coverage-from)$/;
function testUsage(stated, place, shown) {
  const habits = [];
  const passedOn = [];
  const add = (key, value) => habits.push({ key, value, source: place.source });
  const { platform, paths, ...options } = stated;
  for (const [name, value] of Object.entries(options)) {
    const key = SETTINGS[name];
    if (HARMLESS.test(name) || value === "" || value === null || value === void 0) continue;
    if (isComputed(value))
      leave(place, `\`${name}\` is computed by the workflow. Give it to the action as an input.`);
    else if (key) add(key, key === "dart-define" || !Array.isArray(value) ? value : joined(key, value));
    else if (PASSED_ON.test(name)) passedOn.push(...asArguments(name, value));
    else if (isNoDifference(name, value)) continue;
    else leave(place, whyNot(name));
  }
  if (passedOn.length > 0) add("test-args", passedOn);
  const platforms = [platform ?? []].flat().flatMap((each) => String(each).split(",")).filter(Boolean);
  const others = platforms.filter((each) => each !== "vm");
  const isOffVm = others.length > 0 && !platforms.includes("vm");
  if (isOffVm && !isComputed(others)) add("platform", others);
  else if (others.length > 0)
    leave(
      place,
      `Tests also run on ${others.join(", ")}. Add that to \`platform\` where the browser is installed.`
    );
  const isPart = [paths ?? []].flat().some((each) => !/^(\.\/)?(test|\.)\/?$/.test(String(each)));
  const selects = ["tags", "name", "plain-name"].some((name) => name in options);
  const limits = [isPart, isOffVm, selects, "preset" in options || "exclude-tags" in options];
  return {
    folder: place.folder,
    reachesDown: options.recursive === true,
    habits: isPart ? [] : habits,
    testRun: {
      source: place.source,
      shown,
      narrowness: limits.reduce((rank, holds) => rank * 2 + Number(holds), 0)
    }
  };
}
function joined(key, values) {
  if (values.length === 1 || /^(concurrency|ordering-seed|min-coverage)$/.test(key)) return values.at(-1);
  if (key === "tags" || key === "exclude-tags")
    return values.map((each) => `(${each})`).join(key === "tags" ? " && " : " || ");
  return values.join("\n");
}
function asArguments(name, value) {
  if (/^(true|false)$/.test(String(value))) return String(value) === "true" ? [`--${name}`] : [];
  const spelt = (each) => name === "timeout" && /^\d+$/.test(String(each)) ? `${each}s` : each;
  return [value].flat().map((each) => `--${name}=${spelt(each)}`);
}
function isNoDifference(name, value) {
  if (name === "report-on") return /^lib\/?$/.test(String(value));
  return String(value) === (name === "check-ignore" ? "true" : "false");
}
function whyNot(name) {
  if (name === "report-on") return "`report-on` has no setting: coverage is of lib/.";
  if (name.endsWith("check-ignore"))
    return "`check-ignore` has no setting: `coverage:ignore` comments always count.";
  return `The test option \`${name}\` has no setting. If the runner knows it, add it to \`test-args\`.`;
}
function withHyphens(options) {
  return Object.fromEntries(
    Object.entries(asMap(options)).map(([name, value]) => [name.replaceAll("_", "-"), value])
  );
}

// src/init/scripts.ts
var withValue = (short) => ({ type: "string", multiple: true, ...short && { short } });
var TEST_FLAGS = {
  ...Object.fromEntries(
    `test-randomize-ordering-seed dart-define dart-define-from-file min-coverage exclude-coverage timeout flavor
     report-on file-reporter coverage-path collect-coverage-from total-shards shard-index`.split(/\s+/).map((name) => [name, withValue()])
  ),
  ...{
    tags: withValue("t"),
    "exclude-tags": withValue("x"),
    preset: withValue("P"),
    platform: withValue("p")
  },
  ...{
    concurrency: withValue("j"),
    compiler: withValue("c"),
    name: withValue("n"),
    "plain-name": withValue("N")
  }
};
var TEST = /^(?:(?:dart|flutter)(?: pub)?(?: run)? test|very_good(?: dart)? test)(?= |$)/;
var GENERATES = /^(?:dart|flutter)(?: packages)?(?: pub)? run build_runner build\b|^flutter gen-l10n\b/;
var OTHER_CHECK = /\b(bloc lint|custom_lint|dcm \w+|dependency_validator|pana|pub publish)\b/;
var HIDES_CHECKS = /^(melos (?!bootstrap|bs)|make |just |\S*\.sh\b|dart (?:run )?tool\/)/;
function commandsOf(script) {
  return (script.replace(/\\\r?\n/g, " ").match(/(?:"[^"\n]*"|'[^'\n]*'|[^;&|\r\n])+/g) ?? []).map(
    (command) => command.replace(/(^|\s)#.*|\s\d?>.*/, "").replace(/\s+/g, " ").trim()
  ).map((command) => command.replace(/^(\w+=\S* )*(fvm |xvfb-run )?/, "")).filter(Boolean);
}
function surveyScript(script, start) {
  let place = start;
  for (const command of commandsOf(script.replace(/\$\{\{.*?\}\}/g, "$VALUE"))) {
    const [program, folder = "."] = parseArgsStringToArgv(command);
    if (program === "cd" || program === "pushd")
      place = { ...place, folder: path3.posix.join(place.folder, folder) };
    else if (program === "popd") place = start;
    else surveyCommand(command, place);
  }
}
function surveyCommand(command, place) {
  const { folder, source, survey } = place;
  const test = TEST.exec(command)?.[0];
  const otherCheck = command.includes("global activate") ? void 0 : OTHER_CHECK.exec(command)?.[0];
  const width = /^dart format .*?(?:-l|--line-length|--page-width)[ =]?(\d+)/.exec(command)?.[1];
  if (test) survey.usages.push(testUsage(testOptionsOf(command, test), place, command));
  else if (/^(dart|flutter) analyze\b/.test(command)) surveyAnalysis(command, place);
  else if (GENERATES.test(command) && !isComputed(command))
    survey.usages.push({ folder, reachesDown: false, habits: [{ key: "setup", value: command, source }] });
  else if (width) leaveLineLength(width, place);
  else if (otherCheck) leave(place, `\`${otherCheck}\` stays a step of its own.`);
  else if (HIDES_CHECKS.test(command))
    leave(
      place,
      `What \`${command.split(" ", 3).join(" ")}\` runs was not read. Compare it with the settings.`
    );
}
function testOptionsOf(command, start) {
  const args = parseArgsStringToArgv(command.slice(start.length)).map(
    (each) => each.replace(/=(["'])(.*)\1$/, "=$2")
  );
  const own = start.startsWith("very_good") ? { recursive: { type: "boolean", short: "r" } } : { reporter: withValue("r"), ...start.startsWith("dart") && { coverage: withValue() } };
  const { values, positionals } = parseArgs({ args, options: { ...TEST_FLAGS, ...own }, strict: false });
  return { ...values, paths: positionals };
}
function surveyAnalysis(command, { folder, source, survey }) {
  const has = (flag) => command.split(" ").includes(flag);
  const infosAreFatal = command.startsWith("flutter") ? !has("--no-fatal-infos") : has("--fatal-infos");
  const value = infosAreFatal ? "info" : has("--no-fatal-warnings") ? "error" : "warning";
  const targets = parseArgsStringToArgv(command).slice(2).filter((each) => !each.startsWith("-"));
  const habits = [{ key: "fail-on", value, source, isDefault: value === "warning" }];
  for (const target of targets.length > 0 ? targets : ["."]) {
    const isOwn = /^(lib|test|bin|tool)\/?$/.test(target);
    survey.usages.push({
      folder: isOwn ? folder : path3.posix.join(folder, target),
      reachesDown: !isOwn,
      habits
    });
  }
}
function leaveLineLength(width, place) {
  if (String(width) !== "80")
    leave(
      place,
      `The line length is no setting. Put \`formatter: {page_width: ${width}}\` in analysis_options.yaml.`
    );
}

// src/init/very-good.ts
var VERY_GOOD_WORKFLOW = /^VeryGoodOpenSource\/very_good_workflows\/\.github\/workflows\/(\w+)\.ya?ml@/i;
var NOT_FOR_TESTS = /^(working-directory|runs-on|dart-sdk|flutter-\w+|setup|no-example|package-get-excludes|(format|analyze)-.*|run-bloc-lint|test-\w+|coverage-excludes)$/;
function surveyVeryGoodCall(workflow, job, outer) {
  if (!/^(dart|flutter)_package$/.test(workflow)) {
    leave(outer, `\`${workflow}\` stays a job of its own.`);
    return;
  }
  const inputs = withHyphens(job.with);
  const text = (name) => String(inputs[name] ?? "").trim() || void 0;
  const place = { ...outer, folder: text("working-directory") ?? "." };
  const { folder, source, survey } = place;
  if (workflow === "dart_package") survey.dartVersions.push(text("dart-sdk") ?? "stable");
  else
    survey.flutters.push({
      version: text("flutter-version"),
      channel: text("flutter-channel"),
      runsTests: true
    });
  const options = {
    ...Object.fromEntries(Object.entries(inputs).filter(([name]) => !NOT_FOR_TESTS.test(name))),
    "exclude-coverage": inputs["coverage-excludes"],
    "test-randomize-ordering-seed": "random",
    recursive: text("test-recursion") === "true"
  };
  const tests = testUsage(options, place, workflow);
  tests.habits.push({ key: "min-coverage", value: 100, source, isDefault: true });
  const habits = [{ key: "fail-on", value: "info", source }, ...setupOf(text("setup"), place)];
  survey.usages.push(tests, { folder, reachesDown: false, habits });
  if (text("format-line-length")) leaveLineLength(text("format-line-length"), place);
  if (text("run-bloc-lint") !== "false")
    leave(place, "`bloc lint`, if you rely on it, stays a step of its own.");
  if (!/^(ubuntu-latest)?$/.test(text("runs-on") ?? ""))
    leave(place, `It runs on ${text("runs-on")}. Set \`runs-on\` in the new workflow, or give it a matrix.`);
  if ("ssh_key" in asMap(job.secrets))
    leave(place, "`ssh_key` has no input. Add webfactory/ssh-agent as a step before the action.");
}
function setupOf(script, place) {
  if (!script) return [];
  const isLocal = commandsOf(script).every(
    (each) => /^(dart|flutter) (?!pub global|config|upgrade|channel)/.test(each)
  );
  if (isLocal && !isComputed(script))
    return [
      {
        key: "setup",
        value: script.replace(/\s*\\\n\s*/g, " ").replace(/(\s*&&)?\s*\n\s*/g, " && "),
        source: place.source
      }
    ];
  leave(
    place,
    "`setup` does more than generate code. Make it a step before the action, or the `setup` setting."
  );
  return [];
}
function surveyVeryGoodCoverage(inputs, outer) {
  const lcov = String(inputs.path ?? "coverage/lcov.info");
  const place = { ...outer, folder: lcov.replace(/(coverage\/)?[^/]*$/, "") };
  const { folder, habits } = testUsage(
    { "min-coverage": inputs.min_coverage, "exclude-coverage": inputs.exclude },
    place,
    ""
  );
  habits.push({ key: "min-coverage", value: 100, source: place.source, isDefault: true });
  place.survey.usages.push({ folder, reachesDown: false, habits });
}
function surveyVeryGoodFile(pkg, root, survey) {
  const file = findUpward("very_good.yaml", pkg.dir, root);
  if (!file) return;
  const source = relativePath(root, file);
  const { test: ofFlutter, dart } = readYamlMap(file, source);
  const ofDart = asMap(dart).test;
  const options = withHyphens(pkg.pubspec.usesFlutter ? ofFlutter ?? ofDart : ofDart ?? ofFlutter);
  const { habits } = testUsage(options, { source, folder: pkg.path, survey }, "");
  survey.usages.push({ folder: pkg.path, reachesDown: false, habits });
}

// src/init/survey.ts
var WORKFLOWS = ".github/workflows";
var MAX_MATRIX_JOBS = 256;
var MAX_CALL_DEPTH = 3;
function surveyRepository(root, packages) {
  const survey = { usages: [], leftovers: [], dartVersions: [], flutters: [], ownWorkflows: [] };
  const attempt = (source, read) => {
    try {
      read();
    } catch (error) {
      leave({ source, survey }, `It was not read: ${firstLine(messageOf(error))}`);
    }
  };
  const names2 = existsSync(path4.join(root, WORKFLOWS)) ? readdirSync(path4.join(root, WORKFLOWS)) : [];
  for (const source of names2.filter((name) => /\.ya?ml$/.test(name)).map((name) => `${WORKFLOWS}/${name}`).sort()) {
    attempt(source, () => {
      const workflow = readYamlMap(path4.join(root, source), source);
      if (Object.keys(asMap(workflow.on)).join() !== "workflow_call")
        surveyWorkflow(workflow, { root, source, survey, folder: ".", depth: 0 });
    });
  }
  for (const pkg of packages) attempt("very_good.yaml", () => surveyVeryGoodFile(pkg, root, survey));
  return survey;
}
function surveyWorkflow(workflow, scope) {
  const folderOf = (holder) => asMap(asMap(holder.defaults).run)["working-directory"];
  for (const stated of Object.values(asMap(workflow.jobs)).map(asMap)) {
    const withEnv = fillIn(stated, "env", { ...asMap(workflow.env), ...asMap(stated.env) });
    for (const matrix of combinationsOf(asMap(asMap(stated.strategy).matrix))) {
      const job = fillIn(withEnv, "matrix", matrix);
      const veryGood = VERY_GOOD_WORKFLOW.exec(String(job.uses))?.[1];
      if (veryGood) surveyVeryGoodCall(veryGood, job, scope);
      else if (job.uses) surveyLocalCall(job, scope);
      else surveySteps(job.steps, { ...scope, folder: String(folderOf(job) ?? folderOf(workflow) ?? ".") });
    }
  }
}
function surveySteps(steps, scope) {
  const { survey, source } = scope;
  for (const step2 of [steps].flat().map(asMap)) {
    const inputs = asMap(step2.with);
    const text = (name) => String(inputs[name] ?? "") || void 0;
    const is = (address) => String(step2.uses).toLowerCase().startsWith(address.replace(/@.*|$/, "@"));
    if (step2.run)
      surveyScript(String(step2.run), { ...scope, folder: String(step2["working-directory"] ?? scope.folder) });
    else if (is("dart-lang/setup-dart")) survey.dartVersions.push(text("sdk") ?? "stable");
    else if (is("subosito/flutter-action"))
      survey.flutters.push({ version: text("flutter-version"), channel: text("channel") });
    else if (is("verygoodopensource/very_good_coverage")) surveyVeryGoodCoverage(inputs, scope);
    else if (is(ACTION_ADDRESS))
      survey.ownWorkflows.push({ source, folder: text("working-directory") ?? "." });
    else surveyLocalCall(step2, scope);
  }
}
function surveyLocalCall(call, scope) {
  const target = String(call.uses);
  if (!target.startsWith("./") || scope.depth >= MAX_CALL_DEPTH) return;
  const source = (/\.ya?ml$/.test(target) ? [""] : ["action.yml", "action.yaml"]).map((name) => path4.posix.join(target, name)).find((file) => existsSync(path4.join(scope.root, file)));
  if (!source) return;
  const called = readYamlMap(path4.join(scope.root, source), source);
  const declared = Object.entries(asMap(called.inputs ?? asMap(asMap(called.on).workflow_call).inputs));
  const defaults = Object.fromEntries(declared.map(([name, input]) => [name, asMap(input).default ?? ""]));
  const filled = fillIn(called, "inputs", { ...defaults, ...asMap(call.with) });
  const inner = { ...scope, source, folder: ".", depth: scope.depth + 1 };
  surveyWorkflow(filled, inner);
  surveySteps(asMap(filled.runs).steps, inner);
}
function combinationsOf({ include, exclude: _, ...lists }) {
  const product = Object.entries(lists).reduce(
    (partial, [name, values]) => partial.flatMap((each) => [values].flat().map((value) => ({ ...each, [name]: value }))).slice(0, MAX_MATRIX_JOBS),
    [{}]
  );
  const added = [include ?? []].flat().map((entry) => ({ ...product[0], ...asMap(entry) }));
  return added.length > 0 && Object.keys(lists).length === 0 ? added : [...product, ...added];
}
function fillIn(map, context, values) {
  const expression2 = new RegExp(`\\$\\{\\{\\s*${context}\\.([\\w.-]+)\\s*\\}\\}`, "g");
  const lookUp = (whole, keys) => String(keys.split(".").reduce((value, key) => asMap(value)[key], values) ?? whole);
  return JSON.parse(
    JSON.stringify(map),
    (_, each) => typeof each === "string" ? each.replace(expression2, lookUp) : each
  );
}

// src/init/workflow-file.ts
var import_yaml = __toESM(require_dist(), 1);
function workflowPath({ root, dir }) {
  const suffix = root === dir ? "" : `-${relativePath(root, dir).replace(/[^\p{L}\p{N}_]+/gu, "-")}`;
  return `${WORKFLOWS}/green-gate${suffix}.yaml`;
}
var expression = (text) => `\${{ ${text} }}`;
function literal(text) {
  const inert = text.replaceAll("${{", () => expression("'${{'"));
  return (0, import_yaml.stringify)(inert, { lineWidth: 0, blockQuote: false, doubleQuotedAsJSON: true }).trim();
}
function step(uses, inputs) {
  const lines = Object.entries(inputs).flatMap(
    ([name, value]) => value ? `          ${name}: ${value}
` : []
  );
  return `      - uses: ${uses}
${lines.length > 0 ? "        with:\n" : ""}${lines.join("")}`;
}
function renderWorkflow(repository, packages, survey, trunk = "main") {
  const folder = relativePath(repository.root, repository.dir);
  const name = literal(folder === "." ? "Green Gate" : `Green Gate (${folder})`);
  const steps = [
    step("actions/checkout@v7", { "persist-credentials": "false" }),
    sdkStep(repository, packages, survey),
    step(ACTION_ADDRESS, { "working-directory": folder === "." ? void 0 : literal(folder) })
  ];
  return `name: ${name}

# No filter on paths: a required check whose workflow was skipped blocks the merge.
on:
  pull_request:
  merge_group:
  push:
    branches:
      - ${literal(trunk.replace(/[+!]/g, "\\$&"))}

permissions:
  contents: read
  # checks: write # annotates the findings past a step's ten
  # pull-requests: write # for the setting \`comment: true\`

concurrency:
  group: ${expression("github.workflow")}-${expression("github.event.pull_request.number || github.run_id")}
  cancel-in-progress: true

jobs:
  green-gate:
    name: ${name} # the check to mark as required
    runs-on: ubuntu-latest
    steps:
${steps.join("")}`;
}
function sdkStep({ root, dir }, packages, survey) {
  const { flutters, dartVersions } = survey;
  const needsFlutter = packages.some(({ pubspec, settings }) => pubspec.usesFlutter || settings.runner === "flutter") || flutters.some(({ runsTests }) => runsTests);
  if (!needsFlutter)
    return step("dart-lang/setup-dart@v1", { sdk: chooseVersion("Dart", dartVersions, survey) });
  const pin = findUpward(".fvmrc", dir, root);
  const [channel, ...otherChannels] = new Set(flutters.map((each) => each.channel ?? "stable"));
  const versions = flutters.map(({ version = "stable" }) => version);
  return step("subosito/flutter-action@v2", {
    channel: otherChannels.length === 0 && /^[a-z]+$/.test(channel ?? "") ? channel : "stable",
    ...pin ? { "flutter-version-file": literal(relativePath(root, pin)) } : { "flutter-version": chooseVersion("Flutter", versions, survey) },
    cache: "true"
  });
}
function chooseVersion(sdk, versions, survey) {
  const named = [...new Set(versions)].sort((a, b) => a.localeCompare(b, "en", { numeric: true }));
  const isClear = named.length === 1 ? !isComputed(named) : named.every((each) => /^\d[\w.-]*$/.test(each));
  const chosen = isClear && named.at(-1) || "stable";
  if (named.some((each) => each !== chosen))
    leave(
      { source: WORKFLOWS, survey },
      `The new workflow takes ${sdk} ${chosen} alone, of ${named.join(", ")}.`
    );
  return chosen === "stable" ? void 0 : literal(chosen);
}

// src/init/init.ts
async function init(folder, options) {
  const { repository, configuration } = await openForInit(folder, options);
  const { root, dir } = repository;
  const workspace = await discover(repository, configuration);
  const { packages } = workspace;
  if (packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const survey = surveyRepository(root, packages);
  const trunk = await findTrunk(repository);
  const result = { written: [], kept: [], leftovers: survey.leftovers };
  const write = (file, text) => {
    mkdirSync(path5.dirname(path5.join(root, file)), { recursive: true });
    writeFileSync(path5.join(root, file), text, { flag: options.force ? "w" : "wx" });
    result.written.push(file);
  };
  if (configuration.file) result.kept.push(relativePath(root, configuration.file));
  else {
    result.measured = await measure(repository, packages, survey, trunk?.ref, options);
    write(relativePath(root, path5.join(dir, SETTINGS_FILE)), renderSettings(result.measured.layout));
  }
  const workflow = workflowPath(repository);
  const inUse = survey.ownWorkflows.find(
    (each) => each.source !== workflow && names(each.folder, relativePath(root, dir), true)
  );
  if (inUse) result.kept.push(inUse.source);
  else if (existsSync2(path5.join(root, workflow)) && !options.force) result.kept.push(workflow);
  else write(workflow, renderWorkflow(repository, packages, survey, trunk?.name));
  return result;
}
async function openForInit(folder, { force, exclude }) {
  const overrides = exclude.length > 0 ? { exclude } : {};
  if (!force) return openTarget(folder, overrides);
  const repository = await openRepository(folder);
  return { repository, configuration: configure([{ folder: repository.dir, stated: overrides }]) };
}
async function measure(repository, packages, survey, base, options) {
  const drafts = draftPackages(packages, survey);
  if (!base)
    leave(
      { source: SETTINGS_FILE, survey },
      "There is no branch to compare with, so new code is not held to 100%. Add `min-patch-coverage` later."
    );
  const layout = { folder: repository.dir, exclude: options.exclude, base, shared: hoist(drafts), drafts };
  const stated = parseSettings({ ...settingsOf(layout), "min-coverage": 0 }, SETTINGS_FILE);
  const raw = await check(
    { repository, configuration: configure([{ folder: repository.dir, stated }]) },
    options
  );
  if (options.signal.aborted) throw new UserError("The run was cancelled, and nothing was written.");
  const draftAt = new Map([...drafts].map(([pkg, draft]) => [pkg.path, draft]));
  const fitted = raw.packages.map((pkg) => ({
    ...pkg,
    gates: fitToDebt(draftAt.get(pkg.path) ?? /* @__PURE__ */ new Map(), pkg, base !== void 0)
  }));
  return { layout, report: withVerdicts({ ...raw, packages: fitted }) };
}
export {
  init
};
