import type { Command } from 'commander';
import { renderJson } from '../report/json.ts';
import { joinBlocks } from '../report/terminal.ts';
import { oneLine } from '../report/text.ts';
import { plural } from '../support/words.ts';
import { openRepository } from '../workspace/repository.ts';

const actions = () => import('../gates/contract/actions.ts');

export function addContractCommand(program: Command): void {
  const contract = program.command('contract').description('Approve a contract, or prepare one.');

  contract
    .command('approve')
    .description('Check a contract, and record its digest beside it. Any later edit undoes the approval.')
    .argument('<file>', 'the contract')
    .action(async (file: string) => {
      const { approval, criteria } = await (await actions()).approveFile(file);
      finish([
        `Approved ${plural(criteria, 'criterion', 'criteria')}. Commit ${approval} with the contract.`,
      ]);
    });

  contract
    .command('baseline')
    .description('Pin the commit and the graphs that contracts compare with when no base is named.')
    .argument('[dir]', 'a folder of the repository', '.')
    .option('--base <ref>', 'Pin the commit at which HEAD left this branch or commit.', 'HEAD')
    .action(async (dir: string, { base }: { base: string }) => {
      const { commit, graphs, changedFiles } = await (await actions()).pinBaseline(
        await openRepository(dir),
        base,
      );
      const { imports, navigation } = graphs;
      const sizes = `${plural(imports.libraries.length, 'library', 'libraries')} and ${plural(navigation.routes.length, 'route')}`;
      const already = `The change holds ${plural(changedFiles, 'file')} already.`;
      finish([`Pinned ${commit.slice(0, 12)}, with ${sizes}.`, ...(changedFiles > 0 ? [already] : [])]);
    });

  contract
    .command('graph')
    .description("Print the working tree's graphs, with the names that a contract can use.")
    .argument('[dir]', 'a folder of the repository', '.')
    .option('--json', 'Print them as JSON.')
    .action(async (dir: string, { json }: { json?: boolean }) => {
      const { currentGraphs, describeGraphs } = await actions();
      const graphs = await currentGraphs(await openRepository(dir));
      if (!json) return finish(describeGraphs(graphs));
      process.stdout.write(renderJson(graphs));
      process.exitCode = 0;
    });
}

function finish(lines: string[]): void {
  process.stdout.write(joinBlocks([lines.map(oneLine)]));
  process.exitCode = 0;
}
