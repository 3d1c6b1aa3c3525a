import path from 'node:path';
import { globbySync } from 'globby';
import { formattedFilesOf } from '../gates/format.ts';
import { asOperand, fitCommandLine } from '../process/command.ts';
import { describeEnding, execute, outputOf } from '../process/execute.ts';
import { UserError } from '../support/errors.ts';
import { generatedIn } from '../workspace/generated.ts';
import type { Package } from '../workspace/package.ts';
import type { Sdk } from '../workspace/sdk.ts';
import { keepFiles } from './tree/kept-files.ts';

const SOME_DID_NOT_PARSE = 65;

/** `dart fix` takes a whole folder, so what it does to anything but the package's hand-written files is put back. */
export async function dartFix(pkg: Package, sdk: Sdk, signal: AbortSignal): Promise<void> {
  const own = new Set(pkg.files.filter((file) => !(file.endsWith('.dart') && generatedIn(pkg)(file))));
  const others = globbySync(['**/*.dart', '**/{pubspec,analysis_options}.yaml'], {
    cwd: pkg.dir,
    followSymbolicLinks: false,
    suppressErrors: true,
  }).flatMap((file) => (own.has(file) ? [] : path.join(pkg.dir, file)));
  const offLimits = keepFiles(() => others);
  try {
    await dart(pkg, sdk, ['fix', '--apply'], signal);
  } finally {
    offLimits.restore();
  }
}

export async function dartFormat(pkg: Package, sdk: Sdk, signal: AbortSignal): Promise<void> {
  for (const files of fitCommandLine(formattedFilesOf(pkg).map(asOperand)))
    await dart(pkg, sdk, ['format', ...files], signal, SOME_DID_NOT_PARSE);
}

async function dart(
  pkg: Package,
  sdk: Sdk,
  args: string[],
  signal: AbortSignal,
  tolerated = 0,
): Promise<void> {
  const outcome = await execute(
    { program: sdk.dart, args, cwd: pkg.dir },
    { timeout: pkg.settings.timeout, signal },
  );
  if (outcome.exitCode === 0 || outcome.exitCode === tolerated) return;
  throw new UserError(`${describeEnding(`dart ${args[0]}`, outcome)}\n${outputOf(outcome)}`.trim());
}
