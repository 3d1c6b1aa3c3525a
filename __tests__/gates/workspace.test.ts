import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { check, cli, fingerprintsOf, verdictsOf } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const ALL_PASS = { analyze: 'pass', format: 'pass', test: 'pass', coverage: 'pass' };
const USES_BASE = {
  'lib/app.dart': "import 'package:base/base.dart' as base;\n\nint add(int a, int b) => base.add(a, b);\n",
};
const plan = async (cwd, ...flags) =>
  JSON.parse((await cli(cwd, ['check', '--plan', '--json', ...flags])).stdout);

describe('discovery', () => {
  const files = {
    '.gitignore': 'vendor/\n',
    'green-gate.yaml': 'exclude: [third_party/**, nothing/*]\n',
    ...Object.fromEntries(
      [
        'app',
        'app/android',
        'app/test/fixture',
        '.hidden/x',
        'bricks/b/__brick__',
        'third_party/t',
        'vendor/v',
      ].map((folder) => [`${folder}/pubspec.yaml`, pubspec(path.basename(folder))]),
    ),
  };

  test.each(['in git', 'outside git'])(
    'finds the same packages %s, and says what it left out',
    async (where) => {
      const root = where === 'in git' ? createRepository(files).root : temporaryFolder();
      writeFiles(root, files);
      const { packages, skipped, warnings } = await plan(root);
      expect(packages.map((pkg) => pkg.path).sort()).toEqual(['app', 'app/android']);
      expect(Object.fromEntries(skipped.map((each) => [each.path, each.reason]))).toEqual({
        '.hidden/x': 'hidden folder',
        'app/test/fixture': 'test fixture',
        'bricks/b/__brick__': 'mason template',
        'third_party/t': 'matched by exclude',
      });
      expect(warnings).toEqual(['exclude: "nothing/*" matches no package.']);
      expect(
        existsSync(path.join(root, '.dart_tool')) || existsSync(path.join(root, 'app', '.dart_tool')),
      ).toBe(false);
    },
  );

  test('the plan has the gates in order, with their commands', async () => {
    const { packages } = await plan(
      createRepository(files).root,
      '--only=app',
      '--gates=test',
      '--tags=a || b',
      '--setup=make',
    );
    expect(packages[0].steps).toEqual([
      { step: 'resolve', commands: ['cd app && dart pub get --no-example'] },
      { step: 'setup', commands: ['cd app && make'] },
      { step: 'analyze', commands: ['cd app && dart analyze'] },
      { step: 'test', commands: ["cd app && dart test '--tags=a || b'"] },
    ]);
  });
});

test("a pub workspace in a subfolder with a space: each member's coverage is its own", async () => {
  const { root } = createRepository({
    'my répo/pubspec.yaml': 'name: all\nenvironment:\n  sdk: ^3.7.0\nworkspace: [base, app]\n',
    ...dartPackage('my répo/base', 'base', {
      'pubspec.yaml': pubspec('base', 'resolution: workspace\n'),
      'test/base_test.dart': testFile("test('nothing', () => expect(1, 1));"),
    }),
    ...dartPackage('my répo/app', 'app', {
      'pubspec.yaml': pubspec('app', 'resolution: workspace\ndependencies:\n  base: any\n'),
      ...USES_BASE,
    }),
  });
  for (const engine of ['auto', 'stock']) {
    const { gates } = await check(root, ['my répo', `--test-engine=${engine}`]);
    expect(verdictsOf(gates['my répo/app'])).toEqual(ALL_PASS);
    expect(gates['my répo/app'].coverage.files.map(({ file }) => file)).toEqual(['my répo/app/lib/app.dart']);
    expect(gates['my répo/base'].coverage).toMatchObject({ linesHit: 0, linesFound: 1 });
  }
});

test("melos 6 siblings resolve to each other, and the user's overrides file comes back byte for byte", async () => {
  const overrides = '# Mine.\r\ndependency_overrides: {}\r\n';
  const repository = createRepository({
    'melos.yaml': 'name: all\npackages: [packages/*]\n',
    ...dartPackage('packages/base', 'base'),
    ...dartPackage('packages/app', 'app', {
      'pubspec.yaml': pubspec('app', 'publish_to: none\ndependencies:\n  base: ^9.0.0\n'),
      'pubspec_overrides.yaml': overrides,
      ...USES_BASE,
    }),
  });
  const { gates } = await check(repository.root);
  expect(verdictsOf(gates['packages/app'])).toEqual(ALL_PASS);
  expect(repository.read('packages/app/pubspec_overrides.yaml')).toBe(overrides);
  expect(repository.git('status', '--porcelain')).toBe('');
});

test('setup runs in dependency order, and fails a package whose committed code is stale', async () => {
  const generating = (file, text) => ({
    'make.cjs': `require('node:fs').writeFileSync('${file}', ${text});`,
  });
  const dependsOn = (name, other) => ({
    'pubspec.yaml': pubspec(name, `  ${other}:\n    path: ../${other}\n`),
  });
  const { root } = createRepository({
    '.gitignore': '.dart_tool/\npubspec.lock\n*.g.dart\n',
    'green-gate.yaml': 'gates: [analyze]\nsetup: node make.cjs\npackages:\n  waiting: { setup: "" }\n',
    ...dartPackage('base', 'base', generating('lib/a.g.dart', "'const a = 1;'")),
    ...dartPackage('app', 'app', {
      ...dependsOn('app', 'base'),
      ...generating('lib/b.g.dart', "require('node:fs').readFileSync('../base/lib/a.g.dart')"),
      'lib/uses.dart': "export 'b.g.dart';\n",
    }),
    ...dartPackage('stale', 'stale', {
      ...generating('lib/made.dart', "'const a = 2;'"),
      'lib/made.dart': 'const a = 1;',
    }),
    ...dartPackage('broken', 'broken', { 'make.cjs': "console.error('no generator'); process.exit(3);" }),
    ...dartPackage('waiting', 'waiting', dependsOn('waiting', 'broken')),
  });
  const { gates } = await check(root);
  expect(verdictsOf(gates.app)).toEqual({ setup: 'pass', analyze: 'pass' });
  expect([gates.stale.setup.verdict, ...fingerprintsOf(gates.stale.setup)]).toEqual([
    'fail',
    'stale @ stale/lib/made.dart',
  ]);
  expect(gates.broken.setup).toMatchObject({ verdict: 'undetermined', output: 'no generator' });
  expect(gates.waiting.analyze.verdict).toBe('undetermined');
});

test('a lockfile that pub rewrites is a warning', async () => {
  const { root } = createRepository({
    '.gitignore': '.dart_tool/\n',
    ...dartPackage('.', 'shop', { 'pubspec.lock': 'packages: {}\n' }),
  });
  const { report } = await check(root, ['--gates=format']);
  expect(report).toMatchObject({
    verdict: 'pass',
    warnings: [expect.stringContaining('pub rewrote pubspec.lock')],
  });
});
