import { jumpAt } from './routes-calls.ts';
import { optionsOf } from './routes-go-router.ts';
import { type Expression, referentOf, within } from './routes-names.ts';
import { eachWord, indexOfText, type Node, restOfStatement, split } from './routes-nodes.ts';
import { BY_NAME, stringOf, stringsOf } from './routes-strings.ts';
import { claim, placeOf, type RouteTable } from './routes-table.ts';
import { armsOf, elementsOf } from './routes-values.ts';

interface Case {
  name: Expression;
  screen: Expression;
}

/** Words which show that a route factory also takes names apart, or looks them up. */
const COMPUTES = /^(Uri|RegExp|startsWith|contains|containsKey|split|when)$/;

/** Reads the named routes of `MaterialApp(…)`, one of its relatives, or `Navigator(…)`. */
export function readNavigator(app: Expression, table: RouteTable): void {
  const option = optionsOf(app);
  const declare = (name: string, at: Expression, screen: Expression) =>
    table.routes.push({
      ...{ path: name, name, hasLocation: false, ...placeOf(at) },
      ...{ screens: [claim(table, screen)], jumps: [] },
    });
  const [home, map, factory, initial] = ['home', 'routes', 'onGenerateRoute', 'initialRoute'].map(option);
  if (!home && !map && !factory) return;

  if (home) declare('/', home, home);
  const cases = [...(map ? mapEntries(map, table) : []), ...(factory ? factoryCases(factory, table) : [])];
  for (const { name, screen } of cases) declare(stringOf(name), name, screen);
  // The Navigator stacks `/` below any initial route that starts with it, if there is such a route.
  const names = initial ? stringsOf(initial) : [];
  const opensRoot = !initial || names.some((name) => name.startsWith('/'));
  const root = opensRoot && table.routes.some(({ name }) => name === '/') ? ['/'] : [];
  table.entries.push(
    ...[...new Set([...names, ...root])].map((name) => jumpAt(initial ?? app, BY_NAME + name)),
  );
}

function mapEntries(map: Expression, table: RouteTable): Case[] {
  return elementsOf(map).flatMap((entry) => {
    const colon = indexOfText(entry.nodes, ':');
    if (colon === -1) table.isIncomplete = true;
    if (colon === -1) return [];
    return {
      name: within(entry, entry.nodes.slice(0, colon)),
      screen: within(entry, entry.nodes.slice(colon + 1)),
    };
  });
}

/** The names that `onGenerateRoute` compares `settings.name` with, itself or in the function that it calls. */
function factoryCases(factory: Expression, table: RouteTable): Case[] {
  const cases: Case[] = [];
  const add = (pattern: Node[], screen: Node[]) => {
    for (const name of split(pattern, '|').filter(([first]) => first?.text !== '_'))
      cases.push({ name: within(factory, name), screen: within(factory, screen) });
  };
  eachWord(factory.nodes, ({ text }, index, siblings) => {
    const [head, block] = [siblings[index + 1]?.children ?? [], siblings[index + 2]];
    if (COMPUTES.test(text)) table.isIncomplete = true;
    const isOnName = (nodes: Node[]) =>
      /name$/i.test(nodes.findLast(({ kind }) => kind === 'word')?.text ?? '');
    const [subject = [], pattern] = split(head, '==');
    if (text === 'if' && pattern && isOnName(subject))
      add(pattern, block?.text === '{' ? [block] : restOfStatement(siblings, index + 2));
    if (text === 'switch' && isOnName(head)) for (const arm of switchArms(block)) add(arm.pattern, arm.value);
  });
  if (cases.length > 0) return cases;

  const referent = referentOf(within(factory, split(factory.nodes, '=>').at(-1) ?? []));
  if (referent && 'body' in referent) return factoryCases(referent.body, table);
  table.isIncomplete = true;
  return [];
}

/** Of a statement or an expression. A `case` without code shares that of the next. */
function switchArms(block: Node | undefined): ReturnType<typeof armsOf> {
  const nodes = block?.children ?? [];
  if (nodes[0]?.text !== 'case') return armsOf(block);
  const arms = split(split(nodes, 'default')[0] ?? [], 'case').map((arm) => {
    const colon = indexOfText(arm, ':');
    return { pattern: arm.slice(0, colon), value: arm.slice(colon + 1) };
  });
  return arms.map(({ pattern }, index) => ({
    pattern,
    value: arms.slice(index).find(({ value }) => value.length > 0)?.value ?? [],
  }));
}
