import { describe, expect, test } from '@jest/globals';
import fc from 'fast-check';
import { deal } from '../../src/run/shards/deal.ts';
import { sum } from '../../src/support/collections.ts';
import { cli } from '../support/bundle.ts';
import { dartPackage, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const weight = fc.integer({ min: 1, max: 1000 });
const loads = fc
  .array(fc.tuple(weight, fc.array(weight, { maxLength: 80, size: 'max' })), { minLength: 1, maxLength: 12 })
  .map((packages) =>
    packages.map(([fixed, files], index) => ({
      path: `p${index}`,
      fixed,
      files: files.map((each, at) => ({ file: `t${at}`, weight: each })),
    })),
  );

test('a deal gives every file one shard, and no shard much more than its share', () => {
  const property = fc.property(loads, fc.integer({ min: 1, max: 20 }), (packages, total) => {
    const hands = deal(packages, total);
    const pieces = packages.flatMap(({ fixed, files }, index) => {
      const { lead, files: dealt } = hands[index];
      const shardOf = ({ file }) => (dealt.size > 0 ? dealt.get(file) : lead);
      return [{ shard: lead, weight: fixed }, ...files.map((each) => ({ ...each, shard: shardOf(each) }))];
    });
    const shares = Array.from({ length: total }, (_, index) =>
      sum(pieces, (piece) => (piece.shard === index + 1 ? piece.weight : 0)),
    );
    const all = sum(pieces, (piece) => piece.weight);
    expect(sum(shares, (share) => share)).toBe(all);
    expect(Math.max(...shares)).toBeLessThanOrEqual((1.5 * all) / total + 2000);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test('a large package fills what the small ones leave, and they stay whole', () => {
  const load = (path, count) => ({
    path,
    fixed: 10,
    files: Array.from({ length: count }, (_, at) => ({ file: `t${at}`, weight: 10 })),
  });
  const [large, ...small] = deal([load('app', 99), load('a', 9), load('b', 9)], 4);
  const counts = [1, 2, 3, 4].map((shard) => [...large.files.values()].filter((at) => at === shard).length);
  expect(small.map(({ lead, files }) => [lead, files.size])).toEqual([
    [1, 0],
    [2, 0],
  ]);
  expect(counts).toEqual([20, 20, 29, 30]);
});

describe('the plan of a shard', () => {
  const tests = Object.fromEntries(
    [...'abcdef'].map((name, at) => [
      `test/${name}_test.dart`,
      testFile("test('t', () {});\n".repeat(at * 90)),
    ]),
  );
  const shareOf = async ({ root }, ...args) => {
    const { stdout } = await cli(root, ['check', '--plan', '--json', '--shard=2/2', ...args]);
    return JSON.parse(stdout).packages[0]?.steps;
  };

  test('is the same whatever line ends, edits and untracked files a runner has', async () => {
    const repository = createRepository(dartPackage('.', 'app', tests));
    const clean = await shareOf(repository);
    expect(clean.map(({ step }) => step)).toEqual(['share', 'resolve', 'test', 'coverage']);
    repository.write({
      'test/a_test.dart': tests['test/f_test.dart'].repeat(9).replaceAll('\n', '\r\n'),
      'test/stray_test.dart': tests['test/f_test.dart'].repeat(9),
    });
    expect(await shareOf(repository)).toEqual(clean);
  });

  test.each([
    ['with the vacuity gate', {}, '--gates=vacuity'],
    ['whose test-args name a folder', {}, '--test-args=test'],
    ['whose test-args choose a preset', {}, '--test-args=-P slow'],
    [
      'whose dart_test.yaml depends on the system',
      { 'dart_test.yaml': 'on_os: { linux: { paths: [x] } }\n' },
      '--gates=test',
    ],
    [
      'whose dart_test.yaml picks tests by name',
      { 'dart_test.yaml': 'paths: [test, more?name=x]\n' },
      '--gates=test',
    ],
    ['whose dart_test.yaml is broken', { 'dart_test.yaml': 'paths: [\n' }, '--gates=test'],
  ])('has no part in a package %s', async (_, files, flag) => {
    const repository = createRepository(dartPackage('.', 'app', { ...tests, ...files }));
    expect(await shareOf(repository, flag)).toBeUndefined();
  });
});
