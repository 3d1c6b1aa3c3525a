import path from 'node:path';
import { expect, test } from '@jest/globals';
import { measuredCoverage } from '../../src/init/fit.ts';
import { withFloors } from '../../src/init/floors.ts';

const root = path.resolve('/shop');
const raise = (text, floors, folders = ['apps/a', 'apps/b']) =>
  withFloors(
    text,
    root,
    folders.map((name) => ({ name, dir: path.join(root, name) })),
    new Map(Object.entries(floors).map(([folder, floor]) => [path.join(root, folder), floor])),
  );

test('changes the number alone, in a file with comments, CRLF and a byte-order mark', () => {
  const text = (floor) =>
    `\uFEFF# Ours.\r\ngates: [analyze, coverage]\r\n\r\npackages:\r\n  # Old.\r\n  ./apps/a:\r\n    min-coverage: ${floor} # rising\r\n`;
  expect(raise(text('"60%"'), { 'apps/a': 62.5 })).toBe(text(62.5));
});

test("raises the top level for a repository's only package", () => {
  expect(raise('min-coverage: 50.00\n', { '.': 75 }, ['.'])).toBe('min-coverage: 75\n');
});

test.each([
  ['the top level', 'min-coverage: 50\n'],
  ['the top level, beside an empty `packages`', 'min-coverage: 50\npackages:\n'],
  ['a glob', 'packages:\n  apps/*: {min-coverage: 50}\n'],
])('gives a package an entry when it shares the floor of %s', (_, text) => {
  const raised = raise(text, { 'apps/a': 75 });
  expect(raised).toContain(text.trimEnd());
  expect(raised).toMatch(/apps\/a:\n {4}min-coverage: 75\n$/);
});

test.each([
  ['a later glob overrides', 'packages:\n  apps/a: {min-coverage: 10}\n  apps/*: {min-coverage: 50}\n'],
  ['is an anchor', 'packages:\n  apps/a: &old {min-coverage: 50}\n  apps/b: *old\n'],
  ['is an alias', 'packages:\n  apps/b: &old {min-coverage: 50}\n  apps/a: *old\n'],
  ['lends its number', 'packages:\n  apps/a: {min-coverage: &n 50}\n  apps/b: {min-coverage: *n}\n'],
])('adds a last entry beside one that %s, and raises that next time', (_, text) => {
  const entry = (floor) => `${text}  ./apps/a:\n    min-coverage: ${floor}\n`;
  expect(raise(text, { 'apps/a': 75 })).toBe(entry(75));
  expect(raise(entry(75), { 'apps/a': 80 })).toBe(entry(80));
});

test('refuses an edit that would change another package', () => {
  expect(() => raise('min-coverage: 50\n', { 'a(': 75 }, ['a(', 'ab'])).toThrow('Edit it by hand');
});

test('keeps CRLF and comments when it adds an entry beside one that it raises', () => {
  const text = '\uFEFFmin-coverage: 50\r\npackages:\r\n  apps/a:\r\n    min-coverage: 60.0 # rising\r\n';
  expect(raise(text, { 'apps/a': 70, 'apps/b': 80 })).toBe(
    `${text.slice(1).replace('60.0', '70')}  apps/b:\r\n    min-coverage: 80\r\n`,
  );
});

test.each([
  [2, 3, 66.66],
  [499, 1000, 49.9],
  [1500, 2000, 74.85],
  [2000, 2000, 100],
])('%d of %d lines give a floor of %d', (linesHit, linesFound, floor) => {
  expect(measuredCoverage({ coverage: { linesHit, linesFound } }).safeFloor).toBe(floor);
});
