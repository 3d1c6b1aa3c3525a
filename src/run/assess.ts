import { gateNamed, gatesFor, withNeeds } from '../gates/list.ts';
import type { GateName } from '../gates/names.ts';
import type { GateResult, GateResults, PackageReport } from '../report/types.ts';
import { combine, undetermined } from '../report/verdict.ts';
import { sum } from '../support/collections.ts';
import { describeError } from '../support/errors.ts';
import { isObstacle, type ReadyPackage } from '../workspace/package.ts';
import type { Prepared } from './prepare.ts';
import type { Run } from './run.ts';

/** Runs a package's gates, each as soon as those that it needs have ended. It never throws. */
export async function assessPackage({ pkg, state, setup }: Prepared, run: Run): Promise<PackageReport> {
  const pending = new Map<GateName, Promise<GateResult>>();
  const settled = async (names: GateName[]): Promise<GateResults> =>
    Object.fromEntries(await Promise.all(names.map(async (name) => [name, await pending.get(name)])));
  const assess = async (name: GateName, ready: ReadyPackage) => {
    const gate = gateNamed(name);
    return gate.assess(ready, run, await settled(withNeeds(gate.needs)));
  };
  for (const name of gatesFor(pkg)) {
    const result = isObstacle(state)
      ? Promise.resolve(undetermined(state.reason, state.output))
      : assess(name, state);
    pending.set(
      name,
      result.catch((error) => undetermined(describeError(error))),
    );
  }

  const gates = { ...(setup && { setup }), ...(await settled([...pending.keys()])) };
  const results = Object.values(gates);
  // The analyzer and the formatter serve all packages at once, so their time is no one package's.
  const own = sum([gates.setup, gates.test, gates.coverage, gates.vacuity], (result) => result?.seconds ?? 0);
  return {
    name: pkg.name,
    path: pkg.path,
    runner: isObstacle(state) ? (pkg.pubspec.usesFlutter ? 'flutter' : 'dart') : state.runner,
    verdict: combine(results.map(({ verdict }) => verdict)),
    gates,
    seconds: Math.round(1000 * own) / 1000,
  };
}
