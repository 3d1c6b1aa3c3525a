import { groupBy } from '../../../support/collections.ts';
import { type Declaration, type Outline, wording } from './outline.ts';

/** A changed file. An added one has no `base`, and a deleted one no `head`. Paths are absolute. */
export interface Versions {
  file: string;
  /** Where it was, if it was renamed. */
  oldFile?: string;
  head?: Outline;
  base?: Outline;
}

export interface Lineage {
  /** What a declaration of the head was at the base, and in which file. */
  ancestors: Map<Declaration, { old: Declaration; source: Versions }>;
  /** The declarations of the base that the head no longer has. */
  removed: Set<Declaration>;
  /** Functions with a new name, and the body of one that was removed. They are no new code. */
  renamed: Set<Declaration>;
}

/** Shorter bodies are alike by chance. */
const LEAST_WORDS = 4;

/** A declaration is its namesake in the same file, or else one that has left another file. */
export function lineageOf(files: Versions[]): Lineage {
  const ancestors: Lineage['ancestors'] = new Map();
  const removed = new Set<Declaration>();
  const placed = (source: Versions, olds = source.base?.declarations ?? []) =>
    olds.map((old) => ({ old, source }));
  const pair = (heads: Declaration[], olds: ReturnType<typeof placed>) => {
    const byKey = groupBy(olds, ({ old }) => old.key);
    for (const head of heads) {
      const ancestor = ancestors.has(head) ? undefined : byKey.get(head.key)?.shift();
      if (!ancestor) continue;
      ancestors.set(head, ancestor);
      removed.delete(ancestor.old);
      const members = ancestor.old.type?.members ?? [];
      for (const member of members) removed.add(member);
      pair(head.type?.members ?? [], placed(ancestor.source, members));
    }
  };
  const all = files.flatMap((source) => placed(source));
  for (const { old } of all) removed.add(old);
  for (const source of files) pair(source.head?.declarations ?? [], placed(source));
  const heads = files.flatMap(({ head }) => head?.declarations ?? []);
  pair(
    heads,
    all.filter(({ old }) => removed.has(old)),
  );

  const withMembers = (declaration: Declaration) => [declaration, ...(declaration.type?.members ?? [])];
  const bodyOf = (declaration: Declaration) => wording(declaration.function?.body?.text ?? '');
  const oldBodies = new Set([...removed].flatMap(withMembers).map(bodyOf));
  const renamed = heads.flatMap(withMembers).filter((head) => {
    const body = ancestors.has(head) ? '' : bodyOf(head);
    return body.split(' ').length > LEAST_WORDS && oldBodies.has(body);
  });
  return { ancestors, removed, renamed: new Set(renamed) };
}
