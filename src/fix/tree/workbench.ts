import { randomUUID } from 'node:crypto';
import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { messageOf, UserError } from '../../support/errors.ts';
import { relativePath } from '../../support/paths.ts';
import { ownFolder } from '../../workspace/own-folder.ts';
import type { Repository } from '../../workspace/repository.ts';
import { keepIndex, watchGit } from './git-state.ts';
import { keepFiles } from './kept-files.ts';
import { openStore, type Snapshot } from './store.ts';

/** What one repair did. */
export interface Edit {
  /** The id of the tree that it started from. */
  base: string;
  files: string[];
  /** What it did that no fix may do, whatever the files say. */
  offences: string[];
  /** Saves the edit as a patch, whose path it returns, and then takes it back. */
  undo(): Promise<string | undefined>;
}

export interface Fixes {
  files: string[];
  ignored: string[];
  patch?: string;
}

export type Workbench = Awaited<ReturnType<typeof openWorkbench>>;

/** Where repairs happen. `protectedFiles` are absolute, and may be ignored by git or lie outside the repository. */
export async function openWorkbench(
  { root, dir, inGit }: Repository,
  scratch: string,
  protectedFiles: string[],
) {
  if (!inGit) throw new UserError('Without git, no repair can be guarded or undone. Run `git init` first.');
  const store = await openStore(root, scratch);
  const start = await store.take();
  const loopId = `${new Date().toISOString().replace(/\.\d+Z|\W/g, '')}-${randomUUID().slice(0, 4)}`;
  const saved: string[] = [];
  /** What each edit that stands did to files that git ignores. */
  const ignoredEdits = new Set<string[]>();
  let undone = 0;

  async function save(
    name: string,
    before: Snapshot,
    now: Snapshot,
    files: string[],
    side: 'tree' | 'exact' = 'tree',
  ) {
    if (files.length === 0) return undefined;
    const output = path.join(ownFolder(dir, 'fix', loopId), `${name}.patch`);
    saved.push(output);
    return (await store.writePatch(before, now, files, output, side))
      ? relativePath(root, output)
      : undefined;
  }

  return {
    /** Call it before a repair, and the function that it returns after. The index is put back either way. */
    async begin(): Promise<() => Promise<Edit>> {
      const [before, tamperings, restoreIndex] = await Promise.all([
        store.take(),
        watchGit(root),
        keepIndex(root),
      ]);
      const guarded = keepFiles(() => protectedFiles);
      // `flutter clean` would take them along.
      const patches = keepFiles(() => saved);
      return async () => {
        patches.restore();
        const stuck = await restoreIndex().catch((error) => `left the index changed (${messageOf(error)})`);
        const [after, tampered] = await Promise.all([store.take(before), tamperings()]);
        const changed = await store.changed(before, after);
        const isUnseen = (file: string) => before.unseen.has(file) || after.unseen.has(file);
        const files = changed.filter((file) => !isUnseen(file));
        const ignored = changed.filter(isUnseen);
        ignoredEdits.add(ignored);
        const offences = [
          ...(stuck ? [stuck] : []),
          ...tampered.map(({ what }) => what),
          ...guarded.changed().map((file) => `edited ${relativePath(root, file)}`),
          ...after.hidden.map((file) => `made git ignore ${file}`),
        ];
        const undo = async () => {
          const now = await store.take(before);
          const name = `undone-${++undone}`;
          const patch = await save(name, before, now, files);
          await save(`${name}-ignored`, before, now, ignored, 'exact');
          await store.restore(before, now, changed);
          ignoredEdits.delete(ignored);
          for (const folder of before.untrackedFolders)
            mkdirSync(path.join(root, folder), { recursive: true });
          guarded.restore();
          for (const each of tampered) await each.undo();
          return patch;
        };
        return { base: before.tree, files, offences, undo };
      };
    },

    /**
     * Saves how `touched` differs from the start. What else the tests left in the tree is no part of the fix, and
     * nor are the repairs' edits to `ignored` files.
     */
    async finish(touched: string[], putBack: boolean): Promise<Fixes> {
      const unseen = new Set([...ignoredEdits].flat());
      if (touched.length === 0 && unseen.size === 0) return { files: [], ignored: [] };
      const now = await store.take(start);
      const wanted = new Set(touched);
      const hasNewDependencies = touched.some((file) => path.posix.basename(file) === 'pubspec.yaml');
      const follows = (file: string) =>
        hasNewDependencies && file.endsWith('pubspec.lock') && start.modes.has(file);
      const changed = await store.changed(start, now);
      const files = changed.filter((file) => (wanted.has(file) || follows(file)) && !start.unseen.has(file));
      const ignored = changed.filter((file) => unseen.has(file));
      const patch = await save('fixes', start, now, files);
      if (putBack) await store.restore(start, now, [...new Set([...files, ...ignored])]);
      return { files, ignored, patch };
    },
  };
}
