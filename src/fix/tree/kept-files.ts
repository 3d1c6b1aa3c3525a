import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';

export interface KeptFiles {
  /** The absolute paths of those that differ now. */
  changed(): string[];
  restore(): void;
}

/** Holds a few files in memory, wherever they are and whatever git makes of them. One that is missing stays so. */
export function keepFiles(list: () => string[]): KeptFiles {
  const kept = new Map(list().map((file) => [file, read(file)]));
  const changed = () =>
    [...new Set([...kept.keys(), ...list()])].filter(
      (file) => !isDeepStrictEqual(read(file), kept.get(file)),
    );
  return {
    changed,
    restore() {
      for (const file of changed()) {
        const original = kept.get(file);
        rmSync(file, { force: true });
        if (!original) continue;
        mkdirSync(path.dirname(file), { recursive: true });
        if (original.link) symlinkSync(original.link, file);
        if (!original.bytes) continue;
        writeFileSync(file, original.bytes);
        chmodSync(file, original.mode);
      }
    },
  };
}

function read(file: string): { mode: number; link?: string; bytes?: Buffer } | undefined {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return { mode: stats.mode, link: readlinkSync(file) };
  return stats?.isFile() ? { mode: stats.mode, bytes: readFileSync(file) } : undefined;
}
