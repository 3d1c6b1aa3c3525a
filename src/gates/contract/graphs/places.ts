import { groupBy, reachable } from '../../../support/collections.ts';
import { getOrCreate } from '../../../support/once.ts';
import { lineFinder } from '../../../syntax/ast-grep-spans.ts';
import type { Place } from '../../../syntax/routes-names.ts';
import type { Unit } from '../../../syntax/routes-outline.ts';
import type { ImportsGraph } from './imports.ts';
import type { Sources } from './tree.ts';

/** The units of these files, each able to find the names that its library declares or imports. */
export function placesIn(
  files: string[],
  sources: Sources,
  { edges, parts }: ImportsGraph,
  outlineOf: (text: string) => Unit[],
): Place[] {
  const leaving = groupBy(edges, (edge) => edge.from);
  const namespaces = new Map<string, Set<string>>();
  const exportedBy = (library: string) =>
    getOrCreate(namespaces, library, () =>
      reachable([library], (each) =>
        (leaving.get(each) ?? []).flatMap(({ to, isExport }) => (isExport ? to : [])),
      ),
    );
  /** By name, and then by library. */
  const declared = new Map<string, Map<string, Place>>();

  const finderFor = (library: string) => (name: string) => {
    const namesakes = declared.get(name);
    const own = namesakes?.get(library);
    if (own || !namesakes || name.startsWith('_')) return own;
    for (const { to } of leaving.get(library) ?? []) {
      const visible = exportedBy(to);
      const [few, many] = visible.size < namesakes.size ? [visible, namesakes] : [namesakes, visible];
      for (const each of few.keys()) if (many.has(each)) return namesakes.get(each);
    }
    return undefined;
  };

  return files.flatMap((file) => {
    const [source, library] = [sources.get(file) ?? '', parts[file] ?? file];
    const [find, lineOf] = [finderFor(library), lineFinder(source)];
    const imports = (sources.get(library) ?? '').matchAll(/['"]\s+(?:deferred\s+)?as\s+(\w+)/g);
    const prefixes = new Set([...imports].map(([, prefix = '']) => prefix));
    return outlineOf(source).map((unit) => {
      const place = { file, source, lineOf, unit, prefixes, find };
      for (const name of unit.names) getOrCreate(declared, name, () => new Map()).set(library, place);
      return place;
    });
  });
}

/** The units that some code in `place` uses, by these names. */
export function usedBy(place: Place, names: string[]): Place[] {
  const { find, unit, prefixes } = place;
  return names.flatMap((name) => {
    const dot = name.indexOf('.');
    // `A.b` is a static member or a constructor, and `.b` is an extension's or follows an import prefix.
    if (dot > 0) return find(name) ?? find(name.slice(0, dot)) ?? [];
    if (dot === 0) return find(name) ?? (prefixes.size > 0 ? find(name.slice(1)) : undefined) ?? [];
    return find(`${unit.owner}.${name}`) ?? find(name) ?? [];
  });
}
