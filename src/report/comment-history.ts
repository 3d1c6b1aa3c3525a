import { deflateSync, inflateSync } from 'node:zlib';
import * as z from 'zod';
import { parseJson } from '../support/files.ts';
import { shorten } from '../support/words.ts';
import { byUrgency } from './overview.ts';
import type { Shareable } from './shareable.ts';
import { type Section, sectionsOf } from './verdict.ts';

// A comment remembers the findings of the last two commits in its own text, so nothing else has to be stored.

const MAX_SNAPSHOT_CHARACTERS = 18_000;
const MAX_UNPACKED_BYTES = 4 * 1024 * 1024;
const MAX_FINGERPRINT = 300;

const entry = z.object({ gate: z.string(), path: z.string(), id: z.string(), fingerprint: z.string() });
/** Without `entries`, there were too many to keep. */
const snapshot = z.object({ commit: z.string(), run: z.number(), entries: z.array(entry).optional() });

export type Entry = z.output<typeof entry>;
export type Snapshot = z.output<typeof snapshot>;

export interface History {
  now: Snapshot;
  /** The push before. Another run on the same commit leaves it as it is. */
  before?: Snapshot;
  change?: { added: Entry[]; fixed: Entry[]; unchecked: Entry[] };
}

/** `remembered` is what the comment held, newest first. */
export function historyOf(report: Shareable, commit: string, run: number, remembered: Snapshot[]): History {
  const sections = sectionsOf(report);
  const entries = sections
    .flatMap((section) => section.result.findings.map((finding) => ({ finding, ...placeOf(section) })))
    .sort((a, b) => byUrgency(a.finding, b.finding))
    .map(({ finding: { id, fingerprint }, gate, path }) => ({
      ...{ gate, path, id },
      fingerprint: shorten(fingerprint, MAX_FINGERPRINT),
    }));
  const before = remembered.find((each) => each.commit !== commit);
  if (!before?.entries) return { now: { commit, run, entries }, before };

  const missingFrom = (others: Entry[]) => {
    const known = new Set(others.map(({ gate, id }) => `${gate} ${id}`));
    return ({ gate, id }: Entry) => !known.has(`${gate} ${id}`);
  };
  const complete = new Set(sections.filter(sawEverything).map((section) => keyOf(placeOf(section))));
  const gone = before.entries.filter(missingFrom(entries));
  const unchecked = gone.filter((each) => !complete.has(keyOf(each)));
  const added = entries.filter(missingFrom(before.entries));
  const fixed = gone.filter((each) => complete.has(keyOf(each)));
  return {
    now: { commit, run, entries: [...entries, ...unchecked] },
    before,
    change: { added, fixed, unchecked },
  };
}

const placeOf = ({ gate, pkg }: Section) => ({ gate, path: pkg?.path ?? '' });
const keyOf = ({ gate, path }: Pick<Entry, 'gate' | 'path'>) => `${gate} ${path}`;

/** A finding that was not looked for is not fixed. Beside a failure, a reason is a doubt, except in coverage. */
function sawEverything({ gate, result: { verdict, reason } }: Section): boolean {
  return verdict === 'fail'
    ? !reason || gate === 'coverage'
    : verdict === 'pass' || verdict === 'not-applicable';
}

/** Hidden lines for the comment's text. To fit, a snapshot gives up its fingerprints, and then its ids. */
export function renderSnapshots({ now, before }: History): string {
  const pack = (each: Snapshot) => {
    const json = JSON.stringify(each);
    const packed = Buffer.byteLength(json) <= MAX_UNPACKED_BYTES && deflateSync(json).toString('base64');
    return packed && packed.length <= MAX_SNAPSHOT_CHARACTERS ? packed : undefined;
  };
  return [now, ...(before ? [before] : [])]
    .map(
      (each) =>
        pack(each) ??
        pack({ ...each, entries: each.entries?.map((one) => ({ ...one, fingerprint: '' })) }) ??
        pack({ ...each, entries: undefined }),
    )
    .map((packed) => `<!-- findings ${packed} -->\n`)
    .join('');
}

/** Whoever can edit a comment can spoil these, and then they count as absent. */
export function readSnapshots(comment: string): Snapshot[] {
  return [...comment.matchAll(/^<!-- findings (\S+) -->/gm)].slice(0, 2).flatMap(([, packed = '']) => {
    try {
      const json = inflateSync(Buffer.from(packed, 'base64'), { maxOutputLength: MAX_UNPACKED_BYTES });
      return parseJson(json.toString(), snapshot) ?? [];
    } catch {
      return [];
    }
  });
}
