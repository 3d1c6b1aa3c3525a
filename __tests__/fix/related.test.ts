import { expect, test } from '@jest/globals';
import { unrelatedFiles } from '../../src/fix/related.ts';
import { openTarget } from '../../src/run/check.ts';
import { cart } from './support.ts';

const FILES = {
  'lib/cart.dart': "export 'src/tax.dart';\n",
  'lib/src/tax.dart': "import 'stub.dart' if (dart.library.io) 'io.dart';\n",
  'lib/src/io.dart': '',
  'lib/other.dart': '',
  'test/cart_test.dart': "import 'package:cart/cart.dart';\n",
  'test/other_test.dart': '',
  'test/prices.json': '',
};

test.each([
  ['test', 'test/cart_test.dart', 'Cannot read test/prices.json', ['lib/other.dart', 'test/other_test.dart']],
  [
    'analyze',
    'lib/src/io.dart',
    '',
    ['lib/cart.dart', 'lib/other.dart', 'test/cart_test.dart', 'test/other_test.dart', 'test/prices.json'],
  ],
  ['coverage', 'lib/cart.dart', '', ['lib/other.dart', 'test/prices.json']],
])('what is unrelated to a finding of %s in %s', async (gate, file, message, expected) => {
  const red = { gate, result: {}, findings: [{ file, message }] };
  expect(await unrelatedFiles(Object.keys(FILES), red, await openTarget(cart(FILES).root, {}))).toEqual(
    expected,
  );
});
