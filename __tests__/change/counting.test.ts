import { beforeAll, describe, expect, test } from '@jest/globals';
import { sizeOfCode } from '../../src/gates/complexity/file-size.ts';
import { MEASURE_RULES, unitsIn } from '../../src/gates/complexity/measure.ts';
import { searchDart } from '../../src/syntax/ast-grep.ts';

const BODIES = [
  [1, ''],
  [2, 'if (a) {} else {}'],
  [3, 'if (a) {} else if (b) {}'],
  [4, 'for (;;) {} for (final x in y) {} await for (final x in y) {}'],
  [3, 'while (a) {} do {} while (b);'],
  [4, 'x = a && b || c && d;'],
  [1, 'x = a & b | c;'],
  [3, 'x = a ? b : c ? d : e;'],
  [4, 'x ??= a ?? b ?? c;'],
  [2, 'x = a as int? ?? 0;'],
  [1, 'int? x = a?.b?[0]; a?..b(); x = [...?a, ?b]; x = a!;'],
  [3, 'switch (a) { case 1: case 2: break; default: break; }'],
  [2, 'switch (a) { case 1: break; case _: break; }'],
  [2, 'switch (a) { case _Private(): break; case final other: break; }'],
  [3, 'switch (a) { case 1 when b: break; }'],
  [3, 'x = switch (a) { 1 => 2, int _ => 3, _ => 4 };'],
  [2, 'x = switch (a) { _ when b => 3, var z => 1 };'],
  [4, 'x = switch (a) { 1 || 2 || 3 => 0, _ => 1 };'],
  [2, 'if (a case [final b, ...]) {}'],
  [4, 'if (a case > 1 && < 5 when b) {}'],
  [1, 'final (a, b) = pair;'],
  [3, 'x = [if (a) 1 else 2, for (final b in c) b];'],
  [3, 'x = {if (a case 1 when b) 1: 2};'],
  [2, 'try {} catch (e) {} finally {}'],
  [2, 'try {} on A catch (e) {}'],
  [2, 'try {} on A {}'],
  [4, 'try {} on A<B> catch (e, s) {} on c.D {} catch (e) {}'],
  [1, 'try {} finally {}'],
  [2, 'assert(a || b);'],
  [2, 'if (a) when(() => b).thenReturn(on);'],
  [2, 'if (when) {}'],
  [1, `x = 'if (a && b)' r'for \${a ?? b}'; // while (a || b)\n /* if /* if */ if */`],
  [3, `x = '\${a ? 1 : 2} \${b ?? 3}';`],
  [3, 'a.forEach((b) { if (b) {} }); x = a.where((b) => b || c);'],
  [3, 'final b = () => a ?? 1, c = () => a ?? 2;'],
  [2, 'Color c = a ? .red : .new(1_000);'],
];

const FILES = {
  'each kind of member': [
    `int get a => b ?? 0;
    set a(int? v) { if (v == null) {} }
    class C {
      C(int? x) : y = x ?? 0, assert(x != 1 && x != 2);
      factory C.of(bool b) => b ? C(1) : C(2);
      bool operator ==(Object o) => o is C && o.y == y;
    }`,
    { a: 2, 'a=': 2, 'C.new': 3, 'C.of': 2, 'C.operator==': 2 },
  ],
  'a primary constructor': [
    'class P(final int x) { this : assert(a || b) { if (c) {} } new zero() : this(a ?? 0); }',
    { 'P.new': 3, 'P.zero': 2 },
  ],
  'a local function': ['void f() { void g() { if (a) {} if (b) {} } if (c) {} }', { f: 2, 'f.g': 3 }],
  'closures in variables': [
    'final p = Provider((ref) { if (a) {} }); final plain = a ?? b; class C { late var q = () => a ?? b; }',
    { p: 2, q: 2 },
  ],
  'tests and routes': [
    `void main() {
      for (final x in y) group(C, () {
        setUp(() => a ?? b);
        test('adds', () { if (a && b) {} });
        blocTest<A, B>("emits", build: () => a ?? b);
      });
      router.get('/users', (request) => a ? b : c);
    }`,
    {
      main: 2,
      'group(C)': 1,
      'setUp()': 2,
      "test('adds')": 3,
      'blocTest("emits")': 2,
      "router.get('/users')": 2,
    },
  ],
  'text beyond ASCII': [
    "// é 😀\nString f() => '😀é' ?? 'ü';\nvoid g() { if (a) {} if (b) {} }",
    { f: 2, g: 3 },
  ],
  'a comment for ast-grep': ['// ast-grep-ignore\nint f() => a ? 1 : 2; // ast-grep-ignore\n', { f: 2 }],
  'lone carriage returns': ['// note\rint f() => a ? 1 : 2;\r', { f: 2 }],
};

describe('cyclomatic complexity', () => {
  let parsed: Awaited<ReturnType<typeof searchDart>>;
  const measured = (source) => {
    expect(parsed.get(source).errors).toEqual([]);
    return Object.fromEntries(unitsIn(parsed.get(source)).map((unit) => [unit.name, unit.complexity]));
  };
  const wrap = (body) => `Future<void> f() async { ${body} }`;
  beforeAll(async () => {
    const sources = [...BODIES.map(([, body]) => wrap(body)), ...Object.values(FILES).map(([text]) => text)];
    parsed = await searchDart(new Map(sources.map((source) => [source, source])), MEASURE_RULES);
  });

  test.each(BODIES)('is %i for `%s`', (complexity, body) => {
    expect(measured(wrap(body))).toEqual({ f: complexity });
  });

  test.each(Object.entries(FILES))('with %s', (_, [source, expected]) => {
    expect(measured(source)).toEqual(expected);
  });
});

test('lines of code leave out comments and blank lines, but not what only looks like a comment', () => {
  const source =
    "/// Doc.\r\nint a = 1; // b\r\n\r\n/* c\r\n d */ final s = '''\r\n// e\r\n''';\r\n/* f */\r\n";
  expect(sizeOfCode(source).lines).toBe(4);
});
