import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  soloLines
} from "./chunk-5O7Q7SRI.mjs";
import {
  describeFailure
} from "./chunk-K3SJ6H3L.mjs";
import {
  commandArguments,
  count,
  defines,
  glob,
  globs,
  names,
  onOff,
  oneOf,
  percentage,
  require_mod,
  seconds,
  seed,
  text
} from "./chunk-4YR3AXY3.mjs";
import {
  DEFAULT_GATES,
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";
import {
  failedTests,
  filesOf,
  shownTestCommand
} from "./chunk-LVK7FCLD.mjs";
import {
  tokens
} from "./chunk-LBUTK2V2.mjs";
import {
  reportPath
} from "./chunk-54OAMQDF.mjs";
import {
  asOperand,
  findUpward,
  matcher,
  relativePath,
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  parseYamlMap,
  preprocess,
  readTextIfPresent,
  readYamlMap,
  record,
  strictObject,
  string
} from "./chunk-CW4QPBLD.mjs";
import {
  byCodeUnit,
  getOrCreate,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/settings/parse.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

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
  base: text.optional().describe("The branch or commit to compare with. In the action, by default, the event's base."),
  "default-base": text.optional().describe("The branch to compare with when neither `base` nor an event names one, as on a laptop.")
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

// src/settings/parse.ts
function parseSettings(raw, source) {
  const stated = withoutNulls(raw);
  const entries = typeof stated.packages === "string" ? parseYamlMap(stated.packages, "packages") : stated.packages;
  if (asMap(entries) === entries)
    stated.packages = mapValues(asMap(entries), (entry) => withoutNulls(entry ?? {}));
  const result = settingsSchema.safeParse(stated);
  if (!result.success) {
    throw new UserError(
      result.error.issues.flatMap(explain).map((line) => `${source}: ${line}`).join("\n")
    );
  }
  const settings = onlyStated(result.data, stated);
  if (settings.packages) {
    settings.packages = mapValues(
      settings.packages,
      (entry, glob2) => onlyStated(entry, asMap(stated.packages)[glob2])
    );
  }
  return settings;
}
function explain(issue) {
  const place = issue.path.filter((step) => typeof step === "string").join(" > ");
  if (issue.code !== "unrecognized_keys")
    return [`${place}: ${issue.message.replace(/^Invalid \w+: /, "")}.`];
  return issue.keys.map((key) => {
    if (place === "") return unknownSetting(key, SETTING_NAMES);
    if (key in settingsSchema.shape)
      return `${place}: "${key}" holds for the whole run. Move it to the top level.`;
    return `${place}: ${unknownSetting(key, Object.keys(packageSchema.shape))}`;
  });
}
function unknownSetting(key, known) {
  return `"${key}" is not a setting. Did you mean "${(0, import_fastest_levenshtein.closest)(key.slice(0, 100), known)}"?`;
}
function withoutNulls(map) {
  if (asMap(map) !== map) return map;
  const isUnset = (key, value) => value === null && key in settingsSchema.shape;
  return Object.fromEntries(
    Object.entries(asMap(map)).filter(([key, value]) => !isUnset(key, value))
  );
}
function onlyStated(parsed, stated) {
  return Object.fromEntries(
    Object.entries(parsed).filter(([key]) => key in asMap(stated))
  );
}
function mapValues(map, change) {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

// src/settings/load.ts
import path from "node:path";
var SETTINGS_FILE = "green-gate.yaml";
function loadConfiguration(root, dir, overrides) {
  const file = findUpward(SETTINGS_FILE, dir, root);
  const misnamed = file ? void 0 : findUpward("green-gate.yml", dir, root);
  if (misnamed)
    throw new UserError(`Rename ${relativePath(root, misnamed)} to ${SETTINGS_FILE}, or it is not read.`);
  const sources = [{ folder: dir, stated: overrides }];
  if (file) {
    const label = relativePath(root, file);
    sources.unshift({ folder: path.dirname(file), stated: parseSettings(readYamlMap(file, label), label) });
  }
  return { file, ...configure(sources) };
}
function configure(sources) {
  const defaults = settingsSchema.parse({});
  const selector = (key) => {
    const source = sources.findLast(({ stated }) => stated[key]);
    const globs2 = source?.stated[key] ?? [];
    const compile = (some) => selects(source?.folder ?? "", some, key === "exclude" ? treeMatcher : matcher, key === "only");
    const parts = globs2.filter((each) => !each.startsWith("!")).map((each) => ({ key, glob: each, has: compile([each]) }));
    return { has: compile(globs2), isSet: globs2.length > 0, parts };
  };
  const exclude = selector("exclude");
  const only = selector("only");
  const layers = sources.map(({ folder, stated }) => ({
    stated,
    entries: Object.entries(stated.packages ?? {}).map(([pattern, settings]) => ({
      key: "packages",
      glob: pattern,
      has: selects(folder, [glob.catch(pattern).parse(pattern)], matcher, false),
      settings
    }))
  }));
  return {
    sources,
    settings: Object.assign({}, defaults, ...layers.map(({ stated }) => stated)),
    forPackage: (pkg) => {
      const applying = layers.flatMap(({ stated, entries }) => [
        stated,
        ...entries.filter((entry) => entry.has(pkg)).map((entry) => entry.settings)
      ]);
      return Object.assign({}, defaults, ...applying);
    },
    leavesOut: (pkg) => {
      if (exclude.has(pkg)) return "matched by exclude";
      return only.isSet && !only.has(pkg) ? "not matched by only" : void 0;
    },
    unmatched: (packages) => [...exclude.parts, ...only.parts, ...layers.flatMap(({ entries }) => entries)].filter((part) => !packages.some(part.has)).map((part) => `${part.key}: "${part.glob}" matches no package.`)
  };
}
function selects(folder, globs2, compile, byName) {
  const matches = compile(globs2);
  return (pkg) => matches(relativePath(folder, pkg.dir)) || byName && globs2.includes(pkg.name);
}

// src/workspace/generated.ts
import path2 from "node:path";
var byConvention = matcher([
  "**/*.{g,freezed,gen,mocks,mapper,drift,steps}.dart",
  "**/*.pb*.dart",
  "**/generated/**"
]);
var SAYS_GENERATED = new RegExp(
  [
    /@generated\b/,
    /(this (file|code|library|source)( code)? (is|was|has been)|this is) (an? )?(auto(matically)?[- ]?|machine[- ])?generated\b(?! (id|key|token|value))/,
    /(auto(matically)?[- ]?|machine[- ])generated( (file|code|by|from|with|using)\b|\W*$|\W+do not)/,
    /generated( (file|code|source))?(\W*$|\W+(please )?do not|[.:]| -)/,
    /((code|file) )?generated (by|with|using|via) .*(do not|don't) (edit|modify)/,
    /((code|file) generated|generated (file|code)) (by|from|with|using|via)\b/,
    /(do not|don't) (edit|modify)\b.*\bgenerated\b/
  ].map((phrase) => `^(?:(?:warning|note|important)\\W+)?(?:${phrase.source})`).join("|"),
  "i"
);
var CREDITS_GENERATOR = /^generated (by|from|with|using|via)\b/i;
function saysGenerated(source) {
  for (const token of tokens(source)) {
    if (token.kind !== "comment") break;
    const isDoc = /^\/(\/\/|\*\*)/.test(token.text);
    const lines = token.text.split("\n").map((line) => line.slice(0, 300).replace(/^[^\w@]+/, ""));
    if (lines.some((line) => SAYS_GENERATED.test(line) || !isDoc && CREDITS_GENERATOR.test(line)))
      return true;
  }
  return false;
}
function generatedByPath(pkg, read = (name) => readTextIfPresent(path2.join(pkg.dir, name))) {
  const bySetting = treeMatcher([...pkg.settings.generated, ...localizationOutput(read("l10n.yaml"))]);
  return (file) => byConvention(file) || bySetting(file);
}
var generatedIn = oncePer((pkg) => {
  const byPath = generatedByPath(pkg);
  const known = /* @__PURE__ */ new Map();
  return (file) => byPath(file) || getOrCreate(known, file, () => saysGenerated(readTextIfPresent(path2.join(pkg.dir, file)) ?? ""));
});
function localizationOutput(text2) {
  if (text2 === void 0) return [];
  const options = parseYamlMap(text2, "l10n.yaml");
  const folder = String(options["output-dir"] ?? options["arb-dir"] ?? "lib/l10n");
  const name = String(options["output-localization-file"] ?? "app_localizations.dart");
  const stem = path2.posix.join(folder, name.replace(/\.dart$/, ""));
  return [`${stem}.dart`, `${stem}_[a-z][a-z]{,[a-z]}{,_[A-Z0-9]*}.dart`];
}

// src/gates/test/findings.ts
import path3 from "node:path";
function nameOf(test) {
  return test.kind === "load" ? `loading ${test.file}` : test.name;
}
function testFingerprint(pkg, test) {
  return `${reportPath(pkg, test.file)}::${nameOf(test)}`;
}
function flakyTests(run) {
  return run.tests.filter((test) => test.retried && test.status === "passed");
}
function testFindings(pkg, run) {
  const idOf = idMaker("test");
  const about = (test, severity, message) => ({
    id: idOf(reportPath(pkg, test.file), severity, test.kind === "load" ? "loading" : test.name),
    fingerprint: testFingerprint(pkg, test),
    severity,
    blocking: severity === "error",
    file: reportPath(pkg, test.file),
    line: test.line ?? 1,
    message,
    command: shownTestCommand(
      pkg,
      asOperand(test.file),
      ...test.kind === "test" ? [`--plain-name=${test.name}`] : []
    )
  });
  const failure = (test, severity, lead) => {
    const { file, line, message, output } = describeFailure(test, pkg.dir);
    return { ...about(test, severity, lead + message), file: reportPath(pkg, file), line, output };
  };
  const inOrder = (tests) => tests.toSorted((a, b) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const solo = (file, line) => {
    const marked = run.tests.find(
      (test) => test.file === file && test.kind === "test" && test.status !== "skipped"
    );
    const place = reportPath(pkg, file);
    const message = "A test or group is marked `solo`, so the others in its file do not run. Remove the mark.";
    const fingerprint = marked ? testFingerprint(pkg, marked) : `${place}::solo`;
    return {
      id: idOf(place, "solo"),
      fingerprint,
      severity: "error",
      blocking: true,
      file: place,
      line,
      message
    };
  };
  const silenced = new Set(filesOf(run.tests.filter((test) => test.skipReason === 'does not have "solo"')));
  return [
    ...inOrder(failedTests(run)).map((test) => failure(test, "error", "")),
    ...filesOf(run.tests).flatMap((file) => {
      const lines = soloLines(readTextIfPresent(path3.join(pkg.dir, file)) ?? "");
      return (lines.length === 0 && silenced.has(file) ? [1] : lines).map((line) => solo(file, line));
    }),
    ...inOrder(run.unsteady ?? []).map(
      (test) => failure(test, "warning", "Flaky: it failed, then passed.\n")
    ),
    ...inOrder(flakyTests(run)).map((test) => about(test, "warning", "Flaky: it passed only on a retry."))
  ];
}

export {
  SETTING_NAMES,
  describeSettings,
  parseSettings,
  unknownSetting,
  SETTINGS_FILE,
  loadConfiguration,
  configure,
  saysGenerated,
  generatedByPath,
  generatedIn,
  testFingerprint,
  flakyTests,
  testFindings
};
