import type { LineRange } from './coverage.ts';
import type { FileCoverage, Report } from './types.ts';
import { EXIT_CODES } from './verdict.ts';

// What a shard's report holds for the merge. Paths stand only under keys that redaction leaves alone.

export interface Shard {
  /** From 1. */
  index: number;
  total: number;
}

/** What one run of some of a package's tests saw of its `lib/`. */
export interface Measurement {
  /** A file that no test loaded has the lines that the VM reports for it, all uncovered. */
  files: (FileCoverage & { isLoaded: boolean })[];
  /** Files for another platform. */
  notMeasured: string[];
  /** Files that no test loaded and whose lines could not be learnt, and why. */
  gap?: { files: string[]; reason: string; output?: string };
}

export interface CoverageRecording extends Measurement {
  ranOnVm: boolean;
  target: number;
  patchTarget?: number;
}

/** As much of the change as patch coverage and its annotations need. */
export interface RecordedChange {
  files: { path: string; lines: LineRange[]; isNew: boolean }[];
  /** From the pull request's head to the merge commit that was checked. */
  shifts: {
    path: string;
    hunks: { oldStart: number; oldLines: number; newStart: number; newLines: number }[];
  }[];
}

export interface ShardRecord extends Shard {
  /** Whether nothing in its share is red. That is no verdict: coverage and the other shares are not in it. */
  isClean: boolean;
  /** Whether the merge may point to `init`. */
  isFirstRun: boolean;
  /** Every package of the whole run with the shards that have a part in it. The first of them leads. */
  deal: { path: string; shards: number[] }[];
  /** Digests of what all shards must have in common, each under the words that name it in a message. */
  common: { name: string; id: string }[];
  /** The same for each package whose tests are split, among the shards that run them. */
  split: { path: string; common: { name: string; id: string }[] }[];
  change?: RecordedChange | { reason: string };
}

export function shardName({ index, total }: Shard): string {
  return `shard ${index}/${total}`;
}

/** A shard's report is never a pass, but its step is green when it has found nothing wrong. */
export function exitCodeOf(report: Report): number {
  return report.shard?.isClean ? 0 : EXIT_CODES[report.verdict];
}
