import { fileURLToPath } from 'node:url';
import * as core from '@actions/core';
import { provideAstGrep } from './github/ast-grep.ts';
import { baseHintOf } from './github/base.ts';
import { type ActionCache, openCache } from './github/cache.ts';
import { readInputs } from './github/inputs.ts';
import { publishShard, runInMatrix } from './github/merge.ts';
import { publish } from './github/publish.ts';
import { interruptSignal } from './process/interrupt.ts';
import { lineProgress } from './report/progress.ts';
import { redactor } from './report/redact.ts';
import { exitCodeOf } from './report/shard.ts';
import type { Report } from './report/types.ts';
import { EXIT_CODES, emptyReport } from './report/verdict.ts';
import { check, openTarget, type Target } from './run/check.ts';
import { describeError } from './support/errors.ts';

// Red until a report says otherwise, whatever ends the process.
process.exitCode = EXIT_CODES.undetermined;

const token = core.getInput('github-token');
const secrets = [token, Buffer.from(`x-access-token:${token}`).toString('base64')];
const signal = interruptSignal();
let target: Target | undefined;
let cache: ActionCache | undefined;
let report: Report;
try {
  const inputs = readInputs();
  target = await openTarget(inputs.dir, inputs.overrides);
  const program = fileURLToPath(new URL('cache-transfer.mjs', import.meta.url));
  if (target.configuration.settings.cache) cache = openCache({ program, signal, log: core.info });
  provideAstGrep(cache && program);
  const options = {
    signal,
    cache,
    secrets,
    baseHint: baseHintOf(token),
    progress: lineProgress(core.info),
  };
  report =
    (await runInMatrix(target, inputs.overrides, options)) ??
    (inputs.fix
      ? await (await import('./github/fix.ts')).fixInWorkflow(target, options, inputs.pushFixes)
      : await check(target, options));
} catch (error) {
  report = emptyReport(redactor(secrets)(describeError(error)));
}
await (report.shard ? publishShard : publish)(report, target, signal);
process.exitCode = exitCodeOf(report);
await cache?.save();
