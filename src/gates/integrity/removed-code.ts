import type { TestFile } from '../../syntax/tests.ts';
import { wordingOf } from '../../syntax/tests-code.ts';
import { type Declared, declarationsIn } from './declarations.ts';
import type { Sides } from './sides.ts';
import { parse, type Source } from './sources.ts';

/** What the change takes out of the code under test, and does not put back under any name. */
export interface RemovedCode {
  /** Types, functions and variables of the top level. */
  names: Set<string>;
  /** Members and parameters of what is still there, and the members of extensions. */
  members: Set<string>;
  /** Texts, such as error messages. */
  texts: string[];
}

const LEAST_TEXT = 8;
/** A declaration with fewer tokens is too plain to be known by them. */
const LEAST_SHAPE = 6;

/** What one version of a file declares and the other does not. */
function onlyIn(file: TestFile, other: TestFile) {
  const keyOf = ({ name, owner }: Declared) => `${owner?.name ?? ''}.${name}`;
  const shared = new Set(declarationsIn(other).map(keyOf));
  return declarationsIn(file)
    .filter((each) => !shared.has(keyOf(each)))
    .map((each) => {
      const words = wordingOf(file.code, each).filter((word) => word !== each.name);
      return { ...each, shape: words.length < LEAST_SHAPE ? each.name : words.join(' ') };
    });
}

function textsIn({ code }: TestFile): string[] {
  const texts = code.pieces.flatMap(({ kind, text }) => (kind === 'string' ? text.split(/\$\w+/) : []));
  return texts
    .map((text) => text.trim())
    .filter((text) => text.length >= LEAST_TEXT && !text.endsWith('.dart'));
}

export function removedCode(sides: Sides, sources: Source[]): RemovedCode {
  const files = sources.map(({ text, baseText }) => [parse(sides, baseText), parse(sides, text)] as const);
  const arrived = new Set(
    files.flatMap(([before, now]) => onlyIn(now, before).flatMap(({ name, shape }) => [name, shape])),
  );
  const gone = files
    .flatMap(([before, now]) => onlyIn(before, now))
    .filter(({ name, shape }) => !arrived.has(name) && !arrived.has(shape));
  const names = new Set(gone.flatMap(({ owner, name }) => (owner ? [] : name)));
  // A test of a removed class names the class. Its members, such as `add`, could be anything's.
  const members = gone.filter(
    ({ owner }) => owner && (!names.has(owner.name) || owner.keyword === 'extension'),
  );
  const said = new Set(files.flatMap(([, now]) => textsIn(now)));
  // Where a file has as many texts as before, they were only reworded.
  const texts = files.flatMap(([before, now]) =>
    textsIn(before).length > textsIn(now).length ? textsIn(before) : [],
  );
  return {
    names,
    members: new Set(members.map(({ name }) => name)),
    texts: [...new Set(texts)].filter((text) => !said.has(text)),
  };
}

/** Whether test code is about something that is gone. A word that `stillUsed` has must mean something else. */
export function mentionsRemoved(wording: string[], removed: RemovedCode, stillUsed: Set<string>): boolean {
  const isText = (text: string) =>
    removed.texts.some(
      (each) => text.includes(each) || (text.length >= 2 * LEAST_TEXT && each.includes(text)),
    );
  return wording.some((word, index) => {
    if (stillUsed.has(word)) return false;
    if (word.startsWith("'")) return isText(word.slice(1).trim());
    return (
      removed.names.has(word) ||
      (removed.members.has(word) && (wording[index - 1] === '.' || wording[index + 1] === ':'))
    );
  });
}
