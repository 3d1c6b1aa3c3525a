import { ownFolder } from '../workspace/own-folder.ts';
import type { Repository } from '../workspace/repository.ts';

/** A folder of work products, which make the next run faster and may be lost at any time. Never of verdicts. */
export function workFolder(repository: Repository, kind: 'analyzer' | 'runners' | 'timings'): string {
  return ownFolder(repository.dir, 'work', kind);
}
