import type { ReadyPackage } from '../../workspace/package.ts';
import { runStock } from './stock.ts';
import { failedTests, filesOf, joinRuns, type TestRequest, type TestRun, withoutFiles } from './test-run.ts';

export interface FastEngine {
  name: 'group' | 'bundle';
  /** Runs the same files on it once more, and gives the tests. */
  again(request: TestRequest): Promise<Pick<TestRun, 'tests'>>;
}

/** Gives each file that failed on a fast engine to the stock runner. Undefined when the engine is all that is wrong. */
export async function confirmFailures(
  pkg: ReadyPackage,
  request: TestRequest,
  first: TestRun,
  { name, again }: FastEngine,
): Promise<TestRun | undefined> {
  const itsOwn = new Set(first.engines.flatMap((use) => (use.engine === name ? use.files : [])));
  const suspects = filesOf(failedTests(first)).filter((file) => itsOwn.has(file));
  if (suspects.length === 0) return first;
  // Coverage is not judged once a test has failed.
  const rerun = { ...request, coverage: false };
  const stock = await runStock(
    pkg,
    { ...rerun, files: suspects, cores: undefined },
    `it failed in the ${name}`,
  );
  const confirmed = joinRuns([withoutFiles(first, suspects), stock]);
  const failing = new Set(filesOf(failedTests(stock)));
  const cleared = new Set(suspects.filter((file) => !failing.has(file)));
  if (cleared.size === 0 || stock.fault) return confirmed;

  // A run of the whole package in this one's place could wash a confirmed failure away.
  if (failedTests(await again(rerun)).some((test) => cleared.has(test.file)))
    return failing.size > 0 ? confirmed : undefined;
  return { ...confirmed, unsteady: failedTests(first).filter((test) => cleared.has(test.file)) };
}

/** The stock run that takes the place of one that went wrong. A crash must not wash a failure away. */
export function inPlaceOf(lost: Pick<TestRun, 'tests'>, stock: TestRun): TestRun {
  return { ...stock, unsteady: stock.fault || failedTests(stock).length > 0 ? [] : failedTests(lost) };
}
