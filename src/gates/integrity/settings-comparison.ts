import type { Configuration } from '../../settings/load.ts';
import { groupBy } from '../../support/collections.ts';
import { listSome } from '../../support/words.ts';
import { loosenings, PACKAGE_RULES, RUN_RULES, widened } from './settings-rules.ts';
import { basename, below, dirname, isUnder, packageAt, type Sides } from './sides.ts';

export interface Loosening {
  key: string;
  /** Words that follow the key. */
  how: string;
}

/**
 * Compares what two configurations do, not how they say it: at the top level, and for each package below
 * the folder. So entries may be reordered, merged or follow a package that moved.
 */
export async function compareConfigurations(
  sides: Sides,
  folder: string,
  before: Configuration,
  after: Configuration,
): Promise<Loosening[]> {
  const files = await sides.listHead();
  const packages = files
    .filter((file) => basename(file) === 'pubspec.yaml' && isUnder(folder, file))
    .map((pubspec) => {
      const [path, oldPath] = [dirname(pubspec), dirname(sides.oldPathOf(pubspec))];
      return { path, oldPath, now: packageAt(sides.head, path), was: packageAt(sides.base, oldPath) };
    });
  const checked = packages.filter(({ was }) => !before.leavesOut(was));
  const filesOf = ({ path, oldPath }: (typeof packages)[number]) =>
    files
      .filter((file) => isUnder(path, file))
      .map((file) => ({ path: below(path, file), oldPath: below(oldPath, sides.oldPathOf(file)) }));

  const general = [
    ...loosenings(RUN_RULES, before.settings, after.settings, () => []),
    ...loosenings(PACKAGE_RULES, before.settings, after.settings, () => checked.flatMap(filesOf)),
  ];
  const textOf = ({ key, how }: Loosening) => `${key} ${how}`;
  const particular = checked.flatMap((pkg) => {
    const why = after.leavesOut(pkg.now);
    const found = why
      ? [{ key: why.endsWith('only') ? 'only' : 'exclude', how: 'newly holds back every gate' }]
      : loosenings(PACKAGE_RULES, before.forPackage(pkg.was), after.forPackage(pkg.now), () => filesOf(pkg));
    return found.map((each) => ({ ...each, path: pkg.path }));
  });
  const byText = groupBy(particular, textOf);
  for (const each of general) byText.delete(textOf(each));
  const forSome = [...byText.values()].flatMap((group) =>
    group.slice(0, 1).map(({ key, how }) => ({
      key,
      how: `${how} for ${listSome(
        group.map(({ path }) => `\`${path}\``),
        50,
      )}`,
    })),
  );
  // An exclude that matches no package today still waits for one.
  const unmatched = after.unmatched(packages.map(({ now }) => now));
  const waiting = after.settings.exclude.filter((glob) =>
    unmatched.some((each) => each.startsWith(`exclude: "${glob}"`)),
  );
  const excluding = before.settings.exclude.filter((glob) => !glob.startsWith('!'));
  return [
    ...general,
    ...forSome,
    ...widened(excluding, waiting, () => []).map((how) => ({ key: 'exclude', how })),
  ];
}
