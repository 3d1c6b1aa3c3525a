import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  shardName
} from "./chunk-HGCUYVZH.mjs";
import {
  describeCoverage,
  totalCoverage
} from "./chunk-AXG3SWT4.mjs";
import {
  isRed,
  sectionsOf
} from "./chunk-R6CBMPST.mjs";
import {
  sum
} from "./chunk-OXABG2JT.mjs";
import {
  formatCount,
  formatSeconds,
  plural
} from "./chunk-4OLPAQE5.mjs";

// src/report/overview.ts
var VERDICT_WORDS = {
  pass: "passed",
  fail: "failed",
  undetermined: "undetermined",
  blocked: "blocked",
  "not-applicable": "not applicable"
};
function headlineOf({ verdict, shard }) {
  if (!shard) return `Green Gate: ${VERDICT_WORDS[verdict]}`;
  return `Green Gate, ${shardName(shard)}: ${shard.isClean ? "waiting for the merge" : VERDICT_WORDS[verdict]}`;
}
function totalsOf(report) {
  const { packages } = report;
  const green = packages.filter((pkg) => !isRed(pkg.verdict)).length;
  const tests = (key) => sum(packages, (pkg) => pkg.gates.test?.[key] ?? 0);
  const coverage = totalCoverage(report);
  const unmeasured = packages.filter(
    ({ gates }) => /^(blocked|undetermined)$/.test(gates.coverage?.verdict ?? "")
  ).length;
  const patches = packages.flatMap((pkg) => pkg.gates.coverage?.patch ?? []);
  const patch = {
    linesHit: sum(patches, (each) => each.linesHit),
    linesFound: sum(patches, (each) => each.linesFound)
  };
  return [
    !report.shard && packages.length > 0 && `${formatCount(green)} of ${plural(packages.length, "package")} green`,
    tests("passed") > 0 && `${plural(tests("passed"), "test")} passed`,
    tests("failed") > 0 && `${formatCount(tests("failed"))} failed`,
    tests("skipped") > 0 && `${formatCount(tests("skipped"))} skipped`,
    coverage && `coverage ${describeCoverage(coverage)}${unmeasured > 0 ? ` without ${plural(unmeasured, "package")}` : ""}`,
    patches.length > 0 && `patch coverage ${patch.linesFound > 0 ? describeCoverage(patch) : "has no line to cover"}`,
    packages.length > 0 && formatSeconds(report.seconds)
  ].filter((phrase) => typeof phrase === "string");
}
function observedOf(result) {
  return result.observed ?? VERDICT_WORDS[result.verdict];
}
function byUrgency(a, b) {
  return urgencyOf(a) - urgencyOf(b);
}
function urgencyOf({ blocking, status, severity }) {
  return Number(!blocking) * 100 + Number(status === "existing") * 10 + ["error", "warning", "info"].indexOf(severity);
}
function sectionsToTell(report) {
  const told = [];
  for (const section of sectionsOf(report)) {
    const { pkg, gate, result } = section;
    const last = told.at(-1);
    const isRepeat = last?.pkg === pkg && result.findings.length === 0 && result.reason && last?.result.reason === result.reason;
    if (last && isRepeat) last.gate += `, ${gate}`;
    else if (result.findings.length > 0 || result.notes?.length || /^(fail|undetermined)$/.test(result.verdict))
      told.push(section);
  }
  return told.sort((a, b) => Number(isRed(b.result.verdict)) - Number(isRed(a.result.verdict)));
}
function titleOf({ pkg, gate }) {
  return pkg ? `${pkg.path === "." ? pkg.name : pkg.path}: ${gate}` : gate;
}

export {
  VERDICT_WORDS,
  headlineOf,
  totalsOf,
  observedOf,
  byUrgency,
  sectionsToTell,
  titleOf
};
