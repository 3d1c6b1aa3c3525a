import { existsSync, renameSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import type { Writable } from 'node:stream';
import * as z from 'zod';
import { execute } from '../../process/execute.ts';
import { childController } from '../../process/interrupt.ts';
import { messageOf } from '../../support/errors.ts';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { inScratchFolder, ownFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { parseSourceReport } from '../coverage/hits.ts';
import { importFile, writeHost } from '../host/sources.ts';
import { runnerArguments } from '../test/command.ts';
import { filesOf, readTestRun, type TestRequest, type TestRun, withoutFiles } from '../test/test-run.ts';
import { compile } from './compiler.ts';
import { filesThatStayOut } from './eligibility.ts';

export interface GroupRun {
  run: TestRun;
  /** The files that it left to the stock runner, each with the reason. */
  apart: Map<string, string>;
}

const PLAN_PREFIX = 'green-gate plan ';
const planLine = z.object({ files: z.array(z.string()), plain: z.boolean() });
const WHY_GROUP = 'one compile for the package, and fresh globals for each file';

/** Runs what it can of a package's tests in one isolate group, or says why it can run none. See `host/runner.dart`. */
export function runGroup(
  pkg: ReadyPackage,
  runner: string,
  request: TestRequest,
): Promise<GroupRun | string> {
  return inScratchFolder(pkg.dir, async (folder) => {
    const eventFile = path.join(folder, 'events.jsonl');
    const kernel = path.join(folder, 'group.dill');
    const output = path.join(folder, 'coverage.json');
    const previous = path.join(ownFolder(pkg.dir), 'group.dill');
    const controller = childController(request.signal);
    const limits = { ...request, signal: controller.signal };
    let apart = new Map<string, string>();
    let refusal: string | undefined;
    let answering: Promise<void> | undefined;

    const answerTo = async (text: string) => {
      const plan = parseJson(text, planLine);
      if (!plan?.plain) throw new Error('some tests are for another platform or compiler');
      const ownPath = (file: string) => relativePath(pkg.dir, path.resolve(pkg.dir, file));
      apart = filesThatStayOut(pkg, plan.files.map(ownPath));
      const files = plan.files.filter((file) => !apart.has(ownPath(file)));
      if (files.length === 0) throw new Error([...new Set(apart.values())].join('; '));
      const entry = writeEntry(
        folder,
        files.map((file) => path.resolve(pkg.dir, file)),
      );
      const compiled = await compile(
        pkg,
        { entry, output: kernel, reusing: existsSync(previous) ? previous : runner },
        limits,
      );
      if (compiled.exitCode !== 0) throw new Error('the test files do not compile together');
      const coverage = request.coverage ? { package: pkg.name, output } : null;
      return { kernel, coverage, files: Object.fromEntries(files.map((file, index) => [file, index])) };
    };
    const converse = (line: string, stdin: Writable) => {
      if (!line.startsWith(PLAN_PREFIX)) return;
      answering ??= answerTo(line.slice(PLAN_PREFIX.length)).then(
        (answer) => void stdin.end(`${JSON.stringify(answer)}\n`),
        (error) => {
          refusal = messageOf(error);
          controller.abort();
        },
      );
    };

    const args = [
      '--no-dds',
      `--packages=${pkg.config.file}`,
      runner,
      ...runnerArguments(pkg, request, eventFile),
    ];
    const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, { ...limits, converse });
    controller.abort();
    await answering;
    if (refusal) return refusal;
    if (existsSync(kernel)) renameSync(kernel, previous);

    const { tests, fault } = await readTestRun(pkg, eventFile, outcome);
    const read = () => (answering ? parseSourceReport(readTextIfPresent(output), pkg) : new Map());
    const engines = [{ engine: 'group' as const, files: filesOf(tests), reason: WHY_GROUP }];
    const run = { tests, fault, engines, hits: request.coverage ? read() : undefined };
    return { run: withoutFiles(run, apart.keys()), apart };
  });
}

function writeEntry(folder: string, files: string[]): string {
  const entry = path.join(folder, 'entry.dart');
  const mains = files.map((_, index) => `() => file${index}.main`);
  const lines = [
    '// @dart=3.0',
    "import 'group.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    `void main(List<String> _, Object? runner) => serve(runner, [${mains.join(', ')}]);`,
  ];
  writeHost(folder, 'group.dart');
  writeFileSync(entry, lines.join('\n'));
  return entry;
}
