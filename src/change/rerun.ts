import type { GateName } from '../gates/names.ts';
import { commandLine } from '../process/command.ts';
import type { Run } from '../run/run.ts';
import { relativePath } from '../support/paths.ts';

/** The command that runs these gates again, against the same base. With none, the settings file chooses. */
export function rerunCommand({ repository: { root, dir } }: Run, gates: GateName[], base: string): string {
  const chosen = gates.length > 0 ? ['--gates', gates.join()] : [];
  return commandLine(relativePath(root, dir), ['green-gate', 'check', ...chosen, '--base', base]);
}
