import { treeMatcher } from '../../support/globs.ts';

/** A file that globs may match, by its path on each side. */
export interface Subject {
  path: string;
  oldPath: string;
}

/**
 * The edits by which a list of excluding globs takes in more. A glob is no such edit if the old ones
 * cover it, or if it only follows files that moved.
 */
export function widenings(before: string[], after: string[], subjects: () => Subject[]): string[] {
  const added = after.filter((glob) => !glob.startsWith('!') && !before.includes(glob));
  const dropped = before.filter((glob) => glob.startsWith('!') && !after.includes(glob));
  if (added.length + dropped.length === 0) return [];
  const [wasOut, isOut] = [treeMatcher(before), treeMatcher(after)];
  const widens = (glob: string) => {
    const matches = treeMatcher([glob]);
    const taken = subjects().filter(({ path }) => matches(path) && isOut(path));
    if (taken.length > 0) return taken.some(({ oldPath }) => !wasOut(oldPath));
    return added.includes(glob) && !wasOut(glob.replaceAll('**', '¤/¤/¤').replaceAll('*', '¤'));
  };
  return [...added.filter(widens), ...dropped.filter((glob) => widens(glob.slice(1)))];
}

/** The terms of a boolean selector that only lists alternatives. Any other is one term. */
function alternativesOf(selector: string): string[] {
  const plain = selector.replace(/\s+/g, '');
  return (/[(?]/.test(plain) ? [plain] : plain.split('||')).filter(Boolean);
}

/** Whether the second selector takes all that the first does, as far as their texts show. */
export function isCovered(selector: string, by: string): boolean {
  return alternativesOf(selector).every((term) => alternativesOf(by).includes(term));
}
