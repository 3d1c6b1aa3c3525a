import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  oneLine
} from "./chunk-5ELG6IHR.mjs";
import {
  percentOf
} from "./chunk-AXG3SWT4.mjs";
import {
  notApplicable
} from "./chunk-R6CBMPST.mjs";
import {
  require_dist
} from "./chunk-CW4QPBLD.mjs";
import {
  relativePath
} from "./chunk-VEE42E7O.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/init/fit.ts
function measuredCoverage({ coverage }) {
  const { linesHit, linesFound } = coverage ?? {};
  return linesHit !== void 0 && linesFound ? percentOf({ linesHit, linesFound }) : void 0;
}
function fitToDebt(draft, { gates }, hasBase) {
  const fitted = { ...gates };
  const { analyze, test, coverage } = gates;
  const today = measuredCoverage(gates);
  const stated = draft.get("min-coverage");
  if (today !== void 0 && today < Number(stated?.value ?? 100)) {
    const why = stated ? `Less than the ${stated.value}% of ${stated.source}, as measured here, where files that no test loads count.` : "";
    draft.set("min-coverage", { value: today, why });
    fitted.coverage = { verdict: "pass", findings: [] };
  }
  if (coverage?.verdict === "undetermined" && coverage.notMeasured?.length) {
    draft.set("gates", {
      value: ["analyze", "format", "test"],
      why: "All its code is for another platform."
    });
    fitted.coverage = notApplicable("off");
  }
  if (test?.verdict === "fail" && test.passed === void 0) {
    draft.set("gates", {
      value: ["analyze", "format"],
      why: "It has no tests. Remove this line with its first."
    });
    fitted.test = fitted.coverage = notApplicable("off");
  }
  if (analyze?.verdict === "fail" && !analyze.errors && !analyze.warnings && !analyze.reason) {
    const why = `It has infos today, which ${draft.get("fail-on")?.source} forbids.`;
    draft.set("fail-on", { value: "warning", why });
    if (hasBase) draft.set("fail-on-new", { value: "info", why: "New ones fail." });
    fitted.analyze = { verdict: "pass", findings: [] };
  }
  return fitted;
}

// src/init/settings-file.ts
var import_yaml = __toESM(require_dist(), 1);
var YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false };
var NEVER_SHARED = /* @__PURE__ */ new Set(["gates", "min-coverage", "setup", "fail-on-new"]);
var SHARED_WITH_EXAMPLES = /* @__PURE__ */ new Set(["fail-on", "ordering-seed", "concurrency", "coverage-exclude"]);
function keyOf(folder, pkg) {
  return relativePath(folder, pkg.dir).replace(/^!|[*[\]{}()\\]/g, "?");
}
function hoist(drafts) {
  const shared = /* @__PURE__ */ new Map();
  const all = [...drafts];
  for (const [key, choice] of all.find(([pkg]) => !pkg.isExample)?.[1] ?? []) {
    const agrees = (draft) => JSON.stringify(draft.get(key)?.value) === JSON.stringify(choice.value);
    const goesAlong = ([pkg, draft]) => agrees(draft) || pkg.isExample && !draft.has(key) && SHARED_WITH_EXAMPLES.has(key);
    if (NEVER_SHARED.has(key) || !all.every(goesAlong)) continue;
    shared.set(key, choice);
    for (const [, draft] of all) draft.delete(key);
  }
  return shared;
}
function settingsOf({ folder, exclude, shared, drafts }) {
  const valuesOf = (draft) => Object.fromEntries([...draft].map(([key, { value }]) => [key, value]));
  const entries = [...drafts].map(([pkg, draft]) => [keyOf(folder, pkg), valuesOf(draft)]);
  return { ...valuesOf(shared), exclude, packages: Object.fromEntries(entries) };
}
function renderSettings({ folder, exclude, shared, drafts }, base) {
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
    ...base ? comparisons(base) : [],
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
  return [
    ["min-patch-coverage", { value: 100, why: "Tests must cover every line that a change adds or edits." }],
    [
      "default-base",
      { value: base, why: "What a change is compared with on a laptop. A pull request names its own." }
    ]
  ];
}

export {
  measuredCoverage,
  fitToDebt,
  YAML_STYLE,
  keyOf,
  hoist,
  settingsOf,
  renderSettings
};
