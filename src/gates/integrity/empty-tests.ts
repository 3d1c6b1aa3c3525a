import type { TestMatch } from '../../syntax/tests-matching.ts';
import { sharedUnits } from './shared-units.ts';
import { type Case, checksOf, holds } from './suites.ts';
import type { Sighting } from './weakening.ts';

/** The functions whose tests assert only what their callback does. Another wrapper may assert by itself. */
const TRANSPARENT = /^(test|testWidgets|blocTest|testWithGame|testWithFlameGame)$/;

export function emptyTests(matches: TestMatch<Case>[]): Sighting[] {
  return matches
    .flatMap(({ status, head }) => (status === 'new' ? head : []))
    .filter(
      (test) => TRANSPARENT.test(test.call.callee) && !test.skip && !checksOf(test)[0] && !isOpaque(test),
    )
    .map(({ file, line, label }) => ({
      kind: 'test-asserts-nothing',
      file,
      line,
      message: `The new test "${label}" asserts nothing. If it must only not throw, say so with \`returnsNormally\` or \`completes\`.`,
      identity: [label],
    }));
}

/** Whether the test may assert where we cannot see: by throwing or waiting, in a callback that it is handed, or afterwards. */
function isOpaque({ suite, call, wording, group }: Case): boolean {
  const { code, helpers, path, definitions } = suite;
  if (
    wording.some(
      (word, index) => word === 'throw' && /^[){]$/.test(wording[index - 1] ?? '') && wording.includes('if'),
    )
  )
    return true;
  // It times out unless the code under test completes it.
  if (wording.includes('Completer') && /\bawait \w+ \. future ;/.test(wording.join(' '))) return true;
  const callback = call.positional[1];
  if (callback && code.at(callback.from) !== '(' && !helpers.helperAt(path, code, callback.from)) return true;
  const owner = definitions.findLast((each) => each.name !== 'main' && holds(each, call));
  const parameters = owner ? code.pieces.slice(owner.head + 1, owner.from).map(({ text }) => text) : [];
  const callsParameter = (word: string, index: number) =>
    /^[a-z]/.test(word) && wording[index + 1] === '(' && parameters.includes(word);
  if (wording.some(callsParameter)) return true;
  return sharedUnits(suite).some(
    ({ name, checks, scope }) =>
      name.startsWith('tearDown') && checks[0] && (group?.label ?? '').startsWith(scope),
  );
}
