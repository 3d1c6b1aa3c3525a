import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  EXIT_CODES
} from "./chunk-R6CBMPST.mjs";

// src/report/shard.ts
function shardName({ index, total }) {
  return `shard ${index}/${total}`;
}
function exitCodeOf(report) {
  return report.shard?.isClean ? 0 : EXIT_CODES[report.verdict];
}

export {
  shardName,
  exitCodeOf
};
