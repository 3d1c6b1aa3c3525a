import { changeOf } from '../../change/change.ts';
import { rerunCommand } from '../../change/rerun.ts';
import { undetermined } from '../../report/verdict.ts';
import type { Run } from '../../run/run.ts';
import { oncePer } from '../../support/once.ts';
import { secondsSince } from '../../support/words.ts';
import { dartFiles, reportPath } from '../../workspace/package.ts';
import type { Gate } from '../gate.ts';
import { changedSources } from './changed-sources.ts';
import { judgeComplexity, leastReported } from './judge.ts';

const surveyOf = oncePer(async (run: Run) => {
  const since = performance.now();
  const change = await changeOf(run);
  if ('reason' in change) return change;
  const { survey } = await import('./survey.ts');
  const settings = run.packagesWith('complexity').map((pkg) => pkg.settings);
  const limits = { timeout: Math.max(...settings.map(({ timeout }) => timeout)), signal: run.signal };
  const files = await survey(
    await changedSources(run, change),
    Math.min(...settings.map(leastReported)),
    limits,
  );
  return {
    base: change.base,
    seconds: secondsSince(since),
    files: new Map(files.map((file) => [file.path, file])),
  };
});

export const complexityGate: Gate = {
  needs: [],
  plan: () => ['measure the functions and files that changed since the base, with ast-grep'],
  async assess(pkg, run) {
    const surveyed = await surveyOf(run);
    if ('reason' in surveyed) return undetermined(surveyed.reason, surveyed.output);
    const files = dartFiles(pkg).flatMap((file) => surveyed.files.get(reportPath(pkg, file)) ?? []);
    const command = rerunCommand(run, ['complexity'], surveyed.base);
    return { ...judgeComplexity(files, pkg), command, seconds: surveyed.seconds };
  },
};
