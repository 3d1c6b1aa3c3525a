import type { Progress } from '../run/check.ts';
import { plural } from '../support/words.ts';
import { packageLine, plain } from './terminal.ts';

/** Progress for a log: a line at the start, and one as each package ends. */
export function lineProgress(write: (line: string) => void): Progress {
  let [done, total] = [0, 0];
  return {
    started(paths) {
      [done, total] = [0, paths.length];
      write(`Checking ${plural(total, 'package')}`);
    },
    finished: (pkg) => write(`[${++done}/${total}] ${packageLine(pkg, plain)}`),
  };
}
