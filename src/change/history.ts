import { outputOf } from '../process/execute.ts';
import { tryGit } from '../process/git.ts';
import { UserError } from '../support/errors.ts';

/** How far a shallow clone is deepened, in turn, to find a merge base. The last is git's own "all". */
const DEEPENINGS = [50, 1000, 2_147_483_647];
const FETCH = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', '--no-auto-gc'];

/** Questions about the commits around `head`, which fetch from `origin` only what the clone lacks. */
export function historyOf(root: string, head: string, signal?: AbortSignal) {
  const ask = async (...args: string[]) => {
    const outcome = await tryGit(root, args, { signal });
    return outcome.exitCode === 0 ? outcome.stdout.trim() : undefined;
  };
  const resolve = (name: string) => ask('rev-parse', '--verify', '--quiet', `${name}^{commit}`);
  const isShallow = async () => (await ask('rev-parse', '--is-shallow-repository')) === 'true';
  const fetch = async (options: string[], names: string[], problem: string) => {
    const outcome = await tryGit(root, [...FETCH, ...options, 'origin', ...names], { signal });
    if (outcome.exitCode === 0) return;
    const cause = outcome.interruption?.text ?? `said: ${outputOf(outcome).split('\n', 1)[0]}`;
    throw new UserError(
      `${problem} Check \`base\`, or fetch the history first (\`fetch-depth: 0\` in a workflow). git fetch ${cause}`,
    );
  };

  /** The id of a commit, branch or tag. */
  async function obtain(name: string): Promise<string> {
    if (/^[-+]|[:*\s]/.test(name))
      throw new UserError(`The base "${name}" is no branch or commit. Correct it.`);
    const known = (await resolve(name)) ?? (await resolve(`origin/${name}`));
    if (known) return known;
    const problem = `The base ${name} is not in this clone, and could not be fetched.`;
    // A depth would make a full clone shallow.
    await fetch((await isShallow()) ? ['--depth=1'] : [], [name.replace(/^origin\//, '')], problem);
    const fetched = await resolve('FETCH_HEAD');
    if (!fetched) throw new UserError(`The base ${name} is no commit. Correct it.`);
    return fetched;
  }

  async function mergeBaseWith(name: string): Promise<string> {
    const target = await obtain(name);
    const problem = `This clone holds no commit that HEAD shares with the base ${name}.`;
    let found = await ask('merge-base', target, head);
    for (const depth of DEEPENINGS) {
      if (found || !(await isShallow())) break;
      await fetch([`--depth=${depth}`], [target, head], problem);
      found = await ask('merge-base', target, head);
    }
    if (!found) throw new UserError(`${problem} Name a base from the same history.`);
    return found;
  }

  return { obtain, mergeBaseWith };
}
