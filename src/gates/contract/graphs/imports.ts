import { lineFinder } from '../../../syntax/ast-grep-spans.ts';
import type { Header } from '../../../syntax/directives.ts';
import { type PackageName, packageIndex, packagesIn } from './packages.ts';
import type { Sources } from './tree.ts';

export interface ImportEdge {
  /** A library's path. */
  from: string;
  /** A library's path, or a `dart:` or `package:` URI outside the repository. */
  to: string;
  file: string;
  line: number;
  isExport: boolean;
}

/** Imports and exports, with every branch of a conditional one. A part counts as its library. */
export interface ImportsGraph {
  packages: PackageName[];
  libraries: string[];
  /** The library of each part. */
  parts: Record<string, string>;
  edges: ImportEdge[];
  /** Between the lib/ folders of the repository's packages, by name, each at its first import. */
  packageEdges: ImportEdge[];
}

export function importsGraph(sources: Sources, headerOf: (text: string) => Header): ImportsGraph {
  const packages = packagesIn(sources);
  const { ownerOf, uriOf, resolve } = packageIndex(packages);
  const files = [...sources.keys()].filter((file) => file.endsWith('.dart'));
  const parts: ImportsGraph['parts'] = {};
  const links = files.flatMap((file) => {
    const text = sources.get(file) ?? '';
    const { directives } = headerOf(text);
    const lineOf = lineFinder(text.slice(0, directives.at(-1)?.offset));
    return directives.flatMap((directive) =>
      [directive, ...directive.alternatives].flatMap(({ uri }) => {
        const to = resolve(uri, file);
        const { kind, offset } = directive;
        if (kind !== 'part') return { to, file, line: lineOf(offset), isExport: kind === 'export' };
        parts[to] = file;
        return [];
      }),
    );
  });
  const edges = links.map((link) => ({ from: parts[link.file] ?? link.file, ...link }));

  const between = new Map<string, ImportEdge>();
  for (const edge of edges) {
    const [from, to] = [ownerOf(edge.from)?.name, ownerOf(edge.to)?.name];
    // Tests may import what imports their package: pub allows that, and no user of the package loads it.
    if (from && to && from !== to && uriOf(edge.from) && !between.has(`${from} ${to}`))
      between.set(`${from} ${to}`, { ...edge, from, to });
  }
  const libraries = files.filter((file) => !(file in parts));
  return { packages, libraries, parts, edges, packageEdges: [...between.values()] };
}
