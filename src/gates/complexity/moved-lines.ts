import { splitLines } from '../../support/lines.ts';
import { oncePer } from '../../support/once.ts';
import type { Source } from './changed-sources.ts';

function linesOf(text = ''): Set<string> {
  return new Set(splitLines(text).map((line) => line.trim()));
}

const lostLinesOf = oncePer(({ text, baseText }: Source) => {
  const kept = linesOf(text);
  return new Set([...linesOf(baseText)].filter((line) => !kept.has(line)));
});

/** Whether a complex function may have left the file. A glance that saves parsing it. */
export function mayHaveLostBranches(source: Source): boolean {
  return [...lostLinesOf(source)].some((line) => /\b(if|for|while|switch|try)\b|&&|\|\||\?/.test(line));
}

/**
 * What an added file was at the base: the file that lost most of its lines, if they are half of them or
 * more. Git sees no rename where the old file stays, as an `export` or with a part of its code.
 */
export function originOf(added: string, sources: readonly Source[]): string | undefined {
  const lines = [...linesOf(added)];
  const [best] = sources
    .filter((source) => lostLinesOf(source).size * 2 >= lines.length)
    .map((source) => ({ source, moved: lines.filter((line) => lostLinesOf(source).has(line)).length }))
    .sort((a, b) => b.moved - a.moved);
  return best && best.moved * 2 >= lines.length ? best.source.baseText : undefined;
}
