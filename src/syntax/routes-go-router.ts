import { classTarget, type Jump, jumpAt } from './routes-calls.ts';
import { type Expression, within } from './routes-names.ts';
import { argumentsOf, type Node } from './routes-nodes.ts';
import { HOLE, stringOf, stringsOf } from './routes-strings.ts';
import { claim, type DeclaredRoute, placeOf, type RouteTable } from './routes-table.ts';
import { choicesOf, elementsOf } from './routes-values.ts';

interface Surroundings {
  parent?: string;
  shells: Expression[];
}

const SHELL = /^(Typed)?(ShellRoute|StatefulShellRoute|StatefulShellBranch)$/;
const MAX_ROUTES = 20_000;

/** Reads `GoRouter(…)`. `typedRoutes` are the package's `@Typed…` annotations, which `$appRoutes` lists. */
export function readGoRouter(router: Expression, table: RouteTable, typedRoutes: Expression[]): void {
  const option = optionsOf(router);
  const initial = option('initialLocation');
  table.entries.push(...(initial ? jumpsTo(initial) : [jumpAt(router, '/')]), ...jumpsTo(option('redirect')));
  if (!option('routes')) table.isIncomplete = true;
  readList(option('routes'), { shells: [] });

  function readList(list: Expression | undefined, around: Surroundings): DeclaredRoute[][] {
    return (list ? elementsOf(list) : [])
      .flatMap(choicesOf)
      .flatMap((element) => (element.nodes[0]?.text === '$appRoutes' ? typedRoutes : element))
      .map((element) => readElement(element, around));
  }

  /** Returns the routes that the element declares, the outer ones first. */
  function readElement(element: Expression, around: Surroundings): DeclaredRoute[] {
    const name = element.nodes[0]?.text ?? '';
    if (element.nodes.at(-1)?.text === '(' && table.routes.length < MAX_ROUTES) {
      if (SHELL.test(name)) return readShell(element, around);
      if (/^(Typed)?GoRoute$/.test(name) || extendsGoRoute(element)) return readRoute(element, around);
    }
    table.isIncomplete = true;
    return [];
  }

  function readRoute(element: Expression, { parent, shells }: Surroundings): DeclaredRoute[] {
    const option = optionsOf(element);
    const [positional] = argumentsOf(element.nodes.at(-1)).positional;
    const stated = option('path') ?? (positional && within(element, positional));
    const own = stated ? stringOf(stated) : HOLE;
    const path = `/${`${parent ?? ''}/${own}`.split('/').filter(Boolean).join('/')}`;
    const name = option('name');
    const { typeArgument } = element.nodes[0] as Node;
    const route: DeclaredRoute = {
      ...{ path, parent, hasLocation: true, ...placeOf(element) },
      name: name && stringOf(name),
      alias: typeArgument && classTarget(typeArgument),
      screens: [...screensOf(element), ...shells],
      jumps: jumpsTo(option('redirect')),
    };
    table.routes.push(route);
    return [route, ...readList(option('routes'), { parent: path, shells }).flat()];
  }

  function readShell(element: Expression, { parent, shells }: Surroundings): DeclaredRoute[] {
    const option = optionsOf(element);
    const around = { parent, shells: [...screensOf(element), ...shells] };
    const branches = readList(option('branches'), around);
    // `goBranch` takes a number, so each tab is taken to be open from all the others.
    const tabs = branches.flatMap(([first]) =>
      first ? { ...jumpAt(element, first.path), line: first.line, file: first.file } : [],
    );
    const redirects = [...jumpsTo(option('redirect')), ...jumpsTo(option('initialLocation'))];
    const routes = [...branches, ...readList(option('routes'), around)].flat();
    for (const route of routes)
      route.jumps.push(...tabs.filter(({ target }) => target !== route.path), ...redirects);
    return routes;
  }

  /** All the arguments but the nested routes, with those of the function that made the route. */
  function screensOf(element: Expression): Expression[] {
    const { positional, named } = argumentsOf(element.nodes.at(-1));
    const isScreen = ([name]: [string, unknown]) => name !== 'routes' && name !== 'branches';
    const own = [
      element.nodes.slice(0, 1),
      ...positional,
      ...[...named].filter(isScreen).map(([, nodes]) => nodes),
    ];
    const passed = [...(element.bindings ?? [])].filter(isScreen).map(([, value]) => value);
    return [...own.map((nodes) => within(element, nodes)), ...passed].map((code) => claim(table, code));
  }
}

/** Reads the named arguments of a call. */
export function optionsOf(call: Expression): (name: string) => Expression | undefined {
  const { named } = argumentsOf(call.nodes.at(-1));
  return (name) => (named.has(name) ? within(call, named.get(name) ?? []) : undefined);
}

function jumpsTo(value: Expression | undefined): Jump[] {
  return value ? stringsOf(value).map((target) => jumpAt(value, target)) : [];
}

function extendsGoRoute({ nodes, place }: Expression): boolean {
  const head = place.find(nodes[0]?.text ?? '')?.unit.declaration().nodes ?? [];
  return head.some(({ text }, index) => text === 'GoRoute' && head[index - 1]?.text === 'extends');
}
