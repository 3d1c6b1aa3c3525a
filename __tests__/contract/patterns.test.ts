import { expect, test } from '@jest/globals';
import { matchesExample, readyRule } from '../../src/gates/contract/layers/dart-pattern.ts';
import { searchDart } from '../../src/syntax/ast-grep.ts';

const limits = { timeout: 120 };
const source = `import 'dart:io';
final top = DateTime.now();
class Page extends Base {
  @JsonKey(name: 't') @visibleForTesting late String title;
  @override
  void dispose() { timer.cancel(); }
  Future<int> load(int? id) async {
    print('a',);
    items.forEach((item) => print(item));
    final now = DateTime.now();
    await api.fetch(id!);
    try { save(); } catch (e) { throw Failure(e); }
    setState(() { title = now as String; });
    show(const Text('a'), Text(title), color: Colors.red);
    return 1;
  }
}
`;

test.each([
  ['print($A)', 'print(x)', [8, 9]],
  ['print($$$);', "print('x');", [8, 9]],
  ['DateTime.now()', 'final a = DateTime.now();', [2, 10]],
  ['DateTime', 'DateTime a;', [2, 10]],
  ['$A!', 'a!.b', [11]],
  ['await $A', 'await a', [11]],
  ['$A as String', 'a as String', [13]],
  ['throw Failure($E)', 'throw Failure(1);', [12]],
  ['Text($A)', "const Text('x')", [14, 14]],
  ['Colors.$NAME', 'Colors.blue', [14]],
  ['color: $A', 'color: red', [14]],
  ['setState(() { $$$ })', 'setState(() { a(); b(); });', [13]],
  ['return $A;', 'return a;', [15]],
  ['final $NAME = DateTime.now()', 'final a = DateTime.now()', [2, 10]],
  ['try { $$$ } catch ($E) { $$$ }', 'try { a(); } catch (_) { b(); }', [12]],
  ["import 'dart:io'", "import 'dart:io';", [1]],
  ['class $A extends Base { $$$ }', 'class A extends Base { int a = 1; }', [3]],
  ['late $TYPE $NAME;', 'late int a;', [4]],
  ['void dispose() { $$$ }', 'void dispose() { a(); }', [5]],
  ['@override', '@override', [5]],
  [
    { pattern: 'print($A)', inside: { kind: 'function_expression', stopBy: 'end' } },
    'f(() => print(1))',
    [9],
  ],
  [{ any: [{ pattern: 'save()' }, { pattern: '$A.cancel()' }] }, 'save()', [6, 12]],
])('%j matches its example and real code', async (stated, example, lines) => {
  const rule = await readyRule(stated, limits);
  const parsed = await searchDart(new Map([['file', source]]), { rule });
  expect(parsed.get('file').matches.rule.map(({ line }) => line)).toEqual(lines);
  expect(await matchesExample(rule, example, limits)).toBe(true);
});

test.each([
  ['a typo', 'prnit($A)', 'print(a)'],
  ['a rule that matches only what we wrap an example in', { kind: 'class_declaration' }, 'int a = 1;'],
  ['a block after `if`', 'if ($A) { $$$ }', 'if (a) { b(); }'],
  ['two statements, of which ast-grep would keep one', 'open(); close();', 'open();'],
  ['a malformed pattern', 'print($A', 'print(a'],
])('%s is not proven by its example', async (_, stated, example) => {
  const proven = matchesExample(await readyRule(stated, limits), example, limits);
  expect(await proven.catch(() => false)).toBe(false);
});
