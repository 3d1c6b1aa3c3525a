import { realpathSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { execute, type Limits, type Outcome } from '../../process/execute.ts';
import { isWithin } from '../../support/paths.ts';
import { withScratchFolder } from '../../support/scratch.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { type HostFile, writeHost } from '../host/sources.ts';

export interface Compilation {
  /** The text of the main library, which may import the `host` files by name. */
  entry: string;
  host: HostFile[];
  output: string;
  /** A kernel whose libraries are reused where their sources are the same, which takes a third of the time. */
  reusing?: string;
}

export interface Compiled extends Outcome {
  /** The files that the compiler read, less our own. */
  read: string[];
}

/** Compiles with the SDK's frontend server, the compiler that package:test uses. */
export function compile(pkg: ReadyPackage, compilation: Compilation, limits: Limits): Promise<Compiled> {
  // The analyzer is watching the packages, and drops its linked libraries for each Dart file written there.
  return withScratchFolder(async (folder) => {
    const entryFile = path.join(folder, 'entry.dart');
    writeHost(folder, ...compilation.host);
    writeFileSync(entryFile, compilation.entry);
    const outcome = await runCompiler(pkg, entryFile, compilation, limits);
    const read = [...outcome.stdout.matchAll(/^\+(file:.*)/gm)].map(([, url = '']) => fileURLToPath(url));
    return { ...outcome, read: read.filter((file) => !isWithin(folder, file)) };
  });
}

function runCompiler(
  pkg: ReadyPackage,
  entryFile: string,
  { output, reusing }: Compilation,
  limits: Limits,
): Promise<Outcome> {
  const bin = path.dirname(realpathSync(pkg.sdk.dart));
  const args = [
    // With room for a whole small compile, the collector never has to copy it.
    ...['--new_gen_semi_initial_size=128', '--new_gen_semi_max_size=128'],
    path.join(bin, 'snapshots', 'frontend_server_aot.dart.snapshot'),
    `--sdk-root=${path.dirname(bin)}`,
    '--platform=lib/_internal/vm_platform_strong.dill',
    '--target=vm',
    `--packages=${pkg.config.file}`,
    '--no-link-platform',
    '--incremental',
    ...(reusing ? [`--initialize-from-dill=${reusing}`] : []),
    `--output-dill=${output}`,
    pathToFileURL(entryFile).href,
  ];
  return execute(
    { program: path.join(bin, 'dartaotruntime'), args, cwd: pkg.dir },
    { ...limits, keepStdout: true },
  );
}
