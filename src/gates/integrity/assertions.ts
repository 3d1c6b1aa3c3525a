import { listSome, plural, shorten } from '../../support/words.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import { type Check, isLiteral, textOf } from './checks.ts';
import type { Ledger } from './ledger.ts';
import { pairUp } from './pairing.ts';
import { type SharedUnit, sharedUnits } from './shared-units.ts';
import { type Case, checksOf, type Suite } from './suites.ts';
import { LOOP } from './tables.ts';
import type { Sighting } from './weakening.ts';

type Unit = Pick<SharedUnit, 'checks' | 'wording' | 'line'>;

const SAYS_LITTLE = /^(isNotNull|isNotEmpty|isA <.*> \( \))$/;

/** The assertions that are gone with nothing in their place. An edited assertion is not one of them. */
function unaccounted(before: Unit, after: Unit, isElsewhere: (check: Check) => boolean): Check[] {
  if (after.checks.length >= before.checks.length) return [];
  const { lost, gained } = pairUp(before.checks, after.checks, textOf);
  const count = ({ wording }: Unit, word: RegExp) => wording.filter((each) => word.test(each)).length;
  const gains = (word: RegExp) => count(after, word) > count(before, word);
  const fresh = new Set([...(gains(LOOP) ? after.wording : []), ...gained.flatMap(({ wording }) => wording)]);
  const wholes = gained
    .filter(({ expected }) => expected && !SAYS_LITTLE.test(expected))
    .map(({ actual }) => `${actual} `);
  /** Into a loop, a matcher of the whole object, or `throwsA`. */
  const isFolded = ({ wording, actual = '' }: Check) => {
    if (wording[0] === 'fail') return gains(/^throws/);
    const parts = [...wording.filter(isLiteral), ...actual.split(' ').filter((word) => /^\w/.test(word))];
    const isPart = wholes.some(
      (whole) => actual.startsWith(whole) && /^[.[!?]/.test(actual.slice(whole.length)),
    );
    return isPart || (parts.length > 0 && parts.every((word) => fresh.has(word)));
  };
  const isImplied = ({ actual, expected }: Check) =>
    expected === 'isNotNull' &&
    after.checks.some((each) => /^[.!]/.test(textOf(each).split(` ${actual} `)[1] ?? ''));
  const rest = lost.filter((check) => !isElsewhere(check) && !isImplied(check));
  const missing = rest.filter((check) => !isFolded(check));
  // What took in others replaces no more.
  const replacements = Math.max(0, gained.length - Number(missing.length < rest.length));
  return missing.length > replacements ? missing : [];
}

function removal(
  what: string,
  old: Suite,
  file: string,
  before: Unit,
  after: Unit,
  ledger: Ledger,
  isMoved: Ledger['claim'],
): Sighting[] {
  // What an untouched test loses, a helper lost, and the helper answers for it.
  if (before.wording.join(' ') === after.wording.join(' ')) return [];
  const missing = unaccounted(
    before,
    after,
    (check) => ledger.isAboutRemoved(check.wording, old) || isMoved(check),
  );
  if (missing.length === 0) return [];
  const quoted = missing.map(({ text }) => `\`${shorten(text.replace(/\s+/g, ' '), 100)}\``);
  const message = `${what} goes from ${plural(before.checks.length, 'assertion')} to ${after.checks.length}. Gone or changed: ${listSome(quoted, 3)}.`;
  const identity = [what, ...missing.map(textOf)];
  return [{ kind: 'assertions-removed', file, line: after.line, message, identity, origin: old.path }];
}

export function thinnedTests(matches: TestMatch<Case>[], ledger: Ledger): Sighting[] {
  const unitOf = (test: Case): Unit => ({
    wording: test.wording,
    line: test.line,
    get checks() {
      return checksOf(test);
    },
  });
  return matches.flatMap(({ base, head }) =>
    base && head
      ? removal(`"${head.label}"`, base.suite, head.file, unitOf(base), unitOf(head), ledger, ledger.claim)
      : [],
  );
}

export function thinnedHelpers(old: Suite, suite: Suite, ledger: Ledger): Sighting[] {
  const asserting = sharedUnits(old).filter(({ checks }) => checks[0]);
  if (asserting.length === 0) return [];
  const { pairs, lost } = pairUp(
    asserting,
    sharedUnits(suite),
    ({ name, wording }) => `${name} ${wording}`,
    ({ name, scope }) => `${name} ${scope}`,
    ({ name, isHook }) => (isHook ? undefined : name),
  );
  // A helper that is gone leaves its callers edited. A hook leaves no trace.
  for (const hook of lost.filter(
    ({ isHook, scope }) => isHook && suite.cases.some(({ label }) => label.startsWith(scope)),
  ))
    pairs.set({ ...hook, line: 1, checks: [], wording: [] }, hook);
  return [...pairs].flatMap(([after, before]) =>
    removal(`\`${after.name}\``, old, suite.path, before, after, ledger, ledger.isStillWritten),
  );
}
