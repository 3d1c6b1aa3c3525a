import type { Change } from '../../change/change.ts';
import type { Finding, Report, Verdict } from '../../report/types.ts';
import type { Run } from '../../run/run.ts';
import type { Graphs } from './graphs/graphs.ts';
import type { Tree } from './graphs/tree.ts';
import type { Address, Contract } from './load.ts';
import { GENERAL, type StatedChecks } from './schema.ts';

/** Something that a check saw. Without a file, it is shown on the check's line of the contract. */
export interface Sighting extends Partial<Pick<Finding, 'file' | 'line' | 'output' | 'command' | 'status'>> {
  message: string;
  /** What tells it from the check's other sightings in that file. It holds no line number. */
  identity?: string;
  /** Shown, but no failure. */
  tolerated?: boolean;
}

export interface Observation {
  sightings?: Sighting[];
  /** Why the check could not be made in full, and the remedy. */
  doubt?: string;
  /** Why there was nothing to check. */
  idle?: string;
  notes?: string[];
}

export interface Check {
  criterion: string;
  address: Address;
  claim: string;
  /** Names it in fingerprints. By default, the criterion's id. */
  rule?: string;
  /** Whatever it throws makes the check undetermined. */
  observe(evidence: Evidence): Promise<Observation>;
}

/** What the checks of one run look at. The files and the change are as they were before any command ran. */
export interface Evidence {
  run: Run;
  /** The gates' results. */
  report: Report;
  tree: Tree;
  /** These throw a `UserError` when there is no base. */
  change(): Change;
  graphs(): Promise<{ base: Graphs; head: Graphs }>;
}

export function verdictOf({ sightings = [], doubt, idle }: Observation): Verdict {
  if (sightings.some(({ tolerated }) => !tolerated)) return 'fail';
  if (doubt) return 'undetermined';
  return idle ? 'not-applicable' : 'pass';
}

export interface Clause<Term> extends Pick<Check, 'criterion' | 'address'> {
  term: Term;
}

/** What the top level and each criterion state for one layer. */
export function clausesOf<Key extends keyof StatedChecks>({ terms }: Contract, layer: Key) {
  const holders: Clause<StatedChecks>[] = [
    { criterion: GENERAL, address: [], term: terms },
    ...terms.criteria.map((term, index) => ({ criterion: `${term.id}`, address: ['criteria', index], term })),
  ];
  return holders.flatMap((holder) => inner(holder, layer));
}

/** The part of a clause under `key`, if it is stated. */
export function inner<Term, Key extends keyof Term>(clause: Clause<Term>, key: Key) {
  const term = clause.term[key];
  return term ? [{ ...clause, address: [...clause.address, key], term }] : [];
}

export function itemsOf<Term>({ criterion, address, term }: Clause<Term[]>): Clause<Term>[] {
  return term.map((item, index) => ({ criterion, address: [...address, index], term: item }));
}
