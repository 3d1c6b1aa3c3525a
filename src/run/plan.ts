import { gateNamed, withNeeds } from '../gates/list.ts';
import { commandLine, inFolder } from '../process/command.ts';
import { wordsOf } from '../process/execute.ts';
import { redactAll, redactor } from '../report/redact.ts';
import type { Plan } from '../report/types.ts';
import { UserError } from '../support/errors.ts';
import { discover } from '../workspace/discover.ts';
import { resolutionUnits } from '../workspace/resolution-units.ts';
import { pubGetCommand } from '../workspace/resolve.ts';
import { type Target, whyNoPackage } from './check.ts';

/** What `check` would do. It starts no Dart tool, and writes nothing. */
export async function plan({ repository, configuration }: Target): Promise<Plan> {
  const workspace = await discover(repository, configuration);
  if (workspace.packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const packages = resolutionUnits(workspace).flatMap(
    ({ root, packages: members, needsFlutter, flutterPackages }) => {
      const resolve = commandLine(
        root.path,
        wordsOf(pubGetCommand(needsFlutter ? 'flutter' : 'dart', root.dir)),
      );
      return members.map((pkg) => {
        const runner = flutterPackages.has(pkg) ? ('flutter' as const) : ('dart' as const);
        const steps = [
          { step: 'resolve', commands: [resolve] },
          ...(pkg.settings.setup
            ? [{ step: 'setup', commands: [inFolder(pkg.path, pkg.settings.setup)] }]
            : []),
          ...withNeeds(pkg.settings.gates).map((step) => ({
            step,
            commands: gateNamed(step).plan({ ...pkg, runner }),
          })),
        ];
        return { name: pkg.name, path: pkg.path, runner, steps };
      });
    },
  );
  const contract = configuration.settings.contract
    ? (await import('../gates/contract/open.ts')).planContract({ repository, configuration })
    : undefined;
  return redactAll(
    { packages, contract, skipped: workspace.skipped, warnings: workspace.warnings },
    redactor([]),
  );
}
