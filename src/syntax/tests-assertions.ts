import { type Call, callAt } from './tests-calls.ts';
import type { Code, Range } from './tests-code.ts';

/** package:test, package:checks, the mock libraries and golden tests, and whatever is named like them. */
export const ASSERTING_NAME =
  /^_?(?:(?:expect|verify|assert)(?:[A-Z\d]\w*)?|fail|check(?:That)?|\w+MatchesGolden)$/;
/** As a method, `check` or `verify` is more likely the code under test. */
const ASSERTS_AS_METHOD = /^(?:expect(?:[A-Z]\w*)?|(?:assert|should)[A-Z]\w*|should)$/;
/** The arguments with which `blocTest` and its like assert. */
export const ASSERTING_ARGUMENTS = ['expect', 'errors'];

/** The call that starts here, if it asserts by its name. */
export function assertionAt(code: Code, index: number): Call | undefined {
  if (code.pieces[index]?.kind !== 'word') return undefined;
  const [before, name] = [code.at(index - 1), code.at(index)];
  const asserts = (before === '.' ? ASSERTS_AS_METHOD : ASSERTING_NAME).test(name);
  // package:test_descriptor checks files with `d.dir(…).validate()`.
  const validates = name === 'validate' && code.at((code.pieces[index - 2]?.partner ?? 0) - 3) === 'd';
  return asserts || validates || (name === 'TestFailure' && before === 'throw')
    ? callAt(code, index)
    : undefined;
}

/** Outer ones first. */
export function assertionsIn(code: Code, { from, to }: Range): Call[] {
  const calls: Call[] = [];
  for (let index = from; index < to; index++) {
    const call = assertionAt(code, index);
    if (call) calls.push(call);
  }
  return calls;
}
