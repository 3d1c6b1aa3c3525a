import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  observedOf
} from "./chunk-B6UC6ANU.mjs";
import {
  percentOf
} from "./chunk-AXG3SWT4.mjs";
import {
  printable
} from "./chunk-5ELG6IHR.mjs";
import {
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  gatesOf
} from "./chunk-R6CBMPST.mjs";
import {
  formatCount,
  formatSeconds
} from "./chunk-4OLPAQE5.mjs";

// src/report/summary/html.ts
var ENTITIES = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "\n": "&#10;"
};
function escapeHtml(text) {
  return printable(text).replace(/[&<>"\n]/g, (character) => ENTITIES[character] ?? "");
}
function code(text) {
  return `<code>${escapeHtml(text)}</code>`;
}
function pre(text, language) {
  return `<pre${language ? ` lang="${language}"` : ""}><code>${escapeHtml(text.trimEnd())}</code></pre>`;
}
function prose(text) {
  return escapeHtml(text).replace(/`([^`]+)`/g, "<code>$1</code>");
}
function link(html, url) {
  return url ? `<a href="${escapeHtml(url)}">${html}</a>` : html;
}
function folded(title, body, isOpen = false) {
  return `<details${isOpen ? " open" : ""}><summary>${title}</summary>
${body}</details>
`;
}

// src/report/summary/table.ts
var ICONS = {
  pass: "\u2705",
  fail: "\u274C",
  undetermined: "\u26A0\uFE0F",
  blocked: "\u23F8\uFE0F",
  "not-applicable": "\u2796"
};
function columnsOf(packages) {
  return ["setup", ...GATE_NAMES].filter((gate) => packages.some((pkg) => gate in pkg.gates));
}
function headerRow(gates) {
  const titles = ["package", ...gates, "time"].map(
    (name) => name.replace(/^./, (first) => first.toUpperCase())
  );
  return `<tr>${titles.map((title) => `<th align="left">${title}</th>`).join("")}</tr>
`;
}
function packageRow(pkg, gates) {
  const results = new Map(gatesOf(pkg));
  const cells = [
    `${ICONS[pkg.verdict]}&nbsp;<b>${code(pkg.name)}</b>${pkg.path === "." ? "" : `<br><sub>${escapeHtml(pkg.path)}</sub>`}`,
    ...gates.map((gate) => cellOf(results.get(gate))),
    formatSeconds(pkg.seconds).replaceAll(" ", "&nbsp;")
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join("")}</tr>
`;
}
function cellOf(result) {
  if (!result) return "<sub>off</sub>";
  const [lead = "", ...rest] = coverageWords(result) ?? observedOf(result).split(/, | (?=in \d)/);
  const detail = result.verdict === "not-applicable" ? result.reason : rest.join(", ");
  return `${ICONS[result.verdict]}&nbsp;${escapeHtml(lead)}${detail ? `<br><sub>${escapeHtml(detail)}</sub>` : ""}`;
}
function coverageWords({
  linesHit,
  linesFound,
  target,
  patch,
  notMeasured
}) {
  if (linesHit === void 0 || !linesFound) return void 0;
  const lines = (hit, found) => `${formatCount(hit)}/${formatCount(found)}`;
  return [
    `${percentOf({ linesHit, linesFound })}%`,
    `${lines(linesHit, linesFound)} lines`,
    `target ${target}%`,
    ...patch?.linesFound ? [`patch ${lines(patch.linesHit, patch.linesFound)}`] : [],
    ...notMeasured?.length ? [`${formatCount(notMeasured.length)} not measured`] : []
  ];
}

export {
  escapeHtml,
  code,
  pre,
  prose,
  link,
  folded,
  ICONS,
  columnsOf,
  headerRow,
  packageRow
};
