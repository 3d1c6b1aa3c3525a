import { idMaker } from '../../report/finding-id.ts';
import type { Finding } from '../../report/types.ts';
import { shorten } from '../../support/words.ts';

const MAX_FAILURES = 500;
const MAX_LINE_CHARACTERS = 1000;
/** `file:3:5`, `file(3,5)`, `File "file", line 3` and `file: line 3`. */
const PLACE =
  /(?<![^\s"'([])(?:file:\/\/)?((?:[A-Z]:)?[^\s"'():[]+)(?::|\(|",? line |: line )(\d+)(?:[:,]\d+)?\)?/g;
/** The same at the start of a line, where a name may hold spaces. */
const LEADING_PLACE = /^([^:(]+)[:(](\d+)(?:[:,]\d+)?\)?/g;
const SOUNDS_BAD = /error|exception|\bfail(s|ed|ure)?\b|\bfatal\b|\bpanic|^\s*not ok\b|[✖✗✕]/i;
const SAYS_NONE = /\b(0|no) (errors?|fail\w*)|\b(errors?|fail\w*):? 0\b/i;
/** A place without a message of its own: a stack frame, rustc's arrow or TAP's location. */
const FRAME = /^\s*((test )?at |#\d+ |--> |File "|location: )|:\d+:\d+\)$/;
const ASIDE = /^:? note:/;
const CLASS = /\b[A-Z]{1,4}\d{3,5}\b|\b[A-Z]\w*(?:Error|Exception)\b|\b(?:error|warning)\b/g;

/** The repository's path for a name that a tool printed, if it is a file there. */
export type Locate = (name: string) => string | undefined;

interface Failure {
  text: string;
  file?: string;
  line?: number;
}

/** Takes out what differs between two runs that fail alike. */
export function normalise(text: string): string {
  return text
    .replace(/\d{4}-\d\d-\d\d[T ]?[\d:_.,]*Z?|\b\d\d:\d\d(:\d\d)?([.,]\d+)?\b/g, '<time>')
    .replace(/\b\d+(\.\d+)? ?(ns|µs|ms|s|secs?|seconds?|m|min)\b/g, '<time>')
    .replace(/\b0x[\da-f]+\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{12,}\b/gi, '<id>')
    .replace(/(\/tmp|\/var\/folders|\\Temp)[/\\]\S+/g, '<tmp>')
    .replace(/(\b(?:pid|process|port|seed|line)\b[ =:]*|(?:\.\w+|localhost):)\d+(:\d+)?/gi, '$1<n>')
    .replace(/\s+/g, ' ')
    .replace(/^[\s:,-]+|[\s:]+$/g, '');
}

/** The failures in a command's output: those with a place, or else the lines that tell of one, or else its end. */
export function failuresIn(output: string[], fallbackClass: string, locate: Locate): Finding[] {
  const lines = output.map((line) => line.slice(0, MAX_LINE_CHARACTERS)).filter((line) => line.trim());
  const candidates = [placed(lines, locate), lines.filter(soundsBad).map((text) => ({ text }))];
  const failures: Failure[] = candidates.find(({ length }) => length > 0) ?? [
    { text: lines.at(-1) ?? 'No output.' },
  ];
  const idOf = idMaker('goal');
  return failures.slice(0, MAX_FAILURES).map(({ text, file, line = 1 }) => {
    const kinds = text.match(CLASS) ?? [];
    const kind = kinds.find((each) => /^[A-Z]/.test(each)) ?? kinds[0] ?? fallbackClass;
    const message = normalise(text);
    return {
      // As everywhere, the line is in the fingerprint and not in the id: a shifted failure is the same failure.
      id: idOf(file ?? '.', kind, message),
      fingerprint: `${kind}${file ? ` @ ${file}:${line}` : ''}: ${shorten(message, 200)}`,
      severity: 'error',
      blocking: true,
      file: file ?? '.',
      line,
      message,
    };
  });
}

const soundsBad = (line: string) =>
  SOUNDS_BAD.test(line) && !SAYS_NONE.test(line.replace(/[1-9]\d* (error|fail).*/i, ''));

function placed(lines: string[], locate: Locate): Failure[] {
  const failures: Failure[] = [];
  let heading: string | undefined;
  // Python names the error after its frames, of which the last is the innermost. Others name it first.
  let awaiting: Omit<Failure, 'text'> | undefined;
  for (const text of lines) {
    const place = placeIn(text, locate);
    if (FRAME.test(text) || (place && !/[a-z]{2}/i.test(place.text))) {
      if (!place) continue;
      if (heading && !text.includes('File "')) failures.push({ ...place, text: heading });
      else awaiting = place;
      heading = undefined;
    } else if (place) {
      if (!ASIDE.test(place.text)) failures.push(place);
    } else if (soundsBad(text) && !(awaiting && /^\s/.test(text))) {
      if (awaiting) failures.push({ ...awaiting, text });
      // TAP follows a test's name with fields that are alike for every failure.
      if (!heading?.trimStart().startsWith('not ok')) heading = awaiting ? undefined : text;
      awaiting = undefined;
    }
  }
  return failures;
}

function placeIn(text: string, locate: Locate): Failure | undefined {
  for (const [whole, name = '', line] of [...text.matchAll(LEADING_PLACE), ...text.matchAll(PLACE)]) {
    const file = locate(name);
    if (file) return { file, line: Math.max(1, Number(line)), text: text.replace(whole, '') };
  }
  return undefined;
}
