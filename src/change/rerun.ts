import type { GateName } from '../gates/names.ts';
import { commandLine } from '../process/command.ts';
import type { Run } from '../run/run.ts';
import { relativePath } from '../support/paths.ts';

/** The command that runs one gate again, against the same base. */
export function rerunCommand({ repository: { root, dir } }: Run, gate: GateName, base: string): string {
  return commandLine(relativePath(root, dir), ['green-gate', 'check', '--gates', gate, '--base', base]);
}
