import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import { type Check, checkOf } from './helpers.ts';
import { pairUp } from './pairing.ts';
import { mentionsRemoved, removedCode } from './removed-code.ts';
import { basename, type Sides } from './sides.ts';
import type { Source } from './sources.ts';
import { type Case, checksOf, outsideTests, type Suite } from './suites.ts';

export type Ledger = ReturnType<typeof ledgerOf>;

export const textOf = ({ wording }: Check) => wording.join(' ');
export const isLiteral = (word: string) => /^['\d]/.test(word);

/** Accounts for what tests lost: it went with its code, or it turns up elsewhere in the change. */
export function ledgerOf(
  sides: Sides,
  code: Source[],
  before: Suite[],
  after: Suite[],
  matches: TestMatch<Case>[],
) {
  const suiteAt = new Map(after.map((suite) => [suite.path, suite]));
  const removed = oncePer(() => removedCode(sides, code));
  const wordsIn = oncePer(({ code }: Suite) => new Set(wordingOf(code, { from: 0, to: code.pieces.length })));
  const edited = matches.filter(({ base, head }) => base?.wording.join(' ') !== head?.wording.join(' '));

  const arrivals = oncePer(() => {
    const shared = (suite: Suite) =>
      outsideTests(suite).flatMap((range) => suite.helpers.checksIn(suite.path, suite.code, range));
    const gains = edited.flatMap(({ base, head }) =>
      head ? pairUp(base ? checksOf(base) : [], checksOf(head), textOf).gained : [],
    );
    const inSetUp = pairUp(before.flatMap(shared), after.flatMap(shared), textOf).gained;
    return { once: groupBy(gains, textOf), forAll: new Set(inSetUp.map(textOf)) };
  });
  /** Whether the change adds this assertion elsewhere. Each addition to a test answers for one loss. */
  const claim = (check: Check) =>
    arrivals(sides).forAll.has(textOf(check)) || arrivals(sides).once.get(textOf(check))?.pop() !== undefined;

  /** The words of the new and edited tests of a file, and of the lines that it gained between its tests. */
  const editsByFile = groupBy(
    edited.flatMap(({ head }) => head ?? []),
    ({ file }) => file,
  );
  const freshWordsIn = oncePer((suite: Suite) => {
    const added = new Set(
      suite.source.lines.flatMap(([first, last]) =>
        Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
      ),
    );
    const words = new Set<string>();
    const { code } = suite;
    for (let from = 0; from < code.pieces.length; from++)
      if (added.has(code.spanOf({ from, to: from + 1 }).line))
        words.add(wordingOf(code, { from, to: from + 1 })[0] ?? '');
    for (const test of editsByFile.get(suite.path) ?? [])
      if (isRepeated(test)) for (const word of checkOf(code, test.call).wording) words.add(word);
    return words;
  });

  return {
    claim,
    isAboutRemoved(wording: string[], file: string, only?: 'names'): boolean {
      const suite = suiteAt.get(file);
      const all = removed(sides);
      return mentionsRemoved(
        wording,
        only ? { ...all, members: new Set(), texts: [] } : all,
        suite ? wordsIn(suite) : new Set(),
      );
    },
    /** Whether the file that a test file is named after was deleted. */
    isSubjectGone: ({ path }: Suite) =>
      code.some(
        (source) =>
          source.text === '' &&
          basename(source.path) === basename(path).replace(/_test\.dart$/, '.dart') &&
          removed(sides).names.size > 0,
      ),
    /** Whether a deleted test lives on in another test, or as a row of a table. */
    isAbsorbed(test: Case): boolean {
      const checks = checksOf(test);
      const suite = suiteAt.get(test.file);
      const values = test.wording.filter(isLiteral);
      const rows =
        values.length > 0
          ? values
          : checks.flatMap(({ wording }) => wording).filter((word) => /^\w/.test(word));
      const isRow =
        suite?.cases.some(isRepeated) &&
        rows.length > 0 &&
        rows.every((word) => freshWordsIn(suite).has(word));
      return isRow || (checks.length > 0 && checks.every(claim));
    },
  };
}

/** Whether one text stands for several tests or cases: it is in a loop, holds one, or calls a helper's tests. */
export const isRepeated = oncePer(({ via, wording, call, suite: { code } }: Case): boolean => {
  const LOOP = /^(for|forEach)$/;
  if (via || wording.some((word) => LOOP.test(word))) return true;
  for (let index = call.from - 1; index >= 0; index--) {
    const partner = code.pieces[index]?.partner ?? index;
    const isHeader =
      code.at(index) === ')' &&
      (index === call.from - 1 || (code.pieces[index + 1]?.partner ?? 0) > call.from);
    if ((isHeader || partner > index) && LOOP.test(code.at(Math.min(partner, index) - 1))) return true;
    index = Math.min(partner, index);
  }
  return false;
});
