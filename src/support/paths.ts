import { existsSync } from 'node:fs';
import path from 'node:path';

/** A path as reports spell it: relative to `from`, with `/`, and `.` for `from` itself. */
export function relativePath(from: string, to: string): string {
  return path.relative(from, to).split(path.sep).join('/') || '.';
}

export function isWithin(folder: string, target: string): boolean {
  const relative = path.relative(folder, target);
  return relative !== '..' && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}

/** `folder` and the folders above it, nearest first, ending with `top` or else the file system's root. */
export function* ancestors(folder: string, top?: string): Generator<string> {
  for (let current = folder; ; current = path.dirname(current)) {
    yield current;
    if (current === top || current === path.dirname(current)) return;
  }
}

export function findUpward(name: string, folder: string, top?: string): string | undefined {
  return [...ancestors(folder, top)].map((each) => path.join(each, name)).find((file) => existsSync(file));
}
