import path from 'node:path';
import type { Hits } from '../../dart/coverage/hits.ts';
import { probe } from '../../dart/coverage/probe.ts';
import { sortUnloaded } from '../../dart/coverage/unloaded.ts';
import type { FileCoverage } from '../../report/types.ts';
import type { Run } from '../../run/run.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { treeMatcher } from '../../support/globs.ts';
import { relativePath } from '../../support/paths.ts';
import { listSome } from '../../support/words.ts';
import { ignoredLines } from '../../syntax/coverage-ignores.ts';
import { generatedIn } from '../../workspace/generated.ts';
import {
  dartFiles,
  isObstacle,
  type Obstacle,
  type ReadyPackage,
  reportPath,
} from '../../workspace/package.ts';

export interface Measurement {
  files: FileCoverage[];
  /** Files for another platform. */
  notMeasured: string[];
}

/** The lines of the package's hand-written `lib/` files, those that no test loaded included. */
export async function measure(pkg: ReadyPackage, run: Run, hits: Hits): Promise<Measurement | Obstacle> {
  const inReport = (file: string) => reportPath(pkg, relativePath(pkg.dir, file));
  const isExcluded = treeMatcher(pkg.settings['coverage-exclude']);
  const counted = dartFiles(pkg, 'lib/')
    .filter((file) => !isExcluded(file) && !generatedIn(pkg)(file))
    .map((file) => path.join(pkg.dir, file))
    .flatMap((file) => {
      const ignored = ignoredLines(readTextIfPresent(file) ?? '', inReport(file));
      return ignored === 'all' ? [] : { file, ignored };
    });

  const absent = counted.map(({ file }) => file).filter((file) => !hits.has(file));
  const { libraries, otherPlatform, orphans } = sortUnloaded(pkg, absent);
  const remedy = 'Mend it, or list it under `coverage-exclude`.';
  if (orphans.length > 0)
    return { reason: `No library includes the part ${listSome(orphans.map(inReport))}. ${remedy}` };
  const limits = { timeout: pkg.settings.timeout, signal: run.signal };
  const probed =
    libraries.length > 0 ? await run.budget.run({ weight: 0.5 }, () => probe(pkg, libraries, limits)) : hits;
  if (isObstacle(probed)) {
    const suspects = listSome(libraries.map(inReport));
    return {
      ...probed,
      reason: `No test loads ${suspects}, and one will not load. ${probed.reason} ${remedy}`,
    };
  }

  const elsewhere = new Set(otherPlatform);
  const files = counted.flatMap(({ file, ignored }) => {
    const coverable = [...(hits.get(file) ?? probed.get(file) ?? []).keys()];
    const lines = coverable.filter((line) => !ignored.has(line)).sort((a, b) => a - b);
    if (lines.length === 0 || elsewhere.has(file)) return [];
    const ran = (line: number) => hits.get(file)?.get(line) === true;
    return {
      file: inReport(file),
      covered: lines.filter(ran),
      uncovered: lines.filter((line) => !ran(line)),
    };
  });
  return { files, notMeasured: otherPlatform.map(inReport) };
}
