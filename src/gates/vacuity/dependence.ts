import { countBefore } from '../../syntax/ast-grep-spans.ts';
import type { TestFile } from '../../syntax/tests.ts';
import { ASSERTING_ARGUMENTS, assertionsIn } from '../../syntax/tests-assertions.ts';
import { callAt } from '../../syntax/tests-calls.ts';
import { after, type Code, type Range } from '../../syntax/tests-code.ts';
import { blockAround, constantsIn, isBlock, statementAt, variablesIn } from './statements.ts';

/** A place in a test or a helper from which the emptied body was reached. */
export interface Frame {
  source: TestFile;
  offset: number;
}

/** What a widget test does with its `tester` shows in what it finds. */
const SEEN_THROUGH: Record<string, string> = { tester: 'find' };

/**
 * Whether an assertion depends on the call in these frames: the call is inside one, or a later one uses a
 * variable that the call's statement could have changed, directly or by way of other statements.
 * `helpers` are the files whose functions may assert for the test.
 */
export function dependsOnCall(frames: Frame[], helpers: TestFile[]): boolean {
  const asserting = assertingHelpers(helpers);
  return frames.some(({ source, offset }) => {
    const { code, tests, definitions } = source;
    const index = countBefore(code.pieces, offset + 1) - 1;
    const holds = ({ from, to }: Range) => from <= index && index < to;
    const scope =
      tests.map(({ call }) => call).find(holds) ??
      definitions.find((each) => each.name !== 'main' && holds(each));
    if (!scope) return false;
    const assertions = assertionsWith(code, scope, asserting);
    // A helper that asserts has a frame of its own, which shows whether it does so on this call.
    if (assertions.some((each) => holds(each) && (each.from !== index || !asserting.has(code.at(index)))))
      return true;
    const statement = statementAt(code, index, scope);
    const later = assertions.filter(({ to }) => to > index);
    const isGuarded = later.some(
      ({ from }) => code.at(from) === 'fail' && from < after(code, blockAround(code, index, scope)),
    );
    return (
      isGuarded ||
      reaches(
        code,
        [statement],
        { ...scope, from: statement.from },
        later.filter((each) => !holds(each)),
      )
    );
  });
}

/** Without a frame, as after an asynchronous gap: any statement of the file that names the body or its class counts. */
export function dependsOnName(source: TestFile, test: Range, body: string, helpers: TestFile[]): boolean {
  const { code } = source;
  const names = new Set(body.split('.').filter((name) => name !== 'new'));
  const others = source.tests.map(({ call }) => call).filter(({ from }) => from !== test.from);
  const whole = { from: 0, to: code.pieces.length };
  const seeds = code.pieces.flatMap((_, index) =>
    names.has(code.at(index)) && !others.some(({ from, to }) => from <= index && index < to) ? index : [],
  );
  const assertions = assertionsWith(code, test, assertingHelpers(helpers));
  const statements = seeds.map((index) => statementAt(code, index, whole));
  const isDirect = seeds.some((index) => assertions.some(({ from, to }) => from <= index && index < to));
  return isDirect || reaches(code, statements, test, assertions);
}

/** The functions that assert, themselves or through each other. */
function assertingHelpers(files: TestFile[]): Set<string> {
  const names = new Set<string>();
  for (let size = -1; size < names.size; ) {
    size = names.size;
    for (const { code, definitions } of files)
      for (const each of definitions)
        if (each.name !== 'main' && assertionsWith(code, each, names).length > 0) names.add(each.name);
  }
  return names;
}

function assertionsWith(code: Code, scope: Range, helpers: Set<string>): Range[] {
  const found: Range[] = assertionsIn(code, scope);
  for (let index = scope.from; index < scope.to; index++) {
    const call = callAt(code, index);
    // `check(x).equals(y)` goes on after its parenthesis.
    if (call?.callee === 'check') found.push({ from: index, to: statementAt(code, index, scope).to });
    // All that a `blocTest` builds and does leads to what it expects.
    const expects = call && [...ASSERTING_ARGUMENTS, 'verify'].some((key) => call.named.has(key));
    if (call && (expects || helpers.has(call.callee))) found.push(call);
  }
  return found;
}

/** Follows what the `seeds` touch through the statements of `scope`, in order, to the assertions. */
function reaches(code: Code, seeds: Range[], scope: Range, assertions: Range[]): boolean {
  const constants = constantsIn(code);
  const touched = new Set<string>();
  const touch = (range: Range) => {
    for (const name of variablesIn(code, range))
      if (!constants.has(name)) touched.add(name).add(SEEN_THROUGH[name] ?? name);
  };
  const isTouched = (range: Range) => variablesIn(code, range).some((name) => touched.has(name));
  seeds.forEach(touch);
  for (let from = scope.from, index = from; index < scope.to; index++) {
    if (code.at(index) !== ';' && !isBlock(code, index)) continue;
    const part = { from, to: index };
    from = index + 1;
    if (!isTouched(part) || assertions.some((each) => each.from === part.from)) continue;
    touch(part);
    // A loop or a condition decides whether the assertions inside it run.
    if (
      isBlock(code, index) &&
      assertions.some((each) => index < each.from && each.from < after(code, index))
    )
      return true;
  }
  return assertions.some(isTouched);
}
