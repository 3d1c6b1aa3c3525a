import path from 'node:path';
import type { WorkCache } from '../run/check.ts';
import type { Run } from '../run/run.ts';
import { messageOf } from '../support/errors.ts';
import { withScratchFolder } from '../support/scratch.ts';
import type { Repository } from '../workspace/repository.ts';
import { downloadsShelf } from './cache-downloads.ts';
import { type Contents, inspect, pack, type Shelf, unpack } from './cache-entry.ts';
import { hasCacheService, transfer } from './cache-service.ts';
import { workShelf } from './cache-work.ts';
import { jobLabel } from './job-label.ts';

export interface ActionCache extends WorkCache {
  /** Call it once the report is published. It never throws. */
  save(): Promise<void>;
}

export interface CacheOptions {
  /** The path of the built `cache-transfer.ts`. */
  program: string;
  signal: AbortSignal;
  log(line: string): void;
  /** Seconds for the restore, and as many again for the save. */
  timeout?: number;
}

/** Raise it when the layout of an entry changes. */
const FORMAT = 1;

/** Keeps work products in GitHub's cache. Undefined when the job has no cache service. */
export function openCache({ program, signal, log, timeout = 60 }: CacheOptions): ActionCache | undefined {
  if (!hasCacheService()) return undefined;
  const limits = { timeout, signal };
  const prefixOf = ({ name }: Shelf) => `green-gate-${FORMAT}-${name}-${jobLabel().key}-`;
  const restored = new Map<Shelf, Contents>();
  let shelves: Shelf[] = [];
  let restoring: Promise<void> | undefined;
  let finished: Run | undefined;

  const tell = (verb: string, { name }: Shelf, happened: boolean) =>
    log(`Cache: ${name} ${happened ? verb : `not ${verb}`}.`);
  const attempt = (work: (scratch: string) => Promise<void>) =>
    withScratchFolder(work).catch((error) => log(`Cache: left aside. ${JSON.stringify(messageOf(error))}`));

  async function restore(repository: Repository, scratch: string) {
    shelves = [downloadsShelf(), workShelf(repository)];
    const keys = new Map(shelves.map((shelf) => [shelf.name, prefixOf(shelf)]));
    const { moved, timedOut } = await transfer(program, 'restore', scratch, keys, limits);
    for (const shelf of shelves) {
      const staging = path.join(scratch, shelf.name);
      const contents = moved.has(shelf.name) ? inspect(staging) : undefined;
      if (contents) {
        restored.set(shelf, contents);
        unpack(staging, shelf.take(contents), shelf.home);
      }
      tell('restored', shelf, contents !== undefined);
    }
    if (!timedOut) return;
    log(`Cache: the service took over ${timeout} s, so nothing will be saved.`);
    shelves = [];
  }

  return {
    // Each round of the fix loop asks, and only the first needs it.
    restore: (repository) => (restoring ??= attempt((scratch) => restore(repository, scratch))),

    note(run) {
      finished = run;
    },

    save: () =>
      attempt(async (scratch) => {
        if (!finished || signal.aborted) return;
        const keys = new Map<string, string>();
        for (const shelf of shelves) {
          const contents = await shelf.renew(finished, restored.get(shelf));
          if (!contents) continue;
          pack(shelf.home, contents, path.join(scratch, shelf.name));
          // An entry never changes, so a stale or damaged one can only be outdone by a newer key.
          keys.set(shelf.name, prefixOf(shelf) + Date.now());
        }
        if (keys.size === 0) return;
        const { moved } = await transfer(program, 'save', scratch, keys, limits);
        for (const shelf of shelves) if (keys.has(shelf.name)) tell('saved', shelf, moved.has(shelf.name));
      }),
  };
}
