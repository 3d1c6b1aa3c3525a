import { readdirSync, realpathSync, statSync } from 'node:fs';
import path from 'node:path';
import { isWithin } from '../support/paths.ts';
import { type Candidate, dartFiles } from './package.ts';

/** The Dart files of `lib/`, relative to the package. Git lists a linked folder as one entry, so those are opened. */
export function libraryFiles(pkg: Candidate): string[] {
  const lib = path.join(pkg.dir, 'lib');
  const leadsElsewhere = (file: string) => {
    if (!statSync(file, { throwIfNoEntry: false })?.isDirectory()) return false;
    const target = realpathSync.native(file);
    return !isWithin(lib, target) && !isWithin(target, lib);
  };
  const below = (folder: string): string[] =>
    readdirSync(path.join(pkg.dir, folder), { withFileTypes: true })
      .filter(({ name }) => !name.startsWith('.'))
      .flatMap((entry) =>
        entry.isDirectory() ? below(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
      );
  const linked = pkg.files
    .filter((file) => /^lib(\/|$)/.test(file) && !file.endsWith('.dart'))
    .filter((file) => leadsElsewhere(path.join(pkg.dir, file)))
    .flatMap(below);
  return [...dartFiles(pkg, 'lib/'), ...linked.filter((file) => file.endsWith('.dart'))];
}
