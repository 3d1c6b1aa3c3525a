import { readFileSync, utimesSync } from 'node:fs';
import path from 'node:path';
import { afterEach, expect, jest, test } from '@jest/globals';
import { openCache } from '../../src/github/cache.ts';
import { inspect, pack, unpack } from '../../src/github/cache-entry.ts';
import { workShelf } from '../../src/github/cache-work.ts';
import { cleanEnvironment, projectRoot } from '../support/bundle.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';
import { mockCacheService } from './fixtures.ts';

afterEach(() => jest.restoreAllMocks());

function emptyRun() {
  const { root } = createRepository({});
  return {
    repository: { root, dir: root, inGit: true },
    packages: [],
    workspace: { packages: [], candidates: [] },
  };
}

test('without a service there is no cache', () => {
  jest.replaceProperty(process, 'env', cleanEnvironment());
  expect(openCache({})).toBeUndefined();
});

test('a service that never answers costs one deadline', async () => {
  const service = await mockCacheService();
  service.fault = () => {};
  jest.replaceProperty(process, 'env', cleanEnvironment({ ...service.env, PUB_CACHE: temporaryFolder() }));
  const lines = [];
  const program = path.join(projectRoot, 'dist', 'cache-transfer.mjs');
  const cache = openCache({
    program,
    signal: new AbortController().signal,
    log: (line) => lines.push(line),
    timeout: 2,
  });
  const run = emptyRun();
  await cache.restore(run.repository);
  cache.note(run);
  await cache.save();
  expect(lines.at(-1)).toBe('Cache: the service took over 2 s, so nothing will be saved.');
});

function packed() {
  const [home, staging] = [temporaryFolder(), temporaryFolder()];
  writeFiles(home, { 'a/lib/é.dart': 'saved', 'b/b.dart': 'saved' });
  pack(home, { items: ['a', 'b'] }, staging);
  return staging;
}

test('a restore leaves what is there already', () => {
  const [staging, home] = [packed(), temporaryFolder()];
  writeFiles(home, { 'b/b.dart': 'own' });
  unpack(staging, inspect(staging).items, home);
  expect(['a/lib/é.dart', 'b/b.dart'].map((file) => readFileSync(path.join(home, file), 'utf8'))).toEqual([
    'saved',
    'own',
  ]);
});

test.each([
  ['a missing file', { 'files/a/lib/é.dart': null }],
  ['a short file', { 'files/b/b.dart': 'sav' }],
  ['an extra file', { 'files/b/c.dart': '' }],
  ['a cut manifest', { 'manifest.json': '{"items":[' }],
])('an entry with %s is not used', (_, damage) => {
  const staging = packed();
  writeFiles(staging, damage);
  expect(inspect(staging)).toBeUndefined();
});

const MIB = 1024 * 1024;
const entry = (size, freshSize, savedAt = Date.now()) => ({
  items: ['analyzer/.analysis-driver/aa', 'runners/old.dill', 'runners/old.dill.sha256'],
  notes: { analyzerBytes: size * MIB, freshBytes: freshSize * MIB, savedAt, packages: 0 },
});

/** What would be saved after a run that restored `restored`, and left `size` MiB of analysis and `written`. */
function renewed(restored, size, written = {}) {
  const run = emptyRun();
  const shelf = workShelf(run.repository);
  writeFiles(shelf.home, {
    'analyzer/.analysis-driver/aa': Buffer.alloc(size * MIB),
    'runners/old.dill': '',
    'runners/old.dill.sha256': '',
    ...written,
  });
  utimesSync(path.join(shelf.home, 'runners/old.dill'), 0, 0);
  for (const file of Object.keys(written)) utimesSync(path.join(shelf.home, file), new Date(), new Date());
  return shelf.renew(run, restored);
}

test('a little more analysis is not worth saving, and much more or a week is', async () => {
  expect(await renewed(entry(10, 10), 14)).toBeUndefined();
  expect((await renewed(entry(10, 9), 16)).notes).toMatchObject({
    analyzerBytes: 16 * MIB,
    freshBytes: 9 * MIB,
  });
  expect(await renewed(entry(1, 1, Date.now() - 8 * 86_400_000), 1)).toBeDefined();
});

test("keeps a new runner, but no unused one and none of the analyzer's other files", async () => {
  const { items } = await renewed(entry(1, 1), 1, {
    'runners/new.dill': '',
    'runners/new.dill.sha256': '',
    'analyzer/.plugin_manager/a': '',
    'analyzer/.analysis-driver/b-temp-1': '',
  });
  expect(items).toEqual(['analyzer/.analysis-driver/aa', 'runners/new.dill', 'runners/new.dill.sha256']);
});

test('an overgrown analysis starts afresh', async () => {
  const shelf = workShelf(emptyRun().repository);
  expect(shelf.take(entry(52, 10))).toContain('analyzer/.analysis-driver/aa');
  expect(shelf.take(entry(53, 10))).not.toContain('analyzer/.analysis-driver/aa');
  expect((await renewed(entry(53, 10), 8)).notes).toMatchObject({
    analyzerBytes: 8 * MIB,
    freshBytes: 8 * MIB,
  });
});

test('analysis that an earlier job left on the machine is not saved', async () => {
  const run = emptyRun();
  writeFiles(run.repository.root, { '.dart_tool/green-gate/work/analyzer/.analysis-driver/aa': 'old' });
  expect((await workShelf(run.repository).renew(run, undefined)).items).toEqual([]);
});
