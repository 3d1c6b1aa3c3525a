import * as z from 'zod';
import { groupBy } from '../../support/collections.ts';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { splitLines } from '../../support/lines.ts';
import type { TestCase } from '../test/events.ts';
import { type Bundle, MEMBER_PREFIX } from './bundles.ts';

export interface Unbundled {
  /** With the names, files and lines that the stock runner gives them. */
  tests: TestCase[];
  /** The files whose answer the bundle did not give, each with the reason. */
  unanswered: Map<string, string>;
}

const journalEntry = z.object({
  declared: z.number().optional(),
  name: z.string().optional(),
  line: z.number().nullish(),
});

/** Gives the tests that ran in a bundle back to their files. */
export function unbundle(bundle: Bundle, ran: TestCase[]): Unbundled {
  const journal = splitLines(readTextIfPresent(bundle.journal) ?? '').flatMap(
    (line) => parseJson(line, journalEntry) ?? [],
  );
  const declared = new Set(journal.map((entry) => entry.declared));
  const places = groupBy(journal, (entry) => entry.name);

  const tests: TestCase[] = [];
  let trouble: string | undefined;
  for (const test of ran) {
    const match = MEMBER_PREFIX.exec(test.name);
    const file = match?.index === 0 ? bundle.members[Number(match[1])] : undefined;
    if (test.skipReason === 'does not have "solo"') trouble = 'its bundle holds a `solo`';
    if (file) {
      const place = test.status === 'skipped' ? undefined : places.get(test.name)?.shift();
      tests.push({
        ...test,
        file,
        name: test.name.replace(MEMBER_PREFIX, ''),
        line: place?.line ?? undefined,
      });
    } else if (test.kind === 'load' && test.status === 'passed') {
      tests.push(...bundle.members.map((member) => ({ ...test, file: member, name: `loading ${member}` })));
    } else if (test.kind === 'load') trouble = 'its bundle did not load';
    else if (test.kind !== 'hook' || test.status !== 'passed')
      trouble ??= 'its bundle has a result that belongs to no file';
  }
  const unanswered = bundle.members.flatMap((file, index) => {
    const reason = trouble ?? (declared.has(index) ? undefined : 'its `main` did not finish in the bundle');
    return reason ? [[file, reason] as const] : [];
  });
  return { tests, unanswered: new Map(unanswered) };
}

/** Puts the real files and names in a sentence that names tests of these bundles by their fingerprints. */
export function unbundleText(text: string, bundles: Bundle[]): string {
  const pattern = new RegExp(String.raw`(\S+)::${MEMBER_PREFIX.source}`, 'g');
  return text.replace(pattern, (whole, file, index) => {
    const member = bundles.find((bundle) => bundle.file === file)?.members[Number(index)];
    return member ? `${member}::` : whole;
  });
}
