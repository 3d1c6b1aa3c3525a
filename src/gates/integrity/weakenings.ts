import type { Change } from '../../change/change.ts';
import type { Limits } from '../../process/execute.ts';
import type { Repository } from '../../workspace/repository.ts';
import type { Weakenings } from './weakening.ts';

/**
 * All the ways in which a change weakens a check, in the whole repository, by file and line. It needs no
 * SDK and no package, and ast-grep only if Dart files changed. Load it with `await import()`.
 */
export async function weakeningsOf(
  _repository: Pick<Repository, 'root'>,
  change: Change,
  _limits?: Limits,
): Promise<Weakenings> {
  const doubts = change.files.map(({ path: file }) => ({ file, reason: `${file} is not judged yet.` }));
  return { found: [], doubts };
}
