import path from 'node:path';
import { groupBy } from '../../support/collections.ts';
import { asStrings } from '../../support/files.ts';
import { treeMatcher } from '../../support/globs.ts';
import { demoted, dropped, type Loss, switchedOff } from './lint-losses.ts';
import { type LintOptions, lintOptionsIn } from './lint-options.ts';
import { basename, below, dirname, isUnder, packageAt, type Sides, type Tree } from './sides.ts';
import type { Sighting } from './weakening.ts';
import { widenings } from './widening.ts';
import { lineOf, yamlIn } from './yaml-files.ts';

const OPTIONS_FILE = 'analysis_options.yaml';

type OptionsOf = (file?: string) => LintOptions;

export function isLintOptions(tree: Tree, file: string): boolean {
  if (basename(file) === OPTIONS_FILE) return true;
  return /\.ya?ml$/.test(file) && /^(linter:|analyzer:|include:\s*package:)/m.test(tree.read(file) ?? '');
}

/** What the analyzer no longer reports, for each options file that the change edits, adds or removes. */
export async function weakenedLints(sides: Sides): Promise<Sighting[]> {
  const { base, head } = sides;
  const changed = new Set(
    sides.paths.filter((file) => isLintOptions(head, file) || isLintOptions(base, file)),
  );
  if (changed.size === 0) return [];
  const files = await sides.listHead();
  const code = files.filter((file) => file.endsWith('.dart'));
  const pubspecs = [...files, ...sides.paths].filter((file) => basename(file) === 'pubspec.yaml');
  const [optionsBefore, optionsAfter] = [base, head].map((tree) => {
    const folders = pubspecs.filter((file) => tree.read(file) !== undefined).map(dirname);
    const packages = new Map(folders.map((folder) => [packageAt(tree, folder).name, folder]));
    return (file?: string) => lintOptionsIn(tree, file, packages);
  }) as [OptionsOf, OptionsOf];
  // Another changed file answers for its own words.
  const isElsewhere = (file: string) => changed.has(file) && base.read(sides.oldPathOf(file)) !== undefined;
  const sightings = [...changed].flatMap((file) =>
    successionsAt(sides, file, code).flatMap((succession) =>
      lossesIn(sides, succession, changed, optionsBefore(succession.from), optionsAfter(succession.to))
        .filter(
          ({ file: source = file }) => source === file || source === succession.from || !isElsewhere(source),
        )
        .map(({ kind, word, message }) => ({
          kind,
          file,
          line: lineOf(head.read(file), word),
          message,
          identity: [message],
        })),
    ),
  );
  return [...new Map(sightings.map((each) => [`${each.file}\0${each.message}`, each])).values()];
}

/** The options that some code had at the base, and those that it has now. */
interface Succession {
  from?: string;
  to?: string;
  code: string[];
  isNewCode: boolean;
}

function successionsAt({ base, head, oldPathOf, isAdded }: Sides, file: string, all: string[]): Succession[] {
  const isThere = head.read(file) !== undefined;
  if (basename(file) !== OPTIONS_FILE) {
    // A shared file that came or went counts in the files that include it.
    const from = oldPathOf(file);
    return isThere && base.read(from) !== undefined ? [{ from, to: file, code: [], isNewCode: false }] : [];
  }
  const optionsOf = (tree: Tree, each: string) => tree.nearest(OPTIONS_FILE, dirname(each));
  const to = head.nearest(OPTIONS_FILE, dirname(file));
  const code = all.filter((each) => isUnder(dirname(file), each) && optionsOf(head, each) === to);
  const older = code.filter((each) => !isAdded(each));
  if (older.length === 0)
    return code[0] && isThere ? [{ from: optionsOf(base, file), to, code, isNewCode: true }] : [];
  return [...groupBy(older, (each) => optionsOf(base, oldPathOf(each))).keys()]
    .filter((from) => isThere || from === file)
    .map((from) => ({ from, to, code, isNewCode: false }));
}

/** What Flutter's own tool excludes, and what a new package may: no hand-written code is expected there. */
const NO_SOURCES = /^(\*\*\/)?(build|android|ios|web|windows|macos|linux|\.dart_tool)(\/\*\*)?(\/\*)?$/;
const GENERATED = /\.(g|freezed|gen|mocks)\.dart$/;

function lossesIn(
  sides: Sides,
  { from, to, code, isNewCode }: Succession,
  changed: Set<string>,
  before: LintOptions,
  after: LintOptions,
): Loss[] {
  const subjects = code.map((each) => ({
    path: below(dirname(to ?? '.'), each),
    oldPath: below(dirname(from ?? '.'), sides.oldPathOf(each)),
  }));
  const globs = ({ excludes }: LintOptions) =>
    excludes.map(({ value }) => value).filter((glob) => glob[0] !== '!');
  const isHarmless = (glob: string) =>
    (isNewCode && GENERATED.test(glob)) ||
    (NO_SOURCES.test(glob) && !subjects.map(({ path }) => path).some(treeMatcher([glob])));
  const excludes = widenings(globs(before), globs(after), () => subjects)
    .filter((glob) => !isHarmless(glob))
    .map((word): Loss => {
      const { file } = after.excludes.find(({ value }) => value === word) ?? {};
      return {
        kind: 'analyzer-exclude-added',
        word,
        message: `The analyzer now excludes \`${word}\`.`,
        file,
      };
    });
  const answers = (source: string) =>
    source !== from && changed.has(source) && includes(sides.head, to, source);
  // What a published set of lints turns off is its own choice, unless it was on here.
  const isOurs = ({ file = '', word }: Loss) => !path.isAbsolute(file) || before.switches.get(word)?.value;
  return [
    ...[...switchedOff(before, after), ...demoted(before, after)].filter(isOurs),
    ...(isNewCode ? [] : dropped(before, after, answers)),
    ...excludes.filter(isOurs),
  ];
}

function includes(tree: Tree, file: string | undefined, other: string): boolean {
  return asStrings(yamlIn(tree, file).include).some((uri) => basename(uri) === basename(other));
}
