import { type Call, callAt } from './tests-calls.ts';
import type { Code, Range } from './tests-code.ts';

/** package:test, package:checks, the mock libraries and golden tests, and whatever is named like them. */
const ASSERTS = /^_?(?:(?:expect|verify|assert)(?:[A-Z\d]\w*)?|fail|check(?:That)?|\w+MatchesGolden)$/;
/** As a method, `check` or `verify` is more likely the code under test. */
const ASSERTS_AS_METHOD = /^(?:expect(?:[A-Z]\w*)?|(?:assert|should)[A-Z]\w*|should)$/;
/** The arguments with which `blocTest` and its like assert. */
export const ASSERTING_ARGUMENTS = ['expect', 'errors'];

/** The calls in the range that assert by their name, outer ones first. */
export function assertionsIn(code: Code, { from, to }: Range): Call[] {
  const calls: Call[] = [];
  for (let index = from; index < to; index++) {
    if (code.pieces[index]?.kind !== 'word') continue;
    const name = code.at(index);
    const asserts = (code.at(index - 1) === '.' ? ASSERTS_AS_METHOD : ASSERTS).test(name);
    const call =
      (asserts || (name === 'TestFailure' && code.at(index - 1) === 'throw')) && callAt(code, index);
    if (call) calls.push(call);
  }
  return calls;
}
