import { beforeAll, describe, expect, test } from '@jest/globals';
import { judged, suite } from './support.ts';

const BASE = `
enum Size { small }
final log = <String>[];
int weightOf(Size size) => switch (size) { Size.small => 1 };
int moved(int n) => n * 2 + 1;
int oldName(int n) => n * 3 + 1;

class Cart {
  Cart({this.fee = 1});
  final int fee;
  final items = <int>[];
  int total() => _sum();
  int _sum() => items.fold(0, (a, b) => a + b);
}
`;
const HEAD = `
export 'src/tax.dart';
enum Size { small, large }
final log = <String>[];
int weightOf(Size size) => switch (size) { Size.small => 1, Size.large => 9 };
int newName(int n) => n * 3 + 1;
void note(String text) => log.add(text);
String lastNote() => log.last;

class Cart {
  Cart({this.fee = 2, this.coupon = 0});
  final int fee;
  final int coupon;
  final items = <int>[];
  int total({bool rounded = false}) => items.fold(0, (a, b) => a + b) - coupon;
  void empty() => items.clear();
  @override
  String toString() => 'a cart';
}
`;
const TAX = `
int moved(int n) => n * 2 + 1;
int taxOn(int n) => n < 0 ? throw ArgumentError() : n ~/ 10;
Future<int> fetchRate() async => 10;
Stream<int> rates() async* { yield 10; }

class Rate {
  Rate(this.percent);
  Rate.perMille(int n) : percent = n ~/ 10;
  final int percent;
  int of(int n) => n * percent ~/ 100;
}
`;

const CASES = {
  meaningful: {
    'new parameter': 'expect((Cart(coupon: 1)..items.add(3)).total(rounded: true), 2);',
    'new default': 'expect(Cart(coupon: 1).fee, 2);',
    'new override': "expect(Cart(coupon: 1).toString(), 'a cart');",
  },
  'needs-new-code': {
    direct: 'expect(taxOn(100), 10);',
    'through variables': 'final tax = taxOn(100);\nfinal doubled = tax * 2;\nexpect(doubled, 20);',
    'on the receiver': 'final cart = Cart()..items.add(1);\ncart.empty();\nexpect(cart.items, isEmpty);',
    'by a hidden effect': "note('a');\nexpect(log, ['a']);",
    'expects an error': 'expect(() => taxOn(-1), throwsArgumentError);',
    awaited: 'final rate = await fetchRate();\nexpect(rate, 10);',
    streamed: 'expect(await rates().toList(), [10]);',
    'in a helper': 'hasTax(200, 20);',
    'made in set-up': 'expect(rate.of(50), 5);',
    'new enum value': 'expect(weightOf(Size.large), 9);',
    'new initializer': 'expect(Rate.perMille(70).percent, 7);',
  },
  unasserted: {
    'result dropped': 'taxOn(100);\nexpect(Cart().total(), 0);',
    'asserts on its input': 'final price = 100;\nfinal tax = taxOn(price);\nprint(tax);\nexpect(price, 100);',
    'effect ignored': "note('b');\nexpect(1 + 1, 2);",
    'asserts before': 'final cart = Cart();\nexpect(cart.items, isEmpty);\ncart.empty();',
  },
  vacuous: {
    'old behaviour': 'expect(Cart(coupon: 0).total(), 0);',
    'only constructs': 'expect(Rate(1), isNotNull);',
    'moved function': 'expect(moved(Rate(1).percent), 3);',
    'renamed function': 'expect(newName(1), 4);',
  },
};
const BEFORE = `late Rate rate;
setUp(() => rate = Rate(10));
void hasTax(int price, int tax) { final actual = taxOn(price); expect(actual, tax); }`;

describe('a change that adds declarations', () => {
  let run;
  beforeAll(async () => {
    run = await judged(
      { 'lib/shop.dart': BASE },
      {
        'lib/shop.dart': HEAD,
        'lib/src/tax.dart': TAX,
        'test/shop_test.dart': suite(Object.assign({}, ...Object.values(CASES)), BEFORE),
        'test/set_up_test.dart': suite(
          { 'dies in set-up': 'expect(tax, 1);' },
          'var tax = 0;\nsetUp(() => tax = taxOn(10));',
        ),
      },
    );
  });

  for (const [kind, cases] of Object.entries(CASES)) {
    test.each(Object.keys(cases))(`${kind}: %s`, (name) => {
      expect([run.results[name], run.blamed.includes(name)]).toEqual([
        kind === 'unasserted' ? 'needs-new-code' : kind,
        kind === 'unasserted' || kind === 'vacuous',
      ]);
    });
  }

  test('a set-up that dies in new code determines nothing', () => {
    expect(run.results['dies in set-up']).toBe('could-not-determine');
    expect(run.details['dies in set-up']).toMatch(/^Its set-up needs taxOn/);
  });
});

test('a caller whose old body no longer compiles is measured at the base, or not at all', async () => {
  const { results, details } = await judged(
    { 'lib/shop.dart': 'int fee() => 1;\nint total(int n) => n + fee();\n' },
    {
      'lib/shop.dart': 'int fee(int n) => n > 9 ? 0 : 1;\nint total(int n) => n + fee(n);\n',
      'test/shop_test.dart': suite({
        fee: 'expect(fee(10), 0);',
        'old total': 'expect(total(1), 2);',
        both: 'expect(total(1), 1 + fee(1));',
      }),
    },
  );
  expect(results).toEqual({ fee: 'meaningful', 'old total': 'vacuous', both: 'could-not-determine' });
  expect(details.both).toMatch(/old total, which does not compile/);
});

test('passes on the stock runner when every new test needs the change', async () => {
  const { gate, exitCode } = await judged(
    { 'lib/shop.dart': "export 'old.dart';\n", 'lib/old.dart': `${BASE}\nint half(int n) => n;\n` },
    {
      'lib/shop.dart': "export 'src/new.dart';\n",
      'lib/old.dart': null,
      'lib/src/new.dart': `${BASE}\nint half(int n) => n ~/ 2;\nint third(int n) => n ~/ 3;\n`,
      'test/shop_test.dart': suite({ half: 'expect(half(4), 2);', third: 'expect(third(6), 2);' }),
    },
    { args: ['--test-engine=stock'] },
  );
  expect([exitCode, gate.observed]).toEqual([0, '2 new tests, 1 meaningful, 1 needs-new-code']);
});

test('renamed types and parameters get their old code', async () => {
  const code = (type, named, positional, sign) => `
class ${type} {
  ${type}._(this.size);
  final int size;
  static ${type} open({required int ${named}}) => ${type}._(${named});
  String less(int ${positional}) => '$${positional}: \${size ${sign} ${positional}}';
  String get label => 'a box';
}
int twice(int a, int b) => a + b;
`;
  const { results } = await judged(
    { 'lib/shop.dart': code('Box', 'width', 'a', '+') },
    {
      'lib/shop.dart': code('Crate', 'breadth', 'b', '-'),
      'test/shop_test.dart': suite(
        { mended: "expect(box.less(1), '1: 2');", kept: "expect(box.label, 'a box');" },
        'late Crate box;\nsetUp(() => box = Crate.open(breadth: 3));',
      ),
    },
  );
  expect(results).toEqual({ mended: 'meaningful', kept: 'vacuous' });
});
