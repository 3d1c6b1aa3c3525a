import { UserError } from '../support/errors.ts';
import { describeEnding, type ExecuteOptions, execute, type Outcome, outputOf } from './execute.ts';

type GitOptions = Partial<ExecuteOptions>;

export function tryGit(cwd: string, args: string[], options: GitOptions = {}): Promise<Outcome> {
  // In a container job another user owns the checkout. We run its tests, so it is trusted already.
  const command = { program: 'git', args: ['-c', 'safe.directory=*', ...args], cwd };
  const env = { GIT_TERMINAL_PROMPT: '0', GIT_OPTIONAL_LOCKS: '0', ...options.env };
  return execute(command, { timeout: 300, keepStdout: true, ...options, env });
}

/** Git's standard output. Throws if git fails. */
export async function git(cwd: string, args: string[], options: GitOptions = {}): Promise<string> {
  const outcome = await tryGit(cwd, args, options);
  if (outcome.exitCode === 0) return outcome.stdout;
  const name = args.find((word, index) => word !== '-c' && args[index - 1] !== '-c');
  throw new UserError(`${describeEnding(`git ${name}`, outcome)}\n${outputOf({ ...outcome, stdout: '' })}`);
}

/** The entries that a git command prints under `-z`. */
export async function gitList(cwd: string, args: string[], options: GitOptions = {}): Promise<string[]> {
  return (await git(cwd, args, options)).split('\0').filter(Boolean);
}
