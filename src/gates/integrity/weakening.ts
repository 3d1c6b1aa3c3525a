import type { Finding } from '../../report/types.ts';

export type WeakeningKind =
  | 'test-deleted'
  | 'test-skipped'
  | 'test-solo'
  | 'assertions-removed'
  | 'test-asserts-nothing'
  | 'ignore-added'
  | 'coverage-ignore-added'
  | 'catch-swallows'
  | 'marked-generated'
  | 'lint-disabled'
  | 'analyzer-exclude-added'
  | 'tests-deselected'
  | 'settings-loosened'
  | 'finding-accepted';

/** A blocking finding. `accepted` is not applied to it yet. */
export interface Weakening extends Finding {
  kind: WeakeningKind;
}

/** A file that could not be judged. The reason names it, the cause and the remedy. */
export interface Doubt {
  file: string;
  reason: string;
}

/** The change weakens nothing only if both lists are empty. */
export interface Weakenings {
  found: Weakening[];
  doubts: Doubt[];
}
