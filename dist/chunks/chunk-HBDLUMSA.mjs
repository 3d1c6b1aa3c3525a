import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  missesOnlyItsFloor
} from "./chunk-6G2LAXU6.mjs";
import {
  percentOf
} from "./chunk-AXG3SWT4.mjs";
import {
  notApplicable,
  undetermined
} from "./chunk-R6CBMPST.mjs";

// src/init/fit.ts
var LINES_PER_SPARE = 500;
function measuredCoverage({ coverage }) {
  const { linesHit, linesFound } = coverage ?? {};
  if (linesHit === void 0 || !linesFound) return void 0;
  const spare = linesHit === linesFound ? 0 : Math.floor(linesHit / LINES_PER_SPARE);
  return {
    today: percentOf({ linesHit, linesFound }),
    safeFloor: percentOf({ linesHit: linesHit - spare, linesFound })
  };
}
function fitToDebt(draft, { gates }, hasBase) {
  const fitted = { ...gates };
  const { analyze, test, coverage } = gates;
  const measured = measuredCoverage(gates);
  const stated = draft.get("min-coverage");
  if (measured && measured.today < Number(stated?.value ?? 100)) {
    const why = stated ? `Less than the ${stated.value}% of ${stated.source}, as measured here, where files that no test loads count.` : "";
    draft.set("min-coverage", { value: measured.safeFloor, why });
    if (missesOnlyItsFloor(coverage)) fitted.coverage = { verdict: "pass", findings: [] };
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
    draft.set("fail-on", { value: "warning", why: "It has infos today." });
    if (hasBase) draft.set("fail-on-new", { value: "info", why: "New ones fail." });
    fitted.analyze = hasBase ? underFailOnNew(analyze) : { verdict: "pass", findings: [] };
  }
  return fitted;
}
function underFailOnNew(analyze) {
  if (analyze.findings.some(({ status }) => status === "new")) return analyze;
  if (analyze.findings.every(({ status }) => status)) return { verdict: "pass", findings: [] };
  return undetermined("`fail-on-new` cannot tell which infos are new, since the base could not be analyzed.");
}

export {
  measuredCoverage,
  fitToDebt
};
