import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  listFiles
} from "./chunk-L63A6K6P.mjs";
import {
  readPubspec
} from "./chunk-XS6P7NBJ.mjs";
import {
  ancestors,
  isWithin,
  relativePath,
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  groupBy
} from "./chunk-OXABG2JT.mjs";

// src/workspace/discover.ts
import { existsSync } from "node:fs";
import path from "node:path";
async function discover(repository, configuration) {
  const { root, dir } = repository;
  const files = await listFiles(repository);
  const byDir = /* @__PURE__ */ new Map();
  for (const file of files.filter((each) => path.posix.basename(each) === "pubspec.yaml")) {
    const folder = path.dirname(path.join(root, file));
    const pubspec = readPubspec(folder, file);
    const name = pubspec.name ?? path.basename(folder);
    byDir.set(folder, { name, dir: folder, path: relativePath(root, folder), pubspec, files: [] });
  }
  const ownerOf = (file) => {
    for (const folder of ancestors(path.dirname(file), root)) if (byDir.has(folder)) return byDir.get(folder);
    return void 0;
  };
  for (const [owner, owned] of groupBy(files, (file) => ownerOf(path.join(root, file)))) {
    const start = owner?.path === "." ? 0 : (owner?.path.length ?? 0) + 1;
    if (owner)
      owner.files = owned.map((file) => file.slice(start)).filter((file) => !/(^|\/)\.[^/]*\//.test(file));
  }
  const candidates = [...byDir.values()];
  const packages = [];
  const skipped = nestedRepositories(repository, files);
  for (const candidate of candidates.filter((each) => isWithin(dir, each.dir))) {
    const folders = relativePath(dir, candidate.dir).split("/");
    const reason = notAPackage(folders, (depth) => byDir.has(path.join(dir, ...folders.slice(0, depth)))) ?? configuration.leavesOut(candidate);
    if (reason) skipped.push({ path: candidate.path, reason });
    else {
      const isExample = folders.some((folder) => /^examples?$/.test(folder));
      packages.push({ ...candidate, settings: configuration.forPackage(candidate), isExample });
    }
  }
  const configured = candidates.map((each) => ({
    files: each.files,
    settings: configuration.forPackage(each)
  }));
  const warnings = [...configuration.unmatched(candidates), ...unmatchedFileGlobs(configured)];
  return { candidates, packages, skipped, warnings, ownerOf };
}
function notAPackage(folders, isPackageAt) {
  if (folders.includes("__brick__")) return "mason template";
  if (folders.some((folder) => /^\../.test(folder))) return "hidden folder";
  if (folders.some((folder, depth) => folder === "test" && isPackageAt(depth))) return "test fixture";
  return void 0;
}
function nestedRepositories({ root, dir }, files) {
  return files.filter((file) => !file.endsWith(".dart") && isWithin(dir, path.join(root, file))).filter((file) => existsSync(path.join(root, file, ".git"))).map((file) => ({ path: file.replace(/\/$/, ""), reason: "another git repository" }));
}
function unmatchedFileGlobs(packages) {
  return ["generated", "coverage-exclude"].flatMap((key) => {
    const uses = packages.flatMap((pkg) => pkg.settings[key].map((glob) => ({ glob, pkg })));
    return [...groupBy(uses, (use) => use.glob)].filter(([glob, users]) => {
      const matches = treeMatcher([glob.replace(/^!/, "")]);
      return !users.some(({ pkg }) => pkg.files.some(matches));
    }).map(([glob]) => `${key}: "${glob}" matches no file. It is relative to each package.`);
  });
}

export {
  discover,
  notAPackage
};
