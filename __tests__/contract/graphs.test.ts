import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { cyclicEdges } from '../../src/gates/contract/graphs/cycles.ts';
import { graphBuilder } from '../../src/gates/contract/graphs/graphs.ts';
import { reachable } from '../../src/support/collections.ts';

const graphsOf = (files) =>
  graphBuilder()(new Map(Object.entries({ 'pubspec.yaml': 'name: app', ...files })));

function navigationOf(files) {
  const { routes, edges, incomplete } = graphsOf(
    typeof files === 'string' ? { 'lib/main.dart': files } : files,
  ).navigation;
  return {
    routes: routes.map(({ path }) => path),
    edges: edges
      .map(({ from, to, target }) => `${from} -> ${to}${target === 'found' ? '' : ` ${target}`}`)
      .sort(),
    incomplete,
  };
}

test('imports resolve as Dart resolves them', () => {
  const uris = [
    'b.dart',
    '/src/c.dart',
    '../../../d.dart',
    'package:app/e%20f.dart',
    'package:http/http.dart',
  ];
  const { imports } = graphsOf({
    'lib/src/a.dart': `// import 'no.dart';\r\n${uris.map((uri) => `import "${uri}";\r\n`).join('')}`,
    'test/a_test.dart': "import '../lib/src/a.dart';",
  });
  expect(imports.edges.map(({ to, line }) => `${line} ${to}`)).toEqual([
    ...['2 lib/src/b.dart', '3 lib/src/c.dart', '4 lib/d.dart', '5 lib/e f.dart', '6 package:http/http.dart'],
    '1 lib/src/a.dart',
  ]);
});

test('an edge is cyclic exactly when its end leads back to its start', () => {
  const node = fc.constantFrom(...'abcde');
  const property = fc.property(fc.array(fc.record({ from: node, to: node })), (edges) => {
    const next = (from) => edges.filter((edge) => edge.from === from).map(({ to }) => to);
    const found = cyclicEdges(edges);
    expect(found.map(({ edge }) => edge)).toEqual(
      edges.filter(({ from, to }) => reachable([to], next).has(from)),
    );
    for (const { cycle } of found)
      expect(cycle.slice(1).every((to, index) => next(cycle[index]).includes(to))).toBe(true);
  });
  fc.assert(property, { seed: 1 });
});

describe('a target', () => {
  const app = (call) => `
    const home = '/';
    abstract final class Paths {
      static const shop = '/$_shop', cart = '$shop/cart';
      static const _shop = 'shop';
      static String item(int id) => '\${Paths.shop}/item/$id';
      static String page(String name, {bool inShop = true}) { return inShop ? '$shop/$name' : '/$name'; }
    }
    enum Named { cart, item }
    enum Page { cart('/shop/cart'), shop('/shop'); const Page(this.path); final String path; }
    final router = GoRouter(routes: <RouteBase>[
      GoRoute(path: home, builder: (_, _) => const Home()),
      GoRoute(path: Paths.shop, routes: [
        GoRoute(path: 'cart', name: Named.cart.name),
        GoRoute(path: 'item/:id', name: 'item'),
      ]),
    ]);
    class Home { void tap(BuildContext context, String id, String home) { ${call}; } }`;

  test.each([
    ["context.go('/shop/cart?from=home#top')", ['/shop/cart']],
    ['context.push<bool>(Paths.cart, extra: 1)', ['/shop/cart']],
    ['GoRouter.of(context).pushReplacement(Paths.item(7))', ['/shop/item/:id']],
    ["ref.read(routerProvider).replace('/shop/item/' + id)", ['/shop/item/:id']],
    ["context.go(Paths.page('cart'))", ['/shop/cart']],
    ["context.go(Paths.page('cart', inShop: false))", ['/cart missing']],
    ['context.go(Page.cart.path)', ['/shop/cart']],
    ["context.go(Uri(path: '/shop', queryParameters: {'q': id}).toString())", ['/shop']],
    ["context.go(id.isEmpty ? '/shop' : Paths.cart)", ['/shop', '/shop/cart']],
    ["final to = switch (id) { 'a' => '/shop', _ => '/' }; context.go(to)", ['/', '/shop']],
    ['context.goNamed(Named.cart.name)', ['/shop/cart']],
    ["context.go(context.namedLocation('item', pathParameters: {'id': id}))", ['/shop/item/:id']],
    ["context.pushNamed('/shop')", ['/shop missing']],
    ["context.go('/shop/item')", ['/shop/item missing']],
    ["context.go('/shpo/$id')", ['/shpo/… missing']],
    ["context.go('/shop/$id')", ["'/shop/$id' unknown"]],
    ['context.go(home)', ['home unknown']],
    ["var to = '/shop'; to += id; context.go(to)", ['to unknown']],
    ['context.goNamed(tabs[0].name)', ['tabs[0].name unknown']],
    ["context.go('./cart')", ["'./cart' unknown"]],
    ["stack.push('/shop'); url.replace(path: '/'); Navigator.of(context).push(MaterialPageRoute())", []],
    ["/* context.go('/shop') */ log(\"context.go('/shop')\")", []],
  ])('of %s', (call, targets) => {
    expect(navigationOf(app(call)).edges).toEqual([...targets.map((to) => `/ -> ${to}`), 'app -> /']);
  });
});

test('a call belongs to the routes that show its widget, in any package, and to no others', () => {
  const { edges } = navigationOf({
    'lib/main.dart': `import 'package:feature/feature.dart' as feature; import 'screens.dart';
      void main() => listen(() => router.go('/c'));
      final router = GoRouter(initialLocation: '/a', routes: [GoRoute(path: '/a', builder: (_, _) => A()), ...feature.routes]);`,
    'lib/screens.dart': `import 'package:feature/feature.dart';
      class A { createState() => _AState(); }
      class _AState { build(context) => Button(onTap: () => context.go(B.path)); }
      class Forgotten { build(context) => context.go('/c'); }`,
    'feature/pubspec.yaml': 'name: feature',
    'feature/lib/feature.dart': "export 'src/b.dart';",
    'feature/lib/src/b.dart': `part 'c.dart';
      List<RouteBase> get routes => [page(B.path, B()), if (debug) page('/c', C())];
      GoRoute page(String path, Widget child) => GoRoute(path: path, builder: (_, _) => child);
      class B { static const path = '/b'; build(context) => context.toC(); }`,
    'feature/lib/src/c.dart': "part of 'b.dart'; class C {} extension on BuildContext { toC() => go('/c'); }",
  });
  expect(edges).toEqual(['/a -> /b', '/b -> /c', 'app -> /a', 'app -> /c', 'unused -> /c']);
});

test.each([
  ['/item/7', '/item/:id(\\d+)'],
  ['/item/new', '/item/new'],
  ['/files/a/b', '/files/:rest(.*)'],
  ['/item/7/8', '/item/7/8 missing'],
])('%s meets the constraints of parameters as %s', (location, route) => {
  const { edges } = navigationOf(`final router = GoRouter(initialLocation: '${location}', routes: [
    GoRoute(path: r'/item/:id(\\d+)'), GoRoute(path: '/item/new'), GoRoute(path: '/files/:rest(.*)'),
  ]);`);
  expect(edges).toEqual([`app -> ${route}`]);
});

test('shells, tabs and redirects lead to routes', () => {
  const { edges } = navigationOf(`
    String? guard(context, state) { if (out) { return '/login'; } return null; }
    class Bar { tap(context) => context.go('/login'); }
    class Fade extends GoRoute { Fade(String path) : super(path: path); }
    final router = GoRouter(redirect: guard, routes: [
      GoRoute(path: '/', redirect: (_, _) => '/a'),
      Fade('/login'),
      StatefulShellRoute.indexedStack(builder: (_, _, shell) => Bar(), branches: [
        StatefulShellBranch(routes: [GoRoute(path: '/a')]),
        StatefulShellBranch(routes: [GoRoute(path: '/b')]),
      ]),
    ]);`);
  expect(edges).toEqual([
    '/ -> /a',
    '/a -> /b',
    '/a -> /login',
    '/b -> /a',
    '/b -> /login',
    'app -> /',
    'app -> /login',
  ]);
});

test('go_router_builder routes are read from their annotations', () => {
  const { routes, edges } = navigationOf(`
    final router = GoRouter(routes: $appRoutes);
    @TypedGoRoute<HomeRoute>(path: '/', routes: [TypedGoRoute<SongRoute>(path: 'song/:id')])
    class HomeRoute extends GoRouteData { build(context) => const SongRoute(id: 1).push(context); }
    class SongRoute extends GoRouteData {}`);
  expect([routes, edges]).toEqual([
    ['/', '/song/:id'],
    ['/ -> /song/:id', 'app -> /'],
  ]);
});

describe('named routes', () => {
  const home = `class Home { tap(context) {
    Navigator.pushNamed(context, '/a');
    Navigator.of(context).pushNamedAndRemoveUntil('/b', (_) => false);
    navigatorKey.currentState!.popAndPushNamed('/none');
  } }`;

  test.each([
    ["routes: <String, WidgetBuilder>{'/a': (_) => A(), ...more}", "final more = {'/b': (_) => B()};"],
    [
      'onGenerateRoute: make',
      "Route make(RouteSettings s) { switch (s.name) { case '/a': case '/b': return page(); default: return lost(); } }",
    ],
    [
      'onGenerateRoute: (s) => Routes.make(s)',
      "class Routes { static make(s) => switch (s.name) { '/a' || '/b' => page(), _ => null }; }",
    ],
    ["onGenerateRoute: (s) { if (s.name == '/a') return a(); if (s.name == '/b') { return b(); } }", ''],
  ])('are read from %s', (option, more) => {
    expect(navigationOf(`main() => MaterialApp(home: Home(), ${option}); ${home} ${more}`)).toEqual({
      routes: ['/', '/a', '/b'],
      edges: ['/ -> /a', '/ -> /b', '/ -> /none missing', 'app -> /'],
      incomplete: [],
    });
  });

  test.each([
    'MaterialApp(home: Home(), routes: buildRoutes())',
    'MaterialApp(home: Home(), routes: {for (final demo in demos) demo.route: demo.builder})',
    "MaterialApp(home: Home(), onGenerateRoute: (s) { if (s.name == '/a') return a(); return find(Uri.parse(s.name)); })",
    'MaterialApp.router(routerConfig: another(Home()))',
  ])('are not called missing where %s hides some', (app) => {
    const { edges, incomplete } = navigationOf(`main() => ${app}; ${home}`);
    expect(edges.filter((edge) => edge.includes('/none'))).toEqual([expect.stringMatching(/ unknown$/)]);
    expect(incomplete).toEqual(['.']);
  });
});

test('definitions that go round in circles end', () => {
  const { edges, incomplete } = navigationOf(`
    const a = '$b$b', b = '$a$a';
    get loop => [GoRoute(path: 'x', routes: loop)];
    final router = GoRouter(routes: [GoRoute(path: '/', redirect: (_, _) => a, routes: loop)]);`);
  expect([edges, incomplete]).toEqual([['/ -> (_, _) => a unknown', 'app -> /'], ['.']]);
});

test('any text gives graphs, which survive JSON', () => {
  const piece = fc.constantFrom(
    ...[
      'GoRouter(',
      'GoRoute(',
      'MaterialApp(',
      'routes:',
      'path:',
      'onGenerateRoute:',
      'context.go(',
      'a',
      'A.b.c',
    ],
    ...[
      "'/a'",
      "'$a'",
      "'${",
      'class A {',
      'enum A {',
      'static',
      'final a =',
      'switch',
      'case',
      'if',
      'return',
      '=>',
    ],
    ...'()[]{}<>,;:?@.',
  );
  const property = fc.property(fc.array(piece, { maxLength: 60, size: 'max' }), (pieces) => {
    const graphs = graphsOf({ 'lib/main.dart': `final r = GoRouter(routes: [${pieces.join(' ')}]);` });
    expect(JSON.parse(JSON.stringify(graphs))).toEqual(graphs);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
