import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/once.ts
function oncePer(compute) {
  const known = /* @__PURE__ */ new WeakMap();
  return (owner) => {
    if (!known.has(owner)) known.set(owner, compute(owner));
    return known.get(owner);
  };
}
function getOrCreate(map, key, create) {
  if (!map.has(key)) map.set(key, create());
  return map.get(key);
}

// src/support/collections.ts
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) getOrCreate(groups, keyOf(item), () => []).push(item);
  return groups;
}
function sum(items, amount) {
  return items.reduce((total, item) => total + amount(item), 0);
}
function reachable(starts, next) {
  const seen = new Set(starts);
  for (const node of seen) for (const neighbour of next(node)) seen.add(neighbour);
  return seen;
}
function interleave(lists) {
  return [...lists].flatMap((list) => list.map((item, turn) => ({ item, turn }))).sort((a, b) => a.turn - b.turn).map(({ item }) => item);
}
function balance(items, count, weigh) {
  const piles = Array.from({ length: Math.min(count, items.length) }, () => ({
    weight: 0,
    items: []
  }));
  const weighed = items.map((item) => ({ item, weight: weigh(item) })).sort((a, b) => b.weight - a.weight);
  for (const { item, weight } of weighed) {
    const lightest = piles.reduce((best, pile) => pile.weight < best.weight ? pile : best);
    lightest.items.push(item);
    lightest.weight += Math.max(weight, 1);
  }
  return piles.map((pile) => pile.items);
}
function byCodeUnit(a, b) {
  return a < b ? -1 : Number(a > b);
}

export {
  oncePer,
  getOrCreate,
  groupBy,
  sum,
  reachable,
  interleave,
  balance,
  byCodeUnit
};
