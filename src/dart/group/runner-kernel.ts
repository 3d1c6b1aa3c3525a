import { createHash } from 'node:crypto';
import { existsSync, readFileSync, renameSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Limits } from '../../process/execute.ts';
import type { Run } from '../../run/run.ts';
import { workFolder } from '../../run/work-folder.ts';
import { digest } from '../../support/digest.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { inScratchFolder, ownFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { arePublic } from '../../workspace/package-config.ts';
import { HOST_SOURCES, writeHost } from '../host/sources.ts';
import { compile } from './compiler.ts';

/** The import of package:test puts its libraries in the kernel, for each package's compile to reuse. */
const ENTRY = `import 'package:test/test.dart';\nimport 'runner.dart' as runner;\nFuture<void> main(List<String> arguments) => runner.main(arguments);\n`;

const kernelsOf = oncePer((_run: Run) => new Map<string, Promise<string | undefined>>());
const librariesOf = oncePer((pkg: ReadyPackage) => pkg.config.closure(['test']));
const isAllDownloaded = (pkg: ReadyPackage) => librariesOf(pkg).every(({ hosted }) => hosted);
const releaseOf = ({ sdk, config }: ReadyPackage) =>
  [sdk.dart, ...['test', 'test_core', 'test_api'].map((name) => config.packages.get(name)?.root)].join();

/**
 * The compiled runner for a package, or undefined when it does not compile. Packages with one release of
 * package:test share one, built from downloads alone where that can be done, so that it can be kept.
 */
export function runnerKernel(pkg: ReadyPackage, run: Run, limits: Limits): Promise<string | undefined> {
  const release = releaseOf(pkg);
  return getOrCreate(kernelsOf(run), release, () => {
    const donor = run.packages.find((other) => releaseOf(other) === release && isAllDownloaded(other));
    return build(donor ?? pkg, run, limits);
  });
}

async function build(pkg: ReadyPackage, run: Run, limits: Limits): Promise<string | undefined> {
  const libraries = librariesOf(pkg);
  const key = digest(pkg.sdk.version, ENTRY, HOST_SOURCES, libraries.map(({ root }) => root).sort()).slice(
    0,
    20,
  );
  const folder = arePublic(libraries)
    ? workFolder(run.repository, 'runners')
    : ownFolder(run.repository.dir, 'runners');
  const kernel = path.join(folder, `${key}.dill`);
  const checksumOf = (file: string) => createHash('sha256').update(readFileSync(file)).digest('hex');
  const isWhole = existsSync(kernel) && readTextIfPresent(`${kernel}.sha256`) === checksumOf(kernel);
  if (isWhole && isAllDownloaded(pkg)) {
    // The action's cache keeps only the kernels that a run has touched.
    utimesSync(kernel, new Date(), new Date());
    return kernel;
  }

  return inScratchFolder(run.repository.dir, async (scratch) => {
    const entry = path.join(scratch, 'main.dart');
    const output = path.join(scratch, 'runner.dill');
    writeHost(scratch, 'runner.dart', 'source_report.dart');
    writeFileSync(entry, ENTRY);
    const { exitCode } = await compile(pkg, { entry, output, reusing: isWhole ? kernel : undefined }, limits);
    if (exitCode !== 0) return undefined;
    writeFileSync(`${kernel}.sha256`, checksumOf(output));
    renameSync(output, kernel);
    return kernel;
  });
}
