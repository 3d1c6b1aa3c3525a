import path from 'node:path';
import { BASELINE_FILE } from '../../gates/contract/baseline.ts';
import { contractFiles } from '../../gates/contract/files.ts';
import { withNeeds } from '../../gates/list.ts';
import { type CheckOptions, check, secretsOf, type Target } from '../../run/check.ts';
import { reachable } from '../../support/collections.ts';
import { discover } from '../../workspace/discover.ts';
import type { Package } from '../../workspace/package.ts';
import { directDependencies } from '../../workspace/pubspec.ts';
import { CONTRACT_ROUNDS } from '../rules.ts';
import type { Goal } from './goal.ts';

/** Green is a pass of `check`. */
export async function gatesGoal(target: Target, options: CheckOptions): Promise<Goal> {
  const { repository, configuration } = target;
  const { settings } = configuration;
  const workspace = await discover(repository, configuration);
  const { packages } = workspace;
  const contract = {
    name: 'contract',
    gates: ['contract'],
    maxRounds: CONTRACT_ROUNDS,
    timeout: settings.timeout,
  };
  return {
    statement: { targets: [...packages.map(statementOf), ...(settings.contract ? [contract] : [])] },
    order: dependenciesFirst(packages),
    protectedFiles: [...contractFiles(target), BASELINE_FILE].map((file) =>
      path.resolve(repository.root, file),
    ),
    unguarded: [],
    secrets: secretsOf(settings, workspace),
    observe: (only) => check(only ? narrowed(target, only) : target, options),
  };
}

function statementOf({ path: name, settings }: Package) {
  const gates = withNeeds(settings.gates);
  const minCoverage = gates.includes('coverage') ? settings['min-coverage'] : undefined;
  return { name, gates, minCoverage, maxRounds: settings['max-rounds'], timeout: settings.timeout };
}

/** A package has more below it than any that it depends on. Mending those first may mend it too. */
function dependenciesFirst(packages: Package[]): string[] {
  const byName = new Map(packages.map((pkg) => [pkg.name, pkg]));
  const needs = (pkg: Package) =>
    Object.keys(directDependencies(pkg.pubspec)).flatMap((name) => byName.get(name) ?? []);
  return packages
    .map((pkg) => ({ pkg, below: reachable([pkg], needs).size }))
    .sort((a, b) => a.below - b.below)
    .map(({ pkg }) => pkg.path);
}

function narrowed({ repository, configuration }: Target, only: string): Target {
  const dir = path.resolve(repository.root, only);
  return {
    repository,
    configuration: {
      ...configuration,
      settings: { ...configuration.settings, contract: undefined },
      leavesOut: (pkg) => (pkg.dir === dir ? undefined : 'not being repaired'),
    },
  };
}
