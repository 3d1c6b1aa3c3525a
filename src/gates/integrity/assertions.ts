import { oncePer } from '../../support/once.ts';
import { listSome, plural, shorten } from '../../support/words.ts';
import { callAt } from '../../syntax/tests-calls.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import type { Check } from './helpers.ts';
import { isLiteral, type Ledger, textOf } from './ledger.ts';
import { pairUp } from './pairing.ts';
import { type Case, checksOf, holds, type Suite } from './suites.ts';
import type { Sighting } from './weakening.ts';

/** A test, a helper or a file's set-up, on one side. */
interface Unit {
  checks: Check[];
  wording: string[];
}

/** The assertions that are gone with nothing in their place. An edited assertion is not one of them. */
function unaccounted(before: Unit, after: Unit, file: string, ledger: Ledger): Check[] {
  if (after.checks.length >= before.checks.length) return [];
  const { lost, gained } = pairUp(before.checks, after.checks, textOf);
  const count = (wording: string[], word: RegExp) => wording.filter((each) => word.test(each)).length;
  const gains = (word: RegExp) => count(after.wording, word) > count(before.wording, word);
  const fresh = new Set(gains(/^(for|forEach)$/) ? after.wording : gained.flatMap(({ wording }) => wording));
  const isFolded = ({ wording }: Check) => {
    const values = wording.filter(isLiteral);
    return values.length > 0 && values.every((word) => fresh.has(word));
  };
  const rest = lost.filter((check) => !ledger.isAboutRemoved(check.wording, file) && !ledger.claim(check));
  const missing = rest.filter(
    (check) => !isFolded(check) && !(check.wording[0] === 'fail' && gains(/^throws/)),
  );
  const replacements = gained.length - Number(missing.length < rest.length);
  return missing.length > Math.max(0, replacements) ? missing : [];
}

function removal(
  file: string,
  line: number,
  what: string,
  before: Unit,
  after: Unit,
  missing: Check[],
): Sighting[] {
  if (missing.length === 0) return [];
  const quoted = missing.map(({ text }) => `\`${shorten(text.replace(/\s+/g, ' '), 100)}\``);
  const message = `${what} goes from ${plural(before.checks.length, 'assertion')} to ${after.checks.length}. Gone: ${listSome(quoted, 3)}.`;
  return [{ kind: 'assertions-removed', file, line, message, identity: [what, ...missing.map(textOf)] }];
}

export function thinnedTests(matches: TestMatch<Case>[], ledger: Ledger): Sighting[] {
  return matches.flatMap(({ base, head }) => {
    // What an untouched test loses, a helper lost, and the helper answers for it.
    if (!base || !head || base.wording.join(' ') === head.wording.join(' ')) return [];
    const [before, after] = [base, head].map((test) => ({
      checks: checksOf(test),
      wording: test.wording,
    })) as [Unit, Unit];
    const missing = unaccounted(before, after, head.file, ledger);
    return removal(head.file, head.line, `"${head.label}"`, before, after, missing).map((each) => ({
      ...each,
      origin: base.suite.path,
    }));
  });
}

/** The helpers and the `setUp` and `tearDown` callbacks of a file, which assert for many tests at once. */
const sharedUnits = oncePer((suite: Suite) => {
  const { code, helpers, path, cases } = suite;
  const functions = [...helpers.definedIn(path).values()]
    .flat()
    .filter((helper) => !cases.some(({ call }) => holds(call, helper) || holds(helper, call)))
    .map((helper) => ({ name: helper.name, range: helper, checks: helpers.checksOf(helper) }));
  const hooks = code.pieces.flatMap((_, index) => {
    const call = /^(setUp|tearDown)(All)?$/.test(code.at(index)) ? callAt(code, index) : undefined;
    return call ? { name: call.callee, range: call, checks: helpers.checksIn(path, code, call) } : [];
  });
  return [...functions, ...hooks].map(({ name, range, checks }) => ({
    name,
    checks,
    line: code.spanOf(range).line,
    wording: code.pieces.slice(range.from, range.to).map(({ text }) => text),
    isHook: /^(setUp|tearDown)/.test(name),
    scope: suite.groups.findLast(({ call }) => holds(call, range))?.label ?? '',
  }));
});

export function thinnedHelpers(old: Suite, suite: Suite, ledger: Ledger): Sighting[] {
  const units = sharedUnits(suite);
  const { pairs, lost } = pairUp(
    sharedUnits(old),
    units,
    ({ name, wording }) => `${name} ${wording}`,
    ({ name, scope }) => `${name} ${scope}`,
    ({ name, isHook }) => (isHook ? undefined : name),
  );
  const emptied = lost
    .filter(({ isHook, scope }) => isHook && suite.cases.some(({ label }) => label.startsWith(scope)))
    .map((unit) => [{ ...unit, line: 1, checks: [], wording: [] }, unit] as [typeof unit, typeof unit]);
  return [...pairs, ...emptied].flatMap(([after, before]) =>
    `${before.wording}` === `${after.wording}`
      ? []
      : removal(
          suite.path,
          after.line,
          `\`${after.name}\``,
          before,
          after,
          unaccounted(before, after, suite.path, ledger),
        ),
  );
}

/** The functions whose tests assert only what their callback does. Another wrapper may assert by itself. */
const TRANSPARENT = /^(test|testWidgets|blocTest|testWithGame|testWithFlameGame)$/;

export function emptyTests(matches: TestMatch<Case>[]): Sighting[] {
  return matches.flatMap(({ status, head }): Sighting[] => {
    if (
      status !== 'new' ||
      head.skip ||
      checksOf(head).length > 0 ||
      !TRANSPARENT.test(head.call.callee) ||
      isOpaque(head)
    )
      return [];
    const message = `The new test "${head.label}" asserts nothing. If it must only not throw, say so with \`returnsNormally\` or \`completes\`.`;
    return [
      { kind: 'test-asserts-nothing', file: head.file, line: head.line, message, identity: [head.label] },
    ];
  });
}

/** Whether the test may assert where we cannot see: by throwing, in a callback that it is handed, or afterwards. */
function isOpaque({ suite, call, wording, group }: Case): boolean {
  const { code, helpers, path, definitions } = suite;
  if (wording.includes('throw')) return true;
  const callback = call.positional[1];
  if (callback && code.at(callback.from) !== '(' && !helpers.helperAt(path, code, callback.from)) return true;
  const owner = definitions.findLast((each) => each.name !== 'main' && holds(each, call));
  const parameters = owner ? code.pieces.slice(owner.head + 1, owner.from).map(({ text }) => text) : [];
  if (wording.some((word) => /^[a-z]/.test(word) && parameters.includes(word))) return true;
  return sharedUnits(suite).some(
    ({ name, checks, scope }) =>
      name.startsWith('tearDown') && checks[0] && (group?.label ?? '').startsWith(scope),
  );
}
