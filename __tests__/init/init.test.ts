import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { parse } from 'yaml';
import { condaTool } from '../../scripts/toolchain.mjs';
import { check, cli } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const SETTINGS = 'green-gate.yaml';
const WORKFLOW = '.github/workflows/green-gate.yaml';
const UNTESTED = 'int one() => 1;\nint two() => 2;\n';
const aThirdCovered = (folder, name) => dartPackage(folder, name, { 'lib/more.dart': UNTESTED });
const actionlint = await condaTool('actionlint', 'actionlint');
if (!actionlint)
  console.warn('SKIPPED: actionlint is not installed, so the generated workflows are not linted.');

describe('a repository with debt', () => {
  const repository = createRepository({
    ...aThirdCovered('apps/my (old) app', 'old'),
    ...dartPackage('full', 'full'),
    'bare/pubspec.yaml': 'name: bare\nenvironment:\n  sdk: ^3.7.0\n',
    'bare/lib/bare.dart': '// TODO: tidy.\nint one() {\n  return 1;\n}\n',
    'bare/analysis_options.yaml': 'linter:\n  rules: [prefer_expression_function_bodies]\n',
    '.github/workflows/ci.yaml': 'jobs:\n  ci:\n    steps:\n      - run: dart analyze --fatal-infos\n',
  });
  const { root, read } = repository;

  test('passes under what init writes', async () => {
    const { exitCode, stdout } = await cli(root, ['init']);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining('The repository passes')]);
    expect(parse(read(SETTINGS))).toEqual({
      'min-coverage': 100,
      'min-patch-coverage': 100,
      'default-base': 'main',
      'fail-on': 'info',
      packages: {
        'apps/my ?old? app': { 'min-coverage': 33.33 },
        bare: { gates: ['analyze', 'format'], 'fail-on': 'warning', 'fail-on-new': 'info' },
      },
    });
    expect(repository.git('status', '--porcelain').split('\n')).toEqual([`?? ${WORKFLOW}`, `?? ${SETTINGS}`]);
    expect((await check(root)).report).toMatchObject({ verdict: 'pass', warnings: [] });
  });

  test('gets a workflow for pull requests and the merge queue, that can only read', () => {
    const { on, permissions, jobs } = parse(read(WORKFLOW));
    expect(on).toEqual({ pull_request: null, merge_group: null, push: { branches: ['main'] } });
    expect(permissions).toEqual({ contents: 'read' });
    expect(jobs['green-gate'].steps[1].uses).toBe('dart-lang/setup-dart@v1');
  });

  test('keeps both files on a second run', async () => {
    repository.commit({ [SETTINGS]: `${read(SETTINGS)}# Ours.\n`, [WORKFLOW]: 'name: Ours\n' });
    const { exitCode, stdout } = await cli(root, ['init']);
    expect([exitCode, stdout]).toEqual([0, expect.stringContaining(`Kept ${SETTINGS}`)]);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('--ratchet raises the floor that was passed, and keeps the one that was missed', async () => {
    const before = read(SETTINGS);
    repository.commit({
      'apps/my (old) app/lib/more.dart': 'int one() => 1;\n',
      'full/lib/more.dart': UNTESTED,
    });
    const { exitCode, stdout } = await cli(root, ['init', '--ratchet']);
    expect(read(SETTINGS)).toBe(before.replace('33.33', '50'));
    expect([exitCode, stdout]).toEqual([1, expect.stringContaining('full: 33.33% against 100%')]);
  });
});

describe('one package', () => {
  const repository = createRepository(aThirdCovered('.', 'cart'));
  const hints = async (...flags) =>
    (await check(repository.root, flags)).report.warnings.filter((each) => each.includes('green-gate init'));

  test('a first run points to init only if nothing but the default minimum fails', async () => {
    expect(await hints()).toHaveLength(1);
    expect(await hints('--min-coverage=100')).toEqual([]);
    repository.write({ 'lib/more.dart': ` ${UNTESTED}` });
    expect(await hints()).toEqual([]);
    repository.write({ 'lib/more.dart': UNTESTED });
  });

  test('--force replaces broken settings, and new code must then be covered', async () => {
    repository.commit({
      [SETTINGS]: 'nonsense: [',
      'very_good.yaml': 'dart:\n  test:\n    min_coverage: 10\n',
    });
    expect((await cli(repository.root, ['init'])).exitCode).toBe(2);
    expect((await cli(repository.root, ['init', '--force'])).exitCode).toBe(0);
    expect(parse(repository.read(SETTINGS))['min-coverage']).toBe(10);
    repository.write({ 'lib/new.dart': 'int three() => 3;\n' });
    const { gates } = await check(repository.root);
    expect(gates['.'].coverage).toMatchObject({ verdict: 'fail', patch: { linesHit: 0, linesFound: 1 } });
  });
});

test('on a branch, an info that the base lacks is not written away', async () => {
  const repository = createRepository({
    'pubspec.yaml': 'name: bare\nenvironment:\n  sdk: ^3.7.0\n',
    'analysis_options.yaml': 'linter:\n  rules: [prefer_expression_function_bodies]\n',
    '.github/workflows/ci.yaml': 'jobs:\n  ci:\n    steps:\n      - run: dart analyze --fatal-infos\n',
  });
  repository.git('switch', '--create', 'work');
  repository.commit({ 'lib/bare.dart': 'int one() {\n  return 1;\n}\n' });
  const { exitCode, stdout } = await cli(repository.root, ['init']);
  expect([exitCode, (await check(repository.root)).exitCode]).toEqual([1, 1]);
  expect(stdout).not.toContain('Carried over');
});

test('a failing test is not written away, and the carried setup runs before measuring', async () => {
  const generator =
    "import 'dart:io';\n\nvoid main() => File('lib/made.g.dart').writeAsStringSync('const made = 1;');\n";
  const call = 'VeryGoodOpenSource/very_good_workflows/.github/workflows/dart_package.yml@v1';
  const repository = createRepository({
    'pubspec.yaml': pubspec('cart'),
    'lib/.gitignore': '*.g.dart\n',
    'tool/make.dart': generator,
    'test/a_test.dart': testFile("test('fails', () => expect(made, 2));", 'package:cart/made.g.dart'),
    '.github/workflows/ci.yml': `jobs:\n  ci:\n    uses: ${call}\n    with: {setup: dart tool/make.dart}\n`,
  });
  const { exitCode, stdout } = await cli(repository.root, ['init']);
  expect([exitCode, stdout]).toEqual([1, expect.stringContaining('cart: test: 1 failed')]);
  expect(parse(repository.read(SETTINGS))).not.toHaveProperty('gates');
});

test.each([
  [['init'], {}, 'No package was found'],
  [['init', '--ratchet'], dartPackage('.', 'cart'), 'Run `green-gate init` first'],
])('%j writes nothing when it has nothing to work on', async (args, files, words) => {
  const { root } = createRepository(files);
  const { exitCode, stderr } = await cli(root, args);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining(words)]);
  expect(existsSync(path.join(root, SETTINGS))).toBe(false);
});

test('adds no workflow beside one that uses the action', async () => {
  const { root } = createRepository({
    'pubspec.yaml': 'name: cart',
    [SETTINGS]: '',
    '.github/workflows/ci.yml': 'jobs:\n  ci:\n    steps:\n      - uses: green-gate/green-gate@abc123\n',
  });
  expect((await cli(root, ['init'])).stdout).toContain('Kept .github/workflows/ci.yml');
  expect(existsSync(path.join(root, WORKFLOW))).toBe(false);
});

(actionlint ? test : test.skip).each([
  ['.', 'name: cart'],
  [`é #1 \${{ secrets.X }}`, 'name: app\ndependencies:\n  flutter: {sdk: flutter}\n'],
])('actionlint accepts the workflow for the folder %s', async (folder, text) => {
  const repository = createRepository({ [`${folder}/pubspec.yaml`]: text, [SETTINGS]: '' });
  repository.git('branch', '--move', 'c++');
  const file = /Wrote (.*)/.exec((await cli(repository.root, ['init', folder])).stdout)[1];
  expect(repository.read(file)).not.toMatch(/\{\{ secrets/);
  expect((await execa(actionlint, [file], { cwd: repository.root, reject: false })).stdout).toBe('');
});
