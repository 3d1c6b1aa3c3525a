// A case is a git repository that the benchmark owns, and the folder in it to check.
import { cpSync, lstatSync, mkdirSync, realpathSync, statSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { changeOf, packageOf, packages, smallFiles } from './generate.mjs';

export const DEFAULT_CASES = [
  'one-test',
  'packages-1',
  'packages-10',
  'packages-100',
  'files-5',
  'files-500',
  'small-200',
  'change-200-0',
  'change-200-5000',
];

const GENERATORS = [
  [/^one-test$/, () => ({ files: packageOf('shop', 1, 1) })],
  [/^packages-([1-9]\d*)$/, (count) => ({ files: packages(count) })],
  [/^files-([1-9]\d*)$/, (count) => ({ files: packageOf('shop', count) })],
  [/^small-([1-9]\d*)$/, (count) => ({ files: smallFiles(count) })],
  [/^change-([2-9]|[1-9]\d+)-(\d+)$/, changeOf],
];

const git = (cwd, ...args) => execa('git', args, { cwd });
const generatorOf = (name) => GENERATORS.find(([pattern]) => pattern.test(name));

export function isCase(name) {
  return generatorOf(name) !== undefined || statSync(name, { throwIfNoEntry: false })?.isDirectory() === true;
}

/** Builds the case in `root`. `base` is set for a change. */
export async function createCase(name, root) {
  mkdirSync(root, { recursive: true });
  await git(root, 'init', '--quiet');
  const [pattern, generate] = generatorOf(name) ?? [];
  if (!generate) {
    const folder = await copyRepository(realpathSync(name), root);
    await commit(root, {});
    return { name: path.basename(path.resolve(name)), root, folder };
  }
  const { files, change } = generate(...pattern.exec(name).slice(1).map(Number));
  const first = await commit(root, { '.gitignore': '.dart_tool/\npubspec.lock\n', ...files });
  if (change) await commit(root, change);
  return { name, root, folder: '.', base: change && first };
}

async function commit(root, files) {
  for (const [file, text] of Object.entries(files)) {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text);
  }
  const settings = ['user.name=bench', 'user.email=bench@example.com', 'commit.gpgsign=false', 'gc.auto=0'];
  await git(root, 'add', '--all', '--force');
  await git(
    root,
    ...settings.flatMap((each) => ['-c', each]),
    'commit',
    '--quiet',
    '--no-verify',
    '-m',
    'Case',
  );
  return (await git(root, 'rev-parse', 'HEAD')).stdout;
}

/** Copies the tracked files of the repository around `source`, or else the folder. Returns its place in the copy. */
async function copyRepository(source, root) {
  const filter = (file) => !['.git', '.dart_tool'].includes(path.basename(file));
  const copy = (from, to) => cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter });
  const tracked = await git(source, 'ls-files').catch(() => undefined);
  if (!tracked?.stdout) {
    copy(source, root);
    return '.';
  }
  const top = realpathSync((await git(source, 'rev-parse', '--show-toplevel')).stdout);
  for (const file of (await git(top, 'ls-files', '-z')).stdout.split('\0').filter(Boolean)) {
    const from = path.join(top, file);
    if (lstatSync(from, { throwIfNoEntry: false })) copy(from, path.join(root, file));
  }
  return path.relative(top, source) || '.';
}

/** A checkout with no `.dart_tool`, and an empty folder beside it for what a pipeline writes. */
export async function checkOut(subject, place) {
  const root = path.join(place, 'checkout');
  const aside = path.join(place, 'aside');
  mkdirSync(aside, { recursive: true });
  await git(place, 'clone', '--quiet', '-c', 'core.autocrlf=false', subject.root, root);
  return { root, aside, dir: path.join(root, subject.folder) };
}
