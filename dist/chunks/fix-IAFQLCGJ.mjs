import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  gitPath,
  runLoop
} from "./chunk-YGVZ2PT7.mjs";
import "./chunk-QW6J3IME.mjs";
import "./chunk-6LESEWZI.mjs";
import "./chunk-PDK5W4YM.mjs";
import "./chunk-X2FNJP3N.mjs";
import "./chunk-I22G42G2.mjs";
import "./chunk-5S7WU2VX.mjs";
import {
  commandFixer,
  withholding
} from "./chunk-TJ73CGYE.mjs";
import "./chunk-IVIRUBMA.mjs";
import "./chunk-S4KUK4PO.mjs";
import "./chunk-TDC7YKYX.mjs";
import "./chunk-GPZX6B2X.mjs";
import "./chunk-BIAITY7G.mjs";
import "./chunk-2X3534T7.mjs";
import "./chunk-B6UC6ANU.mjs";
import "./chunk-6G2LAXU6.mjs";
import "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import "./chunk-HGCUYVZH.mjs";
import "./chunk-AXG3SWT4.mjs";
import "./chunk-GLNNUUYD.mjs";
import "./chunk-QDBLDGM4.mjs";
import "./chunk-5ELG6IHR.mjs";
import {
  info
} from "./chunk-ZHW27UQ7.mjs";
import "./chunk-SPEYU4YF.mjs";
import "./chunk-2SCTPE3A.mjs";
import "./chunk-FAHKB3KI.mjs";
import "./chunk-Y7FIWS5U.mjs";
import "./chunk-MM4U3ZH3.mjs";
import "./chunk-XJNUJTU6.mjs";
import "./chunk-PJGTKFLK.mjs";
import "./chunk-NXJIZPQQ.mjs";
import "./chunk-L63A6K6P.mjs";
import "./chunk-F43Q26W5.mjs";
import "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import {
  git,
  gitList,
  historyOf,
  loggedIn,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-R6CBMPST.mjs";
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-2KPUF3Z7.mjs";
import "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import "./chunk-RHIPS3LG.mjs";
import {
  readTextIfPresent
} from "./chunk-6OJMPFFX.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  listSome,
  shorten
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/github/fix.ts
import { readFileSync } from "node:fs";
import path2 from "node:path";

// src/github/push.ts
import { writeFileSync } from "node:fs";
import path from "node:path";
var MESSAGE = "fix: apply Green Gate's repairs";
var CHECKS_WAIT = "After a push with the default token, its checks wait until someone approves the run or pushes again; an app's token as `github-token` starts them.";
var BOT = { name: "github-actions[bot]", email: "41898282+github-actions[bot]@users.noreply.github.com" };
function pushFixes(root, patch, destination, options) {
  const { url, branch, head } = destination;
  const { signal, baseHint, secrets } = options;
  const ref = `refs/heads/${branch}`;
  return withScratchFolder(async (scratch) => {
    const [worktree, relay] = [path.join(scratch, "head"), path.join(scratch, "relay")];
    const hooks = ["-c", `core.hooksPath=${await gitPath(root, "hooks")}`];
    const must = async (problem, cwd, args, env = {}) => {
      const { exitCode, stdout, stderr, interruption } = await tryGit(cwd, args, {
        signal,
        env: { ...withholding(secrets), ...env }
      });
      if (exitCode === 0) return stdout.trim();
      throw new UserError(`${problem} git ${interruption?.text ?? `said: ${shorten(stderr.trim(), 1e3)}`}`);
    };
    const run = (problem, ...args) => must(problem, worktree, [...hooks, ...args]);
    const login = { ...baseHint?.login && loggedIn(baseHint.login), GIT_DIR: relay };
    const noHooks = ["-c", `core.hooksPath=${path.join(relay, "hooks")}`];
    const remote = (problem, ...args) => must(problem, relay, [...noHooks, ...args], login);
    await historyOf(root, head, baseHint?.login, signal).obtain(head);
    await createRelay(root, relay, ref, head);
    const tips = await remote("The branch could not be read.", "ls-remote", "--", url, ref);
    if (!tips.split("\n").includes(`${head}	${ref}`))
      throw new UserError("The branch has moved since this run began.");
    await must("The branch could not be checked out.", root, ["worktree", "add", "--detach", worktree, head]);
    try {
      const conflict = "They do not apply to the branch itself. Merge its base into it.";
      await run(conflict, "apply", "--index", "--whitespace=nowarn", patch);
      await refuseLargeFiles(worktree);
      const proven = await git(worktree, ["write-tree"]);
      await run("The commit was refused.", ...await identity(root), "commit", "-qm", MESSAGE);
      if (await git(worktree, ["rev-parse", "HEAD^{tree}"]) !== proven)
        throw new UserError("A hook changed the commit, so it is no longer what was green.");
      await run("A hook refused the push.", "push", "-q", "--no-follow-tags", relay, `HEAD:${ref}`);
    } finally {
      await tryGit(root, ["worktree", "remove", "--force", worktree]);
    }
    await remote(
      "The push was refused. It needs `contents: write`.",
      "push",
      "-q",
      "--",
      url,
      `${ref}:${ref}`
    );
    const commit = await remote("The commit is gone.", "rev-parse", ref);
    return { commit, note: `The fixes were pushed to ${branch} as ${commit.slice(0, 12)}. ${CHECKS_WAIT}` };
  });
}
async function refuseLargeFiles(worktree) {
  const staged = ["diff", "--cached", "--name-only", "-z", "--no-renames", "--diff-filter=d"];
  const files = await gitList(worktree, [...staged, "--", ":(attr:filter=lfs)"]);
  if (files.length > 0)
    throw new UserError(
      `Git LFS keeps ${listSome(files)}, and no LFS object is uploaded. Apply the patch yourself.`
    );
}
async function createRelay(root, relay, ref, head) {
  const own = { env: { GIT_DIR: relay } };
  await git(root, ["init", "--quiet", "--bare", "--template="], own);
  writeFileSync(path.join(relay, "objects/info/alternates"), `${await gitPath(root, "objects")}
`);
  writeFileSync(path.join(relay, "shallow"), `${head}
`);
  await git(relay, ["update-ref", ref, head], own);
}
async function identity(root) {
  const isSet = (await tryGit(root, ["config", "user.email"])).exitCode === 0;
  return isSet ? [] : ["-c", `user.name=${BOT.name}`, "-c", `user.email=${BOT.email}`];
}

// src/github/push-destination.ts
async function destinationOf(root, environment = process.env) {
  const { pull_request } = JSON.parse(
    readTextIfPresent(environment.GITHUB_EVENT_PATH ?? "") || "{}"
  );
  const { sha: head, ref: branch, repo } = pull_request?.head ?? {};
  if (!head || !branch) return { reason: "This run is not for a pull request." };
  if (!repo?.full_name || repo.full_name !== environment.GITHUB_REPOSITORY)
    return { reason: "The pull request comes from a fork." };
  const { exitCode, stdout } = await tryGit(root, ["remote", "get-url", "--push", "origin"]);
  return exitCode === 0 ? { url: stdout.trim(), branch, head } : { reason: "The checkout has no remote `origin`." };
}

// src/github/fix.ts
var KEPT_TOKEN = "The checkout left a token in git's configuration, where the fixer could read it. Give actions/checkout `persist-credentials: false`.";
async function fixInWorkflow(target, options, shouldPush) {
  const { root } = target.repository;
  const secrets = options.secrets ?? [];
  const fixer = commandFixer(target, options);
  const isExposed = fixer && await keepsLogin(root);
  const destination = shouldPush ? await destinationOf(root) : void 0;
  const { first, loop, leftOut, redact } = await runLoop(target, {
    ...options,
    fixer,
    putBack: true,
    say: info
  });
  const report = { ...first, loop, warnings: [...first.warnings, ...isExposed ? [KEPT_TOKEN] : []] };
  if (!loop.patch) return report;
  const patch = path2.join(root, loop.patch);
  const text = readFileSync(patch, "utf8");
  loop.diff = redact(text);
  if (!destination) return report;
  try {
    if (loop.status !== "green") throw new UserError("The loop did not end green.");
    if (leftOut) throw new UserError("They were green only with an edit to a file that git ignores.");
    if ("reason" in destination) throw new UserError(destination.reason);
    if (secrets.some((secret) => secret && text.includes(secret)))
      throw new UserError("They hold the token.");
    loop.push = await pushFixes(root, patch, destination, options);
  } catch (error) {
    loop.push = { note: redact(`The fixes were not pushed. ${messageOf(error)}`) };
  }
  return report;
}
async function keepsLogin(root) {
  const { stdout } = await tryGit(root, ["config", "--list"]);
  return /\.extraheader=authorization:/i.test(stdout);
}
export {
  fixInWorkflow
};
