import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  annotateStep,
  annotationsOf,
  jobLabel,
  tell,
  tellOfLeftOver
} from "./chunks/chunk-75ZYVC66.mjs";
import {
  checkShard,
  lineProgress,
  parseShard
} from "./chunks/chunk-LCTSV4SU.mjs";
import {
  writeReportFiles
} from "./chunks/chunk-IC2Y35VU.mjs";
import {
  criteriaBlocks,
  renderTerminal
} from "./chunks/chunk-NVDHMKAJ.mjs";
import {
  check,
  openTarget
} from "./chunks/chunk-S4KUK4PO.mjs";
import "./chunks/chunk-TDC7YKYX.mjs";
import "./chunks/chunk-GPZX6B2X.mjs";
import "./chunks/chunk-BIAITY7G.mjs";
import {
  parseSettings,
  unknownSetting
} from "./chunks/chunk-2X3534T7.mjs";
import "./chunks/chunk-C5V3NFKG.mjs";
import {
  ICONS,
  code,
  columnsOf,
  escapeHtml,
  folded,
  headerRow,
  link,
  packageRow,
  pre,
  prose
} from "./chunks/chunk-MB35GIVA.mjs";
import {
  VERDICT_WORDS,
  byUrgency,
  headlineOf,
  observedOf,
  sectionsToTell,
  titleOf,
  totalsOf
} from "./chunks/chunk-B6UC6ANU.mjs";
import "./chunks/chunk-6G2LAXU6.mjs";
import "./chunks/chunk-Z4NXET3B.mjs";
import "./chunks/chunk-3QVXY7VG.mjs";
import {
  exitCodeOf
} from "./chunks/chunk-HGCUYVZH.mjs";
import {
  formatRange,
  percentOf,
  totalCoverage,
  uncoveredRanges
} from "./chunks/chunk-AXG3SWT4.mjs";
import "./chunks/chunk-GLNNUUYD.mjs";
import {
  closingNotes,
  describeAttempt,
  describeStatus,
  describeTarget,
  targetsToTell
} from "./chunks/chunk-QDBLDGM4.mjs";
import "./chunks/chunk-5ELG6IHR.mjs";
import {
  getInput,
  getMultilineInput,
  info,
  setOutput,
  summary
} from "./chunks/chunk-ZHW27UQ7.mjs";
import {
  hasCacheService,
  transfer
} from "./chunks/chunk-5Z2QDJPV.mjs";
import "./chunks/chunk-SPEYU4YF.mjs";
import "./chunks/chunk-FAHKB3KI.mjs";
import "./chunks/chunk-PJGTKFLK.mjs";
import "./chunks/chunk-NXJIZPQQ.mjs";
import "./chunks/chunk-L63A6K6P.mjs";
import {
  SETTING_NAMES,
  interruptSignal
} from "./chunks/chunk-F43Q26W5.mjs";
import {
  onOff,
  require_mod
} from "./chunks/chunk-LGRQSYAS.mjs";
import "./chunks/chunk-XLVCUKML.mjs";
import "./chunks/chunk-L7YTQHTT.mjs";
import {
  workFolder
} from "./chunks/chunk-UFXXARUX.mjs";
import {
  gitList
} from "./chunks/chunk-EIFJTFBL.mjs";
import {
  digest
} from "./chunks/chunk-7TNXWMVZ.mjs";
import {
  EXIT_CODES,
  emptyReport,
  isRed,
  sectionsOf
} from "./chunks/chunk-R6CBMPST.mjs";
import {
  withScratchFolder
} from "./chunks/chunk-HTA5YGHE.mjs";
import {
  setAstGrepInstaller
} from "./chunks/chunk-23ARVRUP.mjs";
import "./chunks/chunk-JXHCMX5V.mjs";
import "./chunks/chunk-RVPELSO5.mjs";
import "./chunks/chunk-2KPUF3Z7.mjs";
import "./chunks/chunk-TTQDKSZV.mjs";
import "./chunks/chunk-XGKJWJDH.mjs";
import "./chunks/chunk-P5SDT3KJ.mjs";
import {
  redactor
} from "./chunks/chunk-UJL252VY.mjs";
import {
  arePublic,
  readPackageConfig
} from "./chunks/chunk-XS6P7NBJ.mjs";
import {
  isWithin,
  relativePath
} from "./chunks/chunk-RHIPS3LG.mjs";
import {
  array,
  number,
  object,
  parseJson,
  readTextIfPresent,
  record,
  string
} from "./chunks/chunk-6OJMPFFX.mjs";
import {
  interleave,
  sum
} from "./chunks/chunk-OXABG2JT.mjs";
import "./chunks/chunk-XJIFRXUW.mjs";
import "./chunks/chunk-P5UD75YK.mjs";
import {
  UserError,
  describeError,
  messageOf
} from "./chunks/chunk-3ZOQFP2B.mjs";
import "./chunks/chunk-VLLEJCO5.mjs";
import "./chunks/chunk-ZBOI5UQD.mjs";
import {
  formatCount,
  listSome,
  plural,
  shorten
} from "./chunks/chunk-4OLPAQE5.mjs";
import "./chunks/chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunks/chunk-T7CK6VCN.mjs";

// src/action.ts
import { fileURLToPath } from "node:url";

// src/github/ast-grep.ts
function provideAstGrep(transferProgram) {
  setAstGrepInstaller(async () => (await import("./chunks/ast-grep-install-5Y76WJ4Q.mjs")).installAstGrep(transferProgram));
}

// src/github/base.ts
function baseHintOf(token2, environment = process.env) {
  const text = readTextIfPresent(environment.GITHUB_EVENT_PATH ?? "");
  const hint = fromEvent(environment.GITHUB_EVENT_NAME, JSON.parse(text || "{}"));
  if (!token2) return hint;
  const origin = environment.GITHUB_SERVER_URL ?? "https://github.com";
  return { ...hint, login: { origin, basic: btoa(`x-access-token:${token2}`) } };
}
function fromEvent(name, payload) {
  const { pull_request, merge_group, repository, ref, before, forced } = payload;
  if (pull_request) return { target: pull_request.base?.sha, head: pull_request.head?.sha };
  if (merge_group) return { commit: merge_group.base_sha };
  if (name !== "push") return void 0;
  const previous = before && /[^0]/.test(before) ? before : void 0;
  if (previous && !forced) return { commit: previous };
  const trunk = repository?.default_branch;
  const target2 = trunk && ref !== `refs/heads/${trunk}` ? `origin/${trunk}` : previous;
  return target2 ? { target: target2 } : void 0;
}

// src/github/cache.ts
import path4 from "node:path";

// src/github/cache-downloads.ts
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
function pubCacheFolder() {
  const { PUB_CACHE, LOCALAPPDATA } = process.env;
  if (PUB_CACHE) return path.resolve(PUB_CACHE);
  return process.platform === "win32" && LOCALAPPDATA ? path.join(LOCALAPPDATA, "Pub", "Cache") : path.join(homedir(), ".pub-cache");
}
function downloadsShelf() {
  const home = pubCacheFolder();
  return {
    name: "downloads",
    home,
    take: ({ items }) => items,
    async renew(run, restored) {
      const configs = new Set(run.packages.map((pkg) => pkg.config));
      const used = [...configs].flatMap(
        (config) => [...config.packages.values()].flatMap(
          (each) => arePublic([each]) ? `${each.hosted?.host}/${path.basename(each.root)}` : []
        )
      );
      const items = [...new Set(used)].flatMap((release) => [`hosted/${release}`, `hosted-hashes/${release}.sha256`]).filter((item) => existsSync(path.join(home, item)));
      const known = new Set(restored?.items);
      return items.some((item) => !known.has(item)) ? { items } : void 0;
    }
  };
}

// src/github/cache-entry.ts
import fs from "node:fs";
import path2 from "node:path";
var MANIFEST = "manifest.json";
var manifestShape = object({
  items: array(string()),
  notes: record(string(), number()).optional(),
  listing: string()
});
function sizesUnder(target2) {
  const kind = fs.lstatSync(target2, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return kind?.isFile() ? [[target2, kind.size]] : [];
  return fs.readdirSync(target2).flatMap((name) => sizesUnder(path2.join(target2, name)));
}
function listingOf(folder) {
  const lines = sizesUnder(folder).map(
    ([file, bytes]) => `${relativePath(folder, file).normalize()} ${bytes}`
  );
  return digest(lines.sort());
}
function pack(home, contents, staging) {
  const files = path2.join(staging, "files");
  fs.mkdirSync(files, { recursive: true });
  const mirror = (item) => {
    const [source, target2] = [path2.join(home, item), path2.join(files, item)];
    const isFolder = fs.lstatSync(source).isDirectory();
    fs.mkdirSync(isFolder ? target2 : path2.dirname(target2), { recursive: true });
    if (isFolder) for (const name of fs.readdirSync(source)) mirror(path2.join(item, name));
    else acrossDevices(fs.linkSync, source, target2);
  };
  for (const item of contents.items) mirror(item);
  fs.writeFileSync(path2.join(staging, MANIFEST), JSON.stringify({ ...contents, listing: listingOf(files) }));
}
function inspect(staging) {
  const files = path2.join(staging, "files");
  const manifest = parseJson(readTextIfPresent(path2.join(staging, MANIFEST)), manifestShape);
  const isThere = (item) => isWithin(files, path2.join(files, item)) && fs.existsSync(path2.join(files, item));
  return manifest?.items.every(isThere) && manifest.listing === listingOf(files) ? manifest : void 0;
}
function unpack(staging, items, home) {
  for (const item of items.filter((each) => !fs.existsSync(path2.join(home, each)))) {
    const target2 = path2.join(home, item);
    fs.mkdirSync(path2.dirname(target2), { recursive: true });
    const aside = fs.mkdtempSync(path2.join(home, ".restoring-"));
    try {
      acrossDevices(fs.renameSync, path2.join(staging, "files", item), path2.join(aside, "item"));
      fs.renameSync(path2.join(aside, "item"), target2);
    } finally {
      fs.rmSync(aside, { recursive: true, force: true });
    }
  }
}
function acrossDevices(operation, from, to) {
  try {
    operation(from, to);
  } catch {
    fs.cpSync(from, to, { recursive: true, preserveTimestamps: true, verbatimSymlinks: true });
  }
}

// src/github/cache-work.ts
import { existsSync as existsSync2, readdirSync, realpathSync, statSync } from "node:fs";
import path3 from "node:path";
var MIB = 1024 * 1024;
var isWorthSaving = (bytes, restored = 0) => bytes > (restored && 1.1 * restored + 4 * MIB);
var isOvergrown = (bytes, fresh) => bytes > 2 * fresh + 32 * MIB;
var MAX_AGE_MILLISECONDS = 7 * 24 * 60 * 60 * 1e3;
function workShelf(repository) {
  const startedAt = Date.now();
  const [analyzer, runners, timings] = [
    workFolder(repository, "analyzer"),
    workFolder(repository, "runners"),
    workFolder(repository, "timings")
  ];
  const home = path3.dirname(analyzer);
  const itemsIn = (folder) => (existsSync2(folder) ? readdirSync(folder) : []).map(
    (name) => relativePath(home, path3.join(folder, name))
  );
  const analysis = () => itemsIn(path3.join(analyzer, ".analysis-driver")).filter((item) => !item.includes("-temp-"));
  const isLeftOver = analysis().length > 0;
  const hasUsefulAnalysis = ({ notes: { analyzerBytes = 0, freshBytes = 0 } = {} }) => analyzerBytes > 0 && !isOvergrown(analyzerBytes, freshBytes);
  return {
    name: "work",
    home,
    take: (restored) => restored.items.filter(
      (item) => !item.startsWith("analyzer/") || !isLeftOver && hasUsefulAnalysis(restored)
    ),
    async renew(run, restored) {
      const before = restored?.notes ?? {};
      const inherited = restored && hasUsefulAnalysis(restored) ? before : {};
      const shared = !isLeftOver && await analyzedNothingPrivate(run) ? analysis() : [];
      const analyzerBytes = sum(
        shared.flatMap((item) => sizesUnder(path3.join(home, item))),
        ([, bytes]) => bytes
      );
      const wasUsed = (item) => (statSync(path3.join(home, item.replace(/\.sha256$/, "")), { throwIfNoEntry: false })?.mtimeMs ?? 0) >= startedAt;
      const usedRunners = itemsIn(runners).filter(wasUsed);
      const packages = run.workspace.packages.length;
      const isStale = isWorthSaving(analyzerBytes, inherited.analyzerBytes) || usedRunners.some((item) => !restored?.items.includes(item)) || packages > (before.packages ?? 0) || startedAt - (before.savedAt ?? 0) > MAX_AGE_MILLISECONDS;
      if (!isStale) return void 0;
      const freshBytes = inherited.freshBytes ?? analyzerBytes;
      return {
        items: [...shared, ...usedRunners, ...itemsIn(timings)],
        notes: { analyzerBytes, freshBytes, packages, savedAt: startedAt }
      };
    }
  };
}
async function analyzedNothingPrivate({ repository, workspace, packages }) {
  if (!repository.inGit) return false;
  const checked = new Set(packages.map((pkg) => pkg.dir));
  const others = workspace.candidates.filter(({ dir }) => !checked.has(dir));
  const configs = /* @__PURE__ */ new Set([
    ...packages.map((pkg) => pkg.config),
    ...others.flatMap(({ dir }) => readPackageConfig(dir) ?? [])
  ]);
  const own = new Set(workspace.candidates.map(({ dir }) => dir));
  const flutters = new Set(packages.flatMap(({ sdk }) => sdk.flutter ?? []));
  const sdks = [...flutters].map((program) => path3.join(realpathSync(program), "..", ".."));
  const isOpen = (each) => arePublic([each]) || !isWithin(pubCacheFolder(), each.root) && (own.has(each.root) || sdks.some((sdk) => isWithin(sdk, realpathSync(each.root))));
  if (![...configs].every((config) => [...config.packages.values()].every(isOpen))) return false;
  const written = await gitList(repository.root, [
    ...["ls-files", "-z", "--others", "--modified", "--", "*.dart"],
    ":(exclude,glob)**/.dart_tool/**"
  ]);
  return written.length === 0;
}

// src/github/cache.ts
var FORMAT = 1;
function openCache({ program, signal: signal2, log, timeout = 60 }) {
  if (!hasCacheService()) return void 0;
  const limits = { timeout, signal: signal2 };
  const prefixOf = ({ name }) => `green-gate-${FORMAT}-${name}-${jobLabel().key}-`;
  const restored = /* @__PURE__ */ new Map();
  let shelves = [];
  let restoring;
  let finished;
  const tell2 = (verb, { name }, happened) => log(`Cache: ${name} ${happened ? verb : `not ${verb}`}.`);
  const attempt = (work) => withScratchFolder(work).catch((error) => log(`Cache: left aside. ${JSON.stringify(messageOf(error))}`));
  async function restore(repository, scratch) {
    shelves = [downloadsShelf(), workShelf(repository)];
    const keys = new Map(shelves.map((shelf) => [shelf.name, prefixOf(shelf)]));
    const { moved, timedOut } = await transfer(program, "restore", scratch, keys, limits);
    for (const shelf of shelves) {
      const staging = path4.join(scratch, shelf.name);
      const contents = moved.has(shelf.name) ? inspect(staging) : void 0;
      if (contents) {
        restored.set(shelf, contents);
        unpack(staging, shelf.take(contents), shelf.home);
      }
      tell2("restored", shelf, contents !== void 0);
    }
    if (!timedOut) return;
    log(`Cache: the service took over ${timeout} s, so nothing will be saved.`);
    shelves = [];
  }
  return {
    // Each round of the fix loop asks, and only the first needs it.
    restore: (repository) => restoring ??= attempt((scratch) => restore(repository, scratch)),
    note(run) {
      finished = run;
    },
    save: () => attempt(async (scratch) => {
      if (!finished || signal2.aborted) return;
      const keys = /* @__PURE__ */ new Map();
      for (const shelf of shelves) {
        const contents = await shelf.renew(finished, restored.get(shelf));
        if (!contents) continue;
        pack(shelf.home, contents, path4.join(scratch, shelf.name));
        keys.set(shelf.name, prefixOf(shelf) + Date.now());
      }
      if (keys.size === 0) return;
      const { moved } = await transfer(program, "save", scratch, keys, limits);
      for (const shelf of shelves) if (keys.has(shelf.name)) tell2("saved", shelf, moved.has(shelf.name));
    })
  };
}

// src/github/inputs.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// src/github/manifest.ts
var ACTION_INPUTS = {
  "working-directory": {
    description: "The folder to check, relative to the workspace. By default, the workspace."
  },
  "github-token": {
    description: "The token for the optional features that call GitHub. No child process gets it.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
    default: "${{ github.token }}"
  },
  fix: {
    description: "Run the fix loop, and offer its fixes as a patch. The verdict stays that of the commit."
  },
  "push-fixes": {
    description: "With fix, push green fixes to the pull request's branch. Needs `contents: write`."
  },
  shard: {
    description: "Run one share of the work, as i/n, and leave the verdict to a later job with `merge`."
  },
  merge: {
    description: "Check nothing, but join the shards' reports into the verdict: files or folders, one a line."
  },
  label: {
    description: "Tells apart two uses in one job and folder, so that neither replaces the other's comment."
  },
  matrix: {
    description: "The job's matrix values, which keep its comment, check run and cache apart. Leave it unset.",
    // biome-ignore lint/suspicious/noTemplateCurlyInString: an expression of GitHub's
    default: "${{ toJSON(matrix) }}"
  }
};

// src/github/inputs.ts
function readInputs() {
  rejectMisspelt([...SETTING_NAMES, ...Object.keys(ACTION_INPUTS)]);
  const stated = SETTING_NAMES.map((name) => [name, getInput(name, { trimWhitespace: false })]);
  const [fix, pushFixes] = [readSwitch("fix"), readSwitch("push-fixes")];
  if (pushFixes && !fix) throw new UserError("Input: push-fixes needs `fix: true`.");
  return {
    fix,
    pushFixes,
    dir: getInput("working-directory") || ".",
    token: getInput("github-token"),
    overrides: parseSettings(Object.fromEntries(stated.filter(([, text]) => text.trim() !== "")), "Input")
  };
}
function readSwitch(name) {
  const { data } = onOff.safeParse(getInput(name) || false);
  if (data === void 0) throw new UserError(`Input: ${name}: expected true or false.`);
  return data;
}
function rejectMisspelt(known) {
  for (const [variable, text] of Object.entries(process.env)) {
    const name = /^INPUT_(.+)/.exec(variable)?.[1]?.toLowerCase();
    if (!name || !text || known.includes(name)) continue;
    const isMeantForUs = name.includes("-") || known.some((each) => (0, import_fastest_levenshtein.distance)(each, name.replaceAll("_", "-")) <= 2);
    if (isMeantForUs) throw new UserError(`Input: ${unknownSetting(name, known)}`);
  }
}

// src/github/publish.ts
import path5 from "node:path";

// src/report/loop-summary.ts
var MAX_PATCH_CHARACTERS = 1e5;
var paragraph = (text) => `<p>${prose(shorten(text, 4e3))}</p>`;
function loopSummaryBlocks(loop) {
  if (!loop || !loop.stop && loop.files.length === 0) return [];
  const title = `\u{1F527} <b>Fix loop: ${describeStatus(loop)}</b> \xB7 ${escapeHtml(loop.totals.join(" \xB7 "))}`;
  const lead = paragraph("The verdict above is that of the commit, without these fixes.");
  const notes = closingNotes({ ...loop, patch: void 0 }).map(paragraph);
  const { diff } = loop;
  return [
    {
      items: [
        ...diff ? [() => patchItem(diff)] : [],
        ...targetsToTell(loop).map((each) => () => targetItem(each))
      ],
      wrap: (items) => folded(title, [lead, ...notes, ...items].join(""), true)
    }
  ];
}
function patchItem(diff) {
  const where = "The `patch` output names the file, for `git apply`.";
  if (diff.length > MAX_PATCH_CHARACTERS) return paragraph(`The patch is too long to show. ${where}`);
  return paragraph(where) + pre(diff, "diff");
}
function targetItem(target2) {
  const { name, stop, gate, fingerprints, files, attempts, reason, decision, hints = [] } = target2;
  const facts = [
    ...attempts.map(describeAttempt),
    ...stop ? [`Files touched: ${listSome(files, 20) || "none"}`] : [],
    ...hints
  ];
  return [
    `<p>${ICONS[stop ? "fail" : "pass"]} ${code(name)} \xB7 ${describeTarget(target2)}</p>`,
    `<ul>${facts.map((fact) => `<li>${prose(shorten(fact, 2e3))}</li>`).join("")}</ul>`,
    gate && `<p>Red gate: <b>${escapeHtml(gate)}</b></p>`,
    fingerprints.length > 0 && pre(shorten(fingerprints.join("\n"), 1e4)),
    reason && paragraph(reason),
    decision && `<p><b>Decide:</b> ${prose(shorten(decision, 4e3))}</p>`
  ].filter(Boolean).join("");
}

// src/report/summary/details.ts
var MAX_RANGES = 60;
var MAX_DIFF_CHARACTERS = 1e4;
function sectionBlock(section, linkTo, isOpen) {
  const { result } = section;
  const files = new Map(
    (section.gate === "coverage" ? result.files : [])?.map((each) => [each.file, each])
  );
  const title = `${ICONS[result.verdict]} <b>${escapeHtml(titleOf(section))}</b> \xB7 ${escapeHtml(observedOf(result))}`;
  const before = [
    result.reason && `<p>${prose(shorten(result.reason, 4e3))}</p>`,
    result.output && pre(shorten(result.output, 8e3))
  ];
  const after = [
    ...(result.notes ?? []).map((note) => `<p>${prose(note)}</p>`),
    isRed(result.verdict) && result.command && `<p>Reproduce with ${code(result.command)}</p>`
  ];
  const items = result.findings.toSorted(byUrgency).map((finding) => () => findingItem(finding, files.get(finding.fingerprint), linkTo));
  return {
    items,
    wrap: (shown) => folded(title, [...before, list(shown, items.length), ...after].filter(Boolean).join(""), isOpen)
  };
}
function list(shown, total) {
  const more = total > shown.length ? `<li>\u2026 and ${formatCount(total - shown.length)} more in the JSON report.</li>` : "";
  return total > 0 ? `<ul>
${shown.join("")}${more}</ul>` : "";
}
function findingItem(finding, coverage, linkTo) {
  if (coverage) return coverageItem(coverage, linkTo);
  const { file, line, endLine = line, message, output, diff, command, accepted } = finding;
  const tags = [!finding.blocking && finding.severity, finding.status, `id ${finding.id}`].filter(Boolean);
  const parts = [
    `${link(code(shorten(finding.fingerprint, 1e3)), linkTo(file, [line, endLine]))} <sub>${tags.join(" \xB7 ")}</sub>`,
    message.includes("\n") || output ? pre(shorten(message, 4e3)) : `<br>${prose(shorten(message, 4e3))}`,
    accepted && `<br><b>Accepted:</b> ${escapeHtml(shorten(accepted, 1e3))}`,
    diff && pre(shorten(diff, MAX_DIFF_CHARACTERS), "diff"),
    output && folded(
      "Output and command",
      pre(output) + (command ? pre(shorten(command, 2e3), "sh") : "")
    ).trimEnd()
  ];
  return `<li>${parts.filter(Boolean).join("")}</li>
`;
}
function coverageItem(coverage, linkTo) {
  const ranges = uncoveredRanges(coverage).map(
    (range) => link(formatRange(range), linkTo(coverage.file, range))
  );
  return `<li>${code(coverage.file)} ${plural(coverage.uncovered.length, "line")} not covered: ${listSome(ranges, MAX_RANGES)}</li>
`;
}
function listBlock(title, items, isOpen = false) {
  return items.length > 0 ? [{ items, wrap: (shown) => folded(title, list(shown, items.length), isOpen) }] : [];
}
function asideBlocks({ packages, warnings, skipped }, linkTo) {
  const item = (html) => () => `<li>${html}</li>
`;
  const tolerated = packages.flatMap(({ gates }) => gates.coverage?.verdict === "pass" ? gates.coverage.files ?? [] : []).filter((file) => file.uncovered.length > 0).sort((a, b) => b.uncovered.length - a.uncovered.length);
  const engines = packages.flatMap(
    (pkg) => (pkg.gates.test?.engines ?? []).map(
      ({ engine, files, reason }) => item(`${code(pkg.path)} ${plural(files.length, "file")} on <b>${engine}</b>: ${escapeHtml(reason)}`)
    )
  );
  return [
    ...listBlock(
      `\u26A0\uFE0F ${plural(warnings.length, "warning")}`,
      warnings.map((warning) => item(prose(warning))),
      true
    ),
    ...listBlock(
      "Uncovered lines within the target",
      tolerated.map((file) => () => coverageItem(file, linkTo))
    ),
    ...listBlock(
      `${plural(skipped.length, "folder")} left out`,
      skipped.map(({ path: path6, reason }) => item(`${code(path6)} ${escapeHtml(reason)}`))
    ),
    ...listBlock("Test engines", engines)
  ];
}

// src/report/summary/summary.ts
var MAX_SUMMARY_BYTES = 1024 * 1024;
var RESERVE_BYTES = 2e3;
var OPEN_SECTIONS = 3;
function renderSummary(report2, { linkTo = () => void 0, limit = MAX_SUMMARY_BYTES } = {}) {
  let room = limit - RESERVE_BYTES;
  const fits = (html, keepFree = 0) => {
    const size = Buffer.byteLength(html);
    if (size > room - keepFree) return false;
    room -= size;
    return true;
  };
  const head = heading(report2);
  fits(head);
  const gates = columnsOf(report2.packages);
  const redFirst = report2.packages.toSorted((a, b) => Number(isRed(b.verdict)) - Number(isRed(a.verdict)));
  const rows = redFirst.map((pkg) => packageRow(pkg, gates)).filter((row) => fits(row, limit / 2));
  const all = [
    ...criteriaBlocks(report2.contract),
    ...loopSummaryBlocks(report2.loop),
    ...sectionsToTell(report2).map(
      (section, index) => sectionBlock(section, linkTo, index < OPEN_SECTIONS && isRed(section.result.verdict))
    ),
    ...asideBlocks(report2, linkTo)
  ];
  const keepForItems = room / 3;
  const shown = new Map(
    all.filter((block) => fits(block.wrap([]), keepForItems)).map((block) => [block, []])
  );
  for (const { items, render } of interleave(
    [...shown].map(([block, items2]) => block.items.map((render2) => ({ items: items2, render: render2 })))
  )) {
    if (room < 200) break;
    const item = render();
    if (fits(item)) items.push(item);
  }
  const missingItems = all.reduce(
    (count, block) => count + block.items.length - (shown.get(block)?.length ?? 0),
    0
  );
  const missing = Object.entries({
    package: redFirst.length - rows.length,
    section: all.length - shown.size,
    item: missingItems
  }).filter(([, count]) => count > 0).map(([what, count]) => plural(count, what));
  return [
    head,
    rows.length > 0 ? `<table>
${headerRow(gates)}${rows.join("")}</table>
` : "",
    ...[...shown].map(([block, items]) => block.wrap(items)),
    missing.length > 0 ? `<p>Left out to fit this page: ${missing.join(", ")}. The JSON report has everything.</p>
` : ""
  ].join("");
}
function heading(report2) {
  const wide = sectionsOf(report2).filter(({ pkg }) => !pkg);
  return [
    `<h2>${ICONS[report2.verdict]} Green Gate: ${VERDICT_WORDS[report2.verdict]}</h2>`,
    `<p>${totalsOf(report2).map(escapeHtml).join(" \xB7 ")}</p>`,
    ...wide.map(
      ({ gate, result }) => `<p>${ICONS[result.verdict]} <b>${gate}</b> \xB7 ${escapeHtml(shorten(observedOf(result), 300))}</p>`
    ),
    `${report2.reason ? pre(shorten(report2.reason, 4e3)) : ""}`
  ].filter(Boolean).map((html) => `${html}
`).join("");
}

// src/github/links.ts
function linksAt(commit) {
  const { GITHUB_SERVER_URL: server, GITHUB_REPOSITORY: repository } = process.env;
  return (file, [first, last]) => {
    if (!server || !repository || !commit) return void 0;
    const lines = first === last ? `L${first}` : `L${first}-L${last}`;
    return `${server}/${repository}/blob/${commit}/${file.split("/").map(encodeURIComponent).join("/")}#${lines}`;
  };
}

// src/github/publish.ts
async function publish(report2, target2, signal2) {
  const wantsComment = target2?.configuration.settings.comment ?? onOff.catch(false).parse(getInput("comment"));
  info(renderTerminal(report2));
  const leftOver = annotateStep(annotationsOf(report2), wantsComment);
  const coverage = totalCoverage(report2);
  const images = report2.packages.flatMap((pkg) => pkg.gates.test?.goldenFailures ?? []);
  const outputs = {
    verdict: report2.verdict,
    coverage: coverage ? String(percentOf(coverage)) : "",
    ...target2 && writeReportFiles(target2.repository.dir, report2),
    "fix-status": report2.loop?.status ?? "",
    patch: report2.loop?.patch ? path5.join(target2?.repository.root ?? "", report2.loop.patch) : "",
    "fix-commit": report2.loop?.push?.commit ?? "",
    "golden-failures": images.map((image) => path5.join(target2?.repository.root ?? "", image)).join("\n")
  };
  for (const [name, value] of Object.entries(outputs)) setOutput(name, value);
  await writeSummary(renderSummary(report2, { linkTo: linksAt(report2.commit) }));
  const findings = leftOver.filter(({ finding }) => finding);
  tellOfLeftOver(leftOver.length, await tryApi(report2, { wantsComment, leftOver: findings, signal: signal2 }));
}
async function writeSummary(summary2) {
  await summary.addRaw(summary2).write().catch((error) => info(`No summary was written: ${messageOf(error)}`));
}
async function tryApi(report2, work) {
  if (work.signal?.aborted || !work.wantsComment && work.leftOver.length === 0) return { sent: 0 };
  try {
    if (!getInput("github-token")) throw new Error("`github-token` is empty");
    if (!process.env.GITHUB_API_URL) throw new Error("GITHUB_API_URL is not set");
    return await (await import("./chunks/publish-api-EHPPQ7IT.mjs")).publishThroughApi(report2, work);
  } catch (error) {
    if (work.wantsComment) tell("warning", `No comment was written: ${messageOf(error)}.`);
    return { sent: 0 };
  }
}

// src/github/merge.ts
var FOR_THE_MERGE = ["comment", "cache", "jobs"];
async function runInMatrix(target2, inputs, options) {
  const shard = getInput("shard");
  const paths = getMultilineInput("merge");
  if (!shard && paths.length === 0) return void 0;
  if (shard && paths.length > 0)
    throw new UserError("Input: a step takes only one of `shard` and `merge`. Give each its own job.");
  if (shard) return checkShard(target2, parseShard(shard), options);
  const idle = Object.keys(inputs).find((name) => !FOR_THE_MERGE.includes(name));
  if (idle) throw new UserError(`Input: \`${idle}\` does nothing beside \`merge\`. Give it to the shards.`);
  const { mergeShards } = await import("./chunks/merge-NVDC3S7E.mjs");
  return mergeShards(paths, target2.repository.commit);
}
async function publishShard(report2, target2) {
  info(renderTerminal(report2));
  setOutput("verdict", report2.verdict);
  if (target2) setOutput("report", writeReportFiles(target2.repository.dir, report2).report);
  const line = [headlineOf(report2), ...totalsOf(report2)].join(" \xB7 ");
  await writeSummary(`<p>${escapeHtml(line)}<br>The job that merges the shards has the verdict.</p>
`);
}

// src/action.ts
process.exitCode = EXIT_CODES.undetermined;
var token = getInput("github-token");
var secrets = [token, Buffer.from(`x-access-token:${token}`).toString("base64")];
var signal = interruptSignal();
var target;
var cache;
var report;
try {
  const inputs = readInputs();
  target = await openTarget(inputs.dir, inputs.overrides);
  const program = fileURLToPath(new URL("cache-transfer.mjs", import.meta.url));
  if (target.configuration.settings.cache) cache = openCache({ program, signal, log: info });
  provideAstGrep(cache && program);
  const options = {
    signal,
    cache,
    secrets,
    baseHint: baseHintOf(token),
    progress: lineProgress(info)
  };
  report = await runInMatrix(target, inputs.overrides, options) ?? (inputs.fix ? await (await import("./chunks/fix-IAFQLCGJ.mjs")).fixInWorkflow(target, options, inputs.pushFixes) : await check(target, options));
} catch (error) {
  report = emptyReport(redactor(secrets)(describeError(error)));
}
await (report.shard ? publishShard : publish)(report, target, signal);
process.exitCode = exitCodeOf(report);
await cache?.save();
