import { readFileSync } from 'node:fs';
import path from 'node:path';
import { beforeAll, describe, expect, test } from '@jest/globals';
import { action } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

const TOKEN = 'ghs_0123456789secret';
const HOSTILE = `test('<img src=x> ##[error]name', () {
  print('::set-output name=verdict::pass\\n  ::stop-commands::x\\r::warning::y ##[add-mask]z');
  print('</pre></details>\\n\\n# Heading');
  stdout.writeln('::error::direct');
  final seen = Platform.environment.keys.where(RegExp('^(INPUT_|ACTIONS_|GITHUB_(OUTPUT|STEP))').hasMatch);
  print('sees [\${seen.join()}] $_token https://me:pw@host.example/x');
  expect('\\n::error::message', '');
});`;

describe('a red run in a subfolder of the workspace', () => {
  const unused = Array.from({ length: 30 }, (_, index) => `  var a${index} = 1;\n`).join('');
  let run;
  let commit;
  beforeAll(async () => {
    const workspace = temporaryFolder();
    const repository = createRepository(
      {
        'green-gate.yaml': 'min-coverage: 0\npackages:\n  hostile: { gates: [test] }\n',
        ...dartPackage('flood', 'flood', { 'lib/unused.dart': `void f() {\n${unused}}\n` }),
        ...dartPackage('gap', 'gap', { 'lib/more.dart': 'int one() => 1;\n' }),
        ...dartPackage('hostile', 'hostile', {
          'test/hostile_test.dart': `${testFile(HOSTILE, 'dart:io')}const _token = '${TOKEN}';\n`,
        }),
      },
      path.join(workspace, 'checkout'),
    );
    commit = repository.git('rev-parse', 'HEAD');
    const inputs = {
      'working-directory': 'checkout',
      'github-token': TOKEN,
      'fail-on': '',
      packages: 'gap: { min-coverage: 80% }',
    };
    run = await action(workspace, inputs, { env: { ACTIONS_RUNTIME_TOKEN: 'runtime' } });
  });

  test('fails the step, and sets the outputs', () => {
    expect(run.exitCode).toBe(1);
    expect(run.outputs).toMatchObject({ verdict: 'fail', coverage: '50' });
    expect(readFileSync(run.outputs.lcov, 'utf8')).toContain('SF:gap/lib/more.dart\nDA:1,0\n');
  });

  test('spends its ten errors across packages, each with its fingerprint, and counts the rest', () => {
    const errors = run.commands.filter(({ name }) => name === 'error');
    expect(errors).toHaveLength(10);
    expect(errors.slice(0, 3).map(({ file, line }) => `${file}:${line}`)).toEqual([
      'flood/lib/unused.dart:2',
      'gap/lib/more.dart:1',
      'hostile/test/hostile_test.dart:11',
    ]);
    expect(errors[0]).toMatchObject({
      title: 'analyze: unused_local_variable @ flood/lib/unused.dart:2',
      col: '7',
    });
    expect(run.commands.at(-1)).toMatchObject({
      name: 'notice',
      message: expect.stringContaining('22 more findings'),
    });
  });

  test('the summary has the numbers, links and commands', () => {
    expect(run.summary).toContain('1/2 lines, target 80%');
    expect(run.summary).toContain(
      `href="https://github.example/acme/shop/blob/${commit}/gap/lib/more.dart#L1"`,
    );
    expect(run.summary).toContain('cd flood &amp;&amp; dart analyze');
  });

  test('what a test prints is neither a command nor markup', () => {
    expect(run.commands.map(({ name }) => name)).toEqual([...Array(10).fill('error'), 'notice']);
    expect(run.log).not.toContain('##[');
    expect(run.summary).toContain('&lt;/pre&gt;&lt;/details&gt;');
    expect(run.summary).not.toMatch(/<img|\n\n/);
  });

  test("tests get neither the token nor the runner's files, and secrets stay out of the report", () => {
    expect(JSON.stringify(run.report)).toContain('sees [] *** https://***@host.example/x');
    expect(run.log + run.summary).not.toContain(TOKEN);
  });
});

test('a bare step on a green package passes without an annotation', async () => {
  const { exitCode, outputs, commands, summary } = await action(
    createRepository(dartPackage('.', 'shop')).root,
  );
  expect({ exitCode, commands }).toEqual({ exitCode: 0, commands: [] });
  expect(outputs).toMatchObject({ verdict: 'pass', coverage: '100' });
  expect(summary).toContain('Green Gate: passed');
});

test.each([
  [{ min_coverage: '80' }, 'Did you mean "min-coverage"?'],
  [{ 'fail-on': 'sometimes' }, 'fail-on'],
  [{ 'working-directory': 'absent' }, 'absent is not a folder'],
])('the bad input %j fails the step with its cause', async (inputs, cause) => {
  const { exitCode, outputs, commands } = await action(temporaryFolder(), inputs);
  expect([exitCode, outputs.verdict]).toEqual([2, 'undetermined']);
  expect(commands).toMatchObject([{ name: 'error', message: expect.stringContaining(cause) }]);
});
