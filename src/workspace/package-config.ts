import path from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { reachable } from '../support/collections.ts';
import { readText, readTextIfPresent } from '../support/files.ts';
import { getOrCreate } from '../support/once.ts';
import { findUpward } from '../support/paths.ts';
import { readPubspec } from './pubspec.ts';

export interface ResolvedPackage {
  name: string;
  root: string;
  lib: string;
  /** Set for a download in the pub cache, which never changes. */
  hosted?: { host: string; version: string };
}

/** What `pub get` resolved. The members of a workspace share one. */
export interface PackageConfig {
  file: string;
  packages: Map<string, ResolvedPackage>;
  /** The named packages and all that they depend on, without development dependencies. */
  closure(names: string[]): ResolvedPackage[];
}

interface ConfigJson {
  packages: { name: string; rootUri: string; packageUri?: string }[];
}

interface GraphJson {
  packages: { name: string; dependencies: string[] }[];
}

/** Looks upward, as Dart does: a workspace member has no file of its own. */
export function readPackageConfig(dir: string): PackageConfig | undefined {
  const file = findUpward('.dart_tool/package_config.json', dir);
  if (!file) return undefined;
  const packages = new Map<string, ResolvedPackage>();
  for (const { name, rootUri, packageUri = '' } of (JSON.parse(readText(file)) as ConfigJson).packages) {
    const rootUrl = new URL(rootUri.replace(/\/?$/, '/'), pathToFileURL(file));
    const root = path.resolve(fileURLToPath(rootUrl));
    const [, host, version] = /[\\/]hosted[\\/]([^\\/]+)[\\/]\w+-(\d[^\\/]*)$/.exec(root) ?? [];
    const lib = path.resolve(fileURLToPath(new URL(packageUri, rootUrl)));
    packages.set(name, { name, root, lib, hosted: host && version ? { host, version } : undefined });
  }

  // Older SDKs write no graph; the pubspecs say the same, more slowly.
  const graphText = readTextIfPresent(path.join(path.dirname(file), 'package_graph.json'));
  const graph = graphText ? (JSON.parse(graphText) as GraphJson).packages : [];
  const edges = new Map(graph.map((each) => [each.name, each.dependencies]));
  const dependenciesOf = (name: string) =>
    getOrCreate(edges, name, () => {
      const root = packages.get(name)?.root;
      return root ? Object.keys(readPubspec(root, name).dependencies) : [];
    });
  const closure = (names: string[]) =>
    [...reachable(names, dependenciesOf)].flatMap((name) => packages.get(name) ?? []);
  return { file, packages, closure };
}

/** The file that a URI in `fromFile` names. Undefined for `dart:` libraries and unknown packages. */
export function resolveUri(config: PackageConfig, uri: string, fromFile: string): string | undefined {
  const [, name, rest = ''] = /^package:([^/]+)\/(.*)$/.exec(uri) ?? [];
  const lib = name && config.packages.get(name)?.lib;
  if (name && !lib) return undefined;
  try {
    return fileURLToPath(
      lib ? new URL(`./${rest}`, pathToFileURL(lib + path.sep)) : new URL(uri, pathToFileURL(fromFile)),
    );
  } catch {
    return undefined; // Not a file's URI.
  }
}

/** Whether all of these come from pub's own repository, so that anyone may see what is made of them. */
export function arePublic(packages: readonly ResolvedPackage[]): boolean {
  return packages.every(({ hosted }) => hosted?.host === 'pub.dev');
}
