import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  byUrgency,
  sectionsToTell,
  titleOf
} from "./chunk-B6UC6ANU.mjs";
import {
  inert,
  oneLine,
  printable
} from "./chunk-5ELG6IHR.mjs";
import {
  error,
  info,
  notice,
  warning
} from "./chunk-ZHW27UQ7.mjs";
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
import {
  json,
  parseJson
} from "./chunk-6OJMPFFX.mjs";
import {
  interleave
} from "./chunk-OXABG2JT.mjs";
import {
  plural,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/github/job-label.ts
import path from "node:path";
function jobLabel(environment = process.env) {
  const input = (name) => environment[`INPUT_${name.toUpperCase()}`]?.trim() ?? "";
  const { GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, RUNNER_OS: system, RUNNER_ARCH: arch } = environment;
  const matrix = parseJson(input("matrix"), json()) ?? {};
  const folder = path.posix.join(input("working-directory").replaceAll("\\", "/"), ".").replace(/\/$/, "");
  const shard = input("shard");
  const file = environment.GITHUB_WORKFLOW_REF?.split("@")[0];
  const details = [
    input("label"),
    ...leavesOf(matrix),
    system,
    folder !== "." && folder,
    shard && `shard ${shard}`
  ];
  const title = [workflow, job].filter(Boolean).join(" / ");
  const within = details.filter(Boolean).join(", ");
  return {
    name: [title, within && `(${within})`].filter(Boolean).join(" "),
    key: digest(file ?? workflow, job, system, arch, folder, shard, matrix, input("label")).slice(0, 16)
  };
}
function leavesOf(value) {
  return typeof value === "object" ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)];
}

// src/github/annotate.ts
var SLOTS = 10;
var WRITERS = { error, warning, notice };
function annotateStep(annotations, keepsWarningFree = false) {
  const firstOf = (level, slots = SLOTS) => annotations.filter((each) => each.level === level).slice(0, slots);
  const chosen = /* @__PURE__ */ new Set([
    ...firstOf("error"),
    ...firstOf("warning", SLOTS - Number(keepsWarningFree)),
    ...firstOf("notice")
  ]);
  const lastNotice = firstOf("notice")[SLOTS - 1];
  if (lastNotice && chosen.size < annotations.length) chosen.delete(lastNotice);
  for (const { level, message, finding: _, gate: __, ...properties } of chosen)
    WRITERS[level](message, properties);
  return annotations.filter((each) => !chosen.has(each));
}
function tellOfLeftOver(count, { sent, shortfall }) {
  if (sent > 0) tell("info", `The check "Green Gate findings" has ${plural(sent, "more annotation")}.`);
  if (sent === count) return;
  const limit = `A step can show only ${SLOTS} annotations of each level.`;
  tell("notice", `The job summary has ${plural(count - sent, "more finding")}. ${limit} ${shortfall ?? ""}`);
}
function tell(level, message) {
  const line = inert(oneLine(message.trim()));
  if (level === "info") info(line);
  else WRITERS[level](line, { title: "Green Gate" });
}

// src/report/annotations.ts
var MAX_MESSAGE = 3e3;
var MAX_TITLE = 250;
function annotationsOf(report) {
  const sections = sectionsToTell(report);
  const inTurn = interleave(
    sections.map(
      ({ gate, result }) => result.findings.toSorted(byUrgency).map((finding) => ({ gate, finding }))
    )
  );
  const rank = ({ finding }) => Number(!finding.blocking) * 2 + Number(finding.status === "existing");
  const findings = inTurn.sort((a, b) => rank(a) - rank(b)).map(({ gate, finding }) => ofFinding(gate, finding));
  const doubts = [
    ...new Map(
      sections.filter(({ result }) => result.verdict === "undetermined").map((each) => [each.result.reason, each])
    ).values()
  ];
  const urgent = findings.filter(({ finding }) => finding?.blocking && finding.status !== "existing");
  return [
    ...report.reason ? [{ level: "error", ...texts("Green Gate", report.reason) }] : [],
    ...interleave([urgent, doubts.map(ofDoubt)]),
    ...report.warnings.map((warning2) => ({ level: "warning", ...texts("Green Gate", warning2) })),
    ...findings.slice(urgent.length)
  ];
}
function texts(title, message, ending = "") {
  return {
    title: inert(shorten(oneLine(title), MAX_TITLE)),
    message: inert(printable(shorten(message, MAX_MESSAGE) + ending))
  };
}
function ofFinding(gate, finding) {
  const { file, line, endLine = line, headLine = line, fingerprint } = finding;
  return {
    level: finding.blocking ? "error" : finding.severity === "info" ? "notice" : "warning",
    ...texts(
      `${gate}: ${fingerprint}`,
      finding.message,
      `

${oneLine(shorten(fingerprint, 900))} (id ${finding.id})`
    ),
    file,
    startLine: headLine,
    endLine: headLine + endLine - line,
    ...endLine === line && { startColumn: finding.column, endColumn: finding.endColumn },
    finding,
    gate
  };
}
function ofDoubt(section) {
  const { pkg, result } = section;
  const file = pkg && (pkg.path === "." ? "pubspec.yaml" : `${pkg.path}/pubspec.yaml`);
  const place = file && { file, startLine: 1, endLine: 1 };
  return { level: "error", ...texts(`${titleOf(section)} undetermined`, result.reason ?? ""), ...place };
}

export {
  jobLabel,
  annotationsOf,
  annotateStep,
  tellOfLeftOver,
  tell
};
