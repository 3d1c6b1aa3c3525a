import {
  countLines,
  describeCoverage,
  formatRange,
  type LineRange,
  reaches,
  uncoveredRanges,
} from '../report/coverage.ts';
import { idMaker } from '../report/finding-id.ts';
import type { CoverageResult, FileCoverage, Finding } from '../report/types.ts';
import type { ChangedFile } from './diff.ts';

export type ChangedLines = readonly Pick<ChangedFile, 'path' | 'lines'>[];

/**
 * Adds patch coverage to a result that has none yet: the figure, a finding for each run of uncovered
 * changed lines, and a failure when `target` is missed. It depends on its arguments alone.
 */
export function withPatchCoverage(
  result: CoverageResult,
  changed: ChangedLines,
  target?: number,
): CoverageResult {
  if (!result.files) return result;
  const rangesOf = new Map(changed.map(({ path, lines }) => [path, lines]));
  const patch = result.files.flatMap((file) => {
    const ranges = rangesOf.get(file.file);
    return ranges ? { whole: file, changed: within(file, ranges) } : [];
  });
  const count = countLines(patch.map((file) => file.changed));
  const blocking = target !== undefined && !reaches(count, target);
  const findings = patch.flatMap(({ whole, changed }) => findingsIn(whole, changed, blocking));
  const needs = blocking ? `, needs ${target}%` : '';
  const figure =
    count.linesFound > 0 ? `patch ${describeCoverage(count)}${needs}` : 'no coverable line changed';
  return {
    ...result,
    verdict: blocking ? 'fail' : result.verdict,
    observed: result.observed ? `${result.observed}; ${figure}` : figure,
    findings: merged(findings, result.findings),
    patch: { ...count, target },
  };
}

function within({ file, covered, uncovered }: FileCoverage, ranges: LineRange[]): FileCoverage {
  const lines = new Set(
    ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step)),
  );
  const isChanged = (line: number) => lines.has(line);
  return { file, covered: covered.filter(isChanged), uncovered: uncovered.filter(isChanged) };
}

function findingsIn(whole: FileCoverage, { file, uncovered }: FileCoverage, blocking: boolean): Finding[] {
  const idOf = idMaker('patch-coverage');
  const missed = new Set(uncovered);
  // Any other coverable line ends a run, so that no annotation spans code that the change did not touch.
  const others = [...whole.covered, ...whole.uncovered.filter((line) => !missed.has(line))];
  return uncoveredRanges({ file, covered: others, uncovered }).map(([line, endLine]) => {
    const range = formatRange([line, endLine]);
    return {
      id: idOf(file),
      fingerprint: `patch @ ${file}:${line}`,
      severity: blocking ? 'error' : 'warning',
      blocking,
      file,
      line,
      endLine,
      message: `Changed ${line === endLine ? 'line' : 'lines'} not covered: ${range}`,
      status: 'new',
    };
  });
}

/** Where a file's own finding marks the very same lines, it stands for both. */
function merged(patch: Finding[], own: Finding[]): Finding[] {
  const placeOf = ({ file, line, endLine }: Finding) => `${file}:${line}-${endLine}`;
  const [changed, marked] = [new Set(patch.map(placeOf)), new Set(own.map(placeOf))];
  return [
    ...patch.filter((finding) => !marked.has(placeOf(finding))),
    ...own.map(
      (finding): Finding => (changed.has(placeOf(finding)) ? { ...finding, status: 'new' } : finding),
    ),
  ];
}
