import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { asMap } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { shorten } from '../../support/words.ts';

export interface TestCase {
  name: string;
  /** The test file, relative to the package. */
  file: string;
  platform: string;
  /** Where in that file it is declared, when it is. */
  line?: number;
  /** Loading a file, a skipped file, `setUpAll` and `tearDownAll` are reported as tests too. */
  kind: 'test' | 'load' | 'suite' | 'hook';
  status: 'running' | 'passed' | 'failed' | 'skipped';
  skipReason?: string;
  /** What went wrong in the attempt before its last, if it had several. */
  retriedAfter?: TestCase['errors'];
  /** Of its last attempt. `isFailure` marks a failed expectation, as against anything else thrown. */
  errors: { text: string; stack: string; isFailure: boolean }[];
  /** What it printed, kept until it passes. */
  printed: string;
  /** The first exception that Flutter's framework printed for it. */
  exception?: string;
}

export interface TestEvents {
  tests: TestCase[];
  /** Undefined until the runner has said `done`. */
  success?: boolean;
  /** Lines that should have been events, and events about unknown tests. */
  unreadable: number;
}

export const MAX_EVENT_BYTES = 1024 * 1024;
const MAX_TEXT = 8000;
const MAX_ERRORS = 5;
/** Once failures hold this many characters in all, each further one keeps only a little. */
const PLENTY_OF_TEXT = 16_000_000;
const CUT_EVENT = /^\{"testID":(\d+),(?:"messageType":"\w+","(message)"|"(error)"):"/;

/** Follows the JSON reporter's lines. Memory grows with the number of tests, not with what they print. */
export function eventReader(packageDir: string) {
  const events: TestEvents = { tests: [], unreadable: 0 };
  const suites = new Map<unknown, Pick<TestCase, 'file' | 'platform'>>();
  const byId = new Map<unknown, TestCase>();
  let kept = 0;
  const room = () => (kept < PLENTY_OF_TEXT ? MAX_TEXT : 200);
  const relative = (file: string) =>
    relativePath(packageDir, path.resolve(packageDir, file.replaceAll('\\', '/')));

  function start(test: Record<string, unknown>): void {
    const suite = suites.get(test.suiteID);
    if (!suite || typeof test.name !== 'string') throw new Error('A test without a suite or a name.');
    const isHere = (url: unknown) =>
      String(url).startsWith('file:') && relative(fileURLToPath(String(url))) === suite.file;
    const line = isHere(test.root_url) ? test.root_line : isHere(test.url) && test.line;
    const { skipReason } = asMap(test.metadata);
    const started: TestCase = {
      ...suite,
      name: test.name,
      line: typeof line === 'number' ? line : undefined,
      kind: kindOf(test.name, test.groupIDs),
      status: 'running',
      skipReason: typeof skipReason === 'string' ? skipReason : undefined,
      errors: [],
      printed: '',
    };
    byId.set(test.id, started);
    events.tests.push(started);
  }

  function update(test: TestCase, event: Record<string, unknown>): void {
    if (event.type === 'error') {
      const [text = '', stack = ''] = [event.error, event.stackTrace].map((each) =>
        shorten(String(each ?? ''), room()),
      );
      if (test.errors.length < MAX_ERRORS) {
        test.errors.push({ text, stack, isFailure: event.isFailure === true });
        kept += text.length + stack.length;
      }
      // An error can follow a test's end, and no second `testDone` comes.
      if (test.status !== 'running') test.status = 'failed';
    } else if (event.type === 'print') {
      const message = String(event.message);
      if (test.errors.length > 0 && message === `Retry: ${test.name}`) {
        Object.assign(test, { retriedAfter: test.errors, errors: [], printed: '', exception: undefined });
      } else if (/^═+╡ EXCEPTION CAUGHT/.test(message) && !test.exception)
        test.exception = shorten(message, room());
      else if (test.status !== 'passed') {
        test.printed += `${shorten(message, room())}\n`;
        if (test.printed.length > 4 * room()) test.printed = shorten(test.printed, room());
      }
    } else if (event.result !== 'success' || test.status === 'failed' || test.errors.length > 0) {
      test.status = 'failed';
      kept += test.printed.length;
    } else Object.assign(test, { status: event.skipped ? 'skipped' : 'passed', printed: '' });
  }

  function accept(event: Record<string, unknown>): void {
    if (event.type === 'suite') {
      const { id, path: file, platform } = asMap(event.suite);
      suites.set(id, { file: relative(String(file)), platform: String(platform) });
    } else if (event.type === 'testStart') start(asMap(event.test));
    else if (event.type === 'done') events.success = event.success === true;
    else if (event.type === 'error' || event.type === 'print' || event.type === 'testDone') {
      const test = byId.get(event.testID);
      if (!test) throw new Error('An event for an unknown test.');
      update(test, event);
    }
  }

  return {
    events,
    /** `cut` says that only the line's start is given. */
    read(line: string, cut = false): void {
      // Flutter mixes banners and arrays of its own into standard output.
      if (!line.startsWith('{')) return;
      try {
        accept(cut ? salvage(line) : asMap(JSON.parse(line)));
      } catch {
        events.unreadable++;
      }
    },
  };
}

function kindOf(name: string, groups: unknown): TestCase['kind'] {
  if (Array.isArray(groups) && groups.length === 0) return 'load';
  if (name === '(suite)') return 'suite';
  return /(^| )\((setUpAll|tearDownAll)\)$/.test(name) ? 'hook' : 'test';
}

/** Only what a test prints or throws makes a line this long, and the line's start says which it is. */
function salvage(line: string): Record<string, unknown> {
  const match = CUT_EVENT.exec(line);
  if (!match) throw new Error('An event is too long.');
  const text = `${line.slice(match[0].length, match[0].length + 1000)} … [cut]`;
  return { testID: Number(match[1]), type: match[2] ? 'print' : 'error', message: text, error: text };
}
