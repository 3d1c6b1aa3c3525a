import path from 'node:path';
import type { TestCase } from '../../dart/test/events.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import type { Run } from '../../run/run.ts';
import { groupBy } from '../../support/collections.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { type DartTest, testsIn } from '../../syntax/tests.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { type ChangedTests, changedTestsOf, declarationOf, scaffoldOf } from './declared-tests.ts';
import type { Sides } from './sides.ts';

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
  const usesChanged = inputsChecker(pkg, changed, sides, run);
  const byFile = groupBy(distinct(ran.filter(({ kind }) => kind === 'test')), (test) => test.file);
  for (const name of new Set([...testFilesOf(pkg), ...byFile.keys()])) {
    const file = path.join(pkg.dir, name);
    const [known, tests = []] = [changedTests.get(file), byFile.get(name)];
    const mayGrow = (known && scaffoldOf(known.head) !== scaffoldOf(known.base)) || usesChanged(file);
    if (!known && !mayGrow) continue;
    sortInto(
      found,
      tests,
      known ?? { head: testsIn(readTextIfPresent(file) ?? ''), oldFile: file, statuses: new Map() },
      mayGrow,
    );
    for (const [{ label, line, endLine }, status] of known?.statuses ?? []) {
      const isIts = (test: TestCase) => !test.line || (line <= test.line && test.line <= endLine);
      if (status === 'new' && !tests.some(isIts)) found.notRun.push(`${name}::${label}`);
    }
  }
  return found;
}

/** `mayGrow` says that the file could have new computed names, also from declarations that are not new. */
function sortInto(
  found: NewTests,
  tests: TestCase[],
  { head, oldFile, statuses }: ChangedTests,
  mayGrow: boolean,
): void {
  for (const test of tests) {
    const declaration = declarationOf(head, test);
    const status = declaration && statuses.get(declaration);
    const isStated = declaration?.fullName === test.name;
    if (status === 'renamed' || status === 'moved' || (status !== 'new' && (isStated || !mayGrow))) continue;
    if (test.status === 'skipped' && !/^(true|r?['"].*)$/s.test(skipOf(declaration) ?? '')) {
      if (status === 'new') found.notRun.push(`${test.file}::${test.name}`);
    } else if (isStated || !oldFile) found.certain.push(test);
    else found.computed.push({ test, oldFile, isDeclarationNew: status === 'new' });
  }
}

/** Tells whether a test file loads a changed helper, or could read a changed fixture. */
function inputsChecker(pkg: ReadyPackage, changed: string[], sides: Sides, { workspace }: Run) {
  const homes = new Set([undefined, ...sides.involved.map(({ dir }) => dir)]);
  const suites = new Set(testFilesOf(pkg).map((file) => path.join(pkg.dir, file)));
  const inputs = changed.filter(
    (file) => homes.has(workspace.ownerOf(file)?.dir) && !suites.has(file) && !file.endsWith('_test.dart'),
  );
  const hasFixture = inputs.some((file) => !file.endsWith('.dart'));
  return (file: string): boolean => {
    if (hasFixture || inputs.length === 0) return hasFixture;
    const loaded = sides.withHelpers([file]);
    return inputs.some((helper) => loaded.has(helper));
  };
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
