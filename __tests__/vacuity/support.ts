import { check } from '../support/bundle.ts';
import { pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

export const SHOP = 'package:shop/shop.dart';

/** A test file of the package `shop`, from test bodies by name. */
export function suite(bodies, before = '', ...imports) {
  const tests = Object.entries(bodies).map(([name, body]) => `test('${name}', () async {\n  ${body}\n});`);
  return testFile([before, ...tests].join('\n'), SHOP, ...imports);
}

/** Commits `base`, leaves `head` uncommitted over it, and runs the gate on the package at `path`. */
export async function judged(base, head, { path = '.', args = [], env = {} } = {}) {
  const repository = createRepository({ ...(path === '.' && { 'pubspec.yaml': pubspec('shop') }), ...base });
  repository.write(head);
  const before = repository.git('status', '--porcelain');
  const run = await check(
    repository.root,
    ['--gates=vacuity', '--fail-on=error', '--base=main', ...args],
    env,
  );
  const gate = run.gates[path].vacuity;
  const byName = (read) => Object.fromEntries((gate.tests ?? []).map((each) => [each.test, read(each)]));
  return {
    ...run,
    root: repository.root,
    gate,
    results: byName(({ result }) => result),
    details: byName(({ detail }) => detail),
    blamed: gate.findings
      .filter(({ blocking }) => blocking)
      .map(({ fingerprint }) => fingerprint.split('::')[1]),
    isUntouched: repository.git('status', '--porcelain') === before,
  };
}
