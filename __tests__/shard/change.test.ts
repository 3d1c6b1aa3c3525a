import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { action, check, fingerprintsOf, projectRoot, verdictsOf } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';
import { essence, expectSameInShards, merge } from './sharding.ts';

const passes = testFile("test('passes', () => expect(1, 1));");

test('the gates that judge the change run once, and a package with the vacuity gate stays whole', async () => {
  const settings = `gates: [test, integrity, complexity]\ncomplexity-limit: 2\npackages:\n  proved: { gates: [vacuity] }\n`;
  const more = Object.fromEntries([...'ab'].map((name) => [`test/${name}_test.dart`, passes]));
  const repository = createRepository({
    'green-gate.yaml': settings,
    ...dartPackage('split', 'split', more),
    ...dartPackage('proved', 'proved', more),
  });
  const base = repository.git('rev-parse', 'HEAD');
  repository.commit({
    'green-gate.yaml': `fail-on: error\n${settings}`,
    'split/lib/split.dart': '// ignore: dead_code\nint add(int a, int b) => a < 0 ? b : a + b;\n',
    'proved/lib/proved.dart': 'int add(int a, int b) => b + a;\n',
    'proved/test/c_test.dart': testFile(
      "test('again', () => expect(add(2, 2), 4));",
      'package:proved/proved.dart',
    ),
  });

  const { report, gates, deal } = await expectSameInShards(repository, 4, [`--base=${base}`]);

  expect(deal.map(({ path, shards }) => [path, shards.length > 1])).toEqual([
    ['proved', false],
    ['split', true],
  ]);
  expect(verdictsOf(gates.split)).toMatchObject({ test: 'pass', integrity: 'fail', complexity: 'fail' });
  expect(gates.proved.vacuity.verdict).toBe('fail');
  expect(report.integrity.findings).toHaveLength(1);
});

test('patch coverage without a base is undetermined in the merge, as in one run', async () => {
  const repository = createRepository(dartPackage('.', 'app'));
  const { gates, shards } = await expectSameInShards(repository, 1, ['--min-patch-coverage=50']);
  expect(gates['.'].coverage.reason).toContain('needs a base');
  expect(shards[0].exitCode).toBe(0);
});

test("the merge puts coverage findings on the lines of the pull request's head", async () => {
  const library = `int add(int a, int b) => a + b;\n${'\n// Space.\n'.repeat(5)}`;
  const repository = createRepository(dartPackage('.', 'app', { 'lib/app.dart': library }));
  repository.git('checkout', '--quiet', '-b', 'proposal');
  const head = repository.commit({
    'lib/app.dart': `${library}\nint zero() => 0;\n`,
    'lib/new.dart': 'int one() => 1;\n\nint two() => 2;\n',
  });
  repository.git('checkout', '--quiet', 'main');
  const base = repository.commit({ 'lib/app.dart': `// A heading.\n\n${library}` });
  repository.git('merge', '--quiet', '--no-edit', 'proposal');
  const event = { pull_request: { base: { sha: base }, head: { sha: head } } };
  const run = (inputs) =>
    action(repository.root, { cache: false, ...inputs }, { event, eventName: 'pull_request' });

  const whole = await run({});
  const { report } = await merge([(await run({ shard: '1/1' })).report]);

  expect(essence(report)).toEqual(essence(whole.report));
  expect(report.packages[0].gates.coverage.findings).toContainEqual(
    expect.objectContaining({ file: 'lib/app.dart', line: 15, headLine: 13 }),
  );
});

test('the integrity gate lets a workflow be sharded, but not without its merge', async () => {
  const file = '.github/workflows/gate.yml';
  const sharded = readFileSync(path.join(projectRoot, 'examples/workflows/sharded.yml'), 'utf8').replace(
    /^( +)shard: \$.*/m,
    '$&\n$1fail-on: info',
  );
  const repository = createRepository({
    ...dartPackage('.', 'app', { 'pubspec.yaml': 'name: app\nenvironment:\n  sdk: ^3.7.0\n' }),
    [file]:
      'jobs:\n  green-gate:\n    steps:\n      - uses: green-gate/green-gate@v1\n        with: { fail-on: info }\n',
  });
  const findingsWith = async (workflow) => {
    repository.write({ [file]: workflow });
    const { report } = await check(repository.root, ['--gates=integrity', '--base=HEAD']);
    return report.integrity ? fingerprintsOf(report.integrity) : [];
  };
  expect(await findingsWith(sharded)).toEqual([]);
  expect(await findingsWith(sharded.replace(/ {2}green-gate:.*/s, ''))).toHaveLength(1);
  expect(await findingsWith(sharded.replace('if: always()', 'if: false'))).toHaveLength(1);
});

test('the integrity gate sees the whole change from every shard', async () => {
  const named = (name) => testFile(`test('${name}', () => expect('${name}', isNotEmpty));`);
  const repository = createRepository({
    'green-gate.yaml': 'gates: [format, integrity]\n',
    ...dartPackage('from', 'from', { 'test/moved_test.dart': named('moved') }),
    ...dartPackage('to', 'to', { 'test/lost_test.dart': named('lost') }),
    ...dartPackage('gone', 'gone'),
    ...dartPackage('hidden', 'hidden'),
  });
  const base = repository.git('rev-parse', 'HEAD');
  repository.git('mv', 'from/test/moved_test.dart', 'to/test');
  repository.git('rm', '--quiet', '-r', 'gone', 'to/test/lost_test.dart');
  repository.commit({ 'green-gate.yaml': 'gates: [format]\nexclude: [hidden]\n' });

  const { report, gates, deal } = await expectSameInShards(repository, 3, [`--base=${base}`]);

  expect(deal.flatMap(({ shards }) => shards).sort()).toEqual([1, 2]);
  expect([gates.from.integrity.verdict, gates.to.integrity.verdict]).toEqual(['pass', 'fail']);
  expect(report.integrity.verdict).toBe('fail');
});
