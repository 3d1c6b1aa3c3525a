import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import { callAt } from '../../syntax/tests-calls.ts';
import { type Range, wordingOf } from '../../syntax/tests-code.ts';
import type { Check } from './checks.ts';
import { holds, type Suite } from './suites.ts';

/** What asserts for many tests at once: a helper, or all the `setUp` or `tearDown` callbacks of one group. */
export interface SharedUnit {
  name: string;
  isHook: boolean;
  /** The label of the group around it. */
  scope: string;
  line: number;
  wording: string[];
  checks: Check[];
}

export const sharedUnits = oncePer(({ code, helpers, path, cases, groups }: Suite): SharedUnit[] => {
  const unit = (name: string, range: Range, checks: Check[], isHook: boolean) => {
    const scope = groups.findLast(({ call }) => holds(call, range))?.label ?? '';
    return { name, isHook, scope, checks, line: code.spanOf(range).line, wording: wordingOf(code, range) };
  };
  const functions = helpers
    .definedIn(path)
    .filter((helper) => !cases.some(({ call }) => holds(call, helper) || holds(helper, call)))
    .map((helper) => unit(helper.name, helper, helpers.checksOf(helper), false));
  const hooks: SharedUnit[] = [];
  code.pieces.forEach(({ text }, index) => {
    const call = /^(setUp|tearDown)(All)?$/.test(text) ? callAt(code, index) : undefined;
    if (call) hooks.push(unit(text, call, helpers.checksIn(path, code, call), true));
  });
  const merged = [...groupBy(hooks, ({ name, scope }) => `${name} ${scope}`).values()].map((all) => ({
    ...(all[0] as SharedUnit),
    wording: all.flatMap(({ wording }) => wording),
    checks: all.flatMap(({ checks }) => checks),
  }));
  return [...functions, ...merged];
});
