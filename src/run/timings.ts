import { writeFileSync } from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import { testFilesOf } from '../dart/test/test-files.ts';
import type { Report } from '../report/types.ts';
import { sum } from '../support/collections.ts';
import { parseJson, readTextIfPresent, sizeOf } from '../support/files.ts';
import { oncePer } from '../support/once.ts';
import { dartFiles, type Package } from '../workspace/package.ts';
import type { Repository } from '../workspace/repository.ts';
import { workFolder } from './work-folder.ts';

const fileOf = (repository: Repository) => path.join(workFolder(repository, 'timings'), 'tests.json');

const timingsOf = oncePer((repository: Repository) => {
  const stored = parseJson(
    readTextIfPresent(fileOf(repository)),
    z.array(z.tuple([z.string(), z.number().positive()])),
  );
  return new Map(stored);
});

/** How long a package's tests took last time, or else a guess from their size. It only orders the work. */
export function expectedTestSeconds(repository: Repository, pkg: Package): number {
  const bytes = () => sum(dartFiles(pkg, 'test/'), (file) => sizeOf(path.join(pkg.dir, file)));
  const guess = () => 0.5 + 0.02 * testFilesOf(pkg).length + bytes() / 100_000;
  return timingsOf(repository).get(pkg.path) ?? guess();
}

export function rememberTimings(repository: Repository, report: Report): void {
  const timings = timingsOf(repository);
  for (const { path: folder, gates } of report.packages)
    if (gates.test?.seconds) timings.set(folder, gates.test.seconds);
  writeFileSync(fileOf(repository), JSON.stringify([...timings]));
}
