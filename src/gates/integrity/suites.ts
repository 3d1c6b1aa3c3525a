import { oncePer } from '../../support/once.ts';
import { spansIn } from '../../syntax/ast-grep-spans.ts';
import { type DartTest, type Declaration, declare, type TestFile, withBody } from '../../syntax/tests.ts';
import { ASSERTING_ARGUMENTS } from '../../syntax/tests-assertions.ts';
import { callAt } from '../../syntax/tests-calls.ts';
import type { Range } from '../../syntax/tests-code.ts';
import { type Check, checkOf } from './checks.ts';
import type { Helper, Helpers } from './helpers.ts';
import type { Sides, Tree } from './sides.ts';
import { parse, type Source } from './sources.ts';

/** A changed file of test code, on one side. */
export interface Suite extends TestFile {
  source: Source;
  /** Its path on this side. */
  path: string;
  tree: Tree;
  helpers: Helpers;
  cases: Case[];
}

/** A test, or a call to a function that declares tests. */
export interface Case extends DartTest {
  /** Its file's path at the head. */
  file: string;
  suite: Suite;
  /** The function that declares the tests, for such a call. */
  via?: Helper;
}

export function isTestCode(file: string, text: string): boolean {
  const importsRunner =
    /^import ['"]package:(test|flutter_test|bloc_test)\/(test|flutter_test|bloc_test|scaffolding)\.dart/m;
  return (
    (/(^|\/)(\w+_)?test\/|_test\.dart$/.test(file) && !/(^|\/)(lib|bin)\/(?!.*\btest\/)/.test(file)) ||
    importsRunner.test(text)
  );
}

export const whole = ({ code }: Suite): Range => ({ from: 0, to: code.pieces.length });
export const holds = (outer: Range, inner: Range) => outer.from <= inner.from && inner.to <= outer.to;

export function suiteOf(sides: Sides, source: Source, side: 'base' | 'head', helpers: Helpers): Suite {
  const [path, text] =
    side === 'head' ? [source.path, source.text] : [source.oldPath ?? source.path, source.baseText];
  const suite: Suite = { ...parse(sides, text), source, path, tree: sides[side], helpers, cases: [] };
  const { code, tests, groups } = suite;
  const place = (test: DartTest, via?: Helper) =>
    suite.cases.push({ ...test, file: source.path, suite, via });
  let next = 0;
  for (let index = 0; index < code.pieces.length; index++) {
    const helper = helpers.helperAt(path, code, index);
    const via = helper && declaresTests(helper) ? helper : undefined;
    const test = tests[next];
    if (test?.call.from === index) {
      place(test, via);
      index = test.call.to - 1;
      next++;
    } else if (via) {
      const call = callAt(code, index);
      // What takes a callback full of tests is a group.
      if (!call || (test && test.call.from < call.to)) continue;
      const declaration = declare(
        code,
        call,
        groups.findLast((group) => holds(group.call, call)),
        true,
      );
      place(named(withBody(code, declaration), suite), via);
      index = call.to - 1;
    }
  }
  return suite;
}

const declaresTests = oncePer((helper: Helper) =>
  helper.parsed.tests.some(({ call }) => holds(helper, call)),
);

/** A call without a description goes by its function's name, and all its arguments are its body. */
function named(test: DartTest, { code }: Suite): DartTest {
  const { call, group } = test;
  if (code.pieces[call.positional[0]?.from ?? -1]?.kind === 'string' && call.positional.length > 1)
    return test;
  const name = `${call.callee}(${test.name})`;
  return {
    ...test,
    name,
    label: group ? `${group.label} ${name}` : name,
    wording: checkOf(code, call).wording,
  };
}

/** The assertions that a test makes, also through helpers. */
export const checksOf = oncePer(({ call, suite }: Case): Check[] => {
  const stated = ASSERTING_ARGUMENTS.flatMap((key) => call.named.get(key) ?? []);
  return [
    ...stated.map((each) => checkOf(suite.code, { ...each, from: each.from - 2 })),
    ...suite.helpers.checksIn(suite.path, suite.code, call),
  ];
});

/** The test and the groups around it, from the inside out. */
export function scopesOf(test: Declaration): Declaration[] {
  return test.group ? [test, ...scopesOf(test.group)] : [test];
}

/** The pieces of a range that are in no test. */
export function outsideTests(suite: Suite, { from, to }: Range = whole(suite)): Range[] {
  const ranges: Range[] = [];
  let start = from;
  for (const { call } of spansIn(suite.cases, suite.code.spanOf({ from, to }))) {
    ranges.push({ from: start, to: call.from });
    start = call.to;
  }
  return [...ranges, { from: start, to }];
}
