import { cpSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect } from '@jest/globals';
import Ajv from 'ajv';
import { check, cli, projectRoot } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

const schema = JSON.parse(readFileSync(path.join(projectRoot, 'schemas/report.schema.json'), 'utf8'));
const isReport = new Ajv({ strict: false }).compile(schema);

export function expectValid(report) {
  expect(isReport(report) ? [] : isReport.errors).toEqual([]);
}

/** Checks a copy of the working tree, as a runner of its own would. */
export function checkCopy(repository, args = [], env = {}) {
  const copy = temporaryFolder();
  cpSync(repository.root, copy, { recursive: true, verbatimSymlinks: true });
  return check(copy, args, env);
}

export function runShards(repository, total, args = [], env = {}) {
  const shard = (_, index) => checkCopy(repository, [`--shard=${index + 1}/${total}`, ...args], env);
  return Promise.all(Array.from({ length: total }, shard));
}

/** Merges in `cwd`, or else with no checkout and no program on PATH. A report may be given as its file's content. */
export async function merge(reports, cwd = undefined) {
  const folder = temporaryFolder();
  const content = (report) => (report?.schemaVersion ? JSON.stringify(report) : report);
  writeFiles(folder, Object.fromEntries(reports.map((each, at) => [`${at}/report.json`, content(each)])));
  const env = cwd ? {} : { PATH: '' };
  const { exitCode, stdout } = await cli(cwd ?? temporaryFolder(), ['merge', '--json', folder], env);
  return { exitCode, report: JSON.parse(stdout) };
}

/** A report less what may differ between two runs of one commit: times, engines, and text with a temporary path. */
export function essence(report, ...more) {
  const varying = ['seconds', 'engines', 'output', ...more];
  return JSON.parse(JSON.stringify(report, (key, value) => (varying.includes(key) ? undefined : value)));
}

/** Runs a repository whole and in shards, and expects one report of both. */
export async function expectSameInShards(repository, total, args = [], { env = {}, ignoring = [] } = {}) {
  const whole = await checkCopy(repository, args);
  const shards = await runShards(repository, total, args, env);
  const merged = await merge(shards.map(({ report }) => report).reverse());
  expect(essence(merged.report, ...ignoring)).toEqual(essence(whole.report, ...ignoring));
  expect(merged.exitCode).toBe(whole.exitCode);
  for (const { report } of [merged, ...shards]) expectValid(report);
  for (const { report } of shards) expect(report.verdict).not.toBe('pass');
  return { ...whole, shards, deal: shards[0].report.shard.deal };
}
