import { stripVTControlCharacters } from 'node:util';

/** Text without colours, cursor movements or other control characters, except line feeds and tabs. */
export function printable(text: string): string {
  return stripVTControlCharacters(text)
    .replace(/\r\n?/g, '\n')
    .replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, '\uFFFD');
}

export function oneLine(text: string): string {
  return printable(text).replaceAll('\n', ' ');
}

/** Text that a CI runner cannot take for a command: `::` counts at a line's start, and `##[` anywhere. */
export function inert(text: string): string {
  return text.replaceAll('##[', '## [').replace(/^([^\S\n]*):(?=:)/gm, '$1: ');
}
