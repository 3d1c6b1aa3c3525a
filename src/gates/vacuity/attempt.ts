import path from 'node:path';
import { runGroup } from '../../dart/group/group-run.ts';
import { compiledRunner } from '../../dart/group/runner.ts';
import { importGraphOf } from '../../dart/import-graph.ts';
import type { TestCase } from '../../dart/test/events.ts';
import { runStock } from '../../dart/test/stock.ts';
import { filesOf, joinRuns, type TestRequest, type TestRun } from '../../dart/test/test-run.ts';
import { fitCommandLine } from '../../process/command.ts';
import type { Run } from '../../run/run.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { type CompileError, compileErrorsIn, probe } from './compile-errors.ts';

export interface Attempt extends Pick<TestRun, 'tests' | 'fault'> {
  /** The test files that did not compile. */
  errors: Map<string, CompileError[]>;
}

export interface Runner {
  /** Runs these tests alone, in the package as its files are now. */
  attempt(pkg: ReadyPackage, tests: TestCase[]): Promise<Attempt>;
  /** Runs files of our own, which stand for the test files `like`. */
  runOwn(pkg: ReadyPackage, files: string[], like: string[]): Promise<Attempt>;
}

/** Leaves room for the files and the other arguments on a Windows command line. */
const MAX_NAME_CHARACTERS = process.platform === 'win32' ? 3000 : 60_000;

/**
 * Runs each file on the engine where it passed with the change. All runs share the package's `timeout`,
 * and each may take half of what is left, so that a test which hangs leaves time for the others.
 */
export function runnerFor(head: TestRun, run: Run): Runner {
  const grouped = new Set(head.engines.flatMap(({ engine, files }) => (engine === 'group' ? files : [])));
  let spent = 0;
  const timed = (pkg: ReadyPackage, width: number, work: (request: TestRequest) => Promise<Attempt>) =>
    run.budget.run({ weight: 1, width }, async (cores) => {
      const since = performance.now();
      const timeout = Math.max(1, Math.round((pkg.settings.timeout - spent) / 2));
      const result = await work({ timeout, since, cores, coverage: false, signal: run.signal });
      spent += (performance.now() - since) / 1000;
      return result;
    });

  return {
    runOwn: (pkg, files, like) =>
      timed(pkg, files.length, (request) => {
        const inGroup = files.filter((_, index) => grouped.has(like[index] ?? ''));
        return runFiles(pkg, run, { ...request, files, unfiltered: true }, inGroup);
      }),
    attempt: (pkg, tests) =>
      timed(pkg, filesOf(tests).length, async (request) => {
        const attempts: Attempt[] = [];
        const byPattern = new Map(tests.map((test) => [patternOf(test.name), test]));
        for (const patterns of fitCommandLine([...byPattern.keys()], MAX_NAME_CHARACTERS)) {
          const names = new Set(patterns.map((pattern) => byPattern.get(pattern)?.name));
          const files = filesOf(tests.filter(({ name }) => names.has(name)));
          const args = [`--name=^(?:${patterns.join('|')})$`];
          const inGroup = files.filter((file) => grouped.has(file));
          attempts.push(await runFiles(pkg, run, { ...request, files, args }, inGroup));
        }
        return {
          tests: attempts.flatMap((each) => each.tests),
          fault: attempts.find((each) => each.fault)?.fault,
          errors: new Map(attempts.flatMap((each) => [...each.errors])),
        };
      }),
  };
}

/** Matches just this name, in characters that every shell and launcher passes on. */
function patternOf(name: string): string {
  return name.replace(/[^\w ]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

async function runFiles(
  stale: ReadyPackage,
  run: Run,
  request: TestRequest,
  inGroup: string[],
): Promise<Attempt> {
  // Sources are read once for each package and SDK, and these have been rewritten since.
  const pkg = { ...stale, sdk: { ...stale.sdk } };
  const runner = inGroup.length > 0 ? await compiledRunner(pkg, run) : undefined;
  const found = runner ? await probe(pkg, inGroup, runner.kernel, request) : [];
  const errors: Attempt['errors'] = new Map();
  for (const file of found.length > 0 ? inGroup : []) {
    const loaded = importGraphOf(pkg).loadedBy([path.join(pkg.dir, file)]);
    const own = found.filter((error) => loaded.has(error.file));
    if (own.length > 0) errors.set(file, own);
  }

  const runs: TestRun[] = [];
  const together = inGroup.filter((file) => !errors.has(file));
  const group =
    runner && together.length > 0 ? await runGroup(pkg, runner, { ...request, files: together }) : '';
  if (typeof group !== 'string') runs.push(group.run);
  const done = new Set(typeof group === 'string' ? [] : together.filter((file) => !group.apart.has(file)));
  const rest = (request.files ?? []).filter((file) => !done.has(file) && !errors.has(file));
  if (rest.length > 0) runs.push(await runStock(pkg, { ...request, files: rest }));

  const { tests, fault } = joinRuns(runs);
  for (const { file, kind, errors: thrown } of tests) {
    const own = kind === 'load' ? thrown.flatMap(({ text }) => compileErrorsIn(text, pkg.dir)) : [];
    if (own.length > 0) errors.set(file, own);
  }
  return { tests, fault, errors };
}
