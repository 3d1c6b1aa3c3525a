import { countLines, reaches } from '../report/coverage.ts';
import type { Count } from '../report/loop-types.ts';
import type { CoverageResult, Finding, GateResult, Report } from '../report/types.ts';
import { isRed, type Section, sectionsOf } from '../report/verdict.ts';
import { groupBy } from '../support/collections.ts';

/** The earliest red gate of one target. */
export interface Red {
  gate: string;
  result: GateResult;
  /** Those that block. */
  findings: Finding[];
  /** Of findings, or for coverage of uncovered lines. */
  count: number;
}

/** A package's key is its path. That of a gate of the whole repository is one that no path can be. */
export function keyOf({ pkg, gate }: Pick<Section, 'pkg' | 'gate'>): string {
  return pkg?.path ?? `/${gate}`;
}

export const isPackageKey = (key: string) => !key.startsWith('/');

export const nameOf = (key: string) => key.replace(/^\//, '');

/** Each target of a report, and its earliest red gate if it has one. */
export function standingsOf(report: Report): Map<string, Red | undefined> {
  return new Map(
    [...groupBy(sectionsOf(report), keyOf)].map(([key, sections]) => [key, earliestRed(sections)]),
  );
}

/** The red targets whose turn it is. A contract runs the packages' gates too, so it waits for them. */
export function dueIn(report: Report): string[] {
  const red = [...standingsOf(report)].flatMap(([key, standing]) => (standing ? key : []));
  return red.some(isPackageKey) ? red.filter(isPackageKey) : red;
}

function earliestRed(sections: Section[]): Red | undefined {
  const red = sections.filter(({ result }) => isRed(result.verdict));
  const earliest = red.find(({ result }) => result.verdict !== 'blocked') ?? red[0];
  if (!earliest) return undefined;
  const { gate, result } = earliest;
  const findings = result.findings.filter((finding) => finding.blocking);
  const count = gate === 'coverage' ? uncoveredLines(result) : findings.length;
  return { gate, result, findings, count };
}

/** Where only patch coverage falls short, a test of older lines is no progress. */
function uncoveredLines({ files = [], target = 100, patch }: CoverageResult): number {
  const whole = countLines(files);
  const { linesFound, linesHit } = patch && reaches(whole, target) ? patch : whole;
  return linesFound - linesHit;
}

export function countOf(red: Red | undefined): Count {
  return { gate: red?.gate, count: red?.count ?? 0 };
}
