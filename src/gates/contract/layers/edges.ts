import type { Change } from '../../../change/change.ts';
import { matcher } from '../../../support/globs.ts';
import { couldOpen } from '../../../syntax/routes-match.ts';
import { HOLE } from '../../../syntax/routes-strings.ts';
import type { Graphs } from '../graphs/graphs.ts';
import { APP, type NavigationEdge, UNUSED } from '../graphs/navigation.ts';
import { packageIndex, packageOfUri } from '../graphs/packages.ts';
import { pathMatcher } from './globs.ts';

export interface Edge {
  from: string;
  to: string;
  file: string;
  line: number;
}

/** What one graph holds of `from -> to`. */
export interface EdgeQuery {
  edges: Edge[];
  /** Edges that might be the one asked for: their target is unknown, or their route cannot be read. */
  unknown: Edge[];
  /** The ends that name nothing in this graph. */
  strangers: string[];
  notes?: string[];
}

const GLOB = /[*?[{]/;

const SDK_LIBRARIES = [
  ...['async', 'collection', 'convert', 'core', 'developer', 'ffi', 'io', 'isolate', 'math', 'mirrors'],
  ...['typed_data', 'ui', 'ui_web', 'html', 'indexed_db', 'js', 'js_interop', 'js_interop_unsafe', 'js_util'],
  ...['svg', 'web_audio', 'web_gl'],
].map((name) => `dart:${name}`);

/** An end is a glob of files, a `dart:` or `package:` URI, or `package:name` for all of its lib/. */
export function importQuery({ imports }: Graphs, from: string, to: string): EdgeQuery {
  const { uriOf, named } = packageIndex(imports.packages);
  const endMatcher = (end: string) => {
    if (!/^(dart|package):/.test(end)) return pathMatcher([end]);
    const matches = matcher([end, `${end}/**`]);
    return (library: string) => matches(uriOf(library) ?? library);
  };
  const [isFrom, isTo] = [endMatcher(from), endMatcher(to)];
  const edges = imports.edges.filter((edge) => isTo(edge.to) && isFrom(edge.from));
  // Packages outside the repository cannot be listed, so a typo in the name of one can only be pointed at.
  const isForeign = to.startsWith('package:') && !named(packageOfUri(to) ?? '');
  const isOutside = isForeign || SDK_LIBRARIES.some(isTo);
  const isUnused = isForeign && !imports.edges.some((edge) => isTo(edge.to));
  return {
    edges,
    unknown: [],
    strangers: [
      ...(imports.libraries.some(isFrom) ? [] : [from]),
      ...(isOutside || edges.length > 0 || imports.libraries.some(isTo) ? [] : [to]),
    ],
    notes: isUnused ? [`Nothing in the repository imports ${to}, so its spelling cannot be checked.`] : [],
  };
}

/** An end is a route's path or name, or a glob of those. A source may also be `app`, or a glob of files. */
export function navigationQuery({ navigation, imports }: Graphs, from: string, to: string): EdgeQuery {
  const { routes, incomplete } = navigation;
  const [sources, targets] = [routesCalled(from, routes), routesCalled(to, routes)];
  const files = new Set(
    from.startsWith('/')
      ? []
      : [...imports.libraries, ...Object.keys(imports.parts)].filter(pathMatcher([from])),
  );
  const isFrom = (edge: NavigationEdge) =>
    edge.from === from || files.has(edge.file) || sources.has(keyOf(edge.app, edge.from));
  // The screen of a route that cannot be read counts as the app's own code, or has a hole in its path.
  const mayBeUnread = files.size === 0 && from !== APP && (sources.size === 0 || GLOB.test(from));
  const mightLeave = (edge: NavigationEdge) =>
    mayBeUnread && incomplete.includes(edge.app) && (edge.from === APP || edge.from.includes(HOLE));

  const wanted = routes.filter(({ app, path }) => targets.has(keyOf(app, path)));
  const arrives = (edge: NavigationEdge) => edge.target === 'found' && targets.has(keyOf(edge.app, edge.to));
  const mightArrive = ({ app, target, opening = '' }: NavigationEdge) =>
    target === 'unknown' &&
    (wanted.some((route) => route.app === app && couldOpen(opening, route)) ||
      (incomplete.includes(app) && (targets.size === 0 || couldMatch(opening, to))));

  const leaving = navigation.edges.filter(
    (edge) => edge.from !== UNUSED && (isFrom(edge) || mightLeave(edge)),
  );
  return {
    edges: leaving.filter((edge) => arrives(edge) && isFrom(edge)),
    unknown: leaving.filter((edge) => mightArrive(edge) || (arrives(edge) && !isFrom(edge))),
    strangers: [
      ...(sources.size > 0 || files.size > 0 || from === APP ? [] : [from]),
      ...(targets.size > 0 ? [] : [to]),
    ],
  };
}

/** Whether `end` is a glob that might take the unreadable route of a target that starts with `opening`. */
function couldMatch(opening: string, end: string): boolean {
  const stem = end.slice(0, GLOB.exec(end)?.index ?? 0);
  const areComparable = opening.startsWith('/') && stem.startsWith('/');
  return GLOB.test(end) && (!areComparable || opening.startsWith(stem) || stem.startsWith(opening));
}

export const keyOf = (app: string, route: string) => `${app}\n${route}`;

export function routesCalled(end: string, routes: Graphs['navigation']['routes']): Set<string> {
  const matches = matcher([end]);
  const isCalled = (label: string | undefined) => label && (label === end || end === '**' || matches(label));
  return new Set(
    routes
      .filter(({ path, name }) => isCalled(path) || isCalled(name))
      .map(({ app, path }) => keyOf(app, path)),
  );
}

/** Tells whether an edge is none of these, which are the base's. Moving a file makes no edge new. */
export function newnessTest(old: Edge[], { files }: Change): (edge: Edge) => boolean {
  const moves = new Map(files.map(({ path, oldPath }) => [oldPath, path]));
  const moved = (name: string) => moves.get(name) ?? name;
  const known = new Set(old.map(({ from, to, file }) => [from, to, file].map(moved).join('\n')));
  return ({ from, to, file }) => !known.has([from, to, file].join('\n'));
}
