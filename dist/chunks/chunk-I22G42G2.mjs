import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";

// src/change/acceptable-id.ts
function acceptableIdMaker(gate) {
  const idOf = idMaker(gate);
  return (...parts) => idOf(...parts).replace(/^\d/, (digit) => "abcdef".charAt(Number(digit) % 6));
}

export {
  acceptableIdMaker
};
