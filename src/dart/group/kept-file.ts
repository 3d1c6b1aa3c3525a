import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { readTextIfPresent } from '../../support/files.ts';

export function checksumOf(file: string): string | undefined {
  return existsSync(file) ? createHash('sha256').update(readFileSync(file)).digest('hex') : undefined;
}

/** Moves a compiled file to where later runs find it. They use it only if it `isWhole`. */
export function keep(built: string, file: string): string {
  writeFileSync(`${file}.sha256`, checksumOf(built) ?? '');
  renameSync(built, file);
  return file;
}

export function isWhole(file: string): boolean {
  return existsSync(file) && readTextIfPresent(`${file}.sha256`) === checksumOf(file);
}
