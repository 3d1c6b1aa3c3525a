import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  approvalOf
} from "./chunk-MM4U3ZH3.mjs";
import {
  anyKind,
  searchDart
} from "./chunk-XJNUJTU6.mjs";
import {
  glob,
  require_mod
} from "./chunk-LGRQSYAS.mjs";
import {
  GATE_NAMES
} from "./chunk-XLVCUKML.mjs";
import {
  findAstGrep
} from "./chunk-23ARVRUP.mjs";
import {
  asOperand,
  commandLine,
  relativePath,
  treeMatcher
} from "./chunk-RHIPS3LG.mjs";
import {
  _enum,
  array,
  asMap,
  boolean,
  literal,
  number,
  object,
  parseJson,
  readText,
  readTextIfPresent,
  readYamlMap,
  record,
  require_dist,
  strictObject,
  string,
  union,
  unknown
} from "./chunk-6OJMPFFX.mjs";
import {
  oncePer
} from "./chunk-OXABG2JT.mjs";
import {
  UserError,
  messageOf
} from "./chunk-3ZOQFP2B.mjs";
import {
  describeEnding,
  execute
} from "./chunk-VLLEJCO5.mjs";
import {
  firstLine,
  listSome,
  shorten
} from "./chunk-4OLPAQE5.mjs";
import {
  __toESM
} from "./chunk-T7CK6VCN.mjs";

// src/gates/contract/approval.ts
import { writeFileSync } from "node:fs";
var APPROVAL_VERSION = 1;
var approvalSchema = object({ version: literal(APPROVAL_VERSION), digest: string() });
function approve({ path, digest }) {
  writeFileSync(approvalOf(path), `${JSON.stringify({ version: APPROVAL_VERSION, digest }, null, 2)}
`);
}
function whyUnapproved({ path, file, digest }) {
  const text2 = readTextIfPresent(approvalOf(path));
  const approved = parseJson(text2, approvalSchema)?.digest;
  if (approved === digest) return void 0;
  const command2 = commandLine(".", ["green-gate", "contract", "approve", asOperand(file)]);
  const remedy = `Have the ticket's owner read it and run \`${command2}\`.`;
  if (text2 === void 0) return `${file} is not approved. ${remedy}`;
  if (approved) return `${file} was edited after it was approved. Undo the edit. Or: ${remedy}`;
  return `${approvalOf(file)} is damaged, or from a newer Green Gate. ${remedy}`;
}

// src/gates/contract/schema.ts
var CONTRACT_VERSION = 1;
var GENERAL = "general";
var text = string().trim().min(1, "expected some text");
var list = (item) => array(item).min(1, "expected at least one entry");
var globs = list(text.max(1e3));
var runFields = {
  run: text.describe("A line for the shell."),
  in: text.optional().describe("The folder to run it in. By default, the repository's root."),
  timeout: number().positive().max(86400).optional().describe("Seconds. By default, the timeout setting.")
};
var command = union([
  runFields.run,
  strictObject(runFields),
  strictObject({ gate: _enum(GATE_NAMES).describe("A gate of this run that must be green.") })
]);
var rule = union([text, record(string(), unknown())]).describe("An ast-grep pattern, or what stands under `rule:` in an ast-grep rule.");
var pattern = strictObject({
  name: text.optional().describe("Names the rule in findings. By default, the criterion's id."),
  require: rule.optional(),
  forbid: rule.optional(),
  in: globs.describe("Globs of the files or folders to search."),
  example: text.describe("Dart code that the rule must match. It is checked on every run."),
  "dart-only": boolean().optional().describe("Pass over the files under `in` that are not Dart.")
}).refine((each) => !each.require !== !each.forbid, "expected either `require` or `forbid`").meta({ oneOf: [{ required: ["require"] }, { required: ["forbid"] }] });
var someOf = (shape) => strictObject(shape).partial().refine((each) => Object.keys(each).length > 0, `expected one of ${Object.keys(shape).join(", ")}`).meta({ minProperties: 1 });
var impact = someOf({
  files: globs.describe("Globs of the files or folders that the change may touch."),
  packages: globs.describe("The packages that may hold or import a changed file, by name or folder."),
  dependencies: array(text).describe("The other packages that changed files may import, at any depth.")
});
var edges = list(text.regex(/^((?!->).)+->((?!->).)+$/, 'expected an edge, such as "a -> b"'));
var edgeClaims = someOf({
  added: edges.describe("Edges that are there now, and were not at the base."),
  removed: edges.describe("Edges that were at the base, and are gone."),
  kept: edges.describe("Edges that were at the base, and still are."),
  forbidden: edges.describe("Edges that the change must not add.")
});
var testName = text.regex(/^.+\.dart::./, 'expected "path/to/file_test.dart::full test name"').describe('The file, "::", and the name of the test after those of its groups.');
var spec = union([
  testName,
  strictObject({
    test: testName,
    ...runFields,
    run: text.describe("A line for the shell that runs the test and prints package:test's JSON events.")
  })
]);
var checks = strictObject({
  commands: list(command).describe("Each must exit 0. At the top level, by default, the four gates."),
  patterns: list(pattern).describe("Code that must, or must not, be there."),
  impact: impact.describe("The scope that the change must stay in."),
  graph: someOf({ imports: edgeClaims, navigation: edgeClaims }).describe("Edges, compared with the base."),
  specs: list(spec).describe("Tests that must run and pass.")
}).partial();
var criterion = strictObject({
  id: union([text.regex(/^[\p{L}\p{N}_.-]+$/u, "expected one word, such as AC1"), number()]).describe("A short name, as in the ticket."),
  text: text.describe("The criterion in the ticket's words."),
  ...checks.shape
}).refine(
  (each) => Object.keys(checks.shape).some((layer) => layer in each),
  `nothing checks this criterion. Give it ${Object.keys(checks.shape).join(", ")} or several`
).meta({ minProperties: 3 });
var contractSchema = strictObject({
  $schema: text.optional(),
  version: literal(
    CONTRACT_VERSION,
    `expected the number ${CONTRACT_VERSION}, the only version that is read`
  ),
  title: text.describe("The ticket's number and title."),
  ...checks.shape,
  verify: strictObject({ entries: globs.describe("Routes that are opened from outside, such as deep links.") }).optional(),
  criteria: list(criterion).superRefine((criteria, context) => {
    const seen = /* @__PURE__ */ new Set([GENERAL]);
    for (const [index, { id }] of criteria.entries()) {
      if (seen.has(String(id)))
        context.addIssue({ code: "custom", path: [index, "id"], message: `"${id}" is taken` });
      seen.add(String(id));
    }
  })
});

// src/gates/contract/checks.ts
function verdictOf({ sightings = [], doubt, idle }) {
  if (sightings.some(({ tolerated }) => !tolerated)) return "fail";
  if (doubt) return "undetermined";
  return idle ? "not-applicable" : "pass";
}
function clausesOf({ terms }, layer) {
  const holders = [
    { criterion: GENERAL, address: [], term: terms },
    ...terms.criteria.map((term, index) => ({ criterion: `${term.id}`, address: ["criteria", index], term }))
  ];
  return holders.flatMap((holder) => inner(holder, layer));
}
function inner(clause, key) {
  const term = clause.term[key];
  return term ? [{ ...clause, address: [...clause.address, key], term }] : [];
}
function itemsOf({ criterion: criterion2, address, term }) {
  return term.map((item, index) => ({ criterion: criterion2, address: [...address, index], term: item }));
}

// src/gates/contract/layers/dart-pattern.ts
import { tmpdir } from "node:os";
var BODY = ["void wrapper() async {\n", "\n}"];
var CLASS = ["class Wrapper {\n", "\n}"];
var CALL = ["var wrapper = wrap(\n", "\n);"];
var FILE = ["", ""];
var IN_BODY = "(function_body (block ";
var wrap = ([before, after], code) => before + code + after;
async function readyRule(rule2, limits) {
  if (typeof rule2 === "string") return readingsOf(rule2, limits);
  const ready = async (value) => {
    if (Array.isArray(value)) return Promise.all(value.map(ready));
    return asMap(value) === value ? readyRule(asMap(value), limits) : value;
  };
  const entries = Object.entries(rule2).map(async ([key, value]) => [key, await ready(value)]);
  const readied = Object.fromEntries(await Promise.all(entries));
  if (typeof rule2.pattern !== "string") return readied;
  const { pattern: _, all = [], ...rest } = readied;
  return { ...rest, all: [await readingsOf(rule2.pattern, limits), ...[all].flat()] };
}
var ANNOTATIONS = ["", "@$_\n", "@$_ @$_\n", "@$_ @$_ @$_\n"];
var KEYWORD = /^(true|false|null|this|rethrow|return|break|continue)$/;
async function readingsOf(pattern2, limits) {
  const code = pattern2.trim().replace(/;$/, "");
  if (/^\$+[A-Z_\d]*$/.test(code)) return { pattern: code };
  if (/^[A-Za-z_$][\w$]*$/.test(code) && !KEYWORD.test(code))
    return { ...anyKind("identifier", "type_identifier"), regex: `^${code.replaceAll("$", "\\$")}$` };
  const reading = async (context, parent) => {
    const tree = (await syntaxTreeOf(context, limits)).replaceAll("(ERROR (identifier))", "(hole)");
    const at = tree.indexOf(parent);
    const selector = at === -1 || /ERROR|MISSING/.test(tree) ? void 0 : onlyNode(tree.slice(at + parent.length));
    return selector && selector !== "hole" ? [{ pattern: { context, selector } }] : [];
  };
  const asExpression = (text2) => reading(wrap(BODY, `${text2};`), `${IN_BODY}(expression_statement `);
  const expressions = await asExpression(code);
  if (expressions.length > 0) {
    const keywords = /^_?[A-Z][\w.<>, $]*\(.*\)$/s.test(code) ? ["const", "new"] : [];
    const created = await Promise.all(keywords.map((keyword) => asExpression(`${keyword} ${code}`)));
    const isCreation = ({ pattern: pattern3 }) => /^(const_object|new)_expression$/.test(pattern3.selector);
    return { any: [...expressions, ...created.flat().filter(isCreation)] };
  }
  const ended = pattern2.trim().endsWith("}") ? [code, `${code};`] : [`${code};`];
  const readings = await Promise.all([
    /^\w+:/.test(code) ? reading(wrap(CALL, code), "(arguments ") : [],
    code.startsWith("@") ? reading(`${code}
library;`, "(source_file (library_name ") : [],
    ...ended.map((text2) => reading(wrap(BODY, text2), IN_BODY)),
    ...ended.flatMap((text2) => ANNOTATIONS.map((annotations) => annotations + text2)).flatMap((text2) => [reading(wrap(CLASS, text2), "(class_body "), reading(text2, "(source_file ")])
  ]);
  return readings.flat().length > 0 ? { any: readings.flat() } : { pattern: pattern2 };
}
function onlyNode(rest) {
  let depth = 0;
  const end = [...rest].findIndex((character) => {
    depth += Number(character === "(") - Number(character === ")");
    return depth === 0;
  });
  return rest.includes("(", end) ? void 0 : /^\((\w+)/.exec(rest)?.[1];
}
async function syntaxTreeOf(code, limits) {
  const args = ["run", "--lang=dart", "--debug-query=sexp", "--stdin", `--pattern=${code}`];
  const outcome = await execute({ program: await findAstGrep(), args, cwd: tmpdir() }, limits);
  if (outcome.interruption) throw new UserError(describeEnding("ast-grep", outcome));
  return /^\(source_file.*/m.exec(outcome.stderr)?.[0] ?? "ERROR";
}
async function matchesExample(rule2, example, limits) {
  const forms = [BODY, CLASS, CALL, FILE].flatMap(
    (wrapper) => ["", ";", "\nvar wrapper;"].map((ending) => ({ wrapper, text: wrap(wrapper, example + ending) }))
  );
  const parsed = await searchDart(new Map(forms.map((form) => [form, form.text])), { rule: rule2 }, limits);
  const sound = [...parsed].filter(([, { errors }]) => errors.length === 0);
  if (sound.length === 0) throw new UserError(`The example \`${example}\` is not Dart. Correct it.`);
  return sound.some(([{ wrapper }, { matches }]) => {
    const start = wrapper[0].length;
    return matches.rule.some((match) => match.start >= start && match.end <= start + example.length + 1);
  });
}

// src/gates/contract/layers/globs.ts
function pathMatcher(globs2) {
  return treeMatcher(globs2.map((each) => glob.parse(each).replace(/^\.$/, "**")));
}

// src/gates/contract/layers/patterns.ts
function patternClauses(contract) {
  return clausesOf(contract, "patterns").flatMap(itemsOf);
}
function patternChecks(contract) {
  const clauses = patternClauses(contract);
  const terms = clauses.map(({ term }) => term);
  const searchOf = oncePer((evidence) => search(terms, evidence));
  return clauses.map(({ term, ...place }, index) => ({
    ...place,
    rule: term.name,
    claim: `${shown(term)} ${term.forbid ? "does not occur" : "occurs"} in ${term.in.join(", ")}`,
    async observe(evidence) {
      const { scopes, parsed } = await searchOf(evidence);
      const scope = scopes[index];
      return "doubt" in scope ? scope : observe(term, `rule${index}`, scope.files, parsed);
    }
  }));
}
function shown(term) {
  const rule2 = term.forbid ?? term.require;
  if (typeof rule2 === "string") return `\`${shorten(rule2.replace(/\s+/g, " "), 200)}\``;
  return term.name ?? `code like \`${shorten(firstLine(term.example), 200)}\``;
}
async function provenRule(term, limits) {
  const rule2 = await readyRule(term.forbid ?? term.require ?? {}, limits);
  if (await matchesExample(rule2, term.example, limits)) return rule2;
  const hint = /\b(if|for|while)\b.*\{ *\$\$\$/.test(JSON.stringify(term)) ? "`{ $$$ }` cannot be the body of an if, for or while: write a rule with `kind` and `has`." : "Correct one of them.";
  throw new UserError(`The rule for ${shown(term)} does not match its example. ${hint}`);
}
async function search(terms, { run, tree }) {
  const limits = { timeout: run.configuration.settings.timeout, signal: run.signal };
  const scopes = [];
  for (const term of terms) {
    try {
      scopes.push({ rule: await provenRule(term, limits), files: coveredFiles(term, tree) });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      scopes.push({ doubt: messageOf(error) });
    }
  }
  const sound = scopes.flatMap((scope, index) => "rule" in scope ? { ...scope, id: `rule${index}` } : []);
  const files = sound.flatMap((scope) => scope.files).filter((file) => file.endsWith(".dart"));
  const texts = new Map(files.map((file) => [file, tree.sources.get(file) ?? ""]));
  const rules = Object.fromEntries(sound.map(({ id, rule: rule2 }) => [id, rule2]));
  return { scopes, parsed: await searchDart(texts, rules, limits) };
}
function coveredFiles(term, tree) {
  const candidates = term["dart-only"] ? tree.files.filter((file) => file.endsWith(".dart")) : tree.files;
  const files = candidates.filter(pathMatcher(term.in));
  const idle = term.in.find((glob2) => !glob2.startsWith("!") && !files.some(pathMatcher([glob2])));
  if (files.length > 0 && !idle) return files;
  throw new UserError(
    `The rule for ${shown(term)} covers no file in ${idle ?? term.in.join(", ")}. Paths start at the repository's root.`
  );
}
function observe(term, id, files, parsed) {
  const foreign = files.filter((file) => !parsed.has(file));
  const broken = files.flatMap((file) => {
    const [error] = parsed.get(file)?.errors ?? [];
    return error ? `${file}:${error.line}` : [];
  });
  const doubt = [
    foreign.length > 0 && `The rule for ${shown(term)} covers files that are not Dart: ${listSome(foreign)}. Narrow \`in\` to *.dart, or set \`dart-only: true\`.`,
    broken.length > 0 && `These files do not parse: ${listSome(broken)}. Mend them.`
  ].filter(Boolean).join(" ");
  const matches = files.flatMap((file) => {
    const result = parsed.get(file);
    return result?.errors.length === 0 ? (result.matches[id] ?? []).map((match) => ({ file, match })) : [];
  });
  if (term.require) {
    const message = `Nothing in ${term.in.join(", ")} matches ${shown(term)}. An example:
${term.example}`;
    return doubt ? { doubt } : { sightings: matches.length > 0 ? [] : [{ message }] };
  }
  const sightings = matches.map(({ file, match }) => ({
    file,
    line: match.line,
    message: `${shown(term)} is forbidden here: ${shorten(firstLine(match.text), 200)}`,
    identity: match.text.replace(/\s+/g, "")
  }));
  return { sightings, doubt: doubt || void 0 };
}

// src/gates/contract/load.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var import_yaml = __toESM(require_dist(), 1);
import { createHash } from "node:crypto";
import { statSync } from "node:fs";
var InvalidContract = class extends UserError {
  file;
  problems;
  constructor(file, problems) {
    super(problems.map(({ line, cause }) => `${file}:${line}: ${cause}`).join("\n"));
    this.file = file;
    this.problems = problems;
  }
};
function loadContract(root, path) {
  const file = relativePath(root, path);
  const invalid = (line, cause) => new InvalidContract(file, [{ line, cause }]);
  if (!statSync(path, { throwIfNoEntry: false })?.isFile())
    throw invalid(1, "There is no such file. Check the contract's path.");
  let stated;
  try {
    stated = readYamlMap(path, "The contract");
  } catch (error2) {
    throw invalid(Number(/ at line (\d+)/.exec(messageOf(error2))?.[1] ?? 1), messageOf(error2));
  }
  const text2 = readText(path).replaceAll("\r\n", "\n");
  const lineOf = addressFinder(text2);
  const { data: terms, error } = contractSchema.safeParse(stated, { reportInput: true });
  if (error) {
    const problems = error.issues.flatMap((issue) => explain(issue, [])).map(({ address, cause }) => ({ line: lineOf(address), cause }));
    throw new InvalidContract(
      file,
      problems.sort((a, b) => a.line - b.line)
    );
  }
  return { path, file, terms, lineOf, digest: `sha256:${createHash("sha256").update(text2).digest("hex")}` };
}
function addressFinder(text2) {
  const lineCounter = new import_yaml.LineCounter();
  const { contents } = (0, import_yaml.parseDocument)(text2, { lineCounter });
  return (address) => {
    let node = contents;
    let offset = contents?.range[0] ?? 0;
    for (const step of address) {
      const pair = (0, import_yaml.isMap)(node) && node.items.find(({ key }) => (0, import_yaml.isScalar)(key) && String(key.value) === step);
      const marker = pair ? pair.key : (0, import_yaml.isSeq)(node) && node.items[Number(step)];
      if (!(0, import_yaml.isNode)(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    return lineCounter.linePos(offset).line;
  };
}
var KEYS = [
  ...[...Object.keys(contractSchema.shape), "id", "text", "run", "in", "timeout", "gate", "test", "entries"],
  ...["name", "require", "forbid", "example", "dart-only", "files", "packages", "dependencies"],
  ...["imports", "navigation", "added", "removed", "kept", "forbidden"]
];
function explain(issue, above) {
  const address = [...above, ...issue.path];
  if (issue.code === "unrecognized_keys") {
    return issue.keys.map((key2) => {
      const advice = KEYS.includes(key2) ? "Check its indentation." : `Did you mean "${(0, import_fastest_levenshtein.closest)(key2, KEYS)}"?`;
      return { address: [...address, key2], cause: `"${key2}" is not a key here. ${advice}` };
    });
  }
  const key = address.findLast((step) => typeof step === "string");
  if (issue.input === void 0 && issue.code !== "custom")
    return [{ address, cause: `"${String(key)}" is missing.` }];
  if (issue.code === "invalid_union") {
    const [meant] = issue.errors.filter((faults) => !faults.some(({ code, path }) => code === "invalid_type" && path.length === 0)).sort((a, b) => a.length - b.length);
    return (meant ?? issue.errors[0] ?? []).flatMap((inner2) => explain(inner2, address));
  }
  return [{ address, cause: `${String(key)}: ${issue.message.replace(/^Invalid \w+: /, "")}.` }];
}

export {
  approve,
  whyUnapproved,
  GENERAL,
  verdictOf,
  clausesOf,
  inner,
  itemsOf,
  pathMatcher,
  patternClauses,
  patternChecks,
  provenRule,
  InvalidContract,
  loadContract
};
