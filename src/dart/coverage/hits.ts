import { readdirSync } from 'node:fs';
import path from 'node:path';
import lcovParse from 'lcov-parse';
import * as z from 'zod';
import { parseJson, readTextIfPresent } from '../../support/files.ts';
import { getOrCreate } from '../../support/once.ts';
import { isWithin } from '../../support/paths.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { resolveUri } from '../../workspace/package-config.ts';

/** For each loaded file of a package's `lib/`, by absolute path: its coverable lines, and whether each ran. */
export type Hits = Map<string, Map<number, boolean>>;

type Owner = Pick<ReadyPackage, 'dir' | 'config'>;

// Each reader gives undefined for data that is missing or damaged, which must never look like no lines.

export function mergeHits(all: (Hits | undefined)[]): Hits | undefined {
  if (all.length === 1) return all[0];
  const merged: Hits = new Map();
  for (const hits of all) {
    if (!hits) return undefined;
    for (const [file, lines] of hits) {
      const into = getOrCreate(merged, file, () => new Map());
      for (const [line, ran] of lines) mark(into, line, ran);
    }
  }
  return merged;
}

function mark(lines: Map<number, boolean> | undefined, line: number, ran: boolean): void {
  lines?.set(line, ran || lines.get(line) === true);
}

function collector(pkg: Owner) {
  const hits: Hits = new Map();
  const lib = path.join(pkg.dir, 'lib');
  const linesOf = (file: string | undefined) =>
    file && isWithin(lib, file) ? getOrCreate(hits, file, () => new Map<number, boolean>()) : undefined;
  const linesOfUri = (uri: string | undefined) =>
    uri && /^(package|file):/.test(uri) ? linesOf(resolveUri(pkg.config, uri, lib)) : undefined;
  return { hits, linesOf, linesOfUri };
}

export function parseLcov(text: string | undefined, pkg: Owner): Hits | undefined {
  if (text === undefined) return undefined;
  const { hits, linesOf } = collector(pkg);
  if (text.trim() === '') return hits;
  // One record at a time: parsed whole, a large file takes gigabytes. lcov-parse never sees a path, since
  // it would end the record at one that holds `end_of_record`.
  const [, ...pieces] = text.split(/^SF:(.*)/m);
  for (let index = 0; index < pieces.length; index += 2) {
    const [file = '', body = ''] = pieces.slice(index, index + 2);
    let records: lcovParse.LcovFile[] | undefined;
    lcovParse.source(body, (_error, parsed) => {
      records = parsed;
    });
    if (records?.length !== 1) return undefined;
    const into = linesOf(path.resolve(pkg.dir, file.trim().replaceAll('\\', '/')));
    for (const { line, hit } of records[0]?.lines.details ?? []) {
      if (!Number.isInteger(line) || Number.isNaN(hit)) return undefined;
      mark(into, line, hit > 0);
    }
  }
  return pieces.length > 0 ? hits : undefined;
}

const suiteCoverage = z.object({
  coverage: z.array(z.object({ source: z.string(), hits: z.array(z.union([z.number(), z.string()])) })),
});
/** What the runner writes for a file that it skips whole. */
const skippedSuite = z.strictObject({}).transform(() => ({ coverage: [] }));

/** What `dart test --coverage=<folder>` writes: a file for each suite, with pairs of a line or a range and a count. */
export function readCoverageFolder(folder: string, pkg: Owner): Hits | undefined {
  const { hits, linesOfUri } = collector(pkg);
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((name) =>
    name.endsWith('.vm.json'),
  );
  for (const name of names) {
    const suite = parseJson(readTextIfPresent(path.join(folder, name)), suiteCoverage.or(skippedSuite));
    if (!suite) return undefined;
    for (const { source, hits: pairs } of suite.coverage) {
      const into = linesOfUri(source);
      for (let index = 0; into && index < pairs.length; index += 2) {
        const [first = 0, last = first] = String(pairs[index]).split('-').map(Number);
        for (let line = first; line <= last; line++) mark(into, line, Number(pairs[index + 1]) > 0);
      }
    }
  }
  return hits;
}

const scripts = z.array(z.object({ uri: z.string() }));
const lineNumbers = z.array(z.number());
const sourceReport = z.object({
  scripts: z.object({ result: z.object({ scripts }) }),
  report: z.object({
    result: z.object({
      scripts,
      ranges: z.array(
        z.object({
          scriptIndex: z.number(),
          error: z.never().optional(),
          coverage: z.object({ hits: lineNumbers, misses: lineNumbers }).optional(),
        }),
      ),
    }),
  }),
});

/** What `host/source_report.dart` writes. A loaded file without code is there, with no lines. */
export function parseSourceReport(text: string | undefined, pkg: Owner): Hits | undefined {
  const parsed = parseJson(text, sourceReport);
  if (!parsed) return undefined;
  const { hits, linesOfUri } = collector(pkg);
  for (const { uri } of parsed.scripts.result.scripts) linesOfUri(uri);
  const byIndex = parsed.report.result.scripts.map(({ uri }) => linesOfUri(uri));
  for (const { scriptIndex, coverage } of parsed.report.result.ranges) {
    for (const line of coverage?.misses ?? []) mark(byIndex[scriptIndex], line, false);
    for (const line of coverage?.hits ?? []) mark(byIndex[scriptIndex], line, true);
  }
  return hits;
}
