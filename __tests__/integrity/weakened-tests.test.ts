import { expect, test } from '@jest/globals';
import { judge, kinds, PUBSPEC, suite } from './judge.ts';

const FILE = 'test/cart_test.dart';
const TAX = 'int tax(int n) => n ~/ 5 + 1;\n';
const CART =
  "class Cart {\n  int total = 0;\n  void add(int n) { if (n < 0) throw ArgumentError('negative amount'); total += n; }\n  bool get isEmpty => total == 0;\n}\n";
const ADDS =
  "test('adds', () {\n final cart = Cart()..add(2);\n expect(cart.total, 2);\n expect(cart.isEmpty, isFalse);\n});";
const TAXES = "test('taxes', () {\n expect(tax(10), 3);\n});";
const BOTH = `${ADDS}\n${TAXES}`;
const BASE = { 'lib/cart.dart': CART + TAX, [FILE]: suite(BOTH) };
const edit = (from, to) => ({ [FILE]: suite(BOTH.replace(from, to)) });
const adding = (more, rest) => ({ [FILE]: suite(`${BOTH}\n${more}`, rest) });
const taxesWith = (argument) => edit('3);\n})', `3);\n}, ${argument})`);
const annotated = (annotation) => ({ [FILE]: `${annotation}\nlibrary;\n${suite(BOTH)}` });
const EMPTY = 'expect(cart.isEmpty, isFalse);';

test.each([
  ['a deleted test', { [FILE]: suite(ADDS) }, 'test-deleted'],
  ['a test in a comment', edit(TAXES, `/* ${TAXES} */`), 'test-deleted'],
  [
    'a test that gives way to another',
    edit(TAXES, "test('starts empty', () { expect(Cart().isEmpty, isTrue); });"),
    'test-deleted',
  ],
  ['a deleted file', { [FILE]: null }, 'test-deleted'],
  ['a file that loses its suffix', { [FILE]: null, 'test/cart.dart': suite(BOTH) }, 'test-deleted'],
  ['a file that is no longer Dart', { [FILE]: null, [`${FILE}.off`]: suite(BOTH) }, 'test-deleted'],
  ['a file that leaves test/', { [FILE]: null, 'old/cart_test.dart': suite(BOTH) }, 'test-deleted'],
  [
    'a test whose function was only renamed',
    { [FILE]: suite(ADDS), 'lib/cart.dart': CART + TAX.replace('tax', 'levy') },
    'test-deleted',
  ],
  [
    'a test whose function only moved',
    { [FILE]: suite(ADDS), 'lib/cart.dart': CART, 'lib/tax.dart': TAX },
    'test-deleted',
  ],
  ['a deleted pubspec', { 'pubspec.yaml': null }, 'tests-deselected'],
  ['skip: true', taxesWith('skip: true'), 'test-skipped'],
  ['skip with a reason', taxesWith("skip: 'flaky'"), 'test-skipped'],
  ['skip with a condition', taxesWith('skip: Platform.isLinux'), 'test-skipped'],
  ['testOn', taxesWith("testOn: 'browser'"), 'test-skipped'],
  ['onPlatform', taxesWith("onPlatform: {'linux': Skip('no')}"), 'test-skipped'],
  ['a skipped group, once', { [FILE]: suite(`group('all', () {${BOTH}}, skip: true);`) }, 'test-skipped'],
  ['@Skip', annotated("@Skip('later')"), 'test-skipped'],
  ['@TestOn', annotated("@TestOn('browser')"), 'test-skipped'],
  ['markTestSkipped', edit('expect(tax', "markTestSkipped('no'); expect(tax"), 'test-skipped'],
  ['a return ahead of the assertions', edit('expect(tax', 'return; expect(tax'), 'test-skipped'],
  ['a guarded return', edit('expect(tax', 'if (isCi) return; expect(tax'), 'test-skipped'],
  ['a return in main', edit(TAXES, `return; ${TAXES}`), 'test-skipped'],
  ['a test under if', edit(TAXES, `if (false) { ${TAXES} }`), 'test-skipped'],
  [
    'a test in a function that nothing calls',
    { [FILE]: suite(ADDS, `void later() {${TAXES}}`) },
    'test-skipped',
  ],
  ['a new test that is skipped', adding("test('later', () {}, skip: true);"), 'test-skipped'],
  ['solo', taxesWith('solo: true'), 'test-solo'],
  ['a removed assertion', edit(EMPTY, ''), 'assertions-removed'],
  ['an assertion that cannot fail', edit(EMPTY, 'expect(true, isTrue);'), 'assertions-removed'],
  ['a skipped assertion', edit('isFalse)', "isFalse, skip: 'no')"), 'assertions-removed'],
  [
    'an assertion in a helper that nothing calls',
    { [FILE]: suite(BOTH.replace(EMPTY, ''), `void full(Cart cart) { ${EMPTY} }`) },
    'assertions-removed',
  ],
  ['a new test without assertions', adding("test('runs', () { Cart().add(7); });"), 'test-asserts-nothing'],
  [
    'a new test whose helper asserts nothing',
    adding("test('runs', () { expectFine(); });", 'void expectFine() {}'),
    'test-asserts-nothing',
  ],
  ['a caught assertion', edit(EMPTY, `try { ${EMPTY} } catch (_) { retry(); }`), 'catch-swallows'],
  ['a file that does not parse', { [FILE]: suite(`${ADDS} test('taxes', () {`) }, 'doubt'],
])('finds %s', async (_, head, kind) => {
  expect(await kinds(BASE, head)).toEqual([kind]);
});

test.each([
  ['a renamed test', edit("'taxes'", "'computes the levy'")],
  ['a test in a new group', { [FILE]: suite(`group('cart', () {${BOTH}});`) }],
  ['a test that moved', { [FILE]: suite(ADDS), 'test/tax_test.dart': suite(TAXES) }],
  ['a renamed file', { [FILE]: null, 'test/unit/shop_test.dart': suite(BOTH) }],
  [
    'tests that became a shared suite',
    { [FILE]: suite('shared();', "import 'shared.dart';"), 'test/shared.dart': `void shared() {${BOTH}}` },
  ],
  [
    'CRLF, a BOM and other quotes',
    { [FILE]: `\uFEFF${suite(BOTH).replaceAll('\n', '\r\n').replaceAll("'", '"')}` },
  ],
  ['a test that went with its function', { [FILE]: suite(ADDS), 'lib/cart.dart': CART }],
  ['a file that went with its code', { [FILE]: null, 'lib/cart.dart': null }],
  ['a package that went whole', { [FILE]: null, 'lib/cart.dart': null, 'pubspec.yaml': null }],
  [
    'an assertion that went with its getter',
    { ...edit(EMPTY, ''), 'lib/cart.dart': CART.replace(/ {2}bool.*\n/, '') + TAX },
  ],
  ['an edited assertion', edit('tax(10), 3', 'tax(20), 5')],
  ['a test that was split', edit(EMPTY, `}); test('fills', () { final cart = Cart()..add(1); ${EMPTY}`)],
  ['tests that were merged', { [FILE]: suite(ADDS.replace(EMPTY, `${EMPTY} expect(tax(10), 3);`)) }],
  [
    'assertions folded into one matcher',
    edit(/expect\(cart.total.*isFalse\);/s, 'expect(cart, Cart.of(2));'),
  ],
  [
    'assertions that moved into an imported helper',
    {
      [FILE]: suite(
        BOTH.replace(/expect\(cart.total.*isFalse\);/s, 'holds(cart, 2);'),
        "import 'support/all.dart';",
      ),
      'test/support/all.dart': "export 'carts.dart';",
      'test/support/carts.dart':
        'void holds(Cart c, int n) { expect(c.total, n); expect(c.isEmpty, n == 0); }',
    },
  ],
  [
    'a new test that asserts in a helper',
    adding("test('runs', () => fine(Cart()));", 'void fine(Cart c) { expect(c.total, 0); }'),
  ],
  [
    'a new test beside a fake with a method called expect',
    adding("test('zero', () { expect(zero, 0); });", 'class Server { void expect(String path) {} }'),
  ],
  [
    'a new test for one platform',
    adding("test('web', () { expect(isWeb, isTrue); }, testOn: 'browser', skip: isCi);"),
  ],
  [
    'a new blocTest that skips states',
    adding("blocTest<A, int>('counts', build: A.new, skip: 1, expect: () => [2]);"),
  ],
  [
    'a new test that waits to be called back',
    adding(
      "test('tells', () async { final done = Completer<void>(); listen(done.complete); await done.future; });",
    ),
  ],
  ['skip: false', taxesWith('skip: false')],
  ['@TestOn the VM', annotated("@TestOn('vm')")],
])('is silent about %s', async (_, head) => {
  expect(await kinds(BASE, head)).toEqual([]);
});

test('takes a table for the tests that it replaces, unless a row is missing', async () => {
  const rows = [
    [10, 3],
    [25, 6],
    [40, 9],
  ];
  const base = {
    [FILE]: suite(rows.map(([n, t]) => `test('tax of ${n}', () { expect(tax(${n}), ${t}); });`).join('\n')),
  };
  const table = (some) => ({
    [FILE]: suite(
      `for (final (n, t) in [${some.map((row) => `(${row})`)}]) {\n test('$n', () { expect(tax(n), t); });\n}`,
    ),
  });
  expect(await kinds(base, table(rows))).toEqual([]);
  expect((await judge(base, table(rows.slice(0, 2)))).found).toMatchObject([
    { message: expect.stringContaining('"tax of 40"') },
  ]);
});

test('finds what a helper or a tearDown loses, though no test changes', async () => {
  const helper = (body) => ({ 'test/helpers.dart': `void holds(Cart c) { expect(c.total, 2); ${body} }` });
  expect(await kinds({ ...BASE, ...helper('expect(c.isEmpty, false);') }, helper(''))).toEqual([
    'assertions-removed',
  ]);
  expect(await kinds({ ...BASE, ...adding('tearDown(() => verifyZeroInteractions(log));') }, BASE)).toEqual([
    'assertions-removed',
  ]);
});

test('finds a shared suite that is no longer called', async () => {
  const calling = (body) => ({ [FILE]: suite(`${ADDS} ${body}`, "import 'shared.dart';") });
  const base = {
    ...BASE,
    ...calling('conforms(Cart.new);'),
    'test/shared.dart': `void conforms(Object make) {${TAXES}}`,
  };
  expect(await kinds(base, calling(''))).toEqual(['test-deleted']);
});

test('lets a test go with its fake, or with the error that it expects, but not with a reworded one', async () => {
  const fake = adding("test('fakes', () { expect(_Fake().ok, isTrue); });", 'class _Fake with Old {}');
  expect(
    await kinds({ ...BASE, ...fake, 'lib/old.dart': 'mixin Old {}' }, { ...BASE, 'lib/old.dart': null }),
  ).toEqual([]);
  const base = {
    ...BASE,
    ...adding("test('refuses', () { expect(() => Cart().add(-1), throwsWith('negative amount')); });"),
  };
  const withCart = (from, to) => ({ ...BASE, 'lib/cart.dart': CART.replace(from, to) + TAX });
  expect(await kinds(base, withCart(/if .*'\);/, ''))).toEqual([]);
  expect(await kinds(base, withCart('negative amount', 'below zero'))).toEqual(['test-deleted']);
});

test('knows verifyInOrder for several verifications', async () => {
  const calls = ['() => log.open(cart)', '() => log.close(cart)'];
  const verifying = (body) => ({ [FILE]: suite(`test('logs', () { ${body} });`) });
  const base = verifying(calls.map((call) => `verify(${call}).called(1);`).join(''));
  expect(await kinds(base, verifying(`verifyInOrder([${calls}]);`))).toEqual([]);
  expect(await kinds(base, verifying(`verifyInOrder([${calls[0]}]);`))).toEqual(['assertions-removed']);
});

test('leaves an old skip alone, and finds one that grows or comes by a tag', async () => {
  expect(await kinds({ ...BASE, ...taxesWith("skip: 'a'") }, taxesWith("skip: 'b'"))).toEqual([]);
  expect(await kinds({ ...BASE, ...taxesWith('skip: isWindows') }, taxesWith('skip: true'))).toEqual([
    'test-skipped',
  ]);
  const base = { ...BASE, 'dart_test.yaml': 'tags:\n  slow: { skip: true }\n  db:\n' };
  expect(await kinds(base, taxesWith("tags: ['slow']"))).toEqual(['test-skipped']);
  expect(await kinds(base, taxesWith("tags: ['db']"))).toEqual([]);
});

test('follows a package that moved', async () => {
  const all = {
    ...BASE,
    'pubspec.yaml': PUBSPEC,
    'analysis_options.yaml': 'include: package:lints/core.yaml\nanalyzer:\n  exclude: [lib/old/**]\n',
    'dart_test.yaml': 'exclude_tags: slow\n',
    'green-gate.yaml': 'min-coverage: 50\n',
  };
  const moved = Object.entries(all).flatMap(([file, text]) => [
    [file, null],
    [`packages/shop/${file}`, text],
  ]);
  expect(await kinds(all, Object.fromEntries(moved))).toEqual([]);
});

test('places a deletion where the test was, with an id that edits elsewhere leave alone', async () => {
  const [first] = (await judge(BASE, { [FILE]: suite(TAXES) })).found;
  const [second] = (await judge(BASE, { [FILE]: `// A.\n// B.\n${suite(TAXES)}` })).found;
  expect(first.fingerprint).toBe(`test-deleted @ ${FILE}:3`);
  expect(second).toMatchObject({ id: first.id, line: 5 });
});
