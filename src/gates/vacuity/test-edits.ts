import type { DartTest } from '../../syntax/tests.ts';
import { callAt, closureBody } from '../../syntax/tests-calls.ts';
import { type Code, type Range, readCode } from '../../syntax/tests-code.ts';
import { type Edit, edited } from './edits.ts';
import { SET_UP_ENDS, SET_UP_STARTS, TEAR_DOWN_THREW } from './marks.ts';

// These edits keep every line where it is, so that a report on the edited file speaks of the real one.

/** Functions that wrap a hook's callback. A tear-down that dies in an emptied body says nothing of its test. */
const WRAPPERS = {
  setUp: `((dynamic f) => () async { print('${SET_UP_STARTS}'); await f(); print('${SET_UP_ENDS}'); })`,
  tearDown: `((dynamic f) => () async { try { await f(); } catch (e) { if ('$e'.startsWith('green-gate:')) return; print('${TEAR_DOWN_THREW}'); rethrow; } })`,
};

/** Makes each `setUp` and `tearDown` say how it went. The runner reports their failures as the test's own. */
export function withMarkedHooks(source: string): string {
  const code = readCode(source);
  const edits = code.pieces.flatMap((_, index): Edit[] => {
    const name = code.at(index);
    const callback = name === 'setUp' || name === 'tearDown' ? callbackOf(code, index) : undefined;
    if (!callback) return [];
    const { start, end } = code.spanOf(callback);
    return [
      { start, end: start, text: `${WRAPPERS[name as keyof typeof WRAPPERS]}(` },
      { start: end, end, text: ')' },
    ];
  });
  return edited(source, edits);
}

/** A function literal counts in any call of that name, and as the named argument of a `blocTest`. */
function callbackOf(code: Code, name: number): Range | undefined {
  const from = name + 2;
  const literal = code.at(from + 1) === ')' ? closureBody(code, { from, to: from }) : undefined;
  const isOfBloc = () => code.at(name + 1) === ':' && code.pieces.some(({ text }) => text === 'blocTest');
  if (literal && (code.at(name + 1) === '(' || isOfBloc())) return { from, to: literal.to };
  const [only, another] = callAt(code, name)?.positional ?? [];
  const isOwn = code.pieces.some((_, index) => code.at(index) === code.at(name) && isDeclared(code, index));
  return another || isOwn || !/^[;{})>]$/.test(code.at(name - 1)) ? undefined : only;
}

/** With a parameter, so that a call of it looks like one of the runner's. */
function isDeclared(code: Code, name: number): boolean {
  return code.at(name + 1) === '(' && code.at(name + 2) !== ')' && !callAt(code, name);
}

export function withoutTests(source: string, tests: Iterable<DartTest>): string {
  const edits = [...tests].map(({ start, end, text }) => ({
    start,
    end,
    text: `null${text.replace(/[^\r\n]/g, '')}`,
  }));
  return edited(source, edits);
}
