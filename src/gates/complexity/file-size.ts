import { splitLines } from '../../support/lines.ts';
import { tokens } from '../../syntax/tokens.ts';
import type { Source } from './changed-sources.ts';

export interface FileSize {
  /** Lines that hold more than comments and white space. */
  lines: number;
  /** Characters of code, less those that a formatter adds and removes. */
  characters: number;
}

export function sizeOfCode(source: string): FileSize {
  let code = '';
  let position = 0;
  for (const { kind, text, offset } of tokens(source)) {
    if (kind !== 'comment') continue;
    code += source.slice(position, offset) + text.replace(/[^\r\n]+/g, '');
    position = offset + text.length;
  }
  code += source.slice(position);
  const lines = splitLines(code).filter((line) => /\S/.test(line)).length;
  return { lines, characters: code.replace(/[\s,]+/g, '').length };
}

/**
 * Finds what an added file was at the base: the file that lost most of its lines, if they are half of
 * them or more. Git sees no rename where the old file stays, as an `export` or with a part of its code.
 */
export function originFinder(changed: readonly Source[]): (added: string) => string | undefined {
  const linesOf = (text = '') => new Set(splitLines(text).map((line) => line.trim()));
  let losses: { baseText?: string; lost: Set<string> }[] | undefined;
  return (added) => {
    losses ??= changed.map(({ text, baseText }) => {
      const kept = linesOf(text);
      return { baseText, lost: new Set([...linesOf(baseText)].filter((line) => !kept.has(line))) };
    });
    const lines = [...linesOf(added)];
    const [best] = losses
      .filter(({ lost }) => lost.size * 2 >= lines.length)
      .map(({ baseText, lost }) => ({ baseText, moved: lines.filter((line) => lost.has(line)).length }))
      .sort((a, b) => b.moved - a.moved);
    return best && best.moved * 2 >= lines.length ? best.baseText : undefined;
  };
}
