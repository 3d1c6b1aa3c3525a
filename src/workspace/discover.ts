import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Report } from '../report/types.ts';
import type { Configuration } from '../settings/load.ts';
import { groupBy } from '../support/collections.ts';
import { treeMatcher } from '../support/globs.ts';
import { ancestors, isWithin, relativePath } from '../support/paths.ts';
import type { Candidate, Package } from './package.ts';
import { readPubspec } from './pubspec.ts';
import { listFiles, type Repository } from './repository.ts';

export interface Workspace {
  /** Every package of the repository, also those that are left out or lie outside the checked folder. */
  candidates: Candidate[];
  packages: Package[];
  skipped: Report['skipped'];
  warnings: string[];
  /** The nearest package above an absolute path. */
  ownerOf(file: string): Candidate | undefined;
}

export async function discover(repository: Repository, configuration: Configuration): Promise<Workspace> {
  const { root, dir } = repository;
  const files = await listFiles(repository);
  const byDir = new Map<string, Candidate>();
  for (const file of files.filter((each) => path.posix.basename(each) === 'pubspec.yaml')) {
    const folder = path.dirname(path.join(root, file));
    const pubspec = readPubspec(folder, file);
    const name = pubspec.name ?? path.basename(folder);
    byDir.set(folder, { name, dir: folder, path: relativePath(root, folder), pubspec, files: [] });
  }
  const ownerOf = (file: string) => {
    for (const folder of ancestors(path.dirname(file), root)) if (byDir.has(folder)) return byDir.get(folder);
    return undefined;
  };
  for (const [owner, owned] of groupBy(files, (file) => ownerOf(path.join(root, file)))) {
    const start = owner?.path === '.' ? 0 : (owner?.path.length ?? 0) + 1;
    if (owner)
      owner.files = owned.map((file) => file.slice(start)).filter((file) => !/(^|\/)\.[^/]*\//.test(file));
  }

  const candidates = [...byDir.values()];
  const packages: Package[] = [];
  const skipped = nestedRepositories(repository, files);
  for (const candidate of candidates.filter((each) => isWithin(dir, each.dir))) {
    const folders = relativePath(dir, candidate.dir).split('/');
    const reason =
      notAPackage(folders, (depth) => byDir.has(path.join(dir, ...folders.slice(0, depth)))) ??
      configuration.leavesOut(candidate);
    if (reason) skipped.push({ path: candidate.path, reason });
    else {
      const isExample = folders.some((folder) => /^examples?$/.test(folder));
      packages.push({ ...candidate, settings: configuration.forPackage(candidate), isExample });
    }
  }
  // A glob that matches in a package which this run leaves out is no mistake.
  const configured = candidates.map((each) => ({
    files: each.files,
    settings: configuration.forPackage(each),
  }));
  const warnings = [...configuration.unmatched(candidates), ...unmatchedFileGlobs(configured)];
  return { candidates, packages, skipped, warnings, ownerOf };
}

/** `folders` lead from the checked folder to the pubspec. */
export function notAPackage(folders: string[], isPackageAt: (depth: number) => boolean): string | undefined {
  if (folders.includes('__brick__')) return 'mason template';
  if (folders.some((folder) => /^\../.test(folder))) return 'hidden folder';
  if (folders.some((folder, depth) => folder === 'test' && isPackageAt(depth))) return 'test fixture';
  return undefined;
}

/** Git lists a submodule or a nested clone as one entry, so its packages are not found. */
function nestedRepositories({ root, dir }: Repository, files: string[]): Report['skipped'] {
  return files
    .filter((file) => !file.endsWith('.dart') && isWithin(dir, path.join(root, file)))
    .filter((file) => existsSync(path.join(root, file, '.git')))
    .map((file) => ({ path: file.replace(/\/$/, ''), reason: 'another git repository' }));
}

function unmatchedFileGlobs(packages: Pick<Package, 'files' | 'settings'>[]): string[] {
  return (['generated', 'coverage-exclude'] as const).flatMap((key) => {
    const uses = packages.flatMap((pkg) => pkg.settings[key].map((glob) => ({ glob, pkg })));
    return [...groupBy(uses, (use) => use.glob)]
      .filter(([glob, users]) => {
        const matches = treeMatcher([glob.replace(/^!/, '')]);
        return !users.some(({ pkg }) => pkg.files.some(matches));
      })
      .map(([glob]) => `${key}: "${glob}" matches no file. It is relative to each package.`);
  });
}
