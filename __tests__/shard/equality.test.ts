import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { fingerprintsOf, verdictsOf } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { expectSameInShards } from './sharding.ts';

const halves = (name) => `int ${name}(bool left) {\n  if (left) {\n    return 1;\n  }\n  return 2;\n}\n`;
const calls = (name, side) =>
  testFile(`test('runs', () => expect(${name}(${side}), ${side ? 1 : 2}));`, `package:app/${name}.dart`);
const passes = testFile("test('passes', () {});");
const exitCodes = (shards) => shards.map(({ exitCode }) => exitCode);
const gateNames = (shards) => shards.map(({ gates }) => Object.keys(gates['.'] ?? {}).join(' '));
const app = (files) =>
  dartPackage('.', 'app', { 'lib/app.dart': null, 'test/app_test.dart': null, ...files });

describe('a package whose test files are split', () => {
  test.each(['auto', 'stock'])(
    'has the coverage and patch coverage of one run (%s engine)',
    async (engine) => {
      const repository = createRepository(
        app({
          'lib/both.dart': 'int both(bool left) => 1;\n',
          'lib/one.dart': halves('one'),
          'lib/unloaded.dart': `class Point {\n  const Point();\n}\n\nconst origin = Point();\n\n${halves('none')}`,
          'lib/web.dart': "import 'dart:js_interop';\n\nJSAny text() => ''.toJS;\n",
          'test/left_test.dart': calls('both', true),
          'test/right_test.dart': calls('both', false),
          'test/one_test.dart': calls('one', true),
        }),
      );
      const base = repository.git('rev-parse', 'HEAD');
      repository.commit({ 'lib/both.dart': halves('both'), 'lib/new.dart': halves('added') });

      const args = [
        `--base=${base}`,
        '--min-patch-coverage=90',
        '--min-coverage=0',
        `--test-engine=${engine}`,
      ];
      const { gates, shards } = await expectSameInShards(repository, 4, args);

      const { coverage } = gates['.'];
      expect(coverage.verdict).toBe('fail');
      expect(coverage.files.find(({ file }) => file === 'lib/both.dart').uncovered).toEqual([]);
      expect(coverage.notMeasured).toEqual(['lib/web.dart']);
      expect(coverage.patch.linesHit).toBeGreaterThan(0);
      expect(coverage.patch.linesHit).toBeLessThan(coverage.patch.linesFound);
      expect(shards.map((shard) => shard.gates['.'].test.passed)).toEqual([0, 1, 1, 1]);
      expect(exitCodes(shards)).toEqual([0, 0, 0, 0]);
      expect(gateNames(shards)).toEqual(['analyze format test coverage', ...Array(3).fill('test coverage')]);
    },
  );

  test('runs each file once, also one that is untracked, ignored, made by setup or chosen by dart_test.yaml', async () => {
    const logs = (name) =>
      testFile(
        `test('${name}', () {\n  final log = Platform.environment['RUN_LOG'];\n  if (log != null) File('$log/${name}').writeAsStringSync('x', mode: FileMode.append);\n});`,
        'dart:io',
      );
    const repository = createRepository(
      app({
        '.gitignore': '.dart_tool/\npubspec.lock\nignored_test.dart\nmade_test.dart\n',
        'green-gate.yaml': `gates: [test]\nsetup: node -e "fs.copyFileSync('made.txt', 'spec/made_test.dart')"\n`,
        'dart_test.yaml': 'paths: [spec]\n',
        'made.txt': logs('made'),
        'spec/a_test.dart': logs('a'),
        'spec/b é_test.dart': logs('b'),
        'spec/ignored_test.dart': logs('ignored'),
        'test/unchosen_test.dart': testFile("test('fails', () => fail('not chosen'));"),
      }),
    );
    repository.write({ 'spec/untracked_test.dart': logs('untracked') });
    const log = temporaryFolder();

    const { gates, deal } = await expectSameInShards(repository, 3, [], { env: { RUN_LOG: log } });

    expect(deal).toEqual([{ path: '.', shards: [1, 2, 3] }]);
    expect(gates['.'].test).toMatchObject({ verdict: 'pass', passed: 5 });
    for (const name of ['a', 'b', 'made', 'ignored', 'untracked'])
      expect(readFileSync(path.join(log, name), 'utf8')).toBe('x');
  });

  const skipped = testFile("test('later', () {}, skip: true);\none(false);", 'package:app/one.dart');

  test('passes although one share has only skipped tests, and other shards have nothing to do', async () => {
    const repository = createRepository(
      app({
        'lib/one.dart': halves('one'),
        'test/one_test.dart': calls('one', true),
        'test/skipped_test.dart': skipped,
      }),
    );
    const { report, gates, shards } = await expectSameInShards(repository, 5);
    expect(report.verdict).toBe('pass');
    expect(gates['.'].test.filesNotRun).toEqual(['test/skipped_test.dart']);
    expect(exitCodes(shards)).toEqual([0, 0, 0, 0, 0]);
    expect(shards.map((shard) => shard.report.packages.length)).toEqual([1, 1, 1, 0, 0]);
  });

  test('is undetermined when every share has only skipped tests', async () => {
    const repository = createRepository(
      app({ 'lib/one.dart': halves('one'), 'test/a_test.dart': skipped, 'test/b_test.dart': skipped }),
    );
    const { gates, deal } = await expectSameInShards(repository, 2);
    expect(deal[0].shards).toHaveLength(2);
    expect(verdictsOf(gates['.'])).toMatchObject({ test: 'undetermined', coverage: 'blocked' });
  });

  test('has the same failures under the same ids, and only the shards that saw one are red', async () => {
    const fails = testFile("test('sum', () => expect(1, 2));\ntest('total', () => expect(1, 3));");
    const repository = createRepository(app({ 'test/a_test.dart': fails, 'test/b_test.dart': fails }));
    const { gates, shards } = await expectSameInShards(repository, 3);
    expect(new Set(gates['.'].test.findings.map(({ id }) => id)).size).toBe(4);
    expect(exitCodes(shards)).toEqual([0, 1, 1]);
  });

  test('is undetermined when a test of any share ends the run early', async () => {
    const leaves = testFile("test('leaves', () => exit(0));", 'dart:io');
    const repository = createRepository(app({ 'test/a_test.dart': passes, 'test/b_test.dart': leaves }));
    const ignoring = ['passed', 'observed', 'reason'];
    const { gates } = await expectSameInShards(repository, 3, [], { ignoring });
    expect(verdictsOf(gates['.'])).toMatchObject({ test: 'undetermined', coverage: 'blocked' });
  });

  test("is blocked by the lead's analyzer error, although the other share's tests pass", async () => {
    const repository = createRepository(
      app({
        'lib/bad.dart': "int bad() => 'text';\n",
        'test/a_test.dart': passes,
        'test/b_test.dart': passes,
      }),
    );
    const { gates, shards } = await expectSameInShards(repository, 2);
    expect(verdictsOf(gates['.'])).toMatchObject({ analyze: 'fail', test: 'blocked', coverage: 'blocked' });
    expect(shards[1].gates['.'].test.verdict).toBe('pass');
  });

  const withPart = (pieceTest) =>
    app({
      'lib/piece.dart': 'part of piece_test;\n\nint piece() => 1;\n',
      'lib/rest.dart': halves('rest'),
      'test/other_test.dart': passes,
      'test/piece_test.dart': pieceTest,
    });

  test('measures a file that one share loads and the others cannot even probe', async () => {
    const loads = `library piece_test;\n\nimport 'package:test/test.dart';\n\npart 'package:app/piece.dart';\n\nvoid main() {\n  test('runs', () => expect(piece(), 1));\n}\n`;
    const { gates, shards } = await expectSameInShards(createRepository(withPart(loads)), 3);
    expect(shards[0].gates['.'].coverage.recording.gap.files).toContain('lib/piece.dart');
    expect(fingerprintsOf(gates['.'].coverage)).toEqual(['lib/rest.dart']);
  });

  test('is undetermined when no share can measure a file', async () => {
    const { gates, shards } = await expectSameInShards(createRepository(withPart(passes)), 2);
    expect(gates['.'].coverage.verdict).toBe('undetermined');
    expect(gates['.'].coverage.reason).toContain('lib/piece.dart');
    expect(exitCodes(shards)).toEqual([0, 0]);
  });

  test('runs the tests behind a link that setup made', async () => {
    const repository = createRepository(
      app({
        '.gitignore': '.dart_tool/\npubspec.lock\nlinked\n',
        'green-gate.yaml': `gates: [test]\nsetup: node -e "fs.symlinkSync('../shared', 'test/linked')"\n`,
        'shared/c_test.dart': passes,
        'test/a_test.dart': passes,
        'test/b_test.dart': passes,
      }),
    );
    const { gates, deal } = await expectSameInShards(repository, 2);
    expect(deal[0].shards).toHaveLength(2);
    expect(gates['.'].test).toMatchObject({ verdict: 'pass', passed: 3 });
  });
});

describe('several packages', () => {
  test("fail when a setup that a shard runs only for another package's sake leaves a file stale", async () => {
    const repository = createRepository({
      'green-gate.yaml': `gates: [format]\npackages:\n  .:\n    setup: node -e "fs.writeFileSync('inner/made.txt', 'new')"\n`,
      ...dartPackage('.', 'outer'),
      ...dartPackage('inner', 'inner', { 'made.txt': 'old' }),
    });
    const { gates, shards } = await expectSameInShards(repository, 2);
    expect(fingerprintsOf(gates['.'].setup)).toEqual(['stale @ inner/made.txt']);
    expect(exitCodes(shards)).toEqual([1, 1]);
  });

  test('each run their gates once, after the setup of what they depend on', async () => {
    const repository = createRepository({
      '.gitignore': '.dart_tool/\npubspec.lock\n*.g.dart\n',
      'green-gate.yaml': `exclude: [nothing]\npackages:\n  model:\n    setup: node -e "fs.copyFileSync('made.txt', 'lib/made.g.dart')"\n`,
      ...dartPackage('model', 'model', { 'made.txt': 'const made = 3;\n' }),
      ...dartPackage('view', 'view', {
        'pubspec.yaml': pubspec('view', 'publish_to: none\ndependencies:\n  model: { path: ../model }\n'),
        'lib/view.dart': "import 'package:model/made.g.dart';\n\nint add(int a, int b) => made;\n",
      }),
      ...dartPackage('untested', 'untested', {
        'test/untested_test.dart': null,
        'lib/ugly.dart': 'int  a=1;\n',
      }),
      ...dartPackage('view/example', 'example'),
    });
    const { gates, shards, report } = await expectSameInShards(repository, 4);
    expect(verdictsOf(gates.view)).toMatchObject({ analyze: 'pass', coverage: 'pass' });
    expect(verdictsOf(gates.untested)).toMatchObject({ format: 'fail', test: 'fail' });
    expect(report.warnings).toHaveLength(1);
    expect(Object.keys(shards.find((shard) => shard.gates.view?.test).gates.model)).toEqual(['setup']);
  });
});
