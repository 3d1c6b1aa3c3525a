import type { BaseHint } from '../change/base-hint.ts';
import { changeOf } from '../change/change.ts';
import { compareWithBase } from '../change/compare.ts';
import { openContract } from '../gates/contract/gate.ts';
import { withIntegrity } from '../gates/integrity/gate.ts';
import { gateNamed, gatesFor } from '../gates/list.ts';
import { GATE_NAMES } from '../gates/names.ts';
import { isFirstRun, withInitHint } from '../init/hint.ts';
import { redactAll, redactor } from '../report/redact.ts';
import type { PackageReport, Report } from '../report/types.ts';
import { emptyReport, withVerdicts } from '../report/verdict.ts';
import { type Configuration, loadConfiguration } from '../settings/load.ts';
import type { StatedSettings } from '../settings/parse.ts';
import { relativePath } from '../support/paths.ts';
import { secondsSince } from '../support/words.ts';
import { borrowFiles } from '../workspace/borrowed-files.ts';
import { discover, type Workspace } from '../workspace/discover.ts';
import { isObstacle, type Package } from '../workspace/package.ts';
import { openRepository, type Repository } from '../workspace/repository.ts';
import { findSdks, type Sdks } from '../workspace/sdk.ts';
import { assessPackage } from './assess.ts';
import { createBudget, usableCores } from './budget.ts';
import { prepare } from './prepare.ts';
import type { Run } from './run.ts';
import { rememberTimings } from './timings.ts';

export interface Target {
  repository: Repository;
  configuration: Configuration;
}

export interface Progress {
  /** The paths of the packages to check. */
  started(paths: string[]): void;
  /** Before the change is judged, so its verdict can still get worse. */
  finished(pkg: PackageReport): void;
}

/** Where an entry keeps work products between runs. Neither function throws. */
export interface WorkCache {
  restore(repository: Repository, workspace: Workspace): Promise<void>;
  /** Told what the run used. The entry saves once it has published the report. */
  note(run: Run): void;
}

export interface CheckOptions {
  signal: AbortSignal;
  baseHint?: BaseHint;
  cache?: WorkCache;
  /** Kept out of the report, along with the values of `dart-define`. */
  secrets?: string[];
  progress?: Progress;
  /** Those of another run, for a checkout that lacks the untracked files that choose an SDK. */
  sdks?: Sdks;
  /** Checks only these packages of the workspace, and leaves the run's verdict to `conclude`. */
  part?: { workspace: Workspace; packages: Package[]; conclude(report: Report, run: Run): Promise<Report> };
}

/** Finds the repository around `dir`, and its settings. Throws a UserError for a bad configuration. */
export async function openTarget(dir: string, overrides: StatedSettings): Promise<Target> {
  const repository = await openRepository(dir);
  return { repository, configuration: loadConfiguration(repository.root, repository.dir, overrides) };
}

/** Runs every gate on every package. Nothing that an earlier run observed is used. */
export async function check({ repository, configuration }: Target, options: CheckOptions): Promise<Report> {
  const { signal, baseHint, cache, progress, part } = options;
  const since = performance.now();
  const borrowed = borrowFiles(repository.root);
  const workspace = part?.workspace ?? (await discover(repository, configuration));
  const own = { ...workspace, packages: (part ?? workspace).packages };
  const { settings } = configuration;
  const redact = redactor([...(options.secrets ?? []), ...secretsOf(settings, workspace)]);
  const outline = {
    ...emptyReport(),
    commit: repository.commit,
    skipped: workspace.skipped,
    warnings: workspace.warnings,
  };
  if (workspace.packages.length === 0) return { ...outline, reason: whyNoPackage(repository, workspace) };
  const contract = await openContract({ repository, configuration });
  if (contract.refusal) return redactAll({ ...outline, ...contract.refusal }, redact);

  progress?.started(own.packages.map((pkg) => pkg.path));
  await cache?.restore(repository, own);
  const sdks = options.sdks ?? findSdks(repository, { timeout: settings.timeout, signal });
  const context = {
    repository,
    configuration,
    workspace,
    sdks,
    signal,
    budget: createBudget(usableCores(settings.jobs)),
  };
  // Now, so that no override file, lockfile or output of `setup` is taken for part of the change.
  await changeOf({ ...context, baseHint });
  try {
    const { prepared, warnings } = await prepare({ ...context, workspace: own }, borrowed);
    const packages = prepared.flatMap(({ state }) => (isObstacle(state) ? [] : state));
    const packagesWith: Run['packagesWith'] = (gate) =>
      packages.filter((pkg) => gatesFor(pkg).includes(gate));
    const run: Run = { ...context, baseHint, packages, packagesWith };
    for (const name of GATE_NAMES) if (packagesWith(name).length > 0) gateNamed(name).headStart?.(run);
    const assessing = prepared.map(async (each) => {
      const result = await assessPackage(each, run);
      progress?.finished(result);
      return result;
    });

    const assessed: Report = {
      ...outline,
      packages: await Promise.all(assessing),
      warnings: [...outline.warnings, ...warnings],
    };
    rememberTimings(repository, assessed);
    const report = await contract.judge(await compareWithBase(await withIntegrity(assessed, run), run), run);
    cache?.note(run);
    const reason = signal.aborted ? 'The run was cancelled. Run it again.' : report.reason;
    const ended = { ...report, reason, seconds: secondsSince(since) };
    const judged = part
      ? await part.conclude(ended, run)
      : withInitHint(withVerdicts(ended), isFirstRun(configuration));
    return redactAll(judged, redact);
  } finally {
    borrowed.restore();
  }
}

/** The values of every `dart-define`. */
export function secretsOf(settings: Configuration['settings'], { packages }: Workspace): string[] {
  return [settings, ...packages.map((pkg) => pkg.settings)]
    .flatMap((each) => each['dart-define'])
    .map((define) => define.replace(/^[^=]*=/, ''));
}

export function whyNoPackage({ root, dir }: Repository, { skipped }: Workspace): string {
  const place = root === dir ? 'here' : `in ${relativePath(root, dir)}`;
  if (skipped.length > 0) return `Every package ${place} is left out. Check \`only\` and \`exclude\`.`;
  return `No package was found ${place}: there is no pubspec.yaml that git does not ignore. Check the folder.`;
}
