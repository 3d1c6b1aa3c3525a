import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/report/contract-types.ts
var LAYERS = ["commands", "patterns", "impact", "graph", "verify", "specs"];

export {
  LAYERS
};
