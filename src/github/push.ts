import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { historyOf, loggedIn } from '../change/history.ts';
import { gitPath } from '../fix/tree/store.ts';
import { withholding } from '../fix/withheld.ts';
import { git, gitList, tryGit } from '../process/git.ts';
import type { Loop } from '../report/loop-types.ts';
import type { CheckOptions } from '../run/check.ts';
import { UserError } from '../support/errors.ts';
import { withScratchFolder } from '../support/scratch.ts';
import { listSome, shorten } from '../support/words.ts';
import type { Destination } from './push-destination.ts';

const MESSAGE = "fix: apply Green Gate's repairs";
const CHECKS_WAIT =
  "After a push with the default token, its checks wait until someone approves the run or pushes again; an app's token as `github-token` starts them.";
const BOT = { name: 'github-actions[bot]', email: '41898282+github-actions[bot]@users.noreply.github.com' };

/**
 * Commits the patch on the pull request's head, and pushes it without force. Throws a UserError if it does not.
 *
 * Hooks are the repository's code, so they run but never meet the token: the commit is made and pushed without
 * it to a repository of ours, and only that one, which has no hooks, talks to the server.
 */
export function pushFixes(
  root: string,
  patch: string,
  destination: Destination,
  options: CheckOptions,
): Promise<Loop['push']> {
  const { url, branch, head } = destination;
  const { signal, baseHint, secrets } = options;
  const ref = `refs/heads/${branch}`;
  return withScratchFolder(async (scratch) => {
    const [worktree, relay] = [path.join(scratch, 'head'), path.join(scratch, 'relay')];
    const hooks = ['-c', `core.hooksPath=${await gitPath(root, 'hooks')}`];
    const must = async (problem: string, cwd: string, args: string[], env = {}) => {
      const { exitCode, stdout, stderr, interruption } = await tryGit(cwd, args, {
        signal,
        env: { ...withholding(secrets), ...env },
      });
      if (exitCode === 0) return stdout.trim();
      throw new UserError(`${problem} git ${interruption?.text ?? `said: ${shorten(stderr.trim(), 1000)}`}`);
    };
    const run = (problem: string, ...args: string[]) => must(problem, worktree, [...hooks, ...args]);
    const login = { ...(baseHint?.login && loggedIn(baseHint.login)), GIT_DIR: relay };
    const noHooks = ['-c', `core.hooksPath=${path.join(relay, 'hooks')}`];
    const remote = (problem: string, ...args: string[]) => must(problem, relay, [...noHooks, ...args], login);

    await historyOf(root, head, baseHint?.login, signal).obtain(head);
    await createRelay(root, relay, ref, head);
    const tips = await remote('The branch could not be read.', 'ls-remote', '--', url, ref);
    if (!tips.split('\n').includes(`${head}\t${ref}`))
      throw new UserError('The branch has moved since this run began.');
    await must('The branch could not be checked out.', root, ['worktree', 'add', '--detach', worktree, head]);
    try {
      const conflict = 'They do not apply to the branch itself. Merge its base into it.';
      await run(conflict, 'apply', '--index', '--whitespace=nowarn', patch);
      await refuseLargeFiles(worktree);
      const proven = await git(worktree, ['write-tree']);
      await run('The commit was refused.', ...(await identity(root)), 'commit', '-qm', MESSAGE);
      if ((await git(worktree, ['rev-parse', 'HEAD^{tree}'])) !== proven)
        throw new UserError('A hook changed the commit, so it is no longer what was green.');
      await run('A hook refused the push.', 'push', '-q', '--no-follow-tags', relay, `HEAD:${ref}`);
    } finally {
      await tryGit(root, ['worktree', 'remove', '--force', worktree]);
    }
    await remote(
      'The push was refused. It needs `contents: write`.',
      'push',
      '-q',
      '--',
      url,
      `${ref}:${ref}`,
    );
    const commit = await remote('The commit is gone.', 'rev-parse', ref);
    return { commit, note: `The fixes were pushed to ${branch} as ${commit.slice(0, 12)}. ${CHECKS_WAIT}` };
  });
}

/** The relay sends git's objects alone, so the branch would get pointers to content that the server lacks. */
async function refuseLargeFiles(worktree: string): Promise<void> {
  const staged = ['diff', '--cached', '--name-only', '-z', '--no-renames', '--diff-filter=d'];
  const files = await gitList(worktree, [...staged, '--', ':(attr:filter=lfs)']);
  if (files.length > 0)
    throw new UserError(
      `Git LFS keeps ${listSome(files)}, and no LFS object is uploaded. Apply the patch yourself.`,
    );
}

/** A bare repository whose one branch is at `head`, as the server's is. It borrows the checkout's objects. */
async function createRelay(root: string, relay: string, ref: string, head: string): Promise<void> {
  const own = { env: { GIT_DIR: relay } };
  await git(root, ['init', '--quiet', '--bare', '--template='], own);
  writeFileSync(path.join(relay, 'objects/info/alternates'), `${await gitPath(root, 'objects')}\n`);
  writeFileSync(path.join(relay, 'shallow'), `${head}\n`);
  await git(relay, ['update-ref', ref, head], own);
}

async function identity(root: string): Promise<string[]> {
  const isSet = (await tryGit(root, ['config', 'user.email'])).exitCode === 0;
  return isSet ? [] : ['-c', `user.name=${BOT.name}`, '-c', `user.email=${BOT.email}`];
}
