import { statSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import PQueue from 'p-queue';
import type { Change } from '../../change/change.ts';
import { withBaseWorktree } from '../../change/worktree.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { filesOf, type TestRun } from '../../dart/test/test-run.ts';
import type { VacuityResult } from '../../report/types.ts';
import { notApplicable } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { asMap, parseYamlMap, readTextIfPresent } from '../../support/files.ts';
import { oncePer } from '../../support/once.ts';
import { relativePath } from '../../support/paths.ts';
import { listSome, secondsSince } from '../../support/words.ts';
import { readCode } from '../../syntax/tests-code.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { runnerFor } from './attempt.ts';
import { newAmong } from './computed-names.ts';
import { judgeVacuity } from './judge.ts';
import { newTestsOf } from './new-tests.ts';
import { unknown } from './outcome.ts';
import { type Sides, sidesOf } from './sides.ts';
import { stageOf } from './stage.ts';
import { tryTests } from './trial.ts';

const NO_NEW_TEST = 'The change adds no test that runs here.';
const ONLY_TESTS = 'The change touches tests, and none of the code that this package is built from.';

/** Each package has a worktree of its own, so only a few may be open at once. */
const worktreesOf = oncePer((run: Run) => new PQueue({ concurrency: run.budget.cores }));

/** `head` is the package's run with the change, in which every test ended well. */
export async function examine(
  pkg: ReadyPackage,
  head: TestRun,
  change: Change,
  run: Run,
): Promise<VacuityResult> {
  const sides = sidesOf(pkg, run);
  const changedTests = change.files
    .map((file) => path.join(run.repository.root, file.path))
    .filter(sides.isTest);
  const found = await newTestsOf(pkg, head.tests, changedTests, sides, run);
  const notes =
    found.notRun.length > 0
      ? [`New, but not run here, and so not measured: ${listSome(found.notRun, 10)}.`]
      : [];
  if (found.certain.length + found.computed.length === 0) return { ...notApplicable(NO_NEW_TEST), notes };
  const altered = await whatChanged(pkg, change, sides, run);
  if (!altered) return notApplicable(ONLY_TESTS);

  const inWorktree = async (worktree: string): Promise<VacuityResult> => {
    const stage = await stageOf(pkg, sides, change, worktree, run);
    if (altered === 'dependencies' && isDeepStrictEqual(outsideOf(stage.pkg, sides), outsideOf(pkg, sides)))
      return notApplicable(ONLY_TESTS);
    const runner = runnerFor(head, run);
    const computed = await newAmong(found.computed, head.tests, stage, runner);
    const tests = [...found.certain, ...computed.tests];
    if (tests.length + computed.unlisted.length === 0) return { ...notApplicable(NO_NEW_TEST), notes };

    const passed = tests.filter(({ status }) => status === 'passed');
    const outcomes = await tryTests(
      passed,
      sourcesOf(pkg, passed, sides).map(stage.place),
      stage,
      runner,
      run.signal,
    );
    for (const test of tests) if (!outcomes.has(test)) outcomes.set(test, unknown('It is skipped.'));
    const result = judgeVacuity(pkg, outcomes, computed.unlisted, run.configuration.settings.accepted);
    return { ...result, notes: [...notes, ...stage.notes, ...(result.notes ?? [])] };
  };
  return worktreesOf(run).add(async () => {
    const since = performance.now();
    const result = await withBaseWorktree(run.repository, change.base, inWorktree, run.signal);
    return { ...result, seconds: secondsSince(since) };
  });
}

/** The files of these tests, and the helpers that they load. */
function sourcesOf(pkg: ReadyPackage, tests: TestCase[], sides: Sides): string[] {
  const files = filesOf(tests).map((file) => path.join(pkg.dir, file));
  return [...sides.withHelpers(files)].filter((file) => statSync(file, { throwIfNoEntry: false })?.isFile());
}

/** Comments and layout are no change of code. Whether other dependencies are one shows once they are resolved. */
async function whatChanged(pkg: ReadyPackage, change: Change, sides: Sides, { repository: { root } }: Run) {
  const absolute = (file: string) => path.join(root, file);
  const others = change.files.filter((file) => !sides.isTest(absolute(file.path)));
  const code = others.filter((file) => sides.isCode(absolute(file.path)));
  if (code.some(({ path: file, status }) => status !== 'modified' || !file.endsWith('.dart'))) return 'code';
  const pubspecs = sides.involved.map(({ dir }) => relativePath(root, path.join(dir, 'pubspec.yaml')));
  const manifests = others.filter((file) => pubspecs.includes(file.path));
  const baseTexts = await change.baseTexts([...code, ...manifests].map((file) => file.path));
  const differs = (read: (text: string) => unknown) => (file: { path: string }) =>
    !isDeepStrictEqual(
      read(baseTexts.get(file.path) ?? ''),
      read(readTextIfPresent(absolute(file.path)) ?? ''),
    );
  if (code.some(differs(withoutLayout))) return 'code';
  const lock = path.join(path.dirname(pkg.config.file), '..', 'pubspec.lock');
  const dependenciesIn = (text: string) => asMap(parseYamlMap(text, 'pubspec.yaml').dependencies);
  return manifests.some(differs(dependenciesIn)) || others.some((file) => absolute(file.path) === lock)
    ? 'dependencies'
    : undefined;
}

function withoutLayout(source: string): string[] {
  const code = readCode(source);
  const texts = code.pieces.map((_, from) => code.spanOf({ from, to: from + 1 }).text);
  return texts.filter((text, index) => text !== ',' || !/^[)\]}]$/.test(texts[index + 1] ?? ''));
}

/** The packages from outside the repository that its own code is built with. A download's folder names its version. */
function outsideOf(pkg: ReadyPackage, { involved }: Sides): string[] {
  const inside = new Set(involved.map(({ name }) => name));
  return pkg.config
    .closure([pkg.name])
    .flatMap(({ name, root }) => (inside.has(name) ? [] : root))
    .sort();
}
