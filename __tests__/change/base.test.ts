import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { findBase } from '../../src/change/base.ts';
import { baseHintOf } from '../../src/github/base.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';
import { checkOut, pullRequest } from './history.ts';

function hintOf(name, event, token = '', more = {}) {
  const folder = temporaryFolder();
  writeFiles(folder, { event: JSON.stringify(event) });
  return baseHintOf(token, {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: path.join(folder, 'event'),
    ...more,
  });
}

const ZEROS = '0'.repeat(40);
const repository = { default_branch: 'main' };
let origin: ReturnType<typeof createRepository>;
let pr: ReturnType<typeof pullRequest>;
beforeAll(() => {
  origin = createRepository({ 'a.txt': 'a' });
  origin.commit({}, 'Earlier');
  pr = pullRequest(origin, { 'b.txt': 'b' }, { 'c.txt': 'c' });
});

describe('in a checkout of depth 1', () => {
  const baseFor = (commit, name, event) => findBase(checkOut(origin, commit), undefined, hintOf(name, event));

  test("a pull request's base is the first parent of its merge commit", async () => {
    expect(await baseFor(pr.merge, 'pull_request', pr.event)).toEqual({
      commit: pr.tip,
      mergedHead: pr.head,
    });
  });

  test("with the pull request's head checked out, it is the merge base", async () => {
    const event = { pull_request: { ...pr.event.pull_request, base: { sha: pr.tip } } };
    expect(await baseFor(pr.head, 'pull_request', event)).toEqual({ commit: pr.fork });
  });

  test('with only the target checked out, there is none', async () => {
    await expect(baseFor(pr.tip, 'pull_request_target', pr.event)).rejects.toThrow(
      /does not hold the proposed commit/,
    );
  });

  test('a merge group names its base', async () => {
    expect(await baseFor(pr.merge, 'merge_group', { merge_group: { base_sha: pr.tip } })).toEqual({
      commit: pr.tip,
    });
  });

  test('a push is compared with what the branch was before all its commits', async () => {
    expect(await baseFor(pr.head, 'push', { before: pr.fork })).toEqual({ commit: pr.fork });
  });

  test.each([
    ['a new branch', { before: ZEROS }],
    ['a forced push', { before: 'f'.repeat(40), forced: true }],
  ])('%s is compared with where it left the default branch', async (_, push) => {
    expect(await baseFor(pr.head, 'push', { ...push, ref: 'refs/heads/feature', repository })).toEqual({
      commit: pr.fork,
    });
  });

  test.each([
    ['push', { before: ZEROS, ref: 'refs/heads/main', repository }],
    ['schedule', { repository }],
  ])('%s with nothing before it says how to supply a base', async (name, event) => {
    await expect(baseFor(pr.tip, name, event)).rejects.toThrow(/no base to compare with.*--base/);
  });

  test.each(['main', 'origin/main'])('the stated base %s beats the event', async (name) => {
    const base = await findBase(checkOut(origin, pr.head), name, { commit: pr.head });
    expect(base.commit).toBe(pr.fork);
  });

  test('a merge base far down is found', async () => {
    const long = createRepository({});
    const fork = long.commit({}, 'Fork');
    long.git('switch', '--quiet', '--create', 'feature');
    const head = Array.from({ length: 55 }, (_, n) => long.commit({}, `Step ${n}`)).at(-1);
    expect((await findBase(checkOut(long, head), 'main', undefined)).commit).toBe(fork);
  });
});

test('a full clone that lacks the base stays full', async () => {
  const clone = checkOut(origin, pr.head, []);
  expect((await findBase(clone, undefined, { commit: pr.tip })).commit).toBe(pr.tip);
  expect(clone.git('rev-parse', '--is-shallow-repository')).toBe('false');
});

test.each([
  ['mian', /mian is not in this clone, and could not be fetched/],
  ['--all', /is no branch or commit/],
  ['main:mine', /is no branch or commit/],
])('the base %s is refused with the cause', async (name, cause) => {
  await expect(findBase(checkOut(origin, pr.head), name, undefined)).rejects.toThrow(cause);
});

test('the token fetches the base when the checkout kept no credentials, and is not stored', async () => {
  origin.git('update-server-info');
  const server = createServer((request, response) => {
    const file = path.join(origin.root, '.git', request.url.split('?')[0]);
    if (request.headers.authorization !== `Basic ${btoa('x-access-token:sesame')}`)
      response.writeHead(403).end();
    else if (existsSync(file)) response.end(readFileSync(file));
    else response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  try {
    const url = `http://127.0.0.1:${server.address().port}`;
    const clone = checkOut(origin, pr.head, []);
    clone.git('remote', 'set-url', 'origin', url);
    clone.git('config', 'remote.origin.proxy', '');
    const baseWith = (server) =>
      findBase(clone, 'main', hintOf('schedule', {}, 'sesame', { GITHUB_SERVER_URL: server }));
    await expect(baseWith('https://github.example')).rejects.toThrow(/could not be fetched/);
    expect((await baseWith(url)).commit).toBe(pr.fork);
    expect(clone.git('config', '--local', '--list')).not.toMatch(/extraheader/);
  } finally {
    server.close();
  }
});
