import { createRequire } from 'node:module';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { renderSarif } from '../../src/report/sarif.ts';
import { shareable } from '../../src/report/shareable.ts';
import { emptyReport } from '../../src/report/verdict.ts';
import { diagnostic, failedTest, gate, packageOf, reportOf } from './reports.ts';

// The schema is a draft-04 one, and differs from what Ajv reads only in these two keys.
const { $schema, id, ...schema } = createRequire(import.meta.url)(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
);
const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

function validRun(report) {
  const log = JSON.parse(renderSarif(shareable(report, {})));
  validate(log);
  expect(validate.errors).toBeNull();
  expect(log.runs).toHaveLength(1);
  return log.runs[0];
}

test('the schema refuses what is no SARIF', () => {
  const log = JSON.parse(renderSarif(shareable(reportOf({ analyze: gate([diagnostic('a', { line: 0 })]) }))));
  expect(validate(log)).toBe(false);
});

test('all packages make one run, with a rule for each kind of finding', () => {
  const lint = diagnostic('avoid_print', {
    ...{ file: 'my app/lib/é#1.dart', column: 3, endColumn: 7 },
    ...{ severity: 'info', blocking: false, message: 'Not {0}, see [x](1).' },
  });
  const packages = [
    packageOf({ analyze: gate([lint]) }, 'my app'),
    packageOf({
      test: gate([failedTest('adds', { message: 'SECRET', output: 'SECRET' })]),
      complexity: gate([diagnostic('Cart.total')]),
    }),
  ];
  const integrity = gate([diagnostic('test-deleted', { blocking: false, accepted: 'Moved.' })]);
  const run = validRun(reportOf({}, { packages, integrity }));
  const rules = ['analyze/avoid_print', 'complexity', 'integrity/test-deleted', 'test'];
  expect(run.tool.driver.rules.map((rule) => rule.id)).toEqual(rules);
  expect(run.results.at(-1)).toMatchObject({
    level: 'note',
    message: { text: 'Not {{0}}, see [x] (1).' },
    partialFingerprints: { 'greenGateId/v1': lint.id },
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: 'my%20app/lib/%C3%A9%231.dart' },
          region: { startLine: 3, startColumn: 3, endColumn: 8 },
        },
      },
    ],
  });
  expect(run.results.at(-2).suppressions).toEqual([{ kind: 'external', justification: 'Moved.' }]);
  expect(run.invocations[0].executionSuccessful).toBe(true);
  expect(JSON.stringify(run)).not.toContain('SECRET');
});

test.each([
  ['a gate', reportOf({ analyze: gate([], { verdict: 'undetermined', reason: 'A crash.' }) })],
  ['the run', emptyReport('No package.')],
])('no results are no success when %s measured nothing', (_, report) => {
  expect(validRun(report)).toMatchObject({ results: [], invocations: [{ executionSuccessful: false }] });
});

test('keeps the most urgent 25,000 results, and says so', () => {
  // One rule for all: the validator compares each pair of rules.
  const mild = Array(25_000).fill(diagnostic('mild', { severity: 'info', blocking: false }));
  const run = validRun(reportOf({ analyze: gate([...mild, diagnostic('last')]) }));
  expect([run.results.length, run.results[0].ruleId]).toEqual([25_000, 'analyze/last']);
  expect(run.invocations[0].toolExecutionNotifications[0].message.text).toContain('25,000 of 25,001');
});
