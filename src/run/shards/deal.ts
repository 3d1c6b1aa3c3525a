import { sum } from '../../support/collections.ts';

/** A package's work, in any one unit. */
export interface Load {
  path: string;
  /** What cannot be split. */
  fixed: number;
  /** Test files that may go to different shards. */
  files: { file: string; weight: number }[];
}

export interface Hand {
  path: string;
  /** The shard that runs every gate but the others' tests. */
  lead: number;
  /** The shard of each test file. Empty when the lead has the whole package. */
  files: Map<string, number>;
}

/** Of a shard's fair share. Less than this is not worth resolving and compiling a package once more. */
const WORTH_A_SPLIT = 0.1;

/**
 * Deals packages to the shards 1 to `total`, heaviest first. The test files of a large package fill one
 * shard and then the next, which keeps splits few. The answer depends on the arguments alone.
 */
export function deal(loads: readonly Load[], total: number): Hand[] {
  const shards = Array.from({ length: total }, (_, index) => ({ index: index + 1, weight: 0 }));
  type Pile = (typeof shards)[number];
  const lightest = () => shards.reduce((best, shard) => (shard.weight < best.weight ? shard : best));
  const weighed = loads.map((load) => ({ ...load, tests: sum(load.files, (file) => file.weight) }));
  const fair = sum(weighed, ({ fixed, tests }) => fixed + tests) / total;
  const parts = weighed.map((load) => {
    const isLarge = load.files.length > 1 && load.fixed + load.tests > fair / 2;
    const hand: Hand = { path: load.path, lead: 1, files: new Map() };
    return { ...load, isLarge, hand, weight: load.fixed + (isLarge ? 0 : load.tests) };
  });

  for (const { hand, weight } of heaviestFirst(parts)) {
    const shard = lightest();
    shard.weight += weight;
    hand.lead = shard.index;
  }
  for (const { hand, files, tests } of parts.filter((part) => part.isLarge)) {
    let shard = shards[hand.lead - 1] as Pile;
    let left = tests;
    for (const { file, weight } of heaviestFirst(files)) {
      if (shard.weight + weight / 2 > fair && left > fair * WORTH_A_SPLIT) shard = lightest();
      shard.weight += weight;
      left -= weight;
      hand.files.set(file, shard.index);
    }
    if (shardsOf(hand).length === 1) hand.files.clear();
  }
  return parts.map(({ hand }) => hand);
}

/** The lead comes first. */
export function shardsOf({ lead, files }: Hand): number[] {
  return [...new Set([lead, ...files.values()])];
}

function heaviestFirst<Item extends { weight: number }>(items: readonly Item[]): Item[] {
  return items.toSorted((a, b) => b.weight - a.weight);
}
