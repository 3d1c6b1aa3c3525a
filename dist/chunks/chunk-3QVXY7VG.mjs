import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  git
} from "./chunk-EIFJTFBL.mjs";
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";

// src/change/worktree.ts
import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
function withBaseWorktree({ root }, base, work, signal) {
  return withScratchFolder(async (scratch) => {
    const worktree = path.join(scratch, path.basename(root) || "base");
    const gitDir = path.join(worktree, ".git");
    const answer = await git(root, ["rev-parse", "--git-path", "objects"], { signal });
    const objects = path.resolve(root, answer.replace(/\n$/, ""));
    const format = base.length === 64 ? ["--object-format=sha256"] : [];
    const own = { env: { GIT_DIR: gitDir }, signal };
    mkdirSync(worktree);
    await git(worktree, ["init", "--quiet", "--template=", ...format], own);
    mkdirSync(path.join(gitDir, "objects", "info"), { recursive: true });
    writeFileSync(path.join(gitDir, "objects", "info", "alternates"), `${objects}
`);
    writeFileSync(path.join(gitDir, "shallow"), `${base}
`);
    const env = { GIT_INDEX_FILE: path.join(gitDir, "index"), GIT_WORK_TREE: worktree };
    const whole = ["core.sparseCheckout", "core.splitIndex", "core.fsmonitor", "submodule.recurse"];
    const settings = whole.flatMap((name) => ["-c", `${name}=false`]);
    await git(root, [...settings, "read-tree", "--reset", "-u", base], { env, signal });
    await git(worktree, ["update-ref", "--no-deref", "HEAD", base], own);
    return work(worktree);
  });
}

export {
  withBaseWorktree
};
