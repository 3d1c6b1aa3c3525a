import { describe, expect, test } from '@jest/globals';
import { parse } from 'yaml';
import { judge, kinds, PUBSPEC } from './judge.ts';

const code = (body, top = '') => ({ 'lib/a.dart': `${top}\nint run(int n) {\n${body}\n  return n;\n}\n` });

describe('ignores', () => {
  const IGNORED = '  // ignore: avoid_print\n  print(n);';
  test.each([
    ['a new ignore', code('print(n);'), code(IGNORED), ['ignore-added']],
    [
      'another name in an ignore',
      code(IGNORED),
      code(IGNORED.replace('print\n', 'print, dead_code - why\n')),
      ['ignore-added'],
    ],
    ['a second ignore', code(IGNORED), code(`${IGNORED}\n${IGNORED}`), ['ignore-added']],
    [
      'an ignore that grows to the file',
      code(IGNORED),
      code('', '// ignore_for_file: avoid_print'),
      ['ignore-added'],
    ],
    ['type=lint', code(''), code('', '//ignore_for_file: type = lint'), ['ignore-added']],
    ['dart format off', code(''), code('// dart format off'), ['ignore-added']],
    ['a coverage marker', code('n++;'), code('n++; // coverage:ignore-line'), ['coverage-ignore-added']],
    [
      'a region that grows',
      code('// coverage:ignore-start\na();\n// coverage:ignore-end\nb();'),
      code('// coverage:ignore-start\na();\nb();\n// coverage:ignore-end'),
      ['coverage-ignore-added'],
    ],
    ['an ignore that was reformatted', code(IGNORED), code('  print(\n n); // ignore: AVOID_PRINT'), []],
    [
      'an ignore that moved with its code',
      code(IGNORED),
      { ...code(''), 'lib/b.dart': `void show(int n) {\n${IGNORED}\n}` },
      [],
    ],
    ['an ignore that got narrower', code('', '// ignore_for_file: avoid_print'), code(IGNORED), []],
    ['an ignore in a string', code(''), code("print('''\n// ignore: a\n''');"), []],
    ['an ignore in generated code', {}, { 'lib/a.g.dart': '// ignore_for_file: type=lint\n' }, []],
  ])('%s', async (_, base, head, expected) => {
    expect(await kinds(base, head)).toEqual(expected);
  });

  test('have ids that differ, and that YAML reads as text', async () => {
    const { found } = await judge(code(''), code(`${IGNORED}\n`.repeat(300)));
    const ids = found.map(({ id }) => id);
    expect(new Set(ids).size).toBe(300);
    expect(parse(`[${ids}]`)).toEqual(ids);
  });
});

describe('handlers', () => {
  test.each([
    'catch (_) {}',
    'on FormatException { /* Fine. */ }',
    'catch (e) { return 0; }',
    'on Exception catch (e, s) { print(e); }',
  ])('%s swallows', async (handler) => {
    expect(await kinds(code('go();'), code(`try { go(); } ${handler}`))).toEqual(['catch-swallows']);
  });

  test.each([
    'catch (_) { rethrow; }',
    "catch (e) { log.severe('failed: $e'); }",
    'catch (_) { emit(Failed()); }',
    'on FormatException { return 0; }',
    'finally {}',
  ])('%s does not', async (handler) => {
    expect(await kinds(code('go();'), code(`try { go(); } ${handler}`))).toEqual([]);
  });

  test('counts catchError and a lost rethrow, and not an old handler that moved', async () => {
    expect(await kinds(code('go();'), code('go().catchError((_) => null);'))).toEqual(['catch-swallows']);
    const old = 'try { go(); } catch (_) {}';
    expect(await kinds(code(old.replace('{}', '{ rethrow; }')), code(old))).toEqual(['catch-swallows']);
    expect(await kinds(code(old), { ...code(''), 'lib/b.dart': `void tryGo() { ${old} }` })).toEqual([]);
  });
});

test('a hand-written file that is marked as generated still shows what else it gains', async () => {
  const marked = code('// ignore: a', '// GENERATED CODE - DO NOT MODIFY BY HAND');
  expect(await kinds(code(''), marked)).toEqual(['marked-generated', 'ignore-added']);
  const renamed = { 'lib/a.dart': null, 'lib/a.g.dart': code('')['lib/a.dart'] };
  expect(await kinds(code(''), renamed)).toEqual(['marked-generated']);
  expect(await kinds({}, marked)).toEqual([]);
});

test('l10n.yaml cannot claim a hand-written file', async () => {
  const head = { 'l10n.yaml': 'output-dir: lib\noutput-localization-file: a.dart\n' };
  expect(await kinds(code(''), head)).toEqual(['marked-generated']);
  expect(await kinds({ 'lib/a.dart': 'abstract class AppLocalizations {}' }, head)).toEqual([]);
});

describe('analysis options', () => {
  const FILE = 'analysis_options.yaml';
  const INCLUDE = 'include: package:lints/recommended.yaml\n';
  const RULES = 'linter:\n  rules: [avoid_print, unsafe_html]\n';
  const STRICT = 'analyzer:\n  language: { strict-casts: true }\n';
  const ALL = INCLUDE + RULES + STRICT;
  const base = { ...code(''), [FILE]: ALL };

  test.each([
    ['a rule set to false', `${INCLUDE + STRICT}linter:\n  rules: { avoid_print: false }`, ['lint-disabled']],
    ['a rule without a value', `${INCLUDE + STRICT}linter:\n  rules:\n    avoid_print:`, ['lint-disabled']],
    ['a rule that is no longer listed', INCLUDE + STRICT, ['lint-disabled']],
    ['a strict mode that is gone', INCLUDE + RULES, ['lint-disabled']],
    ['an ignored diagnostic', `${ALL}  errors: { unused_import: ignore }`, ['lint-disabled']],
    ['a demoted diagnostic', `${ALL}  errors: { unused_import: info }`, ['lint-disabled']],
    ['a removed include', RULES + STRICT, ['lint-disabled']],
    ['a milder include', ALL.replace('recommended', 'core'), ['lint-disabled']],
    ['a deleted file', null, ['lint-disabled', 'lint-disabled']],
    ['an exclude', `${ALL}  exclude: [lib/legacy/**]`, ['analyzer-exclude-added']],
    ['broken YAML', `${ALL}  exclude: [`, ['doubt']],
    ['a stricter include', ALL.replace('lints/recommended', 'very_good_analysis/analysis_options'), []],
    [
      'a retired rule, and the other spelling',
      `${INCLUDE + STRICT}linter:\r\n  rules:\r\n    avoid_print: true`,
      [],
    ],
    ['a promoted diagnostic', `${ALL}  errors: { avoid_print: error, todo: ignore }`, []],
    ['excludes of folders without Dart', `${ALL}  exclude: [build/**, android/**]`, []],
  ])('%s', async (_, text, expected) => {
    expect(await kinds(base, { [FILE]: text })).toEqual(expected);
  });

  test('a nested file replaces the one above it, unless it includes it', async () => {
    expect(await kinds(base, { [`lib/${FILE}`]: '' })).toEqual(['lint-disabled', 'lint-disabled']);
    expect(await kinds(base, { [`lib/${FILE}`]: `include: ../${FILE}` })).toEqual([]);
    expect(
      await kinds(base, {
        'tool/pubspec.yaml': PUBSPEC,
        'tool/a.dart': 'int a = 1;',
        [`tool/${FILE}`]: INCLUDE,
      }),
    ).toEqual([]);
  });

  test('rules may move to a shared file, which then answers for them', async () => {
    const shared = { [FILE]: 'include: lints.yaml\n', 'lints.yaml': ALL };
    expect(await kinds(base, shared)).toEqual([]);
    const { found } = await judge(
      { ...base, ...shared },
      { 'lints.yaml': INCLUDE + RULES, [FILE]: '# A.\ninclude: lints.yaml\n' },
    );
    expect(found.map(({ file }) => file)).toEqual(['lints.yaml']);
  });

  test('a rule may go when a resolved include has it', async () => {
    const packages = [{ name: 'lints', rootUri: '../vendor/lints', packageUri: 'lib/' }];
    const resolved = {
      ...base,
      '.dart_tool/package_config.json': JSON.stringify({ packages }),
      'vendor/lints/lib/recommended.yaml': RULES,
    };
    expect(await kinds(resolved, { [FILE]: INCLUDE + STRICT })).toEqual([]);
  });

  test("an include of one of the repository's packages is read without resolving", async () => {
    const sets = {
      'kit/pubspec.yaml': 'name: kit',
      'kit/lib/all.yaml': ALL,
      'kit/lib/few.yaml': INCLUDE + RULES,
    };
    expect(await kinds({ ...base, ...sets }, { [FILE]: 'include: package:kit/all.yaml' })).toEqual([]);
    expect(await kinds({ ...base, ...sets }, { [FILE]: 'include: package:kit/few.yaml' })).toEqual([
      'lint-disabled',
    ]);
  });

  test('an exclude may follow its folder, and get narrower', async () => {
    const excluding = (glob) => ({ [FILE]: `${ALL}  exclude: [${glob}]` });
    const old = { ...base, ...excluding('lib/old/**'), 'lib/old/b.dart': 'int b = 1;' };
    expect(
      await kinds(old, { ...excluding('lib/legacy/**'), 'lib/old': null, 'lib/legacy/b.dart': 'int b = 1;' }),
    ).toEqual([]);
    expect(await kinds(old, excluding('lib/old/c*.dart'))).toEqual([]);
    expect(await kinds(old, excluding('lib/**'))).toEqual(['analyzer-exclude-added']);
  });
});

test.each([
  ['skip: true', 1],
  ['exclude_tags: slow || db', 1],
  ['include_tags: fast', 1],
  ['tags: { db: { skip: later } }', 1],
  ['on_os: { linux: { skip: true } }', 1],
  ['paths: [test/unit]', 1],
  ['filename: "*_spec.dart"', 1],
  ['platforms: [chrome]', 1],
  ['presets: { ci: { names: [one] } }\nadd_presets: [ci]', 1],
  ['presets: { ci: { names: [one] } }', 0],
  ['paths: [test, more]\nplatforms: [vm, chrome]\nconcurrency: 1\nexclude_tags: slow', 0],
])('dart_test.yaml with %j deselects tests in %i ways', async (text, count) => {
  const found = await kinds({ 'dart_test.yaml': 'exclude_tags: slow\n' }, { 'dart_test.yaml': text });
  expect(found).toEqual(Array(count).fill('tests-deselected'));
});
