import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { execute, outputOf } from '../process/execute.ts';
import { renderBrief } from '../report/loop-brief.ts';
import type { CheckOptions, Target } from '../run/check.ts';
import { withScratchFolder } from '../support/scratch.ts';
import { shorten } from '../support/words.ts';
import type { Fixer } from './session.ts';
import { withholding } from './withheld.ts';

const NEEDS_DECISION = /^NEEDS-DECISION:\s*(\S.*)/;
const ASKING =
  'If you need a product decision or a secret, do not guess: print a line that starts with `NEEDS-DECISION:` and holds your question.';

/** The `fixer` setting as a fixer, if it is set. No variable that holds one of `secrets` reaches it. */
export function commandFixer(
  { repository, configuration }: Target,
  { signal, secrets }: CheckOptions,
): Fixer | undefined {
  const { fixer: line, 'fixer-timeout': timeout } = configuration.settings;
  if (!line) return undefined;
  return (brief) =>
    withScratchFolder(async (scratch) => {
      const file = path.join(scratch, 'brief.json');
      writeFileSync(file, JSON.stringify(brief, null, 2));
      let decision: string | undefined;
      const outcome = await execute(
        { program: line, args: [], cwd: repository.dir, shell: true },
        {
          ...{ timeout, signal, input: renderBrief(brief, ASKING), endsAlone: true },
          env: { ...withholding(secrets), GREEN_GATE_BRIEF: file },
          onStdoutLine: (said) => {
            decision = NEEDS_DECISION.exec(said)?.[1] ?? decision;
          },
        },
      );
      const output = outputOf(outcome) || undefined;
      const { exitCode, interruption } = outcome;
      if (decision && !interruption) return { output, decision: shorten(decision, 2000) };
      if (exitCode === 0) return { output };
      const remedy = interruption?.kind === 'deadline' ? ' Mend what hangs, or raise `fixer-timeout`.' : '';
      return {
        output,
        failure: `The fixer ${interruption?.text ?? `exited with code ${exitCode}`}.${remedy}`,
      };
    });
}
