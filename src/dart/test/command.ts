import coerce from 'semver/functions/coerce.js';
import { asOperand, commandLine } from '../../process/command.ts';
import { maskDefine } from '../../report/redact.ts';
import type { Package, ReadyPackage } from '../../workspace/package.ts';
import { readPubspec } from '../../workspace/pubspec.ts';
import { testConfigurationOf } from './test-files.ts';
import type { TestRequest } from './test-run.ts';

type Tested = Package & Pick<ReadyPackage, 'runner'>;

/** Whether the package resolved at least this version of package:test. */
export function hasTestVersion(pkg: ReadyPackage, minimum: string): boolean {
  const test = pkg.config.packages.get('test');
  const version = test && (test.hosted?.version ?? readPubspec(test.root, 'test').version);
  return (coerce(version)?.compare(minimum) ?? -1) >= 0;
}

export function choosesCompiler(pkg: Tested): boolean {
  const { 'dart-define': defines, 'test-args': args } = pkg.settings;
  return (
    defines.length > 0 ||
    'compilers' in testConfigurationOf(pkg) ||
    args.some((arg) => /^(-c|--compiler)/.test(arg))
  );
}

export function frameworkImport(pkg: ReadyPackage): string {
  const name = pkg.runner === 'flutter' && pkg.config.packages.has('flutter_test') ? 'flutter_test' : 'test';
  return `import 'package:${name}/${name}.dart';`;
}

/** The user's settings as the runner's arguments. */
function chosenArguments({ settings }: Tested): string[] {
  const flags = (name: string, values: (string | number | undefined)[]) =>
    values.flatMap((value) => (value === undefined ? [] : `--${name}=${value}`));
  return [
    ...flags('tags', [settings.tags]),
    ...flags('exclude-tags', [settings['exclude-tags']]),
    ...flags('preset', settings.preset),
    ...flags('platform', settings.platform),
    ...flags('concurrency', [settings.concurrency]),
    ...flags('test-randomize-ordering-seed', [settings['ordering-seed']]),
    ...settings['test-args'],
  ];
}

/** The runner's arguments for one of our runs, less those for coverage. */
export function runnerArguments(pkg: ReadyPackage, request: TestRequest, eventFile: string): string[] {
  const stated = pkg.settings.concurrency ?? testConfigurationOf(pkg).concurrency;
  // A reporter is always named, because on GitHub the default one prints workflow commands.
  const reporter = pkg.runner === 'dart' && hasTestVersion(pkg, '1.25.1') ? 'silent' : 'expanded';
  return [
    ...(request.cores && stated === undefined ? [`--concurrency=${request.cores}`] : []),
    ...(request.unfiltered ? [] : chosenArguments(pkg)),
    `--reporter=${reporter}`,
    `--file-reporter=json:${eventFile}`,
    ...(request.args ?? []),
    ...(request.files ?? []).map(asOperand),
  ];
}

/** What follows the program's name, around the runner's own arguments. */
export function stockArguments(pkg: Tested, rest: string[], defines = pkg.settings['dart-define']): string[] {
  if (pkg.runner === 'flutter')
    return ['test', ...defines.map((define) => `--dart-define=${define}`), ...rest];
  if (defines.length === 0) return ['test', ...rest];
  // `dart test` has no flag for defines, and only its source compiler sees those of the VM.
  const forBrowsers = pkg.settings.platform.some((platform) => platform !== 'vm') ? defines : [];
  return [
    ...defines.map((define) => `-D${define}`),
    ...['test', '--compiler=source'],
    ...forBrowsers.map((define) => `--dart2js-args=-D${define}`),
    ...rest,
  ];
}

/** The line that a person runs to get the same tests, with `extra` arguments. */
export function shownTestCommand(pkg: Tested, ...extra: string[]): string {
  const defines = pkg.settings['dart-define'].map(maskDefine);
  return commandLine(pkg.path, [
    pkg.runner,
    ...stockArguments(pkg, [...chosenArguments(pkg), ...extra], defines),
  ]);
}
