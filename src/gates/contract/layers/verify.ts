import { groupBy, reachable } from '../../../support/collections.ts';
import { listSome } from '../../../support/words.ts';
import { couldOpen } from '../../../syntax/routes-match.ts';
import { HOLE } from '../../../syntax/routes-strings.ts';
import type { Check, Evidence, Observation, Sighting } from '../checks.ts';
import { cyclicEdges } from '../graphs/cycles.ts';
import type { Graphs } from '../graphs/graphs.ts';
import { APP, type NavigationEdge, UNUSED } from '../graphs/navigation.ts';
import type { Contract } from '../load.ts';
import { GENERAL } from '../schema.ts';
import { keyOf, newnessTest, routesCalled } from './edges.ts';

const NO_NAVIGATION = 'The repository declares no route, and navigates to none.';

export function verifyChecks({ terms }: Contract): Check[] {
  const check = (rule: string, claim: string, observe: Check['observe']) => ({
    criterion: GENERAL,
    address: ['verify'],
    rule,
    claim,
    observe,
  });
  return [
    check('missing-route', 'no navigation leads to a route that does not exist', missingRoutes),
    check('unreachable-route', 'every route can be reached', (evidence) =>
      unreachableRoutes(terms.verify?.entries ?? [], evidence),
    ),
    check('import-cycle', 'no packages import each other in a cycle', importCycles),
  ];
}

function aged(isNew: boolean): Pick<Sighting, 'status' | 'tolerated'> {
  return { status: isNew ? 'new' : 'existing', tolerated: !isNew };
}

async function missingRoutes(evidence: Evidence): Promise<Observation> {
  const { base, head } = await evidence.graphs();
  // A call is one piece of damage, on however many routes its widget stands.
  const calls = ({ navigation }: Graphs, target: NavigationEdge['target']) => {
    const edges = navigation.edges.filter((edge) => edge.target === target);
    const distinct = new Map(edges.map((edge) => [`${edge.file}:${edge.line}:${edge.to}`, edge]));
    return [...distinct.values()].map((edge) => ({ ...edge, from: '' }));
  };
  const sightings = (['missing', 'unknown'] as const).flatMap((target) => {
    const isNew = newnessTest(calls(base, target), evidence.change());
    return calls(head, target).map((call) => ({
      file: call.file,
      line: call.line,
      identity: call.to,
      ...aged(isNew(call)),
      ...(target === 'missing'
        ? { message: `This navigates to ${call.to}, and there is no such route.` }
        : {
            message: `The target ${call.to} is unknown: it cannot be resolved from the source.`,
            tolerated: true,
          }),
    }));
  });
  return { sightings, idle: head.navigation.edges.length === 0 ? NO_NAVIGATION : undefined };
}

/** The routes that no chain of navigation leads to, and the unknown targets on the chains that there are. */
function survey({ routes, edges }: Graphs['navigation'], entries: string[]) {
  const leaving = groupBy(edges, (edge) => keyOf(edge.app, edge.from));
  const parents = new Map(
    routes.map(({ app, path, parent = APP }) => [keyOf(app, path), keyOf(app, parent)]),
  );
  const starts = [
    ...routes.map(({ app }) => keyOf(app, APP)),
    // Nothing can be said against a route whose own path is unknown.
    ...routes.filter(({ path }) => path.includes(HOLE)).map(({ app, path }) => keyOf(app, path)),
    ...entries.flatMap((entry) => [...routesCalled(entry, routes)]),
  ];
  // go_router stacks a route's parents below it, so going back reaches them.
  const reached = reachable(starts, (key) => [
    ...(leaving.get(key) ?? []).flatMap(({ app, to, target }) => (target === 'found' ? keyOf(app, to) : [])),
    parents.get(key) ?? key,
  ]);
  return {
    stranded: routes.filter(({ app, path }) => !reached.has(keyOf(app, path))),
    unknown: edges.filter(
      (edge) => edge.target === 'unknown' && edge.from !== UNUSED && reached.has(keyOf(edge.app, edge.from)),
    ),
  };
}

async function unreachableRoutes(entries: string[], evidence: Evidence): Promise<Observation> {
  const { base, head } = await evidence.graphs();
  if (head.navigation.routes.length === 0) return { idle: 'The repository declares no route.' };
  const old = new Set(survey(base.navigation, entries).stranded.map(({ app, path }) => keyOf(app, path)));
  const { stranded, unknown } = survey(head.navigation, entries);
  const doubts: string[] = [];
  const sightings = stranded.map((route) => {
    const isNew = !old.has(keyOf(route.app, route.path));
    const ways = unknown.filter((edge) => edge.app === route.app && couldOpen(edge.opening ?? '', route));
    const places = listSome([...new Set(ways.map(({ file, line }) => `${file}:${line}`))], 3);
    const unless =
      (places && `, unless it is the unknown target at ${places}`) ||
      (head.navigation.incomplete.includes(route.app) ? ', unless a route that could not be read does' : '');
    const message = `Nothing that can be reached navigates to ${route.path}${unless}. Navigate to it, remove it, or list it under \`verify: entries\`.`;
    if (isNew && unless) doubts.push(message);
    const { file, line } = route;
    return { file, line, identity: route.path, message, ...aged(isNew), ...(unless && { tolerated: true }) };
  });
  return { sightings, doubt: doubts.join('\n') || undefined };
}

async function importCycles(evidence: Evidence): Promise<Observation> {
  const { base, head } = await evidence.graphs();
  const nameOf = ({ from, to }: { from: string; to: string }) => `${from} -> ${to}`;
  const before = new Set(base.imports.packageEdges.map(nameOf));
  const wasCyclic = new Set(cyclicEdges(base.imports.packageEdges).map(({ edge }) => nameOf(edge)));
  // Every new cycle holds a new edge. The old edges that it runs through are not at fault.
  const sightings = cyclicEdges(head.imports.packageEdges)
    .filter(({ edge }) => !before.has(nameOf(edge)) || wasCyclic.has(nameOf(edge)))
    .map(({ edge, cycle }) => ({
      file: edge.file,
      line: edge.line,
      identity: nameOf(edge),
      message: `This import is part of a cycle between packages: ${cycle.join(' -> ')}`,
      ...aged(!before.has(nameOf(edge))),
    }));
  return { sightings };
}
