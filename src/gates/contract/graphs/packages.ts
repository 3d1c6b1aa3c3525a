import { posix } from 'node:path';
import { unescape as decode } from 'node:querystring';
import { groupBy } from '../../../support/collections.ts';
import { getOrCreate } from '../../../support/once.ts';
import type { Sources } from './tree.ts';

export interface PackageName {
  name: string;
  /** Relative to the repository's root. */
  path: string;
}

/** The name alone is read, so that a pubspec with a mistake elsewhere still marks its package. */
export function packagesIn(sources: Sources): PackageName[] {
  return [...sources]
    .filter(([file]) => posix.basename(file) === 'pubspec.yaml')
    .map(([file, text]) => {
      const path = posix.dirname(file);
      return { name: /^["']?name["']?\s*:\s*["']?(\w+)/m.exec(text)?.[1] ?? path, path };
    });
}

export function packageOfUri(uri: string): string | undefined {
  return /^package:([^/]+)/.exec(uri)?.[1];
}

/** Answers from the layout alone, with no resolution: `package:x` is the repository's x, if it has one. */
export function packageIndex(packages: PackageName[]) {
  const byPath = new Map(packages.map((pkg) => [pkg.path, pkg]));
  const byName = groupBy(byPath.values(), (pkg) => pkg.name);
  const owners = new Map<string, PackageName | undefined>();
  const ownerOfFolder = (folder: string): PackageName | undefined =>
    getOrCreate(owners, folder, () => {
      const parent = posix.dirname(folder);
      return byPath.get(folder) ?? (parent === folder ? undefined : ownerOfFolder(parent));
    });
  const ownerOf = (file: string) =>
    /^(dart|package):/.test(file) ? undefined : ownerOfFolder(posix.dirname(file));

  /** Of packages that share a name, as examples do, the one nearest to `file`. */
  function named(name: string, file = ''): PackageName | undefined {
    const namesakes = byName.get(name) ?? [];
    if (namesakes.length < 2) return namesakes[0];
    const distance = ({ path }: PackageName) => posix.relative(`/${file}`, `/${path}`).split('/').length;
    const owner = ownerOf(file);
    return owner?.name === name ? owner : namesakes.toSorted((a, b) => distance(a) - distance(b))[0];
  }

  /** A file's `package:` URI, which only those under a lib/ have. */
  function uriOf(file: string): string | undefined {
    const owner = ownerOf(file);
    const lib = owner?.path === '.' ? 'lib/' : `${owner?.path}/lib/`;
    return owner && file.startsWith(lib) ? `package:${owner.name}/${file.slice(lib.length)}` : undefined;
  }

  /** The path that a directive in `file` names, or its URI if that leads out of the repository. */
  function resolve(written: string, file: string): string {
    const uri = decode(written);
    if (/^[a-z]+:/.test(uri)) {
      const pkg = named(packageOfUri(uri) ?? '', file);
      return pkg ? posix.join(pkg.path, 'lib', uri.slice(uri.indexOf('/'))) : uri;
    }
    // Within lib/, Dart takes `/` for lib/ itself, and no `..` leads above it.
    const inLib = uriOf(file)?.replace(/^[^/]*/, '');
    if (inLib === undefined) return posix.join(posix.dirname(file), uri);
    return posix.join(file.slice(0, -inLib.length), posix.resolve(posix.dirname(inLib), uri));
  }

  return { ownerOf, named, uriOf, resolve };
}
