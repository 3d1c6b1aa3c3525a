import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import { assertionsIn } from '../../syntax/tests-assertions.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import { type Check, checkOf, textOf } from './checks.ts';
import { declarationsIn } from './declarations.ts';
import { pairUp } from './pairing.ts';
import { mentionsRemoved, removedCode } from './removed-code.ts';
import { sharedUnits } from './shared-units.ts';
import { basename, type Sides } from './sides.ts';
import type { Source } from './sources.ts';
import { type Case, checksOf, type Suite, whole } from './suites.ts';
import { isRowOf } from './tables.ts';

export type Ledger = ReturnType<typeof ledgerOf>;

/** Accounts for what tests lost: it went with its code, or it turns up elsewhere in the change. */
export function ledgerOf(
  sides: Sides,
  code: Source[],
  before: Suite[],
  after: Suite[],
  matches: TestMatch<Case>[],
) {
  const present = new Map(after.map((suite) => [suite.source, suite]));
  const wordsIn = oncePer((suite: Suite) => new Set(wordingOf(suite.code, whole(suite))));
  const stillUsedIn = (old: Suite) => wordsIn(present.get(old.source) as Suite);
  // Most changes lose nothing, so all of this is worked out on first need.
  const removed = oncePer((_: Sides) => removedCode(sides, code));
  /** With the file's own fakes and helpers that are built on removed code. */
  const removedFor = oncePer((old: Suite) => {
    const only = { names: removed(sides).names, members: new Set<string>(), texts: [] };
    const fixtures = declarationsIn(old).filter(
      (each) =>
        !each.owner &&
        each.name !== 'main' &&
        mentionsRemoved(wordingOf(old.code, each), only, stillUsedIn(old)),
    );
    return { ...only, names: new Set([...only.names, ...fixtures.map(({ name }) => name)]) };
  });
  const gainedBy = (checksIn: (suite: Suite) => Check[]) =>
    oncePer(
      (_: Sides) =>
        new Set(pairUp(before.flatMap(checksIn), after.flatMap(checksIn), textOf).gained.map(textOf)),
    );
  const inHooks = gainedBy((suite) =>
    sharedUnits(suite).flatMap(({ isHook, checks }) => (isHook ? checks : [])),
  );
  const anywhere = (suite: Suite) =>
    assertionsIn(suite.code, whole(suite)).map((call) => textOf(checkOf(suite.code, call)));
  const written = oncePer((suites: Suite[]) => groupBy(suites.flatMap(anywhere), (text) => text));
  const inTests = oncePer((_: Sides) =>
    groupBy(
      matches.flatMap(({ base, head }) =>
        head ? pairUp(base ? checksOf(base) : [], checksOf(head), textOf).gained : [],
      ),
      textOf,
    ),
  );
  /** Whether a test or its set-up gains this assertion. Each gain of a test answers for one loss. */
  const claim = (check: Check) =>
    inHooks(sides).has(textOf(check)) || inTests(sides).get(textOf(check))?.pop() !== undefined;

  return {
    claim,
    /** Whether the changed files spell out this assertion as often as they did. */
    isStillWritten: (check: Check) =>
      (written(after).get(textOf(check))?.length ?? 0) >= (written(before).get(textOf(check))?.length ?? 1),
    isAboutRemoved: (wording: string[], old: Suite) =>
      mentionsRemoved(wording, { ...removed(sides), names: removedFor(old).names }, stillUsedIn(old)),
    namesRemoved: (wording: string[], old: Suite) =>
      mentionsRemoved(wording, removedFor(old), stillUsedIn(old)),
    /** Whether the file that a test file is named after was deleted, and its code has not moved. */
    isSubjectGone(old: Suite): boolean {
      const name = basename(old.path).replace(/_test\.dart$/, '.dart');
      const subjects = code.filter(({ path, text }) => text === '' && basename(path) === name);
      return subjects.some(({ baseText }) =>
        [...removed(sides).names].some((each) => baseText.includes(each)),
      );
    },
    /** Whether a deleted test lives on in another test, or as a row of a table. */
    isAbsorbed: (test: Case) =>
      isRowOf(test, present.get(test.suite.source) as Suite) ||
      (checksOf(test).length > 0 && checksOf(test).every(claim)),
  };
}
