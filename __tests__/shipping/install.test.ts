import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { cleanEnvironment, projectRoot, verdictsOf } from '../support/bundle.ts';
import { dartPackage } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

// Not the settings that `npm test` hands down from this project's .npmrc: a user has none of them.
const env = Object.fromEntries(
  Object.entries(cleanEnvironment()).filter(
    ([name]) => !/^npm_config_(ignore_scripts|local_prefix)$/.test(name),
  ),
);
const run = (cwd, program, ...args) => execa(program, args, { cwd, env, extendEnv: false });

async function tarball() {
  const folder = temporaryFolder();
  const { stdout } = await run(projectRoot, 'npm', 'pack', '--json', `--pack-destination=${folder}`);
  return path.join(folder, JSON.parse(stdout)[0].filename);
}

/** A repository of what a commit of the working tree would hold. */
async function gitUrl() {
  const folder = temporaryFolder();
  const listing = ['ls-files', '-z', '--cached', '--others', '--exclude-standard'];
  const { stdout } = await run(projectRoot, 'git', ...listing);
  const tops = new Set(stdout.split('\0').flatMap((file) => file.split('/')[0] || []));
  for (const top of tops) cpSync(path.join(projectRoot, top), path.join(folder, top), { recursive: true });
  createRepository({ '.gitignore': readFileSync(path.join(projectRoot, '.gitignore')) }, folder);
  return `git+${pathToFileURL(folder)}`;
}

describe.each([
  ['npm pack', tarball],
  ['a git URL', gitUrl],
])('installed globally from %s', (_, source) => {
  test('green-gate checks a package with the ast-grep that came with it, and has its licences', async () => {
    const prefix = temporaryFolder();
    const quietly = ['--prefer-offline', '--no-audit', '--no-fund'];
    await run(prefix, 'npm', 'install', '--global', `--prefix=${prefix}`, ...quietly, await source());
    const [bin, lib] = process.platform === 'win32' ? ['', ''] : ['bin', 'lib'];
    const repository = createRepository(dartPackage('.', 'cart', { 'README.md': 'A cart.\n' }));
    repository.write({ 'lib/cart.dart': 'int add(int a, int b) => b + a;\n' });

    const args = ['check', '--json', '--base=HEAD', '--gates=format,coverage,complexity'];
    const { stdout } = await run(repository.root, path.join(prefix, bin, 'green-gate'), ...args);

    const gates = ['analyze', 'format', 'test', 'coverage', 'complexity'];
    expect(verdictsOf(JSON.parse(stdout).packages[0].gates)).toEqual(
      Object.fromEntries(gates.map((gate) => [gate, 'pass'])),
    );
    const installed = (file) => readFileSync(path.join(prefix, lib, 'node_modules/green-gate', file), 'utf8');
    expect(installed('LICENSE')).toContain('MIT License');
    expect(installed('dist/THIRD-PARTY-NOTICES.txt')).toContain('commander');
    expect(JSON.parse(installed('schemas/report.schema.json')).required).toContain('verdict');
  });
});
