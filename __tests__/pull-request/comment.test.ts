import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { jobLabel } from '../../src/github/job-label.ts';
import { renderComment } from '../../src/report/comment.ts';
import { historyOf, readSnapshots } from '../../src/report/comment-history.ts';
import { shareable } from '../../src/report/shareable.ts';
import { digest } from '../../src/support/digest.ts';
import { action } from '../support/bundle.ts';
import { createRepository } from '../support/repository.ts';
import { jobEnvironment, publishTo, pullRequest } from './publisher.ts';
import { commitNamed, diagnostic, diagnostics, failedTest, gate, packageOf, reportOf } from './reports.ts';
import { startServer } from './server.ts';

const analyzed = (...codes) => reportOf({ analyze: gate(codes.map((code) => diagnostic(code))) });
const listed = (body, title) =>
  [...(body.split(`<b>${title}</b>`)[1]?.split('</details>')[0] ?? '').matchAll(/<code>(.*?)<\/code>/g)].map(
    ([, fingerprint]) => fingerprint,
  );

describe('through the API', () => {
  const comment = (server, report, { env, ...pull } = {}) =>
    publishTo(server, report, { env: { INPUT_COMMENT: 'true', ...env }, event: pullRequest(pull) });

  test.concurrent('the built action keeps one comment as a real package is mended', async () => {
    const server = await startServer();
    const unused = (name) => `void ${name}() {\n  final ${name}Local = 1;\n}\n`;
    const repository = createRepository({
      'pubspec.yaml': 'name: cart\nenvironment:\n  sdk: ^3.7.0\n',
      'green-gate.yaml': 'gates: [analyze]\ncomment: true\n',
      'lib/a.dart': [...'abcdefghijkl'].map(unused).join('\n'),
    });
    const run = (head) =>
      action(
        repository.root,
        {},
        { env: jobEnvironment(server), eventName: 'pull_request', event: pullRequest({ head }) },
      );
    const first = await run(repository.git('rev-parse', 'HEAD'));
    expect(first.exitCode).toBe(1);
    expect(server.checkRuns[0].annotations).toHaveLength(2);
    expect(JSON.parse(repository.read('.dart_tool/green-gate/report.sarif')).runs[0].results).toHaveLength(
      12,
    );
    expect(first.outputs.sarif).toMatch(/report\.sarif$/);

    await run(repository.commit({ 'lib/a.dart': [...'zl'].map(unused).join('\n') }));
    expect(server.comments).toHaveLength(1);
    expect(server.comments[0].body).toContain('1 new, 11 fixed, 1 still there');
    expect(listed(server.comments[0].body, 'New')).toEqual(['unused_local_variable @ lib/a.dart:2']);
  });

  test.concurrent('is found on a later page, past a copy that someone else posted', async () => {
    const server = await startServer();
    const { key } = jobLabel(jobEnvironment(server));
    const copy = server.addComment(`<!-- green-gate ${key} -->\nMine.`, { login: 'someone', type: 'User' });
    for (let count = 0; count < 230; count++) server.addComment('Nice.', copy.user);
    await comment(server, analyzed('a'));
    await comment(server, analyzed(), { head: commitNamed(2) });
    expect(server.comments).toHaveLength(232);
    expect(copy.body).toMatch(/Mine\.$/);
    expect(server.comments.at(-1).body).toContain('Green Gate: passed');
  });

  test.concurrent("is updated when the token is a person's", async () => {
    const server = await startServer({ user: { login: 'someone', type: 'User' } });
    await comment(server, analyzed('a'));
    await comment(server, analyzed());
    expect(server.comments.map(({ body }) => body)).toEqual([expect.stringContaining('passed')]);
  });

  test.concurrent('is not posted twice after an error that came too late', async () => {
    const server = await startServer({
      fault: ({ method }) => method === 'POST' && { status: 502, lands: true },
    });
    const { warnings } = await comment(server, analyzed('a'));
    expect([server.comments.length, warnings]).toEqual([1, []]);
  });

  test.concurrent('is not replaced by an earlier run that ends later', async () => {
    const server = await startServer();
    await comment(server, analyzed('a'), { head: commitNamed(2), env: { GITHUB_RUN_NUMBER: '6' } });
    await comment(server, analyzed());
    expect(server.comments[0].body).toContain('Green Gate: failed');
  });

  test.concurrent('each job of a matrix has its own comment and check run', async () => {
    const server = await startServer();
    const jobs = [{ INPUT_MATRIX: '{"sdk":"stable"}' }, { INPUT_MATRIX: '{"sdk":"beta"}' }];
    for (const env of [...jobs, jobs[0]])
      await comment(server, reportOf({ analyze: gate(diagnostics(11)) }), { env });
    expect(server.comments.map(({ body }) => /CI \/ gate \((\w+), Linux\)/.exec(body)[1])).toEqual([
      'stable',
      'beta',
    ]);
    expect(new Set(server.checkRuns.map(({ name }) => name)).size).toBe(2);
  });

  test.concurrent('a missing permission gets a warning, in a slot that was kept free', async () => {
    const report = reportOf({ analyze: gate(diagnostics(10, { severity: 'warning', blocking: false })) });
    const { warnings, commands } = await comment(await startServer({ permissions: [] }), report);
    expect(warnings).toEqual([expect.stringContaining('`pull-requests: write`')]);
    expect(commands.filter(({ name }) => name === 'warning')).toHaveLength(10);
  });

  test.concurrent('a fork and a push get a line in the log, and no more', async () => {
    const server = await startServer({ permissions: [] });
    const fork = await comment(server, analyzed(), { isFromFork: true });
    const push = await publishTo(server, analyzed(), { env: { INPUT_COMMENT: 'true' }, event: {} });
    expect([fork.log, push.log]).toEqual([
      expect.stringContaining("a fork's"),
      expect.stringContaining('no pull request'),
    ]);
    expect([...fork.commands, ...push.commands]).toEqual([]);
  });
});

describe('its text', () => {
  /** The comment after each report in turn, each for the commit beside it. */
  const commentAfter = (...pushes) =>
    pushes.reduce((earlier, [commit, whole]) => {
      const report = shareable(whole, {});
      const history = historyOf(report, commitNamed(commit), 1, readSnapshots(earlier));
      return renderComment(report, history, {
        label: whole.label ?? 'CI',
        runUrl: 'https://github.example/run',
      });
    }, '');

  test('shows the verdict and the coverage', () => {
    const files = [{ file: 'lib/cart.dart', covered: [1, 2], uncovered: [3] }];
    const body = commentAfter([
      1,
      reportOf({ coverage: gate([], { files, linesHit: 2, linesFound: 3, target: 60 }) }),
    ]);
    expect(body).toMatch(/Green Gate: passed.*coverage 66\.66% \(2\/3 lines\).*target 60%/s);
  });

  test('a finding that only moved is neither new nor fixed', () => {
    const moved = reportOf({ analyze: gate([diagnostic('a', { line: 40 }), diagnostic('c')]) });
    const body = commentAfter([1, analyzed('a', 'b')], [2, moved]);
    expect([listed(body, 'New'), listed(body, 'Fixed')]).toEqual([
      ['c @ lib/cart.dart:3'],
      ['b @ lib/cart.dart:3'],
    ]);
  });

  test('a second run on a commit still compares with the push before', () => {
    const body = commentAfter([1, analyzed('a')], [2, analyzed('b')], [2, analyzed('b')]);
    expect(body).toContain('Since <code>1111111</code>: 1 new, 1 fixed.');
  });

  test.each([
    ['blocked', { test: gate([], { verdict: 'blocked', reason: 'Analyze.' }) }],
    ['undetermined', { test: gate([], { verdict: 'undetermined', reason: 'A crash.' }) }],
    ['cut short after a failure', { test: gate([failedTest('other')], { reason: 'A crash.' }) }],
    ['switched off', { format: gate([]) }],
  ])('a failure is not fixed by a gate that is %s, nor new when it returns', (_, gates) => {
    const failing = reportOf({ test: gate([failedTest('adds')]) });
    const pushes = [failing, reportOf(gates), failing].map((report, index) => [index, report]);
    expect(commentAfter(...pushes.slice(0, 2))).toContain('1 not checked this time');
    expect(listed(commentAfter(...pushes.slice(0, 2)), 'Fixed')).toEqual([]);
    expect(listed(commentAfter(...pushes), 'New')).toEqual([]);
  });

  test('a spoilt memory counts as none', () => {
    expect(readSnapshots(commentAfter([1, analyzed('a')]).replace(/findings .{8}/, 'findings '))).toEqual([]);
  });

  test.each([
    [1000, '1 new, 1 fixed, 999 still there'],
    [100_000, 'too many findings to compare'],
  ])('fits with 500 packages and %d findings', (count, words) => {
    const findings = Array.from({ length: count + 1 }, (_, index) =>
      failedTest(`${'<'.repeat(200)}${digest(index)}`),
    );
    const others = Array.from({ length: 499 }, (_, index) =>
      packageOf({ analyze: gate([], { verdict: 'undetermined' }) }, '@'.repeat(200) + index),
    );
    const large = (some) => reportOf({}, { packages: [packageOf({ test: gate(some) }), ...others] });
    const body = commentAfter([1, large(findings.slice(1))], [2, large(findings.slice(0, -1))]);
    expect(body.length).toBeLessThan(65_000);
    expect(body).toContain(words);
  });

  test("users' text mentions nobody, and stays text", () => {
    const pieces = fc.constantFrom(
      '@team',
      '#12',
      'GH-3',
      '</code>',
      '<img>',
      '\n\n',
      '`',
      '-->',
      '<!-- findings x -->',
    );
    const property = fc.property(fc.array(pieces, { minLength: 1 }), (parts) => {
      const text = parts.join(' ');
      const pkg = { ...packageOf({ test: gate([failedTest(text)], { observed: text }) }, text), name: text };
      const body = commentAfter([1, reportOf({}, { packages: [pkg], label: text })]);
      const shown = body.slice(body.indexOf('<h3>'));
      expect(shown).not.toMatch(/<img|<!--|\n\n/);
      expect(shown.replace(/<code>.*?<\/code>|&#10;/g, '')).not.toMatch(/@\w|#\d|GH-\d/);
    });
    fc.assert(property, { seed: 7 });
  });
});
