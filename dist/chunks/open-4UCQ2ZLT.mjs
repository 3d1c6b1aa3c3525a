import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  GENERAL,
  InvalidContract,
  clausesOf,
  inner,
  itemsOf,
  loadContract,
  pathMatcher,
  patternChecks,
  verdictOf,
  whyUnapproved
} from "./chunk-6XHW3YZS.mjs";
import {
  couldNotStart
} from "./chunk-Y7FIWS5U.mjs";
import {
  APP,
  HOLE,
  UNUSED,
  approvalOf,
  couldOpen,
  graphBuilder,
  locateContract,
  packageIndex,
  packageOfUri,
  readBaseline,
  readTree,
  sourcesAtBase
} from "./chunk-MM4U3ZH3.mjs";
import "./chunk-XJNUJTU6.mjs";
import {
  LAYERS
} from "./chunk-A6EQVMRR.mjs";
import {
  withSdkFirst
} from "./chunk-PJGTKFLK.mjs";
import {
  observeTests
} from "./chunk-NXJIZPQQ.mjs";
import "./chunk-L63A6K6P.mjs";
import {
  describeFailure
} from "./chunk-F43Q26W5.mjs";
import {
  require_mod
} from "./chunk-LGRQSYAS.mjs";
import {
  DEFAULT_GATES
} from "./chunk-XLVCUKML.mjs";
import {
  setHeadLines
} from "./chunk-L7YTQHTT.mjs";
import {
  idMaker
} from "./chunk-UFXXARUX.mjs";
import {
  changeOf,
  changeSince
} from "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import {
  combine,
  isRed,
  sectionsOf,
  undetermined
} from "./chunk-R6CBMPST.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-2KPUF3Z7.mjs";
import {
  eventReader,
  failedTests,
  faultOf,
  shownTestCommand
} from "./chunk-TTQDKSZV.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-UJL252VY.mjs";
import "./chunk-XS6P7NBJ.mjs";
import {
  asOperand,
  commandLine,
  inFolder,
  matcher,
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import "./chunk-6OJMPFFX.mjs";
import {
  getOrCreate,
  groupBy,
  reachable
} from "./chunk-OXABG2JT.mjs";
import "./chunk-XJIFRXUW.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError,
  describeError
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute,
  outputOf
} from "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import {
  listSome,
  plural,
  secondsSince,
  shorten
} from "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/gates/contract/evidence.ts
async function comparisonOf(run) {
  const { repository, configuration, baseHint, signal } = run;
  const isNamed = configuration.settings.base || baseHint?.commit || baseHint?.target;
  const pinned = isNamed ? void 0 : await readBaseline(repository);
  if (pinned && "reason" in pinned) return pinned;
  if (pinned)
    return { change: await changeSince(repository, pinned.commit, signal), ...pinned, isPinned: true };
  const change = await changeOf(run);
  if (!("reason" in change)) return { change, isPinned: false };
  return isNamed ? change : { reason: `${change.reason} Or pin one with \`green-gate contract baseline\`.` };
}
async function gatherEvidence(run, report, comparison) {
  const tree = await readTree(run.repository);
  const compared = () => {
    if ("reason" in comparison) throw new UserError(comparison.reason);
    return comparison;
  };
  const build = async () => {
    const { change, graphs: pinned } = compared();
    const graphsOf = graphBuilder();
    return { base: pinned ?? graphsOf(await sourcesAtBase(tree, change)), head: graphsOf(tree.sources) };
  };
  let graphs;
  return { run, report, tree, change: () => compared().change, graphs: () => graphs ??= build() };
}

// src/gates/contract/layers/shell.ts
import { statSync } from "node:fs";
import path from "node:path";
function shownLine(term) {
  return inFolder(term.in ?? ".", term.run);
}
function folderOf(term, { repository }) {
  const folder = path.resolve(repository.root, term.in ?? ".");
  if (statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return folder;
  throw new UserError(`There is no folder ${term.in} to run \`${term.run}\` in. Correct \`in\`.`);
}
function runShell(term, run, onStdoutLine) {
  const cwd = folderOf(term, run);
  const sdk = run.packages.find(({ dir }) => dir === cwd)?.sdk;
  const env = sdk && withSdkFirst(sdk);
  const timeout = term.timeout ?? run.configuration.settings.timeout;
  const options = { timeout, signal: run.signal, env, onStdoutLine };
  return execute({ program: term.run, args: [], cwd, shell: true }, options);
}

// src/gates/contract/layers/commands.ts
function commandChecks(contract) {
  const defaults = contract.terms.commands ? [] : DEFAULT_GATES;
  const clauses = [
    ...defaults.map((gate) => ({ criterion: GENERAL, address: [], term: { gate } })),
    ...clausesOf(contract, "commands").flatMap(itemsOf)
  ];
  return clauses.map(({ term: stated, ...place }) => {
    const term = typeof stated === "string" ? { run: stated } : stated;
    if ("run" in term)
      return {
        ...place,
        claim: `\`${shownLine(term)}\` exits 0`,
        observe: ({ run }) => observeLine(term, run)
      };
    const observe = async ({ report }) => observeGate(term.gate, report);
    return { ...place, claim: `the ${term.gate} gate is green`, rule: term.gate, observe };
  });
}
async function observeLine(term, run) {
  const outcome = await runShell(term, run);
  if (outcome.exitCode === 0) return {};
  const message = describeEnding(`\`${term.run}\``, outcome);
  const sighting = { message, output: outputOf(outcome) || void 0, command: shownLine(term) };
  if (!outcome.interruption && !couldNotStart(outcome)) return { sightings: [sighting] };
  const doubt = outcome.interruption ? message : `${message} Install what it runs, or correct the line.`;
  return { doubt, sightings: [{ ...sighting, tolerated: true }] };
}
function observeGate(name, report) {
  const sections = sectionsOf(report).filter(({ gate }) => gate === name);
  if (sections.length === 0)
    return { doubt: `The ${name} gate did not run. Add it to \`gates\`, or state \`commands\` without it.` };
  const where = (...verdicts) => sections.filter(({ result }) => verdicts.includes(result.verdict));
  const unsure = where("undetermined", "blocked").map(({ pkg }) => pkg?.name ?? "the repository");
  const off = report.packages.filter(({ gates }) => !gates[name]).map((pkg) => pkg.name);
  return {
    sightings: where("fail").map(({ pkg, result }) => ({
      message: `The ${name} gate failed${pkg ? ` in ${pkg.name}` : ""}. Mend its findings.`,
      // Mending some of the gate's findings is progress, so it must not look like the same failure.
      identity: JSON.stringify([pkg?.path, result.findings.map(({ id }) => id).sort(), result.observed]),
      command: result.command
    })),
    doubt: unsure[0] && `The ${name} gate has no verdict in ${listSome(unsure)}. Mend that first.`,
    idle: where("pass").length > 0 ? void 0 : `The ${name} gate had nothing to measure.`,
    notes: off.length > 0 ? [`The ${name} gate is off in ${listSome(off)}.`] : []
  };
}

// src/gates/contract/layers/edges.ts
var GLOB = /[*?[{]/;
var SDK_LIBRARIES = [
  ...["async", "collection", "convert", "core", "developer", "ffi", "io", "isolate", "math", "mirrors"],
  ...["typed_data", "ui", "ui_web", "html", "indexed_db", "js", "js_interop", "js_interop_unsafe", "js_util"],
  ...["svg", "web_audio", "web_gl"]
].map((name) => `dart:${name}`);
function importQuery({ imports }, from, to) {
  const { uriOf, named } = packageIndex(imports.packages);
  const endMatcher = (end) => {
    if (!/^(dart|package):/.test(end)) return pathMatcher([end]);
    const matches = matcher([end, `${end}/**`]);
    return (library) => matches(uriOf(library) ?? library);
  };
  const [isFrom, isTo] = [endMatcher(from), endMatcher(to)];
  const edges = imports.edges.filter((edge) => isTo(edge.to) && isFrom(edge.from));
  const isForeign = to.startsWith("package:") && !named(packageOfUri(to) ?? "");
  const isOutside = isForeign || SDK_LIBRARIES.some(isTo);
  const isUnused = isForeign && !imports.edges.some((edge) => isTo(edge.to));
  return {
    edges,
    unknown: [],
    strangers: [
      ...imports.libraries.some(isFrom) ? [] : [from],
      ...isOutside || edges.length > 0 || imports.libraries.some(isTo) ? [] : [to]
    ],
    notes: isUnused ? [`Nothing in the repository imports ${to}, so its spelling cannot be checked.`] : []
  };
}
function navigationQuery({ navigation, imports }, from, to) {
  const { routes, incomplete } = navigation;
  const [sources, targets] = [routesCalled(from, routes), routesCalled(to, routes)];
  const files = new Set(
    from.startsWith("/") ? [] : [...imports.libraries, ...Object.keys(imports.parts)].filter(pathMatcher([from]))
  );
  const isFrom = (edge) => edge.from === from || files.has(edge.file) || sources.has(keyOf(edge.app, edge.from));
  const mayBeUnread = files.size === 0 && from !== APP && (sources.size === 0 || GLOB.test(from));
  const mightLeave = (edge) => mayBeUnread && incomplete.includes(edge.app) && (edge.from === APP || edge.from.includes(HOLE));
  const wanted = routes.filter(({ app, path: path3 }) => targets.has(keyOf(app, path3)));
  const arrives = (edge) => edge.target === "found" && targets.has(keyOf(edge.app, edge.to));
  const mightArrive = ({ app, target, opening = "" }) => target === "unknown" && (wanted.some((route) => route.app === app && couldOpen(opening, route)) || incomplete.includes(app) && (targets.size === 0 || couldMatch(opening, to)));
  const leaving = navigation.edges.filter(
    (edge) => edge.from !== UNUSED && (isFrom(edge) || mightLeave(edge))
  );
  return {
    edges: leaving.filter((edge) => arrives(edge) && isFrom(edge)),
    unknown: leaving.filter((edge) => mightArrive(edge) || arrives(edge) && !isFrom(edge)),
    strangers: [
      ...sources.size > 0 || files.size > 0 || from === APP ? [] : [from],
      ...targets.size > 0 ? [] : [to]
    ]
  };
}
function couldMatch(opening, end) {
  const stem = end.slice(0, GLOB.exec(end)?.index ?? 0);
  const areComparable = opening.startsWith("/") && stem.startsWith("/");
  return GLOB.test(end) && (!areComparable || opening.startsWith(stem) || stem.startsWith(opening));
}
var keyOf = (app, route) => `${app}
${route}`;
function routesCalled(end, routes) {
  const matches = matcher([end]);
  const isCalled = (label) => label && (label === end || end === "**" || matches(label));
  return new Set(
    routes.filter(({ path: path3, name }) => isCalled(path3) || isCalled(name)).map(({ app, path: path3 }) => keyOf(app, path3))
  );
}
function newnessTest(old, { files }) {
  const moves = new Map(files.map(({ path: path3, oldPath }) => [oldPath, path3]));
  const moved = (name) => moves.get(name) ?? name;
  const known = new Set(old.map(({ from, to, file }) => [from, to, file].map(moved).join("\n")));
  return ({ from, to, file }) => !known.has([from, to, file].join("\n"));
}

// src/gates/contract/layers/graph.ts
var QUERIES = { imports: importQuery, navigation: navigationQuery };
var CLAIMS = { added: "is added", removed: "is removed", kept: "is kept", forbidden: "does not appear" };
function graphChecks(contract) {
  const kinds = Object.keys(CLAIMS);
  return clausesOf(contract, "graph").flatMap(
    (clause) => ["imports", "navigation"].flatMap(
      (graph) => inner(clause, graph).flatMap(
        (claims) => kinds.flatMap(
          (kind) => inner(claims, kind).flatMap(itemsOf).map(({ term, ...place }) => {
            const [from = "", to = ""] = term.split("->").map((end) => end.trim());
            const name = `${graph === "imports" ? "import" : graph} \`${from} -> ${to}\``;
            const observe = async (evidence) => {
              const { base, head } = await evidence.graphs();
              const [before, now] = [QUERIES[graph](base, from, to), QUERIES[graph](head, from, to)];
              return kind === "forbidden" ? observeForbidden(name, before, now, evidence) : observeChange(name, kind, before, now);
            };
            return { ...place, claim: `the ${name} ${CLAIMS[kind]}`, observe };
          })
        )
      )
    )
  );
}
var placesOf = (edges) => listSome([...new Set(edges.map(({ file, line }) => `${file}:${line}`))]);
function unknownTargets(name, edges) {
  return `The ${name} may hide behind a route that cannot be read or a target that is unknown, at ${placesOf(edges)}. Make that a constant, or prove the criterion with a spec.`;
}
function observeChange(name, kind, before, now) {
  const sides = [
    { query: before, wanted: kind !== "added", when: "at the base" },
    { query: now, wanted: kind !== "removed", when: "in the working tree" }
  ];
  const sightings = sides.flatMap(({ query: { edges, unknown: unknown2, strangers }, wanted, when }) => {
    const isThere = edges.length > 0;
    if (wanted === isThere || wanted && unknown2.length > 0) return [];
    const [first] = edges;
    const hint = strangers.length > 0 ? ` Nothing there is called ${strangers.join(" or ")}.` : "";
    const fact = first ? `is there ${when}: ${placesOf(edges)}.` : `is not there ${when}.${hint}`;
    const place = first && edges === now.edges && { file: first.file, line: first.line };
    return { ...place, identity: when, message: `The ${name} should be ${kind}, but it ${fact}` };
  });
  const hiding = sides.filter(({ query }) => query.edges.length === 0 && (kind !== "added" || query === now));
  const unknown = hiding.flatMap(({ query }) => query.unknown);
  return { sightings, doubt: unknown.length > 0 ? unknownTargets(name, unknown) : void 0 };
}
function observeForbidden(name, before, now, evidence) {
  const isNew = newnessTest([...before.edges, ...before.unknown], evidence.change());
  const sightings = now.edges.map((edge) => ({
    file: edge.file,
    line: edge.line,
    identity: `${edge.from} -> ${edge.to}`,
    message: `The ${name} is forbidden: ${edge.from} -> ${edge.to}`,
    status: isNew(edge) ? "new" : "existing",
    tolerated: !isNew(edge)
  }));
  const strangers = now.strangers.filter((end) => before.strangers.includes(end));
  const unknown = now.unknown.filter(isNew);
  const doubt = strangers.length > 0 ? `Nothing is called ${strangers.join(" or ")}, so the ${name} could never appear. \`green-gate contract graph\` lists the names.` : unknown[0] && unknownTargets(name, unknown);
  return { sightings, doubt, notes: now.notes };
}

// src/gates/contract/layers/impact.ts
function impactChecks(contract) {
  const own = [contract.file, approvalOf(contract.file)];
  const touched = ({ change }) => change().files.filter(({ path: path3 }) => !own.includes(path3)).flatMap(pathsOf);
  const aspects = [
    { key: "files", claim: "changed files stay within", find: strayFiles },
    { key: "packages", claim: "the change reaches no package but", find: strayDependents },
    { key: "dependencies", claim: "changed files import no other package but", find: strayDependencies }
  ];
  return clausesOf(contract, "impact").flatMap(
    (clause) => aspects.flatMap(
      ({ key, claim, find }) => inner(clause, key).map(({ term: scope, ...place }) => ({
        ...place,
        rule: key,
        claim: `${claim} ${scope.join(", ") || "their own"}`,
        observe: async (evidence) => ({
          sightings: await find(scope, touched(evidence), evidence)
        })
      }))
    )
  );
}
function pathsOf({ path: path3, oldPath = path3, lines }) {
  return [
    { file: path3, line: lines[0]?.[0] ?? 1 },
    ...oldPath === path3 ? [] : [{ file: oldPath, line: 1 }]
  ];
}
async function strayFiles(scope, touched) {
  const isInScope = pathMatcher(scope);
  const message = `This file changed, and the contract allows changes only in ${scope.join(", ")}.`;
  return touched.filter(({ file }) => !isInScope(file)).map((place) => ({ ...place, message }));
}
function packageMatcher(scope) {
  const matches = matcher(scope.map((each) => each.replace(/^package:|^\.\/(?=.)|\/$/g, "")));
  return ({ name, path: path3 }) => matches(name) || matches(path3);
}
async function strayDependents(scope, touched, evidence) {
  const { base, head } = await evidence.graphs();
  const { ownerOf } = packageIndex([...base.imports.packages, ...head.imports.packages]);
  const isInScope = packageMatcher(scope);
  const strays = /* @__PURE__ */ new Map();
  const starts = touched.map(({ file }) => head.imports.parts[file] ?? base.imports.parts[file] ?? file);
  const lines = new Map(touched.map(({ file, line }) => [file, line]));
  const trails = walk([...lines.keys(), ...starts], head.imports.edges, "to", "from");
  for (const [file, edge] of trails) {
    const pkg = ownerOf(file);
    if (!pkg || isInScope(pkg) || strays.has(pkg.path)) continue;
    const how = edge ? `It imports a changed file: ${chain(file, trails, "to").join(" -> ")}` : "It changed.";
    strays.set(pkg.path, {
      file: edge?.file ?? file,
      line: edge?.line ?? lines.get(file),
      identity: pkg.path,
      message: `The change reaches ${pkg.name}, which is outside the contract's scope. ${how}`
    });
  }
  return [...strays.values()];
}
async function strayDependencies(scope, touched, evidence) {
  const { imports } = (await evidence.graphs()).head;
  const { ownerOf } = packageIndex(imports.packages);
  const isInScope = packageMatcher(scope);
  const starts = touched.map(({ file }) => imports.parts[file] ?? file);
  const strays = /* @__PURE__ */ new Map();
  for (const [home, files] of groupBy(starts, ownerOf)) {
    const trails = walk(files, imports.edges, "from", "to");
    for (const [target, edge] of trails) {
      const name = packageOfUri(target);
      const pkg = name ? { name, path: name } : target.startsWith("dart:") ? void 0 : ownerOf(target);
      if (!edge || !pkg || pkg === home || isInScope(pkg) || strays.has(pkg.path)) continue;
      const how = shorten(chain(target, trails, "from").reverse().join(" -> "), 1e3);
      const message = `The change depends on ${pkg.name}, which is outside the contract's scope: ${how}`;
      strays.set(pkg.path, { file: edge.file, line: edge.line, identity: pkg.path, message });
    }
  }
  return [...strays.values()];
}
function walk(starts, edges, near, far) {
  const byNear = groupBy(edges, (edge) => edge[near]);
  const trails = new Map(starts.map((start) => [start, void 0]));
  for (const library of trails.keys())
    for (const edge of byNear.get(library) ?? []) if (!trails.has(edge[far])) trails.set(edge[far], edge);
  return trails;
}
function chain(library, trails, near) {
  const steps = [library];
  for (let edge = trails.get(library); edge; edge = trails.get(edge[near])) steps.push(edge[near]);
  return steps;
}

// src/gates/contract/layers/specs.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
import path2 from "node:path";
var NO_SPECS = "The specs were left out, so this run cannot pass. Run it again without `--no-specs`.";
function specChecks(contract, settings) {
  const runs = /* @__PURE__ */ new Map();
  const checks = clausesOf(contract, "specs").flatMap(itemsOf).map(({ term, ...place }) => {
    const test = typeof term === "string" ? term : term.test;
    const [, stated = "", name = ""] = /^(.+?\.dart)::(.*)$/s.exec(test) ?? [];
    const file = path2.posix.normalize(stated.replaceAll("\\", "/"));
    const observe = async (evidence) => {
      if (!evidence.tree.sources.has(file))
        return { sightings: [{ message: `There is no ${file}. Write it, with the test "${name}".` }] };
      const dir = evidence.run.workspace.ownerOf(path2.join(evidence.run.repository.root, file))?.dir;
      if (!dir) throw new UserError(`${file} is in no package, so it cannot run. Move it into one.`);
      const witness = await (typeof term === "string" ? fromTestGate(dir, file, name, evidence) : getOrCreate(runs, `${dir}
${shownLine(term)}`, () => fromCommand(term, dir, evidence.run)));
      return judgeSpec(file, name, witness, evidence.run.repository.root);
    };
    return { ...place, claim: `\`${test}\` passes`, observe };
  });
  if (settings.specs) return checks;
  const standIn = { criterion: GENERAL, address: [], claim: "the specs are not left out" };
  return (checks.length > 0 ? checks : [standIn]).map((check) => ({
    ...check,
    observe: async () => ({ doubt: NO_SPECS })
  }));
}
async function fromTestGate(dir, file, name, evidence) {
  const { run, report } = evidence;
  const pkg = run.packagesWith("test").find((each) => each.dir === dir);
  const gate = report.packages.find((each) => each.path === pkg?.path)?.gates.test;
  if (!pkg || !gate || gate.verdict === "blocked") {
    const remedy = gate?.reason ?? "Check `gates`, `only` and `exclude`, and that the package resolves.";
    throw new UserError(`The tests of the package that holds ${file} did not run. ${remedy}`);
  }
  const { tests = [], unsteady, fault } = await observeTests(pkg, run).result ?? {};
  const own = asOperand(relativePath(dir, path2.join(run.repository.root, file)));
  const command = shownTestCommand(pkg, own, `--plain-name=${name}`);
  return { dir, tests, unsteady, fault: fault?.reason, command };
}
async function fromCommand(term, dir, run) {
  const { events, read } = eventReader(dir);
  const outcome = await runShell(term, run, read);
  const silent = `\`${term.run}\` printed no test events. Give it \`--reporter json\`, and mend what it reports.
${shorten(outputOf(outcome), 1e3)}`;
  const isSilent = events.tests.length === 0 && !outcome.interruption;
  const failed = failedTests(events).length;
  return {
    dir,
    tests: events.tests,
    fault: isSilent ? silent.trim() : faultOf(`\`${term.run}\``, events, outcome),
    command: shownLine(term),
    notes: failed > 0 ? [`${plural(failed, "test")} failed in \`${term.run}\`.`] : []
  };
}
function judgeSpec(file, name, witness, root) {
  const { dir, fault, command, notes, unsteady = [] } = witness;
  const inReport = (each) => relativePath(root, path2.join(dir, each));
  const own = relativePath(dir, path2.join(root, file));
  const inFile = witness.tests.filter((test) => test.file === own);
  const named = inFile.filter((test) => test.kind === "test" && test.name === name);
  const failing = (message, test) => ({
    sightings: [{ file, line: test?.line, message, command }],
    notes
  });
  const surrounds = (test) => test.kind === "load" || test.kind === "hook" && name.startsWith(test.name.replace(/\(\w+\)$/, ""));
  const failed = failedTests({ tests: [...named, ...inFile.filter(surrounds)] })[0];
  if (failed) {
    const { message, ...failure } = describeFailure(failed, dir);
    const sighting = { file: inReport(failure.file), line: failure.line, output: failure.output, command };
    return { sightings: [{ ...sighting, message: `"${name}" failed. ${message}` }] };
  }
  if (fault) return { doubt: fault };
  const skipped = [...named, ...inFile.filter(({ kind }) => kind === "suite")].find(
    ({ status }) => status === "skipped"
  );
  if (skipped) return failing(`"${name}" was skipped, so it proves nothing. Remove the skip.`, skipped);
  const isUnsteady = unsteady.some((test) => test.file === own && test.name === name);
  if (isUnsteady || named.some((test) => test.retriedAfter))
    return { doubt: `"${name}" is flaky: it failed, and then passed. Make it steady.` };
  if (named.length > 0) return { notes };
  const names = inFile.filter(({ kind }) => kind === "test").map((test) => test.name);
  if (names.length > 0)
    return failing(`No test named "${name}" ran in this file. The nearest is "${(0, import_fastest_levenshtein.closest)(name, names)}".`);
  return {
    doubt: `No test of ${file} ran. Check \`tags\` and \`platform\`; an integration test needs its own \`run\`.`
  };
}

// src/gates/contract/graphs/cycles.ts
function cyclicEdges(edges) {
  const leaving = groupBy(edges, (edge) => edge.from);
  const searches = /* @__PURE__ */ new Map();
  const predecessorsFrom = (start) => getOrCreate(searches, start, () => {
    const previous = /* @__PURE__ */ new Map([[start, void 0]]);
    for (const node of previous.keys())
      for (const { to } of leaving.get(node) ?? []) if (!previous.has(to)) previous.set(to, node);
    return previous;
  });
  return edges.flatMap((edge) => {
    const previous = predecessorsFrom(edge.to);
    if (!previous.has(edge.from)) return [];
    const way = [];
    for (let node = edge.from; node; node = previous.get(node)) way.unshift(node);
    return { edge, cycle: [edge.from, ...way] };
  });
}

// src/gates/contract/layers/verify.ts
var NO_NAVIGATION = "The repository declares no route, and navigates to none.";
function verifyChecks({ terms }) {
  const check = (rule, claim, observe) => ({
    criterion: GENERAL,
    address: ["verify"],
    rule,
    claim,
    observe
  });
  return [
    check("missing-route", "no navigation leads to a route that does not exist", missingRoutes),
    check(
      "unreachable-route",
      "every route can be reached",
      (evidence) => unreachableRoutes(terms.verify?.entries ?? [], evidence)
    ),
    check("import-cycle", "no packages import each other in a cycle", importCycles)
  ];
}
function aged(isNew) {
  return { status: isNew ? "new" : "existing", tolerated: !isNew };
}
async function missingRoutes(evidence) {
  const { base, head } = await evidence.graphs();
  const calls = ({ navigation }, target) => {
    const edges = navigation.edges.filter((edge) => edge.target === target);
    const distinct = new Map(edges.map((edge) => [`${edge.file}:${edge.line}:${edge.to}`, edge]));
    return [...distinct.values()].map((edge) => ({ ...edge, from: "" }));
  };
  const sightings = ["missing", "unknown"].flatMap((target) => {
    const isNew = newnessTest(calls(base, target), evidence.change());
    return calls(head, target).map((call) => ({
      file: call.file,
      line: call.line,
      identity: call.to,
      ...aged(isNew(call)),
      ...target === "missing" ? { message: `This navigates to ${call.to}, and there is no such route.` } : {
        message: `The target ${call.to} is unknown: it cannot be resolved from the source.`,
        tolerated: true
      }
    }));
  });
  return { sightings, idle: head.navigation.edges.length === 0 ? NO_NAVIGATION : void 0 };
}
function survey({ routes, edges }, entries) {
  const leaving = groupBy(edges, (edge) => keyOf(edge.app, edge.from));
  const parents = new Map(
    routes.map(({ app, path: path3, parent = APP }) => [keyOf(app, path3), keyOf(app, parent)])
  );
  const starts = [
    ...routes.map(({ app }) => keyOf(app, APP)),
    // Nothing can be said against a route whose own path is unknown.
    ...routes.filter(({ path: path3 }) => path3.includes(HOLE)).map(({ app, path: path3 }) => keyOf(app, path3)),
    ...entries.flatMap((entry) => [...routesCalled(entry, routes)])
  ];
  const reached = reachable(starts, (key) => [
    ...(leaving.get(key) ?? []).flatMap(({ app, to, target }) => target === "found" ? keyOf(app, to) : []),
    parents.get(key) ?? key
  ]);
  return {
    stranded: routes.filter(({ app, path: path3 }) => !reached.has(keyOf(app, path3))),
    unknown: edges.filter(
      (edge) => edge.target === "unknown" && edge.from !== UNUSED && reached.has(keyOf(edge.app, edge.from))
    )
  };
}
async function unreachableRoutes(entries, evidence) {
  const { base, head } = await evidence.graphs();
  if (head.navigation.routes.length === 0) return { idle: "The repository declares no route." };
  const old = new Set(survey(base.navigation, entries).stranded.map(({ app, path: path3 }) => keyOf(app, path3)));
  const { stranded, unknown } = survey(head.navigation, entries);
  const doubts = [];
  const sightings = stranded.map((route) => {
    const isNew = !old.has(keyOf(route.app, route.path));
    const ways = unknown.filter((edge) => edge.app === route.app && couldOpen(edge.opening ?? "", route));
    const places = listSome([...new Set(ways.map(({ file: file2, line: line2 }) => `${file2}:${line2}`))], 3);
    const unless = places && `, unless it is the unknown target at ${places}` || (head.navigation.incomplete.includes(route.app) ? ", unless a route that could not be read does" : "");
    const message = `Nothing that can be reached navigates to ${route.path}${unless}. Navigate to it, remove it, or list it under \`verify: entries\`.`;
    if (isNew && unless) doubts.push(message);
    const { file, line } = route;
    return { file, line, identity: route.path, message, ...aged(isNew), ...unless && { tolerated: true } };
  });
  return { sightings, doubt: doubts.join("\n") || void 0 };
}
async function importCycles(evidence) {
  const { base, head } = await evidence.graphs();
  const nameOf = ({ from, to }) => `${from} -> ${to}`;
  const before = new Set(base.imports.packageEdges.map(nameOf));
  const wasCyclic = new Set(cyclicEdges(base.imports.packageEdges).map(({ edge }) => nameOf(edge)));
  const sightings = cyclicEdges(head.imports.packageEdges).filter(({ edge }) => !before.has(nameOf(edge)) || wasCyclic.has(nameOf(edge))).map(({ edge, cycle }) => ({
    file: edge.file,
    line: edge.line,
    identity: nameOf(edge),
    message: `This import is part of a cycle between packages: ${cycle.join(" -> ")}`,
    ...aged(!before.has(nameOf(edge)))
  }));
  return { sightings };
}

// src/gates/contract/layers/list.ts
var CHECKS = {
  commands: commandChecks,
  patterns: patternChecks,
  impact: impactChecks,
  graph: graphChecks,
  verify: verifyChecks,
  specs: specChecks
};
function layersOf(contract, settings) {
  return LAYERS.map((name) => ({ name, checks: CHECKS[name](contract, settings) }));
}

// src/gates/contract/judge.ts
async function judgeContract(contract, unapproved, report, run) {
  const since = performance.now();
  const comparison = await comparisonOf(run);
  const change = "change" in comparison ? comparison.change : void 0;
  const evidence = await gatherEvidence(run, report, comparison);
  const { judged, layers } = await runLayers(contract, evidence, unapproved && "It is not approved.");
  const criteria = criteriaOf(contract, judged);
  const findings = judged.flatMap((each) => each.findings);
  const doubts = [
    ...unapproved ? [unapproved] : [],
    ...judged.flatMap(({ check }) => /^(undetermined|fail)$/.test(check.verdict) && check.reason || []),
    ...criteria.filter(({ verdict: verdict2 }) => verdict2 === "not-applicable").map(({ id }) => `No check of ${id} had anything to measure. Give it one that has.`)
  ];
  const verdict = combine([...layers.map((layer) => layer.verdict), ...doubts.map(() => "blocked")]);
  const own = [contract.file, approvalOf(contract.file)];
  const filesInChange = own.filter((file) => change?.files.some(({ path: path3 }) => path3 === file));
  const notes = [
    ...filesInChange.map((file) => `${file} is part of the change that it judges. Review it with the code.`),
    ..."isPinned" in comparison && comparison.isPinned ? [`The base is the pinned baseline, ${comparison.change.base.slice(0, 12)}.`] : [],
    ...new Set(judged.flatMap((each) => each.notes))
  ];
  if (change?.mergedHead) {
    await setHeadLines(findings, change.mergedHead, run).catch((error) => {
      if (!(error instanceof UserError)) throw error;
    });
  }
  const asked = criteria.filter(({ id }) => id !== GENERAL);
  const stop = layers.find((layer) => isRed(layer.verdict));
  const observed = [
    `${asked.filter((each) => each.verdict === "pass").length} of ${plural(asked.length, "criterion", "criteria")} met`,
    unapproved ? "not approved" : stop && `stopped at ${stop.name}`,
    filesInChange.length > 0 && "the contract or its approval is part of this change"
  ];
  const folder = asOperand(relativePath(run.repository.root, run.repository.dir));
  const words = ["green-gate", "check", folder, "--contract", contract.file];
  return {
    verdict,
    reason: [...new Set(doubts)].join("\n") || void 0,
    observed: observed.filter(Boolean).join(", "),
    ...{ findings, notes, layers, criteria, filesInChange },
    file: contract.file,
    title: contract.terms.title,
    approved: !unapproved,
    base: change?.base,
    command: commandLine(".", [...words, ...change ? ["--base", change.base] : []]),
    seconds: secondsSince(since)
  };
}
async function runLayers(contract, evidence, obstacle) {
  const record = recorder(contract);
  const judged = [];
  const layers = [];
  let stopped = obstacle;
  for (const { name, checks } of layersOf(contract, evidence.run.configuration.settings)) {
    const results = [];
    for (const check of checks) {
      const observation = stopped ? { doubt: stopped } : await check.observe(evidence).catch((error) => ({ doubt: describeError(error) }));
      results.push(record(name, check, observation, stopped ? "blocked" : verdictOf(observation)));
    }
    const verdict = together(results.map(({ check }) => check.verdict));
    judged.push(...results);
    layers.push({ name, verdict });
    if (isRed(verdict)) stopped ??= `The ${name} layer is not green.`;
  }
  return { judged, layers };
}
function recorder(contract) {
  const idOf = idMaker("contract");
  return (layer, check, observation, verdict) => {
    const { criterion, claim, rule = criterion } = check;
    const ownLine = contract.lineOf(check.address);
    const lead = criterion === GENERAL ? "" : `${criterion}: `;
    const findings = (observation.sightings ?? []).map(({ identity = "", tolerated, ...seen }) => {
      const { file = contract.file, line = seen.file ? 1 : ownLine } = seen;
      return {
        ...seen,
        id: idOf(file, layer, criterion, claim, identity),
        fingerprint: `${layer}:${rule} @ ${file}:${line}`,
        severity: !tolerated ? "error" : seen.status === "existing" ? "info" : "warning",
        blocking: !tolerated,
        file,
        line,
        message: lead + seen.message
      };
    });
    const reason = observation.doubt ?? observation.idle;
    const ids = findings.map(({ id }) => id);
    return {
      criterion,
      check: { layer, claim, line: ownLine, verdict, reason, findings: ids },
      findings,
      notes: observation.notes ?? []
    };
  };
}
function criteriaOf({ terms }, judged) {
  return [...terms.criteria, { id: GENERAL, text: "The change as a whole" }].map(({ id, text }) => {
    const checks = judged.filter(({ criterion }) => criterion === `${id}`).map(({ check }) => check);
    return { id: `${id}`, text, verdict: together(checks.map(({ verdict }) => verdict)), checks };
  });
}
function together(verdicts) {
  const made = combine(verdicts.filter((verdict) => verdict !== "blocked"));
  return !isRed(made) && verdicts.includes("blocked") ? "blocked" : made;
}

// src/gates/contract/open.ts
function contractOf(target) {
  return loadContract(target.repository.root, locateContract(target) ?? "");
}
function open(target) {
  let contract;
  try {
    contract = contractOf(target);
  } catch (error) {
    if (!(error instanceof InvalidContract)) throw error;
    const reason = `No gate ran, because the contract is invalid.
${error.message}`;
    return { refusal: { reason, contract: invalidResult(error) }, judge: async (report) => report };
  }
  const unapproved = whyUnapproved(contract);
  return {
    judge: async (report, run) => ({
      ...report,
      contract: await judgeContract(contract, unapproved, report, run).catch((error) => ({
        ...undetermined(describeError(error)),
        file: contract.file
      }))
    })
  };
}
function invalidResult({ file, problems }) {
  const idOf = idMaker("contract");
  const findings = problems.map(({ line, cause }) => ({
    id: idOf(file, "invalid", cause),
    fingerprint: `contract:invalid @ ${file}:${line}`,
    severity: "error",
    blocking: true,
    file,
    line,
    message: cause
  }));
  return { ...undetermined(`${file} is invalid. Correct it.`), observed: "invalid", file, findings };
}
function planContract(target) {
  const contract = contractOf(target);
  const steps = layersOf(contract, target.configuration.settings).map(({ name, checks }) => ({
    step: name,
    commands: checks.map(({ criterion, claim }) => `${criterion}: ${claim}`)
  }));
  return { file: contract.file, steps };
}
export {
  open,
  planContract
};
