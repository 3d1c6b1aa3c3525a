import { expect, test } from '@jest/globals';
import { publishTo, pullRequest } from './publisher.ts';
import { commitNamed, diagnostic, diagnostics, failedTest, gate, reportOf } from './reports.ts';
import { startServer } from './server.ts';

const crowded = (count) => reportOf({ analyze: gate(diagnostics(count)) });

/** Publishes, and expects each finding on the step or in the check run, once. */
async function expectEachOnce(server, report, options) {
  const published = await publishTo(server, report, options);
  const annotated = [...published.commands, ...server.checkRuns.flatMap((run) => run.annotations)];
  const ids = annotated.flatMap(({ message }) => /\(id (\w+)\)$/.exec(message)?.[1] ?? []);
  const findings = Object.values(report.packages[0].gates).flatMap((each) => each.findings);
  expect(ids.sort()).toEqual(findings.map(({ id }) => id).sort());
  expect(server.checkRuns).toHaveLength(1);
  expect(published.notices).toEqual([]);
  return published;
}

test.concurrent('annotates past the limit of a step, on the head commit, with no verdict of its own', async () => {
  const server = await startServer();
  const findings = [
    ...diagnostics(100, { column: 3, endColumn: 9 }),
    ...diagnostics(15, { file: 'lib/é b.dart', severity: 'warning', blocking: false }),
    ...diagnostics(15, { file: 'lib/c.dart', severity: 'info', blocking: false }),
    diagnostic('long', { line: 200, endLine: 204, column: 2, headLine: 190, message: '😀'.repeat(50_000) }),
  ];
  const { commands } = await expectEachOnce(server, reportOf({ analyze: gate(findings) }));
  for (const level of ['error', 'warning', 'notice'])
    expect(commands.filter(({ name }) => name === level).length).toBeLessThanOrEqual(10);
  const [run] = server.checkRuns;
  expect(run).toMatchObject({ head_sha: commitNamed(1), status: 'completed', conclusion: 'neutral' });
  expect(run.annotations[0]).toMatchObject({ annotation_level: 'failure', start_column: 3, end_column: 9 });
  expect(run.annotations).toContainEqual(expect.objectContaining({ start_line: 190, end_line: 194 }));
});

test.concurrent('uses the checked commit on a push', async () => {
  const server = await startServer();
  await expectEachOnce(server, crowded(11), { event: {} });
  expect(server.checkRuns[0].head_sha).toBe(commitNamed('f'));
});

test.concurrent.each([
  ['the step has a slot for each finding', crowded(10), {}],
  ['there is no token', crowded(11), { 'INPUT_GITHUB-TOKEN': '' }],
  ['the run was cancelled', crowded(11), { CANCELLED: '1', INPUT_COMMENT: 'true' }],
])('makes no request when %s', async (_, report, env) => {
  const server = await startServer();
  const { warnings } = await publishTo(server, report, { env });
  expect([server.requests, warnings]).toEqual([[], []]);
});

test.concurrent.each([
  [false, /has 20 more findings.*Give the job `checks: write`/],
  [true, /has 20 more findings.*A fork's token/],
])('asks once with a read-only token, and warns of nothing (fork: %s)', async (isFromFork, notice) => {
  const server = await startServer({ permissions: [] });
  const { notices, warnings } = await publishTo(server, crowded(30), { event: pullRequest({ isFromFork }) });
  expect(server.requests).toHaveLength(1);
  expect([notices, warnings]).toEqual([[expect.stringMatching(notice)], []]);
});

const secondaryLimit = (status, headers) => ({
  status,
  headers,
  body: { message: 'You have exceeded a secondary rate limit.' },
});
const primaryLimit = (seconds) => ({
  status: 403,
  headers: { 'x-ratelimit-remaining': '0', 'x-ratelimit-reset': Math.floor(Date.now() / 1000) + seconds },
  body: { message: 'API rate limit exceeded' },
});

test.concurrent.each(
  ['POST', 'PATCH'].flatMap((method) => [
    [method, 'a 502 after it took effect', () => ({ status: 502, lands: true })],
    [method, 'a 500 before it did', () => ({ status: 500 })],
    [method, 'a broken connection after it took effect', () => ({ hangsUp: true, lands: true })],
    [method, 'a short secondary limit', () => secondaryLimit(429, { 'retry-after': '1' })],
    [method, 'a primary limit that is about to end', () => primaryLimit(1)],
  ]),
)('annotates nothing twice when a %s meets %s', async (method, _, response) => {
  const server = await startServer({
    fault: (each) => each.method === method && each.nth === 1 && response(),
  });
  await expectEachOnce(server, crowded(70));
});

test.concurrent.each([
  ['a primary limit', () => primaryLimit(1800)],
  ['a secondary limit', () => secondaryLimit(403, { 'retry-after': '60' })],
  ['a secondary limit without a time', () => secondaryLimit(429)],
])('does not wait out %s', async (_, response) => {
  const server = await startServer({
    fault: (each) => each.method === 'PATCH' && each.nth > 1 && response(),
  });
  const { notices } = await publishTo(server, crowded(200));
  expect(server.requests).toHaveLength(3);
  expect(notices).toEqual([expect.stringMatching(/has 140 more findings.*rate limit/)]);
});

test.concurrent('goes on after a batch that is refused as invalid', async () => {
  const refused = { status: 422, body: { message: 'Validation Failed' } };
  const server = await startServer({ fault: (each) => each.method === 'PATCH' && each.nth === 1 && refused });
  const { notices } = await publishTo(server, crowded(70));
  expect(server.checkRuns[0].annotations).toHaveLength(10);
  expect(notices).toEqual([expect.stringMatching(/has 50 more findings.*status 422/)]);
});

test.concurrent('gives up on a server that stays down, with the summary written', async () => {
  const server = await startServer({ fault: () => ({ status: 503 }) });
  const { notices, summary } = await publishTo(server, crowded(11));
  expect(notices).toEqual([expect.stringContaining('status 503')]);
  expect(summary).toContain('code_10');
});

test.concurrent('sends nothing that a test, setup or a tool printed', async () => {
  const server = await startServer();
  const printed = { message: 'SECRET', output: 'SECRET', command: 'SECRET', diff: 'SECRET' };
  const failures = Array.from({ length: 12 }, (_, index) =>
    failedTest(`${index} logs in as hunter2-SECRET`, printed),
  );
  const report = reportOf(
    {
      setup: gate([], { verdict: 'undetermined', reason: 'SECRET', output: 'SECRET' }),
      test: gate(failures, { reason: 'SECRET', output: 'SECRET', notes: ['SECRET'] }),
      vacuity: gate([failedTest('is new', printed)]),
      coverage: gate([], { verdict: 'not-applicable', reason: 'SECRET' }),
    },
    { reason: 'SECRET', warnings: ['SECRET'], addedLater: 'SECRET' },
  );
  const { summary } = await publishTo(server, report, {
    env: { INPUT_COMMENT: 'true', LOGIN: 'hunter2-SECRET' },
  });
  expect(summary).toContain('SECRET');
  expect(server.checkRuns[0].annotations.at(-1).title).toBe('test: test/cart_test.dart::11 logs in as ***');
  expect(server.comments[0].body).toContain('logs in as ***');
  expect(JSON.stringify(server.requests)).not.toContain('SECRET');
});
