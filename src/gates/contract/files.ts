import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import type { Target } from '../../run/check.ts';
import { UserError } from '../../support/errors.ts';
import { relativePath } from '../../support/paths.ts';

export function approvalOf(contractFile: string): string {
  return `${contractFile}.approval`;
}

/**
 * The contract that the settings name, as an absolute path that need not exist. A flag, an input and a key
 * each suggest another folder to start from, so all are tried, and two different answers are an error.
 */
export function locateContract({ repository, configuration }: Target): string | undefined {
  const stated = configuration.settings.contract?.replaceAll('\\', '/');
  if (!stated) return undefined;
  const folders = [process.cwd(), repository.dir, path.dirname(configuration.file ?? `${repository.dir}/-`)];
  const existing = folders.map((folder) => path.resolve(folder, stated)).filter((file) => existsSync(file));
  const found = [...new Set(existing.map((file) => realpathSync.native(file)))];
  if (found.length > 1)
    throw new UserError(`The contract ${stated} could be ${found.join(' or ')}. Give its absolute path.`);
  return found[0] ?? path.resolve(repository.dir, stated);
}

/** The files that no repair may touch: the contract and its approval, relative to the repository's root. */
export function contractFiles(target: Target): string[] {
  const file = locateContract(target);
  return file ? [file, approvalOf(file)].map((each) => relativePath(target.repository.root, each)) : [];
}
