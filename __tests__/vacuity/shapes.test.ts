import { expect, test } from '@jest/globals';
import { judged, suite } from './support.ts';

const BASE = {
  'lib/shop.dart': `import 'dart:math' as math;
part 'parts.dart';
part 'gone.dart';
typedef Pair = (int, int);
int limit = 3, unused = 4;
abstract interface class Store { int read(); }
class Memory implements Store { @override int read() => math.max(_old(), 1); }
class Money {
  const Money(this.cents) : assert(cents >= 0);
  final int cents;
  int get dollars => cents ~/ 10;
}
class Log { final lines = <String>[]; void print(String a, int b) => lines.add(a); }
`,
  'lib/parts.dart': `part of 'shop.dart';
sealed class Event {}
class Opened extends Event {}
String describe(Event event) { switch (event) { case Opened(): return 'opened'; } }
`,
  'lib/gone.dart': "part of 'shop.dart';\nint _old() => 1;\n",
};
const HEAD = {
  'lib/shop.dart': `\uFEFF/// Prices in €.
library;
part 'parts.dart';
typedef Pair = (int, int);
typedef Counter<T> = int Function(T);
int limit = 3, unused = 4;
final Map<String, int> rates = {'a': 1 + limit};
abstract interface class Store { int read(); Future<void> clear(); }
class Memory implements Store {
  var _value = 2;
  @override
  int read() => _value;
  @override
  Future<void> clear() async => _value = 0;
}
class Money {
  const Money(this.cents, {this.unit = '\\$'}) : assert(cents >= 0);
  const Money.zero() : this(0);
  factory Money.parse(String text) => Money(int.parse(text));
  final int cents;
  final String unit;
  int get dollars => cents ~/ 100;
  Money operator +(Money other) => Money(cents + other.cents);
}
class Log { final lines = <String>[]; void print(String a, int b) => lines.add(a); int get size => lines.length; }
extension Halves<T> on List<T> { ({List<T> front}) get halves => (front: sublist(0, length ~/ 2)); }
extension type Id(int n) { bool get isValid => n > 0; }
mixin Named { String get name; String greet() => 'hi $name'; }
class Shop with Named { Shop() { opened = true; } late bool opened; @override String get name => 'shop'; }
`.replaceAll('\n', '\r\n'),
  'lib/parts.dart': `part of 'shop.dart';
sealed class Event {}
class Opened extends Event {}
class Closed extends Event {}
String describe(Event event) { switch (event) { case Opened(): return 'opened'; case Closed(): return 'closed'; } }
`,
  'lib/gone.dart': null,
};
const NEEDS_NEW_CODE = {
  'interface method': 'final Store store = Memory();\nawait store.clear();\nexpect(store.read(), 0);',
  factory: "expect(Money.parse('5').cents, 5);",
  redirection: 'expect(Money.zero().cents, 0);',
  operator: 'expect((Money(1) + Money(2)).cents, 3);',
  variable: "expect(rates['a'], 4);",
  extension: 'expect([1, 2].halves.front, [1]);',
  'extension type': 'expect(Id(1).isValid, true);',
  mixin: "expect(Shop().greet(), 'hi shop');",
  'constructor body': 'expect(Shop().opened, true);',
  'sealed subclass': "expect(describe(Closed()), 'closed');",
  'beside a print': 'expect(Log().size, 0);',
  'in a loop': 'for (final n in [1, 2]) {\nfinal id = Id(n).isValid;\nif (!id) fail("no");\n}',
};
const MEANINGFUL = {
  'old getter': "expect(Money(100, unit: 'x').dollars, 1);",
  'deleted part': 'final Counter<int> read = (_) => Memory().read();\nexpect(read(0), 2);',
};

test('empties and puts back every kind of declaration', async () => {
  const file = `\uFEFF${suite({ ...NEEDS_NEW_CODE, ...MEANINGFUL }).replaceAll('\n', '\r\n')}`;
  const { results, gate } = await judged(BASE, { ...HEAD, 'test/é a/shop_test.dart': file });
  expect(gate.findings).toEqual([]);
  const all = (cases, result) => Object.keys(cases).map((name) => [name, result]);
  expect(results).toEqual(
    Object.fromEntries([...all(NEEDS_NEW_CODE, 'needs-new-code'), ...all(MEANINGFUL, 'meaningful')]),
  );
});
