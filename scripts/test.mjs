// Usage: node scripts/test.mjs [jest arguments]
import { createRequire } from 'node:module';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { dartEnvironment } from './toolchain.mjs';

const jest = createRequire(import.meta.url).resolve('jest/bin/jest');
const nodeOptions = ['--experimental-vm-modules', '--disable-warning=ExperimentalWarning'];

const { env, close } = await dartEnvironment();
try {
  const { exitCode } = await execa(process.execPath, [...nodeOptions, jest, ...process.argv.slice(2)], {
    cwd: fileURLToPath(new URL('..', import.meta.url)),
    env,
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode ?? 1;
} finally {
  await close();
}
