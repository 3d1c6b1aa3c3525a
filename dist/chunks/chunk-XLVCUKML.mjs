import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/gates/names.ts
var GATE_NAMES = [
  "analyze",
  "format",
  "test",
  "coverage",
  "integrity",
  "complexity",
  "vacuity"
];
var DEFAULT_GATES = ["analyze", "format", "test", "coverage"];

export {
  GATE_NAMES,
  DEFAULT_GATES
};
