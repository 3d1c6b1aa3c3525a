import { eachWord, type Node, nodesOf, split } from './routes-nodes.ts';

/** A top-level declaration, or a member of one. */
export interface Declaration {
  name: string;
  /** `class`, `enum`, `mixin` or `extension`, for what has members. */
  keyword?: string;
  nodes: Node[];
  annotations: Node[];
  /** Its parameter list, if it is a function. */
  parameters?: Node;
  /** From its `=`, `=>` or `{` on. */
  body: Node[];
  members: Declaration[];
  isStatic: boolean;
}

/** Code that is used as a whole: a static member, or a top-level declaration without its static members. */
export interface Unit {
  /** `name`, or `Class.name`. An extension is also known by `.member` for each of its members. */
  names: string[];
  owner: string;
  /** Whether a generator may have written the code that uses it. */
  isAnnotated: boolean;
  uses: string[];
  nodes(): Node[];
  declaration(): Declaration;
}

const PLAIN_ANNOTATION = /^(immutable|override|[dD]eprecated|visibleForTesting|protected|internal)$/;

/** A file's units. Their nodes are read again on demand: few are needed, and all would fill the memory. */
export function outlineOf(source: string): Unit[] {
  let kept: Piece[] | undefined;
  const pieceAt = (index: number) => {
    kept ??= piecesOf(source);
    return kept[index] as Piece;
  };
  const lazily = (index: number) => ({
    nodes: () => pieceAt(index).nodes,
    declaration: () => pieceAt(index).declaration,
  });
  const isGenerators = ({ kind, text }: Node) => kind === 'word' && !PLAIN_ANNOTATION.test(text);
  return piecesOf(source).map(({ owner, declaration, names, nodes }, index) => ({
    names,
    owner,
    isAnnotated: declaration.annotations.some(isGenerators),
    uses: namesUsedIn(nodes),
    ...lazily(index),
  }));
}

type Piece = Pick<Unit, 'names' | 'owner'> & { declaration: Declaration; nodes: Node[] };

function piecesOf(source: string): Piece[] {
  return declarationsIn(nodesOf(source)).flatMap((top) => {
    const { name: owner, members } = top;
    const statics = members.filter(({ isStatic }) => isStatic);
    const rest = members.filter(({ isStatic }) => !isStatic).flatMap((member) => member.nodes);
    const nodes = statics.length > 0 ? [...top.nodes.slice(0, -1), ...rest] : top.nodes;
    const extended = top.keyword === 'extension' ? members.map(({ name }) => `.${name}`) : [];
    return [
      { owner, declaration: top, names: [owner, ...extended], nodes },
      ...statics.map((each) => ({
        owner,
        declaration: each,
        names: [`${owner}.${each.name}`],
        nodes: each.nodes,
      })),
    ];
  });
}

/** `name`, `Class.member` and `.member`. */
export function namesUsedIn(nodes: Node[], skips?: (node: Node) => boolean): string[] {
  const names = new Set<string>();
  const isType = (text: string) => /^[_$]*[A-Z]/.test(text);
  const note = ({ text, typeArgument }: Node, index: number, siblings: Node[]) => {
    const [before, after] = [siblings[index - 1]?.text, siblings[index + 1]?.text];
    const isLabel = after === ':' && (before === undefined || before === ',');
    if (typeArgument && text !== 'State') names.add(typeArgument);
    if (after === '.' && isType(text)) names.add(`${text}.${siblings[index + 2]?.text}`);
    else if ((before === '.' || before === '..') && !isType(text)) names.add(`.${text}`);
    else if (!isLabel) names.add(text);
  };
  eachWord(nodes, note, skips);
  return [...names];
}

function declarationsIn(nodes: Node[]): Declaration[] {
  const runs: Node[][] = [];
  let start = 0;
  let state: 'head' | 'initializers' | 'expression' = 'head';
  for (const [index, { text }] of nodes.entries()) {
    if (state === 'head' && text === ':') state = 'initializers';
    else if (state === 'head' && (text === '=' || text === '=>')) state = 'expression';
    const isBlock = text === '{' && state !== 'expression' && nodes[index - 1]?.text !== '=';
    if (text !== ';' && !isBlock) continue;
    runs.push(nodes.slice(start, isBlock ? index + 1 : index));
    [start, state] = [index + 1, 'head'];
  }
  return runs.flatMap(readDeclaration);
}

function readDeclaration(nodes: Node[]): Declaration[] {
  const annotations = nodes.slice(0, endOfAnnotations(nodes));
  const own = nodes.slice(annotations.length);
  if (own.length === 0 || /^(import|export|part|library)$/.test(own[0]?.text ?? '')) return [];
  const end = own.findIndex(({ text }) => /^(=>?|\{|:)$/.test(text));
  const [head, body] = end === -1 ? [own, []] : [own.slice(0, end), own.slice(end)];
  const common = { nodes, annotations, body, members: [], isStatic: head[0]?.text === 'static' };

  const at = head.findLastIndex(({ text }) => /^(class|enum|mixin|extension)$/.test(text));
  if (at !== -1 && head[at + 1]?.kind === 'word' && body[0]?.text === '{') {
    const name = head.slice(at + 1).find(({ text }) => text !== 'type' && text !== 'const')?.text ?? '';
    return [{ ...common, name, keyword: head[at]?.text, members: declarationsIn(body[0].children ?? []) }];
  }
  const words = head.filter(({ text }) => !/^(async|sync|\*)$/.test(text));
  if (words.at(-1)?.text === '(')
    return [{ ...common, name: words.at(-2)?.text ?? '', parameters: words.at(-1) }];
  const [first = [], ...others] = body[0]?.text === '=' ? split(body, ',') : [body];
  return [
    { ...common, name: words.at(-1)?.text ?? '', body: first },
    ...others.map((each) => ({ ...common, nodes: each, name: each[0]?.text ?? '', body: each.slice(1) })),
  ];
}

function endOfAnnotations(nodes: Node[]): number {
  let index = 0;
  while (nodes[index]?.text === '@') {
    do index += 2;
    while (nodes[index]?.text === '.');
    if (nodes[index]?.text === '(') index++;
  }
  return index;
}
