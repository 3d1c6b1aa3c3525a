import { oncePer } from '../../../support/once.ts';
import { dice } from '../../../syntax/likeness.ts';
import { readCode } from '../../../syntax/tests-code.ts';
import { codeTokens } from '../../../syntax/tokens.ts';
import { edited } from '../edits.ts';
import type { Lineage, Versions } from './lineage.ts';
import type { Declaration } from './outline.ts';

/** The share of their words that two declarations must have in common to be one, under two names. */
const LEAST_LIKENESS = 0.7;

/** Also those in interpolations. */
export function wordsIn(source: string): string[] {
  return [...codeTokens(source)].flatMap(({ kind, text }) =>
    kind === 'word' ? text : kind === 'string' ? (text.match(/(?<=\$)\w+/g) ?? []) : [],
  );
}

/**
 * The names that the change replaces throughout: of types, functions, variables and parameters. With them
 * replaced in the old code too, that fits the new declarations and still does what it did.
 */
export function renamesIn(files: Versions[], { ancestors, removed }: Lineage): Map<string, string> {
  const [now, before] = (['head', 'base'] as const).map(
    (side) => new Set(files.flatMap((file) => wordsIn(file[side]?.text ?? ''))),
  );
  const renames = new Map<string, string>();
  const taken = new Set<string>();
  const note = (old = '', name = '') => {
    if (now?.has(old) || before?.has(name) || renames.has(old) || taken.has(name)) return;
    renames.set(old, name);
    taken.add(name);
  };
  const pairUp = (heads: Declaration[] = [], olds: Declaration[] = []) => {
    const added = heads.filter((head) => !ancestors.has(head));
    for (const old of olds.filter((each) => removed.has(each))) {
      const [best] = added
        .filter((head) => head.function?.kind === old.function?.kind && !head.type === !old.type)
        .map((head) => ({ head, score: dice(vocabularyOf(head), vocabularyOf(old)) }))
        .sort((a, b) => b.score - a.score);
      if (best && best.score >= LEAST_LIKENESS) note(old.names[0], best.head.names[0]);
    }
  };
  for (const { head, base } of files) pairUp(head?.declarations, base?.declarations);
  for (const [head, { old }] of ancestors) {
    pairUp(head.type?.members, old.type?.members);
    for (const [from, to] of renamedParameters(head, old)) note(from, to);
  }
  return renames;
}

/** Where two signatures differ in nothing but names of parameters: each old name, and its new one. */
export function renamedParameters(head: Declaration, old: Declaration): Map<string, string> {
  const [ours = [], theirs = []] = [head, old].map((each) =>
    readCode(each.function?.signature.text ?? '').pieces.map(({ text }) => text),
  );
  const pairs = new Map<string, string>();
  for (const [index, name] of theirs.entries()) {
    const other = ours[index] ?? '';
    if (name === other) continue;
    const isName = /^[\w$?>.]+$/.test(theirs[index - 1] ?? '') && /^[,)}\]=]$/.test(theirs[index + 1] ?? '');
    if (!isName || !/^[a-z_$][\w$]*$/.test(other)) break;
    if (!ours.includes(name) && !theirs.includes(other)) pairs.set(name, other);
  }
  return pairs;
}

/** With `locally`, members and the labels of arguments keep their names. */
export function withRenames(source: string, renames: Map<string, string>, locally = false): string {
  const all = [...codeTokens(source)];
  const edits = all.flatMap(({ kind, text, offset }, index) => {
    const [before = '', next] = [all[index - 1]?.text, all[index + 1]?.text];
    const isOthers = locally && (before === '.' || (next === ':' && /^[(,]$/.test(before)));
    const name = kind === 'word' && !isOthers && renames.get(text);
    return name ? { start: offset, end: offset + text.length, text: name } : [];
  });
  return edited(source, edits).replace(/(?<!\\)\$([A-Za-z_]\w*)/g, (whole, name) =>
    renames.has(name) ? `$${renames.get(name)}` : whole,
  );
}

/** Without its own names. */
const vocabularyOf = oncePer(
  ({ text, names }: Declaration) => new Set(wordsIn(text).filter((word) => !names.includes(word))),
);
