import { type Habit, leave, type Survey, type Usage } from './habits.ts';

/** Runs that differ only in these check the same. */
const PACE = new Set(['concurrency', 'ordering-seed', 'min-coverage']);

/**
 * The gate runs a package's tests once. So of its present runs, the one that leaves out the least gives the habits,
 * and each that does something else is listed.
 */
export function habitsOfWidestRun(usages: Usage[], survey: Survey): Habit[] {
  const runs = usages
    .flatMap(({ testRun, habits }) => (testRun ? { ...testRun, habits } : []))
    .sort((a, b) => a.narrowness - b.narrowness);
  const [widest] = runs;
  if (!widest) return [];
  const sayingsOf = (habits: Habit[]) =>
    habits.flatMap(({ key, value }) => (PACE.has(key) ? [] : JSON.stringify([key, value])));
  const taken = new Set(sayingsOf(widest.habits));
  const others = runs.filter(
    ({ narrowness, habits }) =>
      narrowness > widest.narrowness || !sayingsOf(habits).every((each) => taken.has(each)),
  );
  for (const { source, shown } of others)
    leave(
      { source, survey },
      `\`${shown}\` is a second run of a package's tests. Keep it as a step, if it adds any.`,
    );
  // Where jobs share the tests out by tag, one job's tags would drop the tests of the rest.
  const isSharedOut = others.some(({ narrowness }) => narrowness === widest.narrowness);
  return widest.habits.filter(({ key }) => !isSharedOut || !/tags$/.test(key));
}
