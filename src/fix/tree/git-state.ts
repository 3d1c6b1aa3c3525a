import {
  existsSync,
  readdirSync,
  readFileSync,
  renameSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import path from 'node:path';
import { git, tryGit } from '../../process/git.ts';
import { relativePath } from '../../support/paths.ts';
import { keepFiles } from './kept-files.ts';
import { gitPath } from './store.ts';

/** Something that a repair did to git itself. */
export interface Tampering {
  what: string;
  undo(): Promise<unknown>;
}

const REFLOG = ['-m', 'green-gate: undo a forbidden fix'];

/** Notes HEAD, the stash and the hooks. Other branches may move: another worktree may be at work on them. */
export async function watchGit(root: string): Promise<() => Promise<Tampering[]>> {
  const ask = async (...args: string[]) => (await tryGit(root, args)).stdout.trim();
  const read = async () => {
    const [branch, commit, stashes, hooksPath] = await Promise.all([
      ask('symbolic-ref', '--quiet', 'HEAD'),
      ask('rev-parse', '--quiet', '--verify', 'HEAD'),
      ask('stash', 'list', '--format=%H %gs'),
      ask('config', '--local', 'core.hooksPath'),
    ]);
    return { branch, commit, stashes: stashes.split('\n').filter(Boolean), hooksPath };
  };
  const [before, hooks, exclude] = await Promise.all([
    read(),
    gitPath(root, 'hooks'),
    gitPath(root, 'info/exclude'),
  ]);
  const hookFiles = () =>
    statSync(hooks, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(hooks) : [];
  const files = keepFiles(() => [exclude, ...hookFiles().map((name) => path.join(hooks, name))]);
  const ownStash = `on ${before.branch.replace('refs/heads/', '') || '(no branch)'}:`.toLowerCase();

  async function restoreHead(): Promise<void> {
    const { branch, commit } = before;
    if (branch) await git(root, ['symbolic-ref', 'HEAD', branch]);
    await git(root, [
      'update-ref',
      ...REFLOG,
      '--no-deref',
      ...(commit ? [branch || 'HEAD', commit] : ['-d', branch]),
    ]);
  }

  return async () => {
    const now = await read();
    const found: Tampering[] = [];
    const note = (what: string, undo: Tampering['undo']) => found.push({ what, undo });
    if (now.branch !== before.branch || now.commit !== before.commit)
      note(
        `changed git history: it left HEAD at ${now.commit.slice(0, 12)} on ${now.branch || 'no branch'}`,
        restoreHead,
      );
    // Oldest first, so that dropping one renumbers none of the rest.
    for (const [index, stash] of [...now.stashes.entries()].reverse()) {
      if (before.stashes.includes(stash) || !stash.toLowerCase().includes(ownStash)) continue;
      note(`left the stash ${stash.slice(0, 12)}`, () =>
        git(root, ['stash', 'drop', '--quiet', `stash@{${index}}`]),
      );
    }
    for (const stash of before.stashes.filter((each) => !now.stashes.includes(each)).reverse()) {
      const [id = '', ...words] = stash.split(' ');
      note(`dropped the stash ${id.slice(0, 12)}`, () =>
        git(root, ['stash', 'store', '-m', words.join(' '), id]),
      );
    }
    if (now.hooksPath !== before.hooksPath) {
      const args = before.hooksPath ? ['core.hooksPath', before.hooksPath] : ['--unset', 'core.hooksPath'];
      note('changed core.hooksPath', () => git(root, ['config', '--local', ...args]));
    }
    for (const file of files.changed())
      note(`edited ${relativePath(root, file)}`, async () => files.restore());
    return found;
  };
}

/** Notes what is staged. The function that it returns stages exactly that again. */
export async function keepIndex(root: string): Promise<() => Promise<void>> {
  const file = await gitPath(root, 'index');
  const entries = () => git(root, ['ls-files', '-z', '--stage', '-v']);
  const staged = await entries();
  const original = existsSync(file) ? { bytes: readFileSync(file), stats: statSync(file) } : undefined;
  return async () => {
    if ((await entries()) === staged) return;
    if (!original) return void (await git(root, ['read-tree', '--empty']));
    // Git's own way to replace it. Its time tells git which entries it must not trust.
    const lock = `${file}.lock`;
    writeFileSync(lock, original.bytes, { flag: 'wx' });
    utimesSync(lock, original.stats.atime, original.stats.mtime);
    renameSync(lock, file);
  };
}
