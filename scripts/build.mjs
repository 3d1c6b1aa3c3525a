// Builds dist/ with its third-party notices, and the files that are derived from the schemas.
// Its npm script must not be called `build`: npm would then prepare a git install, and that breaks a global one.
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import { noticesOf } from './notices.mjs';

process.chdir(fileURLToPath(new URL('..', import.meta.url)));

const common = {
  bundle: true,
  platform: 'node',
  target: 'node20',
  format: 'esm',
  loader: { '.dart': 'text' },
  outExtension: { '.js': '.mjs' },
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: "import { createRequire as createNodeRequire } from 'node:module';\nconst require = createNodeRequire(import.meta.url);",
  },
  logLevel: 'warning',
};

rmSync('dist', { recursive: true, force: true });
// Split, so that a run parses only the libraries that it uses.
const { metafile } = await build({
  ...common,
  entryPoints: ['src/action.ts', 'src/cli.ts', 'src/github/cache-transfer.ts'],
  entryNames: '[name]',
  outdir: 'dist',
  splitting: true,
  chunkNames: 'chunks/[name]-[hash]',
  metafile: true,
});
writeFileSync('dist/THIRD-PARTY-NOTICES.txt', noticesOf(metafile));

const generator = '.tools/generated.mjs';
await build({ ...common, entryPoints: ['scripts/generated.ts'], outfile: generator });
for (const [file, text] of Object.entries((await import(pathToFileURL(generator))).default)) {
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
}
