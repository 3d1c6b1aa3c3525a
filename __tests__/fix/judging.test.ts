import { describe, expect, test } from '@jest/globals';
import { failuresIn } from '../../src/fix/goal/signatures.ts';
import { whyStuck } from '../../src/fix/progress.ts';

/** `test:ab` is the test gate with findings a and b; `coverage:a:7` has 7 uncovered lines. */
function stateOf(text) {
  const [gate, ids, count] = text.split(':');
  return ids && { gate, count: Number(count ?? ids.length), findings: [...ids].map((id) => ({ id })) };
}

test.each([
  ['test:ab', undefined],
  ['test:ab test:a', undefined],
  ['test:ab test:ba', 'no-progress'],
  ['test:ab test:ac', 'no-progress'],
  ['test:a test:ab', 'no-progress'],
  ['test:a test:bcd', undefined],
  ['analyze:a test:bcd', undefined],
  ['coverage:a:9 coverage:a:8', undefined],
  ['coverage:a:9 coverage:a:9', 'no-progress'],
  ['coverage:ab:9 coverage:a:9', 'no-progress'],
  ['test:a test:b test:a', 'oscillation'],
  ['test:a green test:a', 'oscillation'],
  ['test:a green test:b', undefined],
  ['analyze:a test:b analyze:c', 'oscillation'],
  ['analyze:a test:bc test:b analyze:d', 'oscillation'],
  ['coverage:a:9 test:b coverage:a:3', undefined],
  ['coverage:a:9 test:bc coverage:a:3 test:d', 'oscillation'],
])('%s gives %s', (rounds, stop) => {
  const states = rounds.split(' ').map((text) => stateOf(text) || undefined);
  expect(whyStuck(states.slice(0, -1), states.at(-1))?.stop).toBe(stop);
});

describe("a failure's signature", () => {
  const locate = (name) => (/^(src|my lib)\//.test(name) ? name : undefined);
  const failures = (text) => failuresIn(text.split('\n'), 'exit-1', locate);

  test.each([
    [
      "src/a.ts(3,7): error TS2322: Type 'x' is wrong.",
      "TS2322 @ src/a.ts:3: error TS2322: Type 'x' is wrong.",
    ],
    ['my lib/a.c:4:1: warning: unused\n    4 | int x;', 'warning @ my lib/a.c:4: warning: unused'],
    [
      'error[E0308]: mismatched types\n --> src/a.rs:2:5',
      'E0308 @ src/a.rs:2: error[E0308]: mismatched types',
    ],
    [
      'Traceback:\n  File "src/a.py", line 9, in <module>\n  File "src/b.py", line 2, in f\n    raise KeyError(k)\nKeyError: 1',
      'KeyError @ src/b.py:2: KeyError: 1',
    ],
    [
      'TypeError: no\n    at f (node:fs:1:1)\n    at g (src/a.js:8:2)\n    at src/b.js:1:1',
      'TypeError @ src/a.js:8: TypeError: no',
    ],
    ['src/a.c:1:9: error: no x\nsrc/a.c:1:9: note: said once', 'error @ src/a.c:1: error: no x'],
    ["not ok 1 - adds\n  error: 'no'\n  location: 'src/a.js:2:1'", 'exit-1 @ src/a.js:2: not ok 1 - adds'],
    ['0 errors\nFAILED: login', 'exit-1: FAILED: login'],
    ['one\nnot today', 'exit-1: not today'],
  ])('is read from %j', (output, fingerprint) => {
    expect(failures(output).map((each) => each.fingerprint)).toEqual([fingerprint]);
  });

  test('keeps its id through shifted lines, times and addresses, but not through another message', () => {
    const idOf = (text) => failures(text)[0].id;
    const id = idOf('src/a.c:1: error at 0x1f after 12ms in /tmp/x1/y on 2030-01-02T03:04:05Z: got 3');
    expect(idOf('src/a.c:9: error at 0xa0 after 1.5s in /tmp/q7/y on 2031-02-03T04:05:06Z: got 3')).toBe(id);
    expect(idOf('src/a.c:1: error at 0x1f after 12ms in /tmp/x1/y on 2030-01-02T03:04:05Z: got 4')).not.toBe(
      id,
    );
  });
});
