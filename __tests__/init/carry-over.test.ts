import { describe, expect, test } from '@jest/globals';
import { parse, stringify } from 'yaml';
import { draftPackages } from '../../src/init/draft.ts';
import { hoist, renderSettings } from '../../src/init/settings-file.ts';
import { surveyRepository } from '../../src/init/survey.ts';
import { renderWorkflow } from '../../src/init/workflow-file.ts';
import { openTarget } from '../../src/run/check.ts';
import { discover } from '../../src/workspace/discover.ts';
import { createRepository } from '../support/repository.ts';

const CI = '.github/workflows/ci.yaml';
const FLUTTER = 'name: app\ndependencies:\n  flutter: {sdk: flutter}\n';
const workflow = (jobs, more = {}) => stringify({ on: 'push', ...more, jobs });
const running = (...scripts) => ({ [CI]: workflow({ ci: { steps: scripts.map((run) => ({ run })) } }) });
const veryGood = (name, inputs, more = {}) => ({
  uses: `VeryGoodOpenSource/very_good_workflows/.github/workflows/${name}.yml@v1`,
  with: inputs,
  ...more,
});
const TWO = { 'pubspec.yaml': null, 'a/pubspec.yaml': 'name: a', 'b/pubspec.yaml': 'name: b' };

/** What `init` would write before it measures. */
async function carried(files) {
  const { root } = createRepository({ 'pubspec.yaml': 'name: cart', ...files });
  const { repository, configuration } = await openTarget(root, {});
  const { packages } = await discover(repository, configuration);
  const survey = surveyRepository(root, packages);
  const drafts = draftPackages(packages, survey);
  const settings = parse(renderSettings({ folder: root, exclude: [], shared: hoist(drafts), drafts }));
  if (settings['min-coverage'] === 100) delete settings['min-coverage'];
  const sdk = parse(renderWorkflow(repository, packages, survey)).jobs['green-gate'].steps[1];
  return { settings, sdk, left: survey.leftovers.map(({ text }) => text).join('\n') };
}

describe('very_good', () => {
  test("a call's inputs, and the workflow's stricter defaults", async () => {
    const inputs = {
      flutter_version: '3.24.2',
      min_coverage: 80,
      coverage_excludes: '**/*.{g,gen}.dart lib/main.dart',
      dart_define: 'A=1 B=2',
      run_skipped: true,
      setup: 'flutter gen-l10n\ndart run build_runner build',
      format_line_length: '120',
      report_on: 'lib,bin',
    };
    const build = veryGood('flutter_package', inputs, { secrets: { ssh_key: 'x' } });
    const { settings, sdk, left } = await carried({ [CI]: workflow({ build, score: veryGood('pana') }) });
    expect(settings).toEqual({
      'min-coverage': 80,
      'coverage-exclude': ['**/*.{g,gen}.dart', 'lib/main.dart'],
      'dart-define': ['A=1', 'B=2'],
      'test-args': ['--run-skipped'],
      setup: 'flutter gen-l10n && dart run build_runner build',
      'fail-on': 'info',
      'ordering-seed': 'random',
    });
    expect(sdk).toMatchObject({ uses: 'subosito/flutter-action@v2', with: { 'flutter-version': '3.24.2' } });
    for (const word of ['page_width: 120', 'report-on', 'bloc lint', 'ssh_key', 'pana'])
      expect(left).toContain(word);
  });

  test.each([
    [{ setup: 'sudo apt-get install -y libsqlite3-dev' }, '`setup` does more'],
    [{ setup: 'dart pub global activate melos' }, '`setup` does more'],
    [{ dart_define: `KEY=\${{ secrets.KEY }}` }, '`dart-define` is computed'],
    [{ min_coverage: 'most' }, 'not understood: min-coverage'],
    [{ check_ignore: false }, 'always count'],
  ])('%j is listed, and not written', async (inputs, words) => {
    const { settings, left } = await carried({ [CI]: workflow({ build: veryGood('dart_package', inputs) }) });
    expect(settings).toEqual({ 'fail-on': 'info', 'ordering-seed': 'random' });
    expect(left).toContain(words);
  });

  const file =
    'test:\n  min_coverage: 70\n  timeout: 30\ndart:\n  test:\n    min_coverage: 90\n    exclude_tags: slow\n';

  test('each package gets its own section of the nearest very_good.yaml', async () => {
    const { settings } = await carried({ ...TWO, 'b/pubspec.yaml': FLUTTER, 'very_good.yaml': file });
    expect(settings.packages).toEqual({
      a: { 'min-coverage': 90, 'exclude-tags': 'slow' },
      b: { 'min-coverage': 70, 'test-args': ['--timeout=30s'] },
    });
  });

  test("the workflow's minimum beats the file's", async () => {
    const { settings } = await carried({
      'very_good.yaml': file,
      [CI]: workflow({ build: veryGood('dart_package') }),
    });
    expect([settings['min-coverage'], settings['exclude-tags']]).toEqual([undefined, 'slow']);
  });
});

describe('scripts', () => {
  test.each([
    [['dart analyze --fatal-infos lib test'], { 'fail-on': 'info' }],
    [['fvm flutter analyze'], { 'fail-on': 'info' }],
    [['flutter analyze --no-fatal-infos'], {}],
    [['dart analyze --no-fatal-warnings'], { 'fail-on': 'error' }],
    [['dart analyze --no-fatal-warnings', 'dart analyze'], {}],
    [['# dart analyze --fatal-infos\necho "dart test -j 1"'], {}],
    [
      ['dart test -x slow -x "a && b" \\\n  -j2 --coverage out -r expanded > log'],
      { 'exclude-tags': '(slow) || (a && b)', concurrency: 2 },
    ],
    [
      ['flutter test --coverage --dart-define="A=b c" --timeout 2x'],
      { 'dart-define': ['A=b c'], 'test-args': ['--timeout=2x'] },
    ],
    [['very_good test -r --min-coverage 85 --no-optimization'], { 'min-coverage': 85 }],
    [['dart test -p chrome'], { platform: ['chrome'], gates: ['analyze', 'format', 'test'] }],
    [['dart run build_runner build -d'], { setup: 'dart run build_runner build -d' }],
  ])('%j gives %j', async (scripts, settings) => {
    expect(await carried(running(...scripts))).toEqual({ settings, left: '', sdk: expect.anything() });
  });

  test.each([
    [['dart test -p chrome', 'dart test'], '`dart test -p chrome` is a second run'],
    [['dart test -x slow', 'dart test'], '`dart test -x slow` is a second run'],
    [['dart test -t unit', 'dart test -t widget'], '`dart test -t widget` is a second run'],
    [['dart test', 'dart test --run-skipped'], '`dart test --run-skipped` is a second run'],
    [['dart test -p vm,chrome'], 'also run on chrome'],
    [['dart test --name cart'], '`name` has no setting'],
    [['dart format -l 100 .'], 'page_width: 100'],
    [['melos run test'], 'was not read'],
    [['cd $DIR && dart analyze --fatal-infos'], 'computes which packages get `fail-on`'],
  ])('%j narrows nothing, and is listed', async (scripts, words) => {
    const { settings, left } = await carried(running(...scripts));
    expect([settings, left]).toEqual([{}, expect.stringContaining(words)]);
  });

  test('folders come from defaults, steps, cd, a matrix and the inputs of a composite action', async () => {
    const at = (name) => `\${{ ${name} }}`;
    const composite = {
      inputs: { dir: {}, minimum: { default: '75' } },
      runs: {
        steps: [
          {
            uses: 'VeryGoodOpenSource/very_good_coverage@v3',
            with: { path: `${at('inputs.dir')}/coverage/lcov.info`, min_coverage: at('inputs.minimum') },
          },
        ],
      },
    };
    const jobs = {
      one: { steps: [{ run: 'dart test -j 1' }, { run: 'cd ../b\ndart test -x slow' }] },
      two: {
        strategy: { matrix: { package: ['b'] } },
        steps: [
          { run: 'dart analyze --fatal-infos', 'working-directory': `./${at('matrix.package')}/` },
          { uses: './.github/actions/check', with: { dir: at('matrix.package') } },
        ],
      },
    };
    const { settings } = await carried({
      ...TWO,
      [CI]: workflow(jobs, { defaults: { run: { 'working-directory': 'a' } } }),
      '.github/actions/check/action.yml': stringify(composite),
    });
    expect(settings.packages).toEqual({
      a: { concurrency: 1 },
      b: { 'exclude-tags': 'slow', 'fail-on': 'info', 'min-coverage': 75 },
    });
  });

  test('a broken workflow costs only its own settings, and one saved on Windows is read', async () => {
    const saved = `\uFEFF${running('dart pub get\ndart analyze --fatal-infos')[CI].replaceAll('\n', '\r\n')}`;
    const { settings, left } = await carried({ [CI]: saved, '.github/workflows/a.yml': 'jobs: [' });
    expect([settings, left]).toEqual([
      { 'fail-on': 'info' },
      expect.stringContaining('a.yml is not valid YAML'),
    ]);
  });
});

describe('setup', () => {
  const builds = {
    'pubspec.yaml': 'name: cart\ndev_dependencies:\n  build_runner: any',
    'lib/a.dart': "part 'a.g.dart';",
  };
  test.each([
    ['missing', builds, 'dart run build_runner build'],
    [
      'there, but ignored',
      { ...builds, 'lib/a.g.dart': '', 'lib/.gitignore': '*.g.dart' },
      'dart run build_runner build',
    ],
    ['committed', { ...builds, 'lib/a.g.dart': '' }, undefined],
    [
      'missing localisations',
      {
        'pubspec.yaml': FLUTTER,
        'l10n.yaml': '',
        'lib/a.dart': "import 'package:app/l10n/app_localizations.dart';",
      },
      'flutter gen-l10n',
    ],
  ])('for generated code that is %s', async (_, files, setup) => {
    expect((await carried(files)).settings.setup).toBe(setup);
  });
});

describe('the SDK step', () => {
  const dart = (...sdks) => ({
    [CI]: workflow({
      ci: { steps: sdks.map((sdk) => ({ uses: 'dart-lang/setup-dart@v1', with: { sdk } })) },
    }),
  });
  test.each([
    ['the newest pin', dart('3.9.0', '3.10.0'), { uses: 'dart-lang/setup-dart@v1', with: { sdk: '3.10.0' } }],
    [
      'a pin that looks like a number',
      dart('3.10'),
      { uses: 'dart-lang/setup-dart@v1', with: { sdk: '3.10' } },
    ],
    ['stable for a range', dart('3.4', 'dev'), { uses: 'dart-lang/setup-dart@v1' }],
    [
      "FVM's pin",
      { ...TWO, 'b/pubspec.yaml': FLUTTER, '.fvmrc': '{"flutter":"3.24.2"}' },
      {
        uses: 'subosito/flutter-action@v2',
        with: { channel: 'stable', 'flutter-version-file': '.fvmrc', cache: true },
      },
    ],
  ])('takes %s', async (_, files, step) => {
    expect((await carried(files)).sdk).toEqual(step);
  });
});
