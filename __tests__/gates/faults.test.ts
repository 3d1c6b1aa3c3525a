import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { describe, expect, test } from '@jest/globals';
import which from 'which';
import { check, cli, verdictsOf } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { onPosix } from '../support/platform.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const ALL_UNDETERMINED = {
  analyze: 'undetermined',
  format: 'undetermined',
  test: 'undetermined',
  coverage: 'undetermined',
};

/** An environment whose `dart` runs `script` for one subcommand, and is the real one otherwise. */
function sabotaged(subcommand, script) {
  const bin = temporaryFolder();
  writeFiles(bin, {
    dart: `#!/bin/sh\nif [ "$1" = ${subcommand} ]; then\n${script}\nfi\nexec '${which.sync('dart')}' "$@"\n`,
  });
  return { PATH: `${bin}${path.delimiter}${process.env.PATH}` };
}

/** A killed process can linger as a zombie where nothing reaps orphans. */
function isAlive(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

const SPINS = testFile(
  `test('spins', () async {
  final child = await Process.start('sleep', ['600'], mode: ProcessStartMode.detached);
  File('.dart_tool/pids').writeAsStringSync('$pid \${Platform.isLinux ? child.pid : pid}');
  await Future<void>.delayed(const Duration(milliseconds: 200));
  while (true) {}
});`,
  'dart:io',
);

test('a broken pubspec or a failed resolution is undetermined, and the others still run', async () => {
  const { root } = createRepository({
    ...dartPackage('good', 'good'),
    ...dartPackage('yaml', 'yaml', { 'pubspec.yaml': 'name: [yaml\n' }),
    ...dartPackage('lost', 'lost', { 'pubspec.yaml': pubspec('lost', '  absent:\n    path: ../absent\n') }),
  });
  const { gates, exitCode } = await check(root);
  expect(gates.good.coverage.verdict).toBe('pass');
  expect([verdictsOf(gates.yaml), verdictsOf(gates.lost)]).toEqual([ALL_UNDETERMINED, ALL_UNDETERMINED]);
  expect(gates.yaml.test.reason).toContain('yaml/pubspec.yaml is not valid YAML');
  expect(gates.lost.test.output).toContain('absent');
  expect(exitCode).toBe(2);
});

test('without an SDK every gate is undetermined, and says how to get one', async () => {
  const bin = process.platform === 'win32' ? path.dirname(which.sync('git')) : temporaryFolder();
  if (process.platform !== 'win32') symlinkSync(which.sync('git'), path.join(bin, 'git'));
  const { gates, exitCode } = await check(createRepository(dartPackage('.', 'shop')).root, [], {
    PATH: bin,
    FLUTTER_ROOT: '',
  });
  expect(verdictsOf(gates['.'])).toEqual(ALL_UNDETERMINED);
  expect(gates['.'].analyze.reason).toContain('dart-lang/setup-dart');
  expect(exitCode).toBe(2);
});

test.each([
  ['fails', { '.git/config': '[[[' }, {}, 'bad config'],
  ['is missing', {}, { PATH: temporaryFolder() }, 'install git'],
])('a checkout in which git %s is not taken for a plain folder', async (_, files, env, words) => {
  const repository = createRepository(dartPackage('.', 'shop'));
  repository.write(files);
  const { report, exitCode } = await check(repository.root, ['--setup=echo >> lib/shop.dart'], env);
  expect([exitCode, report.reason]).toEqual([2, expect.stringContaining(words)]);
});

test.each([
  ['no package', {}, [], 'No package was found'],
  [
    'no gate',
    dartPackage('.', 'shop', { 'green-gate.yaml': 'gates: []\n' }),
    [],
    'No gate measured anything',
  ],
  ['an unknown key', { 'green-gate.yaml': 'min-coverag: 5\n' }, [], 'Did you mean "min-coverage"?'],
  ['a bad flag value', {}, ['--min-coverage=101'], 'min-coverage'],
])('%s is exit 2, with the cause', async (_, files, flags, cause) => {
  const { report, exitCode } = await check(createRepository(files).root, flags);
  expect(report).toMatchObject({ verdict: 'undetermined', reason: expect.stringContaining(cause) });
  expect(exitCode).toBe(2);
});

test('an unknown flag is exit 2, and suggests the nearest', async () => {
  const { exitCode, stderr } = await cli(temporaryFolder(), ['check', '--min-covrage=5']);
  expect([exitCode, stderr]).toEqual([2, expect.stringContaining('--min-coverage')]);
});

onPosix(describe)('a tool that misbehaves is never a pass', () => {
  const { root } = createRepository(dartPackage('.', 'shop'));
  test.each([
    ['analyze', 'exit 0'],
    ['analyze', 'kill -9 $$'],
    ['analyze', `echo '{"version":1,"diagnostics":[]}'; exit 3`],
    ['analyze', `echo '{"version":1,"diagn'; exit 0`],
    ['format', 'echo Formatted no files; exit 0'],
    ['format', 'exit 255'],
    ['test', 'exit 0'],
  ])('%s: %s', async (gate, script) => {
    const { gates, exitCode } = await check(
      root,
      [`--gates=${gate}`, '--test-engine=stock'],
      sabotaged(gate, script),
    );
    expect([gates['.'][gate].verdict, exitCode]).toEqual(['undetermined', 2]);
  });

  test('tests that pass and leave no coverage', async () => {
    const script = `'${which.sync('dart')}' "$@"; rm .dart_tool/green-gate/run-*/lcov.info; exit 0`;
    const { gates } = await check(root, ['--test-engine=stock'], sabotaged('test', script));
    expect(verdictsOf(gates['.'])).toMatchObject({ test: 'pass', coverage: 'undetermined' });
  });
});

onPosix(describe)('a test that never ends', () => {
  const spinning = () => createRepository(dartPackage('.', 'shop', { 'test/shop_test.dart': SPINS }));
  const survivors = (repository) => repository.read('.dart_tool/pids').split(' ').map(Number).filter(isAlive);

  test('is named at the deadline, and its whole process tree is killed', async () => {
    const repository = spinning();
    const { gates, exitCode } = await check(repository.root, ['--timeout=30', '--gates=test']);
    expect(gates['.'].test).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringMatching(/deadline of 30 s.*shop_test.dart::spins/),
    });
    expect([exitCode, survivors(repository)]).toEqual([2, []]);
  });

  test('is killed when the run is cancelled, which still reports', async () => {
    const repository = spinning();
    const running = cli(repository.root, ['check', '--json', '--gates=test', '--test-engine=stock']);
    while (!existsSync(path.join(repository.root, '.dart_tool', 'pids'))) await sleep(100);
    await sleep(500);
    running.kill('SIGINT');
    const { exitCode, stdout } = await running;
    expect(JSON.parse(stdout)).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('cancelled'),
    });
    expect([exitCode, survivors(repository)]).toEqual([2, []]);
  });
});

test('a test that prints 1 GB keeps our memory under 300 MB', async () => {
  const floods = `test('floods', () async {
  final [short, long] = ['x' * 50000, 'y' * 10000000];
  for (var i = 0; i < 10; i++) {
    for (var j = 0; j < 400; j++) {
      print(short);
    }
    print(long);
    for (var j = 0; j < 7; j++) {
      stdout.write(long);
    }
    await stdout.flush();
  }
  expect(1, 2);
}, timeout: Timeout.none);`;
  const repository = createRepository({
    ...dartPackage('.', 'shop', { 'test/shop_test.dart': testFile(floods, 'dart:io') }),
    'peak.cjs':
      "process.on('exit', () => require('node:fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));",
  });
  const { gates } = await check(repository.root, ['--gates=test', '--test-engine=stock'], {
    NODE_OPTIONS: '--require ./peak.cjs',
  });
  expect(gates['.'].test).toMatchObject({ verdict: 'fail', failed: 1 });
  expect(Number(repository.read('peak'))).toBeLessThan(300 * 1024);
});
