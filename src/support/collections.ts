import { getOrCreate } from './once.ts';

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}

export function sum<Item>(items: readonly Item[], amount: (item: Item) => number): number {
  return items.reduce((total, item) => total + amount(item), 0);
}

/** The starts and everything that `next` leads to from them. Cycles are fine. */
export function reachable<Node>(starts: Iterable<Node>, next: (node: Node) => Iterable<Node>): Set<Node> {
  const seen = new Set(starts);
  for (const node of seen) for (const neighbour of next(node)) seen.add(neighbour);
  return seen;
}

/** The first of each list, then the second of each, and so on. */
export function interleave<Item>(lists: Iterable<readonly Item[]>): Item[] {
  return [...lists]
    .flatMap((list) => list.map((item, turn) => ({ item, turn })))
    .sort((a, b) => a.turn - b.turn)
    .map(({ item }) => item);
}

/** Deals items, heaviest first, each to the lightest of at most `count` piles. Ties keep the given order. */
export function balance<Item>(
  items: readonly Item[],
  count: number,
  weigh: (item: Item) => number,
): Item[][] {
  const piles = Array.from({ length: Math.min(count, items.length) }, () => ({
    weight: 0,
    items: [] as Item[],
  }));
  const weighed = items.map((item) => ({ item, weight: weigh(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = piles.reduce((best, pile) => (pile.weight < best.weight ? pile : best));
    lightest.items.push(item);
    lightest.weight += Math.max(weight, 1);
  }
  return piles.map((pile) => pile.items);
}

/** Orders text the same way in every locale. */
export function byCodeUnit(a: string, b: string): number {
  return a < b ? -1 : Number(a > b);
}
