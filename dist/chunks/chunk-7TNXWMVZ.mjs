import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/digest.ts
import { createHash } from "node:crypto";
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

export {
  digest
};
