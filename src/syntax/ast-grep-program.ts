import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import which from 'which';
import manifest from '../../package.json' with { type: 'json' };
import { execute } from '../process/execute.ts';
import { messageOf, UserError } from '../support/errors.ts';

export const AST_GREP_VERSION = manifest.dependencies['@ast-grep/cli'];
export const AST_GREP_FILE = process.platform === 'win32' ? 'ast-grep.exe' : 'ast-grep';

type Installer = () => Promise<string>;
let installer: Installer | undefined;
let found: Promise<string> | undefined;

/** Registers the last resort, which returns the path of the program that it installed. */
export function setAstGrepInstaller(install: Installer): void {
  installer = install;
}

/** The program's path. Throws a `UserError` with the remedy when there is none. */
export function findAstGrep(): Promise<string> {
  found ??= locate().catch((error) => {
    found = undefined;
    throw error;
  });
  return found;
}

/** The npm packages that may hold this machine's build, best first. */
export function platformPackages(): string[] {
  const { platform, arch } = process;
  const isMusl = () => existsSync(`/lib/ld-musl-${arch === 'x64' ? 'x86_64' : 'aarch64'}.so.1`);
  const linux = () => (isMusl() ? ['-musl', '-gnu'] : ['-gnu', '-musl']);
  const suffixes = platform === 'linux' ? linux() : [platform === 'win32' ? '-msvc' : ''];
  return suffixes.map((suffix) => `@ast-grep/cli-${platform}-${arch}${suffix}`);
}

async function locate(): Promise<string> {
  const series = AST_GREP_VERSION.replace(/\d+$/, '');
  const onPath = which.sync('ast-grep', { nothrow: true, all: true }) ?? [];
  for (const program of [...fromDependency(), ...onPath]) {
    // Names in the Dart grammar change between releases, and a rule with a stale one may match nothing.
    const { stdout } = await execute({ program, args: ['--version'], cwd: '.' }, { timeout: 30 });
    if (stdout.startsWith(`ast-grep ${series}`)) return program;
  }
  const remedy = `Put ast-grep ${series}x on PATH, as \`npm install --global @ast-grep/cli@${AST_GREP_VERSION}\` does.`;
  if (!installer) {
    const cause = onPath[0] ? `${onPath[0]} is another version, or does not run` : 'it was not found';
    throw new UserError(`This needs ast-grep, and ${cause}. ${remedy}`);
  }
  return installer().catch((error) => {
    throw new UserError(`ast-grep could not be installed (${messageOf(error)}). ${remedy}`);
  });
}

/** The platform package's own file: with install scripts off, nothing links it into `.bin`. */
function fromDependency(): string[] {
  return platformPackages().flatMap((name) => {
    try {
      const cli = createRequire(import.meta.url).resolve('@ast-grep/cli/package.json');
      return path.join(path.dirname(createRequire(cli).resolve(`${name}/package.json`)), AST_GREP_FILE);
    } catch {
      return [];
    }
  });
}
