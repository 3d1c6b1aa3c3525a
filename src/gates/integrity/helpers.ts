import { groupBy, reachable } from '../../support/collections.ts';
import { getOrCreate } from '../../support/once.ts';
import { readHeader } from '../../syntax/directives.ts';
import type { TestFile } from '../../syntax/tests.ts';
import { ASSERTING_NAME, assertionAt } from '../../syntax/tests-assertions.ts';
import type { Definition } from '../../syntax/tests-calls.ts';
import type { Code, Range } from '../../syntax/tests-code.ts';
import { type Check, checkOf, checksOfCall } from './checks.ts';
import { declarationsIn } from './declarations.ts';
import { below, dirname, join, packageAt, packageOf, type Sides, type Tree } from './sides.ts';
import { parse } from './sources.ts';

export interface Helper extends Definition {
  file: string;
  parsed: TestFile;
  /** The class around a method. */
  type?: Range;
}

export type Helpers = ReturnType<typeof helpersIn>;

/** A helper that calls helpers can multiply their assertions without end. */
const MOST_CHECKS = 500;
const TESTING = /test|expect|assert|match/;

/** Follows calls from tests into the functions of their own file and of the test code that it imports. */
export function helpersIn(sides: Sides, tree: Tree) {
  const links = new Map<string, ReturnType<typeof linksOf>>();
  const linked = (file: string) => getOrCreate(links, file, () => linksOf(tree, file));
  const tables = new Map<string, Helper[]>();
  const definedIn = (file: string) =>
    getOrCreate(tables, file, () => {
      const parsed = parse(sides, tree.read(file) ?? '');
      const types = declarationsIn(parsed).filter(({ keyword }) => keyword);
      return parsed.definitions
        .filter(({ name }) => name !== 'main')
        .map((each) => ({
          ...each,
          file,
          parsed,
          type: types.find(({ from, to }) => from < each.head && each.head < to),
        }));
    });
  const scopes = new Map<string, Map<string, Helper[]>>();
  const scopeOf = (file: string) =>
    getOrCreate(scopes, file, () => {
      const library = [...reachable([file], (each) => linked(each).parts)];
      const imported = reachable(
        library.flatMap((each) => linked(each).imports),
        (each) => [...linked(each).exports, ...linked(each).parts],
      );
      return groupBy([...new Set([...library, ...imported])].flatMap(definedIn), ({ name }) => name);
    });
  /** Of several with one name, the last before this place. */
  const helperAt = (file: string, code: Code, index: number) => {
    const named = code.pieces[index]?.kind === 'word' ? scopeOf(file).get(code.at(index)) : undefined;
    const visible = named?.filter(
      (each) =>
        !each.type ||
        code.at(index - 1) === '.' ||
        (each.file === file && each.type.from < index && index < each.type.to),
    );
    return visible?.findLast((each) => each.file === file && each.head <= index) ?? visible?.[0];
  };

  const known = new Map<Helper, Check[]>();
  const checksOf = (helper: Helper): Check[] => {
    if (!known.has(helper)) {
      known.set(helper, []);
      known.set(helper, checksIn(helper.file, helper.parsed.code, helper, ASSERTING_NAME.test(helper.name)));
    }
    return known.get(helper) ?? [];
  };
  const checksIn = (file: string, code: Code, { from, to }: Range, throwsCount = false): Check[] => {
    // Copies, so that two calls of one helper can be told apart.
    const checks: Check[] = [];
    for (let index = from; index < to && checks.length < MOST_CHECKS; index++) {
      const helper = helperAt(file, code, index);
      const call = assertionAt(code, index);
      if (helper?.file === file && helper.head === index) index = helper.to - 1;
      else if (helper && code.at(index + 1) !== ':' && !(call && helper.type))
        checks.push(...checksOf(helper).map((each) => ({ ...each })));
      else if (call) checks.push(...checksOfCall(code, call));
      else if (throwsCount && code.at(index) === 'throw')
        checks.push(checkOf(code, { from: index, to: index + 2 }));
    }
    return checks;
  };
  return { helperAt, checksIn, checksOf, definedIn };
}

/** The test code that a file names. The code under test is not followed: its `assert`s are no test's. */
function linksOf(tree: Tree, file: string) {
  const text = tree.read(file) ?? '';
  const folder = packageOf(tree, file) ?? '.';
  const own = `package:${packageAt(tree, folder).name}/`;
  const { directives, isPart } = readHeader(text);
  const pathsOf = (uris: string[]) =>
    uris
      .flatMap((uri) =>
        uri.startsWith(own)
          ? join(folder, 'lib', uri.slice(own.length))
          : uri.includes(':')
            ? []
            : join(dirname(file), uri),
      )
      .filter((each) => !each.startsWith('../') && !/\.(g|mocks|freezed)\.dart$/.test(each))
      .filter((each) => !/^(lib|bin)\//.test(below(folder, each)) || TESTING.test(below(folder, each)));
  const named = (kind: string) =>
    pathsOf(directives.filter((each) => each.kind === kind).map(({ uri }) => uri));
  const library = isPart ? (text.match(/(?<=^part of ['"])[^'"]+/m) ?? []) : [];
  return {
    imports: named('import'),
    exports: named('export'),
    parts: [...named('part'), ...pathsOf([...library])],
  };
}
