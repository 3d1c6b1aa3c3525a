import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { ACTION, hasAct, runWorkflow } from '../support/act.ts';
import { action } from '../support/bundle.ts';
import { dartPackage, pubspec } from '../support/dart.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';
import { mockCacheService, publicRepository } from './fixtures.ts';

const cacheLines = (log) => [...log.matchAll(/Cache: (.*)\./g)].map(([, line]) => line);
const FIRST_RUN = ['downloads not restored', 'work not restored', 'downloads saved', 'work saved'];
const RESTORED = ['downloads restored', 'work restored'];

/** Runs the action as a new job would, without what an earlier one left in the checkout. */
function job(repository, service, inputs = {}, env = {}) {
  repository.write({ '.dart_tool': null });
  return action(repository.root, inputs, { env: { ...repository.env, ...service.env, ...env } });
}

(hasAct ? test : test.skip)("under act, the second job runs on the first one's downloads", async () => {
  const repository = await publicRepository();
  const state = temporaryFolder();
  const workflow = `on: push\njobs:\n  gate:\n    runs-on: ubuntu-latest\n    steps:\n      - uses: actions/checkout@v5\n      - uses: ${ACTION}\n`;
  const first = await runWorkflow(repository.root, workflow, { state, env: repository.env });
  expect(cacheLines(first.log)).toEqual(FIRST_RUN);

  writeFiles(repository.env.PUB_CACHE, { hosted: null, 'hosted-hashes': null });
  const second = await runWorkflow(repository.root, workflow, { state, env: repository.env });
  expect(cacheLines(second.log).slice(0, 2)).toEqual(RESTORED);
  expect(cacheLines(second.log)).not.toContain('downloads saved');
  expect(second.jobs[0].outputs.verdict).toBe('pass');
});

test('keeps work products, saves only what is new, and never keeps a verdict', async () => {
  const [repository, service] = [await publicRepository(), await mockCacheService()];
  writeFiles(repository.env.PUB_CACHE, {
    'hosted/pub.dev/unused-1.0.0/pubspec.yaml': 'name: unused\nversion: 1.0.0\n',
    'hosted/pub.acme.example/secret-1.0.0/pubspec.yaml': 'name: secret\n',
    'git/secret-abc/pubspec.yaml': 'name: secret\n',
  });
  const first = await job(repository, service);
  expect(cacheLines(first.log)).toEqual(FIRST_RUN);
  expect(first.log.indexOf('downloads saved')).toBeGreaterThan(first.log.lastIndexOf('coverage'));
  const downloads = (await service.filesIn('downloads')).join('\n');
  expect(downloads).toMatch(/^hosted\/pub\.dev\/test-.*\/lib\/test\.dart$/m);
  expect(downloads).not.toMatch(/unused-1|secret-/);
  const kinds = (await service.filesIn('work')).map((file) => file.split('/')[0]).filter(Boolean);
  expect(new Set(kinds)).toEqual(new Set(['work', 'analyzer', 'runners', 'timings']));

  const since = Date.now();
  const second = await job(repository, service);
  expect(cacheLines(second.log)).toEqual(RESTORED);
  expect(second.report.verdict).toBe('pass');
  const runners = path.join(repository.root, '.dart_tool/green-gate/work/runners');
  const checksum = readdirSync(runners).find((name) => name.endsWith('.sha256'));
  expect(statSync(path.join(runners, checksum)).mtimeMs).toBeLessThan(since);

  repository.commit({ 'lib/cart.dart': 'int add(int a, int b) => a - b;\n' });
  expect((await job(repository, service)).report.packages[0].gates.test.verdict).toBe('fail');
  const other = await job(repository, service, { gates: 'format', label: 'other' });
  expect(cacheLines(other.log)).toEqual(FIRST_RUN);
});

test('a damaged entry or a broken service costs no verdict and no annotation', async () => {
  const [repository, service] = [await publicRepository(), await mockCacheService()];
  const quiet = async () => {
    const { report, commands, log } = await job(repository, service, { gates: 'analyze' });
    expect([report.verdict, commands.filter(({ name }) => /error|warning|notice/.test(name))]).toEqual([
      'pass',
      [],
    ]);
    return cacheLines(log);
  };
  await quiet();
  const [one, other] = service.entries;
  one.archive = one.archive.subarray(0, one.archive.length / 2);
  other.archive[other.archive.length >> 1] ^= 0xff;
  expect(await quiet()).toEqual(FIRST_RUN);
  expect(await quiet()).toEqual(RESTORED);

  service.fault = (response) => response.writeHead(500).end();
  expect(await quiet()).toEqual(FIRST_RUN.map((line) => line.replace('saved', 'not saved')));
});

test.each([
  [
    'a file that the job wrote',
    async () => {
      const repository = await publicRepository();
      repository.write({ 'lib/keys.g.dart': "const key = 'hunter2';\n" });
      return repository;
    },
  ],
  [
    'a path outside the repository',
    () => {
      const outside = temporaryFolder();
      writeFiles(outside, { 'pubspec.yaml': pubspec('secret') });
      return publicRepository({ 'pubspec.yaml': pubspec('cart', `  secret: {path: '${outside}'}\n`) });
    },
  ],
])('keeps no analysis of %s', async (_, create) => {
  const service = await mockCacheService();
  expect((await job(await create(), service, { gates: 'analyze' })).report.verdict).toBe('pass');
  expect((await service.filesIn('work')).filter((file) => file.startsWith('analyzer'))).toEqual([]);
});

const onPrivateHost = process.env.PUB_HOSTED_URL ? test : test.skip;
if (onPrivateHost !== test) console.warn('SKIPPED: packages of a private host need PUB_HOSTED_URL.');
onPrivateHost('keeps only timings when the packages come from a private host', async () => {
  const service = await mockCacheService();
  const { log } = await job(createRepository(dartPackage('.', 'cart')), service);
  expect(cacheLines(log).slice(2)).toEqual(['work saved']);
  expect((await service.filesIn('work')).filter((file) => /^(analyzer|runners)/.test(file))).toEqual([]);
});

test('`cache: false` asks the service nothing', async () => {
  const service = await mockCacheService();
  const { report } = await job(createRepository(dartPackage('.', 'cart')), service, {
    cache: false,
    gates: 'format',
  });
  expect([report.verdict, service.requests]).toEqual(['pass', 0]);
});
