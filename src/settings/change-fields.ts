import * as value from './values.ts';

/** Settings of the gates that compare with the base, which a `packages` entry may change. */
export const changePackageFields = {};

export const changeFields = {
  base: value.text
    .optional()
    .describe("The branch or commit to compare with. In the action, by default, the event's base."),
};
