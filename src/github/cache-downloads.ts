import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { arePublic } from '../workspace/package-config.ts';
import type { Shelf } from './cache-entry.ts';

/** Where pub keeps its downloads, by its own rule. */
export function pubCacheFolder(): string {
  const { PUB_CACHE, LOCALAPPDATA } = process.env;
  if (PUB_CACHE) return path.resolve(PUB_CACHE);
  return process.platform === 'win32' && LOCALAPPDATA
    ? path.join(LOCALAPPDATA, 'Pub', 'Cache')
    : path.join(homedir(), '.pub-cache');
}

/** The public packages that a run resolved, each with the hash that pub checks against lockfiles. */
export function downloadsShelf(): Shelf {
  const home = pubCacheFolder();
  return {
    name: 'downloads',
    home,
    take: ({ items }) => items,
    async renew(run, restored) {
      const configs = new Set(run.packages.map((pkg) => pkg.config));
      const used = [...configs].flatMap((config) =>
        [...config.packages.values()].flatMap((each) =>
          arePublic([each]) ? `${each.hosted?.host}/${path.basename(each.root)}` : [],
        ),
      );
      const items = [...new Set(used)]
        .flatMap((release) => [`hosted/${release}`, `hosted-hashes/${release}.sha256`])
        .filter((item) => existsSync(path.join(home, item)));
      const known = new Set(restored?.items);
      return items.some((item) => !known.has(item)) ? { items } : undefined;
    },
  };
}
