import { availableParallelism, totalmem } from 'node:os';
import { sum } from '../support/collections.ts';

/** What one busy Dart process, with its compiler, is allowed for. */
const BYTES_PER_CORE = 768 * 1024 * 1024;

export interface Job {
  /** Expected seconds of work. The longest job starts first; `Infinity` goes before all. */
  weight: number;
  /** How many cores it could keep busy. By default, one. */
  width?: number;
}

export interface Budget {
  cores: number;
  /** Runs `work` when a core is free, and tells it how many are its share. Never call it from within a job. */
  run<Result>(job: Job, work: (cores: number) => Promise<Result>): Promise<Result>;
}

export function usableCores(jobs: number | undefined): number {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return jobs ?? Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_CORE)));
}

/** A queue whose jobs take several cores each, which p-queue cannot express. */
export function createBudget(cores: number): Budget {
  const unfinished = new Set<Job>();
  const waiting: { job: Job; start(share: number): void }[] = [];
  let busy = 0;

  const shareOf = ({ weight, width = 1 }: Job) => {
    const total = sum([...unfinished], (job) => (Number.isFinite(job.weight) ? job.weight : 0));
    return Math.max(1, Math.min(width, cores, Math.round((cores * weight) / total) || 1));
  };
  const startWhatFits = () => {
    while (busy < cores) {
      const next = waiting.shift();
      if (!next) return;
      const share = shareOf(next.job);
      busy += share;
      next.start(share);
    }
  };

  return {
    cores,
    async run(stated, work) {
      const job = { ...stated };
      unfinished.add(job);
      const share = await new Promise<number>((start) => {
        waiting.splice(waiting.findLastIndex((other) => other.job.weight >= job.weight) + 1, 0, {
          job,
          start,
        });
        // Later, so that jobs which are queued together are weighed against each other.
        setImmediate(startWhatFits);
      });
      try {
        return await work(share);
      } finally {
        busy -= share;
        unfinished.delete(job);
        startWhatFits();
      }
    },
  };
}
