import { oncePer } from '../../support/once.ts';
import type { TestFile } from '../../syntax/tests.ts';
import { after } from '../../syntax/tests-code.ts';
import type { Sides } from './sides.ts';
import { parse, type Source } from './sources.ts';

/** What the change takes out of the code under test, and does not put back elsewhere. */
export interface RemovedCode {
  /** Types, functions and variables of the top level. */
  names: Set<string>;
  /** Members and parameters of what is still there. */
  members: Set<string>;
  /** Texts, such as error messages. */
  texts: string[];
}

const TYPE_KEYWORD = /^(class|mixin|enum|extension|typedef|type)$/;
const LEAST_TEXT = 8;

/** The names that a file declares outside function bodies, each with the name of the top level around it. */
const declarationsIn = oncePer(({ code, definitions }: TestFile) => {
  const bodies = new Map(definitions.map(({ from, to }) => [from, to]));
  const declared: { name: string; owner?: string }[] = [];
  let [owner, endOfBracket] = ['', 0];
  for (let index = 0; index < code.pieces.length; index++) {
    const [previous, name, next] = [code.at(index - 1), code.at(index), code.at(index + 1)];
    const isTop = index >= endOfBracket;
    if (bodies.has(index)) index = (bodies.get(index) as number) - 1;
    else if (name === '=' && isTop)
      while (index < code.pieces.length && code.at(index) !== ';') index = after(code, index);
    else if (code.pieces[index]?.kind !== 'word') endOfBracket = Math.max(endOfBracket, after(code, index));
    else {
      const followsType =
        /^[\w>?)]/.test(previous) &&
        !/^(extends|with|implements|on|as|show|hide|of|const|new)$/.test(previous);
      const isNamed =
        (followsType || /^[.{,]$/.test(previous) || (previous === 'const' && next === '=')) &&
        /^[(<=;,)}\]{]$/.test(next);
      if (
        !(
          TYPE_KEYWORD.test(previous) ||
          (isNamed && (followsType || !isTop || previous === 'const') && /^[_a-z]/.test(name))
        )
      )
        continue;
      declared.push({ name, owner: isTop ? undefined : owner });
      if (isTop) owner = name;
    }
  }
  return declared;
});

function textsIn({ code }: TestFile): string[] {
  return code.pieces.flatMap(({ kind, text }) =>
    kind === 'string' ? text.split(/\$\w+/).map((each) => each.trim()) : [],
  );
}

export function removedCode(sides: Sides, sources: Source[]): RemovedCode {
  const files = sources.map(({ text, baseText }) => ({
    before: parse(sides, baseText),
    now: parse(sides, text),
  }));
  const keyOf = ({ name, owner }: { name: string; owner?: string }) => `${owner ?? ''}.${name}`;
  const kept = new Set(files.flatMap(({ now }) => declarationsIn(now).map(keyOf)));
  const arrived = new Set(
    files.flatMap(({ before, now }) => {
      const had = new Set(declarationsIn(before).map(keyOf));
      return declarationsIn(now).flatMap((each) => (had.has(keyOf(each)) ? [] : each.name));
    }),
  );
  const gone = files.flatMap(({ before }) => declarationsIn(before)).filter((each) => !kept.has(keyOf(each)));
  const isExtension = new Set(
    files.flatMap(({ before: { code } }) =>
      code.pieces.flatMap((_, index) => (code.at(index - 1) === 'extension' ? code.at(index) : [])),
    ),
  );
  const names = new Set(
    gone.filter(({ owner, name }) => owner === undefined && !arrived.has(name)).map(({ name }) => name),
  );
  // A test of a removed class names the class. Its members, such as `add`, could be anything's.
  const members = gone.filter(
    ({ owner, name }) => owner && !arrived.has(name) && (!names.has(owner) || isExtension.has(owner)),
  );
  const said = new Set(files.flatMap(({ now }) => textsIn(now)));
  const texts = files
    .flatMap(({ before }) => textsIn(before))
    .filter((text) => text.length >= LEAST_TEXT && !said.has(text) && !text.endsWith('.dart'));
  return { names, members: new Set(members.map(({ name }) => name)), texts: [...new Set(texts)] };
}

/** Whether test code is about something that is gone. A member that `stillUsed` has is some other type's. */
export function mentionsRemoved(wording: string[], removed: RemovedCode, stillUsed: Set<string>): boolean {
  return wording.some((word) => {
    if (!word.startsWith("'"))
      return (removed.names.has(word) || removed.members.has(word)) && !stillUsed.has(word);
    const text = word.slice(1).trim();
    return (
      !stillUsed.has(word) &&
      removed.texts.some(
        (each) => text.includes(each) || (text.length >= 2 * LEAST_TEXT && each.includes(text)),
      )
    );
  });
}
