import { splitLines } from '../../support/lines.ts';
import { tokens } from '../../syntax/tokens.ts';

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
