import {
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  rmSync,
  symlinkSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { entryAt } from '../../change/entries.ts';
import { ancestors, isWithin } from '../../support/paths.ts';

export type Files = ReturnType<typeof filesIn>;

/** Edits a worktree, and nothing that a link in it leads to outside, such as the user's own submodule. */
export function filesIn(worktree: string) {
  const leadsOut = (folder: string) => existsSync(folder) && !isWithin(worktree, realpathSync.native(folder));

  function remove(file: string): void {
    const folders = [...ancestors(path.dirname(file), worktree)].filter((each) => isWithin(worktree, each));
    for (const folder of folders.reverse()) if (leadsOut(folder)) openUp(folder);
    if (entryAt(file)) rmSync(file, { recursive: true, force: true });
  }

  function makeRoom(file: string): void {
    remove(file);
    mkdirSync(path.dirname(file), { recursive: true });
  }

  return {
    remove,
    write(file: string, text: string): void {
      makeRoom(file);
      writeFileSync(file, text);
    },
    link(folder: string, to: string): void {
      makeRoom(to);
      symlinkSync(folder, to, 'junction');
    },
    /** Makes `to` what `from` is, also if that is absent or has become a folder. A submodule is left. */
    mirror(from: string, to: string): void {
      const kind = entryAt(from);
      if (kind?.isDirectory() && existsSync(path.join(from, '.git'))) return;
      remove(to);
      if (kind && !kind.isDirectory()) copy(from, to);
    },
  };
}

/** Replaces a link to a folder by a folder with copies of its files, and links to its folders. */
function openUp(link: string): void {
  const target = realpathSync.native(link);
  unlinkSync(link);
  mkdirSync(link);
  for (const entry of readdirSync(target, { withFileTypes: true })) {
    const [from, to] = [path.join(target, entry.name), path.join(link, entry.name)];
    if (entry.isDirectory()) symlinkSync(from, to, 'junction');
    else copy(from, to);
  }
}

function copy(from: string, to: string): void {
  cpSync(from, to, { mode: constants.COPYFILE_FICLONE, verbatimSymlinks: true });
}
