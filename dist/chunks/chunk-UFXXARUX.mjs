import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
import {
  ownFolder
} from "./chunk-P5UD75YK.mjs";

// src/report/finding-id.ts
function idMaker(gate) {
  const seen = /* @__PURE__ */ new Map();
  return (file, ...identity) => {
    const key = JSON.stringify([file, identity]);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return withFile(digest(gate, identity, occurrence).slice(0, 12), file);
  };
}
function withFile(id, file) {
  return (BigInt(`0x${id}`) ^ BigInt(`0x${digest(file).slice(0, 12)}`)).toString(16).padStart(12, "0");
}

// src/run/work-folder.ts
function workFolder(repository, kind) {
  return ownFolder(repository.dir, "work", kind);
}

export {
  workFolder,
  idMaker,
  withFile
};
