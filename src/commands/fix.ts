import type { Command } from 'commander';
import type { GoalCommand } from '../fix/goal/command.ts';
import { interruptSignal } from '../process/interrupt.ts';
import { lineProgress } from '../report/progress.ts';
import { openTarget, type Target } from '../run/check.ts';
import { writeReportFiles } from '../run/report-files.ts';
import { UserError } from '../support/errors.ts';
import { addSettingFlags } from './flags.ts';
import { printReport } from './output.ts';

const GOAL_SECONDS = 180;

export type OpenLoop = (dir: string) => Promise<{ target: Target; goal?: GoalCommand }>;

/** Gives a command the folder and the flags of a fix loop. The function that it returns reads them. */
export function addLoopFlags(command: Command): OpenLoop {
  command
    .argument('[dir]', 'the folder to repair', '.')
    .option(
      '--goal <command>',
      `Drive this shell command to exit 0, in place of the gates. --timeout is then ${GOAL_SECONDS} by default.`,
    )
    .option('--success <text>', 'With --goal, a text that the command must also print.');
  const readFlags = addSettingFlags(command);
  return async (dir) => {
    const { goal, success } = command.opts<{ goal?: string; success?: string }>();
    if (goal?.trim() === '') throw new UserError('--goal is empty. Give it a command.');
    if (success !== undefined && !goal)
      throw new UserError('--success needs --goal. Add it, or drop --success.');
    const flags = readFlags();
    const target = await openTarget(dir, flags);
    return {
      target,
      goal: goal ? { command: goal, success, timeout: flags.timeout ?? GOAL_SECONDS } : undefined,
    };
  };
}

export function addFixCommand(program: Command): void {
  const command = program
    .command('fix')
    .description(
      'Repair until every gate is green, or stop and say why. Exits 0 for green, 1 for a stop and 2 for a tool failure.',
    )
    .option('--json', 'Print the report, and only the report, as JSON.');
  const openLoop = addLoopFlags(command);
  command.action(async (dir: string, { json }: { json?: boolean }) => {
    const { target, goal } = await openLoop(dir);
    const [{ runLoop, reportOf }, { commandFixer }] = await Promise.all([
      import('../fix/loop.ts'),
      import('../fix/fixer.ts'),
    ]);
    const say = (line: string) => process.stderr.write(`${line}\n`);
    const options = { signal: interruptSignal(), progress: lineProgress(say), goal, say };
    const report = reportOf(await runLoop(target, { ...options, fixer: commandFixer(target, options) }));
    writeReportFiles(target.repository.dir, report);
    printReport(report, json);
  });
}
