import type { GateResult } from '../report/types.ts';
import type { BorrowedFiles } from '../workspace/borrowed-files.ts';
import { discover, type Workspace } from '../workspace/discover.ts';
import { isObstacle, type Obstacle, type Package, type ReadyPackage } from '../workspace/package.ts';
import { resolveAll } from '../workspace/resolve.ts';
import { setUp } from '../workspace/setup.ts';
import { watchTrackedFiles } from '../workspace/tracked-changes.ts';
import type { Run } from './run.ts';

/** A package after resolution and `setup`. */
export interface Prepared {
  pkg: Package;
  state: ReadyPackage | Obstacle;
  setup?: GateResult;
}

type Context = Pick<Run, 'repository' | 'configuration' | 'workspace' | 'sdks' | 'budget' | 'signal'>;

export async function prepare(
  context: Context,
  borrowed: BorrowedFiles,
): Promise<{ prepared: Prepared[]; warnings: string[] }> {
  const { repository, workspace, sdks, budget, signal } = context;
  const changedLockfiles = await watchTrackedFiles(repository, '*pubspec.lock');
  const resolution = await resolveAll(workspace, {
    root: repository.root,
    sdks,
    borrowed,
    cores: budget.cores,
    signal,
  });
  const resolved = [...resolution.values()].filter((state): state is ReadyPackage => !isObstacle(state));
  const setups = await setUp(resolved, context);
  if (setups.size > 0) refreshFiles(resolved, await discover(repository, context.configuration));

  const prepared = workspace.packages.map((pkg): Prepared => {
    const state = resolution.get(pkg) ?? { reason: 'It was not resolved.' };
    const setup = isObstacle(state) ? undefined : setups.get(state);
    return {
      pkg,
      setup,
      state: setup?.verdict === 'undetermined' ? { reason: 'Its setup did not succeed.' } : state,
    };
  });
  const warnings = (await changedLockfiles()).map(
    (file) => `pub rewrote ${file}. Run pub get, and commit the lockfile.`,
  );
  return { prepared, warnings };
}

/** What `setup` wrote is part of the package too. */
function refreshFiles(packages: ReadyPackage[], { candidates }: Workspace): void {
  const filesByDir = new Map(candidates.map(({ dir, files }) => [dir, files]));
  for (const pkg of packages) pkg.files = filesByDir.get(pkg.dir) ?? pkg.files;
}
