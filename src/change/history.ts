import { tryGit } from '../process/git.ts';
import { UserError } from '../support/errors.ts';
import { firstLine } from '../support/words.ts';
import type { BaseHint } from './base-hint.ts';

/** By how many commits a shallow clone is deepened, in turn, to find a merge base. */
const DEEPENINGS = ['--deepen=50', '--deepen=1000', '--unshallow'];
const FETCH = [
  '-c',
  'gc.auto=0',
  '-c',
  'maintenance.auto=false',
  'fetch',
  '-q',
  '--no-tags',
  '--no-recurse-submodules',
];

/** Questions about the commits around `head`, which fetch from `origin` only what the clone lacks. */
export function historyOf(root: string, head: string, login: BaseHint['login'], signal?: AbortSignal) {
  const ask = async (...args: string[]) => {
    const outcome = await tryGit(root, args, { signal });
    return outcome.exitCode === 0 ? outcome.stdout.trim() : undefined;
  };
  const resolve = (name: string) => ask('rev-parse', '--verify', '--quiet', `${name}^{commit}`);
  const isShallow = async () => (await ask('rev-parse', '--is-shallow-repository')) === 'true';

  async function fetch(options: string[], names: string[], problem: string): Promise<void> {
    const args = [...FETCH, ...options, 'origin', ...names];
    let outcome = await tryGit(root, args, { signal });
    if (outcome.exitCode && login) outcome = await tryGit(root, args, { signal, env: loggedIn(login) });
    if (outcome.exitCode === 0) return;
    const cause = outcome.interruption?.text ?? `said: ${firstLine(outcome.stderr)}`;
    throw new UserError(
      `${problem} Check \`base\`, or fetch the history first (\`fetch-depth: 0\` in a workflow). git fetch ${cause}`,
    );
  }

  /** The id of a commit, branch or tag. */
  async function obtain(name: string): Promise<string> {
    if (/^[-+^]|[:*]/.test(name))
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
    let found = await ask('merge-base', target, head);
    // Where the history above a shared commit is cut off, a later shared one may hide behind the cut.
    const isCertain = async () =>
      found && (await ask('rev-list', '--max-parents=0', target, head, `^${found}`)) === '';
    for (const deepening of DEEPENINGS) {
      if (!(await isShallow()) || (await isCertain())) break;
      await fetch([deepening], [target, head], `This clone is too shallow to show where HEAD left ${name}.`);
      found = await ask('merge-base', target, head);
    }
    if (!found) throw new UserError(`HEAD shares no commit with ${name}. Name a base from the same history.`);
    return found;
  }

  return { obtain, mergeBaseWith };
}

/** In the environment, where no list of processes shows it. The empty header drops any that is configured. */
export function loggedIn({ origin, basic }: NonNullable<BaseHint['login']>): Record<string, string> {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const entries = ['', `Authorization: Basic ${basic}`].flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value],
  ]);
  return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(first + 2) };
}
