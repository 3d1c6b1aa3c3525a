import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  listFiles
} from "./chunk-L63A6K6P.mjs";
import {
  changeSince,
  findBase,
  tryGit
} from "./chunk-EIFJTFBL.mjs";
import {
  digest
} from "./chunk-7TNXWMVZ.mjs";
import {
  package_default
} from "./chunk-JXHCMX5V.mjs";
import {
  readHeader
} from "./chunk-XGKJWJDH.mjs";
import {
  lineFinder,
  tokens
} from "./chunk-P5SDT3KJ.mjs";
import {
  relativePath
} from "./chunk-RHIPS3LG.mjs";
import {
  literal,
  object,
  parseJson,
  readTextIfPresent,
  string,
  unknown
} from "./chunk-6OJMPFFX.mjs";
import {
  byCodeUnit,
  getOrCreate,
  groupBy,
  oncePer,
  reachable
} from "./chunk-OXABG2JT.mjs";
import {
  ownFolder
} from "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import {
  shorten
} from "./chunk-4OLPAQE5.mjs";

// src/gates/contract/files.ts
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
function approvalOf(contractFile) {
  return `${contractFile}.approval`;
}
function locateContract({ repository, configuration }) {
  const stated = configuration.settings.contract?.replaceAll("\\", "/");
  if (!stated) return void 0;
  const folders = [process.cwd(), repository.dir, path.dirname(configuration.file ?? `${repository.dir}/-`)];
  const existing = folders.map((folder) => path.resolve(folder, stated)).filter((file) => existsSync(file));
  const found = [...new Set(existing.map((file) => realpathSync.native(file)))];
  if (found.length > 1)
    throw new UserError(`The contract ${stated} could be ${found.join(" or ")}. Give its absolute path.`);
  return found[0] ?? path.resolve(repository.dir, stated);
}
function contractFiles(target) {
  const file = locateContract(target);
  return file ? [file, approvalOf(file)].map((each) => relativePath(target.repository.root, each)) : [];
}

// src/syntax/routes-nodes.ts
var JOINED = /* @__PURE__ */ new Set(["=>", "==", "!=", "??", "?.", "!.", "..", "..."]);
var MAX_TYPE_NODES = 40;
var MAX_DEPTH = 500;
function nodesOf(source, shift = 0) {
  const top = [];
  const open = [];
  let nodes = top;
  for (const token of tokens(source)) {
    const { kind, text } = token;
    const offset = token.offset + shift;
    if (kind === "word") nodes.push({ kind, text, offset });
    else if (kind === "string") {
      while ((nodes.at(-1)?.offset ?? -1) > offset) nodes.pop();
      nodes.push({ kind, text: "", offset });
    } else if (kind === "comment") continue;
    else if ("([{".includes(text) && open.length < MAX_DEPTH) {
      const children = [];
      const group = { kind: "group", text, offset, children };
      nodes.push(group);
      open.push(group);
      nodes = children;
    } else if (")]}".includes(text)) {
      const group = open.pop();
      if (group) group.end = offset + 1;
      nodes = open.at(-1)?.children ?? top;
    } else addSymbol(nodes, text, offset);
  }
  return top;
}
function addSymbol(nodes, text, offset) {
  const last = nodes.at(-1);
  if (last?.kind === "symbol" && last.offset + last.text.length === offset && JOINED.has(last.text + text)) {
    last.text = /^[?!]\.$/.test(last.text + text) ? "." : last.text + text;
  } else if (text !== ">" || !dropTypeArguments(nodes)) nodes.push({ kind: "symbol", text, offset });
}
function dropTypeArguments(nodes) {
  for (let index = nodes.length - 1; index >= Math.max(0, nodes.length - MAX_TYPE_NODES); index--) {
    const { kind, text } = nodes[index];
    if (text === "<") {
      const [, first] = nodes.splice(index);
      const owner = nodes.at(-1);
      if (owner) owner.typeArgument = first?.text;
      return true;
    }
    if (kind !== "word" && !/^[,.?(]$/.test(text)) break;
  }
  return false;
}
function split(nodes, separator) {
  const runs = [[]];
  for (const node of nodes) {
    if (node.text === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}
function indexOfText(nodes, text, from = 0) {
  for (let index = from; index < nodes.length; index++) if (nodes[index]?.text === text) return index;
  return -1;
}
function restOfStatement(nodes, start) {
  const end = indexOfText(nodes, ";", start);
  return nodes.slice(start, end === -1 ? void 0 : end);
}
function argumentsOf(group) {
  const all = split(group?.children ?? [], ",");
  const isNamed = (nodes) => nodes[1]?.text === ":";
  return {
    positional: all.filter((nodes) => !isNamed(nodes)),
    named: new Map(all.filter(isNamed).map((nodes) => [nodes[0]?.text ?? "", nodes.slice(2)]))
  };
}
function eachWord(nodes, visit, skips) {
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index];
    if (skips?.(node)) continue;
    if (node.children) eachWord(node.children, visit, skips);
    else if (node.kind === "word") visit(node, index, nodes);
  }
}

// src/syntax/routes-outline.ts
var PLAIN_ANNOTATION = /^(immutable|override|[dD]eprecated|visibleForTesting|protected|internal)$/;
function outlineOf(source) {
  let kept;
  const pieceAt = (index) => {
    kept ??= piecesOf(source);
    return kept[index];
  };
  const lazily = (index) => ({
    nodes: () => pieceAt(index).nodes,
    declaration: () => pieceAt(index).declaration
  });
  const isGenerators = ({ kind, text }) => kind === "word" && !PLAIN_ANNOTATION.test(text);
  return piecesOf(source).map(({ owner, declaration, names, nodes }, index) => ({
    names,
    owner,
    isAnnotated: declaration.annotations.some(isGenerators),
    uses: namesUsedIn(nodes),
    ...lazily(index)
  }));
}
function piecesOf(source) {
  return declarationsIn(nodesOf(source)).flatMap((top) => {
    const { name: owner, members } = top;
    const statics = members.filter(({ isStatic }) => isStatic);
    const rest = members.filter(({ isStatic }) => !isStatic).flatMap((member) => member.nodes);
    const nodes = statics.length > 0 ? [...top.nodes.slice(0, -1), ...rest] : top.nodes;
    const extended = top.keyword === "extension" ? members.map(({ name }) => `.${name}`) : [];
    return [
      { owner, declaration: top, names: [owner, ...extended], nodes },
      ...statics.map((each) => ({
        owner,
        declaration: each,
        names: [`${owner}.${each.name}`],
        nodes: each.nodes
      }))
    ];
  });
}
function namesUsedIn(nodes, skips) {
  const names = /* @__PURE__ */ new Set();
  const isType2 = (text) => /^[_$]*[A-Z]/.test(text);
  const note = ({ text, typeArgument }, index, siblings) => {
    const [before, after] = [siblings[index - 1]?.text, siblings[index + 1]?.text];
    const isLabel = after === ":" && (before === void 0 || before === ",");
    if (typeArgument && text !== "State") names.add(typeArgument);
    if (after === "." && isType2(text)) names.add(`${text}.${siblings[index + 2]?.text}`);
    else if ((before === "." || before === "..") && !isType2(text)) names.add(`.${text}`);
    else if (!isLabel) names.add(text);
  };
  eachWord(nodes, note, skips);
  return [...names];
}
function declarationsIn(nodes) {
  const runs = [];
  let start = 0;
  let state = "head";
  for (const [index, { text }] of nodes.entries()) {
    if (state === "head" && text === ":") state = "initializers";
    else if (state === "head" && (text === "=" || text === "=>")) state = "expression";
    const isBlock2 = text === "{" && state !== "expression" && nodes[index - 1]?.text !== "=";
    if (text !== ";" && !isBlock2) continue;
    runs.push(nodes.slice(start, isBlock2 ? index + 1 : index));
    [start, state] = [index + 1, "head"];
  }
  return runs.flatMap(readDeclaration);
}
function readDeclaration(nodes) {
  const annotations = nodes.slice(0, endOfAnnotations(nodes));
  const own = nodes.slice(annotations.length);
  if (own.length === 0 || /^(import|export|part|library)$/.test(own[0]?.text ?? "")) return [];
  const end = own.findIndex(({ text }) => /^(=>?|\{|:)$/.test(text));
  const [head, body] = end === -1 ? [own, []] : [own.slice(0, end), own.slice(end)];
  const common = { nodes, annotations, body, members: [], isStatic: head[0]?.text === "static" };
  const at = head.findLastIndex(({ text }) => /^(class|enum|mixin|extension)$/.test(text));
  if (at !== -1 && head[at + 1]?.kind === "word" && body[0]?.text === "{") {
    const name = head.slice(at + 1).find(({ text }) => text !== "type" && text !== "const")?.text ?? "";
    return [{ ...common, name, keyword: head[at]?.text, members: declarationsIn(body[0].children ?? []) }];
  }
  const words = head.filter(({ text }) => !/^(async|sync|\*)$/.test(text));
  if (words.at(-1)?.text === "(")
    return [{ ...common, name: words.at(-2)?.text ?? "", parameters: words.at(-1) }];
  const [first = [], ...others] = body[0]?.text === "=" ? split(body, ",") : [body];
  return [
    { ...common, name: words.at(-1)?.text ?? "", body: first },
    ...others.map((each) => ({ ...common, nodes: each, name: each[0]?.text ?? "", body: each.slice(1) }))
  ];
}
function endOfAnnotations(nodes) {
  let index = 0;
  while (nodes[index]?.text === "@") {
    do
      index += 2;
    while (nodes[index]?.text === ".");
    if (nodes[index]?.text === "(") index++;
  }
  return index;
}

// src/gates/contract/graphs/packages.ts
import { posix } from "node:path";
import { unescape as decode } from "node:querystring";
function packagesIn(sources) {
  return [...sources].filter(([file]) => posix.basename(file) === "pubspec.yaml").map(([file, text]) => {
    const path4 = posix.dirname(file);
    return { name: /^["']?name["']?\s*:\s*["']?(\w+)/m.exec(text)?.[1] ?? path4, path: path4 };
  });
}
function packageOfUri(uri) {
  return /^package:([^/]+)/.exec(uri)?.[1];
}
function packageIndex(packages) {
  const byPath = new Map(packages.map((pkg) => [pkg.path, pkg]));
  const byName = groupBy(byPath.values(), (pkg) => pkg.name);
  const owners = /* @__PURE__ */ new Map();
  const ownerOfFolder = (folder) => getOrCreate(owners, folder, () => {
    const parent = posix.dirname(folder);
    return byPath.get(folder) ?? (parent === folder ? void 0 : ownerOfFolder(parent));
  });
  const ownerOf = (file) => /^(dart|package):/.test(file) ? void 0 : ownerOfFolder(posix.dirname(file));
  function named(name, file = "") {
    const namesakes = byName.get(name) ?? [];
    if (namesakes.length < 2) return namesakes[0];
    const distance = ({ path: path4 }) => posix.relative(`/${file}`, `/${path4}`).split("/").length;
    const owner = ownerOf(file);
    return owner?.name === name ? owner : namesakes.toSorted((a, b) => distance(a) - distance(b))[0];
  }
  function uriOf(file) {
    const owner = ownerOf(file);
    const lib = owner?.path === "." ? "lib/" : `${owner?.path}/lib/`;
    return owner && file.startsWith(lib) ? `package:${owner.name}/${file.slice(lib.length)}` : void 0;
  }
  function resolve(written, file) {
    const uri = decode(written);
    if (/^[a-z]+:/.test(uri)) {
      const pkg = named(packageOfUri(uri) ?? "", file);
      return pkg ? posix.join(pkg.path, "lib", uri.slice(uri.indexOf("/"))) : uri;
    }
    const inLib = uriOf(file)?.replace(/^[^/]*/, "");
    if (inLib === void 0) return posix.join(posix.dirname(file), uri);
    return posix.join(file.slice(0, -inLib.length), posix.resolve(posix.dirname(inLib), uri));
  }
  return { ownerOf, named, uriOf, resolve };
}

// src/gates/contract/graphs/imports.ts
function importsGraph(sources, headerOf) {
  const packages = packagesIn(sources);
  const { ownerOf, uriOf, resolve } = packageIndex(packages);
  const files = [...sources.keys()].filter((file) => file.endsWith(".dart"));
  const parts = {};
  const links = files.flatMap((file) => {
    const text = sources.get(file) ?? "";
    const { directives } = headerOf(text);
    const lineOf = lineFinder(text.slice(0, directives.at(-1)?.offset));
    return directives.flatMap(
      (directive) => [directive, ...directive.alternatives].flatMap(({ uri }) => {
        const to = resolve(uri, file);
        const { kind, offset } = directive;
        if (kind !== "part") return { to, file, line: lineOf(offset), isExport: kind === "export" };
        parts[to] = file;
        return [];
      })
    );
  });
  const edges = links.map((link) => ({ from: parts[link.file] ?? link.file, ...link }));
  const between = /* @__PURE__ */ new Map();
  for (const edge of edges) {
    const [from, to] = [ownerOf(edge.from)?.name, ownerOf(edge.to)?.name];
    if (from && to && from !== to && uriOf(edge.from) && !between.has(`${from} ${to}`))
      between.set(`${from} ${to}`, { ...edge, from, to });
  }
  const libraries = files.filter((file) => !(file in parts));
  return { packages, libraries, parts, edges, packageEdges: [...between.values()] };
}

// src/syntax/routes-locals.ts
function parametersOf(list) {
  return split(list?.children ?? [], ",").flatMap((nodes) => {
    if (nodes.length === 1 && nodes[0]?.children) return parametersOf(nodes[0]);
    const [declared, fallback] = split(nodes, "=");
    return { name: declared?.findLast(({ kind }) => kind === "word")?.text ?? "", fallback };
  });
}
var localsOf = oncePer(({ body, parameters }) => {
  const assigned = /* @__PURE__ */ new Map();
  const declared = /* @__PURE__ */ new Set();
  const unknown2 = parametersOf(parameters).map(({ name }) => name);
  const read2 = (siblings) => {
    for (const [index, node] of siblings.entries()) {
      const [before, after] = [siblings[index - 1], siblings[index + 1]?.text ?? ""];
      if (node.children) read2(node.children);
      if (isClosure(node, before, after)) unknown2.push(...parametersOf(node).map(({ name }) => name));
      if (node.kind !== "word" || before?.text === ".") continue;
      if (after === "=")
        getOrCreate(assigned, node.text, () => []).push(restOfStatement(siblings, index + 2));
      if ((after === "=" || after === ";") && isType(before)) declared.add(node.text);
      const isUpdated = (after === "+" || after === "??") && siblings[index + 2]?.text === "=";
      if (after === "in" || isUpdated) unknown2.push(node.text);
    }
  };
  read2(body);
  const known = [...declared].map((name) => [name, assigned.get(name) ?? "unknown"]);
  const fields = [...assigned.keys()].filter((name) => !declared.has(name));
  return new Map([...known, ...[...unknown2, ...fields].map((name) => [name, "unknown"])]);
});
function isClosure(node, before, after) {
  return node.text === "(" && /^(=>|\{|async)$/.test(after) && !/^(if|while|switch|for)$/.test(before?.text ?? "");
}
function isType(node) {
  return node?.text === "?" || node?.kind === "word" && !/^(return|else|await|throw|yield)$/.test(node.text);
}

// src/syntax/routes-names.ts
var MAX_DEPTH2 = 12;
function within(expression, nodes) {
  return { ...expression, nodes };
}
function referentOf(expression) {
  const { nodes, place, depth } = expression;
  const call = nodes.at(-1)?.text === "(" ? nodes.at(-1) : void 0;
  const chain = call ? nodes.slice(0, -1) : nodes;
  const isChain = chain.every(({ kind, text }, index) => index % 2 === 0 ? kind === "word" : text === ".");
  if (!isChain || chain.length % 2 === 0 || depth >= MAX_DEPTH2) return void 0;
  const words = chain.filter(({ kind }) => kind === "word").map(({ text }) => text);
  const isPrefixed = words.length > 1 && place.prefixes.has(words[0] ?? "");
  const [first = "", second, third, ...more] = isPrefixed ? words.slice(1) : words;
  const enter = (target, declaration) => {
    if (declaration.keyword || declaration.body.length === 0) return void 0;
    const bindings = call && bind(declaration.parameters, call, expression, target);
    return { body: { nodes: declaration.body, place: target, bindings, depth: depth + 1 } };
  };
  if (second === void 0 && !isPrefixed) {
    const bound = expression.bindings?.get(first);
    if (bound) return call ? void 0 : { values: [bound] };
    const own = place.unit.declaration();
    const offset = nodes[0]?.offset ?? 0;
    const enclosing = own.members.findLast((member2) => (member2.nodes[0]?.offset ?? 0) <= offset) ?? own;
    const locals = localsOf(enclosing).get(first);
    if (locals === "unknown") return void 0;
    if (locals) return { values: locals.map((value) => ({ ...expression, nodes: value, depth: depth + 1 })) };
    const member = own.members.find(({ name, isStatic }) => name === first && !isStatic);
    if (member) return isVariable(member) ? void 0 : enter(place, member);
  }
  if (more.length > 0) return void 0;
  if (second !== void 0 && third !== void 0) return enumField(place.find(first), second, third, depth);
  const found = second ? place.find(`${first}.${second}`) : place.find(`${place.unit.owner}.${first}`) ?? place.find(first);
  return found && enter(found, found.unit.declaration());
}
function isVariable({ nodes, body }) {
  return body[0]?.text === "=" && !nodes.some(({ text }) => text === "final");
}
function bind(list, call, caller, callee) {
  const { positional, named } = argumentsOf(call);
  const depth = caller.depth + 1;
  const pairs = parametersOf(list).flatMap(({ name, fallback }, index) => {
    const given = positional[index] ?? named.get(name);
    if (given) return [[name, { ...caller, nodes: given, depth }]];
    return fallback ? [[name, { nodes: fallback, place: callee, depth }]] : [];
  });
  return new Map(pairs);
}
function enumField(place, value, field, depth) {
  const declaration = place?.unit.declaration();
  if (!place || declaration?.keyword !== "enum") return void 0;
  const values = split(restOfStatement(declaration.body[0]?.children ?? [], 0), ",");
  const stated = values.find(([first]) => first?.text === value);
  if (!stated) return void 0;
  const here = { nodes: stated, place, depth: depth + 1 };
  const builder = declaration.members.find(({ name: name2 }) => name2 === declaration.name);
  const name = within(here, [{ kind: "value", text: value, offset: stated[0]?.offset ?? 0 }]);
  const bindings = new Map([["name", name], ...bind(builder?.parameters, stated[1], here, place)]);
  const getter = declaration.members.find((member) => member.name === field && member.body.length > 0);
  if (!getter) return bindings.has(field) ? { values: [bindings.get(field)] } : void 0;
  let chooses = false;
  eachWord(getter.body, ({ text }) => {
    chooses ||= text === "this";
  });
  return chooses ? void 0 : { body: { ...here, nodes: getter.body, bindings } };
}

// src/syntax/routes-values.ts
var MAX_CHOICES = 200;
function choicesOf(expression) {
  const done = [];
  const pending = [expression];
  for (const each of pending) {
    const next = pending.length < MAX_CHOICES ? step(each) : void 0;
    if (next) pending.push(...next);
    else done.push(each);
  }
  return done;
}
function step(expression) {
  const parts = decidedBranch(expression) ?? simplerParts(expression.nodes);
  if (parts) return parts.map((nodes) => within(expression, nodes));
  const referent = referentOf(expression);
  return referent && ("values" in referent ? referent.values : [referent.body]);
}
function decidedBranch({ nodes, bindings }) {
  const flag = nodes[1]?.text === "?" ? bindings?.get(nodes[0]?.text ?? "")?.nodes : void 0;
  const index = flag?.length === 1 ? ["true", "false"].indexOf(flag[0]?.text ?? "") : -1;
  return index === -1 ? void 0 : conditionBranches(nodes)?.slice(index, index + 1);
}
function simplerParts(nodes) {
  const [first, second, third] = nodes;
  if (!first || first.kind === "value") return void 0;
  if (/^(const|new|await|async|=>?)$/.test(first.text)) return [nodes.slice(1)];
  if (first.text === "(" && /^(=>|\{|async)$/.test(second?.text ?? "")) return [nodes.slice(1)];
  if (first.text === "{" && nodes.length === 1 && isBlock(first)) return returnsIn(first);
  const branches = conditionBranches(nodes) ?? split(nodes, "??");
  if (branches.length > 1) return branches;
  if (first.text === "(" && nodes.length === 1) return [first.children ?? []];
  if (nodes.at(-1)?.text === "!") return [nodes.slice(0, -1)];
  if (first.text === "switch" && nodes.length === 3) return armsOf(third).map(({ value }) => value);
  return void 0;
}
function isBlock({ children = [] }) {
  return children.some((node) => node.text === ";" || node.text === "{" && isBlock(node));
}
function returnsIn({ children = [] }) {
  return children.flatMap((node, index) => {
    if (node.text === "return") return [restOfStatement(children, index + 1)];
    return node.text === "{" ? returnsIn(node) : [];
  });
}
function conditionBranches(nodes) {
  const question = indexOfText(nodes, "?");
  for (let index = question + 1, open = 1; question > 0 && index < nodes.length; index++) {
    open += Number(nodes[index]?.text === "?") - Number(nodes[index]?.text === ":");
    if (open === 0) return [nodes.slice(question + 1, index), nodes.slice(index + 1)];
  }
  return void 0;
}
function armsOf(block) {
  return split(block?.children ?? [], ",").map((arm) => {
    const arrow = indexOfText(arm, "=>");
    return { pattern: arm.slice(0, arrow), value: arm.slice(arrow + 1) };
  });
}
function elementsOf(expression) {
  return choicesOf(expression).flatMap((choice) => {
    const [only, ...rest] = choice.nodes;
    if (!only?.children || rest.length > 0) return [choice];
    return split(only.children, ",").flatMap((element) => unwrap(within(choice, element)));
  });
}
function unwrap(element) {
  const { nodes } = element;
  const [first, second] = nodes;
  if (first?.text === "...") return elementsOf(within(element, nodes.slice(second?.text === "?" ? 2 : 1)));
  if (first?.text !== "if" && first?.text !== "for") return [element];
  return split(nodes.slice(2), "else").flatMap((branch) => unwrap(within(element, branch)));
}

// src/syntax/routes-strings.ts
var HOLE = "\u2026";
var BY_NAME = "\0";
var MAX_STRINGS = 32;
function stringsOf(expression) {
  return [...new Set(choicesOf(expression).flatMap(read))];
}
function stringOf(expression) {
  const [only = HOLE, ...others] = stringsOf(expression);
  return others.length > 0 ? HOLE : only;
}
function read(expression) {
  const { nodes } = expression;
  const inner = (part) => part ? stringsOf(within(expression, part)) : [HOLE];
  const [first] = nodes;
  if (!first || first.text === "null" && first.kind === "word") return [];
  if (first.kind === "value") return [first.text];
  if (nodes.every(({ kind }) => kind === "string"))
    return joined(nodes.flatMap((node) => piecesOf2(node, expression)));
  const terms = split(nodes, "+");
  if (terms.length > 1) return joined(terms.map(inner));
  const shape = nodes.map(({ text }) => text).join("");
  if (shape === "Uri(.toString(") return inner(argumentsOf(nodes[1]).named.get("path"));
  if (/(^|\.)namedLocation\($/.test(shape))
    return inner(argumentsOf(nodes.at(-1)).positional[0]).map((name) => BY_NAME + name);
  return [HOLE];
}
function joined(pieces) {
  return pieces.reduce(
    (starts, ends) => {
      const some = ends.length === 0 || starts.length * ends.length > MAX_STRINGS ? [HOLE] : ends;
      return starts.flatMap((start) => some.map((end) => start + end));
    },
    [""]
  );
}
function piecesOf2({ offset }, expression) {
  const { source } = expression.place;
  const [opening = "", raw, quote = ""] = /^(r?)('''|"""|'|")/.exec(source.slice(offset, offset + 4)) ?? [];
  const pieces = [];
  let at = offset + opening.length;
  const interpolate = (start, end) => pieces.push(stringsOf(within(expression, nodesOf(source.slice(start, end), start))));
  while (at < source.length && !source.startsWith(quote, at)) {
    if (!raw && source.startsWith("${", at)) {
      const end = closingBrace(source, at + 1);
      interpolate(at + 2, end);
      at = end + 1;
    } else if (!raw && source[at] === "$") {
      const end = at + 1 + (/^\w*/.exec(source.slice(at + 1, at + 200))?.[0].length ?? 0);
      interpolate(at + 1, end);
      at = end;
    } else {
      if (!raw && source[at] === "\\") at++;
      pieces.push([source[at++] ?? ""]);
    }
  }
  return pieces;
}
function closingBrace(source, opening) {
  for (let at = opening, depth = 0; at < source.length; at++) {
    depth += Number(source[at] === "{") - Number(source[at] === "}");
    if (depth === 0) return at;
  }
  return source.length;
}

// src/syntax/routes-calls.ts
var LITERAL = /^r?(['"])(?:\$\{[^}]*\}|\$(?!\{)|[^$])*?\1/;
var MAX_CODE = 120;
var BY_LOCATION = /^(go|push|pushReplacement|replace)$/;
var NAMED = /^(go|replace|(restorableP|p)(ush|ushReplacement|opAndPush))Named(AndRemoveUntil)?$/;
function isNavigationName(name) {
  const method = name.slice(name.indexOf(".") + 1);
  return BY_LOCATION.test(method) || NAMED.test(method);
}
var classTarget = (name) => `${BY_NAME}${name}()`;
function jumpsIn(code, skips) {
  const jumps = [];
  const visit = (word, index, siblings) => {
    const call = siblings[index + 1];
    if (call?.text !== "(" || !isNavigationName(word.text)) return;
    const receiver = receiverOf(siblings, index);
    const { positional } = argumentsOf(call);
    const isStatic = receiver.length === 2 && receiver[0]?.text === "Navigator";
    const argument = positional[isStatic ? 1 : 0];
    if (!argument) return;
    const value = within(code, argument);
    const targets = targetsOf(word.text, receiver, value);
    jumps.push(...targets.map((target) => jumpAt(value, target, word.offset)));
  };
  eachWord(code.nodes, visit, skips);
  return jumps;
}
function receiverOf(siblings, index) {
  let start = index;
  while (/^\.\.?$/.test(siblings[start - 1]?.text ?? "")) {
    start -= 2;
    while (siblings[start]?.children && siblings[start - 1]?.kind === "word") start--;
  }
  return siblings.slice(Math.max(0, start), index);
}
function targetsOf(method, receiver, argument) {
  const shape = receiver.map(({ text }) => text).join("");
  const [routeClass] = /^_?[A-Z]\w*(?=\(\.$)/.exec(shape) ?? [];
  if (routeClass && /context$/i.test(argument.nodes.at(-1)?.text ?? "")) return [classTarget(routeClass)];
  const strings = stringsOf(argument);
  const isKnown = strings.some((each) => !each.startsWith(HOLE));
  if (NAMED.test(method)) return shape || isKnown ? strings.map((name) => BY_NAME + name) : [];
  if (/navigator/i.test(shape) && !isKnown) return [];
  const isRouter = /(context|ctx|router)\w*(\.of\(|\()?\.+$/i.test(shape) || /router/i.test(wordsIn(receiver));
  const isLocation = strings.some((each) => each.startsWith("/"));
  return isRouter || method === "go" && (shape || isLocation) ? strings : [];
}
function wordsIn(nodes) {
  return nodes.flatMap((node) => node.children ? wordsIn(node.children) : node.text).join(" ");
}
function jumpAt({ nodes, place }, target, offset = nodes[0]?.offset ?? 0) {
  const { file, source } = place;
  const [first, last = { offset, text: "" }] = [nodes[0], nodes.at(-1)];
  const literal2 = LITERAL.exec(source.slice(last.offset, last.offset + MAX_CODE))?.[0];
  const end = "end" in last && last.end || last.offset + (literal2 ?? last.text).length;
  const code = shorten(source.slice(first?.offset ?? offset, end).replace(/\s+/g, " "), MAX_CODE);
  return { target, code, file, line: place.lineOf(offset) };
}

// src/syntax/routes-table.ts
function claim(table, code) {
  for (const node of code.nodes) table.claimed.add(node);
  return code;
}
function placeOf({ nodes, place }) {
  return { file: place.file, line: place.lineOf(nodes[0]?.offset ?? 0) };
}

// src/syntax/routes-go-router.ts
var SHELL = /^(Typed)?(ShellRoute|StatefulShellRoute|StatefulShellBranch)$/;
var MAX_ROUTES = 2e4;
function readGoRouter(router, table, typedRoutes) {
  const option = optionsOf(router);
  const initial = option("initialLocation");
  table.entries.push(...initial ? jumpsTo(initial) : [jumpAt(router, "/")], ...jumpsTo(option("redirect")));
  if (!option("routes")) table.isIncomplete = true;
  readList(option("routes"), { shells: [] });
  function readList(list, around) {
    return (list ? elementsOf(list) : []).flatMap(choicesOf).flatMap((element) => element.nodes[0]?.text === "$appRoutes" ? typedRoutes : element).map((element) => readElement(element, around));
  }
  function readElement(element, around) {
    const name = element.nodes[0]?.text ?? "";
    if (element.nodes.at(-1)?.text === "(" && table.routes.length < MAX_ROUTES) {
      if (SHELL.test(name)) return readShell(element, around);
      if (/^(Typed)?GoRoute$/.test(name) || extendsGoRoute(element)) return readRoute(element, around);
    }
    table.isIncomplete = true;
    return [];
  }
  function readRoute(element, { parent, shells }) {
    const option2 = optionsOf(element);
    const [positional] = argumentsOf(element.nodes.at(-1)).positional;
    const stated = option2("path") ?? (positional && within(element, positional));
    const own = stated ? stringOf(stated) : HOLE;
    const path4 = `/${`${parent ?? ""}/${own}`.split("/").filter(Boolean).join("/")}`;
    const name = option2("name");
    const { typeArgument } = element.nodes[0];
    const route = {
      ...{ path: path4, parent, hasLocation: true, ...placeOf(element) },
      name: name && stringOf(name),
      alias: typeArgument && classTarget(typeArgument),
      screens: [...screensOf(element), ...shells],
      jumps: jumpsTo(option2("redirect"))
    };
    table.routes.push(route);
    return [route, ...readList(option2("routes"), { parent: path4, shells }).flat()];
  }
  function readShell(element, { parent, shells }) {
    const option2 = optionsOf(element);
    const around = { parent, shells: [...screensOf(element), ...shells] };
    const branches = readList(option2("branches"), around);
    const tabs = branches.flatMap(
      ([first]) => first ? { ...jumpAt(element, first.path), line: first.line, file: first.file } : []
    );
    const redirects = [...jumpsTo(option2("redirect")), ...jumpsTo(option2("initialLocation"))];
    const routes = [...branches, ...readList(option2("routes"), around)].flat();
    for (const route of routes)
      route.jumps.push(...tabs.filter(({ target }) => target !== route.path), ...redirects);
    return routes;
  }
  function screensOf(element) {
    const { positional, named } = argumentsOf(element.nodes.at(-1));
    const isScreen = ([name]) => name !== "routes" && name !== "branches";
    const own = [
      element.nodes.slice(0, 1),
      ...positional,
      ...[...named].filter(isScreen).map(([, nodes]) => nodes)
    ];
    const passed = [...element.bindings ?? []].filter(isScreen).map(([, value]) => value);
    return [...own.map((nodes) => within(element, nodes)), ...passed].map((code) => claim(table, code));
  }
}
function optionsOf(call) {
  const { named } = argumentsOf(call.nodes.at(-1));
  return (name) => named.has(name) ? within(call, named.get(name) ?? []) : void 0;
}
function jumpsTo(value) {
  return value ? stringsOf(value).map((target) => jumpAt(value, target)) : [];
}
function extendsGoRoute({ nodes, place }) {
  const head = place.find(nodes[0]?.text ?? "")?.unit.declaration().nodes ?? [];
  return head.some(({ text }, index) => text === "GoRoute" && head[index - 1]?.text === "extends");
}

// src/syntax/routes-navigator.ts
var COMPUTES = /^(Uri|RegExp|startsWith|contains|containsKey|split|when)$/;
function readNavigator(app, table) {
  const option = optionsOf(app);
  const declare = (name, at, screen) => table.routes.push({
    ...{ path: name, name, hasLocation: false, ...placeOf(at) },
    ...{ screens: [claim(table, screen)], jumps: [] }
  });
  const [home, map, factory, initial] = ["home", "routes", "onGenerateRoute", "initialRoute"].map(option);
  if (!home && !map && !factory) return;
  if (home) declare("/", home, home);
  const cases = [...map ? mapEntries(map, table) : [], ...factory ? factoryCases(factory, table) : []];
  for (const { name, screen } of cases) declare(stringOf(name), name, screen);
  const names = initial ? stringsOf(initial) : [];
  const opensRoot = !initial || names.some((name) => name.startsWith("/"));
  const root = opensRoot && table.routes.some(({ name }) => name === "/") ? ["/"] : [];
  table.entries.push(
    ...[.../* @__PURE__ */ new Set([...names, ...root])].map((name) => jumpAt(initial ?? app, BY_NAME + name))
  );
}
function mapEntries(map, table) {
  return elementsOf(map).flatMap((entry) => {
    const colon = indexOfText(entry.nodes, ":");
    if (colon === -1) table.isIncomplete = true;
    if (colon === -1) return [];
    return {
      name: within(entry, entry.nodes.slice(0, colon)),
      screen: within(entry, entry.nodes.slice(colon + 1))
    };
  });
}
function factoryCases(factory, table) {
  const cases = [];
  const add = (pattern, screen) => {
    for (const name of split(pattern, "|").filter(([first]) => first?.text !== "_"))
      cases.push({ name: within(factory, name), screen: within(factory, screen) });
  };
  eachWord(factory.nodes, ({ text }, index, siblings) => {
    const [head, block] = [siblings[index + 1]?.children ?? [], siblings[index + 2]];
    if (COMPUTES.test(text)) table.isIncomplete = true;
    const isOnName = (nodes) => /name$/i.test(nodes.findLast(({ kind }) => kind === "word")?.text ?? "");
    const [subject = [], pattern] = split(head, "==");
    if (text === "if" && pattern && isOnName(subject))
      add(pattern, block?.text === "{" ? [block] : restOfStatement(siblings, index + 2));
    if (text === "switch" && isOnName(head)) for (const arm of switchArms(block)) add(arm.pattern, arm.value);
  });
  if (cases.length > 0) return cases;
  const referent = referentOf(within(factory, split(factory.nodes, "=>").at(-1) ?? []));
  if (referent && "body" in referent) return factoryCases(referent.body, table);
  table.isIncomplete = true;
  return [];
}
function switchArms(block) {
  const nodes = block?.children ?? [];
  if (nodes[0]?.text !== "case") return armsOf(block);
  const arms = split(split(nodes, "default")[0] ?? [], "case").map((arm) => {
    const colon = indexOfText(arm, ":");
    return { pattern: arm.slice(0, colon), value: arm.slice(colon + 1) };
  });
  return arms.map(({ pattern }, index) => ({
    pattern,
    value: arms.slice(index).find(({ value }) => value.length > 0)?.value ?? []
  }));
}

// src/syntax/routes.ts
var NAVIGATOR = /^((Material|Cupertino|Widgets)App|Navigator)$/;
var ROUTER = /^(GoRouter(\.routingConfig)?|(Material|Cupertino|Widgets)App(\.router)?|Navigator|Typed\w+Route)$/;
var MENTION = /GoRouter|(Material|Cupertino|Widgets)App|(go|ush|Replacement)Named|\.go\(|context\.push/;
function mentionsNavigation(source) {
  return MENTION.test(source);
}
function codeOf(place) {
  return { nodes: place.unit.nodes(), place, depth: 0 };
}
function routeTableOf(places) {
  const table = { routes: [], entries: [], claimed: /* @__PURE__ */ new Set(), isIncomplete: false };
  const calls = [];
  for (const place of places.filter(({ unit }) => unit.uses.some((name) => ROUTER.test(name)))) {
    eachWord(place.unit.nodes(), (word, index, siblings) => {
      const length = siblings[index + 1]?.text === "." ? 3 : 1;
      const nodes = siblings.slice(index, index + length + 1);
      const name = length === 3 ? `${word.text}.${nodes[2]?.text}` : word.text;
      if (nodes[length]?.text === "(" && ROUTER.test(name))
        calls.push({
          name,
          isAnnotation: siblings[index - 1]?.text === "@",
          call: { nodes, place, depth: 0 }
        });
    });
  }
  const typedRoutes = calls.filter(({ isAnnotation }) => isAnnotation).map(({ call }) => call);
  const goRouters = calls.filter(({ name }) => name.startsWith("GoRouter"));
  const navigators = calls.filter(({ name }) => NAVIGATOR.test(name));
  for (const { call } of goRouters) readGoRouter(call, table, typedRoutes);
  for (const { call } of navigators) readNavigator(call, table);
  if (goRouters.length === 0 && calls.some(({ name }) => name.endsWith(".router"))) table.isIncomplete = true;
  const outermost = [...goRouters, ...navigators].filter(({ name }) => name !== "Navigator");
  return { table, holders: outermost.map(({ call }) => call.place) };
}

// src/syntax/routes-match.ts
var segmentsOf = (path4) => path4.split("/").filter(Boolean);
var isParameter = (segment) => segment.includes(":");
function arrivalOf(target, { routes, isIncomplete }) {
  const isName = target.startsWith(BY_NAME);
  const wanted = isName ? target.slice(1) : target.replace(/[?#].*/s, "");
  const [opening = ""] = wanted.split(HOLE);
  const isWhole = opening === wanted;
  if (isName) {
    const route2 = routes.find(({ name, alias }) => isWhole && (name === wanted || alias === target));
    if (route2) return { target: "found", route: route2 };
    const isOpen2 = isIncomplete || !isWhole || routes.some(({ name }) => name?.includes(HOLE));
    if (isOpen2 || wanted.endsWith("()")) return { target: "unknown", opening: isWhole ? target : "" };
    return { target: "missing", wanted };
  }
  if (opening === "" || /^\.|^\w+:\/\//.test(wanted)) return { target: "unknown", opening: "" };
  const located = routes.filter(({ hasLocation }) => hasLocation);
  const route = located.find(
    ({ path: path4 }) => wanted.startsWith("/") && fits(segmentsOf(wanted), segmentsOf(path4))
  );
  if (route) return { target: "found", route };
  const isOpen = located.some((each) => (!isWhole || each.path.includes(HOLE)) && couldOpen(opening, each));
  return isIncomplete || isOpen ? { target: "unknown", opening } : { target: "missing", wanted };
}
function fits(location, path4) {
  const last = path4.length - 1;
  const takesRest = location.length > path4.length && constraintOf(path4[last] ?? "");
  const parts = takesRest ? [...location.slice(0, last), location.slice(last).join("/")] : location;
  return parts.length === path4.length && path4.every((segment, index) => takes(segment, parts[index] ?? ""));
}
function takes(segment, part) {
  if (part.includes(HOLE)) return isParameter(segment);
  return isParameter(segment) ? constraintOf(segment)?.test(part) ?? true : segment === part;
}
function constraintOf(segment) {
  const pattern = /^:\w+\((.+)\)$/.exec(segment)?.[1];
  try {
    return pattern ? new RegExp(`^(?:${pattern})$`) : void 0;
  } catch {
    return void 0;
  }
}
function couldOpen(opening, { path: path4, name }) {
  if (opening.startsWith(BY_NAME)) return name?.includes(HOLE) ?? false;
  const own = path4.split("/");
  const unknownFrom = own.findIndex((segment) => segment.includes(HOLE));
  return opening.split("/").every((segment, index, all) => {
    const other = own[index];
    if (unknownFrom !== -1 && index >= unknownFrom) return true;
    if (other === void 0) return false;
    return isParameter(other) || (index === all.length - 1 ? other.startsWith(segment) : other === segment);
  });
}

// src/gates/contract/graphs/places.ts
function placesIn(files, sources, { edges, parts }, outlineOf2) {
  const leaving = groupBy(edges, (edge) => edge.from);
  const namespaces = /* @__PURE__ */ new Map();
  const exportedBy = (library) => getOrCreate(
    namespaces,
    library,
    () => reachable(
      [library],
      (each) => (leaving.get(each) ?? []).flatMap(({ to, isExport }) => isExport ? to : [])
    )
  );
  const declared = /* @__PURE__ */ new Map();
  const finderFor = (library) => (name) => {
    const namesakes = declared.get(name);
    const own = namesakes?.get(library);
    if (own || !namesakes || name.startsWith("_")) return own;
    for (const { to } of leaving.get(library) ?? []) {
      const visible = exportedBy(to);
      const [few, many] = visible.size < namesakes.size ? [visible, namesakes] : [namesakes, visible];
      for (const each of few.keys()) if (many.has(each)) return namesakes.get(each);
    }
    return void 0;
  };
  return files.flatMap((file) => {
    const [source, library] = [sources.get(file) ?? "", parts[file] ?? file];
    const [find, lineOf] = [finderFor(library), lineFinder(source)];
    const imports = (sources.get(library) ?? "").matchAll(/['"]\s+(?:deferred\s+)?as\s+(\w+)/g);
    const prefixes = new Set([...imports].map(([, prefix = ""]) => prefix));
    return outlineOf2(source).map((unit) => {
      const place = { file, source, lineOf, unit, prefixes, find };
      for (const name of unit.names) getOrCreate(declared, name, () => /* @__PURE__ */ new Map()).set(library, place);
      return place;
    });
  });
}
function usedBy(place, names) {
  const { find, unit, prefixes } = place;
  return names.flatMap((name) => {
    const dot = name.indexOf(".");
    if (dot > 0) return find(name) ?? find(name.slice(0, dot)) ?? [];
    if (dot === 0) return find(name) ?? (prefixes.size > 0 ? find(name.slice(1)) : void 0) ?? [];
    return find(`${unit.owner}.${name}`) ?? find(name) ?? [];
  });
}

// src/gates/contract/graphs/walker.ts
function walker(nextOf, loadsOf) {
  const vertexOf = oncePer((item) => ({ item, walk: 0, read: void 0 }));
  const reached = /* @__PURE__ */ new Set();
  let walk = 0;
  function gather(starts) {
    const queue = [];
    const loads = [];
    const visit = (vertex) => {
      if (vertex.walk !== walk) queue.push(vertex);
      vertex.walk = walk;
    };
    walk++;
    for (const start of starts) visit(vertexOf(start));
    for (const vertex of queue) {
      if (!vertex.read) {
        vertex.read = { next: nextOf(vertex.item).map(vertexOf), loads: loadsOf(vertex.item) };
        reached.add(vertex.item);
      }
      for (const next of vertex.read.next) visit(next);
      for (const load of vertex.read.loads) loads.push(load);
    }
    return loads;
  }
  return { gather, reached };
}

// src/gates/contract/graphs/navigation.ts
var APP = "app";
var UNUSED = "unused";
function navigationGraph(sources, imports, outlineOf2) {
  const { ownerOf, uriOf } = packageIndex(imports.packages);
  const files = [...sources.keys()].filter((file) => /(?<!\.g|\.freezed)\.dart$/.test(file) && uriOf(file));
  const isWorthReading = files.some((file) => mentionsNavigation(sources.get(file) ?? ""));
  const all = isWorthReading ? placesIn(files, sources, imports, outlineOf2) : [];
  const packages = [...groupBy(all, ({ file }) => ownerOf(file)?.path ?? ".")].map(([app, places]) => ({
    app,
    places,
    ...routeTableOf(places)
  }));
  const apps = packages.filter(({ table }) => table.routes.length > 0);
  const used = /* @__PURE__ */ new Set();
  const edges = apps.flatMap(({ app, places, table, holders }) => {
    const { jumps, reached } = attribute(table, places, holders);
    for (const place of reached) used.add(place);
    return edgesOf(app, jumps, table);
  });
  const loose = packages.filter(({ table }) => table.routes.length === 0).flatMap(({ app, places, table }) => {
    const jumps = places.filter((place) => !used.has(place)).flatMap((place) => jumpsOf(place));
    return edgesOf(app, [[APP, jumps]], { ...table, isIncomplete: true });
  });
  const routes = apps.flatMap(
    ({ app, table }) => [...groupBy(table.routes, ({ path: path4 }) => path4).values()].map(([first]) => {
      const { path: path4, name, parent, file, line } = first;
      return { app, path: path4, name, parent, file, line };
    })
  );
  const incomplete = packages.filter(
    ({ table }) => table.isIncomplete || table.routes.some(({ path: path4 }) => path4.includes(HOLE))
  );
  return { routes, edges: edges.concat(loose), incomplete: incomplete.map(({ app }) => app) };
}
function jumpsOf(place, skips) {
  return place.unit.uses.some(isNavigationName) ? jumpsIn(codeOf(place), skips) : [];
}
function attribute(table, places, holders) {
  const isClaimed = (node) => table.claimed.has(node);
  const withRoutes = new Set(table.routes.flatMap(({ screens }) => screens.map(({ place }) => place)));
  const usedIn = (place, names) => usedBy(place, names).filter((each) => !holders.includes(each));
  const usesOf = (place) => usedIn(place, withRoutes.has(place) ? namesUsedIn(place.unit.nodes(), isClaimed) : place.unit.uses);
  const ownJumps = (place) => jumpsOf(place, isClaimed);
  const { gather, reached } = walker(usesOf, ownJumps);
  const jumps = [];
  const record = (from, starts, own) => jumps.push([from, own.concat(gather(starts))]);
  for (const { path: path4, screens, jumps: own } of table.routes) {
    const starts = screens.flatMap(({ place, nodes }) => usedIn(place, namesUsedIn(nodes)));
    record(path4, starts, [...own, ...screens.flatMap((screen) => jumpsIn(screen))]);
  }
  const rest = () => places.filter((place) => !reached.has(place));
  const mains = places.filter(({ unit }) => unit.names[0] === "main");
  const roots = rest().filter(({ unit }) => mains.length === 0 || unit.isAnnotated);
  record(APP, [...mains, ...holders, ...roots], table.entries);
  jumps.push([UNUSED, rest().flatMap(ownJumps)]);
  return { jumps, reached };
}
function edgesOf(app, jumps, table) {
  const arrivals = /* @__PURE__ */ new Map();
  const ends = /* @__PURE__ */ new Map();
  const endOf = oncePer(({ target, code, file, line }) => {
    const arrival = getOrCreate(arrivals, target, () => arrivalOf(target, table));
    const place = { file, line, target: arrival.target };
    const end = arrival.target === "unknown" ? { ...place, to: code, opening: arrival.opening } : { ...place, to: arrival.target === "found" ? arrival.route.path : arrival.wanted };
    return getOrCreate(ends, JSON.stringify(end), () => end);
  });
  const edges = [];
  for (const [from, lists] of groupBy(jumps, ([from2]) => from2)) {
    for (const { file, line, target, to, opening } of new Set(lists.flatMap(([, some]) => some.map(endOf))))
      edges.push({ app, from, file, line, target, to, opening });
  }
  return edges;
}

// src/gates/contract/graphs/graphs.ts
function graphBuilder() {
  const [headerOf, outline] = [remembering(readHeader), remembering(outlineOf)];
  return (sources) => {
    const imports = importsGraph(sources, headerOf);
    return { imports, navigation: navigationGraph(sources, imports, outline) };
  };
}
function remembering(read2) {
  const known = /* @__PURE__ */ new Map();
  return (text) => getOrCreate(known, text, () => read2(text));
}

// src/gates/contract/graphs/tree.ts
import { existsSync as existsSync2 } from "node:fs";
import path2 from "node:path";
var isSource = (file) => /\.dart$|(^|\/)pubspec\.yaml$/.test(file);
async function readTree(repository) {
  const absolute = (file) => path2.join(repository.root, file);
  const files = (await listFiles(repository)).filter(
    (file) => !/(^|\/)\.dart_tool\//.test(file) && (isSource(file) || existsSync2(absolute(file)))
  );
  const texts = files.filter(isSource).map((file) => [file, readTextIfPresent(absolute(file)) ?? ""]);
  return { files, sources: new Map(texts) };
}
async function sourcesAtBase({ sources }, change) {
  const changed = new Set(change.files.map((file) => file.path));
  const old = await change.baseTexts(change.files.flatMap((file) => file.oldPath ?? []).filter(isSource));
  const all = [...[...sources].filter(([file]) => !changed.has(file)), ...old];
  return new Map(all.sort(([a], [b]) => byCodeUnit(a, b)));
}

// src/gates/contract/baseline.ts
import { writeFileSync } from "node:fs";
import path3 from "node:path";
var BASELINE_FILE = ".dart_tool/green-gate/baseline.json";
var BASELINE_VERSION = 1;
var baselineSchema = object({
  version: literal(BASELINE_VERSION),
  commit: string().regex(/^[0-9a-f]{40,64}$/),
  seal: string(),
  graphs: unknown()
});
var sealOf = (commit, graphs) => digest(package_default.version, commit, graphs);
async function pinBaseline(repository, ref) {
  const { commit } = await findBase(repository, ref, void 0);
  const change = await changeSince(repository, commit);
  const graphs = graphBuilder()(await sourcesAtBase(await readTree(repository), change));
  ownFolder(repository.root);
  const stored = { version: BASELINE_VERSION, commit, seal: sealOf(commit, graphs), graphs };
  writeFileSync(path3.join(repository.root, BASELINE_FILE), `${JSON.stringify(stored)}
`);
  return { commit, graphs, changedFiles: change.files.length };
}
async function readBaseline({
  root
}) {
  const text = readTextIfPresent(path3.join(root, BASELINE_FILE));
  if (text === void 0) return void 0;
  const remedy = "Pin it again with `green-gate contract baseline`, or name a base with `--base`.";
  const stored = parseJson(text, baselineSchema);
  if (!stored) return { reason: `${BASELINE_FILE} is damaged, or from a newer Green Gate. ${remedy}` };
  const { commit, seal, graphs } = stored;
  if ((await tryGit(root, ["merge-base", "--is-ancestor", commit, "HEAD"])).exitCode !== 0)
    return { reason: `The pinned baseline ${commit.slice(0, 12)} is not in HEAD's history. ${remedy}` };
  return { commit, graphs: seal === sealOf(commit, graphs) ? graphs : void 0 };
}

export {
  approvalOf,
  locateContract,
  contractFiles,
  packageOfUri,
  packageIndex,
  HOLE,
  couldOpen,
  APP,
  UNUSED,
  graphBuilder,
  readTree,
  sourcesAtBase,
  BASELINE_FILE,
  pinBaseline,
  readBaseline
};
