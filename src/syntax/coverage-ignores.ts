import { UserError } from '../support/errors.ts';
import { splitLines } from '../support/lines.ts';

/** As for package:coverage, only words and spaces may follow the marker, and it counts inside a string too. */
const MARKER = /\/\/\s*coverage:ignore-(line|start|end|file)[\w\s]*$/;

/** For each line, its marker: `line`, `start`, `end` or `file`. */
export function coverageMarkers(source: string): (string | undefined)[] {
  return splitLines(source).map((line) => MARKER.exec(line)?.[1]);
}

/** The lines that `coverage:ignore` comments take out. Throws when a start and an end do not pair. */
export function ignoredLines(source: string, label: string): Set<number> | 'all' {
  const ignored = new Set<number>();
  if (!source.includes('coverage:ignore')) return ignored;
  const markers = coverageMarkers(source);
  if (markers.includes('file')) return 'all';

  const unpaired = (kind: string, line: number) =>
    new UserError(
      `${label}:${line} has a coverage:ignore-${kind} without its partner. Pair it, or remove it.`,
    );
  let openedAt: number | undefined;
  for (const [index, marker] of markers.entries()) {
    if (marker === 'start' && openedAt) throw unpaired('start', openedAt);
    if (marker === 'end' && !openedAt) throw unpaired('end', index + 1);
    if (marker === 'start') openedAt = index + 1;
    if (marker === 'line' || openedAt) ignored.add(index + 1);
    if (marker === 'end') openedAt = undefined;
  }
  if (openedAt) throw unpaired('start', openedAt);
  return ignored;
}
