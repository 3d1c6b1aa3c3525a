import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  YAML_STYLE,
  keyOf
} from "./chunk-T7BTJYIX.mjs";
import {
  measuredCoverage
} from "./chunk-HBDLUMSA.mjs";
import {
  check,
  openTarget
} from "./chunk-S4KUK4PO.mjs";
import "./chunk-TDC7YKYX.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE,
  configure,
  parseSettings
} from "./chunk-2X3534T7.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-5ELG6IHR.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-FAHKB3KI.mjs";
import "./chunk-PJGTKFLK.mjs";
import "./chunk-NXJIZPQQ.mjs";
import "./chunk-L63A6K6P.mjs";
import "./chunk-F43Q26W5.mjs";
import "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-2KPUF3Z7.mjs";
import "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import {
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  parseYamlMap,
  require_dist
} from "./chunk-6OJMPFFX.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/init/ratchet.ts
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";

// src/init/floors.ts
var import_yaml = __toESM(require_dist(), 1);
import { isDeepStrictEqual } from "node:util";
var FLOOR = "min-coverage";
function withFloors(text, folder, packages, floors) {
  const settingsIn = (yaml, raised) => {
    const stated = parseSettings(parseYamlMap(yaml, SETTINGS_FILE), SETTINGS_FILE);
    const { forPackage } = configure([{ folder, stated }]);
    return packages.map((pkg) => {
      const settings = forPackage(pkg);
      return { ...settings, packages: void 0, [FLOOR]: raised?.get(pkg.dir) ?? settings[FLOOR] };
    });
  };
  const document = (0, import_yaml.parseDocument)(text);
  const isUsed = (key) => document.hasIn(["packages", key]);
  const edits = (placeOf) => [...floors].map(([dir, floor]) => {
    const key = keyOf(folder, { dir });
    return [placeOf([key, `./${key}`, `${key}/`]), floor];
  });
  const inPlace = edits(
    ([key = "", ...others]) => packages.length === 1 && key === "." && !isUsed(key) ? [] : ["packages", others.findLast(isUsed) ?? key]
  );
  const atTheEnd = edits((spellings) => [
    "packages",
    spellings.find((each) => !isUsed(each)) ?? spellings[0] ?? ""
  ]);
  const wanted = settingsIn(text, floors);
  const edited = [spliced(text, document, inPlace), rewritten(text, inPlace), rewritten(text, atTheEnd)].find(
    (each) => isDeepStrictEqual(settingsIn(each), wanted)
  );
  if (edited) return edited;
  throw new UserError(
    `The floors in ${SETTINGS_FILE} cannot be raised without changing more. Edit it by hand.`
  );
}
function spliced(text, document, edits) {
  return edits.flatMap(([keys, floor]) => {
    const node = document.getIn([...keys, FLOOR], true);
    return (0, import_yaml.isScalar)(node) && node.range ? { start: node.range[0], end: node.range[1], floor } : [];
  }).sort((a, b) => b.start - a.start).reduce((rest, { start, end, floor }) => rest.slice(0, start) + floor + rest.slice(end), text);
}
function rewritten(text, edits) {
  const document = (0, import_yaml.parseDocument)(text.replaceAll("\r\n", "\n"));
  for (const [keys, floor] of edits) {
    for (const upTo of keys.map((_, index) => keys.slice(0, index + 1)))
      if (!document.getIn(upTo) && (0, import_yaml.isMap)(document.getIn(upTo.slice(0, -1))))
        document.setIn(upTo, new import_yaml.YAMLMap());
    const entry = document.getIn(keys);
    if (!(0, import_yaml.isMap)(entry)) continue;
    const node = entry.get(FLOOR, true);
    if ((0, import_yaml.isScalar)(node)) Object.assign(node, { value: floor, type: "PLAIN", minFractionDigits: void 0 });
    else entry.set(FLOOR, floor);
  }
  return document.toString(YAML_STYLE).replaceAll("\n", text.includes("\r\n") ? "\r\n" : "\n");
}

// src/init/ratchet.ts
async function ratchet(folder, options) {
  const target = await openTarget(folder, {});
  const { repository, configuration } = target;
  const { file } = configuration;
  if (!file)
    throw new UserError(`There is no ${SETTINGS_FILE} with floors to raise. Run \`green-gate init\` first.`);
  const report = await check(target, options);
  if (options.signal.aborted) throw new UserError("The run was cancelled, and nothing was written.");
  const { candidates, packages } = await discover(repository, configuration);
  const gatesAt = new Map(report.packages.map((pkg) => [pkg.path, pkg.gates]));
  const floors = packages.flatMap((pkg) => {
    const gates = gatesAt.get(pkg.path);
    if (!gates?.coverage || gates.coverage.verdict === "not-applicable") return [];
    return { pkg, path: pkg.path, floor: pkg.settings["min-coverage"], ...measuredCoverage(gates) };
  });
  const raises = new Map(
    floors.flatMap(({ pkg, floor, safeFloor = 0 }) => safeFloor > floor ? [[pkg.dir, safeFloor]] : [])
  );
  if (raises.size > 0)
    writeFileSync(file, withFloors(readFileSync(file, "utf8"), path.dirname(file), candidates, raises));
  return { file: relativePath(repository.root, file), floors, report };
}
export {
  ratchet
};
