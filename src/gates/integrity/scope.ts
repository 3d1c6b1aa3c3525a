import path from 'node:path';
import type { Run } from '../../run/run.ts';
import { getOrCreate } from '../../support/once.ts';
import { relativePath } from '../../support/paths.ts';
import { notAPackage } from '../../workspace/discover.ts';
import { configurationAt, validSettings } from './configurations.ts';
import { below, dirname, isUnder, join, packageAt, packageOf, type Sides, type Tree } from './sides.ts';
import { changedSteps } from './workflow-steps.ts';

/** Where the gate is on, by the settings of the head or of the base. */
export function scopeOf({ repository, configuration, workspace }: Run, sides: Sides) {
  const { base, head } = sides;
  const folder = relativePath(repository.root, repository.dir);
  const overrides = configuration.sources?.at(-1)?.stated ?? {};
  // This run has the head's inputs. Those that the change edits are put back as they were.
  const formerInputs = [...changedSteps(sides).pairs]
    .filter(([step]) => step.folder === folder)
    .map(([step, old]) => {
      const kept = Object.entries(overrides).filter(([key]) => step.inputs[key] === old.inputs[key]);
      return configurationAt(base, old.folder, { ...validSettings(old.inputs), ...Object.fromEntries(kept) });
    });
  const views = [
    { tree: head, settings: configuration },
    ...[configurationAt(base, folder, overrides), ...formerInputs].map((settings) => ({
      tree: base,
      settings,
    })),
  ];

  const known = new Map<string, boolean>();
  const isOnIn = (tree: Tree, pkg: string) =>
    getOrCreate(known, `${tree === head} ${pkg}`, () => {
      const folders = (below(folder, pkg) || '.').split('/');
      const isPackageAt = (depth: number) =>
        tree.read(join(folder, ...folders.slice(0, depth), 'pubspec.yaml')) !== undefined;
      if (!isUnder(folder, pkg) || notAPackage(folders, isPackageAt)) return false;
      const named = packageAt(tree, pkg);
      return views.some(
        (view) =>
          view.tree === tree &&
          !view.settings.leavesOut(named) &&
          view.settings.forPackage(named).gates.includes('integrity'),
      );
    });
  const isOnFor = (pkg: string) =>
    isOnIn(head, pkg) || isOnIn(base, dirname(sides.oldPathOf(join(pkg, 'pubspec.yaml'))));
  const isOnAnywhere = views.some(({ settings: { settings } }) =>
    [settings, ...Object.values(settings.packages)].some(({ gates }) => gates?.includes('integrity')),
  );

  return {
    folder,
    /** This run's flags or inputs. */
    overrides,
    isOnFor,
    isOnAnywhere,
    /** Whether the gate answers for a file, which was `origin` at the base. */
    covers(file: string, origin = sides.oldPathOf(file)): boolean {
      const [now, was] = [packageOf(head, file), packageOf(base, origin)];
      if ((now && isOnFor(now)) || (was && isOnIn(base, was))) return true;
      const isShared = !file.endsWith('.dart') || (!now && !was);
      const reaches = (pkg: { path: string }) =>
        now || was
          ? isUnder(dirname(file), pkg.path)
          : isUnder(folder, file) || isUnder(dirname(file), folder);
      return isShared && workspace.packages.some((pkg) => reaches(pkg) && isOnFor(pkg.path));
    },
    /** The checked package that reports on a file, if one does. */
    reporterOf(file: string): string | undefined {
      const owner = workspace.ownerOf(path.join(repository.root, file))?.path;
      const isChecked =
        owner &&
        isOnFor(owner) &&
        !workspace.skipped.some((each) => each.path === owner) &&
        isUnder(folder, owner);
      return isChecked ? owner : undefined;
    },
  };
}
