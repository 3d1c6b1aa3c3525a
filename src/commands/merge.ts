import type { Command } from 'commander';
import { writeReportFiles } from '../run/report-files.ts';
import { openRepository } from '../workspace/repository.ts';
import { printReport } from './output.ts';

export function addMergeCommand(program: Command): void {
  program
    .command('merge')
    .description('Join the reports of all shards of a run into its verdict. Exits as check does.')
    .argument('<reports...>', "the shards' JSON reports, or folders that hold them")
    .option('--json', 'Print the report, and only the report, as JSON.')
    .action(async (paths: string[], options: { json?: boolean }) => {
      const { mergeShards } = await import('../run/shards/merge.ts');
      const repository = await openRepository('.');
      const report = mergeShards(paths, repository.commit);
      writeReportFiles(repository.dir, report);
      printReport(report, options.json);
    });
}
