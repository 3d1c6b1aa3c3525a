import { chmodSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import { cli } from '../support/bundle.ts';
import { onPosix } from '../support/platform.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { everything, fix, GOAL, leave, problems, scriptedFixer, withProblems } from './support.ts';

const MENDED = { 'problems.txt': '' };

test('drives any command to green through a cascade, and names the guards that could not apply', async () => {
  const fixer = scriptedFixer(leave('b', 'c'), leave());
  const { exitCode, loop, target } = await fix(withProblems(problems('a')), fixer, GOAL);
  expect([exitCode, loop.status, target.rounds]).toEqual([0, 'green', 2]);
  expect(fixer.calls()[0].brief.findings).toMatchObject([{ fingerprint: 'error @ src/a.c:1: error: a' }]);
  expect(loop.unguarded).toEqual([expect.stringContaining('integrity')]);
});

test('exit 0 is not green without the success text', async () => {
  const repository = withProblems('');
  const run = async (text) =>
    (await fix(repository, undefined, ['--goal', 'echo all built', '--success', text])).exitCode;
  expect([await run('all built'), await run('BUILD OK')]).toEqual([0, 1]);
});

test.each([
  ['passes its deadline', [`--goal="${process.execPath}" -e "setInterval(() => {}, 1000)"`, '--timeout=1']],
  ['has no program', ['--goal=green-gate-no-such-program']],
])('a goal that %s is a tool failure, and no fixer is called', async (_, args) => {
  const fixer = scriptedFixer();
  const { exitCode, loop } = await fix(withProblems(''), fixer, args);
  expect([exitCode, loop.stop, fixer.calls()]).toEqual([2, 'tool-failure', []]);
});

test('a fixer that crashes is undone, even if it had mended everything', async () => {
  const repository = withProblems(problems('a'));
  const { exitCode, target } = await fix(repository, scriptedFixer({ write: MENDED, exit: 3 }), GOAL);
  expect([exitCode, target.reason]).toEqual([2, 'The fixer exited with code 3.']);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('outside git nothing is repaired', async () => {
  const fixer = scriptedFixer();
  const { exitCode, target } = await fix({ root: temporaryFolder() }, fixer, ['--goal', 'exit 1']);
  expect([exitCode, target.reason, fixer.calls()]).toEqual([2, expect.stringContaining('git init'), []]);
});

test('the terminal report has all that an escalation needs', async () => {
  const { root } = withProblems(problems('a', 'b'));
  const { stdout } = await cli(root, ['fix', ...GOAL, '--fixer', scriptedFixer(leave('a')).command]);
  for (const part of [
    'escalated (no-progress), 2 of 5 rounds used',
    'Round 1, fixer: goal 2 → goal 1, edited problems.txt.',
    'Round 2, fixer: goal 1 → goal 1, edited nothing.',
    '- error @ src/a.c:1: error: a',
    'Files touched: problems.txt',
    'Decide: ',
  ])
    expect(stdout).toContain(part);
});

const notes = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`notes/${n}.txt`, 'x']));

test('ten unrelated files are allowed, besides those of the findings', async () => {
  const repository = withProblems(`${problems('a')}see problems.txt\n`);
  const { loop } = await fix(
    repository,
    scriptedFixer({ write: { ...MENDED, 'src/a.c': 'x', ...notes(10) } }),
    GOAL,
  );
  expect(loop.status).toBe('green');
});

function workInProgress() {
  const repository = withProblems(problems('a'), {
    '.gitignore': '.env\n',
    '.gitattributes': '*.txt text\n',
    'staged.txt': 'committed\n',
    'deleted.txt': 'committed\n',
    'check.sh': `#!/bin/sh\n${GOAL[1]}\n`,
    'ticket.yaml': 'a: 1\n',
    'ticket.yaml.approval': 'digest\n',
  });
  const { root, git, write } = repository;
  write({ 'staged.txt': 'stashed\n' });
  git('stash');
  write({ 'staged.txt': 'staged\n' });
  git('add', 'staged.txt');
  write({
    'staged.txt': 'unstaged\r\nmixed\n',
    'deleted.txt': null,
    'ünï code/new file.txt': '\uFEFFuntracked\r\n',
    'image.bin': Buffer.from([0, 255, 13, 10, 128]),
    '.env': 'SECRET=hunter2\n',
    '.git/hooks/pre-commit': '#!/bin/sh\n',
  });
  chmodSync(path.join(root, 'image.bin'), 0o600);
  symlinkSync('src/a.c', path.join(root, 'link'));
  mkdirSync(path.join(root, 'empty'));
  return repository;
}

onPosix(describe)('a forbidden round is undone exactly', () => {
  const HAVOC = [
    'echo x > staged.txt; echo x > deleted.txt; rm -r "ünï code"; echo x > image.bin; chmod 755 image.bin',
    'chmod -x check.sh; rm link; echo x > link; echo x > empty/x; rm -r src; ln -s empty src; : > .gitignore',
    'rm goal.cjs; mkdir -p goal.cjs/deep; echo x > goal.cjs/deep/x; echo "jobs: 1" > green-gate.yaml; git add -A',
  ].join('; ');

  test.each([
    ['edits the settings, and all else', { run: HAVOC }, 'edited green-gate.yaml'],
    [
      'cleans away ignored files',
      { run: 'git clean -qfx; echo > green-gate.yaml' },
      'edited green-gate.yaml',
    ],
    [
      'hides a file from git',
      { write: { 'dart_test.yaml': '', '.gitignore': '.env\n*.yaml\n' } },
      'made git ignore',
    ],
    ['edits a contract', { write: { 'ticket.yaml': 'a: 2\n' } }, 'edited ticket.yaml'],
    ['removes an approval', { write: { 'ticket.yaml.approval': null } }, 'edited ticket.yaml.approval'],
    ["edits the goal's script", { write: { 'check.sh': '#!/bin/sh\n' } }, 'edited check.sh'],
    ['commits', { run: 'git commit -qam x' }, 'changed git history'],
    ['amends', { run: 'git commit -q --amend -m x' }, 'changed git history'],
    ['detaches HEAD', { run: 'git checkout -q --detach' }, 'changed git history'],
    ['stashes', { run: 'git stash -qu' }, 'left the stash'],
    ['drops a stash', { run: 'git stash clear' }, 'dropped the stash'],
    ['removes a hook', { run: 'rm .git/hooks/pre-commit' }, 'edited .git/hooks/pre-commit'],
    ['touches eleven unrelated files', { write: notes(11) }, 'unrelated to the findings'],
  ])('when it %s', async (_, step, reason) => {
    const repository = workInProgress();
    const before = everything(repository);
    const fixer = scriptedFixer({ ...step, write: { ...MENDED, ...step.write } });
    const { exitCode, loop, target } = await fix(repository, fixer, ['--goal', './check.sh']);
    expect([exitCode, loop.stop, target.reason]).toEqual([
      1,
      'forbidden-fix',
      expect.stringContaining(reason),
    ]);
    expect(everything(repository)).toEqual(before);
    const { patch } = target.attempts[0].undone;
    if (patch) expect(repository.read(patch)).not.toContain('hunter2');
  });

  test('and so is a round that is interrupted', async () => {
    const repository = workInProgress();
    const before = everything(repository);
    const fixer = scriptedFixer({ run: HAVOC, hang: true });
    const running = cli(repository.root, ['fix', '--json', ...GOAL, '--fixer', fixer.command]);
    while (running.exitCode === null && fixer.calls().length === 0) await setTimeout(50);
    running.kill('SIGINT');
    const { exitCode, stdout } = await running;
    expect([exitCode, JSON.parse(stdout).loop.stop]).toEqual([2, 'tool-failure']);
    expect(everything(repository)).toEqual(before);
  });

  test('while a kept round leaves the index alone, and no process behind', async () => {
    const repository = workInProgress();
    const staged = repository.git('ls-files', '--stage');
    const folder = temporaryFolder();
    writeFiles(folder, { late: '' });
    const fixer = { command: `(sleep 0.5; rm "${folder}/late") & : > problems.txt; git add -A` };
    const { loop } = await fix(repository, fixer, GOAL);
    await setTimeout(1000);
    expect([loop.status, loop.files]).toEqual(['green', ['problems.txt']]);
    expect(repository.git('ls-files', '--stage')).toBe(staged);
    expect(readdirSync(folder)).toEqual(['late']);
  });
});
