import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import {
  maskDefine
} from "./chunk-UJL252VY.mjs";
import {
  dartFiles,
  directDependencies,
  readPubspec,
  reportPath,
  resolveUri
} from "./chunk-XS6P7NBJ.mjs";
import {
  ancestors,
  asOperand,
  commandLine,
  fitCommandLine,
  isWithin,
  matcher,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  array,
  asMap,
  asStrings,
  never,
  number,
  object,
  parseJson,
  readTextIfPresent,
  readYamlMap,
  strictObject,
  string,
  union
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  groupBy,
  oncePer,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  require_coerce
} from "./chunk-XJIFRXUW.mjs";
import {
  inScratchFolder
} from "./chunk-P5UD75YK.mjs";
import {
  describeEnding,
  execute,
  outputOf,
  readLines
} from "./chunk-VLLEJCO5.mjs";
import {
  listSome,
  shorten
} from "./chunk-4OLPAQE5.mjs";
import {
  __commonJS,
  __require,
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// node_modules/lcov-parse/lib/index.js
var require_lib = __commonJS({
  "node_modules/lcov-parse/lib/index.js"(exports, module) {
    var fs = __require("fs");
    var path8 = __require("path");
    var exists = fs.exists || path8.exists;
    var walkFile = function(str, cb) {
      var data = [], item;
      ["end_of_record"].concat(str.split("\n")).forEach(function(line) {
        line = line.trim();
        var allparts = line.split(":"), parts = [allparts.shift(), allparts.join(":")], lines, fn;
        switch (parts[0].toUpperCase()) {
          case "TN":
            item.title = parts[1].trim();
            break;
          case "SF":
            item.file = parts.slice(1).join(":").trim();
            break;
          case "FNF":
            item.functions.found = Number(parts[1].trim());
            break;
          case "FNH":
            item.functions.hit = Number(parts[1].trim());
            break;
          case "LF":
            item.lines.found = Number(parts[1].trim());
            break;
          case "LH":
            item.lines.hit = Number(parts[1].trim());
            break;
          case "DA":
            lines = parts[1].split(",");
            item.lines.details.push({
              line: Number(lines[0]),
              hit: Number(lines[1])
            });
            break;
          case "FN":
            fn = parts[1].split(",");
            item.functions.details.push({
              name: fn[1],
              line: Number(fn[0])
            });
            break;
          case "FNDA":
            fn = parts[1].split(",");
            item.functions.details.some(function(i, k) {
              if (i.name === fn[1] && i.hit === void 0) {
                item.functions.details[k].hit = Number(fn[0]);
                return true;
              }
            });
            break;
          case "BRDA":
            fn = parts[1].split(",");
            item.branches.details.push({
              line: Number(fn[0]),
              block: Number(fn[1]),
              branch: Number(fn[2]),
              taken: fn[3] === "-" ? 0 : Number(fn[3])
            });
            break;
          case "BRF":
            item.branches.found = Number(parts[1]);
            break;
          case "BRH":
            item.branches.hit = Number(parts[1]);
            break;
        }
        if (line.indexOf("end_of_record") > -1) {
          data.push(item);
          item = {
            lines: {
              found: 0,
              hit: 0,
              details: []
            },
            functions: {
              hit: 0,
              found: 0,
              details: []
            },
            branches: {
              hit: 0,
              found: 0,
              details: []
            }
          };
        }
      });
      data.shift();
      if (data.length) {
        cb(null, data);
      } else {
        cb("Failed to parse string");
      }
    };
    var parse = function(file, cb) {
      exists(file, function(x) {
        if (!x) {
          return walkFile(file, cb);
        }
        fs.readFile(file, "utf8", function(err, str) {
          walkFile(str, cb);
        });
      });
    };
    module.exports = parse;
    module.exports.source = walkFile;
  }
});

// src/dart/test/test-files.ts
import { existsSync, readdirSync, statSync } from "node:fs";
import path from "node:path";
var testConfigurationOf = oncePer((pkg) => {
  const read = (file, seen) => {
    if (!existsSync(file) || seen.includes(file)) return [];
    const own = readYamlMap(file, reportPath(pkg, relativePath(pkg.dir, file)));
    const included = asStrings(own.include).map((other) => path.resolve(path.dirname(file), other));
    return [...included.flatMap((other) => read(other, [...seen, file])), own];
  };
  const layers = read(path.join(pkg.dir, "dart_test.yaml"), []);
  const chosen = [...layers.flatMap((layer) => asStrings(layer.add_presets)), ...pkg.settings.preset];
  const presets = layers.flatMap((layer) => chosen.map((name) => asMap(asMap(layer.presets)[name])));
  return Object.assign({}, ...layers, ...presets);
});
function namesOwnPaths(pkg) {
  return ownPaths(pkg).length > 0;
}
function ownPaths(pkg) {
  const words = pkg.settings["test-args"].map((word) => word.replace(/\?.*/, ""));
  return words.filter((word) => word !== "" && existsSync(path.resolve(pkg.dir, word)));
}
var testFilesOf = oncePer((pkg) => {
  const configuration = testConfigurationOf(pkg);
  const isTestName = matcher(asStrings(configuration.filename ?? "*_test.dart"));
  const starts = namesOwnPaths(pkg) ? ownPaths(pkg) : asStrings(configuration.paths ?? "test");
  const found = starts.flatMap((start) => {
    const target = path.resolve(pkg.dir, start);
    const kind = statSync(target, { throwIfNoEntry: false });
    if (!kind?.isDirectory()) return kind ? [target] : [];
    return readdirSync(target, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory() && isTestName(entry.name)).map((entry) => path.join(entry.parentPath, entry.name));
  });
  return [...new Set(found.map((file) => relativePath(pkg.dir, file)))].sort();
});

// src/dart/test/test-run.ts
import { existsSync as existsSync2 } from "node:fs";

// src/dart/coverage/hits.ts
var import_lcov_parse = __toESM(require_lib(), 1);
import { readdirSync as readdirSync2 } from "node:fs";
import path2 from "node:path";
function mergeHits(all) {
  if (all.length === 1) return all[0];
  const merged = /* @__PURE__ */ new Map();
  for (const hits of all) {
    if (!hits) return void 0;
    for (const [file, lines] of hits) {
      const into = getOrCreate(merged, file, () => /* @__PURE__ */ new Map());
      for (const [line, ran] of lines) mark(into, line, ran);
    }
  }
  return merged;
}
function mark(lines, line, ran) {
  lines?.set(line, ran || lines.get(line) === true);
}
function collector(pkg) {
  const hits = /* @__PURE__ */ new Map();
  const lib = path2.join(pkg.dir, "lib");
  const linesOf = (file) => file && isWithin(lib, file) ? getOrCreate(hits, file, () => /* @__PURE__ */ new Map()) : void 0;
  const linesOfUri = (uri) => uri && /^(package|file):/.test(uri) ? linesOf(resolveUri(pkg.config, uri, lib)) : void 0;
  return { hits, linesOf, linesOfUri };
}
function parseLcov(text, pkg) {
  if (text === void 0) return void 0;
  const { hits, linesOf } = collector(pkg);
  if (text.trim() === "") return hits;
  const [, ...pieces] = text.split(/^SF:(.*)/m);
  for (let index = 0; index < pieces.length; index += 2) {
    const [file = "", body = ""] = pieces.slice(index, index + 2);
    let records;
    import_lcov_parse.default.source(body, (_error, parsed) => {
      records = parsed;
    });
    if (records?.length !== 1) return void 0;
    const into = linesOf(path2.resolve(pkg.dir, file.trim().replaceAll("\\", "/")));
    for (const { line, hit } of records[0]?.lines.details ?? []) {
      if (!Number.isInteger(line) || Number.isNaN(hit)) return void 0;
      mark(into, line, hit > 0);
    }
  }
  return pieces.length > 0 ? hits : void 0;
}
var suiteCoverage = object({
  coverage: array(object({ source: string(), hits: array(union([number(), string()])) }))
});
var skippedSuite = strictObject({}).transform(() => ({ coverage: [] }));
function readCoverageFolder(folder, pkg) {
  const { hits, linesOfUri } = collector(pkg);
  const names = readdirSync2(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".vm.json")
  );
  for (const name of names) {
    const suite = parseJson(readTextIfPresent(path2.join(folder, name)), suiteCoverage.or(skippedSuite));
    if (!suite) return void 0;
    for (const { source, hits: pairs } of suite.coverage) {
      const into = linesOfUri(source);
      for (let index = 0; into && index < pairs.length; index += 2) {
        const [first = 0, last = first] = String(pairs[index]).split("-").map(Number);
        for (let line = first; line <= last; line++) mark(into, line, Number(pairs[index + 1]) > 0);
      }
    }
  }
  return hits;
}
var scripts = array(object({ uri: string() }));
var lineNumbers = array(number());
var sourceReport = object({
  scripts: object({ result: object({ scripts }) }),
  report: object({
    result: object({
      scripts,
      ranges: array(
        object({
          scriptIndex: number(),
          error: never().optional(),
          coverage: object({ hits: lineNumbers, misses: lineNumbers }).optional()
        })
      )
    })
  })
});
function parseSourceReport(text, pkg) {
  const parsed = parseJson(text, sourceReport);
  if (!parsed) return void 0;
  const { hits, linesOfUri } = collector(pkg);
  for (const { uri } of parsed.scripts.result.scripts) linesOfUri(uri);
  const byIndex = parsed.report.result.scripts.map(({ uri }) => linesOfUri(uri));
  for (const { scriptIndex, coverage } of parsed.report.result.ranges) {
    for (const line of coverage?.misses ?? []) mark(byIndex[scriptIndex], line, false);
    for (const line of coverage?.hits ?? []) mark(byIndex[scriptIndex], line, true);
  }
  return hits;
}

// src/dart/test/events.ts
import path3 from "node:path";
import { fileURLToPath } from "node:url";
var MAX_EVENT_BYTES = 1024 * 1024;
var MAX_TEXT = 8e3;
var MAX_ERRORS = 5;
var PLENTY_OF_TEXT = 16e6;
var CUT_EVENT = /^\{"testID":(\d+),(?:"messageType":"\w+","(message)"|"(error)"):"/;
function eventReader(packageDir) {
  const events = { tests: [], unreadable: 0 };
  const suites = /* @__PURE__ */ new Map();
  const byId = /* @__PURE__ */ new Map();
  let kept = 0;
  const room = () => kept < PLENTY_OF_TEXT ? MAX_TEXT : 200;
  const relative = (file) => relativePath(packageDir, path3.resolve(packageDir, file.replaceAll("\\", "/")));
  function start(test) {
    const suite = suites.get(test.suiteID);
    if (!suite || typeof test.name !== "string") throw new Error("A test without a suite or a name.");
    const isHere = (url) => String(url).startsWith("file:") && relative(fileURLToPath(String(url))) === suite.file;
    const line = isHere(test.root_url) ? test.root_line : isHere(test.url) && test.line;
    const { skipReason } = asMap(test.metadata);
    const started = {
      ...suite,
      name: test.name,
      line: typeof line === "number" ? line : void 0,
      kind: kindOf(test.name, test.groupIDs),
      status: "running",
      skipReason: typeof skipReason === "string" ? skipReason : void 0,
      errors: [],
      printed: ""
    };
    byId.set(test.id, started);
    events.tests.push(started);
  }
  function update(test, event) {
    if (event.type === "error") {
      const [text = "", stack = ""] = [event.error, event.stackTrace].map(
        (each) => shorten(String(each ?? ""), room())
      );
      if (test.errors.length < MAX_ERRORS) {
        test.errors.push({ text, stack, isFailure: event.isFailure === true });
        kept += text.length + stack.length;
      }
      if (test.status !== "running") test.status = "failed";
    } else if (event.type === "print") {
      const message = String(event.message);
      if (test.errors.length > 0 && message === `Retry: ${test.name}`) {
        Object.assign(test, { retriedAfter: test.errors, errors: [], printed: "", exception: void 0 });
      } else if (/^═+╡ EXCEPTION CAUGHT/.test(message) && !test.exception)
        test.exception = shorten(message, room());
      else if (test.status !== "passed") {
        test.printed += `${shorten(message, room())}
`;
        if (test.printed.length > 4 * room()) test.printed = shorten(test.printed, room());
      }
    } else if (event.result !== "success" || test.status === "failed" || test.errors.length > 0) {
      test.status = "failed";
      kept += test.printed.length;
    } else Object.assign(test, { status: event.skipped ? "skipped" : "passed", printed: "" });
  }
  function accept(event) {
    if (event.type === "suite") {
      const { id, path: file, platform } = asMap(event.suite);
      suites.set(id, { file: relative(String(file)), platform: String(platform) });
    } else if (event.type === "testStart") start(asMap(event.test));
    else if (event.type === "done") events.success = event.success === true;
    else if (event.type === "error" || event.type === "print" || event.type === "testDone") {
      const test = byId.get(event.testID);
      if (!test) throw new Error("An event for an unknown test.");
      update(test, event);
    }
  }
  return {
    events,
    /** `cut` says that only the line's start is given. */
    read(line, cut = false) {
      if (!line.startsWith("{")) return;
      try {
        accept(cut ? salvage(line) : asMap(JSON.parse(line)));
      } catch {
        events.unreadable++;
      }
    }
  };
}
function kindOf(name, groups) {
  if (Array.isArray(groups) && groups.length === 0) return "load";
  if (name === "(suite)") return "suite";
  return /(^| )\((setUpAll|tearDownAll)\)$/.test(name) ? "hook" : "test";
}
function salvage(line) {
  const match = CUT_EVENT.exec(line);
  if (!match) throw new Error("An event is too long.");
  const text = `${line.slice(match[0].length, match[0].length + 1e3)} \u2026 [cut]`;
  return { testID: Number(match[1]), type: match[2] ? "print" : "error", message: text, error: text };
}

// src/dart/test/test-run.ts
var NO_TESTS = 79;
function failedTests(run) {
  return run.tests.filter((test) => test.status === "failed");
}
function filesOf(tests) {
  return [...new Set(tests.map((test) => test.file))].sort();
}
function joinRuns(runs) {
  return {
    tests: runs.flatMap((run) => run.tests),
    fault: runs.find((run) => run.fault)?.fault,
    hits: mergeHits(runs.map((run) => run.hits)),
    engines: runs.flatMap((run) => run.engines),
    unsteady: runs.flatMap((run) => run.unsteady ?? [])
  };
}
function withoutFiles(run, files) {
  const gone = new Set(files);
  const engines = run.engines.map((use) => ({ ...use, files: use.files.filter((file) => !gone.has(file)) }));
  return {
    ...run,
    tests: run.tests.filter((test) => !gone.has(test.file)),
    engines: engines.filter((use) => use.files.length > 0)
  };
}
async function readTestRun(pkg, eventFile, outcome) {
  const { events, read } = eventReader(pkg.dir);
  if (existsSync2(eventFile)) await readLines(eventFile, MAX_EVENT_BYTES, read);
  const reason = faultOf(`${pkg.runner} test`, events, outcome);
  const interrupted = outcome.interruption !== void 0 && outcome.interruption.kind !== "crashed";
  return {
    tests: events.tests,
    fault: reason ? { reason, output: outputOf(outcome), interrupted } : void 0
  };
}
function faultOf(name, events, outcome) {
  const ending = describeEnding(name, outcome);
  const running = events.tests.filter((test) => test.status === "running");
  const during = running.length > 0 ? ` Still running: ${listSome(running.map((test) => `${test.file}::${test.name}`))}.` : "";
  if (outcome.interruption) return ending + during;
  if (events.unreadable > 0) return `${ending} Its report is damaged. Run it again.`;
  const failed = failedTests(events).length > 0;
  const wereNone = events.tests.every((test) => test.kind === "load" && test.status === "passed");
  if (outcome.exitCode === NO_TESTS && wereNone) return void 0;
  if (events.tests.length === 0 && outcome.exitCode !== 0)
    return `${ending} No test started. Mend what it reports.`;
  if (events.success === void 0 || running.length > 0) {
    return `${ending} It never said that it was done.${during} A test may have called exit(), or crashed the VM.`;
  }
  if (failed || events.success && outcome.exitCode === 0) return void 0;
  return `${ending} It did not report success, although no test failed. Mend what it reports.`;
}

// src/dart/test/stock.ts
import { mkdirSync } from "node:fs";
import path5 from "node:path";

// src/dart/import-graph.ts
import path4 from "node:path";
var WEB_LIBRARIES = /^(html|indexed_db|js|js_interop|js_interop_unsafe|js_util|svg|ui_web|web_audio|web_gl|web_sql|_wasm)$/;
function existsOnVm(library, runner) {
  return !WEB_LIBRARIES.test(library) && library !== (runner === "dart" ? "ui" : "mirrors");
}
var sourcesFor = oncePer((_owner) => /* @__PURE__ */ new Map());
var importGraphOf = oncePer((pkg) => {
  const sources = sourcesFor(pkg.sdk);
  const known = /* @__PURE__ */ new Map();
  const holds = ({ name, value }) => {
    const library = /^dart\.library\.(\w+)$/.exec(name)?.[1];
    if (library) return existsOnVm(library, pkg.runner) === (value === "true");
    return pkg.settings["dart-define"].includes(`${name}=${value}`);
  };
  const graph = {
    source: (file) => getOrCreate(sources, file, () => readSource(file)),
    links: (file) => getOrCreate(
      known,
      file,
      () => graph.source(file).directives.flatMap((directive) => {
        const chosen = directive.alternatives.find(holds) ?? directive;
        return [directive, ...directive.alternatives].map((branch) => ({
          kind: directive.kind,
          uri: branch.uri,
          file: resolveUri(pkg.config, branch.uri, file),
          taken: branch === chosen
        }));
      })
    ),
    loadedBy: (files, stopsAt) => reachable(
      files,
      (file) => graph.links(file).flatMap((link) => link.taken && link.file && !stopsAt?.(link) ? link.file : [])
    )
  };
  return graph;
});
function readSource(file) {
  const text = readTextIfPresent(file) ?? "";
  return {
    ...readHeader(text),
    spawnsIsolates: /^(?![ \t]*\/\/).*\bIsolate\s*\.\s*(spawn|run)\b/m.test(
      text.includes("Isolate") ? text : ""
    ),
    sharesFields: text.includes("vm:shared")
  };
}
function entersLibByPath(pkg, file) {
  const lib = path4.join(pkg.dir, "lib");
  const byPath = (link) => !link.uri.startsWith("package:") && isWithin(lib, link.file ?? file);
  return !isWithin(lib, file) && importGraphOf(pkg).links(file).some(byPath);
}

// src/dart/test/command.ts
var import_coerce = __toESM(require_coerce(), 1);
function hasTestVersion(pkg, minimum) {
  const test = pkg.config.packages.get("test");
  const version = test && (test.hosted?.version ?? readPubspec(test.root, "test").version);
  return ((0, import_coerce.default)(version)?.compare(minimum) ?? -1) >= 0;
}
function choosesCompiler(pkg) {
  const { "dart-define": defines, "test-args": args } = pkg.settings;
  return defines.length > 0 || "compilers" in testConfigurationOf(pkg) || args.some((arg) => /^(-c|--compiler)/.test(arg));
}
function frameworkImport(pkg) {
  const name = pkg.runner === "flutter" && pkg.config.packages.has("flutter_test") ? "flutter_test" : "test";
  return `import 'package:${name}/${name}.dart';`;
}
function chosenArguments({ settings }) {
  const flags = (name, values) => values.flatMap((value) => value === void 0 ? [] : `--${name}=${value}`);
  return [
    ...flags("tags", [settings.tags]),
    ...flags("exclude-tags", [settings["exclude-tags"]]),
    ...flags("preset", settings.preset),
    ...flags("platform", settings.platform),
    ...flags("concurrency", [settings.concurrency]),
    ...flags("test-randomize-ordering-seed", [settings["ordering-seed"]]),
    ...settings["test-args"]
  ];
}
function runnerArguments(pkg, request, eventFile) {
  const stated = pkg.settings.concurrency ?? testConfigurationOf(pkg).concurrency;
  const reporter = pkg.runner === "dart" && hasTestVersion(pkg, "1.25.1") ? "silent" : "expanded";
  return [
    ...request.cores && stated === void 0 ? [`--concurrency=${request.cores}`] : [],
    ...request.unfiltered ? [] : chosenArguments(pkg),
    `--reporter=${reporter}`,
    `--file-reporter=json:${eventFile}`,
    ...request.args ?? [],
    ...(request.files ?? []).map(asOperand)
  ];
}
function stockArguments(pkg, rest, defines = pkg.settings["dart-define"]) {
  if (pkg.runner === "flutter")
    return ["test", ...defines.map((define) => `--dart-define=${define}`), ...rest];
  if (defines.length === 0) return ["test", ...rest];
  const forBrowsers = pkg.settings.platform.some((platform) => platform !== "vm") ? defines : [];
  return [
    ...defines.map((define) => `-D${define}`),
    ...["test", "--compiler=source"],
    ...forBrowsers.map((define) => `--dart2js-args=-D${define}`),
    ...rest
  ];
}
function shownTestCommand(pkg, ...extra) {
  const defines = pkg.settings["dart-define"].map(maskDefine);
  return commandLine(pkg.path, [
    pkg.runner,
    ...stockArguments(pkg, [...chosenArguments(pkg), ...extra], defines)
  ]);
}

// src/dart/test/stock.ts
async function runStock(pkg, request, reason = "") {
  const runs = [];
  for (const files of request.files ? fitCommandLine(request.files) : [void 0]) {
    const run = await inScratchFolder(pkg.dir, (folder) => runOnce(pkg, { ...request, files }, folder));
    runs.push({ ...run, engines: [{ engine: "stock", files: filesOf(run.tests), reason }] });
  }
  return joinRuns(runs);
}
async function runApart(pkg, request, apart) {
  const run = await runStock(pkg, { ...request, files: [...apart.keys()] });
  return { ...run, engines: stockUses(apart) };
}
function stockUses(apart) {
  const byReason = groupBy(apart.keys(), (file) => apart.get(file) ?? "");
  return [...byReason].map(([reason, files]) => ({ engine: "stock", files, reason }));
}
async function runOnce(pkg, request, folder) {
  const eventFile = path5.join(folder, "events.jsonl");
  const coverage = request.coverage ? coverageOf(pkg, folder) : void 0;
  const isFlutter = pkg.runner === "flutter";
  const rest = [
    ...isFlutter ? ["--no-pub"] : [],
    ...coverage?.args ?? [],
    ...runnerArguments(pkg, request, eventFile)
  ];
  const program = isFlutter && pkg.sdk.flutter || pkg.sdk.dart;
  const outcome = await execute({ program, args: stockArguments(pkg, rest), cwd: pkg.dir }, request);
  const run = await readTestRun(pkg, eventFile, outcome);
  const ranNothing = !run.fault && run.tests.every((test) => test.kind === "load" || test.kind === "suite");
  return { ...run, hits: coverage && (coverage.read() ?? (ranNothing ? /* @__PURE__ */ new Map() : void 0)) };
}
function coverageOf(pkg, folder) {
  const lcov = path5.join(folder, "lcov.info");
  const read = () => parseLcov(readTextIfPresent(lcov), pkg);
  if (pkg.runner === "flutter") return { args: ["--coverage", `--coverage-path=${lcov}`], read };
  const hasFileNames = dartFiles(pkg, "test/").some((file) => entersLibByPath(pkg, path5.join(pkg.dir, file)));
  if (hasTestVersion(pkg, "1.27.0") && !hasFileNames) {
    const narrowed = hasTestVersion(pkg, "1.29.0") ? [`--coverage-package=^${pkg.name}$`] : [];
    return { args: [`--coverage-path=${lcov}`, ...narrowed], read };
  }
  const suites = path5.join(folder, "coverage");
  mkdirSync(suites);
  const compiler = hasFileNames && !choosesCompiler(pkg) ? ["--compiler=source"] : [];
  return { args: [`--coverage=${suites}`, ...compiler], read: () => readCoverageFolder(suites, pkg) };
}

// src/dart/group/eligibility.ts
import { existsSync as existsSync3 } from "node:fs";
import path6 from "node:path";
function whyPackageStaysOut(pkg) {
  if (pkg.settings["test-engine"] === "stock") return "test-engine is stock";
  if (pkg.runner === "flutter") return "Flutter tests need the Flutter tool";
  if (!pkg.config.packages.has("test")) return "the package does not depend on package:test";
  if (pkg.settings["dart-define"].length > 0) return "dart-define needs the source compiler";
  if (namesOwnPaths(pkg)) return "test-args names paths";
  const used = pkg.config.closure([pkg.name, ...Object.keys(directDependencies(pkg.pubspec))]);
  const hooked = used.find(({ root }) => existsSync3(path6.join(root, "hook", "build.dart")));
  return hooked && `${hooked.name} has a build hook`;
}
function filesThatStayOut(pkg, files) {
  const graph = importGraphOf(pkg);
  const framework = new Set(pkg.config.closure(["test"]).flatMap(({ name, hosted }) => hosted ? name : []));
  const isFramework = (link) => framework.has(/^package:(\w+)/.exec(link.uri)?.[1] ?? "");
  const hazardIn = (file) => {
    const links = graph.links(file).filter((link) => link.taken);
    if (links.some((link) => link.uri === "dart:mirrors"))
      return "dart:mirrors would see the other test files";
    if (graph.source(file).spawnsIsolates) return "an isolate that it spawns could outlive it";
    if (graph.source(file).sharesFields) return "its shared fields would be shared with other files";
    return entersLibByPath(pkg, file) ? "it imports lib/ by a relative path" : void 0;
  };
  const absolute = (file) => path6.resolve(pkg.dir, file);
  const importers = /* @__PURE__ */ new Map();
  const hazards = /* @__PURE__ */ new Map();
  for (const file of graph.loadedBy(files.map(absolute), isFramework)) {
    const hazard = hazardIn(file);
    if (hazard) getOrCreate(hazards, hazard, () => []).push(file);
    for (const link of graph.links(file))
      if (link.taken && link.file) getOrCreate(importers, link.file, () => []).push(file);
  }
  const reasons = /* @__PURE__ */ new Map();
  for (const [hazard, sources] of hazards) {
    const affected = reachable(sources, (file) => importers.get(file) ?? []);
    for (const file of files) if (affected.has(absolute(file))) reasons.set(file, hazard);
  }
  const libs = new Set([...pkg.config.packages.values()].map(({ lib }) => lib));
  for (const file of files) {
    if (/['"$\\%#?\n]/.test(file)) reasons.set(file, "the stock runner treats its name specially");
    if ([...ancestors(absolute(file))].some((folder) => libs.has(folder)))
      reasons.set(file, "the stock runner loads a file in lib/ by its package: name");
  }
  return reasons;
}

// src/dart/host/sources.ts
import { writeFileSync } from "node:fs";
import path7 from "node:path";
import { pathToFileURL } from "node:url";

// src/dart/host/event_file.dart
var event_file_default = "// @dart=3.0\n\nimport 'dart:async';\nimport 'dart:convert';\nimport 'dart:io';\n\n/// Has the reporter write each event to [eventFile] at once. By default each\n/// write goes to another thread and back, which costs more than a small test.\nfinal class DirectEventWrites extends IOOverrides {\n  DirectEventWrites(this.eventFile);\n\n  final String eventFile;\n\n  @override\n  File createFile(String path) {\n    final file = super.createFile(path);\n    return path == eventFile ? _EventFile(file) : file;\n  }\n}\n\n/// Any other use throws, and the package then goes to the stock runner.\nclass _EventFile implements File {\n  _EventFile(this._file);\n\n  final File _file;\n\n  @override\n  void createSync({bool recursive = false, bool exclusive = false}) =>\n      _file.createSync(recursive: recursive, exclusive: exclusive);\n\n  @override\n  IOSink openWrite({\n    FileMode mode = FileMode.write,\n    Encoding encoding = utf8,\n  }) =>\n      IOSink(_DirectWriter(_file.openSync(mode: mode)), encoding: encoding);\n\n  @override\n  Object? noSuchMethod(Invocation invocation) => super.noSuchMethod(invocation);\n}\n\nclass _DirectWriter implements StreamConsumer<List<int>> {\n  _DirectWriter(this._file);\n\n  final RandomAccessFile _file;\n\n  @override\n  Future<void> addStream(Stream<List<int>> stream) =>\n      stream.forEach(_file.writeFromSync);\n\n  @override\n  Future<void> close() => _file.close();\n}\n";

// src/dart/host/group.dart
var group_default = "// @dart=3.0\n\nimport 'dart:async';\nimport 'dart:isolate';\n\nimport 'package:stream_channel/isolate_channel.dart';\nimport 'package:test_api/backend.dart';\n\ntypedef GetMain = Function Function();\n\n/// The root of the isolate group that holds every test file of a package.\n///\n/// Sends [runner] a port that takes `[index, channel, reply]`, and starts that\n/// entry of [files] in a new isolate: fresh globals, shared compiled code.\nvoid serve(Object? runner, List<GetMain> files) {\n  final requests = ReceivePort();\n  (runner! as SendPort).send(requests.sendPort);\n  requests.listen((request) async {\n    final [int index, SendPort channel, SendPort reply] = request as List;\n    final child = await Isolate.spawn(_runFile, (files[index], channel));\n    // An Isolate cannot be sent to another group, but its parts can.\n    reply.send([child.controlPort, child.terminateCapability]);\n  });\n}\n\nvoid _runFile((GetMain, SendPort) file) {\n  final (getMain, channel) = file;\n  // The VM wakes another thread whenever the earliest timer changes. With this\n  // one ahead of them, the tests' own deadlines come and go for free.\n  Timer.periodic(const Duration(seconds: 5), (_) {});\n  IsolateChannel<Object?>.connectSend(\n    channel,\n  ).pipe(RemoteListener.start(getMain));\n}\n";

// src/dart/host/runner.dart
var runner_default = "// @dart=3.0\n\nimport 'dart:async';\nimport 'dart:convert';\nimport 'dart:io';\nimport 'dart:isolate';\n\nimport 'package:stream_channel/isolate_channel.dart';\nimport 'package:test_api/backend.dart' show Compiler;\nimport 'package:test_core/src/executable.dart' as executable;\nimport 'package:test_core/src/platform.dart';\nimport 'package:test_core/src/runner/loader.dart';\n\nimport 'event_file.dart';\nimport 'source_report.dart';\n\nconst _groupName = 'green-gate test group';\nconst _eventFlag = '--file-reporter=json:';\n\n/// package:test's own runner, with the VM platform replaced. Takes the\n/// arguments of `dart test`.\n///\n/// Before the first file loads, it prints one line, `green-gate plan <json>`,\n/// and reads one line of JSON from standard input: the kernel, the files in\n/// it, where coverage goes, and whether events give each test's line. Files\n/// outside the kernel are passed over.\nFuture<void> main(List<String> arguments) async {\n  final events = arguments.lastWhere((it) => it.startsWith(_eventFlag));\n  IOOverrides.global = DirectEventWrites(events.substring(_eventFlag.length));\n  // Browsers are registered too, so that a configuration may mention them.\n  registerPlatformPlugin(Runtime.builtIn, _GroupPlatform.new);\n  // As in `group.dart`, this spares the VM a wake-up for each later timer.\n  final earliest = Timer.periodic(const Duration(seconds: 5), (_) {});\n  await executable.main(arguments);\n  earliest.cancel();\n}\n\nclass _GroupPlatform extends PlatformPlugin {\n  final _config = Configuration.current;\n  final _running = <Isolate>{};\n  final _planned = <String>{};\n  late final Future<void> _started = _start();\n  Map<String, int> _indexOfFile = const {};\n  Map<String, Object?>? _coverage;\n  var _wantsLines = true;\n  Isolate? _root;\n  late SendPort _requests;\n\n  Future<void> _start() async {\n    stdout.writeln('green-gate plan ${jsonEncode(await _plan())}');\n    await stdout.flush();\n    final line = stdin.readLineSync(encoding: utf8)!;\n    final answer = jsonDecode(line) as Map<String, Object?>;\n    _indexOfFile = (answer['files']! as Map).cast();\n    _coverage = answer['coverage'] as Map<String, Object?>?;\n    _wantsLines = answer['lines']! as bool;\n    final ready = ReceivePort();\n    _root = await Isolate.spawnUri(\n      Uri.file(answer['kernel']! as String),\n      const [],\n      ready.sendPort,\n      packageConfig: await Isolate.packageConfig,\n      checked: true,\n      debugName: _groupName,\n    );\n    _requests = await ready.first as SendPort;\n  }\n\n  /// Asks a second loader which files the runner will load, so that paths,\n  /// selectors, tags and presets are all read by package:test itself.\n  Future<Map<String, Object?>> _plan() async {\n    final loader = Loader();\n    final defaults = _config.suiteDefaults;\n    var plain = !_config.debug && defaults.precompiledPath == null;\n    for (final path in _config.testSelections.keys) {\n      if (!File(path).existsSync() && !Directory(path).existsSync()) {\n        plain = false;\n        continue;\n      }\n      final suites = Directory(path).existsSync()\n          ? loader.loadDir(path, defaults)\n          : loader.loadFile(path, defaults);\n      await for (final suite in suites) {\n        if (suite.config.metadata.skip && !suite.config.runSkipped) continue;\n        _planned.add(suite.path!);\n        plain &= suite.platform.runtime == Runtime.vm &&\n            suite.platform.compiler == Compiler.kernel;\n      }\n    }\n    return {'files': _planned.toList(), 'plain': plain};\n  }\n\n  @override\n  Future<RunnerSuite?> load(\n    String path,\n    SuitePlatform platform,\n    SuiteConfiguration suiteConfig,\n    Map<String, Object?> message,\n  ) async {\n    await _started;\n    if (!_planned.contains(path)) throw StateError('$path was not planned.');\n    final index = _indexOfFile[path];\n    if (index == null) return null;\n\n    final port = ReceivePort();\n    final reply = ReceivePort();\n    _requests.send([index, port.sendPort, reply.sendPort]);\n    final [SendPort control, Capability terminate] = await reply.first as List;\n    final child = Isolate(control, terminateCapability: terminate);\n    _running.add(child);\n\n    // A finished file's timers must not add hits or touch the next file.\n    final channel = IsolateChannel<Object?>.connectReceive(port);\n    unawaited(channel.sink.done.whenComplete(() => _stop(child)));\n    return deserializeSuite(\n      path,\n      platform,\n      suiteConfig,\n      const PluginEnvironment(),\n      channel,\n      {...message, if (!_wantsLines) 'collectTraces': false},\n    ).suite;\n  }\n\n  void _stop(Isolate child) {\n    _running.remove(child);\n    child.kill(priority: Isolate.immediate);\n  }\n\n  @override\n  Future<void> close() async {\n    _running.toList().forEach(_stop);\n    if (_coverage case {'package': String package, 'output': String output}) {\n      await writeSourceReport(_groupName, package, output);\n    }\n    _root?.kill();\n  }\n}\n";

// src/dart/host/source_report.dart
var source_report_default = `// @dart=2.12

import 'dart:convert';
import 'dart:developer';
import 'dart:io';

/// Writes to [output] what the VM knows of [package] in the isolate group of
/// [isolateName]: \`{"scripts": <getScripts>, "report": <getSourceReport>}\`.
Future<void> writeSourceReport(
  String isolateName,
  String package,
  String output,
) async {
  final info = await Service.controlWebServer(
    enable: true,
    silenceOutput: true,
  );
  final service = info.serverUri!;
  final vm = jsonDecode(await _call(service, 'getVM', {})) as Map;
  final isolates = ((vm['result'] as Map)['isolates'] as List).cast<Map>();
  final isolate = isolates.firstWhere((it) => it['name'] == isolateName);
  final target = {'isolateId': isolate['id'] as String};
  final scripts = await _call(service, 'getScripts', target);
  final report = await _call(service, 'getSourceReport', {
    ...target,
    'reports': '[Coverage]',
    'forceCompile': 'true',
    'reportLines': 'true',
    'libraryFilters': '[package:$package/]',
  });
  File(output).writeAsStringSync('{"scripts":$scripts,"report":$report}');
}

Future<String> _call(
  Uri service,
  String method,
  Map<String, String> parameters,
) async {
  // By default the client would send this through \`http_proxy\`.
  final client = HttpClient()..findProxy = (_) => 'DIRECT';
  final url = service.resolve(method).replace(queryParameters: parameters);
  final response = await (await client.getUrl(url)).close();
  final body = await utf8.decodeStream(response);
  client.close(force: true);
  return body;
}
`;

// src/dart/host/sources.ts
var HOST_SOURCES = {
  "event_file.dart": event_file_default,
  "group.dart": group_default,
  "runner.dart": runner_default,
  "source_report.dart": source_report_default
};
function writeHost(folder, ...names) {
  for (const name of names) writeFileSync(path7.join(folder, name), HOST_SOURCES[name]);
}
function dartString(text) {
  return JSON.stringify(text).replaceAll("$", "\\$");
}
function importFile(file, prefix) {
  return `import ${dartString(pathToFileURL(file).href)} as ${prefix};`;
}

export {
  testConfigurationOf,
  namesOwnPaths,
  testFilesOf,
  frameworkImport,
  runnerArguments,
  shownTestCommand,
  eventReader,
  parseSourceReport,
  failedTests,
  filesOf,
  joinRuns,
  withoutFiles,
  readTestRun,
  faultOf,
  existsOnVm,
  importGraphOf,
  entersLibByPath,
  runStock,
  runApart,
  stockUses,
  whyPackageStaysOut,
  filesThatStayOut,
  HOST_SOURCES,
  writeHost,
  dartString,
  importFile
};
