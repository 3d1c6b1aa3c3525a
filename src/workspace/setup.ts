import path from 'node:path';
import { inFolder } from '../process/command.ts';
import { describeEnding, execute, outputOf } from '../process/execute.ts';
import { idMaker } from '../report/finding-id.ts';
import type { Finding, GateResult } from '../report/types.ts';
import { undetermined } from '../report/verdict.ts';
import type { Run } from '../run/run.ts';
import { secondsSince } from '../support/words.ts';
import type { ReadyPackage } from './package.ts';
import { directDependencies } from './pubspec.ts';
import { withSdkFirst } from './sdk.ts';
import { watchTrackedFiles } from './tracked-changes.ts';

type SetupContext = Pick<Run, 'repository' | 'workspace' | 'budget' | 'signal'>;

/**
 * Runs each `setup` after those of the packages that it depends on. A package has a result if it has a
 * `setup`, or if one that it waits for went wrong.
 */
export async function setUp(
  packages: ReadyPackage[],
  context: SetupContext,
): Promise<Map<ReadyPackage, GateResult>> {
  const results = new Map<ReadyPackage, GateResult>();
  const withSetup = new Map(packages.filter((pkg) => pkg.settings.setup).map((pkg) => [pkg.dir, pkg]));
  const [first] = withSetup.values();
  if (!first) return results;
  const changedFiles = await watchTrackedFiles(context.repository);

  const started = new Map<ReadyPackage, Promise<void> | undefined>();
  const start = (pkg: ReadyPackage): Promise<void> | undefined => {
    if (started.has(pkg)) return started.get(pkg);
    // Marked first, so that a cycle of development dependencies is cut here.
    started.set(pkg, undefined);
    const needed = pkg.config
      .closure(Object.keys(directDependencies(pkg.pubspec)))
      .flatMap(({ root }) => withSetup.get(root) ?? []);
    const finished = Promise.all(needed.map(start)).then(async () => {
      const broken = needed.find((other) => results.get(other)?.verdict === 'undetermined');
      if (broken)
        results.set(
          pkg,
          undetermined(`It depends on ${broken.name}, whose setup went wrong. Mend that first.`),
        );
      else if (pkg.settings.setup) results.set(pkg, await runSetup(pkg, pkg.settings.setup, context));
    });
    return started.set(pkg, finished).get(pkg);
  };
  await Promise.all(packages.map(start));

  for (const file of await changedFiles()) {
    const owner = context.workspace.ownerOf(path.join(context.repository.root, file));
    const result = results.get(withSetup.get(owner?.dir ?? '') ?? first);
    if (!result || result.verdict === 'undetermined' || file.endsWith('pubspec.lock')) continue;
    result.findings.push(staleFinding(file));
    Object.assign(result, { verdict: 'fail', observed: 'committed files are stale' });
  }
  return results;
}

function runSetup(pkg: ReadyPackage, line: string, { budget, signal }: SetupContext): Promise<GateResult> {
  return budget.run({ weight: 1 }, async () => {
    const since = performance.now();
    const outcome = await execute(
      { program: line, args: [], cwd: pkg.dir, shell: true },
      { timeout: pkg.settings.timeout, signal, env: withSdkFirst(pkg.sdk) },
    );
    const result: GateResult =
      outcome.exitCode === 0
        ? { verdict: 'pass', observed: 'ran', findings: [] }
        : undetermined(
            `${describeEnding('setup', outcome)} Mend the command, or what it reports.`,
            outputOf(outcome),
          );
    return { ...result, command: inFolder(pkg.path, line), seconds: secondsSince(since) };
  });
}

function staleFinding(file: string): Finding {
  const message = 'setup changed this file, so the committed one is stale. Run setup, and commit the result.';
  return {
    id: idMaker('setup')(file),
    fingerprint: `stale @ ${file}`,
    severity: 'error',
    blocking: true,
    file,
    line: 1,
    message,
  };
}
