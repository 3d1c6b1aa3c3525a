import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { balance } from '../../support/collections.ts';
import { sizeOf } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { dartString, importFile } from '../host/sources.ts';
import { frameworkImport } from '../test/command.ts';
import { FLUTTER_CONFIG, rootConfigOf } from './eligibility.ts';
import journalSource from './journal.dart';

/** A test file of ours that declares the tests of several of the user's, each in a group named for its index. */
export interface Bundle {
  /** Relative to the package, as `members` are. */
  file: string;
  members: string[];
  /** Where it records its run. See `journal.dart`. */
  journal: string;
}

/** Matches the start of a bundled test's name, and captures its file's index. */
export const MEMBER_PREFIX = /bundled#(\d+) /;

/** What a file costs beside its text, in bytes of source. */
const FILE_WEIGHT = 2000;

/** Deals files to at most `count` piles of like size, each in the order of its paths. */
export function deal(pkg: ReadyPackage, files: string[], count: number): string[][] {
  const weigh = (file: string) => FILE_WEIGHT + sizeOf(path.resolve(pkg.dir, file));
  return balance(files, count, weigh).map((pile) => pile.sort());
}

export function writeBundles(pkg: ReadyPackage, folder: string, piles: string[][]): Bundle[] {
  writeFileSync(path.join(folder, 'journal.dart'), journalSource);
  const config = rootConfigOf(pkg);
  // Flutter takes the nearest configuration above a test file, and a bundle is not under `test/`.
  if (config) writeFileSync(path.join(folder, FLUTTER_CONFIG), `export ${uriOf(config)};\n`);
  return piles.map((members, index) => {
    const file = path.join(folder, `bundle${index}_test.dart`);
    const journal = path.join(folder, `bundle${index}.jsonl`);
    const absolute = members.map((member) => path.resolve(pkg.dir, member));
    writeFileSync(file, sourceOf(pkg, absolute, journal));
    return { file: relativePath(pkg.dir, file), members, journal };
  });
}

function uriOf(file: string): string {
  return dartString(pathToFileURL(file).href);
}

function sourceOf(pkg: ReadyPackage, files: string[], journal: string): string {
  return [
    frameworkImport(pkg),
    "import 'journal.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    'void main() {',
    `  final journal = Journal(${dartString(journal)});`,
    ...files.flatMap((file, index) => [
      `  group('bundled#${index}', () {`,
      `    setUp(() => journal.locate(${uriOf(file)}));`,
      `    journal.declare(${index}, file${index}.main);`,
      '  });',
    ]),
    '}\n',
  ].join('\n');
}
