import { statSync } from 'node:fs';
import path from 'node:path';
import { inFolder } from '../../../process/command.ts';
import { type ExecuteOptions, execute } from '../../../process/execute.ts';
import type { Run } from '../../../run/run.ts';
import { UserError } from '../../../support/errors.ts';
import { withSdkFirst } from '../../../workspace/sdk.ts';
import type { ShellTerm } from '../schema.ts';

export function shownLine(term: ShellTerm): string {
  return inFolder(term.in ?? '.', term.run);
}

export function folderOf(term: ShellTerm, { repository }: Run): string {
  const folder = path.resolve(repository.root, term.in ?? '.');
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UserError(`There is no folder ${term.in} to run \`${term.run}\` in. Correct \`in\`.`);
}

export function runShell(term: ShellTerm, run: Run, onStdoutLine?: ExecuteOptions['onStdoutLine']) {
  const cwd = folderOf(term, run);
  const sdk = run.packages.find(({ dir }) => dir === cwd)?.sdk;
  const env = sdk && withSdkFirst(sdk);
  const timeout = term.timeout ?? run.configuration.settings.timeout;
  const options = { timeout, signal: run.signal, env, onStdoutLine };
  return execute({ program: term.run, args: [], cwd, shell: true }, options);
}
