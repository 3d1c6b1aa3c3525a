import { readGoRouter } from './routes-go-router.ts';
import type { Expression, Place } from './routes-names.ts';
import { readNavigator } from './routes-navigator.ts';
import { eachWord, type Node } from './routes-nodes.ts';
import type { RouteTable } from './routes-table.ts';

const NAVIGATOR = /^((Material|Cupertino|Widgets)App|Navigator)$/;
const ROUTER =
  /^(GoRouter(\.routingConfig)?|(Material|Cupertino|Widgets)App(\.router)?|Navigator|Typed\w+Route)$/;

const MENTION = /GoRouter|(Material|Cupertino|Widgets)App|(go|ush|Replacement)Named|\.go\(|context\.push/;

/** Whether a text is worth reading for routes or navigation. */
export function mentionsNavigation(source: string): boolean {
  return MENTION.test(source);
}

export function codeOf(place: Place): Expression {
  return { nodes: place.unit.nodes(), place, depth: 0 };
}

/** The routes that the routers in these units declare, wherever their lists lead, and the units that hold an app's own. */
export function routeTableOf(places: Place[]): { table: RouteTable; holders: Place[] } {
  const table: RouteTable = { routes: [], entries: [], claimed: new Set(), isIncomplete: false };
  const calls: { name: string; isAnnotation: boolean; call: Expression }[] = [];
  for (const place of places.filter(({ unit }) => unit.uses.some((name) => ROUTER.test(name)))) {
    eachWord(place.unit.nodes(), (word, index, siblings) => {
      const length = siblings[index + 1]?.text === '.' ? 3 : 1;
      const nodes = siblings.slice(index, index + length + 1);
      const name = length === 3 ? `${word.text}.${(nodes[2] as Node | undefined)?.text}` : word.text;
      if (nodes[length]?.text === '(' && ROUTER.test(name))
        calls.push({
          name,
          isAnnotation: siblings[index - 1]?.text === '@',
          call: { nodes, place, depth: 0 },
        });
    });
  }

  const typedRoutes = calls.filter(({ isAnnotation }) => isAnnotation).map(({ call }) => call);
  const goRouters = calls.filter(({ name }) => name.startsWith('GoRouter'));
  const navigators = calls.filter(({ name }) => NAVIGATOR.test(name));
  for (const { call } of goRouters) readGoRouter(call, table, typedRoutes);
  for (const { call } of navigators) readNavigator(call, table);
  // Some other router has routes that we cannot see.
  if (goRouters.length === 0 && calls.some(({ name }) => name.endsWith('.router'))) table.isIncomplete = true;
  const outermost = [...goRouters, ...navigators].filter(({ name }) => name !== 'Navigator');
  return { table, holders: outermost.map(({ call }) => call.place) };
}
