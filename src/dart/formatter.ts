import path from 'node:path';
import * as z from 'zod';
import { asOperand, fitCommandLine } from '../process/command.ts';
import { describeEnding, execute, type Limits, outputOf } from '../process/execute.ts';
import { parseJson, readText } from '../support/files.ts';
import type { Obstacle } from '../workspace/package.ts';
import type { Sdk } from '../workspace/sdk.ts';

export interface Formatting {
  /** By absolute path, each file that the formatter answered for: its new text, or null when it stays. */
  answers: Map<string, string | null>;
  /** Why it passed over the others. */
  complaints: string;
}

const answerLine = z.object({ path: z.string(), source: z.string() });
const SOME_DID_NOT_PARSE = 65;

/** Asks what the formatter would make of these files, which are relative to `cwd`. Writes nothing. */
export async function tryFormat(
  sdk: Sdk,
  cwd: string,
  files: string[],
  limits: Limits,
): Promise<Formatting | Obstacle> {
  const formatting: Formatting = { answers: new Map(), complaints: '' };
  const onStdoutLine = (line: string) => {
    const answer = parseJson(line, answerLine);
    if (!answer) return;
    const file = path.resolve(cwd, answer.path);
    formatting.answers.set(file, answer.source === readText(file) ? null : answer.source);
  };
  for (const operands of fitCommandLine(files.map(asOperand))) {
    const command = { program: sdk.dart, args: ['format', '--output=json', ...operands], cwd };
    const outcome = await execute(command, { ...limits, onStdoutLine });
    const complaints = outputOf({ ...outcome, stdout: '' });
    if (outcome.exitCode !== 0 && outcome.exitCode !== SOME_DID_NOT_PARSE) {
      return { reason: describeEnding('dart format', outcome), output: complaints };
    }
    formatting.complaints += complaints;
  }
  return formatting;
}
