import * as z from 'zod';
import { DEFAULT_GATES, GATE_NAMES } from '../gates/names.ts';
import { acceptedFields } from './accepted.ts';
import { changeFields, changePackageFields } from './change-fields.ts';
import { contractFields } from './contract-fields.ts';
import { fixFields, fixPackageFields } from './fix-fields.ts';
import * as value from './values.ts';

/** Settings that a `packages` entry may change. A default stands here and nowhere else. */
const packageFields = {
  gates: value
    .names(value.oneOf(GATE_NAMES))
    .default(DEFAULT_GATES)
    .describe('The gates to run. Naming a gate switches on the gates that it needs.'),
  'fail-on': value
    .oneOf(['error', 'warning', 'info'])
    .default('warning')
    .describe('The least severe diagnostic that fails the analyze gate: error, warning or info.'),
  'min-coverage': value.percentage.default(100).describe('The percentage of lines that tests must cover.'),
  'coverage-exclude': value.globs
    .default([])
    .describe('Globs of files that coverage leaves out, relative to each package.'),
  generated: value.globs
    .default([])
    .describe('Globs of generated files, relative to each package. Adds to the defaults.'),
  runner: value
    .oneOf(['auto', 'dart', 'flutter'])
    .default('auto')
    .describe('The tool that resolves and tests a package: auto, dart or flutter.'),
  setup: value.text
    .optional()
    .describe('A shell command, such as code generation, to run in each package before the gates.'),
  timeout: value.seconds.default(600).describe('Seconds for one gate of one package.'),
  tags: value.text.optional().describe('Run only the tests whose tags match this expression.'),
  'exclude-tags': value.text.optional().describe('Leave out the tests whose tags match this expression.'),
  preset: value.names(value.text).default([]).describe('Presets of dart_test.yaml to use.'),
  platform: value
    .names(value.text)
    .default([])
    .describe('Platforms to run the tests on, such as vm or chrome.'),
  concurrency: value
    .count(1024)
    .optional()
    .describe(
      "Test files to run at once. By default, as dart_test.yaml says, or the package's share of the cores.",
    ),
  'ordering-seed': value.seed
    .optional()
    .describe('Shuffle the tests of each file with this seed, or "random".'),
  'dart-define': value.defines
    .default([])
    .describe('NAME=value pairs for String.fromEnvironment. The values are redacted from reports.'),
  'test-args': value.commandArguments
    .default([])
    .describe('Further arguments for dart test or flutter test.'),
  'test-engine': value
    .oneOf(['auto', 'stock', 'bundle'])
    .default('auto')
    .describe(
      'auto runs Dart VM tests in one isolate group; stock uses the stock runner; bundle merges files.',
    ),
  ...changePackageFields,
  ...fixPackageFields,
};

/** Settings of a whole run. */
const runFields = {
  exclude: value.globs.default([]).describe('Globs of package folders to leave out, with all below them.'),
  only: value.globs.default([]).describe('Globs of package folders, or package names, to check alone.'),
  jobs: value.count(1024).optional().describe('Cores to use. By default, all.'),
  cache: value.onOff.default(true).describe('In the action, keep downloads and compiled tools between runs.'),
  comment: value.onOff
    .default(false)
    .describe('In the action, keep one comment on the pull request. Needs `pull-requests: write`.'),
  ...changeFields,
  ...acceptedFields,
  ...contractFields,
  ...fixFields,
};

export const packageSchema = z.strictObject(packageFields);

export const settingsSchema = z.strictObject({
  ...packageFields,
  ...runFields,
  packages: z
    .record(z.string(), packageSchema)
    .default({})
    .describe('Settings for the packages that each glob matches, as a YAML map. Later entries win.'),
});

export type PackageSettings = z.output<typeof packageSchema>;
export type Settings = z.output<typeof settingsSchema>;
export type SettingName = keyof Settings;

export const SETTING_NAMES = Object.keys(settingsSchema.shape) as SettingName[];

export interface SettingDescription {
  name: SettingName;
  description: string;
  default: unknown;
  /** Whether its flag needs no value. */
  isSwitch: boolean;
  isList: boolean;
  perPackage: boolean;
}

export function describeSettings(): SettingDescription[] {
  const defaults = settingsSchema.parse({});
  return SETTING_NAMES.map((name) => ({
    name,
    description: settingsSchema.shape[name].description ?? '',
    default: defaults[name],
    isSwitch: typeof defaults[name] === 'boolean',
    isList: Array.isArray(defaults[name]),
    perPackage: name in packageFields,
  }));
}
