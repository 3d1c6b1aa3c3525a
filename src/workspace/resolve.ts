import { randomInt } from 'node:crypto';
import { existsSync } from 'node:fs';
import path from 'node:path';
import PQueue from 'p-queue';
import { type Command, commandLine } from '../process/command.ts';
import { describeEnding, execute, type Outcome, outputOf } from '../process/execute.ts';
import { messageOf } from '../support/errors.ts';
import { asMap } from '../support/files.ts';
import type { BorrowedFiles } from './borrowed-files.ts';
import type { Workspace } from './discover.ts';
import { melosLinker, OVERRIDES_FILE } from './melos.ts';
import type { Obstacle, Package, ReadyPackage } from './package.ts';
import { readPackageConfig } from './package-config.ts';
import { directDependencies } from './pubspec.ts';
import { type ResolutionUnit, resolutionUnits } from './resolution-units.ts';
import type { Sdk, Sdks } from './sdk.ts';

export interface ResolveContext {
  root: string;
  sdks: Sdks;
  borrowed: BorrowedFiles;
  cores: number;
  signal: AbortSignal;
}

export type Resolution = Map<Package, ReadyPackage | Obstacle>;

export function pubGetCommand(program: string, dir: string): Command {
  // An example is a package in its own right, and a broken one must not fail its parent.
  return { program, args: ['pub', 'get', '--no-example'], cwd: dir };
}

/** Runs `pub get` once for each lone package and each workspace. */
export async function resolveAll(workspace: Workspace, context: ResolveContext): Promise<Resolution> {
  const link = melosLinker(context.root, workspace.candidates);
  // Resolving mostly waits for the network. Two clones of one git dependency would race in the pub cache.
  const sideBySide = new PQueue({ concurrency: Math.min(16, context.cores * 2) });
  const inTurn = new PQueue({ concurrency: 1 });
  const resolution: Resolution = new Map();
  const resolving = resolutionUnits(workspace).map((unit) =>
    (hasGitDependency(unit) ? inTurn : sideBySide).add(async () => {
      const prepare = await resolveUnit(unit, link, context).catch((error) => () => ({
        reason: messageOf(error),
      }));
      for (const pkg of unit.packages) {
        resolution.set(pkg, pkg.pubspec.problem ? { reason: pkg.pubspec.problem } : prepare(pkg));
      }
    }),
  );
  await Promise.all(resolving);
  return resolution;
}

function hasGitDependency({ root, packages }: ResolutionUnit): boolean {
  const sources = [root, ...packages].flatMap(({ pubspec }) =>
    Object.values({ ...directDependencies(pubspec), ...pubspec.overrides }),
  );
  return sources.some((source) => 'git' in asMap(source));
}

async function resolveUnit(
  unit: ResolutionUnit,
  link: ReturnType<typeof melosLinker>,
  context: ResolveContext,
): Promise<(pkg: Package) => ReadyPackage | Obstacle> {
  const { root } = unit;
  const problem = root.pubspec.problem;
  if (problem) return () => ({ reason: problem });
  let byFlutter = unit.needsFlutter;
  let sdk = await (byFlutter ? context.sdks.flutter() : context.sdks.dart());
  const overrides = unit.packages.some((pkg) => pkg.pubspec.isWorkspaceMember) ? undefined : link(root);
  if (overrides) context.borrowed.write(path.join(root.dir, OVERRIDES_FILE), overrides);

  const isAuto = unit.packages.every((pkg) => pkg.settings.runner === 'auto');
  let outcome = await pubGet(unit, sdk, byFlutter, context.signal);
  if (
    outcome.exitCode !== 0 &&
    !byFlutter &&
    isAuto &&
    /`flutter pub|requires the Flutter SDK/.test(outputOf(outcome))
  ) {
    // A hosted dependency needs Flutter, which no pubspec here shows.
    byFlutter = true;
    sdk = await context.sdks.flutter();
    outcome = await pubGet(unit, sdk, byFlutter, context.signal);
  }
  const config = outcome.exitCode === 0 ? readPackageConfig(root.dir) : undefined;
  if (!config) {
    const words = [byFlutter ? 'flutter' : 'dart', 'pub', 'get'];
    const ending = describeEnding(words.join(' '), outcome);
    const remedy = outcome.interruption ? '' : ` Mend what \`${commandLine(root.path, words)}\` reports.`;
    return () => ({ reason: `Dependencies did not resolve: ${ending}${remedy}`, output: outputOf(outcome) });
  }

  return (pkg) => {
    if (!config.packages.has(pkg.name)) {
      return {
        reason: `${pkg.name} is not in its workspace. List it under \`workspace:\` in ${root.path}/pubspec.yaml.`,
      };
    }
    const reachesFlutter = () =>
      config.closure(Object.keys(directDependencies(pkg.pubspec))).some(({ name }) => name === 'flutter');
    const isFlutter =
      unit.flutterPackages.has(pkg) || (pkg.settings.runner === 'auto' && sdk.flutter && reachesFlutter());
    return {
      ...pkg,
      settings: withFixedSeed(pkg.settings),
      sdk,
      config,
      runner: isFlutter ? 'flutter' : 'dart',
    };
  };
}

/** A failed file is run again, and its command is shown. Both need the order in which it failed. */
function withFixedSeed(settings: Package['settings']): Package['settings'] {
  return settings['ordering-seed'] === 'random'
    ? { ...settings, 'ordering-seed': randomInt(1, 2 ** 32) }
    : settings;
}

async function pubGet(
  unit: ResolutionUnit,
  sdk: Sdk,
  byFlutter: boolean,
  signal: AbortSignal,
): Promise<Outcome> {
  const command = pubGetCommand((byFlutter && sdk.flutter) || sdk.dart, unit.root.dir);
  const limits = { timeout: Math.max(...unit.packages.map((pkg) => pkg.settings.timeout)), signal };
  if (!byFlutter && existsSync(path.join(unit.root.dir, 'pubspec.lock'))) {
    // Succeeds only when the lockfile is exact and all of it is downloaded; the network could add nothing.
    const locked = await execute(
      { ...command, args: [...command.args, '--offline', '--enforce-lockfile'] },
      limits,
    );
    if (locked.exitCode === 0 || locked.interruption) return locked;
  }
  return execute(command, limits);
}
