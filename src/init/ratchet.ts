import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { type Document, isMap, isScalar, parseDocument, YAMLMap } from 'yaml';
import type { Report } from '../report/types.ts';
import { type CheckOptions, check, openTarget } from '../run/check.ts';
import { configure, SETTINGS_FILE } from '../settings/load.ts';
import { parseSettings } from '../settings/parse.ts';
import { UserError } from '../support/errors.ts';
import { parseYamlMap } from '../support/files.ts';
import { relativePath } from '../support/paths.ts';
import { discover } from '../workspace/discover.ts';
import type { Candidate } from '../workspace/package.ts';
import { measuredCoverage } from './fit.ts';
import { keyOf, YAML_STYLE } from './settings-file.ts';

const FLOOR = 'min-coverage';

export interface Floor {
  path: string;
  floor: number;
  /** Undefined when its coverage could not be measured. */
  today?: number;
}

export interface RatchetResult {
  file: string;
  floors: Floor[];
  report: Report;
}

/** Raises each package's floor to the coverage that it has now. */
export async function ratchet(folder: string, options: CheckOptions): Promise<RatchetResult> {
  const target = await openTarget(folder, {});
  const { repository, configuration } = target;
  const { file } = configuration;
  if (!file)
    throw new UserError(`There is no ${SETTINGS_FILE} with floors to raise. Run \`green-gate init\` first.`);
  const report = await check(target, options);
  if (options.signal.aborted) throw new UserError('The run was cancelled, and nothing was written.');

  const { candidates, packages } = await discover(repository, configuration);
  const gatesAt = new Map(report.packages.map((pkg) => [pkg.path, pkg.gates]));
  const floors = packages.flatMap((pkg) => {
    const gates = gatesAt.get(pkg.path);
    if (!gates?.coverage || gates.coverage.verdict === 'not-applicable') return [];
    return { pkg, path: pkg.path, floor: pkg.settings[FLOOR], today: measuredCoverage(gates) };
  });
  const raises = new Map(
    floors.flatMap(({ pkg, floor, today = 0 }) => (today > floor ? [[pkg.dir, today]] : [])),
  );
  if (raises.size > 0)
    writeFileSync(file, withFloors(readFileSync(file, 'utf8'), path.dirname(file), candidates, raises));
  return { file: relativePath(repository.root, file), floors, report };
}

/** The settings with new floors for the packages in some folders. Comments, and every other setting, stay. */
export function withFloors(
  text: string,
  folder: string,
  packages: Pick<Candidate, 'dir' | 'name'>[],
  floors: Map<string, number>,
): string {
  const settingsIn = (yaml: string) => {
    const stated = parseSettings(parseYamlMap(yaml, SETTINGS_FILE), SETTINGS_FILE);
    const { forPackage } = configure([{ folder, stated }]);
    return packages.map((pkg) => ({ ...forPackage(pkg), packages: undefined }));
  };
  const wanted = settingsIn(text).map((settings, index) => {
    return JSON.stringify({
      ...settings,
      [FLOOR]: floors.get(packages[index]?.dir ?? '') ?? settings[FLOOR],
    });
  });
  const attempt = (appends: boolean) => {
    const document = parseDocument(text.replace(/^\uFEFF/, '').replaceAll('\r\n', '\n'), { merge: true });
    for (const [dir, floor] of floors) {
      const key = keyOf(folder, { dir });
      const isLone = packages.length === 1 && key === '.' && !document.hasIn(['packages', key]);
      if (appends) setFloor(entryOf(document, unusedSpelling(document, key)), floor);
      else setFloor(isLone ? document.contents : entryOf(document, spellingInUse(document, key)), floor);
    }
    const edited = document.toString(YAML_STYLE);
    return settingsIn(edited).every((settings, index) => JSON.stringify(settings) === wanted[index])
      ? edited
      : undefined;
  };
  // An entry that is shared by an anchor, or that a later glob overrides, is left alone, and a new last one wins.
  const edited = attempt(false) ?? attempt(true);
  if (!edited)
    throw new UserError(
      `The floors in ${SETTINGS_FILE} cannot be raised without changing more. Edit it by hand.`,
    );
  return (
    (text.startsWith('\uFEFF') ? '\uFEFF' : '') +
    (text.includes('\r\n') ? edited.replaceAll('\n', '\r\n') : edited)
  );
}

/** All these name the same folder, so a package can have a later entry beside its first. */
const spellingsOf = (key: string) => [key, `./${key}`, `${key}/`];

function spellingInUse(document: Document, key: string): string {
  return spellingsOf(key).findLast((each) => document.hasIn(['packages', each])) ?? key;
}

function unusedSpelling(document: Document, key: string): string {
  return spellingsOf(key).find((each) => !document.hasIn(['packages', each])) ?? key;
}

/** Makes the entry if it is missing or empty. An alias is returned as it is. */
function entryOf(document: Document, key: string): unknown {
  for (const keys of [['packages'], ['packages', key]])
    if (!document.getIn(keys) && isMap(document.getIn(keys.slice(0, -1))))
      document.setIn(keys, new YAMLMap());
  return document.getIn(['packages', key]);
}

function setFloor(entry: unknown, floor: number): void {
  if (!isMap(entry)) return;
  const node = entry.get(FLOOR, true);
  if (isScalar(node)) Object.assign(node, { value: floor, type: 'PLAIN', minFractionDigits: undefined });
  else entry.set(FLOOR, floor);
}
