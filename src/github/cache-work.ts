import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { gitList } from '../process/git.ts';
import type { Run } from '../run/run.ts';
import { workFolder } from '../run/work-folder.ts';
import { sum } from '../support/collections.ts';
import { isWithin, relativePath } from '../support/paths.ts';
import { arePublic, type ResolvedPackage, readPackageConfig } from '../workspace/package-config.ts';
import type { Repository } from '../workspace/repository.ts';
import { pubCacheFolder } from './cache-downloads.ts';
import { type Contents, type Shelf, sizesUnder } from './cache-entry.ts';

const MIB = 1024 * 1024;
/** The analyzer leaves some entries for a later run to write, so a little growth is no sign of change. */
const isWorthSaving = (bytes: number, restored = 0) => bytes > (restored && 1.1 * restored + 4 * MIB);
/** The analyzer does not say which entries it still needs, so a cache that has grown this much starts afresh. */
const isOvergrown = (bytes: number, fresh: number) => bytes > 2 * fresh + 32 * MIB;
/** Timings drift without a sign. */
const MAX_AGE_MILLISECONDS = 7 * 24 * 60 * 60 * 1000;

/** The analyzer's cache, compiled runners and timings. Make it before the run starts. */
export function workShelf(repository: Repository): Shelf {
  const startedAt = Date.now();
  const [analyzer, runners, timings] = [
    workFolder(repository, 'analyzer'),
    workFolder(repository, 'runners'),
    workFolder(repository, 'timings'),
  ];
  const home = path.dirname(analyzer);
  const itemsIn = (folder: string) =>
    (existsSync(folder) ? readdirSync(folder) : []).map((name) =>
      relativePath(home, path.join(folder, name)),
    );
  // Beside the entries lie half-written files, and plugins, which may be private.
  const analysis = () =>
    itemsIn(path.join(analyzer, '.analysis-driver')).filter((item) => !item.includes('-temp-'));
  // Nothing says what an earlier job on this machine analyzed.
  const isLeftOver = analysis().length > 0;
  const hasUsefulAnalysis = ({ notes: { analyzerBytes = 0, freshBytes = 0 } = {} }: Contents) =>
    analyzerBytes > 0 && !isOvergrown(analyzerBytes, freshBytes);

  return {
    name: 'work',
    home,
    take: (restored) =>
      restored.items.filter(
        (item) => !item.startsWith('analyzer/') || (!isLeftOver && hasUsefulAnalysis(restored)),
      ),
    async renew(run, restored) {
      const before = restored?.notes ?? {};
      const inherited = restored && hasUsefulAnalysis(restored) ? before : {};
      const shared = !isLeftOver && (await analyzedNothingPrivate(run)) ? analysis() : [];
      const analyzerBytes = sum(
        shared.flatMap((item) => sizesUnder(path.join(home, item))),
        ([, bytes]) => bytes,
      );
      // A kernel is touched whenever it is used, and its checksum's file has its name.
      const wasUsed = (item: string) =>
        (statSync(path.join(home, item.replace(/\.sha256$/, '')), { throwIfNoEntry: false })?.mtimeMs ?? 0) >=
        startedAt;
      const usedRunners = itemsIn(runners).filter(wasUsed);
      const packages = run.workspace.packages.length;

      const isStale =
        isWorthSaving(analyzerBytes, inherited.analyzerBytes) ||
        usedRunners.some((item) => !restored?.items.includes(item)) ||
        packages > (before.packages ?? 0) ||
        startedAt - (before.savedAt ?? 0) > MAX_AGE_MILLISECONDS;
      if (!isStale) return undefined;
      const freshBytes = inherited.freshBytes ?? analyzerBytes;
      return {
        items: [...shared, ...usedRunners, ...itemsIn(timings)],
        notes: { analyzerBytes, freshBytes, packages, savedAt: startedAt },
      };
    },
  };
}

/** Whether the analyzer read only what a fork can read too: committed files, public packages and the SDK. */
async function analyzedNothingPrivate({ repository, workspace, packages }: Run): Promise<boolean> {
  if (!repository.inGit) return false;
  const checked = new Set(packages.map((pkg) => pkg.dir));
  // The analyzer also enters a package that is left out, when it lies in one that is not.
  const others = workspace.candidates.filter(({ dir }) => !checked.has(dir));
  const configs = new Set([
    ...packages.map((pkg) => pkg.config),
    ...others.flatMap(({ dir }) => readPackageConfig(dir) ?? []),
  ]);
  const own = new Set(workspace.candidates.map(({ dir }) => dir));
  const flutters = new Set(packages.flatMap(({ sdk }) => sdk.flutter ?? []));
  const sdks = [...flutters].map((program) => path.join(realpathSync(program), '..', '..'));
  const isOpen = (each: ResolvedPackage) =>
    arePublic([each]) ||
    (!isWithin(pubCacheFolder(), each.root) &&
      (own.has(each.root) || sdks.some((sdk) => isWithin(sdk, realpathSync(each.root)))));
  if (![...configs].every((config) => [...config.packages.values()].every(isOpen))) return false;

  // The cache holds the values of constants, and a file that the job wrote may have them from a secret.
  const written = await gitList(repository.root, [
    ...['ls-files', '-z', '--others', '--modified', '--', '*.dart'],
    ':(exclude,glob)**/.dart_tool/**',
  ]);
  return written.length === 0;
}
