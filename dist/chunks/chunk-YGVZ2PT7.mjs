import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  weakeningsOf
} from "./chunk-QW6J3IME.mjs";
import {
  STOPS
} from "./chunk-5S7WU2VX.mjs";
import {
  check,
  secretsOf
} from "./chunk-S4KUK4PO.mjs";
import {
  discover
} from "./chunk-GPZX6B2X.mjs";
import {
  formattedFilesOf,
  withNeeds
} from "./chunk-BIAITY7G.mjs";
import {
  SETTINGS_FILE,
  generatedIn
} from "./chunk-2X3534T7.mjs";
import {
  totalsOf
} from "./chunk-B6UC6ANU.mjs";
import {
  countLines,
  formatRange,
  reaches,
  uncoveredRanges
} from "./chunk-AXG3SWT4.mjs";
import {
  describeGoal
} from "./chunk-QDBLDGM4.mjs";
import {
  inert,
  oneLine,
  printable
} from "./chunk-5ELG6IHR.mjs";
import {
  globbySync
} from "./chunk-2SCTPE3A.mjs";
import {
  couldNotStart
} from "./chunk-Y7FIWS5U.mjs";
import {
  BASELINE_FILE,
  approvalOf,
  contractFiles
} from "./chunk-MM4U3ZH3.mjs";
import {
  findSdks
} from "./chunk-PJGTKFLK.mjs";
import {
  listFiles
} from "./chunk-L63A6K6P.mjs";
import {
  parseArgsStringToArgv
} from "./chunk-LGRQSYAS.mjs";
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";
import {
  changeSince,
  git,
  gitList,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import {
  emptyReport,
  gatesOf,
  isRed,
  sectionsOf,
  undetermined,
  withVerdicts
} from "./chunk-R6CBMPST.mjs";
import {
  withScratchFolder
} from "./chunk-HTA5YGHE.mjs";
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import {
  redactAll,
  redactor
} from "./chunk-UJL252VY.mjs";
import {
  directDependencies,
  reportPath
} from "./chunk-XS6P7NBJ.mjs";
import {
  asOperand,
  fitCommandLine,
  inFolder,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  readTextIfPresent
} from "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  groupBy,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  ownFolder
} from "./chunk-P5UD75YK.mjs";
import {
  UserError,
  describeError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf,
  splitLines
} from "./chunk-VLLEJCO5.mjs";
import {
  listSome,
  plural,
  secondsSince,
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/fix/loop.ts
import path14 from "node:path";

// src/fix/goal/command.ts
import { existsSync } from "node:fs";
import path from "node:path";

// src/fix/goal/signatures.ts
var MAX_FAILURES = 500;
var MAX_LINE_CHARACTERS = 1e3;
var PLACE = /(?<![^\s"'([])(?:file:\/\/)?((?:[A-Z]:)?[^\s"'():[]+)(?::|\(|",? line |: line )(\d+)(?:[:,]\d+)?\)?/g;
var LEADING_PLACE = /^([^:(]+)[:(](\d+)(?:[:,]\d+)?\)?/g;
var SOUNDS_BAD = /error|exception|\bfail(s|ed|ure)?\b|\bfatal\b|\bpanic|^\s*not ok\b|[✖✗✕]/i;
var SAYS_NONE = /\b(0|no) (errors?|fail\w*)|\b(errors?|fail\w*):? 0\b/i;
var FRAME = /^\s*((test )?at |#\d+ |--> |File "|location: )|:\d+:\d+\)$/;
var ASIDE = /^:? note:/;
var CLASS = /\b[A-Z]{1,4}\d{3,5}\b|\b[A-Z]\w*(?:Error|Exception)\b|\b(?:error|warning)\b/g;
function normalise(text) {
  return text.replace(/\d{4}-\d\d-\d\d[T ]?[\d:_.,]*Z?|\b\d\d:\d\d(:\d\d)?([.,]\d+)?\b/g, "<time>").replace(/\b\d+(\.\d+)? ?(ns|µs|ms|s|secs?|seconds?|m|min)\b/g, "<time>").replace(/\b0x[\da-f]+\b|\b[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}\b|\b[\da-f]{12,}\b/gi, "<id>").replace(/(\/tmp|\/var\/folders|\\Temp)[/\\]\S+/g, "<tmp>").replace(/(\b(?:pid|process|port|seed|line)\b[ =:]*|(?:\.\w+|localhost):)\d+(:\d+)?/gi, "$1<n>").replace(/\s+/g, " ").replace(/^[\s:,-]+|[\s:]+$/g, "");
}
function failuresIn(output, fallbackClass, locate) {
  const lines = output.map((line) => line.slice(0, MAX_LINE_CHARACTERS)).filter((line) => line.trim());
  const candidates = [placed(lines, locate), lines.filter(soundsBad).map((text) => ({ text }))];
  const failures = candidates.find(({ length }) => length > 0) ?? [
    { text: lines.at(-1) ?? "No output." }
  ];
  const idOf = idMaker("goal");
  return failures.slice(0, MAX_FAILURES).map(({ text, file, line = 1 }) => {
    const kinds = text.match(CLASS) ?? [];
    const kind = kinds.find((each) => /^[A-Z]/.test(each)) ?? kinds[0] ?? fallbackClass;
    const message = normalise(text);
    return {
      // As everywhere, the line is in the fingerprint and not in the id: a shifted failure is the same failure.
      id: idOf(file ?? ".", kind, message),
      fingerprint: `${kind}${file ? ` @ ${file}:${line}` : ""}: ${shorten(message, 200)}`,
      severity: "error",
      blocking: true,
      file: file ?? ".",
      line,
      message
    };
  });
}
var soundsBad = (line) => SOUNDS_BAD.test(line) && !SAYS_NONE.test(line.replace(/[1-9]\d* (error|fail).*/i, ""));
function placed(lines, locate) {
  const failures = [];
  let heading;
  let awaiting;
  for (const text of lines) {
    const place = placeIn(text, locate);
    if (FRAME.test(text) || place && !/[a-z]{2}/i.test(place.text)) {
      if (!place) continue;
      if (heading && !text.includes('File "')) failures.push({ ...place, text: heading });
      else awaiting = place;
      heading = void 0;
    } else if (place) {
      if (!ASIDE.test(place.text)) failures.push(place);
    } else if (soundsBad(text) && !(awaiting && /^\s/.test(text))) {
      if (awaiting) failures.push({ ...awaiting, text });
      if (!heading?.trimStart().startsWith("not ok")) heading = awaiting ? void 0 : text;
      awaiting = void 0;
    }
  }
  return failures;
}
function placeIn(text, locate) {
  for (const [whole, name = "", line] of [...text.matchAll(LEADING_PLACE), ...text.matchAll(PLACE)]) {
    const file = locate(name);
    if (file) return { file, line: Math.max(1, Number(line)), text: text.replace(whole, "") };
  }
  return void 0;
}

// src/fix/goal/command.ts
var MAX_LINES = 2e4;
function commandGoal({ repository, configuration }, goal, options) {
  const { command, success, timeout } = goal;
  const [program = ""] = parseArgsStringToArgv(command);
  const script = path.resolve(repository.dir, program);
  const redact = redactor(options.secrets ?? []);
  const maxRounds = configuration.settings["max-rounds"];
  return {
    statement: { command, success, targets: [{ name: "goal", gates: ["goal"], maxRounds, timeout }] },
    order: [],
    protectedFiles: /[/\\]/.test(program) && existsSync(script) ? [script] : [],
    unguarded: [
      "the integrity guard knows Dart's checks only. It cannot see a weakened test in another language, or an edit to a script or configuration that the command reads."
    ],
    secrets: [],
    async observe() {
      const since = performance.now();
      const result = await runGoal(repository, goal, options.signal);
      const seconds = secondsSince(since);
      const shown = inFolder(relativePath(repository.root, repository.dir), command);
      const report = {
        ...emptyReport(),
        commit: repository.commit,
        goal: { ...result, command: shown, seconds },
        seconds
      };
      return redactAll(withVerdicts(report), redact);
    }
  };
}
async function runGoal(repository, goal, signal) {
  const { command, success, timeout } = goal;
  const lines = [];
  let saidSuccess = !success;
  const hear = (raw) => {
    const line = printable(raw);
    saidSuccess ||= line.includes(success ?? "");
    if (lines.length < MAX_LINES) lines.push(line.slice(0, 2e3));
  };
  const program = process.platform === "win32" ? `(${command}) 2>&1` : `exec 2>&1
${command}`;
  const outcome = await execute(
    { program, args: [], cwd: repository.dir, shell: true },
    { timeout, signal, onStdoutLine: hear }
  );
  for (const line of splitLines(outcome.stderr)) hear(line);
  const { exitCode } = outcome;
  const output = outputOf(outcome);
  if (exitCode === void 0) return undetermined(describeEnding("The goal", outcome), output);
  if (couldNotStart(outcome))
    return undetermined(
      `${describeEnding("The goal", outcome)} Install its program, or correct the command.`,
      output
    );
  if (exitCode === 0 && saidSuccess) return { verdict: "pass", observed: "exit 0", findings: [] };
  const files = new Set(await listFiles(repository));
  const locate = (name) => [repository.dir, repository.root].map((folder) => relativePath(repository.root, path.resolve(folder, name))).find((file) => files.has(file));
  const findings = failuresIn(lines, exitCode === 0 ? "no-success-text" : `exit-${exitCode}`, locate);
  const reason = exitCode === 0 ? `It exited 0, but did not print "${success}".` : void 0;
  const observed = `exit ${exitCode}, ${plural(findings.length, "failure")}`;
  return { verdict: "fail", reason, observed, output, findings };
}

// src/fix/goal/gates.ts
import path2 from "node:path";

// src/fix/rules.ts
var MAX_UNRELATED_FILES = 10;
var CONTRACT_ROUNDS = 3;
var RULES = [
  "Fix root causes only.",
  "Make one coherent batch of edits, for this gate.",
  "Change nothing unrelated.",
  "Do not mock out what is broken."
];
var FORBIDDEN = [
  "Weakening a check: ignore comments, skipped or deleted tests, fewer assertions, laxer options.",
  "Editing Green Gate's settings, a contract or its approval.",
  "Changing git history or hooks: no commit, amend, reset, stash or change of branch.",
  `Touching more than ${MAX_UNRELATED_FILES} files that are unrelated to the findings.`
];
var DECISIONS = {
  "tool-failure": "Mend what could not run, then start the loop again.",
  "forbidden-fix": "Is the undone edit right after all? Then apply it yourself; if not, mend the cause by hand.",
  "needs-decision": "Answer the fixer, then start the loop again.",
  oscillation: "The fixes undo each other. Which of the conflicting demands should give way?",
  "no-progress": "The fixer cannot mend these findings. Is the code wrong, or the check?",
  "no-fixer": "Mend what is left by hand, or name a `fixer`.",
  budget: "The rounds were making progress. Raise `max-rounds`, or finish by hand."
};

// src/fix/goal/gates.ts
async function gatesGoal(target, options) {
  const { repository, configuration } = target;
  const { settings } = configuration;
  const workspace = await discover(repository, configuration);
  const { packages } = workspace;
  const contract = {
    name: "contract",
    gates: ["contract"],
    maxRounds: CONTRACT_ROUNDS,
    timeout: settings.timeout
  };
  return {
    statement: { targets: [...packages.map(statementOf), ...settings.contract ? [contract] : []] },
    order: dependenciesFirst(packages),
    protectedFiles: [...contractFiles(target), BASELINE_FILE].map(
      (file) => path2.resolve(repository.root, file)
    ),
    unguarded: [],
    secrets: secretsOf(settings, workspace),
    observe: (only) => check(only ? narrowed(target, only) : target, options)
  };
}
function statementOf({ path: name, settings }) {
  const gates = withNeeds(settings.gates);
  const minCoverage = gates.includes("coverage") ? settings["min-coverage"] : void 0;
  return { name, gates, minCoverage, maxRounds: settings["max-rounds"], timeout: settings.timeout };
}
function dependenciesFirst(packages) {
  const byName = new Map(packages.map((pkg) => [pkg.name, pkg]));
  const needs = (pkg) => Object.keys(directDependencies(pkg.pubspec)).flatMap((name) => byName.get(name) ?? []);
  return packages.map((pkg) => ({ pkg, below: reachable([pkg], needs).size })).sort((a, b) => a.below - b.below).map(({ pkg }) => pkg.path);
}
function narrowed({ repository, configuration }, only) {
  const dir = path2.resolve(repository.root, only);
  return {
    repository,
    configuration: {
      ...configuration,
      settings: { ...configuration.settings, contract: void 0 },
      leavesOut: (pkg) => pkg.dir === dir ? void 0 : "not being repaired"
    }
  };
}

// src/fix/left-out.ts
import path3 from "node:path";
async function whatIsLeftOut(ignored, { repository, configuration }) {
  const read2 = ignored.filter((file) => /\.(dart|yaml)$/.test(file));
  if (read2.length === 0) return void 0;
  const workspace = await discover(repository, configuration);
  const withSetup = new Set(
    workspace.packages.filter(({ settings }) => settings.setup).map(({ dir }) => dir)
  );
  const lost = read2.filter(
    (file) => !withSetup.has(workspace.ownerOf(path3.join(repository.root, file))?.dir ?? "")
  );
  if (lost.length === 0) return void 0;
  return `the fixer edited ${listSome(lost)}, which git ignores. The patch lacks that edit, so it may not be green by itself.`;
}

// src/fix/coverage-hints.ts
import path4 from "node:path";
var GENERATED_NAME = /\.\w+\.dart$|(^|[/_])(gen|generated|bindings|firebase_options)(\.dart$|[/_])/;
var GENERATED_HEAD = /^\s*(\/\/(?!\/)|\/?\*).*(generated|do not (edit|modify)|ignore_for_file:.*type=lint)/im;
var HEAD_LINES = 30;
var UNREACHABLE = /^\s*(const )?[A-Z]\w*\._\(\);|\bassert\(false\b|\bthrow\b.*(unreachable|(never|cannot|can't) happen)/i;
function coverageHints(root, { gates }) {
  const dead = (gates.analyze?.findings ?? []).filter(
    ({ fingerprint }) => fingerprint.startsWith("dead_code")
  );
  const isDead = (file, line) => dead.some((each) => each.file === file && each.line <= line && line <= (each.endLine ?? each.line));
  const inspect = ({ file, uncovered }) => {
    const lines = splitLines(readTextIfPresent(path4.join(root, file)) ?? "");
    const below = file.replace(/^(.*\/)?lib\//, "");
    return {
      file,
      looksGenerated: GENERATED_NAME.test(below) || GENERATED_HEAD.test(lines.slice(0, HEAD_LINES).join("\n")),
      unreachable: uncovered.filter((line) => isDead(file, line) || UNREACHABLE.test(lines[line - 1]?.slice(0, 500) ?? "")).map((line) => `${file}:${line}`)
    };
  };
  const files = (gates.coverage?.files ?? []).filter(({ uncovered }) => uncovered.length > 0).map(inspect);
  const generated = files.filter((each) => each.looksGenerated).map(({ file }) => file);
  const unreachable = files.flatMap((each) => each.looksGenerated ? [] : each.unreachable);
  return [
    generated.length > 0 && `These look generated; if so, add them to \`generated\`: ${listSome(generated, 20)}.`,
    unreachable.length > 0 && `These lines look unreachable; if so, remove them or mark them \`coverage:ignore-line\`: ${listSome(unreachable, 20)}.`
  ].filter((hint) => hint !== false);
}

// src/fix/standing.ts
function keyOf({ pkg, gate }) {
  return pkg?.path ?? `/${gate}`;
}
var isPackageKey = (key) => !key.startsWith("/");
var nameOf = (key) => key.replace(/^\//, "");
function standingsOf(report) {
  return new Map(
    [...groupBy(sectionsOf(report), keyOf)].map(([key, sections]) => [key, earliestRed(sections)])
  );
}
function dueIn(report) {
  const red = [...standingsOf(report)].flatMap(([key, standing]) => standing ? key : []);
  return red.some(isPackageKey) ? red.filter(isPackageKey) : red;
}
function earliestRed(sections) {
  const red = sections.filter(({ result: result2 }) => isRed(result2.verdict));
  const earliest = red.find(({ result: result2 }) => result2.verdict !== "blocked") ?? red[0];
  if (!earliest) return void 0;
  const { gate, result } = earliest;
  const findings = result.findings.filter((finding) => finding.blocking);
  const count = gate === "coverage" ? uncoveredLines(result) : findings.length;
  return { gate, result, findings, count };
}
function uncoveredLines({ files = [], target = 100, patch }) {
  const whole = countLines(files);
  const { linesFound, linesHit } = patch && reaches(whole, target) ? patch : whole;
  return linesFound - linesHit;
}
function countOf(red) {
  return { gate: red?.gate, count: red?.count ?? 0 };
}

// src/fix/outcome.ts
function keptFiles({ attempts }) {
  return [...new Set(attempts.flatMap(({ files, undone }) => undone ? [] : files))].sort();
}
function toldAttempts({ attempts }, redact) {
  return attempts.map(({ output, undone, ...rest }) => ({
    ...rest,
    output: output && redact(output),
    undone: undone && { ...undone, reason: redact(undone.reason) }
  }));
}
function statusOf(stop) {
  return { status: stop ? stop === "budget" ? "exhausted" : "escalated" : "green", stop };
}
function gravest(stops) {
  return STOPS.find((stop) => stops.includes(stop));
}
function outcomeOf(session, final) {
  const { ended, tracks, redact } = session;
  const standings = [...standingsOf(final)];
  const blocker = gravest(standings.map(([key, red]) => red && tracks.get(key)?.halt?.stop));
  const waiting = ended ?? {
    stop: blocker ?? "tool-failure",
    reason: "Its turn comes when every package is green.",
    decision: "Make the packages green first."
  };
  const packages = new Map(final.packages.map((pkg) => [pkg.path, pkg]));
  const targets = standings.map(([key, red]) => {
    const track = session.trackOf(key);
    const halt = red && (track.halt ?? waiting);
    const pkg = red?.gate === "coverage" ? packages.get(key) : void 0;
    return {
      name: nameOf(key),
      ...statusOf(halt?.stop),
      rounds: halt?.stop === "tool-failure" ? track.rounds : track.rounds || 1,
      maxRounds: track.maxRounds,
      gate: red?.gate,
      fingerprints: red?.findings.map(({ fingerprint }) => fingerprint) ?? [],
      files: keptFiles(track),
      attempts: toldAttempts(track, redact),
      reason: halt && redact(halt.reason),
      decision: halt && (halt.decision ? redact(halt.decision) : DECISIONS[halt.stop]),
      hints: pkg && coverageHints(session.target.repository.root, pkg)
    };
  });
  const stop = gravest([ended?.stop, ...targets.map((each) => each.stop)]);
  const cause = ended && redact(ended.reason);
  const isTold = targets.some(({ reason }) => reason === cause);
  if (stop || final.verdict === "pass")
    return { ...statusOf(stop), reason: isTold ? void 0 : cause, targets };
  return { ...statusOf("tool-failure"), reason: final.reason, targets };
}

// src/fix/guards.ts
import { existsSync as existsSync2 } from "node:fs";
import path6 from "node:path";

// src/fix/related.ts
import path5 from "node:path";
async function unrelatedFiles(files, red, { repository, configuration }) {
  const { root } = repository;
  const workspace = await discover(repository, configuration);
  const byName = new Map(workspace.candidates.map((pkg) => [pkg.name, pkg]));
  const resolve = (uri, from) => {
    const [, name, below] = /^package:([^/]+)\/(.+)/.exec(uri) ?? [];
    const pkg = byName.get(name ?? "");
    if (pkg) return [reportPath(pkg, `lib/${below}`)];
    return uri.includes(":") ? [] : [path5.posix.join(path5.posix.dirname(from), uri)];
  };
  const importsOf = (file) => file.endsWith(".dart") ? readHeader(readTextIfPresent(path5.join(root, file)) ?? "").directives.flatMap((directive) => [directive, ...directive.alternatives]).flatMap(({ uri }) => resolve(uri, file)) : [];
  const ownerOf = (file) => workspace.ownerOf(path5.join(root, file));
  const texts = [red.result, ...red.findings].map(({ output }) => output).concat(red.findings.map(({ message }) => message));
  const words = new Set(texts.join("\n").match(/[\p{L}\p{N}_./-]+/gu));
  const isNamed = (file) => [root, repository.dir, ownerOf(file)?.dir ?? root].some(
    (from) => words.has(relativePath(from, path5.join(root, file)))
  );
  const seeds = /* @__PURE__ */ new Set([...red.findings.map(({ file }) => file), ...files.filter(isNamed)]);
  const imported = reachable(seeds, importsOf);
  const owners = new Set([...seeds].map(ownerOf));
  const isOwnTest = (file) => {
    const owner = ownerOf(file);
    return owner && owners.has(owner) && file.startsWith(reportPath(owner, "test/")) && file.endsWith(".dart");
  };
  return files.filter(
    (file) => !imported.has(file) && !importsOf(file).some((each) => seeds.has(each)) && !(red.gate === "coverage" && isOwnTest(file))
  );
}

// src/fix/guards.ts
async function guard(edit, session, red) {
  const { repository, configuration } = session.target;
  const settings = edit.files.filter((file) => definesGreen(path6.join(repository.root, file)));
  const pubspecs = new Set(session.goal.order.map((folder) => reportPath({ path: folder }, "pubspec.yaml")));
  const removed = edit.files.filter(
    (file) => pubspecs.has(file) && !existsSync2(path6.join(repository.root, file))
  );
  const offences = [
    .../* @__PURE__ */ new Set([...edit.offences, ...settings.map((file) => `edited ${file}`)]),
    ...removed.map((file) => `removed ${file}, and so a package from the gates`)
  ];
  if (offences.length > 0) return forbidden(listSome(offences, 10));
  if (edit.files.length === 0) return void 0;
  try {
    const limits = { timeout: configuration.settings.timeout, signal: session.signal };
    const change = await changeSince(repository, edit.base);
    const { found, doubts } = await weakeningsOf(repository, change, limits);
    const fingerprints = found.map((each) => each.fingerprint);
    if (found.length > 0) return forbidden(`weakened a check: ${listSome(fingerprints, 10)}`);
    if (doubts[0]) return cannotGuard(doubts[0].reason);
    return red && await judgeBreadth(edit.files, red, session);
  } catch (error) {
    return cannotGuard(messageOf(error));
  }
}
function definesGreen(file) {
  return [SETTINGS_FILE, "green-gate.yml"].includes(path6.basename(file)) || [".yaml", ".yml", ".json"].some((extension) => file.endsWith(approvalOf(extension))) || existsSync2(approvalOf(file));
}
async function judgeBreadth(files, red, session) {
  if (files.length <= MAX_UNRELATED_FILES) return void 0;
  const unrelated = await unrelatedFiles(files, red, session.target);
  if (unrelated.length <= MAX_UNRELATED_FILES) return void 0;
  return forbidden(
    `touched ${plural(unrelated.length, "file")} unrelated to the findings: ${listSome(unrelated)}`
  );
}
var forbidden = (what) => ({ stop: "forbidden-fix", reason: `The round ${what}.` });
var cannotGuard = (cause) => ({
  stop: "tool-failure",
  reason: `A guard could not run. ${cause}`
});

// src/fix/progress.ts
function whyStuck(history, now) {
  const last = history.at(-1);
  const ids = new Set(now.findings.map(({ id }) => id));
  const persisting = (state) => state.findings.filter(({ id }) => ids.has(id)).length;
  const isSame = (state) => state?.gate === now.gate && state.count === now.count && state.findings.length === ids.size && persisting(state) === ids.size;
  if (isSame(last))
    return { stop: "no-progress", reason: `The round left the same findings in ${now.gate}.` };
  if (history.some(isSame))
    return {
      stop: "oscillation",
      reason: `The ${now.gate} gate is back in a state that an earlier round began with.`
    };
  if (last?.gate === now.gate && now.count >= last.count && persisting(last) > 0) {
    const what = now.gate === "coverage" ? "uncovered lines" : "findings";
    return {
      stop: "no-progress",
      reason: `The ${what} went from ${last.count} to ${now.count}, and some persist.`
    };
  }
  if (last && tradesPlaces(history, now))
    return { stop: "oscillation", reason: `The ${last.gate} and ${now.gate} gates trade places.` };
  return void 0;
}
function tradesPlaces(history, now) {
  if (history.at(-1)?.gate === now.gate) return false;
  const stays = history.filter(
    (state, index) => index === history.length - 1 || state?.gate !== history[index + 1]?.gate
  );
  const [other, same, otherBefore] = stays.toReversed();
  return same?.gate === now.gate && (now.count >= same.count || otherBefore?.gate === other?.gate);
}

// src/fix/tidy.ts
import path9 from "node:path";

// src/fix/built-in.ts
import path8 from "node:path";

// src/fix/tree/kept-files.ts
import {
  chmodSync,
  lstatSync,
  mkdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync
} from "node:fs";
import path7 from "node:path";
import { isDeepStrictEqual } from "node:util";
function keepFiles(list) {
  const kept = new Map(list().map((file) => [file, read(file)]));
  const changed = () => [.../* @__PURE__ */ new Set([...kept.keys(), ...list()])].filter(
    (file) => !isDeepStrictEqual(read(file), kept.get(file))
  );
  return {
    changed,
    restore() {
      for (const file of changed()) {
        const original = kept.get(file);
        rmSync(file, { force: true });
        if (!original) continue;
        mkdirSync(path7.dirname(file), { recursive: true });
        if (original.link) symlinkSync(original.link, file);
        if (!original.bytes) continue;
        writeFileSync(file, original.bytes);
        chmodSync(file, original.mode);
      }
    }
  };
}
function read(file) {
  const stats = lstatSync(file, { throwIfNoEntry: false });
  if (stats?.isSymbolicLink()) return { mode: stats.mode, link: readlinkSync(file) };
  return stats?.isFile() ? { mode: stats.mode, bytes: readFileSync(file) } : void 0;
}

// src/fix/built-in.ts
var SOME_DID_NOT_PARSE = 65;
async function dartFix(pkg, sdk, signal) {
  const own = new Set(pkg.files.filter((file) => !(file.endsWith(".dart") && generatedIn(pkg)(file))));
  const others = globbySync(["**/*.dart", "**/{pubspec,analysis_options}.yaml"], {
    cwd: pkg.dir,
    followSymbolicLinks: false,
    suppressErrors: true
  }).flatMap((file) => own.has(file) ? [] : path8.join(pkg.dir, file));
  const offLimits = keepFiles(() => others);
  try {
    await dart(pkg, sdk, ["fix", "--apply"], signal);
  } finally {
    offLimits.restore();
  }
}
async function dartFormat(pkg, sdk, signal) {
  for (const files of fitCommandLine(formattedFilesOf(pkg).map(asOperand)))
    await dart(pkg, sdk, ["format", ...files], signal, SOME_DID_NOT_PARSE);
}
async function dart(pkg, sdk, args, signal, tolerated = 0) {
  const outcome = await execute(
    { program: sdk.dart, args, cwd: pkg.dir },
    { timeout: pkg.settings.timeout, signal }
  );
  if (outcome.exitCode === 0 || outcome.exitCode === tolerated) return;
  throw new UserError(`${describeEnding(`dart ${args[0]}`, outcome)}
${outputOf(outcome)}`.trim());
}

// src/fix/tidy.ts
var needsFormat = ({ gates }) => gates.format?.verdict === "fail";
async function tidy(session, key) {
  const before = await session.look(key);
  const standings = standingsOf(before);
  const jobs = before.packages.flatMap((pkg) => {
    const track = session.trackOf(pkg.path);
    const red = standings.get(pkg.path);
    const isOurs = red?.result.verdict === "fail" && /^(analyze|format)$/.test(red.gate);
    if (!isOurs || track.halt || track.isTidied || key && key !== pkg.path) return [];
    track.isTidied = true;
    return [{ pkg, withDartFix: red.gate === "analyze" }];
  });
  const isSettled = async (some) => session.signal.aborted || await attempt(some, session, key);
  if (jobs.length === 0 || jobs.length > 1 && await isSettled(jobs)) return;
  for (const job of jobs) {
    if (!await isSettled([job]) && job.withDartFix && needsFormat(job.pkg) && !session.trackOf(job.pkg.path).halt)
      await isSettled([{ ...job, withDartFix: false }]);
  }
}
async function attempt(jobs, session, key) {
  const { repository, configuration } = session.target;
  const before = await session.look(key);
  const workspace = await discover(repository, configuration);
  const packages = new Map(workspace.packages.map((pkg) => [pkg.path, pkg]));
  const sdks = findSdks(repository, { timeout: configuration.settings.timeout, signal: session.signal });
  const end = await session.workbench().begin();
  let halt;
  try {
    for (const job of jobs) {
      const { path: folder, runner, gates } = job.pkg;
      const pkg = packages.get(folder);
      if (!pkg) continue;
      session.say(`${folder}: applying the built-in fixes`);
      if (job.withDartFix) await dartFix(pkg, await sdks[runner](), session.signal);
      if (gates.format) await dartFormat(pkg, await sdks[runner](), session.signal);
    }
  } catch (error) {
    halt = { stop: "tool-failure", reason: messageOf(error) };
  }
  const edit = await end();
  if (edit.files.length === 0 && !halt) return true;
  const recall = session.forget();
  if (jobs.some((job) => job.withDartFix)) halt ??= await guard(edit, session);
  const after = halt ? void 0 : await session.look(key);
  const harm = halt?.reason ?? (after && harmDone(before, after));
  const undone = harm ? { reason: harm, patch: await edit.undo() } : void 0;
  if (undone) recall();
  if (undone && jobs.length > 1) return false;
  const [was, is] = [standingsOf(before), after && standingsOf(after)];
  const owned = groupBy(edit.files, (file) => workspace.ownerOf(path9.join(repository.root, file))?.path);
  for (const { pkg } of jobs) {
    const track = session.trackOf(pkg.path);
    const files = owned.get(pkg.path) ?? [];
    const counts = { before: countOf(was.get(pkg.path)), after: is && countOf(is.get(pkg.path)) };
    const record = { round: track.rounds || 1, by: "built-in", files, ...counts, undone };
    if (files.length > 0) track.attempts.push(record);
    if (halt?.stop === "tool-failure") track.halt = halt;
  }
  return !undone;
}
function harmDone(before, after) {
  const earlier = new Map(before.packages.map((pkg) => [pkg.path, pkg.gates]));
  for (const { path: folder, gates } of after.packages) {
    const was = earlier.get(folder);
    if ((gates.analyze?.errors ?? 0) > (was?.analyze?.errors ?? Number.POSITIVE_INFINITY))
      return `It brought new analyzer errors to ${folder}.`;
    const worse = ["analyze", "test"].find((gate) => isWorse(was?.[gate], gates[gate]));
    if (worse) return `It made the ${worse} gate of ${folder} worse.`;
  }
  return void 0;
}
function isWorse(before, after) {
  if (!before || !after || !/^(pass|fail)$/.test(before.verdict)) return false;
  const blocking = ({ findings }) => findings.filter((finding) => finding.blocking).length;
  return after.verdict === "undetermined" || blocking(after) > blocking(before);
}

// src/fix/round.ts
async function workOn(track, session) {
  while (!track.halt && !session.ended && !session.signal.aborted) {
    const isPackage = isPackageKey(track.key);
    await tidy(session, isPackage ? track.key : void 0);
    const report = await session.look(track.key);
    if (!isPackage && !dueIn(report).includes(track.key)) return;
    const red = standingsOf(report).get(track.key);
    if (!red) return void track.history.push(void 0);
    track.halt ??= whyHalt(track, red);
    if (track.halt) return;
    track.halt = session.fixer ? await fixerRound(track, red, session.fixer, session) : { stop: "no-fixer", reason: "No built-in fix mends what is left, and there is no fixer." };
  }
}
function whyHalt({ history, rounds, maxRounds }, red) {
  if (red.result.verdict !== "fail") return unmeasured(red);
  const spent = { stop: "budget", reason: `All ${maxRounds} of its rounds are used.` };
  return whyStuck(history, red) ?? (rounds >= maxRounds ? spent : void 0);
}
function unmeasured({ gate, result }) {
  return { stop: "tool-failure", reason: `The ${gate} gate is ${result.verdict}. ${result.reason}` };
}
async function fixerRound(track, red, fixer, session) {
  const round = track.rounds + 1;
  const end = await session.workbench().begin();
  session.say(
    `${nameOf(track.key)}: round ${round} of ${track.maxRounds}, the fixer is at work on ${red.gate}`
  );
  const { output, decision, failure } = await fixer(briefOf(track, red, session));
  const recall = session.forget();
  const edit = await end();
  const attempt2 = { round, by: "fixer", files: edit.files, before: countOf(red), output };
  track.attempts.push(attempt2);
  track.history.push(red);
  if (failure) session.ended = { stop: "tool-failure", reason: failure };
  const rejection = session.ended ?? await guard(edit, session, red);
  if (rejection) {
    attempt2.undone = { reason: rejection.reason, patch: await edit.undo() };
    recall();
    if (rejection.stop !== "tool-failure") track.rounds = round;
    return rejection;
  }
  for (const each of session.tracks.values()) each.isTidied = false;
  const after = standingsOf(await session.look(track.key)).get(track.key);
  attempt2.after = countOf(after);
  if (after?.result.verdict === "undetermined") return unmeasured(after);
  track.rounds = round;
  if (!decision || !after) return void 0;
  return { stop: "needs-decision", reason: "The fixer needs a decision.", decision };
}
function briefOf(track, red, { target, redact }) {
  const { key, rounds, maxRounds } = track;
  const { gate, findings, result } = red;
  const { observed, reason, command, output } = result;
  const files = gate === "coverage" ? result.files ?? [] : [];
  const blocking = new Set(findings.map(({ file }) => file));
  const underCovered = files.filter(({ file }) => blocking.has(file)).map((each) => ({
    file: each.file,
    uncovered: each.uncovered.length,
    lines: uncoveredRanges(each).map(formatRange)
  }));
  return {
    schemaVersion: 1,
    root: target.repository.root,
    target: nameOf(key),
    ...{ gate, round: rounds + 1, maxRounds, observed, reason, command, output, findings, underCovered },
    attempts: toldAttempts(track, redact),
    rules: RULES,
    forbidden: FORBIDDEN
  };
}

// src/fix/session.ts
function createSession(parts) {
  const { goal, target } = parts;
  const tracks = /* @__PURE__ */ new Map();
  const budgets = new Map(goal.statement.targets.map(({ name, maxRounds }) => [name, maxRounds]));
  let latest;
  const trackOf = (key) => getOrCreate(tracks, key, () => {
    const maxRounds = budgets.get(nameOf(key)) ?? target.configuration.settings["max-rounds"];
    return { key, maxRounds, rounds: 0, history: [], attempts: [] };
  });
  async function observe(only) {
    const report = await goal.observe(only);
    session.first ??= report;
    return report;
  }
  function adoptRegenerated({ packages }) {
    const stale = packages.filter(({ gates }) => gates.setup?.verdict === "fail");
    for (const { path: path15, gates } of stale) {
      const files = gates.setup?.findings.map(({ file }) => file) ?? [];
      const { attempts, rounds } = trackOf(path15);
      attempts.push({
        round: rounds || 1,
        by: "built-in",
        files,
        before: { gate: "setup", count: files.length }
      });
    }
    return stale.length > 0;
  }
  const session = {
    ...parts,
    tracks,
    trackOf,
    /** Of the tree as the loop found it. */
    first: void 0,
    /** Set when no target can go on. */
    ended: void 0,
    /** Call it whenever the tree may have changed, and the function that it returns once that is undone. */
    forget() {
      const earlier = latest;
      latest = void 0;
      return () => {
        latest = earlier;
      };
    },
    /** The gates of the present tree: at least those of this target, or all. */
    async look(key) {
      const only = key && isPackageKey(key) && goal.statement.targets.length > 1 ? key : void 0;
      if (latest && (latest.only === void 0 || latest.only === only)) return latest.report;
      const report = await observe(only);
      latest = { only, report: adoptRegenerated(report) ? await observe(only) : report };
      return latest.report;
    }
  };
  return session;
}

// src/fix/tree/workbench.ts
import { randomUUID as randomUUID2 } from "node:crypto";
import { mkdirSync as mkdirSync3 } from "node:fs";
import path13 from "node:path";

// src/fix/tree/git-state.ts
import {
  existsSync as existsSync4,
  readdirSync as readdirSync2,
  readFileSync as readFileSync2,
  renameSync,
  statSync as statSync2,
  utimesSync,
  writeFileSync as writeFileSync3
} from "node:fs";
import path12 from "node:path";

// src/fix/tree/store.ts
import { randomUUID } from "node:crypto";
import {
  chmodSync as chmodSync2,
  constants as constants2,
  cpSync,
  existsSync as existsSync3,
  mkdirSync as mkdirSync2,
  readdirSync,
  rmdirSync,
  rmSync as rmSync2,
  statSync,
  writeFileSync as writeFileSync2
} from "node:fs";
import path11 from "node:path";

// src/fix/tree/listing.ts
import { accessSync, constants, lstatSync as lstatSync2 } from "node:fs";
import path10 from "node:path";
var OWN_FILES = /(^|\/)\.dart_tool\//;
var OPTIONS_FILE = /(^|\/)(analysis_options|dart_test|green-gate)\.yaml$/;
var MAX_IGNORED_BYTES = 10 * 1024 * 1024;
var SPARSE = "S";
async function listTree(root, earlier) {
  const others = ["ls-files", "-z", "--others", "--exclude-standard"];
  const [tagged, untracked, status] = await Promise.all([
    gitList(root, [...others, "--cached", "-t"]),
    gitList(root, [...others, "--directory"]),
    gitList(root, [
      "status",
      "--porcelain",
      "-z",
      "--no-renames",
      "--ignored=matching",
      "-unormal",
      "--ignore-submodules"
    ])
  ]);
  const tags = new Map(tagged.map((entry) => [entry.slice(2), entry[0]]));
  const ignored = new Set(status.filter((entry) => entry.startsWith("!!")).map((entry) => entry.slice(3)));
  const wasIgnored = (file) => [file, ...foldersOf(file)].some((each) => earlier?.ignored.has(each));
  const loose = [...ignored].filter((file) => !file.endsWith("/") && canKeep(path10.join(root, file)));
  const isUnseen = (file) => earlier?.modes.has(file) ? earlier.unseen.has(file) : ignored.has(file) && !(earlier && OPTIONS_FILE.test(file));
  const modeOf = modeReader(root);
  const modes = /* @__PURE__ */ new Map();
  const gone = [];
  for (const file of /* @__PURE__ */ new Set([...tags.keys(), ...earlier?.modes.keys() ?? [], ...loose])) {
    if (file.endsWith("/") || OWN_FILES.test(file) || wasIgnored(file) && !earlier?.modes.has(file))
      continue;
    const mode = modeOf(file);
    if (typeof mode === "number") modes.set(file, mode);
    else if (mode === "folder" ? earlier?.modes.has(file) : tags.get(file) !== SPARSE) gone.push(file);
  }
  const unseen = new Set([...modes.keys()].filter(isUnseen));
  const hidden = [...modes.keys()].filter(
    (file) => !tags.has(file) && !unseen.has(file) && /\.(dart|yaml)$/.test(file)
  );
  return {
    modes,
    unseen,
    gone,
    ignored,
    hidden,
    untrackedFolders: new Set(untracked.filter((each) => each.endsWith("/")))
  };
}
function canKeep(ignoredFile) {
  try {
    accessSync(ignoredFile, constants.R_OK);
    return lstatSync2(ignoredFile).size <= MAX_IGNORED_BYTES;
  } catch {
    return false;
  }
}
function foldersOf(file) {
  return [...file.matchAll(/\//g)].map(({ index }) => file.slice(0, index + 1)).reverse();
}
function modeReader(root) {
  const statsOf = (file) => lstatSync2(path10.resolve(root, file), { throwIfNoEntry: false });
  const folders = /* @__PURE__ */ new Map();
  const isFolder = (folder) => getOrCreate(folders, folder, () => statsOf(folder)?.isDirectory());
  return (file) => {
    const stats = foldersOf(file).reverse().every(isFolder) ? statsOf(file) : void 0;
    if (stats?.isDirectory()) return "folder";
    return stats?.isFile() || stats?.isSymbolicLink() ? stats.mode : void 0;
  };
}

// src/fix/tree/store.ts
var NO_CONVERSION = "* -text -filter -ident -working-tree-encoding\n";
var PLAIN = ["core.fsmonitor", "core.splitIndex", "core.safecrlf"].flatMap((key) => ["-c", `${key}=false`]);
async function gitPath(root, name) {
  return path11.resolve(root, (await git(root, ["rev-parse", "--git-path", name])).replace(/\n$/, ""));
}
async function openStore(root, scratch) {
  const folder = path11.join(scratch, "store");
  const own = { GIT_DIR: folder, GIT_WORK_TREE: root };
  const format = (await git(root, ["rev-parse", "--show-object-format"])).trim();
  await git(root, ["init", "--quiet", "--template=", `--object-format=${format}`], { env: own });
  mkdirSync2(path11.join(folder, "info"));
  writeFileSync2(path11.join(folder, "info/attributes"), NO_CONVERSION);
  writeFileSync2(path11.join(folder, "objects/info/alternates"), `${await gitPath(root, "objects")}
`);
  const userIndex = await gitPath(root, "index");
  const newIndex = () => ({ GIT_INDEX_FILE: path11.join(scratch, randomUUID()) });
  const feed = (env, args, files) => git(root, [...PLAIN, ...args, "-z", "--stdin"], {
    env,
    input: files.map((file) => `${file}\0`).join("")
  });
  async function indexOf(tree, base = {}) {
    const env = { ...base, ...newIndex() };
    await git(root, [...PLAIN, "read-tree", tree], { env });
    return env;
  }
  async function writeTree(env, present, gone) {
    if (gone.length > 0) await feed(env, ["update-index", "--force-remove"], gone);
    await feed(
      env,
      ["update-index", "--add", "--remove", "--replace", "--ignore-skip-worktree-entries"],
      present
    );
    return (await git(root, [...PLAIN, "write-tree"], { env })).trim();
  }
  function removeAdded(file, before) {
    rmSync2(path11.join(root, file), { force: true });
    for (const parent of foldersOf(file)) {
      if (before.untrackedFolders.has(parent) || readdirSync(path11.join(root, parent)).length > 0) return;
      rmdirSync(path11.join(root, parent));
    }
  }
  return {
    async take(earlier) {
      const listing = await listTree(root, earlier);
      const files = [...listing.modes.keys()];
      const copy = newIndex();
      if (existsSync3(userIndex)) cpSync(userIndex, copy.GIT_INDEX_FILE, { preserveTimestamps: true });
      const exact = await writeTree({ ...own, ...newIndex() }, files, []);
      const seen = files.filter((file) => !listing.unseen.has(file));
      return { ...listing, exact, tree: await writeTree(copy, seen, listing.gone) };
    },
    /** The paths whose bytes or modes differ. */
    async changed(before, after) {
      const args = ["diff-tree", "-r", "-z", "--name-only", "--no-renames", before.exact, after.exact];
      const modes = [...after.modes].filter(([file, mode]) => before.modes.get(file) !== mode);
      return [
        .../* @__PURE__ */ new Set([...await gitList(root, args, { env: own }), ...modes.map(([file]) => file)])
      ].sort();
    },
    /** Puts these paths, and no others, back as they were. */
    async restore(before, now, files) {
      for (const file of files) if (!before.modes.has(file) && now.modes.has(file)) removeAdded(file, before);
      const known = files.filter((file) => before.modes.has(file));
      await feed(await indexOf(before.exact, own), ["checkout-index", "--force"], known);
      for (const file of known) {
        const mode = before.modes.get(file) ?? 0;
        if (!isLink(mode)) chmodSync2(path11.join(root, file), mode);
      }
    },
    /**
     * Writes how these paths changed, for `git apply`. False, with no file, if that shows no difference.
     * Ignored files need `exact`, which keeps them out of the user's repository.
     */
    async writePatch(before, now, files, output, side) {
      const env = await indexOf(before[side], side === "exact" ? own : {});
      const present = files.filter((file) => now.modes.has(file));
      const tree = await writeTree(
        env,
        present,
        files.filter((file) => !now.modes.has(file))
      );
      await git(root, ["diff-tree", "-r", "--patch", "--binary", `--output=${output}`, before[side], tree], {
        env: { ...env, GIT_DIFF_OPTS: "" }
      });
      if (statSync(output).size > 0) return true;
      rmSync2(output);
      return false;
    }
  };
}
function isLink(mode) {
  return (mode & constants2.S_IFMT) === constants2.S_IFLNK;
}

// src/fix/tree/git-state.ts
var REFLOG = ["-m", "green-gate: undo a forbidden fix"];
async function watchGit(root) {
  const ask = async (...args) => (await tryGit(root, args)).stdout.trim();
  const read2 = async () => {
    const [branch, commit, stashes, hooksPath] = await Promise.all([
      ask("symbolic-ref", "--quiet", "HEAD"),
      ask("rev-parse", "--quiet", "--verify", "HEAD"),
      ask("stash", "list", "--format=%H %gs"),
      ask("config", "--local", "core.hooksPath")
    ]);
    return { branch, commit, stashes: stashes.split("\n").filter(Boolean), hooksPath };
  };
  const [before, hooks, exclude] = await Promise.all([
    read2(),
    gitPath(root, "hooks"),
    gitPath(root, "info/exclude")
  ]);
  const hookFiles = () => statSync2(hooks, { throwIfNoEntry: false })?.isDirectory() ? readdirSync2(hooks) : [];
  const files = keepFiles(() => [exclude, ...hookFiles().map((name) => path12.join(hooks, name))]);
  const ownStash = `on ${before.branch.replace("refs/heads/", "") || "(no branch)"}:`.toLowerCase();
  async function restoreHead() {
    const { branch, commit } = before;
    if (branch) await git(root, ["symbolic-ref", "HEAD", branch]);
    await git(root, [
      "update-ref",
      ...REFLOG,
      "--no-deref",
      ...commit ? [branch || "HEAD", commit] : ["-d", branch]
    ]);
  }
  return async () => {
    const now = await read2();
    const found = [];
    const note = (what, undo) => found.push({ what, undo });
    if (now.branch !== before.branch || now.commit !== before.commit)
      note(
        `changed git history: it left HEAD at ${now.commit.slice(0, 12)} on ${now.branch || "no branch"}`,
        restoreHead
      );
    for (const [index, stash] of [...now.stashes.entries()].reverse()) {
      if (before.stashes.includes(stash) || !stash.toLowerCase().includes(ownStash)) continue;
      note(
        `left the stash ${stash.slice(0, 12)}`,
        () => git(root, ["stash", "drop", "--quiet", `stash@{${index}}`])
      );
    }
    for (const stash of before.stashes.filter((each) => !now.stashes.includes(each)).reverse()) {
      const [id = "", ...words] = stash.split(" ");
      note(
        `dropped the stash ${id.slice(0, 12)}`,
        () => git(root, ["stash", "store", "-m", words.join(" "), id])
      );
    }
    if (now.hooksPath !== before.hooksPath) {
      const args = before.hooksPath ? ["core.hooksPath", before.hooksPath] : ["--unset", "core.hooksPath"];
      note("changed core.hooksPath", () => git(root, ["config", "--local", ...args]));
    }
    for (const file of files.changed())
      note(`edited ${relativePath(root, file)}`, async () => files.restore());
    return found;
  };
}
async function keepIndex(root) {
  const file = await gitPath(root, "index");
  const entries = () => git(root, ["ls-files", "-z", "--stage", "-v"]);
  const staged = await entries();
  const original = existsSync4(file) ? { bytes: readFileSync2(file), stats: statSync2(file) } : void 0;
  return async () => {
    if (await entries() === staged) return;
    if (!original) return void await git(root, ["read-tree", "--empty"]);
    const lock = `${file}.lock`;
    writeFileSync3(lock, original.bytes, { flag: "wx" });
    utimesSync(lock, original.stats.atime, original.stats.mtime);
    renameSync(lock, file);
  };
}

// src/fix/tree/workbench.ts
async function openWorkbench({ root, dir, inGit }, scratch, protectedFiles) {
  if (!inGit) throw new UserError("Without git, no repair can be guarded or undone. Run `git init` first.");
  const store = await openStore(root, scratch);
  const start = await store.take();
  const loopId = `${(/* @__PURE__ */ new Date()).toISOString().replace(/\.\d+Z|\W/g, "")}-${randomUUID2().slice(0, 4)}`;
  const saved = [];
  const ignoredEdits = /* @__PURE__ */ new Set();
  let undone = 0;
  async function save(name, before, now, files, side = "tree") {
    if (files.length === 0) return void 0;
    const output = path13.join(ownFolder(dir, "fix", loopId), `${name}.patch`);
    saved.push(output);
    return await store.writePatch(before, now, files, output, side) ? relativePath(root, output) : void 0;
  }
  return {
    /** Call it before a repair, and the function that it returns after. The index is put back either way. */
    async begin() {
      const [before, tamperings, restoreIndex] = await Promise.all([
        store.take(),
        watchGit(root),
        keepIndex(root)
      ]);
      const guarded = keepFiles(() => protectedFiles);
      const patches = keepFiles(() => saved);
      return async () => {
        patches.restore();
        const stuck = await restoreIndex().catch((error) => `left the index changed (${messageOf(error)})`);
        const [after, tampered] = await Promise.all([store.take(before), tamperings()]);
        const changed = await store.changed(before, after);
        const isUnseen = (file) => before.unseen.has(file) || after.unseen.has(file);
        const files = changed.filter((file) => !isUnseen(file));
        const ignored = changed.filter(isUnseen);
        ignoredEdits.add(ignored);
        const offences = [
          ...stuck ? [stuck] : [],
          ...tampered.map(({ what }) => what),
          ...guarded.changed().map((file) => `edited ${relativePath(root, file)}`),
          ...after.hidden.map((file) => `made git ignore ${file}`)
        ];
        const undo = async () => {
          const now = await store.take(before);
          const name = `undone-${++undone}`;
          const patch = await save(name, before, now, files);
          await save(`${name}-ignored`, before, now, ignored, "exact");
          await store.restore(before, now, changed);
          ignoredEdits.delete(ignored);
          for (const folder of before.untrackedFolders)
            mkdirSync3(path13.join(root, folder), { recursive: true });
          guarded.restore();
          for (const each of tampered) await each.undo();
          return patch;
        };
        return { base: before.tree, files, offences, undo };
      };
    },
    /**
     * Saves how `touched` differs from the start. What else the tests left in the tree is no part of the fix, and
     * nor are the repairs' edits to `ignored` files.
     */
    async finish(touched, putBack) {
      const unseen = new Set([...ignoredEdits].flat());
      if (touched.length === 0 && unseen.size === 0) return { files: [], ignored: [] };
      const now = await store.take(start);
      const wanted = new Set(touched);
      const hasNewDependencies = touched.some((file) => path13.posix.basename(file) === "pubspec.yaml");
      const follows = (file) => hasNewDependencies && file.endsWith("pubspec.lock") && start.modes.has(file);
      const changed = await store.changed(start, now);
      const files = changed.filter((file) => (wanted.has(file) || follows(file)) && !start.unseen.has(file));
      const ignored = changed.filter((file) => unseen.has(file));
      const patch = await save("fixes", start, now, files);
      if (putBack) await store.restore(start, now, [.../* @__PURE__ */ new Set([...files, ...ignored])]);
      return { files, ignored, patch };
    }
  };
}

// src/fix/loop.ts
async function goalOf(target, options) {
  const goal = options.goal ? commandGoal(target, options.goal, options) : await gatesGoal(target, options);
  const fixerTimeout = target.configuration.settings["fixer-timeout"];
  return { ...goal, stated: { ...goal.statement, fixerTimeout, forbidden: FORBIDDEN } };
}
async function runLoop(target, options) {
  const { repository, configuration } = target;
  const { signal, fixer, putBack = false } = options;
  const goal = await goalOf(target, options);
  const redact = redactor([...options.secrets ?? [], ...goal.secrets]);
  const say = (line) => options.say(inert(oneLine(redact(line))));
  for (const line of describeGoal(goal.stated)) say(line);
  return withScratchFolder(async (scratch) => {
    const settingsFile = configuration.file ?? path14.join(repository.dir, SETTINGS_FILE);
    const opened = await openWorkbench(repository, scratch, [settingsFile, ...goal.protectedFiles]).then(
      (bench) => ({ bench, error: void 0 }),
      (error) => ({ bench: void 0, error })
    );
    const workbench = () => {
      if (opened.bench) return opened.bench;
      throw opened.error;
    };
    const session = createSession({ target, goal, signal, redact, say, fixer, workbench });
    const fail = (reason) => {
      session.ended = { stop: "tool-failure", reason };
    };
    await drive(session).catch((error) => fail(describeError(error)));
    const final = await session.look().catch((error) => {
      if (!session.first) throw error;
      fail(describeError(error));
      return unobserved(session.first);
    });
    if (signal.aborted) fail("The loop was cancelled. Run it again.");
    const fixes = await opened.bench?.finish([...session.tracks.values()].flatMap(keptFiles), putBack);
    const leftOut = await whatIsLeftOut(fixes?.ignored ?? [], target).catch(describeError);
    const { command, success } = goal.stated;
    const loop = {
      ...outcomeOf(session, final),
      goal: { ...goal.stated, ...redactAll({ command, success }, redact) },
      totals: totalsOf(final),
      files: fixes?.files ?? [],
      patch: fixes?.patch,
      unguarded: [...goal.unguarded, ...leftOut ? [leftOut] : []]
    };
    return { first: session.first ?? final, final, loop, leftOut, redact };
  });
}
function unobserved({ packages }) {
  const unknown = undetermined("The gates could not run on the final tree.");
  const gatesUnknown = (pkg) => Object.fromEntries(gatesOf(pkg).map(([gate]) => [gate, unknown]));
  return withVerdicts({
    ...emptyReport(),
    packages: packages.map((pkg) => ({ ...pkg, gates: gatesUnknown(pkg) }))
  });
}
async function drive(session) {
  const turns = new Map(session.goal.order.map((key, turn) => [key, turn]));
  while (!session.ended && !session.signal.aborted) {
    await tidy(session);
    const open = dueIn(await session.look()).sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0)).map(session.trackOf).filter((track) => !track.halt);
    if (open.length === 0) return;
    for (const track of open) await workOn(track, session);
  }
}
function reportOf({ final, loop }) {
  if (loop.stop !== "tool-failure") return { ...final, loop };
  const reason = final.reason ?? "The fix loop stopped on a tool failure.";
  return { ...final, verdict: "undetermined", reason, loop };
}

export {
  gitPath,
  goalOf,
  runLoop,
  reportOf
};
