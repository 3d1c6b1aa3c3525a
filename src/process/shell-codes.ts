import type { Outcome } from './execute.ts';

/** A POSIX shell exits 126 or 127, and cmd.exe 9009, when it cannot start the program. */
export function couldNotStart({ exitCode }: Outcome): boolean {
  return exitCode === 126 || exitCode === 127 || exitCode === 9009;
}
