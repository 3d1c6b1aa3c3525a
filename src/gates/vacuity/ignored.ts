import { lstatSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { gitList, tryGit } from '../../process/git.ts';
import type { Run } from '../../run/run.ts';
import { oncePer } from '../../support/once.ts';
import { isWithin } from '../../support/paths.ts';

/** What tools make again by themselves, with the checkout's own path in it. */
const WORK_PRODUCT =
  /^(\.dart_tool|\.git|\.symlinks|\.gradle|\.flutter-plugins.*|\.packages|build|coverage|Pods|ephemeral)$/;
/** Too large to copy, and only read. */
const SHARED = /^(node_modules|\.fvm|\.venv)$/;

const ignoredOf = oncePer(async ({ repository: { root }, signal }: Run) => {
  const args = ['ls-files', '-z', '--others', '--ignored', '--exclude-standard', '--directory'];
  const [entries, modules] = await Promise.all([
    gitList(root, args, { signal }),
    tryGit(root, ['config', '-z', '--file=.gitmodules', '--get-regexp', '\\.path$'], { signal }),
  ]);
  const submodules = modules.stdout.split('\0').flatMap((entry) => entry.split('\n')[1] ?? []);
  const absolute = (file: string) => path.resolve(root, file);
  return {
    entries: entries.map(absolute),
    submodules: submodules.map(absolute).filter((dir) => isWithin(root, dir)),
  };
});

/**
 * Gives the worktree what git does not check out: links to submodules and to large folders of tools. Returns
 * the other ignored files in `dirs` and directly above them, such as lockfiles, `.env` and generated code.
 */
export async function ignoredFiles(run: Run, dirs: string[], link: (dir: string) => void): Promise<string[]> {
  const { entries, submodules } = await ignoredOf(run);
  const isInside = (entry: string) => dirs.some((dir) => isWithin(dir, entry));
  const expand = (entry: string): string[] => {
    const name = path.basename(entry);
    const kind = lstatSync(entry, { throwIfNoEntry: false });
    if (!kind || WORK_PRODUCT.test(name)) return [];
    if (!kind.isDirectory()) return kind.isFile() || kind.isSymbolicLink() ? [entry] : [];
    if (SHARED.test(name)) link(entry);
    else if (isInside(entry) && !name.startsWith('.'))
      return readdirSync(entry).flatMap((child) => expand(path.join(entry, child)));
    return [];
  };
  for (const dir of submodules) link(dir);
  const isNear = (entry: string) => isInside(entry) || dirs.some((dir) => isWithin(path.dirname(entry), dir));
  return [...new Set(entries.filter(isNear).flatMap(expand))];
}
