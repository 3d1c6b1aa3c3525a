import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  reaches
} from "./chunk-AXG3SWT4.mjs";
import {
  isRed,
  sectionsOf
} from "./chunk-R6CBMPST.mjs";

// src/init/hint.ts
var HINT = "Only coverage fails, against the default of 100%. Run `green-gate init` to make today's coverage the floor and hold new code to 100%, or set `min-coverage`.";
function isFirstRun({ file, sources = [] }) {
  const isChosen = sources.some(
    ({ stated }) => [stated, ...Object.values(stated.packages ?? {})].some((each) => "min-coverage" in each)
  );
  return !file && !isChosen;
}
function withInitHint(report, isFirst) {
  if (report.verdict !== "fail" || report.reason || !isFirst) return report;
  const isOnlyTheMinimum = sectionsOf(report).filter(({ result }) => isRed(result.verdict)).every(({ gate, result }) => gate === "coverage" && missesOnlyItsFloor(result));
  return isOnlyTheMinimum ? { ...report, warnings: [...report.warnings, HINT] } : report;
}
function missesOnlyItsFloor(coverage) {
  const patch = coverage?.patch;
  return coverage?.verdict === "fail" && (!patch || reaches(patch, patch.target ?? 0));
}

export {
  isFirstRun,
  withInitHint,
  missesOnlyItsFloor
};
