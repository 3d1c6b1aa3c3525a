import type { Stop } from '../report/loop-types.ts';

export const MAX_UNRELATED_FILES = 10;
export const CONTRACT_ROUNDS = 3;

export const RULES = [
  'Fix root causes only.',
  'Make one coherent batch of edits, for this gate.',
  'Change nothing unrelated.',
  'Do not mock out what is broken.',
];

export const FORBIDDEN = [
  'Weakening a check: ignore comments, skipped or deleted tests, fewer assertions, laxer options.',
  "Editing Green Gate's settings, a contract or its approval.",
  'Changing git history or hooks: no commit, amend, reset, stash or change of branch.',
  `Touching more than ${MAX_UNRELATED_FILES} files that are unrelated to the findings.`,
];

export const DECISIONS: Record<Stop, string> = {
  'tool-failure': 'Mend what could not run, then start the loop again.',
  'forbidden-fix':
    'Is the undone edit right after all? Then apply it yourself; if not, mend the cause by hand.',
  'needs-decision': 'Answer the fixer, then start the loop again.',
  oscillation: 'The fixes undo each other. Which of the conflicting demands should give way?',
  'no-progress': 'The fixer cannot mend these findings. Is the code wrong, or the check?',
  'no-fixer': 'Mend what is left by hand, or name a `fixer`.',
  budget: 'The rounds were making progress. Raise `max-rounds`, or finish by hand.',
};
