import { symlinkSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { check, verdictsOf } from '../support/bundle.ts';
import { pubspec } from '../support/dart.ts';
import { onPosix } from '../support/platform.ts';
import { createRepository } from '../support/repository.ts';
import { judged, suite } from './support.ts';

const ARGS = ['--gates=vacuity', '--fail-on=error', '--base=main'];
const HOOKS = "import 'package:test/test.dart';\nvoid hooks() { setUp(() {}); }\n";
const SUPPORT = { 'deep/hooks.dart': HOOKS, 'deep/rates.json': '{}\n' };
const BASE = { 'pubspec.yaml': pubspec('shop'), 'lib/shop.dart': 'int price() => 1;\n' };
const HEAD = {
  'lib/shop.dart': 'int price() => 2;\n',
  'test/shop_test.dart': suite({ price: 'expect(price(), 2);' }, 'hooks();', 'support/deep/hooks.dart'),
};

async function observedIn(repository) {
  repository.write(HEAD);
  return (await check(repository.root, ARGS)).gates['.'].vacuity.observed;
}

test('a folder that became a submodule keeps its files, and its helpers are not edited', async () => {
  const repository = createRepository({ ...BASE, 'test/support/deep/rates.json': '{}\n' });
  repository.git('rm', '-rq', 'test/support');
  const source = createRepository(SUPPORT).root;
  repository.git('-c', 'protocol.file.allow=always', 'submodule', 'add', source, 'test/support');
  expect(await observedIn(repository)).toBe('1 new test, 1 meaningful');
  expect(repository.git('-C', 'test/support', 'status', '--porcelain')).toBe('');
});

onPosix(test)('helpers behind a link that leaves the repository are not edited', async () => {
  const outside = createRepository(SUPPORT);
  const repository = createRepository({ ...BASE, 'test/.keep': '' });
  symlinkSync(outside.root, path.join(repository.root, 'test', 'support'));
  repository.commit();
  expect(await observedIn(repository)).toBe('1 new test, 1 meaningful');
  expect(outside.git('status', '--porcelain')).toBe('');
});

test('an id can be pasted under `accepted`, also where its digest reads as a number', async () => {
  // The digest of this name in this file is 84390353e717.
  const tests = suite({ 'guard 250': 'expect(price() > 0, true);' });
  const { root, gate } = await judged(BASE, { ...HEAD, 'test/shop_test.dart': tests });
  const { id } = gate.findings[0];
  expect(id).toBe('c4390353e717');
  const { gates } = await check(root, [...ARGS, `--accepted=${id}: a guard`]);
  expect(gates['.'].vacuity.findings).toMatchObject([{ accepted: 'a guard', blocking: false }]);
});

test('the gates that compare still judge a change in which files take the place of folders', async () => {
  const repository = createRepository({
    ...BASE,
    'lib/rates/old.dart': 'const rate = 1;\n',
    'test/data/old.dart': 'const sample = [];\n',
  });
  repository.git('checkout', '-qb', 'change');
  repository.write({ 'lib/rates': null, 'test/data': null });
  repository.commit({
    ...HEAD,
    'lib/rates': '1\n',
    'test/data': '2\n',
    'test/shop_test.dart': suite({ price: 'expect(price(), 2);' }),
  });
  const { gates } = await check(repository.root, [...ARGS, '--gates=complexity,integrity,vacuity']);
  expect(verdictsOf(gates['.'])).toMatchObject({ complexity: 'pass', integrity: 'pass', vacuity: 'pass' });
});
