import path from 'node:path';
import * as z from 'zod';
import { describeEnding, execute, type Limits, type Outcome, outputOf } from '../process/execute.ts';
import type { Severity } from '../report/types.ts';
import { parseJson } from '../support/files.ts';
import type { Obstacle } from '../workspace/package.ts';
import type { Sdk } from '../workspace/sdk.ts';

export interface Diagnostic {
  code: string;
  severity: Severity;
  /** Absolute. */
  file: string;
  line: number;
  column: number;
  endLine?: number;
  endColumn?: number;
  message: string;
  correction?: string;
}

export interface AnalyzeRequest extends Limits {
  sdk: Sdk;
  cwd: string;
  /** Absolute. */
  folders: string[];
  cache: string;
}

const position = z.object({ line: z.number(), column: z.number() });
const analyzerOutput = z.object({
  diagnostics: z.array(
    z.object({
      code: z.string(),
      severity: z.enum(['ERROR', 'WARNING', 'INFO']),
      location: z.object({ file: z.string(), range: z.object({ start: position, end: position }) }),
      problemMessage: z.string(),
      correctionMessage: z.string().optional(),
    }),
  ),
});

const EXIT_CODES: Record<Severity, number> = { error: 3, warning: 2, info: 0 };
const CONFIGURATION_ERROR =
  /^\s*error [-•] (.*(?:pubspec|analysis_options)\.yaml):(\d+):(\d+) [-•] (.*) [-•] (\w+)\s*$/gm;

export async function analyze(request: AnalyzeRequest): Promise<Diagnostic[] | Obstacle> {
  const { sdk, cwd, folders, cache } = request;
  const run = (...flags: string[]) => {
    const args = ['analyze', ...flags, `--cache=${cache}`, ...folders];
    return execute({ program: sdk.dart, args, cwd }, { ...request, keepStdout: true });
  };
  const outcome = await run('--format=json');
  const diagnostics = parseDiagnostics(outcome.stdout);
  if (!diagnostics) return trouble(outcome);

  if (outcome.exitCode === EXIT_CODES.error) {
    // The JSON format leaves out errors in pubspecs and options files.
    const plain = await run();
    if (plain.exitCode !== EXIT_CODES.error) return trouble(plain);
    diagnostics.push(...configurationErrors(plain.stdout, folders.length === 1 ? (folders[0] ?? cwd) : cwd));
  }
  const expected = diagnostics.reduce((worst, { severity }) => Math.max(worst, EXIT_CODES[severity]), 0);
  if (outcome.exitCode !== expected) return trouble(outcome);
  // A folder that is named along with its parent can be reported twice.
  return [...new Map(diagnostics.map((each) => [keyOf(each), each])).values()];
}

function keyOf({ file, line, column, code, message }: Diagnostic): string {
  return [file, line, column, code, message].join('\n');
}

function trouble(outcome: Outcome): Obstacle {
  const remedy = outcome.interruption
    ? ''
    : ' What it printed does not account for that. Run it yourself to see why.';
  return { reason: describeEnding('dart analyze', outcome) + remedy, output: outputOf(outcome) };
}

/** Undefined when the output holds no result. */
export function parseDiagnostics(stdout: string): Diagnostic[] | undefined {
  const json = /^\{"version".*/m.exec(stdout.replace(/[\u2028\u2029]/g, ' '))?.[0];
  // Older SDKs answer in words when all is well.
  if (json === undefined) return /^No issues found!\r?$/m.test(stdout) ? [] : undefined;
  return parseJson(json, analyzerOutput)?.diagnostics.map(({ code, severity, location, ...texts }) => ({
    code,
    severity: severity.toLowerCase() as Severity,
    file: location.file,
    ...location.range.start,
    endLine: location.range.end.line,
    endColumn: location.range.end.column,
    message: texts.problemMessage,
    correction: texts.correctionMessage,
  }));
}

function configurationErrors(stdout: string, from: string): Diagnostic[] {
  return [...stdout.matchAll(CONFIGURATION_ERROR)].map(
    ([, file = '', line, column, message = '', code = '']) => ({
      code,
      severity: 'error',
      file: path.resolve(from, file),
      line: Number(line),
      column: Number(column),
      message,
    }),
  );
}
