import path from 'node:path';
import type { Target } from '../run/check.ts';
import { listSome } from '../support/words.ts';
import { discover } from '../workspace/discover.ts';

/**
 * Why the patch alone may not be green, if the repairs edited `ignored` files that the gates read. Where a package
 * has `setup`, its ignored files are taken to be generated again.
 */
export async function whatIsLeftOut(ignored: string[], { repository, configuration }: Target) {
  const read = ignored.filter((file) => /\.(dart|yaml)$/.test(file));
  if (read.length === 0) return undefined;
  const workspace = await discover(repository, configuration);
  const withSetup = new Set(
    workspace.packages.filter(({ settings }) => settings.setup).map(({ dir }) => dir),
  );
  const lost = read.filter(
    (file) => !withSetup.has(workspace.ownerOf(path.join(repository.root, file))?.dir ?? ''),
  );
  if (lost.length === 0) return undefined;
  return `the fixer edited ${listSome(lost)}, which git ignores. The patch lacks that edit, so it may not be green by itself.`;
}
