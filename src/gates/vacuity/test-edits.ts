import type { DartTest } from '../../syntax/tests.ts';
import { callAt, definitionsIn } from '../../syntax/tests-calls.ts';
import { readCode } from '../../syntax/tests-code.ts';
import { edited } from './edits.ts';
import { SET_UP_ENDS, SET_UP_STARTS } from './marks.ts';

// These edits keep every line where it is, so that a report on the edited file speaks of the real one.

const MARKED_SET_UP = `((dynamic f) => setUp(() async { print('${SET_UP_STARTS}'); await f(); print('${SET_UP_ENDS}'); }))`;

/** Makes each `setUp` say when it starts and ends. The runner reports its failure as the test's own. */
export function withMarkedSetUps(source: string): string {
  if (!source.includes('setUp')) return source;
  const code = readCode(source);
  if (definitionsIn(code).some(({ name }) => name === 'setUp')) return source;
  const calls = code.pieces.filter(
    (_, index) => code.at(index) === 'setUp' && /^[;{})>]$/.test(code.at(index - 1)) && callAt(code, index),
  );
  return edited(
    source,
    calls.map(({ start, end }) => ({ start, end, text: MARKED_SET_UP })),
  );
}

export function withoutTests(source: string, tests: Iterable<DartTest>): string {
  const edits = [...tests].map(({ start, end, text }) => ({
    start,
    end,
    text: `null${text.replace(/[^\r\n]/g, '')}`,
  }));
  return edited(source, edits);
}
