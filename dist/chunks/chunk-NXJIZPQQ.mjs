import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  childController,
  compiledRunner,
  runGroup
} from "./chunk-F43Q26W5.mjs";
import {
  workFolder
} from "./chunk-UFXXARUX.mjs";
import {
  confirmFailures,
  inPlaceOf
} from "./chunk-2KPUF3Z7.mjs";
import {
  joinRuns,
  namesOwnPaths,
  runApart,
  runStock,
  testConfigurationOf,
  testFilesOf,
  whyPackageStaysOut
} from "./chunk-TTQDKSZV.mjs";
import {
  dartFiles
} from "./chunk-XS6P7NBJ.mjs";
import {
  fitCommandLine
} from "./chunk-RHIPS3LG.mjs";
import {
  array,
  asMap,
  asStrings,
  number,
  parseJson,
  readTextIfPresent,
  sizeOf,
  string,
  tuple
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  oncePer,
  sum
} from "./chunk-OXABG2JT.mjs";
import {
  secondsSince
} from "./chunk-4OLPAQE5.mjs";

// src/run/timings.ts
import { writeFileSync } from "node:fs";
import path from "node:path";
var fileOf = (repository) => path.join(workFolder(repository, "timings"), "tests.json");
var timingsOf = oncePer((repository) => {
  const stored = parseJson(
    readTextIfPresent(fileOf(repository)),
    array(tuple([string(), number().positive()]))
  );
  return new Map(stored);
});
function expectedTestSeconds(repository, pkg) {
  const bytes = () => sum(dartFiles(pkg, "test/"), (file) => sizeOf(path.join(pkg.dir, file)));
  const guess = () => 0.5 + 0.02 * testFilesOf(pkg).length + bytes() / 1e5;
  return timingsOf(repository).get(pkg.path) ?? guess();
}
function rememberTimings(repository, report) {
  const timings = timingsOf(repository);
  for (const { path: folder, gates } of report.packages)
    if (gates.test?.seconds) timings.set(folder, gates.test.seconds);
  writeFileSync(fileOf(repository), JSON.stringify([...timings]));
}

// src/run/shards/share.ts
import { readdirSync, statSync } from "node:fs";
import path2 from "node:path";
function isInShare(gate, share) {
  if (!share || share.role === "lead" || gate === "setup") return true;
  return share.role === "tests" && (gate === "test" || gate === "coverage");
}
var testShareOf = oncePer((pkg) => {
  const { role, split } = pkg.share ?? {};
  if (!split) return void 0;
  if (whyTestsStayTogether(pkg, pkg.runner === "flutter")) return role === "lead" ? void 0 : [];
  return testFilesOf(pkg).filter((file) => role === "lead" ? !split.others.has(file) : split.own.has(file));
});
var CHOOSING_FLAG = /^(-P|--(preset|configuration|total-shards|shard-index)\b)/;
function whyTestsStayTogether(pkg, isFlutter) {
  if (pkg.settings.gates.includes("vacuity")) return "the vacuity gate needs all of its tests";
  if (namesOwnPaths(pkg) || pkg.settings["test-args"].some((word) => CHOOSING_FLAG.test(word)))
    return "`test-args` chooses its test files";
  const configuration = testConfigurationOf(pkg);
  const layers = [configuration, ...Object.values(asMap(configuration.presets))].map(asMap);
  const isIndirect = layers.some((layer, depth) => layer.on_os || depth > 0 && layer.add_presets);
  if (isIndirect || isFlutter && (configuration.paths || configuration.filename))
    return "only the runner can tell which files dart_test.yaml chooses";
  const starts = asStrings(configuration.paths ?? "test").map((start) => path2.resolve(pkg.dir, start));
  return starts.every(isPlain) ? void 0 : "a path of its tests is missing or holds a symbolic link";
}
function isPlain(start) {
  const kind = statSync(start, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return kind !== void 0;
  return !readdirSync(start, { recursive: true, withFileTypes: true }).some((each) => each.isSymbolicLink());
}

// src/dart/group/engine.ts
async function runInGroup(pkg, run, request) {
  const stock = (reason2) => runStock(pkg, request, reason2);
  const reason = whyPackageStaysOut(pkg);
  if (reason) return stock(reason);
  const runner = await compiledRunner(pkg, run);
  if (!runner) return stock("the group host does not compile with this SDK and package:test");
  const group = await runGroup(pkg, runner, request);
  if (typeof group === "string") return stock(group);
  if (group.run.fault?.interrupted) return group.run;
  const lacksCoverage = request.coverage && !group.run.hits;
  if (group.run.fault || lacksCoverage)
    return inPlaceOf(group.run, await stock("the group did not end well"));
  const confirmed = await confirmFailures(pkg, request, group.run, {
    name: "group",
    async again(rerun) {
      const second = await runGroup(pkg, runner, rerun);
      return typeof second === "string" ? { tests: [] } : second.run;
    }
  });
  if (!confirmed)
    return runStock(pkg, { ...request, cores: void 0 }, "a test fails in the group, and passes apart");
  if (group.apart.size === 0) return confirmed;
  return joinRuns([confirmed, await runApart(pkg, request, group.apart)]);
}

// src/dart/test/run-tests.ts
async function runTests(pkg, run, request) {
  if (pkg.settings["test-engine"] !== "bundle") return runInGroup(pkg, run, request);
  const { runInBundles } = await import("./engine-BACSGN4D.mjs");
  return runInBundles(pkg, request, request.cores ?? run.budget.cores);
}

// src/gates/test/observe.ts
var observationsOf = oncePer((_run) => /* @__PURE__ */ new Map());
var withCoverage = oncePer(
  (run) => new Set(run.packagesWith("coverage").filter((pkg) => !pkg.isExample))
);
function observeTests(pkg, run) {
  return getOrCreate(observationsOf(run), pkg, () => {
    const controller = childController(run.signal);
    const result = observe(pkg, run, controller.signal);
    result.catch(() => {
    }).finally(() => controller.abort());
    return { result, abandon: () => controller.abort() };
  });
}
async function observe(pkg, run, signal) {
  if (testFilesOf(pkg).length === 0) return void 0;
  const share = testShareOf(pkg);
  const width = (share ?? testFilesOf(pkg)).length;
  return run.budget.run({ weight: expectedTestSeconds(run.repository, pkg), width }, async (cores) => {
    const since = performance.now();
    const request = {
      timeout: pkg.settings.timeout,
      since,
      signal,
      cores,
      coverage: withCoverage(run).has(pkg),
      withoutLines: !pkg.settings.gates.includes("vacuity") && !run.configuration.settings.contract
    };
    if (!share) return { ...await runTests(pkg, run, request), seconds: secondsSince(since) };
    const runs = [];
    for (const files of fitCommandLine(share)) runs.push(await runTests(pkg, run, { ...request, files }));
    return { ...joinRuns(runs), seconds: secondsSince(since) };
  });
}

export {
  isInShare,
  testShareOf,
  whyTestsStayTogether,
  rememberTimings,
  observeTests
};
