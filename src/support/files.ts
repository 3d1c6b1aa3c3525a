import { readFileSync, statSync } from 'node:fs';
import { parse, type ScalarTag, type Tags } from 'yaml';
import type { ZodType } from 'zod';
import { messageOf, UserError } from './errors.ts';

const MAX_YAML_BYTES = 1024 * 1024;
const MAX_YAML_ALIASES = 1000;

/** Reads UTF-8 as Dart's tools do: a byte-order mark is dropped. */
export function readText(file: string): string {
  return new TextDecoder().decode(readFileSync(file));
}

/** The file's text, or undefined when it is gone or is no file. */
export function readTextIfPresent(file: string): string | undefined {
  return statSync(file, { throwIfNoEntry: false })?.isFile() ? readText(file) : undefined;
}

export function sizeOf(file: string): number {
  return statSync(file, { throwIfNoEntry: false })?.size ?? 0;
}

export type YamlMap = Record<string, unknown>;

/** The value if it is a map, and an empty map otherwise. */
export function asMap(value: unknown): YamlMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value) ? (value as YamlMap) : {};
}

/** The strings of a list, or a lone string as a list. */
export function asStrings(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === 'string');
}

/** A number that would not be spelt the same again stays text: the version `1.10`, or the id `0123e4567890`. */
function withExactNumbers(tags: Tags): Tags {
  const resolve = (text: string) => (String(Number(text)) === text ? Number(text) : text);
  return (tags as ScalarTag[]).map((tag) => (/:(int|float)$/.test(tag.tag) ? { ...tag, resolve } : tag));
}

/** Parses a YAML map; an empty document is an empty map. `label` names the file in errors. */
export function parseYamlMap(text: string, label: string): YamlMap {
  if (/[\0\uFFFD]/.test(text.slice(0, 4)))
    throw new UserError(`${label} is not UTF-8 text. Save it as UTF-8.`);
  let value: unknown;
  try {
    const options = { merge: true, maxAliasCount: MAX_YAML_ALIASES, customTags: withExactNumbers };
    // The library takes a lone CR for no line break, so one opening comment would swallow the file.
    value = parse(text.replace(/\r(?!\n)/g, '\n'), { ...options, logLevel: 'error' }) ?? {};
  } catch (error) {
    const cause = messageOf(error).split('\n')[0]?.replace(/:$/, '');
    throw new UserError(`${label} is not valid YAML: ${cause}. Correct the file.`);
  }
  if (asMap(value) !== value) throw new UserError(`${label} must hold keys with values. Correct the file.`);
  return value as YamlMap;
}

export function readYamlMap(file: string, label: string): YamlMap {
  if (sizeOf(file) > MAX_YAML_BYTES)
    throw new UserError(`${label} is over the limit of 1 MiB for a YAML file.`);
  return parseYamlMap(readText(file), label);
}

/** Undefined unless the text is JSON of this shape. */
export function parseJson<Value>(text: string | undefined, shape: ZodType<Value>): Value | undefined {
  try {
    return shape.parse(JSON.parse(text ?? ''));
  } catch {
    return undefined;
  }
}
