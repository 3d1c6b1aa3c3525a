import type { Change } from '../../../change/change.ts';
import { matcher } from '../../../support/globs.ts';
import { couldOpen } from '../../../syntax/routes-match.ts';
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
  /** Edges from there whose target is unknown, and might be the one asked for. */
  unknown: Edge[];
  /** The ends that name nothing in this graph. */
  strangers: string[];
  notes?: string[];
}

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
  const [sources, targets] = [routesCalled(from, navigation.routes), routesCalled(to, navigation.routes)];
  const isFromFile = from.startsWith('/') ? () => false : pathMatcher([from]);
  const isFrom = (edge: NavigationEdge) =>
    sources.has(keyOf(edge.app, edge.from)) || edge.from === from || isFromFile(edge.file);
  const leaving = navigation.edges.filter(isFrom);
  const live = leaving.filter((edge) => edge.from !== UNUSED);
  const mightArrive = ({ app, opening }: NavigationEdge) =>
    navigation.routes.some(
      (route) => route.app === app && targets.has(keyOf(app, route.path)) && couldOpen(opening ?? '', route),
    ) ||
    (targets.size === 0 && navigation.incomplete.includes(app));
  const isKnownSource = sources.size > 0 || leaving.length > 0 || from === APP;
  return {
    edges: live.filter((edge) => edge.target === 'found' && targets.has(keyOf(edge.app, edge.to))),
    unknown: live.filter((edge) => edge.target === 'unknown' && mightArrive(edge)),
    strangers: [
      ...(isKnownSource || imports.libraries.some(isFromFile) ? [] : [from]),
      ...(targets.size > 0 ? [] : [to]),
    ],
  };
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
