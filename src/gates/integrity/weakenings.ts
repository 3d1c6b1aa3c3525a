import type { Change } from '../../change/change.ts';
import type { Limits } from '../../process/execute.ts';
import { SETTINGS_FILE } from '../../settings/load.ts';
import { messageOf, UserError } from '../../support/errors.ts';
import { parseYamlMap } from '../../support/files.ts';
import { searchDart } from '../../syntax/ast-grep.ts';
import { findAstGrep } from '../../syntax/ast-grep-program.ts';
import { matchTests } from '../../syntax/tests-matching.ts';
import type { Repository } from '../../workspace/repository.ts';
import { thinnedHelpers, thinnedTests } from './assertions.ts';
import { MAY_CATCH, swallowingCatches } from './catches.ts';
import { emptyTests } from './empty-tests.ts';
import { helpersIn } from './helpers.ts';
import { addedIgnores } from './ignores.ts';
import { ledgerOf } from './ledger.ts';
import { isLintOptions, weakenedLints } from './lints.ts';
import { loosenedSettings } from './own-settings.ts';
import { basename, type Sides, sidesOf } from './sides.ts';
import { newSkips } from './skips.ts';
import { markedByLocalization, type Source, sourcesOf } from './sources.ts';
import { isTestCode, suiteOf } from './suites.ts';
import { deletedTests, strandedTests } from './test-losses.ts';
import { deselectedTests, TEST_OPTIONS } from './test-selection.ts';
import { type Doubt, identify, type Sighting, type Weakenings } from './weakening.ts';

/**
 * All the ways in which a change weakens a check, in the whole repository, by file and line. It needs no
 * SDK and no package, and ast-grep only if Dart files changed. Load it with `await import()`.
 */
export async function weakeningsOf(
  { root }: Pick<Repository, 'root'>,
  change: Change,
  limits?: Limits,
): Promise<Weakenings> {
  const sides = await sidesOf(root, change);
  const { sources, marked } = sourcesOf(sides);
  const doubts = [...unreadableOptions(sides), ...(await unreadableSources(sources, limits))];
  // What a broken file seems to have lost is not known to be lost.
  const broken = new Set(doubts.filter(({ isBroken }) => isBroken).map(({ file }) => file));
  const sightings = [
    ...marked,
    ...(await markedByLocalization(sides)),
    ...weakenedTests(sides, sources),
    ...addedIgnores(sources),
    ...swallowingCatches(sides, sources),
    ...(await weakenedLints(sides)),
    ...(await deselectedTests(sides)),
    ...(await loosenedSettings(sides)),
  ];
  return {
    found: identify(sightings.filter(({ file }) => !broken.has(file))),
    doubts: doubts.map(({ file, reason }) => ({ file, reason })),
  };
}

const hasTests = ({ path, oldPath = path, text, baseText }: Source) =>
  isTestCode(path, text) || isTestCode(oldPath, baseText);

function weakenedTests(sides: Sides, sources: Source[]): Sighting[] {
  const [before = [], after = []] = (['base', 'head'] as const).map((side) => {
    const helpers = helpersIn(sides, sides[side]);
    return sources.filter(hasTests).map((source) => suiteOf(sides, source, side, helpers));
  });
  const matches = matchTests(
    before.flatMap(({ cases }) => cases),
    after.flatMap(({ cases }) => cases),
  );
  const ledger = ledgerOf(
    sides,
    sources.filter((source) => !hasTests(source)),
    before,
    after,
    matches,
  );
  return [
    ...thinnedTests(matches, ledger),
    ...before.flatMap((old, index) =>
      after[index]?.source.text && old.source.baseText ? thinnedHelpers(old, after[index], ledger) : [],
    ),
    ...deletedTests(sides, matches, ledger),
    ...strandedTests(sides, matches),
    ...newSkips(matches),
    ...emptyTests(matches),
  ];
}

type Unreadable = Doubt & { isBroken: boolean };

function unreadableOptions({ files, head }: Sides): Unreadable[] {
  const isOptions = (file: string) =>
    [SETTINGS_FILE, TEST_OPTIONS].includes(basename(file)) || isLintOptions(head, file);
  return files.flatMap(({ path: file }) => {
    try {
      if (isOptions(file) && !file.includes('__brick__/')) parseYamlMap(head.read(file) ?? '', file);
      return [];
    } catch (error) {
      return { file, reason: messageOf(error), isBroken: true };
    }
  });
}

/** Comments can be read in any text. Tests and handlers can be trusted only in a file that parses. */
async function unreadableSources(sources: Source[], limits?: Limits): Promise<Unreadable[]> {
  const structured = sources.filter((source) => hasTests(source) || MAY_CATCH.test(source.text));
  try {
    if (sources.length > 0) await findAstGrep();
    const parsed = await searchDart(new Map(structured.map(({ path, text }) => [path, text])), {}, limits);
    return [...parsed].flatMap(([file, { errors }]) =>
      errors
        .slice(0, 1)
        .map(({ line }) => ({ file, reason: `${file}:${line} does not parse. Correct it.`, isBroken: true })),
    );
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    return sources.map(({ path: file }) => ({ file, reason: error.message, isBroken: false }));
  }
}
