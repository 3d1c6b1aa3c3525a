import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/scratch.ts
import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import path from "node:path";
async function withScratchFolder(work) {
  const folder = realpathSync.native(mkdtempSync(path.join(tmpdir(), "green-gate-")));
  const remove = () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  process.setMaxListeners(0).on("exit", remove);
  try {
    return await work(folder);
  } finally {
    process.off("exit", remove);
    remove();
  }
}

export {
  withScratchFolder
};
