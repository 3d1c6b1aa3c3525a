import { runTests } from '../../dart/test/run-tests.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import { joinRuns, type TestRun } from '../../dart/test/test-run.ts';
import { fitCommandLine } from '../../process/command.ts';
import { childController } from '../../process/interrupt.ts';
import type { Run } from '../../run/run.ts';
import { testShareOf } from '../../run/shards/share.ts';
import { expectedTestSeconds } from '../../run/timings.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { secondsSince } from '../../support/words.ts';
import type { ReadyPackage } from '../../workspace/package.ts';

export interface TestObservation {
  /** Undefined when the package has no test file. */
  result: Promise<(TestRun & { seconds: number }) | undefined>;
  /** Stops tests that were started ahead of an analysis which then found errors. */
  abandon(): void;
}

const observationsOf = oncePer((_run: Run) => new Map<ReadyPackage, TestObservation>());
const withCoverage = oncePer(
  (run: Run) => new Set(run.packagesWith('coverage').filter((pkg) => !pkg.isExample)),
);

/** Queues a package's tests, once in a run. The gates that need them all read this one result. */
export function observeTests(pkg: ReadyPackage, run: Run): TestObservation {
  return getOrCreate(observationsOf(run), pkg, () => {
    const controller = childController(run.signal);
    const result = observe(pkg, run, controller.signal);
    // Its reader may come much later, or never.
    result.catch(() => {}).finally(() => controller.abort());
    return { result, abandon: () => controller.abort() };
  });
}

async function observe(pkg: ReadyPackage, run: Run, signal: AbortSignal) {
  if (testFilesOf(pkg).length === 0) return undefined;
  const share = testShareOf(pkg);
  const width = (share ?? testFilesOf(pkg)).length;
  return run.budget.run({ weight: expectedTestSeconds(run.repository, pkg), width }, async (cores) => {
    const since = performance.now();
    const request = {
      timeout: pkg.settings.timeout,
      since,
      signal,
      cores,
      coverage: withCoverage(run).has(pkg),
      withoutLines: !pkg.settings.gates.includes('vacuity') && !run.configuration.settings.contract,
    };
    if (!share) return { ...(await runTests(pkg, run, request)), seconds: secondsSince(since) };
    const runs: TestRun[] = [];
    for (const files of fitCommandLine(share)) runs.push(await runTests(pkg, run, { ...request, files }));
    return { ...joinRuns(runs), seconds: secondsSince(since) };
  });
}
