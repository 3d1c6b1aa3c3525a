import { listSome } from '../../../support/words.ts';
import { type Check, clausesOf, type Evidence, inner, itemsOf, type Observation } from '../checks.ts';
import type { Contract } from '../load.ts';
import { type Edge, type EdgeQuery, importQuery, navigationQuery, newnessTest } from './edges.ts';

const QUERIES = { imports: importQuery, navigation: navigationQuery };
const CLAIMS = { added: 'is added', removed: 'is removed', kept: 'is kept', forbidden: 'does not appear' };

export function graphChecks(contract: Contract): Check[] {
  const kinds = Object.keys(CLAIMS) as (keyof typeof CLAIMS)[];
  return clausesOf(contract, 'graph').flatMap((clause) =>
    (['imports', 'navigation'] as const).flatMap((graph) =>
      inner(clause, graph).flatMap((claims) =>
        kinds.flatMap((kind) =>
          inner(claims, kind)
            .flatMap(itemsOf)
            .map(({ term, ...place }): Check => {
              const [from = '', to = ''] = term.split('->').map((end) => end.trim());
              const name = `${graph === 'imports' ? 'import' : graph} \`${from} -> ${to}\``;
              const observe = async (evidence: Evidence) => {
                const { base, head } = await evidence.graphs();
                const [before, now] = [QUERIES[graph](base, from, to), QUERIES[graph](head, from, to)];
                return kind === 'forbidden'
                  ? observeForbidden(name, before, now, evidence)
                  : observeChange(name, kind, before, now);
              };
              return { ...place, claim: `the ${name} ${CLAIMS[kind]}`, observe };
            }),
        ),
      ),
    ),
  );
}

const placesOf = (edges: Edge[]) => listSome([...new Set(edges.map(({ file, line }) => `${file}:${line}`))]);

function unknownTargets(name: string, edges: Edge[]): string {
  return `The ${name} may hide behind a route that cannot be read or a target that is unknown, at ${placesOf(edges)}. Make that a constant, or prove the criterion with a spec.`;
}

function observeChange(
  name: string,
  kind: 'added' | 'removed' | 'kept',
  before: EdgeQuery,
  now: EdgeQuery,
): Observation {
  const sides = [
    { query: before, wanted: kind !== 'added', when: 'at the base' },
    { query: now, wanted: kind !== 'removed', when: 'in the working tree' },
  ];
  const sightings = sides.flatMap(({ query: { edges, unknown, strangers }, wanted, when }) => {
    const isThere = edges.length > 0;
    if (wanted === isThere || (wanted && unknown.length > 0)) return [];
    const [first] = edges;
    const hint = strangers.length > 0 ? ` Nothing there is called ${strangers.join(' or ')}.` : '';
    const fact = first ? `is there ${when}: ${placesOf(edges)}.` : `is not there ${when}.${hint}`;
    const place = first && edges === now.edges && { file: first.file, line: first.line };
    return { ...place, identity: when, message: `The ${name} should be ${kind}, but it ${fact}` };
  });
  // An unknown target at the base does not take away from an edge that can now be seen.
  const hiding = sides.filter(({ query }) => query.edges.length === 0 && (kind !== 'added' || query === now));
  const unknown = hiding.flatMap(({ query }) => query.unknown);
  return { sightings, doubt: unknown.length > 0 ? unknownTargets(name, unknown) : undefined };
}

function observeForbidden(name: string, before: EdgeQuery, now: EdgeQuery, evidence: Evidence): Observation {
  const isNew = newnessTest([...before.edges, ...before.unknown], evidence.change());
  const sightings = now.edges.map((edge) => ({
    file: edge.file,
    line: edge.line,
    identity: `${edge.from} -> ${edge.to}`,
    message: `The ${name} is forbidden: ${edge.from} -> ${edge.to}`,
    status: isNew(edge) ? ('new' as const) : ('existing' as const),
    tolerated: !isNew(edge),
  }));
  const strangers = now.strangers.filter((end) => before.strangers.includes(end));
  const unknown = now.unknown.filter(isNew);
  const doubt =
    strangers.length > 0
      ? `Nothing is called ${strangers.join(' or ')}, so the ${name} could never appear. \`green-gate contract graph\` lists the names.`
      : unknown[0] && unknownTargets(name, unknown);
  return { sightings, doubt, notes: now.notes };
}
