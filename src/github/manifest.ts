// What action.yml declares beside the settings.

export const ACTION_INPUTS: Record<string, { description: string; default?: string }> = {
  'working-directory': {
    description: 'The folder to check, relative to the workspace. By default, the workspace.',
  },
  'github-token': {
    description: 'The token for the optional features that call GitHub. No child process gets it.',
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
    default: '${{ github.token }}',
  },
  fix: {
    description: 'Run the fix loop, and offer its fixes as a patch. The verdict stays that of the commit.',
  },
  'push-fixes': {
    description: "With fix, push green fixes to the pull request's branch. Needs `contents: write`.",
  },
  shard: {
    description: 'Run one share of the work, as i/n, and leave the verdict to a later job with `merge`.',
  },
  merge: {
    description:
      "Check nothing, but join the shards' reports into the verdict: files or folders, one a line.",
  },
  label: {
    description: "Tells apart two uses in one job and folder, so that neither replaces the other's comment.",
  },
  matrix: {
    description:
      "The job's matrix values, which keep its comment, check run and cache apart. Leave it unset.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
    default: '${{ toJSON(matrix) }}',
  },
};

export const ACTION_OUTPUTS = {
  verdict: 'pass, fail or undetermined.',
  coverage:
    'The percentage of lines covered in all packages, rounded down to two decimals. Empty when none was measured.',
  report: 'The path of the JSON report.',
  lcov: 'The path of one lcov file for all packages, with paths relative to the repository.',
  sarif: 'The path of the findings as SARIF 2.1.0.',
  'contract-report': "The path of the contract's Markdown report. Empty without a contract.",
  'fix-status': 'With fix: green, escalated or exhausted.',
  patch: 'With fix: the path of the fixes as a patch. Empty when there are none.',
  'fix-commit': 'With push-fixes: the commit that was pushed, if one was.',
  'golden-failures': 'The paths of the images of failed golden tests, one a line.',
};
