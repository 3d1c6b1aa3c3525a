// What edited code throws or prints, so that a test's report shows where it was. No mark holds a space,
// because Flutter wraps what it reports.

/** `taken-out` stands for new code. `not-put-back` stands for old code that no longer compiles. */
export type Gap = 'taken-out' | 'not-put-back';

export const SET_UP_STARTS = 'green-gate:set-up-starts';
export const SET_UP_ENDS = 'green-gate:set-up-ends';
export const TEAR_DOWN_THREW = 'green-gate:tear-down-threw';

/** A Dart string. Thrown as it is, it needs no import, and no `on` clause or matcher of errors takes it. */
export function markOf(gap: Gap, name: string): string {
  return `r'green-gate:${gap}(${name.replace(/[\s'()]+/g, '_')})'`;
}

/** The last mark in what a test threw or printed. */
export function markIn(text: string): { gap: Gap; name: string } | undefined {
  const [, gap, name] = [...text.matchAll(/green-gate:(taken-out|not-put-back)\(([^\s()]+)\)/g)].at(-1) ?? [];
  return name ? { gap: gap as Gap, name } : undefined;
}
