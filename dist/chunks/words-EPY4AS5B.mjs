import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  measuredCoverage
} from "./chunk-HBDLUMSA.mjs";
import {
  joinBlocks,
  markOf
} from "./chunk-NVDHMKAJ.mjs";
import "./chunk-MB35GIVA.mjs";
import {
  observedOf,
  sectionsToTell,
  titleOf
} from "./chunk-B6UC6ANU.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-HGCUYVZH.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-QDBLDGM4.mjs";
import {
  oneLine
} from "./chunk-5ELG6IHR.mjs";
import "./chunk-XLVCUKML.mjs";
import {
  isRed
} from "./chunk-R6CBMPST.mjs";
import {
  groupBy
} from "./chunk-OXABG2JT.mjs";
import {
  firstLine,
  listSome,
  plural
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/init/words.ts
var titled = (title, lines) => lines.length > 0 ? [title, ...lines.map((line) => `  ${oneLine(line)}`)] : [];
function renderInit({ written, kept, leftovers, measured }, paint) {
  const notCarried = [...groupBy(leftovers, ({ text }) => text)].map(
    ([text, same]) => `${text} ${paint("dim", `(${listSome([...new Set(same.map(({ source }) => source))], 2)})`)}`
  );
  const files = [
    ...written.map((file) => `Wrote ${oneLine(file)}`),
    ...kept.map((file) => `Kept ${oneLine(file)}, which was there.`),
    ...kept.length > 0 ? ["`--ratchet` raises the floors, and `--force` starts again."] : []
  ];
  if (!measured) return joinBlocks([files]);
  const { layout, report } = measured;
  const lacksFloors = report.packages.some(
    ({ gates }) => /blocked|undetermined/.test(gates.coverage?.verdict ?? "") && measuredCoverage(gates) === void 0
  );
  const again = lacksFloors ? " Then `green-gate init --force` writes both files again, with the missing floors." : "";
  const ending = report.verdict === "pass" ? "The repository passes. Commit the files, and mark the job as a required check." : `The repository does not pass yet. Mend what \`green-gate check\` shows.${again}`;
  return joinBlocks([
    titled("Fitted to today:", choicesOf(layout, false)),
    titled("Carried over:", choicesOf(layout, true)),
    titled("Not carried over:", notCarried),
    titled("Warnings:", report.warnings),
    titled("Still red:", redOf(report)),
    files,
    [`${markOf(report.verdict, paint)} ${ending}`]
  ]);
}
function choicesOf({ shared, drafts }, areCarried) {
  const inForce = [...shared].filter(([key]) => [...drafts.values()].some((draft) => !draft.has(key)));
  const choices = [
    ["all packages", inForce],
    ...[...drafts].map(([pkg, draft]) => [pkg.path, draft])
  ].flatMap(([place, draft]) => [...draft].map(([key, choice]) => ({ place, key, ...choice }))).filter(({ source }) => source !== void 0 === areCarried);
  const shown = groupBy(
    choices,
    ({ key, value }) => key === "dart-define" ? key : `${key}: ${[value].flat().join(", ")}`
  );
  return [...shown].map(
    ([setting, same]) => `${setting} (${listSome(
      same.map(({ place }) => place),
      3
    )})`
  );
}
function redOf(report) {
  const red = sectionsToTell(report).filter(({ result }) => isRed(result.verdict));
  const causes = groupBy(red, ({ result }) => firstLine(result.reason ?? observedOf(result)));
  return [
    ...report.reason ? [report.reason] : [],
    ...[...causes].map(([cause, same]) => `${listSome(same.map(titleOf), 2)}: ${cause}`)
  ];
}
function renderRatchet({ file, floors, report }) {
  const raised = floors.filter(({ floor, safeFloor = 0 }) => safeFloor > floor).map(({ path, floor, safeFloor }) => `${path}: ${floor}% to ${safeFloor}%`);
  const fallen = floors.filter(({ floor, today = floor }) => today < floor).map(({ path, floor, today }) => `${path}: ${today}% against ${floor}%`);
  const unmeasured = floors.filter(({ today }) => today === void 0).map(({ path }) => path);
  return joinBlocks([
    titled("Raised:", raised),
    titled("Below their floor, which stays:", fallen),
    titled("Not measured, so their floor stays:", unmeasured),
    titled("Still red:", redOf(report)),
    [
      raised.length > 0 ? `Raised ${plural(raised.length, "floor")} in ${oneLine(file)}.` : "No floor was raised."
    ]
  ]);
}
export {
  renderInit,
  renderRatchet
};
