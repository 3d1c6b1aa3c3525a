import { existsSync } from 'node:fs';
import path from 'node:path';
import { parseArgsStringToArgv } from 'string-argv';
import { inFolder } from '../../process/command.ts';
import { describeEnding, execute, outputOf } from '../../process/execute.ts';
import { couldNotStart } from '../../process/shell-codes.ts';
import { redactAll, redactor } from '../../report/redact.ts';
import { printable } from '../../report/text.ts';
import type { GateResult } from '../../report/types.ts';
import { emptyReport, undetermined, withVerdicts } from '../../report/verdict.ts';
import type { CheckOptions, Target } from '../../run/check.ts';
import { splitLines } from '../../support/lines.ts';
import { relativePath } from '../../support/paths.ts';
import { plural, secondsSince } from '../../support/words.ts';
import { listFiles, type Repository } from '../../workspace/repository.ts';
import type { Goal } from './goal.ts';
import { failuresIn } from './signatures.ts';

const MAX_LINES = 20_000;

export interface GoalCommand {
  command: string;
  success?: string;
  timeout: number;
}

/** Green is exit 0, and the `success` text if there is one. */
export function commandGoal(
  { repository, configuration }: Target,
  goal: GoalCommand,
  options: CheckOptions,
): Goal {
  const { command, success, timeout } = goal;
  const [program = ''] = parseArgsStringToArgv(command);
  const script = path.resolve(repository.dir, program);
  const redact = redactor(options.secrets ?? []);
  const maxRounds = configuration.settings['max-rounds'];
  return {
    statement: { command, success, targets: [{ name: 'goal', gates: ['goal'], maxRounds, timeout }] },
    order: [],
    protectedFiles: /[/\\]/.test(program) && existsSync(script) ? [script] : [],
    unguarded: [
      "the integrity guard knows Dart's checks only. It cannot see a weakened test in another language, or an edit to a script or configuration that the command reads.",
    ],
    secrets: [],
    async observe() {
      const since = performance.now();
      const result = await runGoal(repository, goal, options.signal);
      const seconds = secondsSince(since);
      const shown = inFolder(relativePath(repository.root, repository.dir), command);
      const report = {
        ...emptyReport(),
        commit: repository.commit,
        goal: { ...result, command: shown, seconds },
        seconds,
      };
      return redactAll(withVerdicts(report), redact);
    },
  };
}

async function runGoal(repository: Repository, goal: GoalCommand, signal: AbortSignal): Promise<GateResult> {
  const { command, success, timeout } = goal;
  const lines: string[] = [];
  let saidSuccess = !success;
  const hear = (raw: string) => {
    const line = printable(raw);
    saidSuccess ||= line.includes(success ?? '');
    if (lines.length < MAX_LINES) lines.push(line.slice(0, 2000));
  };
  // One stream, since only standard output is heard line by line.
  const program = process.platform === 'win32' ? `(${command}) 2>&1` : `exec 2>&1\n${command}`;
  const outcome = await execute(
    { program, args: [], cwd: repository.dir, shell: true },
    { timeout, signal, onStdoutLine: hear },
  );
  for (const line of splitLines(outcome.stderr)) hear(line);
  const { exitCode } = outcome;
  const output = outputOf(outcome);
  if (exitCode === undefined) return undetermined(describeEnding('The goal', outcome), output);
  if (couldNotStart(outcome))
    return undetermined(
      `${describeEnding('The goal', outcome)} Install its program, or correct the command.`,
      output,
    );
  if (exitCode === 0 && saidSuccess) return { verdict: 'pass', observed: 'exit 0', findings: [] };

  const files = new Set(await listFiles(repository));
  const locate = (name: string) =>
    [repository.dir, repository.root]
      .map((folder) => relativePath(repository.root, path.resolve(folder, name)))
      .find((file) => files.has(file));
  const findings = failuresIn(lines, exitCode === 0 ? 'no-success-text' : `exit-${exitCode}`, locate);
  const reason = exitCode === 0 ? `It exited 0, but did not print "${success}".` : undefined;
  const observed = `exit ${exitCode}, ${plural(findings.length, 'failure')}`;
  return { verdict: 'fail', reason, observed, output, findings };
}
