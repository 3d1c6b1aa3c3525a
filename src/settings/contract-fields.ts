import * as value from './values.ts';

export const contractFields = {
  contract: value.text
    .min(1)
    .optional()
    .describe("A YAML or JSON file that turns a ticket's acceptance criteria into checks."),
  specs: value.onOff
    .default(true)
    .describe("Run the contract's specs. Without them (--no-specs) a round is quicker, and never a pass."),
};
