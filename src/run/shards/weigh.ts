import path from 'node:path';
import { testFilesOf } from '../../dart/test/test-files.ts';
import { withNeeds } from '../../gates/list.ts';
import { git, gitList } from '../../process/git.ts';
import { sum } from '../../support/collections.ts';
import { UserError } from '../../support/errors.ts';
import { sizeOf } from '../../support/files.ts';
import { dartFiles, type Package, reportPath } from '../../workspace/package.ts';
import type { Repository } from '../../workspace/repository.ts';
import type { Load } from './deal.ts';
import { whyTestsStayTogether } from './share.ts';

// Work is counted in bytes of test code. Timings would be better, but no two runners have the same ones.
const PER_PACKAGE = 10_000;
const PER_TEST_FILE = 5000;
const PER_BYTE_OF_SOURCE = 0.1;

/** Weighs packages by their tracked files, as git stores them: line ends and stray files play no part. */
export async function weigh(repository: Repository, packages: Package[]): Promise<Load[]> {
  const sizes = await sizesOf(repository, packages);
  return packages.map((pkg) => {
    const sizeIn = (file: string) => sizes.get(reportPath(pkg, file));
    const { tests, canSplit } = testsOf(pkg);
    const files = tests.flatMap((file) => {
      const size = sizeIn(file);
      return size === undefined ? [] : { file, weight: PER_TEST_FILE + size };
    });
    const fixed = PER_PACKAGE + PER_BYTE_OF_SOURCE * sum(dartFiles(pkg), (file) => sizeIn(file) ?? 0);
    if (canSplit) return { path: pkg.path, fixed, files };
    return { path: pkg.path, fixed: fixed + sum(files, (file) => file.weight), files: [] };
  });
}

function testsOf(pkg: Package): { tests: string[]; canSplit: boolean } {
  try {
    if (withNeeds(pkg.settings.gates).includes('test'))
      return { tests: testFilesOf(pkg), canSplit: !whyTestsStayTogether(pkg, pkg.pubspec.usesFlutter) };
  } catch (error) {
    // A broken dart_test.yaml is for the package's own test gate to report.
    if (!(error instanceof UserError)) throw error;
  }
  return { tests: [], canSplit: false };
}

async function sizesOf({ root, inGit }: Repository, packages: Package[]): Promise<Map<string, number>> {
  const files = packages.flatMap((pkg) => dartFiles(pkg).map((file) => reportPath(pkg, file)));
  if (!inGit) return new Map(files.map((file) => [file, sizeOf(path.join(root, file))]));
  // Only these, since in a partial clone asking for a blob that is not checked out would fetch it.
  const wanted = new Set(files);
  const tracked = (await gitList(root, ['ls-files', '-z', '--stage'])).flatMap((entry) => {
    const [, blob, file = ''] = /^\d+ (\w+) \d\t(.*)/s.exec(entry) ?? [];
    return wanted.has(file) ? { blob, file } : [];
  });
  const input = tracked.map(({ blob }) => `${blob}\n`).join('');
  const sizes = (await git(root, ['cat-file', '--batch-check=%(objectsize)'], { input })).split('\n');
  return new Map(tracked.map(({ file }, index) => [file, Number(sizes[index]) || 0]));
}
