import * as value from './values.ts';

/** Settings of the fix loop that a `packages` entry may change. */
export const fixPackageFields = {
  'max-rounds': value.count(100).default(5).describe('In the fix loop, the rounds that one package may use.'),
};

// `goal`, `fix` and `push-fixes` are no settings: a pull request could switch them on in its own settings file.
export const fixFields = {
  fixer: value.text
    .optional()
    .describe('In the fix loop, the shell command that repairs what the built-in fixes leave.'),
  'fixer-timeout': value.seconds.default(1800).describe('Seconds for one run of the fixer.'),
};
