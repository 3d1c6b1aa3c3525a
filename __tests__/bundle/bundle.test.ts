import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { runInBundles } from '../../src/dart/bundle/engine.ts';
import { openTarget } from '../../src/run/check.ts';
import { discover } from '../../src/workspace/discover.ts';
import { readPackageConfig } from '../../src/workspace/package-config.ts';
import { check, fingerprintsOf } from '../support/bundle.ts';
import { dartPackage, isStandIn, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { mockFlutter } from './mock-flutter.ts';

const CART = 'package:cart/cart.dart';
const passes = testFile("test('passes', () {});");
const withMain = (text) => `import 'package:test/test.dart';\n\n${text}\n`;
const packageWith = (files) => createRepository(dartPackage('.', 'cart', files)).root;

async function gatesOn(engine, root, args = [], env = {}) {
  const flags = [`--test-engine=${engine}`, '--jobs=1', '--min-coverage=0', '--gates=test,coverage'];
  return (await check(root, [...flags, ...args], env)).gates['.'];
}

/** Holds the bundle engine to the stock runner's answer, and gives its test gate. */
async function likeStock(files, args = []) {
  const root = packageWith(files);
  const answerOf = ({
    test: { verdict, passed, failed, skipped, flaky, filesNotRun, findings },
    coverage,
  }) => ({
    ...{ verdict, passed, failed, skipped, flaky, filesNotRun },
    findings: findings.map(({ id, fingerprint, file, line, command }) => ({
      id,
      fingerprint,
      file,
      line,
      command,
    })),
    coverage: [coverage.verdict, coverage.files],
  });
  const bundled = await gatesOn('bundle', root, args);
  expect(answerOf(bundled)).toEqual(answerOf(await gatesOn('stock', root, args)));
  return bundled.test;
}

/** For each test file by its stem, `bundle` or why it ran on the stock runner. */
function enginesOf(gate) {
  const stem = (file) => path.basename(file, '_test.dart');
  return Object.fromEntries(
    gate.engines.flatMap(({ engine, files, reason }) =>
      files.map((file) => [stem(file), engine === 'bundle' ? engine : reason]),
    ),
  );
}

test('gives the counts and lines of the stock runner, with each file that needs it apart', async () => {
  const gate = await likeStock({
    'lib/cart.dart': 'int add(int a, int b) => a + b;\nint a() => 1;\nint b() => 2;\nint unused() => 3;\n',
    'dart_test.yaml': 'tags:\n  slow:\n    skip: Too slow\n',
    'test/hooks_test.dart': testFile(
      "var n = 0;\nsetUpAll(() => n = a());\ntest('passes', () => expect(n, 1));\ntest('slow', () => fail('ran'), tags: 'slow');",
      CART,
    ),
    'test/sub dir/café_test.dart': `\uFEFF${passes.replaceAll('\n', '\r\n')}`,
    'test/skipped_test.dart': `@Skip('Later')\nlibrary;\n\n${testFile("test('no', () => fail('ran'));")}`,
    'test/waits_test.dart': withMain("Future<void> main() async {\n  await null;\n  test('late', () {});\n}"),
    'test/relative_test.dart': testFile("test('b', () => expect(b(), 2));", '../lib/cart.dart'),
  });
  expect(gate).toMatchObject({ verdict: 'pass', passed: 5, skipped: 2 });
  expect(gate.notes).toContain('Test files were bundled, so they shared globals.');
  expect(enginesOf(gate)).toEqual({
    ...{ cart: 'bundle', hooks: 'bundle', café: 'bundle' },
    skipped: 'it has library annotations',
    waits: 'its `main` is async',
    relative: 'it imports lib/ by a relative path',
  });
});

test('reports failures, a `solo` and a `main` that throws as the stock runner does', async () => {
  const gate = await likeStock({
    'test/fails_test.dart': testFile("group('tax', () {\n  test('rounds', () => expect(1, 2));\n});"),
    'test/solo_test.dart': testFile("test('a', () {}, solo: true);\ntest('b', () {});"),
    'test/throws_test.dart': testFile("test('before', () {});\nthrow StateError('no');"),
    'test/future_test.dart': withMain(
      "void main() => declare();\nFuture<void> declare() async => test('a', () {});",
    ),
  });
  expect(fingerprintsOf(gate)).toEqual([
    'test/fails_test.dart::tax rounds',
    'test/throws_test.dart::loading test/throws_test.dart',
    'test/solo_test.dart::a',
  ]);
  expect(enginesOf(gate)).toEqual({
    cart: 'bundle',
    fails: 'it failed in the bundle',
    solo: '`solo` would silence the other files',
    throws: 'its `main` did not finish in the bundle',
    future: 'its `main` did not finish in the bundle',
  });
});

test('a filter does not hide a `main` that throws', async () => {
  const files = {
    'test/fast_test.dart': testFile("test('a', () {}, tags: 'fast');"),
    'test/throws_test.dart': testFile("throw StateError('no');"),
  };
  const gate = await likeStock(files, ['--tags=fast']);
  expect(gate).toMatchObject({ verdict: 'fail', passed: 1, failed: 1 });
  expect(enginesOf(gate).fast).toBe('bundle');
});

test('a bundle that does not compile gives the stock answer', async () => {
  const gate = await likeStock({
    'analysis_options.yaml': 'analyzer:\n  exclude: [test/broken_test.dart]\n',
    'test/broken_test.dart': testFile("int n = 'text';"),
  });
  expect(gate).toMatchObject({ verdict: 'fail', passed: 1, failed: 1 });
  expect(enginesOf(gate)).toEqual({ cart: 'its bundle did not load', broken: 'its bundle did not load' });
});

test('a `solo` that only shows at run time silences no other file', async () => {
  const gate = await likeStock({ 'test/solo_test.dart': testFile("test('a', () {}, solo: 1 < 2);") });
  expect(gate).toMatchObject({ passed: 2, skipped: 0 });
  expect(enginesOf(gate).cart).toBe('its bundle holds a `solo`');
});

test('a test that fails only because of shared globals sends the package to the stock runner', async () => {
  const counts = testFile("test('counts', () => expect(++count, 1));", 'package:cart/count.dart');
  const gate = await likeStock({
    'lib/count.dart': 'var count = 0;\n',
    'test/a_test.dart': counts,
    'test/b_test.dart': counts,
  });
  expect(gate.verdict).toBe('pass');
  expect(new Set(Object.values(enginesOf(gate)))).toEqual(
    new Set(['a test fails in a bundle, and passes apart']),
  );
});

test('a test that fails once is flaky, not green', async () => {
  const mark = JSON.stringify(path.join(temporaryFolder(), 'ran'));
  const body = `test('warms up', () {\n  if (File(${mark}).existsSync()) return;\n  File(${mark}).createSync();\n  fail('cold');\n});`;
  const { test: gate } = await gatesOn(
    'bundle',
    packageWith({ 'test/a_test.dart': testFile(body, 'dart:io') }),
  );
  expect(gate.verdict).toBe('undetermined');
  expect(gate.findings).toMatchObject([
    { fingerprint: 'test/a_test.dart::warms up', file: 'test/a_test.dart', line: 8 },
  ]);
});

if (isStandIn) console.warn('SKIPPED: the line of a bundled test comes from the real package:test alone.');
(isStandIn ? test.skip : test)('a test that a helper declares keeps the line of its own file', async () => {
  const gate = await likeStock({
    'test/helper.dart': withMain(
      'var tries = 0;\nvoid retried(String name) => test(name, () => expect(++tries, 2), retry: 1);',
    ),
    'test/a_test.dart': testFile("test('same', () {});\nretried('same');", 'helper.dart'),
  });
  expect(gate.findings).toMatchObject([{ fingerprint: 'test/a_test.dart::same', line: 6 }]);
  expect(enginesOf(gate).a).toBe('bundle');
});

test('a test that calls exit() is never a pass', async () => {
  const root = packageWith({ 'test/a_test.dart': testFile("test('quits', () => exit(0));", 'dart:io') });
  const { test: gate } = await gatesOn('bundle', root);
  expect(gate.verdict).toBe('undetermined');
  expect(gate.engines).toMatchObject([{ engine: 'stock', reason: 'the bundles did not end well' }]);
});

test('runs the files and arguments of a request, in one bundle for each core', async () => {
  const body = (name) =>
    `test('${name}', () {}, skip: true);\ntest('slow', () => fail('ran'), tags: 'slow');`;
  const names = ['a', 'b', 'c', 'd'];
  const files = names.map((name) => `test/${name}_test.dart`);
  const root = packageWith(
    Object.fromEntries(files.map((file, index) => [file, testFile(body(names[index]))])),
  );
  await execa('dart', ['pub', 'get'], { cwd: root });
  const { repository, configuration } = await openTarget(root, {});
  const [found] = (await discover(repository, configuration)).packages;
  const pkg = { ...found, runner: 'dart', sdk: { dart: 'dart' }, config: readPackageConfig(root) };
  const args = ['--run-skipped', '--exclude-tags=slow'];
  const run = await runInBundles(pkg, { timeout: 120, coverage: false, files, args }, 2);

  expect(run.engines).toMatchObject([{ engine: 'bundle', files }]);
  const tests = run.tests.filter(({ kind }) => kind === 'test');
  expect(tests.map(({ file, name, status }) => `${file} ${name} ${status}`).sort()).toEqual(
    names.map((name) => `test/${name}_test.dart ${name} passed`),
  );
});

test('names that choose tests mean the real names', async () => {
  const { test: gate } = await gatesOn('bundle', packageWith({ 'test/a_test.dart': passes }), [
    '--test-args=--name=^adds',
  ]);
  expect(gate).toMatchObject({ verdict: 'pass', passed: 1, filesNotRun: ['test/a_test.dart'] });
});

(process.platform === 'win32' ? test.skip : test)(
  'on a mock of Flutter, keeps each configuration with its files',
  async () => {
    const config = (name) =>
      `import 'dart:async';\nimport 'package:cart/theme.dart';\nFuture<void> testExecutable(FutureOr<void> Function() main) async {\n  theme = '${name}';\n  await main();\n}\n`;
    const expects = (name, more = '') =>
      testFile(`test('theme', () => expect(theme, '${name}'));${more}`, 'package:cart/theme.dart');
    const root = packageWith({
      'lib/theme.dart': "var theme = '';\n",
      'test/flutter_test_config.dart': config('root'),
      'test/deep/a_test.dart': expects('root', ' // No golden here.'),
      'test/own/flutter_test_config.dart': config('own'),
      'test/own/b_test.dart': expects('own'),
      'test/images.dart': 'void matchesGoldenFile() {}\nvoid looksRight() => matchesGoldenFile();\n',
      'test/c_test.dart': testFile("test('looks', looksRight);", 'images.dart'),
    });
    const { env, calls } = mockFlutter();
    const { test: gate, coverage } = await gatesOn(
      'bundle',
      root,
      ['--runner=flutter', '--coverage-exclude=lib/theme.dart'],
      env,
    );

    expect(gate).toMatchObject({ verdict: 'pass', passed: 4 });
    expect(coverage).toMatchObject({ linesHit: 1, linesFound: 1 });
    expect(enginesOf(gate)).toEqual({
      ...{ cart: 'bundle', a: 'bundle' },
      b: 'it has its own flutter_test_config.dart',
      c: 'goldens are found relative to the test file',
    });
    expect(readFileSync(calls, 'utf8')).toBe('pub\ntest\n');
  },
);
