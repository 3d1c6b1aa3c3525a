import { tryGit } from '../process/git.ts';
import type { Repository } from '../workspace/repository.ts';

export interface Trunk {
  name: string;
  /** The revision to compare with: the remote's, where there is one. */
  ref: string;
}

/** The branch that changes are merged into. Undefined before the first commit. */
export async function findTrunk({ root, commit }: Repository): Promise<Trunk | undefined> {
  if (!commit) return undefined;
  const ask = async (...args: string[]) => (await tryGit(root, args)).stdout.trim();
  const [remoteHead, current, listed] = await Promise.all([
    ask('symbolic-ref', '--quiet', '--short', 'refs/remotes/origin/HEAD'),
    ask('symbolic-ref', '--quiet', '--short', 'HEAD'),
    ask('for-each-ref', '--format=%(refname:lstrip=2)', 'refs/heads', 'refs/remotes/origin'),
  ]);
  const branches = new Set(listed.split('\n'));
  const ref = [remoteHead, 'origin/main', 'origin/master', 'main', 'master', current].find(
    (each) => each && branches.has(each),
  );
  return ref ? { ref, name: ref.replace(/^origin\//, '') } : undefined;
}
