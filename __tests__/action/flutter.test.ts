import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { action, verdictsOf } from '../support/bundle.ts';
import { dartPackage } from '../support/dart.ts';
import { replayingFlutter, widgetEvents } from '../support/flutter.ts';
import { onPosix } from '../support/platform.ts';
import { createRepository } from '../support/repository.ts';

const STACK = '\n\nWhen the exception was thrown, this was the stack:\n';
const WIDGET_TESTS = [
  { name: 'shows', line: 5 },
  {
    name: 'finds the title',
    line: 9,
    exception: `The following TestFailure was thrown running a test:\nExpected: one title${STACK}#4      main.<anonymous closure> (<file>:30:7)\n\nThis was caught by the test expectation on the following line:\n  <file> line 12`,
  },
  {
    name: 'builds',
    line: 15,
    exception: `The following StateError was thrown running a test:\nBad state: no cart${STACK}#0      Cart.of (package:red/cart.dart:3:5)\n#1      main.<anonymous closure> (<file>:17:7)\n`,
  },
  {
    name: 'looks right',
    line: 20,
    exception: `The following assertion was thrown while running async test code:\nGolden "goldens/home.png": Pixel test failed, 1.20%, 96px diff detected.${STACK}(elided one frame)\n`,
  },
];

function flutterPackage(name, replay, files = {}) {
  const sdk = (dependency) => `  ${dependency}:\n    sdk: flutter\n`;
  return dartPackage(name, name, {
    'pubspec.yaml': `name: ${name}\nenvironment:\n  sdk: ^3.7.0\ndependencies:\n${sdk('flutter')}dev_dependencies:\n${sdk('flutter_test')}`,
    [`test/${name}_test.dart`]: 'void main() {}\n',
    'replay.json': JSON.stringify(replay),
    ...files,
  });
}

onPosix(describe)('Flutter beside Dart, replayed', () => {
  const passing = (file, lcov) => ({ events: widgetEvents(file, [WIDGET_TESTS[0]]), lcov, exitCode: 0 });
  let run;
  let gates;
  let calls;
  let root;
  beforeAll(async () => {
    const flutter = replayingFlutter();
    ({ root } = createRepository({
      ...dartPackage('plain', 'plain'),
      ...flutterPackage(
        'green',
        passing(
          'test/green_test.dart',
          'SF:lib\\green.dart\nDA:1,4\nend_of_record\nSF:lib/a.g.dart\nDA:1,0\nend_of_record\n',
        ),
      ),
      ...flutterPackage(
        'partial',
        passing('test/partial_test.dart', 'SF:lib/partial.dart\nDA:1,1\nend_of_record\n'),
        {
          'lib/unloaded.dart': 'int one() => 1;\n',
          'probe.json': JSON.stringify(
            passing('probe_test.dart', 'SF:lib/unloaded.dart\nDA:1,1\nend_of_record\n'),
          ),
        },
      ),
      ...flutterPackage(
        'red',
        { events: widgetEvents('test/red_test.dart', WIDGET_TESTS), exitCode: 1 },
        {
          'test/failures/home_maskedDiff.png': '',
          'test/failures/older_maskedDiff.png': '',
        },
      ),
      ...flutterPackage('unfinished', {
        events: passing('test/unfinished_test.dart').events.slice(0, -1),
        exitCode: 0,
      }),
    }));
    run = await action(root, { 'dart-define': '' }, { env: flutter.env });
    gates = Object.fromEntries(run.report.packages.map((pkg) => [pkg.path, pkg.gates]));
    calls = readFileSync(path.join(flutter.root, 'calls'), 'utf8')
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  });

  test('each package gets its own runner, and Flutter is started no more than it must be', () => {
    expect(run.report.packages.filter((pkg) => pkg.runner === 'dart').map((pkg) => pkg.name)).toEqual([
      'plain',
    ]);
    for (const name of ['plain', 'green'])
      expect(new Set(Object.values(verdictsOf(gates[name])))).toEqual(new Set(['pass']));
    expect(calls.map(([command]) => command).sort()).toEqual([
      ...Array(4).fill('pub'),
      ...Array(5).fill('test'),
    ]);
    for (const call of calls.filter(([command]) => command === 'test')) {
      expect(call).toEqual(expect.arrayContaining(['--no-pub', '--reporter=expanded']));
    }
  });

  test("a widget failure is annotated on the user's line, with the real exception", () => {
    const annotations = run.commands.filter(({ file }) => file === 'red/test/red_test.dart');
    expect(annotations.map(({ line }) => line)).toEqual(['12', '17', '20']);
    expect(annotations[0].message).toMatch(
      /^The following TestFailure was thrown running a test:\nExpected: one title\n\nred/,
    );
    expect(annotations[1].message).toContain('Bad state: no cart');
  });

  test("the images of this run's golden failures are an output", () => {
    expect(run.outputs['golden-failures']).toBe(path.join(root, 'red/test/failures/home_maskedDiff.png'));
    expect(run.summary).toContain('home_maskedDiff.png');
  });

  test('a file that no test loads counts as uncovered', () => {
    expect(gates.partial.coverage).toMatchObject({ verdict: 'fail', linesHit: 1, linesFound: 2 });
  });

  test('a stream without `done` is undetermined', () => {
    expect(gates.unfinished.test.verdict).toBe('undetermined');
  });
});
