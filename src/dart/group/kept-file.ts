import { createHash } from 'node:crypto';
import { closeSync, existsSync, openSync, readSync, renameSync, writeFileSync } from 'node:fs';
import { readTextIfPresent } from '../../support/files.ts';

/** Shared, because a fresh buffer for each kernel sets off a full collection. */
const piece = Buffer.alloc(256 * 1024);

export function checksumOf(file: string): string | undefined {
  if (!existsSync(file)) return undefined;
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let size = readSync(descriptor, piece); size > 0; size = readSync(descriptor, piece))
      hash.update(piece.subarray(0, size));
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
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
