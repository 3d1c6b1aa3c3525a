import path from 'node:path';
import { asMap, asStrings, type YamlMap } from '../../support/files.ts';
import { isWithin } from '../../support/paths.ts';

/**
 * Whose dependencies the worktree gets, in the order in which they are tried.
 * - `old`: those of the base, and what the change adds.
 * - `both`: those of the head, and what the change removes.
 * - `new`: those of the head.
 */
export const DEPENDENCIES = ['old', 'both', 'new'] as const;
export type Dependencies = (typeof DEPENDENCIES)[number];

const named =
  (...names: string[]) =>
  (file: string) =>
    names.includes(path.basename(file));
export const isPubspec = named('pubspec.yaml');
export const isLock = named('pubspec.lock');
export const isResolving = named('pubspec.yaml', 'pubspec_overrides.yaml', 'melos.yaml');

const SECTIONS = ['dependencies', 'dev_dependencies', 'dependency_overrides'];

/** The head's pubspec, which the new tests need, with what the old code needs of the base's. */
export function mergedPubspec(
  head: YamlMap,
  base: YamlMap,
  whose: Dependencies,
  stays: (member: string) => boolean,
): YamlMap {
  if (whose === 'new') return head;
  const [ours, theirs] = [asMap(head.dependencies), asMap(base.dependencies)];
  const members = new Set([...asStrings(head.workspace), ...asStrings(base.workspace).filter(stays)]);
  return {
    ...head,
    dependencies: whose === 'old' ? { ...ours, ...theirs } : { ...theirs, ...ours },
    dev_dependencies: { ...asMap(base.dev_dependencies), ...asMap(head.dev_dependencies) },
    workspace: head.workspace ? [...members] : undefined,
    // New assets are not there, and Flutter refuses to list one that is missing.
    flutter: head.flutter && {
      ...asMap(head.flutter),
      ...Object.fromEntries(['assets', 'fonts', 'shaders'].map((key) => [key, asMap(base.flutter)[key]])),
    },
  };
}

/** A path that leaves the repository would lead nowhere from the worktree. `dir` is where the pubspec really is. */
export function withOutsidePaths(pubspec: YamlMap, dir: string, root: string): YamlMap {
  const copy = structuredClone(pubspec);
  for (const source of SECTIONS.flatMap((section) => Object.values(asMap(copy[section])).map(asMap))) {
    const target = typeof source.path === 'string' && path.resolve(dir, source.path);
    if (target && !isWithin(root, target)) source.path = target;
  }
  return copy;
}
