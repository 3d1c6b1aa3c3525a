import { oncePer } from '../../support/once.ts';
import type { TestFile } from '../../syntax/tests.ts';
import { after, type Code, type Range } from '../../syntax/tests-code.ts';

/** A name that is declared outside function bodies. The range reaches from the name to the declaration's end. */
export interface Declared extends Range {
  name: string;
  /** For a member or a parameter: the declaration of the top level around it. */
  owner?: Declared;
  /** `class`, `extension` and so on, for a type. */
  keyword?: string;
}

const TYPE_KEYWORD = /^(class|mixin|enum|extension|typedef|type)$/;
const NO_TYPE = /^(extends|with|implements|on|as|show|hide|of|new|library)$/;

export const declarationsIn = oncePer(({ code, definitions }: TestFile): Declared[] => {
  const endOfBody = new Map(definitions.map(({ from, to }) => [from, to]));
  const declared: Declared[] = [];
  let owner: Declared | undefined;
  for (let from = 0; from < code.pieces.length; from = endOfBody.get(from) ?? from + 1) {
    if (owner && owner.to <= from) owner = undefined;
    const [previous, name] = [code.at(from - 1), code.at(from)];
    if (code.pieces[from]?.kind !== 'word' || endOfBody.has(from) || TYPE_KEYWORD.test(name)) continue;
    const keyword = !owner && TYPE_KEYWORD.test(previous) ? previous : undefined;
    const followsType = /^[\w>?)]/.test(previous) && !NO_TYPE.test(previous);
    const mayName = /^[_a-z]/.test(name) && /^[(<=;,)}\]{]$/.test(code.at(from + 1));
    if (!keyword && !(mayName && (followsType || (owner && /^[.{,]$/.test(previous))))) continue;
    const each = { name, owner, keyword, from, to: endOf(code, from, Boolean(owner)) };
    declared.push(each);
    owner ??= each;
  }
  return declared;
});

function endOf(code: Code, from: number, isInner: boolean): number {
  const ending = isInner ? /^[;,)\]}]$/ : /^;$/;
  let index = from;
  while (index < code.pieces.length && !ending.test(code.at(index)) && code.at(index) !== '{')
    index = after(code, index);
  return code.at(index) === '{' ? after(code, index) : index;
}
