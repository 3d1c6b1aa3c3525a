import { groupBy } from '../../support/collections.ts';
import { inScratchFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { confirmFailures, inPlaceOf } from '../test/confirm.ts';
import { runApart, runStock, stockUses } from '../test/stock.ts';
import { testConfigurationOf, testFilesOf } from '../test/test-files.ts';
import { joinRuns, type TestRequest, type TestRun, withoutFiles } from '../test/test-run.ts';
import { type Bundle, deal, writeBundles } from './bundles.ts';
import { filesThatStayApart, whyNoBundles } from './eligibility.ts';
import { unbundle, unbundleText } from './unbundle.ts';

const WHY_BUNDLE = 'test-engine is bundle';

/** Runs a package's test files as one suite for each core. The stock runner confirms whatever goes wrong there. */
export async function runInBundles(pkg: ReadyPackage, request: TestRequest, cores: number): Promise<TestRun> {
  const stock = (reason: string) => runStock(pkg, request, reason);
  const refusal = whyNoBundles(pkg, request);
  if (refusal) return stock(refusal);

  const files = request.files ?? testFilesOf(pkg);
  const apart = filesThatStayApart(pkg, files);
  const stated = Number(pkg.settings.concurrency ?? testConfigurationOf(pkg).concurrency);
  const piles = deal(
    pkg,
    files.filter((file) => !apart.has(file)),
    Math.min(cores, stated >= 1 ? stated : cores),
  );
  for (const [file, other] of piles) if (file && !other) apart.set(file, 'it has a core to itself');
  const shared = piles.filter((pile) => pile.length > 1);
  if (shared.length === 0) return runApart(pkg, request, apart);

  return inScratchFolder(pkg.dir, async (folder) => {
    const bundles = writeBundles(pkg, folder, shared);
    const { run, unanswered } = await runTogether(pkg, request, bundles, apart);
    if (run.fault?.interrupted) return run;
    if (run.fault || (request.coverage && !run.hits))
      return inPlaceOf(run, await stock('the bundles did not end well'));

    const confirmed = await confirmFailures(pkg, request, withoutFiles(run, unanswered.keys()), {
      name: 'bundle',
      again: async (rerun) => (await runTogether(pkg, rerun, bundles, new Map())).run,
    });
    if (!confirmed) return stock('a test fails in a bundle, and passes apart');
    if (unanswered.size === 0) return confirmed;
    const lost = run.tests.filter((test) => unanswered.has(test.file));
    return joinRuns([confirmed, inPlaceOf({ tests: lost }, await runApart(pkg, request, unanswered))]);
  });
}

/** The bundles and the other files share one start of the runner. The bundles, being longer, go first. */
async function runTogether(
  pkg: ReadyPackage,
  request: TestRequest,
  bundles: Bundle[],
  apart: Map<string, string>,
): Promise<{ run: TestRun; unanswered: Map<string, string> }> {
  const files = [...bundles.map(({ file }) => file), ...apart.keys()];
  const { tests, fault, hits } = await runStock(pkg, { ...request, files });
  const byFile = groupBy(tests, (test) => test.file);
  const parts = bundles.map((bundle) => unbundle(bundle, byFile.get(bundle.file) ?? []));
  for (const { file } of bundles) byFile.delete(file);
  const bundled = bundles.flatMap(({ members }) => members).sort();
  return {
    run: {
      tests: [...parts.flatMap((part) => part.tests), ...[...byFile.values()].flat()],
      fault: fault && { ...fault, reason: unbundleText(fault.reason, bundles) },
      hits,
      engines: [{ engine: 'bundle', files: bundled, reason: WHY_BUNDLE }, ...stockUses(apart)],
    },
    unanswered: new Map(parts.flatMap((part) => [...part.unanswered])),
  };
}
