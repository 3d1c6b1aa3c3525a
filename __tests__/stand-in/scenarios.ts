/** Seven lines, because each recording's first declaration is on line 8. */
const file = (body: string, annotation = '') => `${annotation}
library;
import 'dart:async';
import 'dart:io';
import 'package:test/test.dart';

void main() {
${body}
}
`;

/** For each recording, a test file that gives it, line for line, and the exit code (none if killed). */
export const scenarios: Record<string, { source: string; exitCode?: number }> = {
  pass: {
    exitCode: 0,
    source: file(`  group('add', () {
    test('sums', () => expect(1 + 1, 2));
    test('later', () => fail('ran'), skip: 'not yet');
  });`),
  },
  fail: {
    exitCode: 1,
    source: file(`  test('subtracts', () {
    print('::warning::from a test');
    expect(2, 1);
  });
  test('throws', () => throw StateError('boom'));`),
  },
  compile: { exitCode: 1, source: file(`  test('new api', () => expect(mul(2, 2), 4));`) },
  exit0: {
    exitCode: 0,
    // The reporter writes in the background, so an exit at once would race its last event.
    source: file(`  test('fails', () => expect(1, 2));
  test('exits', () => Future.delayed(Duration(seconds: 1), () => exit(0)));`),
  },
  hang: {
    source: file(`  test('spins', () { while (true) {} }, timeout: Timeout(Duration(milliseconds: 200)));`),
  },
  late: {
    exitCode: 1,
    source: file(`  test('late error', () {
    second.future.then((void _) /* column 51 */ { throw StateError('late'); });
  });
  test('waits', () { second.complete(); return Future.delayed(Duration(milliseconds: 200)); });`).concat(
      'final second = Completer<void>();\n',
    ),
  },
  retry: {
    exitCode: 0,
    source: file(`  var attempts = 0;
  test('flaky', () => expect(++attempts, 2), retry: 1);`),
  },
  setupall: {
    exitCode: 1,
    source: file(`  setUpAll(() => throw StateError('no database'));
  test('queries', () {});`),
  },
  skipped: { exitCode: 0, source: file(`  test('never', () => fail('ran'));`, "@Skip('whole file')") },
  solo: {
    exitCode: 0,
    source: file(`  test('focused', () {}, solo: true);
  test('broken', () => fail('ran'));`),
  },
  timeout: {
    exitCode: 1,
    source: file(
      `  test('slow', () => Completer<void>().future, timeout: Timeout(Duration(milliseconds: 200)));`,
    ),
  },
};
