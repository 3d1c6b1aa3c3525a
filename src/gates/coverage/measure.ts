import path from 'node:path';
import type { Hits } from '../../dart/coverage/hits.ts';
import { probe } from '../../dart/coverage/probe.ts';
import { sortUnloaded, type UnloadedFiles } from '../../dart/coverage/unloaded.ts';
import { importGraphOf } from '../../dart/import-graph.ts';
import type { Measurement } from '../../report/shard.ts';
import type { Run } from '../../run/run.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { treeMatcher } from '../../support/globs.ts';
import { relativePath } from '../../support/paths.ts';
import { listSome } from '../../support/words.ts';
import { ignoredLines } from '../../syntax/coverage-ignores.ts';
import { generatedIn } from '../../workspace/generated.ts';
import { libraryFiles } from '../../workspace/library-files.ts';
import { isObstacle, type Obstacle, type ReadyPackage, reportPath } from '../../workspace/package.ts';

/** The lines of the package's hand-written `lib/` files, those that no test loaded included. */
export async function measure(pkg: ReadyPackage, run: Run, hits: Hits): Promise<Measurement> {
  const isExcluded = treeMatcher(pkg.settings['coverage-exclude']);
  const counted = libraryFiles(pkg)
    .filter((file) => !isExcluded(file) && !generatedIn(pkg)(file))
    .map((file) => path.join(pkg.dir, file))
    .flatMap((file) => {
      const ignored = ignoredLines(readTextIfPresent(file) ?? '', inReport(pkg, file));
      return ignored === 'all' ? [] : { file, ignored };
    });

  const absent = counted.map(({ file }) => file).filter((file) => !hits.has(file));
  const unloaded = sortUnloaded(pkg, absent);
  const probed = await probeUnloaded(pkg, run, unloaded);
  const elsewhere = new Set(unloaded.otherPlatform);
  const files = counted.flatMap(({ file, ignored }) => {
    const loaded = hits.get(file);
    const coverable = loaded ?? (isObstacle(probed) ? undefined : probed.get(file));
    if (!coverable || elsewhere.has(file)) return [];
    const lines = [...coverable.keys()].filter((line) => !ignored.has(line)).sort((a, b) => a - b);
    const ran = (line: number) => loaded?.get(line) === true;
    return {
      file: inReport(pkg, file),
      covered: lines.filter(ran),
      uncovered: lines.filter((line) => !ran(line)),
      isLoaded: loaded !== undefined,
    };
  });
  const measurement = { files, notMeasured: unloaded.otherPlatform.map((file) => inReport(pkg, file)) };
  if (!isObstacle(probed)) return measurement;
  const unknown = absent.filter((file) => !elsewhere.has(file) && importGraphOf(pkg).source(file).declares);
  return { ...measurement, gap: { ...probed, files: unknown.map((file) => inReport(pkg, file)) } };
}

async function probeUnloaded(
  pkg: ReadyPackage,
  run: Run,
  { libraries, orphans }: UnloadedFiles,
): Promise<Hits | Obstacle> {
  const named = (files: string[]) => listSome(files.map((file) => inReport(pkg, file)));
  const remedy = 'Mend it, or list it under `coverage-exclude`.';
  if (orphans.length > 0) return { reason: `No library includes the part ${named(orphans)}. ${remedy}` };
  if (libraries.length === 0) return new Map();
  const limits = { timeout: pkg.settings.timeout, signal: run.signal };
  const probed = await run.budget.run({ weight: 0.5 }, () => probe(pkg, libraries, limits));
  if (!isObstacle(probed)) return probed;
  const reason = `No test loads ${named(libraries)}, and one will not load. ${probed.reason} ${remedy}`;
  return { ...probed, reason };
}

function inReport(pkg: ReadyPackage, file: string): string {
  return reportPath(pkg, relativePath(pkg.dir, file));
}
