import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  claimOf
} from "./chunk-NVDHMKAJ.mjs";
import {
  whyNoPackage
} from "./chunk-S4KUK4PO.mjs";
import {
  pubGetCommand,
  resolutionUnits
} from "./chunk-TDC7YKYX.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import {
  gateNamed,
  withNeeds
} from "./chunk-BIAITY7G.mjs";
import {
  shareable
} from "./chunk-C5V3NFKG.mjs";
import {
  ICONS
} from "./chunk-MB35GIVA.mjs";
import {
  VERDICT_WORDS,
  byUrgency,
  observedOf,
  titleOf
} from "./chunk-B6UC6ANU.mjs";
import {
  coveredFiles,
  renderLcov
} from "./chunk-AXG3SWT4.mjs";
import {
  fenceFor,
  span
} from "./chunk-GLNNUUYD.mjs";
import {
  oneLine,
  printable
} from "./chunk-5ELG6IHR.mjs";
import {
  sectionsOf
} from "./chunk-R6CBMPST.mjs";
import {
  package_default
} from "./chunk-JXHCMX5V.mjs";
import {
  redactAll,
  redactor
} from "./chunk-UJL252VY.mjs";
import {
  commandLine,
  inFolder
} from "./chunk-RHIPS3LG.mjs";
import {
  ownFolder
} from "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  wordsOf
} from "./chunk-VLLEJCO5.mjs";
import {
  formatCount,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/run/report-files.ts
import { rmSync, writeFileSync } from "node:fs";
import path from "node:path";

// src/report/contract-markdown.ts
function renderContract(report, contract) {
  const byId = new Map(contract.findings.map((finding) => [finding.id, finding]));
  const check = (each) => [
    `- ${ICONS[each.verdict]} ${sentence(claimOf(each))}`,
    ...each.findings.flatMap((id) => findingLines(byId.get(id))).map((line) => `  ${line}`)
  ];
  const criterion = ({ id, text, verdict, checks }) => [
    `## ${ICONS[verdict]} ${sentence(id)}: ${VERDICT_WORDS[verdict]}`,
    sentence(text),
    checks.flatMap(check).join("\n")
  ];
  const gates = sectionsOf(report).flatMap(
    ({ gate, result }) => gate === "contract" ? [] : result.findings.filter(({ blocking }) => blocking)
  );
  const blocks = [
    `# ${ICONS[contract.verdict]} ${sentence(contract.title ?? "Contract")}`,
    `Contract ${span(contract.file ?? "")}: ${VERDICT_WORDS[contract.verdict]}; ${observedOf(contract)}.`,
    contract.layers && `Layers: ${contract.layers.map(({ name, verdict }) => `${ICONS[verdict]} ${name}`).join(", ")}`,
    contract.reason && fenced(contract.reason).join("\n"),
    ...(contract.notes ?? []).map((note) => `Note: ${sentence(note)}`),
    ...contract.criteria?.flatMap(criterion) ?? [contract.findings.flatMap(findingLines).join("\n")],
    ...gates.length > 0 ? ["## The gates' findings", gates.flatMap(findingLines).join("\n")] : [],
    contract.command && `Check again with ${span(contract.command)}. Leave the contract and its approval as they are.`
  ];
  return `${blocks.filter(Boolean).join("\n\n")}
`;
}
function findingLines({ fingerprint, blocking, status, message, output, diff, command }) {
  const tag = blocking ? "" : ` (${status === "existing" ? "older than this change" : "does not block"})`;
  const details = [message, diff ?? output, command && `$ ${command}`].filter(Boolean).join("\n\n");
  return [`- ${span(fingerprint)}${tag}`, ...fenced(details).map((line) => `  ${line}`)];
}
function fenced(text) {
  const fence = fenceFor(text, 3);
  return [fence, ...printable(text).trimEnd().split("\n"), fence];
}
function sentence(text) {
  return oneLine(text).replace(/`[^`]+`(?!`)|[\\`*_[\]<>&#~|]/g, (piece) => piece.length > 1 ? piece : `\\${piece}`).replace(/^(\d*)([-+.)])/, "$1\\$2");
}

// src/report/json.ts
function renderJson(value) {
  return `${JSON.stringify(value).replaceAll("##[", "#\\u0023[")}
`;
}

// src/report/sarif.ts
var MAX_RESULTS = 25e3;
var MAX_MESSAGE = 1e3;
var LEVELS = { error: "error", warning: "warning", info: "note" };
function renderSarif(report) {
  const sections = sectionsOf(report);
  const all = sections.flatMap(({ gate, result }) => result.findings.map((finding) => ({ gate, finding }))).sort((a, b) => byUrgency(a.finding, b.finding));
  const results = all.slice(0, MAX_RESULTS).map(({ gate, finding }) => resultOf(gate, finding));
  const unmeasured = sections.filter(({ result }) => result.verdict === "undetermined" || result.verdict === "blocked").map((section) => `${titleOf(section)} is ${section.result.verdict}.`);
  const gaps = [
    ...report.reason ? [report.reason] : [],
    ...unmeasured,
    ...all.length > results.length ? [`Only the first ${formatCount(MAX_RESULTS)} of ${formatCount(all.length)} findings are here.`] : []
  ];
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))].sort().map((id) => ({ id, shortDescription: { text: id.replace("/", ": ") } }));
  const run = {
    tool: { driver: { name: package_default.name, semanticVersion: package_default.version, rules } },
    invocations: [
      {
        executionSuccessful: !report.reason && unmeasured.length === 0,
        toolExecutionNotifications: gaps.map((gap) => ({ level: "warning", message: messageOf(gap) }))
      }
    ],
    columnKind: "utf16CodeUnits",
    results
  };
  const log = { $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] };
  return `${JSON.stringify(log)}
`;
}
function resultOf(gate, finding) {
  const { id, fingerprint, file, line, endLine, column, endColumn, accepted, blocking, status } = finding;
  const kind = gate === "complexity" ? void 0 : /^([\w:.-]+) @ /.exec(fingerprint)?.[1];
  const isPlaceOnly = kind || fingerprint === file;
  return {
    ruleId: kind ? `${gate}/${kind}` : gate,
    level: blocking ? "error" : LEVELS[finding.severity],
    message: messageOf(isPlaceOnly ? finding.message : `${fingerprint}: ${finding.message}`),
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: file.split("/").map(encodeURIComponent).join("/"),
            uriBaseId: "%SRCROOT%"
          },
          // SARIF's end column is the one after the range.
          region: { startLine: line, endLine, startColumn: column, endColumn: endColumn && endColumn + 1 }
        }
      }
    ],
    partialFingerprints: { "greenGateId/v1": id },
    suppressions: accepted ? [{ kind: "external", justification: accepted }] : void 0,
    properties: { fingerprint: shorten(fingerprint, MAX_MESSAGE), blocking, status }
  };
}
function messageOf(text) {
  return { text: printable(shorten(text, MAX_MESSAGE)).replace(/[{}]/g, "$&$&").replaceAll("](", "] (") };
}

// src/run/report-files.ts
function writeReportFiles(dir, report) {
  const write = (name, text) => {
    const file = path.join(ownFolder(dir), name);
    writeFileSync(file, text);
    return file;
  };
  rmSync(path.join(ownFolder(dir), "contract.md"), { force: true });
  return {
    "contract-report": report.contract ? write("contract.md", renderContract(report, report.contract)) : "",
    report: write("report.json", renderJson(report)),
    lcov: write("lcov.info", renderLcov(coveredFiles(report))),
    sarif: write("report.sarif", renderSarif(shareable(report)))
  };
}

// src/run/plan.ts
async function plan({ repository, configuration }) {
  const workspace = await discover(repository, configuration);
  if (workspace.packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const packages = resolutionUnits(workspace).flatMap(
    ({ root, packages: members, needsFlutter, flutterPackages }) => {
      const resolve = commandLine(
        root.path,
        wordsOf(pubGetCommand(needsFlutter ? "flutter" : "dart", root.dir))
      );
      return members.map((pkg) => {
        const runner = flutterPackages.has(pkg) ? "flutter" : "dart";
        const steps = [
          { step: "resolve", commands: [resolve] },
          ...pkg.settings.setup ? [{ step: "setup", commands: [inFolder(pkg.path, pkg.settings.setup)] }] : [],
          ...withNeeds(pkg.settings.gates).map((step) => ({
            step,
            commands: gateNamed(step).plan({ ...pkg, runner })
          }))
        ];
        return { name: pkg.name, path: pkg.path, runner, steps };
      });
    }
  );
  const contract = configuration.settings.contract ? (await import("./open-4UCQ2ZLT.mjs")).planContract({ repository, configuration }) : void 0;
  return redactAll(
    { packages, contract, skipped: workspace.skipped, warnings: workspace.warnings },
    redactor([])
  );
}

// package.json
var version = "1.0.0";
var description = "The merge gate for Dart and Flutter repositories";

export {
  renderJson,
  writeReportFiles,
  plan,
  version,
  description
};
