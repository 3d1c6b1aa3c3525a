import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { contractFiles } from '../../src/gates/contract/files.ts';
import { loadContract } from '../../src/gates/contract/load.ts';
import { openTarget } from '../../src/run/check.ts';
import { action, check, cli } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { giveContract, judge, repositoryWith } from './fixture.ts';

const HEAD = 'version: 1\ntitle: T-1\ncommands: [exit 0]\ncriteria:\n  - id: AC1\n    text: It works.\n';
const VALID = `${HEAD}    commands: [echo ran > .dart_tool/ran]\n`;
const checkContract = (root, ...args) => check(root, ['--contract=contract.yaml', '--base=main', ...args]);

describe('an invalid contract', () => {
  test.each([
    [`${HEAD}    comands: [a]\n`, /:7: "comands" is not a key here. Did you mean "commands"\?/],
    [HEAD, /:5: criteria: nothing checks this criterion/],
    [`${HEAD}    commands: []\n`, /:7: commands: expected at least one entry/],
    [`${HEAD}    commands:\n      - a\n      - gate: lint\n`, /:9: gate: expected one of "analyze"/],
    [`${HEAD}    commands:\n      - true\n`, /:8: commands: expected string/],
    [`${HEAD}    patterns:\n      - forbid: a\n        in: [lib]\n`, /:8: "example" is missing/],
    [`${HEAD}    patterns:\n      - { in: [lib], example: a }\n`, /:8: .*either `require` or `forbid`/],
    [`${HEAD}    graph:\n      imports:\n        added: [a]\n`, /:9: added: expected an edge/],
    [`${HEAD}    graph: {}\n`, /:7: graph: expected one of imports, navigation/],
    [`${HEAD}    specs: [adds up]\n`, /:7: specs: expected "path/],
    [`${VALID}  - { id: AC1, text: b, commands: [a] }\n`, /:8: id: "AC1" is taken/],
    [VALID.replace('version: 1', 'version: 2'), /:1: version: expected the number 1/],
    [`${HEAD}   specs: [\n`, /:7: The contract is not valid YAML/],
    [
      '{\n\t"version": 1,\n\t"title": 5,\n\t"criteria": []\n}\n',
      /:3: title: expected string.*\n.*:4: criteria/,
    ],
    [Buffer.from(`\uFEFF${VALID}`, 'utf16le'), /:1: The contract is not UTF-8/],
    [null, /:1: There is no such file/],
  ])('gets its line and the cause (%#)', (text, message) => {
    const folder = temporaryFolder();
    writeFiles(folder, { contract: text });
    expect(() => loadContract(folder, path.join(folder, 'contract'))).toThrow(message);
  });

  test('exits 2, even where a gate would fail', async () => {
    const { root } = repositoryWith({
      'contract.yaml': `${HEAD}    comands: [a]\n`,
      'bin/app.dart': 'main( ){}',
    });
    const { exitCode, report } = await checkContract(root);
    expect([exitCode, report.contract.verdict]).toEqual([2, 'undetermined']);
    expect(report.contract.findings).toContainEqual(
      expect.objectContaining({ file: 'contract.yaml', line: 7 }),
    );
  });

  test('is not approved, and neither is one whose rule misses its example', async () => {
    const rule = `${HEAD}    patterns:\n      - { forbid: prnit($A), in: [lib], example: print(1) }\n`;
    const folder = temporaryFolder();
    writeFiles(folder, { 'contract.yaml': rule });
    const { exitCode, stderr } = await cli(folder, ['contract', 'approve', 'contract.yaml']);
    expect([exitCode, stderr]).toEqual([
      2,
      expect.stringMatching(/^contract.yaml:8: .*does not match its example/),
    ]);
    expect(existsSync(path.join(folder, 'contract.yaml.approval'))).toBe(false);
  });
});

test('approval freezes a contract, whatever its line endings', async () => {
  const repository = repositoryWith({ 'contract.yaml': VALID });
  const { root } = repository;
  const outcome = async () => {
    const { exitCode, report } = await checkContract(root);
    return [exitCode, report.contract.reason ?? report.contract.filesInChange];
  };
  expect(await outcome()).toEqual([2, expect.stringContaining('is not approved')]);
  expect(existsSync(path.join(root, '.dart_tool/ran'))).toBe(false);

  expect((await cli(root, ['contract', 'approve', 'contract.yaml'])).exitCode).toBe(0);
  expect(await outcome()).toEqual([0, ['contract.yaml.approval']]);
  const approval = repository.read('contract.yaml.approval');
  const forWindows = (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  repository.commit({ 'contract.yaml': forWindows(VALID), 'contract.yaml.approval': forWindows(approval) });
  expect(await outcome()).toEqual([0, []]);

  repository.write({ 'contract.yaml': VALID.replace('works', 'runs') });
  expect(await outcome()).toEqual([2, expect.stringContaining('edited after it was approved')]);
  repository.write({ 'contract.yaml': VALID, 'contract.yaml.approval': approval.replace('1,', '2,') });
  expect(await outcome()).toEqual([2, expect.stringContaining('newer Green Gate')]);
});

test('a pinned baseline is the base of later commits, until another is named', async () => {
  const repository = repositoryWith({});
  const pinned = repository.git('rev-parse', 'HEAD');
  repository.write({ 'lib/app.dart': "import 'dart:math';\n" });
  const { stdout } = await cli(repository.root, ['contract', 'baseline']);
  expect(stdout).toMatch(/^Pinned \w{12}, with 2 libraries and 0 routes.\nThe change holds 1 file already/);
  repository.commit();

  const criteria = [{ graph: { imports: { added: ['lib/app.dart -> dart:math'] } } }];
  const outcome = async (...args) => {
    const { exitCode, contract } = await judge(repository, criteria, { args });
    return [exitCode, contract.reason ?? contract.base];
  };
  expect(await outcome()).toEqual([0, pinned]);
  expect(await outcome('--base=main')).toEqual([1, repository.git('rev-parse', 'HEAD')]);

  const file = '.dart_tool/green-gate/baseline.json';
  const baseline = JSON.parse(repository.read(file));
  expect(baseline).toMatchObject({ version: 1, commit: pinned, graphs: { imports: { edges: [] } } });
  repository.write({ [file]: JSON.stringify({ ...baseline, graphs: 'of another release' }) });
  expect(await outcome()).toEqual([0, pinned]);
  repository.write({ [file]: JSON.stringify({ ...baseline, commit: '1'.repeat(40) }) });
  expect(await outcome()).toEqual([2, expect.stringContaining("not in HEAD's history")]);
  repository.write({ [file]: '{' });
  expect(await outcome()).toEqual([2, expect.stringContaining('is damaged')]);
});

test('the action reports criterion by criterion, and keeps the contract’s text as text', async () => {
  const repository = repositoryWith({ 'lib/app.dart': 'void log() {\n  print(1);\n}\n' });
  giveContract(repository, [
    {
      text: 'Quiet <img src=x> [a](b)\n\n::error::# heading',
      patterns: [{ forbid: 'print($A)', in: ['lib'], example: 'print(1)' }],
    },
    { commands: ['exit 0'] },
  ]);
  const { exitCode, commands, summary, outputs } = await action(repository.root, {
    contract: 'contract.yaml',
    base: 'main',
  });
  expect(exitCode).toBe(1);
  expect(commands).toMatchObject([
    { name: 'error', title: 'contract: patterns:AC1 @ lib/app.dart:2', file: 'lib/app.dart', line: '2' },
  ]);
  expect(summary).toContain(
    '1 of 2 criteria met, stopped at patterns, the contract or its approval is part of this change',
  );
  expect(summary).toMatch(/❌&nbsp;<code>AC1<\/code><\/td><td>Quiet &lt;img.*\n.*✅&nbsp;<code>AC2/);
  const markdown = readFileSync(outputs['contract-report'], 'utf8');
  expect(markdown).toContain('## ❌ AC1: failed\n\nQuiet \\<img src=x\\> \\[a\\](b)  ::error::\\# heading\n');
  expect(markdown).toContain('`patterns:AC1 @ lib/app.dart:2`');

  await check(repository.root);
  expect(existsSync(outputs['contract-report'])).toBe(false);
});

test('the key `contract` is read from the folder of its settings file, also by the plan', async () => {
  const { root } = repositoryWith({
    'green-gate.yaml': 'contract: tickets/é 1.yaml\n',
    'tickets/é 1.yaml': VALID,
  });
  expect(contractFiles(await openTarget(path.join(root, 'lib'), {}))).toEqual([
    'tickets/é 1.yaml',
    'tickets/é 1.yaml.approval',
  ]);
  const { stdout } = await cli(root, ['check', '--plan']);
  expect(stdout).toContain('commands   AC1: `echo ran > .dart_tool/ran` exits 0');
  expect(existsSync(path.join(root, '.dart_tool'))).toBe(false);
});
