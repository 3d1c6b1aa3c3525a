import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Change } from '../../../change/change.ts';
import { byCodeUnit } from '../../../support/collections.ts';
import { readTextIfPresent } from '../../../support/files.ts';
import { listFiles, type Repository } from '../../../workspace/repository.ts';

/** The texts of Dart files and pubspecs, by their paths from the repository's root. */
export type Sources = Map<string, string>;

/** The files that git does not ignore. */
export interface Tree {
  files: string[];
  sources: Sources;
}

const isSource = (file: string) => /\.dart$|(^|\/)pubspec\.yaml$/.test(file);

export async function readTree(repository: Repository): Promise<Tree> {
  const absolute = (file: string) => path.join(repository.root, file);
  const files = (await listFiles(repository)).filter(
    (file) => !/(^|\/)\.dart_tool\//.test(file) && (isSource(file) || existsSync(absolute(file))),
  );
  const texts = files
    .filter(isSource)
    .map((file) => [file, readTextIfPresent(absolute(file)) ?? ''] as const);
  return { files, sources: new Map(texts) };
}

/** Only the files that changed are read from git. */
export async function sourcesAtBase({ sources }: Tree, change: Change): Promise<Sources> {
  const changed = new Set(change.files.map((file) => file.path));
  const old = await change.baseTexts(change.files.flatMap((file) => file.oldPath ?? []).filter(isSource));
  const all = [...[...sources].filter(([file]) => !changed.has(file)), ...old];
  return new Map(all.sort(([a], [b]) => byCodeUnit(a, b)));
}
