import type { Command } from 'commander';
import { interruptSignal } from '../process/interrupt.ts';
import { renderJson } from '../report/json.ts';
import type { Shard } from '../report/shard.ts';
import { renderPlan } from '../report/terminal.ts';
import { check, openTarget } from '../run/check.ts';
import { plan } from '../run/plan.ts';
import { writeReportFiles } from '../run/report-files.ts';
import { checkShard, planShard } from '../run/shards/run-shard.ts';
import { parseShard } from '../run/shards/select.ts';
import { addSettingFlags } from './flags.ts';
import { paint, printReport, withProgress } from './output.ts';

export function addCheckCommand(program: Command): void {
  const command = program
    .command('check')
    .description('Run the gates on every package. Exits 0 for pass, 1 for fail and 2 for undetermined.')
    .argument('[dir]', 'the folder to check', '.')
    .option('--json', 'Print the report, and only the report, as JSON.')
    .option('--shard <i/n>', 'Run one share of the work, and leave the verdict to `merge`.', parseShard)
    .option('--plan', 'Print the packages, gates and commands, and run nothing.');
  const readFlags = addSettingFlags(command);
  command.action(async (dir: string, options: { json?: boolean; plan?: boolean; shard?: Shard }) => {
    const { shard } = options;
    const target = await openTarget(dir, readFlags());
    if (options.plan) {
      const planned = await (shard ? planShard(target, shard) : plan(target));
      process.stdout.write(options.json ? renderJson(planned) : renderPlan(planned, paint));
      process.exitCode = 0;
      return;
    }
    const report = await withProgress((progress) => {
      const running = { signal: interruptSignal(), progress };
      return shard ? checkShard(target, shard, running) : check(target, running);
    });
    writeReportFiles(target.repository.dir, report);
    printReport(report, options.json);
  });
}
