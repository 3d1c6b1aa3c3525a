import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { bodyOf, testsIn } from '../../src/syntax/tests.ts';
import { assertionsIn } from '../../src/syntax/tests-assertions.ts';
import { matchTests } from '../../src/syntax/tests-matching.ts';

const main = (body) => `void main() {\n${body}\n}\n`;

describe('testsIn', () => {
  test('gives the full name only where the text decides it', () => {
    const { tests } = testsIn(
      `void shared() { test('in a helper', () {}); }
      ${main(String.raw`group('cart', () {
        test('it\'s ' "\u{1F600}" r' $5\n', () {});
        test('adds $n and ${'$'}{m['}']}', () {});
        group(Cart, () => t.test('typed', run));
        blocTest<A, Map<B, C>>('emits', build: A.new, expect: () => <B>[]);
        game.testGameWidget('wrapped', verify: (g) async {});
        withServer('served', () { testWidgets('inner', (t) async {}); });
      });
      // test('commented', () {});
      test('last', () { test('not nested', () {}); });`)}`,
    );
    expect(tests.map(({ label, fullName }) => [label, fullName === label])).toEqual([
      ['in a helper', false],
      ["cart it's 😀 $5\\n", true],
      [`cart adds $n and \${m['}']}`, false],
      ['cart Cart typed', false],
      ['cart emits', true],
      ['cart wrapped', false],
      ['cart served inner', false],
      ['last', true],
    ]);
  });

  test('reads lines, the body, skip and assertions', () => {
    const source = main(`test('a', () async {
      expect(a < b, c > d);
      verify(() => m.f()).called(1);
      signature.verify(key);
    }, skip: 'later', solo: true);
    test('b', skip: false, () => fail('x'));
    blocTest('c', build: A.new, skip: 1, expect: () => [1]);`);
    const { code, tests } = testsIn(source.replaceAll('\n', '\r\n'));
    const [a, b, c] = tests;
    const textOf = (range) => code.spanOf(range).text;
    expect(a).toMatchObject({ line: 2, endLine: 6, skip: "'later'" });
    expect(assertionsIn(code, a.call).map(textOf)).toEqual(['expect(a < b, c > d)', 'verify(() => m.f())']);
    expect([b.skip, textOf(bodyOf(code, b.call))]).toEqual([undefined, "=> fail('x')"]);
    expect([c.skip, textOf(c.call.named.get('expect'))]).toEqual([undefined, '() => [1]']);
  });

  test('accepts any text', () => {
    const piece = fc.constantFrom(...`test ( ) { } [ ] < > ' " , ; : => skip group $\{ // \n x`.split(' '));
    fc.assert(
      fc.property(fc.array(piece, { maxLength: 40, size: 'max' }), (pieces) => {
        const source = pieces.join('');
        for (const each of testsIn(source).tests) expect(source.slice(each.start, each.end)).toBe(each.text);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe('matchTests', () => {
  const placed = (files) =>
    Object.entries(files).flatMap(([file, body]) =>
      testsIn(main(body)).tests.map((each) => ({ ...each, file })),
    );
  const statuses = (base, head) =>
    matchTests(placed(base), placed(head)).map(
      (match) => `${(match.head ?? match.base).name}: ${match.status}`,
    );
  const adds = 'final cart = Cart(); cart.add(apple); cart.add(pear); expect(cart.total, 3);';

  test('follows edits, new names and moves', () => {
    const base = {
      a: `test('edited', () { expect(1, 1); }); test('adds', () { ${adds} });
        test('goes', () { expect(tax("x"), 2); }); test('dies', () { expect(parse, throwsStateError); });`,
    };
    const head = {
      a: `test('edited', () { other(); }); test('sums', () { ${adds} cart.clear(); });`,
      b: `test('went', () {\n expect(tax('x'), 2,); // Why.\n }); test('born', () { expect(now.year, isPositive); });`,
    };
    expect(statuses(base, head)).toEqual([
      'edited: same',
      'sums: renamed',
      'went: moved',
      'born: new',
      'dies: deleted',
    ]);
  });

  test('takes a copy for new', () => {
    const one = `test('adds', () { ${adds} });`;
    expect(statuses({ a: one }, { a: `test('copy', () { ${adds} }); ${one}` })).toEqual([
      'copy: new',
      'adds: same',
    ]);
  });
});
