import { readdirSync } from 'node:fs';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { check } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';
import { judged, SHOP, suite } from './support.ts';

const BROKEN = 'int clamp(int n) => n;\nint first(List<int> all) => all.first;\n';
const MENDED = 'int clamp(int n) => n < 0 ? 0 : n;\nint first(List<int> all) => all.firstOrNull ?? 0;\n';
const table = (rows) =>
  testFile(
    `group('row', () {\n  for (final n in ${rows}) {\n    test('$n', () => expect(clamp(n), n < 0 ? 0 : n));\n  }\n});`,
    SHOP,
  );
const waiting = (text) => text.replace('void main() {', 'Future<void> main() async {\n  await null;');

describe('a fix with new tests', () => {
  const scratch = temporaryFolder();
  let run;
  beforeAll(async () => {
    run = await judged(
      {
        '.gitignore': '.dart_tool/\npubspec.lock\n.env\n',
        'lib/shop.dart': BROKEN,
        'test/shop_test.dart': suite({
          old: 'expect(clamp(1), 1);',
          'old name': 'expect([clamp(2), clamp(3)], [2, 3]);',
          wanders: 'expect(first([7, 8]), 7);',
        }),
        'test/table_test.dart': table('[1]'),
        'test/waiting_test.dart': waiting(table('[4]')),
      },
      {
        '.env': 'secret',
        'lib/shop.dart': MENDED,
        'test/shop_test.dart': suite({
          old: 'expect(clamp(1), 1);',
          'new name': 'expect([clamp(2), clamp(3)], [2, 3]);',
          'clamps (é) [a|b] "c" \\$d': 'expect(clamp(-1), 0);',
          'old code throws': 'expect(first([]), 0);',
          'proves nothing': 'final text = clamp(5).toString(); expect(text.length, 1);',
        }),
        'test/more_test.dart': suite(
          {
            wanders: 'expect(first([7, 8]), 7);',
            'uses a fixture': "expect(clamp(numberIn('test/data/n.txt')), 0);",
            'reads an ignored file': "expect(File('.env').readAsStringSync(), 'secret');",
          },
          '',
          'dart:io',
          'helper.dart',
        ),
        'test/helper.dart':
          "import 'dart:io';\nint numberIn(String file) => int.parse(File(file).readAsStringSync());\n",
        'test/data/n.txt': '-4',
        'test/table_test.dart': table('[1, 2, -3]'),
        'test/waiting_test.dart': waiting(table('[4, -5]')),
      },
      { env: { TMPDIR: scratch } },
    );
  });

  test('gives each new test one result, and leaves out the renamed and the moved', () => {
    expect(run.results).toEqual({
      'clamps (é) [a|b] "c" $d': 'meaningful',
      'old code throws': 'meaningful',
      'proves nothing': 'vacuous',
      'uses a fixture': 'meaningful',
      'reads an ignored file': 'vacuous',
      'row 2': 'vacuous',
      'row -3': 'meaningful',
      'row -5': 'meaningful',
    });
    expect(run.gate.counts).toEqual({
      meaningful: 5,
      vacuous: 3,
      'needs-new-code': 0,
      'could-not-determine': 0,
    });
  });

  test('fails on the vacuous ones, at their lines', () => {
    expect([run.exitCode, run.gate.verdict]).toEqual([1, 'fail']);
    expect(run.gate.observed).toBe('8 new tests, 5 meaningful, 3 vacuous');
    expect(run.gate.findings).toHaveLength(3);
    expect(run.gate.findings[1]).toMatchObject({
      fingerprint: 'test/shop_test.dart::proves nothing',
      line: 18,
    });
  });

  test('quotes what a meaningful test failed with', () => {
    expect(run.details['uses a fixture']).toMatch(/Expected: <0>\s+Actual: <-4>/);
    expect(run.gate.notes).toContain(
      'meaningful: test/shop_test.dart::old code throws: Bad state: No element',
    );
  });

  test('passes once the team has accepted each finding, and shows the reasons', async () => {
    const accepted = run.gate.findings.map(({ id }) => `${id}: a guard`).join('\n');
    const { gates } = await check(run.root, ['--gates=vacuity', '--base=main', `--accepted=${accepted}`]);
    const { verdict, observed, findings } = gates['.'].vacuity;
    expect([verdict, observed]).toEqual(['pass', '8 new tests, 5 meaningful, 3 vacuous, 3 accepted']);
    expect(findings.map((finding) => finding.accepted)).toEqual(['a guard', 'a guard', 'a guard']);
  });

  test('leaves no worktree, and the repository as it was', () => {
    expect(readdirSync(scratch).filter((name) => name.startsWith('green-gate-'))).toEqual([]);
    expect(run.isUntouched).toBe(true);
  });
});

test('a test that never gets to run is no pass, and costs the others nothing', async () => {
  const { gate, results, details, exitCode } = await judged(
    { 'lib/shop.dart': BROKEN },
    {
      'lib/shop.dart': MENDED,
      'test/a_test.dart': suite({ 'after setUp': 'expect(1, 1);' }, 'setUp(() { expect(clamp(-1), 0); });'),
      'test/b_test.dart': suite({ 'after setUpAll': 'expect(2, 2);' }, 'setUpAll(() => first([]));'),
      'test/c_test.dart': suite({ 'after loading': 'expect(n, 0);' }, 'final n = first([]);'),
      'test/d_test.dart': suite({ good: 'expect(clamp(n), 0);' }, 'var n = 0;\nsetUp(() => n = -1);'),
      'test/f_test.dart': suite({ 'before tearDown': 'expect(3, 3);' }, 'tearDown(() => first([]));'),
      'test/e_test.dart': testFile("test('skipped', () => expect(clamp(-2), 0), skip: 'later');", SHOP),
    },
  );
  expect([exitCode, gate.verdict]).toEqual([2, 'undetermined']);
  expect(gate.observed).toBe('6 new tests, 1 meaningful, 5 could-not-determine');
  expect(results.good).toBe('meaningful');
  expect(details).toMatchObject({
    'after setUp': expect.stringMatching(/^Its set-up failed: Expected: <0>/),
    'after setUpAll': 'Its setUpAll failed: Bad state: No element',
    'after loading': expect.stringMatching(/^Loading its file failed: .*No element/s),
    'before tearDown': 'Its tear-down failed: Bad state: No element',
    skipped: 'It is skipped.',
  });
});

test('a test that fails only for want of an older one is not called meaningful', async () => {
  const old = { fills: 'seen.add(clamp(1));' };
  const { results, details } = await judged(
    { 'lib/shop.dart': BROKEN, 'test/shop_test.dart': suite(old, 'final seen = [];') },
    {
      'lib/shop.dart': MENDED,
      'test/shop_test.dart': suite({ ...old, leans: 'expect(seen, [1]);' }, 'final seen = [];'),
    },
  );
  expect(results).toEqual({ leans: 'could-not-determine' });
  expect(details.leans).toMatch(/does not pass with the change either/);
});

test('old code that ends the process costs only its own test the result', async () => {
  const { results } = await judged(
    { 'lib/shop.dart': `import 'dart:io';\n${BROKEN}void stop() => exit(0);\n` },
    {
      'lib/shop.dart': `${MENDED}void stop() {}\n`,
      'test/shop_test.dart': suite({
        stops:
          'await Future<void>.delayed(const Duration(milliseconds: 500)); expect(stop, returnsNormally);',
        later: 'expect(clamp(-1), 0);',
      }),
    },
  );
  expect(results).toEqual({ stops: 'could-not-determine', later: 'meaningful' });
});

test('is not applicable where only tests, comments and documents change', async () => {
  const { gate, exitCode } = await judged(
    { 'lib/shop.dart': BROKEN },
    {
      'lib/shop.dart': `/// Prices.\r\n${BROKEN.replaceAll('\n', '\r\n')}`,
      'README.md': '# Shop\n',
      'test/shop_test.dart': suite({ covers: 'expect(clamp(1), 1);' }),
    },
  );
  expect([exitCode, gate.verdict]).toEqual([0, 'not-applicable']);
  expect(gate.reason).toMatch(/none of the code/);
});

test('needs a base, a new test and a green test gate', async () => {
  const repository = createRepository(dartPackage('.', 'shop'));
  const gateWith = async (...args) =>
    (await check(repository.root, ['--gates=vacuity', ...args])).gates['.'].vacuity;
  expect(await gateWith()).toMatchObject({
    verdict: 'undetermined',
    reason: expect.stringContaining('--base'),
  });
  repository.write({ 'lib/shop.dart': 'int add(int a, int b) => b + a;\n' });
  const idle = await gateWith('--base=main');
  expect([idle.verdict, idle.seconds]).toEqual(['not-applicable', undefined]);
  repository.write({ 'lib/shop.dart': 'int add(int a, int b) => a - b;\n' });
  expect((await gateWith('--base=main')).verdict).toBe('blocked');
});
