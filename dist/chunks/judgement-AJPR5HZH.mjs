import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  basename,
  below,
  changedSteps,
  configurationAt,
  dirname,
  identify,
  isUnder,
  join,
  loosenedSettings,
  packageAt,
  packageOf,
  sidesOf,
  validSettings
} from "./chunk-X2FNJP3N.mjs";
import "./chunk-I22G42G2.mjs";
import {
  notAPackage
} from "./chunk-GPZX6B2X.mjs";
import {
  rerunCommand
} from "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE
} from "./chunk-2X3534T7.mjs";
import "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-FAHKB3KI.mjs";
import "./chunk-NXJIZPQQ.mjs";
import "./chunk-L63A6K6P.mjs";
import "./chunk-F43Q26W5.mjs";
import "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import {
  changeOf,
  changeSince,
  findBase
} from "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import {
  judge,
  undetermined
} from "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-2KPUF3Z7.mjs";
import "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import {
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  groupBy
} from "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  listSome,
  plural,
  secondsSince
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/gates/integrity/scope.ts
import path from "node:path";
function scopeOf({ repository, configuration, workspace }, sides) {
  const { base, head } = sides;
  const folder = relativePath(repository.root, repository.dir);
  const overrides = configuration.sources?.at(-1)?.stated ?? {};
  const formerInputs = [...changedSteps(sides).pairs].filter(([step]) => step.folder === folder).map(([step, old]) => {
    const kept = Object.entries(overrides).filter(([key]) => step.inputs[key] === old.inputs[key]);
    return configurationAt(base, old.folder, { ...validSettings(old.inputs), ...Object.fromEntries(kept) });
  });
  const views = [
    { tree: head, settings: configuration },
    ...[configurationAt(base, folder, overrides), ...formerInputs].map((settings) => ({
      tree: base,
      settings
    }))
  ];
  const known = /* @__PURE__ */ new Map();
  const isOnIn = (tree, pkg) => getOrCreate(known, `${tree === head} ${pkg}`, () => {
    const folders = (below(folder, pkg) || ".").split("/");
    const isPackageAt = (depth) => tree.read(join(folder, ...folders.slice(0, depth), "pubspec.yaml")) !== void 0;
    if (!isUnder(folder, pkg) || notAPackage(folders, isPackageAt)) return false;
    const named = packageAt(tree, pkg);
    return views.some(
      (view) => view.tree === tree && !view.settings.leavesOut(named) && view.settings.forPackage(named).gates.includes("integrity")
    );
  });
  const isOnFor = (pkg) => isOnIn(head, pkg) || isOnIn(base, dirname(sides.oldPathOf(join(pkg, "pubspec.yaml"))));
  const isOnAnywhere = views.some(
    ({ settings: { settings } }) => [settings, ...Object.values(settings.packages)].some(({ gates }) => gates?.includes("integrity"))
  );
  return {
    folder,
    /** This run's flags or inputs. */
    overrides,
    isOnFor,
    isOnAnywhere,
    /** Whether the gate answers for a file, which was `origin` at the base. */
    covers(file, origin = sides.oldPathOf(file)) {
      const [now, was] = [packageOf(head, file), packageOf(base, origin)];
      if (now && isOnFor(now) || was && isOnIn(base, was)) return true;
      const isShared = !file.endsWith(".dart") || !now && !was;
      const reaches = (pkg) => now || was ? isUnder(dirname(file), pkg.path) : isUnder(folder, file) || isUnder(dirname(file), folder);
      return isShared && workspace.packages.some((pkg) => reaches(pkg) && isOnFor(pkg.path));
    },
    /** The checked package that reports on a file, if one does. */
    reporterOf(file) {
      const owner = workspace.ownerOf(path.join(repository.root, file))?.path;
      const isChecked = owner && isOnFor(owner) && !workspace.skipped.some((each) => each.path === owner) && isUnder(folder, owner);
      return isChecked ? owner : void 0;
    }
  };
}

// src/gates/integrity/judgement.ts
var YAML = /\.ya?ml$/;
var isOfSettings = ({ kind }) => kind === "settings-loosened" || kind === "finding-accepted";
async function judge2(run) {
  const since = performance.now();
  const stated = await changeOf(run);
  if ("reason" in stated) return { isOn: () => false, forPackage: () => undetermined(stated.reason) };
  const change = await changeThatSetsBase(run) ?? stated;
  const { root } = run.repository;
  const { accepted, timeout } = run.configuration.settings;
  const options = await sidesOf(root, change, YAML);
  const scope = scopeOf(run, options);
  const { found, doubts } = scope.isOnAnywhere ? await (await import("./weakenings-FDYVQ6DT.mjs")).weakeningsOf({ root }, change, { timeout, signal: run.signal }) : { found: identify(await loosenedSettings(options)), doubts: [] };
  const governs = (file) => basename(file) !== SETTINGS_FILE || isUnder(dirname(file), scope.folder) || isUnder(scope.folder, file);
  const relevant = found.filter(
    (each) => isOfSettings(each) ? governs(each.file) : scope.covers(each.file, each.origin)
  );
  const shown = relevant.filter(
    ({ kind, message }) => kind !== "finding-accepted" || !relevant.some(({ id }) => message.includes(`\`${id}\``))
  ).map((each) => {
    if (Object.hasOwn(accepted, each.id))
      return { ...each, blocking: false, severity: "info", accepted: accepted[each.id] };
    return scope.isOnAnywhere && each.kind !== "finding-accepted" ? each : { ...each, blocking: false, severity: "warning" };
  });
  const findingsIn = groupBy(shown, (each) => isOfSettings(each) ? void 0 : scope.reporterOf(each.file));
  const doubtsIn = groupBy(
    doubts.filter(({ file }) => scope.covers(file)),
    ({ file }) => scope.reporterOf(file)
  );
  const givenGates = scope.overrides.gates ?? [];
  const seconds = secondsSince(since);
  const resultOf = (path2) => ({
    ...resultFrom(findingsIn.get(path2) ?? [], doubtsIn.get(path2) ?? []),
    command: rerunCommand(run, path2 === void 0 ? givenGates : ["integrity"], change.base),
    seconds
  });
  const outside = findingsIn.has(void 0) || doubtsIn.has(void 0) ? resultOf() : void 0;
  const reason = "The integrity gate is off, so this is only shown.";
  return {
    isOn: ({ path: path2 }) => scope.isOnFor(path2),
    forPackage: ({ path: path2 }) => resultOf(path2),
    outside: outside && !scope.isOnAnywhere ? { ...outside, verdict: "not-applicable", reason, notes: void 0 } : outside
  };
}
async function changeThatSetsBase({
  repository,
  configuration,
  baseHint,
  signal
}) {
  if (!configuration.settings.base || !(baseHint?.commit || baseHint?.target)) return void 0;
  try {
    const change = await changeSince(
      repository,
      (await findBase(repository, void 0, baseHint, signal)).commit,
      signal
    );
    const loosened = await loosenedSettings(await sidesOf(repository.root, change, YAML));
    return loosened.some(({ identity }) => identity[0] === "base") ? change : void 0;
  } catch (error) {
    if (error instanceof UserError) return void 0;
    throw error;
  }
}
function resultFrom(findings, doubts) {
  const reasons = [...new Set(doubts.map(({ reason }) => reason))];
  const accepted = findings.filter((each) => each.accepted).length;
  const counted = findings.length > 0 ? plural(findings.length, "weakening") : doubts.length > 0 ? void 0 : "nothing weakened";
  const advice = `To accept a finding, add \`<its id>: <the reason>\` under \`accepted\` in ${SETTINGS_FILE}.`;
  return {
    ...judge(findings, reasons.length > 0 ? listSome(reasons) : void 0),
    observed: accepted > 0 ? `${counted}, ${accepted} accepted` : counted,
    findings,
    notes: findings.some(({ blocking }) => blocking) ? [advice] : void 0
  };
}
export {
  judge2 as judge
};
