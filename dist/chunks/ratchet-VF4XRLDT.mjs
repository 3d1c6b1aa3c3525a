import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  YAML_STYLE,
  keyOf,
  measuredCoverage
} from "./chunk-DKH4UBIQ.mjs";
import {
  check,
  openTarget
} from "./chunk-5666ARD2.mjs";
import "./chunk-KYOCCPQI.mjs";
import {
  discover
} from "./chunk-CZOMX6M6.mjs";
import "./chunk-TYHDXTSO.mjs";
import "./chunk-UOKQHJME.mjs";
import "./chunk-J6YMOOKR.mjs";
import {
  SETTINGS_FILE,
  configure,
  parseSettings
} from "./chunk-4K4NYOP4.mjs";
import "./chunk-72ZDESKI.mjs";
import "./chunk-4YR3AXY3.mjs";
import "./chunk-5ELG6IHR.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-WJ44DGGN.mjs";
import "./chunk-AYJOGDI6.mjs";
import "./chunk-C6PJHJUR.mjs";
import "./chunk-4ZL6OXD5.mjs";
import "./chunk-CV2MCR4Z.mjs";
import "./chunk-QCZNSREW.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-FWFBYQRI.mjs";
import "./chunk-5O7Q7SRI.mjs";
import "./chunk-SJJ5TWV7.mjs";
import "./chunk-RGL5T5KV.mjs";
import "./chunk-LBUTK2V2.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-LJQ5Y2J7.mjs";
import "./chunk-TRDDE52O.mjs";
import {
  parseYamlMap,
  require_dist
} from "./chunk-CW4QPBLD.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-GTBZKVGH.mjs";
import {
  relativePath
} from "./chunk-VEE42E7O.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/init/ratchet.ts
var import_yaml = __toESM(require_dist(), 1);
import { readFileSync, writeFileSync } from "node:fs";
import path from "node:path";
var FLOOR = "min-coverage";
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
    return { pkg, path: pkg.path, floor: pkg.settings[FLOOR], today: measuredCoverage(gates) };
  });
  const raises = new Map(
    floors.flatMap(({ pkg, floor, today = 0 }) => today > floor ? [[pkg.dir, today]] : [])
  );
  if (raises.size > 0)
    writeFileSync(file, withFloors(readFileSync(file, "utf8"), path.dirname(file), candidates, raises));
  return { file: relativePath(repository.root, file), floors, report };
}
function withFloors(text, folder, packages, floors) {
  const settingsIn = (yaml) => {
    const stated = parseSettings(parseYamlMap(yaml, SETTINGS_FILE), SETTINGS_FILE);
    const { forPackage } = configure([{ folder, stated }]);
    return packages.map((pkg) => ({ ...forPackage(pkg), packages: void 0 }));
  };
  const wanted = settingsIn(text).map((settings, index) => {
    return JSON.stringify({
      ...settings,
      [FLOOR]: floors.get(packages[index]?.dir ?? "") ?? settings[FLOOR]
    });
  });
  const attempt = (appends) => {
    const document = (0, import_yaml.parseDocument)(text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n"), { merge: true });
    for (const [dir, floor] of floors) {
      const key = keyOf(folder, { dir });
      const isLone = packages.length === 1 && key === "." && !document.hasIn(["packages", key]);
      if (appends) setFloor(entryOf(document, unusedSpelling(document, key)), floor);
      else setFloor(isLone ? document.contents : entryOf(document, spellingInUse(document, key)), floor);
    }
    const edited2 = document.toString(YAML_STYLE);
    return settingsIn(edited2).every((settings, index) => JSON.stringify(settings) === wanted[index]) ? edited2 : void 0;
  };
  const edited = attempt(false) ?? attempt(true);
  if (!edited)
    throw new UserError(
      `The floors in ${SETTINGS_FILE} cannot be raised without changing more. Edit it by hand.`
    );
  return (text.startsWith("\uFEFF") ? "\uFEFF" : "") + (text.includes("\r\n") ? edited.replaceAll("\n", "\r\n") : edited);
}
var spellingsOf = (key) => [key, `./${key}`, `${key}/`];
function spellingInUse(document, key) {
  return spellingsOf(key).findLast((each) => document.hasIn(["packages", each])) ?? key;
}
function unusedSpelling(document, key) {
  return spellingsOf(key).find((each) => !document.hasIn(["packages", each])) ?? key;
}
function entryOf(document, key) {
  for (const keys of [["packages"], ["packages", key]])
    if (!document.getIn(keys) && (0, import_yaml.isMap)(document.getIn(keys.slice(0, -1))))
      document.setIn(keys, new import_yaml.YAMLMap());
  return document.getIn(["packages", key]);
}
function setFloor(entry, floor) {
  if (!(0, import_yaml.isMap)(entry)) return;
  const node = entry.get(FLOOR, true);
  if ((0, import_yaml.isScalar)(node)) Object.assign(node, { value: floor, type: "PLAIN", minFractionDigits: void 0 });
  else entry.set(FLOOR, floor);
}
export {
  ratchet,
  withFloors
};
