import { getOrCreate } from '../../support/once.ts';
import { after, type Code, type Range } from '../../syntax/tests-code.ts';

const KEYWORD =
  /^(final|var|const|late|await|async|new|return|if|else|for|in|is|as|while|do|try|catch|on|finally|throw|true|false|null|this|void|int|double|num|bool|dynamic|switch|case|when|_+)$/;

/** The `{` of the innermost block around a piece. */
export function blockAround(code: Code, index: number, scope: Range): number {
  let open = index - 1;
  while (open > scope.from && !isBlock(code, open))
    open = Math.min(open, code.pieces[open]?.partner ?? open) - 1;
  return open;
}

export function isBlock(code: Code, open: number): boolean {
  return code.at(open) === '{' && /^([);{}*]|async|try|else|finally|do|[A-Z]\w*)$/.test(code.at(open - 1));
}

function statementsIn(code: Code, { from, to }: Range): Range[] {
  const statements: Range[] = [];
  for (let start = from, index = from; index < to; ) {
    const next = after(code, index);
    const endsBlock = isBlock(code, index) && !/^(else|catch|on|finally|[;,).])$/.test(code.at(next));
    if (code.at(index) === ';' || endsBlock || next >= to) {
      statements.push({ from: start, to: next });
      start = next;
    }
    index = next;
  }
  return statements;
}

export function statementAt(code: Code, index: number, scope: Range): Range {
  const open = blockAround(code, index, scope);
  const block = code.at(open) === '{' ? { from: open + 1, to: after(code, open) - 1 } : scope;
  return statementsIn(code, block).find(({ to }) => index < to) ?? block;
}

/** Variables, and classes whose static members are used. */
export function variablesIn(code: Code, { from, to }: Range): string[] {
  return code.pieces.slice(from, to).flatMap(({ kind, text, words = [] }, offset) => {
    const [before, next] = [code.at(from + offset - 1), code.at(from + offset + 1)];
    if (kind !== 'word' || KEYWORD.test(text) || /^\d/.test(text)) return words;
    const isMember = before === '.' && code.at(from + offset - 3) !== '.';
    const isLabel = next === ':' && /^[(,]$/.test(before);
    const isType = /^_?[A-Z]/.test(text) && next !== '.';
    return isMember || isLabel || isType || next === '(' ? [] : text;
  });
}

/** Names that only ever get a literal, once. No call can change what they hold. */
export function constantsIn(code: Code): Set<string> {
  const uses = new Map<string, boolean[]>();
  code.pieces.forEach(({ text }, index) => {
    const [first, second] = [code.at(index + 1), code.at(index + 2)];
    const isUpdated = /^[-+*/|&?]$/.test(first) && (second === '=' || second === first);
    if (!isUpdated && (first !== '=' || /^[=>]$/.test(second))) return;
    const isLiteral = code.at(index + 3) === ';' && /^(\d.*|true|false|)$/.test(second);
    const isFixed = [1, 2].some((back) => /^(final|const)$/.test(code.at(index - back)));
    getOrCreate(uses, text, () => []).push(!isUpdated && isFixed && isLiteral);
  });
  return new Set([...uses].flatMap(([name, each]) => (each.every(Boolean) ? name : [])));
}
