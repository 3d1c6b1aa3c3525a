import { groupBy } from '../../../support/collections.ts';
import { getOrCreate } from '../../../support/once.ts';

/** The edges that lie on a cycle, each with the shortest one through it. */
export function cyclicEdges<Edge extends { from: string; to: string }>(edges: Edge[]) {
  const leaving = groupBy(edges, (edge) => edge.from);
  const searches = new Map<string, Map<string, string | undefined>>();
  const predecessorsFrom = (start: string) =>
    getOrCreate(searches, start, () => {
      const previous = new Map<string, string | undefined>([[start, undefined]]);
      for (const node of previous.keys())
        for (const { to } of leaving.get(node) ?? []) if (!previous.has(to)) previous.set(to, node);
      return previous;
    });
  return edges.flatMap((edge) => {
    const previous = predecessorsFrom(edge.to);
    if (!previous.has(edge.from)) return [];
    const way: string[] = [];
    for (let node: string | undefined = edge.from; node; node = previous.get(node)) way.unshift(node);
    return { edge, cycle: [edge.from, ...way] };
  });
}
