import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Report } from '../report/types.ts';
import { withVerdicts } from '../report/verdict.ts';
import { type CheckOptions, check, openTarget, type Target, whyNoPackage } from '../run/check.ts';
import { configure, SETTINGS_FILE } from '../settings/load.ts';
import { parseSettings } from '../settings/parse.ts';
import { UserError } from '../support/errors.ts';
import { relativePath } from '../support/paths.ts';
import { discover } from '../workspace/discover.ts';
import type { Package } from '../workspace/package.ts';
import { openRepository, type Repository } from '../workspace/repository.ts';
import { findTrunk } from './branch.ts';
import { draftPackages } from './draft.ts';
import { fitToDebt } from './fit.ts';
import { type Leftover, leave, names, type Survey } from './habits.ts';
import { hoist, type Layout, renderSettings, settingsOf } from './settings-file.ts';
import { surveyRepository } from './survey.ts';
import { renderWorkflow, workflowPath } from './workflow-file.ts';

export interface InitOptions extends CheckOptions {
  /** Replaces the files that are there. */
  force?: boolean;
  exclude: string[];
}

/** Paths are relative to the repository's root. */
export interface InitResult {
  written: string[];
  kept: string[];
  leftovers: Leftover[];
  /** When settings were written: what they hold, and how the repository stands under them. */
  measured?: { layout: Layout; report: Report };
}

/** Writes the settings under which a healthy repository passes today, and a workflow. */
export async function init(folder: string, options: InitOptions): Promise<InitResult> {
  const { repository, configuration } = await openForInit(folder, options);
  const { root, dir } = repository;
  const workspace = await discover(repository, configuration);
  const { packages } = workspace;
  if (packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const survey = surveyRepository(root, packages);
  const trunk = await findTrunk(repository);
  const result: InitResult = { written: [], kept: [], leftovers: survey.leftovers };
  const write = (file: string, text: string) => {
    mkdirSync(path.dirname(path.join(root, file)), { recursive: true });
    writeFileSync(path.join(root, file), text, { flag: options.force ? 'w' : 'wx' });
    result.written.push(file);
  };

  if (configuration.file) result.kept.push(relativePath(root, configuration.file));
  else {
    result.measured = await measure(repository, packages, survey, trunk?.ref, options);
    write(relativePath(root, path.join(dir, SETTINGS_FILE)), renderSettings(result.measured.layout));
  }
  const workflow = workflowPath(repository);
  const inUse = survey.ownWorkflows.find(
    (each) => each.source !== workflow && names(each.folder, relativePath(root, dir), true),
  );
  if (inUse) result.kept.push(inUse.source);
  else if (existsSync(path.join(root, workflow)) && !options.force) result.kept.push(workflow);
  else write(workflow, renderWorkflow(repository, packages, survey, trunk?.name));
  return result;
}

/** Settings that are about to be replaced are not read, so a broken file is no obstacle. */
async function openForInit(folder: string, { force, exclude }: InitOptions): Promise<Target> {
  const overrides = exclude.length > 0 ? { exclude } : {};
  if (!force) return openTarget(folder, overrides);
  const repository = await openRepository(folder);
  return { repository, configuration: configure([{ folder: repository.dir, stated: overrides }]) };
}

async function measure(
  repository: Repository,
  packages: Package[],
  survey: Survey,
  base: string | undefined,
  options: InitOptions,
) {
  const drafts = draftPackages(packages, survey);
  if (!base)
    leave(
      { source: SETTINGS_FILE, survey },
      'There is no branch to compare with, so new code is not held to 100%. Add `min-patch-coverage` later.',
    );
  const layout = { folder: repository.dir, exclude: options.exclude, base, shared: hoist(drafts), drafts };
  // No floor yet, so that the progress shows no failure that the settings will not have.
  const stated = parseSettings({ ...settingsOf(layout), 'min-coverage': 0 }, SETTINGS_FILE);
  const raw = await check(
    { repository, configuration: configure([{ folder: repository.dir, stated }]) },
    options,
  );
  if (options.signal.aborted) throw new UserError('The run was cancelled, and nothing was written.');

  const draftAt = new Map([...drafts].map(([pkg, draft]) => [pkg.path, draft]));
  const fitted = raw.packages.map((pkg) => ({
    ...pkg,
    gates: fitToDebt(draftAt.get(pkg.path) ?? new Map(), pkg, base !== undefined),
  }));
  return { layout, report: withVerdicts({ ...raw, packages: fitted }) };
}
