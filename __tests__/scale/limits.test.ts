import { readFileSync, statSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from '@jest/globals';
import { essence, merge } from '../shard/sharding.ts';
import { action, check } from '../support/bundle.ts';
import { onPosix } from '../support/platform.ts';
import { largeRepository } from './large-repository.ts';

const MEBIBYTE = 1024 * 1024;

/** Runs the action in half the heap that Node allows itself on GitHub's smaller runners, and checks every limit. */
async function publishWithinLimits({ root, env }) {
  const heap = { NODE_OPTIONS: '--max-old-space-size=1024' };
  const published = await action(root, { cache: false }, { env: { ...env, ...heap } });
  const { summary, commands, outputs, exitCode } = published;
  expect([exitCode, outputs.verdict]).toEqual([1, 'fail']);
  expect(summary).toContain('Green Gate: failed');
  expect(Buffer.byteLength(summary)).toBeLessThanOrEqual(MEBIBYTE);
  for (const level of ['error', 'warning', 'notice'])
    expect(commands.filter(({ name }) => name === level).length).toBeLessThanOrEqual(10);
  expect(commands.filter(({ name }) => name === 'error')).toHaveLength(10);
  expect(Math.max(...commands.map(({ message }) => message.length))).toBeLessThanOrEqual(4096);
  expect(Buffer.byteLength(JSON.stringify(outputs), 'utf16le')).toBeLessThan(1_000_000);

  const { runs } = JSON.parse(readFileSync(outputs.sarif, 'utf8'));
  expect(runs).toHaveLength(1);
  expect(runs[0].results.length).toBeLessThanOrEqual(25_000);
  expect(gzipSync(readFileSync(outputs.sarif)).length).toBeLessThan(10_000_000);
  return { ...published, gates: published.report.packages[0].gates };
}

const distinctIds = (gate) => new Set(gate.findings.map(({ id }) => id)).size;

onPosix(describe)(
  "at ten times the usual size, the outputs fit GitHub's limits and the report is whole",
  () => {
    test('500 packages', async () => {
      const repository = largeRepository({ packages: 500, diagnostics: 20, tests: 20, lines: 200 });
      const { report, summary } = await publishWithinLimits(repository);
      expect(report.packages.filter(({ gates }) => gates.coverage.linesHit === 180)).toHaveLength(500);
      expect(summary).toContain('Left out to fit this page');
    });

    test('100,000 diagnostics', async () => {
      const { gates } = await publishWithinLimits(largeRepository({ diagnostics: 100_000 }));
      expect(distinctIds(gates.analyze)).toBe(100_000);
    });

    test('100,000 tests, all failing', async () => {
      const { gates } = await publishWithinLimits(largeRepository({ tests: 100_000, failing: true }));
      expect(distinctIds(gates.test)).toBe(100_000);
    });

    test('a 100 MB lcov file, also through a shard and the merge', async () => {
      const repository = largeRepository({ lines: 9_700_000 });
      expect(statSync(`${repository.root}/package_0/.dart_tool/lcov.info`).size).toBeGreaterThan(100_000_000);
      const { gates, outputs } = await publishWithinLimits(repository);
      expect([gates.coverage.linesFound, outputs.coverage]).toEqual([9_700_000, '90']);

      const shard = await check(repository.root, ['--shard=1/1'], repository.env);
      const merged = await merge([shard.report]);
      expect(essence(merged.report.packages[0].gates, 'files')).toEqual(essence(gates, 'files'));
    });
  },
);
