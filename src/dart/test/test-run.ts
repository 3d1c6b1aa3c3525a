import { existsSync } from 'node:fs';
import { describeEnding, type Limits, type Outcome, outputOf } from '../../process/execute.ts';
import type { EngineUse } from '../../report/types.ts';
import { readLines } from '../../support/lines.ts';
import { listSome } from '../../support/words.ts';
import type { Obstacle, ReadyPackage } from '../../workspace/package.ts';
import { type Hits, mergeHits } from '../coverage/hits.ts';
import { eventReader, MAX_EVENT_BYTES, type TestCase, type TestEvents } from './events.ts';

export interface TestRequest extends Limits {
  coverage: boolean;
  /** Relative to the package. By default, those that the runner finds. */
  files?: string[];
  /** The cores to keep busy, unless the user has set a concurrency. By default, as the runner chooses. */
  cores?: number;
  /** Lets an engine leave out where passing tests are declared, which can cost more than running them. */
  withoutLines?: boolean;
  /** Further arguments for the runner. */
  args?: string[];
  /** Leaves out the settings that choose tests, for a file of our own. */
  unfiltered?: boolean;
}

export interface TestRun {
  tests: TestCase[];
  /** Why the run does not show that all went well, apart from tests that failed. */
  fault?: Obstacle & { interrupted: boolean };
  /** Undefined when coverage was not asked for, or could not be read. */
  hits?: Hits;
  engines: EngineUse[];
  /** Tests that failed, and then passed when they were run again. */
  unsteady?: TestCase[];
}

const NO_TESTS = 79;

export function failedTests(run: Pick<TestRun, 'tests'>): TestCase[] {
  return run.tests.filter((test) => test.status === 'failed');
}

export function filesOf(tests: TestCase[]): string[] {
  return [...new Set(tests.map((test) => test.file))].sort();
}

/** Runs of different files, as one. */
export function joinRuns(runs: TestRun[]): TestRun {
  return {
    tests: runs.flatMap((run) => run.tests),
    fault: runs.find((run) => run.fault)?.fault,
    hits: mergeHits(runs.map((run) => run.hits)),
    engines: runs.flatMap((run) => run.engines),
    unsteady: runs.flatMap((run) => run.unsteady ?? []),
  };
}

export function withoutFiles(run: TestRun, files: Iterable<string>): TestRun {
  const gone = new Set(files);
  const engines = run.engines.map((use) => ({ ...use, files: use.files.filter((file) => !gone.has(file)) }));
  return {
    ...run,
    tests: run.tests.filter((test) => !gone.has(test.file)),
    engines: engines.filter((use) => use.files.length > 0),
  };
}

/** Reads what a runner that has ended left in its event file. */
export async function readTestRun(
  pkg: ReadyPackage,
  eventFile: string,
  outcome: Outcome,
): Promise<Omit<TestRun, 'engines'>> {
  const { events, read } = eventReader(pkg.dir);
  if (existsSync(eventFile)) await readLines(eventFile, MAX_EVENT_BYTES, read);
  const reason = faultOf(`${pkg.runner} test`, events, outcome);
  const interrupted = outcome.interruption !== undefined && outcome.interruption.kind !== 'crashed';
  return {
    tests: events.tests,
    fault: reason ? { reason, output: outputOf(outcome), interrupted } : undefined,
  };
}

/** Undefined only when the exit code and the events tell one whole story. */
export function faultOf(name: string, events: TestEvents, outcome: Outcome): string | undefined {
  const ending = describeEnding(name, outcome);
  const running = events.tests.filter((test) => test.status === 'running');
  const during =
    running.length > 0
      ? ` Still running: ${listSome(running.map((test) => `${test.file}::${test.name}`))}.`
      : '';
  if (outcome.interruption) return ending + during;
  if (events.unreadable > 0) return `${ending} Its report is damaged. Run it again.`;

  const failed = failedTests(events).length > 0;
  const wereNone = events.tests.every((test) => test.kind === 'load' && test.status === 'passed');
  if (outcome.exitCode === NO_TESTS && wereNone) return undefined;
  if (events.tests.length === 0 && outcome.exitCode !== 0)
    return `${ending} No test started. Mend what it reports.`;
  if (events.success === undefined || running.length > 0) {
    return `${ending} It never said that it was done.${during} A test may have called exit(), or crashed the VM.`;
  }
  if (failed || (events.success && outcome.exitCode === 0)) return undefined;
  return `${ending} It did not report success, although no test failed. Mend what it reports.`;
}
