import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  oneLine
} from "./chunk-5ELG6IHR.mjs";

// src/report/markdown.ts
function fenceFor(text, least) {
  return "`".repeat((text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length + 1), least));
}
function span(text) {
  const fence = fenceFor(text, 1);
  return [fence, oneLine(text), fence].join(fence.length > 1 ? " " : "");
}

export {
  fenceFor,
  span
};
