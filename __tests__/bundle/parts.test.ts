import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { deal } from '../../src/dart/bundle/bundles.ts';
import { whyNoBundles } from '../../src/dart/bundle/eligibility.ts';
import { unbundleText } from '../../src/dart/bundle/unbundle.ts';
import { projectRoot } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

function packageWith(files, settings = {}, runner = 'dart') {
  const dir = temporaryFolder();
  writeFiles(dir, { 'test/a_test.dart': '', ...files });
  return { dir, path: '.', runner, settings: { 'test-args': [], preset: [], platform: [], ...settings } };
}
const configured = (yaml, runner = 'dart') => packageWith({ 'dart_test.yaml': yaml }, {}, runner);

test.each([
  ['a name in the request', packageWith({}), { args: ['--plain-name=a'] }, /by name/],
  ['a short name flag', packageWith({}, { 'test-args': ['-N', 'a'] }), {}, /by name/],
  ['a name in dart_test.yaml', configured('names: [a]'), {}, /by name/],
  ['shards of the runner', packageWith({}), { args: ['--total-shards=2'] }, /--total-shards=2 would apply/],
  ['a browser', configured('platforms: [vm, chrome]'), {}, /another platform/],
  ['paths for one system', configured('on_os: {linux: {paths: [more]}}'), {}, /which files run/],
  ['paths that Flutter ignores', configured('paths: [test]', 'flutter'), {}, /which files run/],
  ['a missing path', configured('paths: [test, gone]'), {}, /only the runner can tell/],
])('makes no bundles with %s', (_, pkg, request, reason) => {
  expect(whyNoBundles(pkg, request)).toMatch(reason);
});

test('makes bundles with other arguments and settings', () => {
  const pkg = configured('paths: [test]\ntimeout: 2x\ntags: {slow: {skip: true}}');
  expect(whyNoBundles(pkg, { args: ['--run-skipped', '--no-color', '-j2'] })).toBeUndefined();
});

test('makes no bundles when a linked folder may hold tests', () => {
  const pkg = packageWith({ 'shared/b_test.dart': '' });
  symlinkSync(path.join(pkg.dir, 'shared'), path.join(pkg.dir, 'test', 'shared'), 'junction');
  expect(whyNoBundles(pkg, {})).toMatch(/only the runner can tell/);
});

test('deals one pile for each core, by size', () => {
  const pkg = packageWith({ big: ' '.repeat(9000), a: '', b: '', c: '' });
  expect(deal(pkg, ['c', 'big', 'b', 'a'], 2)).toEqual([['big'], ['a', 'b', 'c']]);
});

test('names the real file of a test that is still running', () => {
  const bundles = [{ file: 'run/bundle0_test.dart', members: ['test/a_test.dart', 'test/b_test.dart'] }];
  expect(unbundleText('Still running: run/bundle0_test.dart::bundled#1 spins.', bundles)).toBe(
    'Still running: test/b_test.dart::spins.',
  );
});

test('the Dart source of the journal is analyzed and formatted', async () => {
  const file = path.join(projectRoot, 'src', 'dart', 'bundle', 'journal.dart');
  expect((await execa('dart', ['analyze', '--fatal-infos', file])).stdout).toContain('No issues found');
  expect((await execa('dart', ['format', '--output=none', file])).stdout).toContain('(0 changed)');
});
