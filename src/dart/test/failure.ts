import { existsSync, readdirSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { isWithin, relativePath } from '../../support/paths.ts';
import { shorten } from '../../support/words.ts';
import type { TestCase } from './events.ts';

export interface Failure {
  /** Relative to the package. */
  file: string;
  line: number;
  message: string;
  output: string;
}

const FLUTTER_STUB = 'Test failed. See exception logs above.';
const END_OF_EXCEPTION =
  /\n\n(When the exception was thrown|The relevant error-causing widget)|\n(The test description was|═{10})/;

/** Places in Flutter's hint, in Dart's own traces, in package:test's and in compiler errors. */
const PLACES = [
  /^ {2}(file:\S+\.dart) line (\d+)/gm,
  /\((file:\S+\.dart):(\d+)(?::\d+)?\)$/gm,
  /^(\S.{0,500}?\.dart) (\d+)(?::\d+)? {2}/gm,
  /(?:^|: )(\S[^:\n]{0,500}\.dart):(\d+):\d+: Error/gm,
];

/** What went wrong in a failed test, and the user's own line where it did. */
export function describeFailure(test: TestCase, packageDir: string): Failure {
  const errors = test.errors.filter((error) => !(test.exception && error.text.startsWith(FLUTTER_STUB)));
  const told = [
    test.exception,
    ...errors.map((error) => `${error.text.trimEnd()}\n${error.stack}`.trimEnd()),
  ];
  const trace = told.filter(Boolean).join('\n');
  const summary = test.exception?.replace(/^.*\n/, '').split(END_OF_EXCEPTION)[0] ?? errors[0]?.text;
  const printed = test.printed && `Printed:\n${test.printed.trimEnd()}`;

  const places = PLACES.flatMap((pattern) => [...trace.matchAll(pattern)]).flatMap(([, where = '', line]) => {
    const file = fileAt(where, packageDir);
    return file ? { file, line: Number(line) } : [];
  });
  const place =
    places.find(({ file }) => file === test.file) ?? (test.kind === 'load' ? places[0] : undefined);
  return {
    ...(place ?? { file: test.file, line: test.line ?? 1 }),
    message: shorten(summary?.trim() || 'The test failed without saying why.', 2000),
    output: shorten([trace, printed].filter(Boolean).join('\n\n'), 8000),
  };
}

function fileAt(where: string, packageDir: string): string | undefined {
  if (/^(package|dart):/.test(where)) return undefined;
  try {
    const file = where.startsWith('file:') ? fileURLToPath(where) : path.resolve(packageDir, where);
    return isWithin(packageDir, file) ? relativePath(packageDir, file) : undefined;
  } catch {
    return undefined; // Text that only looks like a URL.
  }
}

/** The images that Flutter wrote for this test's golden mismatches, relative to the package. */
export function goldenImages(test: TestCase, packageDir: string): string[] {
  const text = [test.exception, test.printed, ...test.errors.map((error) => error.text)].join('\n');
  const stems = [...text.matchAll(/Golden\s+"([^"]+)":/g)].map(([, key = '']) => path.posix.parse(key).name);
  const folder = path.posix.join(path.posix.dirname(test.file), 'failures');
  if (stems.length === 0 || !existsSync(path.join(packageDir, folder))) return [];
  return readdirSync(path.join(packageDir, folder))
    .filter((name) =>
      stems.includes(name.replace(/_(masterImage|testImage|maskedDiff|isolatedDiff)\.png$/, '')),
    )
    .map((name) => `${folder}/${name}`);
}
