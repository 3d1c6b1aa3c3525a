import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  gatesOf
} from "./chunk-R6CBMPST.mjs";
import {
  redactor
} from "./chunk-UJL252VY.mjs";

// src/report/shareable.ts
var READ_ONLY_SOURCE = /* @__PURE__ */ new Set(["setup", "analyze", "format", "coverage", "integrity", "complexity"]);
var MIN_SECRET_LENGTH = 8;
function shareable(report, environment = process.env) {
  const mask = redactor(
    Object.entries(environment).flatMap(
      ([name, value = ""]) => value.length >= MIN_SECRET_LENGTH && !/^(INPUT|RUNNER|GITHUB)_(?!.*TOKEN)/.test(name) ? value : []
    )
  );
  const ofFinding = (gate, finding) => ({
    ...pick(finding, "id", "severity", "blocking", "status", "accepted"),
    ...pick(finding, "file", "line", "endLine", "column", "endColumn", "headLine"),
    fingerprint: finding.fingerprint.replace(/::.*/s, mask),
    message: READ_ONLY_SOURCE.has(gate) ? finding.message : "The job's summary has the message."
  });
  const ofGate = (gate, result) => ({
    ...numbersOf(result),
    ...gate === "coverage" && pick(result, "files", "patch", "notMeasured"),
    ...pick(result, "verdict", "observed"),
    reason: result.reason && "The job's summary says why.",
    findings: result.findings.map((finding) => ofFinding(gate, finding))
  });
  return {
    ...pick(report, "schemaVersion", "verdict", "commit", "base", "seconds"),
    isShareable: true,
    reason: report.reason && "The run could not be completed. The job's summary says why.",
    packages: report.packages.map((pkg) => ({
      ...pick(pkg, "name", "path", "runner", "verdict", "seconds"),
      gates: Object.fromEntries(gatesOf(pkg).map(([gate, result]) => [gate, ofGate(gate, result)]))
    })),
    integrity: report.integrity && ofGate("integrity", report.integrity),
    contract: report.contract && ofGate("contract", report.contract),
    skipped: [],
    warnings: []
  };
}
function pick(from, ...keys) {
  return Object.fromEntries(keys.map((key) => [key, from[key]]));
}
function numbersOf(result) {
  return Object.fromEntries(Object.entries(result).filter(([, value]) => typeof value === "number"));
}

export {
  shareable
};
