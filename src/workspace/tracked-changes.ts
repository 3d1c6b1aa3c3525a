import { readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { gitList } from '../process/git.ts';
import { digest } from '../support/digest.ts';
import type { Repository } from './repository.ts';

/**
 * Notes the state of the tracked files, uncommitted edits included. The function that it returns lists
 * those that have changed since, relative to the root. Outside git nothing is tracked.
 */
export async function watchTrackedFiles(
  { root, inGit }: Repository,
  pathspec = '.',
): Promise<() => Promise<string[]>> {
  const snapshot = async () => {
    const modified = inGit ? await gitList(root, ['ls-files', '-z', '--modified', '--', pathspec]) : [];
    return new Map(modified.map((file) => [file, contentOf(path.join(root, file))]));
  };
  const before = await snapshot();
  return async () => {
    const after = await snapshot();
    return [...new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file),
    );
  };
}

function contentOf(file: string): string {
  return statSync(file, { throwIfNoEntry: false })?.isFile()
    ? digest(readFileSync(file, 'latin1'))
    : 'no file';
}
