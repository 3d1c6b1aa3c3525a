import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/report/loop-types.ts
var STOPS = [
  "tool-failure",
  "forbidden-fix",
  "needs-decision",
  "oscillation",
  "no-progress",
  "no-fixer",
  "budget"
];

export {
  STOPS
};
