import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import { hasAct, IDLE_ACTION, runWorkflow } from '../support/act.ts';
import { projectRoot } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository, temporaryFolder } from '../support/repository.ts';

const workflow = readFileSync(path.join(projectRoot, 'examples/workflows/sharded.yml'), 'utf8');

/** The two artifact actions are stood in for by copies to and from a folder, laid out as they lay files out. */
function runShipped(repository, lost = '') {
  const store = JSON.stringify(temporaryFolder());
  const standIn = (code) => ({
    ...IDLE_ACTION,
    'main.mjs': `import fs from 'node:fs';\nconst { INPUT_NAME: name, INPUT_PATH: path } = process.env;\n${code}`,
  });
  const actions = {
    'dart-lang/setup-dart@v1': IDLE_ACTION,
    'actions/upload-artifact@v7': standIn(
      `if (name !== '${lost}') fs.cpSync(path, [${store}, name, 'report.json'].join('/'));`,
    ),
    'actions/download-artifact@v8': standIn(`fs.cpSync(${store}, path, { recursive: true });`),
  };
  return runWorkflow(repository.root, workflow, { actions }).then(({ jobs }) => ({
    shards: jobs.filter(({ id }) => id === 'shard'),
    required: jobs.find(({ id }) => id === 'green-gate'),
  }));
}

const signTest = (value, expected) =>
  testFile(`test('sign', () => expect(sign(${value}), ${expected}));`, 'package:app/app.dart');
const app = (files) =>
  createRepository(
    dartPackage('.', 'app', {
      'lib/app.dart': 'int sign(int n) {\n  if (n < 0) {\n    return -n ~/ n;\n  }\n  return n ~/ n;\n}\n',
      'test/app_test.dart': signTest(2, 1),
      'test/negative_test.dart': signTest(-2, -1),
      ...files,
    }),
  );
const resultsOf = (jobs) => jobs.map(({ result }) => result);

(hasAct ? describe : describe.skip)('the shipped workflow, under act', () => {
  test('passes on coverage that no shard reaches alone, and only the required job says so', async () => {
    const { shards, required } = await runShipped(app());
    expect(resultsOf([...shards, required])).toEqual(['success', 'success', 'success', 'success']);
    expect(required.outputs).toMatchObject({ verdict: 'pass', coverage: '100' });
    expect(required.summary).toContain('2 tests passed');
    for (const { outputs, summary } of shards) {
      expect(Object.keys(outputs).sort()).toEqual(['report', 'verdict']);
      expect(outputs.verdict).toBe('undetermined');
      expect(summary).toMatch(/shard \d\/3: waiting for the merge/);
    }
  });

  test('fails the required job after a red shard, and annotates the finding once', async () => {
    const { shards, required } = await runShipped(app({ 'test/negative_test.dart': signTest(-2, 5) }));
    expect(resultsOf(shards).sort()).toEqual(['failure', 'success', 'success']);
    expect(required).toMatchObject({ result: 'failure', outputs: { verdict: 'fail' } });
    const annotations = [...shards, required].map(({ log }) => log.match(/::error .*negative_test/g)?.length);
    expect(annotations).toEqual([undefined, undefined, undefined, 1]);
  });

  test('fails the required job when a green shard leaves no report', async () => {
    const { shards, required } = await runShipped(
      app({ 'green-gate.yaml': 'gates: [format]\n' }),
      'green-gate-shard-2',
    );
    expect(resultsOf(shards)).toEqual(['success', 'success', 'success']);
    expect(required).toMatchObject({ result: 'failure', outputs: { verdict: 'undetermined' } });
    expect(required.summary).toContain('shard 2/3 is missing');
  });
});
