import { cpSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { Ajv } from 'ajv';
import { execa } from 'execa';
import { parse, stringify } from 'yaml';
import { cleanEnvironment, cli, cliPath, projectRoot } from '../support/bundle.ts';
import { blocksOf, read } from '../support/pages.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

test('the worked ticket goes as its page says', async () => {
  const cwd = temporaryFolder();
  cpSync(path.join(projectRoot, 'examples/ticket'), cwd, { recursive: true });
  const identity = { NAME: 'Test', EMAIL: 'test@example.com' };
  const env = cleanEnvironment(
    Object.fromEntries(
      Object.entries(identity).flatMap(([key, value]) =>
        ['AUTHOR', 'COMMITTER'].map((role) => [`GIT_${role}_${key}`, value]),
      ),
    ),
  );
  const steps = [...blocksOf('examples/ticket/README.md', 'sh')[0].matchAll(/^(.+?) +# exits (\d)/gm)];
  expect(steps).toHaveLength(9);
  for (const [, line, code] of steps) {
    const command = line.replace(/^green-gate/, `"${process.execPath}" "${cliPath}"`);
    const { exitCode, all } = await execa(command, {
      shell: true,
      cwd,
      env,
      extendEnv: false,
      reject: false,
      all: true,
    });
    expect({ line, exitCode, all }).toEqual({ line, exitCode: Number(code), all });
  }
});

const validate = new Ajv({ strict: false }).compile(JSON.parse(read('schemas/contract.schema.json')));
const contractWith = (checks) => ({
  version: 1,
  title: 'T',
  criteria: [{ id: 'AC1', text: 'It works.', ...checks }],
});

test('every contract in the manual fits the published schema, and can be approved', async () => {
  const blocks = blocksOf('docs/contracts.md', 'yaml')
    .map((text) => parse(text))
    .filter((block) => !Array.isArray(block));
  expect(blocks.length).toBeGreaterThan(5);
  for (const block of [...blocks, parse(read('examples/ticket/contracts/shop-142.yaml'))]) {
    const terms = { ...contractWith({ commands: ['exit 0'] }), ...block };
    expect(validate(terms) || validate.errors).toBe(true);
    const folder = temporaryFolder();
    writeFiles(folder, { 'contract.yaml': stringify(terms) });
    expect(await cli(folder, ['contract', 'approve', 'contract.yaml'])).toMatchObject({
      exitCode: 0,
      stderr: '',
    });
  }
});

test.each([{}, { comands: ['a'] }, { impact: {} }, { patterns: [{ in: ['lib'], example: 'a' }] }])(
  'the published schema refuses a criterion with %j',
  (checks) => expect(validate(contractWith(checks))).toBe(false),
);
