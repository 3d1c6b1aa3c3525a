import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  gitList,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";

// src/workspace/repository.ts
import { lstatSync, realpathSync, statSync } from "node:fs";
import path from "node:path";
async function openRepository(folder) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `${folder} is not a folder. Name the folder to check; in a workflow, check out first.`
    );
  }
  const dir = realpathSync.native(folder);
  const [located, ignored] = await Promise.all([
    tryGit(dir, ["rev-parse", "--show-toplevel", "--verify", "--quiet", "HEAD"]),
    tryGit(dir, ["check-ignore", "--quiet", "."])
  ]);
  const [top, commit] = located.stdout.split("\n");
  const root = top ? realpathSync.native(top) : dir;
  if (!top || root !== dir && ignored.exitCode === 0) return { root: dir, dir, inGit: false };
  return { root, dir, inGit: true, commit: commit || void 0 };
}
async function listFiles({ root, inGit }) {
  const listed = inGit ? await gitList(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]) : await walk(root);
  const matters = (file) => file.endsWith(".dart") || file.endsWith("pubspec.yaml");
  const exists = (file) => lstatSync(path.join(root, file), { throwIfNoEntry: false }) !== void 0;
  return [...new Set(listed)].filter((file) => !matters(file) || exists(file)).sort();
}
async function walk(root) {
  const { globby } = await import("./globby-D53TQIQB.mjs");
  const ignore = ["**/.git/**", "**/.dart_tool/**"];
  return globby("**", {
    cwd: root,
    gitignore: true,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore
  });
}

export {
  openRepository,
  listFiles
};
