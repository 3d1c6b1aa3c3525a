import { randomUUID } from 'node:crypto';
import path from 'node:path';
import type { Writable } from 'node:stream';
import { execa } from 'execa';
import { lineSplitter } from '../support/lines.ts';
import { shorten } from '../support/words.ts';
import type { Command } from './command.ts';
import { childEnvironment } from './environment.ts';
import { killGroup, killTree, TREE_VARIABLE } from './kill.ts';

const KEPT_BYTES = 32 * 1024;
const MAX_LINE_BYTES = 256 * 1024 * 1024;
/** How long a background process may hold the output open after the program itself has ended. */
const DRAIN_MILLISECONDS = 1000;

export interface Limits {
  /** Seconds until the process tree is killed. */
  timeout: number;
  /** The `performance.now()` from which `timeout` counts, when several commands share it. */
  since?: number;
  signal?: AbortSignal;
}

export interface ExecuteOptions extends Limits {
  input?: string;
  /** `undefined` withholds a variable. */
  env?: Record<string, string | undefined>;
  /** Kills what a shell command leaves running. */
  endsAlone?: boolean;
  /** Keeps all of standard output, for tools whose output is the answer. Otherwise only its end is kept. */
  keepStdout?: boolean;
  onStdoutLine?: (line: string) => void;
  /** Hears lines until it writes its answer and ends `stdin`, which stays open until then. */
  converse?: (line: string, stdin: Writable) => void;
}

export interface Outcome {
  /** Undefined when the program did not end by itself; `interruption` then says why. */
  exitCode: number | undefined;
  interruption?: { kind: 'deadline' | 'cancelled' | 'crashed'; text: string };
  stdout: string;
  stderr: string;
}

const CANCELLED = { kind: 'cancelled', text: 'was stopped, because the run was cancelled' } as const;

/** Runs a command to its end. It never throws for what the program does, and shows none of its output. */
export async function execute(command: Command, options: ExecuteOptions): Promise<Outcome> {
  if (options.signal?.aborted)
    return { exitCode: undefined, interruption: CANCELLED, stdout: '', stderr: '' };
  const mark = randomUUID();
  const child = execa(command.program, command.args, {
    cwd: command.cwd,
    shell: command.shell ?? false,
    env: { ...childEnvironment(), ...options.env, [TREE_VARIABLE]: mark },
    extendEnv: false,
    detached: process.platform !== 'win32',
    buffer: false,
    reject: false,
  });

  const stdout = tail(options.keepStdout ? Number.POSITIVE_INFINITY : KEPT_BYTES);
  const stderr = tail(KEPT_BYTES);
  const lines = lineSplitter(MAX_LINE_BYTES, (line) => {
    options.onStdoutLine?.(line);
    if (!child.stdin.writableEnded) options.converse?.(line, child.stdin);
  });
  child.stdout.on('data', (chunk: Buffer) => {
    stdout.write(chunk);
    if (options.onStdoutLine || !child.stdin.writableEnded) lines.write(chunk);
  });
  child.stderr.on('data', stderr.write);
  if (!options.converse) child.stdin.end(options.input);

  let interruption: Outcome['interruption'];
  const stop = (reason: Outcome['interruption']) => {
    interruption ??= reason;
    if (child.pid !== undefined) killTree(child.pid, mark);
  };
  const cancel = () => stop(CANCELLED);
  const overdue = { kind: 'deadline', text: `was stopped at its deadline of ${options.timeout} s` } as const;
  const spent = options.since === undefined ? 0 : performance.now() - options.since;
  let timer = setTimeout(() => stop(overdue), Math.max(0, options.timeout * 1000 - spent));
  options.signal?.addEventListener('abort', cancel);
  process.setMaxListeners(0).on('exit', cancel);
  child.on('exit', () => {
    clearTimeout(timer);
    // A user's own command may mean to leave a server running for the tests.
    if (!command.shell && child.pid !== undefined) killGroup(child.pid);
    if (options.endsAlone && child.pid !== undefined) killTree(child.pid, mark);
    timer = setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, DRAIN_MILLISECONDS);
  });

  const result = await child;
  clearTimeout(timer);
  options.signal?.removeEventListener('abort', cancel);
  process.off('exit', cancel);
  lines.end();
  if (result.exitCode === undefined) {
    const text = result.signal
      ? `was killed by ${result.signal}`
      : `could not start (${result.originalMessage})`;
    interruption ??= { kind: 'crashed', text };
  }
  const exitCode = interruption ? undefined : result.exitCode;
  return { exitCode, interruption, stdout: stdout.text(), stderr: stderr.text() };
}

function tail(limit: number) {
  const chunks: Buffer[] = [];
  let size = 0;
  return {
    write(chunk: Buffer): void {
      chunks.push(chunk);
      size += chunk.length;
      while (size - (chunks[0]?.length ?? 0) > limit) size -= chunks.shift()?.length ?? 0;
    },
    text: () => Buffer.concat(chunks).toString(),
  };
}

/** What a program said, errors last, short enough for a report. */
export function outputOf(outcome: Outcome): string {
  const streams = [outcome.stdout, outcome.stderr].map((text) => shorten(text.trim(), 4000));
  return streams.filter(Boolean).join('\n');
}

/** One sentence on how a command ended, and the remedy where that alone shows it. */
export function describeEnding(name: string, outcome: Outcome): string {
  const ending = `${name} ${outcome.interruption?.text ?? `exited with code ${outcome.exitCode}`}.`;
  return outcome.interruption?.kind === 'deadline'
    ? `${ending} Mend what hangs, or raise \`timeout\`.`
    : ending;
}

/** A command as a person would type it: the program by its bare name. */
export function wordsOf(command: Command): string[] {
  return [path.parse(command.program).name, ...command.args];
}
