import { oncePer } from '../../../support/once.ts';

interface Vertex<Item, Load> {
  item: Item;
  /** The last walk that came by. */
  walk: number;
  read?: { next: Vertex<Item, Load>[]; loads: Load[] };
}

/**
 * As `reachable`, for many walks over one graph. Each item is read once, and then a walk follows pointers and
 * fills no set: hundreds of routes may share thousands of widgets.
 */
export function walker<Item extends object, Load>(
  nextOf: (item: Item) => Item[],
  loadsOf: (item: Item) => Load[],
) {
  const vertexOf = oncePer((item: Item): Vertex<Item, Load> => ({ item, walk: 0, read: undefined }));
  const reached = new Set<Item>();
  let walk = 0;

  /** The loads of the starts and of all that they lead to, nearest first. */
  function gather(starts: Item[]): Load[] {
    const queue: Vertex<Item, Load>[] = [];
    const loads: Load[] = [];
    const visit = (vertex: Vertex<Item, Load>) => {
      if (vertex.walk !== walk) queue.push(vertex);
      vertex.walk = walk;
    };
    walk++;
    for (const start of starts) visit(vertexOf(start));
    for (const vertex of queue) {
      if (!vertex.read) {
        vertex.read = { next: nextOf(vertex.item).map(vertexOf), loads: loadsOf(vertex.item) };
        reached.add(vertex.item);
      }
      for (const next of vertex.read.next) visit(next);
      for (const load of vertex.read.loads) loads.push(load);
    }
    return loads;
  }
  return { gather, reached };
}
