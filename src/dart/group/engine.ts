import type { Run } from '../../run/run.ts';
import { groupBy } from '../../support/collections.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { runStock } from '../test/stock.ts';
import {
  failedTests,
  filesOf,
  joinRuns,
  type TestRequest,
  type TestRun,
  withoutFiles,
} from '../test/test-run.ts';
import { whyPackageStaysOut } from './eligibility.ts';
import { runGroup } from './group-run.ts';
import { runnerKernel } from './runner-kernel.ts';

/** Runs a package's tests with the answers of the stock runner, in an isolate group wherever that gives them. */
export async function runInGroup(pkg: ReadyPackage, run: Run, request: TestRequest): Promise<TestRun> {
  const stock = (reason: string) => runStock(pkg, request, reason);
  const reason = whyPackageStaysOut(pkg);
  if (reason) return stock(reason);
  const runner = await runnerKernel(pkg, run, request);
  if (!runner) return stock('the group host does not compile with this SDK and package:test');

  const group = await runGroup(pkg, runner, request);
  if (typeof group === 'string') return stock(group);
  if (group.run.fault?.interrupted) return group.run;
  const lacksCoverage = request.coverage && !group.run.hits;
  if (group.run.fault || lacksCoverage) {
    const whole = await stock('the group did not end well');
    // A crash must not wash a failure away.
    return { ...whole, unsteady: whole.fault || failedTests(whole).length > 0 ? [] : failedTests(group.run) };
  }

  const confirmed = await confirmFailures(pkg, runner, request, group.run);
  if (!confirmed)
    return runStock(pkg, { ...request, cores: undefined }, 'a test fails in the group, and passes apart');
  if (group.apart.size === 0) return confirmed;
  const rest = await runStock(pkg, { ...request, files: [...group.apart.keys()] });
  const engines = [...groupBy(group.apart.keys(), (file) => group.apart.get(file) ?? '')].map(
    ([why, files]) => ({
      engine: 'stock' as const,
      files,
      reason: why,
    }),
  );
  return joinRuns([confirmed, { ...rest, engines }]);
}

/** Gives each file that failed to the stock runner. Undefined when the group itself is why one fails. */
async function confirmFailures(pkg: ReadyPackage, runner: string, request: TestRequest, first: TestRun) {
  const suspects = filesOf(failedTests(first));
  if (suspects.length === 0) return first;
  // Coverage is not judged once a test has failed.
  const again = { ...request, coverage: false };
  const stock = await runStock(
    pkg,
    { ...again, files: suspects, cores: undefined },
    'it failed in the group',
  );
  const confirmed = joinRuns([withoutFiles(first, suspects), stock]);
  const failing = new Set(filesOf(failedTests(stock)));
  const cleared = new Set(suspects.filter((file) => !failing.has(file)));
  if (cleared.size === 0 || stock.fault) return confirmed;

  const second = await runGroup(pkg, runner, again);
  if (typeof second !== 'string' && failedTests(second.run).some((test) => cleared.has(test.file)))
    return undefined;
  return { ...confirmed, unsteady: failedTests(first).filter((test) => cleared.has(test.file)) };
}
