import { changeOf } from '../../change/change.ts';
import { rerunCommand } from '../../change/rerun.ts';
import { blocked, isRed, notApplicable, undetermined } from '../../report/verdict.ts';
import type { Gate } from '../gate.ts';
import { observeTests } from '../test/observe.ts';

export const vacuityGate: Gate = {
  needs: ['test'],
  plan: () => ['run the new tests against the code of the base, in a throwaway worktree'],
  async assess(pkg, run, earlier) {
    const change = await changeOf(run);
    if ('reason' in change) return undetermined(change.reason, change.output);
    if (isRed(earlier.test?.verdict ?? 'blocked'))
      return blocked('The test gate is not green. Mend that first.');
    const head = await observeTests(pkg, run).result;
    if (!head) return notApplicable('It has no tests.');
    const { examine } = await import('./examine.ts');
    const command = rerunCommand(run, ['vacuity'], change.base);
    return { ...(await examine(pkg, head, change, run)), command };
  },
};
