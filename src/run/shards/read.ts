import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { reportSchema } from '../../report/schema.ts';
import { messageOf, UserError } from '../../support/errors.ts';
import { readText, sizeOf } from '../../support/files.ts';
import type { ShardReport } from './agree.ts';

/** Node cannot hold a much longer string. */
const MAX_REPORT_BYTES = 500 * 1024 * 1024;

/** Reads the named files, and every `.json` file below the named folders. */
export function readShardReports(paths: string[]): ShardReport[] {
  return paths.flatMap(filesAt).map(readShardReport);
}

function filesAt(place: string): string[] {
  const kind = statSync(place, { throwIfNoEntry: false });
  if (!kind)
    throw new UserError(`${place} does not exist. Name the shards' reports, or see why they left none.`);
  if (!kind.isDirectory()) return [place];
  return readdirSync(place, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory() && entry.name.endsWith('.json'))
    .map((entry) => path.join(entry.parentPath, entry.name))
    .sort();
}

function readShardReport(file: string): ShardReport {
  if (sizeOf(file) > MAX_REPORT_BYTES)
    throw new UserError(`${file} is over the limit of 500 MiB for a report. Use more shards.`);
  const parsed = reportSchema.safeParse(readJson(file));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new UserError(
      `${file} is not a report of this version of Green Gate (${issue?.path.join('.') || 'the top level'}: ${issue?.message}). Merge only the shards' reports.`,
    );
  }
  const { shard, reason, packages } = parsed.data;
  if (shard) return { ...parsed.data, shard };
  if (reason && packages.length === 0)
    throw new UserError(`${file} is of a run that checked nothing: ${reason}`);
  throw new UserError(`${file} is not the report of a shard. Give each run \`shard\`, and merge only those.`);
}

function readJson(file: string): unknown {
  try {
    return JSON.parse(readText(file));
  } catch (error) {
    throw new UserError(`${file} is not whole JSON in UTF-8 (${messageOf(error)}). Run its shard again.`);
  }
}
