import { acceptableIdMaker } from '../../change/acceptable-id.ts';
import type { Finding } from '../../report/types.ts';
import { byCodeUnit } from '../../support/collections.ts';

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
  /** The file at the base whose checks it weakens, where that is another. */
  origin?: string;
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

/** A weakening before it has an id. */
export interface Sighting extends Pick<Weakening, 'kind' | 'file' | 'line' | 'message' | 'origin'> {
  /** What makes it itself. Ids stay under `accepted` for good, so it must not fit a later weakening too. */
  identity: string[];
}

export function identify(sightings: Sighting[]): Weakening[] {
  const idOf = acceptableIdMaker('integrity');
  return sightings
    .toSorted((a, b) => byCodeUnit(a.file, b.file) || a.line - b.line)
    .map(({ identity, ...sighting }) => {
      const { kind, file, line } = sighting;
      return {
        id: idOf(file, kind, ...identity),
        fingerprint: `${kind} @ ${file}:${line}`,
        severity: 'error',
        blocking: true,
        status: 'new',
        ...sighting,
      };
    });
}
