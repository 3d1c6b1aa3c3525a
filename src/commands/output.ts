import { styleText } from 'node:util';
import { renderJson } from '../report/json.ts';
import { lineProgress } from '../report/progress.ts';
import { exitCodeOf } from '../report/shard.ts';
import { type Paint, plain, renderTerminal } from '../report/terminal.ts';
import { oneLine } from '../report/text.ts';
import type { Report } from '../report/types.ts';
import type { Progress } from '../run/check.ts';
import { formatSeconds, listSome, secondsSince } from '../support/words.ts';

export const paint: Paint = process.stdout.isTTY && process.stdout.hasColors() ? styleText : plain;

/** Prints a report on standard output, and makes its verdict the exit code. */
export function printReport(report: Report, asJson: boolean | undefined): void {
  process.stdout.write(asJson ? renderJson(report) : renderTerminal(report, paint));
  process.exitCode = exitCodeOf(report);
}

/** Shows progress on standard error while `work` runs: live in a terminal, and as plain lines elsewhere. */
export async function withProgress<Result>(work: (progress: Progress) => Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work(lineProgress((line) => process.stderr.write(`${line}\n`)));
  const { logUpdateStderr: show } = await import('log-update');
  const since = performance.now();
  let waiting = new Set<string>();
  let total = 0;
  let frame = 0;
  const timer = setInterval(() => {
    const spinner = '⠋⠙⠹⠸⠼⠴⠦⠧⠇⠏'[frame++ % 10];
    const count = `${total - waiting.size}/${total} packages, ${formatSeconds(secondsSince(since))}`;
    show(`${spinner} ${count} ${paint('dim', oneLine(listSome([...waiting], 3)))}`);
  }, 100);
  try {
    return await work({
      started(paths) {
        waiting = new Set(paths);
        total = paths.length;
      },
      finished: (pkg) => waiting.delete(pkg.path),
    });
  } finally {
    clearInterval(timer);
    show.clear();
    show.done();
  }
}
