import { readFileSync } from 'node:fs';
import path from 'node:path';
import * as core from '@actions/core';
import { commandFixer } from '../fix/fixer.ts';
import { runLoop } from '../fix/loop.ts';
import { tryGit } from '../process/git.ts';
import type { Report } from '../report/types.ts';
import type { CheckOptions, Target } from '../run/check.ts';
import { messageOf, UserError } from '../support/errors.ts';
import { pushFixes } from './push.ts';
import { destinationOf } from './push-destination.ts';

const KEPT_TOKEN =
  "The checkout left a token in git's configuration, where the fixer could read it. Give actions/checkout `persist-credentials: false`.";

/**
 * Runs the fix loop, and returns the report of the commit as it was checked out. The fixes are in its `loop`,
 * and not in the workspace, so that no later step takes the repaired tree for the commit.
 */
export async function fixInWorkflow(
  target: Target,
  options: CheckOptions,
  shouldPush: boolean,
): Promise<Report> {
  const { root } = target.repository;
  const secrets = options.secrets ?? [];
  const fixer = commandFixer(target, options);
  const isExposed = fixer && (await keepsLogin(root));
  // Before the fixer runs, since it could name another remote.
  const destination = shouldPush ? await destinationOf(root) : undefined;
  const { first, loop, leftOut, redact } = await runLoop(target, {
    ...options,
    fixer,
    putBack: true,
    say: core.info,
  });
  const report = { ...first, loop, warnings: [...first.warnings, ...(isExposed ? [KEPT_TOKEN] : [])] };
  if (!loop.patch) return report;

  const patch = path.join(root, loop.patch);
  const text = readFileSync(patch, 'utf8');
  loop.diff = redact(text);
  if (!destination) return report;
  try {
    if (loop.status !== 'green') throw new UserError('The loop did not end green.');
    if (leftOut) throw new UserError('They were green only with an edit to a file that git ignores.');
    if ('reason' in destination) throw new UserError(destination.reason);
    if (secrets.some((secret) => secret && text.includes(secret)))
      throw new UserError('They hold the token.');
    loop.push = await pushFixes(root, patch, destination, options);
  } catch (error) {
    loop.push = { note: redact(`The fixes were not pushed. ${messageOf(error)}`) };
  }
  return report;
}

async function keepsLogin(root: string): Promise<boolean> {
  const { stdout } = await tryGit(root, ['config', '--list']);
  return /\.extraheader=authorization:/i.test(stdout);
}
