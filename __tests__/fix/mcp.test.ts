import { afterEach, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { cleanEnvironment, cliPath } from '../support/bundle.ts';
import { ADD, cart, GOAL, problems, withProblems } from './support.ts';

const LIB = 'lib/cart.dart';
const UNDEFINED = 'int add(int a, int b) => a + c;\n';
let client: Client;
afterEach(() => client.close());

async function connect({ root }, args) {
  client = new Client({ name: 'test', version: '1' });
  const server = {
    command: process.execPath,
    args: [cliPath, 'mcp', ...args],
    cwd: root,
    env: cleanEnvironment(),
  };
  await client.connect(new StdioClientTransport(server));
  return async (name, input = {}, options = {}) => {
    const answer = await client.callTool({ name, arguments: input }, undefined, {
      timeout: 280_000,
      ...options,
    });
    return { ...answer.structuredContent, text: answer.content[0].text, isError: answer.isError };
  };
}

test('an agent gets the plan, a brief, and green once the built-in fixes have tidied its edit', async () => {
  const repository = cart({ [LIB]: UNDEFINED });
  const call = await connect(repository, ['--gates=analyze,format']);
  expect((await client.listTools()).tools.map(({ name }) => name)).toEqual(['plan', 'round']);
  expect((await call('plan')).text).toMatch(/at most 5 rounds[\s\S]*Forbidden[\s\S]*dart analyze/);
  const first = await call('round');
  expect(first).toMatchObject({ status: 'continue', brief: { gate: 'analyze', round: 1 } });
  expect(first.text).toContain(`undefined_identifier @ ${LIB}:1`);
  repository.write({ [LIB]: 'int add(int a,int b)=>a+b;\n' });
  expect(await call('round')).toMatchObject({ status: 'green', verdict: 'pass' });
  expect(repository.read(LIB)).toBe(ADD);

  repository.write({ [LIB]: UNDEFINED });
  expect((await call('round')).status).toBe('continue');
  repository.write({ [LIB]: `// ignore: undefined_identifier\n${UNDEFINED}` });
  expect(await call('round', { restart: true })).toMatchObject({ status: 'stop', stop: 'forbidden-fix' });
  expect(repository.read(LIB)).toBe(UNDEFINED);
});

test('a stop stands until a restart', async () => {
  const call = await connect(withProblems(problems('a')), GOAL);
  await call('round');
  const stopped = await call('round', { needsDecision: 'Which key?' });
  expect(stopped).toMatchObject({ stop: 'needs-decision', text: expect.stringContaining('Which key?') });
  expect(await call('round')).toEqual(stopped);
  expect((await call('round', { restart: true })).brief.round).toBe(1);
  expect((await call('round')).stop).toBe('no-progress');
});

test('a call that is repeated after a timeout costs no round', async () => {
  const call = await connect(withProblems(problems('a')), GOAL);
  await expect(call('round', {}, { timeout: 1 })).rejects.toThrow('timed out');
  expect(await call('round')).toMatchObject({ status: 'continue', brief: { round: 1 } });
});

test('a bad configuration is an error that the next call can get past', async () => {
  const repository = withProblems('', { 'green-gate.yaml': 'max-round: 2\n' });
  const call = await connect(repository, GOAL);
  expect(await call('round')).toMatchObject({ isError: true, text: expect.stringContaining('max-rounds') });
  repository.write({ 'green-gate.yaml': null });
  expect((await call('round')).status).toBe('green');
});

test("leaving in the middle of a round keeps the agent's edits", async () => {
  const repository = withProblems(problems('a'));
  await (await connect(repository, GOAL))('round');
  repository.write({ 'src/a.c': 'half done' });
  await client.close();
  expect(repository.read('src/a.c')).toBe('half done');
});
