import path from 'node:path';
import { groupBy, reachable } from '../support/collections.ts';
import { asMap } from '../support/files.ts';
import { ancestors } from '../support/paths.ts';
import type { Workspace } from './discover.ts';
import type { Candidate, Package } from './package.ts';
import { directDependencies } from './pubspec.ts';

/** What one `pub get` resolves: a lone package, or a pub workspace. */
export interface ResolutionUnit {
  root: Candidate;
  /** The checked packages in it. */
  packages: Package[];
  /** Whether the pubspecs show that only Flutter can resolve it. */
  needsFlutter: boolean;
  /** The checked packages that the pubspecs show to be Flutter packages. */
  flutterPackages: Set<Package>;
}

export function resolutionUnits({ candidates, packages }: Workspace): ResolutionUnit[] {
  const byDir = new Map(candidates.map((candidate) => [candidate.dir, candidate]));
  const rootOf = (pkg: Candidate) =>
    [...ancestors(pkg.dir)]
      .map((dir) => byDir.get(dir))
      .find((each) => each && !each.pubspec.isWorkspaceMember) ?? pkg;
  const membersByRoot = groupBy(candidates, rootOf);

  return [...groupBy(packages, rootOf)].map(([root, checked]) => {
    const members = membersByRoot.get(root) ?? [];
    const byName = new Map(members.map((member) => [member.name, member]));
    const local = (from: Candidate, sources: Record<string, unknown>) =>
      Object.entries(sources).flatMap(([name, source]) => {
        const folder = asMap(from.pubspec.overrides[name] ?? source).path;
        return (
          (typeof folder === 'string' ? byDir.get(path.resolve(from.dir, folder)) : byName.get(name)) ?? []
        );
      });
    const usesFlutter = (pkg: Candidate) => {
      const below = reachable(local(pkg, directDependencies(pkg.pubspec)), (each) =>
        local(each, each.pubspec.dependencies),
      );
      return pkg.pubspec.usesFlutter || [...below].some((each) => 'flutter' in each.pubspec.dependencies);
    };
    const flutterPackages = new Set(
      checked.filter((pkg) =>
        pkg.settings.runner === 'auto' ? usesFlutter(pkg) : pkg.settings.runner === 'flutter',
      ),
    );
    const checkedDirs = new Set(checked.map((pkg) => pkg.dir));
    const needsFlutter =
      flutterPackages.size > 0 || members.some((each) => !checkedDirs.has(each.dir) && usesFlutter(each));
    return { root, packages: checked, needsFlutter, flutterPackages };
  });
}
