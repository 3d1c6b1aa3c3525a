import { rmSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { check, fingerprintsOf } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { onPosix } from '../support/platform.ts';
import { createRepository } from '../support/repository.ts';

const TWO_FUNCTIONS = 'int one() => 1;\n\n/// Not code.\nint two() {\n  return one() + 1;\n}\n';
const only = (name, files) => dartPackage(name, name, files);

describe.each([
  ['auto', 'any'],
  ['stock', 'any'],
  ['auto', '1.24.9'],
  ['stock', '1.24.9'],
])('coverage with test-engine %s and package:test %s', (engine, version) => {
  test('counts a file that no test loads, with the lines that the VM reports', async () => {
    const repository = createRepository(
      dartPackage('pkg', 'shop', {
        'pubspec.yaml': pubspec('shop', '', version),
        'lib/src/unloaded.dart': TWO_FUNCTIONS,
      }),
    );
    const { gates, exitCode } = await check(repository.root, [`--test-engine=${engine}`]);
    expect(gates.pkg.test.engines).toMatchObject([{ engine: engine === 'auto' ? 'group' : 'stock' }]);
    expect(gates.pkg.coverage).toMatchObject({ verdict: 'fail', linesHit: 1, linesFound: 4, target: 100 });
    expect(gates.pkg.coverage.files).toEqual([
      { file: 'pkg/lib/src/unloaded.dart', covered: [], uncovered: [1, 4, 5] },
      { file: 'pkg/lib/shop.dart', covered: [1], uncovered: [] },
    ]);
    expect(gates.pkg.coverage.findings).toMatchObject([{ line: 1, message: '3 lines not covered: 1-5' }]);
    expect(repository.read('.dart_tool/green-gate/lcov.info')).toContain(
      'SF:pkg/lib/shop.dart\nDA:1,1\nLF:1\nLH:1\n',
    );
    expect(exitCode).toBe(1);
  });
});

describe('what coverage counts', () => {
  let gates;
  beforeAll(async () => {
    const { root } = createRepository({
      'green-gate.yaml': `gates: [coverage]
packages:
  excluded: { coverage-exclude: [lib/legacy/**], generated: [lib/bindings.dart] }
  enough: { min-coverage: 25 }
  short: { min-coverage: 25.001 }
`,
      ...only('excluded', {
        'lib/legacy/old.dart': TWO_FUNCTIONS,
        'lib/bindings.dart': TWO_FUNCTIONS,
        'lib/a.freezed.dart': TWO_FUNCTIONS,
        'lib/generated/a.dart': TWO_FUNCTIONS,
        'l10n.yaml': 'arb-dir: lib/l10n\n',
        'lib/l10n/app_localizations_en.dart': TWO_FUNCTIONS,
        'lib/constants.dart': 'const answer = 42;\n\nabstract class Shape {}\n',
      }),
      ...only('ignored', {
        'lib/whole.dart': `// coverage:ignore-file\n${TWO_FUNCTIONS}`,
        'lib/ignored.dart':
          'int add(int a, int b) => a + b;\nint x() => 1; // coverage:ignore-line\n// coverage:ignore-start\nint y() => 1;\n// coverage:ignore-end\n',
      }),
      ...only('enough', { 'lib/more.dart': TWO_FUNCTIONS }),
      ...only('short', { 'lib/more.dart': TWO_FUNCTIONS }),
      ...only('parts', {
        'lib/whole.dart': "part 'piece.dart';\n",
        'lib/piece.dart': "part of 'whole.dart';\n\nint one() => 1;\n",
      }),
      ...only('platforms', {
        'lib/web.dart': "import 'dart:js_interop';\n\nJSString name() => 'a'.toJS;\n",
        'lib/uses_web.dart': "import 'web.dart';\n\nObject call() => name();\n",
        'lib/either.dart': "export 'src/stub.dart' if (dart.library.io) 'src/io.dart';\n",
        'lib/src/stub.dart': 'int one() => 0;\n',
        'lib/src/io.dart': 'int one() => 1;\n',
      }),
      ...only('unloadable', {
        'analysis_options.yaml': 'analyzer:\n  exclude: [lib/bad.dart]\n',
        'lib/bad.dart': "int a() => 'text';\n",
      }),
      ...only('unpaired', { 'lib/open.dart': '// coverage:ignore-start\nint one() => 1;\n' }),
      ...only('untouched', { 'test/untouched_test.dart': testFile("test('nothing', () => expect(1, 1));") }),
      ...only('constant', {
        'lib/constant.dart': 'int add(int a, int b) => a + b;\n\nclass Unit {\n  const Unit();\n}\n',
        'lib/unloaded.dart': "import 'constant.dart';\n\nconst unit = Unit();\n",
      }),
      ...only('red', { 'test/other_test.dart': testFile("test('fails', () => expect(1, 2));") }),
      ...dartPackage('example', 'demo', { 'lib/more.dart': TWO_FUNCTIONS }),
    });
    ({ gates } = await check(root));
  });

  test.each(['excluded', 'ignored'])('generated, excluded and ignored code is left out (%s)', (name) => {
    expect(gates[name].coverage).toMatchObject({ verdict: 'pass', linesHit: 1, linesFound: 1 });
  });

  test('the minimum is compared unrounded', () => {
    expect([gates.enough.coverage.verdict, gates.short.coverage.verdict]).toEqual(['pass', 'fail']);
  });

  test('an unloaded part is measured through its library', () => {
    expect(fingerprintsOf(gates.parts.coverage)).toEqual(['parts/lib/piece.dart']);
  });

  test('files for another platform are named, and the branch that the VM takes is counted', () => {
    expect(gates.platforms.coverage.notMeasured).toEqual(
      ['src/stub', 'uses_web', 'web'].map((name) => `platforms/lib/${name}.dart`),
    );
    expect(fingerprintsOf(gates.platforms.coverage)).toEqual(['platforms/lib/src/io.dart']);
  });

  test('a file that will not load, or has a broken ignore comment, is undetermined', () => {
    expect(gates.unloadable.coverage).toMatchObject({
      verdict: 'undetermined',
      output: expect.stringContaining('bad.dart:1'),
    });
    expect(gates.unpaired.coverage).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('open.dart:1'),
    });
  });

  test('tests that load nothing give 0%', () => {
    expect(gates.untouched.coverage).toMatchObject({ verdict: 'fail', linesHit: 0, linesFound: 1 });
  });

  test('a constant in an unloaded file covers no constructor', () => {
    expect(gates.constant.coverage.files[0]).toMatchObject({
      file: 'constant/lib/constant.dart',
      uncovered: [4],
    });
  });

  test('it is blocked by a red test, and not applicable to an example', () => {
    expect([gates.red.coverage.verdict, gates.example.coverage.verdict]).toEqual([
      'blocked',
      'not-applicable',
    ]);
  });
});

onPosix(test)('code in a linked folder counts, in git and outside it', async () => {
  const { root } = createRepository(
    dartPackage('.', 'shop', {
      'shared/loaded.dart': TWO_FUNCTIONS,
      'shared/deep/unloaded.dart': TWO_FUNCTIONS,
      'test/linked_test.dart': testFile(
        "test('one', () => expect(one(), 1));",
        'package:shop/linked/loaded.dart',
      ),
    }),
  );
  symlinkSync('../shared', path.join(root, 'lib/linked'));
  symlinkSync('..', path.join(root, 'lib/circle'));
  const coverage = async () => (await check(root, ['--gates=coverage'])).gates['.'].coverage;
  const expected = { verdict: 'fail', linesHit: 2, linesFound: 7 };
  expect(await coverage()).toMatchObject(expected);
  rmSync(path.join(root, '.git'), { recursive: true });
  expect(await coverage()).toMatchObject(expected);
});
