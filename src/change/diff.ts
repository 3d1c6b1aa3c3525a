import { cpSync, existsSync } from 'node:fs';
import path from 'node:path';
import { git, gitList } from '../process/git.ts';
import type { LineRange } from '../report/coverage.ts';
import { byCodeUnit } from '../support/collections.ts';
import { withScratchFolder } from '../support/scratch.ts';

/** One run of differing lines. On a side that has none, the start is the line that follows the gap. */
export interface Hunk {
  oldStart: number;
  oldLines: number;
  newStart: number;
  newLines: number;
}

export interface ChangedFile {
  /** Relative to the repository's root, with `/`. For a deleted file, where it was. */
  path: string;
  /** A renamed file may be edited too. */
  status: 'added' | 'modified' | 'renamed' | 'deleted';
  /** Where it was at the base. Only an added file has none. */
  oldPath?: string;
  /** The lines that were added or edited, as the file is now, in order. */
  lines: LineRange[];
  /** Empty for a binary file, and where only the name, the mode or the line endings changed. */
  hunks: Hunk[];
}

/** Every choice that the user's git configuration could otherwise make. */
const DIFF = [
  ...['-c', 'diff.autoRefreshIndex=true', '-c', 'core.bigFileThreshold=8m', 'diff', '--raw', '--patch', '-z'],
  ...['--find-renames', '-l5000', '--unified=0', '--inter-hunk-context=0', '--diff-algorithm=histogram'],
  ...['--no-color', '--no-ext-diff', '--no-textconv', '--src-prefix=a/', '--dst-prefix=b/'],
  ...['--ignore-cr-at-eol', '--submodule=short', '--ignore-submodules=dirty'],
];
const PLAIN_PATHSPECS = { GIT_LITERAL_PATHSPECS: '0', GIT_NOGLOB_PATHSPECS: '0', GIT_DIFF_OPTS: '' };

/** How the working tree, with all that git does not ignore, differs from a commit or a tree. */
export function diffWorkingTree(root: string, base: string, signal?: AbortSignal): Promise<ChangedFile[]> {
  return withScratchFolder(async (scratch) => {
    const env = await indexWithUntracked(root, path.join(scratch, 'index'), signal);
    return diff(root, base, env, signal);
  });
}

/** Git sees a rename only between files that its index names, so a copy of the index names them all. */
async function indexWithUntracked(root: string, copy: string, signal?: AbortSignal) {
  const [others, index] = await Promise.all([
    gitList(root, ['ls-files', '-z', '--others', '--exclude-standard'], { signal }),
    git(root, ['rev-parse', '--git-path', 'index'], { signal }),
  ]);
  const untracked = others.filter((file) => !file.endsWith('/') && !/(^|\/)\.dart_tool\//.test(file));
  const original = path.resolve(root, index.replace(/\n$/, ''));
  // Git tells by the index's own time which of its entries it must not trust.
  if (existsSync(original)) cpSync(original, copy, { preserveTimestamps: true });
  const env = { GIT_INDEX_FILE: copy };
  if (untracked.length === 0) return env;
  // With an object that no file has, git reads the file, and nothing is written to the repository.
  const empty = (await git(root, ['hash-object', '--stdin'], { input: '', signal })).trim();
  const input = untracked.map((file) => `100644 ${empty}\t${file}\0`).join('');
  await git(root, ['update-index', '--no-split-index', '--replace', '-z', '--index-info'], {
    env,
    input,
    signal,
  });
  return env;
}

async function diff(
  root: string,
  base: string,
  env: Record<string, string>,
  signal?: AbortSignal,
): Promise<ChangedFile[]> {
  const options = { env: { ...env, ...PLAIN_PATHSPECS }, signal };
  // `--text`, so that no attribute hides the lines of a Dart file.
  const outputs = await Promise.all([
    git(root, [...DIFF, '--text', base, '--', '*.dart'], options),
    git(root, [...DIFF, base, '--', '.', ':!*.dart'], options),
  ]);
  const files = await Promise.all(outputs.map(parseDiff));
  return files.flat().sort((a, b) => byCodeUnit(a.path, b.path));
}

async function parseDiff(output: string): Promise<ChangedFile[]> {
  const entry = /:[^\0]* (?:R\d+\0([^\0]+)|([A-Z])\d*)\0([^\0]+)\0/y;
  const files = new Map<string, ChangedFile>();
  let end = 0;
  for (let match = entry.exec(output); match; match = entry.exec(output)) {
    const [, from, letter, file = ''] = match;
    const status = from ? 'renamed' : letter === 'A' ? 'added' : letter === 'D' ? 'deleted' : 'modified';
    const oldPath = status === 'added' ? undefined : (from ?? file);
    files.set(file, { path: file, status, oldPath, lines: [], hunks: [] });
    end = entry.lastIndex;
  }
  if (files.size === 0) return [];
  const { parsePatch } = await import('diff');
  for (const { oldFileName, newFileName, hunks } of parsePatch(output.slice(end + 1))) {
    if (hunks.length === 0) continue;
    const name = (newFileName === '/dev/null' ? oldFileName : newFileName)?.slice('a/'.length);
    const file = files.get(name ?? '');
    if (!file) throw new Error(`git diff shows lines of ${name}, which it does not list.`);
    for (const { oldStart, oldLines, newStart, newLines } of hunks) {
      file.hunks.push({ oldStart, oldLines, newStart, newLines });
      if (newLines > 0) file.lines.push([newStart, newStart + newLines - 1]);
    }
  }
  return [...files.values()];
}
