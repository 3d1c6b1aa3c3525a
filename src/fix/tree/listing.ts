import { accessSync, constants, lstatSync } from 'node:fs';
import path from 'node:path';
import { gitList } from '../../process/git.ts';
import { getOrCreate } from '../../support/once.ts';

/** The working tree at one moment. Paths are relative to the root, and folders end in `/`. */
export interface Listing {
  /** Every file and link with its mode, except in ignored folders. */
  modes: Map<string, number>;
  /** Those of them that git ignores, such as `.env`. They are restored, and never part of a fix. */
  unseen: Set<string>;
  /** Tracked, or listed earlier, and no longer there. */
  gone: string[];
  ignored: Set<string>;
  untrackedFolders: Set<string>;
  /** Files that steer the gates, and that git has begun to ignore since the earlier listing. */
  hidden: string[];
}

const OWN_FILES = /(^|\/)\.dart_tool\//;
const OPTIONS_FILE = /(^|\/)(analysis_options|dart_test|green-gate)\.yaml$/;
const MAX_IGNORED_BYTES = 10 * 1024 * 1024;
const SPARSE = 'S';

/** With `earlier`, an edited `.gitignore` neither hides a file nor makes the user's ignored files look new. */
export async function listTree(root: string, earlier?: Listing): Promise<Listing> {
  const others = ['ls-files', '-z', '--others', '--exclude-standard'];
  const [tagged, untracked, status] = await Promise.all([
    gitList(root, [...others, '--cached', '-t']),
    gitList(root, [...others, '--directory']),
    gitList(root, [
      'status',
      '--porcelain',
      '-z',
      '--no-renames',
      '--ignored=matching',
      '-unormal',
      '--ignore-submodules',
    ]),
  ]);
  const tags = new Map(tagged.map((entry) => [entry.slice(2), entry[0]]));
  const ignored = new Set(status.filter((entry) => entry.startsWith('!!')).map((entry) => entry.slice(3)));
  const wasIgnored = (file: string) => [file, ...foldersOf(file)].some((each) => earlier?.ignored.has(each));
  const loose = [...ignored].filter((file) => !file.endsWith('/') && canKeep(path.join(root, file)));
  const isUnseen = (file: string) =>
    earlier?.modes.has(file)
      ? earlier.unseen.has(file)
      : ignored.has(file) && !(earlier && OPTIONS_FILE.test(file));

  const modeOf = modeReader(root);
  const modes = new Map<string, number>();
  const gone: string[] = [];
  for (const file of new Set([...tags.keys(), ...(earlier?.modes.keys() ?? []), ...loose])) {
    if (file.endsWith('/') || OWN_FILES.test(file) || (wasIgnored(file) && !earlier?.modes.has(file)))
      continue;
    const mode = modeOf(file);
    if (typeof mode === 'number') modes.set(file, mode);
    // A folder is a submodule, unless it has taken a file's place.
    else if (mode === 'folder' ? earlier?.modes.has(file) : tags.get(file) !== SPARSE) gone.push(file);
  }
  const unseen = new Set([...modes.keys()].filter(isUnseen));
  const hidden = [...modes.keys()].filter(
    (file) => !tags.has(file) && !unseen.has(file) && /\.(dart|yaml)$/.test(file),
  );
  return {
    modes,
    unseen,
    gone,
    ignored,
    hidden,
    untrackedFolders: new Set(untracked.filter((each) => each.endsWith('/'))),
  };
}

function canKeep(ignoredFile: string): boolean {
  try {
    accessSync(ignoredFile, constants.R_OK);
    return lstatSync(ignoredFile).size <= MAX_IGNORED_BYTES;
  } catch {
    return false; // Another user's, or gone again.
  }
}

/** The folders above a file, nearest first. */
export function foldersOf(file: string): string[] {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1)).reverse();
}

/** As for git, nothing lies beyond a link. */
function modeReader(root: string) {
  const statsOf = (file: string) => lstatSync(path.resolve(root, file), { throwIfNoEntry: false });
  const folders = new Map<string, boolean | undefined>();
  const isFolder = (folder: string) => getOrCreate(folders, folder, () => statsOf(folder)?.isDirectory());
  return (file: string): number | 'folder' | undefined => {
    const stats = foldersOf(file).reverse().every(isFolder) ? statsOf(file) : undefined;
    if (stats?.isDirectory()) return 'folder';
    return stats?.isFile() || stats?.isSymbolicLink() ? stats.mode : undefined;
  };
}
