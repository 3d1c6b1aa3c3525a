import { beforeAll, describe, expect, test } from '@jest/globals';
import { check, fingerprintsOf, verdictsOf } from '../support/bundle.ts';
import { dartPackage, pubspec } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const UNUSED = 'void f() {\n  var a = 1;\n}\n\nvoid g() {\n  var a = 1;\n}\n';
const LINTED = { 'analysis_options.yaml': 'linter:\n  rules: [prefer_double_quotes]\n' };
const only = (name, files) => dartPackage(name, name, files);

describe('one analyzer and one formatter for many packages', () => {
  let repository;
  let run;
  beforeAll(async () => {
    repository = createRepository({
      'green-gate.yaml':
        'gates: [analyze, format]\nexclude: [left_out]\npackages:\n  strict: { fail-on: info }\n  lax: { fail-on: error }\n',
      'analysis_options.yaml': 'analyzer:\n  exclude: [hidden/**, shielded/**]\n',
      ...only('clean', {
        'test/fixture/pubspec.yaml': pubspec('fixture'),
        'test/fixture/bad.dart': 'nonsense(',
      }),
      ...only('warned', { 'lib/unused.dart': UNUSED }),
      ...only('lax', { 'lib/unused.dart': UNUSED }),
      ...only('linted', LINTED),
      ...only('strict', LINTED),
      ...only('options', { 'analysis_options.yaml': 'linter:\n  rules: [a\n' }),
      ...only('hidden', { 'lib/bad.dart': "int a = 'text';\n" }),
      ...only('shielded', { 'analysis_options.yaml': '', 'lib/bad.dart': "int a = 'text';\n" }),
      ...only('left_out', { 'lib/bad.dart': "int a = 'text';\n" }),
      ...only('outer', {}),
      ...dartPackage('outer/inner', 'inner', { 'lib/unused.dart': UNUSED }),
      ...only('messy', {
        'lib/a b é.dart': 'int a = 1;\nint   b = 2;\n',
        'lib/model.g.dart': 'int   c = 2;\n',
        'lib/made.dart': '// GENERATED CODE - DO NOT MODIFY BY HAND\nint   d = 2;\n',
        'lib/windows.dart': '\uFEFFint e = 1;\r\nint f = 2;\r\n',
      }),
      ...only('wide', {
        'analysis_options.yaml': 'formatter:\n  page_width: 120\n',
        'lib/wide.dart': `final numbers = [${Array(15).fill('1000').join(', ')}];\n`,
      }),
      ...only('unparsed', { 'lib/cut.dart': 'void f( {\n' }),
      ...only('unbuilt', { 'lib/model.dart': "part 'model.g.dart';\n" }),
    });
    run = await check(repository.root);
  });

  test('a broken package spoils no other, and no tracked file changes', () => {
    expect(verdictsOf(run.gates.clean)).toEqual({ analyze: 'pass', format: 'pass' });
    expect(run.exitCode).toBe(1);
    expect(repository.git('status', '--porcelain')).toBe('');
  });

  test('a warning fails by default, and like findings have different ids', () => {
    const { analyze } = run.gates.warned;
    expect(analyze).toMatchObject({ verdict: 'fail', errors: 0, warnings: 2, files: 3 });
    expect(fingerprintsOf(analyze)).toEqual(
      [2, 6].map((line) => `unused_local_variable @ warned/lib/unused.dart:${line}`),
    );
    expect(analyze.findings[0]).toMatchObject({ file: 'warned/lib/unused.dart', line: 2, column: 7 });
    expect(analyze.findings[0].id).not.toBe(analyze.findings[1].id);
  });

  test('fail-on moves the limit, and lesser diagnostics are still shown', () => {
    expect(run.gates.lax.analyze).toMatchObject({ verdict: 'pass', warnings: 2 });
    expect(run.gates.linted.analyze).toMatchObject({ verdict: 'pass', infos: 3 });
    expect(run.gates.strict.analyze).toMatchObject({ verdict: 'fail', infos: 3 });
  });

  test('a broken options file is undetermined, though the analyzer lists no diagnostic', () => {
    expect(verdictsOf(run.gates.options)).toEqual({ analyze: 'undetermined', format: 'undetermined' });
    expect(run.gates.options.analyze.reason).toContain('options/analysis_options.yaml is not valid YAML');
  });

  test("a package that a parent's exclude hides is undetermined, unless it has options of its own", () => {
    expect(run.gates.hidden.analyze).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('hides all'),
    });
    expect(fingerprintsOf(run.gates.shielded.analyze)).toEqual([
      'invalid_assignment @ shielded/lib/bad.dart:1',
    ]);
  });

  test('a file is reported once, by the nearest package', () => {
    expect(run.gates.outer.analyze.findings).toEqual([]);
    expect(run.gates['outer/inner'].analyze.findings).toHaveLength(2);
    expect(run.report.skipped).toEqual([
      { path: 'clean/test/fixture', reason: 'test fixture' },
      { path: 'left_out', reason: 'matched by exclude' },
    ]);
  });

  test('format names hand-written files, with the line and the diff', () => {
    expect(run.gates.messy.format).toMatchObject({ verdict: 'fail', changed: 1, files: 4 });
    expect(run.gates.messy.format.findings).toMatchObject([
      {
        fingerprint: 'messy/lib/a b é.dart',
        line: 2,
        diff: expect.stringContaining('-int   b = 2;\n+int b = 2;'),
      },
    ]);
    expect(run.gates.wide.format.verdict).toBe('pass');
  });

  test('a file that the formatter passes over is never a pass', () => {
    expect(run.gates.unparsed.format).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('lib/cut.dart'),
    });
    expect(run.gates.unparsed.analyze.verdict).toBe('fail');
  });

  test('a missing generated part suggests setup', () => {
    expect(run.gates.unbuilt.analyze.notes).toEqual([expect.stringContaining('`setup`')]);
  });

  test('ids survive an edit elsewhere in the file', async () => {
    repository.write({ 'warned/lib/unused.dart': `// Moved down.\n\n${UNUSED}` });
    const { findings } = (await check(repository.root, ['--only=warned'])).gates.warned.analyze;
    expect(findings.map(({ line }) => line)).toEqual([4, 8]);
    expect(findings.map(({ id }) => id)).toEqual(run.gates.warned.analyze.findings.map(({ id }) => id));
  });
});

test('an error in a pubspec, which the JSON format leaves out, fails its own package alone', async () => {
  const { root } = createRepository({
    ...only('good', {}),
    ...only('bad', {
      'analysis_options.yaml': 'analyzer:\n  errors:\n    asset_does_not_exist: error\n',
      'pubspec.yaml': pubspec('bad', 'flutter:\n  assets:\n    - missing.png\n'),
    }),
  });
  const { gates } = await check(root, ['--gates=analyze']);
  expect(fingerprintsOf(gates.bad.analyze)).toEqual(['asset_does_not_exist @ bad/pubspec.yaml:8']);
  expect([gates.bad.analyze.verdict, gates.good.analyze.verdict]).toEqual(['fail', 'pass']);
});
