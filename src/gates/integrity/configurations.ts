import path from 'node:path';
import { type Configuration, configure, SETTINGS_FILE } from '../../settings/load.ts';
import { parseSettings, type StatedSettings } from '../../settings/parse.ts';
import { asMap, type YamlMap } from '../../support/files.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { dirname, type Tree } from './sides.ts';
import { yamlIn } from './yaml-files.ts';

/** Keeps each setting that is valid: one bad key at the base must not hide the others. */
export function validSettings(raw: YamlMap): StatedSettings {
  const valid = (settings: YamlMap): StatedSettings => {
    try {
      return parseSettings(settings, '');
    } catch {
      return {};
    }
  };
  const stated = Object.assign({}, ...Object.entries(raw).map(([key, value]) => valid({ [key]: value })));
  const entries = Object.entries(asMap(raw.packages)).map(([glob, entry]) => [
    glob,
    validSettings(asMap(entry)),
  ]);
  return entries.length > 0 ? { ...stated, packages: Object.fromEntries(entries) } : stated;
}

const statedIn = oncePer((_: Tree) => new Map<string, StatedSettings>());

/** The settings with which a run in this folder would start, on one side. */
export function configurationAt(tree: Tree, folder: string, overrides: StatedSettings = {}): Configuration {
  const file = tree.nearest(SETTINGS_FILE, folder);
  const stated = file ? getOrCreate(statedIn(tree), file, () => validSettings(yamlIn(tree, file))) : {};
  const sources = [
    { folder: path.join(tree.root, dirname(file ?? '.')), stated },
    { folder: path.join(tree.root, folder), stated: overrides },
  ];
  return { ...configure(sources), file };
}
