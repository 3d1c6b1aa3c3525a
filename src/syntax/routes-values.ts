import { type Expression, referentOf, within } from './routes-names.ts';
import { indexOfText, type Node, restOfStatement, split } from './routes-nodes.ts';

const MAX_CHOICES = 200;

/**
 * What an expression can come to: both sides of a condition, the value of a name, all that a function returns.
 * What cannot be taken further is returned as it stands.
 */
export function choicesOf(expression: Expression): Expression[] {
  const done: Expression[] = [];
  const pending = [expression];
  for (const each of pending) {
    const next = pending.length < MAX_CHOICES ? step(each) : undefined;
    if (next) pending.push(...next);
    else done.push(each);
  }
  return done;
}

function step(expression: Expression): Expression[] | undefined {
  const parts = decidedBranch(expression) ?? simplerParts(expression.nodes);
  if (parts) return parts.map((nodes) => within(expression, nodes));
  const referent = referentOf(expression);
  return referent && ('values' in referent ? referent.values : [referent.body]);
}

/** `flag ? a : b`, where the call that led here said which. */
function decidedBranch({ nodes, bindings }: Expression): Node[][] | undefined {
  const flag = nodes[1]?.text === '?' ? bindings?.get(nodes[0]?.text ?? '')?.nodes : undefined;
  const index = flag?.length === 1 ? ['true', 'false'].indexOf(flag[0]?.text ?? '') : -1;
  return index === -1 ? undefined : conditionBranches(nodes)?.slice(index, index + 1);
}

function simplerParts(nodes: Node[]): Node[][] | undefined {
  const [first, second, third] = nodes;
  if (!first || first.kind === 'value') return undefined;
  if (/^(const|new|await|async|=>?)$/.test(first.text)) return [nodes.slice(1)];
  if (first.text === '(' && /^(=>|\{|async)$/.test(second?.text ?? '')) return [nodes.slice(1)];
  if (first.text === '{' && nodes.length === 1 && isBlock(first)) return returnsIn(first);
  const branches = conditionBranches(nodes) ?? split(nodes, '??');
  if (branches.length > 1) return branches;
  if (first.text === '(' && nodes.length === 1) return [first.children ?? []];
  if (nodes.at(-1)?.text === '!') return [nodes.slice(0, -1)];
  if (first.text === 'switch' && nodes.length === 3) return armsOf(third).map(({ value }) => value);
  return undefined;
}

/** As against a map or a set. */
function isBlock({ children = [] }: Node): boolean {
  return children.some((node) => node.text === ';' || (node.text === '{' && isBlock(node)));
}

/** A closure among a call's arguments is behind round brackets, so its own returns are left alone. */
function returnsIn({ children = [] }: Node): Node[][] {
  return children.flatMap((node, index) => {
    if (node.text === 'return') return [restOfStatement(children, index + 1)];
    return node.text === '{' ? returnsIn(node) : [];
  });
}

function conditionBranches(nodes: Node[]): Node[][] | undefined {
  const question = indexOfText(nodes, '?');
  for (let index = question + 1, open = 1; question > 0 && index < nodes.length; index++) {
    open += Number(nodes[index]?.text === '?') - Number(nodes[index]?.text === ':');
    if (open === 0) return [nodes.slice(question + 1, index), nodes.slice(index + 1)];
  }
  return undefined;
}

/** The arms of a switch expression. */
export function armsOf(block: Node | undefined): { pattern: Node[]; value: Node[] }[] {
  return split(block?.children ?? [], ',').map((arm) => {
    const arrow = indexOfText(arm, '=>');
    return { pattern: arm.slice(0, arrow), value: arm.slice(arrow + 1) };
  });
}

/**
 * The elements of a list or the entries of a map, through spreads, `if` and `for`. What is no literal is
 * returned whole, for the caller to take as one element or to count as unknown.
 */
export function elementsOf(expression: Expression): Expression[] {
  return choicesOf(expression).flatMap((choice) => {
    const [only, ...rest] = choice.nodes;
    if (!only?.children || rest.length > 0) return [choice];
    return split(only.children, ',').flatMap((element) => unwrap(within(choice, element)));
  });
}

function unwrap(element: Expression): Expression[] {
  const { nodes } = element;
  const [first, second] = nodes;
  if (first?.text === '...') return elementsOf(within(element, nodes.slice(second?.text === '?' ? 2 : 1)));
  if (first?.text !== 'if' && first?.text !== 'for') return [element];
  return split(nodes.slice(2), 'else').flatMap((branch) => unwrap(within(element, branch)));
}
