import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  plan,
  version
} from "./chunk-IC2Y35VU.mjs";
import {
  packageLine,
  plain
} from "./chunk-NVDHMKAJ.mjs";
import {
  check,
  whyNoPackage
} from "./chunk-S4KUK4PO.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import {
  withNeeds
} from "./chunk-BIAITY7G.mjs";
import {
  isFirstRun
} from "./chunk-6G2LAXU6.mjs";
import {
  shardName
} from "./chunk-HGCUYVZH.mjs";
import {
  isInShare,
  whyTestsStayTogether
} from "./chunk-NXJIZPQQ.mjs";
import {
  SETTING_NAMES
} from "./chunk-F43Q26W5.mjs";
import {
  hunksSinceHead
} from "./chunk-L7YTQHTT.mjs";
import {
  changeOf,
  git,
  gitList
} from "./chunk-EIFJTFBL.mjs";
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
import {
  gatesOf,
  isRed,
  sectionsOf,
  withVerdicts
} from "./chunk-R6CBMPST.mjs";
import {
  testFilesOf
} from "./chunk-TTQDKSZV.mjs";
import {
  maskDefine
} from "./chunk-UJL252VY.mjs";
import {
  dartFiles,
  directDependencies,
  reportPath
} from "./chunk-XS6P7NBJ.mjs";
import {
  ancestors
} from "./chunk-RHIPS3LG.mjs";
import {
  sizeOf
} from "./chunk-6OJMPFFX.mjs";
import {
  groupBy,
  reachable,
  sum
} from "./chunk-OXABG2JT.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  listSome,
  plural,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/report/progress.ts
function lineProgress(write) {
  let [done, total] = [0, 0];
  return {
    started(paths) {
      [done, total] = [0, paths.length];
      write(`Checking ${plural(total, "package")}`);
    },
    finished: (pkg) => write(`[${++done}/${total}] ${packageLine(pkg, plain)}`)
  };
}

// src/run/shards/deal.ts
var WORTH_A_SPLIT = 0.1;
function deal(loads, total) {
  const shards = Array.from({ length: total }, (_, index) => ({ index: index + 1, weight: 0 }));
  const lightest = () => shards.reduce((best, shard) => shard.weight < best.weight ? shard : best);
  const weighed = loads.map((load) => ({ ...load, tests: sum(load.files, (file) => file.weight) }));
  const fair = sum(weighed, ({ fixed, tests }) => fixed + tests) / total;
  const parts = weighed.map((load) => {
    const isLarge = load.files.length > 1 && load.fixed + load.tests > fair / 2;
    const hand = { path: load.path, lead: 1, files: /* @__PURE__ */ new Map() };
    return { ...load, isLarge, hand, weight: load.fixed + (isLarge ? 0 : load.tests) };
  });
  for (const { hand, weight } of heaviestFirst(parts)) {
    const shard = lightest();
    shard.weight += weight;
    hand.lead = shard.index;
  }
  for (const { hand, files, tests } of parts.filter((part) => part.isLarge)) {
    let shard = shards[hand.lead - 1];
    let left = tests;
    for (const { file, weight } of heaviestFirst(files)) {
      if (shard.weight + weight / 2 > fair && left > fair * WORTH_A_SPLIT) shard = lightest();
      shard.weight += weight;
      left -= weight;
      hand.files.set(file, shard.index);
    }
    if (shardsOf(hand).length === 1) hand.files.clear();
  }
  return parts.map(({ hand }) => hand);
}
function shardsOf({ lead, files }) {
  return [.../* @__PURE__ */ new Set([lead, ...files.values()])];
}
function heaviestFirst(items) {
  return items.toSorted((a, b) => b.weight - a.weight);
}

// src/run/shards/weigh.ts
import path from "node:path";
var PER_PACKAGE = 1e4;
var PER_TEST_FILE = 5e3;
var PER_BYTE_OF_SOURCE = 0.1;
async function weigh(repository, packages) {
  const sizes = await sizesOf(repository, packages);
  return packages.map((pkg) => {
    const sizeIn = (file) => sizes.get(reportPath(pkg, file));
    const { tests, canSplit } = testsOf(pkg);
    const files = tests.flatMap((file) => {
      const size = sizeIn(file);
      return size === void 0 ? [] : { file, weight: PER_TEST_FILE + size };
    });
    const fixed = PER_PACKAGE + PER_BYTE_OF_SOURCE * sum(dartFiles(pkg), (file) => sizeIn(file) ?? 0);
    if (canSplit) return { path: pkg.path, fixed, files };
    return { path: pkg.path, fixed: fixed + sum(files, (file) => file.weight), files: [] };
  });
}
function testsOf(pkg) {
  try {
    if (withNeeds(pkg.settings.gates).includes("test"))
      return { tests: testFilesOf(pkg), canSplit: !whyTestsStayTogether(pkg, pkg.pubspec.usesFlutter) };
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
  }
  return { tests: [], canSplit: false };
}
async function sizesOf({ root, inGit }, packages) {
  const files = packages.flatMap((pkg) => dartFiles(pkg).map((file) => reportPath(pkg, file)));
  if (!inGit) return new Map(files.map((file) => [file, sizeOf(path.join(root, file))]));
  const wanted = new Set(files);
  const tracked = (await gitList(root, ["ls-files", "-z", "--stage"])).flatMap((entry) => {
    const [, blob, file = ""] = /^\d+ (\w+) \d\t(.*)/s.exec(entry) ?? [];
    return wanted.has(file) ? { blob, file } : [];
  });
  const input = tracked.map(({ blob }) => `${blob}
`).join("");
  const sizes = (await git(root, ["cat-file", "--batch-check=%(objectsize)"], { input })).split("\n");
  return new Map(tracked.map(({ file }, index) => [file, Number(sizes[index]) || 0]));
}

// src/run/shards/select.ts
var MAX_SHARDS = 256;
function parseShard(text) {
  const [, index = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new UserError(
    `shard: "${shorten(text, 100)}" is not i/n, such as 2/4, with i from 1 to n and n at most ${MAX_SHARDS}.`
  );
}
async function selectShare({ repository, configuration }, shard) {
  const workspace = await discover(repository, configuration);
  if (workspace.packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const hands = deal(await weigh(repository, workspace.packages), shard.total);
  const shares = new Map(
    hands.flatMap(
      (hand) => shardsOf(hand).includes(shard.index) ? [[hand.path, shareOf(hand, shard)]] : []
    )
  );
  const needed = neededBy(
    workspace.packages.filter((pkg) => shares.has(pkg.path)),
    workspace
  );
  const packages = workspace.packages.flatMap((pkg) => {
    const share = shares.get(pkg.path);
    if (share) return [{ ...pkg, share }];
    return pkg.settings.setup && needed.has(pkg.dir) ? [{ ...pkg, share: { role: "setup" } }] : [];
  });
  return { workspace, hands, packages };
}
function shareOf({ lead, files }, { index }) {
  const role = lead === index ? "lead" : "tests";
  if (files.size === 0) return { role };
  const sides = groupBy(files.keys(), (file) => files.get(file) === index);
  return { role, split: { own: new Set(sides.get(true)), others: new Set(sides.get(false)) } };
}
function neededBy(packages, { candidates }) {
  const byName = groupBy(candidates, (each) => each.name);
  const used = reachable(
    packages,
    ({ pubspec }) => Object.keys({ ...directDependencies(pubspec), ...pubspec.overrides }).flatMap(
      (name) => byName.get(name) ?? []
    )
  );
  return new Set([...used].flatMap(({ dir }) => [...ancestors(dir)]));
}

// src/run/shards/record.ts
import { join } from "node:path";
async function recordShard(assessed, run, shard, selection) {
  const shares = new Map(selection.packages.map((pkg) => [pkg.path, pkg.share]));
  const report = {
    ...assessed,
    packages: assessed.packages.map((pkg) => {
      const own = gatesOf(pkg).filter(([gate]) => isInShare(gate, shares.get(pkg.path)));
      return { ...pkg, gates: Object.fromEntries(own) };
    })
  };
  const isClean = !report.reason && !sectionsOf(report).some(({ result }) => isRed(result.verdict));
  const record = {
    ...shard,
    isClean,
    isFirstRun: isFirstRun(run.configuration),
    deal: selection.hands.map((hand) => ({ path: hand.path, shards: shardsOf(hand) })),
    common: commonToAll(run, selection),
    split: run.packages.flatMap((pkg) => pkg.share?.split ? { path: pkg.path, common: commonTo(pkg) } : []),
    change: await recordChange(report, run)
  };
  const waiting = `This is only ${shardName(shard)}. Merge the reports of all shards for the verdict and for coverage.`;
  return withVerdicts({ ...report, reason: isClean ? waiting : report.reason, shard: record });
}
function digests(values) {
  return Object.entries(values).map(([name, value]) => ({ name, id: digest(value).slice(0, 12) }));
}
var NOT_COMPARED = ["jobs", "cache", "comment", "only", "exclude", "packages"];
function commonToAll({ configuration }, { workspace, hands }) {
  const stated = workspace.packages.map(({ settings }) => ({
    ...configuration.settings,
    ...settings,
    // Not even a digest of a secret is published.
    "dart-define": settings["dart-define"].map(maskDefine)
  }));
  const names = SETTING_NAMES.filter((name) => !NOT_COMPARED.includes(name));
  return digests({
    "the version of Green Gate": version,
    "the packages to check": workspace.packages.map((pkg) => [pkg.path, pkg.isExample]),
    ...Object.fromEntries(names.map((name) => [`the setting \`${name}\``, stated.map((each) => each[name])])),
    "the tracked files that they dealt": hands.map(({ lead, files }) => [lead, [...files]])
  });
}
function commonTo(pkg) {
  return digests({
    "the version of the SDK": /\d+\.\d+\S*/.exec(pkg.sdk.version)?.[0],
    "the test files that they found": [testFilesOf(pkg), whyTestsStayTogether(pkg, pkg.runner === "flutter")]
  });
}
async function recordChange(report, run) {
  const recorded = new Set(report.packages.flatMap((pkg) => pkg.gates.coverage?.recording ? pkg.path : []));
  if (recorded.size === 0) return void 0;
  const change = await changeOf(run);
  if ("reason" in change) return { reason: change.reason };
  const matters = (file) => file.endsWith(".dart") && recorded.has(run.workspace.ownerOf(join(run.repository.root, file))?.path ?? "");
  const sinceHead = change.mergedHead ? await hunksSinceHead(change.mergedHead, run).catch((error) => {
    if (!(error instanceof UserError)) throw error;
    report.warnings.push(`Annotations are on the lines of the merge commit. ${error.message}`);
  }) : void 0;
  return {
    files: change.files.filter(({ path: path2 }) => matters(path2)).map(({ path: path2, lines, oldPath }) => ({ path: path2, lines, isNew: oldPath === void 0 })),
    shifts: [...sinceHead ?? []].flatMap(([path2, hunks]) => matters(path2) ? { path: path2, hunks } : [])
  };
}

// src/run/shards/run-shard.ts
async function checkShard(target, shard, options) {
  refuseContract(target);
  const selection = await selectShare(target, shard);
  return check(target, {
    ...options,
    part: { ...selection, conclude: (report, run) => recordShard(report, run, shard, selection) }
  });
}
async function planShard(target, shard) {
  refuseContract(target);
  const [whole, { packages }] = await Promise.all([plan(target), selectShare(target, shard)]);
  const shares = new Map(packages.map((pkg) => [pkg.path, pkg.share]));
  const planned = whole.packages.flatMap((pkg) => {
    const share = shares.get(pkg.path);
    if (!share) return [];
    const steps = pkg.steps.filter(({ step }) => step === "resolve" || isInShare(step, share));
    if (!share.split) return { ...pkg, steps };
    const own = [...share.split.own].sort();
    const count = `${own.length} of ${plural(own.length + share.split.others.size, "tracked test file")}`;
    const commands = [own.length > 0 ? `${count}: ${listSome(own, Number.POSITIVE_INFINITY)}` : count];
    return { ...pkg, steps: [{ step: "share", commands }, ...steps] };
  });
  return { ...whole, packages: planned };
}
function refuseContract({ configuration: { settings } }) {
  if (!settings.contract) return;
  throw new UserError(
    "A contract cannot be sharded: its layers need every gate and test of one run. Check it in a job without `shard`."
  );
}

export {
  parseShard,
  checkShard,
  planShard,
  lineProgress
};
