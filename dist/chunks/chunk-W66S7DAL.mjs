import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  anyKind,
  quietly
} from "./chunk-XJNUJTU6.mjs";
import {
  codeTokens,
  countBefore,
  spansIn
} from "./chunk-P5SDT3KJ.mjs";

// src/syntax/functions.ts
var SIGNATURES = anyKind(
  ...["function", "getter", "setter", "operator"].map((kind) => `${kind}_signature`),
  ...["", "constant_", "factory_", "redirecting_factory_"].map((kind) => `${kind}constructor_signature`),
  "primary_constructor_body_signature"
);
var TYPES = anyKind(
  ...["class", "mixin", "enum", "extension"].map((kind) => `${kind}_declaration`),
  "extension_type_name"
);
var UNNAMED_EXTENSION = { kind: "extension_declaration", not: { has: { kind: "identifier" } } };
var FREE = ["function", "getter", "setter"].flatMap((kind) => [kind, `external_${kind}`]);
var FUNCTION_RULES = {
  freeFunction: anyKind(...[...FREE, "local_function"].map((kind) => `${kind}_declaration`)),
  memberFunction: {
    any: [{ kind: "method_declaration" }, { kind: "declaration", ...quietly({ has: SIGNATURES }) }]
  },
  functionSignature: SIGNATURES,
  functionName: { kind: "identifier", ...quietly({ inside: SIGNATURES }) },
  functionInitializers: anyKind("initializers", "redirection"),
  functionOwner: {
    any: [
      { kind: "identifier", ...quietly({ inside: TYPES, not: { follows: { regex: "^\\.$" } } }) },
      { kind: "type", ...quietly({ inside: UNNAMED_EXTENSION }) }
    ]
  }
};
function functionsIn(parsed) {
  const { freeFunction, memberFunction, functionSignature, functionOwner } = parsed.matches;
  const members = new Set(memberFunction);
  const functions = [];
  for (const declaration of [...freeFunction, ...memberFunction].sort((a, b) => a.start - b.start)) {
    const [signature] = spansIn(functionSignature, declaration);
    if (!signature) continue;
    let parent = functions.at(-1);
    while (parent && parent.end <= declaration.start) parent = parent.parent;
    const ownerSpan = functionOwner[countBefore(functionOwner, declaration.start) - 1];
    const owner = members.has(declaration) && ownerSpan ? nameOfOwner(parsed.text, ownerSpan) : void 0;
    const { kind, name } = identify(parsed, signature, owner);
    const scope = owner ?? parent?.name;
    const parts = partsOf(parsed, declaration, signature);
    functions.push({ ...parts, name: scope ? `${scope}.${name}` : name, kind, owner, parent, signature });
  }
  return functions;
}
function nameOfOwner(source, { start, text }) {
  const isUnnamed = /\bon\s+$/.test(source.slice(Math.max(0, start - 40), start));
  return isUnnamed ? `extension on ${text.replace(/\s+/g, " ")}` : text;
}
function identify(parsed, signature, owner) {
  const [first, second] = spansIn(parsed.matches.functionName, signature);
  if (!first) {
    const symbol = /\boperator\s*([^\s(]+)\s*\((\s*\))?/.exec(signature.text);
    if (!symbol) return { kind: "constructor", name: "new" };
    return {
      kind: "operator",
      name: `operator${symbol[1] === "-" && symbol[2] ? " unary" : ""}${symbol[1]}`
    };
  }
  if (first.text === owner) return { kind: "constructor", name: second?.text ?? "new" };
  if (/^(const\s+)?(new|factory)\s/.test(signature.text)) return { kind: "constructor", name: first.text };
  const keyword = /(?<![\w$])(get|set)\s+$/.exec(parsed.text.slice(signature.start, first.start))?.[1];
  if (keyword === "get") return { kind: "getter", name: first.text };
  if (keyword === "set") return { kind: "setter", name: `${first.text}=` };
  return { kind: owner ? "method" : "function", name: first.text };
}
function partsOf(parsed, { start, end, line, endLine }, signature) {
  const source = parsed.text;
  const [initializers] = spansIn(parsed.matches.functionInitializers, { start: signature.end, end });
  const afterHead = (initializers ?? signature).end;
  const next = codeTokens(source.slice(afterHead)).next().value;
  const nextStart = afterHead + (next?.offset ?? 0);
  if (next?.text === ";") end = nextStart + 1;
  const body = next?.text === ";" ? void 0 : { start: nextStart, end, text: source.slice(nextStart, end) };
  return { start, end, line, endLine, text: source.slice(start, end), initializers, body };
}

export {
  FUNCTION_RULES,
  functionsIn
};
