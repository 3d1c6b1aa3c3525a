import type { TestCase } from '../../dart/test/events.ts';
import { describeFailure } from '../../dart/test/failure.ts';
import type { NewTestResult } from '../../report/types.ts';
import { firstLine, shorten } from '../../support/words.ts';
import type { Attempt } from './attempt.ts';
import { markIn, SET_UP_ENDS, SET_UP_STARTS, TEAR_DOWN_THREW } from './marks.ts';

/** What became of one test in one attempt. */
export interface Outcome {
  result: NewTestResult;
  /** What it failed with, or why it could not be measured. */
  detail: string;
  output?: string;
  /** For `needs-new-code`: the emptied body, and whether an assertion depends on the call. */
  body?: string;
  isAsserted?: boolean;
}

export function unknown(detail: string, output?: string): Outcome {
  return { result: 'could-not-determine', detail, output };
}

/** Of a test that was run. For `needs-new-code`, `isAsserted` is set only where an assertion itself failed. */
export function outcomeOf(test: TestCase, dir: string, fault: Attempt['fault']): Outcome {
  if (test.status === 'passed') return { result: 'vacuous', detail: 'It passed.' };
  if (test.status === 'skipped') return unknown('It was skipped.');
  if (test.status === 'running' && test.errors.length === 0)
    return unknown(`It never ended. ${fault?.reason ?? ''}`.trim());
  const printed = test.printed.replace(
    new RegExp(`^(${SET_UP_STARTS}|${SET_UP_ENDS}|${TEAR_DOWN_THREW})\n`, 'gm'),
    '',
  );
  const { message, output } = describeFailure({ ...test, printed }, dir);
  const detail = shorten(message, 500);
  const thrown = markIn(test.exception ?? test.errors[0]?.text ?? '');
  if (test.printed.lastIndexOf(SET_UP_STARTS) > test.printed.lastIndexOf(SET_UP_ENDS))
    return unknown(`Its set-up ${failureOf(message)}`, output);
  if (test.printed.includes(TEAR_DOWN_THREW) && test.errors.length === 1 && !test.errors[0]?.isFailure)
    return unknown(`Its tear-down ${failureOf(message)}`, output);

  const mark = thrown ?? markIn(printed);
  if (!mark) return { result: 'meaningful', detail, output };
  if (mark.gap === 'not-put-back')
    return unknown(
      `It needs the old ${mark.name}, which does not compile beside the new declarations.`,
      output,
    );
  const isAsserted = test.exception
    ? /\bTestFailure\b/.test(firstLine(test.exception.replace(/^.*\n/, '')))
    : test.errors[0]?.isFailure;
  return { result: 'needs-new-code', detail: `It needs ${mark.name}.`, output, body: mark.name, isAsserted };
}

/** Why a test that is missing from an attempt never started, if the attempt shows it. */
export function whyNotStarted(test: TestCase, attempt: Attempt, dir: string): Outcome | undefined {
  const [error] = attempt.errors.get(test.file) ?? [];
  if (error)
    return unknown(
      `Its file does not compile: ${firstLine(error.text)}`,
      `${error.file}:${error.line}: ${error.text}`.replace(dir, '.'),
    );
  const isItsSetUp = ({ name }: TestCase) =>
    name.endsWith('(setUpAll)') && test.name.startsWith(name.slice(0, -'(setUpAll)'.length));
  const cause = attempt.tests.find(
    (other) =>
      other.file === test.file &&
      /failed|running/.test(other.status) &&
      (other.kind === 'load' || isItsSetUp(other)),
  );
  if (!cause) return undefined;
  const { message, output } = describeFailure(cause, dir);
  const what = cause.kind === 'load' ? 'Loading its file' : 'Its setUpAll';
  return unknown(`${what} ${cause.status === 'running' ? 'never ended.' : failureOf(message)}`, output);
}

function failureOf(message: string): string {
  const mark = markIn(message);
  return mark ? `needs ${mark.name}. Call that in the test itself.` : `failed: ${shorten(message, 300)}`;
}
