import { oncePer } from '../../support/once.ts';
import { headersAround, wordingOf } from '../../syntax/tests-code.ts';
import { isLiteral } from './checks.ts';
import { type Case, checksOf, outsideTests, type Suite } from './suites.ts';

export const LOOP = /^(for|forEach)$/;

/** Whether one text stands for several cases: it is in a loop, holds one, or calls a helper's tests. */
function isRepeated({ via, wording, call, suite: { code } }: Case): boolean {
  if (via || wording.some((word) => LOOP.test(word))) return true;
  return headersAround(code, call.from).some((open) => LOOP.test(code.at(open - 1)));
}

/** The words of a file's repeated tests, and of the lines that it gained between its tests. */
const tableWordsIn = oncePer((suite: Suite) => {
  const { code, source } = suite;
  const repeated = suite.cases.filter(isRepeated);
  const isAdded = (line: number) => source.lines.some(([first, last]) => first <= line && line <= last);
  const rows = outsideTests(suite).flatMap(({ from, to }) =>
    Array.from({ length: repeated[0] ? to - from : 0 }, (_, offset) => ({
      from: from + offset,
      to: from + offset + 1,
    })),
  );
  const ranges = [
    ...rows.filter((range) => isAdded(code.spanOf(range).line)),
    ...repeated.map(({ call }) => call),
  ];
  const wordingVia = ({ via }: Case) => (via ? wordingOf(via.parsed.code, via) : []);
  return new Set([
    ...ranges.flatMap((range) => wordingOf(code, range)),
    ...repeated.flatMap((test) => [...wordingVia(test), ...checksOf(test).flatMap(({ wording }) => wording)]),
  ]);
});

/** Whether a table of the file now has a deleted test's values, and makes its calls. */
export function isRowOf({ wording }: Case, suite: Suite): boolean {
  const isCalled = (word: string, index: number) =>
    wording[index + 1] === '(' && /^\w/.test(word) && word !== 'equals';
  const isConstant = (index: number) => wording[index - 1] === '.' && /^[A-Z]/.test(wording[index - 2] ?? '');
  const needed = wording.filter(
    (word, index) => isLiteral(word) || isCalled(word, index) || isConstant(index),
  );
  return needed.length > 0 && needed.every((word) => tableWordsIn(suite).has(word));
}
