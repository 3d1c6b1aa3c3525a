import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  sum
} from "./chunk-OXABG2JT.mjs";
import {
  formatCount
} from "./chunk-4OLPAQE5.mjs";

// src/report/coverage.ts
function countLines(files) {
  const linesHit = sum(files, (file) => file.covered.length);
  return { linesHit, linesFound: linesHit + sum(files, (file) => file.uncovered.length) };
}
function reaches({ linesHit, linesFound }, target) {
  return BigInt(linesHit) * 100000000000n >= BigInt(Math.round(target * 1e9)) * BigInt(linesFound);
}
function percentOf({ linesHit, linesFound }) {
  return Math.floor(linesHit * 1e4 / linesFound) / 100;
}
function describeCoverage(count) {
  return `${percentOf(count)}% (${formatCount(count.linesHit)}/${formatCount(count.linesFound)} lines)`;
}
function coveredFiles(report) {
  return report.packages.flatMap((pkg) => pkg.gates.coverage?.files ?? []);
}
function totalCoverage(report) {
  const total = countLines(coveredFiles(report));
  return total.linesFound > 0 ? total : void 0;
}
function uncoveredRanges(file) {
  const ranges = [];
  let open;
  for (const [line, isHit] of linesInOrder(file)) {
    if (isHit) open = void 0;
    else if (open) open[1] = line;
    else {
      open = [line, line];
      ranges.push(open);
    }
  }
  return ranges;
}
function formatRange([first, last]) {
  return first === last ? `${first}` : `${first}-${last}`;
}
function renderLcov(files) {
  return files.map((file) => {
    const { linesHit, linesFound } = countLines([file]);
    const lines = linesInOrder(file).map(([line, isHit]) => `DA:${line},${Number(isHit)}
`);
    return `SF:${file.file}
${lines.join("")}LF:${linesFound}
LH:${linesHit}
end_of_record
`;
  }).join("");
}
function linesInOrder({ covered, uncovered }) {
  const marked = (lines, isHit) => lines.map((line) => [line, isHit]);
  return [...marked(covered, true), ...marked(uncovered, false)].sort((a, b) => a[0] - b[0]);
}

export {
  countLines,
  reaches,
  percentOf,
  describeCoverage,
  coveredFiles,
  totalCoverage,
  uncoveredRanges,
  formatRange,
  renderLcov
};
