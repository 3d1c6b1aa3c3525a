import * as value from './values.ts';

/** Settings of the gates that compare with the base, which a `packages` entry may change. */
export const changePackageFields = {
  'fail-on-new': value
    .oneOf(['error', 'warning', 'info'])
    .optional()
    .describe('The least severe diagnostic that fails the analyze gate when the base does not have it.'),
  'min-patch-coverage': value.percentage
    .optional()
    .describe('The percentage of added or edited lines that tests must cover.'),
  'complexity-warn': value
    .count(10_000)
    .default(7)
    .describe('The cyclomatic complexity from which a new or worsened function gets a warning.'),
  'complexity-limit': value
    .count(10_000)
    .default(10)
    .describe('The cyclomatic complexity from which a new or worsened function fails the complexity gate.'),
  'file-lines-limit': value
    .count(1_000_000)
    .default(500)
    .describe('The lines of code from which a new or grown file fails the complexity gate.'),
};

export const changeFields = {
  base: value.revision
    .optional()
    .describe("The branch or commit to compare with. In the action, by default, the event's base."),
  'default-base': value.revision
    .optional()
    .describe('The branch to compare with when neither `base` nor an event names one, as on a laptop.'),
};
