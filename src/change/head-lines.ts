import type { Finding } from '../report/types.ts';
import type { Run } from '../run/run.ts';
import { diffWorkingTree, type Hunk } from './diff.ts';
import { historyOf } from './history.ts';

/** Sets `headLine` on the findings whose line is another in `head`, of which the checkout is a merge. */
export async function setHeadLines(findings: Finding[], head: string, run: Run): Promise<void> {
  if (findings.length === 0) return;
  shiftToHead(findings, await hunksSinceHead(head, run));
}

export async function hunksSinceHead(head: string, run: Run): Promise<Map<string, Hunk[]>> {
  const { root } = run.repository;
  await historyOf(root, 'HEAD', run.baseHint?.login, run.signal).obtain(head);
  const merged = await diffWorkingTree(root, head, run.signal);
  return new Map(merged.flatMap(({ path, oldPath, hunks }) => (oldPath ? [[path, hunks]] : [])));
}

export function shiftToHead(findings: Finding[], hunksOf: Map<string, Hunk[]>): void {
  for (const finding of findings) {
    const line = oldLineOf(finding.line, hunksOf.get(finding.file) ?? []);
    if (line !== finding.line) finding.headLine = line;
  }
}

/** Where a line was before the hunks. One that they brought gets the nearest line that was there. */
export function oldLineOf(line: number, hunks: readonly Hunk[]): number {
  const hunk = hunks.findLast(({ newStart }) => newStart <= line);
  if (!hunk) return line;
  const { oldStart, oldLines, newStart, newLines } = hunk;
  const step = line - newStart;
  return step >= newLines
    ? oldStart + oldLines + step - newLines
    : Math.max(1, oldStart + Math.min(step, oldLines - 1));
}
