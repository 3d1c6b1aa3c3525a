import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { describeEnding, execute, type Limits, outputOf } from '../process/execute.ts';
import { UserError } from '../support/errors.ts';
import { findUpward } from '../support/paths.ts';
import type { Repository } from './repository.ts';

export interface Sdk {
  dart: string;
  /** Set when `dart` is the one that ships with this Flutter. */
  flutter?: string;
  /** What `dart --version` prints, with the system and the processor. */
  version: string;
}

/** Each is looked for once, on first need, and throws when it is missing. */
export interface Sdks {
  dart(): Promise<Sdk>;
  flutter(): Promise<Sdk>;
}

export function findSdks(repository: Repository, limits: Limits): Sdks {
  let dart: Promise<Sdk> | undefined;
  let flutter: Promise<Sdk> | undefined;
  const sdks: Sdks = {
    dart: () => (dart ??= findDart()),
    flutter: () => (flutter ??= findFlutter()),
  };
  return sdks;

  async function findDart(): Promise<Sdk> {
    const program = programIn('dart');
    const besideFlutter = program && programIn('flutter', path.dirname(realpathSync(program)));
    if (program && !besideFlutter) return { dart: program, version: await ask(program, '--version') };
    if (besideFlutter || flutterProgram()) return sdks.flutter();
    throw new UserError(
      'No Dart SDK is on PATH. Install one; in a workflow, add dart-lang/setup-dart before this step.',
    );
  }

  function flutterProgram(): string | undefined {
    const pinned = findUpward('.fvm/flutter_sdk/bin', repository.dir, repository.root);
    const exported = process.env.FLUTTER_ROOT && path.join(process.env.FLUTTER_ROOT, 'bin');
    return (
      (pinned && programIn('flutter', pinned)) ||
      programIn('flutter') ||
      (exported && programIn('flutter', exported))
    );
  }

  async function findFlutter(): Promise<Sdk> {
    const program = flutterProgram();
    if (!program) {
      throw new UserError(
        'This package needs Flutter, which is not on PATH. Install it; in a workflow, add subosito/flutter-action before this step. Or list the package under `exclude`.',
      );
    }
    let bin = path.dirname(realpathSync(program));
    if (!existsSync(path.join(bin, 'cache/dart-sdk'))) {
      // A fresh SDK fetches its Dart on the first command, and a version manager's shim hides the SDK's folder.
      const root = /"flutterRoot":\s*(".*?")/.exec(await ask(program, '--version', '--machine'))?.[1];
      if (root) bin = path.join(JSON.parse(root), 'bin');
    }
    const bundled = programIn('dart', path.join(bin, 'cache/dart-sdk/bin')) ?? programIn('dart', bin);
    if (!bundled)
      throw new UserError(
        'The Flutter on PATH has no Dart SDK in it. Run `flutter doctor`, or reinstall it.',
      );
    return { dart: bundled, flutter: program, version: await ask(bundled, '--version') };
  }

  async function ask(program: string, ...args: string[]): Promise<string> {
    const outcome = await execute({ program, args, cwd: repository.dir }, limits);
    if (outcome.exitCode === 0) return outputOf(outcome);
    const ending = describeEnding(`${path.parse(program).name} --version`, outcome);
    throw new UserError(`${ending} Check the SDK's installation.\n${outputOf(outcome)}`.trim());
  }
}

function programIn(name: string, folder?: string): string | undefined {
  const found = which.sync(name, { path: folder, nothrow: true });
  return found ? path.resolve(found) : undefined;
}

/** For a user's own command line, so that `dart` in it is the one that resolved the package. */
export function withSdkFirst({ dart, flutter }: Sdk): { PATH: string } {
  return { PATH: [path.dirname(flutter ?? dart), process.env.PATH].join(path.delimiter) };
}
