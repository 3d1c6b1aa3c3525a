import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  entryAt
} from "./chunk-LGRQSYAS.mjs";
import {
  gitList,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import {
  findUpward
} from "./chunk-RHIPS3LG.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  outputOf
} from "./chunk-VLLEJCO5.mjs";

// src/workspace/repository.ts
import { realpathSync, statSync } from "node:fs";
import path from "node:path";
async function openRepository(folder) {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `${folder} is not a folder. Name the folder to check; in a workflow, check out first.`
    );
  }
  const dir = realpathSync.native(folder);
  const [located, ignored] = await Promise.all([
    tryGit(dir, ["rev-parse", "--show-toplevel", "--verify", "--quiet", "HEAD"], { env: { LC_ALL: "C" } }),
    tryGit(dir, ["check-ignore", "--quiet", "."])
  ]);
  const [top, commit] = located.stdout.split("\n");
  if (!top && !located.stderr.includes("not a git repository") && findUpward(".git", dir)) {
    const ending = `${describeEnding("git", located)} A checkout needs it: install git, or mend what it reports.`;
    throw new UserError(`${ending}
${outputOf(located)}`.trim());
  }
  const root = top ? realpathSync.native(top) : dir;
  if (!top || root !== dir && ignored.exitCode === 0) return { root: dir, dir, inGit: false };
  return { root, dir, inGit: true, commit: commit || void 0 };
}
async function listFiles({ root, inGit }) {
  const listed = inGit ? await gitList(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]) : await walk(root);
  const matters = (file) => file.endsWith(".dart") || file.endsWith("pubspec.yaml");
  const exists = (file) => entryAt(path.join(root, file)) !== void 0;
  return [...new Set(listed)].filter((file) => !matters(file) || exists(file)).sort();
}
async function walk(root) {
  const { globby } = await import("./globby-D53TQIQB.mjs");
  const ignore = ["**/.git/**", "**/.dart_tool/**"];
  const entries = await globby("**", {
    onlyFiles: false,
    markDirectories: true,
    cwd: root,
    gitignore: true,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore
  });
  return entries.filter((entry) => !entry.endsWith("/"));
}

export {
  openRepository,
  listFiles
};
