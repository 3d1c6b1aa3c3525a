import { beforeAll, describe, expect, test } from '@jest/globals';
import { action, check, cli } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';
import { checkCopy, expectValid, merge, runShards } from './sharding.ts';

const bare = (name) => ({
  [`${name}/pubspec.yaml`]: `name: ${name}\nenvironment:\n  sdk: ^3.7.0\n`,
  [`${name}/lib/${name}.dart`]: 'const one = 1;\n',
});
const files = { 'green-gate.yaml': 'gates: [format]\n', ...bare('a'), ...bare('b') };

async function expectRefusal(merging, ...words) {
  const { exitCode, report } = await merging;
  expect([exitCode, report.verdict]).toEqual([2, 'undetermined']);
  for (const word of words) expect(report.reason).toContain(word);
  expectValid(report);
}

describe('merge', () => {
  let repository;
  let first;
  let second;
  const secondWith = async (...args) => (await checkCopy(repository, ['--shard=2/2', ...args])).report;
  beforeAll(async () => {
    repository = createRepository(files);
    [first, second] = (await runShards(repository, 2)).map(({ report }) => report);
  });

  test('passes on all shards of the commit that is checked out, also as an editor saves them', async () => {
    const saved = `\uFEFF${JSON.stringify(second, null, 2).replaceAll('\n', '\r\n')}`;
    const { exitCode, report } = await merge([first, saved], repository.root);
    expect([exitCode, report.verdict, report.shard]).toEqual([0, 'pass', undefined]);
  });

  test('refuses no shard', () => expectRefusal(merge([]), 'No report'));
  test('refuses a missing shard', () => expectRefusal(merge([first]), '2/2 is missing'));
  test('refuses a repeated shard', () =>
    expectRefusal(merge([first, second, first]), '1/2', 'more than once'));

  test('refuses a shard of another total', async () => {
    await expectRefusal(merge([first, await secondWith('--shard=2/3')]), '2 and 3 shards');
  });

  test('refuses shards of another commit than each other, or than the checkout', async () => {
    const later = createRepository({ ...files, 'README.md': 'Later.\n' });
    const { report } = await check(later.root, ['--shard=2/2']);
    await expectRefusal(merge([first, report]), 'differ in their commit');
    await expectRefusal(merge([first, second], later.root), 'from another commit');
  });

  test.each([
    ['--min-coverage=50', 'the setting `min-coverage`'],
    ['--exclude=a', 'the packages to check'],
    ['--base=HEAD', 'the setting `base`'],
  ])('refuses a shard that alone had %s', async (flag, words) => {
    await expectRefusal(merge([first, await secondWith(flag)]), 'Shards 1 and 2 differ', words);
  });

  test('takes shards that had different cores', async () => {
    expect((await merge([first, await secondWith('--jobs=1')])).exitCode).toBe(0);
  });

  test.each([
    ['is cut short', () => JSON.stringify(second).slice(0, -20), 'not whole JSON'],
    ['is other JSON', () => '{"name":"cart"}', 'not a report'],
    ['has an unknown verdict', () => ({ ...second, verdict: 'fine' }), 'verdict'],
    ['lacks a package', () => ({ ...second, packages: [] }), 'lacks b'],
    ['is of a whole run', () => ({ ...second, shard: undefined }), 'not the report of a shard'],
    ['is of a run that did not start', () => secondWith('--min-coverage=many'), 'min-coverage'],
  ])('refuses a report that %s', async (_, make, words) => {
    await expectRefusal(merge([first, await make()]), words);
  });

  test('keeps the reason of a shard that was cancelled', async () => {
    const cancelled = { ...second, reason: 'It was cancelled.', shard: { ...second.shard, isClean: false } };
    await expectRefusal(merge([first, cancelled]), 'It was cancelled.');
  });

  test('never passes over a red shard', async () => {
    const red = { ...second, reason: undefined, shard: { ...second.shard, isClean: false } };
    await expectRefusal(merge([first, red]), 'shard 2/2 is red');
  });

  test('refuses shards of which only one found the base', async () => {
    await expectRefusal(merge([first, { ...second, base: second.commit }]), 'the base that they found');
  });

  test('refuses shards that found different test files', async () => {
    const app = createRepository(
      dartPackage('.', 'app', {
        'green-gate.yaml': 'gates: [test]\n',
        'test/other_test.dart': testFile("test('passes', () {});"),
      }),
    );
    const lead = await checkCopy(app, ['--shard=1/2']);
    app.write({ 'test/stray_test.dart': testFile("test('fails', () => fail('unseen'));") });
    const other = await checkCopy(app, ['--shard=2/2']);
    await expectRefusal(merge([lead.report, other.report]), 'the test files that they found');
  });

  test('in the action, refuses a setting that it could not apply', async () => {
    const folder = temporaryFolder();
    writeFiles(folder, { 'the first.json': JSON.stringify(first), 'second.json': JSON.stringify(second) });
    const inputs = { merge: 'the first.json\nsecond.json' };
    expect((await action(folder, inputs)).outputs.verdict).toBe('pass');
    await expectRefusal(action(folder, { ...inputs, 'min-coverage': 90 }), '`min-coverage` does nothing');
  });
});

describe('a shard', () => {
  test.each(['0/2', '3/2', '2', '/3', '1/257', '1/2/3'])('refuses to be %s', async (text) => {
    await expectRefusal(check(createRepository(files).root, [`--shard=${text}`]), `"${text}" is not i/n`);
  });

  test('refuses a contract', async () => {
    const args = ['--shard=1/2', '--contract=ticket.yaml'];
    await expectRefusal(check(createRepository(files).root, args), 'A contract cannot be sharded');
  });

  test('cannot be set in the settings file, where it would make every run partial', async () => {
    const { root } = createRepository({ ...files, 'green-gate.yaml': 'shard: 1/2\n' });
    await expectRefusal(check(root), '"shard" is not a setting');
  });

  test('in the action, refuses to merge as well', async () => {
    await expectRefusal(action(createRepository(files).root, { shard: '1/2', merge: '.' }), 'only one of');
  });

  test('never says that the run passed', async () => {
    const { exitCode, stdout } = await cli(createRepository(files).root, ['check', '--shard=1/1']);
    expect(exitCode).toBe(0);
    expect(stdout).toContain('Green Gate, shard 1/1: waiting for the merge');
    expect(stdout).not.toMatch(/passed|green/);
  });
});
