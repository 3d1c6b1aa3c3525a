import { existsSync, realpathSync } from 'node:fs';
import path from 'node:path';
import { UserError } from '../../support/errors.ts';
import type { Repository } from '../../workspace/repository.ts';
import { approve } from './approval.ts';
import { approvalOf } from './files.ts';
import { type Graphs, graphBuilder } from './graphs/graphs.ts';
import { readTree } from './graphs/tree.ts';
import { patternClauses, provenRule } from './layers/patterns.ts';
import { InvalidContract, loadContract, type Problem } from './load.ts';

// What `green-gate contract` does.

export { pinBaseline } from './baseline.ts';

/** A contract that could never pass is refused now, while its author is at hand. */
export async function approveFile(file: string) {
  const resolved = path.resolve(file);
  const contract = loadContract(
    process.cwd(),
    existsSync(resolved) ? realpathSync.native(resolved) : resolved,
  );
  const problems: Problem[] = [];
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

export async function currentGraphs(repository: Repository): Promise<Graphs> {
  return graphBuilder()((await readTree(repository)).sources);
}

export function describeGraphs({ imports, navigation }: Graphs): string[] {
  const section = (title: string, lines: string[]) => [title, ...new Set(lines.map((line) => `  ${line}`))];
  const at = ({ file, line }: { file: string; line: number }) => `(${file}:${line})`;
  return [
    ...section(
      'Imports',
      imports.edges.map(({ from, to }) => `${from} -> ${to}`),
    ),
    ...section(
      'Packages',
      imports.packageEdges.map(({ from, to }) => `package:${from} -> package:${to}`),
    ),
    ...section('Routes', [
      ...navigation.routes.map((route) => {
        const name = route.name && route.name !== route.path ? ` named ${route.name}` : '';
        return `${route.path}${name} ${at(route)}`;
      }),
      ...navigation.incomplete.map((app) => `… and more in ${app}, which could not be read`),
    ]),
    ...section(
      'Navigation',
      navigation.edges.map(
        (edge) =>
          `${edge.from} -> ${edge.to} ${edge.target === 'found' ? '' : `[${edge.target}] `}${at(edge)}`,
      ),
    ),
  ];
}
