import { shorten } from '../support/words.ts';
import { type Expression, within } from './routes-names.ts';
import { argumentsOf, eachWord, type Node } from './routes-nodes.ts';
import { BY_NAME, HOLE, stringsOf } from './routes-strings.ts';

/** Code that leads to a route. */
export interface Jump {
  /** A location, or a name after `BY_NAME`. It may have holes. */
  target: string;
  /** The code that gives the target. */
  code: string;
  file: string;
  line: number;
}

const LITERAL = /^r?(['"])(?:\$\{[^}]*\}|\$(?!\{)|[^$])*?\1/;
const MAX_CODE = 120;
const BY_LOCATION = /^(go|push|pushReplacement|replace)$/;
const NAMED = /^(go|replace|(restorableP|p)(ush|ushReplacement|opAndPush))Named(AndRemoveUntil)?$/;

/** Whether a unit that uses this name may navigate. */
export function isNavigationName(name: string): boolean {
  const method = name.slice(name.indexOf('.') + 1);
  return BY_LOCATION.test(method) || NAMED.test(method);
}

/** The name under which a go_router_builder route is known by its class. */
export const classTarget = (name: string) => `${BY_NAME}${name}()`;

/** The calls of `go`, `push` and their relatives in some code. */
export function jumpsIn(code: Expression, skips?: (node: Node) => boolean): Jump[] {
  const jumps: Jump[] = [];
  const visit = (word: Node, index: number, siblings: Node[]) => {
    const call = siblings[index + 1];
    if (call?.text !== '(' || !isNavigationName(word.text)) return;
    const receiver = receiverOf(siblings, index);
    const { positional } = argumentsOf(call);
    const isStatic = receiver.length === 2 && receiver[0]?.text === 'Navigator';
    const argument = positional[isStatic ? 1 : 0];
    if (!argument) return;
    const value = within(code, argument);
    const targets = targetsOf(word.text, receiver, value);
    jumps.push(...targets.map((target) => jumpAt(value, target, word.offset)));
  };
  eachWord(code.nodes, visit, skips);
  return jumps;
}

/** The chain before a method's name, with its last dot. */
function receiverOf(siblings: Node[], index: number): Node[] {
  let start = index;
  while (/^\.\.?$/.test(siblings[start - 1]?.text ?? '')) {
    start -= 2;
    while (siblings[start]?.children && siblings[start - 1]?.kind === 'word') start--;
  }
  return siblings.slice(Math.max(0, start), index);
}

/** Stacks push and strings replace too, so a call counts only if its receiver or its argument looks the part. */
function targetsOf(method: string, receiver: Node[], argument: Expression): string[] {
  const shape = receiver.map(({ text }) => text).join('');
  const [routeClass] = /^_?[A-Z]\w*(?=\(\.$)/.exec(shape) ?? [];
  if (routeClass && /context$/i.test(argument.nodes.at(-1)?.text ?? '')) return [classTarget(routeClass)];
  const strings = stringsOf(argument);
  const isKnown = strings.some((each) => !each.startsWith(HOLE));
  if (NAMED.test(method)) return shape || isKnown ? strings.map((name) => BY_NAME + name) : [];
  if (/navigator/i.test(shape) && !isKnown) return [];
  const isRouter =
    /(context|ctx|router)\w*(\.of\(|\()?\.+$/i.test(shape) || /router/i.test(wordsIn(receiver));
  const isLocation = strings.some((each) => each.startsWith('/'));
  return isRouter || (method === 'go' && (shape || isLocation)) ? strings : [];
}

function wordsIn(nodes: Node[]): string {
  return nodes.flatMap((node) => (node.children ? wordsIn(node.children) : node.text)).join(' ');
}

export function jumpAt({ nodes, place }: Expression, target: string, offset = nodes[0]?.offset ?? 0): Jump {
  const { file, source } = place;
  const [first, last = { offset, text: '' }] = [nodes[0], nodes.at(-1)];
  const literal = LITERAL.exec(source.slice(last.offset, last.offset + MAX_CODE))?.[0];
  const end = ('end' in last && last.end) || last.offset + (literal ?? last.text).length;
  const code = shorten(source.slice(first?.offset ?? offset, end).replace(/\s+/g, ' '), MAX_CODE);
  return { target, code, file, line: place.lineOf(offset) };
}
