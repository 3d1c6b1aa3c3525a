import { groupBy } from '../support/collections.ts';
import { getOrCreate, oncePer } from '../support/once.ts';
import { dice, trigrams } from './likeness.ts';
import type { DartTest } from './tests.ts';

/** `file` is the path at the head, also for a test of the base whose file was renamed. */
export type PlacedTest = Pick<DartTest, 'name' | 'label' | 'wording'> & { file: string };

/** `moved` is to another file, under any name. A test that is not `new` may have been edited. */
export type TestMatch<Test> =
  | { status: 'same' | 'renamed' | 'moved'; base: Test; head: Test }
  | { status: 'new'; base?: undefined; head: Test }
  | { status: 'deleted'; base: Test; head?: undefined };

/** The likeness from which two tests with different names are the same one. */
const LEAST_LIKENESS = 0.7;
/** What equal names add to it. */
const NAME_WEIGHT = 0.5;
/** A feature that more tests than this share does not single one out. */
const MOST_SHARERS = 40;

/**
 * Tells what became of each test of the changed files. Each test of the base is taken once, so a copy is
 * new. The answer has the head's tests in their order, then the deleted ones.
 */
export function matchTests<Test extends PlacedTest>(base: Test[], head: Test[]): TestMatch<Test>[] {
  const origins = new Map<Test, Test>();
  const untaken = new Set(base);
  const orphans = () => head.filter((test) => !origins.has(test));
  const pair = (test: Test, old?: Test) => {
    if (old && !origins.has(test) && untaken.delete(old)) origins.set(test, old);
  };
  const pairBy = (keyOf: (test: Test) => string) => {
    const candidates = groupBy([...untaken].reverse(), keyOf);
    if (candidates.size > 0) for (const test of orphans()) pair(test, candidates.get(keyOf(test))?.pop());
  };
  pairBy((test) => `${test.file}\0${test.label}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${test.name}\0${textOf(test)}`);
  pairBy((test) => `${test.label}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${test.label}`);
  pairBy((test) => `${test.name}\0${textOf(test)}`);
  pairBy((test) => `${test.file}\0${textOf(test)}`);
  pairBy(textOf);
  for (const { test, old } of alikePairs(orphans(), [...untaken])) pair(test, old);
  pairBy((test) => `${test.file}\0${test.name}`);

  const matches = head.map((test): TestMatch<Test> => {
    const old = origins.get(test);
    if (!old) return { status: 'new', head: test };
    const status = old.file !== test.file ? 'moved' : old.label === test.label ? 'same' : 'renamed';
    return { status, base: old, head: test };
  });
  return [...matches, ...[...untaken].map((old) => ({ status: 'deleted' as const, base: old }))];
}

/** Best first. Only tests that share something rare are compared, so the work does not grow with the square. */
function alikePairs<Test extends PlacedTest>(tests: Test[], olds: Test[]) {
  if (tests.length === 0 || olds.length === 0) return [];
  const featuresOf = (test: Test) => [`\0${test.name}`, ...trigramsOf(test)];
  const sharers = new Map<string, Test[]>();
  for (const old of olds)
    for (const feature of featuresOf(old)) getOrCreate(sharers, feature, () => []).push(old);
  const pairs = tests.flatMap((test) => {
    const lists = featuresOf(test).map((feature) => sharers.get(feature) ?? []);
    const rarest = lists.filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
    const candidates = new Set<Test>();
    for (const list of rarest)
      if (list.length <= MOST_SHARERS && candidates.size < MOST_SHARERS)
        for (const old of list) candidates.add(old);
    return [...candidates].map((old) => ({ test, old, score: likeness(test, old) }));
  });
  return pairs.filter(({ score }) => score >= LEAST_LIKENESS).sort((a, b) => b.score - a.score);
}

function likeness(a: PlacedTest, b: PlacedTest): number {
  return dice(trigramsOf(a), trigramsOf(b)) + NAME_WEIGHT * dice(nameWordsOf(a), nameWordsOf(b)) ** 2;
}

const textOf = oncePer(({ wording }: PlacedTest) => wording.join(' '));

const nameWordsOf = oncePer(({ name }: PlacedTest) => new Set(name.toLowerCase().match(/[\p{L}\d]+/gu)));

const trigramsOf = oncePer(({ wording }: PlacedTest) => trigrams(wording));
