import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  oneLine
} from "./chunk-5ELG6IHR.mjs";
import {
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  require_dist
} from "./chunk-6OJMPFFX.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/init/settings-file.ts
var import_yaml = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";
var YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false };
var NEVER_SHARED = /* @__PURE__ */ new Set(["gates", "min-coverage", "setup", "fail-on-new"]);
var HARMLESS = /* @__PURE__ */ new Set(["fail-on", "ordering-seed"]);
function keyOf(folder, pkg) {
  return relativePath(folder, pkg.dir).replace(/^!|[*[\]{}()\\]/g, "?");
}
function hoist(drafts) {
  const all = [...drafts.values()];
  const checked = all.filter((draft) => [...draft.values()].some(({ source }) => source));
  const areMost = checked.length * 2 > [...drafts.keys()].filter((pkg) => !pkg.isExample).length;
  const shared = new Map(
    [...checked[0] ?? []].filter(([key, { value }]) => {
      const agrees = (draft) => isDeepStrictEqual(draft.get(key)?.value, value);
      return !NEVER_SHARED.has(key) && (areMost && HARMLESS.has(key) ? checked : all).every(agrees);
    })
  );
  for (const draft of all) for (const key of shared.keys()) draft.delete(key);
  return shared;
}
function settingsOf({ folder, exclude, base, shared, drafts }) {
  const valuesOf = (choices) => Object.fromEntries([...choices].map(([key, { value }]) => [key, value]));
  const entries = [...drafts].map(([pkg, draft]) => [keyOf(folder, pkg), valuesOf(draft)]);
  return { ...valuesOf([...comparisons(base), ...shared]), exclude, packages: Object.fromEntries(entries) };
}
function renderSettings({ folder, exclude, base, shared, drafts }) {
  const document = new import_yaml.Document();
  const pairOf = (name, value, why, spaceBefore = false) => {
    const key = Object.assign(new import_yaml.Scalar(name), { spaceBefore, commentBefore: why && ` ${oneLine(why)}` });
    const node = document.createNode(value);
    return new import_yaml.Pair(
      key,
      (0, import_yaml.isSeq)(node) && node.items.every(import_yaml.isScalar) ? Object.assign(node, { flow: true }) : node
    );
  };
  const mapOf = (pairs) => Object.assign(new import_yaml.YAMLMap(), { items: pairs });
  const [lone] = drafts.size === 1 ? [...drafts].filter(([pkg]) => pkg.dir === folder) : [];
  const entries = lone ? [] : [...drafts].filter(([, draft]) => draft.size > 0);
  const floor = lone?.[1].get("min-coverage");
  const meaning = lone ? "The floor for coverage." : "The floor for coverage of a package without one of its own.";
  const top = new Map([
    ...comparisons(base),
    ...shared,
    ...lone?.[1] ?? [],
    ["min-coverage", { value: floor?.value ?? 100, why: `${meaning} ${floor?.why ?? ""}`.trim() }]
  ]);
  if (exclude.length > 0) top.set("exclude", { value: exclude, why: "Packages that are not checked." });
  const packages = entries.map(
    ([pkg, draft]) => pairOf(keyOf(folder, pkg), mapOf([...draft].map(([key, { value, why }]) => pairOf(key, value, why))), "")
  );
  document.contents = mapOf([
    ...[...top].map(([key, { value, why }], index) => pairOf(key, value, why, index > 0)),
    ...packages.length > 0 ? [pairOf("packages", mapOf(packages), "Keys are globs. Later entries win.", true)] : []
  ]);
  document.commentBefore = [
    " Settings of Green Gate. `green-gate check --help` lists them all.",
    " `green-gate init --ratchet` raises each floor to the coverage of the day, and lowers none."
  ].join("\n");
  return document.toString(YAML_STYLE);
}
function comparisons(base) {
  if (!base) return [];
  return [
    ["min-patch-coverage", { value: 100, why: "Tests must cover every line that a change adds or edits." }],
    [
      "default-base",
      { value: base, why: "What a change is compared with on a laptop. A pull request names its own." }
    ]
  ];
}

export {
  YAML_STYLE,
  keyOf,
  hoist,
  settingsOf,
  renderSettings
};
