import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { changeSince } from '../../src/change/change.ts';
import { oldLineOf } from '../../src/change/head-lines.ts';
import { withBaseWorktree } from '../../src/change/worktree.ts';
import { createRepository } from '../support/repository.ts';

const numbered = (word, count = 20) => Array.from({ length: count }, (_, n) => `${word} ${n + 1}\n`).join('');

async function filesSince(repo, base) {
  const { files } = await changeSince(repo, base);
  return files.map(({ status, oldPath, path, lines }) => [status, oldPath, path, lines.join(' ')]);
}

describe('a change', () => {
  test('holds committed, staged, unstaged and untracked work, and leaves the index alone', async () => {
    const repo = createRepository({
      'a.dart': numbered('a'),
      'b.txt': 'b\n',
      'é old.dart': numbered('c'),
      gone: 'x',
    });
    const base = repo.git('rev-parse', 'HEAD');
    repo.commit({ 'a.dart': numbered('a').replace('a 2\n', 'two\nmore\n') });
    repo.write({ gone: null, 'b.txt': 'b\nc\n' });
    repo.git('add', '--all');
    repo.write({
      'a.dart': repo.read('a.dart').replace('a 9\n', '').replace('a 20', 'end'),
      'pubspec.lock': 'ignored',
    });
    repo.write({
      'é old.dart': null,
      'lib/ü new.dart': `${numbered('c')}d\n`,
      '-[x].dart': 'x',
      'image.png': '\0\n',
    });
    const index = readFileSync(path.join(repo.root, '.git/index'));

    expect(await filesSince(repo, base)).toEqual([
      ['added', undefined, '-[x].dart', '1,1'],
      ['modified', 'a.dart', 'a.dart', '2,3 20,20'],
      ['modified', 'b.txt', 'b.txt', '2,2'],
      ['deleted', 'gone', 'gone', ''],
      ['added', undefined, 'image.png', ''],
      ['renamed', 'é old.dart', 'lib/ü new.dart', '21,21'],
    ]);
    expect(readFileSync(path.join(repo.root, '.git/index'))).toEqual(index);
  });

  test("is the same under any of the user's settings and attributes", async () => {
    const repo = createRepository({
      '.gitattributes': '*.dart -diff\n',
      'a.dart': numbered('a'),
      'b.dart': numbered('b'),
    });
    const settings = { noprefix: true, renames: false, external: 'false', context: 9, interHunkContext: 9 };
    for (const [key, value] of Object.entries(settings)) repo.git('config', `diff.${key}`, String(value));
    repo.git('config', 'color.ui', 'always');
    repo.write({
      'a.dart': numbered('a').replace('a 2\n', 'x\n').replace('a 4\n', 'y\n'),
      'b.dart': null,
      'c.dart': numbered('b'),
    });
    expect(await filesSince(repo, 'HEAD')).toEqual([
      ['modified', 'a.dart', 'a.dart', '2,2 4,4'],
      ['renamed', 'b.dart', 'c.dart', ''],
    ]);
  });

  test('has no lines where only line endings changed, and is not misled by text like a diff', async () => {
    const repo = createRepository({ 'a.dart': numbered('a'), 'b.dart': '-- a/x\nsame\n' });
    repo.write({
      'a.dart': numbered('a').replaceAll('\n', '\r\n'),
      'b.dart': '++ b/x\n\r@@ -1 +9 @@\rdiff --git a/x b/x\nsame\n',
    });
    expect(await filesSince(repo, 'HEAD')).toEqual([
      ['modified', 'a.dart', 'a.dart', ''],
      ['modified', 'b.dart', 'b.dart', '1,2'],
    ]);
  });

  test('can start from a tree that holds untracked files', async () => {
    const repo = createRepository({});
    repo.write({ 'same.dart': 'a\n', 'edited.dart': 'a\n', 'emptied.dart': 'a\n', 'empty.dart': '' });
    repo.git('add', '--all');
    const tree = repo.git('write-tree');
    repo.git('reset', '--quiet');
    repo.write({ 'edited.dart': 'b\n', 'emptied.dart': '' });
    expect(await filesSince(repo, tree)).toEqual([
      ['modified', 'edited.dart', 'edited.dart', '1,1'],
      ['modified', 'emptied.dart', 'emptied.dart', ''],
    ]);
  });

  test('reads base texts of any encoding, and leaves out what was no file', async () => {
    const files = {
      'bom.dart': '\uFEFFé',
      'latin.dart': Buffer.from([0xe9, 10]),
      'dir/a b.dart': 'a\n\n',
      empty: '',
    };
    const repo = createRepository(files);
    repo.write({ 'bom.dart': 'later' });
    const texts = await (await changeSince(repo, 'HEAD')).baseTexts([
      'missing',
      ...Object.keys(files),
      'dir',
    ]);
    expect(Object.fromEntries(texts)).toEqual({
      'bom.dart': 'é',
      'latin.dart': '\uFFFD\n',
      'dir/a b.dart': 'a\n\n',
      empty: '',
    });
  });

  test('maps each kept line back to where it was', async () => {
    const repo = createRepository({ 'a.dart': numbered('line', 12) });
    const edits = fc.array(fc.record({ keep: fc.boolean(), insert: fc.nat(2) }), {
      minLength: 12,
      maxLength: 12,
    });
    const property = fc.asyncProperty(edits, async (steps) => {
      const lines = steps.flatMap(({ keep, insert }, n) => [
        ...Array(insert).fill('new'),
        ...(keep ? [`line ${n + 1}`] : []),
      ]);
      repo.write({ 'a.dart': lines.map((line) => `${line}\n`).join('') });
      const hunks = (await changeSince(repo, 'HEAD')).files[0]?.hunks ?? [];
      for (const [index, line] of lines.entries()) {
        const old = oldLineOf(index + 1, hunks);
        if (line === 'new') expect(old >= 1 && old <= 12).toBe(true);
        else expect(`line ${old}`).toBe(line);
      }
    });
    await fc.assert(property, { seed: 4, numRuns: 25 });
  });
});

describe('the base worktree', () => {
  test('is a clean checkout of the base that leaves no trace, even when the work throws', async () => {
    const repo = createRepository({ 'lib/a.dart': 'old' });
    const base = repo.git('rev-parse', 'HEAD');
    const head = repo.commit({ 'lib/a.dart': 'new', 'lib/b.dart': 'b' });
    let folder = '';
    const work = async (worktree) => {
      folder = worktree;
      expect(readFileSync(path.join(worktree, 'lib/a.dart'), 'utf8')).toBe('old');
      expect(repo.git('-C', worktree, 'ls-files')).toBe('.gitignore\nlib/a.dart');
      expect(repo.git('-C', worktree, 'status', '--short')).toBe('');
      expect(repo.git('-C', worktree, 'rev-parse', 'HEAD')).toBe(base);
      writeFileSync(path.join(worktree, 'lib/a.dart'), 'scribble');
      throw new Error('The work failed.');
    };
    await expect(withBaseWorktree(repo, base, work)).rejects.toThrow('The work failed.');
    expect(existsSync(path.dirname(folder))).toBe(false);
    expect([repo.git('status', '--short'), repo.git('rev-parse', 'HEAD')]).toEqual(['', head]);
  });

  test('is whole when the checkout is sparse', async () => {
    const repo = createRepository({ 'a/a.dart': 'a', 'b/b.dart': 'b' });
    repo.git('sparse-checkout', 'set', 'a');
    const read = async (worktree) => readFileSync(path.join(worktree, 'b/b.dart'), 'utf8');
    expect(await withBaseWorktree(repo, repo.git('rev-parse', 'HEAD'), read)).toBe('b');
    expect(await filesSince(repo, 'HEAD')).toEqual([]);
  });
});
