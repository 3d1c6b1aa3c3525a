import { fitCommandLine } from '../process/command.ts';
import type { Limits } from '../process/execute.ts';
import type { Run } from '../run/run.ts';
import { groupBy } from '../support/collections.ts';
import { messageOf } from '../support/errors.ts';
import { secondsSince } from '../support/words.ts';
import { analysisScope } from '../workspace/analysis-options.ts';
import { isObstacle, type Obstacle, type ReadyPackage } from '../workspace/package.ts';

export interface Batched<Answer> {
  answer: Answer | Obstacle;
  /** Of the whole batch. */
  seconds: number;
}

export interface BatchTool<Answer> {
  /** Packages with different keys never share a process. */
  keyOf(pkg: ReadyPackage): string;
  ask(packages: [ReadyPackage, ...ReadyPackage[]], limits: Limits): Promise<Answer | Obstacle>;
}

/**
 * Runs a tool that reads analysis options once for many packages. When that goes wrong, each package is
 * tried alone, so that a broken one spoils no other's verdict.
 */
export function inBatches<Answer extends object>(
  run: Run,
  packages: ReadyPackage[],
  tool: BatchTool<Answer>,
) {
  const answers = new Map<ReadyPackage, Promise<Batched<Answer>>>();
  const ask = (batch: ReadyPackage[]) =>
    run.budget.run({ weight: Number.POSITIVE_INFINITY }, async () => {
      const since = performance.now();
      const limits = {
        timeout: Math.max(...batch.map((pkg) => pkg.settings.timeout)),
        since,
        signal: run.signal,
      };
      const answer = await tool
        .ask(batch as [ReadyPackage], limits)
        .catch((error) => ({ reason: messageOf(error) }));
      return { answer, seconds: secondsSince(since) };
    });

  const sound = packages.filter((pkg) => {
    try {
      return analysisScope(pkg);
    } catch (error) {
      answers.set(pkg, Promise.resolve({ answer: { reason: messageOf(error) }, seconds: 0 }));
      return false;
    }
  });
  for (const alike of groupBy(sound, tool.keyOf).values()) {
    for (const { length } of fitCommandLine(alike.map((pkg) => pkg.dir))) {
      const batch = alike.splice(0, length);
      const together = ask(batch);
      for (const pkg of batch) {
        answers.set(
          pkg,
          together.then((result) => (isObstacle(result.answer) && length > 1 ? ask([pkg]) : result)),
        );
      }
    }
  }
  return (pkg: ReadyPackage) => answers.get(pkg) as Promise<Batched<Answer>>;
}
