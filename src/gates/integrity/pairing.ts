import { groupBy } from '../../support/collections.ts';

/**
 * Pairs what the head has with what the base had, one to one, by each key in turn. A key of `undefined`
 * keeps an item out of that turn.
 */
export function pairUp<Item>(base: Item[], head: Item[], ...keys: ((item: Item) => string | undefined)[]) {
  const pairs = new Map<Item, Item>();
  const lost = new Set(base);
  for (const keyOf of keys) {
    const candidates = groupBy([...lost].reverse(), keyOf);
    candidates.delete(undefined);
    for (const item of head) {
      const old = pairs.has(item) ? undefined : candidates.get(keyOf(item))?.pop();
      if (old !== undefined && lost.delete(old)) pairs.set(item, old);
    }
  }
  return { pairs, lost: [...lost], gained: head.filter((item) => !pairs.has(item)) };
}
