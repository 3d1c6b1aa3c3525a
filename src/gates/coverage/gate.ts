import { commandLine } from '../../process/command.ts';
import type { CoverageResult } from '../../report/types.ts';
import { blocked, isRed, notApplicable, undetermined } from '../../report/verdict.ts';
import { secondsSince } from '../../support/words.ts';
import { isObstacle } from '../../workspace/package.ts';
import type { Gate } from '../gate.ts';
import { observeTests } from '../test/observe.ts';
import { judgeCoverage } from './judge.ts';
import { measure } from './measure.ts';

export const coverageGate: Gate = {
  needs: ['test'],
  plan: (pkg) =>
    pkg.isExample ? [] : [`lines of lib/ from the tests' run, against ${pkg.settings['min-coverage']}%`],
  async assess(pkg, run, { test }): Promise<CoverageResult> {
    if (pkg.isExample) return notApplicable('Examples are not held to a minimum.');
    if (!test || isRed(test.verdict)) return blocked('The test gate is not green.');
    const observed = await observeTests(pkg, run).result;
    if (!observed) return notApplicable('No test ran.');

    const since = performance.now();
    const command = commandLine('.', ['green-gate', 'check', pkg.path, '--gates=coverage']);
    if (!observed.tests.some(({ platform, kind }) => platform === 'vm' && kind === 'test')) {
      return undetermined(
        'No test ran on the VM, where coverage is measured. Add `vm` to `platform`, or drop this gate.',
      );
    }
    if (!observed.hits)
      return {
        ...undetermined('The tests passed, but left no coverage that can be read. Run them again.'),
        command,
      };
    const measurement = await measure(pkg, run, observed.hits);
    const result = isObstacle(measurement)
      ? undetermined(measurement.reason, measurement.output)
      : judgeCoverage(measurement, pkg.settings['min-coverage']);
    return { ...result, command, seconds: secondsSince(since) };
  },
};
