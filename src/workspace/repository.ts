import { realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { entryAt } from '../change/entries.ts';
import { describeEnding, outputOf } from '../process/execute.ts';
import { gitList, tryGit } from '../process/git.ts';
import { UserError } from '../support/errors.ts';
import { findUpward } from '../support/paths.ts';

export interface Repository {
  /** Git's top level, or `dir` outside git. Both are real paths, as Dart's tools report them. */
  root: string;
  /** The folder being checked. */
  dir: string;
  inGit: boolean;
  commit?: string;
}

export async function openRepository(folder: string): Promise<Repository> {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `${folder} is not a folder. Name the folder to check; in a workflow, check out first.`,
    );
  }
  const dir = realpathSync.native(folder);
  const [located, ignored] = await Promise.all([
    tryGit(dir, ['rev-parse', '--show-toplevel', '--verify', '--quiet', 'HEAD'], { env: { LC_ALL: 'C' } }),
    tryGit(dir, ['check-ignore', '--quiet', '.']),
  ]);
  const [top, commit] = located.stdout.split('\n');
  // Going on as if outside git would pass stale generated code, and miss the settings further up.
  if (!top && !located.stderr.includes('not a git repository') && findUpward('.git', dir)) {
    const ending = `${describeEnding('git', located)} A checkout needs it: install git, or mend what it reports.`;
    throw new UserError(`${ending}\n${outputOf(located)}`.trim());
  }
  const root = top ? realpathSync.native(top) : dir;
  // A folder that the repository around it ignores is no part of that repository.
  if (!top || (root !== dir && ignored.exitCode === 0)) return { root: dir, dir, inGit: false };
  return { root, dir, inGit: true, commit: commit || undefined };
}

/** The files that git does not ignore, relative to the root. A nested repository is one entry. */
export async function listFiles({ root, inGit }: Repository): Promise<string[]> {
  const listed = inGit
    ? await gitList(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard'])
    : await walk(root);
  const matters = (file: string) => file.endsWith('.dart') || file.endsWith('pubspec.yaml');
  // The index still lists what was deleted.
  const exists = (file: string) => entryAt(path.join(root, file)) !== undefined;
  return [...new Set(listed)].filter((file) => !matters(file) || exists(file)).sort();
}

async function walk(root: string): Promise<string[]> {
  const { globby } = await import('globby');
  const ignore = ['**/.git/**', '**/.dart_tool/**'];
  // Git lists links too, which `onlyFiles` would drop.
  const entries = await globby('**', {
    onlyFiles: false,
    markDirectories: true,
    cwd: root,
    gitignore: true,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore,
  });
  return entries.filter((entry) => !entry.endsWith('/'));
}
