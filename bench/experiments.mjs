import { rmSync } from 'node:fs';
import path from 'node:path';
import { resolver, runTuned, runUsual } from './baselines.mjs';
import { checkOut } from './cases.mjs';
import { measure } from './measure.mjs';
import { plannedPackages, runAction, runCommand } from './product.mjs';

/** Each runs in a checkout, and gives a function that reads its answers once the clock has stopped. */
export const PIPELINES = { command: runCommand, action: runAction, A: runUsual, B: runTuned };

const CHANGE_GATES = [
  { added: 'complexity,integrity', beside: 'format' },
  { added: 'vacuity', beside: 'test' },
];

async function inCheckout(subject, work) {
  const place = path.join(subject.root, '..', 'run');
  try {
    return await work(await checkOut(subject, place));
  } finally {
    rmSync(place, { recursive: true, force: true, maxRetries: 3 });
  }
}

async function timed(label, pipeline, checkout, context) {
  const { result: read, ...cost } = await measure(checkout.root, () => pipeline(checkout, context));
  console.error(`${label}: ${cost.seconds.toFixed(2)} s`);
  return { label, ...cost, ...read() };
}

/** Runs each pipeline cold in a checkout of its own, then warm in the same one. */
export async function comparePipelines(subject, { pipelines, states, repeats, ...context }) {
  const packages = await inCheckout(subject, async (checkout) => {
    const planned = await plannedPackages(checkout, context);
    const download = resolver(checkout, context.env);
    for (const pkg of planned) await download(pkg);
    return planned;
  });
  const runs = [];
  for (let repeat = 0; repeat < repeats; repeat++) {
    // Another goes first each time, so that none always follows the same one.
    for (const pipeline of pipelines.map((_, turn) => pipelines[(turn + repeat) % pipelines.length])) {
      await inCheckout(subject, async (checkout) => {
        for (const state of states.includes('warm') ? ['cold', 'warm'] : ['cold']) {
          const label = `${subject.name} ${state} ${pipeline}`;
          const { report: _, ...run } = await timed(label, PIPELINES[pipeline], checkout, {
            ...context,
            packages,
          });
          if (states.includes(state))
            runs.push({ ...run, name: subject.name, state, pipeline, packageCount: packages.length });
        }
      });
    }
  }
  return runs;
}

/** Runs the command on a change with and without the gates that judge changes, warm. */
export function compareChangeGates(subject, { repeats, env, settings }) {
  return inCheckout(subject, async (checkout) => {
    const run = async (gates) => {
      const context = { env, settings: { ...settings, gates, base: subject.base } };
      const { report, ...cost } = await timed(`${subject.name} ${gates}`, runCommand, checkout, context);
      // A gate that gave up early would look fast.
      for (const name of gates.split(',')) {
        const { verdict = 'missing', reason = report.reason } = report.packages[0]?.gates[name] ?? {};
        if (verdict !== 'pass') throw new Error(`The ${name} gate is ${verdict}. ${reason ?? ''}`);
      }
      return cost;
    };
    const runs = [];
    for (const kind of CHANGE_GATES) {
      await run(kind.beside);
      for (let repeat = 0; repeat < repeats; repeat++) {
        for (const isOn of [false, true]) {
          const cost = await run(isOn ? `${kind.beside},${kind.added}` : kind.beside);
          runs.push({ ...cost, ...kind, isOn, name: subject.name });
        }
      }
    }
    return runs;
  });
}
