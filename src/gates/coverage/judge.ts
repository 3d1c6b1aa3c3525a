import {
  countLines,
  describeCoverage,
  formatRange,
  reaches,
  uncoveredRanges,
} from '../../report/coverage.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { CoverageResult, FileCoverage, Finding } from '../../report/types.ts';
import { judge, notApplicable, undetermined } from '../../report/verdict.ts';
import { byCodeUnit } from '../../support/collections.ts';
import { listSome, plural } from '../../support/words.ts';

export function judgeCoverage(
  unranked: FileCoverage[],
  notMeasured: string[],
  target: number,
): CoverageResult {
  const files = unranked.toSorted(
    (a, b) => b.uncovered.length - a.uncovered.length || byCodeUnit(a.file, b.file),
  );
  const count = countLines(files);
  if (count.linesFound === 0) {
    if (notMeasured.length === 0) return notApplicable('lib/ has no hand-written line to cover.');
    const reason = `Nothing was measured: all its code is for another platform (${listSome(notMeasured)}). Give it fewer \`gates\`.`;
    return { ...undetermined(reason), notMeasured };
  }
  const shortfall = `The package has ${describeCoverage(count)}, and needs ${target}%.`;
  const findings = reaches(count, target) ? [] : files.flatMap((file) => findingOf(file) ?? []);
  const unmeasured = notMeasured.length > 0 ? `, ${plural(notMeasured.length, 'file')} not measured` : '';
  return {
    ...judge(findings),
    reason: findings.length > 0 ? shortfall : undefined,
    observed: `${describeCoverage(count)}, target ${target}%${unmeasured}`,
    ...{ ...count, target, findings, files, notMeasured },
    notes:
      notMeasured.length > 0
        ? [`Not measured, being for another platform: ${listSome(notMeasured, 10)}.`]
        : [],
  };
}

function findingOf(file: FileCoverage): Finding | undefined {
  const ranges = uncoveredRanges(file);
  if (!ranges[0]) return undefined;
  return {
    id: idMaker('coverage')(file.file),
    fingerprint: file.file,
    severity: 'error',
    blocking: true,
    file: file.file,
    line: ranges[0][0],
    endLine: ranges[0][1],
    message: `${plural(file.uncovered.length, 'line')} not covered: ${listSome(ranges.map(formatRange), 30)}`,
  };
}
