import { parseYamlMap, type YamlMap } from '../../support/files.ts';
import { splitLines } from '../../support/lines.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import type { Tree } from './sides.ts';

const mapsOf = oncePer((_: Tree) => new Map<string, YamlMap>());

/** A file that is missing or broken says nothing. A changed one that is broken puts the gate in doubt. */
export function yamlIn(tree: Tree, file: string | undefined): YamlMap {
  if (file === undefined) return {};
  return getOrCreate(mapsOf(tree), file, () => {
    try {
      return parseYamlMap(tree.read(file) ?? '', file);
    } catch {
      return {};
    }
  });
}

/** The line of the last word that is found when each is looked for after the one before. */
export function lineOf(text: string | undefined, ...words: string[]): number {
  const lines = splitLines(text ?? '').map((line) => line.replace(/(^|\s)#.*/, ''));
  let found = 0;
  for (const word of words) {
    const standsAlone = (line: string) => {
      const start = line.indexOf(word);
      return start >= 0 && !/[\w-]/.test(line.charAt(start - 1) + line.charAt(start + word.length));
    };
    found = Math.max(
      found,
      lines.findIndex((line, index) => index >= found && standsAlone(line)),
    );
  }
  return found + 1;
}
