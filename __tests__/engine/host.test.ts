import { readdirSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { HOST_SOURCES } from '../../src/dart/host/sources.ts';
import { check, verdictsOf } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

test('the Dart host passes the analyzer and the formatter', async () => {
  const { root } = createRepository({
    'pubspec.yaml': pubspec('host', '  test_api: any\n  test_core: any\n  stream_channel: any\n'),
    'analysis_options.yaml': 'analyzer:\n  language: { strict-casts: true, strict-inference: true }\n',
    ...Object.fromEntries(Object.entries(HOST_SOURCES).map(([name, text]) => [`tool/${name}`, text])),
  });
  const { gates } = await check(root, ['--gates=analyze,format', '--fail-on=info']);
  expect([...gates['.'].analyze.findings, ...gates['.'].format.findings]).toEqual([]);
  expect(verdictsOf(gates['.'])).toEqual({ analyze: 'pass', format: 'pass' });
  expect(gates['.'].analyze.files).toBe(4);
});

test('damaged work products cost only time, and a verdict is never kept', async () => {
  const repository = createRepository(dartPackage('.', 'shop'));
  expect((await check(repository.root)).exitCode).toBe(0);
  const own = path.join(repository.root, '.dart_tool', 'green-gate');
  const kept = readdirSync(own, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  expect(kept.filter(({ name }) => name.endsWith('.dill'))).toHaveLength(2);
  for (const { parentPath, name } of kept)
    if (!name.endsWith('.sha256')) writeFileSync(path.join(parentPath, name), 'damaged');

  const { gates, exitCode } = await check(repository.root);
  expect(gates['.'].test.engines).toMatchObject([{ engine: 'group' }]);
  expect(exitCode).toBe(0);
  repository.write({ 'lib/shop.dart': 'int add(int a, int b) => a - b;\n' });
  expect((await check(repository.root)).gates['.'].test.verdict).toBe('fail');
});

test('a kernel is used again only while every source is the same', async () => {
  const repository = createRepository({
    ...dartPackage('app', 'app', {
      'pubspec.yaml': pubspec('app', '  base:\n    path: ../base\n'),
      'lib/app.dart': "import 'package:base/base.dart';\n\nint add(int a, int b) => a + b + zero;\n",
    }),
    'base/pubspec.yaml': pubspec('base'),
    'base/lib/base.dart': "part 'zero.dart';\n",
    'base/lib/zero.dart': "part of 'base.dart';\n\nconst zero = 0;\n",
  });
  const kernel = path.join(repository.root, 'app/.dart_tool/green-gate/group.dill');
  const run = async () => {
    const { gates } = await check(repository.root, ['--only=app', '--gates=test']);
    return [gates.app.test.verdict, statSync(kernel).mtimeMs];
  };
  const first = await run();
  expect([first[0], await run()]).toEqual(['pass', first]);

  const part = path.join(repository.root, 'base/lib/zero.dart');
  const { atime, mtime } = statSync(part);
  repository.write({ 'base/lib/zero.dart': "part of 'base.dart';\n\nconst zero = 1;\n" });
  utimesSync(part, atime, mtime);
  expect((await run())[0]).toBe('fail');
});

test('nothing of the last kernel outlives its source or its language version', async () => {
  const files = (body) => ({
    'analysis_options.yaml': 'analyzer:\n  exclude: [test/**]\n',
    'lib/app.dart': 'class Unit {\n  const Unit();\n}\n',
    'test/app_test.dart': testFile(`test('t', () {\n${body}\n});`, 'package:app/app.dart'),
  });
  const repository = createRepository(dartPackage('.', 'app', files('print(const Unit());')));
  const run = async () => (await check(repository.root, ['--gates=coverage'])).gates['.'];
  expect((await run()).coverage.verdict).toBe('pass');

  repository.write(files('var _ = 1, _ = 2;'));
  expect(await run()).toMatchObject({ test: { verdict: 'pass' }, coverage: { linesHit: 0 } });
  // Before 3.7, `_` is a name like any other.
  repository.write({ 'pubspec.yaml': pubspec('app').replace('3.7.0', '3.6.0') });
  expect((await run()).test.verdict).toBe('fail');
});

test('no Dart file of ours lies in a package while its tests run, where it would restart the analyzer', async () => {
  const body = `test('t', () {
  final own = Directory('.dart_tool/green-gate').listSync(recursive: true);
  expect(own.any((it) => it.path.endsWith('events.jsonl')), true);
  expect(own.where((it) => it.path.endsWith('.dart')).toList(), <Object>[]);
});`;
  const { root } = createRepository(
    dartPackage('.', 'app', { 'test/app_test.dart': testFile(body, 'dart:io') }),
  );
  const { gates } = await check(root, ['--gates=test']);
  expect(gates['.'].test).toMatchObject({ verdict: 'pass', engines: [{ engine: 'group' }] });
});
