import { existsSync } from 'node:fs';
import path from 'node:path';
import { reachable } from '../../support/collections.ts';
import { getOrCreate } from '../../support/once.ts';
import { ancestors } from '../../support/paths.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { directDependencies } from '../../workspace/pubspec.ts';
import { entersLibByPath, importGraphOf, type Link } from '../import-graph.ts';
import { namesOwnPaths } from '../test/test-files.ts';

/** Why none of a package's tests can run in an isolate group as they would on the stock runner. */
export function whyPackageStaysOut(pkg: ReadyPackage): string | undefined {
  if (pkg.settings['test-engine'] === 'stock') return 'test-engine is stock';
  if (pkg.runner === 'flutter') return 'Flutter tests need the Flutter tool';
  if (!pkg.config.packages.has('test')) return 'the package does not depend on package:test';
  if (pkg.settings['dart-define'].length > 0) return 'dart-define needs the source compiler';
  if (namesOwnPaths(pkg)) return 'test-args names paths';
  const used = pkg.config.closure([pkg.name, ...Object.keys(directDependencies(pkg.pubspec))]);
  const hooked = used.find(({ root }) => existsSync(path.join(root, 'hook', 'build.dart')));
  return hooked && `${hooked.name} has a build hook`;
}

/** The test files that must go to the stock runner, each with the reason. Paths are relative to the package. */
export function filesThatStayOut(pkg: ReadyPackage, files: string[]): Map<string, string> {
  const graph = importGraphOf(pkg);
  // package:test's own libraries are in every test either way.
  const framework = new Set(pkg.config.closure(['test']).flatMap(({ name, hosted }) => (hosted ? name : [])));
  const isFramework = (link: Link) => framework.has(/^package:(\w+)/.exec(link.uri)?.[1] ?? '');
  const hazardIn = (file: string) => {
    const links = graph.links(file).filter((link) => link.taken);
    if (links.some((link) => link.uri === 'dart:mirrors'))
      return 'dart:mirrors would see the other test files';
    if (graph.source(file).spawnsIsolates) return 'an isolate that it spawns could outlive it';
    if (graph.source(file).sharesFields) return 'its shared fields would be shared with other files';
    return entersLibByPath(pkg, file) ? 'it imports lib/ by a relative path' : undefined;
  };

  const absolute = (file: string) => path.resolve(pkg.dir, file);
  const importers = new Map<string, string[]>();
  const hazards = new Map<string, string[]>();
  for (const file of graph.loadedBy(files.map(absolute), isFramework)) {
    const hazard = hazardIn(file);
    if (hazard) getOrCreate(hazards, hazard, () => []).push(file);
    for (const link of graph.links(file))
      if (link.taken && link.file) getOrCreate(importers, link.file, () => []).push(file);
  }
  const reasons = new Map<string, string>();
  for (const [hazard, sources] of hazards) {
    const affected = reachable(sources, (file) => importers.get(file) ?? []);
    for (const file of files) if (affected.has(absolute(file))) reasons.set(file, hazard);
  }
  const libs = new Set([...pkg.config.packages.values()].map(({ lib }) => lib));
  for (const file of files) {
    if (/['"$\\%#?\n]/.test(file)) reasons.set(file, 'the stock runner treats its name specially');
    // By its `file:` name, it would get second copies of the libraries beside it.
    if ([...ancestors(absolute(file))].some((folder) => libs.has(folder)))
      reasons.set(file, 'the stock runner loads a file in lib/ by its package: name');
  }
  return reasons;
}
