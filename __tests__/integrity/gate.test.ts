import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { execa } from 'execa';
import { action, check, cleanEnvironment, cliPath, fingerprintsOf, reproduce } from '../support/bundle.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { PUBSPEC } from './judge.ts';

const FILE = 'green-gate.yaml';
const ON = 'gates: [format, integrity]\n';
const OFF = 'gates: [format]\n';
const CODE = 'int one = 1;\n';
const IGNORING = `// ignore: a_lint\n${CODE}`;
const BASE = ['--base', 'HEAD'];

const repositoryWith = (files) =>
  createRepository({
    'a/pubspec.yaml': PUBSPEC,
    'a/lib/a.dart': CODE,
    'b/pubspec.yaml': PUBSPEC,
    'b/lib/b.dart': CODE,
    ...files,
  });

async function checked(base, head, args = BASE) {
  const repository = repositoryWith(base);
  repository.write(head);
  return check(repository.root, args);
}

test('fails the package that is weakened, until its finding is accepted', async () => {
  const repository = repositoryWith({ [FILE]: ON });
  repository.write({ 'a/lib/a.dart': IGNORING });
  const { exitCode, gates, report } = await check(repository.root, BASE);
  expect([exitCode, gates.a.integrity.verdict, gates.b.integrity.verdict]).toEqual([1, 'fail', 'pass']);
  expect(fingerprintsOf(gates.a.integrity)).toEqual(['ignore-added @ a/lib/a.dart:1']);
  expect(report.integrity).toBeUndefined();

  repository.write({
    [FILE]: `${ON}accepted:\n  ${gates.a.integrity.findings[0].id}: The lint <b>errs</b>\n`,
  });
  const accepted = await action(repository.root, { base: 'HEAD', cache: false });
  expect(accepted.exitCode).toBe(0);
  expect(accepted.summary).toContain('Accepted:</b> The lint &lt;b&gt;errs');
});

test('is undetermined without a base', async () => {
  const { exitCode, gates } = await checked({ [FILE]: ON }, {}, []);
  expect(exitCode).toBe(2);
  expect(gates.a.integrity.reason).toContain('--base');
});

test('is undetermined without ast-grep, where Dart code changed', async () => {
  const repository = repositoryWith({ [FILE]: ON });
  repository.write({ 'a/lib/a.dart': 'int two = 2;\n' });
  const copy = temporaryFolder();
  cpSync(path.dirname(cliPath), copy, { recursive: true });
  const folders = process.env.PATH.split(path.delimiter).filter(
    (each) => !existsSync(path.join(each, 'ast-grep')),
  );
  const env = cleanEnvironment({ PATH: folders.join(path.delimiter), NODE_PATH: '' });
  const args = [path.join(copy, 'cli.mjs'), 'check', '--json', ...BASE];
  const { stdout } = await execa(process.execPath, args, { cwd: repository.root, env, reject: false });
  const [a, b] = JSON.parse(stdout).packages.map(({ gates }) => gates.integrity);
  expect([a.verdict, b.verdict]).toEqual(['undetermined', 'pass']);
  expect(a.reason).toContain('needs ast-grep');
});

test.each([
  ['switches it off', OFF],
  ['deletes the settings', null],
])('still runs for a change that %s', async (_, settings) => {
  const { gates, report } = await checked({ [FILE]: ON }, { [FILE]: settings, 'a/lib/a.dart': IGNORING });
  expect(gates.a.integrity.verdict).toBe('fail');
  expect(report.integrity).toMatchObject({
    verdict: 'fail',
    findings: [{ message: '`gates` drops `integrity`.' }],
  });
});

test('judges a package that the change excludes, and not one that was excluded before', async () => {
  const excluding = `${ON}exclude: [b]\n`;
  const { report } = await checked({ [FILE]: ON }, { [FILE]: excluding, 'b/lib/b.dart': IGNORING });
  expect(fingerprintsOf(report.integrity)).toEqual([
    'ignore-added @ b/lib/b.dart:1',
    `settings-loosened @ ${FILE}:2`,
  ]);
  expect((await checked({ [FILE]: excluding }, { 'b/lib/b.dart': IGNORING })).exitCode).toBe(0);
});

test('judges the options that several packages share', async () => {
  const { exitCode, report } = await checked(
    { [FILE]: ON },
    { 'analysis_options.yaml': 'analyzer:\n  exclude: [b/**]\n' },
  );
  expect(exitCode).toBe(1);
  expect(fingerprintsOf(report.integrity)).toEqual(['analyzer-exclude-added @ analysis_options.yaml:2']);
});

test('shows a loosening, and nothing else, when neither side switches it on', async () => {
  const repository = repositoryWith({ [FILE]: OFF });
  repository.write({ [FILE]: `${OFF}min-coverage: 50\n`, 'a/lib/a.dart': IGNORING });
  const { exitCode, report, summary } = await action(repository.root, { base: 'HEAD', cache: false });
  expect(exitCode).toBe(0);
  expect(report.packages.map(({ gates }) => Object.keys(gates))).toEqual([['format'], ['format']]);
  expect(report.integrity.findings).toMatchObject([{ blocking: false, kind: 'settings-loosened' }]);
  expect(summary).toContain('<code>min-coverage</code> goes from');
});

test('still runs when a workflow drops it from its inputs', async () => {
  const workflow = (gates) => ({
    '.github/workflows/ci.yml': `jobs:\n  ci:\n    steps:\n      - uses: acme/green-gate@v1\n        with: { gates: ${gates} }\n`,
  });
  const repository = repositoryWith(workflow('format integrity'));
  repository.write({ ...workflow('format'), 'a/lib/a.dart': IGNORING });
  const { report } = await action(repository.root, { gates: 'format', base: 'HEAD', cache: false });
  expect([report.integrity.verdict, report.packages[0].gates.integrity.verdict]).toEqual(['fail', 'fail']);
});

test('a change cannot hide by making itself the base', async () => {
  const repository = repositoryWith({ [FILE]: ON });
  const before = repository.git('rev-parse', 'HEAD');
  const after = repository.commit({ [FILE]: `${ON}base: HEAD\n`, 'a/lib/a.dart': IGNORING });
  const event = { eventName: 'push', event: { before, after }, env: { GITHUB_SHA: after } };
  const { report } = await action(repository.root, { cache: false }, event);
  expect([report.integrity.verdict, report.packages[0].gates.integrity.verdict]).toEqual(['fail', 'fail']);
});

test('the command of a dropped gate reproduces that finding', async () => {
  const repository = repositoryWith({ [FILE]: ON });
  repository.write({ [FILE]: OFF });
  const { report } = await check(repository.root, BASE);
  const again = await reproduce(repository.root, report.integrity);
  expect([again.exitCode, again.report.integrity.findings]).toEqual([1, report.integrity.findings]);
});
