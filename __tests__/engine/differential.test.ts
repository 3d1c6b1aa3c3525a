import { readdirSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { check } from '../support/bundle.ts';
import { dartPackage, pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const LIBRARY = `int add(int a, int b) => a + b;
int counter = 0;
int late() => 7;

class Unit {
  const Unit();
}

mixin Greets {
  String greet() => 'hello';
}

class Host with Greets {}

int pick(int n) {
  if (n.isEven) return n * 2;
  return n * 3;
}
`;
const PASSES = "test('passes', () => expect(add(1, 1), 2));";
const pause = (milliseconds) => `await Future<void>.delayed(const Duration(milliseconds: ${milliseconds}));`;
const annotated = (annotation, file) => `${annotation}\nlibrary;\n\n${file}`;

/** Each case is a package, made from a function that writes a test file which imports its library. */
const CASES = {
  globals: {
    engines: ['group'],
    files: (file) =>
      Object.fromEntries(
        ['a', 'b', 'c'].map((name) => [
          `test/${name}_test.dart`,
          file("test('fresh', () => expect(++counter, 1));"),
        ]),
      ),
  },
  asserts: {
    engines: ['group'],
    files: (file) => ({
      'test/a_test.dart': file(
        "test('on', () => expect(() { assert(add(1, 1) == 3); }, throwsA(isA<AssertionError>())));",
      ),
    }),
  },
  leftover_timer: {
    engines: ['group'],
    files: (file) => ({
      'dart_test.yaml': 'concurrency: 1\n',
      ...Object.fromEntries(
        ['a', 'b'].map((name) => [
          `test/${name}_test.dart`,
          file(
            `test('waits', () async { ${pause(2500)} Zone.root.createTimer(const Duration(seconds: 2), late); });`,
            'dart:async',
          ),
        ]),
      ),
    }),
  },
  constants_in_files_that_never_run: {
    engines: ['group'],
    files: (file) => {
      const constant = file("test('unit', () => expect(const Unit(), isNotNull));");
      return {
        'dart_test.yaml': 'tags:\n  slow: {}\nexclude_tags: slow\n',
        'test/a_test.dart': file(PASSES),
        'test/skip_test.dart': annotated("@Skip('off')", constant),
        'test/tag_test.dart': annotated("@Tags(['slow'])", constant),
        'test/os_test.dart': annotated("@TestOn('android')", constant),
        'test/web_test.dart': annotated(
          "@TestOn('!vm')",
          file("test('js', () => expect(1.toJS, isNotNull));", 'dart:js_interop'),
        ),
      };
    },
  },
  hot_loops_and_mixins: {
    engines: ['group'],
    files: (file) => ({
      'test/a_test.dart': file("test('hot', () { for (var i = 0; i < 3000000; i += 2) { pick(i); } });"),
      'test/b_test.dart': file("test('cold', () => expect([pick(1), Host().greet()], [3, 'hello']));"),
    }),
  },
  odd_mains: {
    engines: ['group'],
    files: (file) => ({
      'test/async_test.dart': file(`${pause(10)}\n${PASSES}`).replace(
        'void main()',
        'Future<void> main() async',
      ),
      'test/optional_test.dart': file(PASSES).replace('main()', 'main([List<String>? arguments])'),
      'test/old_test.dart': `// @dart=2.19\n${file(PASSES)}`,
      'test/with space_test.dart': file(PASSES),
    }),
  },
  moves_away: {
    engines: ['group'],
    files: (file) => ({
      'test/a_test.dart': file(
        `${PASSES}\ntest('moves', () { Directory.current = Directory.systemTemp; });`,
        'dart:io',
      ),
    }),
  },
  other_paths: {
    engines: ['group'],
    files: (file) => ({
      'dart_test.yaml': 'paths: [test, spec]\n',
      'test/a_test.dart': file(PASSES),
      'spec/b_test.dart': file(PASSES),
    }),
  },
  in_lib: {
    engines: ['group', 'stock'],
    files: (file) => ({
      'dart_test.yaml': 'paths: [test, lib]\n',
      'test/a_test.dart': file(PASSES),
      'lib/b_test.dart': testFile("test('late', () => expect(late(), 7));", 'code.dart'),
    }),
  },
  mirrors: {
    engines: ['group', 'stock'],
    files: (file) => ({
      'test/a_test.dart': file(PASSES),
      'test/reflect.dart':
        "import 'dart:mirrors';\nbool sees(String name) => currentMirrorSystem().libraries.keys.any((uri) => uri.path.endsWith(name));\n",
      'test/b_test.dart': file("test('alone', () => expect(sees('/a_test.dart'), false));", 'reflect.dart'),
    }),
  },
  relative_import: {
    engines: ['group', 'stock'],
    files: (file) => ({
      'test/a_test.dart': testFile("test('late', () => expect(late(), 7));", '../lib/code.dart'),
      'test/b_test.dart': file(PASSES),
    }),
  },
  spawns: {
    engines: ['group', 'stock'],
    files: (file) => ({
      'test/a_test.dart': file(PASSES),
      'test/b_test.dart': file(
        "test('runs', () async => expect(await Isolate.run(late), 7));",
        'dart:isolate',
      ),
    }),
  },
  odd_name: {
    engines: ['group', 'stock'],
    files: (file) => ({ 'test/a_test.dart': file(PASSES), "test/it's $x_test.dart": file(PASSES) }),
  },
  fails: {
    engines: ['group', 'stock'],
    files: (file) => ({
      'test/a_test.dart': file(PASSES),
      'test/b_test.dart': file("test('fails', () => expect(1, 2));"),
    }),
  },
  no_main: {
    engines: ['stock'],
    files: (file) => ({ 'test/a_test.dart': file(PASSES), 'test/b_test.dart': 'int value = 1;\n' }),
  },
  source_compiler: {
    engines: ['stock'],
    files: (file) => ({ 'dart_test.yaml': 'compilers: [source]\n', 'test/a_test.dart': file(PASSES) }),
  },
  build_hook: {
    engines: ['stock'],
    files: (file) => ({
      'hook/build.dart': "void main() => throw StateError('no');\n",
      'test/a_test.dart': file(PASSES),
    }),
  },
};

function packageOf(name, files, more = '') {
  const file = (body, ...imports) => testFile(body, ...imports, `package:${name}/code.dart`);
  const own = { 'pubspec.yaml': pubspec(name, more), 'lib/code.dart': LIBRARY, ...files(file) };
  return dartPackage(name, name, { [`lib/${name}.dart`]: null, [`test/${name}_test.dart`]: null, ...own });
}

const FLAGS = ['--gates=coverage', '--min-coverage=0', '--fail-on=error'];
const answerOf = ({ test: { verdict, passed, failed, skipped, filesNotRun, findings }, coverage }) => ({
  test: {
    verdict,
    passed,
    failed,
    skipped,
    filesNotRun,
    findings: findings.map(({ id, line }) => [id, line]),
  },
  coverage: { verdict: coverage.verdict, files: coverage.files },
});

describe('the group engine gives the answers of the stock runner', () => {
  let group;
  let stock;
  let snapshots;
  beforeAll(async () => {
    const { root } = createRepository(
      Object.assign(
        { 'ws/pubspec.yaml': 'name: ws\nenvironment:\n  sdk: ^3.7.0\nworkspace: [member]\n' },
        ...Object.entries(CASES).map(([name, { files }]) => packageOf(name, files)),
        dartPackage('ws/member', 'member', { 'pubspec.yaml': pubspec('member', 'resolution: workspace\n') }),
      ),
    );
    group = (await check(root, [...FLAGS, '--jobs=2'])).gates;
    stock = (await check(root, [...FLAGS, '--test-engine=stock'])).gates;
    snapshots = readdirSync(path.join(root, '.dart_tool/green-gate/runners')).filter((name) =>
      name.endsWith('.jit'),
    );
  }, 600_000);

  test.each([...Object.keys(CASES), 'ws/member'])('%s', (name) => {
    expect(group[name].test.verdict).not.toBe('blocked');
    expect(answerOf(group[name])).toEqual(answerOf(stock[name]));
    expect(group[name].test.engines.map(({ engine }) => engine)).toEqual(CASES[name]?.engines ?? ['group']);
    expect(stock[name].test.engines).toMatchObject([{ engine: 'stock', reason: 'test-engine is stock' }]);
  });

  test('with so many packages, the runner started from a snapshot', () => {
    expect(snapshots).toHaveLength(1);
  });

  test('and those answers are right', () => {
    const green = Object.keys(CASES).filter(
      (name) => !['odd_name', 'fails', 'no_main', 'build_hook'].includes(name),
    );
    expect(green.filter((name) => group[name].coverage.verdict !== 'pass')).toEqual([]);
    expect(group.relative_import.coverage.files[0].covered).toEqual([1, 3]);
    expect(group.leftover_timer.coverage.files[0].uncovered).toContain(3);
    expect(group.constants_in_files_that_never_run.coverage.files[0].uncovered).toContain(6);
  });
});

describe('a failure in the group', () => {
  let gates;
  beforeAll(async () => {
    const inGroup = "Platform.script.path.endsWith('group.dill')";
    const firstTime =
      "final mark = File('.dart_tool/ran');\nfinal first = !mark.existsSync();\nmark.createSync();";
    const one = (name, body) =>
      packageOf(name, (file) => ({ 'test/a_test.dart': file(`test('t', () {\n${body}\n});`, 'dart:io') }));
    const { root } = createRepository({
      ...one('engine', `expect(${inGroup}, false);`),
      ...one('flaky', `${firstTime}\nexpect(first, false);`),
      ...one('crash', `if (${inGroup}) exit(3);`),
      ...packageOf('both', (file) => ({
        'test/a_test.dart': file(`test('t', () => expect(${inGroup}, false));`, 'dart:io'),
        'test/b_test.dart': file(
          `test('t', () {\nif (${inGroup}) fail('no');\n${firstTime}\nexpect(first, false);\n});`,
          'dart:io',
        ),
      })),
    });
    ({ gates } = await check(root, FLAGS));
  });

  test.each(['engine', 'crash'])(
    'that is its own doing sends the package to the stock runner (%s)',
    (name) => {
      expect(gates[name].test).toMatchObject({ verdict: 'pass', passed: 1, engines: [{ engine: 'stock' }] });
      expect(gates[name].coverage.verdict).toBe('pass');
    },
  );

  test("that the stock runner confirms stands, beside one of the engine's doing", () => {
    expect(gates.both.test).toMatchObject({ verdict: 'fail', passed: 1, failed: 1 });
  });

  test('that does not come back is flaky, named and undetermined', () => {
    expect(gates.flaky.test).toMatchObject({
      verdict: 'undetermined',
      flaky: 1,
      reason: expect.stringContaining('flaky/test/a_test.dart::t'),
    });
  });
});
