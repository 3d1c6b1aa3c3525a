import { localsOf, parametersOf } from './routes-locals.ts';
import { argumentsOf, eachWord, type Node, restOfStatement, split } from './routes-nodes.ts';
import type { Declaration, Unit } from './routes-outline.ts';

/** A unit in its file. */
export interface Place {
  file: string;
  source: string;
  lineOf(offset: number): number;
  unit: Unit;
  /** What follows `as` in the imports of its library. */
  prefixes: Set<string>;
  /** The unit that a name stands for here, by Dart's rules for libraries and imports. */
  find(name: string): Place | undefined;
}

export interface Expression {
  nodes: Node[];
  place: Place;
  /** The arguments of the call that was followed to get here. */
  bindings?: Map<string, Expression>;
  /** How many names were followed to get here. */
  depth: number;
}

/** What a name leads to: values, or a declaration whose `body` it is. */
export type Referent = { values: Expression[] } | { body: Expression };

const MAX_DEPTH = 12;

export function within(expression: Expression, nodes: Node[]): Expression {
  return { ...expression, nodes };
}

/** Follows `a`, `A.b` or `Enum.value.field`, with or without arguments. Undefined for anything else. */
export function referentOf(expression: Expression): Referent | undefined {
  const { nodes, place, depth } = expression;
  const call = nodes.at(-1)?.text === '(' ? nodes.at(-1) : undefined;
  const chain = call ? nodes.slice(0, -1) : nodes;
  const isChain = chain.every(({ kind, text }, index) => (index % 2 === 0 ? kind === 'word' : text === '.'));
  if (!isChain || chain.length % 2 === 0 || depth >= MAX_DEPTH) return undefined;
  const words = chain.filter(({ kind }) => kind === 'word').map(({ text }) => text);
  const isPrefixed = words.length > 1 && place.prefixes.has(words[0] ?? '');
  const [first = '', second, third, ...more] = isPrefixed ? words.slice(1) : words;
  const enter = (target: Place, declaration: Declaration): Referent | undefined => {
    if (declaration.keyword || declaration.body.length === 0) return undefined;
    const bindings = call && bind(declaration.parameters, call, expression, target);
    return { body: { nodes: declaration.body, place: target, bindings, depth: depth + 1 } };
  };

  if (second === undefined && !isPrefixed) {
    const bound = expression.bindings?.get(first);
    if (bound) return call ? undefined : { values: [bound] };
    const own = place.unit.declaration();
    const offset = nodes[0]?.offset ?? 0;
    const enclosing = own.members.findLast((member) => (member.nodes[0]?.offset ?? 0) <= offset) ?? own;
    const locals = localsOf(enclosing).get(first);
    if (locals === 'unknown') return undefined;
    if (locals) return { values: locals.map((value) => ({ ...expression, nodes: value, depth: depth + 1 })) };
    const member = own.members.find(({ name, isStatic }) => name === first && !isStatic);
    if (member) return isVariable(member) ? undefined : enter(place, member);
  }
  if (more.length > 0) return undefined;
  if (second !== undefined && third !== undefined) return enumField(place.find(first), second, third, depth);
  const found = second
    ? place.find(`${first}.${second}`)
    : (place.find(`${place.unit.owner}.${first}`) ?? place.find(first));
  return found && enter(found, found.unit.declaration());
}

function isVariable({ nodes, body }: Declaration): boolean {
  return body[0]?.text === '=' && !nodes.some(({ text }) => text === 'final');
}

function bind(list: Node | undefined, call: Node | undefined, caller: Expression, callee: Place) {
  const { positional, named } = argumentsOf(call);
  const depth = caller.depth + 1;
  const pairs = parametersOf(list).flatMap(({ name, fallback }, index): [string, Expression][] => {
    const given = positional[index] ?? named.get(name);
    if (given) return [[name, { ...caller, nodes: given, depth }]];
    return fallback ? [[name, { nodes: fallback, place: callee, depth }]] : [];
  });
  return new Map(pairs);
}

/** `Enum.value.name`, a field that the value's constructor sets, or a getter of those. */
function enumField(
  place: Place | undefined,
  value: string,
  field: string,
  depth: number,
): Referent | undefined {
  const declaration = place?.unit.declaration();
  if (!place || declaration?.keyword !== 'enum') return undefined;
  const values = split(restOfStatement(declaration.body[0]?.children ?? [], 0), ',');
  const stated = values.find(([first]) => first?.text === value);
  if (!stated) return undefined;
  const here = { nodes: stated, place, depth: depth + 1 };
  const builder = declaration.members.find(({ name }) => name === declaration.name);
  const name = within(here, [{ kind: 'value', text: value, offset: stated[0]?.offset ?? 0 }]);
  const bindings = new Map([['name', name], ...bind(builder?.parameters, stated[1], here, place)]);
  const getter = declaration.members.find((member) => member.name === field && member.body.length > 0);
  if (!getter) return bindings.has(field) ? { values: [bindings.get(field) as Expression] } : undefined;
  // A getter that chooses by the value would yield the answers of all the values.
  let chooses = false;
  eachWord(getter.body, ({ text }) => {
    chooses ||= text === 'this';
  });
  return chooses ? undefined : { body: { ...here, nodes: getter.body, bindings } };
}
