import type { Run } from '../../run/run.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { confirmFailures, inPlaceOf } from '../test/confirm.ts';
import { runApart, runStock } from '../test/stock.ts';
import { joinRuns, type TestRequest, type TestRun } from '../test/test-run.ts';
import { whyPackageStaysOut } from './eligibility.ts';
import { runGroup } from './group-run.ts';
import { compiledRunner } from './runner.ts';

/** Runs a package's tests with the answers of the stock runner, in an isolate group wherever that gives them. */
export async function runInGroup(pkg: ReadyPackage, run: Run, request: TestRequest): Promise<TestRun> {
  const stock = (reason: string) => runStock(pkg, request, reason);
  const reason = whyPackageStaysOut(pkg);
  if (reason) return stock(reason);
  const runner = await compiledRunner(pkg, run);
  if (!runner) return stock('the group host does not compile with this SDK and package:test');

  const group = await runGroup(pkg, runner, request);
  if (typeof group === 'string') return stock(group);
  if (group.run.fault?.interrupted) return group.run;
  const lacksCoverage = request.coverage && !group.run.hits;
  if (group.run.fault || lacksCoverage)
    return inPlaceOf(group.run, await stock('the group did not end well'));

  const confirmed = await confirmFailures(pkg, request, group.run, {
    name: 'group',
    async again(rerun) {
      const second = await runGroup(pkg, runner, rerun);
      return typeof second === 'string' ? { tests: [] } : second.run;
    },
  });
  if (!confirmed)
    return runStock(pkg, { ...request, cores: undefined }, 'a test fails in the group, and passes apart');
  if (group.apart.size === 0) return confirmed;
  return joinRuns([confirmed, await runApart(pkg, request, group.apart)]);
}
