import path from 'node:path';
import type { Change, ChangedFile } from '../../change/change.ts';
import { textAt } from '../../change/entries.ts';
import { getOrCreate } from '../../support/once.ts';
import { listFiles } from '../../workspace/repository.ts';

/** The repository's Dart and YAML files on one side of a change. Paths are relative to its root. */
export interface Tree {
  root: string;
  read(file: string): string | undefined;
  /** The file of this name in the folder, or in the nearest one above it. */
  nearest(name: string, folder: string): string | undefined;
}

export interface Sides {
  base: Tree;
  head: Tree;
  files: ChangedFile[];
  /** Their paths on either side. */
  paths: string[];
  /** Where a file of the head was at the base. */
  oldPathOf(file: string): string;
  isAdded(file: string): boolean;
  /** Every file of the head. It costs a walk of the repository, so ask only when a setting changed. */
  listHead(): Promise<string[]>;
}

export const { basename, dirname, join } = path.posix;

/** What the change left alone is read from the working tree for both sides, so only one process is needed. */
export async function sidesOf(root: string, change: Change, wanted = /\.(dart|ya?ml)$/): Promise<Sides> {
  const files = change.files.filter((file) => wanted.test(file.path) || wanted.test(file.oldPath ?? ''));
  const baseTexts = await change.baseTexts(files.flatMap(({ oldPath }) => oldPath ?? []));
  const present = new Set(files.filter(({ status }) => status !== 'deleted').map((file) => file.path));
  const texts = new Map<string, string | undefined>();
  // A file that git now ignores is still on this disk, and on no other.
  const readHead = (file: string) =>
    baseTexts.has(file) && !present.has(file)
      ? undefined
      : getOrCreate(texts, file, () => textAt(path.join(root, file)));
  const readBase = (file: string) => baseTexts.get(file) ?? (present.has(file) ? undefined : readHead(file));
  const oldPaths = new Map(change.files.map((file) => [file.path, file.oldPath]));
  let listing: Promise<string[]> | undefined;
  return {
    base: treeOf(root, readBase),
    head: treeOf(root, readHead),
    files,
    paths: [...new Set(files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]))],
    oldPathOf: (file) => oldPaths.get(file) ?? file,
    isAdded: (file) => oldPaths.has(file) && !oldPaths.get(file),
    listHead: () => (listing ??= listFiles({ root, dir: root, inGit: true })),
  };
}

function treeOf(root: string, read: Tree['read']): Tree {
  const nearest: Tree['nearest'] = (name, folder) => {
    if (read(join(folder, name)) !== undefined) return join(folder, name);
    return folder === '.' ? undefined : nearest(name, dirname(folder));
  };
  return { root, read, nearest };
}

/** The folder of the package that a file belongs to. */
export function packageOf(tree: Tree, file: string): string | undefined {
  const pubspec = tree.nearest('pubspec.yaml', dirname(file));
  return pubspec && dirname(pubspec);
}

/** A package as the settings' globs know it. Its pubspec need not be valid. */
export function packageAt(tree: Tree, folder: string): { dir: string; name: string } {
  const name = /^name:\s*['"]?(\w+)/m.exec(tree.read(join(folder, 'pubspec.yaml')) ?? '')?.[1];
  return { dir: path.join(tree.root, folder), name: name ?? basename(folder) };
}

export function isUnder(folder: string, file: string): boolean {
  return folder === '.' || file === folder || file.startsWith(`${folder}/`);
}

/** The path of a file below a folder, from that folder. */
export function below(folder: string, file: string): string {
  return folder === '.' ? file : file.slice(folder.length + 1);
}
