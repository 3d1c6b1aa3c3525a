import { shorten } from '../../support/words.ts';
import { anyKind, type Parsed, quietly, type Span } from '../../syntax/ast-grep.ts';
import { countBefore } from '../../syntax/ast-grep-spans.ts';
import { FUNCTION_RULES, functionsIn } from '../../syntax/functions.ts';
import { codeTokens, type Token } from '../../syntax/tokens.ts';
import { BRANCH_RULES, branchesIn } from './branches.ts';

/** Something with a complexity of its own. Any closure that is not one counts toward the unit around it. */
export interface Unit {
  name: string;
  line: number;
  complexity: number;
  /** Its tokens after the signature, less those of the units inside it. */
  code: Token[];
}

const CLOSURE = { kind: 'function_expression' };
const TAKES_CLOSURE = {
  kind: 'arguments',
  has: { any: [CLOSURE, { kind: 'named_argument', has: CLOSURE }] },
};
const IS_LABELLED = { has: { kind: 'arguments', has: { kind: 'string_literal', nthChild: 1 } } };
const IS_TEST = { regex: '^((group|setUp|tearDown|test)([A-Z]\\w*)?|[a-z]\\w*Test)[<(]' };

export const MEASURE_RULES = {
  ...FUNCTION_RULES,
  ...BRANCH_RULES,
  // Otherwise a test file's `main` would add up the branches of all its tests.
  registration: {
    kind: 'call_expression',
    ...quietly({
      inside: anyKind('expression_statement', 'function_body', 'function_expression_body'),
      has: TAKES_CLOSURE,
      any: [IS_LABELLED, IS_TEST],
    }),
  },
  variableWithClosure: {
    ...anyKind('static_final_declaration', 'initialized_identifier'),
    ...quietly({ has: { ...CLOSURE, stopBy: 'end' }, not: { inside: { kind: 'block', stopBy: 'end' } } }),
  },
};

type ParsedUnits = Parsed<keyof typeof MEASURE_RULES>;

interface Scope extends Pick<Span, 'start' | 'end'> {
  unit: Unit;
  codeStart: number;
  parent?: Scope;
}

/** The units of one file, in the order of the text. */
export function unitsIn(parsed: ParsedUnits): Unit[] {
  const scopes = scopesIn(parsed);
  const around = (offset: number, among = countBefore(scopes, offset + 1)) => {
    let scope = scopes[among - 1];
    while (scope && scope.end <= offset) scope = scope.parent;
    return scope;
  };
  for (const [index, scope] of scopes.entries()) scope.parent = around(scope.start, index);
  const code = [...codeTokens(parsed.text)];
  for (const token of code) {
    const scope = around(token.offset);
    if (scope && token.offset >= scope.codeStart) scope.unit.code.push(token);
  }
  for (const offset of branchesIn(parsed, code)) {
    const scope = around(offset);
    if (scope) scope.unit.complexity++;
  }
  return scopes.map(({ unit }) => unit);
}

function scopesIn(parsed: ParsedUnits): Scope[] {
  const scope = ({ start, end }: Span, name: string, line: number, codeStart = start): Scope => {
    return { start, end, codeStart, unit: { name, line, complexity: 1, code: [] } };
  };
  const { registration, variableWithClosure } = parsed.matches;
  return [
    ...functionsIn(parsed).map((each) => scope(each, each.name, each.signature.line, each.signature.end)),
    ...registration.map((call) => scope(call, nameOfCall(call.text), call.line)),
    ...variableWithClosure.map((each) => scope(each, /^[\w$]*/.exec(each.text)?.[0] ?? '', each.line)),
  ].sort((a, b) => a.start - b.start || b.end - a.end);
}

/** `test('adds')`, `router.get('/users')` or `setUp()`. */
function nameOfCall(call: string): string {
  const [, callee = '', label = ''] =
    /^([\w$.]*)[^(]*\(\s*(r?(['"]).*?\3|[\w$.]+)?/.exec(call.slice(0, 500)) ?? [];
  return `${callee}(${shorten(label, 80)})`;
}
