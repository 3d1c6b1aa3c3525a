import { expect, test } from '@jest/globals';
import { dartPackage, isStandIn, pubspec, testFile } from '../support/dart.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { judged, suite } from './support.ts';

const member = (name, more = '') => pubspec(name, `resolution: workspace\n${more}`);
const root = (...members) => `name: root\nenvironment:\n  sdk: ^3.7.0\nworkspace: [${members}]\n`;
const needs = (...lines) => `dependencies:\n${lines.map((line) => `  ${line}\n`).join('')}`;

test("in a workspace, a sibling's change and a new package are part of the change", async () => {
  const { results, gates } = await judged(
    {
      'pubspec.yaml': root('shop', 'money', 'idle'),
      'shop/pubspec.yaml': member('shop', needs('money: any')),
      'shop/lib/shop.dart': "export 'package:money/money.dart';\n",
      'money/pubspec.yaml': member('money'),
      'money/lib/money.dart': 'int cents(int n) => n;\n',
      ...dartPackage('idle', 'idle', { 'pubspec.yaml': member('idle') }),
    },
    {
      'pubspec.yaml': root('shop', 'money', 'idle', 'tax'),
      'shop/pubspec.yaml': member('shop', needs('money: any', 'tax: any')),
      'shop/lib/shop.dart': "export 'package:money/money.dart';\nexport 'package:tax/tax.dart';\n",
      'shop/test/shop_test.dart': suite({
        sibling: 'expect(cents(2), 200);',
        'new package': 'expect(add(2, 2), 4);',
        neither: 'expect(cents(0), 0);',
      }),
      'money/lib/money.dart': 'int cents(int n) => n * 100;\n',
      ...dartPackage('tax', 'tax', { 'pubspec.yaml': member('tax') }),
      'idle/test/more_test.dart': testFile(
        "test('covers', () => expect(add(0, 0), 0));",
        'package:idle/idle.dart',
      ),
    },
    { path: 'shop' },
  );
  expect(results).toEqual({ sibling: 'meaningful', 'new package': 'needs-new-code', neither: 'vacuous' });
  expect(gates.tax.vacuity).toMatchObject({ verdict: 'pass', observed: '1 new test, 1 needs-new-code' });
  expect(gates.idle.vacuity.verdict).toBe('not-applicable');
});

test('the old code keeps a removed dependency, and the tests get a new package of helpers', async () => {
  const outside = temporaryFolder();
  writeFiles(outside, { 'pubspec.yaml': pubspec('legacy'), 'lib/legacy.dart': 'const rate = 1;\n' });
  const { results } = await judged(
    {
      'shop/pubspec.yaml': pubspec('shop', needs(`legacy: { path: ${JSON.stringify(outside)} }`)),
      'shop/lib/shop.dart': "import 'package:legacy/legacy.dart';\nint price(int n) => n * rate;\n",
    },
    {
      'shop/pubspec.yaml': pubspec('shop', '  probes: { path: ../probes }\n'),
      'shop/lib/shop.dart': 'int price(int n) => n * 2;\n',
      'shop/test/shop_test.dart': suite(
        { doubles: 'expectSame(price(1), 2);', zero: 'expectSame(price(0), 0);' },
        '',
        'package:probes/probes.dart',
      ),
      'probes/pubspec.yaml': `name: probes\nenvironment:\n  sdk: ^3.7.0\n${needs('test: any')}`,
      'probes/lib/probes.dart':
        "import 'package:test/test.dart';\nvoid expectSame(int a, int b) => expect(a, b);\n",
    },
    { path: 'shop' },
  );
  expect(results).toEqual({ doubles: 'meaningful', zero: 'vacuous' });
});

test('a package that moved is compared with what it was', async () => {
  const code = (factor) => `${'// A long licence.\n'.repeat(9)}int price(int n) => n * ${factor};\n`;
  const { results } = await judged(
    { 'pubspec.yaml': pubspec('shop'), 'lib/shop.dart': code(1) },
    {
      'pubspec.yaml': null,
      lib: null,
      'apps/shop/pubspec.yaml': pubspec('shop'),
      'apps/shop/lib/shop.dart': code(2),
      'apps/shop/test/shop_test.dart': suite({
        doubles: 'expect(price(1), 2);',
        zero: 'expect(price(0), 0);',
      }),
    },
    { path: 'apps/shop' },
  );
  expect(results).toEqual({ doubles: 'meaningful', zero: 'vacuous' });
});

test('generated code that is not committed is generated again from the base', async () => {
  const { results } = await judged(
    {
      '.gitignore': '.dart_tool/\npubspec.lock\n*.g.dart\n',
      'green-gate.yaml': 'setup: node generate.cjs\n',
      'generate.cjs': "require('fs').copyFileSync('lib/shop.txt', 'lib/shop.g.dart');\n",
      'lib/shop.dart': "export 'shop.g.dart';\n",
      'lib/shop.txt': 'int price() => 1;\n',
    },
    {
      'lib/shop.txt': 'int price() => 2;\nint fee() => 3;\n',
      'test/shop_test.dart': suite({ price: 'expect(price(), 2);', fee: 'expect(fee(), 3);' }),
    },
  );
  expect(results).toEqual({ price: 'meaningful', fee: 'needs-new-code' });
});

test('an upgraded dependency is a change of code, and a new one for the tests is not', async () => {
  const outside = temporaryFolder();
  for (const rate of [1, 2])
    writeFiles(outside, {
      [`v${rate}/pubspec.yaml`]: pubspec('rates'),
      [`v${rate}/lib/rates.dart`]: `const rate = ${rate};\n`,
    });
  const source = (version) => `rates: { path: ${JSON.stringify(`${outside}/${version}`)} }`;
  const base = {
    'pubspec.yaml': pubspec('shop', needs(source('v1'))),
    'lib/shop.dart': "export 'package:rates/rates.dart';\n",
  };
  const upgraded = await judged(base, {
    'pubspec.yaml': pubspec('shop', needs(source('v2'))),
    // The stand-in knows no `filename`.
    'dart_test.yaml': isStandIn ? '' : "paths: [spec]\nfilename: '*_spec.dart'\n",
    [isStandIn ? 'test/shop_test.dart' : 'spec/shop_spec.dart']: suite({ rate: 'expect(rate, 2);' }),
  });
  expect(upgraded.results).toEqual({ rate: 'meaningful' });
  const { gate } = await judged(
    { 'lib/shop.dart': 'const fee = 1;\n' },
    {
      'pubspec.yaml': pubspec('shop', `  ${source('v1')}\n`),
      'test/shop_test.dart': suite({ fee: 'expect(fee, rate);' }, '', 'package:rates/rates.dart'),
    },
  );
  expect(gate.verdict).toBe('not-applicable');
});
