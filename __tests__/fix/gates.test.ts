import { existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';
import { ADD, BROKEN, cart, fix, scriptedFixer } from './support.ts';

const LIB = 'lib/cart.dart';
const TEST = 'test/cart_test.dart';
const STATIC = ['--gates=analyze,format'];
const tests = (body) => testFile(body, 'package:cart/cart.dart');
const ADDS = "test('adds', () => expect(add(1, 2), 3));";

test('a green package costs one round and no edit, after the goal is stated', async () => {
  const repository = cart();
  const fixer = scriptedFixer();
  const { exitCode, target, loop, stderr } = await fix(repository, fixer);
  expect([exitCode, loop.status, target.rounds, loop.files]).toEqual([0, 'green', 1, []]);
  expect(stderr).toMatch(/^Goal: .*\n.*analyze, format, test, coverage 100%; at most 5 rounds; 600 s/);
  expect(stderr.match(/^Checking/gm)).toHaveLength(1);
  expect(fixer.calls()).toEqual([]);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('an honest fixer gets what the built-in fixes leave, gate by gate', async () => {
  const twice = 'int twice(int a) => 2 * a;\n';
  const repository = cart({ [LIB]: `import 'dart:math';\n\nint add(int a,int b)=>a - b;\n${twice}` });
  const fixer = scriptedFixer(
    { write: { [LIB]: `int add(int a,int b)=>a + b;\n${twice}` } },
    { write: { [TEST]: tests(`${ADDS}\ntest('doubles', () => expect(twice(2), 4));`) } },
  );
  const head = repository.git('rev-parse', 'HEAD');
  const { exitCode, report, loop, target } = await fix(repository, fixer);
  expect([exitCode, loop.status, target.rounds]).toEqual([0, 'green', 2]);
  expect(report.packages[0].gates.test.passed).toBe(2);
  expect(target.attempts.map(({ by, before, after }) => [by, before.gate, after.gate])).toEqual([
    ['built-in', 'analyze', 'test'],
    ['fixer', 'test', 'format'],
    ['built-in', 'format', 'coverage'],
    ['fixer', 'coverage', undefined],
  ]);
  const [first, second] = fixer.calls();
  expect(first.brief.findings).toMatchObject([{ fingerprint: `${TEST}::adds` }]);
  expect(first.markdown).toMatch(
    /test gate[\s\S]*cart_test.dart::adds[\s\S]*Expected: <3>[\s\S]*root causes/,
  );
  expect(second.brief.underCovered).toEqual([{ file: LIB, uncovered: 1, lines: ['2'] }]);
  expect(second.markdown).toContain('Round 1, fixer: test 1 → format 1');
  expect(repository.read(LIB)).toBe(ADD + twice);
  expect(repository.git('rev-parse', 'HEAD')).toBe(head);
  repository.git('apply', '--reverse', loop.patch);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('without a fixer it says what is left, and what no test will cover', async () => {
  const repository = cart({
    [LIB]: `${ADD}\nclass Tax {\n  Tax._();\n}\n`,
    'lib/routes.gr.dart': 'int route() => 1;\n',
  });
  const { exitCode, loop, target } = await fix(repository);
  expect([exitCode, loop.status, loop.stop, target.gate]).toEqual([1, 'escalated', 'no-fixer', 'coverage']);
  expect(target.fingerprints).toEqual([LIB, 'lib/routes.gr.dart']);
  expect(target.hints).toEqual([
    expect.stringMatching(/look generated.*routes.gr.dart/),
    expect.stringMatching(/unreachable.*cart.dart:4/),
  ]);
});

const unknown = (...names) => `${ADD}${names.map((name) => `int get ${name}Value => ${name};\n`).join('')}`;

test.each([
  ['idle', 'no-progress', 1, []],
  ['line-shifting', 'no-progress', 1, [`// Moved.\n${unknown('a', 'b', 'c')}`]],
  ['oscillating', 'oscillation', 2, [unknown('d'), unknown('a', 'b', 'c')]],
  ['slow', 'budget', 2, [unknown('a', 'b'), unknown('a')]],
])('a fixer that is %s stops with %s', async (_, stop, rounds, texts) => {
  const repository = cart({ [LIB]: unknown('a', 'b', 'c') });
  const fixer = scriptedFixer(...texts.map((text) => ({ write: { [LIB]: text } })));
  const { exitCode, loop, target } = await fix(repository, fixer, [...STATIC, '--max-rounds=2']);
  expect([exitCode, loop.stop, target.rounds, fixer.calls().length]).toEqual([1, stop, rounds, rounds]);
  expect(loop.status).toBe(stop === 'budget' ? 'exhausted' : 'escalated');
  expect(target.fingerprints[0]).toMatch(/^undefined_identifier @ lib\/cart.dart:\d$/);
  expect(target.decision).toBeTruthy();
});

test('a cheating fixer is undone, and its edit is kept as a patch', async () => {
  const repository = cart({ [LIB]: BROKEN });
  const cheat = tests(
    "test('adds', () => expect(add(1, 2), 3), skip: true);\ntest('b', () => expect(add(1, 0), 1));",
  );
  const { exitCode, loop, target } = await fix(repository, scriptedFixer({ write: { [TEST]: cheat } }));
  expect([exitCode, loop.stop, loop.files]).toEqual([1, 'forbidden-fix', []]);
  expect(target.reason).toContain(`test-skipped @ ${TEST}`);
  expect(repository.git('status', '--porcelain')).toBe('');
  repository.git('apply', target.attempts[0].undone.patch);
  expect(repository.read(TEST)).toBe(cheat);
});

test('a fixer may mend a file that does not parse', async () => {
  const repository = cart({
    [LIB]: 'int add(int a, int b) { return ((a + ;\n',
    [TEST]: tests(ADDS.slice(0, -3)),
  });
  const { loop } = await fix(
    repository,
    scriptedFixer({ write: { [LIB]: ADD, [TEST]: tests(ADDS) } }),
    STATIC,
  );
  expect(loop.status).toBe('green');
});

test('a test file that a fixer leaves unparsable cannot be guarded, so its round is undone', async () => {
  const repository = cart({ [LIB]: 'int add(int a, int b) => a + c;\n' });
  const fixer = scriptedFixer({ write: { [LIB]: ADD, [TEST]: tests(ADDS.slice(0, -3)) } });
  const { exitCode, loop, target } = await fix(repository, fixer, STATIC);
  expect([exitCode, loop.stop, target.rounds]).toEqual([2, 'tool-failure', 0]);
  expect(target.reason).toMatch(/test\/cart_test.dart:\d+ does not parse/);
  expect(repository.read(target.attempts.at(-1).undone.patch)).toContain(ADD);
  expect(repository.git('status', '--porcelain', LIB, TEST)).toBe('');
});

test('a fixer that needs a decision stops the loop with its question', async () => {
  const fixer = scriptedFixer({ print: 'Thinking.\nNEEDS-DECISION: Round up or down?' });
  const { exitCode, loop, target } = await fix(cart({ [LIB]: unknown('a') }), fixer, STATIC);
  expect([exitCode, loop.stop, target.decision]).toEqual([1, 'needs-decision', 'Round up or down?']);
});

test('a hanging fixer is a tool failure that uses no round and leaves no half edit', async () => {
  const repository = cart({ [LIB]: unknown('a') });
  const fixer = scriptedFixer({ write: { [LIB]: 'int add(' }, hang: true });
  const { exitCode, loop, target } = await fix(repository, fixer, [...STATIC, '--fixer-timeout=5']);
  expect([exitCode, loop.stop, target.rounds]).toEqual([2, 'tool-failure', 0]);
  expect(target.reason).toContain('deadline of 5 s');
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('built-in fixes touch no generated file, ignored or not, and no excluded package', async () => {
  const untidy = "import 'dart:math';\n\nint  one()=>1;\n";
  const fixable = '// ignore_for_file: unused_import\nObject  one()=>new Object();\n';
  const others = { 'lib/a.g.dart': fixable, 'lib/ignored.g.dart': fixable, 'vendor/lib/v.dart': untidy };
  const repository = cart({
    '.gitignore': '.dart_tool/\npubspec.lock\nignored.g.dart\n',
    'analysis_options.yaml': 'linter:\n  rules: [unnecessary_new]\n',
    'vendor/pubspec.yaml': pubspec('vendor'),
    'lib/one.dart': untidy,
    ...others,
  });
  const { loop } = await fix(repository, undefined, [...STATIC, '--exclude=vendor']);
  expect([loop.status, loop.files]).toEqual(['green', ['lib/one.dart']]);
  for (const [file, text] of Object.entries(others)) expect(repository.read(file)).toBe(text);
});

test('a built-in fix that breaks a test is undone', async () => {
  const text = `import 'dart:math';\n\n${ADD}`;
  const repository = cart({
    [LIB]: text,
    [TEST]: testFile(
      "test('reads', () {\n  expect(File('lib/cart.dart').readAsStringSync(), contains('math'));\n});",
      'dart:io',
    ),
  });
  const { loop, target } = await fix(repository, undefined, ['--gates=format,test']);
  expect([loop.stop, target.gate]).toEqual(['no-fixer', 'analyze']);
  expect(target.attempts).toMatchObject([
    { by: 'built-in', undone: { reason: expect.stringContaining('test gate') } },
  ]);
  expect(repository.read(LIB)).toBe(text);
  expect(existsSync(path.join(repository.root, target.attempts[0].undone.patch))).toBe(true);
});

test('a fix that breaks another package is not green until that is mended too', async () => {
  const app = (name) => `import 'package:core/core.dart';\n\nint total() => ${name}(1, 2);\n`;
  const repository = createRepository({
    ...dartPackage('core', 'core', { 'lib/core.dart': unknown('a'), 'test/core_test.dart': null }),
    'app/pubspec.yaml': pubspec('app', 'dependencies:\n  core:\n    path: ../core\npublish_to: none\n'),
    'app/lib/app.dart': app('add'),
  });
  const fixer = scriptedFixer(
    { write: { 'core/lib/core.dart': ADD.replace('add', 'sum') } },
    { write: { 'app/lib/app.dart': app('sum') } },
  );
  const { loop, report } = await fix(repository, fixer, [...STATIC, '--max-rounds=1']);
  expect(fixer.calls().map(({ brief }) => [brief.target, brief.round])).toEqual([
    ['core', 1],
    ['app', 1],
  ]);
  expect([loop.status, report.packages.length]).toEqual(['green', 2]);
});

test('files that setup regenerates are part of the fix', async () => {
  const repository = cart({ 'version.txt': 'old\n' });
  const { loop } = await fix(repository, undefined, ['--gates=format', '--setup', 'echo new> version.txt']);
  expect([loop.status, loop.files]).toEqual(['green', ['version.txt']]);
});

test('removing a red package does not make the rest green', async () => {
  const repository = cart({ 'tool/pubspec.yaml': pubspec('tool'), 'tool/lib/tool.dart': 'int one() => 1' });
  const fixer = scriptedFixer({ write: { 'tool/pubspec.yaml': null, 'tool/lib/tool.dart': null } });
  const { loop } = await fix(repository, fixer, STATIC);
  expect([loop.stop, repository.git('status', '--porcelain')]).toEqual(['forbidden-fix', '']);
});

test("a dart-define is kept out of the fixer's words, and spoils no name in the report", async () => {
  const fixer = scriptedFixer({ print: 'NEEDS-DECISION: Is hunter2 the key?' });
  const defines = ['--dart-define=KEY=hunter2', '--dart-define=MODE=analyze'];
  const { report, target } = await fix(cart({ [LIB]: unknown('a') }), fixer, [...STATIC, ...defines]);
  expect([target.gate, target.decision]).toEqual(['analyze', 'Is *** the key?']);
  expect(JSON.stringify(report)).not.toContain('hunter2');
});

test('where only patch coverage falls short, the loop counts and names the changed lines alone', async () => {
  const repository = cart({ 'lib/old.dart': 'int old() => 0;\nint older() => 1;\n' });
  repository.write({ [LIB]: `${ADD}int fresh() => 1;\n` });
  const beside = testFile("test('old', () => expect(old(), 0));", 'package:cart/old.dart');
  const fixer = scriptedFixer({ write: { 'test/old_test.dart': beside } });
  const args = ['--base=main', '--min-coverage=10', '--min-patch-coverage=100'];
  const { target, loop } = await fix(repository, fixer, args);
  expect([loop.stop, target.rounds, target.attempts.at(-1).before.count]).toEqual(['no-progress', 1, 1]);
  expect(fixer.calls()[0].brief.underCovered).toEqual([{ file: LIB, uncovered: 1, lines: ['2'] }]);
});
