import { lstatSync, type Stats, statSync } from 'node:fs';
import { readText } from '../support/files.ts';

/** What is at a changed path now. Nothing, also where a file took a folder's place or a link leads in a circle. */
export function entryAt(file: string, { followLinks = false } = {}): Stats | undefined {
  try {
    return (followLinks ? statSync : lstatSync)(file, { throwIfNoEntry: false });
  } catch (error) {
    if (/^(ENOTDIR|ELOOP)$/.test((error as NodeJS.ErrnoException).code ?? '')) return undefined;
    throw error;
  }
}

export function textAt(file: string): string | undefined {
  return entryAt(file, { followLinks: true })?.isFile() ? readText(file) : undefined;
}
