import { mkdirSync } from 'node:fs';
import path from 'node:path';
import { fitCommandLine } from '../../process/command.ts';
import { execute } from '../../process/execute.ts';
import { groupBy } from '../../support/collections.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { inScratchFolder } from '../../workspace/own-folder.ts';
import { dartFiles, type ReadyPackage } from '../../workspace/package.ts';
import { type Hits, parseLcov, readCoverageFolder } from '../coverage/hits.ts';
import { entersLibByPath } from '../import-graph.ts';
import { choosesCompiler, hasTestVersion, runnerArguments, stockArguments } from './command.ts';
import { filesOf, joinRuns, readTestRun, type TestRequest, type TestRun } from './test-run.ts';

/** Runs `dart test` or `flutter test`. `reason` tells the report why this engine ran. */
export async function runStock(pkg: ReadyPackage, request: TestRequest, reason = ''): Promise<TestRun> {
  const runs: TestRun[] = [];
  for (const files of request.files ? fitCommandLine(request.files) : [undefined]) {
    const run = await inScratchFolder(pkg.dir, (folder) => runOnce(pkg, { ...request, files }, folder));
    runs.push({ ...run, engines: [{ engine: 'stock', files: filesOf(run.tests), reason }] });
  }
  return joinRuns(runs);
}

/** Runs the files that a faster engine left out. `apart` has the reason for each. */
export async function runApart(pkg: ReadyPackage, request: TestRequest, apart: Map<string, string>) {
  const run = await runStock(pkg, { ...request, files: [...apart.keys()] });
  return { ...run, engines: stockUses(apart) };
}

export function stockUses(apart: Map<string, string>): TestRun['engines'] {
  const byReason = groupBy(apart.keys(), (file) => apart.get(file) ?? '');
  return [...byReason].map(([reason, files]) => ({ engine: 'stock', files, reason }));
}

async function runOnce(pkg: ReadyPackage, request: TestRequest, folder: string) {
  const eventFile = path.join(folder, 'events.jsonl');
  const coverage = request.coverage ? coverageOf(pkg, folder) : undefined;
  const isFlutter = pkg.runner === 'flutter';
  const rest = [
    ...(isFlutter ? ['--no-pub'] : []),
    ...(coverage?.args ?? []),
    ...runnerArguments(pkg, request, eventFile),
  ];
  const program = (isFlutter && pkg.sdk.flutter) || pkg.sdk.dart;
  const outcome = await execute({ program, args: stockArguments(pkg, rest), cwd: pkg.dir }, request);
  const run = await readTestRun(pkg, eventFile, outcome);
  const ranNothing = !run.fault && run.tests.every((test) => test.kind === 'load' || test.kind === 'suite');
  return { ...run, hits: coverage && (coverage.read() ?? (ranNothing ? new Map() : undefined)) };
}

/** Paths are absolute, because a test may change the working directory. */
function coverageOf(pkg: ReadyPackage, folder: string): { args: string[]; read(): Hits | undefined } {
  const lcov = path.join(folder, 'lcov.info');
  const read = () => parseLcov(readTextIfPresent(lcov), pkg);
  if (pkg.runner === 'flutter') return { args: ['--coverage', `--coverage-path=${lcov}`], read };
  // The faster lcov mode loses every hit in a library that has a `file:` name, and the default compiler
  // hands that name on to later files, which then lose theirs.
  const hasFileNames = dartFiles(pkg, 'test/').some((file) => entersLibByPath(pkg, path.join(pkg.dir, file)));
  if (hasTestVersion(pkg, '1.27.0') && !hasFileNames) {
    const narrowed = hasTestVersion(pkg, '1.29.0') ? [`--coverage-package=^${pkg.name}$`] : [];
    return { args: [`--coverage-path=${lcov}`, ...narrowed], read };
  }
  const suites = path.join(folder, 'coverage');
  mkdirSync(suites);
  const compiler = hasFileNames && !choosesCompiler(pkg) ? ['--compiler=source'] : [];
  return { args: [`--coverage=${suites}`, ...compiler], read: () => readCoverageFolder(suites, pkg) };
}
