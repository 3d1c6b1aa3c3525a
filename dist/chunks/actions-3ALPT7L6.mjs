import { createRequire as createNodeRequire } from 'node:module';
const require = createNodeRequire(import.meta.url);
import {
  InvalidContract,
  approve,
  loadContract,
  patternClauses,
  provenRule
} from "./chunk-6XHW3YZS.mjs";
import {
  approvalOf,
  graphBuilder,
  pinBaseline,
  readTree
} from "./chunk-MM4U3ZH3.mjs";
import "./chunk-XJNUJTU6.mjs";
import "./chunk-L63A6K6P.mjs";
import "./chunk-LGRQSYAS.mjs";
import "./chunk-XLVCUKML.mjs";
import "./chunk-EIFJTFBL.mjs";
import "./chunk-7TNXWMVZ.mjs";
import "./chunk-HTA5YGHE.mjs";
import "./chunk-23ARVRUP.mjs";
import "./chunk-JXHCMX5V.mjs";
import "./chunk-RVPELSO5.mjs";
import "./chunk-XGKJWJDH.mjs";
import "./chunk-P5SDT3KJ.mjs";
import "./chunk-RHIPS3LG.mjs";
import "./chunk-6OJMPFFX.mjs";
import "./chunk-OXABG2JT.mjs";
import "./chunk-P5UD75YK.mjs";
import {
  UserError
} from "./chunk-3ZOQFP2B.mjs";
import "./chunk-VLLEJCO5.mjs";
import "./chunk-ZBOI5UQD.mjs";
import "./chunk-4OLPAQE5.mjs";
import "./chunk-RP2HPJCM.mjs";
import "./chunk-T7CK6VCN.mjs";

// src/gates/contract/actions.ts
import { existsSync, realpathSync } from "node:fs";
import path from "node:path";
async function approveFile(file) {
  const resolved = path.resolve(file);
  const contract = loadContract(
    process.cwd(),
    existsSync(resolved) ? realpathSync.native(resolved) : resolved
  );
  const problems = [];
  for (const { term, address } of patternClauses(contract)) {
    await provenRule(term, { timeout: 60 }).catch((error) => {
      if (!(error instanceof UserError)) throw error;
      problems.push({ line: contract.lineOf(address), cause: error.message });
    });
  }
  if (problems.length > 0) throw new InvalidContract(contract.file, problems);
  approve(contract);
  return { approval: approvalOf(contract.file), criteria: contract.terms.criteria.length };
}
async function currentGraphs(repository) {
  return graphBuilder()((await readTree(repository)).sources);
}
function describeGraphs({ imports, navigation }) {
  const section = (title, lines) => [title, ...new Set(lines.map((line) => `  ${line}`))];
  const at = ({ file, line }) => `(${file}:${line})`;
  return [
    ...section(
      "Imports",
      imports.edges.map(({ from, to }) => `${from} -> ${to}`)
    ),
    ...section(
      "Packages",
      imports.packageEdges.map(({ from, to }) => `package:${from} -> package:${to}`)
    ),
    ...section("Routes", [
      ...navigation.routes.map((route) => {
        const name = route.name && route.name !== route.path ? ` named ${route.name}` : "";
        return `${route.path}${name} ${at(route)}`;
      }),
      ...navigation.incomplete.map((app) => `\u2026 and more in ${app}, which could not be read`)
    ]),
    ...section(
      "Navigation",
      navigation.edges.map(
        (edge) => `${edge.from} -> ${edge.to} ${edge.target === "found" ? "" : `[${edge.target}] `}${at(edge)}`
      )
    )
  ];
}
export {
  approveFile,
  currentGraphs,
  describeGraphs,
  pinBaseline
};
