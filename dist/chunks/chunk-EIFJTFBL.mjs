import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import {
  byCodeUnit
} from "./chunk-OXABG2JT.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf
} from "./chunk-VLLEJCO5.mjs";
import {
  firstLine
} from "./chunk-4OLPAQE5.mjs";

// src/process/git.ts
function tryGit(cwd, args, options = {}) {
  const command = { program: "git", args: ["-c", "safe.directory=*", ...args], cwd };
  const env = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env };
  return execute(command, { timeout: 300, keepStdout: true, ...options, env });
}
async function git(cwd, args, options = {}) {
  const outcome = await tryGit(cwd, args, options);
  if (outcome.exitCode === 0) return outcome.stdout;
  const name = args.find((word, index) => word !== "-c" && args[index - 1] !== "-c");
  throw new UserError(`${describeEnding(`git ${name}`, outcome)}
${outputOf({ ...outcome, stdout: "" })}`);
}
async function gitList(cwd, args, options = {}) {
  return (await git(cwd, args, options)).split("\0").filter(Boolean);
}

// src/change/history.ts
var DEEPENINGS = ["--deepen=50", "--deepen=1000", "--unshallow"];
var FETCH = [
  "-c",
  "gc.auto=0",
  "-c",
  "maintenance.auto=false",
  "fetch",
  "-q",
  "--no-tags",
  "--no-recurse-submodules"
];
function historyOf(root, head, login, signal) {
  const ask = async (...args) => {
    const outcome = await tryGit(root, args, { signal });
    return outcome.exitCode === 0 ? outcome.stdout.trim() : void 0;
  };
  const resolve = (name) => ask("rev-parse", "--verify", "--quiet", `${name}^{commit}`);
  const isShallow = async () => await ask("rev-parse", "--is-shallow-repository") === "true";
  async function fetch(options, names, problem) {
    const args = [...FETCH, ...options, "origin", ...names];
    let outcome = await tryGit(root, args, { signal });
    if (outcome.exitCode && login) outcome = await tryGit(root, args, { signal, env: loggedIn(login) });
    if (outcome.exitCode === 0) return;
    const cause = outcome.interruption?.text ?? `said: ${firstLine(outcome.stderr)}`;
    throw new UserError(
      `${problem} Check \`base\`, or fetch the history first (\`fetch-depth: 0\` in a workflow). git fetch ${cause}`
    );
  }
  async function obtain(name) {
    if (/^[-+^]|[:*]/.test(name))
      throw new UserError(`The base "${name}" is no branch or commit. Correct it.`);
    const known = await resolve(name) ?? await resolve(`origin/${name}`);
    if (known) return known;
    const problem = `The base ${name} is not in this clone, and could not be fetched.`;
    await fetch(await isShallow() ? ["--depth=1"] : [], [name.replace(/^origin\//, "")], problem);
    const fetched = await resolve("FETCH_HEAD");
    if (!fetched) throw new UserError(`The base ${name} is no commit. Correct it.`);
    return fetched;
  }
  async function mergeBaseWith(name) {
    const target = await obtain(name);
    let found = await ask("merge-base", target, head);
    const isCertain = async () => found && await ask("rev-list", "--max-parents=0", target, head, `^${found}`) === "";
    for (const deepening of DEEPENINGS) {
      if (!await isShallow() || await isCertain()) break;
      await fetch([deepening], [target, head], `This clone is too shallow to show where HEAD left ${name}.`);
      found = await ask("merge-base", target, head);
    }
    if (!found) throw new UserError(`HEAD shares no commit with ${name}. Name a base from the same history.`);
    return found;
  }
  return { obtain, mergeBaseWith };
}
function loggedIn({ origin, basic }) {
  const first = Number(process.env.GIT_CONFIG_COUNT) || 0;
  const entries = ["", `Authorization: Basic ${basic}`].flatMap((value, index) => [
    [`GIT_CONFIG_KEY_${first + index}`, `http.${origin}/.extraheader`],
    [`GIT_CONFIG_VALUE_${first + index}`, value]
  ]);
  return { ...Object.fromEntries(entries), GIT_CONFIG_COUNT: String(first + 2) };
}

// src/change/base.ts
var NO_BASE = "There is no base to compare with. Name a branch or commit with `--base`, such as `--base main`, or with the `base` setting.";
async function findBase(repository, stated, hint, signal) {
  const { commit, target, head } = hint ?? {};
  const named = stated || commit || target;
  if (!named) throw new UserError(NO_BASE);
  if (!repository.commit) {
    const lack = repository.inGit ? "has no commit yet" : "is not a git repository";
    throw new UserError(
      `There is no base to compare with: this folder ${lack}. Check out with git, or commit.`
    );
  }
  const history = historyOf(repository.root, repository.commit, hint?.login, signal);
  const [firstParent, secondParent] = head ? await parentsOf(repository.root, repository.commit) : [];
  const mergedHead = secondParent === head ? head : void 0;
  if (stated) return { commit: await history.mergeBaseWith(stated), mergedHead };
  if (commit) return { commit: await history.obtain(commit) };
  if (mergedHead && firstParent) return { commit: await history.obtain(firstParent), mergedHead };
  const base = await history.mergeBaseWith(named);
  if (head) await requireCheckedOut(head, repository.root);
  return { commit: base };
}
async function parentsOf(root, commit) {
  const [header = ""] = (await git(root, ["cat-file", "commit", commit])).split("\n\n", 1);
  return header.match(/(?<=^parent )\w+$/gm) ?? [];
}
async function requireCheckedOut(head, root) {
  if ((await tryGit(root, ["merge-base", "--is-ancestor", head, "HEAD"])).exitCode === 0) return;
  throw new UserError(
    `What is checked out does not hold the proposed commit ${head.slice(0, 12)}. Check that out, or set \`base\`.`
  );
}

// src/change/change.ts
import { randomUUID } from "node:crypto";

// src/change/diff.ts
import { cpSync, existsSync } from "node:fs";
import path from "node:path";
var DIFF = [
  ...["-c", "diff.autoRefreshIndex=true", "-c", "core.bigFileThreshold=8m", "diff", "--raw", "--patch", "-z"],
  ...["--find-renames", "-l5000", "--unified=0", "--inter-hunk-context=0", "--diff-algorithm=histogram"],
  ...["--no-color", "--no-ext-diff", "--no-textconv", "--src-prefix=a/", "--dst-prefix=b/"],
  ...["--ignore-cr-at-eol", "--submodule=short", "--ignore-submodules=dirty"]
];
var PLAIN_PATHSPECS = { GIT_LITERAL_PATHSPECS: "0", GIT_NOGLOB_PATHSPECS: "0", GIT_DIFF_OPTS: "" };
function diffWorkingTree(root, base, signal) {
  return withScratchFolder(async (scratch) => {
    const env = await indexWithUntracked(root, path.join(scratch, "index"), signal);
    return diff(root, base, env, signal);
  });
}
async function indexWithUntracked(root, copy, signal) {
  const [others, index] = await Promise.all([
    gitList(root, ["ls-files", "-z", "--others", "--exclude-standard"], { signal }),
    git(root, ["rev-parse", "--git-path", "index"], { signal })
  ]);
  const untracked = others.filter((file) => !file.endsWith("/") && !/(^|\/)\.dart_tool\//.test(file));
  const original = path.resolve(root, index.replace(/\n$/, ""));
  if (existsSync(original)) cpSync(original, copy, { preserveTimestamps: true });
  const env = { GIT_INDEX_FILE: copy };
  if (untracked.length === 0) return env;
  const empty = (await git(root, ["hash-object", "--stdin"], { input: "", signal })).trim();
  const input = untracked.map((file) => `100644 ${empty}	${file}\0`).join("");
  await git(root, ["update-index", "--no-split-index", "--replace", "-z", "--index-info"], {
    env,
    input,
    signal
  });
  return env;
}
async function diff(root, base, env, signal) {
  const options = { env: { ...env, ...PLAIN_PATHSPECS }, signal };
  const outputs = await Promise.all([
    git(root, [...DIFF, "--text", base, "--", "*.dart"], options),
    git(root, [...DIFF, base, "--", ".", ":!*.dart"], options)
  ]);
  const files = await Promise.all(outputs.map(parseDiff));
  return files.flat().sort((a, b) => byCodeUnit(a.path, b.path));
}
async function parseDiff(output) {
  const entry = /:[^\0]* (?:R\d+\0([^\0]+)|([A-Z])\d*)\0([^\0]+)\0/y;
  const files = /* @__PURE__ */ new Map();
  let end = 0;
  for (let match = entry.exec(output); match; match = entry.exec(output)) {
    const [, from, letter, file = ""] = match;
    const status = from ? "renamed" : letter === "A" ? "added" : letter === "D" ? "deleted" : "modified";
    const oldPath = status === "added" ? void 0 : from ?? file;
    files.set(file, { path: file, status, oldPath, lines: [], hunks: [] });
    end = entry.lastIndex;
  }
  if (files.size === 0) return [];
  const { parsePatch } = await import("./libesm-ZMSTP22W.mjs");
  for (const { oldFileName, newFileName, hunks } of parsePatch(output.slice(end + 1))) {
    if (hunks.length === 0) continue;
    const name = (newFileName === "/dev/null" ? oldFileName : newFileName)?.slice("a/".length);
    const file = files.get(name ?? "");
    if (!file) throw new Error(`git diff shows lines of ${name}, which it does not list.`);
    for (const { oldStart, oldLines, newStart, newLines } of hunks) {
      file.hunks.push({ oldStart, oldLines, newStart, newLines });
      if (newLines > 0) file.lines.push([newStart, newStart + newLines - 1]);
    }
  }
  return [...files.values()];
}

// src/change/change.ts
var changes = /* @__PURE__ */ new WeakMap();
function changeOf(run) {
  const change = changes.get(run.workspace) ?? takeChange(run);
  changes.set(run.workspace, change);
  return change;
}
async function takeChange({
  repository,
  configuration,
  baseHint,
  signal
}) {
  try {
    const { base, "default-base": fallback } = configuration.settings;
    const hint = { ...baseHint, target: baseHint?.target ?? fallback };
    const { commit, mergedHead } = await findBase(repository, base, hint, signal);
    return { ...await changeSince(repository, commit, signal), mergedHead };
  } catch (error) {
    if (error instanceof UserError) return { reason: error.message };
    throw error;
  }
}
async function changeSince({ root }, base, signal) {
  const files = await diffWorkingTree(root, base, signal);
  return { base, files, baseTexts: (paths) => readTexts(root, base, [...new Set(paths)], signal) };
}
async function readTexts(root, tree, paths, signal) {
  const texts = /* @__PURE__ */ new Map();
  if (paths.length === 0) return texts;
  const mark = randomUUID();
  const input = paths.map((file) => `${tree}:${file}
${mark}
`).join("");
  const answers = (await git(root, ["cat-file", "--batch"], { input, signal })).split(`
${mark} missing
`);
  paths.forEach((file, index) => {
    const answer = answers[index] ?? "";
    const header = /^[0-9a-f]+ blob \d+\n\uFEFF?/.exec(answer);
    if (header) texts.set(file, answer.slice(header[0].length));
  });
  return texts;
}

export {
  tryGit,
  git,
  gitList,
  historyOf,
  loggedIn,
  findBase,
  diffWorkingTree,
  changeOf,
  changeSince
};
