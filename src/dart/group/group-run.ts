import path from 'node:path';
import type { Writable } from 'node:stream';
import * as z from 'zod';
import { execute } from '../../process/execute.ts';
import { childController } from '../../process/interrupt.ts';
import { messageOf } from '../../support/errors.ts';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { inScratchFolder } from '../../workspace/own-folder.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { parseSourceReport } from '../coverage/hits.ts';
import { runnerArguments } from '../test/command.ts';
import { filesOf, readTestRun, type TestRequest, type TestRun, withoutFiles } from '../test/test-run.ts';
import { filesThatStayOut } from './eligibility.ts';
import { groupKernel } from './group-kernel.ts';

/** `host/runner.dart`, compiled. */
export interface Runner {
  kernel: string;
  /** The VM's last arguments: the kernel, or a snapshot of it. */
  launch: string[];
}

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
  runner: Runner,
  request: TestRequest,
): Promise<GroupRun | string> {
  return inScratchFolder(pkg.dir, async (folder) => {
    const eventFile = path.join(folder, 'events.jsonl');
    const output = path.join(folder, 'coverage.json');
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
      const absolute = files.map((file) => path.resolve(pkg.dir, file));
      const kernel = await groupKernel(pkg, absolute, folder, runner.kernel, limits);
      if (!kernel) throw new Error('the test files do not compile together');
      const coverage = request.coverage ? { package: pkg.name, output } : null;
      const indexes = Object.fromEntries(files.map((file, index) => [file, index]));
      return { kernel, coverage, files: indexes, lines: !request.withoutLines };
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
      ...runner.launch,
      ...runnerArguments(pkg, request, eventFile),
    ];
    const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, { ...limits, converse });
    controller.abort();
    await answering;
    if (refusal) return refusal;

    const { tests, fault } = await readTestRun(pkg, eventFile, outcome);
    const read = () => (answering ? parseSourceReport(readTextIfPresent(output), pkg) : new Map());
    const engines = [{ engine: 'group' as const, files: filesOf(tests), reason: WHY_GROUP }];
    const run = { tests, fault, engines, hits: request.coverage ? read() : undefined };
    return { run: withoutFiles(run, apart.keys()), apart };
  });
}
