import { readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from '@jest/globals';
import Ajv from 'ajv';
import { parse } from 'yaml';
import { loadConfiguration } from '../../src/settings/load.ts';
import { parseSettings } from '../../src/settings/parse.ts';
import { SETTING_NAMES } from '../../src/settings/schema.ts';
import { matcher } from '../../src/support/globs.ts';
import { projectRoot } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

const CLEAN = 'min-coverage: 80\ngates: [analyze, test]\ngenerated: [lib/a/**, "lib/{b,c}.dart"]\n';

function settingsOf(text, flags = {}, folder = 'apps/shop') {
  const root = temporaryFolder();
  writeFiles(root, { 'green-gate.yaml': text });
  return loadConfiguration(root, root, parseSettings(flags, 'Flag')).forPackage({
    dir: path.join(root, folder),
    name: 'shop',
  });
}

test('a flag beats a packages entry, which beats earlier entries and the top level', () => {
  const text =
    'min-coverage: 1\ntimeout: 5\npackages:\n  apps/*: { min-coverage: 2, fail-on: info }\n  apps/shop: { min-coverage: 3 }\n';
  expect(settingsOf(text)).toMatchObject({ 'min-coverage': 3, 'fail-on': 'info', timeout: 5 });
  expect(settingsOf(text, {}, 'tools/x')).toMatchObject({ 'min-coverage': 1, 'fail-on': 'warning' });
  expect(settingsOf(text, { 'min-coverage': '4' })).toMatchObject({ 'min-coverage': 4, 'fail-on': 'info' });
});

test.each([
  ['CRLF and a byte-order mark', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['CR alone, after a comment', `# Ours.\n${CLEAN}`.replaceAll('\n', '\r')],
  [
    'comments, a percent sign and commas',
    '# Ours.\nmin-coverage: 80% # why\ngates: analyze, test\ngenerated: lib/a/**, lib/{b,c}.dart\n',
  ],
  ['spaces', 'min-coverage: "80"\ngates: Analyze test\ngenerated: lib/a/** lib/{b,c}.dart\n'],
  [
    'lines and backslashes',
    'min-coverage: 80.0\ngates: |\n  analyze\n  test\ngenerated: |\n  .\\lib\\a\\**\n  ./lib/{b,c}.dart\n',
  ],
  [
    'anchors',
    `packages:\n  other: &shared\n${CLEAN.replace(/^(?=.)/gm, '    ')}  apps/shop/:\n    <<: *shared\n`,
  ],
])('a file with %s gives the clean result', (_, text) => {
  expect({ ...settingsOf(text), packages: {} }).toEqual(settingsOf(CLEAN));
});

test.each([
  ['packages:\n  a: { min_coverage: 1 }\n', 'Did you mean "min-coverage"?'],
  ['packages:\n  a: { exclude: [b] }\n', 'Move it to the top level'],
  ['min-coverage: 80\nmin-coverage: 1\n', 'line 2'],
  ['min-coverage: 0,8\n', 'min-coverage'],
  [Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'), 'Save it as UTF-8'],
  [`# ${'x'.repeat(2 ** 20)}`, 'limit of 1 MiB'],
  [`a: ${'['.repeat(100_000)}`, 'not valid YAML'],
  [
    `a: &a [x]\n${[...'bcdefghi'].map((key, at) => `${key}: &${key} [${`*${'abcdefgh'[at]},`.repeat(9)}]\n`).join('')}`,
    'alias',
  ],
])('bad file %# is refused with its cause', (text, cause) => {
  expect(() => settingsOf(text)).toThrow(cause);
});

test('versions and ids that look like numbers keep their spelling', () => {
  const text = 'dart-define: {V: 1.10, N: 7}\naccepted:\n  012345678901: a\n  1234e5678901: b\n';
  const { 'dart-define': defines, accepted } = settingsOf(text);
  expect([defines, accepted]).toEqual([['V=1.10', 'N=7'], { '012345678901': 'a', '1234e5678901': 'b' }]);
});

test('globs mean what they do in either dialect', () => {
  expect(['lib/a.g.dart', 'lib/src/a.g.dart', 'a.dart'].map(matcher(['lib/**.g.dart']))).toEqual([
    true,
    true,
    false,
  ]);
  expect(['lib/a.dart', 'lib/keep.dart'].map(matcher(['lib/**/*.dart', '!lib/keep.dart']))).toEqual([
    true,
    false,
  ]);
});

test('action.yml has every setting, and no default that would beat the file', () => {
  const { inputs } = parse(readFileSync(path.join(projectRoot, 'action.yml'), 'utf8'));
  for (const name of SETTING_NAMES) expect(Object.keys(inputs[name])).toEqual(['description']);
});

test('the published schema takes a good file, and refuses a misspelt key', () => {
  const validate = new Ajv({ strict: false }).compile(
    JSON.parse(readFileSync(path.join(projectRoot, 'schemas/green-gate.schema.json'), 'utf8')),
  );
  expect([validate(parse(CLEAN)), validate({}), validate({ packages: { a: { gate: [] } } })]).toEqual([
    true,
    true,
    false,
  ]);
});

test('a base of digits alone is a name', () => {
  const root = temporaryFolder();
  writeFiles(root, { 'green-gate.yaml': 'base: 1234567\ndefault-base: 3.10\n' });
  expect(loadConfiguration(root, root, {}).settings).toMatchObject({
    base: '1234567',
    'default-base': '3.10',
  });
});
