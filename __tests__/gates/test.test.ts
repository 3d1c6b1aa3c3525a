import { beforeAll, describe, expect, test } from '@jest/globals';
import { check, fingerprintsOf, verdictsOf } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const withTests = (name, body, files = {}, ...imports) =>
  dartPackage(name, name, { [`test/${name}_test.dart`]: testFile(body, ...imports), ...files });
const PASSES = "test('passes', () => expect(1, 1));";
const FAILS = "test('fails', () => expect(1, 2));";

describe.each(['auto', 'stock'])('the test gate with test-engine %s', (engine) => {
  let gates;
  beforeAll(async () => {
    const { root } = createRepository({
      'green-gate.yaml': `gates: [test]
packages:
  tagged: { exclude-tags: slow }
  preset: { preset: quick, ordering-seed: random, concurrency: 2 }
  named: { test-args: --plain-name passes }
  filtered: { tags: absent }
  defined: { dart-define: [KEY=hunter2-secret] }
`,
      ...withTests(
        'failing',
        `${PASSES}\ngroup('sums', () {\n  test('are wrong', () {\n    print('hello');\n    expect(1, 2);\n  });\n});`,
      ),
      ...withTests('exits', `${PASSES}\ntest('leaves', () => exit(0));`, {}, 'dart:io'),
      ...withTests(
        'exits_late',
        `${FAILS}\ntest('leaves', () async {\n  await Future<void>.delayed(const Duration(milliseconds: 300));\n  exit(0);\n});`,
        {},
        'dart:io',
      ),
      ...withTests('solo', `test('focused', () => expect(1, 1), solo: true);\n${FAILS}`),
      ...withTests('lone_solo', "test('focused', () => expect(1, 1), solo: true);"),
      ...withTests(
        'tardy',
        "test('early', () {\n  Timer(const Duration(milliseconds: 50), () => throw StateError('late'));\n});\ntest('waits', () => Future<void>.delayed(const Duration(seconds: 1)));",
        {},
        'dart:async',
      ),
      ...withTests('set_up', `setUpAll(() => throw StateError('no database'));\n${PASSES}`),
      ...withTests('retried', "var tries = 0;\ntest('second time', () => expect(++tries, 2), retry: 1);"),
      ...withTests('skipped', "test('later', () {}, skip: 'not yet');"),
      ...withTests('partly', PASSES, {
        'test/off_test.dart': `@Skip('off')\nlibrary;\n\n${testFile(FAILS)}`,
        'test/web_test.dart': `@TestOn('browser')\nlibrary;\n\n${testFile(FAILS)}`,
      }),
      ...withTests('uncompiled', PASSES, {
        'analysis_options.yaml': 'analyzer:\n  exclude: [test/broken_test.dart]\n',
        'test/broken_test.dart': testFile("test('new', () => expect(missing(), 1));"),
      }),
      ...withTests('erroneous', PASSES, { 'lib/bad.dart': "int a = 'text';\n" }),
      ...withTests('tagged', `${PASSES}\ntest('slow', () => expect(1, 2), tags: 'slow');`, {
        'dart_test.yaml': 'tags:\n  slow: {}\n',
      }),
      ...withTests('preset', `${PASSES}\ntest('slow', () => expect(1, 2), tags: 'slow');`, {
        'dart_test.yaml': 'tags:\n  slow: {}\npresets:\n  quick:\n    exclude_tags: slow\n',
      }),
      ...withTests('named', `${PASSES}\n${FAILS}`),
      ...withTests('filtered', PASSES),
      ...withTests(
        'defined',
        "const key = String.fromEnvironment('KEY');\ntest('sees', () => expect(key.length, 14));\ntest('leaks', () => expect(key, ''));",
      ),
      ...withTests('elsewhere', FAILS, {
        'dart_test.yaml': 'paths: [spec]\n',
        'spec/a_test.dart': testFile(PASSES),
      }),
      ...dartPackage('untested', 'untested', { 'test/untested_test.dart': null }),
      ...dartPackage('example/app', 'app', { 'test/app_test.dart': null }),
      ...dartPackage('barrel', 'barrel', {
        'test/barrel_test.dart': null,
        'lib/barrel.dart': "export 'dart:math';\n",
      }),
      ...dartPackage('device', 'device', {
        'test/device_test.dart': null,
        'integration_test/a_test.dart': 'void main() {}\n',
      }),
    });
    ({ gates } = await check(root, [`--test-engine=${engine}`]));
  });

  test('a failure has its fingerprint, line, output and command', () => {
    expect(gates.failing.test).toMatchObject({ verdict: 'fail', passed: 1, failed: 1, skipped: 0 });
    expect(gates.failing.test.findings).toMatchObject([
      {
        fingerprint: 'failing/test/failing_test.dart::sums are wrong',
        line: 8,
        message: expect.stringContaining('Expected: <2>'),
        output: expect.stringContaining('hello'),
        command: "cd failing && dart test test/failing_test.dart '--plain-name=sums are wrong'",
      },
    ]);
  });

  test('exit(0) is no pass, and hides no failure', () => {
    expect(gates.exits.test).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('exited with code 0'),
    });
    expect(gates.exits_late.test.verdict).toBe('fail');
  });

  test.each(['solo', 'lone_solo'])('a committed solo fails (%s)', (name) => {
    expect(gates[name].test).toMatchObject({
      verdict: 'fail',
      findings: [{ line: 4, message: expect.stringContaining('solo') }],
    });
  });

  test('an error after a test has passed fails it', () => {
    expect(fingerprintsOf(gates.tardy.test)).toEqual(['tardy/test/tardy_test.dart::early']);
  });

  test('a failed setUpAll fails', () => {
    expect(gates.set_up.test.findings).toMatchObject([{ line: 4, message: 'Bad state: no database' }]);
  });

  test('a pass on a retry passes, and is shown as flaky', () => {
    expect(gates.retried.test).toMatchObject({
      verdict: 'pass',
      flaky: 1,
      findings: [{ severity: 'warning' }],
    });
  });

  test.each(['skipped', 'filtered'])('a run in which no test executed is undetermined (%s)', (name) => {
    expect(gates[name].test).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('No test ran'),
    });
  });

  test('files that did not run are named', () => {
    expect(gates.partly.test).toMatchObject({
      verdict: 'pass',
      passed: 1,
      filesNotRun: ['partly/test/off_test.dart', 'partly/test/web_test.dart'],
    });
  });

  test('a file that does not compile fails at its line, and the others still run', () => {
    expect(gates.uncompiled.test).toMatchObject({ verdict: 'fail', passed: 1 });
    expect(gates.uncompiled.test.findings).toMatchObject([
      { file: 'uncompiled/test/broken_test.dart', line: 4 },
    ]);
  });

  test('an analyzer error blocks it', () => {
    expect(verdictsOf(gates.erroneous)).toEqual({ analyze: 'fail', test: 'blocked' });
  });

  test.each(['tagged', 'preset', 'named', 'elsewhere'])(
    'settings and dart_test.yaml choose the tests (%s)',
    (name) => {
      expect(gates[name].test).toMatchObject({ verdict: 'pass', passed: 1 });
    },
  );

  test('a random seed is shown as the number that was used', () => {
    expect(gates.preset.test.command).toMatch(/--test-randomize-ordering-seed=\d+$/);
  });

  test('dart-define reaches the tests, and not the report', () => {
    expect(gates.defined.test).toMatchObject({ passed: 1, failed: 1 });
    expect(JSON.stringify(gates.defined)).not.toContain('hunter2');
    expect(gates.defined.test.command).toContain('KEY=***');
  });

  test('code without tests fails, except where there is nothing to test', () => {
    const verdicts = ['untested', 'example/app', 'barrel', 'device'].map((name) => gates[name].test.verdict);
    expect(verdicts).toEqual(['fail', 'not-applicable', 'not-applicable', 'not-applicable']);
    expect(gates.device.test.reason).toContain('did not run');
  });
});
