import { getOrCreate, oncePer } from '../support/once.ts';
import { type Node, restOfStatement, split } from './routes-nodes.ts';
import type { Declaration } from './routes-outline.ts';

/** The parameters of a list, in order, each with its default value. */
export function parametersOf(list: Node | undefined): { name: string; fallback?: Node[] }[] {
  return split(list?.children ?? [], ',').flatMap((nodes) => {
    if (nodes.length === 1 && nodes[0]?.children) return parametersOf(nodes[0]);
    const [declared, fallback] = split(nodes, '=');
    return { name: declared?.findLast(({ kind }) => kind === 'word')?.text ?? '', fallback };
  });
}

/**
 * All that is assigned to each local of a function, in any of its blocks. A parameter, a loop variable and
 * what is built up in steps are `unknown`: they hide a constant of the same name, and have no value of their own.
 */
export const localsOf = oncePer(({ body, parameters }: Declaration): Map<string, Node[][] | 'unknown'> => {
  const assigned = new Map<string, Node[][]>();
  const declared = new Set<string>();
  const unknown = parametersOf(parameters).map(({ name }) => name);
  const read = (siblings: Node[]) => {
    for (const [index, node] of siblings.entries()) {
      const [before, after] = [siblings[index - 1], siblings[index + 1]?.text ?? ''];
      if (node.children) read(node.children);
      if (isClosure(node, before, after)) unknown.push(...parametersOf(node).map(({ name }) => name));
      if (node.kind !== 'word' || before?.text === '.') continue;
      if (after === '=')
        getOrCreate(assigned, node.text, () => []).push(restOfStatement(siblings, index + 2));
      if ((after === '=' || after === ';') && isType(before)) declared.add(node.text);
      const isUpdated = (after === '+' || after === '??') && siblings[index + 2]?.text === '=';
      if (after === 'in' || isUpdated) unknown.push(node.text);
    }
  };
  read(body);
  const known = [...declared].map((name) => [name, assigned.get(name) ?? 'unknown'] as const);
  const fields = [...assigned.keys()].filter((name) => !declared.has(name));
  return new Map([...known, ...[...unknown, ...fields].map((name) => [name, 'unknown'] as const)]);
});

function isClosure(node: Node, before: Node | undefined, after: string): boolean {
  return (
    node.text === '(' && /^(=>|\{|async)$/.test(after) && !/^(if|while|switch|for)$/.test(before?.text ?? '')
  );
}

function isType(node: Node | undefined): boolean {
  return (
    node?.text === '?' || (node?.kind === 'word' && !/^(return|else|await|throw|yield)$/.test(node.text))
  );
}
