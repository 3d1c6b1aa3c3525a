import { constants, cpSync, existsSync, lstatSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

export function write(file: string, text: string): void {
  mkdirSync(path.dirname(file), { recursive: true });
  // Never through a link, which may lead out of the worktree.
  rmSync(file, { force: true });
  writeFileSync(file, text);
}

/** Makes `to` what `from` is, also if that is absent or has become a folder. A submodule is left. */
export function mirror(from: string, to: string): void {
  const kind = lstatSync(from, { throwIfNoEntry: false });
  if (kind?.isDirectory() && existsSync(path.join(from, '.git'))) return;
  if (existsSync(path.dirname(to))) rmSync(to, { recursive: true, force: true });
  if (kind && !kind.isDirectory())
    cpSync(from, to, { mode: constants.COPYFILE_FICLONE, verbatimSymlinks: true });
}
