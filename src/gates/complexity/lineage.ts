import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import type { Unit } from './measure.ts';

/** `file` is the path at the head, also for a unit of the base whose file was renamed. */
export interface PlacedUnit extends Unit {
  file: string;
}

/** The share of their code that two units with different names must have in common to be the same one. */
const LEAST_LIKENESS = 0.6;
/** What it adds to that share when only the class or the file differs, and the name does not. */
const SAME_NAME = 0.3;
const STRUCTURE = /^(if|else|for|while|do|switch|case|default|try|catch|finally|return|throw|await)$/;

/**
 * Finds what each unit was at the base: the one of the same name in the same file, else one that differs
 * only in names and literals, else the most alike. Each is taken once, so a copy has no past.
 */
export function ancestorsOf(head: PlacedUnit[], base: PlacedUnit[]): Map<PlacedUnit, PlacedUnit> {
  const ancestors = new Map<PlacedUnit, PlacedUnit>();
  const untaken = new Set(base);
  const pairBy = (keyOf: (unit: PlacedUnit) => string, least: number) => {
    const orphans = head.filter((unit) => !ancestors.has(unit));
    if (orphans.length === 0) return;
    const candidates = groupBy(untaken, keyOf);
    for (const [key, units] of groupBy(orphans, keyOf)) {
      for (const { unit, old } of bestFirst(units, candidates.get(key) ?? [], least))
        if (!ancestors.has(unit) && untaken.delete(old)) ancestors.set(unit, old);
    }
  };
  pairBy(({ file, name }) => `${file}\0${name}`, 0);
  pairBy(shapeOf, 0);
  pairBy(() => '', LEAST_LIKENESS);
  return ancestors;
}

function bestFirst(units: PlacedUnit[], candidates: PlacedUnit[], least: number) {
  const isOnlyPair = least === 0 && units.length === 1 && candidates.length === 1;
  return units
    .flatMap((unit) =>
      candidates
        .filter((old) => least === 0 || old.complexity * 2 >= unit.complexity)
        .map((old) => ({ unit, old, score: isOnlyPair ? 1 : likeness(unit, old) }))
        .filter(({ score }) => score >= least),
    )
    .sort((a, b) => b.score - a.score);
}

function shapeOf({ code }: Unit): string {
  return code
    .map(({ kind, text }) => (kind === 'symbol' || STRUCTURE.test(text) ? text.replace(',', '') : '_'))
    .join('');
}

/** Dice's coefficient over runs of three tokens. */
function likeness(a: Unit, b: Unit): number {
  const [ours, theirs] = [trigramsOf(a), trigramsOf(b)];
  let shared = 0;
  for (const trigram of ours) if (theirs.has(trigram)) shared++;
  const bonus = bareName(a) === bareName(b) ? SAME_NAME : 0;
  return (2 * shared) / (ours.size + theirs.size || 1) + bonus;
}

const trigramsOf = oncePer(({ code }: Unit) => {
  const texts = code.map(({ text }) => text).filter((text) => text !== ',');
  return new Set(texts.slice(2).map((text, index) => `${texts[index]} ${texts[index + 1]} ${text}`));
});

const bareName = oncePer(({ name }: Unit) => name.replace(/^[^(]*\./, '').replace(/^_/, ''));
