import { execFileSync } from 'node:child_process';
import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { quote } from '../../src/process/command.ts';
import { annotationsOf } from '../../src/report/annotations.ts';
import { describeCoverage, reaches } from '../../src/report/coverage.ts';
import { renderJson } from '../../src/report/json.ts';
import { MAX_SUMMARY_BYTES, renderSummary } from '../../src/report/summary/summary.ts';
import { renderTerminal } from '../../src/report/terminal.ts';
import { emptyReport, withVerdicts } from '../../src/report/verdict.ts';
import { commandsIn } from '../support/bundle.ts';
import { onPosix } from '../support/platform.ts';
import { forAll, hostileText } from '../support/property.ts';

const finding = (text, more = {}) => ({
  ...{ id: 'abc', severity: 'error', blocking: true, line: 1 },
  ...{ fingerprint: text, file: text, message: text, output: text, diff: text, command: text },
  ...more,
});
const packageOf = (text, gates) => ({
  name: text,
  path: text,
  runner: 'dart',
  verdict: 'fail',
  seconds: 1,
  gates,
});
const reportOf = (packages, more = {}) => withVerdicts({ ...emptyReport(), packages, ...more });

function filledWith(text) {
  const gate = {
    verdict: 'fail',
    reason: text,
    output: text,
    command: text,
    notes: [text],
    findings: [finding(text)],
  };
  return reportOf([packageOf(text, { test: gate })], {
    reason: text,
    warnings: [text],
    skipped: [{ path: text, reason: text }],
  });
}

test('no text adds a tag to the summary, or a blank line that would end its HTML', () => {
  const tagsOf = (text) =>
    renderSummary(filledWith(`a${text}`), { linkTo: (file) => file }).match(/<\/?(?!\/?code)\w+/g);
  const expected = tagsOf('');
  forAll(hostileText, (text) => {
    expect(tagsOf(text)).toEqual(expected);
    expect(renderSummary(filledWith(text))).not.toMatch(/\n\s*\n|\r/);
  });
});

test('no text is a workflow command or a terminal code, in any rendering', () => {
  forAll(hostileText, (text) => {
    const report = filledWith(text);
    const annotated = annotationsOf(report).map(({ title, message }) => `${title}\n${message}`);
    const printed = [renderTerminal(report), ...annotated].join('\n');
    expect(commandsIn(`${printed}\n${renderJson(report)}`)).toEqual([]);
    expect(printed).not.toContain('\u001b');
    expect(JSON.parse(renderJson(report))).toEqual(report);
  });
});

onPosix(test)('a quoted word reaches the program as it is', () => {
  const words = fc.sample(hostileText, { seed: 1, numRuns: 200 }).map((word) => word.replaceAll('\0', ''));
  const printed = execFileSync('sh', ['-c', `printf '%s\\0' ${words.map(quote).join(' ')}`], {
    encoding: 'utf8',
  });
  expect(printed.split('\0').slice(0, -1)).toEqual(words);
});

test("the summary fits 1 MiB, says what it left out, and keeps every package's first failure", () => {
  const flood = Array.from({ length: 5000 }, () => finding('<😀>'.repeat(500)));
  const gates = (findings) => ({ test: { verdict: 'fail', findings } });
  const summary = renderSummary(
    reportOf([packageOf('flood', gates(flood)), packageOf('lone', gates([finding('the-only-one')]))]),
  );
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MAX_SUMMARY_BYTES);
  expect(summary).toMatch(/Left out to fit this page: 4,\d{3} items/);
  expect(summary).toContain('the-only-one');
});

test('new findings are annotated before inherited ones', () => {
  const gate = (status, count) => ({
    analyze: { verdict: 'fail', findings: Array(count).fill(finding(status, { status })) },
  });
  const annotations = annotationsOf(
    reportOf([packageOf('a', gate('existing', 2)), packageOf('b', gate('new', 2))]),
  );
  expect(annotations.map(({ file }) => file)).toEqual(['new', 'new', 'existing', 'existing']);
});

test.each([
  [['pass', 'not-applicable'], 'pass'],
  [['pass', 'undetermined', 'fail'], 'fail'],
  [['pass', 'blocked'], 'undetermined'],
  [['not-applicable'], 'undetermined'],
  [[], 'undetermined'],
])('gates that say %j make a run %s', (verdicts, expected) => {
  const packages = verdicts.map((verdict) => packageOf('a', { test: { verdict, findings: [] } }));
  expect(reportOf(packages).verdict).toBe(expected);
});

test('coverage is neither shown nor judged rounded up', () => {
  expect(describeCoverage({ linesHit: 24_999, linesFound: 25_000 })).toBe('99.99% (24,999/25,000 lines)');
  forAll(fc.integer({ min: 1, max: 100 }), (percent) => {
    expect(reaches({ linesHit: percent, linesFound: 100 }, percent)).toBe(true);
    expect(reaches({ linesHit: percent * 10_000 - 1, linesFound: 1_000_000 }, percent)).toBe(false);
  });
});
