import fs from 'node:fs';
import path from 'node:path';
import * as z from 'zod';
import type { Run } from '../run/run.ts';
import { digest } from '../support/digest.ts';
import { parseJson, readTextIfPresent } from '../support/files.ts';
import { isWithin, relativePath } from '../support/paths.ts';

/** What one entry of the cache holds. */
export interface Contents {
  /** Files and folders, relative to the folder that they belong in. Each is put back whole or not at all. */
  items: string[];
  /** What the next run needs in order to judge whether the entry is stale. */
  notes?: Record<string, number>;
}

/** One kind of entry: where its items belong, and when a new one is worth saving. */
export interface Shelf {
  name: string;
  home: string;
  /** The items of a restored entry to put in place. */
  take(restored: Contents): string[];
  /** What to save after this run, or undefined when the restored entry is good enough. */
  renew(run: Run, restored: Contents | undefined): Promise<Contents | undefined>;
}

const MANIFEST = 'manifest.json';
const manifestShape = z.object({
  items: z.array(z.string()),
  notes: z.record(z.string(), z.number()).optional(),
  listing: z.string(),
});

/** The size of each plain file at or below `target`, by absolute path. */
export function sizesUnder(target: string): [file: string, bytes: number][] {
  const kind = fs.lstatSync(target, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return kind?.isFile() ? [[target, kind.size]] : [];
  return fs.readdirSync(target).flatMap((name) => sizesUnder(path.join(target, name)));
}

/** The archive's checksum guards the bytes. This shows a file that is missing, short or extra. */
function listingOf(folder: string): string {
  const lines = sizesUnder(folder).map(
    ([file, bytes]) => `${relativePath(folder, file).normalize()} ${bytes}`,
  );
  return digest(lines.sort());
}

/** Lays out an entry in the new folder `staging`. */
export function pack(home: string, contents: Contents, staging: string): void {
  const files = path.join(staging, 'files');
  fs.mkdirSync(files, { recursive: true });
  const mirror = (item: string) => {
    const [source, target] = [path.join(home, item), path.join(files, item)];
    const isFolder = fs.lstatSync(source).isDirectory();
    fs.mkdirSync(isFolder ? target : path.dirname(target), { recursive: true });
    if (isFolder) for (const name of fs.readdirSync(source)) mirror(path.join(item, name));
    else acrossDevices(fs.linkSync, source, target);
  };
  for (const item of contents.items) mirror(item);
  fs.writeFileSync(path.join(staging, MANIFEST), JSON.stringify({ ...contents, listing: listingOf(files) }));
}

/** The contents of a restored entry, or undefined unless it is as it was saved. */
export function inspect(staging: string): Contents | undefined {
  const files = path.join(staging, 'files');
  const manifest = parseJson(readTextIfPresent(path.join(staging, MANIFEST)), manifestShape);
  const isThere = (item: string) =>
    isWithin(files, path.join(files, item)) && fs.existsSync(path.join(files, item));
  return manifest?.items.every(isThere) && manifest.listing === listingOf(files) ? manifest : undefined;
}

/** Moves items of a restored entry into place. What is there already stays. */
export function unpack(staging: string, items: string[], home: string): void {
  for (const item of items.filter((each) => !fs.existsSync(path.join(home, each)))) {
    const target = path.join(home, item);
    fs.mkdirSync(path.dirname(target), { recursive: true });
    // pub takes any folder of the right name for a whole package, so the last step must be a rename.
    const aside = fs.mkdtempSync(path.join(home, '.restoring-'));
    try {
      acrossDevices(fs.renameSync, path.join(staging, 'files', item), path.join(aside, 'item'));
      fs.renameSync(path.join(aside, 'item'), target);
    } finally {
      fs.rmSync(aside, { recursive: true, force: true });
    }
  }
}

/** Links and renames cost nothing, but work only within one file system. */
function acrossDevices(operation: (from: string, to: string) => void, from: string, to: string): void {
  try {
    operation(from, to);
  } catch {
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
  }
}
