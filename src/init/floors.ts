import { isDeepStrictEqual } from 'node:util';
import { type Document, isMap, isScalar, parseDocument, YAMLMap } from 'yaml';
import { configure, SETTINGS_FILE } from '../settings/load.ts';
import { parseSettings } from '../settings/parse.ts';
import { UserError } from '../support/errors.ts';
import { parseYamlMap } from '../support/files.ts';
import type { Candidate } from '../workspace/package.ts';
import { keyOf, YAML_STYLE } from './settings-file.ts';

const FLOOR = 'min-coverage';

/** A floor, and the keys that lead to the map which is to hold it. */
type Edit = [keys: string[], floor: number];

/**
 * The text of the settings in `folder`, with new floors for the packages in some folders. Each edit is read back,
 * and is taken only if no package gets any other setting than it had.
 */
export function withFloors(
  text: string,
  folder: string,
  packages: Pick<Candidate, 'dir' | 'name'>[],
  floors: Map<string, number>,
): string {
  const settingsIn = (yaml: string, raised?: typeof floors) => {
    const stated = parseSettings(parseYamlMap(yaml, SETTINGS_FILE), SETTINGS_FILE);
    const { forPackage } = configure([{ folder, stated }]);
    return packages.map((pkg) => {
      const settings = forPackage(pkg);
      return { ...settings, packages: undefined, [FLOOR]: raised?.get(pkg.dir) ?? settings[FLOOR] };
    });
  };
  const document = parseDocument(text);
  const isUsed = (key: string) => document.hasIn(['packages', key]);
  const edits = (placeOf: (spellings: string[]) => string[]) =>
    [...floors].map(([dir, floor]): Edit => {
      const key = keyOf(folder, { dir });
      // All these name the same folder, so a package can have a later entry beside its first.
      return [placeOf([key, `./${key}`, `${key}/`]), floor];
    });
  const inPlace = edits(([key = '', ...others]) =>
    packages.length === 1 && key === '.' && !isUsed(key) ? [] : ['packages', others.findLast(isUsed) ?? key],
  );
  // An entry that is shared by an anchor, or that a later glob overrides, is left alone, and a new last one wins.
  const atTheEnd = edits((spellings) => [
    'packages',
    spellings.find((each) => !isUsed(each)) ?? spellings[0] ?? '',
  ]);

  const wanted = settingsIn(text, floors);
  const edited = [spliced(text, document, inPlace), rewritten(text, inPlace), rewritten(text, atTheEnd)].find(
    (each) => isDeepStrictEqual(settingsIn(each), wanted),
  );
  if (edited) return edited;
  throw new UserError(
    `The floors in ${SETTINGS_FILE} cannot be raised without changing more. Edit it by hand.`,
  );
}

/** Replaces the numbers that are there, and not a byte more. */
function spliced(text: string, document: Document, edits: Edit[]): string {
  return edits
    .flatMap(([keys, floor]) => {
      const node = document.getIn([...keys, FLOOR], true);
      return isScalar(node) && node.range ? { start: node.range[0], end: node.range[1], floor } : [];
    })
    .sort((a, b) => b.start - a.start)
    .reduce((rest, { start, end, floor }) => rest.slice(0, start) + floor + rest.slice(end), text);
}

/** Also adds entries. Comments and line endings stay, and spacing may change. */
function rewritten(text: string, edits: Edit[]): string {
  const document = parseDocument(text.replaceAll('\r\n', '\n'));
  for (const [keys, floor] of edits) {
    for (const upTo of keys.map((_, index) => keys.slice(0, index + 1)))
      if (!document.getIn(upTo) && isMap(document.getIn(upTo.slice(0, -1))))
        document.setIn(upTo, new YAMLMap());
    const entry = document.getIn(keys);
    if (!isMap(entry)) continue;
    const node = entry.get(FLOOR, true);
    if (isScalar(node)) Object.assign(node, { value: floor, type: 'PLAIN', minFractionDigits: undefined });
    else entry.set(FLOOR, floor);
  }
  return document.toString(YAML_STYLE).replaceAll('\n', text.includes('\r\n') ? '\r\n' : '\n');
}
