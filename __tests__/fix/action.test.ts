import { readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from '@jest/globals';
import { action } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { serveRemote } from './remote.ts';
import { ADD, cart, scriptedFixer } from './support.ts';

const TOKEN = 'ghs_exampleToken0123456789';
const BASIC = btoa(`x-access-token:${TOKEN}`);
const LIB = 'lib/cart.dart';
const UNTIDY = 'int add(int a,int b)=>a+b;\n';
const INPUTS = { fix: true, 'push-fixes': true, gates: 'format', cache: false, 'github-token': TOKEN };

/** A pull request whose merge commit is checked out at depth 1, without credentials. */
async function pullRequest(files = { [LIB]: UNTIDY }) {
  const source = cart();
  source.git('checkout', '-qb', 'topic');
  const head = source.commit(files);
  source.git('checkout', '-q', 'main');
  const base = source.commit({ 'later.txt': 'Only on main.\n' });
  source.git('checkout', '-qb', 'merge');
  source.git('merge', '-q', '--no-edit', 'topic');
  const remote = await serveRemote(source, TOKEN);
  const root = temporaryFolder();
  source.git(
    'clone',
    '-q',
    '--config=core.autocrlf=false',
    '--depth=1',
    '--branch=merge',
    pathToFileURL(remote.bare).href,
    root,
  );
  const git = (...args) => source.git('-C', root, ...args);
  git('checkout', '-q', '--detach');
  git('remote', 'set-url', 'origin', remote.url);
  const run = (inputs = {}, from = 'acme/shop') => {
    const pull_request = {
      number: 1,
      base: { sha: base },
      head: { sha: head, ref: 'topic', repo: { full_name: from } },
    };
    const env = { GITHUB_SERVER_URL: remote.origin, GITHUB_API_URL: remote.origin, GH_TOKEN: TOKEN };
    return action(
      root,
      { ...INPUTS, ...inputs },
      { eventName: 'pull_request', event: { pull_request }, env },
    );
  };
  return { root, git, remote, head, base, run, tip: () => remote.git('rev-parse', 'topic') };
}

test('the commit stays red, and the fixes arrive as a patch', async () => {
  const { root, git, run, tip, head } = await pullRequest();
  const { exitCode, outputs, summary, report } = await run({ 'push-fixes': false });
  expect([exitCode, outputs.verdict, outputs['fix-status']]).toEqual([1, 'fail', 'green']);
  expect(report.packages[0].gates.format.verdict).toBe('fail');
  expect(summary).toMatch(/Fix loop: green[\s\S]*diff --git a\/lib\/cart.dart/);
  expect([git('status', '--porcelain'), tip()]).toEqual(['', head]);
  git('apply', outputs.patch);
  expect(readFileSync(path.join(root, LIB), 'utf8')).toBe(ADD);
});

test('push-fixes adds one commit to the branch; hooks run, and neither they nor the fixer get the token', async () => {
  const { root, git, remote, run, tip, head } = await pullRequest({
    [LIB]: 'int add(int a, int b) => a + c;\n',
  });
  const heard = temporaryFolder();
  const hook = (name) => `#!/bin/sh\n(env; git config --list) > "${heard}/${name}"\n`;
  writeFiles(root, { '.git/hooks/pre-commit': hook('commit'), '.git/hooks/pre-push': hook('push') });
  const fixer = scriptedFixer({ write: { [LIB]: UNTIDY } });
  const { exitCode, outputs, log, summary, report } = await run({
    gates: 'analyze format',
    fixer: fixer.command,
  });
  expect(report.loop.push.note).toContain('were pushed to topic');
  expect([exitCode, outputs['fix-commit']]).toEqual([1, tip()]);
  expect(remote.git('log', '-1', '--format=%P', 'topic')).toBe(head);
  expect(remote.git('diff', '--name-only', head, 'topic')).toBe(LIB);
  expect(remote.git('show', `topic:${LIB}`)).toBe(ADD.trim());
  const hooks = ['commit', 'push'].map((name) => readFileSync(path.join(heard, name), 'utf8'));
  for (const text of [...hooks, JSON.stringify([fixer.calls(), report]), log, summary])
    expect([text.includes(TOKEN), text.includes(BASIC)]).toEqual([false, false]);
  expect(git('worktree', 'list').split('\n')).toHaveLength(1);
});

test('credentials that the checkout kept are a warning, if there is a fixer to read them', async () => {
  const { git, remote, run } = await pullRequest({});
  git('config', `http.${remote.origin}/.extraheader`, `AUTHORIZATION: Basic ${BASIC}`);
  const warningsOf = async (inputs) => (await run(inputs)).report.warnings;
  expect(await warningsOf({ fixer: 'exit 0' })).toEqual([expect.stringContaining('persist-credentials')]);
  expect(await warningsOf({})).toEqual([]);
});

const hooked = (name, body) => (pr) => {
  writeFiles(pr.root, { [`.git/hooks/${name}`]: `#!/bin/sh\n${body}\n` });
  return pr.run();
};

test.each([
  ['to a fork', (pr) => pr.run({}, 'stranger/shop'), 'from a fork'],
  ['short of green', (pr) => pr.run({ gates: 'format integrity' }), 'not end green'],
  ['past a hook that refuses', hooked('pre-commit', 'exit 1'), 'commit was refused'],
  ['past a hook that refuses the push', hooked('pre-push', 'exit 1'), 'hook refused the push'],
  [
    'after a hook has edited the commit',
    hooked('pre-commit', 'echo x > x; git add x'),
    'hook changed the commit',
  ],
])('nothing is pushed %s', async (_, start, note) => {
  const pr = await pullRequest({ [LIB]: `// ignore_for_file: unused_element\n${UNTIDY}` });
  const { report, outputs } = await start(pr);
  expect(report.loop.push.note).toContain(note);
  expect([pr.tip(), outputs['fix-commit']]).toEqual([pr.head, '']);
});

test('nothing is pushed if Git LFS keeps a repaired file, since its content would stay behind', async () => {
  const refused = await pullRequest({ [LIB]: UNTIDY, '.gitattributes': 'cart.dart filter=lfs\n' });
  expect((await refused.run()).report.loop.push.note).toContain(`Git LFS keeps ${LIB}`);
  expect(refused.tip()).toBe(refused.head);
  const other = await pullRequest({ [LIB]: UNTIDY, '.gitattributes': '*.png filter=lfs\n' });
  expect((await other.run()).outputs['fix-commit']).toBe(other.tip());
});

test.each([
  ['is told of, and stops the push', {}, false],
  ['is no obstacle where setup generates such files', { setup: 'exit 0' }, true],
])('an edit to an ignored file %s', async (_, inputs, isPushed) => {
  const pr = await pullRequest({
    [LIB]: 'int add(int a, int b) => a + c;\n',
    'lib/.gitignore': '*.g.dart\n',
  });
  const fixer = scriptedFixer({ write: { [LIB]: "export 'cart.g.dart';\n", 'lib/cart.g.dart': ADD } });
  const { loop } = (await pr.run({ gates: 'analyze', fixer: fixer.command, ...inputs })).report;
  expect([loop.status, loop.files]).toEqual(['green', [LIB]]);
  expect(loop.unguarded).toEqual(isPushed ? [] : [expect.stringContaining('lib/cart.g.dart')]);
  expect(loop.push.note).toContain(isPushed ? 'were pushed' : 'a file that git ignores');
  expect(pr.tip() !== pr.head).toBe(isPushed);
  expect(pr.git('status', '--porcelain', '--ignored', 'lib')).toBe('');
});

test('a full clone pushes too, but not to a branch that has moved', async () => {
  const pr = await pullRequest();
  pr.git('fetch', '-q', '--unshallow', pr.remote.bare, 'merge');
  const { outputs } = await pr.run();
  expect(pr.remote.git('rev-parse', `${outputs['fix-commit']}^`)).toBe(pr.head);
  expect((await pr.run()).report.loop.push.note).toContain('has moved');
  expect(pr.tip()).toBe(outputs['fix-commit']);
});

test('a branch that moves at the last moment is not forced', async () => {
  const pr = await pullRequest();
  const { report } = await hooked(
    'pre-push',
    `git --git-dir="${pr.remote.bare}" update-ref refs/heads/topic ${pr.base}`,
  )(pr);
  expect(report.loop.push.note).toContain('push was refused');
  expect(pr.tip()).toBe(pr.base);
});

test.each([
  [{ fix: 'ture' }, 'expected true or false'],
  [{ 'push-fixes': true }, 'needs `fix: true`'],
])('%j is a bad configuration', async (inputs, message) => {
  const { exitCode, log } = await action(temporaryFolder(), inputs);
  expect([exitCode, log]).toEqual([2, expect.stringContaining(message)]);
});
