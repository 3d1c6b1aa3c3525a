import { expect, test } from '@jest/globals';
import { jobLabel } from '../../src/github/job-label.ts';

const job = {
  GITHUB_WORKFLOW: 'CI',
  GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/ci.yml@refs/heads/main',
  GITHUB_JOB: 'gate',
  RUNNER_OS: 'Linux',
  INPUT_MATRIX: '{\n  "sdk": { "channel": "beta" }\n}',
  'INPUT_WORKING-DIRECTORY': 'apps/shop',
};

test('names the job for people', () => {
  expect(jobLabel(job).name).toBe('CI / gate (beta, Linux, apps/shop)');
  expect(jobLabel({ GITHUB_JOB: 'gate', INPUT_MATRIX: 'null' }).name).toBe('gate');
});

test.each([
  { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/ci.yml@refs/pull/7/merge' },
  { GITHUB_RUN_ID: '2', GITHUB_SHA: 'abc' },
  { 'INPUT_WORKING-DIRECTORY': '.\\apps\\shop\\' },
])('keeps its key with %j', (change) => {
  expect(jobLabel({ ...job, ...change }).key).toBe(jobLabel(job).key);
});

test.each([
  { GITHUB_WORKFLOW_REF: 'acme/shop/.github/workflows/nightly.yml@refs/heads/main' },
  { GITHUB_JOB: 'other' },
  { RUNNER_OS: 'Windows' },
  { INPUT_MATRIX: '{"sdk":{"channel":"stable"}}' },
  { 'INPUT_WORKING-DIRECTORY': 'apps/admin' },
  { INPUT_SHARD: '1/2' },
  { INPUT_LABEL: 'web' },
])('has another key with %j', (change) => {
  expect(jobLabel({ ...job, ...change }).key).not.toBe(jobLabel(job).key);
});
