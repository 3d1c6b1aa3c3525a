import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Makes the folder for Green Gate's own files under `dir`. It ignores itself, whatever the repository ignores. */
export function ownFolder(dir: string, ...below: string[]): string {
  const top = path.join(dir, '.dart_tool', 'green-gate');
  const folder = path.join(top, ...below);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(top, '.gitignore'), '*\n');
  return folder;
}

/** Gives `work` an empty folder, so that no file of an earlier run is ever read as this one's. */
export async function inScratchFolder<Result>(
  dir: string,
  work: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = mkdtempSync(path.join(ownFolder(dir), 'run-'));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
