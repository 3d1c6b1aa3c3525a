import { realpathSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { execute, type Limits, type Outcome } from '../../process/execute.ts';
import type { ReadyPackage } from '../../workspace/package.ts';

export interface Compilation {
  entry: string;
  output: string;
  /** A kernel whose libraries are reused where their sources are the same, which takes a third of the time. */
  reusing?: string;
}

/** Compiles with the SDK's frontend server, the compiler that package:test uses. */
export function compile(
  pkg: ReadyPackage,
  { entry, output, reusing }: Compilation,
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
    pathToFileURL(entry).href,
  ];
  return execute(
    { program: path.join(bin, 'dartaotruntime'), args, cwd: pkg.dir },
    { ...limits, keepStdout: true },
  );
}

/** The files that a compile read. */
export function sourcesOf({ stdout }: Outcome): string[] {
  return [...stdout.matchAll(/^\+(file:.*)/gm)].map(([, url = '']) => fileURLToPath(url));
}
