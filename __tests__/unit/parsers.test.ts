import { readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseDiagnostics } from '../../src/dart/analyzer.ts';
import { parseLcov } from '../../src/dart/coverage/hits.ts';
import { eventReader } from '../../src/dart/test/events.ts';
import { describeFailure } from '../../src/dart/test/failure.ts';
import { faultOf } from '../../src/dart/test/test-run.ts';
import { renderLcov } from '../../src/report/coverage.ts';
import { lineSplitter } from '../../src/support/lines.ts';
import { readHeader } from '../../src/syntax/directives.ts';
import { soloLines } from '../../src/syntax/solo.ts';
import { saysGenerated } from '../../src/workspace/generated.ts';
import { forAll, hostileText } from '../support/property.ts';

const dir = path.resolve('/repo/pkg');
const recording = (name) =>
  readFileSync(new URL(`../recordings/dart-test/${name}.jsonl`, import.meta.url), 'utf8');

function replay(text, exitCode) {
  const { events, read } = eventReader(dir);
  for (const line of text.split('\n')) read(line);
  const failed = events.tests.filter(({ status }) => status === 'failed');
  return { events, failed, fault: faultOf('dart test', events, { exitCode, stdout: '', stderr: '' }) };
}

describe('test events', () => {
  test.each([
    ['pass', 0, [], false],
    ['retry', 0, [], false],
    ['skipped', 0, [], false],
    ['fail', 1, [10, 12], false],
    ['compile', 1, [8], false],
    ['late', 1, [9], false],
    ['setupall', 1, [8], false],
    ['pass', 1, [], true],
    ['hang', 137, [], true],
  ])('the recording %s with exit code %i fails at lines %j', (name, exitCode, lines, isFaulty) => {
    const { failed, fault } = replay(recording(name), exitCode);
    expect(failed.map((each) => describeFailure(each, dir).line)).toEqual(lines);
    expect(fault !== undefined).toBe(isFaulty);
  });

  test('a passing stream that is cut anywhere, or has lost the end of a test, is no pass', () => {
    const whole = recording('pass').trim();
    forAll(
      fc.nat(whole.length - 1),
      (length) => void expect(replay(whole.slice(0, length), 0).fault).toBeDefined(),
    );
    for (const line of whole.split('\n').filter((each) => /"test(Start|Done)"/.test(each))) {
      expect(replay(whole.replace(line, ''), 0).fault).toBeDefined();
    }
  });

  test('nothing that a test prints changes its result', () => {
    const lines = recording('fail').split('\n');
    forAll(hostileText, (message) => {
      const print = JSON.stringify({ testID: 3, messageType: 'print', message, type: 'print' });
      const noisy = lines.flatMap((line) =>
        line.includes('"testID":3') ? [print, '[{"event":"x"}]', '', line] : line,
      );
      expect(replay(noisy.join('\r\n'), 1)).toMatchObject({
        fault: undefined,
        failed: [{ name: 'subtracts' }, { name: 'throws' }],
      });
    });
  });

  test("Windows' paths become the report's", () => {
    const { events } = replay(recording('pass').replaceAll('"test/', '"test\\\\'), 0);
    expect(events.tests[0].file).toBe('test/pass_test.dart');
  });
});

test('lines are the same wherever the chunks break', () => {
  forAll(fc.array(fc.stringMatching(/^[a-zé😀]{1,8}$/u)), fc.integer({ min: 1, max: 9 }), (lines, size) => {
    const seen = [];
    const splitter = lineSplitter(100, (line) => seen.push(line));
    const bytes = Buffer.from(lines.join('\r\n'));
    for (let start = 0; start < bytes.length; start += size)
      splitter.write(bytes.subarray(start, start + size));
    splitter.end();
    expect(seen).toEqual(lines);
  });
});

describe('lcov', () => {
  const name = fc.constantFrom('lib/a.dart', 'lib/end_of_record.dart', 'lib/é b:c.dart');
  const numbers = fc.uniqueArray(fc.integer({ min: 1, max: 500 }), { minLength: 1 });
  const files = fc.uniqueArray(
    fc.tuple(name, numbers).map(([file, lines]) => ({
      file,
      covered: lines.filter((n) => n % 2),
      uncovered: lines.filter((n) => n % 2 === 0),
    })),
    { selector: ({ file }) => file, minLength: 1 },
  );

  test('reads back what it writes, with any line ending', () => {
    forAll(files, fc.constantFrom('\n', '\r\n'), (written, ending) => {
      const expected = written.map(({ file, covered, uncovered }) => [
        path.join(dir, file),
        new Map([...covered, ...uncovered].map((line) => [line, line % 2 === 1])),
      ]);
      expect(parseLcov(renderLcov(written).replaceAll('\n', ending), { dir })).toEqual(new Map(expected));
    });
  });

  test('a record without its end is damage, not fewer lines', () => {
    forAll(files, (written) => {
      const text = renderLcov(written);
      expect(parseLcov(text.replace(/^end_of_record\n/m, ''), { dir })).toBeUndefined();
      expect(parseLcov(text.slice(0, -8), { dir })).toBeUndefined();
    });
  });

  test('repeated records merge, and other packages are left out', () => {
    const record = (file, hit) => `SF:${file}\nDA:1,${hit}\nend_of_record\n`;
    const hits = parseLcov(
      record('lib/a.dart', 1) + record('lib/a.dart', 0) + record('../other/lib/b.dart', 1),
      { dir },
    );
    expect(hits).toEqual(new Map([[path.join(dir, 'lib/a.dart'), new Map([[1, true]])]]));
  });
});

test('no stray output is a clean analysis', () => {
  forAll(hostileText, (text) => void expect(parseDiagnostics(text)).toBeUndefined());
  expect(parseDiagnostics('Analyzing x...\nNo issues found!\n')).toEqual([]);
});

describe('Dart source', () => {
  test('directives are read through comments, annotations and conditions', () => {
    const source =
      "#!/bin/dart\n/* /* import 'no.dart'; */ */\n@TestOn('vm')\nlibrary;\nimport 'a.dart' if (dart.library.io) \"b.dart\" as a;\npart 'c.dart';\n";
    expect(readHeader(source)).toMatchObject({
      annotated: true,
      declares: false,
      directives: [
        { uri: 'a.dart', alternatives: [{ name: 'dart.library.io', uri: 'b.dart' }] },
        { kind: 'part', uri: 'c.dart' },
      ],
    });
  });

  test('any text in a comment or a string hides no solo and makes none', () => {
    forAll(hostileText, (text) => {
      const literal = JSON.stringify(`${text} test('a', solo: true)`).replaceAll('$', '\\$');
      expect(
        soloLines(`// solo: true\nplay(${literal}, solo: true);\ntest(${literal}, () {}, solo: true);`),
      ).toEqual([3]);
    });
  });

  test.each([
    ['// GENERATED CODE - DO NOT MODIFY BY HAND', true],
    ['// Copyright.\n\n// This file is generated. Do not edit.', true],
    ['/// Generated by the server, an id is unique.\nclass Id {}', false],
    ['// Reads generated files.', false],
    ['class A {}\n// GENERATED CODE', false],
  ])('%j says that it is generated: %s', (source, expected) => {
    expect(saysGenerated(source)).toBe(expected);
  });
});
