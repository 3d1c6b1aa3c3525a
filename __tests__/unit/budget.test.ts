import { setImmediate as nextTurn } from 'node:timers/promises';
import { expect, test } from '@jest/globals';
import { createBudget } from '../../src/run/budget.ts';

async function schedule(cores, jobs) {
  const budget = createBudget(cores);
  const started = [];
  let [busy, peak] = [0, 0];
  const work = (job) => async (share) => {
    started.push([job.weight, share]);
    busy += share;
    peak = Math.max(peak, busy);
    for (let turn = 0; turn < job.weight; turn++) await nextTurn();
    busy -= share;
  };
  await Promise.all(jobs.map((job) => budget.run(job, work(job))));
  return { started, peak };
}

test('the longest job starts first', async () => {
  const { started } = await schedule(1, [{ weight: 1 }, { weight: 9 }, { weight: 5 }]);
  expect(started.map(([weight]) => weight)).toEqual([9, 5, 1]);
});

test('cores are shared by weight, as far as a job can use them', async () => {
  const { started } = await schedule(64, [
    { weight: 30, width: 500 },
    { weight: 10, width: 3 },
  ]);
  expect(started).toEqual([
    [30, 48],
    [10, 3],
  ]);
});

test.each([1, 2, 7, 64])('%i cores are filled, and never exceeded', async (cores) => {
  const jobs = Array.from({ length: 100 }, (_, index) => ({ weight: 1 + (index % 9) ** 2, width: 8 }));
  expect((await schedule(cores, jobs)).peak).toBe(cores);
});
