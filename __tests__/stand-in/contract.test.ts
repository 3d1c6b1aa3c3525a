// Holds whichever package:test resolves, the real one or the stand-in, to recordings of the real one.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { execa } from 'execa';
import { scenarios } from './scenarios.ts';

const recordings = new URL('../recordings/dart-test/', import.meta.url);
const cwd = realpathSync(mkdtempSync(join(tmpdir(), 'green-gate-contract-')));

/** Drops what varies between runs and releases: clocks, ports, and the runner's own stack frames. */
function normalise(text: string, root: string): unknown[] {
  const varying = new Set(['time', 'pid', 'runnerVersion']);
  const reviver = (key: string, value: unknown) => {
    if (varying.has(key)) return undefined;
    if (typeof value !== 'string') return value;
    if (key === 'observatory') return 'a URL';
    if (key === 'stackTrace' && value.startsWith('package:test_core/')) return '';
    return value.replace(root, '').replaceAll('\\', '/');
  };
  return text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line, reviver));
}

const recorded = (name: string) =>
  normalise(readFileSync(new URL(`${name}.jsonl`, recordings), 'utf8'), 'file:///repo/pkg');

function start(name: string) {
  const events = join(cwd, `${name}.jsonl`);
  // The recordings were made with coverage on, which adds the `debug` event.
  const flags = ['--file-reporter', `json:${events}`, `--coverage-path=${name}.info`];
  const child = execa('dart', ['test', ...flags, `test/${name}_test.dart`], { cwd, reject: false });
  const text = () => (existsSync(events) ? readFileSync(events, 'utf8') : '');
  return { child, text, events: () => normalise(text(), pathToFileURL(cwd).href) };
}

beforeAll(async () => {
  mkdirSync(join(cwd, 'test'));
  writeFileSync(
    join(cwd, 'pubspec.yaml'),
    'name: pkg\nenvironment: {sdk: ^3.5.0}\ndev_dependencies: {test: any}\n',
  );
  for (const [name, { source }] of Object.entries(scenarios)) {
    writeFileSync(join(cwd, 'test', `${name}_test.dart`), source);
  }
  await execa('dart', ['pub', 'get'], { cwd });
});

afterAll(() => rmSync(cwd, { recursive: true, force: true, maxRetries: 3 }));

test('every recording has a scenario', () => {
  expect(readdirSync(recordings).sort()).toEqual(
    Object.keys(scenarios)
      .map((name) => `${name}.jsonl`)
      .sort(),
  );
});

test.each(Object.keys(scenarios).filter((name) => name !== 'hang'))('%s is as recorded', async (name) => {
  const run = start(name);
  const { exitCode, stderr } = await run.child;
  expect({ stderr, exitCode }).toEqual({ stderr: expect.any(String), exitCode: scenarios[name]?.exitCode });
  expect(run.events()).toEqual(recorded(name));
});

// Windows has no SIGTERM to catch.
const posixTest = process.platform === 'win32' ? test.skip : test;

posixTest('hang outlives its timeout and SIGTERM, as recorded', async () => {
  const run = start('hang');
  let ended = false;
  run.child.then(() => {
    ended = true;
  });
  try {
    while (!ended && !run.text().includes('"spins"')) await sleep(100);
    process.kill(run.child.pid as number, 'SIGTERM');
    await sleep(1000);
    expect(ended).toBe(false);
  } finally {
    run.child.kill('SIGKILL');
    await run.child;
  }
  expect(run.events()).toEqual(recorded('hang'));
});
