import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  restoreCache,
  saveCache
} from "./chunks/chunk-C35QTEKG.mjs";
import "./chunks/chunk-AWVL6EYL.mjs";
import "./chunks/chunk-GTBZKVGH.mjs";
import "./chunks/chunk-T7CK6VCN.mjs";

// src/github/cache-transfer.ts
var [direction, ...entries] = process.argv.slice(2);
await Promise.allSettled(
  entries.map(async (entry) => {
    const [folder = "", key = ""] = entry.split("=");
    const moved = direction === "save" ? await saveCache([folder], key) !== -1 : await restoreCache([folder], key, [key]);
    if (moved) console.log(`
moved ${folder}`);
  })
);
process.stdout.write("", () => process.exit());
