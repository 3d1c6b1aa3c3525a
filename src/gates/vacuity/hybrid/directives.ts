import path from 'node:path';
import { relativePath } from '../../../support/paths.ts';
import { readHeader } from '../../../syntax/directives.ts';
import type { Edit } from '../edits.ts';
import type { Versions } from './lineage.ts';
import { type Outline, wording } from './outline.ts';

const RELATIVE_URI = /(['"])([^:'"]+\.dart)\1/g;

/** Adds what old code needs to a file of the head: the imports of the files that it comes from, and deleted parts. */
export function oldDirectives(
  target: Versions & { head: Outline },
  donors: Iterable<Versions>,
  deleted: ReadonlySet<string>,
): Edit[] {
  const { text, directives, declarations } = target.head;
  if (readHeader(text).isPart) return [];
  const known = new Set(directives.map((directive) => wording(directive.text)));
  const first = directives[0]?.start ?? declarations[0]?.start ?? text.length;
  const last = directives.at(-1)?.end ?? first;
  const edits: Edit[] = [];
  for (const donor of new Set([target, ...donors])) {
    const from = path.dirname(donor.oldFile ?? donor.file);
    for (const directive of donor.base?.directives ?? []) {
      const [{ kind, uri } = { kind: 'export', uri: '' }] = readHeader(directive.text).directives;
      const isOwn = donor.file === target.file;
      if (kind !== 'import' && !(isOwn && (kind === 'export' || deleted.has(path.resolve(from, uri)))))
        continue;
      const moved = directive.text.replace(RELATIVE_URI, (_, quote, file) => {
        return quote + relativePath(path.dirname(target.file), path.resolve(from, file)) + quote;
      });
      if (known.has(wording(moved))) continue;
      known.add(wording(moved));
      const start = kind === 'part' ? last : first;
      edits.push({ start, end: start, text: `\n${moved}\n` });
    }
  }
  return edits;
}

/** What stands where a renamed file was, for the old imports of it. */
export function forwarder(oldFile: string, file: string): string {
  return `export '${encodeURI(relativePath(path.dirname(oldFile), file))}';\n`;
}
