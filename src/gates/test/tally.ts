import type { TestResult } from '../../report/types.ts';
import { judge } from '../../report/verdict.ts';
import { formatCount, listSome } from '../../support/words.ts';

type Counted = 'passed' | 'failed' | 'skipped' | 'flaky' | 'filesNotRun' | 'goldenFailures' | 'engines';

/** What one run of tests showed, or several runs together. */
export interface Tally extends Required<Pick<TestResult, Counted | 'findings'>> {
  /** Why the run does not show that all went well. */
  doubt?: string;
  /** Whether other shards have the rest of the package's tests. */
  isPart?: boolean;
}

const NONE_RAN =
  'No test ran: all were skipped, filtered out or for another platform. Check `tags`, `platform` and the skips.';

export function judgeTally({ doubt, isPart, ...tally }: Tally): TestResult & { notes: string[] } {
  const { passed, failed, skipped, flaky, findings, filesNotRun, goldenFailures, engines } = tally;
  const noneRan = passed + failed === 0;
  const judged = judge(findings, doubt ?? (noneRan && !isPart ? NONE_RAN : undefined));
  const shown = Object.entries({ failed, passed, skipped, flaky }).filter(
    ([word, count]) => count > 0 || word === 'passed',
  );
  const notes = [
    filesNotRun.length > 0 &&
      `Skipped whole, not selected, or for another platform: ${listSome(filesNotRun, 10)}.`,
    goldenFailures.length > 0 && `Golden failure images: ${listSome(goldenFailures, 20)}.`,
    engines.some(({ engine }) => engine === 'bundle') && 'Test files were bundled, so they shared globals.',
  ].filter((note) => note !== false);
  return {
    ...(noneRan && judged.verdict === 'pass'
      ? { verdict: 'not-applicable', reason: 'No test of this share ran.' }
      : judged),
    observed: shown.map(([word, count]) => `${formatCount(count)} ${word}`).join(', '),
    ...tally,
    notes,
  };
}
