import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { withPatchCoverage } from '../../src/change/patch-coverage.ts';
import { action, check, cli, reproduce } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { checkOut, pullRequest } from './history.ts';

const marksOf = (gate) =>
  Object.fromEntries(gate.findings.map((finding) => [finding.fingerprint, finding.status]));

/** A package with one lint, whose every `print` is an info. */
const linted = (files, more = '') => ({
  'pubspec.yaml': `name: shop\nenvironment:\n  sdk: ^3.7.0\n${more}`,
  'analysis_options.yaml': 'linter:\n  rules: [avoid_print]\n',
  'green-gate.yaml': 'gates: [analyze]\n',
  ...files,
});
const prints = (...names) => names.map((name) => `void ${name}() => print('${name}');\n`).join('');

describe('fail-on-new', () => {
  test('lets inherited diagnostics pass, also in a moved package, and blocks a new one', async () => {
    const below = (folder, files) =>
      Object.fromEntries(Object.entries(files).map(([file, text]) => [`${folder}/${file}`, text]));
    const files = linted({ 'lib/a.dart': prints('a', 'b', 'c', 'd') });
    const repo = createRepository(below('old', files));
    repo.commit({ old: null, ...below('new', files), 'new/lib/a.dart': `\n${prints('a', 'b', 'c', 'd')}` });
    const args = ['--gates=analyze', '--base=HEAD^', '--fail-on-new=info'];
    const inherited = await check(repo.root, args);
    expect([inherited.exitCode, inherited.report.base]).toEqual([0, repo.git('rev-parse', 'HEAD^')]);
    expect(Object.values(marksOf(inherited.gates.new.analyze))).toEqual(Array(4).fill('existing'));

    repo.write({ 'new/lib/a.dart': prints('a', 'e', 'b', 'c', 'd'), 'new/lib/f.dart': prints('f') });
    const { exitCode, gates } = await check(repo.root, args);
    expect([exitCode, gates.new.analyze.verdict]).toEqual([1, 'fail']);
    expect(
      gates.new.analyze.findings.filter(({ blocking }) => blocking).map(({ fingerprint }) => fingerprint),
    ).toEqual(['avoid_print @ new/lib/a.dart:2', 'avoid_print @ new/lib/f.dart:1']);
    expect(gates.new.analyze.observed).toMatch('2 new');
  });

  test('sees a diagnostic that the change causes in a file that it did not touch', async () => {
    const repo = createRepository(
      linted({ 'lib/a.dart': 'int? a() => 1;\n', 'lib/b.dart': "import 'a.dart';\nint b() => a()!;\n" }),
    );
    repo.write({ 'lib/a.dart': 'int a() => 1;\n' });
    const { exitCode, gates } = await check(repo.root, [
      '--base=main',
      '--fail-on=error',
      '--fail-on-new=warning',
    ]);
    expect([exitCode, marksOf(gates['.'].analyze)]).toEqual([
      1,
      { 'unnecessary_non_null_assertion @ lib/b.dart:2': 'new' },
    ]);
  });

  test('gives the base the generated code that is not committed', async () => {
    const repo = createRepository(
      linted({
        '.gitignore': '.dart_tool/\npubspec.lock\n*.g.dart\n',
        'lib/a.g.dart': 'int a() => 1;\n',
        'lib/b.dart': "import 'a.g.dart';\nint b() => a()!;\n",
      }),
    );
    repo.write({ 'README.md': 'Shop' });
    const { exitCode, gates } = await check(repo.root, [
      '--base=main',
      '--fail-on=error',
      '--fail-on-new=warning',
    ]);
    expect([exitCode, Object.values(marksOf(gates['.'].analyze))]).toEqual([0, ['existing']]);
  });

  test('is undetermined when the base cannot be analyzed, which otherwise only costs the marks', async () => {
    const repo = createRepository(
      linted({ 'lib/a.dart': prints('a') }, 'dependencies:\n  lost: { path: lost }\n'),
    );
    repo.write(linted({}));
    const strict = await check(repo.root, ['--base=main', '--fail-on-new=info']);
    expect([strict.exitCode, strict.gates['.'].analyze.reason]).toEqual([
      2,
      expect.stringMatching(/cannot tell.*did not resolve/),
    ]);
    const plain = await check(repo.root, ['--base=main']);
    expect([plain.exitCode, plain.gates['.'].analyze.notes]).toEqual([
      0,
      [expect.stringMatching(/could be marked/)],
    ]);
  });
});

test('without a base, only the settings that need one make their gates undetermined', async () => {
  const repo = createRepository(dartPackage('.', 'shop'));
  const { exitCode, gates } = await check(repo.root, ['--fail-on-new=info', '--min-patch-coverage=100']);
  expect([exitCode, gates['.'].test.verdict]).toEqual([2, 'pass']);
  for (const gate of [gates['.'].analyze, gates['.'].coverage])
    expect(gate).toMatchObject({ verdict: 'undetermined', reason: expect.stringMatching('--base') });
  const misspelt = await check(repo.root, ['--gates=format', '--base=mian']);
  expect([misspelt.exitCode, misspelt.report.warnings]).toEqual([0, [expect.stringMatching('mian')]]);
});

test('failed tests and unformatted files are marked too', async () => {
  const tests = (...names) =>
    testFile(names.map((name) => `test('${name}', () => expect(1, 2));`).join('\n'));
  const repo = createRepository(
    dartPackage('.', 'shop', { 'test/a_test.dart': tests('old'), 'lib/a.dart': 'int  a = 1;\n' }),
  );
  repo.write({
    'test/a_test.dart': tests('new', 'old'),
    'lib/shop.dart': 'int add(int a, int b)  => a + b;\n',
  });
  const { gates } = await check(repo.root, ['--base=main']);
  expect(marksOf(gates['.'].test)).toEqual({
    'test/a_test.dart::new': 'new',
    'test/a_test.dart::old': 'existing',
  });
  expect(marksOf(gates['.'].format)).toEqual({ 'lib/a.dart': 'existing', 'lib/shop.dart': 'new' });
});

describe('the base', () => {
  test('is not checked out for a run without findings, and is removed when the run is interrupted', async () => {
    const [temporary, log] = [temporaryFolder(), temporaryFolder()];
    const setup = `git rev-parse HEAD >> '${log}/commits'; test -e proposed || { touch '${log}/waiting'; sleep 200; }`;
    const repo = createRepository(linted({ 'lib/a.dart': 'void a() {}\n' }));
    repo.commit({ proposed: '' });
    const args = ['check', '--base=HEAD^', `--setup=${setup}`];
    expect((await cli(repo.root, args, { TMPDIR: temporary })).exitCode).toBe(0);
    expect(readdirSync(log)).toEqual(['commits']);

    repo.write({ 'lib/a.dart': prints('a') });
    const running = cli(repo.root, args, { TMPDIR: temporary });
    const ours = () => readdirSync(temporary).filter((name) => name.startsWith('green-gate-'));
    while (!existsSync(path.join(log, 'waiting')) && running.exitCode === null) await sleep(50);
    expect(ours()).toHaveLength(1);
    running.kill('SIGINT');
    expect([(await running).exitCode, ours()]).toEqual([2, []]);
  });
});

describe('patch coverage', () => {
  const legacy = 'int add(int a, int b) => a + b;\nint old() => 0;\n';

  test('lets a legacy package demand 100% of new code', async () => {
    const repo = createRepository(dartPackage('.', 'shop', { 'lib/shop.dart': legacy }));
    const args = ['--base=main', '--min-coverage=10', '--min-patch-coverage=100'];
    repo.write({ 'lib/shop.dart': legacy.replace('a + b', 'b + a') });
    const covered = await check(repo.root, args);
    expect([covered.exitCode, covered.gates['.'].coverage.patch]).toEqual([
      0,
      { linesHit: 1, linesFound: 1, target: 100 },
    ]);

    repo.write({ 'lib/shop.dart': `${repo.read('lib/shop.dart')}int fresh() => 1;\n` });
    const { exitCode, gates } = await check(repo.root, args);
    expect([exitCode, marksOf(gates['.'].coverage)]).toEqual([1, { 'patch @ lib/shop.dart:3': 'new' }]);
    expect(gates['.'].coverage.observed).toMatch('patch 50% (1/2 lines), needs 100%');
    const again = await reproduce(repo.root, gates['.'].coverage);
    expect([again.exitCode, again.gates['.'].coverage.findings]).toEqual([1, gates['.'].coverage.findings]);
  });

  test('a file that loses its test is new debt, and one that never had any is not', async () => {
    const repo = createRepository(dartPackage('.', 'shop', { 'lib/old.dart': 'int old() => 0;\n' }));
    repo.write({ 'test/shop_test.dart': testFile("test('nothing', () {});") });
    const { gates } = await check(repo.root, ['--base=main', '--min-coverage=50']);
    expect(marksOf(gates['.'].coverage)).toEqual({ 'lib/old.dart': 'existing', 'lib/shop.dart': 'new' });
  });

  const measured = {
    verdict: 'pass',
    findings: [],
    files: [{ file: 'a', covered: [1, 6], uncovered: [2, 4, 5, 7, 8, 9] }],
  };
  const changed = [
    {
      path: 'a',
      lines: [
        [1, 7],
        [9, 12],
      ],
    },
  ];

  test('marks runs of changed lines only, and blocks only below its target', () => {
    const { findings, patch, verdict } = withPatchCoverage(measured, changed);
    expect([verdict, patch.linesHit, patch.linesFound]).toEqual(['pass', 2, 7]);
    expect(findings.map(({ line, endLine, blocking }) => [line, endLine, blocking])).toEqual([
      [2, 5, false],
      [7, 7, false],
      [9, 9, false],
    ]);
    expect([28.57, 28.58].map((target) => withPatchCoverage(measured, changed, target).verdict)).toEqual([
      'pass',
      'fail',
    ]);
  });

  test('is met by a change without coverable lines', () => {
    expect(withPatchCoverage(measured, [{ path: 'a', lines: [[3, 3]] }], 100).verdict).toBe('pass');
  });

  test("does not repeat a file's own finding", () => {
    const own = { file: 'a', line: 2, endLine: 5, fingerprint: 'a' };
    const result = withPatchCoverage({ ...measured, findings: [own] }, changed);
    expect(marksOf(result)).toEqual({ a: 'new', 'patch @ a:7': 'new', 'patch @ a:9': 'new' });
  });
});

test("the action annotates a pull request's own lines, new findings first, from a checkout of depth 1", async () => {
  const inherited = prints(...'abcdefghijkl');
  const origin = createRepository(
    dartPackage('.', 'shop', {
      'lib/a.dart': inherited,
      'analysis_options.yaml': 'linter:\n  rules: [avoid_print]\n',
    }),
  );
  const { merge, tip, event } = pullRequest(
    origin,
    { 'lib/a.dart': inherited + prints('proposed') },
    { 'lib/a.dart': prints('meanwhile', 'later') + inherited },
  );
  const { root } = checkOut(origin, merge);
  const { exitCode, report, commands, summary } = await action(
    root,
    { 'min-coverage': 0 },
    { event, eventName: 'pull_request' },
  );
  expect([exitCode, report.base]).toEqual([0, tip]);
  const added = report.packages[0].gates.analyze.findings.filter(({ status }) => status === 'new');
  expect(added).toMatchObject([{ line: 15, headLine: 13 }]);
  expect(commands.find(({ name }) => name === 'notice')).toMatchObject({ file: 'lib/a.dart', line: '13' });
  expect(commands.find(({ name }) => name === 'warning')).toMatchObject({ file: 'lib/a.dart', line: '13' });
  expect(summary).toMatch(/patch.*0% \(0\/1 lines\)/i);
});
