import { parseArgsStringToArgv } from 'string-argv';
import * as z from 'zod';
import { asMap } from '../support/files.ts';

// Flags and action inputs are always text, so each kind of value also has a spelling as text.

function spelledAsText<Schema extends z.ZodType>(read: (text: string) => unknown, schema: Schema) {
  return z.preprocess((value) => (typeof value === 'string' ? read(value.trim()) : value), schema);
}

const readNumber = (text: string) => (/^\d+(\.\d+)?$/.test(text) ? Number(text) : text);

export const text = z.string().trim();

/** YAML reads a branch such as `2024`, or a short commit of digits alone, as a number. */
export const revision = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), text);

export const count = (most: number) => spelledAsText(readNumber, z.number().int().min(1).max(most));

export const seconds = spelledAsText(
  (value) => readNumber(value.replace(/\s*s$/, '')),
  z.number().positive().max(86_400),
);

export const percentage = spelledAsText(
  (value) => readNumber(value.replace(/\s*%$/, '')),
  z.number().min(0).max(100),
);

export const onOff = spelledAsText((value) => z.stringbool().safeParse(value).data ?? value, z.boolean());

export const oneOf = <const Names extends readonly string[]>(names: Names) =>
  spelledAsText((value) => value.toLowerCase(), z.enum(names));

export const seed = spelledAsText(
  readNumber,
  z.union(
    [z.literal('random'), z.number().int().min(0).max(0xffff_ffff)],
    'expected a whole number or "random"',
  ),
);

export const names = <Item extends z.ZodType>(item: Item) =>
  spelledAsText((value) => value.split(/[\s,]+/).filter(Boolean), z.array(item));

/** Paths may hold spaces, so spaces separate only where no line break or comma does. */
function splitGlobs(value: string): string[] {
  const pieces = value.split(/\n|,(?![^{]*\})/);
  return (pieces.length > 1 ? pieces : value.split(/\s+/)).map((piece) => piece.trim()).filter(Boolean);
}

export const glob = text
  .min(1)
  .max(1000)
  .overwrite((value) => value.replaceAll('\\', '/').replace(/^(!?)\.?\/(?=.)|(?<=.)\/+$/g, '$1'));

export const globs = spelledAsText(splitGlobs, z.array(glob));

export const commandArguments = spelledAsText(parseArgsStringToArgv, z.array(z.coerce.string()));

/** A value may hold commas and spaces, so only what looks like the next `NAME=` ends it. */
export const defines = z.preprocess(
  (value) => {
    if (typeof value === 'string') {
      const separator = value.trim().includes('\n') ? /\s*\n\s*/ : /[\s,]+(?=[\w.-]+=)/;
      return value.trim().split(separator).filter(Boolean);
    }
    return asMap(value) === value ? Object.entries(asMap(value)).map((entry) => entry.join('=')) : value;
  },
  z.array(z.string().regex(/^[^=\s]+=/, 'expected NAME=value')),
);
