import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  workFolder
} from "./chunk-UFXXARUX.mjs";
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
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
} from "./chunk-LVK7FCLD.mjs";
import {
  arePublic
} from "./chunk-54OAMQDF.mjs";
import {
  isWithin,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  array,
  boolean,
  object,
  parseJson,
  readTextIfPresent,
  string
} from "./chunk-CW4QPBLD.mjs";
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
  const text = [test.exception, test.printed, ...test.errors.map((error) => error.text)].join("\n");
  const stems = [...text.matchAll(/Golden\s+"([^"]+)":/g)].map(([, key = ""]) => path.posix.parse(key).name);
  const folder = path.posix.join(path.posix.dirname(test.file), "failures");
  if (stems.length === 0 || !existsSync(path.join(packageDir, folder))) return [];
  return readdirSync(path.join(packageDir, folder)).filter(
    (name) => stems.includes(name.replace(/_(masterImage|testImage|maskedDiff|isolatedDiff)\.png$/, ""))
  ).map((name) => `${folder}/${name}`);
}

// src/dart/group/group-run.ts
import { existsSync as existsSync2, renameSync, writeFileSync } from "node:fs";
import path3 from "node:path";

// src/dart/group/compiler.ts
import { realpathSync } from "node:fs";
import path2 from "node:path";
import { pathToFileURL } from "node:url";
function compile(pkg, { entry, output, reusing }, limits) {
  const bin = path2.dirname(realpathSync(pkg.sdk.dart));
  const args = [
    path2.join(bin, "snapshots", "frontend_server_aot.dart.snapshot"),
    `--sdk-root=${path2.dirname(bin)}`,
    "--platform=lib/_internal/vm_platform_strong.dill",
    "--target=vm",
    `--packages=${pkg.config.file}`,
    "--no-link-platform",
    "--no-print-incremental-dependencies",
    "--incremental",
    ...reusing ? [`--initialize-from-dill=${reusing}`] : [],
    `--output-dill=${output}`,
    pathToFileURL(entry).href
  ];
  return execute({ program: path2.join(bin, "dartaotruntime"), args, cwd: pkg.dir }, limits);
}

// src/dart/group/group-run.ts
var PLAN_PREFIX = "green-gate plan ";
var planLine = object({ files: array(string()), plain: boolean() });
var WHY_GROUP = "one compile for the package, and fresh globals for each file";
function runGroup(pkg, runner, request) {
  return inScratchFolder(pkg.dir, async (folder) => {
    const eventFile = path3.join(folder, "events.jsonl");
    const kernel = path3.join(folder, "group.dill");
    const output = path3.join(folder, "coverage.json");
    const previous = path3.join(ownFolder(pkg.dir), "group.dill");
    const controller = childController(request.signal);
    const limits = { ...request, signal: controller.signal };
    let apart = /* @__PURE__ */ new Map();
    let refusal;
    let answering;
    const answerTo = async (text) => {
      const plan = parseJson(text, planLine);
      if (!plan?.plain) throw new Error("some tests are for another platform or compiler");
      const ownPath = (file) => relativePath(pkg.dir, path3.resolve(pkg.dir, file));
      apart = filesThatStayOut(pkg, plan.files.map(ownPath));
      const files = plan.files.filter((file) => !apart.has(ownPath(file)));
      if (files.length === 0) throw new Error([...new Set(apart.values())].join("; "));
      const entry = writeEntry(
        folder,
        files.map((file) => path3.resolve(pkg.dir, file))
      );
      const compiled = await compile(
        pkg,
        { entry, output: kernel, reusing: existsSync2(previous) ? previous : runner },
        limits
      );
      if (compiled.exitCode !== 0) throw new Error("the test files do not compile together");
      const coverage = request.coverage ? { package: pkg.name, output } : null;
      return { kernel, coverage, files: Object.fromEntries(files.map((file, index) => [file, index])) };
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
      runner,
      ...runnerArguments(pkg, request, eventFile)
    ];
    const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, { ...limits, converse });
    controller.abort();
    await answering;
    if (refusal) return refusal;
    if (existsSync2(kernel)) renameSync(kernel, previous);
    const { tests, fault } = await readTestRun(pkg, eventFile, outcome);
    const read = () => answering ? parseSourceReport(readTextIfPresent(output), pkg) : /* @__PURE__ */ new Map();
    const engines = [{ engine: "group", files: filesOf(tests), reason: WHY_GROUP }];
    const run = { tests, fault, engines, hits: request.coverage ? read() : void 0 };
    return { run: withoutFiles(run, apart.keys()), apart };
  });
}
function writeEntry(folder, files) {
  const entry = path3.join(folder, "entry.dart");
  const mains = files.map((_, index) => `() => file${index}.main`);
  const lines = [
    "// @dart=3.0",
    "import 'group.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    `void main(List<String> _, Object? runner) => serve(runner, [${mains.join(", ")}]);`
  ];
  writeHost(folder, "group.dart");
  writeFileSync(entry, lines.join("\n"));
  return entry;
}

// src/dart/group/runner-kernel.ts
import { createHash } from "node:crypto";
import { existsSync as existsSync3, readFileSync, renameSync as renameSync2, utimesSync, writeFileSync as writeFileSync2 } from "node:fs";
import path4 from "node:path";
var ENTRY = `import 'package:test/test.dart';
import 'runner.dart' as runner;
Future<void> main(List<String> arguments) => runner.main(arguments);
`;
var kernelsOf = oncePer((_run) => /* @__PURE__ */ new Map());
var librariesOf = oncePer((pkg) => pkg.config.closure(["test"]));
var isAllDownloaded = (pkg) => librariesOf(pkg).every(({ hosted }) => hosted);
var releaseOf = ({ sdk, config }) => [sdk.dart, ...["test", "test_core", "test_api"].map((name) => config.packages.get(name)?.root)].join();
function runnerKernel(pkg, run, limits) {
  const release = releaseOf(pkg);
  return getOrCreate(kernelsOf(run), release, () => {
    const donor = run.packages.find((other) => releaseOf(other) === release && isAllDownloaded(other));
    return build(donor ?? pkg, run, limits);
  });
}
async function build(pkg, run, limits) {
  const libraries = librariesOf(pkg);
  const key = digest(pkg.sdk.version, ENTRY, HOST_SOURCES, libraries.map(({ root }) => root).sort()).slice(
    0,
    20
  );
  const folder = arePublic(libraries) ? workFolder(run.repository, "runners") : ownFolder(run.repository.dir, "runners");
  const kernel = path4.join(folder, `${key}.dill`);
  const checksumOf = (file) => createHash("sha256").update(readFileSync(file)).digest("hex");
  const isWhole = existsSync3(kernel) && readTextIfPresent(`${kernel}.sha256`) === checksumOf(kernel);
  if (isWhole && isAllDownloaded(pkg)) {
    utimesSync(kernel, /* @__PURE__ */ new Date(), /* @__PURE__ */ new Date());
    return kernel;
  }
  return inScratchFolder(run.repository.dir, async (scratch) => {
    const entry = path4.join(scratch, "main.dart");
    const output = path4.join(scratch, "runner.dill");
    writeHost(scratch, "runner.dart", "source_report.dart");
    writeFileSync2(entry, ENTRY);
    const { exitCode } = await compile(pkg, { entry, output, reusing: isWhole ? kernel : void 0 }, limits);
    if (exitCode !== 0) return void 0;
    writeFileSync2(`${kernel}.sha256`, checksumOf(output));
    renameSync2(output, kernel);
    return kernel;
  });
}

export {
  describeFailure,
  goldenImages,
  interruptSignal,
  childController,
  compile,
  runGroup,
  runnerKernel
};
