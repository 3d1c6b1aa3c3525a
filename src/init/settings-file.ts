import { isDeepStrictEqual } from 'node:util';
import { Document, isScalar, isSeq, Pair, Scalar, YAMLMap } from 'yaml';
import { oneLine } from '../report/text.ts';
import type { YamlMap } from '../support/files.ts';
import { relativePath } from '../support/paths.ts';
import type { Package } from '../workspace/package.ts';
import type { Choice, Draft } from './draft.ts';

export const YAML_STYLE = { lineWidth: 0, flowCollectionPadding: false };

/** Of these, a package that is added later should get the default. */
const NEVER_SHARED = new Set(['gates', 'min-coverage', 'setup', 'fail-on-new']);
/** These also suit an example or a package that nothing checks today. */
const HARMLESS = new Set(['fail-on', 'ordering-seed']);

/** The key of a package under `packages`, as a glob that matches it. Globs here have no escape character. */
export function keyOf(folder: string, pkg: Pick<Package, 'dir'>): string {
  return relativePath(folder, pkg.dir).replace(/^!|[*[\]{}()\\]/g, '?');
}

/** Takes what the packages agree on out of their drafts, and returns it as the top level. */
export function hoist(drafts: Map<Package, Draft>): Draft {
  const all = [...drafts.values()];
  const checked = all.filter((draft) => [...draft.values()].some(({ source }) => source));
  const areMost = checked.length * 2 > [...drafts.keys()].filter((pkg) => !pkg.isExample).length;
  const shared: Draft = new Map(
    [...(checked[0] ?? [])].filter(([key, { value }]) => {
      const agrees = (draft: Draft) => isDeepStrictEqual(draft.get(key)?.value, value);
      return !NEVER_SHARED.has(key) && (areMost && HARMLESS.has(key) ? checked : all).every(agrees);
    }),
  );
  for (const draft of all) for (const key of shared.keys()) draft.delete(key);
  return shared;
}

export interface Layout {
  folder: string;
  exclude: string[];
  /** The default branch, where git knows one. */
  base?: string;
  shared: Draft;
  drafts: Map<Package, Draft>;
}

/** The layout as a source of settings, for measuring. */
export function settingsOf({ folder, exclude, base, shared, drafts }: Layout): YamlMap {
  const valuesOf = (choices: Iterable<[string, Choice]>) =>
    Object.fromEntries([...choices].map(([key, { value }]) => [key, value]));
  const entries = [...drafts].map(([pkg, draft]) => [keyOf(folder, pkg), valuesOf(draft)]);
  return { ...valuesOf([...comparisons(base), ...shared]), exclude, packages: Object.fromEntries(entries) };
}

/** The text of green-gate.yaml. */
export function renderSettings({ folder, exclude, base, shared, drafts }: Layout): string {
  const document = new Document();
  const pairOf = (name: string, value: unknown, why: string, spaceBefore = false) => {
    const key = Object.assign(new Scalar(name), { spaceBefore, commentBefore: why && ` ${oneLine(why)}` });
    const node = document.createNode(value);
    return new Pair(
      key,
      isSeq(node) && node.items.every(isScalar) ? Object.assign(node, { flow: true }) : node,
    );
  };
  const mapOf = (pairs: Pair[]) => Object.assign(new YAMLMap(), { items: pairs });

  // A lone package at the root needs no entry.
  const [lone] = drafts.size === 1 ? [...drafts].filter(([pkg]) => pkg.dir === folder) : [];
  const entries = lone ? [] : [...drafts].filter(([, draft]) => draft.size > 0);
  const floor = lone?.[1].get('min-coverage');
  const meaning = lone
    ? 'The floor for coverage.'
    : 'The floor for coverage of a package without one of its own.';
  const top = new Map<string, Choice>([
    ...comparisons(base),
    ...shared,
    ...(lone?.[1] ?? []),
    ['min-coverage', { value: floor?.value ?? 100, why: `${meaning} ${floor?.why ?? ''}`.trim() }],
  ]);
  if (exclude.length > 0) top.set('exclude', { value: exclude, why: 'Packages that are not checked.' });
  const packages = entries.map(([pkg, draft]) =>
    pairOf(keyOf(folder, pkg), mapOf([...draft].map(([key, { value, why }]) => pairOf(key, value, why))), ''),
  );
  document.contents = mapOf([
    ...[...top].map(([key, { value, why }], index) => pairOf(key, value, why, index > 0)),
    ...(packages.length > 0
      ? [pairOf('packages', mapOf(packages), 'Keys are globs. Later entries win.', true)]
      : []),
  ]);
  document.commentBefore = [
    ' Settings of Green Gate. `green-gate check --help` lists them all.',
    ' `green-gate init --ratchet` raises each floor to the coverage of the day, and lowers none.',
  ].join('\n');
  return document.toString(YAML_STYLE);
}

function comparisons(base: string | undefined): [string, Choice][] {
  if (!base) return [];
  return [
    ['min-patch-coverage', { value: 100, why: 'Tests must cover every line that a change adds or edits.' }],
    [
      'default-base',
      { value: base, why: 'What a change is compared with on a laptop. A pull request names its own.' },
    ],
  ];
}
