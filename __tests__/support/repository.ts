import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { afterAll } from '@jest/globals';

const folders = [];
afterAll(() => {
  for (const folder of folders) rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
});

/** An empty folder that is removed after the test file. */
export function temporaryFolder() {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'green-gate-')));
  folders.push(folder);
  return folder;
}

/** Writes files by relative path. `null` deletes one, and text that starts with `#!` is made executable. */
export function writeFiles(root, files) {
  for (const [name, content] of Object.entries(files)) {
    const file = path.join(root, name);
    if (content === null) rmSync(file, { recursive: true, force: true });
    else {
      mkdirSync(path.dirname(file), { recursive: true });
      writeFileSync(file, content);
      if (String(content).startsWith('#!')) chmodSync(file, 0o755);
    }
  }
}

/** A real git repository on the branch `main`, with `files` committed. */
export function createRepository(files, root = temporaryFolder()) {
  const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8', stdio: 'pipe' }).trim();
  const repository = {
    root,
    git,
    write: (more) => writeFiles(root, more),
    read: (name) => readFileSync(path.join(root, name), 'utf8'),
    /** Returns the new commit. */
    commit(more = {}, message = 'Change') {
      writeFiles(root, more);
      git('add', '--all');
      git('commit', '--quiet', '--allow-empty', '--message', message);
      return git('rev-parse', 'HEAD');
    },
  };
  mkdirSync(root, { recursive: true });
  git('init', '--quiet', '--initial-branch=main');
  const settings = {
    'user.name': 'Test',
    'user.email': 'test@example.com',
    'commit.gpgsign': 'false',
    'core.autocrlf': 'false',
  };
  for (const [key, value] of Object.entries(settings)) git('config', key, value);
  repository.commit({ '.gitignore': '.dart_tool/\npubspec.lock\n', ...files }, 'Start');
  return repository;
}
