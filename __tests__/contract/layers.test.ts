import { describe, expect, test } from '@jest/globals';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';
import { expectOutcomes, judge, repositoryWith } from './fixture.ts';

describe('commands', () => {
  test('pass, fail and are undetermined, and a red layer stops the rest', async () => {
    const { exitCode, layers, contract } = await expectOutcomes(repositoryWith({}), [
      [
        { commands: [{ run: 'node -e "fs.statSync(\'app.dart\')"', in: 'bin' }, { gate: 'format' }] },
        /^pass$/,
      ],
      [
        { commands: ['echo broken && exit 3'] },
        /^fail \| commands:AC2 @ contract.yaml:\d+ AC2: .* exited with code 3/,
      ],
      [{ commands: ['no-such-program'] }, /^undetermined .*Install what it runs/],
      [
        { commands: [{ run: 'node -e "setInterval(() => {}, 99)"', timeout: 0.3 }] },
        /^undetermined .*deadline/,
      ],
      [{ commands: [{ run: 'exit 0', in: 'nowhere' }] }, /^undetermined .*no folder nowhere/],
      [{ commands: [{ gate: 'test' }] }, /^undetermined .*test gate did not run/],
      [{ impact: { files: ['lib'] } }, /^blocked/],
    ]);
    expect(exitCode).toBe(1);
    expect(layers).toMatchObject({ commands: 'fail', impact: 'blocked', verify: 'blocked' });
    expect(contract.findings[0].output).toBe('broken');
  });

  test('are the four gates by default', async () => {
    const repository = repositoryWith({});
    const top = { commands: undefined };
    const partial = await judge(repository, [{ commands: ['exit 0'] }], { top });
    expect(partial.exitCode).toBe(2);
    expect(partial.contract.reason).toMatch(
      /analyze gate did not run.*test gate did not.*coverage gate did not/s,
    );
    repository.write({ 'bin/app.dart': 'void main( ){}' });
    const { outcomes } = await judge(repository, [{ commands: ['exit 0'] }], { top });
    expect(outcomes[1]).toMatch(/^fail .*commands:format @ contract.yaml:1 The format gate failed in app/);
  });
});

test('patterns pass, fail and are undetermined', async () => {
  const repository = repositoryWith({
    'lib/src/log.dart': "// ast-grep-ignore\nvoid log() => print('é');\n",
    'lib/src/quiet.dart': "// print('x');\nvar a = \"print('x')\";\n",
    'lib/l10n/en.arb': '{}',
    'lib/l10n/words.dart': 'var a = 1;\n',
    'lib/broken/a.dart': 'void f() {\n  print(1;\n',
  });
  const rule = (more) => ({ patterns: [{ forbid: 'print($A)', example: 'print(1)', ...more }] });
  const required = (paths) => rule({ forbid: undefined, require: 'print($A)', in: paths });
  await expectOutcomes(repository, [
    [rule({ in: ['lib/src', '!lib/src/log.dart'] }), /^pass$/],
    [required(['./lib/src/']), /^pass$/],
    [rule({ in: ['lib/src'], name: 'no-print' }), /^fail \| patterns:no-print @ lib\/src\/log.dart:2 [^|]*$/],
    [required(['lib/src/quiet.dart']), /^fail .*Nothing in lib\/src\/quiet.dart matches/],
    [rule({ in: ['lib/src'], forbid: 'prnit($A)' }), /^undetermined .*does not match its example/],
    [rule({ in: ['lib/src'], forbid: { kind: 'no_such_kind' } }), /^undetermined .*no_such_kind/s],
    [rule({ in: ['lib/app.dart', 'lib/scr'] }), /^undetermined .*covers no file in lib\/scr/],
    [rule({ in: ['lib/l10n'] }), /^undetermined .*not Dart: lib\/l10n\/en.arb/],
    [rule({ in: ['lib/l10n'], 'dart-only': true }), /^pass$/],
    [rule({ in: ['lib/l10n/*.dart'] }), /^pass$/],
    [rule({ in: ['lib/broken'], 'dart-only': true }), /^undetermined .*do not parse: lib\/broken\/a.dart/],
    [required(['lib/broken']), /^undetermined .*do not parse/],
  ]);
});

describe('specs', () => {
  const files = dartPackage('.', 'app', {
    'green-gate.yaml': 'gates: [test]\n',
    'test/more_test.dart': testFile(
      [
        "group('Cart', () {",
        "  test('sums', () {});",
        "  test('rounds', () => expect(1, 2));",
        "  test('ships', () {}, skip: true);",
        '});',
        "group('Till', () {",
        "  tearDownAll(() => throw StateError('leak'));",
        "  test('opens', () {});",
        '});',
        'var tries = 0;',
        "test('wavers', () => expect(++tries, 2), retry: 1);",
      ].join('\n'),
    ),
    'integration_test/flow_test.dart': testFile("test('buys', () {});\ntest('pays', () => expect(1, 2));"),
  });
  const flow = (name, run = 'dart test integration_test --reporter json') => ({
    specs: [{ test: `integration_test/flow_test.dart::${name}`, run }],
  });

  test('pass, fail and are undetermined', async () => {
    const spec = (name) => ({ specs: [`test/more_test.dart::${name}`] });
    await expectOutcomes(createRepository(files), [
      [spec('Cart sums'), /^pass$/],
      [spec('Cart rounds'), /^fail \| specs:AC2 @ test\/more_test.dart:6 .*Expected/s],
      [spec('Cart ships'), /^fail .*was skipped/],
      [spec('sums'), /^fail .*The nearest is "Cart sums"/],
      [spec('Till opens'), /^fail .*leak/s],
      [{ specs: ['test/none_test.dart::a'] }, /^fail .*There is no test\/none_test.dart/],
      [{ specs: ['integration_test/flow_test.dart::buys'] }, /^undetermined .*needs its own `run`/],
      [flow('buys'), /^pass$/],
      [flow('pays'), /^fail \| specs:AC9 @ integration_test\/flow_test.dart:5 /],
      [flow('buys', 'echo All tests passed!'), /^undetermined .*printed no test events/],
      [spec('wavers'), /^undetermined .*is flaky/],
    ]);
  });

  test('are undetermined when the test gate is off', async () => {
    const repository = repositoryWith({ 'test/a_test.dart': 'void main() {}\n' });
    const { exitCode, outcomes } = await judge(repository, [{ specs: ['test/a_test.dart::a'] }]);
    expect([exitCode, outcomes[0]]).toEqual([2, expect.stringMatching(/^undetermined .*did not run/)]);
  });

  test.each([
    ['with specs', flow('buys', 'echo ran > ran.txt')],
    ['without any', { commands: ['exit 0'] }],
  ])('--no-specs is never a pass for a contract %s', async (_, checks) => {
    const repository = repositoryWith({ 'integration_test/flow_test.dart': 'void main() {}\n' });
    const { exitCode, layers, contract } = await judge(repository, [checks], {
      args: ['--base=main', '--no-specs'],
    });
    expect([exitCode, layers.verify, layers.specs]).toEqual([2, 'pass', 'undetermined']);
    expect(contract.reason).toContain('--no-specs');
    expect(() => repository.read('ran.txt')).toThrow();
  });
});
