import { mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';

/** Makes the folder for Green Gate's own files under `dir`. It ignores itself, whatever the repository ignores. */
export function ownFolder(dir: string, ...below: string[]): string {
  const top = path.join(dir, '.dart_tool', 'green-gate');
  const folder = path.join(top, ...below);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(top, '.gitignore'), '*\n');
  return folder;
}
