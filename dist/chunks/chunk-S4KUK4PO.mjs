import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  borrowFiles,
  resolveAll,
  setUp,
  watchTrackedFiles
} from "./chunk-TDC7YKYX.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import {
  gateNamed,
  gatesFor,
  withIntegrity,
  withNeeds
} from "./chunk-BIAITY7G.mjs";
import {
  loadConfiguration
} from "./chunk-2X3534T7.mjs";
import {
  isFirstRun,
  withInitHint
} from "./chunk-6G2LAXU6.mjs";
import {
  compareWithBase
} from "./chunk-Z4NXET3B.mjs";
import {
  findSdks
} from "./chunk-PJGTKFLK.mjs";
import {
  rememberTimings
} from "./chunk-NXJIZPQQ.mjs";
import {
  openRepository
} from "./chunk-L63A6K6P.mjs";
import {
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  changeOf
} from "./chunk-EIFJTFBL.mjs";
import {
  combine,
  emptyReport,
  undetermined,
  withVerdicts
} from "./chunk-R6CBMPST.mjs";
import {
  redactAll,
  redactor
} from "./chunk-UJL252VY.mjs";
import {
  isObstacle
} from "./chunk-XS6P7NBJ.mjs";
import {
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  sum
} from "./chunk-OXABG2JT.mjs";
import {
  describeError
} from "./chunk-3ZOQFP2B.mjs";
import {
  secondsSince
} from "./chunk-4OLPAQE5.mjs";

// src/gates/contract/gate.ts
async function openContract(target) {
  if (!target.configuration.settings.contract) return { judge: async (report) => report };
  return (await import("./open-4UCQ2ZLT.mjs")).open(target);
}

// src/run/assess.ts
async function assessPackage({ pkg, state, setup }, run) {
  const pending = /* @__PURE__ */ new Map();
  const settled = async (names) => Object.fromEntries(await Promise.all(names.map(async (name) => [name, await pending.get(name)])));
  const assess = async (name, ready) => {
    const gate = gateNamed(name);
    return gate.assess(ready, run, await settled(withNeeds(gate.needs)));
  };
  for (const name of gatesFor(pkg)) {
    const result = isObstacle(state) ? Promise.resolve(undetermined(state.reason, state.output)) : assess(name, state);
    pending.set(
      name,
      result.catch((error) => undetermined(describeError(error)))
    );
  }
  const gates = { ...setup && { setup }, ...await settled([...pending.keys()]) };
  const results = Object.values(gates);
  const own = sum([gates.setup, gates.test, gates.coverage, gates.vacuity], (result) => result?.seconds ?? 0);
  return {
    name: pkg.name,
    path: pkg.path,
    runner: isObstacle(state) ? pkg.pubspec.usesFlutter ? "flutter" : "dart" : state.runner,
    verdict: combine(results.map(({ verdict }) => verdict)),
    gates,
    seconds: Math.round(1e3 * own) / 1e3
  };
}

// src/run/budget.ts
import { availableParallelism, totalmem } from "node:os";
var BYTES_PER_CORE = 768 * 1024 * 1024;
function usableCores(jobs) {
  const memory = Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY);
  return jobs ?? Math.max(1, Math.min(availableParallelism(), Math.floor(memory / BYTES_PER_CORE)));
}
function createBudget(cores) {
  const unfinished = /* @__PURE__ */ new Set();
  const waiting = [];
  let busy = 0;
  const shareOf = ({ weight, width = 1 }) => {
    const total = sum([...unfinished], (job) => Number.isFinite(job.weight) ? job.weight : 0);
    return Math.max(1, Math.min(width, cores, Math.round(cores * weight / total) || 1));
  };
  const startWhatFits = () => {
    while (busy < cores) {
      const next = waiting.shift();
      if (!next) return;
      const share = shareOf(next.job);
      busy += share;
      next.start(share);
    }
  };
  return {
    cores,
    async run(stated, work) {
      const job = { ...stated };
      unfinished.add(job);
      const share = await new Promise((start) => {
        waiting.splice(waiting.findLastIndex((other) => other.job.weight >= job.weight) + 1, 0, {
          job,
          start
        });
        setImmediate(startWhatFits);
      });
      try {
        return await work(share);
      } finally {
        busy -= share;
        unfinished.delete(job);
        startWhatFits();
      }
    }
  };
}

// src/run/prepare.ts
async function prepare(context, borrowed) {
  const { repository, workspace, sdks, budget, signal } = context;
  const changedLockfiles = await watchTrackedFiles(repository, "*pubspec.lock");
  const resolution = await resolveAll(workspace, {
    root: repository.root,
    sdks,
    borrowed,
    cores: budget.cores,
    signal
  });
  const resolved = [...resolution.values()].filter((state) => !isObstacle(state));
  const setups = await setUp(resolved, context);
  if (setups.size > 0) refreshFiles(resolved, await discover(repository, context.configuration));
  const prepared = workspace.packages.map((pkg) => {
    const state = resolution.get(pkg) ?? { reason: "It was not resolved." };
    const setup = isObstacle(state) ? void 0 : setups.get(state);
    return {
      pkg,
      setup,
      state: setup?.verdict === "undetermined" ? { reason: "Its setup did not succeed." } : state
    };
  });
  const warnings = (await changedLockfiles()).map(
    (file) => `pub rewrote ${file}. Run pub get, and commit the lockfile.`
  );
  return { prepared, warnings };
}
function refreshFiles(packages, { candidates }) {
  const filesByDir = new Map(candidates.map(({ dir, files }) => [dir, files]));
  for (const pkg of packages) pkg.files = filesByDir.get(pkg.dir) ?? pkg.files;
}

// src/run/check.ts
async function openTarget(dir, overrides) {
  const repository = await openRepository(dir);
  return { repository, configuration: loadConfiguration(repository.root, repository.dir, overrides) };
}
async function check({ repository, configuration }, options) {
  const { signal, baseHint, cache, progress, part } = options;
  const since = performance.now();
  const borrowed = borrowFiles(repository.root);
  const workspace = part?.workspace ?? await discover(repository, configuration);
  const own = { ...workspace, packages: (part ?? workspace).packages };
  const { settings } = configuration;
  const redact = redactor([...options.secrets ?? [], ...secretsOf(settings, workspace)]);
  const outline = {
    ...emptyReport(),
    commit: repository.commit,
    skipped: workspace.skipped,
    warnings: workspace.warnings
  };
  if (workspace.packages.length === 0) return { ...outline, reason: whyNoPackage(repository, workspace) };
  const contract = await openContract({ repository, configuration });
  if (contract.refusal) return redactAll({ ...outline, ...contract.refusal }, redact);
  progress?.started(own.packages.map((pkg) => pkg.path));
  await cache?.restore(repository, own);
  const sdks = options.sdks ?? findSdks(repository, { timeout: settings.timeout, signal });
  const context = {
    repository,
    configuration,
    workspace,
    sdks,
    signal,
    budget: createBudget(usableCores(settings.jobs))
  };
  await changeOf({ ...context, baseHint });
  try {
    const { prepared, warnings } = await prepare({ ...context, workspace: own }, borrowed);
    const packages = prepared.flatMap(({ state }) => isObstacle(state) ? [] : state);
    const packagesWith = (gate) => packages.filter((pkg) => gatesFor(pkg).includes(gate));
    const run = { ...context, baseHint, packages, packagesWith };
    for (const name of GATE_NAMES) if (packagesWith(name).length > 0) gateNamed(name).headStart?.(run);
    const assessing = prepared.map(async (each) => {
      const result = await assessPackage(each, run);
      progress?.finished(result);
      return result;
    });
    const assessed = {
      ...outline,
      packages: await Promise.all(assessing),
      warnings: [...outline.warnings, ...warnings]
    };
    rememberTimings(repository, assessed);
    const report = await contract.judge(await compareWithBase(await withIntegrity(assessed, run), run), run);
    cache?.note(run);
    const reason = signal.aborted ? "The run was cancelled. Run it again." : report.reason;
    const ended = { ...report, reason, seconds: secondsSince(since) };
    const judged = part ? await part.conclude(ended, run) : withInitHint(withVerdicts(ended), isFirstRun(configuration));
    return redactAll(judged, redact);
  } finally {
    borrowed.restore();
  }
}
function secretsOf(settings, { packages }) {
  return [settings, ...packages.map((pkg) => pkg.settings)].flatMap((each) => each["dart-define"]).map((define) => define.replace(/^[^=]*=/, ""));
}
function whyNoPackage({ root, dir }, { skipped }) {
  const place = root === dir ? "here" : `in ${relativePath(root, dir)}`;
  if (skipped.length > 0) return `Every package ${place} is left out. Check \`only\` and \`exclude\`.`;
  return `No package was found ${place}: there is no pubspec.yaml that git does not ignore. Check the folder.`;
}

export {
  openTarget,
  check,
  secretsOf,
  whyNoPackage
};
