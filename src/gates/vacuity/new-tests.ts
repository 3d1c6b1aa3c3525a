import path from 'node:path';
import { type Change, changeOf } from '../../change/change.ts';
import { importGraphOf } from '../../dart/import-graph.ts';
import type { TestCase } from '../../dart/test/events.ts';
import type { Run } from '../../run/run.ts';
import { groupBy } from '../../support/collections.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { oncePer } from '../../support/once.ts';
import { type DartTest, type TestFile, testsIn } from '../../syntax/tests.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import { matchTests, type TestMatch } from '../../syntax/tests-matching.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import type { Sides } from './sides.ts';

type Status = TestMatch<unknown>['status'];

interface ChangedTests {
  head: TestFile;
  base?: TestFile;
  oldFile?: string;
  statuses: Map<DartTest, Status>;
}

/** A test whose name is worked out when its file loads. Only the base can say whether it had that name. */
export interface Computed {
  test: TestCase;
  /** Where its file was at the base. Absolute. */
  oldFile: string;
  isDeclarationNew: boolean;
}

export interface NewTests {
  certain: TestCase[];
  computed: Computed[];
  /** Declared by the change, but left out of the run, or skipped on a condition. As `file::name`. */
  notRun: string[];
}

/** The tests of every changed Dart file, by its absolute path. A test may have moved between packages. */
const changedTestsOf = oncePer(async (run: Run) => {
  const change = (await changeOf(run)) as Change;
  const absolute = (file: string) => path.join(run.repository.root, file);
  const changed = change.files.filter(({ path: file }) => /\.dart$/.test(file) && /test/.test(file));
  const baseTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  const files = new Map<string, ChangedTests>();
  for (const { path: file, oldPath } of changed) {
    const baseText = baseTexts.get(oldPath ?? '');
    files.set(absolute(file), {
      head: testsIn(readTextIfPresent(absolute(file)) ?? ''),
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

/** Which of the tests that ran with the change are new. `changed` are the paths of its tests and fixtures. */
export async function newTestsOf(
  pkg: ReadyPackage,
  ran: TestCase[],
  changed: string[],
  sides: Sides,
  run: Run,
): Promise<NewTests> {
  const found: NewTests = { certain: [], computed: [], notRun: [] };
  const changedTests = await changedTestsOf(run);
  const own = changed.filter(
    (file) =>
      sides.involved.some(({ dir }) => run.workspace.ownerOf(file)?.dir === dir) ||
      !run.workspace.ownerOf(file),
  );
  const hasNewFixtures = own.some((file) => !file.endsWith('.dart'));
  const byFile = groupBy(distinct(ran.filter(({ kind }) => kind === 'test')), (test) =>
    path.join(pkg.dir, test.file),
  );
  const helpers = own.filter((file) => file.endsWith('.dart') && !file.endsWith('_test.dart'));

  for (const [file, tests] of byFile) {
    const known = changedTests.get(file);
    const loadsChangedHelper = () => {
      const loaded = importGraphOf(pkg).loadedBy([file], (link) => !sides.isTest(link.file ?? ''));
      return helpers.some((helper) => loaded.has(helper));
    };
    const mayGrow =
      hasNewFixtures ||
      (known && scaffoldOf(known.head) !== scaffoldOf(known.base)) ||
      (helpers.length > 0 && loadsChangedHelper());
    if (!known && !mayGrow) continue;
    const source = known?.head ?? testsIn(readTextIfPresent(file) ?? '');
    const oldFile = known ? known.oldFile : file;
    for (const test of tests) {
      const declaration = declarationOf(source, test);
      const status = declaration && known?.statuses.get(declaration);
      const isStated = declaration?.fullName === test.name;
      if (status === 'renamed' || status === 'moved' || (status !== 'new' && (isStated || !mayGrow)))
        continue;
      if (test.status === 'skipped' && !/^(true|r?['"].*)$/s.test(skipOf(declaration) ?? '')) {
        if (status === 'new') found.notRun.push(`${test.file}::${test.name}`);
      } else if (isStated || !oldFile) found.certain.push(test);
      else found.computed.push({ test, oldFile, isDeclarationNew: status === 'new' });
    }
  }
  for (const [file, { statuses }] of changedTests) {
    if (run.workspace.ownerOf(file)?.dir !== pkg.dir || !file.endsWith('_test.dart')) continue;
    const lines = (byFile.get(file) ?? []).map(({ line = 0 }) => line);
    for (const [{ label, line, endLine }, status] of statuses)
      if (status === 'new' && !lines.some((each) => each === 0 || (line <= each && each <= endLine)))
        found.notRun.push(`${path.relative(pkg.dir, file).replaceAll('\\', '/')}::${label}`);
  }
  return found;
}

function skipOf(declaration: Pick<DartTest, 'skip' | 'group'> | undefined): string | undefined {
  return declaration && (declaration.skip ?? skipOf(declaration.group));
}

export function keyOf({ file, line, name }: TestCase): string {
  return `${file}\0${line}\0${name}`;
}

/** A test that runs on several platforms is one test. */
function distinct(tests: TestCase[]): TestCase[] {
  return [...groupBy(tests, keyOf).values()].flatMap(
    (same) => same.find(({ status }) => status === 'passed') ?? same.slice(0, 1),
  );
}

/** All that could decide which computed names a file has: its code, less plain tests and the bodies of the others. */
function scaffoldOf(file: TestFile | undefined): string {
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
