import path from 'node:path';
import { type Change, changeOf } from '../../change/change.ts';
import { textAt } from '../../change/entries.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import type { Run } from '../../run/run.ts';
import { oncePer } from '../../support/once.ts';
import { type DartTest, type TestFile, testsIn } from '../../syntax/tests.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import { matchTests, type TestMatch } from '../../syntax/tests-matching.ts';
import { reportPath } from '../../workspace/package.ts';

type Status = TestMatch<unknown>['status'];

export interface ChangedTests {
  head: TestFile;
  base?: TestFile;
  oldFile?: string;
  statuses: Map<DartTest, Status>;
}

/** The tests of every changed Dart file, by its absolute path. A test may have moved between packages. */
export const changedTestsOf = oncePer(async (run: Run) => {
  const change = (await changeOf(run)) as Change;
  const absolute = (file: string) => path.join(run.repository.root, file);
  const suites = new Set(
    run.packagesWith('vacuity').flatMap((pkg) => testFilesOf(pkg).map((file) => reportPath(pkg, file))),
  );
  const changed = change.files.filter(({ path: file }) => suites.has(file) || /test.*\.dart$/.test(file));
  const baseTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  const files = new Map<string, ChangedTests>();
  for (const { path: file, oldPath } of changed) {
    const baseText = baseTexts.get(oldPath ?? '');
    files.set(absolute(file), {
      head: testsIn(textAt(absolute(file)) ?? ''),
      base: baseText === undefined ? undefined : testsIn(baseText),
      oldFile: oldPath && absolute(oldPath),
      statuses: new Map(),
    });
  }
  const placed = (side: 'head' | 'base') =>
    [...files].flatMap(([file, each]) => (each[side]?.tests ?? []).map((test) => ({ ...test, file, test })));
  for (const { head, status } of matchTests(placed('base'), placed('head')))
    if (head) files.get(head.file)?.statuses.set(head.test, status);
  return files;
});

export function declarationAt({ tests }: TestFile, line = 0): DartTest | undefined {
  return tests.findLast((test) => test.line <= line && line <= test.endLine);
}

/** The runner gives no line for a test whose path has a space. */
export function declarationOf(source: TestFile, { name, line }: TestCase): DartTest | undefined {
  return (
    source.tests.find((test) => test.fullName === name && test.line === (line ?? test.line)) ??
    declarationAt(source, line)
  );
}

/** All that could decide which computed names a file has: its code, less plain tests and the bodies of the others. */
export function scaffoldOf(file: TestFile | undefined): string {
  if (!file) return '';
  const words: string[] = [];
  let from = 0;
  for (const { call, fullName, name } of file.tests) {
    words.push(...wordingOf(file.code, { from, to: call.from }), fullName === undefined ? name : '');
    from = call.to;
  }
  words.push(...wordingOf(file.code, { from, to: file.code.pieces.length }));
  return words.filter((word) => word !== '' && word !== ';').join(' ');
}
