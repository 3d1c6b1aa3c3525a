import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/workspace/own-folder.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path from "node:path";
function ownFolder(dir, ...below) {
  const top = path.join(dir, ".dart_tool", "green-gate");
  const folder = path.join(top, ...below);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path.join(top, ".gitignore"), "*\n");
  return folder;
}
async function inScratchFolder(dir, work) {
  const folder = mkdtempSync(path.join(ownFolder(dir), "run-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export {
  ownFolder,
  inScratchFolder
};
