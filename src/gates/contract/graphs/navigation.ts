import { groupBy } from '../../../support/collections.ts';
import { getOrCreate, oncePer } from '../../../support/once.ts';
import { codeOf, mentionsNavigation, routeTableOf } from '../../../syntax/routes.ts';
import { isNavigationName, type Jump, jumpsIn } from '../../../syntax/routes-calls.ts';
import { type Arrival, arrivalOf } from '../../../syntax/routes-match.ts';
import type { Place } from '../../../syntax/routes-names.ts';
import type { Node } from '../../../syntax/routes-nodes.ts';
import { namesUsedIn, type Unit } from '../../../syntax/routes-outline.ts';
import { HOLE } from '../../../syntax/routes-strings.ts';
import type { DeclaredRoute, RouteTable } from '../../../syntax/routes-table.ts';
import type { ImportsGraph } from './imports.ts';
import { packageIndex } from './packages.ts';
import { placesIn, usedBy } from './places.ts';
import type { Sources } from './tree.ts';
import { walker } from './walker.ts';

/** The source of what happens outside any route: the initial location, a global redirect, a service. */
export const APP = 'app';
/** The source of a call in code that nothing uses. */
export const UNUSED = 'unused';

export interface Route {
  /** The folder of the package whose router has it. */
  app: string;
  path: string;
  name?: string;
  parent?: string;
  file: string;
  line: number;
}

export interface NavigationEdge {
  app: string;
  /** The path of a route whose screen uses the code, or `APP` or `UNUSED`. */
  from: string;
  /** A route's path if it was found, what was asked for if it is missing, and the code if it is unknown. */
  to: string;
  target: Arrival['target'];
  /** How an unknown target starts. */
  opening?: string;
  file: string;
  line: number;
}

export interface NavigationGraph {
  routes: Route[];
  edges: NavigationEdge[];
  /** The apps that have routes which could not be read. */
  incomplete: string[];
}

export function navigationGraph(
  sources: Sources,
  imports: ImportsGraph,
  outlineOf: (text: string) => Unit[],
): NavigationGraph {
  const { ownerOf, uriOf } = packageIndex(imports.packages);
  // What go_router_builder writes says again what its annotations say.
  const files = [...sources.keys()].filter((file) => /(?<!\.g|\.freezed)\.dart$/.test(file) && uriOf(file));
  const isWorthReading = files.some((file) => mentionsNavigation(sources.get(file) ?? ''));
  const all = isWorthReading ? placesIn(files, sources, imports, outlineOf) : [];
  const packages = [...groupBy(all, ({ file }) => ownerOf(file)?.path ?? '.')].map(([app, places]) => ({
    app,
    places,
    ...routeTableOf(places),
  }));

  const apps = packages.filter(({ table }) => table.routes.length > 0);
  const used = new Set<Place>();
  const edges = apps.flatMap(({ app, places, table, holders }) => {
    const { jumps, reached } = attribute(table, places, holders);
    for (const place of reached) used.add(place);
    return edgesOf(app, jumps, table);
  });
  // What no app uses may be for a router that we cannot read, or that is outside the repository.
  const loose = packages
    .filter(({ table }) => table.routes.length === 0)
    .flatMap(({ app, places, table }) => {
      const jumps = places.filter((place) => !used.has(place)).flatMap((place) => jumpsOf(place));
      return edgesOf(app, [[APP, jumps]], { ...table, isIncomplete: true });
    });
  const routes = apps.flatMap(({ app, table }) =>
    [...groupBy(table.routes, ({ path }) => path).values()].map(([first]) => {
      const { path, name, parent, file, line } = first as DeclaredRoute;
      return { app, path, name, parent, file, line };
    }),
  );
  const incomplete = packages.filter(
    ({ table }) => table.isIncomplete || table.routes.some(({ path }) => path.includes(HOLE)),
  );
  return { routes, edges: edges.concat(loose), incomplete: incomplete.map(({ app }) => app) };
}

function jumpsOf(place: Place, skips?: (node: Node) => boolean): Jump[] {
  return place.unit.uses.some(isNavigationName) ? jumpsIn(codeOf(place), skips) : [];
}

/** Gives each call to the routes whose screens use the code that it stands in, at any depth. */
function attribute(table: RouteTable, places: Place[], holders: Place[]) {
  const isClaimed = (node: Node) => table.claimed.has(node);
  const withRoutes = new Set(table.routes.flatMap(({ screens }) => screens.map(({ place }) => place)));
  // A screen that names the router, to call it, does not thereby show all that the router builds.
  const usedIn = (place: Place, names: string[]) =>
    usedBy(place, names).filter((each) => !holders.includes(each));
  const usesOf = (place: Place) =>
    usedIn(place, withRoutes.has(place) ? namesUsedIn(place.unit.nodes(), isClaimed) : place.unit.uses);
  const ownJumps = (place: Place) => jumpsOf(place, isClaimed);
  const { gather, reached } = walker(usesOf, ownJumps);
  const jumps: [from: string, Jump[]][] = [];
  const record = (from: string, starts: Place[], own: Jump[]) =>
    jumps.push([from, own.concat(gather(starts))]);

  for (const { path, screens, jumps: own } of table.routes) {
    const starts = screens.flatMap(({ place, nodes }) => usedIn(place, namesUsedIn(nodes)));
    record(path, starts, [...own, ...screens.flatMap((screen) => jumpsIn(screen))]);
  }
  const rest = () => places.filter((place) => !reached.has(place));
  const mains = places.filter(({ unit }) => unit.names[0] === 'main');
  // Without a `main` the package is a library, and any of its code may be used from outside.
  const roots = rest().filter(({ unit }) => mains.length === 0 || unit.isAnnotated);
  record(APP, [...mains, ...holders, ...roots], table.entries);
  jumps.push([UNUSED, rest().flatMap(ownJumps)]);
  return { jumps, reached };
}

type End = Omit<NavigationEdge, 'app' | 'from'>;

function edgesOf(app: string, jumps: [string, Jump[]][], table: RouteTable): NavigationEdge[] {
  const arrivals = new Map<string, Arrival>();
  const ends = new Map<string, End>();
  // Calls on one line that lead to the same place share an end.
  const endOf = oncePer(({ target, code, file, line }: Jump) => {
    const arrival = getOrCreate(arrivals, target, () => arrivalOf(target, table));
    const place = { file, line, target: arrival.target };
    const end: End =
      arrival.target === 'unknown'
        ? { ...place, to: code, opening: arrival.opening }
        : { ...place, to: arrival.target === 'found' ? arrival.route.path : arrival.wanted };
    return getOrCreate(ends, JSON.stringify(end), () => end);
  });
  const edges: NavigationEdge[] = [];
  for (const [from, lists] of groupBy(jumps, ([from]) => from)) {
    for (const { file, line, target, to, opening } of new Set(lists.flatMap(([, some]) => some.map(endOf))))
      edges.push({ app, from, file, line, target, to, opening });
  }
  return edges;
}
