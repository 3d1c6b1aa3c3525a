import { closest } from 'fastest-levenshtein';
import type * as z from 'zod';
import { UserError } from '../support/errors.ts';
import { asMap, parseYamlMap, type YamlMap } from '../support/files.ts';
import {
  type PackageSettings,
  packageSchema,
  SETTING_NAMES,
  type Settings,
  settingsSchema,
} from './schema.ts';

/** What one source really says: no defaults, so that sources can be laid over each other. */
export type StatedSettings = Partial<Omit<Settings, 'packages'>> & {
  packages?: Record<string, Partial<PackageSettings>>;
};

/** Validates one source. `source` names it in errors. */
export function parseSettings(raw: YamlMap, source: string): StatedSettings {
  const stated = withoutNulls(raw);
  const entries =
    typeof stated.packages === 'string' ? parseYamlMap(stated.packages, 'packages') : stated.packages;
  if (asMap(entries) === entries)
    stated.packages = mapValues(asMap(entries), (entry) => withoutNulls(entry ?? {}));

  const result = settingsSchema.safeParse(stated);
  if (!result.success) {
    throw new UserError(
      result.error.issues
        .flatMap(explain)
        .map((line) => `${source}: ${line}`)
        .join('\n'),
    );
  }
  const settings: StatedSettings = onlyStated(result.data, stated);
  if (settings.packages) {
    settings.packages = mapValues(settings.packages, (entry, glob) =>
      onlyStated(entry, asMap(stated.packages)[glob]),
    );
  }
  return settings;
}

function explain(issue: z.core.$ZodIssue): string[] {
  const place = issue.path.filter((step) => typeof step === 'string').join(' > ');
  if (issue.code !== 'unrecognized_keys')
    return [`${place}: ${issue.message.replace(/^Invalid \w+: /, '')}.`];
  return issue.keys.map((key) => {
    if (place === '') return unknownSetting(key, SETTING_NAMES);
    if (key in settingsSchema.shape)
      return `${place}: "${key}" holds for the whole run. Move it to the top level.`;
    return `${place}: ${unknownSetting(key, Object.keys(packageSchema.shape))}`;
  });
}

export function unknownSetting(key: string, known: readonly string[]): string {
  return `"${key}" is not a setting. Did you mean "${closest(key.slice(0, 100), known)}"?`;
}

/** A key with nothing after it is unset, like an empty input. A misspelt one stays, to be reported. */
function withoutNulls<Value>(map: Value): Value {
  if (asMap(map) !== map) return map;
  const isUnset = (key: string, value: unknown) => value === null && key in settingsSchema.shape;
  return Object.fromEntries(
    Object.entries(asMap(map)).filter(([key, value]) => !isUnset(key, value)),
  ) as Value;
}

function onlyStated<Parsed extends object>(parsed: Parsed, stated: unknown): Partial<Parsed> {
  return Object.fromEntries(
    Object.entries(parsed).filter(([key]) => key in asMap(stated)),
  ) as Partial<Parsed>;
}

function mapValues<From, To>(map: Record<string, From>, change: (value: From, key: string) => To) {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}
