import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';

/** Lends an empty folder outside the repository, and removes it afterwards or when the process exits. */
export async function withScratchFolder<Result>(work: (folder: string) => Promise<Result>): Promise<Result> {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), 'green-gate-')));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.setMaxListeners(0).on('exit', remove);
  try {
    return await work(folder);
  } finally {
    process.off('exit', remove);
    remove();
  }
}
