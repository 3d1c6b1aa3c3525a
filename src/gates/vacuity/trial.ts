import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { TestCase } from '../../dart/test/events.ts';
import { readText } from '../../support/files.ts';
import { testsIn } from '../../syntax/tests.ts';
import type { Runner } from './attempt.ts';
import { declarationAt, declarationOf } from './declared-tests.ts';
import type { Depth } from './hybrid/empty.ts';
import { hybridOf } from './hybrid/hybrid.ts';
import { type Measured, measure } from './measure.ts';
import { type Outcome, unknown } from './outcome.ts';
import type { Stage } from './stage.ts';
import { withMarkedHooks, withoutTests } from './test-edits.ts';

/** A compiler shows only some of its errors at a time, and mending one can bring out another. */
const MOST_ROUNDS = 6;

interface Trial {
  stage: Stage;
  outcomes: Map<TestCase, Outcome>;
  /** The tests and helpers, as they run. */
  sources: Map<string, string>;
  /** The files of code that were rewritten. */
  edited: Set<string>;
  run(tests: TestCase[]): Promise<Measured>;
}

/** Runs the tests without the change. `testFiles` are their files and helpers, by their paths in the worktree. */
export async function tryTests(
  tests: TestCase[],
  testFiles: string[],
  stage: Stage,
  runner: Runner,
  signal: AbortSignal,
) {
  stage.layTests();
  const sources = new Map(testFiles.map((file) => [file, withMarkedHooks(readText(file))]));
  for (const [file, text] of sources) stage.write(file, text);
  const run = (some: TestCase[]) => measure(stage.pkg, some, sources, runner);
  const trial: Trial = { stage, outcomes: new Map(), sources, edited: new Set(), run };
  const unstarted = await atBase(tests, trial);
  if (unstarted.length > 0 && stage.code.length > 0) await withNewDeclarations(unstarted, trial, signal);
  await confirmWithChange(trial);
  return trial.outcomes;
}

function record({ outcomes }: Trial, measured: Measured): void {
  for (const [test, outcome] of measured.outcomes) outcomes.set(test, outcome);
}

/** The tests of a file that do not compile are taken out of it, so that its others meet the real old code. */
async function atBase(tests: TestCase[], trial: Trial): Promise<TestCase[]> {
  const { stage } = trial;
  const unstarted: TestCase[] = [];
  const texts = new Map(trial.sources);
  for (let pending = tests, round = 1; pending.length > 0; round++) {
    const measured = await trial.run(pending);
    record(trial, measured);
    const again = new Set<TestCase>();
    for (const [name, errors] of round < MOST_ROUNDS ? measured.errors : []) {
      const file = path.join(stage.pkg.dir, name);
      const source = testsIn(texts.get(file) ?? '');
      const guilty = new Set(
        errors.map((error) => (error.file === file ? declarationAt(source, error.line) : undefined)),
      );
      if (guilty.has(undefined)) continue;
      texts.set(
        file,
        withoutTests(
          texts.get(file) ?? '',
          [...guilty].flatMap((each) => each ?? []),
        ),
      );
      stage.write(file, texts.get(file) ?? '');
      for (const test of measured.unstarted) {
        const declaration = test.file === name ? declarationOf(source, test) : undefined;
        if (declaration && !guilty.has(declaration)) again.add(test);
      }
    }
    unstarted.push(...measured.unstarted.filter((test) => !again.has(test)));
    pending = [...again];
  }
  for (const [file, text] of trial.sources) if (texts.get(file) !== text) stage.write(file, text);
  return unstarted;
}

async function withNewDeclarations(tests: TestCase[], trial: Trial, signal: AbortSignal): Promise<void> {
  const { stage, outcomes } = trial;
  const hybrid = await hybridOf(stage.code, [...trial.sources.values()], {
    timeout: stage.pkg.settings.timeout,
    signal,
  });
  let laid: Map<string, string> | undefined;
  const lay = (depth: Depth) => {
    const texts = hybrid.texts(depth);
    if (isDeepStrictEqual(texts, laid)) return false;
    for (const [file, text] of texts) {
      stage.write(file, text);
      trial.edited.add(file);
    }
    laid = texts;
    return true;
  };
  for (let pending = tests, round = 0; pending.length > 0 && round < MOST_ROUNDS && lay('bodies'); round++) {
    const measured = await trial.run(pending);
    record(trial, measured);
    hybrid.mend([...measured.errors.values()].flat());
    pending = measured.unstarted.filter(({ file }) => measured.errors.has(file));
  }

  // Before a test is blamed, it gets a second look.
  const lookAgain = async (depth: Depth, isBlamed: (outcome: Outcome) => boolean) => {
    const blamed = tests.filter((test) => isBlamed(outcomes.get(test) as Outcome));
    if (blamed.length === 0) return [];
    lay('bodies');
    return lay(depth) ? [...(await trial.run(blamed)).outcomes] : [];
  };
  for (const [test, outcome] of await lookAgain('effects', ({ body, isAsserted }) => !!body && !isAsserted))
    if (outcome.isAsserted) (outcomes.get(test) as Outcome).isAsserted = true;
  for (const [test, outcome] of await lookAgain('values', ({ result }) => result === 'vacuous'))
    if (outcome.isAsserted) outcomes.set(test, outcome);
}

/** A test that also fails here with the change has failed for another reason than the change's absence. */
async function confirmWithChange(trial: Trial): Promise<void> {
  const failed = [...trial.outcomes].flatMap(([test, { result }]) => (result === 'meaningful' ? test : []));
  if (failed.length === 0) return;
  await trial.stage.layCode(trial.edited);
  for (const [test, { result, detail, output }] of (await trial.run(failed)).outcomes) {
    const why =
      'Run alone in a copy of the repository, it does not pass with the change either. It may need another test, or a file that is not there.';
    if (result !== 'vacuous') trial.outcomes.set(test, unknown(`${why} ${detail}`, output));
  }
}
