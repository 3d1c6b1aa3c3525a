import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  require_coerce
} from "./chunk-GTBZKVGH.mjs";
import {
  formatPatch,
  structuredPatch
} from "./chunk-SPEYU4YF.mjs";
import {
  ancestors,
  asMap,
  asStrings,
  byCodeUnit,
  codeTokens,
  findUpward,
  generatedIn,
  getOrCreate,
  groupBy,
  isWithin,
  lineAt,
  matcher,
  oncePer,
  parseJson,
  parseYamlMap,
  reachable,
  readText,
  readTextIfPresent,
  readYamlMap,
  relativePath,
  require_dist,
  sizeOf,
  sum,
  tokens,
  treeMatcher,
  withScratchFolder
} from "./chunk-ABZXSRB5.mjs";
import {
  UserError,
  describeEnding,
  describeError,
  execute,
  firstLine,
  formatCount,
  formatSeconds,
  listSome,
  messageOf,
  outputOf,
  plural,
  readLines,
  require_lib,
  secondsSince,
  shorten,
  splitLines
} from "./chunk-57RP7ELP.mjs";
import {
  __commonJS,
  __export,
  __require,
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// node_modules/lcov-parse/lib/index.js
var require_lib2 = __commonJS({
  "node_modules/lcov-parse/lib/index.js"(exports, module) {
    var fs = __require("fs");
    var path37 = __require("path");
    var exists = fs.exists || path37.exists;
    var walkFile = function(str, cb) {
      var data = [], item;
      ["end_of_record"].concat(str.split("\n")).forEach(function(line) {
        line = line.trim();
        var allparts = line.split(":"), parts = [allparts.shift(), allparts.join(":")], lines, fn;
        switch (parts[0].toUpperCase()) {
          case "TN":
            item.title = parts[1].trim();
            break;
          case "SF":
            item.file = parts.slice(1).join(":").trim();
            break;
          case "FNF":
            item.functions.found = Number(parts[1].trim());
            break;
          case "FNH":
            item.functions.hit = Number(parts[1].trim());
            break;
          case "LF":
            item.lines.found = Number(parts[1].trim());
            break;
          case "LH":
            item.lines.hit = Number(parts[1].trim());
            break;
          case "DA":
            lines = parts[1].split(",");
            item.lines.details.push({
              line: Number(lines[0]),
              hit: Number(lines[1])
            });
            break;
          case "FN":
            fn = parts[1].split(",");
            item.functions.details.push({
              name: fn[1],
              line: Number(fn[0])
            });
            break;
          case "FNDA":
            fn = parts[1].split(",");
            item.functions.details.some(function(i, k) {
              if (i.name === fn[1] && i.hit === void 0) {
                item.functions.details[k].hit = Number(fn[0]);
                return true;
              }
            });
            break;
          case "BRDA":
            fn = parts[1].split(",");
            item.branches.details.push({
              line: Number(fn[0]),
              block: Number(fn[1]),
              branch: Number(fn[2]),
              taken: fn[3] === "-" ? 0 : Number(fn[3])
            });
            break;
          case "BRF":
            item.branches.found = Number(parts[1]);
            break;
          case "BRH":
            item.branches.hit = Number(parts[1]);
            break;
        }
        if (line.indexOf("end_of_record") > -1) {
          data.push(item);
          item = {
            lines: {
              found: 0,
              hit: 0,
              details: []
            },
            functions: {
              hit: 0,
              found: 0,
              details: []
            },
            branches: {
              hit: 0,
              found: 0,
              details: []
            }
          };
        }
      });
      data.shift();
      if (data.length) {
        cb(null, data);
      } else {
        cb("Failed to parse string");
      }
    };
    var parse2 = function(file, cb) {
      exists(file, function(x) {
        if (!x) {
          return walkFile(file, cb);
        }
        fs.readFile(file, "utf8", function(err, str) {
          walkFile(str, cb);
        });
      });
    };
    module.exports = parse2;
    module.exports.source = walkFile;
  }
});

// node_modules/fastest-levenshtein/mod.js
var require_mod = __commonJS({
  "node_modules/fastest-levenshtein/mod.js"(exports) {
    "use strict";
    exports.__esModule = true;
    exports.distance = exports.closest = void 0;
    var peq = new Uint32Array(65536);
    var myers_32 = function(a, b) {
      var n = a.length;
      var m = b.length;
      var lst = 1 << n - 1;
      var pv = -1;
      var mv = 0;
      var sc = n;
      var i = n;
      while (i--) {
        peq[a.charCodeAt(i)] |= 1 << i;
      }
      for (i = 0; i < m; i++) {
        var eq = peq[b.charCodeAt(i)];
        var xv = eq | mv;
        eq |= (eq & pv) + pv ^ pv;
        mv |= ~(eq | pv);
        pv &= eq;
        if (mv & lst) {
          sc++;
        }
        if (pv & lst) {
          sc--;
        }
        mv = mv << 1 | 1;
        pv = pv << 1 | ~(xv | mv);
        mv &= xv;
      }
      i = n;
      while (i--) {
        peq[a.charCodeAt(i)] = 0;
      }
      return sc;
    };
    var myers_x = function(b, a) {
      var n = a.length;
      var m = b.length;
      var mhc = [];
      var phc = [];
      var hsize = Math.ceil(n / 32);
      var vsize = Math.ceil(m / 32);
      for (var i = 0; i < hsize; i++) {
        phc[i] = -1;
        mhc[i] = 0;
      }
      var j = 0;
      for (; j < vsize - 1; j++) {
        var mv_1 = 0;
        var pv_1 = -1;
        var start_1 = j * 32;
        var vlen_1 = Math.min(32, m) + start_1;
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] |= 1 << k;
        }
        for (var i = 0; i < n; i++) {
          var eq = peq[a.charCodeAt(i)];
          var pb = phc[i / 32 | 0] >>> i & 1;
          var mb = mhc[i / 32 | 0] >>> i & 1;
          var xv = eq | mv_1;
          var xh = ((eq | mb) & pv_1) + pv_1 ^ pv_1 | eq | mb;
          var ph = mv_1 | ~(xh | pv_1);
          var mh = pv_1 & xh;
          if (ph >>> 31 ^ pb) {
            phc[i / 32 | 0] ^= 1 << i;
          }
          if (mh >>> 31 ^ mb) {
            mhc[i / 32 | 0] ^= 1 << i;
          }
          ph = ph << 1 | pb;
          mh = mh << 1 | mb;
          pv_1 = mh | ~(xv | ph);
          mv_1 = ph & xv;
        }
        for (var k = start_1; k < vlen_1; k++) {
          peq[b.charCodeAt(k)] = 0;
        }
      }
      var mv = 0;
      var pv = -1;
      var start = j * 32;
      var vlen = Math.min(32, m - start) + start;
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] |= 1 << k;
      }
      var score = m;
      for (var i = 0; i < n; i++) {
        var eq = peq[a.charCodeAt(i)];
        var pb = phc[i / 32 | 0] >>> i & 1;
        var mb = mhc[i / 32 | 0] >>> i & 1;
        var xv = eq | mv;
        var xh = ((eq | mb) & pv) + pv ^ pv | eq | mb;
        var ph = mv | ~(xh | pv);
        var mh = pv & xh;
        score += ph >>> m - 1 & 1;
        score -= mh >>> m - 1 & 1;
        if (ph >>> 31 ^ pb) {
          phc[i / 32 | 0] ^= 1 << i;
        }
        if (mh >>> 31 ^ mb) {
          mhc[i / 32 | 0] ^= 1 << i;
        }
        ph = ph << 1 | pb;
        mh = mh << 1 | mb;
        pv = mh | ~(xv | ph);
        mv = ph & xv;
      }
      for (var k = start; k < vlen; k++) {
        peq[b.charCodeAt(k)] = 0;
      }
      return score;
    };
    var distance = function(a, b) {
      if (a.length < b.length) {
        var tmp = b;
        b = a;
        a = tmp;
      }
      if (b.length === 0) {
        return a.length;
      }
      if (a.length <= 32) {
        return myers_32(a, b);
      }
      return myers_x(a, b);
    };
    exports.distance = distance;
    var closest2 = function(str, arr) {
      var min_distance = Infinity;
      var min_index = 0;
      for (var i = 0; i < arr.length; i++) {
        var dist = distance(str, arr[i]);
        if (dist < min_distance) {
          min_distance = dist;
          min_index = i;
        }
      }
      return arr[min_index];
    };
    exports.closest = closest2;
  }
});

// node_modules/eventemitter3/index.js
var require_eventemitter3 = __commonJS({
  "node_modules/eventemitter3/index.js"(exports, module) {
    "use strict";
    var has = Object.prototype.hasOwnProperty;
    var prefix = "~";
    function Events() {
    }
    if (Object.create) {
      Events.prototype = /* @__PURE__ */ Object.create(null);
      if (!new Events().__proto__) prefix = false;
    }
    function EE(fn, context, once) {
      this.fn = fn;
      this.context = context;
      this.once = once || false;
    }
    function addListener(emitter, event, fn, context, once) {
      if (typeof fn !== "function") {
        throw new TypeError("The listener must be a function");
      }
      var listener = new EE(fn, context || emitter, once), evt = prefix ? prefix + event : event;
      if (!emitter._events[evt]) emitter._events[evt] = listener, emitter._eventsCount++;
      else if (!emitter._events[evt].fn) emitter._events[evt].push(listener);
      else emitter._events[evt] = [emitter._events[evt], listener];
      return emitter;
    }
    function clearEvent(emitter, evt) {
      if (--emitter._eventsCount === 0) emitter._events = new Events();
      else delete emitter._events[evt];
    }
    function EventEmitter2() {
      this._events = new Events();
      this._eventsCount = 0;
    }
    EventEmitter2.prototype.eventNames = function eventNames() {
      var names2 = [], events, name;
      if (this._eventsCount === 0) return names2;
      for (name in events = this._events) {
        if (has.call(events, name)) names2.push(prefix ? name.slice(1) : name);
      }
      if (Object.getOwnPropertySymbols) {
        return names2.concat(Object.getOwnPropertySymbols(events));
      }
      return names2;
    };
    EventEmitter2.prototype.listeners = function listeners(event) {
      var evt = prefix ? prefix + event : event, handlers = this._events[evt];
      if (!handlers) return [];
      if (handlers.fn) return [handlers.fn];
      for (var i = 0, l = handlers.length, ee = new Array(l); i < l; i++) {
        ee[i] = handlers[i].fn;
      }
      return ee;
    };
    EventEmitter2.prototype.listenerCount = function listenerCount(event) {
      var evt = prefix ? prefix + event : event, listeners = this._events[evt];
      if (!listeners) return 0;
      if (listeners.fn) return 1;
      return listeners.length;
    };
    EventEmitter2.prototype.emit = function emit(event, a1, a2, a3, a4, a5) {
      var evt = prefix ? prefix + event : event;
      if (!this._events[evt]) return false;
      var listeners = this._events[evt], len = arguments.length, args, i;
      if (listeners.fn) {
        if (listeners.once) this.removeListener(event, listeners.fn, void 0, true);
        switch (len) {
          case 1:
            return listeners.fn.call(listeners.context), true;
          case 2:
            return listeners.fn.call(listeners.context, a1), true;
          case 3:
            return listeners.fn.call(listeners.context, a1, a2), true;
          case 4:
            return listeners.fn.call(listeners.context, a1, a2, a3), true;
          case 5:
            return listeners.fn.call(listeners.context, a1, a2, a3, a4), true;
          case 6:
            return listeners.fn.call(listeners.context, a1, a2, a3, a4, a5), true;
        }
        for (i = 1, args = new Array(len - 1); i < len; i++) {
          args[i - 1] = arguments[i];
        }
        listeners.fn.apply(listeners.context, args);
      } else {
        var length = listeners.length, j;
        for (i = 0; i < length; i++) {
          if (listeners[i].once) this.removeListener(event, listeners[i].fn, void 0, true);
          switch (len) {
            case 1:
              listeners[i].fn.call(listeners[i].context);
              break;
            case 2:
              listeners[i].fn.call(listeners[i].context, a1);
              break;
            case 3:
              listeners[i].fn.call(listeners[i].context, a1, a2);
              break;
            case 4:
              listeners[i].fn.call(listeners[i].context, a1, a2, a3);
              break;
            default:
              if (!args) for (j = 1, args = new Array(len - 1); j < len; j++) {
                args[j - 1] = arguments[j];
              }
              listeners[i].fn.apply(listeners[i].context, args);
          }
        }
      }
      return true;
    };
    EventEmitter2.prototype.on = function on(event, fn, context) {
      return addListener(this, event, fn, context, false);
    };
    EventEmitter2.prototype.once = function once(event, fn, context) {
      return addListener(this, event, fn, context, true);
    };
    EventEmitter2.prototype.removeListener = function removeListener(event, fn, context, once) {
      var evt = prefix ? prefix + event : event;
      if (!this._events[evt]) return this;
      if (!fn) {
        clearEvent(this, evt);
        return this;
      }
      var listeners = this._events[evt];
      if (listeners.fn) {
        if (listeners.fn === fn && (!once || listeners.once) && (!context || listeners.context === context)) {
          clearEvent(this, evt);
        }
      } else {
        for (var i = 0, events = [], length = listeners.length; i < length; i++) {
          if (listeners[i].fn !== fn || once && !listeners[i].once || context && listeners[i].context !== context) {
            events.push(listeners[i]);
          }
        }
        if (events.length) this._events[evt] = events.length === 1 ? events[0] : events;
        else clearEvent(this, evt);
      }
      return this;
    };
    EventEmitter2.prototype.removeAllListeners = function removeAllListeners(event) {
      var evt;
      if (event) {
        evt = prefix ? prefix + event : event;
        if (this._events[evt]) clearEvent(this, evt);
      } else {
        this._events = new Events();
        this._eventsCount = 0;
      }
      return this;
    };
    EventEmitter2.prototype.off = EventEmitter2.prototype.removeListener;
    EventEmitter2.prototype.addListener = EventEmitter2.prototype.on;
    EventEmitter2.prefixed = prefix;
    EventEmitter2.EventEmitter = EventEmitter2;
    if ("undefined" !== typeof module) {
      module.exports = EventEmitter2;
    }
  }
});

// src/report/verdict.ts
var EXIT_CODES = { pass: 0, fail: 1, undetermined: 2 };
function combine(verdicts) {
  if (verdicts.includes("fail")) return "fail";
  if (verdicts.includes("undetermined") || verdicts.includes("blocked")) return "undetermined";
  return verdicts.includes("pass") ? "pass" : "not-applicable";
}
function withVerdicts(report) {
  const verdictOf = (results) => combine(results.map((result) => result.verdict));
  const packages = report.packages.map((pkg) => ({ ...pkg, verdict: verdictOf(Object.values(pkg.gates)) }));
  const verdict = verdictOf(
    sectionsOf(report).flatMap(
      ({ gate, result }) => gate === "setup" && result.verdict === "pass" ? [] : result
    )
  );
  if (verdict === "fail") return { ...report, packages, verdict };
  const idle = "No gate measured anything. Check `gates`, `only` and `exclude`.";
  const reason = report.reason ?? (verdict === "not-applicable" ? idle : void 0);
  return { ...report, packages, verdict: verdict === "pass" && !reason ? "pass" : "undetermined", reason };
}
function judge(findings, doubt2) {
  if (findings.some((finding) => finding.blocking)) return { verdict: "fail", reason: doubt2 };
  return doubt2 === void 0 ? { verdict: "pass" } : { verdict: "undetermined", reason: doubt2 };
}
function undetermined(reason, output) {
  return { verdict: "undetermined", reason, output: output || void 0, findings: [] };
}
function blocked(reason) {
  return { verdict: "blocked", reason, findings: [] };
}
function notApplicable(reason) {
  return { verdict: "not-applicable", reason, findings: [] };
}
function isRed(verdict) {
  return verdict !== "pass" && verdict !== "not-applicable";
}
function gatesOf(pkg) {
  return Object.entries(pkg.gates);
}
function sectionsOf(report) {
  const { integrity, contract } = report;
  return [
    ...report.packages.flatMap((pkg) => gatesOf(pkg).map(([gate, result]) => ({ pkg, gate, result }))),
    ...Object.entries({ integrity, contract }).flatMap(([gate, result]) => result ? { gate, result } : [])
  ];
}
function emptyReport(reason) {
  return {
    schemaVersion: 1,
    verdict: "undetermined",
    reason,
    packages: [],
    skipped: [],
    warnings: [],
    seconds: 0
  };
}

// src/report/text.ts
import { stripVTControlCharacters } from "node:util";
function printable(text2) {
  return stripVTControlCharacters(text2).replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]|[\u2028\u2029\u202A-\u202E\u2066-\u2069]/gu, "\uFFFD");
}
function oneLine(text2) {
  return printable(text2).replaceAll("\n", " ");
}
function inert(text2) {
  return text2.replaceAll("##[", "## [").replace(/^([^\S\n]*):(?=:)/gm, "$1: ");
}

// src/process/interrupt.ts
import { setMaxListeners } from "node:events";
function interruptSignal() {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"]) process.on(name, () => controller.abort());
  return controller.signal;
}
function childController(parent) {
  const controller = new AbortController();
  setMaxListeners(0, controller.signal);
  if (parent?.aborted) controller.abort();
  parent?.addEventListener("abort", () => controller.abort(), { signal: controller.signal });
  return controller;
}

// src/report/coverage.ts
function countLines(files) {
  const linesHit = sum(files, (file) => file.covered.length);
  return { linesHit, linesFound: linesHit + sum(files, (file) => file.uncovered.length) };
}
function reaches({ linesHit, linesFound }, target) {
  return BigInt(linesHit) * 100000000000n >= BigInt(Math.round(target * 1e9)) * BigInt(linesFound);
}
function percentOf({ linesHit, linesFound }) {
  return Math.floor(linesHit * 1e4 / linesFound) / 100;
}
function describeCoverage(count2) {
  return `${percentOf(count2)}% (${formatCount(count2.linesHit)}/${formatCount(count2.linesFound)} lines)`;
}
function coveredFiles(report) {
  return report.packages.flatMap((pkg) => pkg.gates.coverage?.files ?? []);
}
function totalCoverage(report) {
  const total = countLines(coveredFiles(report));
  return total.linesFound > 0 ? total : void 0;
}
function uncoveredRanges(file) {
  const ranges = [];
  let open2;
  for (const [line, isHit] of linesInOrder(file)) {
    if (isHit) open2 = void 0;
    else if (open2) open2[1] = line;
    else {
      open2 = [line, line];
      ranges.push(open2);
    }
  }
  return ranges;
}
function formatRange([first, last]) {
  return first === last ? `${first}` : `${first}-${last}`;
}
function renderLcov(files) {
  return files.map((file) => {
    const { linesHit, linesFound } = countLines([file]);
    const lines = linesInOrder(file).map(([line, isHit]) => `DA:${line},${Number(isHit)}
`);
    return `SF:${file.file}
${lines.join("")}LF:${linesFound}
LH:${linesHit}
end_of_record
`;
  }).join("");
}
function linesInOrder({ covered, uncovered }) {
  const marked = (lines, isHit) => lines.map((line) => [line, isHit]);
  return [...marked(covered, true), ...marked(uncovered, false)].sort((a, b) => a[0] - b[0]);
}

// src/report/overview.ts
var VERDICT_WORDS = {
  pass: "passed",
  fail: "failed",
  undetermined: "undetermined",
  blocked: "blocked",
  "not-applicable": "not applicable"
};
function totalsOf(report) {
  const { packages } = report;
  const green = packages.filter((pkg) => !isRed(pkg.verdict)).length;
  const tests = (key) => sum(packages, (pkg) => pkg.gates.test?.[key] ?? 0);
  const coverage = totalCoverage(report);
  const patches = packages.flatMap((pkg) => pkg.gates.coverage?.patch ?? []);
  const patch = {
    linesHit: sum(patches, (each) => each.linesHit),
    linesFound: sum(patches, (each) => each.linesFound)
  };
  return [
    packages.length > 0 && `${formatCount(green)} of ${plural(packages.length, "package")} green`,
    tests("passed") > 0 && `${plural(tests("passed"), "test")} passed`,
    tests("failed") > 0 && `${formatCount(tests("failed"))} failed`,
    tests("skipped") > 0 && `${formatCount(tests("skipped"))} skipped`,
    coverage && `coverage ${describeCoverage(coverage)}`,
    patches.length > 0 && `patch coverage ${patch.linesFound > 0 ? describeCoverage(patch) : "has no line to cover"}`,
    packages.length > 0 && formatSeconds(report.seconds)
  ].filter((phrase) => typeof phrase === "string");
}
function observedOf(result) {
  return result.observed ?? VERDICT_WORDS[result.verdict];
}
function byUrgency(a, b) {
  return urgencyOf(a) - urgencyOf(b);
}
function urgencyOf({ blocking, status, severity }) {
  return Number(!blocking) * 100 + Number(status === "existing") * 10 + ["error", "warning", "info"].indexOf(severity);
}
function sectionsToTell(report) {
  const told = [];
  for (const section of sectionsOf(report)) {
    const { pkg, gate, result } = section;
    const last = told.at(-1);
    const isRepeat = last?.pkg === pkg && result.findings.length === 0 && result.reason && last?.result.reason === result.reason;
    if (last && isRepeat) last.gate += `, ${gate}`;
    else if (result.findings.length > 0 || result.notes?.length || /^(fail|undetermined)$/.test(result.verdict))
      told.push(section);
  }
  return told.sort((a, b) => Number(isRed(b.result.verdict)) - Number(isRed(a.result.verdict)));
}
function titleOf({ pkg, gate }) {
  return pkg ? `${pkg.path === "." ? pkg.name : pkg.path}: ${gate}` : gate;
}

// src/report/terminal.ts
var plain = (_style, text2) => text2;
var MAX_FINDINGS = 20;
var MAX_OUTPUT_CHARACTERS = 2500;
var MARKS = {
  pass: ["\u2713", "green"],
  fail: ["\u2717", "red"],
  undetermined: ["?", "yellow"],
  blocked: ["\xB7", "dim"],
  "not-applicable": ["\u2013", "dim"]
};
function markOf(verdict, paint) {
  return paint(MARKS[verdict][1], MARKS[verdict][0]);
}
function packageLine(pkg, paint) {
  const place = pkg.path === "." ? pkg.name : pkg.path;
  return inert(
    `${markOf(pkg.verdict, paint)} ${paint("bold", oneLine(place))} ${paint("dim", formatSeconds(pkg.seconds))}`
  );
}
function renderTerminal(report, paint = plain) {
  const table = report.packages.flatMap((pkg) => [
    packageLine(pkg, paint),
    ...gatesOf(pkg).map(([gate, result]) => {
      const why = result.verdict === "not-applicable" || result.verdict === "blocked" ? `: ${result.reason}` : "";
      return `  ${markOf(result.verdict, paint)} ${gate.padEnd(10)} ${oneLine(observedOf(result) + why)}`;
    })
  ]);
  const verdict = `${markOf(report.verdict, paint)} ${paint("bold", `Green Gate: ${VERDICT_WORDS[report.verdict]}`)}`;
  const blocks = [
    table,
    ...sectionsToTell(report).map((section) => sectionLines(section, paint)),
    asides(report, paint),
    [[verdict, ...totalsOf(report)].join(" \xB7 "), ...quoted(report.reason, "  ")]
  ];
  return joinBlocks(blocks);
}
function joinBlocks(blocks) {
  return inert(
    `${blocks.filter((lines) => lines.length > 0).map((lines) => lines.join("\n")).join("\n\n")}
`
  );
}
function asides({ skipped, warnings }, paint) {
  return [
    ...skipped.map(({ path: path37, reason }) => paint("dim", `Left out: ${oneLine(path37)} (${reason})`)),
    ...warnings.map((warning) => `${paint("yellow", "Warning:")} ${oneLine(warning)}`)
  ];
}
function quoted(text2, indent) {
  if (!text2) return [];
  return printable(shorten(text2.trimEnd(), MAX_OUTPUT_CHARACTERS)).split("\n").map((line) => `${indent}\u2502 ${line}`.trimEnd());
}
function sectionLines(section, paint) {
  const { result } = section;
  const shown = result.findings.toSorted(byUrgency).slice(0, MAX_FINDINGS);
  const more = result.findings.length - shown.length;
  return [
    `${markOf(result.verdict, paint)} ${paint("bold", oneLine(titleOf(section)))} ${paint("dim", oneLine(observedOf(result)))}`,
    ...quoted(result.reason, "  "),
    ...quoted(result.output, "  ").map((line) => paint("dim", line)),
    ...shown.flatMap((finding) => findingLines(finding, paint)),
    ...more > 0 ? [`  \u2026 and ${formatCount(more)} more in the JSON report`] : [],
    ...(result.notes ?? []).map((note) => paint("dim", `  Note: ${oneLine(note)}`)),
    ...isRed(result.verdict) && result.command ? [`  $ ${oneLine(result.command)}`] : []
  ];
}
function findingLines(finding, paint) {
  const { fingerprint, file, line, message, output, diff: diff2 } = finding;
  const place = fingerprint.endsWith(`${file}:${line}`) ? void 0 : `${file}:${line}`;
  const tags = [
    place,
    finding.status,
    finding.accepted && `accepted: ${finding.accepted}`,
    `id ${finding.id}`
  ];
  const isToldInOutput = output?.includes(message);
  return [
    `  ${paint(finding.blocking ? "red" : "yellow", finding.severity)} ${oneLine(fingerprint)} ${paint("dim", `(${oneLine(tags.filter(Boolean).join(", "))})`)}`,
    ...quoted(isToldInOutput ? void 0 : message, "    "),
    ...quoted(diff2 ?? output, "    ")
  ];
}
function renderPlan(plan, paint = plain) {
  const packages = plan.packages.map(({ name, path: path37, runner, steps }) => [
    `${paint("bold", oneLine(path37))} (${oneLine(name)}, ${runner})`,
    ...steps.flatMap(
      ({ step, commands }) => commands.map((command) => `  ${step.padEnd(10)} ${oneLine(command)}`)
    )
  ]);
  return joinBlocks([...packages, asides(plan, paint)]);
}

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

// src/report/redact.ts
var MASK = "***";
var URL_CREDENTIALS = /(?<=:\/\/)[^\s/?#'"]{1,2000}(?=@)/g;
var STRUCTURE = /* @__PURE__ */ new Set([
  ...[
    "id",
    "verdict",
    "severity",
    "file",
    "files",
    "path",
    "name",
    "runner",
    "engine",
    "commit",
    "base",
    "status"
  ],
  ...["filesNotRun", "goldenFailures", "notMeasured", "observed", "covered", "uncovered"]
]);
function redactor(secrets) {
  const hidden = [...new Set(secrets.flatMap((secret) => [secret, ...secret.split(/\r?\n/)]))].filter((secret) => secret.length >= 4 && !/^(true|false)$/.test(secret)).sort((a, b) => b.length - a.length);
  return (text2) => hidden.reduce((rest, secret) => rest.replaceAll(secret, MASK), text2).replace(URL_CREDENTIALS, MASK);
}
function redactAll(value, redact) {
  if (typeof value === "string") return redact(value);
  if (Array.isArray(value)) return value.map((item) => redactAll(item, redact));
  if (typeof value !== "object" || value === null) return value;
  const entries = Object.entries(value).map(([key, field]) => {
    if (key === "fingerprint") return [key, String(field).replace(/::.*/s, redact)];
    return [key, STRUCTURE.has(key) ? field : redactAll(field, redact)];
  });
  return Object.fromEntries(entries);
}
function maskDefine(define) {
  return define.replace(/=.*/s, `=${MASK}`);
}

// src/change/change.ts
import { randomUUID } from "node:crypto";

// src/process/git.ts
function tryGit(cwd, args, options = {}) {
  const command = { program: "git", args: ["-c", "safe.directory=*", ...args], cwd };
  const env = { GIT_TERMINAL_PROMPT: "0", GIT_OPTIONAL_LOCKS: "0", ...options.env };
  return execute(command, { timeout: 300, keepStdout: true, ...options, env });
}
async function git(cwd, args, options = {}) {
  const outcome = await tryGit(cwd, args, options);
  if (outcome.exitCode === 0) return outcome.stdout;
  throw new UserError(
    `${describeEnding(`git ${args[0]}`, outcome)}
${outputOf({ ...outcome, stdout: "" })}`
  );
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
  async function fetch(options, names2, problem) {
    const args = [...FETCH, ...options, "origin", ...names2];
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
    return diff(root, [base], { env, signal });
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
async function diff(root, revisions, { env, signal }) {
  const options = { env: { ...env, ...PLAIN_PATHSPECS }, signal };
  const outputs = await Promise.all([
    git(root, [...DIFF, "--text", ...revisions, "--", "*.dart"], options),
    git(root, [...DIFF, ...revisions, "--", ".", ":!*.dart"], options)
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
var changeOf = oncePer(async (run) => {
  const { repository, configuration, baseHint, signal } = run;
  try {
    const { commit, mergedHead } = await findBase(repository, configuration.settings.base, baseHint, signal);
    return { ...await changeSince(repository, commit, signal), mergedHead };
  } catch (error2) {
    if (error2 instanceof UserError) return { reason: error2.message };
    throw error2;
  }
});
async function changeSince({ root }, base, signal) {
  const files = await diffWorkingTree(root, base, signal);
  return { base, files, baseTexts: (paths) => readTexts(root, base, [...new Set(paths)], signal) };
}
async function readTexts(root, tree, paths, signal) {
  const texts = /* @__PURE__ */ new Map();
  if (paths.length === 0) return texts;
  const mark2 = randomUUID();
  const input = paths.map((file) => `${tree}:${file}
${mark2}
`).join("");
  const answers = (await git(root, ["cat-file", "--batch"], { input, signal })).split(`
${mark2} missing
`);
  paths.forEach((file, index) => {
    const answer = answers[index] ?? "";
    const header = /^[0-9a-f]+ blob \d+\n\uFEFF?/.exec(answer);
    if (header) texts.set(file, answer.slice(header[0].length));
  });
  return texts;
}

// src/change/head-lines.ts
async function setHeadLines(findings, head, run) {
  if (findings.length === 0) return;
  const { root } = run.repository;
  await historyOf(root, "HEAD", run.baseHint?.login, run.signal).obtain(head);
  const merged = await diffWorkingTree(root, head, run.signal);
  const hunksOf = new Map(merged.flatMap(({ path: path37, oldPath, hunks }) => oldPath ? [[path37, hunks]] : []));
  for (const finding of findings) {
    const line = oldLineOf(finding.line, hunksOf.get(finding.file) ?? []);
    if (line !== finding.line) finding.headLine = line;
  }
}
function oldLineOf(line, hunks) {
  const hunk = hunks.findLast(({ newStart: newStart2 }) => newStart2 <= line);
  if (!hunk) return line;
  const { oldStart, oldLines, newStart, newLines } = hunk;
  const step = line - newStart;
  return step >= newLines ? oldStart + oldLines + step - newLines : Math.max(1, oldStart + Math.min(step, oldLines - 1));
}

// src/support/digest.ts
import { createHash } from "node:crypto";
function digest(...parts) {
  return createHash("sha256").update(JSON.stringify(parts)).digest("hex");
}

// src/report/finding-id.ts
function idMaker(gate) {
  const seen = /* @__PURE__ */ new Map();
  return (file, ...identity) => {
    const key = JSON.stringify([file, identity]);
    const occurrence = seen.get(key) ?? 0;
    seen.set(key, occurrence + 1);
    return withFile(digest(gate, identity, occurrence).slice(0, 12), file);
  };
}
function withFile(id, file) {
  return (BigInt(`0x${id}`) ^ BigInt(`0x${digest(file).slice(0, 12)}`)).toString(16).padStart(12, "0");
}

// src/change/patch-coverage.ts
function withPatchCoverage(result, changed, target) {
  if (!result.files) return result;
  const rangesOf = new Map(changed.map(({ path: path37, lines }) => [path37, lines]));
  const patch = result.files.flatMap((file) => {
    const ranges = rangesOf.get(file.file);
    return ranges ? { whole: file, changed: within(file, ranges) } : [];
  });
  const count2 = countLines(patch.map((file) => file.changed));
  const blocking = target !== void 0 && !reaches(count2, target);
  const findings = patch.flatMap(({ whole, changed: changed2 }) => findingsIn(whole, changed2, blocking));
  const needs = blocking ? `, needs ${target}%` : "";
  const figure = count2.linesFound > 0 ? `patch ${describeCoverage(count2)}${needs}` : "no coverable line changed";
  return {
    ...result,
    verdict: blocking ? "fail" : result.verdict,
    observed: result.observed ? `${result.observed}; ${figure}` : figure,
    findings: [...findings, ...result.findings],
    patch: { ...count2, target }
  };
}
function within({ file, covered, uncovered }, ranges) {
  const lines = new Set(
    ranges.flatMap(([first, last]) => Array.from({ length: last - first + 1 }, (_, step) => first + step))
  );
  const isChanged = (line) => lines.has(line);
  return { file, covered: covered.filter(isChanged), uncovered: uncovered.filter(isChanged) };
}
function findingsIn(whole, { file, uncovered }, blocking) {
  const idOf = idMaker("patch-coverage");
  const missed = new Set(uncovered);
  const others = [...whole.covered, ...whole.uncovered.filter((line) => !missed.has(line))];
  return uncoveredRanges({ file, covered: others, uncovered }).map(([line, endLine]) => {
    const range = formatRange([line, endLine]);
    return {
      id: idOf(file),
      fingerprint: `patch @ ${file}:${line}`,
      severity: blocking ? "error" : "warning",
      blocking,
      file,
      line,
      endLine,
      message: `Changed ${line === endLine ? "line" : "lines"} not covered: ${range}`,
      status: "new"
    };
  });
}

// src/change/compare.ts
async function compareWithBase(original, run) {
  const report = structuredClone(original);
  const byPath = new Map(run.workspace.packages.map((pkg) => [pkg.path, pkg]));
  const checked = report.packages.flatMap(({ path: path37, gates }) => {
    const pkg = byPath.get(path37);
    return pkg ? { pkg, gates } : [];
  });
  const change = await changeOf(run);
  if ("reason" in change) {
    for (const { pkg, gates } of checked) doubtWithoutBase(pkg, gates, change.reason);
    const { commit, target } = run.baseHint ?? {};
    if (run.configuration.settings.base || commit || target) report.warnings.push(change.reason);
    return report;
  }
  report.base = change.base;
  for (const { pkg, gates } of checked)
    if (gates.coverage) gates.coverage = withPatchCoverage(gates.coverage, change.files, patchTargetOf(pkg));
  if (change.mergedHead) {
    const findings = sectionsOf(report).flatMap(({ result }) => result.findings);
    await setHeadLines(findings, change.mergedHead, run).catch((error2) => {
      if (!(error2 instanceof UserError)) throw error2;
      report.warnings.push(`Annotations are on the lines of the merge commit. ${error2.message}`);
    });
  }
  return report;
}
function patchTargetOf(pkg) {
  return pkg.isExample ? void 0 : pkg.settings["min-patch-coverage"];
}
function doubtWithoutBase(pkg, gates, reason) {
  if (pkg.settings["fail-on-new"]) doubt(gates.analyze, `\`fail-on-new\` needs a base. ${reason}`);
  if (patchTargetOf(pkg) !== void 0)
    doubt(gates.coverage, `\`min-patch-coverage\` needs a base. ${reason}`);
}
function doubt(result, reason) {
  if (result?.verdict === "pass") result.verdict = "undetermined";
  else if (result?.verdict !== "fail") return;
  result.reason ??= reason;
}

// src/gates/analyze.ts
import path7 from "node:path";

// src/dart/analyzer.ts
import path2 from "node:path";

// node_modules/zod/v4/core/util.js
var util_exports = {};
__export(util_exports, {
  BIGINT_FORMAT_RANGES: () => BIGINT_FORMAT_RANGES,
  CONSTANT_CATCH: () => CONSTANT_CATCH,
  Class: () => Class,
  NUMBER_FORMAT_RANGES: () => NUMBER_FORMAT_RANGES,
  aborted: () => aborted,
  allowsEval: () => allowsEval,
  assert: () => assert,
  assertEqual: () => assertEqual,
  assertIs: () => assertIs,
  assertNever: () => assertNever,
  assertNotEqual: () => assertNotEqual,
  assignProp: () => assignProp,
  attachSchema: () => attachSchema,
  base64ToUint8Array: () => base64ToUint8Array,
  base64urlToUint8Array: () => base64urlToUint8Array,
  cached: () => cached,
  captureStackTrace: () => captureStackTrace,
  cleanEnum: () => cleanEnum,
  cleanRegex: () => cleanRegex,
  clone: () => clone,
  cloneDef: () => cloneDef,
  codePointLength: () => codePointLength,
  constantCatch: () => constantCatch,
  createTransparentProxy: () => createTransparentProxy,
  defineLazy: () => defineLazy,
  defineLazyInternal: () => defineLazyInternal,
  derived: () => derived,
  esc: () => esc,
  escapeRegex: () => escapeRegex,
  explicitlyAborted: () => explicitlyAborted,
  extend: () => extend,
  finalizeIssue: () => finalizeIssue,
  floatSafeRemainder: () => floatSafeRemainder,
  getElementAtPath: () => getElementAtPath,
  getEnumValues: () => getEnumValues,
  getLengthableOrigin: () => getLengthableOrigin,
  getParsedType: () => getParsedType,
  getSizableOrigin: () => getSizableOrigin,
  hexToUint8Array: () => hexToUint8Array,
  hide: () => hide,
  installLazyProp: () => installLazyProp,
  isObject: () => isObject,
  isPlainObject: () => isPlainObject,
  issue: () => issue,
  joinValues: () => joinValues,
  jsonStringifyReplacer: () => jsonStringifyReplacer,
  members: () => members,
  merge: () => merge,
  mergeDefs: () => mergeDefs,
  normalizeParams: () => normalizeParams,
  nullish: () => nullish,
  numKeys: () => numKeys,
  objectClone: () => objectClone,
  omit: () => omit,
  optionalKeys: () => optionalKeys,
  own: () => own,
  parsedType: () => parsedType,
  partial: () => partial,
  pick: () => pick,
  prefixIssues: () => prefixIssues,
  primitiveTypes: () => primitiveTypes,
  promiseAllObject: () => promiseAllObject,
  propertyKeyTypes: () => propertyKeyTypes,
  randomString: () => randomString,
  rawShape: () => rawShape,
  required: () => required,
  safeExtend: () => safeExtend,
  shallowClone: () => shallowClone,
  sizeCaps: () => sizeCaps,
  slugify: () => slugify,
  stringifyPrimitive: () => stringifyPrimitive,
  toZod: () => toZod,
  uint8ArrayToBase64: () => uint8ArrayToBase64,
  uint8ArrayToBase64url: () => uint8ArrayToBase64url,
  uint8ArrayToHex: () => uint8ArrayToHex,
  unwrapMessage: () => unwrapMessage
});
function assertEqual(val) {
  return val;
}
function assertNotEqual(val) {
  return val;
}
function toZod() {
  return (schema) => schema;
}
function assertIs(_arg) {
}
function assertNever(_x) {
  throw new Error("Unexpected value in exhaustive check");
}
function assert(_) {
}
function getEnumValues(entries) {
  const numericValues = Object.values(entries).filter((v) => typeof v === "number");
  const values = Object.entries(entries).filter(([k, _]) => numericValues.indexOf(+k) === -1).map(([_, v]) => v);
  return values;
}
function joinValues(array2, separator = "|") {
  return array2.map((val) => stringifyPrimitive(val)).join(separator);
}
function jsonStringifyReplacer(_, value) {
  if (typeof value === "bigint")
    return value.toString();
  return value;
}
var Cached = class {
  constructor(getter) {
    this._getter = getter;
    this._value = void 0;
  }
  get value() {
    const getter = this._getter;
    if (getter !== void 0) {
      this._value = getter();
      this._getter = void 0;
    }
    return this._value;
  }
};
function cached(getter) {
  return new Cached(getter);
}
function nullish(input) {
  return input === null || input === void 0;
}
function cleanRegex(source) {
  const start = source.startsWith("^") ? 1 : 0;
  const end = source.endsWith("$") ? source.length - 1 : source.length;
  return source.slice(start, end);
}
function floatSafeRemainder(val, step) {
  const ratio = val / step;
  const roundedRatio = Math.round(ratio);
  const tolerance = 4 * Number.EPSILON * Math.max(Math.abs(ratio), 1);
  if (Math.abs(ratio - roundedRatio) < tolerance)
    return 0;
  return ratio - roundedRatio;
}
var EVALUATING = /* @__PURE__ */ Symbol("evaluating");
function defineLazy(object2, key, getter) {
  let value = void 0;
  Object.defineProperty(object2, key, {
    get() {
      if (value === EVALUATING) {
        return void 0;
      }
      if (value === void 0) {
        value = EVALUATING;
        value = getter();
      }
      return value;
    },
    set(v) {
      Object.defineProperty(object2, key, {
        value: v
        // configurable: true,
      });
    },
    configurable: true
  });
}
function objectClone(obj) {
  return Object.create(Object.getPrototypeOf(obj), Object.getOwnPropertyDescriptors(obj));
}
function assignProp(target, prop, value) {
  Object.defineProperty(target, prop, {
    value,
    writable: true,
    enumerable: true,
    configurable: true
  });
}
function rawShape(def) {
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  return desc?.get ? desc.get.raw : desc?.value;
}
function sourceShape(schema) {
  return rawShape(schema._zod.def) ?? schema._zod.def.shape;
}
function deferProp(target, key, getter) {
  Object.defineProperty(target, key, {
    get() {
      const value = getter();
      assignProp(this, key, value);
      return value;
    },
    enumerable: true,
    configurable: true
  });
}
function putProp(target, key, value) {
  if (key in target)
    assignProp(target, key, value);
  else
    target[key] = value;
}
function mirrorShape(target, source, keys, wrap) {
  const raw = sourceShape(source);
  for (const key of keys) {
    const desc = Object.getOwnPropertyDescriptor(raw, key);
    if (!desc.enumerable)
      continue;
    if (desc.get) {
      deferProp(target, key, () => {
        const value = source._zod.def.shape[key];
        return wrap ? wrap(value, key) : value;
      });
    } else
      putProp(target, key, wrap ? wrap(desc.value, key) : desc.value);
  }
}
function mirrorProps(target, source) {
  for (const key of Reflect.ownKeys(source)) {
    const desc = Object.getOwnPropertyDescriptor(source, key);
    if (!desc.enumerable)
      continue;
    if (desc.get)
      deferProp(target, key, () => source[key]);
    else
      putProp(target, key, desc.value);
  }
}
function mergeDefs(...defs) {
  const mergedDescriptors = {};
  for (const def of defs) {
    const descriptors = Object.getOwnPropertyDescriptors(def);
    Object.assign(mergedDescriptors, descriptors);
  }
  return Object.defineProperties({}, mergedDescriptors);
}
function cloneDef(schema) {
  return mergeDefs(schema._zod.def);
}
function getElementAtPath(obj, path37) {
  if (!path37)
    return obj;
  return path37.reduce((acc, key) => acc?.[key], obj);
}
function promiseAllObject(promisesObj) {
  const keys = Object.keys(promisesObj);
  const promises = keys.map((key) => promisesObj[key]);
  return Promise.all(promises).then((results) => {
    const resolvedObj = {};
    for (let i = 0; i < keys.length; i++) {
      resolvedObj[keys[i]] = results[i];
    }
    return resolvedObj;
  });
}
function randomString(length = 10) {
  const chars = "abcdefghijklmnopqrstuvwxyz";
  let str = "";
  for (let i = 0; i < length; i++) {
    str += chars[Math.floor(Math.random() * chars.length)];
  }
  return str;
}
function esc(str) {
  return JSON.stringify(str);
}
function slugify(input) {
  return input.toLowerCase().trim().replace(/[^\w\s-]/g, "").replace(/[\s_-]+/g, "-").replace(/^-+|-+$/g, "");
}
var captureStackTrace = "captureStackTrace" in Error ? Error.captureStackTrace : (..._args) => {
};
function isObject(data) {
  return typeof data === "object" && data !== null && !Array.isArray(data);
}
var allowsEval = /* @__PURE__ */ cached(() => {
  if (globalConfig.jitless) {
    return false;
  }
  if (typeof navigator !== "undefined" && navigator?.userAgent?.includes("Cloudflare")) {
    return false;
  }
  try {
    const F = Function;
    new F("");
    return true;
  } catch (_) {
    return false;
  }
});
function isPlainObject(o) {
  if (isObject(o) === false)
    return false;
  const ctor = o.constructor;
  if (ctor === void 0)
    return true;
  if (typeof ctor !== "function")
    return true;
  const prot = ctor.prototype;
  if (isObject(prot) === false)
    return false;
  if (Object.prototype.hasOwnProperty.call(prot, "isPrototypeOf") === false) {
    return false;
  }
  return true;
}
function shallowClone(o) {
  if (isPlainObject(o))
    return { ...o };
  if (Array.isArray(o))
    return [...o];
  if (o instanceof Map)
    return new Map(o);
  if (o instanceof Set)
    return new Set(o);
  return o;
}
function numKeys(data) {
  let keyCount = 0;
  for (const key in data) {
    if (Object.prototype.hasOwnProperty.call(data, key)) {
      keyCount++;
    }
  }
  return keyCount;
}
var getParsedType = (data) => {
  const t = typeof data;
  switch (t) {
    case "undefined":
      return "undefined";
    case "string":
      return "string";
    case "number":
      return Number.isNaN(data) ? "nan" : "number";
    case "boolean":
      return "boolean";
    case "function":
      return "function";
    case "bigint":
      return "bigint";
    case "symbol":
      return "symbol";
    case "object":
      if (Array.isArray(data)) {
        return "array";
      }
      if (data === null) {
        return "null";
      }
      if (data.then && typeof data.then === "function" && data.catch && typeof data.catch === "function") {
        return "promise";
      }
      if (typeof Map !== "undefined" && data instanceof Map) {
        return "map";
      }
      if (typeof Set !== "undefined" && data instanceof Set) {
        return "set";
      }
      if (typeof Date !== "undefined" && data instanceof Date) {
        return "date";
      }
      if (typeof File !== "undefined" && data instanceof File) {
        return "file";
      }
      return "object";
    default:
      throw new Error(`Unknown data type: ${t}`);
  }
};
var propertyKeyTypes = /* @__PURE__ */ new Set(["string", "number", "symbol"]);
var primitiveTypes = /* @__PURE__ */ new Set([
  "string",
  "number",
  "bigint",
  "boolean",
  "symbol",
  "undefined"
]);
function escapeRegex(str) {
  return str.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}
function clone(inst, def, params) {
  const cl = new inst._zod.constr(def ?? inst._zod.def);
  if (!def || params?.parent)
    cl._zod.parent = inst;
  return cl;
}
function normalizeParams(_params) {
  const params = _params;
  if (!params)
    return {};
  if (typeof params === "string")
    return { error: () => params };
  if (params?.message !== void 0) {
    if (params?.error !== void 0)
      throw new Error("Cannot specify both `message` and `error` params");
    params.error = params.message;
  }
  delete params.message;
  if (typeof params.error === "string")
    return { ...params, error: () => params.error };
  return params;
}
function createTransparentProxy(getter) {
  let target;
  return new Proxy({}, {
    get(_, prop, receiver) {
      target ?? (target = getter());
      return Reflect.get(target, prop, receiver);
    },
    set(_, prop, value, receiver) {
      target ?? (target = getter());
      return Reflect.set(target, prop, value, receiver);
    },
    has(_, prop) {
      target ?? (target = getter());
      return Reflect.has(target, prop);
    },
    deleteProperty(_, prop) {
      target ?? (target = getter());
      return Reflect.deleteProperty(target, prop);
    },
    ownKeys(_) {
      target ?? (target = getter());
      return Reflect.ownKeys(target);
    },
    getOwnPropertyDescriptor(_, prop) {
      target ?? (target = getter());
      return Reflect.getOwnPropertyDescriptor(target, prop);
    },
    defineProperty(_, prop, descriptor) {
      target ?? (target = getter());
      return Reflect.defineProperty(target, prop, descriptor);
    }
  });
}
function stringifyPrimitive(value) {
  if (typeof value === "bigint")
    return value.toString() + "n";
  if (typeof value === "string")
    return `"${value}"`;
  return `${value}`;
}
function optionalKeys(shape) {
  return Object.keys(shape).filter((k) => {
    return shape[k]._zod.optin !== void 0 && shape[k]._zod.optout === "optional";
  });
}
var NUMBER_FORMAT_RANGES = /* @__PURE__ */ (() => ({
  safeint: [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER],
  int32: [-2147483648, 2147483647],
  uint32: [0, 4294967295],
  float32: [-34028234663852886e22, 34028234663852886e22],
  float64: [-Number.MAX_VALUE, Number.MAX_VALUE]
}))();
var BIGINT_FORMAT_RANGES = {
  int64: [/* @__PURE__ */ BigInt("-9223372036854775808"), /* @__PURE__ */ BigInt("9223372036854775807")],
  uint64: [/* @__PURE__ */ BigInt(0), /* @__PURE__ */ BigInt("18446744073709551615")]
};
function pick(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".pick() cannot be used on object schemas containing refinements");
  }
  const newShape = {};
  mirrorShape(newShape, schema, maskedKeys(schema, mask));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function maskedKeys(schema, mask) {
  const raw = sourceShape(schema);
  const keys = [];
  for (const key of Reflect.ownKeys(mask)) {
    if (!Object.getOwnPropertyDescriptor(raw, key)?.enumerable) {
      throw new Error(`Unrecognized key: "${String(key)}"`);
    }
    if (mask[key])
      keys.push(key);
  }
  return keys;
}
function omit(schema, mask) {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(".omit() cannot be used on object schemas containing refinements");
  }
  const omitted = new Set(maskedKeys(schema, mask));
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)).filter((key) => !omitted.has(key)));
  return clone(schema, mergeDefs(currDef, { shape: newShape, checks: [] }));
}
function extend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to extend: expected a plain object");
  }
  const checks = schema._zod.def.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    const existingShape = sourceShape(schema);
    for (const key of Reflect.ownKeys(shape)) {
      if (Object.getOwnPropertyDescriptor(existingShape, key) !== void 0) {
        throw new Error("Cannot overwrite keys on object schemas containing refinements. Use `.safeExtend()` instead.");
      }
    }
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function extended(schema, shape) {
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)));
  mirrorProps(newShape, shape);
  return newShape;
}
function safeExtend(schema, shape) {
  if (!isPlainObject(shape)) {
    throw new Error("Invalid input to safeExtend: expected a plain object");
  }
  return clone(schema, mergeDefs(schema._zod.def, { shape: extended(schema, shape) }));
}
function merge(a, b) {
  if (!b?._zod?.def) {
    throw new Error("Invalid input to merge: expected an object schema. To merge a plain shape, use `.extend()`.");
  }
  if (a._zod.def.checks?.length) {
    throw new Error(".merge() cannot be used on object schemas containing refinements. Use .safeExtend() instead.");
  }
  const newShape = {};
  mirrorShape(newShape, a, Reflect.ownKeys(sourceShape(a)));
  mirrorShape(newShape, b, Reflect.ownKeys(sourceShape(b)));
  const def = mergeDefs(a._zod.def, {
    shape: newShape,
    get catchall() {
      return b._zod.def.catchall;
    },
    checks: b._zod.def.checks ?? []
  });
  return clone(a, def);
}
function partial(Class2, schema, mask, name = "partial") {
  const currDef = schema._zod.def;
  const checks = currDef.checks;
  const hasChecks = checks && checks.length > 0;
  if (hasChecks) {
    throw new Error(`.${name}() cannot be used on object schemas containing refinements`);
  }
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), Class2 && ((value, key) => selected && !selected.has(key) ? value : new Class2({ type: "optional", innerType: value })));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape, checks: [] }));
}
function required(Class2, schema, mask) {
  const selected = mask ? new Set(maskedKeys(schema, mask)) : void 0;
  const newShape = {};
  mirrorShape(newShape, schema, Reflect.ownKeys(sourceShape(schema)), (value, key) => (
    // overwrite with non-optional
    selected && !selected.has(key) ? value : new Class2({ type: "nonoptional", innerType: value })
  ));
  return clone(schema, mergeDefs(schema._zod.def, { shape: newShape }));
}
function aborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue !== true) {
      return true;
    }
  }
  return false;
}
function explicitlyAborted(x, startIndex = 0) {
  if (x.aborted === true)
    return true;
  for (let i = startIndex; i < x.issues.length; i++) {
    if (x.issues[i]?.continue === false) {
      return true;
    }
  }
  return false;
}
function prefixIssues(path37, issues) {
  return issues.map((iss) => {
    var _a3;
    (_a3 = iss).path ?? (_a3.path = []);
    iss.path.unshift(path37);
    return iss;
  });
}
function unwrapMessage(message) {
  return typeof message === "string" ? message : message?.message;
}
function sizeCaps(defChecks) {
  const caps = [];
  for (const ch of defChecks ?? []) {
    const d = ch._zod.def;
    if (!/_(length|size)$|_equals$/.test(d.check))
      break;
    const max = d.maximum ?? d.length ?? d.size;
    if (max >= 0)
      caps.push([max, ch]);
  }
  return caps;
}
function attachSchema(issues, start, inst) {
  var _a3;
  for (let i = start; i < issues.length; i++) {
    (_a3 = issues[i]).schema ?? (_a3.schema = inst);
  }
}
function finalizeIssue(iss, ctx, config2) {
  var _a3;
  const traits = iss.inst?._zod?.traits;
  if (traits?.has("$ZodType")) {
    if (traits.has("$ZodCheck"))
      (_a3 = iss).schema ?? (_a3.schema = iss.inst);
    else
      iss.schema = iss.inst;
  }
  const schemaError = iss.schema !== iss.inst ? iss.schema?._zod.def?.error : void 0;
  const message = iss.message ? iss.message : unwrapMessage(iss.inst?._zod.def?.error?.(iss)) ?? unwrapMessage(schemaError?.(iss)) ?? unwrapMessage(ctx?.error?.(iss)) ?? unwrapMessage(config2.customError?.(iss)) ?? unwrapMessage(config2.localeError?.(iss)) ?? "Invalid input";
  const full = {};
  for (const k of Object.keys(iss)) {
    if (k === "inst" || k === "schema" || k === "continue" || k === "input" || k === "__proto__")
      continue;
    full[k] = iss[k];
  }
  full.path ?? (full.path = []);
  full.message = message;
  if (ctx?.reportInput) {
    full.input = iss.input;
  }
  return full;
}
function getSizableOrigin(input) {
  if (input instanceof Set)
    return "set";
  if (input instanceof Map)
    return "map";
  if (input instanceof File)
    return "file";
  return "unknown";
}
var highSurrogate = /[\uD800-\uDBFF]/;
function codePointLength(str) {
  const units = str.length;
  if (!highSurrogate.test(str))
    return units;
  let count2 = units;
  for (let i = 0; i < units - 1; i++) {
    if ((str.charCodeAt(i) & 64512) === 55296 && (str.charCodeAt(i + 1) & 64512) === 56320) {
      count2--;
      i++;
    }
  }
  return count2;
}
function getLengthableOrigin(input) {
  if (Array.isArray(input))
    return "array";
  if (typeof input === "string")
    return "string";
  return "unknown";
}
function parsedType(data) {
  const t = typeof data;
  switch (t) {
    case "number": {
      return Number.isNaN(data) ? "nan" : "number";
    }
    case "object": {
      if (data === null) {
        return "null";
      }
      if (Array.isArray(data)) {
        return "array";
      }
      const obj = data;
      if (obj && Object.getPrototypeOf(obj) !== Object.prototype && "constructor" in obj && obj.constructor) {
        return obj.constructor.name;
      }
    }
  }
  return t;
}
function issue(...args) {
  const [iss, input, inst] = args;
  if (typeof iss === "string") {
    return {
      message: iss,
      code: "custom",
      input,
      inst
    };
  }
  return { ...iss };
}
function cleanEnum(obj) {
  return Object.entries(obj).filter(([k, _]) => {
    return Number.isNaN(Number.parseInt(k, 10));
  }).map((el) => el[1]);
}
function base64ToUint8Array(base642) {
  const binaryString = atob(base642);
  const bytes = new Uint8Array(binaryString.length);
  for (let i = 0; i < binaryString.length; i++) {
    bytes[i] = binaryString.charCodeAt(i);
  }
  return bytes;
}
function uint8ArrayToBase64(bytes) {
  let binaryString = "";
  for (let i = 0; i < bytes.length; i++) {
    binaryString += String.fromCharCode(bytes[i]);
  }
  return btoa(binaryString);
}
function base64urlToUint8Array(base64url2) {
  const base642 = base64url2.replace(/-/g, "+").replace(/_/g, "/");
  const padding = "=".repeat((4 - base642.length % 4) % 4);
  return base64ToUint8Array(base642 + padding);
}
function uint8ArrayToBase64url(bytes) {
  return uint8ArrayToBase64(bytes).replace(/\+/g, "-").replace(/\//g, "_").replace(/=/g, "");
}
function hexToUint8Array(hex) {
  const cleanHex = hex.replace(/^0x/, "");
  if (cleanHex.length % 2 !== 0) {
    throw new Error("Invalid hex string length");
  }
  const bytes = new Uint8Array(cleanHex.length / 2);
  for (let i = 0; i < cleanHex.length; i += 2) {
    bytes[i / 2] = Number.parseInt(cleanHex.slice(i, i + 2), 16);
  }
  return bytes;
}
function uint8ArrayToHex(bytes) {
  return Array.from(bytes).map((b) => b.toString(16).padStart(2, "0")).join("");
}
var Class = class {
  constructor(..._args) {
  }
};
function members(proto, table) {
  for (const key in table) {
    const desc = Object.getOwnPropertyDescriptor(table, key);
    if (desc.get)
      Object.defineProperty(proto, key, { ...desc, enumerable: false });
    else
      defineBound(proto, key, desc.value);
  }
}
function own(inst, key, value, enumerable = true) {
  Object.defineProperty(inst, key, { configurable: true, writable: true, enumerable, value });
  return value;
}
function hide(inst, key, value) {
  return own(inst, key, value, false);
}
// @__NO_SIDE_EFFECTS__
function derived(computes, table) {
  for (const key in computes) {
    const compute = computes[key];
    Object.defineProperty(table, key, {
      configurable: true,
      enumerable: true,
      get() {
        return own(this, key, compute(this));
      },
      set(value) {
        own(this, key, value);
      }
    });
  }
  return table;
}
function defineBound(proto, key, fn) {
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      return this == null ? fn : own(this, key, fn.bind(this));
    },
    set(value) {
      own(this, key, value);
    }
  });
}
function claim(inst, sentinel) {
  const proto = Object.getPrototypeOf(inst);
  return sentinel in proto ? void 0 : proto;
}
var installing;
var broke = false;
var breaker = {
  configurable: true,
  get() {
    broke = true;
    return void 0;
  }
};
function defineLazyInternal(inst, key, compute) {
  const proto = Object.getPrototypeOf(inst._zod);
  if (key in proto && installing !== inst._zod) {
    installing = void 0;
    return;
  }
  installing = inst._zod;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      Object.defineProperty(this, key, breaker);
      const outer = broke;
      broke = false;
      try {
        const value = compute(this);
        if (broke)
          delete this[key];
        else
          Object.defineProperty(this, key, { configurable: true, writable: true, value });
        broke = broke || outer;
        return value;
      } catch (err) {
        delete this[key];
        broke = broke || outer;
        throw err;
      }
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, value });
    }
  });
}
function installLazyProp(inst, key, make, enumerable) {
  const proto = claim(inst, key);
  if (!proto)
    return;
  Object.defineProperty(proto, key, {
    configurable: true,
    get() {
      const desc = { configurable: true, writable: true, enumerable, value: void 0 };
      Object.defineProperty(this, key, desc);
      desc.value = make(this);
      Object.defineProperty(this, key, desc);
      return desc.value;
    },
    set(value) {
      Object.defineProperty(this, key, { configurable: true, writable: true, enumerable, value });
    }
  });
}
var CONSTANT_CATCH = "~constantCatch";
function constantCatch(value) {
  const fn = () => value;
  fn[CONSTANT_CATCH] = true;
  return fn;
}

// node_modules/zod/v4/core/core.js
var _a;
var _zodDesc = { value: void 0, enumerable: false };
var _E = "captureStackTrace" in Error ? Error : null;
function newError(Definition) {
  const E = _E;
  if (E) {
    const saved = E.stackTraceLimit;
    if (typeof saved === "number") {
      try {
        E.stackTraceLimit = 0;
      } catch {
        _E = null;
        return new Definition();
      }
      try {
        return new Definition();
      } finally {
        E.stackTraceLimit = saved;
      }
    }
  }
  return new Definition();
}
// @__NO_SIDE_EFFECTS__
function $constructor(name, initializer3, proto, params) {
  const zodProto = {};
  function Internals(def) {
    this.def = def;
    this.constr = _;
    this.traits = /* @__PURE__ */ new Set();
  }
  Internals.prototype = zodProto;
  const protoMembers = proto;
  const initialized = protoMembers && /* @__PURE__ */ new WeakSet();
  function init(inst, def) {
    if (!inst._zod) {
      _zodDesc.value = new Internals(def);
      try {
        Object.defineProperty(inst, "_zod", _zodDesc);
      } finally {
        _zodDesc.value = void 0;
      }
    } else if (inst._zod.traits.has(name)) {
      return;
    }
    inst._zod.traits.add(name);
    initializer3(inst, def);
    if (initialized) {
      const own2 = Object.getPrototypeOf(inst);
      const ctorProto = inst._zod.constr.prototype;
      let up = own2;
      while (up && up !== ctorProto)
        up = Object.getPrototypeOf(up);
      const target = up ?? own2;
      if (!initialized.has(target)) {
        initialized.add(target);
        members(target, protoMembers);
      }
    }
    const proto2 = _.prototype;
    for (const k in proto2) {
      if (!Object.prototype.hasOwnProperty.call(proto2, k))
        continue;
      if (!(k in inst)) {
        inst[k] = proto2[k].bind(inst);
      }
    }
  }
  const Parent = params?.Parent ?? Object;
  class Definition extends Parent {
  }
  Object.defineProperty(Definition, "name", { value: name });
  function _(def) {
    const inst = params?.Parent ? newError(Definition) : this;
    init(inst, def);
    const deferred = inst._zod.deferred;
    if (deferred) {
      for (const fn of deferred) {
        fn();
      }
      inst._zod.deferred = void 0;
    }
    const pp = globalThis.__zod_globalConfig?.postProcessor;
    if (pp)
      pp(inst);
    return inst;
  }
  Object.defineProperty(_, "init", { value: init });
  Object.defineProperty(_, Symbol.hasInstance, {
    value: (inst) => {
      if (params?.Parent && inst instanceof params.Parent)
        return true;
      return inst?._zod?.traits?.has(name);
    }
  });
  Object.defineProperty(_, "name", { value: name });
  return _;
}
var $ZodAsyncError = class extends Error {
  constructor() {
    super(`Encountered Promise during synchronous parse. Use .parseAsync() instead.`);
  }
};
var $ZodEncodeError = class extends Error {
  constructor(name) {
    super(`Encountered unidirectional transform during encode: ${name}`);
    this.name = "ZodEncodeError";
  }
};
(_a = globalThis).__zod_globalConfig ?? (_a.__zod_globalConfig = {});
var globalConfig = globalThis.__zod_globalConfig;
function config(newConfig) {
  if (newConfig)
    Object.assign(globalConfig, newConfig);
  return globalConfig;
}

// node_modules/zod/v4/core/errors.js
function _getMessage() {
  const internals = this._zod;
  internals.message ?? (internals.message = JSON.stringify(internals.def, jsonStringifyReplacer, 2));
  return internals.message;
}
function _setMessage(value) {
  this._zod.message = value;
}
var _messageDesc = {
  get: _getMessage,
  set: _setMessage,
  enumerable: true,
  configurable: true
};
var _issuesDesc = { value: void 0, enumerable: false };
var _installedToString = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
var initializer = (inst, def) => {
  inst.name = "$ZodError";
  _issuesDesc.value = def;
  Object.defineProperty(inst, "issues", _issuesDesc);
  _issuesDesc.value = void 0;
  Object.defineProperty(inst, "message", _messageDesc);
  const proto = Object.getPrototypeOf(inst);
  if (!_installedToString.has(proto)) {
    _installedToString.add(proto);
    Object.defineProperty(proto, "toString", {
      configurable: true,
      enumerable: false,
      get() {
        const value = () => this.message;
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
        return value;
      },
      set(value) {
        Object.defineProperty(this, "toString", { value, configurable: true, writable: true });
      }
    });
  }
};
var $ZodError = $constructor("$ZodError", initializer);
var $ZodRealError = $constructor("$ZodError", initializer, void 0, {
  Parent: Error
});
function node(obj, key, make) {
  if (!Object.prototype.hasOwnProperty.call(obj, key)) {
    if (key === "__proto__") {
      Object.defineProperty(obj, key, { value: make(), writable: true, enumerable: true, configurable: true });
    } else {
      obj[key] = make();
    }
  }
  return obj[key];
}
function flattenError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = {};
  const formErrors = [];
  for (const sub of error2.issues) {
    if (sub.path.length > 0) {
      node(fieldErrors, sub.path[0], () => []).push(mapper(sub));
    } else {
      formErrors.push(mapper(sub));
    }
  }
  return { formErrors, fieldErrors };
}
function formatError(error2, mapper = (issue2) => issue2.message) {
  const fieldErrors = { _errors: [] };
  const processError = (error3, path37 = []) => {
    for (const issue2 of error3.issues) {
      if (issue2.code === "invalid_union" && issue2.errors.length) {
        issue2.errors.map((issues) => processError({ issues }, [...path37, ...issue2.path]));
      } else if (issue2.code === "invalid_key") {
        processError({ issues: issue2.issues }, [...path37, ...issue2.path]);
      } else if (issue2.code === "invalid_element") {
        processError({ issues: issue2.issues }, [...path37, ...issue2.path]);
      } else {
        const fullpath = [...path37, ...issue2.path];
        if (fullpath.length === 0) {
          fieldErrors._errors.push(mapper(issue2));
        } else {
          let curr = fieldErrors;
          let i = 0;
          while (i < fullpath.length) {
            const el = fullpath[i];
            const terminal = i === fullpath.length - 1;
            if (el === "_errors") {
              if (terminal)
                curr._errors.push(mapper(issue2));
              i++;
              continue;
            }
            if (!Object.prototype.hasOwnProperty.call(curr, el)) {
              Object.defineProperty(curr, el, {
                value: { _errors: [] },
                enumerable: true,
                writable: true,
                configurable: true
              });
            }
            const node2 = curr[el];
            if (terminal) {
              node2._errors.push(mapper(issue2));
            }
            curr = node2;
            i++;
          }
        }
      }
    }
  };
  processError(error2);
  return fieldErrors;
}

// node_modules/zod/v4/core/parse.js
function finalizeParams(callee, params) {
  return { callee: params?.callee ?? callee, Err: params?.Err };
}
var _parse = (_Err) => {
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
    const result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise) {
      throw new $ZodAsyncError();
    }
    if (result.issues.length) {
      const e = new (_params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, _params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _parseAsync = (_Err) => {
  const fn = async (schema, value, _ctx, params) => {
    const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
    let result = schema._zod.run({ value, issues: [] }, ctx);
    if (result instanceof Promise)
      result = await result;
    if (result.issues.length) {
      const e = new (params?.Err ?? _Err)(result.issues.map((iss) => finalizeIssue(iss, ctx, config())));
      captureStackTrace(e, params?.callee ?? fn);
      throw e;
    }
    return result.value;
  };
  return fn;
};
var _safeParse = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: false } : { async: false };
  const result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
function failure(Err, issues, ctx) {
  let error2;
  return {
    success: false,
    get error() {
      if (!error2) {
        error2 = new Err(issues.map((iss) => finalizeIssue(iss, ctx, config())));
        issues = void 0;
        ctx = void 0;
      }
      return error2;
    },
    set error(e) {
      error2 = e;
      issues = void 0;
      ctx = void 0;
    }
  };
}
var _safeParseAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true } : { async: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length ? failure(_Err, result.issues, ctx) : { success: true, data: result.value };
};
var COMPILE_INVALID = /* @__PURE__ */ Symbol.for("zod.compile.invalid");
var COMPILE_FALLBACK = /* @__PURE__ */ Symbol.for("zod.compile.fallback");
var validate = ((schema, value, _ctx) => {
  const validator = schema._zod.bag.validator;
  if (validator !== void 0) {
    if (validator(value) !== COMPILE_INVALID)
      return true;
    if (validator.definite === true && _ctx === void 0)
      return false;
  }
  return validateFallback(schema, value, _ctx);
});
function validateFallback(schema, value, _ctx) {
  const ctx = _ctx ? { ..._ctx, async: false, abortEarly: true } : { async: false, abortEarly: true };
  const fallbackRun = schema._zod.bag.fallbackRun;
  let result;
  if (fallbackRun) {
    ctx[COMPILE_FALLBACK] = true;
    result = fallbackRun({ value, issues: [] }, ctx);
  } else {
    result = schema._zod.run({ value, issues: [] }, ctx);
  }
  if (result instanceof Promise) {
    throw new $ZodAsyncError();
  }
  return result.issues.length === 0;
}
var validateAsync = async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, async: true, abortEarly: true } : { async: true, abortEarly: true };
  let result = schema._zod.run({ value, issues: [] }, ctx);
  if (result instanceof Promise)
    result = await result;
  return result.issues.length === 0;
};
var _encode = (_Err) => {
  const parse2 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return parse2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decode = (_Err) => {
  const parse2 = _parse(_Err);
  const fn = (schema, value, _ctx, _params) => {
    return parse2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _encodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
    return await parseAsync2(schema, value, ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _decodeAsync = (_Err) => {
  const parseAsync2 = _parseAsync(_Err);
  const fn = async (schema, value, _ctx, _params) => {
    return await parseAsync2(schema, value, _ctx, finalizeParams(fn, _params));
  };
  return fn;
};
var _safeEncode = (_Err) => (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParse(_Err)(schema, value, ctx);
};
var _safeDecode = (_Err) => (schema, value, _ctx) => {
  return _safeParse(_Err)(schema, value, _ctx);
};
var _safeEncodeAsync = (_Err) => async (schema, value, _ctx) => {
  const ctx = _ctx ? { ..._ctx, direction: "backward" } : { direction: "backward" };
  return _safeParseAsync(_Err)(schema, value, ctx);
};
var _safeDecodeAsync = (_Err) => async (schema, value, _ctx) => {
  return _safeParseAsync(_Err)(schema, value, _ctx);
};

// node_modules/zod/v4/core/regexes.js
var cuid = /^[cC][0-9a-z]{6,}$/;
var cuid2 = /^[0-9a-z]+$/;
var ulid = /^[0-7][0-9A-HJKMNP-TV-Za-hjkmnp-tv-z]{25}$/;
var xid = /^[0-9a-vA-V]{20}$/;
var ksuid = /^[A-Za-z0-9]{27}$/;
var nanoid = /^[a-zA-Z0-9_-]{21}$/;
function nanoidOfLength(length) {
  return new RegExp(`^[a-zA-Z0-9_-]{${length}}$`);
}
var duration = /^P(?:(\d+W)|(?!.*W)(?=\d|T\d)(\d+Y)?(\d+M)?(\d+D)?(T(?=\d)(\d+H)?(\d+M)?(\d+([.,]\d+)?S)?)?)$/;
var guid = /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{4}-[0-9a-fA-F]{12})$/;
var uuid = (version2) => {
  if (!version2)
    return /^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-[1-8][0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12}|00000000-0000-0000-0000-000000000000|ffffffff-ffff-ffff-ffff-ffffffffffff)$/;
  return new RegExp(`^([0-9a-fA-F]{8}-[0-9a-fA-F]{4}-${version2}[0-9a-fA-F]{3}-[89abAB][0-9a-fA-F]{3}-[0-9a-fA-F]{12})$`);
};
var email = /^(?:[A-Za-z0-9_'+\-]+\.)*[A-Za-z0-9_'+\-]*[A-Za-z0-9_+-]@(?:[A-Za-z0-9][A-Za-z0-9\-]*\.)+[A-Za-z]{2,}$/;
var _emoji = `^(?=[\\s\\S]*[\\p{Extended_Pictographic}\\p{Regional_Indicator}\\u20E3])[\\p{Extended_Pictographic}\\p{Emoji_Component}]+$`;
function emoji() {
  return new RegExp(_emoji, "u");
}
var ipv4 = /^(?:(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(?:25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])$/;
var ipv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))$/;
var cidrv4 = /^((25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\.){3}(25[0-5]|2[0-4][0-9]|1[0-9][0-9]|[1-9][0-9]|[0-9])\/([0-9]|[1-2][0-9]|3[0-2])$/;
var cidrv6 = /^(([0-9a-fA-F]{1,4}:){7}[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,7}:|([0-9a-fA-F]{1,4}:){1,6}:[0-9a-fA-F]{1,4}|([0-9a-fA-F]{1,4}:){1,5}(:[0-9a-fA-F]{1,4}){1,2}|([0-9a-fA-F]{1,4}:){1,4}(:[0-9a-fA-F]{1,4}){1,3}|([0-9a-fA-F]{1,4}:){1,3}(:[0-9a-fA-F]{1,4}){1,4}|([0-9a-fA-F]{1,4}:){1,2}(:[0-9a-fA-F]{1,4}){1,5}|[0-9a-fA-F]{1,4}:((:[0-9a-fA-F]{1,4}){1,6})|:((:[0-9a-fA-F]{1,4}){1,7}|:))\/(12[0-8]|1[01][0-9]|[1-9]?[0-9])$/;
var base64 = /^$|^(?:[0-9a-zA-Z+/]{4})*(?:(?:[0-9a-zA-Z+/]{2}==)|(?:[0-9a-zA-Z+/]{3}=))?$/;
var base64url = /^(?:[A-Za-z0-9_-]{4})*(?:[A-Za-z0-9_-]{2,3})?$/;
var httpProtocol = /^https?$/;
var e164 = /^\+[1-9]\d{6,14}$/;
var dateSource = `(?:(?:\\d\\d[2468][048]|\\d\\d[13579][26]|\\d\\d0[48]|[02468][048]00|[13579][26]00)-02-29|\\d{4}-(?:(?:0[13578]|1[02])-(?:0[1-9]|[12]\\d|3[01])|(?:0[469]|11)-(?:0[1-9]|[12]\\d|30)|(?:02)-(?:0[1-9]|1\\d|2[0-8])))`;
function anchor(source) {
  return new RegExp(`^${source}$`);
}
var date = /* @__PURE__ */ anchor(dateSource);
function timeSource(args) {
  const hhmm = `(?:[01]\\d|2[0-3]):[0-5]\\d`;
  const regex = typeof args.precision === "number" ? args.precision === -1 ? `${hhmm}` : args.precision === 0 ? `${hhmm}:[0-5]\\d` : `${hhmm}:[0-5]\\d\\.\\d{${args.precision}}` : args.seconds ? `${hhmm}:[0-5]\\d(?:\\.\\d+)?` : `${hhmm}(?::[0-5]\\d(?:\\.\\d+)?)?`;
  return regex;
}
function time(args) {
  return new RegExp(`^${timeSource(args)}$`);
}
function datetime(args) {
  const opts = ["Z"];
  if (args.offset)
    opts.push(`([+-](?:[01]\\d|2[0-3]):[0-5]\\d)`);
  const qualified = `${timeSource({ precision: args.precision, seconds: true })}(?:${opts.join("|")})`;
  const timeRegex = args.local ? `${qualified}|${timeSource({ precision: args.precision })}` : qualified;
  return new RegExp(`^${dateSource}T(?:${timeRegex})$`);
}
var anyString = /^[\s\S]{0,}$/;
var bigint = /^-?\d+n?$/;
var integer = /^-?\d+$/;
var number = /^-?\d+(?:\.\d+)?$/;
var boolean = /^(?:true|false)$/i;
var lowercase = /^[^A-Z]*$/;
var uppercase = /^[^a-z]*$/;

// node_modules/zod/v4/core/checks.js
var $ZodCheck = /* @__PURE__ */ $constructor("$ZodCheck", (inst, def) => {
  var _a3;
  inst._zod ?? (inst._zod = {});
  inst._zod.def = def;
  (_a3 = inst._zod).onattach ?? (_a3.onattach = []);
});
var _whenHasLength = (payload) => {
  const val = payload.value;
  return !nullish(val) && val.length !== void 0;
};
var numericOriginMap = {
  number: "number",
  bigint: "bigint",
  object: "date"
};
var $ZodCheckLessThan = /* @__PURE__ */ $constructor("$ZodCheckLessThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value <= def.value : payload.value < def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_big",
      maximum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckGreaterThan = /* @__PURE__ */ $constructor("$ZodCheckGreaterThan", (inst, def) => {
  $ZodCheck.init(inst, def);
  const origin = numericOriginMap[typeof def.value];
  inst._zod.check = (payload) => {
    if (def.inclusive ? payload.value >= def.value : payload.value > def.value) {
      return;
    }
    payload.issues.push({
      origin: numericOriginMap[typeof payload.value] ?? origin,
      code: "too_small",
      minimum: typeof def.value === "object" ? def.value.getTime() : def.value,
      input: payload.value,
      inclusive: def.inclusive,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMultipleOf = /* @__PURE__ */ $constructor("$ZodCheckMultipleOf", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    if (typeof payload.value !== typeof def.value)
      throw new Error("Cannot mix number and bigint in multiple_of check.");
    const isMultiple = typeof payload.value === "bigint" ? (
      // `value % 0n` throws, and nothing is a multiple of zero — the number branch already fails this way via NaN
      def.value !== BigInt(0) && payload.value % def.value === BigInt(0)
    ) : floatSafeRemainder(payload.value, def.value) === 0;
    if (isMultiple)
      return;
    payload.issues.push({
      origin: typeof payload.value,
      code: "not_multiple_of",
      divisor: def.value,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckNumberFormat = /* @__PURE__ */ $constructor("$ZodCheckNumberFormat", (inst, def) => {
  $ZodCheck.init(inst, def);
  def.format = def.format || "float64";
  const isInt = def.format?.includes("int");
  const origin = isInt ? "int" : "number";
  const [minimum, maximum] = NUMBER_FORMAT_RANGES[def.format];
  inst._zod.check = (payload) => {
    const input = payload.value;
    if (isInt) {
      if (!Number.isInteger(input)) {
        payload.issues.push({
          expected: origin,
          format: def.format,
          code: "invalid_type",
          continue: false,
          input,
          inst
        });
        return;
      }
      if (!Number.isSafeInteger(input)) {
        if (input > 0) {
          payload.issues.push({
            input,
            code: "too_big",
            maximum: Number.MAX_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        } else {
          payload.issues.push({
            input,
            code: "too_small",
            minimum: Number.MIN_SAFE_INTEGER,
            note: "Integers must be within the safe integer range.",
            inst,
            origin,
            inclusive: true,
            continue: !def.abort
          });
        }
        return;
      }
    }
    if (input < minimum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_small",
        minimum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
    if (input > maximum) {
      payload.issues.push({
        origin: "number",
        input,
        code: "too_big",
        maximum,
        inclusive: true,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCheckMaxLength = /* @__PURE__ */ $constructor("$ZodCheckMaxLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units > def.maximum ? codePointLength(input) : units;
    if (length <= def.maximum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_big",
      maximum: def.maximum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckMinLength = /* @__PURE__ */ $constructor("$ZodCheckMinLength", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.minimum && units < def.minimum * 2 ? codePointLength(input) : units;
    if (length >= def.minimum)
      return;
    const origin = getLengthableOrigin(input);
    payload.issues.push({
      origin,
      code: "too_small",
      minimum: def.minimum,
      inclusive: true,
      input,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLengthEquals = /* @__PURE__ */ $constructor("$ZodCheckLengthEquals", (inst, def) => {
  var _a3;
  $ZodCheck.init(inst, def);
  (_a3 = inst._zod.def).when ?? (_a3.when = _whenHasLength);
  inst._zod.check = (payload) => {
    const input = payload.value;
    const units = input.length;
    const length = typeof input === "string" && units >= def.length && units <= def.length * 2 ? codePointLength(input) : units;
    if (length === def.length)
      return;
    const origin = getLengthableOrigin(input);
    const tooBig = length > def.length;
    payload.issues.push({
      origin,
      ...tooBig ? { code: "too_big", maximum: def.length } : { code: "too_small", minimum: def.length },
      inclusive: true,
      exact: true,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStringFormat = /* @__PURE__ */ $constructor("$ZodCheckStringFormat", (inst, def) => {
  var _a3, _b;
  $ZodCheck.init(inst, def);
  if (def.pattern)
    (_a3 = inst._zod).check ?? (_a3.check = (payload) => {
      def.pattern.lastIndex = 0;
      if (def.pattern.test(payload.value))
        return;
      payload.issues.push({
        origin: "string",
        code: "invalid_format",
        format: def.format,
        input: payload.value,
        ...def.pattern ? { pattern: def.pattern.toString() } : {},
        inst,
        continue: !def.abort
      });
    });
  else
    (_b = inst._zod).check ?? (_b.check = () => {
    });
});
var $ZodCheckRegex = /* @__PURE__ */ $constructor("$ZodCheckRegex", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    def.pattern.lastIndex = 0;
    if (def.pattern.test(payload.value))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "regex",
      input: payload.value,
      pattern: def.pattern.toString(),
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckLowerCase = /* @__PURE__ */ $constructor("$ZodCheckLowerCase", (inst, def) => {
  def.pattern ?? (def.pattern = lowercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckUpperCase = /* @__PURE__ */ $constructor("$ZodCheckUpperCase", (inst, def) => {
  def.pattern ?? (def.pattern = uppercase);
  $ZodCheckStringFormat.init(inst, def);
});
var $ZodCheckIncludes = /* @__PURE__ */ $constructor("$ZodCheckIncludes", (inst, def) => {
  $ZodCheck.init(inst, def);
  const escapedRegex = escapeRegex(def.includes);
  const pattern = new RegExp(typeof def.position === "number" ? `^.{${def.position},}${escapedRegex}` : escapedRegex);
  def.pattern = pattern;
  inst._zod.check = (payload) => {
    if (payload.value.includes(def.includes, def.position))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "includes",
      includes: def.includes,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckStartsWith = /* @__PURE__ */ $constructor("$ZodCheckStartsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`^${escapeRegex(def.prefix)}.*`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.startsWith(def.prefix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "starts_with",
      prefix: def.prefix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckEndsWith = /* @__PURE__ */ $constructor("$ZodCheckEndsWith", (inst, def) => {
  $ZodCheck.init(inst, def);
  const pattern = new RegExp(`.*${escapeRegex(def.suffix)}$`);
  def.pattern ?? (def.pattern = pattern);
  inst._zod.check = (payload) => {
    if (payload.value.endsWith(def.suffix))
      return;
    payload.issues.push({
      origin: "string",
      code: "invalid_format",
      format: "ends_with",
      suffix: def.suffix,
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodCheckOverwrite = /* @__PURE__ */ $constructor("$ZodCheckOverwrite", (inst, def) => {
  $ZodCheck.init(inst, def);
  inst._zod.check = (payload) => {
    payload.value = def.tx(payload.value);
  };
});

// node_modules/zod/v4/core/doc.js
var Doc = class {
  constructor(args = [], closed = {}) {
    this.content = [];
    this.indent = 0;
    this.args = args;
    this.closed = closed;
  }
  // the compiler catches a child's throw and keeps writing into this doc, so the indent has to unwind with it
  indented(fn) {
    this.indent += 1;
    try {
      fn(this);
    } finally {
      this.indent -= 1;
    }
  }
  write(arg) {
    if (typeof arg === "function") {
      arg(this, { execution: "sync" });
      arg(this, { execution: "async" });
      return;
    }
    const content = arg;
    const lines = content.split("\n").filter((x) => x);
    const minIndent = Math.min(...lines.map((x) => x.length - x.trimStart().length));
    const dedented = lines.map((x) => x.slice(minIndent)).map((x) => " ".repeat(this.indent * 2) + x);
    for (const line of dedented) {
      this.content.push(line);
    }
  }
  compile() {
    const F = Function;
    const content = this?.content ?? [``];
    const factory = new F(...Object.keys(this.closed), `return function (${this.args.join(", ")}) {
${content.join("\n")}
};`);
    return factory(...Object.values(this.closed));
  }
};

// node_modules/zod/v4/core/versions.js
var version = {
  major: 4,
  minor: 6,
  patch: 7
};

// node_modules/zod/v4/core/schemas.js
var $ZodType = /* @__PURE__ */ $constructor("$ZodType", (inst, def) => {
  var _a3;
  inst ?? (inst = {});
  inst._zod.def = def;
  inst._zod.bag = inst._zod.bag || {};
  inst._zod.version = version;
  const defChecks = inst._zod.def.checks;
  const checks = inst._zod.traits.has("$ZodCheck") ? [inst, ...defChecks ?? []] : defChecks?.length ? [...defChecks] : [];
  for (const ch of checks) {
    for (const fn of ch._zod.onattach) {
      fn(inst);
    }
  }
  if (checks.length === 0) {
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred?.push(() => {
      inst._zod.run = inst._zod.parse;
    });
  } else {
    const runChecks = (payload, checks2, ctx) => {
      if (payload.memo)
        return payload;
      let isAborted = aborted(payload);
      let asyncResult;
      for (const ch of checks2) {
        if (ch._zod.def.when) {
          if (explicitlyAborted(payload))
            continue;
          const shouldRun = ch._zod.def.when(payload);
          if (!shouldRun)
            continue;
        } else if (isAborted) {
          continue;
        }
        const currLen = payload.issues.length;
        const _ = ch._zod.check(payload);
        if (_ instanceof Promise && ctx?.async === false) {
          throw new $ZodAsyncError();
        }
        if (asyncResult || _ instanceof Promise) {
          asyncResult = (asyncResult ?? Promise.resolve()).then(async () => {
            await _;
            const nextLen = payload.issues.length;
            if (nextLen === currLen)
              return;
            attachSchema(payload.issues, currLen, inst);
            if (!isAborted)
              isAborted = aborted(payload, currLen);
          });
        } else {
          const nextLen = payload.issues.length;
          if (nextLen === currLen)
            continue;
          attachSchema(payload.issues, currLen, inst);
          if (!isAborted)
            isAborted = aborted(payload, currLen);
        }
      }
      if (asyncResult) {
        return asyncResult.then(() => {
          return payload;
        });
      }
      return payload;
    };
    const handleCanaryResult = (canary, payload, ctx) => {
      if (aborted(canary)) {
        canary.aborted = true;
        return canary;
      }
      const checkResult = runChecks(payload, checks, ctx);
      if (checkResult instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return checkResult.then((checkResult2) => inst._zod.parse(checkResult2, ctx));
      }
      return inst._zod.parse(checkResult, ctx);
    };
    inst._zod.run = (payload, ctx) => {
      if (ctx.skipChecks) {
        return inst._zod.parse(payload, ctx);
      }
      if (ctx.direction === "backward") {
        const canary = inst._zod.parse({ value: payload.value, issues: [] }, { ...ctx, skipChecks: true });
        if (canary instanceof Promise) {
          return canary.then((canary2) => {
            return handleCanaryResult(canary2, payload, ctx);
          });
        }
        return handleCanaryResult(canary, payload, ctx);
      }
      const result = inst._zod.parse(payload, ctx);
      if (result instanceof Promise) {
        if (ctx.async === false)
          throw new $ZodAsyncError();
        return result.then((result2) => runChecks(result2, checks, ctx));
      }
      return runChecks(result, checks, ctx);
    };
  }
}, {
  // Wrappers extend this by installing a richer factory over it; reading it eagerly would defeat the laziness.
  get "~standard"() {
    return hide(this, "~standard", standardProps(this));
  },
  set "~standard"(value) {
    own(this, "~standard", value);
  }
});
var toStandardResult = (r, ctx) => r.issues.length ? { issues: r.issues.map((iss) => finalizeIssue(iss, ctx, config())) } : { value: r.value };
async function validateAsync2(inst, value) {
  const ctx = { async: true };
  return toStandardResult(await inst._zod.run({ value, issues: [] }, ctx), ctx);
}
function standardProps(inst) {
  return {
    validate: (value) => {
      const ctx = { async: false };
      try {
        const r = inst._zod.run({ value, issues: [] }, ctx);
        if (!(r instanceof Promise))
          return toStandardResult(r, ctx);
      } catch (_) {
      }
      return validateAsync2(inst, value);
    },
    vendor: "zod",
    version: 1
  };
}
var $ZodString = /* @__PURE__ */ $constructor("$ZodString", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = def.pattern ?? anyString;
  inst._zod.parse = (payload, _) => {
    if (def.coerce)
      try {
        payload.value = String(payload.value);
      } catch (_2) {
      }
    if (typeof payload.value === "string")
      return payload;
    payload.issues.push({
      expected: "string",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodStringFormat = /* @__PURE__ */ $constructor("$ZodStringFormat", (inst, def) => {
  $ZodCheckStringFormat.init(inst, def);
  $ZodString.init(inst, def);
});
var $ZodGUID = /* @__PURE__ */ $constructor("$ZodGUID", (inst, def) => {
  def.pattern ?? (def.pattern = guid);
  $ZodStringFormat.init(inst, def);
});
var $ZodUUID = /* @__PURE__ */ $constructor("$ZodUUID", (inst, def) => {
  if (def.version) {
    const versionMap = {
      v1: 1,
      v2: 2,
      v3: 3,
      v4: 4,
      v5: 5,
      v6: 6,
      v7: 7,
      v8: 8
    };
    const v = versionMap[def.version];
    if (v === void 0)
      throw new Error(`Invalid UUID version: "${def.version}"`);
    def.pattern ?? (def.pattern = uuid(v));
  } else
    def.pattern ?? (def.pattern = uuid());
  $ZodStringFormat.init(inst, def);
});
var $ZodEmail = /* @__PURE__ */ $constructor("$ZodEmail", (inst, def) => {
  def.pattern ?? (def.pattern = email);
  $ZodStringFormat.init(inst, def);
});
var URL_BAD_FORMAT = 1;
var URL_UNPARSEABLE = 2;
function canParseURL(input) {
  try {
    if (typeof URL !== "undefined" && typeof URL.canParse === "function")
      return URL.canParse(input);
    new URL(input);
    return true;
  } catch {
    return false;
  }
}
function validateURL(trimmed, def) {
  if (!("normalize" in def) && !("hostname" in def) && !("protocol" in def)) {
    return canParseURL(trimmed) || URL_UNPARSEABLE;
  }
  return parseURLObject(trimmed, def);
}
function parseURLObject(trimmed, def) {
  if (!def.normalize && def.protocol?.source === httpProtocol.source && !/^https?:\/\//i.test(trimmed)) {
    return URL_BAD_FORMAT;
  }
  try {
    if (typeof URL !== "undefined") {
      const URLStatic = URL;
      if (typeof URLStatic.parse === "function")
        return URLStatic.parse(trimmed) ?? URL_UNPARSEABLE;
    }
    return new URL(trimmed);
  } catch {
    return URL_UNPARSEABLE;
  }
}
var asciiTabOrNewline = /[\t\n\r]/g;
function stripTabAndNewline(value) {
  return value.replace(asciiTabOrNewline, "");
}
function urlHostnameOk(url, hostname) {
  hostname.lastIndex = 0;
  return hostname.test(url.hostname);
}
function urlProtocolOk(url, protocol) {
  protocol.lastIndex = 0;
  return protocol.test(url.protocol.endsWith(":") ? url.protocol.slice(0, -1) : url.protocol);
}
var $ZodURL = /* @__PURE__ */ $constructor("$ZodURL", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    try {
      const trimmed = payload.value.trim();
      const url = validateURL(trimmed, def);
      if (url === URL_BAD_FORMAT) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid URL format",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === URL_UNPARSEABLE) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          input: payload.value,
          inst,
          continue: !def.abort
        });
        return;
      }
      if (url === true) {
        payload.value = stripTabAndNewline(trimmed);
        return;
      }
      if (def.hostname && !urlHostnameOk(url, def.hostname)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid hostname",
          pattern: def.hostname.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      if (def.protocol && !urlProtocolOk(url, def.protocol)) {
        payload.issues.push({
          code: "invalid_format",
          format: "url",
          note: "Invalid protocol",
          pattern: def.protocol.source,
          input: payload.value,
          inst,
          continue: !def.abort
        });
      }
      payload.value = def.normalize ? url.href : stripTabAndNewline(trimmed);
      return;
    } catch (_) {
      payload.issues.push({
        code: "invalid_format",
        format: "url",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodEmoji = /* @__PURE__ */ $constructor("$ZodEmoji", (inst, def) => {
  def.pattern ?? (def.pattern = emoji());
  $ZodStringFormat.init(inst, def);
});
var $ZodNanoID = /* @__PURE__ */ $constructor("$ZodNanoID", (inst, def) => {
  if (def.length !== void 0 && (!Number.isInteger(def.length) || def.length < 1))
    throw new Error(`Invalid nanoid length: ${def.length}`);
  def.pattern ?? (def.pattern = def.length === void 0 ? nanoid : nanoidOfLength(def.length));
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID = /* @__PURE__ */ $constructor("$ZodCUID", (inst, def) => {
  def.pattern ?? (def.pattern = cuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodCUID2 = /* @__PURE__ */ $constructor("$ZodCUID2", (inst, def) => {
  def.pattern ?? (def.pattern = cuid2);
  $ZodStringFormat.init(inst, def);
});
var $ZodULID = /* @__PURE__ */ $constructor("$ZodULID", (inst, def) => {
  def.pattern ?? (def.pattern = ulid);
  $ZodStringFormat.init(inst, def);
});
var $ZodXID = /* @__PURE__ */ $constructor("$ZodXID", (inst, def) => {
  def.pattern ?? (def.pattern = xid);
  $ZodStringFormat.init(inst, def);
});
var $ZodKSUID = /* @__PURE__ */ $constructor("$ZodKSUID", (inst, def) => {
  def.pattern ?? (def.pattern = ksuid);
  $ZodStringFormat.init(inst, def);
});
var $ZodISODateTime = /* @__PURE__ */ $constructor("$ZodISODateTime", (inst, def) => {
  def.pattern ?? (def.pattern = datetime(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODate = /* @__PURE__ */ $constructor("$ZodISODate", (inst, def) => {
  def.pattern ?? (def.pattern = date);
  $ZodStringFormat.init(inst, def);
});
var $ZodISOTime = /* @__PURE__ */ $constructor("$ZodISOTime", (inst, def) => {
  def.pattern ?? (def.pattern = time(def));
  $ZodStringFormat.init(inst, def);
});
var $ZodISODuration = /* @__PURE__ */ $constructor("$ZodISODuration", (inst, def) => {
  def.pattern ?? (def.pattern = duration);
  $ZodStringFormat.init(inst, def);
});
var $ZodIPv4 = /* @__PURE__ */ $constructor("$ZodIPv4", (inst, def) => {
  def.pattern ?? (def.pattern = ipv4);
  $ZodStringFormat.init(inst, def);
});
var ipv6Alphabet = /^[0-9a-fA-F:.]+$/;
function isValidIPv6(value) {
  if (!ipv6Alphabet.test(value))
    return false;
  return canParseURL(`http://[${value}]`);
}
var $ZodIPv6 = /* @__PURE__ */ $constructor("$ZodIPv6", (inst, def) => {
  def.pattern ?? (def.pattern = ipv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidIPv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "ipv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
var $ZodCIDRv4 = /* @__PURE__ */ $constructor("$ZodCIDRv4", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv4);
  $ZodStringFormat.init(inst, def);
});
function isValidCIDRv6(value) {
  const parts = value.split("/");
  if (parts.length !== 2)
    return false;
  const [address, prefix] = parts;
  if (!prefix)
    return false;
  const prefixNum = Number(prefix);
  if (`${prefixNum}` !== prefix)
    return false;
  if (prefixNum < 0 || prefixNum > 128)
    return false;
  return isValidIPv6(address);
}
var $ZodCIDRv6 = /* @__PURE__ */ $constructor("$ZodCIDRv6", (inst, def) => {
  def.pattern ?? (def.pattern = cidrv6);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (!isValidCIDRv6(payload.value)) {
      payload.issues.push({
        code: "invalid_format",
        format: "cidrv6",
        input: payload.value,
        inst,
        continue: !def.abort
      });
    }
  };
});
function isValidBase64(data) {
  if (data === "")
    return true;
  if (/\s/.test(data))
    return false;
  if (data.length % 4 !== 0)
    return false;
  try {
    atob(data);
    return true;
  } catch {
    return false;
  }
}
var base64Charset = /^[0-9a-zA-Z+/]*={0,2}$/;
var $ZodBase64 = /* @__PURE__ */ $constructor("$ZodBase64", (inst, def) => {
  def.pattern ?? (def.pattern = base64Charset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var base64urlCharset = /^[A-Za-z0-9_-]*$/;
function isValidBase64URL(data) {
  if (!base64urlCharset.test(data))
    return false;
  const base642 = data.replace(/[-_]/g, (c) => c === "-" ? "+" : "/");
  const padded = base642.padEnd(Math.ceil(base642.length / 4) * 4, "=");
  return isValidBase64(padded);
}
var $ZodBase64URL = /* @__PURE__ */ $constructor("$ZodBase64URL", (inst, def) => {
  def.pattern ?? (def.pattern = base64urlCharset);
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidBase64URL(payload.value))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "base64url",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodE164 = /* @__PURE__ */ $constructor("$ZodE164", (inst, def) => {
  def.pattern ?? (def.pattern = e164);
  $ZodStringFormat.init(inst, def);
});
function isValidJWT(token, algorithm = null) {
  try {
    const tokensParts = token.split(".");
    if (tokensParts.length !== 3)
      return false;
    const [header] = tokensParts;
    if (!header)
      return false;
    const parsedHeader = JSON.parse(atob(header));
    if ("typ" in parsedHeader && parsedHeader?.typ !== "JWT")
      return false;
    if (!parsedHeader.alg)
      return false;
    if (algorithm && (!("alg" in parsedHeader) || parsedHeader.alg !== algorithm))
      return false;
    return true;
  } catch {
    return false;
  }
}
var $ZodJWT = /* @__PURE__ */ $constructor("$ZodJWT", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  inst._zod.check = (payload) => {
    if (isValidJWT(payload.value, def.alg))
      return;
    payload.issues.push({
      code: "invalid_format",
      format: "jwt",
      input: payload.value,
      inst,
      continue: !def.abort
    });
  };
});
var $ZodNumber = /* @__PURE__ */ $constructor("$ZodNumber", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = number;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Number(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "number" && !Number.isNaN(input) && Number.isFinite(input)) {
      return payload;
    }
    const received = typeof input === "number" ? Number.isNaN(input) ? "NaN" : !Number.isFinite(input) ? String(input) : void 0 : void 0;
    payload.issues.push({
      expected: "number",
      code: "invalid_type",
      input,
      inst,
      ...received ? { received } : {}
    });
    return payload;
  };
});
var $ZodNumberFormat = /* @__PURE__ */ $constructor("$ZodNumberFormat", (inst, def) => {
  $ZodCheckNumberFormat.init(inst, def);
  $ZodNumber.init(inst, def);
});
var $ZodBoolean = /* @__PURE__ */ $constructor("$ZodBoolean", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = boolean;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = Boolean(payload.value);
      } catch (_) {
      }
    const input = payload.value;
    if (typeof input === "boolean")
      return payload;
    payload.issues.push({
      expected: "boolean",
      code: "invalid_type",
      input,
      inst
    });
    return payload;
  };
});
var $ZodBigInt = /* @__PURE__ */ $constructor("$ZodBigInt", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.pattern = bigint;
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce)
      try {
        payload.value = BigInt(payload.value);
      } catch (_) {
      }
    if (typeof payload.value === "bigint")
      return payload;
    payload.issues.push({
      expected: "bigint",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodUnknown = /* @__PURE__ */ $constructor("$ZodUnknown", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload) => payload;
});
var $ZodNever = /* @__PURE__ */ $constructor("$ZodNever", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    payload.issues.push({
      expected: "never",
      code: "invalid_type",
      input: payload.value,
      inst
    });
    return payload;
  };
});
var $ZodDate = /* @__PURE__ */ $constructor("$ZodDate", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _ctx) => {
    if (def.coerce) {
      try {
        payload.value = new Date(payload.value);
      } catch (_err) {
      }
    }
    const input = payload.value;
    const isDate = input instanceof Date;
    const isValidDate = isDate && !Number.isNaN(input.getTime());
    if (isValidDate)
      return payload;
    payload.issues.push({
      expected: "date",
      code: "invalid_type",
      input,
      ...isDate ? { received: "Invalid Date" } : {},
      inst
    });
    return payload;
  };
});
function capSize(inst, size) {
  const caps = sizeCaps(inst._zod.def.checks);
  if (!caps.length)
    return;
  const cap = Math.min(...caps.map((c) => c[0]));
  const parse2 = inst._zod.parse;
  inst._zod.parse = (payload, ctx) => {
    const n = size(payload.value);
    if (n > cap && !ctx?.skipChecks && ctx?.direction !== "backward") {
      for (const [max, ch] of sizeCaps(inst._zod.def.checks)) {
        if (n > max && ch._zod.def.when(payload)) {
          const start = payload.issues.length;
          ch._zod.check(payload);
          payload.issues[start].continue = false;
          attachSchema(payload.issues, start, inst);
          return payload;
        }
      }
    }
    return parse2(payload, ctx);
  };
}
var arraySize = (input) => Array.isArray(input) ? input.length : -1;
function handleArrayResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
var $ZodArray = /* @__PURE__ */ $constructor("$ZodArray", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        expected: "array",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, Array(input.length), ctx) : Array(input.length);
    const proms = [];
    const abortEarly = ctx?.abortEarly;
    for (let i = 0; i < input.length; i++) {
      const item = input[i];
      const result = def.element._zod.run({
        value: item,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        proms.push(result.then((result2) => handleArrayResult(result2, payload, i)));
      } else {
        handleArrayResult(result, payload, i);
        if (abortEarly && result.issues.length !== 0 && aborted(result))
          break;
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
  capSize(inst, arraySize);
});
function handlePropertyResult(result, final, key, input, optin, optout) {
  const isPresent = key in input;
  const isOptionalOut = optout === "optional";
  if (!isPresent && isOptionalOut && optin === "optional") {
    return;
  }
  if (result.issues.length) {
    if (optin !== void 0 && isOptionalOut && !isPresent) {
      return;
    }
    final.issues.push(...prefixIssues(key, result.issues));
  }
  if (!isPresent && optin === void 0) {
    if (!result.issues.length) {
      final.issues.push({
        code: "invalid_type",
        expected: "nonoptional",
        input: void 0,
        path: [key]
      });
    }
    return;
  }
  if (result.value === void 0) {
    if (isPresent || optin === "defaulted" && !isOptionalOut) {
      final.value[key] = void 0;
    }
  } else {
    final.value[key] = result.value;
  }
}
var NO_SYMBOL_KEYS = [];
function normalizeDef(def) {
  const keys = Object.keys(def.shape);
  const ownSymbols = Object.getOwnPropertySymbols(def.shape);
  const symbolKeys = ownSymbols.length ? ownSymbols : NO_SYMBOL_KEYS;
  const allKeys = symbolKeys.length ? [...keys, ...symbolKeys] : keys;
  for (const k of allKeys) {
    if (!def.shape?.[k]?._zod?.traits?.has("$ZodType")) {
      throw new Error(`Invalid element at key "${String(k)}": expected a Zod schema`);
    }
  }
  const okeys = optionalKeys(def.shape);
  return {
    ...def,
    allKeys,
    symbolKeys,
    // string-only: handleCatchall matches it against `for...in`, which never yields a symbol
    keySet: new Set(keys),
    numKeys: keys.length,
    optionalKeys: new Set(okeys)
  };
}
function handleCatchall(proms, input, payload, ctx, def, inst, abortEarly) {
  const unrecognized = [];
  const keySet = def.keySet;
  const _catchall = def.catchall._zod;
  const t = _catchall.def.type;
  const optin = _catchall.optin;
  const optout = _catchall.optout;
  let seen = 0;
  for (const key in input) {
    if (abortEarly && payload.issues.length !== seen) {
      if (aborted(payload, seen))
        break;
      seen = payload.issues.length;
    }
    if (keySet.has(key))
      continue;
    if (key === "__proto__") {
      if (t === "never")
        unrecognized.push(key);
      continue;
    }
    if (t === "never") {
      unrecognized.push(key);
      continue;
    }
    const r = _catchall.run({ value: input[key], issues: [] }, ctx);
    if (r instanceof Promise) {
      proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
    } else {
      handlePropertyResult(r, payload, key, input, optin, optout);
    }
  }
  if (unrecognized.length) {
    payload.issues.push({
      code: "unrecognized_keys",
      keys: unrecognized,
      input,
      inst,
      // Describes the shape of the input, not the validity of the parsed value, so it never aborts. The parse still fails; the schema's own checks just get to run first, and an enclosing intersection can reconcile the key against a sibling operand.
      continue: true
    });
  }
  if (!proms.length)
    return payload;
  return Promise.all(proms).then(() => {
    return payload;
  });
}
var $ZodObject = /* @__PURE__ */ $constructor("$ZodObject", (inst, def) => {
  $ZodType.init(inst, def);
  const desc = Object.getOwnPropertyDescriptor(def, "shape");
  const sh = desc?.get ? desc.get.raw : def.shape ?? {};
  if (sh) {
    const get = () => {
      const newSh = { ...sh };
      Object.defineProperty(def, "shape", { value: newSh });
      get.raw = newSh;
      return newSh;
    };
    get.raw = sh;
    Object.defineProperty(def, "shape", { get });
  }
  const _normalized = cached(() => normalizeDef(def));
  defineLazyInternal(inst, "propValues", (zod) => {
    const shape = zod.def.shape;
    const propValues = {};
    for (const key in shape) {
      const field = shape[key]._zod;
      if (field.values) {
        if (!Object.prototype.hasOwnProperty.call(propValues, key)) {
          assignProp(propValues, key, /* @__PURE__ */ new Set());
        }
        for (const v of field.values)
          propValues[key].add(v);
        if (field.optin !== void 0)
          propValues[key].add(void 0);
      }
    }
    return propValues;
  });
  const isObject2 = isObject;
  const catchall = def.catchall;
  let value;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
    const proms = [];
    const shape = value.shape;
    const abortEarly = ctx?.abortEarly;
    let seen = payload.issues.length;
    for (const key of value.allKeys) {
      if (abortEarly && payload.issues.length !== seen) {
        if (aborted(payload, seen))
          break;
        seen = payload.issues.length;
      }
      if (key === "__proto__")
        continue;
      const el = shape[key];
      const optin = el._zod.optin;
      const optout = el._zod.optout;
      const r = el._zod.run({ value: input[key], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((r2) => handlePropertyResult(r2, payload, key, input, optin, optout)));
      } else {
        handlePropertyResult(r, payload, key, input, optin, optout);
      }
    }
    if (!catchall) {
      return proms.length ? Promise.all(proms).then(() => payload) : payload;
    }
    return handleCatchall(proms, input, payload, ctx, _normalized.value, inst, abortEarly === true);
  };
});
var $ZodObjectJIT = /* @__PURE__ */ $constructor("$ZodObjectJIT", (inst, def) => {
  $ZodObject.init(inst, def);
  const superParse = inst._zod.parse;
  const _normalized = cached(() => normalizeDef(def));
  const memo2 = globalConfig.memoizer;
  const generateFastpass = (shape) => {
    const normalized = _normalized.value;
    const syms = normalized.symbolKeys;
    const doc = new Doc(["payload", "ctx"], { shape, inst, memo: memo2, syms });
    const parseStr = (k) => `shape[${k}]._zod.run({ value: input[${k}], issues: [] }, ctx)`;
    const prefixStr = (id, k) => `
          let ${id}_ab = false;
          for (let i = 0; i < ${id}.issues.length; i++) {
            const iss = ${id}.issues[i];
            iss.path = iss.path ? [${k}, ...iss.path] : [${k}];
            payload.issues.push(iss);
            if (iss.continue !== true) ${id}_ab = true;
          }
          if (${id}_ab && ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }`;
    doc.write(`const input = payload.value;`);
    const ids = /* @__PURE__ */ Object.create(null);
    let counter = 0;
    for (const key of normalized.allKeys) {
      ids[key] = `key_${counter++}`;
    }
    doc.write(memo2 ? `const newResult = memo.alloc(inst, payload, {}, ctx);` : `const newResult = {};`);
    for (const key of normalized.allKeys) {
      if (key === "__proto__")
        continue;
      const id = ids[key];
      const k = typeof key === "symbol" ? `syms[${syms.indexOf(key)}]` : esc(key);
      const isPresent = `${k} in input`;
      const schema = shape[key];
      const optin = schema?._zod?.optin;
      const isOptionalIn = optin !== void 0;
      const isOptionalOut = schema?._zod?.optout === "optional";
      doc.write(`const ${id} = ${parseStr(k)};`);
      if (isOptionalIn && isOptionalOut) {
        const assign = optin === "optional" ? `${id}_present` : `${id}.value !== undefined || ${id}_present`;
        doc.write(`
        const ${id}_present = ${isPresent};
        if (!${id}.issues.length || ${id}_present) {
          if (${id}.issues.length) {${prefixStr(id, k)}
          }

          if (${assign}) {
            newResult[${k}] = ${id}.value;
          }
        }

      `);
      } else if (!isOptionalIn) {
        doc.write(`
        const ${id}_present = ${isPresent};
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
        if (!${id}_present && !${id}.issues.length) {
          payload.issues.push({
            code: "invalid_type",
            expected: "nonoptional",
            input: undefined,
            path: [${k}]
          });
          if (ctx && ctx.abortEarly) {
            payload.value = newResult;
            return payload;
          }
        }

        if (${id}_present) {
          newResult[${k}] = ${id}.value;
        }

      `);
      } else {
        doc.write(`
        if (${id}.issues.length) {${prefixStr(id, k)}
        }
      `);
        if (optin === "defaulted") {
          doc.write(`newResult[${k}] = ${id}.value;`);
        } else {
          doc.write(`
        if (${id}.value !== undefined || ${isPresent}) {
          newResult[${k}] = ${id}.value;
        }
      `);
        }
      }
    }
    doc.write(`payload.value = newResult;`);
    doc.write(`return payload;`);
    return doc.compile();
  };
  let fastpass;
  const isObject2 = isObject;
  const jit = !globalConfig.jitless;
  const allowsEval2 = allowsEval;
  const fastEnabled = jit && allowsEval2.value;
  const catchall = def.catchall;
  let value;
  inst._zod.parse = (payload, ctx) => {
    value ?? (value = _normalized.value);
    const input = payload.value;
    if (!isObject2(input)) {
      payload.issues.push({
        expected: "object",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    if (jit && fastEnabled && ctx?.async === false && ctx.jitless !== true) {
      if (!fastpass)
        fastpass = generateFastpass(def.shape);
      payload = fastpass(payload, ctx);
      if (!catchall)
        return payload;
      return handleCatchall([], input, payload, ctx, value, inst, ctx?.abortEarly === true);
    }
    return superParse(payload, ctx);
  };
});
function handleUnionResults(results, final, inst, ctx) {
  for (const result of results) {
    if (result.issues.length === 0) {
      final.value = result.value;
      return final;
    }
  }
  const nonaborted = results.filter((r) => !aborted(r));
  if (nonaborted.length === 1) {
    final.value = nonaborted[0].value;
    return nonaborted[0];
  }
  final.issues.push({
    code: "invalid_union",
    input: final.value,
    inst,
    errors: results.map((result) => result.issues.map((iss) => finalizeIssue(iss, ctx, config())))
  });
  return final;
}
var $ZodUnion = /* @__PURE__ */ $constructor("$ZodUnion", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.options.some((o) => o._zod.optin === "defaulted") ? "defaulted" : zod.def.options.some((o) => o._zod.optin !== void 0) ? "optional" : void 0);
  defineLazyInternal(inst, "optout", (zod) => zod.def.options.some((o) => o._zod.optout === "optional") ? "optional" : void 0);
  defineLazyInternal(inst, "values", (zod) => {
    if (zod.def.options.every((o) => o._zod.values)) {
      return new Set(zod.def.options.flatMap((option) => Array.from(option._zod.values)));
    }
    return void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    if (zod.def.options.every((o) => o._zod.pattern)) {
      const patterns = zod.def.options.map((o) => o._zod.pattern);
      return new RegExp(`^(${patterns.map((p) => cleanRegex(p.source)).join("|")})$`);
    }
    return void 0;
  });
  const first = def.options.length === 1 ? def.options[0]._zod.run : null;
  inst._zod.parse = (payload, ctx) => {
    if (first) {
      return first(payload, ctx);
    }
    let async = false;
    const results = [];
    for (const option of def.options) {
      const result = option._zod.run({
        value: payload.value,
        issues: []
      }, ctx);
      if (result instanceof Promise) {
        results.push(result);
        async = true;
      } else {
        if (result.issues.length === 0)
          return result;
        results.push(result);
      }
    }
    if (!async)
      return handleUnionResults(results, payload, inst, ctx);
    return Promise.all(results).then((results2) => {
      return handleUnionResults(results2, payload, inst, ctx);
    });
  };
});
var $ZodIntersection = /* @__PURE__ */ $constructor("$ZodIntersection", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    const left = def.left._zod.run({ value: input, issues: [] }, ctx);
    const right = def.right._zod.run({ value: input, issues: [] }, ctx);
    const async = left instanceof Promise || right instanceof Promise;
    if (async) {
      return Promise.all([left, right]).then(([left2, right2]) => {
        return handleIntersectionResults(payload, left2, right2);
      });
    }
    return handleIntersectionResults(payload, left, right);
  };
});
function mergeValues(a, b) {
  if (a === b) {
    return { valid: true, data: a };
  }
  if (a instanceof Date && b instanceof Date && +a === +b) {
    return { valid: true, data: a };
  }
  if (isPlainObject(a) && isPlainObject(b)) {
    const bKeys = Object.keys(b);
    const sharedKeys = Object.keys(a).filter((key) => bKeys.indexOf(key) !== -1);
    const newObj = { ...a, ...b };
    if (Object.prototype.hasOwnProperty.call(newObj, "__proto__"))
      delete newObj.__proto__;
    for (const key of sharedKeys) {
      if (key === "__proto__")
        continue;
      const sharedValue = mergeValues(a[key], b[key]);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [key, ...sharedValue.mergeErrorPath]
        };
      }
      newObj[key] = sharedValue.data;
    }
    return { valid: true, data: newObj };
  }
  if (Array.isArray(a) && Array.isArray(b)) {
    if (a.length !== b.length) {
      return { valid: false, mergeErrorPath: [] };
    }
    const newArray = [];
    for (let index = 0; index < a.length; index++) {
      const itemA = a[index];
      const itemB = b[index];
      const sharedValue = mergeValues(itemA, itemB);
      if (!sharedValue.valid) {
        return {
          valid: false,
          mergeErrorPath: [index, ...sharedValue.mergeErrorPath]
        };
      }
      newArray.push(sharedValue.data);
    }
    return { valid: true, data: newArray };
  }
  return { valid: false, mergeErrorPath: [] };
}
function handleIntersectionResults(result, left, right) {
  const unrecKeys = /* @__PURE__ */ new Map();
  let unrecIssue;
  const keyIssues = /* @__PURE__ */ new Map();
  const collect = (iss, side) => {
    let keys;
    if (iss.code === "unrecognized_keys" && !iss.path?.length) {
      unrecIssue ?? (unrecIssue = iss);
      keys = iss.keys;
    } else if (iss.code === "invalid_key" && iss.origin === "record" && iss.path?.length === 1) {
      const k = String(iss.path[0]);
      if (!keyIssues.has(k))
        keyIssues.set(k, iss);
      keys = [k];
    } else {
      return false;
    }
    for (const k of keys) {
      if (!unrecKeys.has(k))
        unrecKeys.set(k, {});
      unrecKeys.get(k)[side] = true;
    }
    return true;
  };
  for (const iss of left.issues) {
    if (!collect(iss, "l"))
      result.issues.push(iss);
  }
  for (const iss of right.issues) {
    if (!collect(iss, "r"))
      result.issues.push(iss);
  }
  const bothKeys = [...unrecKeys].filter(([, f]) => f.l && f.r).map(([k]) => k);
  if (bothKeys.length) {
    const aggregated = unrecIssue ? bothKeys.filter((k) => unrecIssue.keys.includes(k)) : [];
    if (aggregated.length)
      result.issues.push({ ...unrecIssue, keys: aggregated });
    for (const k of bothKeys) {
      if (!aggregated.includes(k) && keyIssues.has(k))
        result.issues.push(keyIssues.get(k));
    }
  }
  const merged = mergeValues(left.value, right.value);
  if (!merged.valid) {
    if (aborted(result))
      return result;
    throw new Error(`Unmergable intersection. Error path: ${JSON.stringify(merged.mergeErrorPath)}`);
  }
  result.value = merged.data;
  return result;
}
var $ZodTuple = /* @__PURE__ */ $constructor("$ZodTuple", (inst, def) => {
  $ZodType.init(inst, def);
  const items = def.items;
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!Array.isArray(input)) {
      payload.issues.push({
        input,
        inst,
        expected: "tuple",
        code: "invalid_type"
      });
      return payload;
    }
    payload.value = memo2 ? memo2.alloc(inst, payload, [], ctx) : [];
    const proms = [];
    const optinStart = getTupleOptStart(items, "optin");
    const optoutStart = getTupleOptStart(items, "optout");
    if (!def.rest) {
      if (input.length < optinStart) {
        payload.issues.push({
          code: "too_small",
          minimum: optinStart,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
        return payload;
      }
      if (input.length > items.length) {
        payload.issues.push({
          code: "too_big",
          maximum: items.length,
          inclusive: true,
          input,
          inst,
          origin: "array"
        });
      }
    }
    const itemResults = new Array(items.length);
    const abortEarly = def.rest ? ctx?.abortEarly : void 0;
    let itemAborted = false;
    for (let i = 0; i < items.length; i++) {
      const r = items[i]._zod.run({ value: input[i], issues: [] }, ctx);
      if (r instanceof Promise) {
        proms.push(r.then((rr) => {
          itemResults[i] = rr;
        }));
      } else {
        itemResults[i] = r;
        if (abortEarly && !itemAborted && r.issues.length)
          itemAborted = aborted(r);
      }
    }
    if (def.rest && !itemAborted) {
      let i = items.length - 1;
      const rest = input.slice(items.length);
      let seen = payload.issues.length;
      for (const el of rest) {
        if (abortEarly && payload.issues.length !== seen) {
          if (aborted(payload, seen))
            break;
          seen = payload.issues.length;
        }
        i++;
        const result = def.rest._zod.run({ value: el, issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((r) => handleTupleResult(r, payload, i)));
        } else {
          handleTupleResult(result, payload, i);
        }
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => handleTupleResults(itemResults, payload, items, input, optoutStart));
    }
    return handleTupleResults(itemResults, payload, items, input, optoutStart);
  };
});
function getTupleOptStart(items, key) {
  for (let i = items.length - 1; i >= 0; i--) {
    const omittable = key === "optin" ? items[i]._zod.optin !== void 0 : items[i]._zod.optout === "optional";
    if (!omittable)
      return i + 1;
  }
  return 0;
}
function handleTupleResult(result, final, index) {
  if (result.issues.length) {
    final.issues.push(...prefixIssues(index, result.issues));
  }
  final.value[index] = result.value;
}
function handleTupleResults(itemResults, final, items, input, optoutStart) {
  for (let i = 0; i < items.length; i++) {
    const r = itemResults[i];
    const isPresent = i < input.length;
    if (!isPresent && i >= optoutStart && items[i]._zod.optin === "optional") {
      final.value.length = i;
      break;
    }
    if (r.issues.length) {
      if (!isPresent && i >= optoutStart) {
        final.value.length = i;
        break;
      }
      final.issues.push(...prefixIssues(i, r.issues));
    }
    final.value[i] = r.value;
  }
  for (let i = final.value.length - 1; i >= input.length; i--) {
    if (items[i]._zod.optout === "optional" && final.value[i] === void 0) {
      final.value.length = i;
    } else {
      break;
    }
  }
  return final;
}
var $ZodRecord = /* @__PURE__ */ $constructor("$ZodRecord", (inst, def) => {
  $ZodType.init(inst, def);
  const memo2 = globalConfig.memoizer;
  memo2?.attach(inst);
  inst._zod.parse = (payload, ctx) => {
    const input = payload.value;
    if (!isPlainObject(input)) {
      payload.issues.push({
        expected: "record",
        code: "invalid_type",
        input,
        inst
      });
      return payload;
    }
    const proms = [];
    const values = def.keyType._zod.values;
    if (values && !def.partial) {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      const recordKeys = /* @__PURE__ */ new Set();
      for (const key of values) {
        if (typeof key === "string" || typeof key === "number" || typeof key === "symbol") {
          recordKeys.add(typeof key === "number" ? key.toString() : key);
          if (key === "__proto__")
            continue;
          const keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
          if (keyResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (keyResult.issues.length) {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
            continue;
          }
          const outKey = keyResult.value;
          if (outKey === "__proto__")
            continue;
          const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
          if (result instanceof Promise) {
            proms.push(result.then((result2) => {
              if (result2.issues.length) {
                payload.issues.push(...prefixIssues(key, result2.issues));
              }
              payload.value[outKey] = result2.value;
            }));
          } else {
            if (result.issues.length) {
              payload.issues.push(...prefixIssues(key, result.issues));
            }
            payload.value[outKey] = result.value;
          }
        }
      }
      let unrecognized;
      for (const key in input) {
        if (!recordKeys.has(key)) {
          if (def.mode === "loose") {
            if (key === "__proto__")
              continue;
            payload.value[key] = input[key];
          } else {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          }
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    } else {
      payload.value = memo2 ? memo2.alloc(inst, payload, {}, ctx) : {};
      let unrecognized;
      for (const key of Reflect.ownKeys(input)) {
        if (key === "__proto__")
          continue;
        if (!Object.prototype.propertyIsEnumerable.call(input, key))
          continue;
        let keyResult = def.keyType._zod.run({ value: key, issues: [] }, ctx);
        if (keyResult instanceof Promise) {
          throw new Error("Async schemas not supported in object keys currently");
        }
        const checkNumericKey = typeof key === "string" && number.test(key) && keyResult.issues.length;
        if (checkNumericKey) {
          const retryResult = def.keyType._zod.run({ value: Number(key), issues: [] }, ctx);
          if (retryResult instanceof Promise) {
            throw new Error("Async schemas not supported in object keys currently");
          }
          if (retryResult.issues.length === 0) {
            keyResult = retryResult;
          }
        }
        if (keyResult.issues.length) {
          if (def.mode === "loose") {
            payload.value[key] = input[key];
          } else if (values) {
            unrecognized = unrecognized ?? [];
            unrecognized.push(key);
          } else {
            payload.issues.push({
              code: "invalid_key",
              origin: "record",
              issues: keyResult.issues.map((iss) => finalizeIssue(iss, ctx, config())),
              input: key,
              path: [key],
              inst
            });
          }
          continue;
        }
        const outKey = keyResult.value;
        if (outKey === "__proto__")
          continue;
        const result = def.valueType._zod.run({ value: input[key], issues: [] }, ctx);
        if (result instanceof Promise) {
          proms.push(result.then((result2) => {
            if (result2.issues.length) {
              payload.issues.push(...prefixIssues(key, result2.issues));
            }
            payload.value[outKey] = result2.value;
          }));
        } else {
          if (result.issues.length) {
            payload.issues.push(...prefixIssues(key, result.issues));
          }
          payload.value[outKey] = result.value;
        }
      }
      if (unrecognized && unrecognized.length > 0) {
        payload.issues.push({
          code: "unrecognized_keys",
          input,
          inst,
          keys: unrecognized,
          continue: true
        });
      }
    }
    if (proms.length) {
      return Promise.all(proms).then(() => payload);
    }
    return payload;
  };
});
var $ZodEnum = /* @__PURE__ */ $constructor("$ZodEnum", (inst, def) => {
  $ZodType.init(inst, def);
  const values = getEnumValues(def.entries);
  const valuesSet = new Set(values);
  inst._zod.values = valuesSet;
  defineLazyInternal(inst, "pattern", (zod) => {
    const patternValues = getEnumValues(zod.def.entries).filter((k) => propertyKeyTypes.has(typeof k));
    return new RegExp(patternValues.length ? `^(${patternValues.map((o) => escapeRegex(o.toString())).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (valuesSet.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodLiteral = /* @__PURE__ */ $constructor("$ZodLiteral", (inst, def) => {
  $ZodType.init(inst, def);
  const values = new Set(def.values);
  inst._zod.values = values;
  defineLazyInternal(inst, "pattern", (zod) => {
    const vals = zod.def.values;
    return new RegExp(vals.length ? `^(${vals.map((o) => typeof o === "string" ? escapeRegex(o) : o ? escapeRegex(o.toString()) : String(o)).join("|")})$` : "^[^\\s\\S]$");
  });
  inst._zod.parse = (payload, _ctx) => {
    const input = payload.value;
    if (values.has(input)) {
      return payload;
    }
    payload.issues.push({
      code: "invalid_value",
      values: def.values,
      input,
      inst
    });
    return payload;
  };
});
var $ZodTransform = /* @__PURE__ */ $constructor("$ZodTransform", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "optional";
  globalConfig.memoizer?.guard(inst);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    const _out = def.transform(payload.value, payload);
    if (ctx.async) {
      const output = _out instanceof Promise ? _out : Promise.resolve(_out);
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    if (_out instanceof Promise) {
      throw new $ZodAsyncError();
    }
    payload.value = _out;
    return payload;
  };
});
function handleOptionalResult(payload, result) {
  payload.value = result.issues.length ? void 0 : result.value;
  return payload;
}
var $ZodOptional = /* @__PURE__ */ $constructor("$ZodOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  inst._zod.optout = "optional";
  defineLazyInternal(inst, "values", (zod) => {
    const values = zod.def.innerType._zod.values;
    return values ? /* @__PURE__ */ new Set([...values, void 0]) : void 0;
  });
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)})?$`) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === void 0) {
      if (def.innerType._zod.optin !== "defaulted")
        return payload;
      const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
      if (result instanceof Promise)
        return result.then((result2) => handleOptionalResult(payload, result2));
      return handleOptionalResult(payload, result);
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodExactOptional = /* @__PURE__ */ $constructor("$ZodExactOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "pattern", (zod) => zod.def.innerType._zod.pattern);
  inst._zod.parse = (payload, ctx) => {
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNullable = /* @__PURE__ */ $constructor("$ZodNullable", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "pattern", (zod) => {
    const pattern = zod.def.innerType._zod.pattern;
    return pattern ? new RegExp(`^(${cleanRegex(pattern.source)}|null)$`) : void 0;
  });
  defineLazyInternal(inst, "values", (zod) => {
    return zod.def.innerType._zod.values ? /* @__PURE__ */ new Set([...zod.def.innerType._zod.values, null]) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    if (payload.value === null)
      return payload;
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodDefault = /* @__PURE__ */ $constructor("$ZodDefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
      return payload;
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleDefaultResult(result2, def));
    }
    return handleDefaultResult(result, def);
  };
});
function handleDefaultResult(payload, def) {
  if (payload.value === void 0) {
    payload.value = def.defaultValue;
  }
  return payload;
}
var $ZodPrefault = /* @__PURE__ */ $constructor("$ZodPrefault", (inst, def) => {
  $ZodType.init(inst, def);
  inst._zod.optin = "defaulted";
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    if (payload.value === void 0) {
      payload.value = def.defaultValue;
    }
    return def.innerType._zod.run(payload, ctx);
  };
});
var $ZodNonOptional = /* @__PURE__ */ $constructor("$ZodNonOptional", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => {
    const v = zod.def.innerType._zod.values;
    return v ? new Set([...v].filter((x) => x !== void 0)) : void 0;
  });
  inst._zod.parse = (payload, ctx) => {
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleNonOptionalResult(result2, inst));
    }
    return handleNonOptionalResult(result, inst);
  };
});
function handleNonOptionalResult(payload, inst) {
  if (!payload.issues.length && payload.value === void 0) {
    payload.issues.push({
      code: "invalid_type",
      expected: "nonoptional",
      input: payload.value,
      inst
    });
  }
  return payload;
}
function handleCatchResult(payload, result, def, ctx) {
  if (!result.issues.length) {
    payload.value = result.value;
    if (result.memo)
      payload.memo = true;
    return payload;
  }
  payload.value = def.catchValue({
    ...result,
    value: payload.value,
    error: {
      issues: result.issues.map((iss) => finalizeIssue(iss, ctx, config()))
    },
    input: payload.value
  });
  return payload;
}
var $ZodCatch = /* @__PURE__ */ $constructor("$ZodCatch", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType._zod.optin === "defaulted" ? "defaulted" : "optional");
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType._zod.optout);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run({ value: payload.value, issues: [] }, ctx);
    if (result instanceof Promise) {
      return result.then((result2) => handleCatchResult(payload, result2, def, ctx));
    }
    return handleCatchResult(payload, result, def, ctx);
  };
});
var $ZodPipe = /* @__PURE__ */ $constructor("$ZodPipe", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handlePipeResult(right2, def.in, ctx));
      }
      return handlePipeResult(right, def.in, ctx);
    }
    const left = def.in._zod.run(payload, ctx);
    if (left instanceof Promise) {
      return left.then((left2) => handlePipeResult(left2, def.out, ctx));
    }
    return handlePipeResult(left, def.out, ctx);
  };
});
function handlePipeResult(left, next, ctx) {
  if (left.issues.some((iss) => iss.code !== "unrecognized_keys")) {
    left.aborted = true;
    return left;
  }
  return next._zod.run({ value: left.value, issues: left.issues }, ctx);
}
var $ZodCodec = /* @__PURE__ */ $constructor("$ZodCodec", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "values", (zod) => zod.def.in._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.in._zod.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.out._zod.optout);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.in._zod.propValues);
  inst._zod.parse = (payload, ctx) => {
    const direction = ctx.direction || "forward";
    if (direction === "forward") {
      const left = def.in._zod.run(payload, ctx);
      if (left instanceof Promise) {
        return left.then((left2) => handleCodecAResult(left2, def, ctx));
      }
      return handleCodecAResult(left, def, ctx);
    } else {
      const right = def.out._zod.run(payload, ctx);
      if (right instanceof Promise) {
        return right.then((right2) => handleCodecAResult(right2, def, ctx));
      }
      return handleCodecAResult(right, def, ctx);
    }
  };
});
function handleCodecAResult(result, def, ctx) {
  if (result.issues.length) {
    result.aborted = true;
    return result;
  }
  const direction = ctx.direction || "forward";
  if (direction === "forward") {
    const transformed = def.transform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.out, ctx));
    }
    return handleCodecTxResult(result, transformed, def.out, ctx);
  } else {
    const transformed = def.reverseTransform(result.value, result);
    if (transformed instanceof Promise) {
      return transformed.then((value) => handleCodecTxResult(result, value, def.in, ctx));
    }
    return handleCodecTxResult(result, transformed, def.in, ctx);
  }
}
function handleCodecTxResult(left, value, nextSchema, ctx) {
  if (left.issues.length) {
    left.aborted = true;
    return left;
  }
  return nextSchema._zod.run({ value, issues: left.issues }, ctx);
}
var $ZodPreprocess = /* @__PURE__ */ $constructor("$ZodPreprocess", (inst, def) => {
  $ZodPipe.init(inst, def);
});
var $ZodReadonly = /* @__PURE__ */ $constructor("$ZodReadonly", (inst, def) => {
  $ZodType.init(inst, def);
  defineLazyInternal(inst, "propValues", (zod) => zod.def.innerType._zod.propValues);
  defineLazyInternal(inst, "values", (zod) => zod.def.innerType._zod.values);
  defineLazyInternal(inst, "optin", (zod) => zod.def.innerType?._zod?.optin);
  defineLazyInternal(inst, "optout", (zod) => zod.def.innerType?._zod?.optout);
  inst._zod.parse = (payload, ctx) => {
    if (ctx.direction === "backward") {
      return def.innerType._zod.run(payload, ctx);
    }
    const result = def.innerType._zod.run(payload, ctx);
    if (result instanceof Promise) {
      return result.then(handleReadonlyResult);
    }
    return handleReadonlyResult(result);
  };
});
function handleReadonlyResult(payload) {
  if (!payload.memo)
    payload.value = Object.freeze(payload.value);
  return payload;
}
var $ZodCustom = /* @__PURE__ */ $constructor("$ZodCustom", (inst, def) => {
  $ZodCheck.init(inst, def);
  $ZodType.init(inst, def);
  inst._zod.parse = (payload, _) => {
    return payload;
  };
  inst._zod.check = (payload) => {
    const input = payload.value;
    const r = def.fn(input);
    if (r instanceof Promise) {
      return r.then((r2) => handleRefineResult(r2, payload, input, inst));
    }
    handleRefineResult(r, payload, input, inst);
    return;
  };
});
function handleRefineResult(result, payload, input, inst) {
  if (!result) {
    const _iss = {
      code: "custom",
      input,
      inst,
      // incorporates params.error into issue reporting
      path: [...inst._zod.def.path ?? []],
      // incorporates params.error into issue reporting
      continue: !inst._zod.def.abort
      // params: inst._zod.def.params,
    };
    if (inst._zod.def.params)
      _iss.params = inst._zod.def.params;
    payload.issues.push(issue(_iss));
  }
}

// node_modules/zod/v4/core/memoizer.js
var $ZodCyclicError = class extends Error {
  constructor() {
    super(`Cannot parse a reference cycle that closes through a transform`);
    this.name = "ZodCyclicError";
  }
};
var STATE = "~memo";
var NO_ISSUES = [];
function isRef(value) {
  return value !== null && typeof value === "object";
}
function cloneIssues(issues) {
  return issues.map((iss) => iss.path ? { ...iss, path: iss.path.slice() } : { ...iss });
}
var recursive = /* @__PURE__ */ new WeakMap();
var NONE = 0;
var ASSUMED = 1;
var PROVEN = 2;
function isRecursive(inst, stack, resolve) {
  const cached2 = recursive.get(inst);
  if (cached2 !== void 0)
    return cached2 ? PROVEN : NONE;
  if (stack.has(inst))
    return PROVEN;
  stack.add(inst);
  let result = NONE;
  const check2 = (child) => {
    if (result !== PROVEN && child?._zod) {
      const answer = isRecursive(child, stack, resolve);
      if (answer > result)
        result = answer;
    }
  };
  const shape = (sh, spread) => {
    let answer = NONE;
    for (const key of Reflect.ownKeys(sh)) {
      const desc = Object.getOwnPropertyDescriptor(sh, key);
      if (spread && !desc.enumerable)
        continue;
      const child = desc.get ? ASSUMED : desc.value?._zod ? isRecursive(desc.value, stack, resolve) : NONE;
      if (child > answer)
        answer = child;
    }
    return answer;
  };
  const merge2 = (answer) => {
    if (answer > result)
      result = answer;
  };
  const def = inst._zod.def;
  const kind = def.type;
  switch (kind) {
    case "object": {
      const raw = rawShape(def);
      merge2(raw ? shape(raw, true) : ASSUMED);
      check2(def.catchall);
      break;
    }
    case "array":
      check2(def.element);
      break;
    case "tuple":
      for (const el of def.items)
        check2(el);
      check2(def.rest);
      break;
    case "record":
    case "map":
      check2(def.keyType);
      check2(def.valueType);
      break;
    case "set":
      check2(def.valueType);
      break;
    case "union":
      for (const el of def.options)
        check2(el);
      break;
    case "intersection":
      check2(def.left);
      check2(def.right);
      break;
    case "optional":
    case "nullable":
    case "default":
    case "prefault":
    case "catch":
    case "readonly":
    case "nonoptional":
    case "promise":
    case "success":
      check2(def.innerType);
      break;
    case "pipe":
      check2(def.in);
      check2(def.out);
      break;
    case "function":
      check2(def.input);
      check2(def.output);
      break;
    // `$ZodLazy` caches its inner on the def, so a resolved edge is followed exactly
    case "lazy": {
      const inner = def._cachedInner ?? (resolve ? inst._zod.innerType : void 0);
      merge2(inner ? isRecursive(inner, stack, false) : ASSUMED);
      break;
    }
    // a leaf by choice: `parts` are regex fragments, not data positions
    case "template_literal":
    // leaves
    case "string":
    case "number":
    case "int":
    case "boolean":
    case "bigint":
    case "symbol":
    case "undefined":
    case "null":
    case "void":
    case "never":
    case "any":
    case "unknown":
    case "date":
    case "nan":
    case "enum":
    case "literal":
    case "file":
    case "transform":
    case "custom":
      break;
    default: {
      kind;
      for (const key in def) {
        const desc = Object.getOwnPropertyDescriptor(def, key);
        if (!desc || desc.get)
          continue;
        const value = desc.value;
        if (!value || typeof value !== "object")
          continue;
        if (value._zod)
          check2(value);
        else if (Array.isArray(value))
          for (const el of value)
            check2(el);
      }
    }
  }
  stack.delete(inst);
  return settle(inst, result);
}
function settle(inst, answer) {
  if (answer !== ASSUMED)
    recursive.set(inst, answer === PROVEN);
  return answer;
}
function bucketFor(state, inst) {
  let bucket = state.buckets.get(inst);
  if (!bucket) {
    bucket = /* @__PURE__ */ new WeakMap();
    state.buckets.set(inst, bucket);
  }
  return bucket;
}
var handoff;
var open = [];
var memo = {
  alloc(_inst, payload, empty) {
    const bucket = handoff;
    if (!bucket)
      return empty;
    handoff = void 0;
    const entry = { value: empty, issues: null };
    bucket.set(payload.value, entry);
    open.push(entry);
    return empty;
  },
  guard(inst) {
    var _a3;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (ctx.direction !== "backward" && isBackEdge(ctx, payload.value))
          throw new $ZodCyclicError();
        return base(payload, ctx);
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  },
  attach(inst) {
    var _a3;
    let isRecursiveInst;
    let rechecked = false;
    let lastCtx;
    let lastBucket;
    (_a3 = inst._zod).deferred ?? (_a3.deferred = []);
    inst._zod.deferred.push(() => {
      const base = inst._zod.parse;
      const wrapped = (payload, ctx) => {
        if (isRecursiveInst === void 0) {
          const walked = isRecursive(inst, /* @__PURE__ */ new Set(), false);
          if (walked === NONE) {
            inst._zod.parse = base;
            if (inst._zod.run === wrapped)
              inst._zod.run = base;
            return base(payload, ctx);
          }
          if (walked === PROVEN || rechecked)
            isRecursiveInst = true;
          else
            rechecked = true;
        }
        const input = payload.value;
        if (!isRef(input))
          return base(payload, ctx);
        let state = ctx[STATE];
        if (!state) {
          state = { buckets: /* @__PURE__ */ new WeakMap(), backEdges: void 0 };
          ctx[STATE] = state;
        }
        let bucket;
        if (lastCtx === ctx) {
          bucket = lastBucket;
        } else {
          bucket = bucketFor(state, inst);
          lastCtx = ctx;
          lastBucket = bucket;
        }
        const hit = bucket.get(input);
        if (hit) {
          payload.value = hit.value;
          if (hit.issues) {
            if (hit.issues.length)
              payload.issues.push(...cloneIssues(hit.issues));
          } else {
            payload.memo = true;
            state.backEdges ?? (state.backEdges = /* @__PURE__ */ new WeakSet());
            state.backEdges.add(hit.value);
          }
          return payload;
        }
        handoff = bucket;
        const depth = open.length;
        const result = base(payload, ctx);
        handoff = void 0;
        const entry = open.length > depth ? open.pop() : void 0;
        if (result instanceof Promise) {
          return result.then((r) => {
            if (entry)
              entry.issues = r.issues.length ? cloneIssues(r.issues) : NO_ISSUES;
            return r;
          });
        }
        if (entry)
          entry.issues = result.issues.length ? cloneIssues(result.issues) : NO_ISSUES;
        return result;
      };
      inst._zod.parse = wrapped;
      if (inst._zod.run === base)
        inst._zod.run = wrapped;
    });
  }
};
function memoizer() {
  return memo;
}
function isBackEdge(ctx, value) {
  const backEdges = ctx[STATE]?.backEdges;
  return backEdges !== void 0 && isRef(value) && backEdges.has(value);
}

// node_modules/zod/v4/locales/en.js
var error = () => {
  const Sizable = {
    string: { unit: "characters", verb: "to have" },
    file: { unit: "bytes", verb: "to have" },
    array: { unit: "items", verb: "to have" },
    set: { unit: "items", verb: "to have" },
    map: { unit: "entries", verb: "to have" }
  };
  function getSizing(origin) {
    return Sizable[origin] ?? null;
  }
  const FormatDictionary = {
    regex: "input",
    email: "email address",
    url: "URL",
    emoji: "emoji",
    uuid: "UUID",
    uuidv4: "UUIDv4",
    uuidv6: "UUIDv6",
    nanoid: "nanoid",
    guid: "GUID",
    cuid: "cuid",
    cuid2: "cuid2",
    ulid: "ULID",
    xid: "XID",
    ksuid: "KSUID",
    datetime: "ISO datetime",
    date: "ISO date",
    time: "ISO time",
    duration: "ISO duration",
    ipv4: "IPv4 address",
    ipv6: "IPv6 address",
    mac: "MAC address",
    cidrv4: "IPv4 range",
    cidrv6: "IPv6 range",
    base64: "base64-encoded string",
    base64url: "base64url-encoded string",
    json_string: "JSON string",
    e164: "E.164 number",
    currency_code: "currency code",
    credit_card: "credit card number",
    iban: "IBAN",
    jwt: "JWT",
    template_literal: "input"
  };
  const TypeDictionary = {
    // Compatibility: "nan" -> "NaN" for display
    nan: "NaN"
    // All other type names omitted - they fall back to raw values via ?? operator
  };
  function getTypeName(type, input) {
    if (type === "number" && typeof input === "number" && !Number.isFinite(input)) {
      return String(input);
    }
    return TypeDictionary[type] ?? type;
  }
  return (issue2) => {
    switch (issue2.code) {
      case "invalid_type": {
        const expected = getTypeName(issue2.expected);
        const receivedType = parsedType(issue2.input);
        const received = getTypeName(receivedType, issue2.input);
        return `Invalid input: expected ${expected}, received ${received}`;
      }
      case "invalid_value":
        if (issue2.values.length === 1)
          return `Invalid input: expected ${stringifyPrimitive(issue2.values[0])}`;
        return `Invalid option: expected one of ${joinValues(issue2.values, "|")}`;
      case "too_big": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? "<=" : "<";
        const sizing = getSizing(issue2.origin);
        if (sizing)
          return `Too big: expected ${issue2.origin ?? "value"} to have ${adj}${issue2.maximum.toString()} ${sizing.unit ?? "elements"}`;
        return `Too big: expected ${issue2.origin ?? "value"} to be ${adj}${issue2.maximum.toString()}`;
      }
      case "too_small": {
        const adj = issue2.exact ? "exactly " : issue2.inclusive ? ">=" : ">";
        const sizing = getSizing(issue2.origin);
        if (sizing) {
          return `Too small: expected ${issue2.origin} to have ${adj}${issue2.minimum.toString()} ${sizing.unit}`;
        }
        return `Too small: expected ${issue2.origin} to be ${adj}${issue2.minimum.toString()}`;
      }
      case "invalid_format": {
        const _issue = issue2;
        if (_issue.format === "starts_with") {
          return `Invalid string: must start with "${_issue.prefix}"`;
        }
        if (_issue.format === "ends_with")
          return `Invalid string: must end with "${_issue.suffix}"`;
        if (_issue.format === "includes")
          return `Invalid string: must include "${_issue.includes}"`;
        if (_issue.format === "regex")
          return `Invalid string: must match pattern ${_issue.pattern}`;
        return `Invalid ${FormatDictionary[_issue.format] ?? issue2.format}`;
      }
      case "not_multiple_of":
        return `Invalid number: must be a multiple of ${issue2.divisor}`;
      case "unrecognized_keys":
        return `Unrecognized key${issue2.keys.length > 1 ? "s" : ""}: ${joinValues(issue2.keys, ", ")}`;
      case "invalid_key":
        return `Invalid key in ${issue2.origin}`;
      case "invalid_union":
        if (issue2.options && Array.isArray(issue2.options) && issue2.options.length > 0) {
          const opts = issue2.options.map((o) => `'${o}'`).join(" | ");
          return `Invalid discriminator value. Expected ${opts}`;
        }
        if (issue2.inclusive === false) {
          return "Invalid input: more than one option matched";
        }
        return "Invalid input";
      case "invalid_element":
        return `Invalid value in ${issue2.origin}`;
      default:
        return `Invalid input`;
    }
  };
};
function en_default() {
  return {
    localeError: error()
  };
}

// node_modules/zod/v4/core/registries.js
var _a2;
var $ZodRegistry = class {
  constructor() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
  }
  add(schema, ..._meta) {
    const meta2 = _meta[0];
    this._map.set(schema, meta2);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.set(meta2.id, schema);
    }
    return this;
  }
  clear() {
    this._map = /* @__PURE__ */ new WeakMap();
    this._idmap = /* @__PURE__ */ new Map();
    return this;
  }
  remove(schema) {
    const meta2 = this._map.get(schema);
    if (meta2 && typeof meta2 === "object" && "id" in meta2) {
      this._idmap.delete(meta2.id);
    }
    this._map.delete(schema);
    return this;
  }
  get(schema) {
    const p = schema._zod.parent;
    if (p) {
      const pm = { ...this.get(p) ?? {} };
      delete pm.id;
      const f = { ...pm, ...this._map.get(schema) };
      return Object.keys(f).length ? f : void 0;
    }
    return this._map.get(schema);
  }
  has(schema) {
    return this._map.has(schema);
  }
};
function registry() {
  return new $ZodRegistry();
}
(_a2 = globalThis).__zod_globalRegistry ?? (_a2.__zod_globalRegistry = registry());
var globalRegistry = globalThis.__zod_globalRegistry;

// node_modules/zod/v4/core/api.js
function snapshotChecks(def) {
  if (def.checks)
    def.checks = [...def.checks];
  return def;
}
// @__NO_SIDE_EFFECTS__
function _string(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedString(Class2, params) {
  return new Class2(snapshotChecks({ type: "string", coerce: true, ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _email(Class2, params) {
  return new Class2({
    type: "string",
    format: "email",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _guid(Class2, params) {
  return new Class2({
    type: "string",
    format: "guid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v4",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v6",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uuidv7(Class2, params) {
  return new Class2({
    type: "string",
    format: "uuid",
    check: "string_format",
    abort: false,
    version: "v7",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _url(Class2, params) {
  return new Class2({
    type: "string",
    format: "url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _emoji2(Class2, params) {
  return new Class2({
    type: "string",
    format: "emoji",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _nanoid(Class2, params) {
  return new Class2({
    type: "string",
    format: "nanoid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cuid2(Class2, params) {
  return new Class2({
    type: "string",
    format: "cuid2",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ulid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ulid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _xid(Class2, params) {
  return new Class2({
    type: "string",
    format: "xid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ksuid(Class2, params) {
  return new Class2({
    type: "string",
    format: "ksuid",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _ipv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "ipv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv4(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv4",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _cidrv6(Class2, params) {
  return new Class2({
    type: "string",
    format: "cidrv6",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _base64url(Class2, params) {
  return new Class2({
    type: "string",
    format: "base64url",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _e164(Class2, params) {
  return new Class2({
    type: "string",
    format: "e164",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _jwt(Class2, params) {
  return new Class2({
    type: "string",
    format: "jwt",
    check: "string_format",
    abort: false,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDateTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "datetime",
    check: "string_format",
    offset: false,
    local: false,
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDate(Class2, params) {
  return new Class2({
    type: "string",
    format: "date",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoTime(Class2, params) {
  return new Class2({
    type: "string",
    format: "time",
    check: "string_format",
    precision: null,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _isoDuration(Class2, params) {
  return new Class2({
    type: "string",
    format: "duration",
    check: "string_format",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _number(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _coercedNumber(Class2, params) {
  return new Class2(snapshotChecks({ type: "number", coerce: true, checks: [], ...normalizeParams(params) }));
}
// @__NO_SIDE_EFFECTS__
function _int(Class2, params) {
  return new Class2({
    type: "number",
    check: "number_format",
    abort: false,
    format: "safeint",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _boolean(Class2, params) {
  return new Class2({
    type: "boolean",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBoolean(Class2, params) {
  return new Class2({
    type: "boolean",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedBigint(Class2, params) {
  return new Class2({
    type: "bigint",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _unknown(Class2) {
  return new Class2({
    type: "unknown"
  });
}
// @__NO_SIDE_EFFECTS__
function _never(Class2, params) {
  return new Class2({
    type: "never",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _coercedDate(Class2, params) {
  return new Class2({
    type: "date",
    coerce: true,
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _lt(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _lte(value, params) {
  return new $ZodCheckLessThan({
    check: "less_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _gt(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: false
  });
}
// @__NO_SIDE_EFFECTS__
function _gte(value, params) {
  return new $ZodCheckGreaterThan({
    check: "greater_than",
    ...normalizeParams(params),
    value,
    inclusive: true
  });
}
// @__NO_SIDE_EFFECTS__
function _multipleOf(value, params) {
  return new $ZodCheckMultipleOf({
    check: "multiple_of",
    ...normalizeParams(params),
    value
  });
}
// @__NO_SIDE_EFFECTS__
function _maxLength(maximum, params) {
  const ch = new $ZodCheckMaxLength({
    check: "max_length",
    ...normalizeParams(params),
    maximum
  });
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _minLength(minimum, params) {
  return new $ZodCheckMinLength({
    check: "min_length",
    ...normalizeParams(params),
    minimum
  });
}
// @__NO_SIDE_EFFECTS__
function _length(length, params) {
  return new $ZodCheckLengthEquals({
    check: "length_equals",
    ...normalizeParams(params),
    length
  });
}
// @__NO_SIDE_EFFECTS__
function _regex(pattern, params) {
  return new $ZodCheckRegex({
    check: "string_format",
    format: "regex",
    ...normalizeParams(params),
    pattern
  });
}
// @__NO_SIDE_EFFECTS__
function _lowercase(params) {
  return new $ZodCheckLowerCase({
    check: "string_format",
    format: "lowercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _uppercase(params) {
  return new $ZodCheckUpperCase({
    check: "string_format",
    format: "uppercase",
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _includes(includes, params) {
  return new $ZodCheckIncludes({
    check: "string_format",
    format: "includes",
    ...normalizeParams(params),
    includes
  });
}
// @__NO_SIDE_EFFECTS__
function _startsWith(prefix, params) {
  return new $ZodCheckStartsWith({
    check: "string_format",
    format: "starts_with",
    ...normalizeParams(params),
    prefix
  });
}
// @__NO_SIDE_EFFECTS__
function _endsWith(suffix, params) {
  return new $ZodCheckEndsWith({
    check: "string_format",
    format: "ends_with",
    ...normalizeParams(params),
    suffix
  });
}
// @__NO_SIDE_EFFECTS__
function _overwrite(tx) {
  return new $ZodCheckOverwrite({
    check: "overwrite",
    tx
  });
}
// @__NO_SIDE_EFFECTS__
function _normalize(form) {
  return /* @__PURE__ */ _overwrite((input) => input.normalize(form));
}
// @__NO_SIDE_EFFECTS__
function _trim() {
  return /* @__PURE__ */ _overwrite((input) => input.trim());
}
// @__NO_SIDE_EFFECTS__
function _toLowerCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toLowerCase());
}
// @__NO_SIDE_EFFECTS__
function _toUpperCase() {
  return /* @__PURE__ */ _overwrite((input) => input.toUpperCase());
}
// @__NO_SIDE_EFFECTS__
function _slugify() {
  return /* @__PURE__ */ _overwrite((input) => slugify(input));
}
// @__NO_SIDE_EFFECTS__
function _array(Class2, element, params) {
  return new Class2({
    type: "array",
    element,
    // get element() {
    //   return element;
    // },
    ...normalizeParams(params)
  });
}
// @__NO_SIDE_EFFECTS__
function _refine(Class2, fn, _params) {
  const schema = new Class2({
    type: "custom",
    check: "custom",
    fn,
    ...normalizeParams(_params)
  });
  return schema;
}
// @__NO_SIDE_EFFECTS__
function _superRefine(fn, params) {
  const ch = /* @__PURE__ */ _check((payload) => {
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(issue(issue2, payload.value, ch._zod.def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = ch);
        _issue.continue ?? (_issue.continue = !ch._zod.def.abort);
        payload.issues.push(issue(_issue));
      }
    };
    return fn(payload.value, payload);
  }, params);
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _check(fn, params) {
  const ch = new $ZodCheck({
    check: "custom",
    ...normalizeParams(params)
  });
  ch._zod.check = fn;
  return ch;
}
// @__NO_SIDE_EFFECTS__
function _stringbool(Classes, _params) {
  const params = normalizeParams(_params);
  let truthyArray = params.truthy ?? ["true", "1", "yes", "on", "y", "enabled"];
  let falsyArray = params.falsy ?? ["false", "0", "no", "off", "n", "disabled"];
  if (params.case !== "sensitive") {
    truthyArray = truthyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
    falsyArray = falsyArray.map((v) => typeof v === "string" ? v.toLowerCase() : v);
  }
  const truthySet = new Set(truthyArray);
  const falsySet = new Set(falsyArray);
  const _Codec = Classes.Codec ?? $ZodCodec;
  const _Boolean = Classes.Boolean ?? $ZodBoolean;
  const _String = Classes.String ?? $ZodString;
  const stringSchema = new _String({ type: "string", error: params.error });
  const booleanSchema = new _Boolean({ type: "boolean", error: params.error });
  const codec = new _Codec({
    type: "pipe",
    in: stringSchema,
    out: booleanSchema,
    transform: ((input, payload) => {
      let data = input;
      if (params.case !== "sensitive")
        data = data.toLowerCase();
      if (truthySet.has(data)) {
        return true;
      } else if (falsySet.has(data)) {
        return false;
      } else {
        payload.issues.push({
          code: "invalid_value",
          expected: "stringbool",
          values: [...truthySet, ...falsySet],
          input: payload.value,
          inst: codec,
          continue: false
        });
        return {};
      }
    }),
    reverseTransform: ((input, _payload) => {
      if (input === true) {
        return truthyArray[0] || "true";
      } else {
        return falsyArray[0] || "false";
      }
    }),
    error: params.error
  });
  codec._zod.bag.truthy = truthyArray;
  codec._zod.bag.falsy = falsyArray;
  codec._zod.bag.case = params.case ?? "insensitive";
  return codec;
}

// node_modules/zod/v4/core/to-json-schema.js
function assignProps(target, ...sources) {
  for (const source of sources) {
    for (const key of Reflect.ownKeys(source)) {
      if (Object.prototype.propertyIsEnumerable.call(source, key)) {
        assignProp(target, key, source[key]);
      }
    }
  }
  return target;
}
function initializeContext(params) {
  let target = params?.target ?? "draft-2020-12";
  if (target === "draft-4")
    target = "draft-04";
  if (target === "draft-7")
    target = "draft-07";
  return {
    processors: params.processors ?? {},
    metadataRegistry: params?.metadata ?? globalRegistry,
    target,
    unrepresentable: params?.unrepresentable ?? "throw",
    override: params?.override ?? (() => {
    }),
    io: params?.io ?? "output",
    counter: 0,
    seen: /* @__PURE__ */ new Map(),
    sharedDefsExtractedFor: void 0,
    sharedEmitDoneFor: void 0,
    cycles: params?.cycles ?? "ref",
    reused: params?.reused ?? "inline",
    intersections: [],
    deferred: [],
    external: params?.external ?? void 0
  };
}
function handleUnrepresentable(schema, ctx, json, params, message) {
  const result = typeof ctx.unrepresentable === "function" ? ctx.unrepresentable({ zodSchema: schema, path: params.path, message }) : ctx.unrepresentable;
  if (result === "any")
    return false;
  if (result === void 0 || result === "throw")
    throw new Error(message);
  Object.assign(json, result);
  return true;
}
function processSchema(schema, ctx, _params = { path: [], schemaPath: [] }) {
  var _a3;
  const def = schema._zod.def;
  const seen = ctx.seen.get(schema);
  if (seen) {
    seen.count++;
    const isCycle = _params.schemaPath.includes(schema);
    if (isCycle) {
      seen.cycle = _params.path;
    }
    return seen.schema;
  }
  const result = { schema: {}, count: 1, cycle: void 0, path: _params.path };
  ctx.seen.set(schema, result);
  ctx.sharedDefsExtractedFor = void 0;
  ctx.sharedEmitDoneFor = void 0;
  const overrideSchema = schema._zod.toJSONSchema?.();
  if (overrideSchema) {
    result.schema = overrideSchema;
  } else {
    const params = {
      ..._params,
      schemaPath: [..._params.schemaPath, schema],
      path: _params.path
    };
    if (schema._zod.processJSONSchema) {
      schema._zod.processJSONSchema(ctx, result.schema, params);
    } else {
      const _json = result.schema;
      const processor = ctx.processors[def.type];
      if (!processor) {
        throw new Error(`[toJSONSchema]: Non-representable type encountered: ${def.type}`);
      }
      processor(schema, ctx, _json, params);
    }
    const parent = schema._zod.parent;
    if (parent) {
      if (!result.ref)
        result.ref = parent;
      processSchema(parent, ctx, params);
      ctx.seen.get(parent).isParent = true;
    }
  }
  const meta2 = ctx.metadataRegistry.get(schema);
  if (meta2)
    assignProps(result.schema, meta2);
  if (ctx.io === "input" && isTransforming(schema)) {
    delete result.schema.examples;
    delete result.schema.default;
  }
  if (ctx.io === "input" && "_prefault" in result.schema)
    (_a3 = result.schema).default ?? (_a3.default = result.schema._prefault);
  delete result.schema._prefault;
  const _result = ctx.seen.get(schema);
  return _result.schema;
}
function encodeJSONPointerSegment(segment) {
  return segment.replace(/~/g, "~0").replace(/\//g, "~1");
}
function extractDefs(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  if (ctx.external && ctx.sharedDefsExtractedFor === ctx.external)
    return;
  const idToSchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.entries()) {
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      const existing = idToSchema.get(id);
      if (existing && existing !== entry[0]) {
        throw new Error(`Duplicate schema id "${id}" detected during JSON Schema conversion. Two different schemas cannot share the same id when converted together.`);
      }
      idToSchema.set(id, entry[0]);
    }
  }
  const makeURI = (entry) => {
    const defsSegment = ctx.target === "draft-2020-12" ? "$defs" : "definitions";
    if (ctx.external) {
      const externalId = ctx.external.registry.get(entry[0])?.id;
      const uriGenerator = ctx.external.uri ?? ((id2) => id2);
      if (externalId) {
        return { ref: uriGenerator(externalId) };
      }
      const id = entry[1].defId ?? entry[1].schema.id ?? `schema${ctx.counter++}`;
      entry[1].defId = id;
      return { defId: id, ref: `${uriGenerator("__shared")}#/${defsSegment}/${encodeJSONPointerSegment(id)}` };
    }
    const uriPrefix = `#`;
    const defUriPrefix = `${uriPrefix}/${defsSegment}/`;
    if (entry[1] === root && !entry[1].schema.id) {
      return { ref: uriPrefix };
    }
    const defId = entry[1].schema.id ?? `__schema${ctx.counter++}`;
    return { defId, ref: defUriPrefix + encodeJSONPointerSegment(defId) };
  };
  const extractToDef = (entry) => {
    if (entry[1].schema.$ref) {
      return;
    }
    const seen = entry[1];
    const { ref, defId } = makeURI(entry);
    seen.def = { ...seen.schema };
    if (defId)
      seen.defId = defId;
    const schema2 = seen.schema;
    for (const key in schema2) {
      delete schema2[key];
    }
    schema2.$ref = ref;
  };
  if (ctx.cycles === "throw") {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.cycle) {
        throw new Error(`Cycle detected: #/${seen.cycle?.join("/")}/<root>

Set the \`cycles\` parameter to \`"ref"\` to resolve cyclical schemas with defs.`);
      }
    }
  }
  for (const entry of ctx.seen.entries()) {
    const seen = entry[1];
    if (schema === entry[0]) {
      extractToDef(entry);
      continue;
    }
    if (ctx.external) {
      const ext = ctx.external.registry.get(entry[0])?.id;
      if (schema !== entry[0] && ext) {
        extractToDef(entry);
        continue;
      }
    }
    const id = ctx.metadataRegistry.get(entry[0])?.id;
    if (id) {
      extractToDef(entry);
      continue;
    }
    if (seen.cycle) {
      extractToDef(entry);
      continue;
    }
    if (seen.count > 1) {
      if (ctx.reused === "ref") {
        extractToDef(entry);
      }
    }
  }
  if (ctx.external)
    ctx.sharedDefsExtractedFor = ctx.external;
}
function compactTypeUnion(schema) {
  const options = schema.anyOf;
  if (!Array.isArray(options) || options.length === 0 || schema.type !== void 0)
    return;
  const types = [];
  for (const option of options) {
    if (!option || typeof option !== "object")
      return;
    compactTypeUnion(option);
    const keys = Object.keys(option);
    if (keys.length !== 1 || keys[0] !== "type")
      return;
    const type = option.type;
    for (const member of Array.isArray(type) ? type : [type]) {
      if (typeof member !== "string")
        return;
      if (!types.includes(member))
        types.push(member);
    }
  }
  delete schema.anyOf;
  schema.type = types.length === 1 ? types[0] : types;
}
var FOLDABLE_KEYS = /* @__PURE__ */ new Set(["type", "properties", "required", "additionalProperties"]);
var UNION_KEYS = ["oneOf", "anyOf"];
function undeclaredConstraint(member) {
  const extra = member.additionalProperties;
  if (extra === void 0 || extra === false || typeof extra !== "object" || extra === null)
    return null;
  return Object.keys(extra).length ? extra : null;
}
function foldObjects(members2) {
  const objects = [];
  for (const member of members2) {
    if (typeof member !== "object" || member.type !== "object")
      return null;
    for (const key in member) {
      if (!FOLDABLE_KEYS.has(key))
        return null;
    }
    objects.push(member);
  }
  const properties = {};
  const required2 = /* @__PURE__ */ new Set();
  for (const object2 of objects) {
    for (const key in object2.properties) {
      if (Object.prototype.hasOwnProperty.call(properties, key))
        continue;
      const parts = [];
      for (const other of objects) {
        const part = other.properties?.[key] ?? undeclaredConstraint(other);
        if (part === null || part === void 0)
          continue;
        if (!parts.some((seen) => JSON.stringify(seen) === JSON.stringify(part)))
          parts.push(part);
      }
      const merged = parts.length === 1 ? parts[0] : foldObjects(parts) ?? { allOf: parts };
      assignProp(properties, key, merged);
    }
    for (const key of object2.required ?? [])
      required2.add(key);
  }
  const folded = { type: "object", properties };
  if (required2.size)
    folded.required = [...required2];
  if (objects.every((object2) => object2.additionalProperties === false)) {
    folded.additionalProperties = false;
  } else {
    const constraints = [];
    for (const object2 of objects) {
      const constraint = undeclaredConstraint(object2);
      if (constraint && !constraints.some((seen) => JSON.stringify(seen) === JSON.stringify(constraint)))
        constraints.push(constraint);
    }
    if (constraints.length === 1)
      folded.additionalProperties = constraints[0];
    else if (constraints.length > 1)
      folded.additionalProperties = { allOf: constraints };
  }
  return folded;
}
function foldIntersection(json) {
  const allOf = json.allOf;
  if (!Array.isArray(allOf) || allOf.length < 2)
    return;
  for (const key of FOLDABLE_KEYS)
    if (key in json)
      return;
  const unions = allOf.filter((m) => UNION_KEYS.some((k) => Array.isArray(m[k])));
  let folded = null;
  if (!unions.length) {
    folded = foldObjects(allOf);
  } else {
    const union2 = unions[0];
    const keyword = UNION_KEYS.find((k) => Array.isArray(union2[k]));
    if (Object.keys(union2).length !== 1)
      return;
    const rest = allOf.filter((m) => m !== union2);
    const branches = union2[keyword].map((branch) => foldObjects([...rest, branch]));
    if (branches.some((b) => !b))
      return;
    folded = { [keyword]: branches };
  }
  if (!folded)
    return;
  delete json.allOf;
  assignProps(json, folded);
}
function finalize(ctx, schema) {
  const root = ctx.seen.get(schema);
  if (!root)
    throw new Error("Unprocessed schema. This is a bug in Zod.");
  const flattenRef = (zodSchema) => {
    const seen = ctx.seen.get(zodSchema);
    if (seen.ref === null)
      return;
    const schema2 = seen.def ?? seen.schema;
    const _cached = { ...schema2 };
    const ref = seen.ref;
    seen.ref = null;
    if (ref) {
      flattenRef(ref);
      const refSeen = ctx.seen.get(ref);
      const refSchema = refSeen.schema;
      if (refSchema.$ref && (ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0")) {
        schema2.allOf = schema2.allOf ?? [];
        schema2.allOf.push(refSchema);
      } else {
        assignProps(schema2, refSchema);
      }
      assignProps(schema2, _cached);
      const isParentRef = zodSchema._zod.parent === ref;
      if (isParentRef) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (!(key in _cached)) {
            delete schema2[key];
          }
        }
      }
      if (refSchema.$ref && refSeen.def) {
        for (const key in schema2) {
          if (key === "$ref" || key === "allOf")
            continue;
          if (key in refSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(refSeen.def[key])) {
            delete schema2[key];
          }
        }
      }
    }
    const parent = zodSchema._zod.parent;
    if (parent && parent !== ref) {
      flattenRef(parent);
      const parentSeen = ctx.seen.get(parent);
      if (parentSeen?.schema.$ref) {
        schema2.$ref = parentSeen.schema.$ref;
        if (parentSeen.def) {
          for (const key in schema2) {
            if (key === "$ref" || key === "allOf")
              continue;
            if (key in parentSeen.def && JSON.stringify(schema2[key]) === JSON.stringify(parentSeen.def[key])) {
              delete schema2[key];
            }
          }
        }
      }
    }
    ctx.override({
      zodSchema,
      jsonSchema: schema2,
      path: seen.path ?? []
    });
  };
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of [...ctx.seen.entries()].reverse()) {
      flattenRef(entry[0]);
    }
    if (ctx.target !== "openapi-3.0") {
      for (const entry of ctx.seen.entries()) {
        compactTypeUnion(entry[1].def ?? entry[1].schema);
      }
    }
    for (const rewrite of ctx.deferred)
      rewrite();
    if (ctx.intersections.length) {
      const carriers = /* @__PURE__ */ new Map();
      for (const seen of ctx.seen.values()) {
        for (const json of [seen.schema, seen.def]) {
          const allOf = json?.allOf;
          if (!Array.isArray(allOf))
            continue;
          const existing = carriers.get(allOf);
          if (existing)
            existing.push(json);
          else
            carriers.set(allOf, [json]);
        }
      }
      for (const allOf of ctx.intersections) {
        for (const json of carriers.get(allOf) ?? [])
          foldIntersection(json);
      }
    }
  }
  const result = {};
  if (ctx.target === "draft-2020-12") {
    result.$schema = "https://json-schema.org/draft/2020-12/schema";
  } else if (ctx.target === "draft-07") {
    result.$schema = "http://json-schema.org/draft-07/schema#";
  } else if (ctx.target === "draft-04") {
    result.$schema = "http://json-schema.org/draft-04/schema#";
  } else if (ctx.target === "openapi-3.0") {
  } else {
  }
  if (ctx.external?.uri) {
    const id = ctx.external.registry.get(schema)?.id;
    if (!id)
      throw new Error("Schema is missing an `id` property");
    result.$id = ctx.external.uri(id);
  }
  assignProps(result, root.defId ? root.schema : root.def ?? root.schema);
  const rootMetaId = ctx.metadataRegistry.get(schema)?.id;
  if (rootMetaId !== void 0 && result.id === rootMetaId)
    delete result.id;
  const defs = ctx.external?.defs ?? {};
  if (!ctx.external || ctx.sharedEmitDoneFor !== ctx.external) {
    for (const entry of ctx.seen.entries()) {
      const seen = entry[1];
      if (seen.def && seen.defId) {
        if (seen.def.id === seen.defId)
          delete seen.def.id;
        assignProp(defs, seen.defId, seen.def);
      }
    }
  }
  if (ctx.external)
    ctx.sharedEmitDoneFor = ctx.external;
  if (ctx.external) {
  } else {
    if (Object.keys(defs).length > 0) {
      if (ctx.target === "draft-2020-12") {
        result.$defs = defs;
      } else {
        result.definitions = defs;
      }
    }
  }
  try {
    const finalized = JSON.parse(JSON.stringify(result));
    Object.defineProperty(finalized, "~standard", {
      value: {
        ...schema["~standard"],
        jsonSchema: {
          input: createStandardJSONSchemaMethod(schema, "input", ctx.processors),
          output: createStandardJSONSchemaMethod(schema, "output", ctx.processors)
        }
      },
      enumerable: false,
      writable: false
    });
    return finalized;
  } catch (_err) {
    throw new Error("Error converting schema to JSON.");
  }
}
function isTransforming(_schema, _ctx) {
  const ctx = _ctx ?? { seen: /* @__PURE__ */ new Set() };
  if (ctx.seen.has(_schema))
    return false;
  ctx.seen.add(_schema);
  const def = _schema._zod.def;
  if (def.type === "transform")
    return true;
  if (def.type === "array")
    return isTransforming(def.element, ctx);
  if (def.type === "set")
    return isTransforming(def.valueType, ctx);
  if (def.type === "lazy")
    return isTransforming(def.getter(), ctx);
  if (def.type === "promise" || def.type === "optional" || def.type === "nonoptional" || def.type === "nullable" || def.type === "readonly" || def.type === "default" || def.type === "prefault" || def.type === "catch") {
    return isTransforming(def.innerType, ctx);
  }
  if (def.type === "intersection") {
    return isTransforming(def.left, ctx) || isTransforming(def.right, ctx);
  }
  if (def.type === "record" || def.type === "map") {
    return isTransforming(def.keyType, ctx) || isTransforming(def.valueType, ctx);
  }
  if (def.type === "pipe") {
    if (_schema._zod.traits.has("$ZodCodec"))
      return true;
    return isTransforming(def.in, ctx) || isTransforming(def.out, ctx);
  }
  if (def.type === "object") {
    for (const key in def.shape) {
      if (isTransforming(def.shape[key], ctx))
        return true;
    }
    return false;
  }
  if (def.type === "union") {
    for (const option of def.options) {
      if (isTransforming(option, ctx))
        return true;
    }
    return false;
  }
  if (def.type === "tuple") {
    for (const item of def.items) {
      if (isTransforming(item, ctx))
        return true;
    }
    if (def.rest && isTransforming(def.rest, ctx))
      return true;
    return false;
  }
  return false;
}
var createToJSONSchemaMethod = (schema, processors = {}) => (params) => {
  const ctx = initializeContext({ ...params, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};
var createStandardJSONSchemaMethod = (schema, io, processors = {}) => (params) => {
  const { libraryOptions, target } = params ?? {};
  const ctx = initializeContext({ ...libraryOptions ?? {}, target, io, processors });
  processSchema(schema, ctx);
  extractDefs(ctx, schema);
  return finalize(ctx, schema);
};

// node_modules/zod/v4/core/json-schema-processors.js
var narrowMin = (agg, key, value) => {
  if (agg[key] === void 0 || value > agg[key])
    agg[key] = value;
};
var narrowMax = (agg, key, value) => {
  if (agg[key] === void 0 || value < agg[key])
    agg[key] = value;
};
var narrowBoth = (agg, value) => {
  narrowMin(agg, "minimum", value);
  narrowMax(agg, "maximum", value);
};
var addDivisor = (agg, value) => {
  agg.multipleOf ?? (agg.multipleOf = []);
  if (!agg.multipleOf.includes(value))
    agg.multipleOf.push(value);
};
var addPattern = (agg, pattern) => {
  agg.patterns ?? (agg.patterns = /* @__PURE__ */ new Set());
  agg.patterns.add(pattern);
};
var intersectMime = (agg, mime) => {
  agg.mime = agg.mime ? agg.mime.filter((m) => mime.includes(m)) : [...mime];
};
var setFormat = (agg, format) => {
  agg.format = format;
  if (format.includes("int"))
    agg.isInt = true;
};
var minContributor = (agg, def) => narrowMin(agg, "minimum", def.minimum);
var maxContributor = (agg, def) => narrowMax(agg, "maximum", def.maximum);
var formatContributor = (ranges) => (agg, def) => {
  setFormat(agg, def.format);
  const [minimum, maximum] = ranges[def.format];
  narrowMin(agg, "minimum", minimum);
  narrowMax(agg, "maximum", maximum);
};
var contributors = {
  greater_than: (agg, def) => narrowMin(agg, def.inclusive ? "minimum" : "exclusiveMinimum", def.value),
  less_than: (agg, def) => narrowMax(agg, def.inclusive ? "maximum" : "exclusiveMaximum", def.value),
  multiple_of: (agg, def) => addDivisor(agg, def.value),
  number_format: formatContributor(NUMBER_FORMAT_RANGES),
  bigint_format: formatContributor(BIGINT_FORMAT_RANGES),
  min_length: minContributor,
  max_length: maxContributor,
  length_equals: (agg, def) => narrowBoth(agg, def.length),
  min_size: minContributor,
  max_size: maxContributor,
  size_equals: (agg, def) => narrowBoth(agg, def.size),
  string_format: (agg, def) => {
    setFormat(agg, def.format);
    if (def.pattern)
      addPattern(agg, def.pattern);
    if (def.format === "base64" || def.format === "base64url")
      agg.contentEncoding = def.format;
    if (def.local || def.precision === -1)
      agg.laxFormat = true;
  },
  mime_type: (agg, def) => intersectMime(agg, def.mime)
};
function aggregateChecks(schema) {
  const agg = {};
  const def = schema._zod.def;
  const list = schema._zod.traits.has("$ZodCheck") ? [schema, ...def.checks ?? []] : def.checks ?? [];
  for (const ch of list)
    contributors[ch._zod.def.check]?.(agg, ch._zod.def);
  const bag = schema._zod.bag;
  if (bag.minimum !== void 0)
    narrowMin(agg, "minimum", bag.minimum);
  if (bag.exclusiveMinimum !== void 0)
    narrowMin(agg, "exclusiveMinimum", bag.exclusiveMinimum);
  if (bag.maximum !== void 0)
    narrowMax(agg, "maximum", bag.maximum);
  if (bag.exclusiveMaximum !== void 0)
    narrowMax(agg, "exclusiveMaximum", bag.exclusiveMaximum);
  if (bag.multipleOf !== void 0)
    addDivisor(agg, bag.multipleOf);
  if (bag.format !== void 0) {
    agg.format ?? (agg.format = bag.format);
    if (bag.format.includes("int"))
      agg.isInt = true;
  }
  if (bag.mime)
    intersectMime(agg, bag.mime);
  for (const pattern of bag.patterns ?? [])
    addPattern(agg, pattern);
  return agg;
}
var formatMap = {
  guid: "uuid",
  url: "uri",
  datetime: "date-time",
  json_string: "json-string",
  regex: ""
  // do not set
};
var exactPatterns = /* @__PURE__ */ new Map([
  [base64Charset, base64],
  [base64urlCharset, base64url]
]);
var exactPattern = (p) => exactPatterns.get(p) ?? p;
var stringProcessor = (schema, ctx, _json, _params) => {
  const json = _json;
  json.type = "string";
  const { minimum, maximum, format, patterns, contentEncoding, laxFormat } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minLength = minimum;
  if (typeof maximum === "number")
    json.maxLength = maximum;
  if (format) {
    json.format = formatMap[format] ?? format;
    if (json.format === "")
      delete json.format;
    if (format === "time" || laxFormat) {
      delete json.format;
    }
  }
  if (contentEncoding)
    json.contentEncoding = contentEncoding;
  if (patterns && patterns.size > 0) {
    const patternList = [...patterns].map(exactPattern);
    if (patternList.length === 1)
      json.pattern = patternList[0].source;
    else if (patternList.length > 1) {
      json.allOf = [
        ...patternList.map((regex) => ({
          ...ctx.target === "draft-07" || ctx.target === "draft-04" || ctx.target === "openapi-3.0" ? { type: "string" } : {},
          pattern: regex.source
        }))
      ];
    }
  }
};
var numberProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const { minimum, maximum, multipleOf, exclusiveMaximum, exclusiveMinimum, isInt } = aggregateChecks(schema);
  json.type = isInt ? "integer" : "number";
  const exMin = typeof exclusiveMinimum === "number" && exclusiveMinimum >= (minimum ?? Number.NEGATIVE_INFINITY);
  const exMax = typeof exclusiveMaximum === "number" && exclusiveMaximum <= (maximum ?? Number.POSITIVE_INFINITY);
  const legacy = ctx.target === "draft-04" || ctx.target === "openapi-3.0";
  if (exMin) {
    if (legacy) {
      json.minimum = exclusiveMinimum;
      json.exclusiveMinimum = true;
    } else {
      json.exclusiveMinimum = exclusiveMinimum;
    }
  } else if (typeof minimum === "number") {
    json.minimum = minimum;
  }
  if (exMax) {
    if (legacy) {
      json.maximum = exclusiveMaximum;
      json.exclusiveMaximum = true;
    } else {
      json.exclusiveMaximum = exclusiveMaximum;
    }
  } else if (typeof maximum === "number") {
    json.maximum = maximum;
  }
  if (multipleOf) {
    const divisors = /* @__PURE__ */ new Set();
    for (const divisor of multipleOf) {
      if (Number.isFinite(divisor) && divisor !== 0)
        divisors.add(Math.abs(divisor));
      else
        handleUnrepresentable(schema, ctx, json, params, `A multipleOf divisor of ${divisor} cannot be represented in JSON Schema`);
    }
    const [first, ...rest] = divisors;
    if (first !== void 0)
      json.multipleOf = first;
    if (rest.length)
      json.allOf = [...json.allOf ?? [], ...rest.map((m) => ({ multipleOf: m }))];
  }
};
var booleanProcessor = (_schema, _ctx, json, _params) => {
  json.type = "boolean";
};
var bigintProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "BigInt cannot be represented in JSON Schema");
};
var neverProcessor = (_schema, _ctx, json, _params) => {
  json.not = {};
};
var unknownProcessor = (_schema, _ctx, _json, _params) => {
};
var dateProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Date cannot be represented in JSON Schema");
};
var enumProcessor = (schema, _ctx, json, _params) => {
  const def = schema._zod.def;
  const values = getEnumValues(def.entries);
  if (values.length === 0) {
    json.not = {};
    return;
  }
  if (values.every((v) => typeof v === "number"))
    json.type = "number";
  if (values.every((v) => typeof v === "string"))
    json.type = "string";
  json.enum = values;
};
var literalProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  if (def.values.length === 0) {
    json.not = {};
    return;
  }
  const vals = [];
  for (const val of def.values) {
    if (val === void 0) {
      if (handleUnrepresentable(schema, ctx, json, params, "Literal `undefined` cannot be represented in JSON Schema"))
        return;
    } else if (typeof val === "bigint") {
      if (handleUnrepresentable(schema, ctx, json, params, "BigInt literals cannot be represented in JSON Schema"))
        return;
      vals.push(Number(val));
    } else {
      vals.push(val);
    }
  }
  if (vals.length === 0) {
  } else if (vals.length === 1) {
    const val = vals[0];
    json.type = val === null ? "null" : typeof val;
    if (ctx.target === "draft-04" || ctx.target === "openapi-3.0") {
      json.enum = [val];
    } else {
      json.const = val;
    }
  } else {
    if (vals.every((v) => typeof v === "number"))
      json.type = "number";
    if (vals.every((v) => typeof v === "string"))
      json.type = "string";
    if (vals.every((v) => typeof v === "boolean"))
      json.type = "boolean";
    if (vals.every((v) => v === null))
      json.type = "null";
    json.enum = vals;
  }
};
var customProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Custom types cannot be represented in JSON Schema");
};
var transformProcessor = (schema, ctx, json, params) => {
  handleUnrepresentable(schema, ctx, json, params, "Transforms cannot be represented in JSON Schema");
};
var arrayProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
  json.type = "array";
  json.items = processSchema(def.element, ctx, {
    ...params,
    path: [...params.path, "items"]
  });
};
function inputOptin(schema) {
  const def = schema._zod.def;
  if (def.type === "pipe" && def.in._zod.traits.has("$ZodTransform")) {
    return inputOptin(def.out);
  }
  if (def.type === "catch") {
    return inputOptin(def.innerType);
  }
  return schema._zod.optin;
}
var objectProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  const shape = def.shape;
  const symbolKeys = Object.getOwnPropertySymbols(shape);
  if (symbolKeys.length && handleUnrepresentable(schema, ctx, json, params, "Symbol keys cannot be represented in JSON Schema")) {
    return;
  }
  json.type = "object";
  json.properties = {};
  for (const key in shape) {
    assignProp(json.properties, key, processSchema(shape[key], ctx, {
      ...params,
      path: [...params.path, "properties", key]
    }));
  }
  const requiredKeys = [];
  for (const key of Object.keys(shape)) {
    const field = def.shape[key];
    if (ctx.io === "input" ? inputOptin(field) === void 0 : field._zod.optout === void 0) {
      requiredKeys.push(key);
    }
  }
  if (requiredKeys.length > 0) {
    json.required = requiredKeys;
  }
  if (def.catchall?._zod.def.type === "never") {
    json.additionalProperties = false;
  } else if (!def.catchall) {
    if (ctx.io === "output")
      json.additionalProperties = false;
  } else if (def.catchall) {
    json.additionalProperties = processSchema(def.catchall, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
};
var unionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const isExclusive = def.inclusive === false;
  const options = def.options.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, isExclusive ? "oneOf" : "anyOf", i]
  }));
  if (isExclusive) {
    json.oneOf = options;
  } else {
    json.anyOf = options;
  }
};
var intersectionProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const a = processSchema(def.left, ctx, {
    ...params,
    path: [...params.path, "allOf", 0]
  });
  const b = processSchema(def.right, ctx, {
    ...params,
    path: [...params.path, "allOf", 1]
  });
  const isSimpleIntersection = (val) => "allOf" in val && Object.keys(val).length === 1;
  const allOf = [
    ...isSimpleIntersection(a) ? a.allOf : [a],
    ...isSimpleIntersection(b) ? b.allOf : [b]
  ];
  json.allOf = allOf;
  ctx.intersections.push(allOf);
};
var tupleProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "array";
  const prefixPath = ctx.target === "draft-2020-12" ? "prefixItems" : "items";
  const restPath = ctx.target === "draft-2020-12" ? "items" : ctx.target === "openapi-3.0" ? "items" : "additionalItems";
  const prefixItems = def.items.map((x, i) => processSchema(x, ctx, {
    ...params,
    path: [...params.path, prefixPath, i]
  }));
  const rest = def.rest ? processSchema(def.rest, ctx, {
    ...params,
    path: [...params.path, restPath, ...ctx.target === "openapi-3.0" ? [def.items.length] : []]
  }) : null;
  let minItems = def.items.length;
  while (minItems > 0) {
    const item = def.items[minItems - 1];
    const optional2 = ctx.io === "input" ? inputOptin(item) !== void 0 : item._zod.optout === "optional";
    if (!optional2)
      break;
    minItems--;
  }
  const maxItems = def.items.length;
  const isClosed = !def.rest;
  if (ctx.target === "draft-2020-12") {
    json.prefixItems = prefixItems;
    if (isClosed) {
      json.items = false;
    } else if (rest) {
      json.items = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else if (ctx.target === "openapi-3.0") {
    json.items = {
      anyOf: prefixItems
    };
    if (rest) {
      json.items.anyOf.push(rest);
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  } else {
    json.items = prefixItems;
    if (isClosed) {
      json.additionalItems = false;
    } else if (rest) {
      json.additionalItems = rest;
    }
    if (minItems > 0)
      json.minItems = minItems;
    if (isClosed)
      json.maxItems = maxItems;
  }
  const { minimum, maximum } = aggregateChecks(schema);
  if (typeof minimum === "number")
    json.minItems = minimum;
  if (typeof maximum === "number")
    json.maxItems = maximum;
};
function stringifyKeyNames(bySchema, json, visited) {
  if (json.$ref) {
    if (visited.has(json))
      return json;
    visited.add(json);
    const def = bySchema.get(json)?.def;
    if (!def)
      return json;
    const inlined = stringifyKeyNames(bySchema, def, visited);
    return inlined === def ? json : inlined;
  }
  for (const keyword of ["anyOf", "oneOf"]) {
    const branches = json[keyword];
    if (!Array.isArray(branches))
      continue;
    const mapped = branches.map((branch) => stringifyKeyNames(bySchema, branch, visited));
    if (mapped.some((branch, i) => branch !== branches[i]))
      json = { ...json, [keyword]: mapped };
  }
  const types = Array.isArray(json.type) ? json.type : [json.type];
  const numericType = !types.includes("string") && types.some((t) => t === "number" || t === "integer");
  const values = json.enum ?? (json.const !== void 0 ? [json.const] : void 0);
  if (!numericType && !values?.some((v) => typeof v === "number"))
    return json;
  const { minimum, maximum, exclusiveMinimum, exclusiveMaximum, multipleOf, format, id, ...rest } = json;
  if (rest.enum)
    rest.enum = rest.enum.map((v) => typeof v === "number" ? String(v) : v);
  else if (typeof rest.const === "number")
    rest.const = String(rest.const);
  if (!numericType)
    return rest;
  rest.type = "string";
  if (!values)
    rest.pattern = (types.includes("number") ? number : integer).source;
  return rest;
}
var pendingRecords = /* @__PURE__ */ new WeakMap();
function rewriteKeyNames(ctx) {
  const bySchema = /* @__PURE__ */ new Map();
  for (const entry of ctx.seen.values()) {
    if (entry.def && !bySchema.has(entry.schema))
      bySchema.set(entry.schema, entry);
  }
  const rewrites = /* @__PURE__ */ new Map();
  for (const record2 of pendingRecords.get(ctx) ?? []) {
    const seen = ctx.seen.get(record2);
    const names2 = (seen?.def ?? seen?.schema)?.propertyNames;
    if (!names2 || names2 === true || rewrites.has(names2))
      continue;
    const rewritten = stringifyKeyNames(bySchema, names2, /* @__PURE__ */ new Set());
    if (rewritten !== names2)
      rewrites.set(names2, rewritten);
  }
  if (!rewrites.size)
    return;
  for (const entry of ctx.seen.values()) {
    for (const carrier of [entry.schema, entry.def]) {
      const rewritten = carrier && rewrites.get(carrier.propertyNames);
      if (rewritten)
        carrier.propertyNames = rewritten;
    }
  }
}
var recordProcessor = (schema, ctx, _json, params) => {
  const json = _json;
  const def = schema._zod.def;
  json.type = "object";
  const keyType = def.keyType;
  const patterns = aggregateChecks(keyType).patterns;
  if (def.mode === "loose" && patterns && patterns.size > 0) {
    const valueSchema = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "patternProperties", "*"]
    });
    json.patternProperties = {};
    for (const pattern of patterns) {
      assignProp(json.patternProperties, exactPattern(pattern).source, valueSchema);
    }
  } else {
    if (ctx.target === "draft-07" || ctx.target === "draft-2020-12") {
      json.propertyNames = processSchema(def.keyType, ctx, {
        ...params,
        path: [...params.path, "propertyNames"]
      });
      let pending = pendingRecords.get(ctx);
      if (!pending) {
        pending = [];
        pendingRecords.set(ctx, pending);
        ctx.deferred.push(() => rewriteKeyNames(ctx));
      }
      pending.push(schema);
    }
    json.additionalProperties = processSchema(def.valueType, ctx, {
      ...params,
      path: [...params.path, "additionalProperties"]
    });
  }
  const keyValues = keyType._zod.values;
  const omittableOnInput = ctx.io === "input" && inputOptin(def.valueType) !== void 0;
  if (keyValues && !def.partial && !omittableOnInput) {
    const validKeyValues = [...keyValues].filter((v) => typeof v === "string" || typeof v === "number");
    if (validKeyValues.length > 0) {
      json.required = validKeyValues.map(String);
    }
  }
};
var nullableProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  const inner = processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  if (ctx.target === "openapi-3.0") {
    seen.ref = def.innerType;
    json.nullable = true;
  } else {
    json.anyOf = [inner, { type: "null" }];
  }
};
var nonoptionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};
var UNREPRESENTABLE_DEFAULT = /* @__PURE__ */ Symbol();
function serializeDefaultValue(value, schema, ctx, json, params) {
  let unrepresentable = false;
  const serialized = JSON.stringify(value, (_, val) => {
    if (typeof val !== "bigint")
      return val;
    unrepresentable = true;
    return null;
  });
  if (!unrepresentable)
    return JSON.parse(serialized);
  handleUnrepresentable(schema, ctx, json, params, "BigInt defaults cannot be represented in JSON Schema");
  return UNREPRESENTABLE_DEFAULT;
}
var defaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json.default = value;
};
var prefaultProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  if (ctx.io !== "input")
    return;
  const value = serializeDefaultValue(def.defaultValue, schema, ctx, json, params);
  if (value !== UNREPRESENTABLE_DEFAULT)
    json._prefault = value;
};
var catchProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  let catchValue;
  try {
    catchValue = def.catchValue(void 0);
  } catch {
    handleUnrepresentable(schema, ctx, json, params, "Dynamic catch values are not supported in JSON Schema");
    return;
  }
  json.default = catchValue;
};
var pipeProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  const inIsTransform = def.in._zod.traits.has("$ZodTransform");
  const innerType = ctx.io === "input" ? inIsTransform ? def.out : def.in : def.out;
  processSchema(innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = innerType;
};
var readonlyProcessor = (schema, ctx, json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
  json.readOnly = true;
};
var optionalProcessor = (schema, ctx, _json, params) => {
  const def = schema._zod.def;
  processSchema(def.innerType, ctx, params);
  const seen = ctx.seen.get(schema);
  seen.ref = def.innerType;
};

// node_modules/zod/v4/classic/errors.js
var _installedErrorProtos = /* @__PURE__ */ new WeakSet([Object.prototype, Error.prototype]);
function _lazyMethod(proto, key, make) {
  Object.defineProperty(proto, key, {
    configurable: true,
    enumerable: false,
    get() {
      const value = make(this);
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
      return value;
    },
    set(value) {
      Object.defineProperty(this, key, { value, configurable: true, writable: true });
    }
  });
}
var initializer2 = (inst, issues) => {
  $ZodError.init(inst, issues);
  inst.name = "ZodError";
  const proto = Object.getPrototypeOf(inst);
  if (_installedErrorProtos.has(proto))
    return;
  _installedErrorProtos.add(proto);
  _lazyMethod(proto, "format", (self) => (mapper) => formatError(self, mapper));
  _lazyMethod(proto, "flatten", (self) => (mapper) => flattenError(self, mapper));
  _lazyMethod(proto, "addIssue", (self) => (issue2) => {
    self.issues.push(issue2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  _lazyMethod(proto, "addIssues", (self) => (issues2) => {
    self.issues.push(...issues2);
    self.message = JSON.stringify(self.issues, jsonStringifyReplacer, 2);
  });
  Object.defineProperty(proto, "isEmpty", {
    configurable: true,
    enumerable: false,
    get() {
      return this.issues.length === 0;
    }
  });
};
var ZodRealError = /* @__PURE__ */ $constructor("ZodError", initializer2, void 0, {
  Parent: Error
});

// node_modules/zod/v4/classic/parse.js
var parse = /* @__PURE__ */ _parse(ZodRealError);
var parseAsync = /* @__PURE__ */ _parseAsync(ZodRealError);
var safeParse = /* @__PURE__ */ _safeParse(ZodRealError);
var safeParseAsync = /* @__PURE__ */ _safeParseAsync(ZodRealError);
var encode = /* @__PURE__ */ _encode(ZodRealError);
var decode = /* @__PURE__ */ _decode(ZodRealError);
var encodeAsync = /* @__PURE__ */ _encodeAsync(ZodRealError);
var decodeAsync = /* @__PURE__ */ _decodeAsync(ZodRealError);
var safeEncode = /* @__PURE__ */ _safeEncode(ZodRealError);
var safeDecode = /* @__PURE__ */ _safeDecode(ZodRealError);
var safeEncodeAsync = /* @__PURE__ */ _safeEncodeAsync(ZodRealError);
var safeDecodeAsync = /* @__PURE__ */ _safeDecodeAsync(ZodRealError);

// node_modules/zod/v4/classic/schemas.js
function _ensureDefaultLocale() {
  if (!globalConfig.localeError)
    config(en_default());
}
function _ensureDefaultMemoizer() {
  if (!globalConfig.memoizer)
    config({ memoizer: memoizer() });
}
var ZodType = /* @__PURE__ */ $constructor("ZodType", (inst, def) => {
  _ensureDefaultLocale();
  $ZodType.init(inst, def);
  inst.def = def;
  inst.type = def.type;
  return inst;
}, {
  check(...chks) {
    const def = this.def;
    return this.clone(util_exports.mergeDefs(def, {
      checks: [
        ...def.checks ?? [],
        ...chks.map((ch) => typeof ch === "function" ? { _zod: { check: ch, def: { check: "custom" }, onattach: [] } } : ch)
      ]
    }), { parent: true });
  },
  with(...chks) {
    return this.check(...chks);
  },
  clone(def, params) {
    return clone(this, def, params);
  },
  brand() {
    return this;
  },
  register(reg, meta2) {
    reg.add(this, meta2);
    return this;
  },
  refine(check2, params) {
    return this.check(refine(check2, params));
  },
  superRefine(refinement, params) {
    return this.check(superRefine(refinement, params));
  },
  overwrite(fn) {
    return this.check(_overwrite(fn));
  },
  optional() {
    return optional(this);
  },
  exactOptional() {
    return exactOptional(this);
  },
  nullable() {
    return nullable(this);
  },
  nullish() {
    return optional(nullable(this));
  },
  nonoptional(params) {
    return nonoptional(this, params);
  },
  array() {
    return array(this);
  },
  or(arg) {
    return union([this, arg]);
  },
  and(arg) {
    return intersection(this, arg);
  },
  transform(tx) {
    return pipe(this, transform(tx));
  },
  default(d) {
    return _default(this, d);
  },
  prefault(d) {
    return prefault(this, d);
  },
  catch(params) {
    return _catch(this, params);
  },
  pipe(target) {
    return pipe(this, target);
  },
  readonly() {
    return readonly(this);
  },
  describe(description) {
    const cl = this.clone();
    globalRegistry.add(cl, { description });
    return cl;
  },
  meta(...args) {
    if (args.length === 0)
      return globalRegistry.get(this);
    const cl = this.clone();
    globalRegistry.add(cl, args[0]);
    return cl;
  },
  isOptional() {
    return this.safeParse(void 0).success;
  },
  isNullable() {
    return this.safeParse(null).success;
  },
  apply(fn, ...args) {
    return args.length === 0 ? fn(this) : fn(this, ...args);
  },
  // Overrides core's `~standard` to add `jsonSchema`. Must stay a prototype entry: redefining it per instance demotes instances to dictionary mode.
  get "~standard"() {
    return util_exports.hide(this, "~standard", {
      ...standardProps(this),
      jsonSchema: {
        input: createStandardJSONSchemaMethod(this, "input"),
        output: createStandardJSONSchemaMethod(this, "output")
      }
    });
  },
  set "~standard"(value) {
    util_exports.own(this, "~standard", value);
  },
  parse: function _parse2(data, params) {
    return parse(this, data, params, { callee: _parse2 });
  },
  parseAsync: async function _parseAsync2(data, params) {
    return await parseAsync(this, data, params, { callee: _parseAsync2 });
  },
  safeParse(data, params) {
    return safeParse(this, data, params);
  },
  async safeParseAsync(data, params) {
    return safeParseAsync(this, data, params);
  },
  // `spa` is an alias: same function object as `safeParseAsync`, as before.
  get spa() {
    return this?.safeParseAsync;
  },
  set spa(value) {
    util_exports.own(this, "spa", value);
  },
  validate(data, params) {
    return validate(this, data, params);
  },
  validateAsync(data, params) {
    return validateAsync(this, data, params);
  },
  encode: function _encode2(data, params) {
    return encode(this, data, params, { callee: _encode2 });
  },
  decode: function _decode2(data, params) {
    return decode(this, data, params, { callee: _decode2 });
  },
  encodeAsync: async function _encodeAsync2(data, params) {
    return await encodeAsync(this, data, params, { callee: _encodeAsync2 });
  },
  decodeAsync: async function _decodeAsync2(data, params) {
    return await decodeAsync(this, data, params, { callee: _decodeAsync2 });
  },
  safeEncode(data, params) {
    return safeEncode(this, data, params);
  },
  safeDecode(data, params) {
    return safeDecode(this, data, params);
  },
  async safeEncodeAsync(data, params) {
    return safeEncodeAsync(this, data, params);
  },
  async safeDecodeAsync(data, params) {
    return safeDecodeAsync(this, data, params);
  },
  toJSONSchema(params) {
    return createToJSONSchemaMethod(this, {})(params);
  },
  // Reads through to the registry on every access, so it must not cache.
  get description() {
    return globalRegistry.get(this)?.description;
  },
  // No setter: `schema._def = x` throws, as it did when `_def` was a non-writable own property.
  get _def() {
    return this._zod.def;
  }
});
var _ZodString = /* @__PURE__ */ $constructor(
  "_ZodString",
  (inst, def) => {
    $ZodString.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => stringProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    format: (inst) => aggregateChecks(inst).format ?? null,
    minLength: (inst) => aggregateChecks(inst).minimum ?? null,
    maxLength: (inst) => aggregateChecks(inst).maximum ?? null
  }, {
    regex(...args) {
      return this.check(_regex(...args));
    },
    includes(...args) {
      return this.check(_includes(...args));
    },
    startsWith(...args) {
      return this.check(_startsWith(...args));
    },
    endsWith(...args) {
      return this.check(_endsWith(...args));
    },
    min(...args) {
      return this.check(_minLength(...args));
    },
    max(...args) {
      return this.check(_maxLength(...args));
    },
    length(...args) {
      return this.check(_length(...args));
    },
    nonempty(...args) {
      return this.check(_minLength(1, ...args));
    },
    lowercase(params) {
      return this.check(_lowercase(params));
    },
    uppercase(params) {
      return this.check(_uppercase(params));
    },
    trim() {
      return this.check(_trim());
    },
    normalize(...args) {
      return this.check(_normalize(...args));
    },
    toLowerCase() {
      return this.check(_toLowerCase());
    },
    toUpperCase() {
      return this.check(_toUpperCase());
    },
    slugify() {
      return this.check(_slugify());
    }
  })
);
var ZodString = /* @__PURE__ */ $constructor("ZodString", (inst, def) => {
  $ZodString.init(inst, def);
  _ZodString.init(inst, def);
}, {
  email(params) {
    return this.check(_email(ZodEmail, params));
  },
  url(params) {
    return this.check(_url(ZodURL, params));
  },
  jwt(params) {
    return this.check(_jwt(ZodJWT, params));
  },
  emoji(params) {
    return this.check(_emoji2(ZodEmoji, params));
  },
  guid(params) {
    return this.check(_guid(ZodGUID, params));
  },
  uuid(params) {
    return this.check(_uuid(ZodUUID, params));
  },
  uuidv4(params) {
    return this.check(_uuidv4(ZodUUID, params));
  },
  uuidv6(params) {
    return this.check(_uuidv6(ZodUUID, params));
  },
  uuidv7(params) {
    return this.check(_uuidv7(ZodUUID, params));
  },
  nanoid(params) {
    return this.check(_nanoid(ZodNanoID, params));
  },
  cuid(params) {
    return this.check(_cuid(ZodCUID, params));
  },
  cuid2(params) {
    return this.check(_cuid2(ZodCUID2, params));
  },
  ulid(params) {
    return this.check(_ulid(ZodULID, params));
  },
  base64(params) {
    return this.check(_base64(ZodBase64, params));
  },
  base64url(params) {
    return this.check(_base64url(ZodBase64URL, params));
  },
  xid(params) {
    return this.check(_xid(ZodXID, params));
  },
  ksuid(params) {
    return this.check(_ksuid(ZodKSUID, params));
  },
  ipv4(params) {
    return this.check(_ipv4(ZodIPv4, params));
  },
  ipv6(params) {
    return this.check(_ipv6(ZodIPv6, params));
  },
  cidrv4(params) {
    return this.check(_cidrv4(ZodCIDRv4, params));
  },
  cidrv6(params) {
    return this.check(_cidrv6(ZodCIDRv6, params));
  },
  e164(params) {
    return this.check(_e164(ZodE164, params));
  },
  datetime(params) {
    return this.check(_isoDateTime(ZodISODateTime, params));
  },
  date(params) {
    return this.check(_isoDate(ZodISODate, params));
  },
  time(params) {
    return this.check(_isoTime(ZodISOTime, params));
  },
  duration(params) {
    return this.check(_isoDuration(ZodISODuration, params));
  }
});
function string2(params) {
  return _string(ZodString, params);
}
var ZodStringFormat = /* @__PURE__ */ $constructor("ZodStringFormat", (inst, def) => {
  $ZodStringFormat.init(inst, def);
  _ZodString.init(inst, def);
});
var ZodISODateTime = /* @__PURE__ */ $constructor("ZodISODateTime", (inst, def) => {
  $ZodISODateTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODate = /* @__PURE__ */ $constructor("ZodISODate", (inst, def) => {
  $ZodISODate.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISOTime = /* @__PURE__ */ $constructor("ZodISOTime", (inst, def) => {
  $ZodISOTime.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodISODuration = /* @__PURE__ */ $constructor("ZodISODuration", (inst, def) => {
  $ZodISODuration.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmail = /* @__PURE__ */ $constructor("ZodEmail", (inst, def) => {
  $ZodEmail.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodGUID = /* @__PURE__ */ $constructor("ZodGUID", (inst, def) => {
  $ZodGUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodUUID = /* @__PURE__ */ $constructor("ZodUUID", (inst, def) => {
  $ZodUUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodURL = /* @__PURE__ */ $constructor("ZodURL", (inst, def) => {
  $ZodURL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodEmoji = /* @__PURE__ */ $constructor("ZodEmoji", (inst, def) => {
  $ZodEmoji.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNanoID = /* @__PURE__ */ $constructor("ZodNanoID", (inst, def) => {
  $ZodNanoID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID = /* @__PURE__ */ $constructor("ZodCUID", (inst, def) => {
  $ZodCUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCUID2 = /* @__PURE__ */ $constructor("ZodCUID2", (inst, def) => {
  $ZodCUID2.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodULID = /* @__PURE__ */ $constructor("ZodULID", (inst, def) => {
  $ZodULID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodXID = /* @__PURE__ */ $constructor("ZodXID", (inst, def) => {
  $ZodXID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodKSUID = /* @__PURE__ */ $constructor("ZodKSUID", (inst, def) => {
  $ZodKSUID.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv4 = /* @__PURE__ */ $constructor("ZodIPv4", (inst, def) => {
  $ZodIPv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodIPv6 = /* @__PURE__ */ $constructor("ZodIPv6", (inst, def) => {
  $ZodIPv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv4 = /* @__PURE__ */ $constructor("ZodCIDRv4", (inst, def) => {
  $ZodCIDRv4.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodCIDRv6 = /* @__PURE__ */ $constructor("ZodCIDRv6", (inst, def) => {
  $ZodCIDRv6.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64 = /* @__PURE__ */ $constructor("ZodBase64", (inst, def) => {
  $ZodBase64.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodBase64URL = /* @__PURE__ */ $constructor("ZodBase64URL", (inst, def) => {
  $ZodBase64URL.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodE164 = /* @__PURE__ */ $constructor("ZodE164", (inst, def) => {
  $ZodE164.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodJWT = /* @__PURE__ */ $constructor("ZodJWT", (inst, def) => {
  $ZodJWT.init(inst, def);
  ZodStringFormat.init(inst, def);
});
var ZodNumber = /* @__PURE__ */ $constructor(
  "ZodNumber",
  (inst, def) => {
    $ZodNumber.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => numberProcessor(inst, ctx, json, params);
    inst.isFinite = true;
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => {
      const { minimum, exclusiveMinimum } = aggregateChecks(inst);
      return Math.max(minimum ?? Number.NEGATIVE_INFINITY, exclusiveMinimum ?? Number.NEGATIVE_INFINITY);
    },
    maxValue: (inst) => {
      const { maximum, exclusiveMaximum } = aggregateChecks(inst);
      return Math.min(maximum ?? Number.POSITIVE_INFINITY, exclusiveMaximum ?? Number.POSITIVE_INFINITY);
    },
    isInt: (inst) => {
      const { isInt, multipleOf } = aggregateChecks(inst);
      return !!isInt || !!multipleOf?.some(Number.isSafeInteger);
    },
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    int(params) {
      return this.check(int(params));
    },
    safe(params) {
      return this.check(int(params));
    },
    positive(params) {
      return this.check(_gt(0, params));
    },
    nonnegative(params) {
      return this.check(_gte(0, params));
    },
    negative(params) {
      return this.check(_lt(0, params));
    },
    nonpositive(params) {
      return this.check(_lte(0, params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    },
    step(value, params) {
      return this.check(_multipleOf(value, params));
    },
    finite() {
      return this;
    }
  })
);
function number2(params) {
  return _number(ZodNumber, params);
}
var ZodNumberFormat = /* @__PURE__ */ $constructor("ZodNumberFormat", (inst, def) => {
  $ZodNumberFormat.init(inst, def);
  ZodNumber.init(inst, def);
});
function int(params) {
  return _int(ZodNumberFormat, params);
}
var ZodBoolean = /* @__PURE__ */ $constructor("ZodBoolean", (inst, def) => {
  $ZodBoolean.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => booleanProcessor(inst, ctx, json, params);
});
function boolean2(params) {
  return _boolean(ZodBoolean, params);
}
var ZodBigInt = /* @__PURE__ */ $constructor(
  "ZodBigInt",
  (inst, def) => {
    $ZodBigInt.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => bigintProcessor(inst, ctx, json, params);
  },
  /* @__PURE__ */ util_exports.derived({
    minValue: (inst) => aggregateChecks(inst).minimum ?? null,
    maxValue: (inst) => aggregateChecks(inst).maximum ?? null,
    format: (inst) => aggregateChecks(inst).format ?? null
  }, {
    gte(value, params) {
      return this.check(_gte(value, params));
    },
    min(value, params) {
      return this.check(_gte(value, params));
    },
    gt(value, params) {
      return this.check(_gt(value, params));
    },
    lt(value, params) {
      return this.check(_lt(value, params));
    },
    lte(value, params) {
      return this.check(_lte(value, params));
    },
    max(value, params) {
      return this.check(_lte(value, params));
    },
    positive(params) {
      return this.check(_gt(BigInt(0), params));
    },
    negative(params) {
      return this.check(_lt(BigInt(0), params));
    },
    nonpositive(params) {
      return this.check(_lte(BigInt(0), params));
    },
    nonnegative(params) {
      return this.check(_gte(BigInt(0), params));
    },
    multipleOf(value, params) {
      return this.check(_multipleOf(value, params));
    }
  })
);
var ZodUnknown = /* @__PURE__ */ $constructor("ZodUnknown", (inst, def) => {
  $ZodUnknown.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unknownProcessor(inst, ctx, json, params);
});
function unknown() {
  return _unknown(ZodUnknown);
}
var ZodNever = /* @__PURE__ */ $constructor("ZodNever", (inst, def) => {
  $ZodNever.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => neverProcessor(inst, ctx, json, params);
});
function never(params) {
  return _never(ZodNever, params);
}
var ZodDate = /* @__PURE__ */ $constructor(
  "ZodDate",
  (inst, def) => {
    $ZodDate.init(inst, def);
    ZodType.init(inst, def);
    inst._zod.processJSONSchema = (ctx, json, params) => dateProcessor(inst, ctx, json, params);
    inst.min = (value, params) => inst.check(_gte(value, params));
    inst.max = (value, params) => inst.check(_lte(value, params));
  },
  /* @__PURE__ */ util_exports.derived({
    minDate: (inst) => {
      const { minimum } = aggregateChecks(inst);
      return minimum ? new Date(minimum) : null;
    },
    maxDate: (inst) => {
      const { maximum } = aggregateChecks(inst);
      return maximum ? new Date(maximum) : null;
    }
  }, {})
);
var ZodArray = /* @__PURE__ */ $constructor("ZodArray", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodArray.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => arrayProcessor(inst, ctx, json, params);
  inst.element = def.element;
}, {
  min(n, params) {
    return this.check(_minLength(n, params));
  },
  nonempty(params) {
    return this.check(_minLength(1, params));
  },
  max(n, params) {
    return this.check(_maxLength(n, params));
  },
  length(n, params) {
    return this.check(_length(n, params));
  },
  unwrap() {
    return this.element;
  }
});
function array(element, params) {
  return _array(ZodArray, element, params);
}
var ZodObject = /* @__PURE__ */ $constructor("ZodObject", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodObjectJIT.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => objectProcessor(inst, ctx, json, params);
  util_exports.installLazyProp(inst, "shape", (self) => self._zod.def.shape, false);
}, {
  keyof() {
    return _enum(Object.keys(this._zod.def.shape));
  },
  catchall(catchall) {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall }));
  },
  passthrough() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  loose() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: unknown() }));
  },
  strict() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: never() }));
  },
  strip() {
    return this.clone(util_exports.mergeDefs(this._zod.def, { catchall: void 0 }));
  },
  extend(incoming) {
    return util_exports.extend(this, incoming);
  },
  safeExtend(incoming) {
    return util_exports.safeExtend(this, incoming);
  },
  merge(other) {
    return util_exports.merge(this, other);
  },
  pick(mask) {
    return util_exports.pick(this, mask);
  },
  omit(mask) {
    return util_exports.omit(this, mask);
  },
  partial(...args) {
    return util_exports.partial(ZodOptional, this, args[0]);
  },
  exactPartial(...args) {
    return util_exports.partial(ZodExactOptional, this, args[0], "exactPartial");
  },
  required(...args) {
    return util_exports.required(ZodNonOptional, this, args[0]);
  }
});
function object(shape, params) {
  const def = {
    type: "object",
    shape: shape ?? {},
    ...util_exports.normalizeParams(params)
  };
  return new ZodObject(def);
}
function strictObject(shape, params) {
  return new ZodObject({
    type: "object",
    shape,
    catchall: never(),
    ...util_exports.normalizeParams(params)
  });
}
var ZodUnion = /* @__PURE__ */ $constructor("ZodUnion", (inst, def) => {
  $ZodUnion.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => unionProcessor(inst, ctx, json, params);
  inst.options = def.options;
});
function union(options, params) {
  return new ZodUnion({
    type: "union",
    options,
    ...util_exports.normalizeParams(params)
  });
}
var ZodIntersection = /* @__PURE__ */ $constructor("ZodIntersection", (inst, def) => {
  $ZodIntersection.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => intersectionProcessor(inst, ctx, json, params);
});
function intersection(left, right) {
  return new ZodIntersection({
    type: "intersection",
    left,
    right
  });
}
var ZodTuple = /* @__PURE__ */ $constructor("ZodTuple", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTuple.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => tupleProcessor(inst, ctx, json, params);
}, {
  rest(rest) {
    return this.clone({
      ...this._zod.def,
      rest
    });
  },
  partial() {
    const def = this._zod.def;
    if (def.checks?.length)
      throw new Error(".partial() cannot be used on tuple schemas containing refinements");
    return this.clone({
      ...def,
      items: def.items.map((item) => new ZodOptional({ type: "optional", innerType: item }))
    });
  }
});
function tuple(items, _paramsOrRest, _params) {
  const hasRest = _paramsOrRest instanceof $ZodType;
  const params = hasRest ? _params : _paramsOrRest;
  const rest = hasRest ? _paramsOrRest : null;
  return new ZodTuple({
    type: "tuple",
    items,
    rest,
    ...util_exports.normalizeParams(params)
  });
}
var ZodRecord = /* @__PURE__ */ $constructor("ZodRecord", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodRecord.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => recordProcessor(inst, ctx, json, params);
  inst.keyType = def.keyType;
  inst.valueType = def.valueType;
});
function record(keyType, valueType, params) {
  if (!valueType || !valueType._zod) {
    return new ZodRecord({
      type: "record",
      keyType: string2(),
      valueType: keyType,
      ...util_exports.normalizeParams(valueType)
    });
  }
  return new ZodRecord({
    type: "record",
    keyType,
    valueType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodEnum = /* @__PURE__ */ $constructor("ZodEnum", (inst, def) => {
  $ZodEnum.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => enumProcessor(inst, ctx, json, params);
  inst.enum = def.entries;
  inst.options = [...inst._zod.values];
  const keys = new Set(Object.keys(def.entries));
  inst.extract = (values, params) => {
    const newEntries = {};
    for (const value of values) {
      if (keys.has(value)) {
        newEntries[value] = def.entries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
  inst.exclude = (values, params) => {
    const newEntries = { ...def.entries };
    for (const value of values) {
      if (keys.has(value)) {
        delete newEntries[value];
      } else
        throw new Error(`Key ${value} not found in enum`);
    }
    return new ZodEnum({
      ...def,
      checks: [],
      ...util_exports.normalizeParams(params),
      entries: newEntries
    });
  };
});
function _enum(values, params) {
  const entries = Array.isArray(values) ? Object.fromEntries(values.map((v) => [v, v])) : values;
  return new ZodEnum({
    type: "enum",
    entries,
    ...util_exports.normalizeParams(params)
  });
}
var ZodLiteral = /* @__PURE__ */ $constructor("ZodLiteral", (inst, def) => {
  $ZodLiteral.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => literalProcessor(inst, ctx, json, params);
  inst.values = new Set(def.values);
  Object.defineProperty(inst, "value", {
    get() {
      if (def.values.length > 1) {
        throw new Error("This schema contains multiple valid literal values. Use `.values` instead.");
      }
      return def.values[0];
    }
  });
});
function literal(value, params) {
  return new ZodLiteral({
    type: "literal",
    values: Array.isArray(value) ? value : [value],
    ...util_exports.normalizeParams(params)
  });
}
var ZodTransform = /* @__PURE__ */ $constructor("ZodTransform", (inst, def) => {
  _ensureDefaultMemoizer();
  $ZodTransform.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => transformProcessor(inst, ctx, json, params);
  inst._zod.parse = (payload, _ctx) => {
    if (_ctx.direction === "backward") {
      throw new $ZodEncodeError(inst.constructor.name);
    }
    payload.addIssue = (issue2) => {
      if (typeof issue2 === "string") {
        payload.issues.push(util_exports.issue(issue2, payload.value, def));
      } else {
        const _issue = issue2;
        if (_issue.fatal)
          _issue.continue = false;
        _issue.code ?? (_issue.code = "custom");
        if (!("input" in _issue))
          _issue.input = payload.value;
        _issue.inst ?? (_issue.inst = inst);
        payload.issues.push(util_exports.issue(_issue));
      }
    };
    const output = def.transform(payload.value, payload);
    if (output instanceof Promise) {
      return output.then((output2) => {
        payload.value = output2;
        return payload;
      });
    }
    payload.value = output;
    return payload;
  };
});
function transform(fn) {
  return new ZodTransform({
    type: "transform",
    transform: fn
  });
}
var ZodOptional = /* @__PURE__ */ $constructor("ZodOptional", (inst, def) => {
  $ZodOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function optional(innerType) {
  return new ZodOptional({
    type: "optional",
    innerType
  });
}
var ZodExactOptional = /* @__PURE__ */ $constructor("ZodExactOptional", (inst, def) => {
  $ZodExactOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => optionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function exactOptional(innerType) {
  return new ZodExactOptional({
    type: "optional",
    innerType
  });
}
var ZodNullable = /* @__PURE__ */ $constructor("ZodNullable", (inst, def) => {
  $ZodNullable.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nullableProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nullable(innerType) {
  return new ZodNullable({
    type: "nullable",
    innerType
  });
}
var ZodDefault = /* @__PURE__ */ $constructor("ZodDefault", (inst, def) => {
  $ZodDefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => defaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeDefault = inst.unwrap;
});
function _default(innerType, defaultValue) {
  return new ZodDefault({
    type: "default",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodPrefault = /* @__PURE__ */ $constructor("ZodPrefault", (inst, def) => {
  $ZodPrefault.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => prefaultProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function prefault(innerType, defaultValue) {
  return new ZodPrefault({
    type: "prefault",
    innerType,
    get defaultValue() {
      return typeof defaultValue === "function" ? defaultValue() : util_exports.shallowClone(defaultValue);
    }
  });
}
var ZodNonOptional = /* @__PURE__ */ $constructor("ZodNonOptional", (inst, def) => {
  $ZodNonOptional.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => nonoptionalProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function nonoptional(innerType, params) {
  return new ZodNonOptional({
    type: "nonoptional",
    innerType,
    ...util_exports.normalizeParams(params)
  });
}
var ZodCatch = /* @__PURE__ */ $constructor("ZodCatch", (inst, def) => {
  $ZodCatch.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => catchProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
  inst.removeCatch = inst.unwrap;
});
function _catch(innerType, catchValue) {
  return new ZodCatch({
    type: "catch",
    innerType,
    catchValue: typeof catchValue === "function" ? catchValue : util_exports.constantCatch(catchValue)
  });
}
var ZodPipe = /* @__PURE__ */ $constructor("ZodPipe", (inst, def) => {
  $ZodPipe.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => pipeProcessor(inst, ctx, json, params);
  inst.in = def.in;
  inst.out = def.out;
});
function pipe(in_, out) {
  return new ZodPipe({
    type: "pipe",
    in: in_,
    out
    // ...util.normalizeParams(params),
  });
}
var ZodCodec = /* @__PURE__ */ $constructor("ZodCodec", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodCodec.init(inst, def);
});
var ZodPreprocess = /* @__PURE__ */ $constructor("ZodPreprocess", (inst, def) => {
  ZodPipe.init(inst, def);
  $ZodPreprocess.init(inst, def);
});
var ZodReadonly = /* @__PURE__ */ $constructor("ZodReadonly", (inst, def) => {
  $ZodReadonly.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => readonlyProcessor(inst, ctx, json, params);
  inst.unwrap = () => inst._zod.def.innerType;
});
function readonly(innerType) {
  return new ZodReadonly({
    type: "readonly",
    innerType
  });
}
var ZodCustom = /* @__PURE__ */ $constructor("ZodCustom", (inst, def) => {
  $ZodCustom.init(inst, def);
  ZodType.init(inst, def);
  inst._zod.processJSONSchema = (ctx, json, params) => customProcessor(inst, ctx, json, params);
});
function refine(fn, _params = {}) {
  return _refine(ZodCustom, fn, _params);
}
function superRefine(fn, params) {
  return _superRefine(fn, params);
}
var stringbool = (...args) => _stringbool({
  Codec: ZodCodec,
  Boolean: ZodBoolean,
  String: ZodString
}, ...args);
function preprocess(fn, schema) {
  return new ZodPreprocess({
    type: "pipe",
    in: transform(fn),
    out: schema
  });
}

// node_modules/zod/v4/classic/coerce.js
var coerce_exports = {};
__export(coerce_exports, {
  bigint: () => bigint2,
  boolean: () => boolean3,
  date: () => date2,
  number: () => number3,
  string: () => string3
});
function string3(params) {
  return _coercedString(ZodString, params);
}
function number3(params) {
  return _coercedNumber(ZodNumber, params);
}
function boolean3(params) {
  return _coercedBoolean(ZodBoolean, params);
}
function bigint2(params) {
  return _coercedBigint(ZodBigInt, params);
}
function date2(params) {
  return _coercedDate(ZodDate, params);
}

// src/dart/analyzer.ts
var position = object({ line: number2(), column: number2() });
var analyzerOutput = object({
  diagnostics: array(
    object({
      code: string2(),
      severity: _enum(["ERROR", "WARNING", "INFO"]),
      location: object({ file: string2(), range: object({ start: position, end: position }) }),
      problemMessage: string2(),
      correctionMessage: string2().optional()
    })
  )
});
var EXIT_CODES2 = { error: 3, warning: 2, info: 0 };
var CONFIGURATION_ERROR = /^\s*error [-•] (.*(?:pubspec|analysis_options)\.yaml):(\d+):(\d+) [-•] (.*) [-•] (\w+)\s*$/gm;
async function analyze(request) {
  const { sdk, cwd, folders, cache } = request;
  const run = (...flags) => {
    const args = ["analyze", ...flags, `--cache=${cache}`, ...folders];
    return execute({ program: sdk.dart, args, cwd }, { ...request, keepStdout: true });
  };
  const outcome = await run("--format=json");
  const diagnostics = parseDiagnostics(outcome.stdout);
  if (!diagnostics) return trouble(outcome);
  if (outcome.exitCode === EXIT_CODES2.error) {
    const plain2 = await run();
    if (plain2.exitCode !== EXIT_CODES2.error) return trouble(plain2);
    diagnostics.push(...configurationErrors(plain2.stdout, folders.length === 1 ? folders[0] ?? cwd : cwd));
  }
  const expected = diagnostics.reduce((worst, { severity }) => Math.max(worst, EXIT_CODES2[severity]), 0);
  if (outcome.exitCode !== expected) return trouble(outcome);
  return [...new Map(diagnostics.map((each) => [keyOf(each), each])).values()];
}
function keyOf({ file, line, column, code, message }) {
  return [file, line, column, code, message].join("\n");
}
function trouble(outcome) {
  const remedy = outcome.interruption ? "" : " What it printed does not account for that. Run it yourself to see why.";
  return { reason: describeEnding("dart analyze", outcome) + remedy, output: outputOf(outcome) };
}
function parseDiagnostics(stdout) {
  const json = /^\{"version".*/m.exec(stdout.replace(/[\u2028\u2029]/g, " "))?.[0];
  if (json === void 0) return /^No issues found!\r?$/m.test(stdout) ? [] : void 0;
  return parseJson(json, analyzerOutput)?.diagnostics.map(({ code, severity, location, ...texts }) => ({
    code,
    severity: severity.toLowerCase(),
    file: location.file,
    ...location.range.start,
    endLine: location.range.end.line,
    endColumn: location.range.end.column,
    message: texts.problemMessage,
    correction: texts.correctionMessage
  }));
}
function configurationErrors(stdout, from) {
  return [...stdout.matchAll(CONFIGURATION_ERROR)].map(
    ([, file = "", line, column, message = "", code = ""]) => ({
      code,
      severity: "error",
      file: path2.resolve(from, file),
      line: Number(line),
      column: Number(column),
      message
    })
  );
}

// src/process/command.ts
function quote(word) {
  return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
function commandLine(folder, words) {
  return inFolder(folder, words.map(quote).join(" "));
}
function inFolder(folder, line) {
  return folder === "." ? line : `cd ${quote(asOperand(folder))} && ${line}`;
}
function asOperand(path37) {
  return path37.startsWith("-") ? `./${path37}` : path37;
}
var MAX_OPERAND_CHARACTERS = process.platform === "win32" ? 7e3 : 1e5;
function fitCommandLine(operands, limit = MAX_OPERAND_CHARACTERS) {
  const lists = [];
  let room = 0;
  for (const operand of operands) {
    const size = Buffer.byteLength(operand) + 3;
    if (size > room) {
      lists.push([]);
      room = limit;
    }
    lists.at(-1)?.push(operand);
    room -= size;
  }
  return lists;
}

// src/workspace/own-folder.ts
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import path3 from "node:path";
function ownFolder(dir, ...below) {
  const top = path3.join(dir, ".dart_tool", "green-gate");
  const folder = path3.join(top, ...below);
  mkdirSync(folder, { recursive: true });
  writeFileSync(path3.join(top, ".gitignore"), "*\n");
  return folder;
}
async function inScratchFolder(dir, work) {
  const folder = mkdtempSync(path3.join(ownFolder(dir), "run-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}

// src/run/work-folder.ts
function workFolder(repository, kind) {
  return ownFolder(repository.dir, "work", kind);
}

// src/workspace/analysis-options.ts
import { existsSync as existsSync2 } from "node:fs";
import path6 from "node:path";

// src/workspace/package.ts
function reportPath(pkg, file) {
  return pkg.path === "." ? file : `${pkg.path}/${file}`;
}
function dartFiles(pkg, under = "") {
  return pkg.files.filter((file) => file.endsWith(".dart") && file.startsWith(under));
}
function isObstacle(value) {
  return "reason" in value;
}

// src/workspace/package-config.ts
import path5 from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

// src/workspace/pubspec.ts
import path4 from "node:path";
function readPubspec(dir, label) {
  try {
    const pubspec = interpret(readYamlMap(path4.join(dir, "pubspec.yaml"), label));
    return pubspec.name ? pubspec : { ...pubspec, problem: `${label} has no "name". Give the package one.` };
  } catch (error2) {
    return { ...interpret({}), problem: messageOf(error2) };
  }
}
function interpret(yaml) {
  const dependencies = asMap(yaml.dependencies);
  const devDependencies = asMap(yaml.dev_dependencies);
  const fromFlutter = (source) => asMap(source).sdk === "flutter";
  return {
    name: typeof yaml.name === "string" ? yaml.name : void 0,
    version: typeof yaml.version === "string" ? yaml.version : void 0,
    dependencies,
    devDependencies,
    overrides: asMap(yaml.dependency_overrides),
    isWorkspaceMember: yaml.resolution === "workspace",
    usesFlutter: Object.values({ ...dependencies, ...devDependencies }).some(fromFlutter) || "flutter" in asMap(yaml.environment)
  };
}
function directDependencies(pubspec) {
  return { ...pubspec.dependencies, ...pubspec.devDependencies };
}

// src/workspace/package-config.ts
function readPackageConfig(dir) {
  const file = findUpward(".dart_tool/package_config.json", dir);
  if (!file) return void 0;
  const packages = /* @__PURE__ */ new Map();
  for (const { name, rootUri, packageUri = "" } of JSON.parse(readText(file)).packages) {
    const rootUrl = new URL(rootUri.replace(/\/?$/, "/"), pathToFileURL(file));
    const root = path5.resolve(fileURLToPath(rootUrl));
    const [, host, version2] = /[\\/]hosted[\\/]([^\\/]+)[\\/]\w+-(\d[^\\/]*)$/.exec(root) ?? [];
    const lib = path5.resolve(fileURLToPath(new URL(packageUri, rootUrl)));
    packages.set(name, { name, root, lib, hosted: host && version2 ? { host, version: version2 } : void 0 });
  }
  const graphText = readTextIfPresent(path5.join(path5.dirname(file), "package_graph.json"));
  const graph = graphText ? JSON.parse(graphText).packages : [];
  const edges = new Map(graph.map((each) => [each.name, each.dependencies]));
  const dependenciesOf = (name) => getOrCreate(edges, name, () => {
    const root = packages.get(name)?.root;
    return root ? Object.keys(readPubspec(root, name).dependencies) : [];
  });
  const closure = (names2) => [...reachable(names2, dependenciesOf)].flatMap((name) => packages.get(name) ?? []);
  return { file, packages, closure };
}
function resolveUri(config2, uri, fromFile) {
  const [, name, rest = ""] = /^package:([^/]+)\/(.*)$/.exec(uri) ?? [];
  const lib = name && config2.packages.get(name)?.lib;
  if (name && !lib) return void 0;
  try {
    return fileURLToPath(
      lib ? new URL(`./${rest}`, pathToFileURL(lib + path5.sep)) : new URL(uri, pathToFileURL(fromFile))
    );
  } catch {
    return void 0;
  }
}
function arePublic(packages) {
  return packages.every(({ hosted }) => hosted?.host === "pub.dev");
}

// src/workspace/analysis-options.ts
var OPTIONS_FILE = "analysis_options.yaml";
var analysisScope = oncePer((pkg) => {
  const root = path6.resolve(pkg.dir, path6.relative(pkg.path, "."));
  const governing = findUpward(OPTIONS_FILE, pkg.dir);
  const excludesOf = (file, seen = /* @__PURE__ */ new Set([file])) => {
    const options = readYamlMap(file, isWithin(root, file) ? relativePath(root, file) : file);
    const inherited = asStrings(options.include).flatMap((uri) => {
      const included = resolveUri(pkg.config, uri, file);
      const isNew = included && existsSync2(included) && !seen.has(included);
      return isNew ? excludesOf(included, seen.add(included)) : [];
    });
    return [...inherited, ...asStrings(asMap(options.analyzer).exclude)];
  };
  const hiddenBy = (file) => {
    const globs2 = excludesOf(file).filter((glob2) => !glob2.startsWith("!"));
    const matches = matcher(globs2.flatMap((glob2) => [glob2, `${glob2}/**`]));
    const prefix = relativePath(path6.dirname(file), pkg.dir);
    return (each) => matches(path6.posix.join(prefix, each));
  };
  const files = dartFiles(pkg);
  const isHidden = governing ? hiddenBy(governing) : () => false;
  const outer = [...ancestors(pkg.dir, root)].map((folder) => path6.join(folder, OPTIONS_FILE));
  const hidesSome = (file) => {
    try {
      return files.some(hiddenBy(file));
    } catch {
      return false;
    }
  };
  return {
    analyzed: files.filter((file) => !isHidden(file)),
    optionsFile: governing && relativePath(root, governing),
    outerExcludes: outer.filter((file) => file !== governing && existsSync2(file) && hidesSome(file)).length
  };
});

// src/gates/batches.ts
function inBatches(run, packages, tool) {
  const answers = /* @__PURE__ */ new Map();
  const ask = (batch) => run.budget.run({ weight: Number.POSITIVE_INFINITY }, async () => {
    const since = performance.now();
    const limits = {
      timeout: Math.max(...batch.map((pkg) => pkg.settings.timeout)),
      since,
      signal: run.signal
    };
    const answer = await tool.ask(batch, limits).catch((error2) => ({ reason: messageOf(error2) }));
    return { answer, seconds: secondsSince(since) };
  });
  const sound = packages.filter((pkg) => {
    try {
      return analysisScope(pkg);
    } catch (error2) {
      answers.set(pkg, Promise.resolve({ answer: { reason: messageOf(error2) }, seconds: 0 }));
      return false;
    }
  });
  for (const alike of groupBy(sound, tool.keyOf).values()) {
    for (const { length } of fitCommandLine(alike.map((pkg) => pkg.dir))) {
      const batch = alike.splice(0, length);
      const together = ask(batch);
      for (const pkg of batch) {
        answers.set(
          pkg,
          together.then((result) => isObstacle(result.answer) && length > 1 ? ask([pkg]) : result)
        );
      }
    }
  }
  return (pkg) => answers.get(pkg);
}

// src/gates/analyze.ts
var SEVERITIES = ["error", "warning", "info"];
function isAtLeast(severity, level) {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(level);
}
var analysisOf = oncePer(
  (run) => inBatches(run, run.packagesWith("analyze"), {
    keyOf: (pkg) => `${pkg.sdk.dart} ${analysisScope(pkg).outerExcludes}`,
    async ask(packages, limits) {
      const { repository, workspace } = run;
      const folders = packages.map((pkg) => pkg.dir);
      const cache = workFolder(repository, "analyzer");
      const diagnostics = await analyze({
        ...limits,
        sdk: packages[0].sdk,
        cwd: repository.root,
        folders,
        cache
      });
      return isObstacle(diagnostics) ? diagnostics : groupBy(diagnostics, ({ file }) => workspace.ownerOf(file)?.dir);
    }
  })
);
function shownCommand(pkg) {
  const flags = { error: ["--no-fatal-warnings"], warning: [], info: ["--fatal-infos"] }[pkg.settings["fail-on"]];
  return commandLine(pkg.path, ["dart", "analyze", ...flags]);
}
var analyzeGate = {
  needs: [],
  headStart: analysisOf,
  plan: (pkg) => [shownCommand(pkg)],
  async assess(pkg, run) {
    const { answer, seconds: seconds2 } = await analysisOf(run)(pkg);
    const command = shownCommand(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds: seconds2 };
    const findings = findingsOf(answer.get(pkg.dir) ?? [], pkg, run.repository.root);
    const { analyzed, optionsFile } = analysisScope(pkg);
    if (findings.length === 0 && dartFiles(pkg).length === 0) return notApplicable("It has no Dart files.");
    const isHidden = analyzed.length === 0 && dartFiles(pkg).length > 0;
    const hidden = `The analyzer's exclude in ${optionsFile} hides all of its files. Give it an analysis_options.yaml of its own, or list it under \`exclude\`.`;
    const counts = SEVERITIES.map((level) => findings.filter(({ severity }) => severity === level).length);
    const [errors, warnings, infos] = counts;
    const seen = SEVERITIES.flatMap((level, index) => counts[index] ? plural(counts[index], level) : []);
    const observed = `${seen.join(", ") || "0 diagnostics"} in ${plural(analyzed.length, "file")}`;
    const numbers = { observed, files: analyzed.length, errors, warnings, infos };
    const notes = setupHint(findings, pkg);
    return {
      ...judge(findings, isHidden ? hidden : void 0),
      ...numbers,
      findings,
      notes,
      command,
      seconds: seconds2
    };
  }
};
function findingsOf(diagnostics, pkg, root) {
  const idOf = idMaker("analyze");
  const inOrder = diagnostics.toSorted(
    (a, b) => byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column
  );
  return [...groupBy(inOrder, ({ file }) => file)].flatMap(([absolute, inFile]) => {
    const file = relativePath(root, absolute);
    const lines = splitLines(readTextIfPresent(absolute) ?? "");
    return inFile.map(({ code, severity, message, correction, file: _, ...place }) => {
      const text2 = message.replaceAll(root + path7.sep, "");
      return {
        id: idOf(
          file,
          code,
          text2.replace(/\.dart:\d+(:\d+)?/g, ""),
          (lines[place.line - 1] ?? "").slice(0, 500).replace(/\s+/g, "")
        ),
        fingerprint: `${code} @ ${file}:${place.line}`,
        severity,
        blocking: isAtLeast(severity, pkg.settings["fail-on"]),
        file,
        ...place,
        message: correction ? `${text2} ${correction}` : text2
      };
    });
  });
}
function setupHint(findings, pkg) {
  const lacksPart = ({ fingerprint, message }) => fingerprint.startsWith("uri_has_not_been_generated") || fingerprint.startsWith("uri_does_not_exist") && /\.(g|freezed|gen|gr|mocks|mapper|drift)\.dart/.test(message);
  if (pkg.settings.setup || !findings.some(lacksPart)) return void 0;
  return [
    "Generated code is missing. Set `setup` to the command that makes it, such as `dart run build_runner build`."
  ];
}

// src/gates/complexity/file-size.ts
function sizeOfCode(source) {
  let code = "";
  let position2 = 0;
  for (const { kind, text: text2, offset } of tokens(source)) {
    if (kind !== "comment") continue;
    code += source.slice(position2, offset) + text2.replace(/[^\r\n]+/g, "");
    position2 = offset + text2.length;
  }
  code += source.slice(position2);
  const lines = splitLines(code).filter((line) => /\S/.test(line)).length;
  return { lines, characters: code.replace(/[\s,]+/g, "").length };
}

// src/gates/complexity/judge.ts
function leastReported(settings) {
  return Math.min(settings["complexity-warn"], settings["complexity-limit"]);
}
function judgeComplexity(files, settings) {
  const excesses = files.flatMap((file) => [...longFile(file, settings), ...complexUnits(file, settings)]);
  const idOf = idMaker("complexity");
  const findings = excesses.filter(({ isWorse }) => isWorse).map(
    ({ name, file, line, isOverLimit, message }) => ({
      id: idOf(file, name),
      fingerprint: `${name} @ ${file}:${line}`,
      severity: isOverLimit ? "error" : "warning",
      blocking: isOverLimit,
      file,
      line,
      message,
      status: "new"
    })
  );
  const broken = files.flatMap(({ path: path37, errorLine }) => errorLine ? `${path37}:${errorLine}` : []);
  const doubt2 = `${listSome(broken)} could not be parsed as Dart. Correct the syntax, or list a template under \`generated\`.`;
  return {
    ...judge(findings, broken.length > 0 ? doubt2 : void 0),
    observed: describe2(files, excesses),
    findings
  };
}
function complexUnits({ path: path37, units }, settings) {
  const limit = settings["complexity-limit"];
  return units.filter(({ complexity }) => complexity >= leastReported(settings)).map(({ name, line, complexity, base }) => {
    const isOverLimit = complexity >= limit;
    const advice = isOverLimit ? `Split it, to ${Math.max(base ?? 0, limit - 1)} or less.` : `It fails from ${limit}.`;
    const message = `CC=${complexity} (${trend(base)}) in ${name}. ${advice}`;
    return { name, file: path37, line, isOverLimit, isWorse: complexity > (base ?? 0), message };
  });
}
function longFile({ path: path37, text: text2, baseText }, settings) {
  const limit = settings["file-lines-limit"];
  const size = splitLines(text2).length >= limit ? sizeOfCode(text2) : void 0;
  if (!size || size.lines < limit) return [];
  const base = baseText === void 0 ? void 0 : sizeOfCode(baseText);
  const isWorse = !base || size.lines > base.lines && size.characters > base.characters;
  const most = Math.max(base?.lines ?? 0, limit - 1);
  const message = `LOC=${size.lines} (${trend(base?.lines)}). Split the file, to ${plural(most, "line")} of code or less.`;
  return [{ name: "file length", file: path37, line: 1, isOverLimit: true, isWorse, message }];
}
function trend(base) {
  return base === void 0 ? "new" : `base=${base}, worsened`;
}
function describe2(files, excesses) {
  if (files.length === 0) return "no hand-written Dart file changed";
  const functions = plural(files.flatMap(({ units }) => units).length, "function");
  const over = excesses.filter(({ isOverLimit }) => isOverLimit);
  const worse = over.filter(({ isWorse }) => isWorse).length;
  const inherited = over.length > worse ? `, ${over.length - worse} exempt` : "";
  return `${functions} in ${plural(files.length, "changed file")}, ${worse} over a limit${inherited}`;
}

// src/gates/complexity/gate.ts
var surveyOf = oncePer(async (run) => {
  const change = await changeOf(run);
  if ("reason" in change) return change;
  const { survey } = await import("./survey-XV7KTLLL.mjs");
  const settings = run.packagesWith("complexity").map((pkg) => pkg.settings);
  const limits = { timeout: Math.max(...settings.map(({ timeout }) => timeout)), signal: run.signal };
  const files = await survey(run, change, Math.min(...settings.map(leastReported)), limits);
  return { base: change.base, files: new Map(files.map((file) => [file.path, file])) };
});
var complexityGate = {
  needs: [],
  plan: () => ["measure the functions and files that changed since the base, with ast-grep"],
  async assess(pkg, run) {
    const surveyed = await surveyOf(run);
    if ("reason" in surveyed) return undetermined(surveyed.reason, surveyed.output);
    const files = dartFiles(pkg).flatMap((file) => surveyed.files.get(reportPath(pkg, file)) ?? []);
    const folder = relativePath(run.repository.root, run.repository.dir);
    const words = ["green-gate", "check", "--gates", "complexity", "--base", surveyed.base];
    return { ...judgeComplexity(files, pkg.settings), command: commandLine(folder, words) };
  }
};

// src/dart/test/stock.ts
import { mkdirSync as mkdirSync2 } from "node:fs";
import path11 from "node:path";

// src/dart/coverage/hits.ts
var import_lcov_parse = __toESM(require_lib2(), 1);
import { readdirSync } from "node:fs";
import path8 from "node:path";
function mergeHits(all) {
  const merged = /* @__PURE__ */ new Map();
  for (const hits of all) {
    if (!hits) return void 0;
    for (const [file, lines] of hits) {
      const into = getOrCreate(merged, file, () => /* @__PURE__ */ new Map());
      for (const [line, ran] of lines) mark(into, line, ran);
    }
  }
  return merged;
}
function mark(lines, line, ran) {
  lines?.set(line, ran || lines.get(line) === true);
}
function collector(pkg) {
  const hits = /* @__PURE__ */ new Map();
  const lib = path8.join(pkg.dir, "lib");
  const linesOf = (file) => file && isWithin(lib, file) ? getOrCreate(hits, file, () => /* @__PURE__ */ new Map()) : void 0;
  const linesOfUri = (uri) => uri && /^(package|file):/.test(uri) ? linesOf(resolveUri(pkg.config, uri, lib)) : void 0;
  return { hits, linesOf, linesOfUri };
}
function parseLcov(text2, pkg) {
  if (text2 === void 0) return void 0;
  const { hits, linesOf } = collector(pkg);
  if (text2.trim() === "") return hits;
  const guarded = text2.replace(/^SF:.*/gm, (line) => line.replaceAll("end_of_record", "\0"));
  let records;
  import_lcov_parse.default.source(guarded, (_error, parsed) => {
    records = parsed;
  });
  if (!records || records.length !== guarded.match(/^SF:/gm)?.length) return void 0;
  for (const { file, lines } of records) {
    const into = linesOf(path8.resolve(pkg.dir, file.replaceAll("\0", "end_of_record").replaceAll("\\", "/")));
    for (const { line, hit } of lines.details) {
      if (!Number.isInteger(line) || Number.isNaN(hit)) return void 0;
      mark(into, line, hit > 0);
    }
  }
  return hits;
}
var suiteCoverage = object({
  coverage: array(object({ source: string2(), hits: array(union([number2(), string2()])) }))
});
function readCoverageFolder(folder, pkg) {
  const { hits, linesOfUri } = collector(pkg);
  const names2 = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (name) => name.endsWith(".vm.json")
  );
  for (const name of names2) {
    const suite = parseJson(readTextIfPresent(path8.join(folder, name)), suiteCoverage);
    if (!suite) return void 0;
    for (const { source, hits: pairs } of suite.coverage) {
      const into = linesOfUri(source);
      for (let index = 0; into && index < pairs.length; index += 2) {
        const [first = 0, last = first] = String(pairs[index]).split("-").map(Number);
        for (let line = first; line <= last; line++) mark(into, line, Number(pairs[index + 1]) > 0);
      }
    }
  }
  return hits;
}
var scripts = array(object({ uri: string2() }));
var lineNumbers = array(number2());
var sourceReport = object({
  scripts: object({ result: object({ scripts }) }),
  report: object({
    result: object({
      scripts,
      ranges: array(
        object({
          scriptIndex: number2(),
          error: never().optional(),
          coverage: object({ hits: lineNumbers, misses: lineNumbers }).optional()
        })
      )
    })
  })
});
function parseSourceReport(text2, pkg) {
  const parsed = parseJson(text2, sourceReport);
  if (!parsed) return void 0;
  const { hits, linesOfUri } = collector(pkg);
  for (const { uri } of parsed.scripts.result.scripts) linesOfUri(uri);
  const byIndex = parsed.report.result.scripts.map(({ uri }) => linesOfUri(uri));
  for (const { scriptIndex, coverage } of parsed.report.result.ranges) {
    for (const line of coverage?.misses ?? []) mark(byIndex[scriptIndex], line, false);
    for (const line of coverage?.hits ?? []) mark(byIndex[scriptIndex], line, true);
  }
  return hits;
}

// src/dart/test/command.ts
var import_coerce = __toESM(require_coerce(), 1);

// src/dart/test/test-files.ts
import { existsSync as existsSync3, readdirSync as readdirSync2, statSync } from "node:fs";
import path9 from "node:path";
var testConfigurationOf = oncePer((pkg) => {
  const read = (file, seen) => {
    if (!existsSync3(file) || seen.includes(file)) return [];
    const own2 = readYamlMap(file, reportPath(pkg, relativePath(pkg.dir, file)));
    const included = asStrings(own2.include).map((other) => path9.resolve(path9.dirname(file), other));
    return [...included.flatMap((other) => read(other, [...seen, file])), own2];
  };
  const layers = read(path9.join(pkg.dir, "dart_test.yaml"), []);
  const chosen = [...layers.flatMap((layer) => asStrings(layer.add_presets)), ...pkg.settings.preset];
  const presets = layers.flatMap((layer) => chosen.map((name) => asMap(asMap(layer.presets)[name])));
  return Object.assign({}, ...layers, ...presets);
});
function namesOwnPaths(pkg) {
  return ownPaths(pkg).length > 0;
}
function ownPaths(pkg) {
  const words = pkg.settings["test-args"].map((word) => word.replace(/\?.*/, ""));
  return words.filter((word) => word !== "" && existsSync3(path9.resolve(pkg.dir, word)));
}
var testFilesOf = oncePer((pkg) => {
  const configuration = testConfigurationOf(pkg);
  const isTestName = matcher(asStrings(configuration.filename ?? "*_test.dart"));
  const starts = namesOwnPaths(pkg) ? ownPaths(pkg) : asStrings(configuration.paths ?? "test");
  const found = starts.flatMap((start) => {
    const target = path9.resolve(pkg.dir, start);
    const kind = statSync(target, { throwIfNoEntry: false });
    if (!kind?.isDirectory()) return kind ? [target] : [];
    return readdirSync2(target, { recursive: true, withFileTypes: true }).filter((entry) => !entry.isDirectory() && isTestName(entry.name)).map((entry) => path9.join(entry.parentPath, entry.name));
  });
  return [...new Set(found.map((file) => relativePath(pkg.dir, file)))].sort();
});

// src/dart/test/command.ts
function hasTestVersion(pkg, minimum) {
  const test = pkg.config.packages.get("test");
  const version2 = test && (test.hosted?.version ?? readPubspec(test.root, "test").version);
  return ((0, import_coerce.default)(version2)?.compare(minimum) ?? -1) >= 0;
}
function frameworkImport(pkg) {
  const name = pkg.runner === "flutter" && pkg.config.packages.has("flutter_test") ? "flutter_test" : "test";
  return `import 'package:${name}/${name}.dart';`;
}
function chosenArguments({ settings }) {
  const flags = (name, values) => values.flatMap((value) => value === void 0 ? [] : `--${name}=${value}`);
  return [
    ...flags("tags", [settings.tags]),
    ...flags("exclude-tags", [settings["exclude-tags"]]),
    ...flags("preset", settings.preset),
    ...flags("platform", settings.platform),
    ...flags("concurrency", [settings.concurrency]),
    ...flags("test-randomize-ordering-seed", [settings["ordering-seed"]]),
    ...settings["test-args"]
  ];
}
function runnerArguments(pkg, request, eventFile) {
  const stated = pkg.settings.concurrency ?? testConfigurationOf(pkg).concurrency;
  const reporter = pkg.runner === "dart" && hasTestVersion(pkg, "1.25.1") ? "silent" : "expanded";
  return [
    ...request.cores && stated === void 0 ? [`--concurrency=${request.cores}`] : [],
    ...request.unfiltered ? [] : chosenArguments(pkg),
    `--reporter=${reporter}`,
    `--file-reporter=json:${eventFile}`,
    ...request.args ?? [],
    ...(request.files ?? []).map(asOperand)
  ];
}
function stockArguments(pkg, rest, defines2 = pkg.settings["dart-define"]) {
  if (pkg.runner === "flutter")
    return ["test", ...defines2.map((define) => `--dart-define=${define}`), ...rest];
  if (defines2.length === 0) return ["test", ...rest];
  const forBrowsers = pkg.settings.platform.some((platform) => platform !== "vm") ? defines2 : [];
  return [
    ...defines2.map((define) => `-D${define}`),
    ...["test", "--compiler=source"],
    ...forBrowsers.map((define) => `--dart2js-args=-D${define}`),
    ...rest
  ];
}
function shownTestCommand(pkg, ...extra) {
  const defines2 = pkg.settings["dart-define"].map(maskDefine);
  return commandLine(pkg.path, [
    pkg.runner,
    ...stockArguments(pkg, [...chosenArguments(pkg), ...extra], defines2)
  ]);
}

// src/dart/test/test-run.ts
import { existsSync as existsSync4 } from "node:fs";

// src/dart/test/events.ts
import path10 from "node:path";
import { fileURLToPath as fileURLToPath2 } from "node:url";
var MAX_EVENT_BYTES = 1024 * 1024;
var MAX_TEXT = 8e3;
var MAX_ERRORS = 5;
var PLENTY_OF_TEXT = 16e6;
var CUT_EVENT = /^\{"testID":(\d+),(?:"messageType":"\w+","(message)"|"(error)"):"/;
function eventReader(packageDir) {
  const events = { tests: [], unreadable: 0 };
  const suites = /* @__PURE__ */ new Map();
  const byId = /* @__PURE__ */ new Map();
  let kept = 0;
  const room = () => kept < PLENTY_OF_TEXT ? MAX_TEXT : 200;
  const relative = (file) => relativePath(packageDir, path10.resolve(packageDir, file.replaceAll("\\", "/")));
  function start(test) {
    const suite = suites.get(test.suiteID);
    if (!suite || typeof test.name !== "string") throw new Error("A test without a suite or a name.");
    const isHere = (url) => String(url).startsWith("file:") && relative(fileURLToPath2(String(url))) === suite.file;
    const line = isHere(test.root_url) ? test.root_line : isHere(test.url) && test.line;
    const { skipReason } = asMap(test.metadata);
    const started = {
      ...suite,
      name: test.name,
      line: typeof line === "number" ? line : void 0,
      kind: kindOf(test.name, test.groupIDs),
      status: "running",
      skipReason: typeof skipReason === "string" ? skipReason : void 0,
      retried: false,
      errors: [],
      printed: ""
    };
    byId.set(test.id, started);
    events.tests.push(started);
  }
  function update(test, event) {
    if (event.type === "error") {
      const [text2 = "", stack = ""] = [event.error, event.stackTrace].map(
        (each) => shorten(String(each ?? ""), room())
      );
      if (test.errors.length < MAX_ERRORS) {
        test.errors.push({ text: text2, stack, isFailure: event.isFailure === true });
        kept += text2.length + stack.length;
      }
      if (test.status !== "running") test.status = "failed";
    } else if (event.type === "print") {
      const message = String(event.message);
      if (test.errors.length > 0 && message === `Retry: ${test.name}`) {
        Object.assign(test, { retried: true, errors: [], printed: "", exception: void 0 });
      } else if (/^═+╡ EXCEPTION CAUGHT/.test(message) && !test.exception)
        test.exception = shorten(message, room());
      else if (test.status !== "passed") {
        test.printed += `${shorten(message, room())}
`;
        if (test.printed.length > 4 * room()) test.printed = shorten(test.printed, room());
      }
    } else if (event.result !== "success" || test.status === "failed" || test.errors.length > 0) {
      test.status = "failed";
      kept += test.printed.length;
    } else Object.assign(test, { status: event.skipped ? "skipped" : "passed", printed: "" });
  }
  function accept(event) {
    if (event.type === "suite") {
      const { id, path: file, platform } = asMap(event.suite);
      suites.set(id, { file: relative(String(file)), platform: String(platform) });
    } else if (event.type === "testStart") start(asMap(event.test));
    else if (event.type === "done") events.success = event.success === true;
    else if (event.type === "error" || event.type === "print" || event.type === "testDone") {
      const test = byId.get(event.testID);
      if (!test) throw new Error("An event for an unknown test.");
      update(test, event);
    }
  }
  return {
    events,
    /** `cut` says that only the line's start is given. */
    read(line, cut = false) {
      if (!line.startsWith("{")) return;
      try {
        accept(cut ? salvage(line) : asMap(JSON.parse(line)));
      } catch {
        events.unreadable++;
      }
    }
  };
}
function kindOf(name, groups) {
  if (Array.isArray(groups) && groups.length === 0) return "load";
  if (name === "(suite)") return "suite";
  return /(^| )\((setUpAll|tearDownAll)\)$/.test(name) ? "hook" : "test";
}
function salvage(line) {
  const match = CUT_EVENT.exec(line);
  if (!match) throw new Error("An event is too long.");
  const text2 = `${line.slice(match[0].length, match[0].length + 1e3)} \u2026 [cut]`;
  return { testID: Number(match[1]), type: match[2] ? "print" : "error", message: text2, error: text2 };
}

// src/dart/test/test-run.ts
var NO_TESTS = 79;
function failedTests(run) {
  return run.tests.filter((test) => test.status === "failed");
}
function filesOf(tests) {
  return [...new Set(tests.map((test) => test.file))].sort();
}
function joinRuns(runs) {
  return {
    tests: runs.flatMap((run) => run.tests),
    fault: runs.find((run) => run.fault)?.fault,
    hits: mergeHits(runs.map((run) => run.hits)),
    engines: runs.flatMap((run) => run.engines),
    unsteady: runs.flatMap((run) => run.unsteady ?? [])
  };
}
function withoutFiles(run, files) {
  const gone = new Set(files);
  const engines = run.engines.map((use) => ({ ...use, files: use.files.filter((file) => !gone.has(file)) }));
  return {
    ...run,
    tests: run.tests.filter((test) => !gone.has(test.file)),
    engines: engines.filter((use) => use.files.length > 0)
  };
}
async function readTestRun(pkg, eventFile, outcome) {
  const { events, read } = eventReader(pkg.dir);
  if (existsSync4(eventFile)) await readLines(eventFile, MAX_EVENT_BYTES, read);
  const reason = faultOf(`${pkg.runner} test`, events, outcome);
  const interrupted = outcome.interruption !== void 0 && outcome.interruption.kind !== "crashed";
  return {
    tests: events.tests,
    fault: reason ? { reason, output: outputOf(outcome), interrupted } : void 0
  };
}
function faultOf(name, events, outcome) {
  const ending = describeEnding(name, outcome);
  const running = events.tests.filter((test) => test.status === "running");
  const during = running.length > 0 ? ` Still running: ${listSome(running.map((test) => `${test.file}::${test.name}`))}.` : "";
  if (outcome.interruption) return ending + during;
  if (events.unreadable > 0) return `${ending} Its report is damaged. Run it again.`;
  const failed = failedTests(events).length > 0;
  const wereNone = events.tests.every((test) => test.kind === "load" && test.status === "passed");
  if (outcome.exitCode === NO_TESTS && wereNone) return void 0;
  if (events.tests.length === 0 && outcome.exitCode !== 0)
    return `${ending} No test started. Mend what it reports.`;
  if (events.success === void 0 || running.length > 0) {
    return `${ending} It never said that it was done.${during} A test may have called exit(), or crashed the VM.`;
  }
  if (failed || events.success && outcome.exitCode === 0) return void 0;
  return `${ending} It did not report success, although no test failed. Mend what it reports.`;
}

// src/dart/test/stock.ts
async function runStock(pkg, request, reason = "") {
  const runs = [];
  for (const files of request.files ? fitCommandLine(request.files) : [void 0]) {
    const run = await inScratchFolder(pkg.dir, (folder) => runOnce(pkg, { ...request, files }, folder));
    runs.push({ ...run, engines: [{ engine: "stock", files: filesOf(run.tests), reason }] });
  }
  return joinRuns(runs);
}
async function runOnce(pkg, request, folder) {
  const eventFile = path11.join(folder, "events.jsonl");
  const coverage = request.coverage ? coverageOf(pkg, folder) : void 0;
  const isFlutter = pkg.runner === "flutter";
  const rest = [
    ...isFlutter ? ["--no-pub"] : [],
    ...coverage?.args ?? [],
    ...runnerArguments(pkg, request, eventFile)
  ];
  const program = isFlutter && pkg.sdk.flutter || pkg.sdk.dart;
  const outcome = await execute({ program, args: stockArguments(pkg, rest), cwd: pkg.dir }, request);
  const run = await readTestRun(pkg, eventFile, outcome);
  const ranNothing = !run.fault && run.tests.every((test) => test.kind === "load" || test.kind === "suite");
  return { ...run, hits: coverage && (coverage.read() ?? (ranNothing ? /* @__PURE__ */ new Map() : void 0)) };
}
function coverageOf(pkg, folder) {
  const lcov = path11.join(folder, "lcov.info");
  const read = () => parseLcov(readTextIfPresent(lcov), pkg);
  if (pkg.runner === "flutter") return { args: ["--coverage", `--coverage-path=${lcov}`], read };
  if (hasTestVersion(pkg, "1.27.0")) {
    const narrowed = hasTestVersion(pkg, "1.29.0") ? [`--coverage-package=^${pkg.name}$`] : [];
    return { args: [`--coverage-path=${lcov}`, ...narrowed], read };
  }
  const suites = path11.join(folder, "coverage");
  mkdirSync2(suites);
  return { args: [`--coverage=${suites}`], read: () => readCoverageFolder(suites, pkg) };
}

// src/dart/group/eligibility.ts
import { existsSync as existsSync5 } from "node:fs";
import path12 from "node:path";

// src/syntax/directives.ts
function readHeader(source) {
  const header = { directives: [], isPart: false, annotated: false, declares: false };
  const stream = codeTokens(source);
  let token = stream.next().value;
  while (token) {
    const annotated = isSymbol(token, "@");
    while (isSymbol(token, "@")) token = skipAnnotation(stream);
    if (!token) break;
    const { text: keyword, offset } = token;
    const rest = /^(library|import|export|part)$/.test(keyword) ? readToSemicolon(stream) : void 0;
    if (rest && keyword === "part" && rest[0]?.kind === "word" && rest[0].text === "of") header.isPart = true;
    else if (rest && keyword !== "library" && rest[0]?.kind === "string") {
      header.directives.push({ kind: keyword, offset, ...readUris(rest) });
    } else if (!rest || keyword !== "library" || rest.some((each) => isSymbol(each, "("))) {
      return { ...header, declares: true };
    }
    header.annotated ||= annotated;
    token = stream.next().value;
  }
  return header;
}
function isSymbol(token, text2) {
  return token?.kind === "symbol" && token.text === text2;
}
function skipAnnotation(stream) {
  let token;
  do {
    stream.next();
    token = stream.next().value;
  } while (isSymbol(token, "."));
  if (!isSymbol(token, "(")) return token;
  for (let depth = 1; depth > 0 && token; ) {
    token = stream.next().value;
    depth += Number(isSymbol(token, "(")) - Number(isSymbol(token, ")"));
  }
  return stream.next().value;
}
function readToSemicolon(stream) {
  const read = [];
  for (let token = stream.next().value; token && !isSymbol(token, ";"); token = stream.next().value)
    read.push(token);
  return read;
}
function readUris(rest) {
  const main = { uri: "" };
  const alternatives = [];
  let inCondition = false;
  for (const token of rest) {
    const last = alternatives.at(-1);
    if (isSymbol(token, "(")) {
      alternatives.push({ name: "", value: "true", uri: "" });
      inCondition = true;
    } else if (isSymbol(token, ")")) inCondition = false;
    else if (inCondition && last) {
      if (token.kind === "string") last.value = token.text;
      else if (token.text !== "=") last.name += token.text;
    } else if (token.kind === "string") (last ?? main).uri += token.text;
  }
  return { uri: main.uri, alternatives };
}

// src/dart/import-graph.ts
var WEB_LIBRARIES = /^(html|indexed_db|js|js_interop|js_interop_unsafe|js_util|svg|ui_web|web_audio|web_gl|web_sql|_wasm)$/;
function existsOnVm(library, runner) {
  return !WEB_LIBRARIES.test(library) && library !== (runner === "dart" ? "ui" : "mirrors");
}
var sourcesFor = oncePer((_owner) => /* @__PURE__ */ new Map());
var importGraphOf = oncePer((pkg) => {
  const sources = sourcesFor(pkg.sdk);
  const known = /* @__PURE__ */ new Map();
  const holds = ({ name, value }) => {
    const library = /^dart\.library\.(\w+)$/.exec(name)?.[1];
    if (library) return existsOnVm(library, pkg.runner) === (value === "true");
    return pkg.settings["dart-define"].includes(`${name}=${value}`);
  };
  const graph = {
    source: (file) => getOrCreate(sources, file, () => readSource(file)),
    links: (file) => getOrCreate(
      known,
      file,
      () => graph.source(file).directives.flatMap((directive) => {
        const chosen = directive.alternatives.find(holds) ?? directive;
        return [directive, ...directive.alternatives].map((branch) => ({
          kind: directive.kind,
          uri: branch.uri,
          file: resolveUri(pkg.config, branch.uri, file),
          taken: branch === chosen
        }));
      })
    ),
    loadedBy: (files, stopsAt) => reachable(
      files,
      (file) => graph.links(file).flatMap((link) => link.taken && link.file && !stopsAt?.(link) ? link.file : [])
    )
  };
  return graph;
});
function readSource(file) {
  const text2 = readTextIfPresent(file) ?? "";
  return {
    ...readHeader(text2),
    spawnsIsolates: /^(?![ \t]*\/\/).*\bIsolate\s*\.\s*(spawn|run)\b/m.test(
      text2.includes("Isolate") ? text2 : ""
    ),
    sharesFields: text2.includes("vm:shared")
  };
}

// src/dart/group/eligibility.ts
function whyPackageStaysOut(pkg) {
  if (pkg.settings["test-engine"] === "stock") return "test-engine is stock";
  if (pkg.runner === "flutter") return "Flutter tests need the Flutter tool";
  if (!pkg.config.packages.has("test")) return "the package does not depend on package:test";
  if (pkg.settings["dart-define"].length > 0) return "dart-define needs the source compiler";
  if (namesOwnPaths(pkg)) return "test-args names paths";
  const used = pkg.config.closure([pkg.name, ...Object.keys(directDependencies(pkg.pubspec))]);
  const hooked = used.find(({ root }) => existsSync5(path12.join(root, "hook", "build.dart")));
  return hooked && `${hooked.name} has a build hook`;
}
function filesThatStayOut(pkg, files) {
  const graph = importGraphOf(pkg);
  const lib = path12.join(pkg.dir, "lib");
  const framework = new Set(pkg.config.closure(["test"]).flatMap(({ name, hosted }) => hosted ? name : []));
  const isFramework = (link) => framework.has(/^package:(\w+)/.exec(link.uri)?.[1] ?? "");
  const hazardIn = (file) => {
    const links = graph.links(file).filter((link) => link.taken);
    const entersLibByPath = (link) => !link.uri.startsWith("package:") && isWithin(lib, link.file ?? file);
    if (links.some((link) => link.uri === "dart:mirrors"))
      return "dart:mirrors would see the other test files";
    if (graph.source(file).spawnsIsolates) return "an isolate that it spawns could outlive it";
    if (graph.source(file).sharesFields) return "its shared fields would be shared with other files";
    return !isWithin(lib, file) && links.some(entersLibByPath) ? "it imports lib/ by a relative path" : void 0;
  };
  const absolute = (file) => path12.resolve(pkg.dir, file);
  const importers = /* @__PURE__ */ new Map();
  const hazards = /* @__PURE__ */ new Map();
  for (const file of graph.loadedBy(files.map(absolute), isFramework)) {
    const hazard = hazardIn(file);
    if (hazard) getOrCreate(hazards, hazard, () => []).push(file);
    for (const link of graph.links(file))
      if (link.taken && link.file) getOrCreate(importers, link.file, () => []).push(file);
  }
  const reasons = /* @__PURE__ */ new Map();
  for (const [hazard, sources] of hazards) {
    const affected = reachable(sources, (file) => importers.get(file) ?? []);
    for (const file of files) if (affected.has(absolute(file))) reasons.set(file, hazard);
  }
  for (const file of files)
    if (/['"$\\%#?\n]/.test(file)) reasons.set(file, "the stock runner treats its name specially");
  return reasons;
}

// src/dart/group/group-run.ts
import { existsSync as existsSync6, renameSync, writeFileSync as writeFileSync3 } from "node:fs";
import path15 from "node:path";

// src/dart/host/sources.ts
import { writeFileSync as writeFileSync2 } from "node:fs";
import path13 from "node:path";
import { pathToFileURL as pathToFileURL2 } from "node:url";

// src/dart/host/group.dart
var group_default = "// @dart=3.0\n\nimport 'dart:isolate';\n\nimport 'package:stream_channel/isolate_channel.dart';\nimport 'package:test_api/backend.dart';\n\ntypedef GetMain = Function Function();\n\n/// The root of the isolate group that holds every test file of a package.\n///\n/// Sends [runner] a port that takes `[index, channel, reply]`, and starts that\n/// entry of [files] in a new isolate: fresh globals, shared compiled code.\nvoid serve(Object? runner, List<GetMain> files) {\n  final requests = ReceivePort();\n  (runner! as SendPort).send(requests.sendPort);\n  requests.listen((request) async {\n    final [int index, SendPort channel, SendPort reply] = request as List;\n    final child = await Isolate.spawn(_runFile, (files[index], channel));\n    // An Isolate cannot be sent to another group, but its parts can.\n    reply.send([child.controlPort, child.terminateCapability]);\n  });\n}\n\nvoid _runFile((GetMain, SendPort) file) {\n  final (getMain, channel) = file;\n  IsolateChannel<Object?>.connectSend(\n    channel,\n  ).pipe(RemoteListener.start(getMain));\n}\n";

// src/dart/host/runner.dart
var runner_default = "// @dart=3.0\n\nimport 'dart:async';\nimport 'dart:convert';\nimport 'dart:io';\nimport 'dart:isolate';\n\nimport 'package:stream_channel/isolate_channel.dart';\nimport 'package:test_api/backend.dart' show Compiler;\nimport 'package:test_core/src/executable.dart' as executable;\nimport 'package:test_core/src/platform.dart';\nimport 'package:test_core/src/runner/loader.dart';\n\nimport 'source_report.dart';\n\nconst _groupName = 'green-gate test group';\n\n/// package:test's own runner, with the VM platform replaced. Takes the\n/// arguments of `dart test`.\n///\n/// Before the first file loads, it prints one line, `green-gate plan <json>`,\n/// and reads one line of JSON from standard input: the kernel, the files in\n/// it, and where coverage goes. Files outside the kernel are passed over.\nFuture<void> main(List<String> arguments) async {\n  // Browsers are registered too, so that a configuration may mention them.\n  registerPlatformPlugin(Runtime.builtIn, _GroupPlatform.new);\n  await executable.main(arguments);\n}\n\nclass _GroupPlatform extends PlatformPlugin {\n  final _config = Configuration.current;\n  final _running = <Isolate>{};\n  late final Future<void> _started = _start();\n  Map<String, int> _indexOfFile = const {};\n  Map<String, Object?>? _coverage;\n  Isolate? _root;\n  late SendPort _requests;\n\n  Future<void> _start() async {\n    stdout.writeln('green-gate plan ${jsonEncode(await _plan())}');\n    await stdout.flush();\n    final line = stdin.readLineSync(encoding: utf8)!;\n    final answer = jsonDecode(line) as Map<String, Object?>;\n    _indexOfFile = (answer['files']! as Map).cast();\n    _coverage = answer['coverage'] as Map<String, Object?>?;\n    final ready = ReceivePort();\n    _root = await Isolate.spawnUri(\n      Uri.file(answer['kernel']! as String),\n      const [],\n      ready.sendPort,\n      packageConfig: await Isolate.packageConfig,\n      checked: true,\n      debugName: _groupName,\n    );\n    _requests = await ready.first as SendPort;\n  }\n\n  /// Asks a second loader which files the runner will load, so that paths,\n  /// selectors, tags and presets are all read by package:test itself.\n  Future<Map<String, Object?>> _plan() async {\n    final loader = Loader();\n    final defaults = _config.suiteDefaults;\n    final files = <String>{};\n    var plain = !_config.debug && defaults.precompiledPath == null;\n    for (final path in _config.testSelections.keys) {\n      if (!File(path).existsSync() && !Directory(path).existsSync()) {\n        plain = false;\n        continue;\n      }\n      final suites = Directory(path).existsSync()\n          ? loader.loadDir(path, defaults)\n          : loader.loadFile(path, defaults);\n      await for (final suite in suites) {\n        if (suite.config.metadata.skip && !suite.config.runSkipped) continue;\n        files.add(suite.path!);\n        plain &= suite.platform.runtime == Runtime.vm &&\n            suite.platform.compiler == Compiler.kernel;\n      }\n    }\n    return {'files': files.toList(), 'plain': plain};\n  }\n\n  @override\n  Future<RunnerSuite?> load(\n    String path,\n    SuitePlatform platform,\n    SuiteConfiguration suiteConfig,\n    Map<String, Object?> message,\n  ) async {\n    await _started;\n    final index = _indexOfFile[path];\n    if (index == null) return null;\n\n    final port = ReceivePort();\n    final reply = ReceivePort();\n    _requests.send([index, port.sendPort, reply.sendPort]);\n    final [SendPort control, Capability terminate] = await reply.first as List;\n    final child = Isolate(control, terminateCapability: terminate);\n    _running.add(child);\n\n    // A finished file's timers must not add hits or touch the next file.\n    final channel = IsolateChannel<Object?>.connectReceive(port);\n    unawaited(channel.sink.done.whenComplete(() => _stop(child)));\n    return deserializeSuite(\n      path,\n      platform,\n      suiteConfig,\n      const PluginEnvironment(),\n      channel,\n      message,\n    ).suite;\n  }\n\n  void _stop(Isolate child) {\n    _running.remove(child);\n    child.kill(priority: Isolate.immediate);\n  }\n\n  @override\n  Future<void> close() async {\n    _running.toList().forEach(_stop);\n    if (_coverage case {'package': String package, 'output': String output}) {\n      await writeSourceReport(_groupName, package, output);\n    }\n    _root?.kill();\n  }\n}\n";

// src/dart/host/source_report.dart
var source_report_default = `// @dart=2.12

import 'dart:convert';
import 'dart:developer';
import 'dart:io';

/// Writes to [output] what the VM knows of [package] in the isolate group of
/// [isolateName]: \`{"scripts": <getScripts>, "report": <getSourceReport>}\`.
Future<void> writeSourceReport(
  String isolateName,
  String package,
  String output,
) async {
  final info = await Service.controlWebServer(
    enable: true,
    silenceOutput: true,
  );
  final service = info.serverUri!;
  final vm = jsonDecode(await _call(service, 'getVM', {})) as Map;
  final isolates = ((vm['result'] as Map)['isolates'] as List).cast<Map>();
  final isolate = isolates.firstWhere((it) => it['name'] == isolateName);
  final target = {'isolateId': isolate['id'] as String};
  final scripts = await _call(service, 'getScripts', target);
  final report = await _call(service, 'getSourceReport', {
    ...target,
    'reports': '[Coverage]',
    'forceCompile': 'true',
    'reportLines': 'true',
    'libraryFilters': '[package:$package/]',
  });
  File(output).writeAsStringSync('{"scripts":$scripts,"report":$report}');
}

Future<String> _call(
  Uri service,
  String method,
  Map<String, String> parameters,
) async {
  // By default the client would send this through \`http_proxy\`.
  final client = HttpClient()..findProxy = (_) => 'DIRECT';
  final url = service.resolve(method).replace(queryParameters: parameters);
  final response = await (await client.getUrl(url)).close();
  final body = await utf8.decodeStream(response);
  client.close(force: true);
  return body;
}
`;

// src/dart/host/sources.ts
var HOST_SOURCES = {
  "group.dart": group_default,
  "runner.dart": runner_default,
  "source_report.dart": source_report_default
};
function writeHost(folder, ...names2) {
  for (const name of names2) writeFileSync2(path13.join(folder, name), HOST_SOURCES[name]);
}
function dartString(text2) {
  return JSON.stringify(text2).replaceAll("$", "\\$");
}
function importFile(file, prefix) {
  return `import ${dartString(pathToFileURL2(file).href)} as ${prefix};`;
}

// src/dart/group/compiler.ts
import { realpathSync } from "node:fs";
import path14 from "node:path";
import { pathToFileURL as pathToFileURL3 } from "node:url";
function compile(pkg, { entry, output, reusing }, limits) {
  const bin = path14.dirname(realpathSync(pkg.sdk.dart));
  const args = [
    path14.join(bin, "snapshots", "frontend_server_aot.dart.snapshot"),
    `--sdk-root=${path14.dirname(bin)}`,
    "--platform=lib/_internal/vm_platform_strong.dill",
    "--target=vm",
    `--packages=${pkg.config.file}`,
    "--no-link-platform",
    "--no-print-incremental-dependencies",
    "--incremental",
    ...reusing ? [`--initialize-from-dill=${reusing}`] : [],
    `--output-dill=${output}`,
    pathToFileURL3(entry).href
  ];
  return execute({ program: path14.join(bin, "dartaotruntime"), args, cwd: pkg.dir }, limits);
}

// src/dart/group/group-run.ts
var PLAN_PREFIX = "green-gate plan ";
var planLine = object({ files: array(string2()), plain: boolean2() });
var WHY_GROUP = "one compile for the package, and fresh globals for each file";
function runGroup(pkg, runner, request) {
  return inScratchFolder(pkg.dir, async (folder) => {
    const eventFile = path15.join(folder, "events.jsonl");
    const kernel = path15.join(folder, "group.dill");
    const output = path15.join(folder, "coverage.json");
    const previous = path15.join(ownFolder(pkg.dir), "group.dill");
    const controller = childController(request.signal);
    const limits = { ...request, signal: controller.signal };
    let apart = /* @__PURE__ */ new Map();
    let refusal;
    let answering;
    const answerTo = async (text2) => {
      const plan = parseJson(text2, planLine);
      if (!plan?.plain) throw new Error("some tests are for another platform or compiler");
      const ownPath = (file) => relativePath(pkg.dir, path15.resolve(pkg.dir, file));
      apart = filesThatStayOut(pkg, plan.files.map(ownPath));
      const files = plan.files.filter((file) => !apart.has(ownPath(file)));
      if (files.length === 0) throw new Error([...new Set(apart.values())].join("; "));
      const entry = writeEntry(
        folder,
        files.map((file) => path15.resolve(pkg.dir, file))
      );
      const compiled = await compile(
        pkg,
        { entry, output: kernel, reusing: existsSync6(previous) ? previous : runner },
        limits
      );
      if (compiled.exitCode !== 0) throw new Error("the test files do not compile together");
      const coverage = request.coverage ? { package: pkg.name, output } : null;
      return { kernel, coverage, files: Object.fromEntries(files.map((file, index) => [file, index])) };
    };
    const converse = (line, stdin) => {
      if (!line.startsWith(PLAN_PREFIX)) return;
      answering ??= answerTo(line.slice(PLAN_PREFIX.length)).then(
        (answer) => void stdin.end(`${JSON.stringify(answer)}
`),
        (error2) => {
          refusal = messageOf(error2);
          controller.abort();
        }
      );
    };
    const args = [
      "--no-dds",
      `--packages=${pkg.config.file}`,
      runner,
      ...runnerArguments(pkg, request, eventFile)
    ];
    const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, { ...limits, converse });
    controller.abort();
    await answering;
    if (refusal) return refusal;
    if (existsSync6(kernel)) renameSync(kernel, previous);
    const { tests, fault } = await readTestRun(pkg, eventFile, outcome);
    const read = () => answering ? parseSourceReport(readTextIfPresent(output), pkg) : /* @__PURE__ */ new Map();
    const engines = [{ engine: "group", files: filesOf(tests), reason: WHY_GROUP }];
    const run = { tests, fault, engines, hits: request.coverage ? read() : void 0 };
    return { run: withoutFiles(run, apart.keys()), apart };
  });
}
function writeEntry(folder, files) {
  const entry = path15.join(folder, "entry.dart");
  const mains = files.map((_, index) => `() => file${index}.main`);
  const lines = [
    "// @dart=3.0",
    "import 'group.dart';",
    ...files.map((file, index) => importFile(file, `file${index}`)),
    `void main(List<String> _, Object? runner) => serve(runner, [${mains.join(", ")}]);`
  ];
  writeHost(folder, "group.dart");
  writeFileSync3(entry, lines.join("\n"));
  return entry;
}

// src/dart/group/runner-kernel.ts
import { createHash as createHash2 } from "node:crypto";
import { existsSync as existsSync7, readFileSync, renameSync as renameSync2, writeFileSync as writeFileSync4 } from "node:fs";
import path16 from "node:path";
var ENTRY = `import 'package:test/test.dart';
import 'runner.dart' as runner;
Future<void> main(List<String> arguments) => runner.main(arguments);
`;
var kernelsOf = oncePer((_run) => /* @__PURE__ */ new Map());
var librariesOf = oncePer((pkg) => pkg.config.closure(["test"]));
var isAllDownloaded = (pkg) => librariesOf(pkg).every(({ hosted }) => hosted);
var releaseOf = ({ sdk, config: config2 }) => [sdk.dart, ...["test", "test_core", "test_api"].map((name) => config2.packages.get(name)?.root)].join();
function runnerKernel(pkg, run, limits) {
  const release = releaseOf(pkg);
  return getOrCreate(kernelsOf(run), release, () => {
    const donor = run.packages.find((other) => releaseOf(other) === release && isAllDownloaded(other));
    return build(donor ?? pkg, run, limits);
  });
}
async function build(pkg, run, limits) {
  const libraries = librariesOf(pkg);
  const key = digest(pkg.sdk.version, ENTRY, HOST_SOURCES, libraries.map(({ root }) => root).sort()).slice(
    0,
    20
  );
  const folder = arePublic(libraries) ? workFolder(run.repository, "runners") : ownFolder(run.repository.dir, "runners");
  const kernel = path16.join(folder, `${key}.dill`);
  const checksumOf = (file) => createHash2("sha256").update(readFileSync(file)).digest("hex");
  const isWhole = existsSync7(kernel) && readTextIfPresent(`${kernel}.sha256`) === checksumOf(kernel);
  if (isWhole && isAllDownloaded(pkg)) return kernel;
  return inScratchFolder(run.repository.dir, async (scratch) => {
    const entry = path16.join(scratch, "main.dart");
    const output = path16.join(scratch, "runner.dill");
    writeHost(scratch, "runner.dart", "source_report.dart");
    writeFileSync4(entry, ENTRY);
    const { exitCode } = await compile(pkg, { entry, output, reusing: isWhole ? kernel : void 0 }, limits);
    if (exitCode !== 0) return void 0;
    writeFileSync4(`${kernel}.sha256`, checksumOf(output));
    renameSync2(output, kernel);
    return kernel;
  });
}

// src/dart/group/engine.ts
async function runInGroup(pkg, run, request) {
  const stock = (reason2) => runStock(pkg, request, reason2);
  const reason = whyPackageStaysOut(pkg);
  if (reason) return stock(reason);
  const runner = await runnerKernel(pkg, run, request);
  if (!runner) return stock("the group host does not compile with this SDK and package:test");
  const group = await runGroup(pkg, runner, request);
  if (typeof group === "string") return stock(group);
  if (group.run.fault?.interrupted) return group.run;
  const lacksCoverage = request.coverage && !group.run.hits;
  if (group.run.fault || lacksCoverage) {
    const whole = await stock("the group did not end well");
    return { ...whole, unsteady: whole.fault || failedTests(whole).length > 0 ? [] : failedTests(group.run) };
  }
  const confirmed = await confirmFailures(pkg, runner, request, group.run);
  if (!confirmed)
    return runStock(pkg, { ...request, cores: void 0 }, "a test fails in the group, and passes apart");
  if (group.apart.size === 0) return confirmed;
  const rest = await runStock(pkg, { ...request, files: [...group.apart.keys()] });
  const engines = [...groupBy(group.apart.keys(), (file) => group.apart.get(file) ?? "")].map(
    ([why, files]) => ({
      engine: "stock",
      files,
      reason: why
    })
  );
  return joinRuns([confirmed, { ...rest, engines }]);
}
async function confirmFailures(pkg, runner, request, first) {
  const suspects = filesOf(failedTests(first));
  if (suspects.length === 0) return first;
  const again = { ...request, coverage: false };
  const stock = await runStock(
    pkg,
    { ...again, files: suspects, cores: void 0 },
    "it failed in the group"
  );
  const confirmed = joinRuns([withoutFiles(first, suspects), stock]);
  const failing = new Set(filesOf(failedTests(stock)));
  const cleared = new Set(suspects.filter((file) => !failing.has(file)));
  if (cleared.size === 0 || stock.fault) return confirmed;
  const second = await runGroup(pkg, runner, again);
  if (typeof second !== "string" && failedTests(second.run).some((test) => cleared.has(test.file)))
    return void 0;
  return { ...confirmed, unsteady: failedTests(first).filter((test) => cleared.has(test.file)) };
}

// src/dart/test/run-tests.ts
function runTests(pkg, run, request) {
  return runInGroup(pkg, run, request);
}

// src/run/timings.ts
import { writeFileSync as writeFileSync5 } from "node:fs";
import path17 from "node:path";
var fileOf = (repository) => path17.join(workFolder(repository, "timings"), "tests.json");
var timingsOf = oncePer((repository) => {
  const stored = parseJson(
    readTextIfPresent(fileOf(repository)),
    array(tuple([string2(), number2().positive()]))
  );
  return new Map(stored);
});
function expectedTestSeconds(repository, pkg) {
  const guess = () => 1 + sum(testFilesOf(pkg), (file) => 0.02 + sizeOf(path17.join(pkg.dir, file)) / 2e5);
  return timingsOf(repository).get(pkg.path) ?? guess();
}
function rememberTimings(repository, report) {
  const timings = timingsOf(repository);
  for (const { path: folder, gates } of report.packages)
    if (gates.test?.seconds) timings.set(folder, gates.test.seconds);
  writeFileSync5(fileOf(repository), JSON.stringify([...timings]));
}

// src/gates/test/observe.ts
var observationsOf = oncePer((_run) => /* @__PURE__ */ new Map());
var withCoverage = oncePer(
  (run) => new Set(run.packagesWith("coverage").filter((pkg) => !pkg.isExample))
);
function observeTests(pkg, run) {
  return getOrCreate(observationsOf(run), pkg, () => {
    const controller = childController(run.signal);
    const result = observe(pkg, run, controller.signal);
    result.catch(() => {
    }).finally(() => controller.abort());
    return { result, abandon: () => controller.abort() };
  });
}
async function observe(pkg, run, signal) {
  const width = testFilesOf(pkg).length;
  if (width === 0) return void 0;
  return run.budget.run({ weight: expectedTestSeconds(run.repository, pkg), width }, async (cores) => {
    const since = performance.now();
    const request = {
      timeout: pkg.settings.timeout,
      since,
      signal,
      cores,
      coverage: withCoverage(run).has(pkg)
    };
    return { ...await runTests(pkg, run, request), seconds: secondsSince(since) };
  });
}

// src/gates/coverage/judge.ts
function judgeCoverage({ files: unranked, notMeasured }, target) {
  const files = unranked.toSorted(
    (a, b) => b.uncovered.length - a.uncovered.length || byCodeUnit(a.file, b.file)
  );
  const count2 = countLines(files);
  if (count2.linesFound === 0) {
    if (notMeasured.length === 0) return notApplicable("lib/ has no hand-written line to cover.");
    const reason = `Nothing was measured: all its code is for another platform (${listSome(notMeasured)}). Give it fewer \`gates\`.`;
    return { ...undetermined(reason), notMeasured };
  }
  const shortfall = `The package has ${describeCoverage(count2)}, and needs ${target}%.`;
  const findings = reaches(count2, target) ? [] : files.flatMap((file) => findingOf(file) ?? []);
  const unmeasured = notMeasured.length > 0 ? `, ${plural(notMeasured.length, "file")} not measured` : "";
  return {
    ...judge(findings),
    reason: findings.length > 0 ? shortfall : void 0,
    observed: `${describeCoverage(count2)}, target ${target}%${unmeasured}`,
    ...{ ...count2, target, findings, files, notMeasured },
    notes: notMeasured.length > 0 ? [`Not measured, being for another platform: ${listSome(notMeasured, 10)}.`] : []
  };
}
function findingOf(file) {
  const ranges = uncoveredRanges(file);
  if (!ranges[0]) return void 0;
  return {
    id: idMaker("coverage")(file.file),
    fingerprint: file.file,
    severity: "error",
    blocking: true,
    file: file.file,
    line: ranges[0][0],
    endLine: ranges[0][1],
    message: `${plural(file.uncovered.length, "line")} not covered: ${listSome(ranges.map(formatRange), 30)}`
  };
}

// src/gates/coverage/measure.ts
import path20 from "node:path";

// src/dart/coverage/probe.ts
import { writeFileSync as writeFileSync6 } from "node:fs";
import path18 from "node:path";
function probe(pkg, libraries, limits) {
  const imports = libraries.map((file, index) => {
    const below = relativePath(path18.join(pkg.dir, "lib"), file).split("/").map(encodeURIComponent).join("/");
    return `import ${dartString(`package:${pkg.name}/${below}`)} as library${index};`;
  });
  const load = pkg.runner === "flutter" ? loadInFlutter : loadInDart;
  return inScratchFolder(pkg.dir, (folder) => load(pkg, folder, imports.join("\n"), limits));
}
async function loadInDart(pkg, folder, imports, limits) {
  const entry = path18.join(folder, "probe.dart");
  const output = path18.join(folder, "report.json");
  const main = `void main() => writeSourceReport('main', ${dartString(pkg.name)}, ${dartString(output)});`;
  writeHost(folder, "source_report.dart");
  writeFileSync6(entry, `import 'source_report.dart';
${imports}
${main}
`);
  const defines2 = pkg.settings["dart-define"].map((define) => `-D${define}`);
  const args = ["--no-dds", "--enable-asserts", ...defines2, `--packages=${pkg.config.file}`, entry];
  const outcome = await execute({ program: pkg.sdk.dart, args, cwd: pkg.dir }, limits);
  const hits = outcome.exitCode === 0 ? parseSourceReport(readTextIfPresent(output), pkg) : void 0;
  return hits ?? { reason: describeEnding("Loading them", outcome), output: outputOf(outcome) };
}
async function loadInFlutter(pkg, folder, imports, limits) {
  const entry = path18.join(folder, "probe_test.dart");
  writeFileSync6(entry, `${frameworkImport(pkg)}
${imports}
void main() => test('loads', () {});
`);
  const files = [relativePath(pkg.dir, entry)];
  const { tests, fault, hits } = await runStock(pkg, { ...limits, files, coverage: true, unfiltered: true });
  if (hits && !fault && tests.length > 0 && tests.every((test) => test.status === "passed")) return hits;
  const errors = tests.flatMap((test) => test.errors.map((error2) => error2.text));
  return fault ?? { reason: "Loading them failed.", output: errors.join("\n") };
}

// src/dart/coverage/unloaded.ts
import path19 from "node:path";
function sortUnloaded(pkg, absent) {
  const graph = importGraphOf(pkg);
  const withCode = absent.filter((file) => graph.source(file).declares);
  const sorted = { libraries: [], otherPlatform: [], orphans: [] };
  if (withCode.length === 0) return sorted;
  const all = dartFiles(pkg, "lib/").map((file) => path19.join(pkg.dir, file));
  const includers = new Map(
    all.flatMap(
      (file) => graph.links(file).flatMap((link) => link.kind === "part" ? [[link.file, file]] : [])
    )
  );
  const elsewhere = otherPlatformFiles(pkg, all);
  for (const file of withCode) {
    const chain = reachable([file], (each) => [includers.get(each) ?? each]);
    const library = [...chain].find((each) => !graph.source(each).isPart);
    if (!library) sorted.orphans.push(file);
    else if (elsewhere.has(library)) sorted.otherPlatform.push(file);
    else sorted.libraries.push(library);
  }
  return { ...sorted, libraries: [...new Set(sorted.libraries)] };
}
function otherPlatformFiles(pkg, all) {
  const graph = importGraphOf(pkg);
  const importers = /* @__PURE__ */ new Map();
  const needsOther = [];
  for (const file of graph.loadedBy(all)) {
    for (const link of graph.links(file).filter((each) => each.taken)) {
      if (link.file)
        importers.set(link.file, importers.get(link.file) ?? []).get(link.file)?.push(file);
      else if (link.uri.startsWith("dart:") && !existsOnVm(link.uri.slice(5), pkg.runner))
        needsOther.push(file);
    }
  }
  const cannotLoad = reachable(needsOther, (file) => importers.get(file) ?? []);
  const passedOver = new Set(
    all.flatMap((file) => graph.links(file).flatMap((link) => link.taken ? [] : link.file ?? []))
  );
  const belowThem = graph.loadedBy([...passedOver], (link) => !isWithin(pkg.dir, link.file ?? ""));
  const isPublic = (file) => !isWithin(path19.join(pkg.dir, "lib", "src"), file) && !passedOver.has(file);
  const live = graph.loadedBy(
    all.filter((file) => !cannotLoad.has(file) && (!belowThem.has(file) || isPublic(file)))
  );
  return /* @__PURE__ */ new Set([...cannotLoad, ...[...belowThem].filter((file) => !live.has(file))]);
}

// src/syntax/coverage-ignores.ts
var MARKER = /\/\/\s*coverage:ignore-(line|start|end|file)[\w\s]*$/;
function ignoredLines(source, label) {
  const ignored = /* @__PURE__ */ new Set();
  if (!source.includes("coverage:ignore")) return ignored;
  const markers = splitLines(source).map((line) => MARKER.exec(line)?.[1]);
  if (markers.includes("file")) return "all";
  const unpaired = (kind, line) => new UserError(
    `${label}:${line} has a coverage:ignore-${kind} without its partner. Pair it, or remove it.`
  );
  let openedAt;
  for (const [index, marker] of markers.entries()) {
    if (marker === "start" && openedAt) throw unpaired("start", openedAt);
    if (marker === "end" && !openedAt) throw unpaired("end", index + 1);
    if (marker === "start") openedAt = index + 1;
    if (marker === "line" || openedAt) ignored.add(index + 1);
    if (marker === "end") openedAt = void 0;
  }
  if (openedAt) throw unpaired("start", openedAt);
  return ignored;
}

// src/gates/coverage/measure.ts
async function measure(pkg, run, hits) {
  const inReport = (file) => reportPath(pkg, relativePath(pkg.dir, file));
  const isExcluded = treeMatcher(pkg.settings["coverage-exclude"]);
  const counted = dartFiles(pkg, "lib/").filter((file) => !isExcluded(file) && !generatedIn(pkg)(file)).map((file) => path20.join(pkg.dir, file)).flatMap((file) => {
    const ignored = ignoredLines(readTextIfPresent(file) ?? "", inReport(file));
    return ignored === "all" ? [] : { file, ignored };
  });
  const absent = counted.map(({ file }) => file).filter((file) => !hits.has(file));
  const { libraries, otherPlatform, orphans } = sortUnloaded(pkg, absent);
  const remedy = "Mend it, or list it under `coverage-exclude`.";
  if (orphans.length > 0)
    return { reason: `No library includes the part ${listSome(orphans.map(inReport))}. ${remedy}` };
  const limits = { timeout: pkg.settings.timeout, signal: run.signal };
  const probed = libraries.length > 0 ? await run.budget.run({ weight: 0.5 }, () => probe(pkg, libraries, limits)) : hits;
  if (isObstacle(probed)) {
    const suspects = listSome(libraries.map(inReport));
    return {
      ...probed,
      reason: `No test loads ${suspects}, and one will not load. ${probed.reason} ${remedy}`
    };
  }
  const elsewhere = new Set(otherPlatform);
  const files = counted.flatMap(({ file, ignored }) => {
    const coverable = [...(hits.get(file) ?? probed.get(file) ?? []).keys()];
    const lines = coverable.filter((line) => !ignored.has(line)).sort((a, b) => a - b);
    if (lines.length === 0 || elsewhere.has(file)) return [];
    const ran = (line) => hits.get(file)?.get(line) === true;
    return {
      file: inReport(file),
      covered: lines.filter(ran),
      uncovered: lines.filter((line) => !ran(line))
    };
  });
  return { files, notMeasured: otherPlatform.map(inReport) };
}

// src/gates/coverage/gate.ts
var coverageGate = {
  needs: ["test"],
  plan: (pkg) => pkg.isExample ? [] : [`lines of lib/ from the tests' run, against ${pkg.settings["min-coverage"]}%`],
  async assess(pkg, run, { test }) {
    if (pkg.isExample) return notApplicable("Examples are not held to a minimum.");
    if (!test || isRed(test.verdict)) return blocked("The test gate is not green.");
    const observed = await observeTests(pkg, run).result;
    if (!observed) return notApplicable("No test ran.");
    const since = performance.now();
    const command = commandLine(".", ["green-gate", "check", pkg.path, "--gates=coverage"]);
    if (!observed.tests.some(({ platform, kind }) => platform === "vm" && kind === "test")) {
      return undetermined(
        "No test ran on the VM, where coverage is measured. Add `vm` to `platform`, or drop this gate."
      );
    }
    if (!observed.hits)
      return {
        ...undetermined("The tests passed, but left no coverage that can be read. Run them again."),
        command
      };
    const measurement = await measure(pkg, run, observed.hits);
    const result = isObstacle(measurement) ? undetermined(measurement.reason, measurement.output) : judgeCoverage(measurement, pkg.settings["min-coverage"]);
    return { ...result, command, seconds: secondsSince(since) };
  }
};

// src/gates/format.ts
import { lstatSync } from "node:fs";
import path22 from "node:path";

// src/dart/formatter.ts
import path21 from "node:path";
var answerLine = object({ path: string2(), source: string2() });
var SOME_DID_NOT_PARSE = 65;
async function tryFormat(sdk, cwd, files, limits) {
  const formatting = { answers: /* @__PURE__ */ new Map(), complaints: "" };
  const onStdoutLine = (line) => {
    const answer = parseJson(line, answerLine);
    if (!answer) return;
    const file = path21.resolve(cwd, answer.path);
    formatting.answers.set(file, answer.source === readText(file) ? null : answer.source);
  };
  for (const operands of fitCommandLine(files.map(asOperand))) {
    const command = { program: sdk.dart, args: ["format", "--output=json", ...operands], cwd };
    const outcome = await execute(command, { ...limits, onStdoutLine });
    const complaints = outputOf({ ...outcome, stdout: "" });
    if (outcome.exitCode !== 0 && outcome.exitCode !== SOME_DID_NOT_PARSE) {
      return { reason: describeEnding("dart format", outcome), output: complaints };
    }
    formatting.complaints += complaints;
  }
  return formatting;
}

// src/gates/format.ts
var MAX_DIFF_LINES = 2e3;
var formattedFilesOf = oncePer(
  (pkg) => dartFiles(pkg).filter(
    (file) => !generatedIn(pkg)(file) && lstatSync(path22.join(pkg.dir, file), { throwIfNoEntry: false })?.isFile()
  )
);
var formattingOf = oncePer(
  (run) => inBatches(run, run.packagesWith("format"), {
    keyOf: (pkg) => pkg.sdk.dart,
    async ask(packages, limits) {
      const files = packages.flatMap((pkg) => formattedFilesOf(pkg).map((file) => reportPath(pkg, file)));
      return tryFormat(packages[0].sdk, run.repository.root, files, limits);
    }
  })
);
var shownCommand2 = (pkg) => commandLine(pkg.path, ["dart", "format", "--output=none", "--set-exit-if-changed", "."]);
var formatGate = {
  needs: [],
  headStart: formattingOf,
  plan: (pkg) => [shownCommand2(pkg)],
  async assess(pkg, run) {
    const files = formattedFilesOf(pkg);
    if (files.length === 0) return notApplicable("It has no hand-written Dart files.");
    const { answer, seconds: seconds2 } = await formattingOf(run)(pkg);
    const command = shownCommand2(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds: seconds2 };
    const answerFor = (file) => answer.answers.get(path22.join(pkg.dir, file));
    const findings = files.flatMap((file) => {
      const formatted = answerFor(file);
      return typeof formatted === "string" ? findingOf2(pkg, file, formatted) : [];
    });
    const unread = files.filter((file) => answerFor(file) === void 0);
    const doubt2 = `The formatter could not read ${listSome(unread)}. Make it valid Dart in UTF-8, or list it under \`generated\`.`;
    const count2 = files.length - unread.length;
    return {
      ...judge(findings, unread.length > 0 ? doubt2 : void 0),
      output: unread.length > 0 ? answer.complaints : void 0,
      observed: `${formatCount(findings.length)} of ${plural(count2, "file")} to format`,
      files: count2,
      changed: findings.length,
      findings,
      command,
      seconds: seconds2
    };
  }
};
function findingOf2(pkg, ownPath, formatted) {
  const file = reportPath(pkg, ownPath);
  const original = readText(path22.join(pkg.dir, ownPath));
  const options = { context: 2, maxEditLength: MAX_DIFF_LINES };
  const patch = structuredPatch(`a/${file}`, `b/${file}`, original, formatted, void 0, void 0, options);
  const lines = original.split("\n");
  const firstChanged = formatted.split("\n").findIndex((line, index) => line !== lines[index]);
  return {
    id: idMaker("format")(file),
    fingerprint: file,
    severity: "error",
    blocking: true,
    file,
    line: Math.max(1, Math.min(firstChanged + 1 || lines.length, lines.length - Number(lines.at(-1) === ""))),
    message: "The formatter would change this file.",
    diff: patch && formatPatch(patch).replace(/^=+\n/, ""),
    command: commandLine(pkg.path, ["dart", "format", asOperand(ownPath)])
  };
}

// src/gates/names.ts
var GATE_NAMES = [
  "analyze",
  "format",
  "test",
  "coverage",
  "integrity",
  "complexity",
  "vacuity"
];
var DEFAULT_GATES = ["analyze", "format", "test", "coverage"];

// src/gates/test/gate.ts
import path25 from "node:path";

// src/dart/test/failure.ts
import { existsSync as existsSync8, readdirSync as readdirSync3 } from "node:fs";
import path23 from "node:path";
import { fileURLToPath as fileURLToPath3 } from "node:url";
var FLUTTER_STUB = "Test failed. See exception logs above.";
var END_OF_EXCEPTION = /\n\n(When the exception was thrown|The relevant error-causing widget)|\n(The test description was|═{10})/;
var PLACES = [
  /^ {2}(file:\S+\.dart) line (\d+)/gm,
  /\((file:\S+\.dart):(\d+)(?::\d+)?\)$/gm,
  /^(\S.{0,500}?\.dart) (\d+)(?::\d+)? {2}/gm,
  /(?:^|: )(\S[^:\n]{0,500}\.dart):(\d+):\d+: Error/gm
];
function describeFailure(test, packageDir) {
  const errors = test.errors.filter((error2) => !(test.exception && error2.text.startsWith(FLUTTER_STUB)));
  const told = [
    test.exception,
    ...errors.map((error2) => `${error2.text.trimEnd()}
${error2.stack}`.trimEnd())
  ];
  const trace = told.filter(Boolean).join("\n");
  const summary = test.exception?.replace(/^.*\n/, "").split(END_OF_EXCEPTION)[0] ?? errors[0]?.text;
  const printed = test.printed && `Printed:
${test.printed.trimEnd()}`;
  const places = PLACES.flatMap((pattern) => [...trace.matchAll(pattern)]).flatMap(([, where = "", line]) => {
    const file = fileAt(where, packageDir);
    return file ? { file, line: Number(line) } : [];
  });
  const place = places.find(({ file }) => file === test.file) ?? (test.kind === "load" ? places[0] : void 0);
  return {
    ...place ?? { file: test.file, line: test.line ?? 1 },
    message: shorten(summary?.trim() || "The test failed without saying why.", 2e3),
    output: shorten([trace, printed].filter(Boolean).join("\n\n"), 8e3)
  };
}
function fileAt(where, packageDir) {
  if (/^(package|dart):/.test(where)) return void 0;
  try {
    const file = where.startsWith("file:") ? fileURLToPath3(where) : path23.resolve(packageDir, where);
    return isWithin(packageDir, file) ? relativePath(packageDir, file) : void 0;
  } catch {
    return void 0;
  }
}
function goldenImages(test, packageDir) {
  const text2 = [test.exception, test.printed, ...test.errors.map((error2) => error2.text)].join("\n");
  const stems = [...text2.matchAll(/Golden\s+"([^"]+)":/g)].map(([, key = ""]) => path23.posix.parse(key).name);
  const folder = path23.posix.join(path23.posix.dirname(test.file), "failures");
  if (stems.length === 0 || !existsSync8(path23.join(packageDir, folder))) return [];
  return readdirSync3(path23.join(packageDir, folder)).filter(
    (name) => stems.includes(name.replace(/_(masterImage|testImage|maskedDiff|isolatedDiff)\.png$/, ""))
  ).map((name) => `${folder}/${name}`);
}

// src/gates/test/findings.ts
import path24 from "node:path";

// src/syntax/solo.ts
var TEST_FUNCTIONS = /^(test|group|testWidgets)$/;
function soloLines(source) {
  if (!source.includes("solo")) return [];
  const all = [...codeTokens(source)].filter((token) => token.kind !== "string");
  const callees = [];
  return all.flatMap((token, index) => {
    if ("([{".includes(token.text)) callees.push(token.text === "(" ? all[index - 1]?.text ?? "" : "");
    if (")]}".includes(token.text)) callees.pop();
    const isSolo = token.text === "solo" && all[index + 1]?.text === ":" && all[index + 2]?.text === "true";
    return isSolo && TEST_FUNCTIONS.test(callees.at(-1) ?? "") ? [lineAt(source, token.offset)] : [];
  });
}

// src/gates/test/findings.ts
function nameOf(test) {
  return test.kind === "load" ? `loading ${test.file}` : test.name;
}
function testFingerprint(pkg, test) {
  return `${reportPath(pkg, test.file)}::${nameOf(test)}`;
}
function flakyTests(run) {
  return run.tests.filter((test) => test.retried && test.status === "passed");
}
function testFindings(pkg, run) {
  const idOf = idMaker("test");
  const about = (test, severity, message) => ({
    id: idOf(reportPath(pkg, test.file), severity, test.kind === "load" ? "loading" : test.name),
    fingerprint: testFingerprint(pkg, test),
    severity,
    blocking: severity === "error",
    file: reportPath(pkg, test.file),
    line: test.line ?? 1,
    message,
    command: shownTestCommand(
      pkg,
      asOperand(test.file),
      ...test.kind === "test" ? [`--plain-name=${test.name}`] : []
    )
  });
  const failure2 = (test, severity, lead) => {
    const { file, line, message, output } = describeFailure(test, pkg.dir);
    return { ...about(test, severity, lead + message), file: reportPath(pkg, file), line, output };
  };
  const inOrder = (tests) => tests.toSorted((a, b) => byCodeUnit(a.file, b.file) || (a.line ?? 0) - (b.line ?? 0));
  const solo = (file, line) => {
    const marked = run.tests.find(
      (test) => test.file === file && test.kind === "test" && test.status !== "skipped"
    );
    const place = reportPath(pkg, file);
    const message = "A test or group is marked `solo`, so the others in its file do not run. Remove the mark.";
    const fingerprint = marked ? testFingerprint(pkg, marked) : `${place}::solo`;
    return {
      id: idOf(place, "solo"),
      fingerprint,
      severity: "error",
      blocking: true,
      file: place,
      line,
      message
    };
  };
  const silenced = new Set(filesOf(run.tests.filter((test) => test.skipReason === 'does not have "solo"')));
  return [
    ...inOrder(failedTests(run)).map((test) => failure2(test, "error", "")),
    ...filesOf(run.tests).flatMap((file) => {
      const lines = soloLines(readTextIfPresent(path24.join(pkg.dir, file)) ?? "");
      return (lines.length === 0 && silenced.has(file) ? [1] : lines).map((line) => solo(file, line));
    }),
    ...inOrder(run.unsteady ?? []).map(
      (test) => failure2(test, "warning", "Flaky: it failed, then passed.\n")
    ),
    ...inOrder(flakyTests(run)).map((test) => about(test, "warning", "Flaky: it passed only on a retry."))
  ];
}

// src/gates/test/gate.ts
var NOT_RUN_INTEGRATION = "The tests in integration_test/ need a device, and did not run.";
var testGate = {
  needs: ["analyze"],
  headStart(run) {
    for (const pkg of run.packagesWith("test")) observeTests(pkg, run);
  },
  plan: (pkg) => [shownTestCommand(pkg)],
  async assess(pkg, run, earlier) {
    const { result, abandon } = observeTests(pkg, run);
    const obstacle = whyBlocked(earlier.analyze);
    if (obstacle) {
      abandon();
      await result.catch(() => {
      });
      return blocked(obstacle);
    }
    const observed = await result;
    return observed ? { ...judgeTests(pkg, observed), seconds: observed.seconds } : withoutTests(pkg);
  }
};
function whyBlocked(analysis) {
  if (analysis?.errors) return `The analyzer found ${plural(analysis.errors, "error")}. Mend the code first.`;
  return analysis?.verdict === "undetermined" ? "The analyze gate is undetermined. Mend that first." : void 0;
}
function hasIntegrationTests(pkg) {
  return dartFiles(pkg, "integration_test/").some((file) => file.endsWith("_test.dart"));
}
function withoutTests(pkg) {
  if (hasIntegrationTests(pkg)) return notApplicable(NOT_RUN_INTEGRATION);
  if (pkg.isExample) return notApplicable("It is an example without tests.");
  const declares = (file2) => importGraphOf(pkg).source(path25.join(pkg.dir, file2)).declares;
  if (!dartFiles(pkg, "lib/").some(declares))
    return notApplicable("It has no tests, and lib/ declares nothing.");
  const file = reportPath(pkg, "pubspec.yaml");
  const message = "The package has code in lib/ and no tests. Add one under test/, or give it fewer `gates`.";
  const finding = {
    id: idMaker("test")(file, "no tests"),
    fingerprint: `${file}::no tests`,
    file,
    line: 1,
    message
  };
  const findings = [{ ...finding, severity: "error", blocking: true }];
  return { verdict: "fail", observed: "no tests", findings };
}
function judgeTests(pkg, run) {
  const counted = (status) => run.tests.filter((test) => test.status === status);
  const passedTests = counted("passed").filter((test) => test.kind === "test");
  const failures = failedTests(run);
  const [passed, failed, skipped] = [passedTests.length, failures.length, counted("skipped").length];
  const flaky = flakyTests(run).length + (run.unsteady?.length ?? 0);
  const findings = testFindings(pkg, run);
  const inReport = (files) => files.map((file) => reportPath(pkg, file));
  const ran = new Set(filesOf([...passedTests, ...failures]));
  const filesNotRun = run.fault ? [] : inReport(testFilesOf(pkg).filter((file) => !ran.has(file)));
  const goldenFailures = inReport([...new Set(failures.flatMap((test) => goldenImages(test, pkg.dir)))]);
  const others = Object.entries({ failed, skipped, flaky }).filter(([, count2]) => count2 > 0);
  const notes = [
    filesNotRun.length > 0 && `Skipped whole, not selected, or for another platform: ${listSome(filesNotRun, 10)}.`,
    goldenFailures.length > 0 && `Golden failure images: ${listSome(goldenFailures, 20)}.`,
    hasIntegrationTests(pkg) && NOT_RUN_INTEGRATION,
    run.engines.some(({ engine }) => engine === "bundle") && "Test files were bundled, so they shared globals."
  ].filter((note) => note !== false);
  return {
    ...judge(findings, doubtOf(pkg, run, passed + failed)),
    output: run.fault?.output || void 0,
    observed: [["passed", passed], ...others].map(([word, count2]) => `${formatCount(count2)} ${word}`).join(", "),
    ...{ passed, failed, skipped, flaky, findings, notes, filesNotRun, goldenFailures },
    engines: run.engines.map((use) => ({ ...use, files: inReport(use.files) })),
    command: shownTestCommand(pkg)
  };
}
function doubtOf(pkg, { fault, unsteady = [] }, executed) {
  if (fault) return fault.reason;
  const names2 = unsteady.map((test) => testFingerprint(pkg, test));
  if (names2.length > 0) return `Flaky: ${listSome(names2)} failed, and then passed. Make it steady.`;
  if (executed > 0) return void 0;
  return "No test ran: all were skipped, filtered out or for another platform. Check `tags`, `platform` and the skips.";
}

// src/gates/list.ts
var GATES = {
  analyze: analyzeGate,
  format: formatGate,
  test: testGate,
  coverage: coverageGate,
  complexity: complexityGate
};
function gateNamed(name) {
  const gate = GATES[name];
  if (!gate) throw new UserError(`The ${name} gate is not built.`);
  return gate;
}
function withNeeds(names2) {
  const all = reachable(names2, (name) => gateNamed(name).needs);
  return GATE_NAMES.filter((name) => all.has(name));
}

// src/settings/load.ts
import path26 from "node:path";

// src/settings/parse.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);

// node_modules/string-argv/index.js
function parseArgsStringToArgv(value, env, file) {
  const myArray = [];
  if (env) {
    myArray.push(env);
  }
  if (file) {
    myArray.push(file);
  }
  let current = "";
  let inQuote = null;
  let hasToken = false;
  let i = 0;
  while (i < value.length) {
    const char = value[i];
    if (inQuote) {
      if (char === inQuote) {
        inQuote = null;
      } else {
        current += char;
      }
    } else {
      if (char === '"' || char === "'") {
        inQuote = char;
        hasToken = true;
      } else if (/\s/.test(char)) {
        if (hasToken) {
          myArray.push(current);
          current = "";
          hasToken = false;
        }
      } else {
        current += char;
        hasToken = true;
      }
    }
    i++;
  }
  if (hasToken) {
    myArray.push(current);
  }
  return myArray;
}

// src/settings/values.ts
function spelledAsText(read, schema) {
  return preprocess((value) => typeof value === "string" ? read(value.trim()) : value, schema);
}
var readNumber = (text2) => /^\d+(\.\d+)?$/.test(text2) ? Number(text2) : text2;
var text = string2().trim();
var count = (most) => spelledAsText(readNumber, number2().int().min(1).max(most));
var seconds = spelledAsText(
  (value) => readNumber(value.replace(/\s*s$/, "")),
  number2().positive().max(86400)
);
var percentage = spelledAsText(
  (value) => readNumber(value.replace(/\s*%$/, "")),
  number2().min(0).max(100)
);
var onOff = spelledAsText((value) => stringbool().safeParse(value).data ?? value, boolean2());
var oneOf = (names2) => spelledAsText((value) => value.toLowerCase(), _enum(names2));
var seed = spelledAsText(
  readNumber,
  union(
    [literal("random"), number2().int().min(0).max(4294967295)],
    'expected a whole number or "random"'
  )
);
var names = (item) => spelledAsText((value) => value.split(/[\s,]+/).filter(Boolean), array(item));
function splitGlobs(value) {
  const pieces = value.split(/\n|,(?![^{]*\})/);
  return (pieces.length > 1 ? pieces : value.split(/\s+/)).map((piece) => piece.trim()).filter(Boolean);
}
var glob = text.min(1).max(1e3).overwrite((value) => value.replaceAll("\\", "/").replace(/^(!?)\.?\/(?=.)|(?<=.)\/+$/g, "$1"));
var globs = spelledAsText(splitGlobs, array(glob));
var commandArguments = spelledAsText(parseArgsStringToArgv, array(coerce_exports.string()));
var defines = preprocess(
  (value) => {
    if (typeof value === "string") {
      const separator = value.trim().includes("\n") ? /\s*\n\s*/ : /[\s,]+(?=[\w.-]+=)/;
      return value.trim().split(separator).filter(Boolean);
    }
    return asMap(value) === value ? Object.entries(asMap(value)).map((entry) => entry.join("=")) : value;
  },
  array(string2().regex(/^[^=\s]+=/, "expected NAME=value"))
);

// src/settings/change-fields.ts
var changePackageFields = {
  "fail-on-new": oneOf(["error", "warning", "info"]).optional().describe("The least severe diagnostic that fails the analyze gate when the base does not have it."),
  "min-patch-coverage": percentage.optional().describe("The percentage of added or edited lines that tests must cover."),
  "complexity-warn": count(1e4).default(7).describe("The cyclomatic complexity from which a new or worsened function gets a warning."),
  "complexity-limit": count(1e4).default(10).describe("The cyclomatic complexity from which a new or worsened function fails the complexity gate."),
  "file-lines-limit": count(1e6).default(500).describe("The lines of code from which a new or grown file fails the complexity gate.")
};
var changeFields = {
  base: text.optional().describe("The branch or commit to compare with. In the action, by default, the event's base.")
};

// src/settings/schema.ts
var packageFields = {
  gates: names(oneOf(GATE_NAMES)).default(DEFAULT_GATES).describe("The gates to run. Naming a gate switches on the gates that it needs."),
  "fail-on": oneOf(["error", "warning", "info"]).default("warning").describe("The least severe diagnostic that fails the analyze gate: error, warning or info."),
  "min-coverage": percentage.default(100).describe("The percentage of lines that tests must cover."),
  "coverage-exclude": globs.default([]).describe("Globs of files that coverage leaves out, relative to each package."),
  generated: globs.default([]).describe("Globs of generated files, relative to each package. Adds to the defaults."),
  runner: oneOf(["auto", "dart", "flutter"]).default("auto").describe("The tool that resolves and tests a package: auto, dart or flutter."),
  setup: text.optional().describe("A shell command, such as code generation, to run in each package before the gates."),
  timeout: seconds.default(600).describe("Seconds for one gate of one package."),
  tags: text.optional().describe("Run only the tests whose tags match this expression."),
  "exclude-tags": text.optional().describe("Leave out the tests whose tags match this expression."),
  preset: names(text).default([]).describe("Presets of dart_test.yaml to use."),
  platform: names(text).default([]).describe("Platforms to run the tests on, such as vm or chrome."),
  concurrency: count(1024).optional().describe(
    "Test files to run at once. By default, as dart_test.yaml says, or the package's share of the cores."
  ),
  "ordering-seed": seed.optional().describe('Shuffle the tests of each file with this seed, or "random".'),
  "dart-define": defines.default([]).describe("NAME=value pairs for String.fromEnvironment. The values are redacted from reports."),
  "test-args": commandArguments.default([]).describe("Further arguments for dart test or flutter test."),
  "test-engine": oneOf(["auto", "stock", "bundle"]).default("auto").describe(
    "auto runs Dart VM tests in one isolate group; stock uses the stock runner; bundle merges files."
  ),
  ...changePackageFields
};
var runFields = {
  exclude: globs.default([]).describe("Globs of package folders to leave out, with all below them."),
  only: globs.default([]).describe("Globs of package folders, or package names, to check alone."),
  jobs: count(1024).optional().describe("Cores to use. By default, all."),
  cache: onOff.default(true).describe("In the action, keep downloads and compiled tools between runs."),
  ...changeFields
};
var packageSchema = strictObject(packageFields);
var settingsSchema = strictObject({
  ...packageFields,
  ...runFields,
  packages: record(string2(), packageSchema).default({}).describe("Settings for the packages that each glob matches, as a YAML map. Later entries win.")
});
var SETTING_NAMES = Object.keys(settingsSchema.shape);
function describeSettings() {
  const defaults = settingsSchema.parse({});
  return SETTING_NAMES.map((name) => ({
    name,
    description: settingsSchema.shape[name].description ?? "",
    default: defaults[name],
    isSwitch: typeof defaults[name] === "boolean",
    isList: Array.isArray(defaults[name]),
    perPackage: name in packageFields
  }));
}

// src/settings/parse.ts
function parseSettings(raw, source) {
  const stated = withoutNulls(raw);
  const entries = typeof stated.packages === "string" ? parseYamlMap(stated.packages, "packages") : stated.packages;
  if (asMap(entries) === entries)
    stated.packages = mapValues(asMap(entries), (entry) => withoutNulls(entry ?? {}));
  const result = settingsSchema.safeParse(stated);
  if (!result.success) {
    throw new UserError(
      result.error.issues.flatMap(explain).map((line) => `${source}: ${line}`).join("\n")
    );
  }
  const settings = onlyStated(result.data, stated);
  if (settings.packages) {
    settings.packages = mapValues(
      settings.packages,
      (entry, glob2) => onlyStated(entry, asMap(stated.packages)[glob2])
    );
  }
  return settings;
}
function explain(issue2) {
  const place = issue2.path.filter((step) => typeof step === "string").join(" > ");
  if (issue2.code !== "unrecognized_keys")
    return [`${place}: ${issue2.message.replace(/^Invalid \w+: /, "")}.`];
  return issue2.keys.map((key) => {
    if (place === "") return unknownSetting(key, SETTING_NAMES);
    if (key in settingsSchema.shape)
      return `${place}: "${key}" holds for the whole run. Move it to the top level.`;
    return `${place}: ${unknownSetting(key, Object.keys(packageSchema.shape))}`;
  });
}
function unknownSetting(key, known) {
  return `"${key}" is not a setting. Did you mean "${(0, import_fastest_levenshtein.closest)(key.slice(0, 100), known)}"?`;
}
function withoutNulls(map) {
  if (asMap(map) !== map) return map;
  const isUnset = (key, value) => value === null && key in settingsSchema.shape;
  return Object.fromEntries(
    Object.entries(asMap(map)).filter(([key, value]) => !isUnset(key, value))
  );
}
function onlyStated(parsed, stated) {
  return Object.fromEntries(
    Object.entries(parsed).filter(([key]) => key in asMap(stated))
  );
}
function mapValues(map, change) {
  return Object.fromEntries(Object.entries(map).map(([key, value]) => [key, change(value, key)]));
}

// src/settings/load.ts
var SETTINGS_FILE = "green-gate.yaml";
function loadConfiguration(root, dir, overrides) {
  const file = findUpward(SETTINGS_FILE, dir, root);
  const misnamed = file ? void 0 : findUpward("green-gate.yml", dir, root);
  if (misnamed)
    throw new UserError(`Rename ${relativePath(root, misnamed)} to ${SETTINGS_FILE}, or it is not read.`);
  const sources = [{ folder: dir, stated: overrides }];
  if (file) {
    const label = relativePath(root, file);
    sources.unshift({ folder: path26.dirname(file), stated: parseSettings(readYamlMap(file, label), label) });
  }
  return { file, ...configure(sources) };
}
function configure(sources) {
  const defaults = settingsSchema.parse({});
  const selector = (key) => {
    const source = sources.findLast(({ stated }) => stated[key]);
    const globs2 = source?.stated[key] ?? [];
    const compile2 = (some) => selects(source?.folder ?? "", some, key === "exclude" ? treeMatcher : matcher, key === "only");
    const parts = globs2.filter((each) => !each.startsWith("!")).map((each) => ({ key, glob: each, has: compile2([each]) }));
    return { has: compile2(globs2), isSet: globs2.length > 0, parts };
  };
  const exclude = selector("exclude");
  const only = selector("only");
  const layers = sources.map(({ folder, stated }) => ({
    stated,
    entries: Object.entries(stated.packages ?? {}).map(([pattern, settings]) => ({
      key: "packages",
      glob: pattern,
      has: selects(folder, [glob.catch(pattern).parse(pattern)], matcher, false),
      settings
    }))
  }));
  return {
    settings: Object.assign({}, defaults, ...layers.map(({ stated }) => stated)),
    forPackage: (pkg) => {
      const applying = layers.flatMap(({ stated, entries }) => [
        stated,
        ...entries.filter((entry) => entry.has(pkg)).map((entry) => entry.settings)
      ]);
      return Object.assign({}, defaults, ...applying);
    },
    leavesOut: (pkg) => {
      if (exclude.has(pkg)) return "matched by exclude";
      return only.isSet && !only.has(pkg) ? "not matched by only" : void 0;
    },
    unmatched: (packages) => [...exclude.parts, ...only.parts, ...layers.flatMap(({ entries }) => entries)].filter((part) => !packages.some(part.has)).map((part) => `${part.key}: "${part.glob}" matches no package.`)
  };
}
function selects(folder, globs2, compile2, byName) {
  const matches = compile2(globs2);
  return (pkg) => matches(relativePath(folder, pkg.dir)) || byName && globs2.includes(pkg.name);
}

// src/workspace/borrowed-files.ts
import { existsSync as existsSync9, readdirSync as readdirSync4, readFileSync as readFileSync2, rmSync as rmSync2, writeFileSync as writeFileSync7 } from "node:fs";
import path27 from "node:path";
function borrowFiles(root) {
  const journal = path27.join(root, ".dart_tool", "green-gate", "borrowed");
  const restore = () => {
    for (const name of existsSync9(journal) ? readdirSync4(journal) : []) {
      const { file, original, written } = JSON.parse(readText(path27.join(journal, name)));
      if (isWithin(root, file) && readTextIfPresent(file) === written) {
        if (original === null) rmSync2(file);
        else writeFileSync7(file, Buffer.from(original, "base64"));
      }
      rmSync2(path27.join(journal, name));
    }
  };
  restore();
  return {
    restore,
    write(file, written) {
      const loan = { file, original: existsSync9(file) ? readFileSync2(file, "base64") : null, written };
      writeFileSync7(path27.join(ownFolder(root, "borrowed"), digest(file)), JSON.stringify(loan));
      writeFileSync7(file, written);
    }
  };
}

// src/workspace/discover.ts
import { existsSync as existsSync10 } from "node:fs";
import path29 from "node:path";

// src/workspace/repository.ts
import { lstatSync as lstatSync2, realpathSync as realpathSync2, statSync as statSync2 } from "node:fs";
import path28 from "node:path";
async function openRepository(folder) {
  if (!statSync2(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new UserError(
      `${folder} is not a folder. Name the folder to check; in a workflow, check out first.`
    );
  }
  const dir = realpathSync2.native(folder);
  const [located, ignored] = await Promise.all([
    tryGit(dir, ["rev-parse", "--show-toplevel", "--verify", "--quiet", "HEAD"]),
    tryGit(dir, ["check-ignore", "--quiet", "."])
  ]);
  const [top, commit] = located.stdout.split("\n");
  const root = top ? realpathSync2.native(top) : dir;
  if (!top || root !== dir && ignored.exitCode === 0) return { root: dir, dir, inGit: false };
  return { root, dir, inGit: true, commit: commit || void 0 };
}
async function listFiles({ root, inGit }) {
  const listed = inGit ? await gitList(root, ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]) : await walk(root);
  const matters = (file) => file.endsWith(".dart") || file.endsWith("pubspec.yaml");
  const exists = (file) => lstatSync2(path28.join(root, file), { throwIfNoEntry: false }) !== void 0;
  return [...new Set(listed)].filter((file) => !matters(file) || exists(file)).sort();
}
async function walk(root) {
  const { globby } = await import("./globby-RW4ATP46.mjs");
  const ignore = ["**/.git/**", "**/.dart_tool/**"];
  return globby("**", {
    cwd: root,
    gitignore: true,
    dot: true,
    followSymbolicLinks: false,
    suppressErrors: true,
    ignore
  });
}

// src/workspace/discover.ts
async function discover(repository, configuration) {
  const { root, dir } = repository;
  const files = await listFiles(repository);
  const byDir = /* @__PURE__ */ new Map();
  for (const file of files.filter((each) => path29.posix.basename(each) === "pubspec.yaml")) {
    const folder = path29.dirname(path29.join(root, file));
    const pubspec = readPubspec(folder, file);
    const name = pubspec.name ?? path29.basename(folder);
    byDir.set(folder, { name, dir: folder, path: relativePath(root, folder), pubspec, files: [] });
  }
  const ownerOf = (file) => {
    for (const folder of ancestors(path29.dirname(file), root)) if (byDir.has(folder)) return byDir.get(folder);
    return void 0;
  };
  for (const [owner, owned] of groupBy(files, (file) => ownerOf(path29.join(root, file)))) {
    const start = owner?.path === "." ? 0 : (owner?.path.length ?? 0) + 1;
    if (owner)
      owner.files = owned.map((file) => file.slice(start)).filter((file) => !/(^|\/)\.[^/]*\//.test(file));
  }
  const candidates = [...byDir.values()];
  const packages = [];
  const skipped = nestedRepositories(repository, files);
  for (const candidate of candidates.filter((each) => isWithin(dir, each.dir))) {
    const folders = relativePath(dir, candidate.dir).split("/");
    const reason = notAPackage(folders, (depth) => byDir.has(path29.join(dir, ...folders.slice(0, depth)))) ?? configuration.leavesOut(candidate);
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
  return files.filter((file) => !file.endsWith(".dart") && isWithin(dir, path29.join(root, file))).filter((file) => existsSync10(path29.join(root, file, ".git"))).map((file) => ({ path: file.replace(/\/$/, ""), reason: "another git repository" }));
}
function unmatchedFileGlobs(packages) {
  return ["generated", "coverage-exclude"].flatMap((key) => {
    const uses = packages.flatMap((pkg) => pkg.settings[key].map((glob2) => ({ glob: glob2, pkg })));
    return [...groupBy(uses, (use) => use.glob)].filter(([glob2, users]) => {
      const matches = treeMatcher([glob2.replace(/^!/, "")]);
      return !users.some(({ pkg }) => pkg.files.some(matches));
    }).map(([glob2]) => `${key}: "${glob2}" matches no file. It is relative to each package.`);
  });
}

// src/workspace/sdk.ts
var import_which = __toESM(require_lib(), 1);
import { existsSync as existsSync11, realpathSync as realpathSync3 } from "node:fs";
import path30 from "node:path";
function findSdks(repository, limits) {
  let dart;
  let flutter;
  const sdks = {
    dart: () => dart ??= findDart(),
    flutter: () => flutter ??= findFlutter()
  };
  return sdks;
  async function findDart() {
    const program = programIn("dart");
    const besideFlutter = program && programIn("flutter", path30.dirname(realpathSync3(program)));
    if (program && !besideFlutter) return { dart: program, version: await ask(program, "--version") };
    if (besideFlutter || flutterProgram()) return sdks.flutter();
    throw new UserError(
      "No Dart SDK is on PATH. Install one; in a workflow, add dart-lang/setup-dart before this step."
    );
  }
  function flutterProgram() {
    const pinned = findUpward(".fvm/flutter_sdk/bin", repository.dir, repository.root);
    const exported = process.env.FLUTTER_ROOT && path30.join(process.env.FLUTTER_ROOT, "bin");
    return pinned && programIn("flutter", pinned) || programIn("flutter") || exported && programIn("flutter", exported);
  }
  async function findFlutter() {
    const program = flutterProgram();
    if (!program) {
      throw new UserError(
        "This package needs Flutter, which is not on PATH. Install it; in a workflow, add subosito/flutter-action before this step. Or list the package under `exclude`."
      );
    }
    let bin = path30.dirname(realpathSync3(program));
    if (!existsSync11(path30.join(bin, "cache/dart-sdk"))) {
      const root = /"flutterRoot":\s*(".*?")/.exec(await ask(program, "--version", "--machine"))?.[1];
      if (root) bin = path30.join(JSON.parse(root), "bin");
    }
    const bundled = programIn("dart", path30.join(bin, "cache/dart-sdk/bin")) ?? programIn("dart", bin);
    if (!bundled)
      throw new UserError(
        "The Flutter on PATH has no Dart SDK in it. Run `flutter doctor`, or reinstall it."
      );
    return { dart: bundled, flutter: program, version: await ask(bundled, "--version") };
  }
  async function ask(program, ...args) {
    const outcome = await execute({ program, args, cwd: repository.dir }, limits);
    if (outcome.exitCode === 0) return outputOf(outcome);
    const ending = describeEnding(`${path30.parse(program).name} --version`, outcome);
    throw new UserError(`${ending} Check the SDK's installation.
${outputOf(outcome)}`.trim());
  }
}
function programIn(name, folder) {
  const found = import_which.default.sync(name, { path: folder, nothrow: true });
  return found ? path30.resolve(found) : void 0;
}

// src/run/assess.ts
async function assessPackage({ pkg, state, setup }, run) {
  const pending = /* @__PURE__ */ new Map();
  const settled = async (names2) => Object.fromEntries(await Promise.all(names2.map(async (name) => [name, await pending.get(name)])));
  const assess = async (name, ready) => {
    const gate = gateNamed(name);
    return gate.assess(ready, run, await settled(withNeeds(gate.needs)));
  };
  for (const name of withNeeds(pkg.settings.gates)) {
    const result = isObstacle(state) ? Promise.resolve(undetermined(state.reason, state.output)) : assess(name, state);
    pending.set(
      name,
      result.catch((error2) => undetermined(describeError(error2)))
    );
  }
  const gates = { ...setup && { setup }, ...await settled([...pending.keys()]) };
  const results = Object.values(gates);
  const own2 = sum([gates.setup, gates.test, gates.coverage, gates.vacuity], (result) => result?.seconds ?? 0);
  return {
    name: pkg.name,
    path: pkg.path,
    runner: isObstacle(state) ? pkg.pubspec.usesFlutter ? "flutter" : "dart" : state.runner,
    verdict: combine(results.map(({ verdict }) => verdict)),
    gates,
    seconds: Math.round(1e3 * own2) / 1e3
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

// src/workspace/resolve.ts
import { existsSync as existsSync13 } from "node:fs";
import path33 from "node:path";

// node_modules/eventemitter3/index.mjs
var import_index = __toESM(require_eventemitter3(), 1);

// node_modules/p-timeout/index.js
var TimeoutError = class _TimeoutError extends Error {
  name = "TimeoutError";
  constructor(message, options) {
    super(message, options);
    Error.captureStackTrace?.(this, _TimeoutError);
  }
};
var getAbortedReason = (signal) => signal.reason ?? new DOMException("This operation was aborted.", "AbortError");
function pTimeout(promise, options) {
  const {
    milliseconds,
    fallback,
    message,
    customTimers = { setTimeout, clearTimeout },
    signal
  } = options;
  let timer;
  let abortHandler;
  const wrappedPromise = new Promise((resolve, reject) => {
    if (typeof milliseconds !== "number" || Math.sign(milliseconds) !== 1) {
      throw new TypeError(`Expected \`milliseconds\` to be a positive number, got \`${milliseconds}\``);
    }
    if (signal?.aborted) {
      reject(getAbortedReason(signal));
      promise.then(resolve, reject);
      return;
    }
    if (signal) {
      abortHandler = () => {
        reject(getAbortedReason(signal));
      };
      signal.addEventListener("abort", abortHandler, { once: true });
    }
    promise.then(resolve, reject);
    if (milliseconds === Number.POSITIVE_INFINITY) {
      return;
    }
    const timeoutError = new TimeoutError();
    timer = customTimers.setTimeout.call(void 0, () => {
      if (fallback) {
        try {
          resolve(fallback());
        } catch (error2) {
          reject(error2);
        }
        return;
      }
      if (typeof promise.cancel === "function") {
        promise.cancel();
      }
      if (message === false) {
        resolve();
      } else if (message instanceof Error) {
        reject(message);
      } else {
        timeoutError.message = message ?? `Promise timed out after ${milliseconds} milliseconds`;
        reject(timeoutError);
      }
    }, milliseconds);
  });
  const cancelablePromise = wrappedPromise.finally(() => {
    cancelablePromise.clear();
    if (abortHandler && signal) {
      signal.removeEventListener("abort", abortHandler);
    }
  });
  cancelablePromise.clear = () => {
    customTimers.clearTimeout.call(void 0, timer);
    timer = void 0;
  };
  return cancelablePromise;
}

// node_modules/p-queue/dist/lower-bound.js
function lowerBound(array2, value, comparator) {
  let first = 0;
  let count2 = array2.length;
  while (count2 > 0) {
    const step = Math.trunc(count2 / 2);
    let it = first + step;
    if (comparator(array2[it], value) <= 0) {
      first = ++it;
      count2 -= step + 1;
    } else {
      count2 = step;
    }
  }
  return first;
}

// node_modules/p-queue/dist/priority-queue.js
var compactionThreshold = 100;
var PriorityQueue = class {
  #queue = [];
  // The queue is stored as a sorted array, but dequeued items are left before `#head` until compaction. Only items from `#head` onward are live, which keeps repeated dequeues amortized O(1).
  #head = 0;
  enqueue(run, options) {
    const { priority = 0, id } = options ?? {};
    const { size } = this;
    const element = {
      priority,
      id,
      run
    };
    if (size === 0) {
      this.#queue.length = 0;
      this.#head = 0;
      this.#queue.push(element);
      return;
    }
    if (this.#queue.at(-1).priority >= priority) {
      this.#queue.push(element);
      return;
    }
    this.#compact();
    const index = lowerBound(this.#queue, element, (a, b) => b.priority - a.priority);
    this.#queue.splice(index, 0, element);
  }
  setPriority(id, priority) {
    const index = this.#queue.findIndex((element, index2) => index2 >= this.#head && element.id === id);
    if (index === -1) {
      throw new ReferenceError(`No promise function with the id "${id}" exists in the queue.`);
    }
    const [item] = this.#queue.splice(index, 1);
    this.enqueue(item.run, { priority, id });
  }
  remove(idOrRun) {
    const index = this.#queue.findIndex((element, index2) => {
      if (index2 < this.#head) {
        return false;
      }
      if (typeof idOrRun === "string") {
        return element.id === idOrRun;
      }
      return element.run === idOrRun;
    });
    if (index !== -1) {
      this.#queue.splice(index, 1);
    }
  }
  dequeue() {
    if (this.#head === this.#queue.length) {
      return void 0;
    }
    const item = this.#queue[this.#head];
    this.#head++;
    if (this.#head === this.#queue.length) {
      this.#queue.length = 0;
      this.#head = 0;
    } else if (this.#head > compactionThreshold && this.#head > this.#queue.length / 2) {
      this.#compact();
    }
    return item?.run;
  }
  filter(options) {
    const result = [];
    for (let index = this.#head; index < this.#queue.length; index++) {
      const element = this.#queue[index];
      if (element.priority === options.priority) {
        result.push(element.run);
      }
    }
    return result;
  }
  get size() {
    return this.#queue.length - this.#head;
  }
  #compact() {
    if (this.#head === 0) {
      return;
    }
    this.#queue.splice(0, this.#head);
    this.#head = 0;
  }
};

// node_modules/p-queue/dist/index.js
var PQueue = class extends import_index.default {
  #carryoverIntervalCount;
  #isIntervalIgnored;
  #intervalCount = 0;
  #intervalCap;
  #rateLimitedInInterval = false;
  #rateLimitFlushScheduled = false;
  #interval;
  /*
  Timestamp when the current interval window ends. Kept accurate at every window transition: `#initializeIntervalIfNeeded` sets it when a window starts and `#onInterval` advances it as the recurring timer rolls into each new window. This is the source of truth for whether a task added after the queue goes idle belongs to a fresh window, so it must not go stale.
  */
  #intervalEnd = 0;
  // Recurring timer that drives windows while the queue is actively processing. Absent (`undefined`) once the queue goes idle.
  #intervalId;
  // One-shot timer used while idle to resume at the next window boundary, since `#intervalId` is cleared when idle.
  #timeoutId;
  #strict;
  // Circular buffer implementation for better performance
  #strictTicks = [];
  #strictTicksStartIndex = 0;
  #queue;
  #queueClass;
  #pending = 0;
  // The `!` is needed because of https://github.com/microsoft/TypeScript/issues/32194
  #concurrency;
  #isPaused;
  // Use to assign a unique identifier to a promise function, if not explicitly specified
  #idAssigner = 1n;
  // Track currently running tasks for debugging
  #runningTasks = /* @__PURE__ */ new Map();
  #queueAbortListenerCleanupFunctions = /* @__PURE__ */ new Set();
  /**
      Get or set the default timeout for all tasks. Can be changed at runtime.
  
      Operations will throw a `TimeoutError` if they don't complete within the specified time.
  
      The timeout begins when the operation is dequeued and starts execution, not while it's waiting in the queue.
  
      @example
      ```
      const queue = new PQueue({timeout: 5000});
  
      // Change timeout for all future tasks
      queue.timeout = 10000;
      ```
      */
  timeout;
  constructor(options) {
    super();
    options = {
      carryoverIntervalCount: false,
      intervalCap: Number.POSITIVE_INFINITY,
      interval: 0,
      concurrency: Number.POSITIVE_INFINITY,
      autoStart: true,
      queueClass: PriorityQueue,
      strict: false,
      ...options
    };
    if (!(typeof options.intervalCap === "number" && options.intervalCap >= 1)) {
      throw new TypeError(`Expected \`intervalCap\` to be a number from 1 and up, got \`${options.intervalCap?.toString() ?? ""}\` (${typeof options.intervalCap})`);
    }
    if (options.interval === void 0 || !(Number.isFinite(options.interval) && options.interval >= 0)) {
      throw new TypeError(`Expected \`interval\` to be a finite number >= 0, got \`${options.interval?.toString() ?? ""}\` (${typeof options.interval})`);
    }
    if (options.strict && options.interval === 0) {
      throw new TypeError("The `strict` option requires a non-zero `interval`");
    }
    if (options.strict && options.intervalCap === Number.POSITIVE_INFINITY) {
      throw new TypeError("The `strict` option requires a finite `intervalCap`");
    }
    this.#carryoverIntervalCount = options.carryoverIntervalCount ?? options.carryoverConcurrencyCount ?? false;
    this.#isIntervalIgnored = options.intervalCap === Number.POSITIVE_INFINITY || options.interval === 0;
    this.#intervalCap = options.intervalCap;
    this.#interval = options.interval;
    this.#strict = options.strict;
    this.#queue = new options.queueClass();
    this.#queueClass = options.queueClass;
    this.concurrency = options.concurrency;
    if (options.timeout !== void 0 && !(Number.isFinite(options.timeout) && options.timeout > 0)) {
      throw new TypeError(`Expected \`timeout\` to be a positive finite number, got \`${options.timeout}\` (${typeof options.timeout})`);
    }
    this.timeout = options.timeout;
    this.#isPaused = options.autoStart === false;
    this.#setupRateLimitTracking();
  }
  #cleanupStrictTicks(now) {
    while (this.#strictTicksStartIndex < this.#strictTicks.length) {
      const oldestTick = this.#strictTicks[this.#strictTicksStartIndex];
      if (oldestTick !== void 0 && now - oldestTick >= this.#interval) {
        this.#strictTicksStartIndex++;
      } else {
        break;
      }
    }
    const shouldCompact = this.#strictTicksStartIndex > 100 && this.#strictTicksStartIndex > this.#strictTicks.length / 2 || this.#strictTicksStartIndex === this.#strictTicks.length;
    if (shouldCompact) {
      this.#strictTicks = this.#strictTicks.slice(this.#strictTicksStartIndex);
      this.#strictTicksStartIndex = 0;
    }
  }
  // Helper methods for interval consumption
  #consumeIntervalSlot(now) {
    if (this.#strict) {
      this.#strictTicks.push(now);
    } else {
      this.#intervalCount++;
    }
  }
  #rollbackIntervalSlot() {
    if (this.#strict) {
      if (this.#strictTicks.length > this.#strictTicksStartIndex) {
        this.#strictTicks.pop();
      }
    } else if (this.#intervalCount > 0) {
      this.#intervalCount--;
    }
  }
  #getActiveTicksCount() {
    return this.#strictTicks.length - this.#strictTicksStartIndex;
  }
  get #doesIntervalAllowAnother() {
    if (this.#isIntervalIgnored) {
      return true;
    }
    if (this.#strict) {
      return this.#getActiveTicksCount() < this.#intervalCap;
    }
    return this.#intervalCount < this.#intervalCap;
  }
  get #doesConcurrentAllowAnother() {
    return this.#pending < this.#concurrency;
  }
  #next() {
    this.#pending--;
    if (this.#pending === 0) {
      this.emit("pendingZero");
    }
    this.#tryToStartAnother();
    this.emit("next");
  }
  #onResumeInterval() {
    this.#timeoutId = void 0;
    this.#onInterval();
    this.#initializeIntervalIfNeeded();
  }
  #isIntervalPausedAt(now) {
    if (this.#strict) {
      this.#cleanupStrictTicks(now);
      const activeTicksCount = this.#getActiveTicksCount();
      if (activeTicksCount >= this.#intervalCap) {
        const oldestTick = this.#strictTicks[this.#strictTicksStartIndex];
        const delay = this.#interval - (now - oldestTick);
        this.#createIntervalTimeout(delay);
        return true;
      }
      return false;
    }
    if (this.#intervalId === void 0) {
      const delay = this.#intervalEnd - now;
      if (delay < 0) {
        this.#intervalCount = this.#carryoverIntervalCount ? this.#pending : 0;
      } else {
        this.#createIntervalTimeout(delay);
        return true;
      }
    }
    return false;
  }
  #createIntervalTimeout(delay) {
    if (this.#timeoutId !== void 0) {
      return;
    }
    this.#timeoutId = setTimeout(() => {
      this.#onResumeInterval();
    }, delay);
  }
  #clearIntervalTimer() {
    if (this.#intervalId) {
      clearInterval(this.#intervalId);
      this.#intervalId = void 0;
    }
  }
  #clearTimeoutTimer() {
    if (this.#timeoutId) {
      clearTimeout(this.#timeoutId);
      this.#timeoutId = void 0;
    }
  }
  #tryToStartAnother() {
    if (this.#queue.size === 0) {
      this.#clearIntervalTimer();
      this.emit("empty");
      if (this.#pending === 0) {
        this.#clearTimeoutTimer();
        if (this.#strict && this.#strictTicksStartIndex > 0) {
          const now = Date.now();
          this.#cleanupStrictTicks(now);
        }
        this.emit("idle");
      }
      return false;
    }
    let taskStarted = false;
    if (!this.#isPaused) {
      const now = Date.now();
      const canInitializeInterval = !this.#isIntervalPausedAt(now);
      if (this.#doesIntervalAllowAnother && this.#doesConcurrentAllowAnother) {
        const job = this.#queue.dequeue();
        if (!this.#isIntervalIgnored) {
          this.#consumeIntervalSlot(now);
          this.#scheduleRateLimitUpdate();
        }
        if (canInitializeInterval) {
          this.#initializeIntervalIfNeeded();
        }
        job();
        this.emit("active");
        taskStarted = true;
      }
    }
    return taskStarted;
  }
  #initializeIntervalIfNeeded() {
    if (this.#isIntervalIgnored || this.#intervalId !== void 0) {
      return;
    }
    if (this.#strict) {
      return;
    }
    this.#intervalId = setInterval(() => {
      this.#onInterval();
    }, this.#interval);
    this.#intervalEnd = Date.now() + this.#interval;
  }
  #onInterval() {
    if (!this.#strict) {
      if (this.#intervalId !== void 0) {
        if (this.#intervalCount === 0 && this.#pending === 0) {
          this.#clearIntervalTimer();
        } else {
          this.#intervalEnd = Date.now() + this.#interval;
        }
      }
      this.#intervalCount = this.#carryoverIntervalCount ? this.#pending : 0;
    }
    this.#processQueue();
    this.#scheduleRateLimitUpdate();
  }
  /**
  Executes all queued functions until it reaches the limit.
  */
  #processQueue() {
    while (this.#tryToStartAnother()) {
    }
  }
  get concurrency() {
    return this.#concurrency;
  }
  set concurrency(newConcurrency) {
    if (!(typeof newConcurrency === "number" && newConcurrency >= 1)) {
      throw new TypeError(`Expected \`concurrency\` to be a number from 1 and up, got \`${newConcurrency}\` (${typeof newConcurrency})`);
    }
    this.#concurrency = newConcurrency;
    this.#processQueue();
  }
  /**
      Updates the priority of a promise function by its id, affecting its execution order. Requires a defined concurrency limit to take effect.
  
      For example, this can be used to prioritize a promise function to run earlier.
  
      ```js
      import PQueue from 'p-queue';
  
      const queue = new PQueue({concurrency: 1});
  
      queue.add(async () => '🦄', {priority: 1});
      queue.add(async () => '🦀', {priority: 0, id: '🦀'});
      queue.add(async () => '🦄', {priority: 1});
      queue.add(async () => '🦄', {priority: 1});
  
      queue.setPriority('🦀', 2);
      ```
  
      In this case, the promise function with `id: '🦀'` runs second.
  
      You can also deprioritize a promise function to delay its execution:
  
      ```js
      import PQueue from 'p-queue';
  
      const queue = new PQueue({concurrency: 1});
  
      queue.add(async () => '🦄', {priority: 1});
      queue.add(async () => '🦀', {priority: 1, id: '🦀'});
      queue.add(async () => '🦄');
      queue.add(async () => '🦄', {priority: 0});
  
      queue.setPriority('🦀', -1);
      ```
      Here, the promise function with `id: '🦀'` executes last.
      */
  setPriority(id, priority) {
    if (typeof priority !== "number" || !Number.isFinite(priority)) {
      throw new TypeError(`Expected \`priority\` to be a finite number, got \`${priority}\` (${typeof priority})`);
    }
    this.#queue.setPriority(id, priority);
  }
  async add(function_, options = {}) {
    options = {
      timeout: this.timeout,
      ...options,
      // Assign unique ID if not provided
      id: options.id ?? (this.#idAssigner++).toString()
    };
    if (options.timeout !== void 0 && !(Number.isFinite(options.timeout) && options.timeout > 0)) {
      throw new TypeError(`Expected \`timeout\` to be a positive finite number, got \`${options.timeout}\` (${typeof options.timeout})`);
    }
    return new Promise((resolve, reject) => {
      const taskSymbol = /* @__PURE__ */ Symbol(`task-${options.id}`);
      let cleanupQueueAbortHandler = () => void 0;
      const run = async () => {
        cleanupQueueAbortHandler();
        this.#pending++;
        this.#runningTasks.set(taskSymbol, {
          id: options.id,
          priority: options.priority ?? 0,
          // Match priority-queue default
          startTime: Date.now(),
          timeout: options.timeout
        });
        let eventListener;
        try {
          try {
            options.signal?.throwIfAborted();
          } catch (error2) {
            this.#rollbackIntervalConsumption();
            this.#runningTasks.delete(taskSymbol);
            throw error2;
          }
          let operation = function_({ signal: options.signal });
          if (options.timeout !== void 0) {
            operation = pTimeout(Promise.resolve(operation), {
              milliseconds: options.timeout,
              message: `Task timed out after ${options.timeout}ms (queue has ${this.#pending} running, ${this.#queue.size} waiting)`
            });
          }
          if (options.signal) {
            const { signal } = options;
            operation = Promise.race([operation, new Promise((_resolve, reject2) => {
              eventListener = () => {
                reject2(signal.reason);
              };
              signal.addEventListener("abort", eventListener, { once: true });
              if (signal.aborted) {
                eventListener();
              }
            })]);
          }
          const result = await operation;
          resolve(result);
          this.emit("completed", result);
        } catch (error2) {
          reject(error2);
          this.emit("error", error2);
        } finally {
          if (eventListener) {
            options.signal?.removeEventListener("abort", eventListener);
          }
          this.#runningTasks.delete(taskSymbol);
          queueMicrotask(() => {
            this.#next();
          });
        }
      };
      this.#queue.enqueue(run, options);
      const removeQueuedTask = () => {
        if (this.#queue instanceof PriorityQueue) {
          this.#queue.remove(run);
          return;
        }
        this.#queue.remove?.(options.id);
      };
      if (options.signal) {
        const { signal } = options;
        const queueAbortHandler = () => {
          cleanupQueueAbortHandler();
          removeQueuedTask();
          reject(signal.reason);
          this.#tryToStartAnother();
          this.emit("next");
        };
        cleanupQueueAbortHandler = () => {
          signal.removeEventListener("abort", queueAbortHandler);
          this.#queueAbortListenerCleanupFunctions.delete(cleanupQueueAbortHandler);
        };
        if (signal.aborted) {
          queueAbortHandler();
          return;
        }
        signal.addEventListener("abort", queueAbortHandler, { once: true });
        this.#queueAbortListenerCleanupFunctions.add(cleanupQueueAbortHandler);
      }
      this.emit("add");
      this.#tryToStartAnother();
    });
  }
  async addAll(functions, options) {
    return Promise.all(functions.map(async (function_) => this.add(function_, options)));
  }
  /**
  Start (or resume) executing enqueued tasks within concurrency limit. No need to call this if queue is not paused (via `options.autoStart = false` or by `.pause()` method.)
  */
  start() {
    if (!this.#isPaused) {
      return this;
    }
    this.#isPaused = false;
    this.#processQueue();
    return this;
  }
  /**
  Put queue execution on hold.
  */
  pause() {
    this.#isPaused = true;
  }
  /**
  Clear the queue.
  */
  clear() {
    for (const cleanupQueueAbortHandler of this.#queueAbortListenerCleanupFunctions) {
      cleanupQueueAbortHandler();
    }
    this.#queue = new this.#queueClass();
    this.#clearIntervalTimer();
    this.#updateRateLimitState();
    this.emit("empty");
    if (this.#pending === 0) {
      this.#clearTimeoutTimer();
      this.emit("idle");
    }
    this.emit("next");
  }
  /**
      Can be called multiple times. Useful if you for example add additional items at a later time.
  
      @returns A promise that settles when the queue becomes empty.
      */
  async onEmpty() {
    if (this.#queue.size === 0) {
      return;
    }
    await this.#onEvent("empty");
  }
  /**
      @returns A promise that settles when the queue size is less than the given limit: `queue.size < limit`.
  
      If you want to avoid having the queue grow beyond a certain size you can `await queue.onSizeLessThan()` before adding a new item.
  
      Note that this only limits the number of items waiting to start. There could still be up to `concurrency` jobs already running that this call does not include in its calculation.
      */
  async onSizeLessThan(limit) {
    if (this.#queue.size < limit) {
      return;
    }
    await this.#onEvent(["next", "active"], () => this.#queue.size < limit);
  }
  /**
      The difference with `.onEmpty` is that `.onIdle` guarantees that all work from the queue has finished. `.onEmpty` merely signals that the queue is empty, but it could mean that some promises haven't completed yet.
  
      @returns A promise that settles when the queue becomes empty, and all promises have completed; `queue.size === 0 && queue.pending === 0`.
      */
  async onIdle() {
    if (this.#pending === 0 && this.#queue.size === 0) {
      return;
    }
    await this.#onEvent("idle");
  }
  /**
      The difference with `.onIdle` is that `.onPendingZero` only waits for currently running tasks to finish, ignoring queued tasks.
  
      @returns A promise that settles when all currently running tasks have completed; `queue.pending === 0`.
      */
  async onPendingZero() {
    if (this.#pending === 0) {
      return;
    }
    await this.#onEvent("pendingZero");
  }
  /**
  @returns A promise that settles when the queue becomes rate-limited due to intervalCap.
  */
  async onRateLimit() {
    if (this.isRateLimited) {
      return;
    }
    await this.#onEvent("rateLimit");
  }
  /**
  @returns A promise that settles when the queue is no longer rate-limited.
  */
  async onRateLimitCleared() {
    if (!this.isRateLimited) {
      return;
    }
    await this.#onEvent("rateLimitCleared");
  }
  /**
      @returns A promise that rejects when any task in the queue errors.
  
      Use with `Promise.race([queue.onError(), queue.onIdle()])` to fail fast on the first error while still resolving normally when the queue goes idle.
  
      Important: The promise returned by `add()` still rejects. You must handle each `add()` promise (for example, `.catch(() => {})`) to avoid unhandled rejections.
  
      @example
      ```
      import PQueue from 'p-queue';
  
      const queue = new PQueue({concurrency: 2});
  
      queue.add(() => fetchData(1)).catch(() => {});
      queue.add(() => fetchData(2)).catch(() => {});
      queue.add(() => fetchData(3)).catch(() => {});
  
      // Stop processing on first error
      try {
          await Promise.race([
              queue.onError(),
              queue.onIdle()
          ]);
      } catch (error) {
          queue.pause(); // Stop processing remaining tasks
          console.error('Queue failed:', error);
      }
      ```
      */
  // eslint-disable-next-line @typescript-eslint/promise-function-async
  onError() {
    return new Promise((_resolve, reject) => {
      const handleError = (error2) => {
        this.off("error", handleError);
        reject(error2);
      };
      this.on("error", handleError);
    });
  }
  async #onEvent(events, filter) {
    const eventList = Array.isArray(events) ? events : [events];
    return new Promise((resolve) => {
      const listener = () => {
        if (filter && !filter()) {
          return;
        }
        for (const event of eventList) {
          this.off(event, listener);
        }
        resolve();
      };
      for (const event of eventList) {
        this.on(event, listener);
      }
    });
  }
  /**
  Size of the queue, the number of queued items waiting to run.
  */
  get size() {
    return this.#queue.size;
  }
  /**
      Size of the queue, filtered by the given options.
  
      For example, this can be used to find the number of items remaining in the queue with a specific priority level.
      */
  sizeBy(options) {
    return this.#queue.filter(options).length;
  }
  /**
  Number of running items (no longer in the queue).
  */
  get pending() {
    return this.#pending;
  }
  /**
  Whether the queue is currently paused.
  */
  get isPaused() {
    return this.#isPaused;
  }
  #setupRateLimitTracking() {
    if (this.#isIntervalIgnored) {
      return;
    }
    this.on("add", () => {
      if (this.#queue.size > 0) {
        this.#scheduleRateLimitUpdate();
      }
    });
    this.on("next", () => {
      this.#scheduleRateLimitUpdate();
    });
  }
  #scheduleRateLimitUpdate() {
    if (this.#isIntervalIgnored || this.#rateLimitFlushScheduled) {
      return;
    }
    this.#rateLimitFlushScheduled = true;
    queueMicrotask(() => {
      this.#rateLimitFlushScheduled = false;
      this.#updateRateLimitState();
    });
  }
  #rollbackIntervalConsumption() {
    if (this.#isIntervalIgnored) {
      return;
    }
    this.#rollbackIntervalSlot();
    this.#scheduleRateLimitUpdate();
  }
  #updateRateLimitState() {
    const previous = this.#rateLimitedInInterval;
    if (this.#isIntervalIgnored || this.#queue.size === 0) {
      if (previous) {
        this.#rateLimitedInInterval = false;
        this.emit("rateLimitCleared");
      }
      return;
    }
    let count2;
    if (this.#strict) {
      const now = Date.now();
      this.#cleanupStrictTicks(now);
      count2 = this.#getActiveTicksCount();
    } else {
      count2 = this.#intervalCount;
    }
    const shouldBeRateLimited = count2 >= this.#intervalCap;
    if (shouldBeRateLimited !== previous) {
      this.#rateLimitedInInterval = shouldBeRateLimited;
      this.emit(shouldBeRateLimited ? "rateLimit" : "rateLimitCleared");
    }
  }
  /**
  Whether the queue is currently rate-limited due to intervalCap.
  */
  get isRateLimited() {
    return this.#rateLimitedInInterval;
  }
  /**
      Whether the queue is saturated. Returns `true` when:
      - All concurrency slots are occupied and tasks are waiting, OR
      - The queue is rate-limited and tasks are waiting
  
      Useful for detecting backpressure and potential hanging tasks.
  
      ```js
      import PQueue from 'p-queue';
  
      const queue = new PQueue({concurrency: 2});
  
      // Backpressure handling
      if (queue.isSaturated) {
          console.log('Queue is saturated, waiting for capacity...');
          await queue.onSizeLessThan(queue.concurrency);
      }
  
      // Monitoring for stuck tasks
      setInterval(() => {
          if (queue.isSaturated) {
              console.warn(`Queue saturated: ${queue.pending} running, ${queue.size} waiting`);
          }
      }, 60000);
      ```
      */
  get isSaturated() {
    return this.#pending === this.#concurrency && this.#queue.size > 0 || this.isRateLimited && this.#queue.size > 0;
  }
  /**
      The tasks currently being executed. Each task includes its `id`, `priority`, `startTime`, `timeout` (if set), and `timeoutRemaining` (milliseconds until the task times out, or `undefined` if no timeout is set).
  
      Returns an array of task info objects.
  
      ```js
      import PQueue from 'p-queue';
  
      const queue = new PQueue({concurrency: 2, timeout: 10000});
  
      // Add tasks with IDs for better debugging
      queue.add(() => fetchUser(123), {id: 'user-123'});
      queue.add(() => fetchPosts(456), {id: 'posts-456', priority: 1});
  
      // Check what's running
      console.log(queue.runningTasks);
      // => [{
      //   id: 'user-123',
      //   priority: 0,
      //   startTime: 1759253001716,
      //   timeout: 10000,
      //   timeoutRemaining: 9700
      // }, {
      //   id: 'posts-456',
      //   priority: 1,
      //   startTime: 1759253001916,
      //   timeout: 10000,
      //   timeoutRemaining: 9900
      // }]
      ```
      */
  get runningTasks() {
    return [...this.#runningTasks.values()].map((task) => ({
      ...task,
      timeoutRemaining: task.timeout ? Math.max(0, task.startTime + task.timeout - Date.now()) : void 0
    }));
  }
};

// src/workspace/melos.ts
var import_yaml = __toESM(require_dist(), 1);
import { existsSync as existsSync12 } from "node:fs";
import path31 from "node:path";
var OVERRIDES_FILE = "pubspec_overrides.yaml";
function melosLinker(root, candidates) {
  const membersByFile = /* @__PURE__ */ new Map();
  return (pkg) => {
    const melosFile = findUpward("melos.yaml", pkg.dir, root);
    if (!melosFile) return void 0;
    const members2 = getOrCreate(membersByFile, melosFile, () => membersOf(melosFile, root, candidates));
    if (members2.get(pkg.name)?.dir !== pkg.dir) return void 0;
    const direct = Object.keys(directDependencies(pkg.pubspec));
    const needed = reachable(direct, (name) => Object.keys(members2.get(name)?.pubspec.dependencies ?? {}));
    const file = path31.join(pkg.dir, OVERRIDES_FILE);
    const existing = existsSync12(file) ? readYamlMap(file, relativePath(root, file)) : {};
    const stated = asMap(existing.dependency_overrides ?? pkg.pubspec.overrides);
    const links = [...needed].filter((name) => name !== pkg.name && !(name in stated)).flatMap((name) => members2.get(name) ?? []).map((sibling) => [sibling.name, { path: relativePath(pkg.dir, sibling.dir) }]);
    if (links.length === 0) return void 0;
    return (0, import_yaml.stringify)({ ...existing, dependency_overrides: { ...Object.fromEntries(links), ...stated } });
  };
}
function membersOf(melosFile, root, candidates) {
  const melos = readYamlMap(melosFile, relativePath(root, melosFile));
  const globs2 = (value) => matcher(asStrings(value).map((glob2) => glob2.replace(/^\.\/|\/$/g, "")));
  const listed = globs2(melos.packages);
  const ignored = globs2(melos.ignore);
  const members2 = candidates.filter((candidate) => {
    const folder = relativePath(path31.dirname(melosFile), candidate.dir);
    return listed(folder) && !ignored(folder) && !candidate.pubspec.problem;
  });
  return new Map(members2.sort((a, b) => b.dir.length - a.dir.length).map((member) => [member.name, member]));
}

// src/workspace/resolution-units.ts
import path32 from "node:path";
function resolutionUnits({ candidates, packages }) {
  const byDir = new Map(candidates.map((candidate) => [candidate.dir, candidate]));
  const rootOf = (pkg) => [...ancestors(pkg.dir)].map((dir) => byDir.get(dir)).find((each) => each && !each.pubspec.isWorkspaceMember) ?? pkg;
  const membersByRoot = groupBy(candidates, rootOf);
  return [...groupBy(packages, rootOf)].map(([root, checked]) => {
    const members2 = membersByRoot.get(root) ?? [];
    const byName = new Map(members2.map((member) => [member.name, member]));
    const local = (from, sources) => Object.entries(sources).flatMap(([name, source]) => {
      const folder = asMap(from.pubspec.overrides[name] ?? source).path;
      return (typeof folder === "string" ? byDir.get(path32.resolve(from.dir, folder)) : byName.get(name)) ?? [];
    });
    const usesFlutter = (pkg) => {
      const below = reachable(
        local(pkg, directDependencies(pkg.pubspec)),
        (each) => local(each, each.pubspec.dependencies)
      );
      return pkg.pubspec.usesFlutter || [...below].some((each) => "flutter" in each.pubspec.dependencies);
    };
    const flutterPackages = new Set(
      checked.filter(
        (pkg) => pkg.settings.runner === "auto" ? usesFlutter(pkg) : pkg.settings.runner === "flutter"
      )
    );
    const checkedDirs = new Set(checked.map((pkg) => pkg.dir));
    const needsFlutter = flutterPackages.size > 0 || members2.some((each) => !checkedDirs.has(each.dir) && usesFlutter(each));
    return { root, packages: checked, needsFlutter, flutterPackages };
  });
}

// src/workspace/resolve.ts
function pubGetCommand(program, dir) {
  return { program, args: ["pub", "get", "--no-example"], cwd: dir };
}
async function resolveAll(workspace, context) {
  const link = melosLinker(context.root, workspace.candidates);
  const sideBySide = new PQueue({ concurrency: Math.min(16, context.cores * 2) });
  const inTurn = new PQueue({ concurrency: 1 });
  const resolution = /* @__PURE__ */ new Map();
  const resolving = resolutionUnits(workspace).map(
    (unit) => (hasGitDependency(unit) ? inTurn : sideBySide).add(async () => {
      const prepare2 = await resolveUnit(unit, link, context).catch((error2) => () => ({
        reason: messageOf(error2)
      }));
      for (const pkg of unit.packages) {
        resolution.set(pkg, pkg.pubspec.problem ? { reason: pkg.pubspec.problem } : prepare2(pkg));
      }
    })
  );
  await Promise.all(resolving);
  return resolution;
}
function hasGitDependency({ root, packages }) {
  const sources = [root, ...packages].flatMap(
    ({ pubspec }) => Object.values({ ...directDependencies(pubspec), ...pubspec.overrides })
  );
  return sources.some((source) => "git" in asMap(source));
}
async function resolveUnit(unit, link, context) {
  const { root } = unit;
  const problem = root.pubspec.problem;
  if (problem) return () => ({ reason: problem });
  let byFlutter = unit.needsFlutter;
  let sdk = await (byFlutter ? context.sdks.flutter() : context.sdks.dart());
  const overrides = unit.packages.some((pkg) => pkg.pubspec.isWorkspaceMember) ? void 0 : link(root);
  if (overrides) context.borrowed.write(path33.join(root.dir, OVERRIDES_FILE), overrides);
  const isAuto = unit.packages.every((pkg) => pkg.settings.runner === "auto");
  let outcome = await pubGet(unit, sdk, byFlutter, context.signal);
  if (outcome.exitCode !== 0 && !byFlutter && isAuto && /`flutter pub|requires the Flutter SDK/.test(outputOf(outcome))) {
    byFlutter = true;
    sdk = await context.sdks.flutter();
    outcome = await pubGet(unit, sdk, byFlutter, context.signal);
  }
  const config2 = outcome.exitCode === 0 ? readPackageConfig(root.dir) : void 0;
  if (!config2) {
    const ending = describeEnding(`${byFlutter ? "flutter" : "dart"} pub get`, outcome);
    const remedy = outcome.interruption ? "" : ` Run it in ${root.path} and mend what it reports.`;
    return () => ({ reason: `Dependencies did not resolve: ${ending}${remedy}`, output: outputOf(outcome) });
  }
  return (pkg) => {
    if (!config2.packages.has(pkg.name)) {
      return {
        reason: `${pkg.name} is not in its workspace. List it under \`workspace:\` in ${root.path}/pubspec.yaml.`
      };
    }
    const reachesFlutter = () => config2.closure(Object.keys(directDependencies(pkg.pubspec))).some(({ name }) => name === "flutter");
    const isFlutter = unit.flutterPackages.has(pkg) || pkg.settings.runner === "auto" && sdk.flutter && reachesFlutter();
    return { ...pkg, sdk, config: config2, runner: isFlutter ? "flutter" : "dart" };
  };
}
async function pubGet(unit, sdk, byFlutter, signal) {
  const command = pubGetCommand(byFlutter && sdk.flutter || sdk.dart, unit.root.dir);
  const limits = { timeout: Math.max(...unit.packages.map((pkg) => pkg.settings.timeout)), signal };
  if (!byFlutter && existsSync13(path33.join(unit.root.dir, "pubspec.lock"))) {
    const locked = await execute(
      { ...command, args: [...command.args, "--offline", "--enforce-lockfile"] },
      limits
    );
    if (locked.exitCode === 0 || locked.interruption) return locked;
  }
  return execute(command, limits);
}

// src/workspace/setup.ts
import path35 from "node:path";

// src/workspace/tracked-changes.ts
import { readFileSync as readFileSync3, statSync as statSync3 } from "node:fs";
import path34 from "node:path";
async function watchTrackedFiles({ root, inGit }, pathspec = ".") {
  const snapshot = async () => {
    const modified = inGit ? await gitList(root, ["ls-files", "-z", "--modified", "--", pathspec]) : [];
    return new Map(modified.map((file) => [file, contentOf(path34.join(root, file))]));
  };
  const before = await snapshot();
  return async () => {
    const after = await snapshot();
    return [.../* @__PURE__ */ new Set([...before.keys(), ...after.keys()])].filter(
      (file) => before.get(file) !== after.get(file)
    );
  };
}
function contentOf(file) {
  return statSync3(file, { throwIfNoEntry: false })?.isFile() ? digest(readFileSync3(file, "latin1")) : "no file";
}

// src/workspace/setup.ts
async function setUp(packages, context) {
  const results = /* @__PURE__ */ new Map();
  const withSetup = new Map(packages.filter((pkg) => pkg.settings.setup).map((pkg) => [pkg.dir, pkg]));
  const [first] = withSetup.values();
  if (!first) return results;
  const changedFiles = await watchTrackedFiles(context.repository);
  const started = /* @__PURE__ */ new Map();
  const start = (pkg) => {
    if (started.has(pkg)) return started.get(pkg);
    started.set(pkg, void 0);
    const needed = pkg.config.closure(Object.keys(directDependencies(pkg.pubspec))).flatMap(({ root }) => withSetup.get(root) ?? []);
    const finished = Promise.all(needed.map(start)).then(async () => {
      const broken = needed.find((other) => results.get(other)?.verdict === "undetermined");
      if (broken)
        results.set(
          pkg,
          undetermined(`It depends on ${broken.name}, whose setup went wrong. Mend that first.`)
        );
      else if (pkg.settings.setup) results.set(pkg, await runSetup(pkg, pkg.settings.setup, context));
    });
    return started.set(pkg, finished).get(pkg);
  };
  await Promise.all(packages.map(start));
  for (const file of await changedFiles()) {
    const owner = context.workspace.ownerOf(path35.join(context.repository.root, file));
    const result = results.get(withSetup.get(owner?.dir ?? "") ?? first);
    if (!result || result.verdict === "undetermined" || file.endsWith("pubspec.lock")) continue;
    result.findings.push(staleFinding(file));
    Object.assign(result, { verdict: "fail", observed: "committed files are stale" });
  }
  return results;
}
function runSetup(pkg, line, { budget, signal }) {
  return budget.run({ weight: 1 }, async () => {
    const since = performance.now();
    const env = {
      PATH: [path35.dirname(pkg.sdk.flutter ?? pkg.sdk.dart), process.env.PATH].join(path35.delimiter)
    };
    const outcome = await execute(
      { program: line, args: [], cwd: pkg.dir, shell: true },
      { timeout: pkg.settings.timeout, signal, env }
    );
    const result = outcome.exitCode === 0 ? { verdict: "pass", observed: "ran", findings: [] } : undetermined(
      `${describeEnding("setup", outcome)} Mend the command, or what it reports.`,
      outputOf(outcome)
    );
    return { ...result, command: inFolder(pkg.path, line), seconds: secondsSince(since) };
  });
}
function staleFinding(file) {
  const message = "setup changed this file, so the committed one is stale. Run setup, and commit the result.";
  return {
    id: idMaker("setup")(file),
    fingerprint: `stale @ ${file}`,
    severity: "error",
    blocking: true,
    file,
    line: 1,
    message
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
  const { signal, baseHint, cache, progress } = options;
  const since = performance.now();
  const borrowed = borrowFiles(repository.root);
  const workspace = await discover(repository, configuration);
  const { settings } = configuration;
  const defines2 = [settings, ...workspace.packages.map((pkg) => pkg.settings)].flatMap(
    (each) => each["dart-define"]
  );
  const redact = redactor([
    ...options.secrets ?? [],
    ...defines2.map((define) => define.replace(/^[^=]*=/, ""))
  ]);
  const outline = {
    ...emptyReport(),
    commit: repository.commit,
    skipped: workspace.skipped,
    warnings: workspace.warnings
  };
  if (workspace.packages.length === 0) return { ...outline, reason: whyNoPackage(repository, workspace) };
  progress?.started(workspace.packages.map((pkg) => pkg.path));
  await cache?.restore(repository, workspace);
  const sdks = findSdks(repository, { timeout: settings.timeout, signal });
  const context = {
    repository,
    configuration,
    workspace,
    sdks,
    signal,
    budget: createBudget(usableCores(settings.jobs))
  };
  try {
    const { prepared, warnings } = await prepare(context, borrowed);
    const packages = prepared.flatMap(({ state }) => isObstacle(state) ? [] : state);
    const packagesWith = (gate) => packages.filter((pkg) => withNeeds(pkg.settings.gates).includes(gate));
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
    const report = await compareWithBase(assessed, run);
    cache?.note(run);
    const reason = signal.aborted ? "The run was cancelled. Run it again." : report.reason;
    return redactAll(withVerdicts({ ...report, reason, seconds: secondsSince(since) }), redact);
  } finally {
    borrowed.restore();
  }
}
function whyNoPackage({ root, dir }, { skipped }) {
  const place = root === dir ? "here" : `in ${relativePath(root, dir)}`;
  if (skipped.length > 0) return `Every package ${place} is left out. Check \`only\` and \`exclude\`.`;
  return `No package was found ${place}: there is no pubspec.yaml that git does not ignore. Check the folder.`;
}

// src/report/json.ts
function renderJson(value) {
  return `${JSON.stringify(value).replaceAll("##[", "#\\u0023[")}
`;
}

// src/run/report-files.ts
import { writeFileSync as writeFileSync8 } from "node:fs";
import path36 from "node:path";
function writeReportFiles(dir, report) {
  const write = (name, text2) => {
    const file = path36.join(ownFolder(dir), name);
    writeFileSync8(file, text2);
    return file;
  };
  return {
    report: write("report.json", renderJson(report)),
    lcov: write("lcov.info", renderLcov(coveredFiles(report)))
  };
}

export {
  require_mod,
  GATE_NAMES,
  SETTING_NAMES,
  describeSettings,
  parseSettings,
  unknownSetting,
  percentOf,
  totalCoverage,
  uncoveredRanges,
  formatRange,
  EXIT_CODES,
  isRed,
  gatesOf,
  sectionsOf,
  emptyReport,
  VERDICT_WORDS,
  totalsOf,
  observedOf,
  byUrgency,
  sectionsToTell,
  titleOf,
  printable,
  oneLine,
  inert,
  plain,
  renderTerminal,
  renderPlan,
  renderJson,
  writeReportFiles,
  interruptSignal,
  lineProgress,
  redactor,
  redactAll,
  commandLine,
  inFolder,
  gateNamed,
  withNeeds,
  discover,
  resolutionUnits,
  pubGetCommand,
  openTarget,
  check,
  whyNoPackage
};
