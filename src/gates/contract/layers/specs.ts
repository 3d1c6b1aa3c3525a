import path from 'node:path';
import { closest } from 'fastest-levenshtein';
import { shownTestCommand } from '../../../dart/test/command.ts';
import { eventReader, type TestCase } from '../../../dart/test/events.ts';
import { describeFailure } from '../../../dart/test/failure.ts';
import { failedTests, faultOf, type TestRun } from '../../../dart/test/test-run.ts';
import { asOperand } from '../../../process/command.ts';
import { outputOf } from '../../../process/execute.ts';
import type { Run } from '../../../run/run.ts';
import type { Settings } from '../../../settings/schema.ts';
import { UserError } from '../../../support/errors.ts';
import { getOrCreate } from '../../../support/once.ts';
import { relativePath } from '../../../support/paths.ts';
import { plural, shorten } from '../../../support/words.ts';
import { observeTests } from '../../test/observe.ts';
import { type Check, clausesOf, type Evidence, itemsOf, type Observation } from '../checks.ts';
import type { Contract } from '../load.ts';
import { GENERAL, type ShellTerm } from '../schema.ts';
import { runShell, shownLine } from './shell.ts';

const NO_SPECS = 'The specs were left out, so this run cannot pass. Run it again without `--no-specs`.';

/** Tests that ran in this run, and the folder that their files are relative to. */
interface Witness extends Pick<TestRun, 'tests' | 'unsteady'> {
  dir: string;
  fault?: string;
  command: string;
  notes?: string[];
}

export function specChecks(contract: Contract, settings: Settings): Check[] {
  const runs = new Map<string, Promise<Witness>>();
  const checks = clausesOf(contract, 'specs')
    .flatMap(itemsOf)
    .map(({ term, ...place }): Check => {
      const test = typeof term === 'string' ? term : term.test;
      const [, stated = '', name = ''] = /^(.+?\.dart)::(.*)$/s.exec(test) ?? [];
      const file = path.posix.normalize(stated.replaceAll('\\', '/'));
      const observe = async (evidence: Evidence) => {
        if (!evidence.tree.sources.has(file))
          return { sightings: [{ message: `There is no ${file}. Write it, with the test "${name}".` }] };
        const dir = evidence.run.workspace.ownerOf(path.join(evidence.run.repository.root, file))?.dir;
        if (!dir) throw new UserError(`${file} is in no package, so it cannot run. Move it into one.`);
        const witness = await (typeof term === 'string'
          ? fromTestGate(dir, file, name, evidence)
          : getOrCreate(runs, `${dir}\n${shownLine(term)}`, () => fromCommand(term, dir, evidence.run)));
        return judgeSpec(file, name, witness, evidence.run.repository.root);
      };
      return { ...place, claim: `\`${test}\` passes`, observe };
    });
  if (settings.specs) return checks;
  const standIn = { criterion: GENERAL, address: [], claim: 'the specs are not left out' };
  return (checks.length > 0 ? checks : [standIn]).map((check) => ({
    ...check,
    observe: async () => ({ doubt: NO_SPECS }),
  }));
}

async function fromTestGate(dir: string, file: string, name: string, evidence: Evidence): Promise<Witness> {
  const { run, report } = evidence;
  const pkg = run.packagesWith('test').find((each) => each.dir === dir);
  const gate = report.packages.find((each) => each.path === pkg?.path)?.gates.test;
  if (!pkg || !gate || gate.verdict === 'blocked') {
    const remedy = gate?.reason ?? 'Check `gates`, `only` and `exclude`, and that the package resolves.';
    throw new UserError(`The tests of the package that holds ${file} did not run. ${remedy}`);
  }
  const { tests = [], unsteady, fault } = (await observeTests(pkg, run).result) ?? {};
  const own = asOperand(relativePath(dir, path.join(run.repository.root, file)));
  const command = shownTestCommand(pkg, own, `--plain-name=${name}`);
  return { dir, tests, unsteady, fault: fault?.reason, command };
}

/** The runner names its files relative to the package, wherever the line starts. */
async function fromCommand(term: ShellTerm, dir: string, run: Run): Promise<Witness> {
  const { events, read } = eventReader(dir);
  const outcome = await runShell(term, run, read);
  const silent = `\`${term.run}\` printed no test events. Give it \`--reporter json\`, and mend what it reports.\n${shorten(outputOf(outcome), 1000)}`;
  const isSilent = events.tests.length === 0 && !outcome.interruption;
  const failed = failedTests(events).length;
  return {
    dir,
    tests: events.tests,
    fault: isSilent ? silent.trim() : faultOf(`\`${term.run}\``, events, outcome),
    command: shownLine(term),
    notes: failed > 0 ? [`${plural(failed, 'test')} failed in \`${term.run}\`.`] : [],
  };
}

function judgeSpec(file: string, name: string, witness: Witness, root: string): Observation {
  const { dir, fault, command, notes, unsteady = [] } = witness;
  const inReport = (each: string) => relativePath(root, path.join(dir, each));
  const own = relativePath(dir, path.join(root, file));
  const inFile = witness.tests.filter((test) => test.file === own);
  const named = inFile.filter((test) => test.kind === 'test' && test.name === name);
  const failing = (message: string, test?: TestCase) => ({
    sightings: [{ file, line: test?.line, message, command }],
    notes,
  });

  // A file that does not load, or a `setUpAll` or `tearDownAll` around the test, fails it too.
  const surrounds = (test: TestCase) =>
    test.kind === 'load' || (test.kind === 'hook' && name.startsWith(test.name.replace(/\(\w+\)$/, '')));
  const failed = failedTests({ tests: [...named, ...inFile.filter(surrounds)] })[0];
  if (failed) {
    const { message, ...failure } = describeFailure(failed, dir);
    const sighting = { file: inReport(failure.file), line: failure.line, output: failure.output, command };
    return { sightings: [{ ...sighting, message: `"${name}" failed. ${message}` }] };
  }
  if (fault) return { doubt: fault };
  const skipped = [...named, ...inFile.filter(({ kind }) => kind === 'suite')].find(
    ({ status }) => status === 'skipped',
  );
  if (skipped) return failing(`"${name}" was skipped, so it proves nothing. Remove the skip.`, skipped);
  const isUnsteady = unsteady.some((test) => test.file === own && test.name === name);
  if (isUnsteady || named.some((test) => test.retriedAfter))
    return { doubt: `"${name}" is flaky: it failed, and then passed. Make it steady.` };
  if (named.length > 0) return { notes };
  const names = inFile.filter(({ kind }) => kind === 'test').map((test) => test.name);
  if (names.length > 0)
    return failing(`No test named "${name}" ran in this file. The nearest is "${closest(name, names)}".`);
  return {
    doubt: `No test of ${file} ran. Check \`tags\` and \`platform\`; an integration test needs its own \`run\`.`,
  };
}
