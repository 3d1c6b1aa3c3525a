import { expect, test } from '@jest/globals';
import { searchDart } from '../../src/syntax/ast-grep.ts';
import { FUNCTION_RULES, functionsIn } from '../../src/syntax/functions.ts';

async function parse(text, rules = FUNCTION_RULES) {
  return (await searchDart(new Map([['', text]]), rules)).get('');
}

test('functions have qualified names and kinds', async () => {
  const parsed = await parse(`
    external void outside();
    void main() { int helper() => 1; }
    abstract class Cart<T> {
      Cart(); const Cart.empty(); factory Cart.other() = Basket.new;
      static Cart parse() => Cart();
      int get total; set total(int value) {}
      int get(int index) => 0;
      Cart operator -() => this; Cart operator -(Cart other) => this;
      int operator [](int index) => 0; void operator []=(int index, int value) {}
    }
    void between() {}
    mixin Logs on Cart { void log() {} }
    extension Words on String { void split() {} }
    extension on List<int> { void sum() {} }
    extension type const Id._(int value) { Id.zero() : value = 0; }
    enum Size { small(1); const Size(this.n); final int n; }`);
  expect(parsed.errors).toEqual([]);
  expect(functionsIn(parsed).map(({ kind, name }) => `${kind} ${name}`)).toEqual([
    'function outside',
    'function main',
    'function main.helper',
    'constructor Cart.new',
    'constructor Cart.empty',
    'constructor Cart.other',
    'method Cart.parse',
    'getter Cart.total',
    'setter Cart.total=',
    'method Cart.get',
    'operator Cart.operator unary-',
    'operator Cart.operator-',
    'operator Cart.operator[]',
    'operator Cart.operator[]=',
    'function between',
    'method Logs.log',
    'method Words.split',
    'method extension on List<int>.sum',
    'constructor Id.zero',
    'constructor Size.new',
  ]);
});

test('offsets index the text, whatever its characters and line endings', async () => {
  const text =
    "// 😀é\r\nclass A {\r\n  A() : x = 'ü' /* { */ {}\r\n  @override\r\n  Future f() async => '😀';\r\n  void g();\r\n}";
  const cut = (span) => span && text.slice(span.start, span.end);
  const parts = functionsIn(await parse(text)).map((each) => [
    each.signature.line,
    ...[each.signature, each.initializers, each.body].map(cut),
  ]);
  expect(parts).toEqual([
    [3, 'A()', ": x = 'ü'", '{}'],
    [5, 'Future f()', undefined, "async => '😀';"],
    [6, 'void g()', undefined, undefined],
  ]);
});

test('a pattern gives its captures', async () => {
  const pattern = { context: 'void f() { expect($ACTUAL, $$$REST); }', selector: 'call_expression' };
  const { matches } = await parse("void g() { expect('é', 1, skip: true); }", { call: { pattern } });
  expect(matches.call.map(({ captures }) => [captures.ACTUAL.text, captures.REST.text])).toEqual([
    ["'é'", '1, skip: true'],
  ]);
});

test('each text has its own parse errors, missing tokens among them', async () => {
  const texts = {
    good: 'void f() {}',
    empty: '',
    stray: '\nvoid f() { g(1; }',
    unclosed: '\n\nvoid f() { g();',
  };
  const parsed = await searchDart(new Map(Object.entries(texts)), {});
  expect([...parsed.values()].map(({ errors }) => errors[0]?.line)).toEqual([undefined, undefined, 2, 3]);
});

test('a rule that ast-grep refuses is an error, not an empty answer', async () => {
  await expect(parse('void f() {}', { odd: { kind: 'no_such_kind' } })).rejects.toThrow(/no_such_kind/);
});

test('a text that ast-grep leaves out for its size is an error, not an empty answer', async () => {
  await expect(parse('// some comment\n'.repeat(250_000))).rejects.toThrow(/did not report on every file/);
});
