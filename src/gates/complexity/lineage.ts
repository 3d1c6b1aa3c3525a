import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import { countShared, dice, trigrams } from '../../syntax/likeness.ts';
import type { Unit } from './measure.ts';

/** `file` is the path at the head, also for a unit of the base whose file was renamed. */
export interface PlacedUnit extends Unit {
  file: string;
}

/** The share of their code that two units with different names must have in common to be the same one. */
const LEAST_LIKENESS = 0.6;
/** What it adds to that share when the name is the same, in whichever class or file. */
const SAME_NAME = 0.3;
const STRUCTURE = /^(if|else|for|while|do|switch|case|default|try|catch|finally|return|throw|await)$/;

/**
 * Finds what each unit was at the base: its namesake in the same file, else one that differs only in
 * names and literals, else the most alike. Each is passed on once, so a copy has no past.
 */
export function ancestorsOf(head: PlacedUnit[], base: PlacedUnit[]): Map<PlacedUnit, PlacedUnit> {
  const ancestors = new Map<PlacedUnit, PlacedUnit>();
  const untaken = new Set(base);
  const pairBy = (keyOf: (unit: PlacedUnit) => string, fits: Fit = () => true) => {
    const orphans = head.filter((unit) => !ancestors.has(unit));
    if (orphans.length === 0) return;
    const candidates = groupBy(untaken, keyOf);
    for (const [key, units] of groupBy(orphans, keyOf)) {
      for (const { unit, old } of bestFirst(units, candidates.get(key) ?? [], fits))
        if (!ancestors.has(unit) && untaken.delete(old)) ancestors.set(unit, old);
    }
  };
  // A simpler namesake with other code comes last: it may be a wrapper, whose place the unit has taken.
  pairBy(placeOf, (unit, old) => old.complexity >= unit.complexity || isAlike(unit, old));
  pairBy(shapeOf);
  pairBy(
    () => '',
    (unit, old) => old.complexity * 2 >= unit.complexity && isAlike(unit, old),
  );
  pairBy(placeOf);
  addExtracted(head, base, ancestors);
  return ancestors;
}

/** A part that was cut out of a unit descends from it too, while the parts have no more branches than it had. */
function addExtracted(head: PlacedUnit[], base: PlacedUnit[], ancestors: Map<PlacedUnit, PlacedUnit>): void {
  const spare = new Map(base.map((old) => [old, old.complexity - 1]));
  const left = (unit: Unit, old: PlacedUnit) => (spare.get(old) ?? 0) - (unit.complexity - 1);
  for (const [unit, old] of ancestors) spare.set(old, left(unit, old));
  for (const unit of head.filter((each) => !ancestors.has(each))) {
    const isPartOf = (old: Unit) =>
      countShared(trigramsOf(unit), trigramsOf(old)) >= LEAST_LIKENESS * (trigramsOf(unit).size || 1);
    const whole = base.find((old) => left(unit, old) >= 0 && isPartOf(old));
    if (!whole) continue;
    spare.set(whole, left(unit, whole));
    ancestors.set(unit, whole);
  }
}

export function placeOf({ file, name }: PlacedUnit): string {
  return `${file}\0${name}`;
}

type Fit = (unit: Unit, old: Unit) => boolean;

const isAlike: Fit = (unit, old) => likeness(unit, old) >= LEAST_LIKENESS;

function bestFirst(units: PlacedUnit[], candidates: PlacedUnit[], fits: Fit) {
  const pairs = units.flatMap((unit) =>
    candidates.filter((old) => fits(unit, old)).map((old) => ({ unit, old })),
  );
  if (pairs.length < 2) return pairs;
  return pairs
    .map((pair) => ({ ...pair, score: likeness(pair.unit, pair.old) }))
    .sort((a, b) => b.score - a.score);
}

function shapeOf({ code }: Unit): string {
  return code
    .map(({ kind, text }) => (kind === 'symbol' || STRUCTURE.test(text) ? text.replace(',', '') : '_'))
    .join('');
}

function likeness(a: Unit, b: Unit): number {
  return dice(trigramsOf(a), trigramsOf(b)) + (bareName(a) === bareName(b) ? SAME_NAME : 0);
}

const trigramsOf = oncePer(({ code }: Unit) =>
  trigrams(code.map(({ text }) => text).filter((text) => text !== ',')),
);

const bareName = oncePer(({ name }: Unit) => name.replace(/^[^(]*\./, '').replace(/^_/, ''));
