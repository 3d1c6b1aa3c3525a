import { existsSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Run } from '../../run/run.ts';
import { workFolder } from '../../run/work-folder.ts';
import { packageSchema } from '../../settings/schema.ts';
import { digest } from '../../support/digest.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { withScratchFolder } from '../../support/scratch.ts';
import { inScratchFolder, ownFolder } from '../../workspace/own-folder.ts';
import { dartFiles, type ReadyPackage } from '../../workspace/package.ts';
import { arePublic } from '../../workspace/package-config.ts';
import { HOST_SOURCES, type HostFile } from '../host/sources.ts';
import { compile } from './compiler.ts';
import { type Runner, runGroup } from './group-run.ts';
import { isWhole, keep } from './kept-file.ts';

/** The import of package:test puts its libraries in the kernel, for each package's compile to reuse. */
const ENTRY = `import 'package:test/test.dart';
import 'runner.dart' as runner;
Future<void> main(List<String> arguments) => runner.main(arguments);`;

const RUNNER_FILES: HostFile[] = ['runner.dart', 'event_file.dart', 'source_report.dart'];

const REHEARSAL = `@TestOn('vm')
library;
import 'package:test/test.dart';
void main() => group('group', () { for (var i = 0; i < 50; i++) test('$i', () => print(i)); });`;

/** A rehearsal takes about as long as it then saves on this many packages in turn. */
const WORTH_A_SNAPSHOT = 4;

const runnersOf = oncePer((_run: Run) => new Map<string, Promise<Runner | undefined>>());
const librariesOf = oncePer((pkg: ReadyPackage) => pkg.config.closure(['test']));
const isAllDownloaded = (pkg: ReadyPackage) => librariesOf(pkg).every(({ hosted }) => hosted);
const releaseOf = ({ sdk, config }: ReadyPackage) =>
  [sdk.dart, ...['test', 'test_core', 'test_api'].map((name) => config.packages.get(name)?.root)].join();

/**
 * The compiled runner for a package, or undefined when it does not compile. Packages with one release of
 * package:test share one, built from downloads alone where that can be done, so that it can be kept.
 */
export function compiledRunner(pkg: ReadyPackage, run: Run): Promise<Runner | undefined> {
  const release = releaseOf(pkg);
  return getOrCreate(runnersOf(run), release, async () => {
    const users = run.packages.filter((other) => releaseOf(other) === release);
    const donor = users.find(isAllDownloaded) ?? pkg;
    const roots = librariesOf(donor).map(({ root }) => root);
    const key = digest(donor.sdk.version, ENTRY, HOST_SOURCES, roots.sort()).slice(0, 20);
    const kernel = await kernelOf(donor, run, key);
    if (!kernel) return undefined;
    const isBusy =
      users.filter((user) => dartFiles(user, 'test/').length > 0).length >=
      WORTH_A_SNAPSHOT * run.budget.cores;
    const runner = { kernel: kernel.file, launch: [kernel.file] };
    // It holds code for this processor, so it stays out of the cache.
    const snapshot = path.join(ownFolder(run.repository.dir, 'runners'), `${key}.jit`);
    const isReady =
      (kernel.isReused && isWhole(snapshot)) || (isBusy && (await rehearse(donor, run, runner, snapshot)));
    return isReady ? { ...runner, launch: [snapshot] } : runner;
  });
}

/** Not one package's limits: others wait for this too. */
const limitsOf = ({ configuration, signal }: Run) => ({ timeout: configuration.settings.timeout, signal });

async function kernelOf(pkg: ReadyPackage, run: Run, key: string) {
  const { repository } = run;
  const folder = arePublic(librariesOf(pkg))
    ? workFolder(repository, 'runners')
    : ownFolder(repository.dir, 'runners');
  const file = path.join(folder, `${key}.dill`);
  const reusing = isWhole(file) ? file : undefined;
  if (reusing && isAllDownloaded(pkg)) {
    // The action's cache keeps only the kernels that a run has touched.
    utimesSync(file, new Date(), new Date());
    return { file, isReused: true };
  }
  return inScratchFolder(repository.dir, async (scratch) => {
    const output = path.join(scratch, 'runner.dill');
    const compiled = await compile(pkg, { entry: ENTRY, host: RUNNER_FILES, output, reusing }, limitsOf(run));
    return compiled.exitCode === 0 && { file: keep(output, file), isReused: false };
  });
}

/** Runs a test of our own, and keeps the machine code that the runner compiled for it. Each later start is faster. */
function rehearse(donor: ReadyPackage, run: Run, { kernel }: Runner, snapshot: string): Promise<boolean> {
  return inScratchFolder(run.repository.dir, async (scratch) => {
    const output = path.join(scratch, 'runner.jit');
    const launch = ['--snapshot-kind=app-jit', `--snapshot=${output}`, kernel];
    // Where the analyzer is not watching: see `compile`.
    const group = await withScratchFolder((dir) => {
      const stage = { ...donor, dir, runner: 'dart' as const, settings: packageSchema.parse({}) };
      writeFileSync(path.join(dir, 'rehearsal_test.dart'), REHEARSAL);
      const request = { ...limitsOf(run), coverage: true, files: ['rehearsal_test.dart'] };
      return runGroup(stage, { kernel, launch }, request);
    });
    if (typeof group === 'string' || group.run.fault || !existsSync(output)) return false;
    keep(output, snapshot);
    return true;
  });
}
