import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { git } from '../process/git.ts';
import { withScratchFolder } from '../support/scratch.ts';
import type { Repository } from '../workspace/repository.ts';

/**
 * Lends a checkout of the commit `base`, outside the repository. `work` gets its root, may change
 * anything in it, and must end what it starts there: the folder is removed when `work` settles or the
 * process exits. It holds tracked files only, so nothing is resolved or generated.
 *
 * It is a repository of its own that borrows our objects. Unlike `git worktree add`, that runs no hook
 * and registers nothing, so even a killed run leaves no trace in the user's repository.
 */
export function withBaseWorktree<Result>(
  { root }: Pick<Repository, 'root'>,
  base: string,
  work: (worktree: string) => Promise<Result>,
  signal?: AbortSignal,
): Promise<Result> {
  return withScratchFolder(async (scratch) => {
    const worktree = path.join(scratch, path.basename(root) || 'base');
    const gitDir = path.join(worktree, '.git');
    const answer = await git(root, ['rev-parse', '--git-path', 'objects'], { signal });
    const objects = path.resolve(root, answer.replace(/\n$/, ''));
    const format = base.length === 64 ? ['--object-format=sha256'] : [];
    const own = { env: { GIT_DIR: gitDir }, signal };
    mkdirSync(worktree);
    await git(worktree, ['init', '--quiet', '--template=', ...format], own);
    mkdirSync(path.join(gitDir, 'objects', 'info'), { recursive: true });
    writeFileSync(path.join(gitDir, 'objects', 'info', 'alternates'), `${objects}\n`);
    writeFileSync(path.join(gitDir, 'shallow'), `${base}\n`);
    // Our own repository writes the files: it has the filters, and can fetch what a partial clone lacks.
    const env = { GIT_INDEX_FILE: path.join(gitDir, 'index'), GIT_WORK_TREE: worktree };
    const whole = ['core.sparseCheckout', 'core.splitIndex', 'core.fsmonitor', 'submodule.recurse'];
    const settings = whole.flatMap((name) => ['-c', `${name}=false`]);
    await git(root, [...settings, 'read-tree', '--reset', '-u', base], { env, signal });
    await git(worktree, ['update-ref', '--no-deref', 'HEAD', base], own);
    return work(worktree);
  });
}
