import { readdirSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { compareRuns } from '../../bench/agreement.mjs';
import { measure } from '../../bench/measure.mjs';
import { changeTable, pipelineTable } from '../../bench/tables.mjs';
import { projectRoot } from '../support/bundle.ts';
import { dartPackage, isStandIn, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

const bench = (...args) =>
  execa(process.execPath, [path.join(projectRoot, 'bench', 'main.mjs'), '--repeats=1', ...args], {
    reject: false,
  });

test('times all pipelines on a copy of a repository, and finds that they agree', async () => {
  const repository = createRepository(
    dartPackage('pkgs/my cart', 'cart', { 'lib/unloaded.dart': 'int one() => 1;\n' }),
  );
  const { exitCode, stdout } = await bench(repository.root, '--states=cold');

  expect(stdout).toContain('all 4 runs agree on tests (1) and covered lines (1, in 1 of the files)');
  expect(stdout).toMatch(/\| cold \| B \| [\d.]+ s \| [\d.]+x \| 1\.00x \|/);
  expect(stdout).toMatch(/\| cold \| action \|.* s \([\d.]+%\) \| \d+ MB \|/);
  expect(stdout.includes('STAND-IN')).toBe(isStandIn);
  expect(exitCode).toBe(0);
  expect(repository.git('status', '--porcelain', '--ignored')).toBe('');
  expect(readdirSync(repository.root).sort()).toEqual(['.git', '.gitignore', 'pkgs']);
});

test('fails when the pipelines ran different tests', async () => {
  const tagged = testFile("test('a', () {});\ntest('b', () => fail('ran'), tags: 'slow');");
  const { root } = createRepository(dartPackage('.', 'cart', { 'test/tagged_test.dart': tagged }));
  const { exitCode, stdout } = await bench(
    root,
    '--pipelines=command,B',
    '--states=cold',
    '--set=exclude-tags=slow',
  );

  expect(stdout).toContain('THE ANSWERS DIFFER');
  expect(stdout).toMatch(/command has 2 passed.*B has 2 passed, 1 failed, 0 skipped \(.*b\)/);
  expect(exitCode).toBe(1);
});

test('runs a generated repository cold and warm', async () => {
  const { stdout } = await bench('packages-2', '--pipelines=command');
  expect(stdout).toContain('| packages-2 | warm | command |');
  expect(stdout).toContain('all 2 runs agree on tests (30)');
});

test('times what the gates on a change add', async () => {
  const { exitCode, stdout } = await bench('change-4-2');
  expect(stdout).toMatch(/\| change-4-2 \| complexity,integrity \| format (\| -?[\d.]+ s ){4}\|/);
  expect(stdout).toMatch(/\| change-4-2 \| vacuity \| test (\| -?[\d.]+ s ){4}\|/);
  expect(exitCode).toBe(0);
});

test.each([['packages-0'], ['--pipelines=C'], ['--repeats=0'], ['--set=only']])(
  'refuses %s',
  async (word) => {
    const { exitCode, stderr } = await bench('one-test', word);
    expect(stderr).toMatch(/neither a case nor a folder|Expected /);
    expect(exitCode).toBe(1);
  },
);

const run = (label, files, passed = 1) => ({
  label,
  packages: new Map([
    ['.', { tests: { passed, failed: 0, skipped: 0 }, lines: new Map(Object.entries(files)) }],
  ]),
});
const ours = (covered, uncovered = []) => ({ 'lib/a.dart': { covered, uncovered } });
const theirs = (covered, uncovered = [], isOptional = false) => ({
  'lib/a.dart': { covered, uncovered, isOptional },
});

test.each([
  ['a line that only one covers', ours([1, 2]), theirs([1], [2]), 'line 2 covered; B has line 2 uncovered'],
  ['a line that only one counts', ours([1]), theirs([1], [2]), 'line 2 not counted; B has line 2 uncovered'],
  ['a loaded file that the product drops', {}, theirs([], [1]), 'line 1 not counted; B has line 1 uncovered'],
  ['a file that only the product covers', ours([1]), {}, 'line 1 covered; B has line 1 not counted'],
  ['a file that no test loads', ours([], [1]), {}, undefined],
  ['a generated file', {}, theirs([1], [], true), undefined],
])('compares %s', (_, product, baseline, difference) => {
  expect(compareRuns([run('command', product), run('B', baseline)]).differences).toEqual(
    difference ? [`lib/a.dart: command has ${difference}`] : [],
  );
});

test('pipelines that ran nothing do not agree', () => {
  expect(compareRuns([run('A', {}, 0), run('B', {}, 0)]).differences).toEqual(['A ran no test']);
});

test('shows ratios and differences of medians', () => {
  const timed = (pipeline, seconds) => ({ name: 'x', state: 'cold', pipeline, seconds, packageCount: 2 });
  const runs = [timed('command', 1), timed('command', 2), timed('command', 90), timed('B', 5)];
  expect(pipelineTable(runs)).toContain('| x | cold | command | 2.00 s |  | 2.50x | 1.00 s |');

  const gated = (isOn, seconds) => ({ name: 'x', added: 'vacuity', beside: 'test', isOn, seconds });
  expect(changeTable([gated(false, 2), gated(true, 3.5)])).toContain('| 2.00 s | 3.50 s | 1.50 s |');
});

(process.platform === 'linux' ? test : test.skip)('counts the memory of a grandchild', async () => {
  const hold = 'globalThis.held = Buffer.alloc(3e8, 1); setTimeout(() => {}, 1500)';
  const start = `require('child_process').execFileSync(process.execPath, ['-e', '${hold}'])`;
  const { peakBytes } = await measure(temporaryFolder(), () => execa(process.execPath, ['-e', start]));
  expect(peakBytes).toBeGreaterThan(3e8);
});
