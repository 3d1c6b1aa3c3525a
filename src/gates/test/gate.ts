import path from 'node:path';
import { importGraphOf } from '../../dart/import-graph.ts';
import { shownTestCommand } from '../../dart/test/command.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { goldenImages } from '../../dart/test/failure.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import { failedTests, filesOf, type TestRun } from '../../dart/test/test-run.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { AnalyzeResult, GateResult, TestResult } from '../../report/types.ts';
import { blocked, notApplicable } from '../../report/verdict.ts';
import { testShareOf } from '../../run/shards/share.ts';
import { listSome, plural } from '../../support/words.ts';
import { libraryFiles } from '../../workspace/library-files.ts';
import { dartFiles, type ReadyPackage, reportPath } from '../../workspace/package.ts';
import type { Gate } from '../gate.ts';
import { flakyTests, testFindings, testFingerprint } from './findings.ts';
import { observeTests } from './observe.ts';
import { judgeTally } from './tally.ts';

const NOT_RUN_INTEGRATION = 'The tests in integration_test/ need a device, and did not run.';

export const testGate: Gate = {
  needs: ['analyze'],
  headStart(run) {
    for (const pkg of run.packagesWith('test')) observeTests(pkg, run);
  },
  plan: (pkg) => [shownTestCommand(pkg)],
  async assess(pkg, run, earlier) {
    const { result, abandon } = observeTests(pkg, run);
    const obstacle = whyBlocked(earlier.analyze);
    if (obstacle) {
      abandon();
      await result.catch(() => {});
      return blocked(obstacle);
    }
    const observed = await result;
    return observed ? { ...judgeTests(pkg, observed), seconds: observed.seconds } : withoutTests(pkg);
  },
};

function whyBlocked(analysis: AnalyzeResult | undefined): string | undefined {
  if (analysis?.errors) return `The analyzer found ${plural(analysis.errors, 'error')}. Mend the code first.`;
  return analysis?.verdict === 'undetermined'
    ? 'The analyze gate is undetermined. Mend that first.'
    : undefined;
}

function hasIntegrationTests(pkg: ReadyPackage): boolean {
  return dartFiles(pkg, 'integration_test/').some((file) => file.endsWith('_test.dart'));
}

function withoutTests(pkg: ReadyPackage): GateResult {
  if (hasIntegrationTests(pkg)) return notApplicable(NOT_RUN_INTEGRATION);
  if (pkg.isExample) return notApplicable('It is an example without tests.');
  const declares = (file: string) => importGraphOf(pkg).source(path.join(pkg.dir, file)).declares;
  if (!libraryFiles(pkg).some(declares)) return notApplicable('It has no tests, and lib/ declares nothing.');
  const file = reportPath(pkg, 'pubspec.yaml');
  const message = 'The package has code in lib/ and no tests. Add one under test/, or give it fewer `gates`.';
  const finding = {
    id: idMaker('test')(file, 'no tests'),
    fingerprint: `${file}::no tests`,
    file,
    line: 1,
    message,
  };
  const findings = [{ ...finding, severity: 'error' as const, blocking: true }];
  return { verdict: 'fail', observed: 'no tests', findings };
}

export function judgeTests(pkg: ReadyPackage, run: TestRun): TestResult {
  const counted = (status: TestCase['status']) => run.tests.filter((test) => test.status === status);
  const passedTests = counted('passed').filter((test) => test.kind === 'test');
  const failures = failedTests(run);
  const inReport = (files: string[]) => files.map((file) => reportPath(pkg, file));
  const ran = new Set(filesOf([...passedTests, ...failures]));
  const files = testShareOf(pkg) ?? testFilesOf(pkg);
  const result = judgeTally({
    passed: passedTests.length,
    failed: failures.length,
    skipped: counted('skipped').length,
    flaky: flakyTests(run).length + (run.unsteady?.length ?? 0),
    findings: testFindings(pkg, run),
    filesNotRun: run.fault ? [] : inReport(files.filter((file) => !ran.has(file))),
    goldenFailures: inReport([...new Set(failures.flatMap((test) => goldenImages(test, pkg.dir)))]),
    engines: run.engines.map((use) => ({ ...use, files: inReport(use.files) })),
    doubt: doubtOf(pkg, run),
    isPart: pkg.share?.split !== undefined,
  });
  if (hasIntegrationTests(pkg)) result.notes.push(NOT_RUN_INTEGRATION);
  return { ...result, output: run.fault?.output || undefined, command: shownTestCommand(pkg) };
}

function doubtOf(pkg: ReadyPackage, { fault, unsteady = [] }: TestRun): string | undefined {
  if (fault) return fault.reason;
  const names = unsteady.map((test) => testFingerprint(pkg, test));
  return names.length > 0 ? `Flaky: ${listSome(names)} failed, and then passed. Make it steady.` : undefined;
}
