import { changeOf } from '../../change/change.ts';
import { patchTargetOf } from '../../change/compare.ts';
import { asOperand, commandLine } from '../../process/command.ts';
import type { CoverageResult } from '../../report/types.ts';
import { isRed, notApplicable, undetermined } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { secondsSince } from '../../support/words.ts';
import type { Package } from '../../workspace/package.ts';
import type { Gate } from '../gate.ts';
import { observeTests } from '../test/observe.ts';
import { measure } from './measure.ts';
import { blockedByTests, judgeRecordings } from './recordings.ts';

export const coverageGate: Gate = {
  needs: ['test'],
  plan: (pkg) =>
    pkg.isExample ? [] : [`lines of lib/ from the tests' run, against ${pkg.settings['min-coverage']}%`],
  async assess(pkg, run, { test }): Promise<CoverageResult> {
    if (pkg.isExample) return notApplicable('Examples are not held to a minimum.');
    if (!test || isRed(test.verdict)) return blockedByTests();
    const observed = await observeTests(pkg, run).result;
    if (!observed) return notApplicable('No test ran.');

    const since = performance.now();
    const command = await shownCommand(pkg, run);
    const ranOnVm = observed.tests.some(({ platform, kind }) => platform === 'vm' && kind === 'test');
    if (ranOnVm && !observed.hits)
      return {
        ...undetermined('The tests passed, but left no coverage that can be read. Run them again.'),
        command,
      };
    const recording = {
      ...(await measure(pkg, run, observed.hits ?? new Map())),
      ...{ ranOnVm, target: pkg.settings['min-coverage'], patchTarget: patchTargetOf(pkg) },
    };
    const result = pkg.share
      ? { ...notApplicable('Only the merge judges coverage.'), observed: 'recorded', recording }
      : judgeRecordings([recording]);
    return { ...result, command, seconds: secondsSince(since) };
  },
};

async function shownCommand(pkg: Package, run: Run): Promise<string> {
  const flags = ['--gates=coverage', `--min-coverage=${pkg.settings['min-coverage']}`];
  const [change, patchTarget] = [await changeOf(run), patchTargetOf(pkg)];
  if (patchTarget !== undefined) flags.push(`--min-patch-coverage=${patchTarget}`);
  if (patchTarget !== undefined && 'base' in change) flags.push(`--base=${change.base}`);
  return commandLine('.', ['green-gate', 'check', asOperand(pkg.path), ...flags]);
}
