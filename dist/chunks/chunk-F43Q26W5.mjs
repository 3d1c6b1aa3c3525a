import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  commandArguments,
  count,
  defines,
  globs,
  names,
  onOff,
  oneOf,
  percentage,
  revision,
  seconds,
  seed,
  text
} from "./chunk-LGRQSYAS.mjs";
import {
  DEFAULT_GATES,
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  workFolder
} from "./chunk-UFXXARUX.mjs";
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import {
  HOST_SOURCES,
  filesOf,
  filesThatStayOut,
  importFile,
  parseSourceReport,
  readTestRun,
  runnerArguments,
  withoutFiles,
  writeHost
} from "./chunk-TTQDKSZV.mjs";
import {
  arePublic,
  dartFiles
} from "./chunk-XS6P7NBJ.mjs";
import {
  isWithin,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  array,
  asMap,
  boolean,
  object,
  parseJson,
  parseYamlMap,
  preprocess,
  readText,
  readTextIfPresent,
  record,
  strictObject,
  string,
  tuple
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import {
  inScratchFolder,
  ownFolder
} from "./chunk-P5UD75YK.mjs";
import {
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import {
  execute
} from "./chunk-VLLEJCO5.mjs";
import {
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/process/interrupt.ts
import { setMaxListeners } from "node:events";
function interruptSignal() {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(name, () => controller.abort());
  return controller.signal;
}
function childController(parent) {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (parent?.aborted) controller.abort();
  parent?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}

// src/settings/accepted.ts
var NO_REASON = "expected the reason for accepting this finding, as in `id: reason`";
function asReasons(stated) {
  const value = typeof stated === "string" ? parseYamlMap(`ids:
${stated.replace(/^/gm, "  ")}`, "accepted").ids : stated;
  if (!Array.isArray(value)) return value ?? {};
  const entries = value.flatMap((item) => {
    if (asMap(item) !== item) return [[item, void 0]];
    return "id" in item ? [[item.id, item.reason]] : Object.entries(item);
  });
  return Object.fromEntries(entries);
}
var acceptedFields = {
  accepted: preprocess(asReasons, record(string(), string(NO_REASON).trim().min(1, NO_REASON), NO_REASON)).default({}).describe(
    "Findings of the integrity and vacuity gates that the team accepts, as a YAML map from id to reason."
  )
};

// src/settings/change-fields.ts
var changePackageFields = {
  "fail-on-new": oneOf(["error", "warning", "info"]).optional().describe("The least severe diagnostic that fails the analyze gate when the base does not have it."),
  "min-patch-coverage": percentage.optional().describe("The percentage of added or edited lines that tests must cover."),
  "complexity-warn": count(1e4).default(7).describe("The cyclomatic complexity from which a new or worsened function gets a warning."),
  "complexity-limit": count(1e4).default(10).describe("The cyclomatic complexity from which a new or worsened function fails the complexity gate."),
  "file-lines-limit": count(1e6).default(500).describe("The lines of code from which a new or grown file fails the complexity gate.")
};
var changeFields = {
  base: revision.optional().describe("The branch or commit to compare with. In the action, by default, the event's base."),
  "default-base": revision.optional().describe("The branch to compare with when neither `base` nor an event names one, as on a laptop.")
};

// src/settings/contract-fields.ts
var contractFields = {
  contract: text.min(1).optional().describe("A YAML or JSON file that turns a ticket's acceptance criteria into checks."),
  specs: onOff.default(true).describe("Run the contract's specs. Without them (--no-specs) a round is quicker, and never a pass.")
};

// src/settings/fix-fields.ts
var fixPackageFields = {
  "max-rounds": count(100).default(5).describe("In the fix loop, the rounds that one package may use.")
};
var fixFields = {
  fixer: text.optional().describe("In the fix loop, the shell command that repairs what the built-in fixes leave."),
  "fixer-timeout": seconds.default(1800).describe("Seconds for one run of the fixer.")
};

// src/settings/schema.ts
var packageFields = {
  gates: names(oneOf(GATE_NAMES)).default(DEFAULT_GATES).describe("The gates to run. Naming a gate switches on the gates that it needs."),
  "fail-on": oneOf(["error", "warning", "info"]).default("warning").describe("The least severe diagnostic that fails the analyze gate: error, warning or info."),
  "min-coverage": percentage.default(100).describe("The percentage of lines that tests must cover."),
  "coverage-exclude": globs.default([]).describe("Globs of files that coverage leaves out, relative to each package."),
  generated: globs.default([]).describe("Globs of generated files, relative to each package. Adds to the defaults."),
  runner: oneOf(["auto", "dart", "flutter"]).default("auto").describe("The tool that resolves and tests a package: auto, dart or flutter."),
  setup: text.optional().describe("A shell command, such as code generation, to run in each package before the gates."),
  timeout: seconds.default(600).describe("Seconds for one gate of one package."),
  tags: text.optional().describe("Run only the tests whose tags match this expression."),
  "exclude-tags": text.optional().describe("Leave out the tests whose tags match this expression."),
  preset: names(text).default([]).describe("Presets of dart_test.yaml to use."),
  platform: names(text).default([]).describe("Platforms to run the tests on, such as vm or chrome."),
  concurrency: count(1024).optional().describe(
    "Test files to run at once. By default, as dart_test.yaml says, or the package's share of the cores."
  ),
  "ordering-seed": seed.optional().describe('Shuffle the tests of each file with this seed, or "random".'),
  "dart-define": defines.default([]).describe("NAME=value pairs for String.fromEnvironment. The values are redacted from reports."),
  "test-args": commandArguments.default([]).describe("Further arguments for dart test or flutter test."),
  "test-engine": oneOf(["auto", "stock", "bundle"]).default("auto").describe(
    "auto runs Dart VM tests in one isolate group; stock uses the stock runner; bundle merges files."
  ),
  ...changePackageFields,
  ...fixPackageFields
};
var runFields = {
  exclude: globs.default([]).describe("Globs of package folders to leave out, with all below them."),
  only: globs.default([]).describe("Globs of package folders, or package names, to check alone."),
  jobs: count(1024).optional().describe("Cores to use. By default, all."),
  cache: onOff.default(true).describe("In the action, keep downloads and compiled tools between runs."),
  comment: onOff.default(false).describe("In the action, keep one comment on the pull request. Needs `pull-requests: write`."),
  ...changeFields,
  ...acceptedFields,
  ...contractFields,
  ...fixFields
};
var packageSchema = strictObject(packageFields);
var settingsSchema = strictObject({
  ...packageFields,
  ...runFields,
  packages: record(string(), packageSchema).default({}).describe("Settings for the packages that each glob matches, as a YAML map. Later entries win.")
});
var SETTING_NAMES = Object.keys(settingsSchema.shape);
function describeSettings() {
  const defaults = settingsSchema.parse({});
  return SETTING_NAMES.map((name) => ({
    name,
    description: settingsSchema.shape[name].description ?? "",
    default: defaults[name],
    isSwitch: typeof defaults[name] === "boolean",
    isList: Array.isArray(defaults[name]),
    perPackage: name in packageFields
  }));
}

// src/dart/test/failure.ts
import { existsSync, readdirSync } from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
var FLUTTER_STUB = "Test failed. See exception logs above.";
var END_OF_EXCEPTION = /\n\n(When the exception was thrown|The relevant error-causing widget)|\n(The test description was|═{10})/;
var PLACES = [
  /^ {2}(file:\S+\.dart) line (\d+)/gm,
  /\((file:\S+\.dart):(\d+)(?::\d+)?\)$/gm,
  /^(\S.{0,500}?\.dart) (\d+)(?::\d+)? {2}/gm,
  /(?:^|: )(\S[^:\n]{0,500}\.dart):(\d+):\d+: Error/gm
];
function describeFailure(test, packageDir) {
  const errors = test.errors.filter((error) => !(test.exception && error.text.startsWith(FLUTTER_STUB)));
  const told = [
    test.exception,
    ...errors.map((error) => `${error.text.trimEnd()}
${error.stack}`.trimEnd())
  ];
  const trace = told.filter(Boolean).join("\n");
  const summary = test.exception?.replace(/^.*\n/, "").split(END_OF_EXCEPTION)[0] ?? errors[0]?.text;
  const printed = test.printed && `Printed:
${test.printed.trimEnd()}`;
  const places = PLACES.flatMap((pattern) => [...trace.matchAll(pattern)]).flatMap(([, where = "", line]) => {
    const file = fileAt(where, packageDir);
    return file ? { file, line: Number(line) } : [];
  });
  const place = places.find(({ file }) => file === test.file) ?? (test.kind === "load" ? places[0] : void 0);
  return {
    ...place ?? { file: test.file, line: test.line ?? 1 },
    message: shorten(summary?.trim() || "The test failed without saying why.", 2e3),
    output: shorten([trace, printed].filter(Boolean).join("\n\n"), 8e3)
  };
}
function fileAt(where, packageDir) {
  if (/^(package|dart):/.test(where)) return void 0;
  try {
    const file = where.startsWith("file:") ? fileURLToPath(where) : path.resolve(packageDir, where);
    return isWithin(packageDir, file) ? relativePath(packageDir, file) : void 0;
  } catch {
    return void 0;
  }
}
function goldenImages(test, packageDir) {
  const text2 = [test.exception, test.printed, ...test.errors.map((error) => error.text)].join("\n");
  const stems = [...text2.matchAll(/Golden\s+"([^"]+)":/g)].map(([, key = ""]) => path.posix.parse(key).name);
  const folder = path.posix.join(path.posix.dirname(test.file), "failures");
  if (stems.length === 0 || !existsSync(path.join(packageDir, folder))) return [];
  return readdirSync(path.join(packageDir, folder)).filter(
    (name) => stems.includes(name.replace(/_(masterImage|testImage|maskedDiff|isolatedDiff)\.png$/, ""))
  ).map((name) => `${folder}/${name}`);
}

// src/dart/group/group-run.ts
import path4 from "node:path";

// src/dart/group/group-kernel.ts
import { copyFileSync, statSync, writeFileSync as writeFileSync3 } from "node:fs";
import path3 from "node:path";

// src/dart/group/compiler.ts
import { realpathSync, writeFileSync } from "node:fs";
import path2 from "node:path";
import { fileURLToPath as fileURLToPath2, pathToFileURL } from "node:url";
function compile(pkg, compilation, limits) {
  return withScratchFolder(async (folder) => {
    const entryFile = path2.join(folder, "entry.dart");
    writeHost(folder, ...compilation.host);
    writeFileSync(entryFile, compilation.entry);
    const outcome = await runCompiler(pkg, entryFile, compilation, limits);
    const read = [...outcome.stdout.matchAll(/^\+(file:.*)/gm)].map(([, url = ""]) => fileURLToPath2(url));
    return { ...outcome, read: read.filter((file) => !isWithin(folder, file)) };
  });
}
function runCompiler(pkg, entryFile, { output, reusing }, limits) {
  const bin = path2.dirname(realpathSync(pkg.sdk.dart));
  const args = [
    // With room for a whole small compile, the collector never has to copy it.
    ...["--new_gen_semi_initial_size=128", "--new_gen_semi_max_size=128"],
    path2.join(bin, "snapshots", "frontend_server_aot.dart.snapshot"),
    `--sdk-root=${path2.dirname(bin)}`,
    "--platform=lib/_internal/vm_platform_strong.dill",
    "--target=vm",
    `--packages=${pkg.config.file}`,
    "--no-link-platform",
    "--incremental",
    ...reusing ? [`--initialize-from-dill=${reusing}`] : [],
    `--output-dill=${output}`,
    pathToFileURL(entryFile).href
  ];
  return execute(
    { program: path2.join(bin, "dartaotruntime"), args, cwd: pkg.dir },
    { ...limits, keepStdout: true }
  );
}

// src/dart/group/kept-file.ts
import { createHash } from "node:crypto";
import { closeSync, existsSync as existsSync2, openSync, readSync, renameSync, writeFileSync as writeFileSync2 } from "node:fs";
var piece = Buffer.alloc(256 * 1024);
function checksumOf(file) {
  if (!existsSync2(file)) return void 0;
  const hash = createHash("sha256");
  const descriptor = openSync(file, "r");
  try {
    for (let size = readSync(descriptor, piece); size > 0; size = readSync(descriptor, piece))
      hash.update(piece.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest("hex");
}
function keep(built, file) {
  writeFileSync2(`${file}.sha256`, checksumOf(built) ?? "");
  renameSync(built, file);
  return file;
}
function isWhole(file) {
  return existsSync2(file) && readTextIfPresent(`${file}.sha256`) === checksumOf(file);
}

// src/dart/group/group-kernel.ts
var stampShape = object({
  tools: string(),
  key: string(),
  kernel: string(),
  sources: array(tuple([string(), string()]))
});
var downloadChecksums = oncePer((_sdk) => /* @__PURE__ */ new Map());
function sourceChecksum({ sdk }, file) {
  const isDownload = /[\\/]hosted[\\/][^\\/]+[\\/]\w+-\d/.test(file);
  return isDownload ? getOrCreate(downloadChecksums(sdk), file, () => checksumOf(file)) : checksumOf(file);
}
async function groupKernel(pkg, files, folder, base, limits) {
  const output = path3.join(folder, "group.dill");
  const last = path3.join(ownFolder(pkg.dir), "group.dill");
  const text2 = entryOf(files);
  const key = digest(HOST_SOURCES["group.dart"], text2);
  const tools = digest(pkg.sdk.version, JSON.parse(readText(pkg.config.file)).packages);
  const stamp = parseJson(readTextIfPresent(`${last}.json`), stampShape);
  const hasLast = stamp?.tools === tools && stamp.kernel === checksumOf(last);
  if (hasLast && stamp.key === key && stamp.sources.every(([file, sum]) => sourceChecksum(pkg, file) === sum)) {
    copyFileSync(last, output);
    return output;
  }
  const started = statSync(folder).ctimeMs;
  const reusing = hasLast ? last : base;
  const compiled = await compile(pkg, { entry: text2, host: ["group.dart"], output, reusing }, limits);
  if (compiled.exitCode !== 0) return void 0;
  const read = new Set(compiled.read);
  const sources = [...read].map((file) => [file, sourceChecksum(pkg, file)]);
  const isSettled = sources.every(([file, sum]) => sum && statSync(file).ctimeMs < started);
  const isVouchedFor = isSettled && files.every((file) => read.has(file));
  copyFileSync(output, last);
  writeFileSync3(
    `${last}.json`,
    JSON.stringify({ tools, key: isVouchedFor ? key : "", kernel: checksumOf(output), sources })
  );
  return output;
}
function entryOf(files) {
  const mains = files.map((_, index) => `() => file${index}.main`);
  return [
    "// @dart=3.0",
    "import 'group.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    `void main(List<String> _, Object? runner) => serve(runner, [${mains.join(", ")}]);`
  ].join("\n");
}

// src/dart/group/group-run.ts
var PLAN_PREFIX = "green-gate plan ";
var planLine = object({ files: array(string()), plain: boolean() });
var WHY_GROUP = "one compile for the package, and fresh globals for each file";
function runGroup(pkg, runner, request) {
  return inScratchFolder(pkg.dir, async (folder) => {
    const eventFile = path4.join(folder, "events.jsonl");
    const output = path4.join(folder, "coverage.json");
    const controller = childController(request.signal);
    const limits = { ...request, signal: controller.signal };
    let apart = /* @__PURE__ */ new Map();
    let refusal;
    let answering;
    const answerTo = async (text2) => {
      const plan = parseJson(text2, planLine);
      if (!plan?.plain) throw new Error("some tests are for another platform or compiler");
      const ownPath = (file) => relativePath(pkg.dir, path4.resolve(pkg.dir, file));
      apart = filesThatStayOut(pkg, plan.files.map(ownPath));
      const files = plan.files.filter((file) => !apart.has(ownPath(file)));
      if (files.length === 0) throw new Error([...new Set(apart.values())].join("; "));
      const absolute = files.map((file) => path4.resolve(pkg.dir, file));
      const kernel = await groupKernel(pkg, absolute, folder, runner.kernel, limits);
      if (!kernel) throw new Error("the test files do not compile together");
      const coverage = request.coverage ? { package: pkg.name, output } : null;
      const indexes = Object.fromEntries(files.map((file, index) => [file, index]));
      return { kernel, coverage, files: indexes, lines: !request.withoutLines };
    };
    const converse = (line, stdin) => {
      if (!line.startsWith(PLAN_PREFIX)) return;
      answering ??= answerTo(line.slice(PLAN_PREFIX.length)).then(
        (answer) => void stdin.end(`${JSON.stringify(answer)}
`),
        (error) => {
          refusal = messageOf(error);
          controller.abort();
        }
      );
    };
    const args = [
      "--no-dds",
      `--packages=${pkg.config.file}`,
      ...runner.launch,
      ...runnerArguments(pkg, request, eventFile)
    ];
    const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, { ...limits, converse });
    controller.abort();
    await answering;
    if (refusal) return refusal;
    const { tests, fault } = await readTestRun(pkg, eventFile, outcome);
    const read = () => answering ? parseSourceReport(readTextIfPresent(output), pkg) : /* @__PURE__ */ new Map();
    const engines = [{ engine: "group", files: filesOf(tests), reason: WHY_GROUP }];
    const run = { tests, fault, engines, hits: request.coverage ? read() : void 0 };
    return { run: withoutFiles(run, apart.keys()), apart };
  });
}

// src/dart/group/runner.ts
import { existsSync as existsSync3, utimesSync, writeFileSync as writeFileSync4 } from "node:fs";
import path5 from "node:path";
var ENTRY = `import 'package:test/test.dart';
import 'runner.dart' as runner;
Future<void> main(List<String> arguments) => runner.main(arguments);`;
var RUNNER_FILES = ["runner.dart", "event_file.dart", "source_report.dart"];
var REHEARSAL = `@TestOn('vm')
library;
import 'package:test/test.dart';
void main() => group('group', () { for (var i = 0; i < 50; i++) test('$i', () => print(i)); });`;
var WORTH_A_SNAPSHOT = 4;
var runnersOf = oncePer((_run) => /* @__PURE__ */ new Map());
var librariesOf = oncePer((pkg) => pkg.config.closure(["test"]));
var isAllDownloaded = (pkg) => librariesOf(pkg).every(({ hosted }) => hosted);
var releaseOf = ({ sdk, config }) => [sdk.dart, ...["test", "test_core", "test_api"].map((name) => config.packages.get(name)?.root)].join();
function compiledRunner(pkg, run) {
  const release = releaseOf(pkg);
  return getOrCreate(runnersOf(run), release, async () => {
    const users = run.packages.filter((other) => releaseOf(other) === release);
    const donor = users.find(isAllDownloaded) ?? pkg;
    const roots = librariesOf(donor).map(({ root }) => root);
    const key = digest(donor.sdk.version, ENTRY, HOST_SOURCES, roots.sort()).slice(0, 20);
    const kernel = await kernelOf(donor, run, key);
    if (!kernel) return void 0;
    const isBusy = users.filter((user) => dartFiles(user, "test/").length > 0).length >= WORTH_A_SNAPSHOT * run.budget.cores;
    const runner = { kernel: kernel.file, launch: [kernel.file] };
    const snapshot = path5.join(ownFolder(run.repository.dir, "runners"), `${key}.jit`);
    const isReady = kernel.isReused && isWhole(snapshot) || isBusy && await rehearse(donor, run, runner, snapshot);
    return isReady ? { ...runner, launch: [snapshot] } : runner;
  });
}
var limitsOf = ({ configuration, signal }) => ({ timeout: configuration.settings.timeout, signal });
async function kernelOf(pkg, run, key) {
  const { repository } = run;
  const folder = arePublic(librariesOf(pkg)) ? workFolder(repository, "runners") : ownFolder(repository.dir, "runners");
  const file = path5.join(folder, `${key}.dill`);
  const reusing = isWhole(file) ? file : void 0;
  if (reusing && isAllDownloaded(pkg)) {
    utimesSync(file, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    return { file, isReused: true };
  }
  return inScratchFolder(repository.dir, async (scratch) => {
    const output = path5.join(scratch, "runner.dill");
    const compiled = await compile(pkg, { entry: ENTRY, host: RUNNER_FILES, output, reusing }, limitsOf(run));
    return compiled.exitCode === 0 && { file: keep(output, file), isReused: false };
  });
}
function rehearse(donor, run, { kernel }, snapshot) {
  return inScratchFolder(run.repository.dir, async (scratch) => {
    const output = path5.join(scratch, "runner.jit");
    const launch = ["--snapshot-kind=app-jit", `--snapshot=${output}`, kernel];
    const group = await withScratchFolder((dir) => {
      const stage = { ...donor, dir, runner: "dart", settings: packageSchema.parse({}) };
      writeFileSync4(path5.join(dir, "rehearsal_test.dart"), REHEARSAL);
      const request = { ...limitsOf(run), coverage: true, files: ["rehearsal_test.dart"] };
      return runGroup(stage, { kernel, launch }, request);
    });
    if (typeof group === "string" || group.run.fault || !existsSync3(output)) return false;
    keep(output, snapshot);
    return true;
  });
}

export {
  packageSchema,
  settingsSchema,
  SETTING_NAMES,
  describeSettings,
  describeFailure,
  goldenImages,
  interruptSignal,
  childController,
  compile,
  runGroup,
  compiledRunner
};
