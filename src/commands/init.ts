import { type Command, Option } from 'commander';
import { interruptSignal } from '../process/interrupt.ts';
import { EXIT_CODES } from '../report/verdict.ts';
import { parseSettings } from '../settings/parse.ts';
import { paint, withProgress } from './output.ts';

interface Flags {
  ratchet?: boolean;
  force?: boolean;
  exclude?: string;
}

export function addInitCommand(program: Command): void {
  program
    .command('init')
    .description('Measure the repository, and write settings under which it passes today, and a workflow.')
    .argument('[dir]', 'the folder to check', '.')
    .option('--force', 'Replace the settings and the workflow that are there.')
    .option('--exclude <globs>', 'Package folders to leave out.', (value, earlier) =>
      [earlier ?? [], value].flat().join('\n'),
    )
    .addOption(
      new Option('--ratchet', "Raise each floor to today's coverage. None is lowered.").conflicts([
        'force',
        'exclude',
      ]),
    )
    .action(async (dir: string, flags: Flags) => {
      const { renderInit, renderRatchet } = await import('../init/words.ts');
      const signal = interruptSignal();
      if (flags.ratchet) {
        const { ratchet } = await import('../init/ratchet.ts');
        const result = await withProgress((progress) => ratchet(dir, { signal, progress }));
        process.stdout.write(renderRatchet(result));
        process.exitCode = EXIT_CODES[result.report.verdict];
        return;
      }
      const { init } = await import('../init/init.ts');
      const { exclude = [] } = parseSettings({ exclude: flags.exclude ?? null }, 'Flag');
      const result = await withProgress((progress) =>
        init(dir, { signal, progress, exclude, force: flags.force }),
      );
      process.stdout.write(renderInit(result, paint));
      process.exitCode = EXIT_CODES[result.measured?.report.verdict ?? 'pass'];
    });
}
