import type { Call } from '../../syntax/tests-calls.ts';
import { type Code, itemsIn, type Range, wordingOf } from '../../syntax/tests-code.ts';

/** An assertion. */
export interface Check {
  wording: string[];
  text: string;
  /** The wording of its first two arguments, if it has them. */
  actual?: string;
  expected?: string;
}

export const textOf = ({ wording }: Check) => wording.join(' ');
export const isLiteral = (word: string) => /^['\d]/.test(word);

export function checkOf(code: Code, range: Range | Call): Check {
  const reason = 'named' in range ? range.named.get('reason') : undefined;
  const parts = reason
    ? [
        { ...range, to: reason.from - 2 },
        { ...range, from: reason.to },
      ]
    : [range];
  const [actual, expected] = ('positional' in range ? range.positional : []).map((each) =>
    wordingOf(code, each).join(' '),
  );
  return {
    wording: parts.flatMap((part) => wordingOf(code, part)),
    text: code.spanOf(range).text,
    actual,
    expected,
  };
}

/** What an asserting call counts as: nothing if it cannot fail, and one for each call that it verifies. */
export function checksOfCall(code: Code, call: Call): Check[] {
  const list =
    call.callee === 'verifyInOrder' ? code.pieces[(call.positional[0]?.to ?? 0) - 1]?.partner : undefined;
  if (list && code.at(list) === '[') return itemsIn(code, list).map((item) => checkOf(code, item));
  const check = checkOf(code, call);
  const skip = code.pieces[call.named.get('skip')?.from ?? -1];
  const isSkipped = skip?.kind === 'string' || skip?.text === 'true';
  return call.callee === 'expect' && (cannotFail(check) || isSkipped) ? [] : [check];
}

/** `expect(true, isTrue)`, `expect(1, 1)` and `expect(x, anything)`. */
function cannotFail({ actual = '', expected = '' }: Check): boolean {
  const bare = expected
    .replace(/^equals \( (.*) \)$/s, '$1')
    .replace(/^is(True|False|Null)$/, (_, name) => name.toLowerCase());
  return expected === 'anything' || (actual === bare && /^(true|false|null|\d+|'[^ ]*)$/.test(actual));
}
