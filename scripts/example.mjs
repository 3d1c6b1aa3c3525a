// Gates examples/shop, in which one package is red on purpose. Takes the flags of `green-gate check`.
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { dartEnvironment } from './toolchain.mjs';

const { env, close } = await dartEnvironment();
try {
  const args = ['dist/cli.mjs', 'check', 'examples/shop', ...process.argv.slice(2)];
  const cwd = fileURLToPath(new URL('..', import.meta.url));
  const { exitCode } = await execa(process.execPath, args, { cwd, env, stdio: 'inherit', reject: false });
  const isAsMeant = exitCode === 1;
  if (isAsMeant) console.error('\ngreen-gate exited with 1, because the checkout package is red on purpose.');
  process.exitCode = isAsMeant ? 0 : (exitCode ?? 2);
} finally {
  await close();
}
