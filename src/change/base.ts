import { git, tryGit } from '../process/git.ts';
import { UserError } from '../support/errors.ts';
import type { Repository } from '../workspace/repository.ts';
import type { BaseHint } from './base-hint.ts';
import { historyOf } from './history.ts';

export interface Base {
  commit: string;
  /** The proposed commit, when what is checked out is its merge into the base. */
  mergedHead?: string;
}

const NO_BASE =
  'There is no base to compare with. Name a branch or commit with `--base`, such as `--base main`, or with the `base` setting.';

/** Finds the base and fetches it if need be. Throws a `UserError` that says how to supply one. */
export async function findBase(
  repository: Repository,
  stated: string | undefined,
  hint: BaseHint | undefined,
  signal?: AbortSignal,
): Promise<Base> {
  const { commit, target, head } = hint ?? {};
  const named = stated || commit || target;
  if (!named) throw new UserError(NO_BASE);
  if (!repository.commit) {
    const lack = repository.inGit ? 'has no commit yet' : 'is not a git repository';
    throw new UserError(
      `There is no base to compare with: this folder ${lack}. Check out with git, or commit.`,
    );
  }
  const history = historyOf(repository.root, repository.commit, hint?.login, signal);
  const [firstParent, secondParent] = head ? await parentsOf(repository.root, repository.commit) : [];
  const mergedHead = secondParent === head ? head : undefined;
  if (stated) return { commit: await history.mergeBaseWith(stated), mergedHead };
  if (commit) return { commit: await history.obtain(commit) };
  if (mergedHead && firstParent) return { commit: await history.obtain(firstParent), mergedHead };
  const base = await history.mergeBaseWith(named);
  if (head) await requireCheckedOut(head, repository.root);
  return { commit: base };
}

/** From the commit's own text, since a shallow clone hides parents from every other command. */
async function parentsOf(root: string, commit: string): Promise<string[]> {
  const [header = ''] = (await git(root, ['cat-file', 'commit', commit])).split('\n\n', 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}

/** With the target branch checked out the change would be empty, and every comparison would pass. */
async function requireCheckedOut(head: string, root: string): Promise<void> {
  if ((await tryGit(root, ['merge-base', '--is-ancestor', head, 'HEAD'])).exitCode === 0) return;
  throw new UserError(
    `What is checked out does not hold the proposed commit ${head.slice(0, 12)}. Check that out, or set \`base\`.`,
  );
}
