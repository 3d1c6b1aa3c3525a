import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);

// src/support/paths.ts
import { existsSync } from "node:fs";
import path from "node:path";
function relativePath(from, to) {
  return path.relative(from, to).split(path.sep).join("/") || ".";
}
function isWithin(folder, target) {
  const relative = path.relative(folder, target);
  return relative !== ".." && !relative.startsWith(`..${path.sep}`) && !path.isAbsolute(relative);
}
function* ancestors(folder, top) {
  for (let current = folder; ; current = path.dirname(current)) {
    yield current;
    if (current === top || current === path.dirname(current)) return;
  }
}
function findUpward(name, folder, top) {
  return [...ancestors(folder, top)].map((each) => path.join(each, name)).find((file) => existsSync(file));
}

// src/workspace/own-folder.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path2 from "node:path";
function ownFolder(dir, ...below) {
  const top = path2.join(dir, ".dart_tool", "green-gate");
  const folder = path2.join(top, ...below);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path2.join(top, ".gitignore"), "*\n");
  return folder;
}
async function inScratchFolder(dir, work) {
  const folder = mkdtempSync(path2.join(ownFolder(dir), "run-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

export {
  relativePath,
  isWithin,
  ancestors,
  findUpward,
  ownFolder,
  inScratchFolder
};
