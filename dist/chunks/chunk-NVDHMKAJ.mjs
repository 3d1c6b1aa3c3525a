import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  ICONS,
  code,
  escapeHtml,
  folded,
  prose
} from "./chunk-MB35GIVA.mjs";
import {
  VERDICT_WORDS,
  byUrgency,
  headlineOf,
  observedOf,
  sectionsToTell,
  titleOf,
  totalsOf
} from "./chunk-B6UC6ANU.mjs";
import {
  closingNotes,
  describeAttempt,
  describeStatus,
  describeTarget,
  targetsToTell
} from "./chunk-QDBLDGM4.mjs";
import {
  inert,
  oneLine,
  printable
} from "./chunk-5ELG6IHR.mjs";
import {
  gatesOf,
  isRed
} from "./chunk-R6CBMPST.mjs";
import {
  formatCount,
  formatSeconds,
  listSome,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/report/contract.ts
function claimOf({ layer, claim, verdict }) {
  const isUnmade = verdict === "blocked" || verdict === "not-applicable";
  return `${layer}: ${claim}${isUnmade ? ` (${VERDICT_WORDS[verdict]})` : ""}`;
}
function criteriaLines(contract, mark) {
  if (!contract?.criteria) return [];
  const linesOf = ({ id, text, verdict, checks }) => [
    `  ${mark(verdict)} ${id.padEnd(10)} ${oneLine(text)}`,
    ...checks.filter((check) => isRed(check.verdict) && check.verdict !== "blocked").map((check) => `    ${mark(check.verdict)} ${oneLine(claimOf(check))}`)
  ];
  return [
    `${mark(contract.verdict)} Contract: ${oneLine(contract.title ?? "")}`,
    ...contract.criteria.flatMap(linesOf)
  ];
}
function criteriaBlocks(contract) {
  if (!contract?.criteria) return [];
  const row = ({ id, text, verdict, checks }) => {
    const made = checks.map((check) => `${ICONS[check.verdict]}&nbsp;${prose(claimOf(check))}`);
    return `<tr><td>${ICONS[verdict]}&nbsp;${code(id)}</td><td>${escapeHtml(text)}</td><td>${made.join("<br>")}</td></tr>
`;
  };
  const title = `${ICONS[contract.verdict]} <b>criteria</b> \xB7 ${escapeHtml(shorten(contract.title ?? "", 300))}`;
  return [
    {
      items: contract.criteria.map((criterion) => () => row(criterion)),
      wrap: (rows) => folded(title, `<table>
${rows.join("")}</table>`, true)
    }
  ];
}

// src/report/loop-terminal.ts
var MAX_FINGERPRINTS = 50;
function loopBlocks(loop, paint) {
  if (!loop) return [];
  const title = paint("bold", `Fix loop: ${describeStatus(loop)}`);
  return [
    ...targetsToTell(loop).map((target) => targetLines(target, paint)),
    [
      [`${markOf(loop.stop ? "fail" : "pass", paint)} ${title}`, ...loop.totals].join(" \xB7 "),
      ...closingNotes(loop).map((note) => `  ${oneLine(note)}`)
    ]
  ];
}
function targetLines(target, paint) {
  const { name, stop, gate, fingerprints, files, attempts, reason, decision, hints = [] } = target;
  const more = fingerprints.length - MAX_FINGERPRINTS;
  const facts = [
    ...attempts.map(describeAttempt),
    gate && `Red gate: ${gate}`,
    ...fingerprints.slice(0, MAX_FINGERPRINTS).map((fingerprint) => `  - ${fingerprint}`),
    more > 0 && `  \u2026 and ${formatCount(more)} more in the JSON report`,
    stop && `Files touched: ${listSome(files, 20) || "none"}`,
    ...hints.map((hint) => `Hint: ${hint}`),
    reason && `Stopped: ${reason}`
  ];
  return [
    `${markOf(stop ? "fail" : "pass", paint)} ${paint("bold", oneLine(name))} ${describeTarget(target)}`,
    ...facts.flatMap((fact) => fact ? `  ${oneLine(fact)}` : []),
    ...quoted(stop && attempts.at(-1)?.output, "  ").map((line) => paint("dim", line)),
    ...decision ? [`  ${paint("bold", "Decide:")} ${oneLine(decision)}`] : []
  ];
}

// src/report/terminal.ts
var plain = (_style, text) => text;
var MAX_FINDINGS = 20;
var MAX_OUTPUT_CHARACTERS = 2500;
var MARKS = {
  pass: ["\u2713", "green"],
  fail: ["\u2717", "red"],
  undetermined: ["?", "yellow"],
  blocked: ["\xB7", "dim"],
  "not-applicable": ["\u2013", "dim"]
};
function markOf(verdict, paint) {
  return paint(MARKS[verdict][1], MARKS[verdict][0]);
}
function packageLine(pkg, paint) {
  const place = pkg.path === "." ? pkg.name : pkg.path;
  return inert(
    `${markOf(pkg.verdict, paint)} ${paint("bold", oneLine(place))} ${paint("dim", formatSeconds(pkg.seconds))}`
  );
}
function renderTerminal(report, paint = plain) {
  const table = report.packages.flatMap((pkg) => [
    packageLine(pkg, paint),
    ...gatesOf(pkg).map(([gate, result]) => {
      const why = result.verdict === "not-applicable" || result.verdict === "blocked" ? `: ${result.reason}` : "";
      return `  ${markOf(result.verdict, paint)} ${gate.padEnd(10)} ${oneLine(observedOf(result) + why)}`;
    })
  ]);
  const mark = markOf(report.shard?.isClean ? "blocked" : report.verdict, paint);
  const verdict = `${mark} ${paint("bold", headlineOf(report))}`;
  const blocks = [
    table,
    criteriaLines(report.contract, (each) => markOf(each, paint)),
    ...sectionsToTell(report).map((section) => sectionLines(section, paint)),
    asides(report, paint),
    ...loopBlocks(report.loop, paint),
    [[verdict, ...totalsOf(report)].join(" \xB7 "), ...quoted(report.reason, "  ")]
  ];
  return joinBlocks(blocks);
}
function joinBlocks(blocks) {
  return inert(
    `${blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}
`
  );
}
function asides({ skipped, warnings }, paint) {
  return [
    ...skipped.map(({ path, reason }) => paint("dim", oneLine(`Left out: ${path} (${reason})`))),
    ...warnings.map((warning) => `${paint("yellow", "Warning:")} ${oneLine(warning)}`)
  ];
}
function quoted(text, indent) {
  if (!text) return [];
  return printable(shorten(text.trimEnd(), MAX_OUTPUT_CHARACTERS)).split("\n").map((line) => `${indent}\u2502 ${line}`.trimEnd());
}
function sectionLines(section, paint) {
  const { result } = section;
  const shown = result.findings.toSorted(byUrgency).slice(0, MAX_FINDINGS);
  const more = result.findings.length - shown.length;
  return [
    `${markOf(result.verdict, paint)} ${paint("bold", oneLine(titleOf(section)))} ${paint("dim", oneLine(observedOf(result)))}`,
    ...quoted(result.reason, "  "),
    ...quoted(result.output, "  ").map((line) => paint("dim", line)),
    ...shown.flatMap((finding) => findingLines(finding, paint)),
    ...more > 0 ? [`  \u2026 and ${formatCount(more)} more in the JSON report`] : [],
    ...(result.notes ?? []).map((note) => paint("dim", `  Note: ${oneLine(note)}`)),
    ...isRed(result.verdict) && result.command ? [`  $ ${oneLine(result.command)}`] : []
  ];
}
function findingLines(finding, paint) {
  const { fingerprint, file, line, message, output, diff } = finding;
  const place = fingerprint.endsWith(`${file}:${line}`) ? void 0 : `${file}:${line}`;
  const tags = [
    place,
    finding.status,
    finding.accepted && `accepted: ${finding.accepted}`,
    `id ${finding.id}`
  ];
  const isToldInOutput = output?.includes(message);
  return [
    `  ${paint(finding.blocking ? "red" : "yellow", finding.severity)} ${oneLine(fingerprint)} ${paint("dim", `(${oneLine(tags.filter(Boolean).join(", "))})`)}`,
    ...quoted(isToldInOutput ? void 0 : message, "    "),
    ...quoted(diff ?? output, "    ")
  ];
}
function renderPlan(plan, paint = plain) {
  const parts = [
    ...plan.packages.map(({ name, path, runner, steps }) => ({ path, about: `${name}, ${runner}`, steps })),
    ...plan.contract ? [{ path: plan.contract.file, about: "contract", steps: plan.contract.steps }] : []
  ];
  const packages = parts.map(({ path, about, steps }) => [
    `${paint("bold", oneLine(path))} (${oneLine(about)})`,
    ...steps.flatMap(
      ({ step, commands }) => commands.map((command) => `  ${step.padEnd(10)} ${oneLine(command)}`)
    )
  ]);
  return joinBlocks([...packages, asides(plan, paint)]);
}

export {
  claimOf,
  criteriaBlocks,
  plain,
  markOf,
  packageLine,
  renderTerminal,
  joinBlocks,
  renderPlan
};
