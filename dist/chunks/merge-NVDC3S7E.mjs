import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  STOPS
} from "./chunk-5S7WU2VX.mjs";
import {
  withInitHint
} from "./chunk-6G2LAXU6.mjs";
import {
  blockedByTests,
  doubtPatchCoverage,
  judgeRecordings,
  judgeTally,
  withPatchCoverage
} from "./chunk-Z4NXET3B.mjs";
import "./chunk-3QVXY7VG.mjs";
import {
  shardName
} from "./chunk-HGCUYVZH.mjs";
import "./chunk-AXG3SWT4.mjs";
import {
  LAYERS
} from "./chunk-A6EQVMRR.mjs";
import {
  shiftToHead
} from "./chunk-L7YTQHTT.mjs";
import "./chunk-UFXXARUX.mjs";
import "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import {
  isRed,
  undetermined,
  withVerdicts
} from "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-XS6P7NBJ.mjs";
import "./chunk-RHIPS3LG.mjs";
import {
  _enum,
  array,
  boolean,
  int,
  literal,
  looseObject,
  number,
  object,
  readText,
  record,
  sizeOf,
  string,
  tuple,
  union
} from "./chunk-6OJMPFFX.mjs";
import {
  byCodeUnit,
  groupBy,
  sum
} from "./chunk-OXABG2JT.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  listSome
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/run/shards/agree.ts
var ALIKE = "Run every shard on one commit, with the same settings and tools.";
function whyNotOneRun(reports, commit) {
  const totals = [...new Set(reports.map(({ shard: shard2 }) => shard2.total))];
  const [total = 0] = totals;
  if (totals.length > 1)
    return `The reports are of runs with ${totals.join(" and ")} shards. Merge only those of one run.`;
  const byIndex = groupBy(reports, ({ shard: shard2 }) => shard2.index);
  const reported = (isWrong) => Array.from({ length: total }, (_, index) => index + 1).filter((index) => isWrong(byIndex.get(index)?.length ?? 0)).map((index) => `${index}/${total}`);
  const [missing, repeated] = [reported((times) => times === 0), reported((times) => times > 1)];
  if (repeated.length > 0)
    return `Shard ${listSome(repeated)} was reported more than once. Merge only the reports of one run.`;
  if (missing.length > 0)
    return `The report of shard ${listSome(missing)} is missing. See why its job left none, and run it again.`;
  const stranger = reports.find((report) => commit && report.commit !== commit);
  if (stranger) {
    const where = `${stranger.commit?.slice(0, 12) ?? "no commit"}, but ${commit?.slice(0, 12)} is checked out`;
    return `Shard ${stranger.shard.index}/${total} is from another commit: ${where}. ${ALIKE}`;
  }
  return difference(reports, ({ commit: id = "" }) => [{ name: "their commit", id }]) ?? difference(reports, ({ shard: shard2 }) => shard2.common) ?? difference(reports, ({ base: id = "" }) => [{ name: "the base that they found", id }]) ?? difference(
    reports,
    ({ shard: shard2 }) => shard2.split.flatMap(
      ({ path: path2, common: common2 }) => common2.map(({ name, id }) => ({ name: `${name}, for the package in ${path2}`, id }))
    )
  );
}
function difference(reports, valuesOf) {
  const stated = reports.flatMap(
    (report) => valuesOf(report).map((value) => ({ ...value, index: report.shard.index }))
  );
  for (const [name, [first, ...rest]] of groupBy(stated, (value) => value.name)) {
    const other = rest.find(({ id }) => id !== first?.id);
    if (other) return `Shards ${first?.index} and ${other.index} differ in ${name}. ${ALIKE}`;
  }
  return void 0;
}

// src/run/shards/merge-change.ts
function changeJudge(change2) {
  if (!change2) return void 0;
  if ("reason" in change2) {
    return (result, patchTarget) => {
      doubtPatchCoverage(result, patchTarget, change2.reason);
      return result;
    };
  }
  const changed = new Map(change2.files.map((file) => [file.path, file]));
  const shifts = new Map(change2.shifts.map(({ path: path2, hunks }) => [path2, hunks]));
  return (result, patchTarget) => {
    const own = result.files?.flatMap(({ file }) => changed.get(file) ?? []) ?? [];
    const judged = withPatchCoverage(result, own, patchTarget);
    for (const finding2 of judged.findings) if (changed.get(finding2.file)?.isNew) finding2.status = "new";
    shiftToHead(judged.findings, shifts);
    return judged;
  };
}

// src/run/shards/merge-package.ts
var LACKING = undetermined("A shard's report lacks this gate. Run the shards again.");
function mergePackage(parts, setups, judgeChange) {
  const [lead] = parts;
  const gates2 = { ...lead.gates };
  const setup = mergeSetups(setups);
  if (setup) gates2.setup = setup;
  if (gates2.test && parts.length > 1)
    gates2.test = mergeTests(parts.map((part) => part.gates.test ?? LACKING));
  if (gates2.coverage) gates2.coverage = mergeCoverage(parts, gates2.test, judgeChange);
  return { ...lead, gates: gates2, seconds: secondsOf(parts) };
}
function secondsOf(results) {
  return Math.round(1e3 * sum(results, ({ seconds: seconds2 = 0 }) => seconds2)) / 1e3;
}
function mergeSetups(results) {
  const withVerdict = (wanted) => results.find(({ verdict: verdict2 }) => verdict2 === wanted);
  const worst = withVerdict("fail") ?? withVerdict("undetermined") ?? results[0];
  const findings = new Map(results.flatMap((each) => each.findings).map((finding2) => [finding2.id, finding2]));
  return worst && { ...worst, findings: [...findings.values()] };
}
function mergeTests(results) {
  const lead = results[0] ?? LACKING;
  if (lead.passed === void 0) return lead;
  const doubted = results.find((result) => isRed(result.verdict) && result.reason);
  const judged = judgeTally({ ...tallyOf(results), doubt: doubted?.reason });
  const otherNotes = results.flatMap((result) => {
    const counted = judgeTally(tallyOf([result])).notes;
    return result.notes?.filter((note) => !counted.includes(note)) ?? [];
  });
  return {
    ...judged,
    output: doubted?.output,
    notes: [...judged.notes, ...new Set(otherNotes)],
    command: lead.command,
    seconds: secondsOf(results)
  };
}
function tallyOf(results) {
  const count2 = (key) => sum(results, (each) => each[key] ?? 0);
  const files = (key) => results.flatMap((each) => each[key] ?? []).sort();
  const testFileOf = (fingerprint) => fingerprint.split("::", 1)[0] ?? "";
  const uses = groupBy(
    results.flatMap((each) => each.engines ?? []),
    ({ engine, reason }) => `${engine} ${reason}`
  );
  return {
    ...{ passed: count2("passed"), failed: count2("failed"), skipped: count2("skipped"), flaky: count2("flaky") },
    findings: results.flatMap((each) => each.findings).sort(
      (a, b) => Number(b.blocking) - Number(a.blocking) || byCodeUnit(testFileOf(a.fingerprint), testFileOf(b.fingerprint))
    ),
    filesNotRun: files("filesNotRun"),
    goldenFailures: files("goldenFailures"),
    engines: [...uses.values()].flatMap(
      ([use, ...more]) => use ? { ...use, files: [use, ...more].flatMap((each) => each.files).sort() } : []
    )
  };
}
function mergeCoverage(parts, test2, judgeChange) {
  const results = parts.map((part) => part.gates.coverage ?? LACKING);
  const { recording: recording2, ...lead } = results[0];
  if (!recording2) return lead;
  if (!test2 || isRed(test2.verdict)) return blockedByTests();
  const others = results.slice(1);
  const silent = others.find((result2) => !result2.recording);
  if (silent) return isRed(silent.verdict) ? silent : LACKING;
  const judged = judgeRecordings([recording2, ...others.flatMap((result2) => result2.recording ?? [])]);
  const result = { ...judged, command: lead.command, seconds: secondsOf(results) };
  return judgeChange?.(result, recording2.patchTarget) ?? LACKING;
}

// src/run/shards/read.ts
import { readdirSync, statSync } from "node:fs";
import path from "node:path";

// src/report/schema/parts.ts
function shapeOf() {
  return (shape) => looseObject(shape);
}
var text = string();
var texts = array(text);
var count = int().min(0);
var seconds = number().min(0);
var percentage = number().min(0).max(100);
var verdict = _enum(["pass", "fail", "undetermined", "blocked", "not-applicable"]);
var lineLists = { file: text, covered: array(count), uncovered: array(count) };

// src/report/schema/shard.ts
var recording = shapeOf()({
  files: array(looseObject({ ...lineLists, isLoaded: boolean() })),
  notMeasured: texts,
  gap: looseObject({ files: texts, reason: text, output: text.optional() }).optional(),
  ranOnVm: boolean(),
  target: percentage,
  patchTarget: percentage.optional()
}).describe("Only in a shard's report: the lines that its tests ran, for the merge to judge.");
var shardNumber = int().min(1).max(256);
var common = array(looseObject({ name: text, id: text }));
var hunk = looseObject({ oldStart: count, oldLines: count, newStart: count, newLines: count });
var change = object({
  files: array(looseObject({ path: text, lines: array(tuple([count, count])), isNew: boolean() })),
  shifts: array(looseObject({ path: text, hunks: array(hunk) }))
});
var shard = shapeOf()({
  index: shardNumber,
  total: shardNumber,
  isClean: boolean().describe("Whether nothing in its share is red. The run may still fail."),
  isFirstRun: boolean(),
  deal: array(looseObject({ path: text, shards: array(shardNumber).min(1) })),
  common,
  split: array(looseObject({ path: text, common })),
  change: union([change, object({ reason: text })]).optional()
}).refine(({ index, total }) => index <= total, "its index is above its total").describe("Only in a shard's report, whose verdict is never `pass`.");

// src/report/schema/gates.ts
var finding = shapeOf()({
  id: text.describe("Survives edits elsewhere in the file, and differs between two like findings."),
  fingerprint: text.describe("Names the finding for people."),
  severity: _enum(["error", "warning", "info"]),
  blocking: boolean().describe("Whether it keeps its gate from passing."),
  file: text,
  line: count,
  endLine: count.optional(),
  column: count.optional(),
  endColumn: count.optional(),
  message: text,
  output: text.optional().describe("What a test or a tool printed."),
  diff: text.optional().describe("A unified diff that mends it."),
  command: text.optional().describe("Reproduces it alone, from the repository's root."),
  status: _enum(["new", "existing"]).optional().describe("With a base: whether the change brought it."),
  headLine: count.optional().describe("Its line in the pull request's head, where that differs."),
  accepted: text.optional().describe("The team's reason, when its id is listed under `accepted`.")
}).meta({ id: "finding" });
var everyGate = {
  verdict,
  reason: text.optional().describe("The cause and the remedy. Always there unless it passed or failed."),
  output: text.optional().describe("What a tool printed, as evidence for `reason`."),
  observed: text.optional().describe("The numbers that were observed, in a few words."),
  findings: array(finding),
  notes: texts.optional(),
  command: text.optional().describe("Reproduces the gate, from the repository's root."),
  seconds: seconds.optional()
};
var some = count.optional();
var gate = shapeOf()(everyGate).meta({ id: "gate" });
var test = shapeOf()({
  ...{ ...everyGate, passed: some, failed: some, skipped: some, flaky: some },
  filesNotRun: texts.optional().describe("Skipped whole, meant for another platform, or not selected."),
  goldenFailures: texts.optional(),
  engines: array(looseObject({ engine: _enum(["group", "stock", "bundle"]), files: texts, reason: text })).optional()
});
var coverage = shapeOf()({
  ...{ ...everyGate, linesHit: some, linesFound: some, target: percentage.optional() },
  files: array(looseObject(lineLists)).optional().describe("Ranked by uncovered lines."),
  notMeasured: texts.optional().describe("Files for another platform."),
  patch: looseObject({ linesHit: count, linesFound: count, target: percentage.optional() }).optional().describe("With a base: the coverable lines that the change added or edited."),
  recording: recording.optional()
});
var newTestResult = _enum(["meaningful", "needs-new-code", "vacuous", "could-not-determine"]);
var vacuity = shapeOf()({
  ...everyGate,
  counts: record(newTestResult, count).optional(),
  tests: array(looseObject({ file: text, line: count, test: text, result: newTestResult, detail: text })).optional().describe("Each new test. `detail` is what it failed with, or why it was not measured.")
});
var gates = shapeOf()({
  setup: gate.optional(),
  analyze: shapeOf()({
    ...{ ...everyGate, files: some, errors: some, warnings: some, infos: some }
  }).optional(),
  format: shapeOf()({ ...everyGate, files: some, changed: some }).optional(),
  test: test.optional(),
  coverage: coverage.optional(),
  integrity: gate.optional(),
  complexity: gate.optional(),
  vacuity: vacuity.optional()
});
var layer = _enum(LAYERS);
var check = looseObject({
  ...{ layer, claim: text, line: count, verdict, reason: text.optional() },
  findings: texts.describe("Ids of the contract's findings.")
});
var contract = shapeOf()({
  ...{ ...everyGate, file: text.optional(), title: text.optional(), base: text.optional() },
  approved: boolean().optional(),
  filesInChange: texts.optional().describe("The contract and its approval, where the change edits them."),
  layers: array(looseObject({ name: layer, verdict })).optional(),
  criteria: array(looseObject({ id: text, text, verdict, checks: array(check) })).optional()
});

// src/report/schema/loop.ts
var ending = {
  status: _enum(["green", "escalated", "exhausted"]),
  stop: _enum(STOPS).optional(),
  reason: text.optional()
};
var tally = looseObject({ gate: text.optional(), count });
var goal = shapeOf()({
  targets: array(
    looseObject({
      name: text,
      gates: texts,
      minCoverage: number().optional(),
      maxRounds: count,
      timeout: seconds
    })
  ),
  command: text.optional(),
  success: text.optional(),
  fixerTimeout: seconds,
  forbidden: texts
});
var attempt = shapeOf()({
  round: count,
  by: _enum(["built-in", "fixer"]),
  files: texts,
  before: tally,
  after: tally.optional(),
  undone: looseObject({ reason: text, patch: text.optional() }).optional(),
  output: text.optional()
});
var target = shapeOf()({
  name: text,
  ...ending,
  rounds: count,
  maxRounds: count,
  gate: text.optional(),
  fingerprints: texts,
  files: texts,
  attempts: array(attempt),
  decision: text.optional(),
  hints: texts.optional()
});
var loop = shapeOf()({
  ...ending,
  goal,
  targets: array(target),
  totals: texts,
  files: texts,
  patch: text.optional(),
  unguarded: texts,
  diff: text.optional(),
  push: looseObject({ commit: text.optional(), note: text }).optional()
}).describe("From `fix`: how the loop ended.");

// src/report/schema.ts
var packageReport = shapeOf()({
  name: text,
  path: text,
  runner: _enum(["dart", "flutter"]),
  verdict,
  gates,
  seconds
});
var reportSchema = shapeOf()({
  schemaVersion: literal(1),
  verdict: _enum(["pass", "fail", "undetermined"]),
  reason: text.optional().describe("Why the run cannot pass, when no gate says so."),
  commit: text.optional(),
  base: text.optional().describe("The commit that the change was compared with."),
  packages: array(packageReport),
  integrity: gate.optional().describe("What the change does to checks outside any checked package."),
  contract: contract.optional(),
  goal: gate.optional().describe("With `fix --goal`: the command's result, in place of any package's."),
  loop: loop.optional(),
  shard: shard.optional(),
  skipped: array(looseObject({ path: text, reason: text })),
  warnings: texts,
  seconds
}).meta({
  title: "Green Gate report",
  description: "Paths are relative to the repository's root, with `/`. Lines and columns start at 1, and ranges include their end."
});

// src/run/shards/read.ts
var MAX_REPORT_BYTES = 500 * 1024 * 1024;
function readShardReports(paths) {
  return paths.flatMap(filesAt).map(readShardReport);
}
function filesAt(place) {
  const kind = statSync(place, { throwIfNoEntry: false });
  if (!kind)
    throw new UserError(`${place} does not exist. Name the shards' reports, or see why they left none.`);
  if (!kind.isDirectory()) return [place];
  return readdirSync(place, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory() && entry.name.endsWith(".json")).map((entry) => path.join(entry.parentPath, entry.name)).sort();
}
function readShardReport(file) {
  if (sizeOf(file) > MAX_REPORT_BYTES)
    throw new UserError(`${file} is over the limit of 500 MiB for a report. Use more shards.`);
  const parsed = reportSchema.safeParse(readJson(file));
  if (!parsed.success) {
    const [issue] = parsed.error.issues;
    throw new UserError(
      `${file} is not a report of this version of Green Gate (${issue?.path.join(".") || "the top level"}: ${issue?.message}). Merge only the shards' reports.`
    );
  }
  const { shard: shard2, reason, packages } = parsed.data;
  if (shard2) return { ...parsed.data, shard: shard2 };
  if (reason && packages.length === 0)
    throw new UserError(`${file} is of a run that checked nothing: ${reason}`);
  throw new UserError(`${file} is not the report of a shard. Give each run \`shard\`, and merge only those.`);
}
function readJson(file) {
  try {
    return JSON.parse(readText(file));
  } catch (error) {
    throw new UserError(`${file} is not whole JSON in UTF-8 (${messageOf(error)}). Run its shard again.`);
  }
}

// src/run/shards/merge.ts
function mergeShards(paths, commit) {
  const reports = readShardReports(paths).sort((a, b) => a.shard.index - b.shard.index);
  const [first] = reports;
  if (!first) throw new UserError("No report of a shard was found. See why their jobs left none.");
  const problem = whyNotOneRun(reports, commit);
  if (problem) throw new UserError(problem);
  const parts = groupBy(
    reports.flatMap(({ shard: shard2, packages: packages2 }) => {
      const judgeChange = changeJudge(shard2.change);
      return packages2.map((pkg) => ({ pkg, index: shard2.index, judgeChange }));
    }),
    ({ pkg }) => pkg.path
  );
  const packages = first.shard.deal.map(({ path: path2, shards }) => {
    const all = parts.get(path2) ?? [];
    const dealt = shards.map((index) => {
      const part = all.find((each) => each.index === index);
      if (part) return part;
      throw new UserError(
        `The report of ${shardName({ ...first.shard, index })} lacks ${path2}. Run it again.`
      );
    });
    const setups = [...dealt, ...all].flatMap(({ pkg }) => pkg.gates.setup ?? []);
    return mergePackage(dealt.map(({ pkg }) => pkg), setups, dealt[0]?.judgeChange);
  });
  const { shard: record2, ...whole } = first;
  const merged = withVerdicts({
    ...whole,
    reason: reports.find(({ shard: shard2, reason }) => reason && !shard2.isClean)?.reason,
    // Every shard judges what belongs to no package.
    integrity: reports.find(({ integrity }) => integrity && isRed(integrity.verdict))?.integrity ?? whole.integrity,
    packages,
    warnings: [...new Set(reports.flatMap(({ warnings }) => warnings))],
    seconds: Math.max(...reports.map(({ seconds: seconds2 }) => seconds2))
  });
  const red = reports.find(({ shard: shard2 }) => !shard2.isClean);
  if (red && merged.verdict === "pass")
    throw new UserError(`The other shards do not show why ${shardName(red.shard)} is red. See its log.`);
  return withInitHint(merged, record2.isFirstRun);
}
export {
  mergeShards
};
