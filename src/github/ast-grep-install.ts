import { createHash } from 'node:crypto';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import type { Command } from '../process/command.ts';
import { execute } from '../process/execute.ts';
import { shorten } from '../support/words.ts';
import { AST_GREP_FILE, AST_GREP_VERSION, platformPackages } from '../syntax/ast-grep-program.ts';
import { ownFolder } from '../workspace/own-folder.ts';
import { AST_GREP_PINS } from './ast-grep-pins.ts';
import { hasCacheService, transfer } from './cache-service.ts';

/**
 * Installs the pinned build and returns its path. What is cached is the archive, so that whatever runs
 * has passed the checksum in this job, wherever it came from.
 */
export async function installAstGrep(
  transferProgram: string | undefined,
  pins = AST_GREP_PINS,
): Promise<string> {
  const name = platformPackages().find((each) => each in pins);
  if (!name) throw new Error(`there is no build for ${process.platform} on ${process.arch}`);
  const folder = ownFolder(process.cwd(), 'ast-grep');
  const stem = `${name.slice(1).replace('/', '-')}-${AST_GREP_VERSION}`;
  const archive = path.join(folder, `${stem}.tgz`);
  const isIntact = () => existsSync(archive) && checksumOf(archive) === pins[name];
  const keys = new Map([[path.basename(archive), `green-gate-${stem}`]]);
  const move = (direction: 'restore' | 'save') =>
    transferProgram &&
    hasCacheService() &&
    transfer(transferProgram, direction, folder, keys, { timeout: 60 });

  if (!existsSync(archive)) await move('restore');
  if (!isIntact()) {
    rmSync(archive, { force: true });
    await succeed(
      'npm pack',
      npm(['pack', '--ignore-scripts', '--loglevel=error', `${name}@${AST_GREP_VERSION}`], folder),
    );
    if (!isIntact()) throw new Error(`the download of ${name} does not have the pinned checksum`);
    await move('save');
  }
  const member = `package/${AST_GREP_FILE}`;
  await succeed('tar', { program: 'tar', args: ['-xzf', `${stem}.tgz`, member], cwd: folder });
  return path.join(folder, member);
}

function checksumOf(file: string): string {
  return `sha512-${createHash('sha512').update(readFileSync(file)).digest('base64')}`;
}

/** npm knows the runner's registry, proxy and certificates. A job without it has the one beside our Node. */
function npm(args: string[], cwd: string): Command {
  const beside = path.join(process.execPath, '../../lib/node_modules/npm/bin/npm-cli.js');
  return which.sync('npm', { nothrow: true }) || !existsSync(beside)
    ? { program: 'npm', args, cwd }
    : { program: process.execPath, args: [beside, ...args], cwd };
}

async function succeed(name: string, command: Command): Promise<void> {
  const outcome = await execute(command, { timeout: 180 });
  if (outcome.exitCode === 0) return;
  const ending =
    outcome.interruption?.text ?? `said: ${shorten(outcome.stderr.trim().replace(/\s+/g, ' '), 400)}`;
  throw new Error(`${name} ${ending}`);
}
