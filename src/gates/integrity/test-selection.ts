import { asMap, asStrings, type YamlMap } from '../../support/files.ts';
import { matcher } from '../../support/globs.ts';
import { configurationAt } from './configurations.ts';
import {
  basename,
  below,
  dirname,
  isUnder,
  join,
  packageAt,
  packageOf,
  type Sides,
  type Tree,
} from './sides.ts';
import type { Sighting } from './weakening.ts';
import { isCovered } from './widening.ts';
import { lineOf, yamlIn } from './yaml-files.ts';

export const TEST_OPTIONS = 'dart_test.yaml';

/** A package's `dart_test.yaml` with its includes and its added presets laid in. */
function testOptionsIn(tree: Tree, folder: string): YamlMap {
  const layersOf = (file: string, chain: string[]): YamlMap[] => {
    const own = yamlIn(tree, file);
    const included = asStrings(own.include).map((other) => join(dirname(file), other));
    return [
      ...included.flatMap((other) => (chain.includes(other) ? [] : layersOf(other, [...chain, other]))),
      own,
    ];
  };
  const layers = layersOf(join(folder, TEST_OPTIONS), []);
  const added = layers.flatMap((layer) => asStrings(layer.add_presets));
  const all = [
    ...layers,
    ...layers.flatMap((layer) => added.map((name) => asMap(asMap(layer.presets)[name]))),
  ];
  return Object.assign({}, ...all, { tags: Object.assign({}, ...all.map(({ tags }) => tags)) });
}

const pathsOf = (options: YamlMap) =>
  asStrings(options.paths ?? 'test').map((each) => join(each, '.').replace(/\/$/, ''));

/** 2 if the runner picks the file up, 1 if it is only named like a test, and otherwise 0. */
export function reachOf(tree: Tree, file: string): number {
  const folder = packageOf(tree, file);
  const options = folder ? testOptionsIn(tree, folder) : {};
  if (!matcher(asStrings(options.filename ?? '*_test.dart'))(basename(file))) return 0;
  const isPicked =
    folder &&
    !/(^|\/)\.[^/]/.test(folder) &&
    pathsOf(options).some((each) => isUnder(each, below(folder, file)));
  return isPicked ? 2 : 1;
}

/** The tags that keep a test of this file from running. */
export function mutingTags(tree: Tree, file: string): string[] {
  const folder = packageOf(tree, file) ?? '.';
  const options = testOptionsIn(tree, folder);
  const skipped = Object.entries(asMap(options.tags)).filter(([, each]) => asMap(each).skip);
  const setting = configurationAt(tree, folder).forPackage(packageAt(tree, folder))['exclude-tags'];
  return (
    [options.exclude_tags, setting, ...skipped.map(([tag]) => tag)].join(' ').match(/(?<![!\w-])[\w-]+/g) ??
    []
  );
}

/** The keys, with those above them, that leave out more than they did. */
function narrowings(before: YamlMap, after: YamlMap, above: string[] = []): string[][] {
  const list = (value: unknown) => asStrings(value).join('||');
  const keeps = (key: string) =>
    !after[key] || (before[key] !== undefined && isCovered(list(before[key]), list(after[key])));
  const platforms = ({ platforms }: YamlMap) => list(platforms ?? 'vm');
  const narrows = {
    skip: after.skip && !before.skip,
    exclude_tags: !isCovered(list(after.exclude_tags), list(before.exclude_tags)),
    include_tags: !keeps('include_tags'),
    test_on: !keeps('test_on') && (before.test_on || after.test_on !== 'vm'),
    names: !keeps('names'),
    plain_names: !keeps('plain_names'),
    filename: (after.filename ?? '*_test.dart') !== (before.filename ?? '*_test.dart'),
    paths: !pathsOf(before).every((old) => pathsOf(after).some((each) => isUnder(each, old))),
    platforms: !isCovered(platforms(before), platforms(after)),
  };
  const nested = ['tags', 'on_os', 'on_platform', 'presets'].flatMap((key) =>
    Object.entries(asMap(after[key]))
      // A new preset does nothing until it is chosen.
      .filter(([name]) => key !== 'presets' || name in asMap(before.presets))
      .flatMap(([name, each]) =>
        narrowings(asMap(asMap(before[key])[name]), asMap(each), [...above, key, name]),
      ),
  );
  return [...Object.entries(narrows).flatMap(([key, does]) => (does ? [[...above, key]] : [])), ...nested];
}

/** Tests that are still there and no longer run: by `dart_test.yaml`, or for want of a pubspec. */
export async function deselectedTests(sides: Sides): Promise<Sighting[]> {
  const { base, head, paths } = sides;
  const isShared = (file: string) =>
    /(^|\/)dart_test[^/]*\.yaml$/.test(file) && basename(file) !== TEST_OPTIONS;
  const options = paths.some(isShared) ? [...paths, ...(await sides.listHead())] : paths;
  const sightings = [...new Set(options)]
    .filter((file) => basename(file) === TEST_OPTIONS)
    .flatMap((file): Sighting[] => {
      const pubspec = join(dirname(file), 'pubspec.yaml');
      const oldPubspec = sides.oldPathOf(pubspec);
      if (head.read(pubspec) === undefined || base.read(oldPubspec) === undefined) return [];
      const after = testOptionsIn(head, dirname(file));
      return narrowings(testOptionsIn(base, dirname(oldPubspec)), after).map((keys) => {
        const value = JSON.stringify(keys.reduce<unknown>((map, key) => asMap(map)[key], after)) ?? 'unset';
        const message = `\`${keys.join(' > ')}\` is now ${value}, so fewer tests may run.`;
        return {
          kind: 'tests-deselected',
          file,
          line: lineOf(head.read(file), ...keys),
          message,
          identity: [message],
        };
      });
    });
  for (const file of paths.filter(
    (each) => basename(each) === 'pubspec.yaml' && head.read(each) === undefined,
  )) {
    const left = (await sides.listHead()).filter(
      (each) => each.endsWith('.dart') && isUnder(dirname(file), each),
    );
    if (
      left.some(
        (each) => packageOf(base, each) === dirname(file) && reachOf(base, each) > reachOf(head, each),
      )
    ) {
      const message = 'The pubspec is gone while its tests are still there, so they no longer run.';
      sightings.push({ kind: 'tests-deselected', file, line: 1, message, identity: [] });
    }
  }
  return sightings;
}
