import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  soloLines
} from "./chunk-FAHKB3KI.mjs";
import {
  SETTING_NAMES,
  describeFailure,
  packageSchema,
  settingsSchema
} from "./chunk-F43Q26W5.mjs";
import {
  glob,
  require_mod
} from "./chunk-LGRQSYAS.mjs";
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";
import {
  failedTests,
  filesOf,
  shownTestCommand
} from "./chunk-TTQDKSZV.mjs";
import {
  tokens
} from "./chunk-P5SDT3KJ.mjs";
import {
  reportPath
} from "./chunk-XS6P7NBJ.mjs";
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
  readTextIfPresent,
  readYamlMap
} from "./chunk-6OJMPFFX.mjs";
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
    const globs = source?.stated[key] ?? [];
    const compile = (some) => selects(source?.folder ?? "", some, key === "exclude" ? treeMatcher : matcher, key === "only");
    const parts = globs.filter((each) => !each.startsWith("!")).map((each) => ({ key, glob: each, has: compile([each]) }));
    return { has: compile(globs), isSet: globs.length > 0, parts };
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
function selects(folder, globs, compile, byName) {
  const matches = compile(globs);
  return (pkg) => matches(relativePath(folder, pkg.dir)) || byName && globs.includes(pkg.name);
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
function localizationOutput(text) {
  if (text === void 0) return [];
  const options = parseYamlMap(text, "l10n.yaml");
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
  return run.tests.filter((test) => test.retriedAfter && test.status === "passed");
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
    ...inOrder(flakyTests(run)).map(
      (test) => failure({ ...test, errors: test.retriedAfter ?? [] }, "warning", "Flaky: it passed only on a retry.\n")
    )
  ];
}

export {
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
