// Installs the npm packages unless they are in place, so that each command works in a fresh clone.
import { execSync } from 'node:child_process';
import { statSync } from 'node:fs';

const root = new URL('..', import.meta.url);
const changed = (file) => statSync(new URL(file, root), { throwIfNoEntry: false })?.mtimeMs ?? 0;

if (changed('node_modules/.package-lock.json') < changed('package-lock.json')) {
  execSync('npm ci --include=dev --no-audit --no-fund', { cwd: root, stdio: ['ignore', 2, 2] });
}
