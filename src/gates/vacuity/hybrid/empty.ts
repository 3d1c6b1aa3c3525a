import type { DartFunction } from '../../../syntax/functions.ts';
import { type Gap, markOf } from '../marks.ts';
import type { Declaration } from './outline.ts';
import { assemble, headOf, type Initializer, initializersOf, isGenerative } from './parts.ts';
import { wordsIn } from './renames.ts';

/**
 * How new code is taken out.
 * - `bodies`: a body throws. That of a constructor does nothing instead, so that a set-up can make objects.
 * - `values`: so do constructors and variables that work something out.
 * - `effects`: as `bodies`, but a function without a result does nothing.
 */
export type Depth = 'bodies' | 'values' | 'effects';

const RETURNS_NOTHING = /^(void|Future(Or)?<void>)\s(?!\s*Function\b)/;

export function emptied(declaration: Declaration, depth: Depth, gap: Gap): string {
  const { function: dartFunction, variable, key, text } = declaration;
  const mark = markOf(gap, key);
  if (variable?.value && depth === 'values' && !/\b(const|typedef|class)\s/.test(variable.head)) {
    const isEager = declaration.owner && !/\b(static|late)\s/.test(variable.head);
    const head = isEager ? variable.head.replace(/^(@[\w$.]+(\(.*\))?\s+)*/, '$&late ') : variable.head;
    return `${head}= ${throwingInPlaceOf(mark)}${variable.value};`;
  }
  if (!dartFunction) return text;
  const head = headOf(declaration, dartFunction);
  if (isGenerative(dartFunction)) return emptiedConstructor(head, dartFunction, depth, mark);
  const { body, kind, signature } = dartFunction;
  if (!body) return text;
  if (depth === 'effects' && (kind === 'setter' || RETURNS_NOTHING.test(signature.text)))
    return `${head} ${signature.text.startsWith('Future') ? 'async ' : ''}{ print(${mark}); }`;
  // It prints too, because what it throws may be caught.
  return `${head} ${/^a?sync\s*\*?/.exec(body.text)?.[0] ?? ''}{ print(${mark}); throw ${mark}; }`;
}

/** For code in which `print` is something of its own. */
export function withoutPrints(text: string): string {
  return text.replace(/print\(r'green-gate:[^']*'\);/g, '');
}

/** Put before an expression, it keeps the type that is inferred from it. */
function throwingInPlaceOf(mark: string): string {
  return `true ? throw ${mark} : `;
}

function emptiedConstructor(head: string, dartFunction: DartFunction, depth: Depth, mark: string): string {
  const all = initializersOf(dartFunction);
  const kept = all.filter(({ text }) => !/^assert\b/.test(text));
  const given = new Set(['super', ...wordsIn(dartFunction.signature.text)]);
  const worksOut = ({ text, field }: Initializer) =>
    wordsIn(text).some((word) => word !== field && !given.has(word));
  const [first] = kept;
  if (depth === 'values' && first && kept.some(worksOut)) {
    if (isRedirection(first)) return assemble(head.replace(/^(\s*)const /m, '$1'), [throwing(first, mark)]);
    return assemble(head, [{ text: `assert(false, ${mark})` }, ...kept]);
  }
  const isConstant = dartFunction.signature.text.startsWith('const');
  const isCut = !isConstant && (dartFunction.body !== undefined || kept.length < all.length);
  const body = depth === 'values' ? `{ throw ${mark}; }` : `{ print(${mark}); }`;
  return assemble(head, kept, isCut ? body : ';');
}

function isRedirection({ text, field }: Initializer): boolean {
  return !field && /^this\b/.test(text);
}

/** Nothing may stand beside a redirection, so its first argument throws. */
function throwing({ text }: Initializer, mark: string): Initializer {
  return {
    text: text.replace(/\(\s*([\w$]+\s*:)?(?=\s*[^\s)])/, (start) => start + throwingInPlaceOf(mark)),
  };
}
