import { sum } from '../support/collections.ts';
import { formatCount } from '../support/words.ts';
import type { FileCoverage, Report } from './types.ts';

export interface LineCount {
  linesHit: number;
  linesFound: number;
}

export function countLines(files: readonly FileCoverage[]): LineCount {
  const linesHit = sum(files, (file) => file.covered.length);
  return { linesHit, linesFound: linesHit + sum(files, (file) => file.uncovered.length) };
}

/** Compares in whole numbers: as floating point, 29 of 100 lines would fall short of 29%. */
export function reaches({ linesHit, linesFound }: LineCount, target: number): boolean {
  return BigInt(linesHit) * 100_000_000_000n >= BigInt(Math.round(target * 1e9)) * BigInt(linesFound);
}

/** Two decimals, rounded down, so that a figure never shows more than was covered. */
export function percentOf({ linesHit, linesFound }: LineCount): number {
  return Math.floor((linesHit * 10_000) / linesFound) / 100;
}

export function describeCoverage(count: LineCount): string {
  return `${percentOf(count)}% (${formatCount(count.linesHit)}/${formatCount(count.linesFound)} lines)`;
}

export function coveredFiles(report: Report): FileCoverage[] {
  return report.packages.flatMap((pkg) => pkg.gates.coverage?.files ?? []);
}

/** Undefined when no line was measured. */
export function totalCoverage(report: Report): LineCount | undefined {
  const total = countLines(coveredFiles(report));
  return total.linesFound > 0 ? total : undefined;
}

export type LineRange = [first: number, last: number];

/** Runs of uncovered lines. Only a covered line ends a run; lines without code do not. */
export function uncoveredRanges(file: FileCoverage): LineRange[] {
  const ranges: LineRange[] = [];
  let open: LineRange | undefined;
  for (const [line, isHit] of linesInOrder(file)) {
    if (isHit) open = undefined;
    else if (open) open[1] = line;
    else {
      open = [line, line];
      ranges.push(open);
    }
  }
  return ranges;
}

export function formatRange([first, last]: LineRange): string {
  return first === last ? `${first}` : `${first}-${last}`;
}

/** Hits are 1 or 0: how often a line ran depends on the engine, and no gate asks. */
export function renderLcov(files: readonly FileCoverage[]): string {
  return files
    .map((file) => {
      const { linesHit, linesFound } = countLines([file]);
      const lines = linesInOrder(file).map(([line, isHit]) => `DA:${line},${Number(isHit)}\n`);
      return `SF:${file.file}\n${lines.join('')}LF:${linesFound}\nLH:${linesHit}\nend_of_record\n`;
    })
    .join('');
}

function linesInOrder({ covered, uncovered }: FileCoverage): [line: number, isHit: boolean][] {
  const marked = (lines: number[], isHit: boolean) => lines.map((line): [number, boolean] => [line, isHit]);
  return [...marked(covered, true), ...marked(uncovered, false)].sort((a, b) => a[0] - b[0]);
}
