// Flutter does not run here. These are events in the shape that its tool gives them.
import path from 'node:path';
import { expect, test } from '@jest/globals';
import { eventReader } from '../../src/dart/test/events.ts';
import { compileErrorsIn } from '../../src/gates/vacuity/compile-errors.ts';
import { measure } from '../../src/gates/vacuity/measure.ts';
import { widgetEvents } from '../support/flutter.ts';

const DIR = path.resolve('/app');
const FILE = 'test/badge_test.dart';
const SOURCE = `void main() {
  testWidgets('fails', (tester) async => expect(find.text('a'), findsOneWidget));
  testWidgets('pumps', (tester) async {
    await tester.pumpWidget(const Badge());
    expect(find.text('a'), findsOneWidget);
  });
  testWidgets('pumps without a frame', (tester) async {
    await tester.pumpWidget(const Badge());
    expect(find.text('a'), findsOneWidget);
  });
  testWidgets('looks away', (tester) async {
    await tester.pumpWidget(const Badge());
    expect(1, 1);
  });
  testWidgets('passes', (tester) async {});
}`;
const thrown = (what, text, line) =>
  `The following ${what}:\n${text}\n\nWhen the exception was thrown, this was the stack:\n` +
  `#0      Badge.build (package:app/badge.dart:4:5)\n${line ? `#9      main.<anonymous closure> (<file>:${line}:18)` : ''}`;
const diedAt = (line) =>
  thrown('message was thrown building Badge', 'green-gate:taken-out(Badge.build)', line);

test("reads a widget test's result from the exception that Flutter printed", async () => {
  const { events, read } = eventReader(DIR);
  const recorded = widgetEvents(FILE, [
    {
      name: 'fails',
      line: 2,
      exception: thrown('TestFailure was thrown running a test', 'Expected: one', 2),
    },
    { name: 'pumps', line: 3, exception: diedAt(4) },
    { name: 'pumps without a frame', line: 7, exception: diedAt() },
    { name: 'looks away', line: 11, exception: diedAt(12) },
    { name: 'passes', line: 15 },
  ]);
  for (const event of recorded) read(JSON.stringify(event).replaceAll('<package>', DIR));
  const runner = { attempt: async () => ({ tests: events.tests, errors: new Map() }) };
  const pkg = { dir: DIR, config: { packages: new Map() } };
  const { outcomes } = await measure(
    pkg,
    events.tests.slice(1),
    new Map([[path.join(DIR, FILE), SOURCE]]),
    runner,
  );

  expect([...outcomes].map(([{ name }, { result, isAsserted }]) => [name, result, isAsserted])).toEqual([
    ['fails', 'meaningful', undefined],
    ['pumps', 'needs-new-code', true],
    ['pumps without a frame', 'needs-new-code', true],
    ['looks away', 'needs-new-code', false],
    ['passes', 'vacuous', undefined],
  ]);
  expect([...outcomes.values()][0].detail).toContain('Expected: one');
});

test("finds the compiler's errors in Flutter's account of a file that did not load", () => {
  const text =
    `Failed to load "${DIR}/${FILE}": Compilation failed for testPath=${DIR}/${FILE}: ` +
    `${FILE}:4:35: Error: Couldn't find constructor 'Badge'.\n    const Badge());\n          ^^^^^\n` +
    "lib/a b.dart:1:2: Context: Found this candidate.\nlib/a b.dart:7:1: Error: Type 'Size' not found.";
  expect(compileErrorsIn(text, DIR).map(({ file, line, column }) => [file, line, column])).toEqual([
    [path.join(DIR, FILE), 4, 35],
    [path.join(DIR, 'lib/a b.dart'), 7, 1],
  ]);
});
