import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  soloLines
} from "./chunk-FAHKB3KI.mjs";
import {
  confirmFailures,
  inPlaceOf
} from "./chunk-2KPUF3Z7.mjs";
import {
  dartString,
  entersLibByPath,
  filesThatStayOut,
  frameworkImport,
  importFile,
  importGraphOf,
  joinRuns,
  namesOwnPaths,
  runApart,
  runStock,
  stockUses,
  testConfigurationOf,
  testFilesOf,
  withoutFiles
} from "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import {
  codeTokens
} from "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import {
  findUpward,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  asStrings,
  number,
  object,
  parseJson,
  readTextIfPresent,
  sizeOf,
  string
} from "./chunk-6OJMPFFX.mjs";
import {
  balance,
  getOrCreate,
  groupBy
} from "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import {
  inScratchFolder
} from "./chunk-P5UD75YK.mjs";
import "./chunk-3ZOQFP2B.mjs";
import {
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/dart/bundle/bundles.ts
import { writeFileSync } from "node:fs";
import path2 from "node:path";
import { pathToFileURL } from "node:url";

// src/dart/bundle/eligibility.ts
import { readdirSync, statSync } from "node:fs";
import path from "node:path";
var FLUTTER_CONFIG = "flutter_test_config.dart";
var SELECTS_BY_NAME = /^(--(plain-)?name\b|-[a-z]*[nN])/;
var CHANGES_THE_PLAN = /^(--(preset|platform|total-shards|shard-index)\b|-[a-z]*[pP])/;
function whyNoBundles(pkg, request) {
  const configuration = testConfigurationOf(pkg);
  const args = [...pkg.settings["test-args"], ...request.args ?? []];
  const sets = (keys, within = configuration) => new RegExp(`"(${keys})":`).test(JSON.stringify(within));
  if (namesOwnPaths(pkg)) return "test-args names paths";
  if (args.some((arg) => SELECTS_BY_NAME.test(arg)) || sets("names|plain_names"))
    return "tests are chosen by name, and a bundle changes names";
  const flag = args.find((arg) => CHANGES_THE_PLAN.test(arg));
  if (flag) return `${flag} would apply to a bundle, not to each file`;
  if ([...pkg.settings.platform, ...asStrings(configuration.platforms)].some((name) => name !== "vm"))
    return "some tests are for another platform";
  if (sets("paths|filename|platforms", pkg.runner === "flutter" ? configuration : configuration.on_os ?? {}))
    return "dart_test.yaml changes which files run";
  const starts = asStrings(configuration.paths ?? "test").map((start) => path.resolve(pkg.dir, start));
  if (!request.files && starts.some(isOddPlace)) return "only the runner can tell which files it would find";
  return void 0;
}
function isOddPlace(start) {
  const kind = statSync(start, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return !kind;
  return readdirSync(start, { recursive: true, withFileTypes: true }).some((each) => each.isSymbolicLink());
}
function rootConfigOf(pkg) {
  return configFor(pkg, path.join(pkg.dir, "test"));
}
function configFor(pkg, folder) {
  return pkg.runner === "flutter" ? findUpward(FLUTTER_CONFIG, folder, pkg.dir) : void 0;
}
function filesThatStayApart(pkg, files) {
  const graph = importGraphOf(pkg);
  const hazards = /* @__PURE__ */ new Map();
  const hazardIn = (file) => {
    const source = readTextIfPresent(file) ?? "";
    if (soloLines(source).length > 0) return "`solo` would silence the other files";
    const words = /golden/i.test(source) ? [...codeTokens(source)].filter(({ kind }) => kind === "word") : [];
    if (pkg.runner === "flutter" && words.some(({ text }) => /golden/i.test(text)))
      return "goldens are found relative to the test file";
    return entersLibByPath(pkg, file) ? "it imports lib/ by a relative path" : void 0;
  };
  const reasonFor = (file) => {
    if (graph.source(file).annotated) return "it has library annotations";
    if (configFor(pkg, path.dirname(file)) !== rootConfigOf(pkg)) return `it has its own ${FLUTTER_CONFIG}`;
    const withHelpers = graph.loadedBy([file], ({ uri }) => uri.startsWith("package:"));
    const hazard = [...withHelpers].map((each) => getOrCreate(hazards, each, () => hazardIn(each))).find(Boolean);
    return whyMainStaysApart(readTextIfPresent(file) ?? "") ?? hazard;
  };
  const reasons = pkg.runner === "dart" ? filesThatStayOut(pkg, files) : /* @__PURE__ */ new Map();
  for (const file of files) {
    const reason = reasonFor(path.resolve(pkg.dir, file));
    if (reason) reasons.set(file, reason);
  }
  return reasons;
}
function whyMainStaysApart(source) {
  const outline = [];
  let depth = 0;
  for (const { kind, text } of codeTokens(source)) {
    if (kind === "symbol" && ")]}".includes(text)) depth--;
    if (depth === 0 && kind !== "string") outline.push(text);
    if (kind === "symbol" && "([{".includes(text)) depth++;
  }
  const main = /(?:^|[^.] )main \( \) (async)?/.exec(outline.join(" "));
  if (!main) return "it declares no `main`";
  return main[1] && "its `main` is async";
}

// src/dart/bundle/journal.dart
var journal_default = "import 'dart:async';\nimport 'dart:convert';\nimport 'dart:io';\n\n/// Records what the runner's events cannot say about a bundle's test files,\n/// as one JSON object a line.\nclass Journal {\n  Journal(String path) : _file = File(path).openSync(mode: FileMode.write);\n\n  final RandomAccessFile _file;\n  final _seen = Set<Object?>.identity();\n\n  void _write(Map<String, Object?> entry) =>\n      _file.writeStringSync('${jsonEncode(entry)}\\n');\n\n  /// Calls the `main` of a test file. Only a file that is recorded here counts\n  /// as run, so an error is left for the stock runner to meet and report.\n  void declare(int index, Function main) {\n    try {\n      final Object? result = Function.apply(main, []);\n      if (result is Future) {\n        result.ignore();\n      } else {\n        _write({'declared': index});\n      }\n    } on Object {\n      return;\n    }\n  }\n\n  /// Records the line of the file at [uri] that declared the running test. The\n  /// runner would look for that line in the bundle.\n  void locate(String uri) {\n    try {\n      final dynamic invoker = Zone.current[#test.invoker];\n      final dynamic test = invoker.liveTest.test;\n      if (!_seen.add(test)) return;\n      final file = Uri.parse(uri);\n      final frames = (test.trace.frames as List).where((it) => it.uri == file);\n      final line = frames.isEmpty ? null : frames.first.line;\n      _write({'name': test.name, 'line': line});\n    } on NoSuchMethodError {\n      // These members are not public API. Without them a test has no line.\n    }\n  }\n}\n";

// src/dart/bundle/bundles.ts
var MEMBER_PREFIX = /bundled#(\d+) /;
var FILE_WEIGHT = 2e3;
function deal(pkg, files, count) {
  const weigh = (file) => FILE_WEIGHT + sizeOf(path2.resolve(pkg.dir, file));
  return balance(files, count, weigh).map((pile) => pile.sort());
}
function writeBundles(pkg, folder, piles) {
  writeFileSync(path2.join(folder, "journal.dart"), journal_default);
  const config = rootConfigOf(pkg);
  if (config) writeFileSync(path2.join(folder, FLUTTER_CONFIG), `export ${uriOf(config)};
`);
  return piles.map((members, index) => {
    const file = path2.join(folder, `bundle${index}_test.dart`);
    const journal = path2.join(folder, `bundle${index}.jsonl`);
    const absolute = members.map((member) => path2.resolve(pkg.dir, member));
    writeFileSync(file, sourceOf(pkg, absolute, journal));
    return { file: relativePath(pkg.dir, file), members, journal };
  });
}
function uriOf(file) {
  return dartString(pathToFileURL(file).href);
}
function sourceOf(pkg, files, journal) {
  return [
    frameworkImport(pkg),
    "import 'journal.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    "void main() {",
    `  final journal = Journal(${dartString(journal)});`,
    ...files.flatMap((file, index) => [
      `  group('bundled#${index}', () {`,
      `    setUp(() => journal.locate(${uriOf(file)}));`,
      `    journal.declare(${index}, file${index}.main);`,
      "  });"
    ]),
    "}\n"
  ].join("\n");
}

// src/dart/bundle/unbundle.ts
var journalEntry = object({
  declared: number().optional(),
  name: string().optional(),
  line: number().nullish()
});
function unbundle(bundle, ran) {
  const journal = splitLines(readTextIfPresent(bundle.journal) ?? "").flatMap(
    (line) => parseJson(line, journalEntry) ?? []
  );
  const declared = new Set(journal.map((entry) => entry.declared));
  const places = groupBy(journal, (entry) => entry.name);
  const tests = [];
  let trouble;
  for (const test of ran) {
    const match = MEMBER_PREFIX.exec(test.name);
    const file = match?.index === 0 ? bundle.members[Number(match[1])] : void 0;
    if (test.skipReason === 'does not have "solo"') trouble = "its bundle holds a `solo`";
    if (file) {
      const place = test.status === "skipped" ? void 0 : places.get(test.name)?.shift();
      tests.push({
        ...test,
        file,
        name: test.name.replace(MEMBER_PREFIX, ""),
        line: place?.line ?? void 0
      });
    } else if (test.kind === "load" && test.status === "passed") {
      tests.push(...bundle.members.map((member) => ({ ...test, file: member, name: `loading ${member}` })));
    } else if (test.kind === "load") trouble = "its bundle did not load";
    else if (test.kind !== "hook" || test.status !== "passed")
      trouble ??= "its bundle has a result that belongs to no file";
  }
  const unanswered = bundle.members.flatMap((file, index) => {
    const reason = trouble ?? (declared.has(index) ? void 0 : "its `main` did not finish in the bundle");
    return reason ? [[file, reason]] : [];
  });
  return { tests, unanswered: new Map(unanswered) };
}
function unbundleText(text, bundles) {
  const pattern = new RegExp(String.raw`(\S+)::${MEMBER_PREFIX.source}`, "g");
  return text.replace(pattern, (whole, file, index) => {
    const member = bundles.find((bundle) => bundle.file === file)?.members[Number(index)];
    return member ? `${member}::` : whole;
  });
}

// src/dart/bundle/engine.ts
var WHY_BUNDLE = "test-engine is bundle";
async function runInBundles(pkg, request, cores) {
  const stock = (reason) => runStock(pkg, request, reason);
  const refusal = whyNoBundles(pkg, request);
  if (refusal) return stock(refusal);
  const files = request.files ?? testFilesOf(pkg);
  const apart = filesThatStayApart(pkg, files);
  const stated = Number(pkg.settings.concurrency ?? testConfigurationOf(pkg).concurrency);
  const piles = deal(
    pkg,
    files.filter((file) => !apart.has(file)),
    Math.min(cores, stated >= 1 ? stated : cores)
  );
  for (const [file, other] of piles) if (file && !other) apart.set(file, "it has a core to itself");
  const shared = piles.filter((pile) => pile.length > 1);
  if (shared.length === 0) return runApart(pkg, request, apart);
  return inScratchFolder(pkg.dir, async (folder) => {
    const bundles = writeBundles(pkg, folder, shared);
    const { run, unanswered } = await runTogether(pkg, request, bundles, apart);
    if (run.fault?.interrupted) return run;
    if (run.fault || request.coverage && !run.hits)
      return inPlaceOf(run, await stock("the bundles did not end well"));
    const confirmed = await confirmFailures(pkg, request, withoutFiles(run, unanswered.keys()), {
      name: "bundle",
      again: async (rerun) => (await runTogether(pkg, rerun, bundles, /* @__PURE__ */ new Map())).run
    });
    if (!confirmed) return stock("a test fails in a bundle, and passes apart");
    if (unanswered.size === 0) return confirmed;
    const lost = run.tests.filter((test) => unanswered.has(test.file));
    return joinRuns([confirmed, inPlaceOf({ tests: lost }, await runApart(pkg, request, unanswered))]);
  });
}
async function runTogether(pkg, request, bundles, apart) {
  const files = [...bundles.map(({ file }) => file), ...apart.keys()];
  const { tests, fault, hits } = await runStock(pkg, { ...request, files });
  const byFile = groupBy(tests, (test) => test.file);
  const parts = bundles.map((bundle) => unbundle(bundle, byFile.get(bundle.file) ?? []));
  for (const { file } of bundles) byFile.delete(file);
  const bundled = bundles.flatMap(({ members }) => members).sort();
  return {
    run: {
      tests: [...parts.flatMap((part) => part.tests), ...[...byFile.values()].flat()],
      fault: fault && { ...fault, reason: unbundleText(fault.reason, bundles) },
      hits,
      engines: [{ engine: "bundle", files: bundled, reason: WHY_BUNDLE }, ...stockUses(apart)]
    },
    unanswered: new Map(parts.flatMap((part) => [...part.unanswered]))
  };
}
export {
  runInBundles
};
