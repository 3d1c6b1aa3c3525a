import path from 'node:path';
import { shownTestCommand } from '../../dart/test/command.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { describeFailure } from '../../dart/test/failure.ts';
import { failedTests, filesOf, type TestRun } from '../../dart/test/test-run.ts';
import { asOperand } from '../../process/command.ts';
import { idMaker } from '../../report/finding-id.ts';
import type { Finding } from '../../report/types.ts';
import { byCodeUnit } from '../../support/collections.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { soloLines } from '../../syntax/solo.ts';
import { type ReadyPackage, reportPath } from '../../workspace/package.ts';

/** A file's failure to load has a name that holds this machine's path, so it gets one of ours. */
function nameOf(test: TestCase): string {
  return test.kind === 'load' ? `loading ${test.file}` : test.name;
}

export function testFingerprint(pkg: ReadyPackage, test: TestCase): string {
  return `${reportPath(pkg, test.file)}::${nameOf(test)}`;
}

export function flakyTests(run: TestRun): TestCase[] {
  return run.tests.filter((test) => test.retriedAfter && test.status === 'passed');
}

export function testFindings(pkg: ReadyPackage, run: TestRun): Finding[] {
  const idOf = idMaker('test');
  const about = (test: TestCase, severity: Finding['severity'], message: string): Finding => ({
    id: idOf(reportPath(pkg, test.file), severity, test.kind === 'load' ? 'loading' : test.name),
    fingerprint: testFingerprint(pkg, test),
    severity,
    blocking: severity === 'error',
    file: reportPath(pkg, test.file),
    line: test.line ?? 1,
    message,
    command: shownTestCommand(
      pkg,
      asOperand(test.file),
      ...(test.kind === 'test' ? [`--plain-name=${test.name}`] : []),
    ),
  });
  const failure = (test: TestCase, severity: Finding['severity'], lead: string): Finding => {
    const { file, line, message, output } = describeFailure(test, pkg.dir);
    return { ...about(test, severity, lead + message), file: reportPath(pkg, file), line, output };
  };
  const inOrder = (tests: TestCase[]) =>
    tests.toSorted((a, b) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const solo = (file: string, line: number): Finding => {
    const marked = run.tests.find(
      (test) => test.file === file && test.kind === 'test' && test.status !== 'skipped',
    );
    const place = reportPath(pkg, file);
    const message =
      'A test or group is marked `solo`, so the others in its file do not run. Remove the mark.';
    const fingerprint = marked ? testFingerprint(pkg, marked) : `${place}::solo`;
    return {
      id: idOf(place, 'solo'),
      fingerprint,
      severity: 'error',
      blocking: true,
      file: place,
      line,
      message,
    };
  };

  const silenced = new Set(filesOf(run.tests.filter((test) => test.skipReason === 'does not have "solo"')));
  return [
    ...inOrder(failedTests(run)).map((test) => failure(test, 'error', '')),
    ...filesOf(run.tests).flatMap((file) => {
      const lines = soloLines(readTextIfPresent(path.join(pkg.dir, file)) ?? '');
      return (lines.length === 0 && silenced.has(file) ? [1] : lines).map((line) => solo(file, line));
    }),
    ...inOrder(run.unsteady ?? []).map((test) =>
      failure(test, 'warning', 'Flaky: it failed, then passed.\n'),
    ),
    ...inOrder(flakyTests(run)).map((test) =>
      failure({ ...test, errors: test.retriedAfter ?? [] }, 'warning', 'Flaky: it passed only on a retry.\n'),
    ),
  ];
}
