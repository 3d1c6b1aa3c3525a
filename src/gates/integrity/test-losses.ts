import { oldLineOf } from '../../change/head-lines.ts';
import { groupBy } from '../../support/collections.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { listSome, plural } from '../../support/words.ts';
import { readHeader } from '../../syntax/directives.ts';
import type { Declaration } from '../../syntax/tests.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import type { Ledger } from './ledger.ts';
import { basename, isUnder, join, packageOf, type Sides } from './sides.ts';
import { type Case, outsideTests, type Suite, scopesOf } from './suites.ts';
import { reachOf } from './test-selection.ts';
import type { Sighting } from './weakening.ts';

/** The tests that are gone though their code is not. A file or a group that went whole is one finding. */
export function deletedTests(sides: Sides, matches: TestMatch<Case>[], ledger: Ledger): Sighting[] {
  const alive = new Set(
    matches.flatMap(({ base, head }) => (base && head ? [base.suite, ...scopesOf(base)] : [])),
  );
  const widestGone = (test: Case) =>
    alive.has(test.suite) ? (scopesOf(test).findLast((scope) => !alive.has(scope)) ?? test) : test.suite;
  const verdicts = new Map<Suite | Declaration, boolean>();
  const wentWithCode = (test: Case) =>
    getOrCreate(verdicts, widestGone(test), () => {
      const { suite } = test;
      const scope = widestGone(test);
      const setUp = outsideTests(suite, 'call' in scope ? scope.call : undefined).flatMap((range) =>
        wordingOf(suite.code, range),
      );
      return (
        isPackageGone(sides, suite.path) ||
        ledger.namesRemoved(setUp, suite) ||
        (scope === suite && ledger.isSubjectGone(suite))
      );
    });
  const lost = matches
    .flatMap(({ status, base }) => (status === 'deleted' ? base : []))
    .filter(
      (test) =>
        !wentWithCode(test) &&
        !ledger.isAboutRemoved([test.call.callee, ...test.wording], test.suite) &&
        !ledger.isAbsorbed(test),
    );
  return [...groupBy(lost, widestGone).values()].map((tests) =>
    deletion(tests, `${tests.length === 1 ? 'is' : 'are'} gone, and the code under test is not`),
  );
}

function isPackageGone({ base, head, files }: Sides, file: string): boolean {
  const folder = packageOf(base, file);
  if (!folder || head.read(join(folder, 'pubspec.yaml')) !== undefined) return false;
  const code = files.filter(({ oldPath = '' }) => isUnder(join(folder, 'lib'), oldPath));
  return code.length > 0 && code.every(({ status }) => status === 'deleted');
}

/** With these, `oldLineOf` leads from the base to the head. */
const reversedHunks = oncePer(({ source }: Suite) =>
  source.hunks.map(({ oldStart, oldLines, newStart, newLines }) => ({
    oldStart: newStart,
    oldLines: newLines,
    newStart: oldStart,
    newLines: oldLines,
  })),
);

function deletion(tests: Case[], what: string, place?: Case): Sighting {
  const { file, line, suite } = tests[0] as Case;
  const labels = tests.map(({ label }) => label);
  return {
    kind: 'test-deleted',
    file: place?.file ?? file,
    line: place?.line ?? (suite.source.text === '' ? 1 : oldLineOf(line, reversedHunks(suite))),
    message: `${plural(tests.length, 'test')} ${what}: ${listSome(labels.map((label) => `"${label}"`))}.`,
    identity: labels,
    origin: suite.path,
  };
}

/** The tests that moved, or whose file was renamed, to where the runner does not look. */
export function strandedTests(sides: Sides, matches: TestMatch<Case>[]): Sighting[] {
  const moved = matches.flatMap(({ base, head }) =>
    base && head && base.suite.path !== head.file ? { base, head } : [],
  );
  if (moved.length === 0) return [];
  const imported = new Set(
    sides.files.flatMap(({ path }) =>
      path.endsWith('.dart')
        ? readHeader(sides.head.read(path) ?? '').directives.map(({ uri }) => basename(uri))
        : [],
    ),
  );
  return [...groupBy(moved, ({ base, head }) => `${base.suite.path}\0${head.file}`).values()].flatMap(
    (all) => {
      const { base, head } = all[0] as (typeof all)[number];
      const wasShared = head.suite.source.status === 'modified' && reachOf(sides.base, head.file) === 0;
      if (
        reachOf(sides.head, head.file) >= reachOf(sides.base, base.suite.path) ||
        wasShared ||
        imported.has(basename(head.file))
      )
        return [];
      return deletion(
        all.map((each) => each.base),
        `moved from \`${base.suite.path}\` to a file that the runner does not pick up`,
        head,
      );
    },
  );
}
