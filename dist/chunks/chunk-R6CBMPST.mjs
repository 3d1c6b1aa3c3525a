import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/report/verdict.ts
var EXIT_CODES = { pass: 0, fail: 1, undetermined: 2 };
function combine(verdicts) {
  if (verdicts.includes("fail")) return "fail";
  if (verdicts.includes("undetermined") || verdicts.includes("blocked")) return "undetermined";
  return verdicts.includes("pass") ? "pass" : "not-applicable";
}
function withVerdicts(report) {
  const verdictOf = (results) => combine(results.map((result) => result.verdict));
  const packages = report.packages.map((pkg) => ({ ...pkg, verdict: verdictOf(Object.values(pkg.gates)) }));
  const verdict = verdictOf(
    sectionsOf(report).flatMap(
      ({ gate, result }) => gate === "setup" && result.verdict === "pass" ? [] : result
    )
  );
  if (verdict === "fail") return { ...report, packages, verdict };
  const idle = "No gate measured anything. Check `gates`, `only` and `exclude`.";
  const reason = report.reason ?? (verdict === "not-applicable" ? idle : void 0);
  return { ...report, packages, verdict: verdict === "pass" && !reason ? "pass" : "undetermined", reason };
}
function judge(findings, doubt) {
  if (findings.some((finding) => finding.blocking)) return { verdict: "fail", reason: doubt };
  return doubt === void 0 ? { verdict: "pass" } : { verdict: "undetermined", reason: doubt };
}
function undetermined(reason, output) {
  return { verdict: "undetermined", reason, output: output || void 0, findings: [] };
}
function blocked(reason) {
  return { verdict: "blocked", reason, findings: [] };
}
function notApplicable(reason) {
  return { verdict: "not-applicable", reason, findings: [] };
}
function isRed(verdict) {
  return verdict !== "pass" && verdict !== "not-applicable";
}
function gatesOf(pkg) {
  return Object.entries(pkg.gates);
}
function sectionsOf(report) {
  const { integrity, contract, goal } = report;
  return [
    ...report.packages.flatMap((pkg) => gatesOf(pkg).map(([gate, result]) => ({ pkg, gate, result }))),
    ...Object.entries({ integrity, contract, goal }).flatMap(
      ([gate, result]) => result ? { gate, result } : []
    )
  ];
}
function emptyReport(reason) {
  return {
    schemaVersion: 1,
    verdict: "undetermined",
    reason,
    packages: [],
    skipped: [],
    warnings: [],
    seconds: 0
  };
}

export {
  EXIT_CODES,
  combine,
  withVerdicts,
  judge,
  undetermined,
  blocked,
  notApplicable,
  isRed,
  gatesOf,
  sectionsOf,
  emptyReport
};
