import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  acceptableIdMaker
} from "./chunk-I22G42G2.mjs";
import {
  withNeeds
} from "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE,
  configure,
  parseSettings
} from "./chunk-2X3534T7.mjs";
import {
  listFiles
} from "./chunk-L63A6K6P.mjs";
import {
  textAt
} from "./chunk-LGRQSYAS.mjs";
import {
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  asMap,
  parseYamlMap
} from "./chunk-6OJMPFFX.mjs";
import {
  byCodeUnit,
  getOrCreate,
  groupBy,
  oncePer
} from "./chunk-OXABG2JT.mjs";
import {
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import {
  listSome
} from "./chunk-4OLPAQE5.mjs";

// src/gates/integrity/sides.ts
import path from "node:path";
var { basename, dirname, join } = path.posix;
async function sidesOf(root, change, wanted = /\.(dart|ya?ml)$/) {
  const files = change.files.filter((file) => wanted.test(file.path) || wanted.test(file.oldPath ?? ""));
  const baseTexts = await change.baseTexts(files.flatMap(({ oldPath }) => oldPath ?? []));
  const present = new Set(files.filter(({ status }) => status !== "deleted").map((file) => file.path));
  const texts = /* @__PURE__ */ new Map();
  const readHead = (file) => baseTexts.has(file) && !present.has(file) ? void 0 : getOrCreate(texts, file, () => textAt(path.join(root, file)));
  const readBase = (file) => baseTexts.get(file) ?? (present.has(file) ? void 0 : readHead(file));
  const oldPaths = new Map(change.files.map((file) => [file.path, file.oldPath]));
  let listing;
  return {
    base: treeOf(root, readBase),
    head: treeOf(root, readHead),
    files,
    paths: [...new Set(files.flatMap(({ path: path3, oldPath }) => [path3, oldPath ?? path3]))],
    oldPathOf: (file) => oldPaths.get(file) ?? file,
    isAdded: (file) => oldPaths.has(file) && !oldPaths.get(file),
    listHead: () => listing ??= listFiles({ root, dir: root, inGit: true })
  };
}
function treeOf(root, read) {
  const nearest = (name, folder) => {
    if (read(join(folder, name)) !== void 0) return join(folder, name);
    return folder === "." ? void 0 : nearest(name, dirname(folder));
  };
  return { root, read, nearest };
}
function packageOf(tree, file) {
  const pubspec = tree.nearest("pubspec.yaml", dirname(file));
  return pubspec && dirname(pubspec);
}
function packageAt(tree, folder) {
  const name = /^name:\s*['"]?(\w+)/m.exec(tree.read(join(folder, "pubspec.yaml")) ?? "")?.[1];
  return { dir: path.join(tree.root, folder), name: name ?? basename(folder) };
}
function isUnder(folder, file) {
  return folder === "." || file === folder || file.startsWith(`${folder}/`);
}
function below(folder, file) {
  return folder === "." ? file : file.slice(folder.length + 1);
}

// src/gates/integrity/configurations.ts
import path2 from "node:path";

// src/gates/integrity/yaml-files.ts
var mapsOf = oncePer((_) => /* @__PURE__ */ new Map());
function yamlIn(tree, file) {
  if (file === void 0) return {};
  return getOrCreate(mapsOf(tree), file, () => {
    try {
      return parseYamlMap(tree.read(file) ?? "", file);
    } catch {
      return {};
    }
  });
}
function lineOf(text, ...words) {
  const lines = splitLines(text ?? "").map((line) => line.replace(/(^|\s)#.*/, ""));
  let found = 0;
  for (const word of words) {
    const standsAlone = (line) => {
      const start = line.indexOf(word);
      return start >= 0 && !/[\w-]/.test(line.charAt(start - 1) + line.charAt(start + word.length));
    };
    found = Math.max(
      found,
      lines.findIndex((line, index) => index >= found && standsAlone(line))
    );
  }
  return found + 1;
}

// src/gates/integrity/configurations.ts
function validSettings(raw) {
  const valid = (settings) => {
    try {
      return parseSettings(settings, "");
    } catch {
      return {};
    }
  };
  const stated = Object.assign({}, ...Object.entries(raw).map(([key, value]) => valid({ [key]: value })));
  const entries = Object.entries(asMap(raw.packages)).map(([glob, entry]) => [
    glob,
    validSettings(asMap(entry))
  ]);
  return entries.length > 0 ? { ...stated, packages: Object.fromEntries(entries) } : stated;
}
var statedIn = oncePer((_) => /* @__PURE__ */ new Map());
function configurationAt(tree, folder, overrides = {}) {
  const file = tree.nearest(SETTINGS_FILE, folder);
  const stated = file ? getOrCreate(statedIn(tree), file, () => validSettings(yamlIn(tree, file))) : {};
  const sources = [
    { folder: path2.join(tree.root, dirname(file ?? ".")), stated },
    { folder: path2.join(tree.root, folder), stated: overrides }
  ];
  return { ...configure(sources), file };
}

// src/gates/integrity/widening.ts
function widenings(before, after, subjects) {
  const added = after.filter((glob) => !glob.startsWith("!") && !before.includes(glob));
  const dropped = before.filter((glob) => glob.startsWith("!") && !after.includes(glob));
  if (added.length + dropped.length === 0) return [];
  const [wasOut, isOut] = [treeMatcher(before), treeMatcher(after)];
  const widens = (glob) => {
    const matches = treeMatcher([glob]);
    const taken = subjects().filter(({ path: path3 }) => matches(path3) && isOut(path3));
    if (taken.length > 0) return taken.some(({ oldPath }) => !wasOut(oldPath));
    return added.includes(glob) && !wasOut(glob.replaceAll("**", "\xA4/\xA4/\xA4").replaceAll("*", "\xA4"));
  };
  return [...added.filter(widens), ...dropped.filter((glob) => widens(glob.slice(1)))];
}
function alternativesOf(selector) {
  const plain = selector.replace(/\s+/g, "");
  return (/[(?]/.test(plain) ? [plain] : plain.split("||")).filter(Boolean);
}
function isCovered(selector, by) {
  return alternativesOf(selector).every((term) => alternativesOf(by).includes(term));
}

// src/gates/integrity/settings-rules.ts
var shown = (value) => value === void 0 || value === "" ? "unset" : `\`${value}\``;
function when(isLooser) {
  return (before, after) => isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}
var STRICTNESS = [void 0, "error", "warning", "info"];
var lowered = when((before = 0, after = 0) => after < before);
var raised = when((before, after) => after > before);
var lessSevere = when(
  (before, after) => STRICTNESS.indexOf(after) < STRICTNESS.indexOf(before)
);
var lost = (before, after) => before.filter((each) => !after.includes(each));
var orVm = (platforms) => platforms.length > 0 ? platforms : ["vm"];
var widened = (before, after, files) => widenings(before, after, files).map((glob) => `${glob.startsWith("!") ? "loses" : "gains"} \`${glob}\``);
var SELECTING_FLAG = /^(-[nNtxP]|--(name|plain-name|tags|exclude-tags|preset|total-shards|shard-index))$/;
function selectionOf(words) {
  return words.flatMap((word, index) => {
    if (SELECTING_FLAG.test(word)) return `${word} ${words[index + 1] ?? ""}`;
    if (SELECTING_FLAG.test(word.replace(/=.*|(?<=^-\w).+/s, ""))) return word.replace("=", " ");
    return /^(\.\/)?test\/.|^[^-].*\.dart\b/.test(word) ? word : [];
  });
}
var PACKAGE_RULES = {
  gates: (before, after) => lost(withNeeds(before), withNeeds(after)).map((gate) => `drops \`${gate}\``),
  "fail-on": lessSevere,
  "fail-on-new": lessSevere,
  "min-coverage": lowered,
  "min-patch-coverage": lowered,
  "complexity-warn": raised,
  "complexity-limit": raised,
  "file-lines-limit": raised,
  "coverage-exclude": widened,
  generated: widened,
  tags: when((before, after) => Boolean(after) && !(before && isCovered(before, after ?? ""))),
  "exclude-tags": when((before = "", after = "") => !isCovered(after, before)),
  preset: (before, after) => lost(after, before).map((name) => `gains \`${name}\`, which can leave tests out`),
  platform: (before, after) => lost(orVm(before), orVm(after)).map((name) => `drops \`${name}\``),
  "test-args": (before, after) => lost(selectionOf(after), selectionOf(before)).map((word) => `gains \`${word}\``)
};
var RUN_RULES = {
  base: when((before, after) => Boolean(after) && after !== before),
  contract: when((before, after) => Boolean(before) && !after)
};
function loosenings(rules, before, after, files) {
  return Object.keys(rules).flatMap(
    (key) => (rules[key]?.(before[key], after[key], files) ?? []).map((how) => ({ key, how }))
  );
}

// src/gates/integrity/settings-comparison.ts
async function compareConfigurations(sides, folder, before, after) {
  const files = await sides.listHead();
  const packages = files.filter((file) => basename(file) === "pubspec.yaml" && isUnder(folder, file)).map((pubspec) => {
    const [path3, oldPath] = [dirname(pubspec), dirname(sides.oldPathOf(pubspec))];
    return { path: path3, oldPath, now: packageAt(sides.head, path3), was: packageAt(sides.base, oldPath) };
  });
  const checked = packages.filter(({ was }) => !before.leavesOut(was));
  const filesOf = ({ path: path3, oldPath }) => files.filter((file) => isUnder(path3, file)).map((file) => ({ path: below(path3, file), oldPath: below(oldPath, sides.oldPathOf(file)) }));
  const general = [
    ...loosenings(RUN_RULES, before.settings, after.settings, () => []),
    ...loosenings(PACKAGE_RULES, before.settings, after.settings, () => checked.flatMap(filesOf))
  ];
  const textOf = ({ key, how }) => `${key} ${how}`;
  const particular = checked.flatMap((pkg) => {
    const why = after.leavesOut(pkg.now);
    const found = why ? [{ key: why.endsWith("only") ? "only" : "exclude", how: "newly holds back every gate" }] : loosenings(PACKAGE_RULES, before.forPackage(pkg.was), after.forPackage(pkg.now), () => filesOf(pkg));
    return found.map((each) => ({ ...each, path: pkg.path }));
  });
  const byText = groupBy(particular, textOf);
  for (const each of general) byText.delete(textOf(each));
  const forSome = [...byText.values()].flatMap(
    (group) => group.slice(0, 1).map(({ key, how }) => ({
      key,
      how: `${how} for ${listSome(
        group.map(({ path: path3 }) => `\`${path3}\``),
        50
      )}`
    }))
  );
  const unmatched = after.unmatched(packages.map(({ now }) => now));
  const waiting = after.settings.exclude.filter(
    (glob) => unmatched.some((each) => each.startsWith(`exclude: "${glob}"`))
  );
  const excluding = before.settings.exclude.filter((glob) => !glob.startsWith("!"));
  return [
    ...general,
    ...forSome,
    ...widened(excluding, waiting, () => []).map((how) => ({ key: "exclude", how }))
  ];
}

// src/gates/integrity/pairing.ts
function pairUp(base, head, ...keys) {
  const pairs = /* @__PURE__ */ new Map();
  const lost2 = new Set(base);
  for (const keyOf of keys) {
    const candidates = groupBy([...lost2].reverse(), keyOf);
    candidates.delete(void 0);
    for (const item of head) {
      const old = pairs.has(item) ? void 0 : candidates.get(keyOf(item))?.pop();
      if (old !== void 0 && lost2.delete(old)) pairs.set(item, old);
    }
  }
  return { pairs, lost: [...lost2], gained: head.filter((item) => !pairs.has(item)) };
}

// src/gates/integrity/workflow-steps.ts
var WORKFLOW = /^\.github\/(workflows\/[^/]+|.+\/action)\.ya?ml$/;
var OUR_NAME = /green[-_ ]?gate/i;
function stepsIn(tree, file) {
  if (!file || !WORKFLOW.test(file)) return [];
  const { jobs, runs } = yamlIn(tree, file);
  const steps = Object.entries({ ...asMap(jobs), runs }).flatMap(
    ([job, value]) => [asMap(value).steps].flat().map(asMap).filter(({ uses }) => typeof uses === "string" && isOurs(tree, uses)).map((step) => {
      const stated = Object.entries(asMap(step.with)).filter(([, input]) => (input ?? "") !== "");
      const inputs = Object.fromEntries(stated.map(([key, input]) => [key.toLowerCase(), String(input)]));
      const given = inputs["working-directory"] ?? ".";
      const folder = /\$\{\{|^\/|\.\./.test(given) ? "." : join(given, ".").replace(/\/$/, "");
      return { file, job, folder, inputs, excuses: [step, asMap(value)].flatMap(excusesOf) };
    })
  );
  const merges = steps.filter(({ inputs }) => inputs.merge);
  const throughMerge = merges.length > 0 ? merges.flatMap(({ excuses }) => excuses) : ["shard"];
  return steps.filter(({ inputs }) => !inputs.merge).map((step) => step.inputs.shard ? { ...step, excuses: [...step.excuses, ...throughMerge] } : step);
}
function isOurs(tree, uses) {
  if (!uses.startsWith("./")) return OUR_NAME.test(uses.replace(/@.*/, ""));
  const { name, runs } = yamlIn(tree, join(uses, "action.yml"));
  return asMap(runs).using !== "composite" && OUR_NAME.test(String(name ?? uses));
}
function excusesOf(stepOrJob) {
  const isFalse = (value) => /^(\$\{\{)?\s*false\s*(\}\})?$/.test(String(value));
  return [
    ...isFalse(stepOrJob["continue-on-error"] ?? false) ? [] : ["continue-on-error"],
    ...isFalse(stepOrJob.if) ? ["if"] : []
  ];
}
function changedSteps({ base, head, files }) {
  const stated = ({ inputs, excuses }) => JSON.stringify([Object.entries(inputs).sort(), excuses]);
  return pairUp(
    files.flatMap(({ oldPath }) => stepsIn(base, oldPath)),
    files.flatMap(({ path: path3 }) => stepsIn(head, path3)),
    (step) => `${step.file}\0${step.job}\0${stated(step)}`,
    stated,
    (step) => `${step.file}\0${step.job}\0${step.folder}`,
    (step) => step.folder,
    () => ""
  );
}

// src/gates/integrity/own-settings.ts
var GUARDED = /* @__PURE__ */ new Set([
  ...Object.keys({ ...PACKAGE_RULES, ...RUN_RULES }),
  "exclude",
  "only",
  "packages",
  "working-directory"
]);
async function loosenedSettings(sides) {
  const { pairs, lost: lost2, gained } = changedSteps(sides);
  const edited = [...pairs].filter(([step, old]) => editedInputs(step, old).length > 0);
  const folders = new Set(sides.paths.filter((file) => basename(file) === SETTINGS_FILE).map(dirname));
  const isFirstUse = gained.length > 0 && !(await sides.listHead()).some((file) => stepsIn(sides.base, sides.oldPathOf(file))[0]) && !lost2[0];
  const sightings = lost2.map(
    (step) => sighting(step.file, 1, { key: `jobs.${step.job}`, how: "no longer runs Green Gate" })
  );
  for (const [step, old] of pairs) sightings.push(...await inStep(sides, step, old));
  for (const folder of folders) {
    const [before, after] = [
      configurationAt(sides.base, oldFolderOf(sides, folder)),
      configurationAt(sides.head, folder)
    ];
    if (isFirstUse && !before.file || hasMovedAway(sides, folder)) continue;
    const decided = edited.filter(([step]) => isUnder(folder, step.folder)).flatMap(([step, old]) => editedInputs(step, old));
    const file = join(folder, SETTINGS_FILE);
    for (const each of [
      ...await compareConfigurations(sides, folder, before, after),
      ...newlyAccepted(before, after)
    ])
      if (!decided.includes(each.key))
        sightings.push(sighting(file, lineOf(sides.head.read(file), ...wordsOf(each)), each));
  }
  return sightings;
}
function oldFolderOf(sides, folder) {
  return dirname(sides.oldPathOf(join(folder, "pubspec.yaml")));
}
function hasMovedAway({ base, head }, folder) {
  const pubspec = join(folder, "pubspec.yaml");
  return folder !== "." && base.read(pubspec) !== void 0 && head.read(pubspec) === void 0;
}
function editedInputs(step, old) {
  return Object.keys({ ...old.inputs, ...step.inputs }).filter((key) => step.inputs[key] !== old.inputs[key]);
}
async function inStep(sides, step, old) {
  const edited = editedInputs(step, old);
  const found = step.excuses.filter((key) => !old.excuses.includes(key)).map((key) => ({ key, how: "now keeps a red result from failing the job" }));
  const unknown = edited.filter((key) => GUARDED.has(key) && String(step.inputs[key]).includes("${{"));
  found.push(...unknown.map((key) => ({ key, how: `is now \`${step.inputs[key]}\`, which may be looser` })));
  if (edited.length > 0) {
    const before = configurationAt(sides.base, old.folder, validSettings(old.inputs));
    const after = configurationAt(sides.head, step.folder, validSettings(step.inputs));
    const all = [
      ...await compareConfigurations(sides, step.folder, before, after),
      ...newlyAccepted(before, after)
    ];
    const isOwn = (key) => edited.includes(key) || edited.includes("packages") || step.folder !== old.folder;
    found.push(...all.filter(({ key }) => isOwn(key) && !unknown.includes(key)));
    const isLeft = (file) => basename(file) === "pubspec.yaml" && isUnder(old.folder, sides.oldPathOf(file)) && !isUnder(step.folder, file);
    if ((await sides.listHead()).some(isLeft))
      found.push({ key: "working-directory", how: `goes from \`${old.folder}\` to \`${step.folder}\`` });
  }
  const text = sides.head.read(step.file);
  return found.map((each) => sighting(step.file, lineOf(text, step.job, ...wordsOf(each)), each));
}
function newlyAccepted(before, after) {
  return Object.entries(after.settings.accepted).filter(([id]) => !Object.hasOwn(before.settings.accepted, id)).map(([id, reason]) => ({ key: "accepted", how: `gains \`${id}\`: ${reason}` }));
}
function wordsOf({ key, how }) {
  const [edit = "", packages = ""] = how.split(/ for (?=`)/);
  const quoted = (text) => text.match(/(?<=`)[^`\s]+(?=`)/g) ?? [];
  return [
    .../^(only|exclude)$/.test(key) ? [] : quoted(packages).slice(0, 1),
    key,
    ...edit.startsWith("gains") ? quoted(edit).slice(0, 1) : []
  ];
}
function sighting(file, line, { key, how }) {
  const kind = key === "accepted" ? "finding-accepted" : "settings-loosened";
  return { kind, file, line, message: `\`${key}\` ${how.replace(/\.$/, "")}.`, identity: [key, how] };
}

// src/gates/integrity/weakening.ts
function identify(sightings) {
  const idOf = acceptableIdMaker("integrity");
  return sightings.toSorted((a, b) => byCodeUnit(a.file, b.file) || a.line - b.line).map(({ identity, ...sighting2 }) => {
    const { kind, file, line } = sighting2;
    return {
      id: idOf(file, kind, ...identity),
      fingerprint: `${kind} @ ${file}:${line}`,
      severity: "error",
      blocking: true,
      status: "new",
      ...sighting2
    };
  });
}

export {
  basename,
  dirname,
  join,
  sidesOf,
  packageOf,
  packageAt,
  isUnder,
  below,
  yamlIn,
  lineOf,
  validSettings,
  configurationAt,
  widenings,
  isCovered,
  pairUp,
  changedSteps,
  loosenedSettings,
  identify
};
