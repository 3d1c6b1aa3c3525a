import path from 'node:path';
import { UserError } from '../support/errors.ts';
import { readYamlMap } from '../support/files.ts';
import { matcher, treeMatcher } from '../support/globs.ts';
import { findUpward, relativePath } from '../support/paths.ts';
import { parseSettings, type StatedSettings } from './parse.ts';
import { type PackageSettings, type Settings, settingsSchema } from './schema.ts';
import { glob } from './values.ts';

export const SETTINGS_FILE = 'green-gate.yaml';

/** One source of settings. Its package globs are relative to `folder`. */
export interface SettingsSource {
  folder: string;
  stated: StatedSettings;
}

/** A package as far as globs know it. */
interface Named {
  dir: string;
  name: string;
}

export interface Configuration {
  /** The settings file in use, if there is one. */
  file?: string;
  /** The settings file, if there is one, and last the flags or inputs. */
  sources?: SettingsSource[];
  /** The top level, with flags or inputs applied. */
  settings: Settings;
  forPackage(pkg: Named): PackageSettings;
  /** Why `exclude` or `only` leaves the package out, if one does. */
  leavesOut(pkg: Named): string | undefined;
  /** A warning for each package glob that matches none of these. */
  unmatched(packages: Named[]): string[];
}

/** Reads the nearest settings file from `dir` up to `root`, and lays the flags or inputs over it. */
export function loadConfiguration(root: string, dir: string, overrides: StatedSettings): Configuration {
  const file = findUpward(SETTINGS_FILE, dir, root);
  const misnamed = file ? undefined : findUpward('green-gate.yml', dir, root);
  if (misnamed)
    throw new UserError(`Rename ${relativePath(root, misnamed)} to ${SETTINGS_FILE}, or it is not read.`);
  const sources = [{ folder: dir, stated: overrides }];
  if (file) {
    const label = relativePath(root, file);
    sources.unshift({ folder: path.dirname(file), stated: parseSettings(readYamlMap(file, label), label) });
  }
  return { file, ...configure(sources) };
}

/** Later sources win; within one, `packages` entries beat its top level. */
export function configure(sources: SettingsSource[]): Configuration {
  const defaults = settingsSchema.parse({});
  const selector = (key: 'exclude' | 'only') => {
    const source = sources.findLast(({ stated }) => stated[key]);
    const globs = source?.stated[key] ?? [];
    const compile = (some: string[]) =>
      selects(source?.folder ?? '', some, key === 'exclude' ? treeMatcher : matcher, key === 'only');
    const parts = globs
      .filter((each) => !each.startsWith('!'))
      .map((each) => ({ key, glob: each, has: compile([each]) }));
    return { has: compile(globs), isSet: globs.length > 0, parts };
  };
  const exclude = selector('exclude');
  const only = selector('only');
  const layers = sources.map(({ folder, stated }) => ({
    stated,
    entries: Object.entries(stated.packages ?? {}).map(([pattern, settings]) => ({
      key: 'packages',
      glob: pattern,
      has: selects(folder, [glob.catch(pattern).parse(pattern)], matcher, false),
      settings,
    })),
  }));

  return {
    sources,
    settings: Object.assign({}, defaults, ...layers.map(({ stated }) => stated)),
    forPackage: (pkg) => {
      const applying = layers.flatMap(({ stated, entries }) => [
        stated,
        ...entries.filter((entry) => entry.has(pkg)).map((entry) => entry.settings),
      ]);
      return Object.assign({}, defaults, ...applying);
    },
    leavesOut: (pkg) => {
      if (exclude.has(pkg)) return 'matched by exclude';
      return only.isSet && !only.has(pkg) ? 'not matched by only' : undefined;
    },
    unmatched: (packages) =>
      [...exclude.parts, ...only.parts, ...layers.flatMap(({ entries }) => entries)]
        .filter((part) => !packages.some(part.has))
        .map((part) => `${part.key}: "${part.glob}" matches no package.`),
  };
}

function selects(folder: string, globs: string[], compile: typeof matcher, byName: boolean) {
  const matches = compile(globs);
  return (pkg: Named) => matches(relativePath(folder, pkg.dir)) || (byName && globs.includes(pkg.name));
}
