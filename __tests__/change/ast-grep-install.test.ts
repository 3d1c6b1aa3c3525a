import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { installAstGrep } from '../../src/github/ast-grep-install.ts';
import { AST_GREP_PINS } from '../../src/github/ast-grep-pins.ts';
import { AST_GREP_FILE, AST_GREP_VERSION, platformPackages } from '../../src/syntax/ast-grep-program.ts';
import { mockCacheService } from '../cache/fixtures.ts';
import { projectRoot } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

const program = path.join(projectRoot, 'dist', 'cache-transfer.mjs');
const cache = await mockCacheService();

const [name] = platformPackages();
const environment = { ...process.env };
let pins: Record<string, string>;
let requests = 0;
let registry: ReturnType<typeof createServer>;

/** Serves a small package of the right name to the real npm. */
beforeAll(async () => {
  const folder = temporaryFolder();
  const manifest = { name, version: AST_GREP_VERSION };
  writeFiles(folder, {
    'package/package.json': JSON.stringify(manifest),
    [`package/${AST_GREP_FILE}`]: '#!program',
  });
  const archive = execFileSync('tar', ['-czf', '-', 'package'], { cwd: folder });
  pins = { [name]: `sha512-${createHash('sha512').update(archive).digest('base64')}` };
  registry = createServer((request, response) => {
    requests++;
    const dist = { tarball: `http://${request.headers.host}/archive.tgz` };
    const listing = JSON.stringify({ name, versions: { [AST_GREP_VERSION]: { ...manifest, dist } } });
    response.end(request.url.endsWith('.tgz') ? archive : listing);
  }).listen(0, '127.0.0.1');
  await once(registry, 'listening');
});

beforeEach(() => {
  process.chdir(temporaryFolder());
  cache.entries.length = 0;
  requests = 0;
  for (const key of Object.keys(process.env))
    if (/^(npm_config|actions|github)_|proxy$/i.test(key)) delete process.env[key];
  Object.assign(process.env, cache.env, {
    npm_config_registry: `http://127.0.0.1:${registry.address().port}`,
    npm_config_cache: temporaryFolder(),
    npm_config_noproxy: '127.0.0.1',
    npm_config_update_notifier: 'false',
  });
});

afterAll(() => {
  registry.close();
  process.chdir(projectRoot);
  process.env = environment;
});

test('the pins are those of the lockfile', () => {
  const { packages } = JSON.parse(readFileSync(path.join(projectRoot, 'package-lock.json'), 'utf8'));
  const locked = Object.entries(packages).filter(([key]) => key.startsWith('node_modules/@ast-grep/cli-'));
  expect(AST_GREP_PINS).toEqual(
    Object.fromEntries(locked.map(([key, { integrity }]) => [key.replace('node_modules/', ''), integrity])),
  );
});

test('it is downloaded once, and a later job has it from the cache', async () => {
  expect(readFileSync(await installAstGrep(program, pins), 'utf8')).toBe('#!program');
  const downloading = requests;
  process.chdir(temporaryFolder());
  expect(readFileSync(await installAstGrep(program, pins), 'utf8')).toBe('#!program');
  expect([downloading > 0, requests]).toEqual([true, downloading]);
});

test('a damaged cache entry is not used', async () => {
  await installAstGrep(program, pins);
  cache.entries[0].archive = Buffer.from('damaged');
  process.chdir(temporaryFolder());
  expect(readFileSync(await installAstGrep(program, pins), 'utf8')).toBe('#!program');
});

test('a download with another checksum is neither unpacked nor cached', async () => {
  await expect(installAstGrep(program)).rejects.toThrow(/does not have the pinned checksum/);
  expect([existsSync('.dart_tool/green-gate/ast-grep/package'), cache.entries.length]).toEqual([false, 0]);
});

test('with the cache switched off, nothing is saved', async () => {
  await installAstGrep(undefined, pins);
  expect(cache.entries.length).toBe(0);
});
