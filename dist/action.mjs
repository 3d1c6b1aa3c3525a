import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  EXIT_CODES,
  GATE_NAMES,
  SETTING_NAMES,
  VERDICT_WORDS,
  byUrgency,
  check,
  emptyReport,
  formatRange,
  gatesOf,
  inert,
  interruptSignal,
  isRed,
  lineProgress,
  observedOf,
  oneLine,
  openTarget,
  parseSettings,
  percentOf,
  printable,
  redactor,
  renderTerminal,
  require_mod,
  sectionsOf,
  sectionsToTell,
  titleOf,
  totalCoverage,
  totalsOf,
  uncoveredRanges,
  unknownSetting,
  writeReportFiles
} from "./chunks/chunk-6GGA3O4X.mjs";
import {
  error,
  getInput,
  info,
  notice,
  setOutput,
  summary,
  warning
} from "./chunks/chunk-MW7OSDAD.mjs";
import "./chunks/chunk-GTBZKVGH.mjs";
import "./chunks/chunk-SPEYU4YF.mjs";
import {
  interleave,
  readTextIfPresent
} from "./chunks/chunk-ABZXSRB5.mjs";
import {
  setAstGrepInstaller
} from "./chunks/chunk-KA5ZFLHU.mjs";
import {
  UserError,
  describeError,
  formatCount,
  formatSeconds,
  listSome,
  messageOf,
  plural,
  shorten
} from "./chunks/chunk-57RP7ELP.mjs";
import "./chunks/chunk-RP2HPJCM.mjs";
import "./chunks/chunk-ZBOI5UQD.mjs";
import {
  __toESM
} from "./chunks/chunk-T7CK6VCN.mjs";

// src/github/ast-grep.ts
function provideAstGrep(useCache = true) {
  setAstGrepInstaller(async () => (await import("./chunks/ast-grep-install-MTFHTJRW.mjs")).installAstGrep(useCache));
}

// src/github/base.ts
function baseHintOf(token2, environment = process.env) {
  const text = readTextIfPresent(environment.GITHUB_EVENT_PATH ?? "");
  const hint = fromEvent(environment.GITHUB_EVENT_NAME, JSON.parse(text || "{}"));
  if (!token2) return hint;
  const origin = environment.GITHUB_SERVER_URL ?? "https://github.com";
  return { ...hint, login: { origin, basic: btoa(`x-access-token:${token2}`) } };
}
function fromEvent(name, payload) {
  const { pull_request, merge_group, repository, ref, before, forced } = payload;
  if (pull_request) return { target: pull_request.base?.sha, head: pull_request.head?.sha };
  if (merge_group) return { commit: merge_group.base_sha };
  if (name !== "push") return void 0;
  const previous = before && /[^0]/.test(before) ? before : void 0;
  if (previous && !forced) return { commit: previous };
  const trunk = repository?.default_branch;
  const target2 = trunk && ref !== `refs/heads/${trunk}` ? `origin/${trunk}` : previous;
  return target2 ? { target: target2 } : void 0;
}

// src/github/inputs.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/github/manifest.ts
var ACTION_INPUTS = {
  "working-directory": {
    description: "The folder to check, relative to the workspace. By default, the workspace."
  },
  "github-token": {
    description: "The token for the optional features that call GitHub. No child process gets it.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
    default: "${{ github.token }}"
  }
};

// src/github/inputs.ts
function readInputs() {
  rejectMisspelt([...SETTING_NAMES, ...Object.keys(ACTION_INPUTS)]);
  const stated = SETTING_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })]);
  return {
    dir: getInput("working-directory") || ".",
    token: getInput("github-token"),
    overrides: parseSettings(Object.fromEntries(stated.filter(([, text]) => text.trim() !== "")), "Input")
  };
}
function rejectMisspelt(known) {
  for (const [variable, text] of Object.entries(process.env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (!name || !text || known.includes(name)) continue;
    const isMeantForUs = name.includes("-") || known.some((each) => (0, import_fastest_levenshtein.distance)(each, name.replaceAll("_", "-")) <= 2);
    if (isMeantForUs) throw new UserError(`Input: ${unknownSetting(name, known)}`);
  }
}

// src/github/publish.ts
import path from "node:path";

// src/report/annotations.ts
var MAX_MESSAGE = 3e3;
var MAX_TITLE = 250;
function annotationsOf(report2) {
  const sections = sectionsToTell(report2);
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
    ...report2.reason ? [{ level: "error", ...texts("Green Gate", report2.reason) }] : [],
    ...interleave([urgent, doubts.map(ofDoubt)]),
    ...report2.warnings.map((warning2) => ({ level: "warning", ...texts("Green Gate", warning2) })),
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
  target: target2,
  patch,
  notMeasured
}) {
  if (linesHit === void 0 || !linesFound) return void 0;
  const lines = (hit, found) => `${formatCount(hit)}/${formatCount(found)}`;
  return [
    `${percentOf({ linesHit, linesFound })}%`,
    `${lines(linesHit, linesFound)} lines`,
    `target ${target2}%`,
    ...patch?.linesFound ? [`patch ${lines(patch.linesHit, patch.linesFound)}`] : [],
    ...notMeasured?.length ? [`${formatCount(notMeasured.length)} not measured`] : []
  ];
}

// src/report/summary/details.ts
var MAX_RANGES = 60;
var MAX_DIFF_CHARACTERS = 1e4;
function sectionBlock(section, linkTo, isOpen) {
  const { result } = section;
  const files = new Map(
    (section.gate === "coverage" ? result.files : [])?.map((each) => [each.file, each])
  );
  const title = `${ICONS[result.verdict]} <b>${escapeHtml(titleOf(section))}</b> \xB7 ${escapeHtml(observedOf(result))}`;
  const before = [
    result.reason && `<p>${prose(shorten(result.reason, 4e3))}</p>`,
    result.output && pre(shorten(result.output, 8e3))
  ];
  const after = [
    ...(result.notes ?? []).map((note) => `<p>${prose(note)}</p>`),
    isRed(result.verdict) && result.command && `<p>Reproduce with:</p>${pre(result.command, "sh")}`
  ];
  const items = result.findings.toSorted(byUrgency).map((finding) => () => findingItem(finding, files.get(finding.fingerprint), linkTo));
  return {
    items,
    wrap: (shown) => folded(title, [...before, list(shown, items.length), ...after].filter(Boolean).join(""), isOpen)
  };
}
function list(shown, total) {
  const more = total > shown.length ? `<li>\u2026 and ${formatCount(total - shown.length)} more in the JSON report.</li>` : "";
  return total > 0 ? `<ul>
${shown.join("")}${more}</ul>` : "";
}
function findingItem(finding, coverage, linkTo) {
  if (coverage) return coverageItem(coverage, linkTo);
  const { file, line, endLine = line, message, output, diff, command, accepted } = finding;
  const tags = [!finding.blocking && finding.severity, finding.status, `id ${finding.id}`].filter(Boolean);
  const parts = [
    `${link(code(shorten(finding.fingerprint, 1e3)), linkTo(file, [line, endLine]))} <sub>${tags.join(" \xB7 ")}</sub>`,
    message.includes("\n") || output ? pre(shorten(message, 4e3)) : `<br>${prose(shorten(message, 4e3))}`,
    accepted && `<br><b>Accepted:</b> ${escapeHtml(shorten(accepted, 1e3))}`,
    diff && pre(shorten(diff, MAX_DIFF_CHARACTERS), "diff"),
    output && folded(
      "Output and command",
      pre(output) + (command ? pre(shorten(command, 2e3), "sh") : "")
    ).trimEnd()
  ];
  return `<li>${parts.filter(Boolean).join("")}</li>
`;
}
function coverageItem(coverage, linkTo) {
  const ranges = uncoveredRanges(coverage).map(
    (range) => link(formatRange(range), linkTo(coverage.file, range))
  );
  return `<li>${code(coverage.file)} ${plural(coverage.uncovered.length, "line")} not covered: ${listSome(ranges, MAX_RANGES)}</li>
`;
}
function listBlock(title, items, isOpen = false) {
  return items.length > 0 ? [{ items, wrap: (shown) => folded(title, list(shown, items.length), isOpen) }] : [];
}
function asideBlocks({ packages, warnings, skipped }, linkTo) {
  const item = (html) => () => `<li>${html}</li>
`;
  const tolerated = packages.flatMap(({ gates }) => gates.coverage?.verdict === "pass" ? gates.coverage.files ?? [] : []).filter((file) => file.uncovered.length > 0).sort((a, b) => b.uncovered.length - a.uncovered.length);
  const engines = packages.flatMap(
    (pkg) => (pkg.gates.test?.engines ?? []).map(
      ({ engine, files, reason }) => item(`${code(pkg.path)} ${plural(files.length, "file")} on <b>${engine}</b>: ${escapeHtml(reason)}`)
    )
  );
  return [
    ...listBlock(
      `\u26A0\uFE0F ${plural(warnings.length, "warning")}`,
      warnings.map((warning2) => item(prose(warning2))),
      true
    ),
    ...listBlock(
      "Uncovered lines within the target",
      tolerated.map((file) => () => coverageItem(file, linkTo))
    ),
    ...listBlock(
      `${plural(skipped.length, "folder")} left out`,
      skipped.map(({ path: path2, reason }) => item(`${code(path2)} ${escapeHtml(reason)}`))
    ),
    ...listBlock("Test engines", engines)
  ];
}

// src/report/summary/summary.ts
var MAX_SUMMARY_BYTES = 1024 * 1024;
var RESERVE_BYTES = 2e3;
var OPEN_SECTIONS = 3;
function renderSummary(report2, { linkTo = () => void 0, limit = MAX_SUMMARY_BYTES } = {}) {
  let room = limit - RESERVE_BYTES;
  const fits = (html, keepFree = 0) => {
    const size = Buffer.byteLength(html);
    if (size > room - keepFree) return false;
    room -= size;
    return true;
  };
  const head = heading(report2);
  fits(head);
  const gates = ["setup", ...GATE_NAMES].filter((gate) => report2.packages.some((pkg) => gate in pkg.gates));
  const redFirst = report2.packages.toSorted((a, b) => Number(isRed(b.verdict)) - Number(isRed(a.verdict)));
  const rows = redFirst.map((pkg) => packageRow(pkg, gates)).filter((row) => fits(row, limit / 2));
  const all = [
    ...sectionsToTell(report2).map(
      (section, index) => sectionBlock(section, linkTo, index < OPEN_SECTIONS && isRed(section.result.verdict))
    ),
    ...asideBlocks(report2, linkTo)
  ];
  const keepForItems = room / 3;
  const shown = new Map(
    all.filter((block) => fits(block.wrap([]), keepForItems)).map((block) => [block, []])
  );
  for (const { items, render } of interleave(
    [...shown].map(([block, items2]) => block.items.map((render2) => ({ items: items2, render: render2 })))
  )) {
    if (room < 200) break;
    const item = render();
    if (fits(item)) items.push(item);
  }
  const missingItems = all.reduce(
    (count, block) => count + block.items.length - (shown.get(block)?.length ?? 0),
    0
  );
  const missing = Object.entries({
    package: redFirst.length - rows.length,
    section: all.length - shown.size,
    item: missingItems
  }).filter(([, count]) => count > 0).map(([what, count]) => plural(count, what));
  return [
    head,
    rows.length > 0 ? `<table>
${headerRow(gates)}${rows.join("")}</table>
` : "",
    ...[...shown].map(([block, items]) => block.wrap(items)),
    missing.length > 0 ? `<p>Left out to fit this page: ${missing.join(", ")}. The JSON report has everything.</p>
` : ""
  ].join("");
}
function heading(report2) {
  const wide = sectionsOf(report2).filter(({ pkg }) => !pkg);
  return [
    `<h2>${ICONS[report2.verdict]} Green Gate: ${VERDICT_WORDS[report2.verdict]}</h2>`,
    `<p>${totalsOf(report2).map(escapeHtml).join(" \xB7 ")}</p>`,
    ...wide.map(
      ({ gate, result }) => `<p>${ICONS[result.verdict]} <b>${gate}</b> \xB7 ${escapeHtml(shorten(observedOf(result), 300))}</p>`
    ),
    `${report2.reason ? pre(shorten(report2.reason, 4e3)) : ""}`
  ].filter(Boolean).map((html) => `${html}
`).join("");
}

// src/github/annotate.ts
var SLOTS = 10;
var WRITERS = { error, warning, notice };
function annotateStep(annotations) {
  const firstOf = (level, slots = SLOTS) => annotations.filter((each) => each.level === level).slice(0, slots);
  const chosen = [...firstOf("error"), ...firstOf("warning"), ...firstOf("notice")];
  const isCrowded = chosen.length < annotations.length;
  if (isCrowded && firstOf("notice").length === SLOTS) chosen.pop();
  for (const { level, message, finding: _, gate: __, ...properties } of chosen)
    WRITERS[level](message, properties);
  if (!isCrowded) return;
  const more = plural(annotations.length - chosen.length, "more finding");
  notice(`The job summary has ${more}. A step can show only ${SLOTS} annotations of each level.`, {
    title: "Green Gate"
  });
}

// src/github/links.ts
function linksAt(commit) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return (file, [first, last]) => {
    if (!server || !repository || !commit) return void 0;
    const lines = first === last ? `L${first}` : `L${first}-L${last}`;
    return `${server}/${repository}/blob/${commit}/${file.split("/").map(encodeURIComponent).join("/")}#${lines}`;
  };
}

// src/github/publish.ts
async function publish(report2, target2) {
  info(renderTerminal(report2));
  annotateStep(annotationsOf(report2));
  const coverage = totalCoverage(report2);
  const images = report2.packages.flatMap((pkg) => pkg.gates.test?.goldenFailures ?? []);
  const outputs = {
    verdict: report2.verdict,
    coverage: coverage ? String(percentOf(coverage)) : "",
    ...target2 && writeReportFiles(target2.repository.dir, report2),
    "golden-failures": images.map((image) => path.join(target2?.repository.root ?? "", image)).join("\n")
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  const summary2 = renderSummary(report2, { linkTo: linksAt(report2.commit) });
  await summary.addRaw(summary2).write().catch((error2) => info(`No summary was written: ${messageOf(error2)}`));
}

// src/action.ts
process.exitCode = EXIT_CODES.undetermined;
var token = getInput("github-token");
var secrets = [token, Buffer.from(`x-access-token:${token}`).toString("base64")];
var target;
var report;
try {
  const inputs = readInputs();
  target = await openTarget(inputs.dir, inputs.overrides);
  provideAstGrep(target.configuration.settings.cache);
  const options = {
    signal: interruptSignal(),
    secrets,
    baseHint: baseHintOf(token),
    progress: lineProgress(info)
  };
  report = await check(target, options);
} catch (error2) {
  report = emptyReport(redactor(secrets)(describeError(error2)));
}
await publish(report, target);
process.exitCode = EXIT_CODES[report.verdict];
