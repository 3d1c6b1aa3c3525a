import path from 'node:path';
import { reachable } from '../../support/collections.ts';
import { isWithin } from '../../support/paths.ts';
import { libraryFiles } from '../../workspace/library-files.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { existsOnVm, importGraphOf } from '../import-graph.ts';

/** All paths are absolute. */
export interface UnloadedFiles {
  /** The libraries to load in order to measure the rest. */
  libraries: string[];
  otherPlatform: string[];
  /** Parts that no library of the package includes. */
  orphans: string[];
}

/** Sorts the files of `lib/` of which the tests' run said nothing. Those without a declaration need nothing. */
export function sortUnloaded(pkg: ReadyPackage, absent: string[]): UnloadedFiles {
  const graph = importGraphOf(pkg);
  const withCode = absent.filter((file) => graph.source(file).declares);
  const sorted: UnloadedFiles = { libraries: [], otherPlatform: [], orphans: [] };
  if (withCode.length === 0) return sorted;

  const all = libraryFiles(pkg).map((file) => path.join(pkg.dir, file));
  const includers = new Map(
    all.flatMap((file) =>
      graph.links(file).flatMap((link) => (link.kind === 'part' ? [[link.file, file]] : [])),
    ),
  );
  const elsewhere = otherPlatformFiles(pkg, all);
  for (const file of withCode) {
    const chain = reachable([file], (each) => [includers.get(each) ?? each]);
    const library = [...chain].find((each) => !graph.source(each).isPart);
    if (!library) sorted.orphans.push(file);
    else if (elsewhere.has(library)) sorted.otherPlatform.push(file);
    else sorted.libraries.push(library);
  }
  return { ...sorted, libraries: [...new Set(sorted.libraries)] };
}

function otherPlatformFiles(pkg: ReadyPackage, all: string[]): Set<string> {
  const graph = importGraphOf(pkg);
  const importers = new Map<string, string[]>();
  const needsOther: string[] = [];
  for (const file of graph.loadedBy(all)) {
    for (const link of graph.links(file).filter((each) => each.taken)) {
      if (link.file)
        importers
          .set(link.file, importers.get(link.file) ?? [])
          .get(link.file)
          ?.push(file);
      else if (link.uri.startsWith('dart:') && !existsOnVm(link.uri.slice(5), pkg.runner))
        needsOther.push(file);
    }
  }
  const cannotLoad = reachable(needsOther, (file) => importers.get(file) ?? []);

  // A branch that is not taken, and what only it uses. Anything that live code imports too is measured.
  const passedOver = new Set(
    all.flatMap((file) => graph.links(file).flatMap((link) => (link.taken ? [] : (link.file ?? [])))),
  );
  const belowThem = graph.loadedBy([...passedOver], (link) => !isWithin(pkg.dir, link.file ?? ''));
  const isPublic = (file: string) =>
    !isWithin(path.join(pkg.dir, 'lib', 'src'), file) && !passedOver.has(file);
  const live = graph.loadedBy(
    all.filter((file) => !cannotLoad.has(file) && (!belowThem.has(file) || isPublic(file))),
  );
  return new Set([...cannotLoad, ...[...belowThem].filter((file) => !live.has(file))]);
}
