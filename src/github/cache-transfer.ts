// The program that talks to the cache service, started by cache-service.ts. Its arguments are `restore` or `save`,
// then `<folder>=<key>` for each entry. It prints each folder that it moved in full.
import { restoreCache, saveCache } from '@actions/cache';

const [direction, ...entries] = process.argv.slice(2);
await Promise.allSettled(
  entries.map(async (entry) => {
    const [folder = '', key = ''] = entry.split('=');
    const moved =
      direction === 'save'
        ? (await saveCache([folder], key)) !== -1
        : await restoreCache([folder], key, [key]);
    if (moved) console.log(`\nmoved ${folder}`);
  }),
);
// A connection that the library left open must not keep the job waiting.
process.stdout.write('', () => process.exit());
