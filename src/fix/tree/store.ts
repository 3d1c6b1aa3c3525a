import { randomUUID } from 'node:crypto';
import {
  chmodSync,
  constants,
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { git, gitList } from '../../process/git.ts';
import { foldersOf, type Listing, listTree } from './listing.ts';

/** The working tree at one moment, uncommitted and untracked work included. */
export interface Snapshot extends Listing {
  /** A tree of the bytes on disk, in the store's own repository. */
  exact: string;
  /** A tree as `git add` would make it, in the user's repository. Diffs and patches use it. */
  tree: string;
}

export type Store = Awaited<ReturnType<typeof openStore>>;

type Environment = Record<string, string>;

/** These beat every `.gitattributes` and `core.autocrlf`. */
const NO_CONVERSION = '* -text -filter -ident -working-tree-encoding\n';
const PLAIN = ['core.fsmonitor', 'core.splitIndex', 'core.safecrlf'].flatMap((key) => ['-c', `${key}=false`]);

export async function gitPath(root: string, name: string): Promise<string> {
  return path.resolve(root, (await git(root, ['rev-parse', '--git-path', name])).replace(/\n$/, ''));
}

/** Takes and restores snapshots. It moves no ref and leaves the index alone, and no interrupt stops it half-way. */
export async function openStore(root: string, scratch: string) {
  const folder = path.join(scratch, 'store');
  const own = { GIT_DIR: folder, GIT_WORK_TREE: root };
  const format = (await git(root, ['rev-parse', '--show-object-format'])).trim();
  await git(root, ['init', '--quiet', '--template=', `--object-format=${format}`], { env: own });
  mkdirSync(path.join(folder, 'info'));
  writeFileSync(path.join(folder, 'info/attributes'), NO_CONVERSION);
  // What is committed need not be copied.
  writeFileSync(path.join(folder, 'objects/info/alternates'), `${await gitPath(root, 'objects')}\n`);
  const userIndex = await gitPath(root, 'index');

  const newIndex = () => ({ GIT_INDEX_FILE: path.join(scratch, randomUUID()) });
  const feed = (env: Environment, args: string[], files: string[]) =>
    git(root, [...PLAIN, ...args, '-z', '--stdin'], {
      env,
      input: files.map((file) => `${file}\0`).join(''),
    });

  async function indexOf(tree: string, base: Environment = {}): Promise<Environment> {
    const env = { ...base, ...newIndex() };
    await git(root, [...PLAIN, 'read-tree', tree], { env });
    return env;
  }

  async function writeTree(env: Environment, present: string[], gone: string[]): Promise<string> {
    if (gone.length > 0) await feed(env, ['update-index', '--force-remove'], gone);
    await feed(
      env,
      ['update-index', '--add', '--remove', '--replace', '--ignore-skip-worktree-entries'],
      present,
    );
    return (await git(root, [...PLAIN, 'write-tree'], { env })).trim();
  }

  function removeAdded(file: string, before: Snapshot): void {
    rmSync(path.join(root, file), { force: true });
    for (const parent of foldersOf(file)) {
      if (before.untrackedFolders.has(parent) || readdirSync(path.join(root, parent)).length > 0) return;
      rmdirSync(path.join(root, parent));
    }
  }

  return {
    async take(earlier?: Snapshot): Promise<Snapshot> {
      const listing = await listTree(root, earlier);
      const files = [...listing.modes.keys()];
      const copy = newIndex();
      if (existsSync(userIndex)) cpSync(userIndex, copy.GIT_INDEX_FILE, { preserveTimestamps: true });
      const exact = await writeTree({ ...own, ...newIndex() }, files, []);
      const seen = files.filter((file) => !listing.unseen.has(file));
      return { ...listing, exact, tree: await writeTree(copy, seen, listing.gone) };
    },

    /** The paths whose bytes or modes differ. */
    async changed(before: Snapshot, after: Snapshot): Promise<string[]> {
      const args = ['diff-tree', '-r', '-z', '--name-only', '--no-renames', before.exact, after.exact];
      const modes = [...after.modes].filter(([file, mode]) => before.modes.get(file) !== mode);
      return [
        ...new Set([...(await gitList(root, args, { env: own })), ...modes.map(([file]) => file)]),
      ].sort();
    },

    /** Puts these paths, and no others, back as they were. */
    async restore(before: Snapshot, now: Snapshot, files: string[]): Promise<void> {
      for (const file of files) if (!before.modes.has(file) && now.modes.has(file)) removeAdded(file, before);
      const known = files.filter((file) => before.modes.has(file));
      await feed(await indexOf(before.exact, own), ['checkout-index', '--force'], known);
      for (const file of known) {
        const mode = before.modes.get(file) ?? 0;
        // Git keeps one bit of a mode.
        if (!isLink(mode)) chmodSync(path.join(root, file), mode);
      }
    },

    /**
     * Writes how these paths changed, for `git apply`. False, with no file, if that shows no difference.
     * Ignored files need `exact`, which keeps them out of the user's repository.
     */
    async writePatch(
      before: Snapshot,
      now: Snapshot,
      files: string[],
      output: string,
      side: 'tree' | 'exact',
    ): Promise<boolean> {
      const env = await indexOf(before[side], side === 'exact' ? own : {});
      const present = files.filter((file) => now.modes.has(file));
      const tree = await writeTree(
        env,
        present,
        files.filter((file) => !now.modes.has(file)),
      );
      await git(root, ['diff-tree', '-r', '--patch', '--binary', `--output=${output}`, before[side], tree], {
        env: { ...env, GIT_DIFF_OPTS: '' },
      });
      if (statSync(output).size > 0) return true;
      rmSync(output);
      return false;
    },
  };
}

function isLink(mode: number): boolean {
  return (mode & constants.S_IFMT) === constants.S_IFLNK;
}
