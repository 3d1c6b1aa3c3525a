import { tokens } from './tokens.ts';

/**
 * A token, or a pair of brackets with what is between them. Routes need names followed from file to file, for
 * which this much structure is enough, and far quicker to get than a full parse.
 */
export interface Node {
  /** A `value` is a string that we worked out, and is in no source. */
  kind: 'word' | 'string' | 'symbol' | 'group' | 'value';
  /** For a group, its opening bracket. Empty for a string, which is read from the source when it matters. */
  text: string;
  offset: number;
  /** For a group, just after its closing bracket. */
  end?: number;
  children?: Node[];
  /** For `Name<Type>`, the first word in the angle brackets. Those are dropped, since they hold commas. */
  typeArgument?: string;
}

const JOINED = new Set(['=>', '==', '!=', '??', '?.', '!.', '..', '...']);
const MAX_TYPE_NODES = 40;
const MAX_DEPTH = 500;

/** Accepts any text. `shift` is added to every offset. */
export function nodesOf(source: string, shift = 0): Node[] {
  const top: Node[] = [];
  const open: Node[] = [];
  let nodes = top;
  for (const token of tokens(source)) {
    const { kind, text } = token;
    const offset = token.offset + shift;
    if (kind === 'word') nodes.push({ kind, text, offset });
    else if (kind === 'string') {
      // The code of its interpolations came first.
      while ((nodes.at(-1)?.offset ?? -1) > offset) nodes.pop();
      nodes.push({ kind, text: '', offset });
    } else if (kind === 'comment') continue;
    else if ('([{'.includes(text) && open.length < MAX_DEPTH) {
      const children: Node[] = [];
      const group: Node = { kind: 'group', text, offset, children };
      nodes.push(group);
      open.push(group);
      nodes = children;
    } else if (')]}'.includes(text)) {
      const group = open.pop();
      if (group) group.end = offset + 1;
      nodes = open.at(-1)?.children ?? top;
    } else addSymbol(nodes, text, offset);
  }
  return top;
}

function addSymbol(nodes: Node[], text: string, offset: number): void {
  const last = nodes.at(-1);
  if (last?.kind === 'symbol' && last.offset + last.text.length === offset && JOINED.has(last.text + text)) {
    last.text = /^[?!]\.$/.test(last.text + text) ? '.' : last.text + text;
  } else if (text !== '>' || !dropTypeArguments(nodes)) nodes.push({ kind: 'symbol', text, offset });
}

function dropTypeArguments(nodes: Node[]): boolean {
  for (let index = nodes.length - 1; index >= Math.max(0, nodes.length - MAX_TYPE_NODES); index--) {
    const { kind, text } = nodes[index] as Node;
    if (text === '<') {
      const [, first] = nodes.splice(index);
      const owner = nodes.at(-1);
      if (owner) owner.typeArgument = first?.text;
      return true;
    }
    if (kind !== 'word' && !/^[,.?(]$/.test(text)) break;
  }
  return false;
}

/** The runs of nodes between the symbols or words with this text. Empty runs are left out. */
export function split(nodes: Node[], separator: string): Node[][] {
  const runs: Node[][] = [[]];
  for (const node of nodes) {
    if (node.text === separator) runs.push([]);
    else runs.at(-1)?.push(node);
  }
  return runs.filter((run) => run.length > 0);
}

export function indexOfText(nodes: Node[], text: string, from = 0): number {
  for (let index = from; index < nodes.length; index++) if (nodes[index]?.text === text) return index;
  return -1;
}

/** From `start` up to the next `;`. */
export function restOfStatement(nodes: Node[], start: number): Node[] {
  const end = indexOfText(nodes, ';', start);
  return nodes.slice(start, end === -1 ? undefined : end);
}

export function argumentsOf(group: Node | undefined) {
  const all = split(group?.children ?? [], ',');
  const isNamed = (nodes: Node[]) => nodes[1]?.text === ':';
  return {
    positional: all.filter((nodes) => !isNamed(nodes)),
    named: new Map(all.filter(isNamed).map((nodes) => [nodes[0]?.text ?? '', nodes.slice(2)])),
  };
}

/** Calls `visit` for each word at any depth, with its siblings. What `skips` accepts is passed over whole. */
export function eachWord(
  nodes: Node[],
  visit: (word: Node, index: number, siblings: Node[]) => void,
  skips?: (node: Node) => boolean,
): void {
  for (let index = 0; index < nodes.length; index++) {
    const node = nodes[index] as Node;
    if (skips?.(node)) continue;
    if (node.children) eachWord(node.children, visit, skips);
    else if (node.kind === 'word') visit(node, index, nodes);
  }
}
