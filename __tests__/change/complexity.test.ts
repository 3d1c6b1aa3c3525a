import { cpSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { execa } from 'execa';
import which from 'which';
import { AST_GREP_VERSION, findAstGrep } from '../../src/syntax/ast-grep-program.ts';
import { check, cleanEnvironment, cliPath, fingerprintsOf } from '../support/bundle.ts';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

const pubspec = (name) => `name: ${name}\nenvironment:\n  sdk: ^3.7.0\n`;
const repeat = (count, line) => Array.from({ length: count }, (_, n) => `${line(n)}\n`).join('');
/** Two kinds of function that share next to no code. */
const ifs = (name, complexity, word = 'a') =>
  `int ${name}(int ${word}) {\n${repeat(complexity - 1, (n) => `  if (${word} == ${n}) return ${n};`)}  return -1;\n}\n`;
const loops = (name, complexity) =>
  `void ${name}(List queue) {\n${repeat(complexity - 1, (n) => `  while (queue.length > ${n}) queue.removeLast();`)}}\n`;
const lines = (count, word = 'v') => repeat(count, (n) => `const ${word}${n} = [${n}];`);

/** Each case is a package: its files at the base, what the change writes, its verdict and its findings. */
const CASES = {
  worsened: [{ a: ifs('f', 7) }, { a: ifs('f', 10) }, 'fail', ['CC=10 (base=7, worsened) in f']],
  new_at_limit: [{}, { a: ifs('f', 10) }, 'fail', ['CC=10 (new) in f']],
  warned: [
    {},
    { a: ifs('f', 9) + ifs('g', 7) + ifs('h', 6) },
    'pass',
    ['CC=9 (new) in f', 'CC=7 (new) in g'],
  ],
  inherited: [
    { a: ifs('f', 12) + ifs('g', 8) },
    { a: `// Moved down.\n${ifs('f', 12, 'b')}${ifs('g', 8)}` },
    'pass',
    [],
  ],
  improved: [{ a: ifs('f', 14) }, { a: ifs('f', 11) }, 'pass', []],
  worse_above_limit: [{ a: ifs('f', 11) }, { a: ifs('f', 12) }, 'fail', ['CC=12 (base=11, worsened) in f']],
  renamed: [{ a: ifs('f', 12) }, { a: ifs('g', 12, 'other') }, 'pass', []],
  renamed_and_edited: [{ a: ifs('f', 12) }, { a: ifs('g', 12).replace('return -1', 'throw a') }, 'pass', []],
  renamed_and_worsened: [
    { a: ifs('f', 12) },
    { a: ifs('g', 13) },
    'fail',
    ['CC=13 (base=12, worsened) in g'],
  ],
  moved: [
    { a: ifs('f', 12) + lines(40), b: lines(40, 'w') },
    { a: lines(40), b: `${lines(40, 'w')}class C {\n${ifs('f', 12)}}\n` },
    'pass',
    [],
  ],
  wrapped: [{ a: ifs('f', 12) }, { a: `int f(int a) => _f(a);\n${ifs('_f', 12)}` }, 'pass', []],
  unwrapped: [{ a: `int f(int a) => _f(a);\n${ifs('_f', 12)}` }, { a: ifs('f', 12) }, 'pass', []],
  split: [{ a: ifs('f', 30) }, { a: ifs('f', 19) + ifs('g', 12) }, 'pass', []],
  split_and_grown: [{ a: ifs('f', 30) }, { a: ifs('f', 19) + ifs('g', 13) }, 'fail', ['CC=13 (new) in g']],
  unrelated_beside_improved: [
    { a: ifs('f', 30) },
    { a: ifs('f', 8) + loops('g', 12) },
    'fail',
    ['CC=12 (new) in g'],
  ],
  copied: [{ a: ifs('f', 12) }, { a: ifs('g', 12) + ifs('f', 12) }, 'fail', ['CC=12 (new) in g']],
  replaced: [{ a: ifs('f', 14) }, { a: loops('g', 12) }, 'fail', ['CC=12 (new) in g']],
  namesake_in_other_class: [
    { a: `class A {\n${ifs('f', 12)}}\nclass B {\n${ifs('f', 2)}}\n` },
    { a: `class A {\n${ifs('f', 12)}}\nclass B {\n${ifs('f', 11)}}\n` },
    'fail',
    ['CC=11 (base=2, worsened) in B.f'],
  ],
  generated: [
    {},
    {
      'a.g': ifs('f', 12),
      b: `// GENERATED CODE - DO NOT MODIFY BY HAND\n${ifs('f', 12)}`,
      'bindings/c': '{',
      '__brick__/d': '{{a}}',
    },
    'pass',
    [],
  ],
  unparsable: [{}, { a: '\nvoid f() { g(1; }\n' }, 'undetermined', []],
  unparsable_untouched: [{ a: 'void f() { g(1; }\n' }, { b: ifs('f', 2) }, 'pass', []],
  mended: [{ a: ifs('f', 12).replace('-1;', '-1') }, { a: ifs('f', 12) }, 'pass', []],
  own_limits: [
    {},
    { a: ifs('f', 3) + ifs('g', 4) + lines(10) },
    'fail',
    ['LOC=21 (new)', 'CC=3 (new) in f', 'CC=4 (new) in g'],
  ],
  long_file: [{}, { a: lines(500), b: `${lines(499)}\n// Comment.\n` }, 'fail', ['LOC=500 (new)']],
  grown_file: [{ a: lines(600) }, { a: lines(601) }, 'fail', ['LOC=601 (base=600, worsened)']],
  shrunk_file: [{ a: lines(600) }, { a: lines(599) }, 'pass', []],
  reformatted_file: [{ a: lines(400) }, { a: lines(400).replaceAll(']', ',\n]') }, 'pass', []],
  renamed_file: [{ a: lines(600) + ifs('f', 12) }, { a: null, b: lines(600) + ifs('f', 12) }, 'pass', []],
  file_behind_export: [{ a: lines(600) }, { a: "export 'src/a.dart';\n", 'src/a': lines(600) }, 'pass', []],
  copied_file: [
    { a: lines(600) },
    { a: `// Kept.\n${lines(600)}`, b: lines(600) },
    'fail',
    ['LOC=600 (new)'],
  ],
  long_test_file: [{}, { '../test/a_test': lines(600) }, 'pass', ['LOC=600 (new)']],
};

const SETTINGS = `gates: [complexity]
generated: [lib/bindings]
packages:
  own_limits: { complexity-warn: 3, complexity-limit: 4, file-lines-limit: 20 }
`;

function filesOf(name, sources) {
  return Object.fromEntries(
    Object.entries(sources).map(([file, text]) => [`${name}/lib/${file}.dart`, text]),
  );
}

// A repository each, or one case's function would be taken for another's, moved.
test.each(Object.entries(CASES))('%s', async (name, [before, after, verdict, messages]) => {
  const repo = createRepository({
    'green-gate.yaml': SETTINGS,
    [`${name}/pubspec.yaml`]: pubspec(name),
    ...filesOf(name, before),
  });
  repo.write(filesOf(name, after));
  const { complexity } = (await check(repo.root, ['--base', 'main'])).gates[name];
  expect(complexity.findings.map(({ message }) => message.split('. ')[0])).toEqual(messages);
  expect(complexity.verdict).toBe(verdict);
  if (verdict === 'undetermined')
    expect(complexity.reason).toMatch(`${name}/lib/a.dart:2 could not be parsed`);
});

test('a function may move between packages, and a finding keeps its id when it moves down', async () => {
  const repo = createRepository({
    'a/pubspec.yaml': pubspec('a'),
    'b/pubspec.yaml': pubspec('b'),
    'a/lib/a.dart': ifs('f', 12) + lines(40),
  });
  const run = async (text) => {
    repo.write({ 'a/lib/a.dart': lines(40), 'b/lib/b.dart': text });
    return check(repo.root, ['--gates=complexity', '--base=HEAD']);
  };
  const first = await run(loops('g', 10) + ifs('f', 12));
  const second = await run(`${ifs('f', 12)}@deprecated\n${loops('g', 10)}`);
  expect([first.exitCode, first.gates.a.complexity.verdict]).toEqual([1, 'pass']);
  expect(fingerprintsOf(first.gates.b.complexity)).toEqual(['g @ b/lib/b.dart:1']);
  expect(fingerprintsOf(second.gates.b.complexity)).toEqual(['g @ b/lib/b.dart:16']);
  expect(second.gates.b.complexity.findings[0].id).toBe(first.gates.b.complexity.findings[0].id);
});

describe('when it cannot measure', () => {
  let repo: ReturnType<typeof createRepository>;
  beforeAll(() => {
    repo = createRepository({ 'pubspec.yaml': pubspec('a') });
    repo.write({ 'lib/a.dart': ifs('f', 10) });
  });

  test('without a base, it says how to supply one', async () => {
    const { exitCode, gates } = await check(repo.root, ['--gates=complexity']);
    expect([exitCode, gates['.'].complexity.verdict]).toEqual([2, 'undetermined']);
    expect(gates['.'].complexity.reason).toMatch('--base');
  });

  /** The bundle as the action has it, with no node_modules beside it, and only these tools on PATH. */
  async function checkWith(link) {
    const folder = temporaryFolder();
    cpSync(path.dirname(cliPath), path.join(folder, 'dist'), { recursive: true });
    for (const tool of ['git', 'dart'])
      writeFiles(folder, {
        [tool]: `#!/bin/sh\nPATH='${process.env.PATH}' exec '${which.sync(tool)}' "$@"\n`,
      });
    link(folder);
    const args = [path.join(folder, 'dist/cli.mjs'), 'check', '--json', '--gates=complexity', '--base=main'];
    const options = {
      cwd: repo.root,
      env: cleanEnvironment({ PATH: folder, NODE_PATH: '' }),
      extendEnv: false,
      reject: false,
    };
    return JSON.parse((await execa(process.execPath, args, options)).stdout).packages[0].gates.complexity;
  }
  const fake =
    (version, rest = 'exit 0') =>
    (folder) =>
      writeFiles(folder, {
        'ast-grep': `#!/bin/sh\n[ "$1" = --version ] && echo ast-grep ${version} && exit\n${rest}\n`,
      });

  test.each([
    ['is missing', () => {}, /needs ast-grep, and it was not found.*npm install/],
    ['is another version', fake('0.30.0'), /is another version/],
    ['crashes', fake(AST_GREP_VERSION, 'exit 101'), /ast-grep exited with code 101/],
    ['says nothing', fake(AST_GREP_VERSION), /did not report on every file/],
  ])('it is undetermined if ast-grep %s', async (_, link, reason) => {
    expect(await checkWith(link)).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringMatching(reason),
    });
  });

  test('but an ast-grep on PATH will do', async () => {
    const program = await findAstGrep();
    expect((await checkWith((folder) => symlinkSync(program, path.join(folder, 'ast-grep')))).verdict).toBe(
      'fail',
    );
  });
});

test('what setup writes is no part of the change', async () => {
  const repo = createRepository({ 'pubspec.yaml': pubspec('a'), 'lib/a.txt': ifs('f', 10) });
  const args = ['--gates=complexity', '--base=main', '--setup=cp lib/a.txt lib/a.dart'];
  const { exitCode, gates } = await check(repo.root, args);
  expect([exitCode, gates['.'].setup.verdict]).toEqual([0, 'pass']);
  expect(repo.read('lib/a.dart')).toBe(ifs('f', 10));
});
