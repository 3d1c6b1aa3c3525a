import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Report } from '../report/types.ts';
import { type CheckOptions, check, openTarget } from '../run/check.ts';
import { SETTINGS_FILE } from '../settings/load.ts';
import { UserError } from '../support/errors.ts';
import { relativePath } from '../support/paths.ts';
import { discover } from '../workspace/discover.ts';
import { type Measured, measuredCoverage } from './fit.ts';
import { withFloors } from './floors.ts';

/** Without the figures when the package's coverage could not be measured. */
export interface Floor extends Partial<Measured> {
  path: string;
  floor: number;
}

export interface RatchetResult {
  file: string;
  floors: Floor[];
  report: Report;
}

/** Raises each package's floor to the coverage that it has now. */
export async function ratchet(folder: string, options: CheckOptions): Promise<RatchetResult> {
  const target = await openTarget(folder, {});
  const { repository, configuration } = target;
  const { file } = configuration;
  if (!file)
    throw new UserError(`There is no ${SETTINGS_FILE} with floors to raise. Run \`green-gate init\` first.`);
  const report = await check(target, options);
  if (options.signal.aborted) throw new UserError('The run was cancelled, and nothing was written.');

  const { candidates, packages } = await discover(repository, configuration);
  const gatesAt = new Map(report.packages.map((pkg) => [pkg.path, pkg.gates]));
  const floors = packages.flatMap((pkg) => {
    const gates = gatesAt.get(pkg.path);
    if (!gates?.coverage || gates.coverage.verdict === 'not-applicable') return [];
    return { pkg, path: pkg.path, floor: pkg.settings['min-coverage'], ...measuredCoverage(gates) };
  });
  const raises = new Map(
    floors.flatMap(({ pkg, floor, safeFloor = 0 }) => (safeFloor > floor ? [[pkg.dir, safeFloor]] : [])),
  );
  if (raises.size > 0)
    writeFileSync(file, withFloors(readFileSync(file, 'utf8'), path.dirname(file), candidates, raises));
  return { file: relativePath(repository.root, file), floors, report };
}
