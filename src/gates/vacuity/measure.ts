import path from 'node:path';
import { fileURLToPath } from 'node:url';
import type { TestCase } from '../../dart/test/events.ts';
import { groupBy } from '../../support/collections.ts';
import { getOrCreate } from '../../support/once.ts';
import { type TestFile, testsIn } from '../../syntax/tests.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { resolveUri } from '../../workspace/package-config.ts';
import type { Attempt, Runner } from './attempt.ts';
import { declarationOf } from './declared-tests.ts';
import { dependsOnCall, dependsOnName, type Frame } from './dependence.ts';
import { keyOf } from './new-tests.ts';
import { type Outcome, outcomeOf, unknown, whyNotStarted } from './outcome.ts';

export interface Measured {
  /** For every test that was asked for. */
  outcomes: Map<TestCase, Outcome>;
  /** Those that the runner never came to. Other code may yet let them start. */
  unstarted: TestCase[];
  errors: Attempt['errors'];
}

/** The frames of Dart's own traces, and of package:test's, which pads the first space in a path. */
const FRAME = /\((\S+\.dart):(\d+):(\d+)\)$|^(\S.*?\.dart) (\d+):(\d+) {2}/gm;

/** Runs tests in the worktree as it is now. `sources` are the texts of the tests and helpers there. */
export async function measure(
  pkg: ReadyPackage,
  tests: TestCase[],
  sources: Map<string, string>,
  runner: Runner,
): Promise<Measured> {
  const measured: Measured = { outcomes: new Map(), unstarted: [], errors: new Map() };
  const isAsserted = assertionChecker(pkg, sources);
  for (let pending = tests; pending.length > 0; ) {
    const attempt = await runner.attempt(pkg, pending);
    const ran = groupBy(attempt.tests, keyOf);
    const cutOff: TestCase[] = [];
    for (const [file, errors] of attempt.errors) measured.errors.set(file, errors);
    for (const test of pending) {
      const runs = ran.get(keyOf(test)) ?? [];
      const again = runs.find(({ status }) => status !== 'passed' && status !== 'skipped') ?? runs[0];
      const outcome = again
        ? outcomeOf(again, pkg.dir, attempt.fault)
        : whyNotStarted(test, attempt, pkg.dir);
      if (again && outcome?.body) outcome.isAsserted ||= isAsserted(again, outcome.body);
      // Flutter's one compiler may not get over another file's errors.
      const isHindered = attempt.errors.size > 0 && !attempt.errors.has(test.file);
      if (!again && (outcome ? isHindered : attempt.fault)) cutOff.push(test);
      else if (!again) measured.unstarted.push(test);
      const why = attempt.fault?.reason ?? 'Without the change, its file declares no test of this name.';
      measured.outcomes.set(test, outcome ?? unknown(why, attempt.fault?.output));
    }
    // One test that hangs or ends the process must not cost the others their result.
    pending = cutOff.length < pending.length ? cutOff : [];
  }
  return measured;
}

function assertionChecker(pkg: ReadyPackage, sources: Map<string, string>) {
  const known = new Map<string, TestFile>();
  const parsed = (file: string) => getOrCreate(known, file, () => testsIn(sources.get(file) ?? ''));
  return (test: TestCase, body: string): boolean => {
    const trace = test.exception ?? test.errors[0]?.stack ?? '';
    const frames = [...trace.matchAll(FRAME)].flatMap((match): Frame[] => {
      const [where = '', line, column] = match.slice(1).filter(Boolean);
      const file = fileAt(where.replace(/ +/g, ' '), pkg);
      const lines = sources.get(file)?.split('\n', Number(line) - 1);
      return lines ? [{ source: parsed(file), offset: lines.join('\n').length + Number(column) }] : [];
    });
    const helpers = [...sources.keys()].map(parsed);
    if (frames.length > 0) return dependsOnCall(frames, helpers);
    const source = parsed(path.join(pkg.dir, test.file));
    const declaration = declarationOf(source, test);
    return declaration !== undefined && dependsOnName(source, declaration.call, body, helpers);
  };
}

function fileAt(where: string, { dir, config }: ReadyPackage): string {
  if (where.startsWith('package:')) return resolveUri(config, where, dir) ?? '';
  return where.startsWith('file:///') ? fileURLToPath(where) : path.resolve(dir, where);
}
