import { anyKind, type Parsed, quietly } from '../../syntax/ast-grep.ts';
import type { Token } from '../../syntax/tokens.ts';

/** `do … while` counts once, by its `while`. */
const KEYWORDS = new Set(['if', 'for', 'while']);
/** `??` is also how `??=` starts. In a pattern, `&&` and `||` have no node that a rule could match. */
const OPERATORS = new Set(['&&', '||', '??']);

const CASES = ['switch_statement_case', 'switch_expression_case'];
const MATCHES_ANYTHING = '^(case\\s+)?(_|(var|final)\\s+[\\w$]+)\\s*(:|=>|\\bwhen\\b)';
const GUARD = { regex: '^when$', not: { kind: 'identifier' } };

/** The branches that only the syntax tree shows: `?`, `case`, `when` and `on` all have other uses. */
export const BRANCH_RULES = {
  branch: {
    any: [
      { kind: 'conditional_expression' },
      { ...anyKind(...CASES), not: { regex: MATCHES_ANYTHING } },
      { kind: 'catch_clause' },
      {
        kind: 'type',
        ...quietly({ inside: { kind: 'try_statement' }, not: { precedes: { kind: 'catch_clause' } } }),
      },
    ],
  },
  guarded: { ...anyKind(...CASES, 'if_statement', 'if_element'), ...quietly({ has: GUARD }) },
};

/** An offset for each decision in the file. `code` is its tokens, less comments. */
export function branchesIn(parsed: Parsed<keyof typeof BRANCH_RULES>, code: readonly Token[]): number[] {
  const offsets = [...parsed.matches.branch, ...parsed.matches.guarded].map(({ start }) => start);
  for (const { kind, text, offset } of code) {
    const isOperator = kind === 'symbol' && OPERATORS.has(parsed.text.slice(offset, offset + 2));
    if (isOperator || (kind === 'word' && KEYWORDS.has(text))) offsets.push(offset);
  }
  return offsets;
}
