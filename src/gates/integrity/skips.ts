import { groupBy } from '../../support/collections.ts';
import { oncePer } from '../../support/once.ts';
import { plural, shorten } from '../../support/words.ts';
import type { Declaration } from '../../syntax/tests.ts';
import { bodyOf } from '../../syntax/tests.ts';
import { type Call, callAt, stringIn } from '../../syntax/tests-calls.ts';
import { after, type Code, headersAround, type Range, wordingOf } from '../../syntax/tests-code.ts';
import type { TestMatch } from '../../syntax/tests-matching.ts';
import { type Case, holds, outsideTests, type Suite, scopesOf } from './suites.ts';
import { mutingTags } from './test-selection.ts';
import type { Sighting } from './weakening.ts';
import { isCovered } from './widening.ts';

/** Something that keeps a test from running, or all the others. */
interface Mute {
  kind: 'always' | 'solo' | 'when' | 'platform';
  /** When it holds, without any reason that it gives. */
  condition: string;
  range: Range;
}

const tagsOf = oncePer(({ tree, path }: Suite) => mutingTags(tree, path));
const isString = (word: string) => word.startsWith("'");

/** What a named argument of a test or a group does, or the annotation of the same name. */
function muteOf(suite: Suite, key: string, value: Range | undefined, range: Range): Mute[] {
  const words = value ? wordingOf(suite.code, value) : ['true'];
  const mute = (kind: Mute['kind'], condition = '') => [{ kind, condition, range }];
  if (key === 'skip') {
    const condition = words.filter((word) => !isString(word)).join(' ');
    if (/^(false|null|\d+)$/.test(condition)) return [];
    return /^(true)?$/.test(condition) ? mute('always') : mute('when', condition.replace(/ \? .*/s, ''));
  }
  if (key === 'solo') return words[0] === 'false' ? [] : mute('solo');
  if (key === 'teston')
    return mute('platform', (value && stringIn(suite.code, value)?.text) ?? words.join(' '));
  if (key === 'tags')
    return words
      .filter(isString)
      .filter((word) => tagsOf(suite).includes(word.slice(1)))
      .flatMap((tag) => mute('when', tag));
  if (key !== 'onplatform') return [];
  let platform = '';
  return words.flatMap((word, index) => {
    if (isString(word) && words[index + 1] === ':') platform = word;
    return word === 'Skip' ? mute('when', platform) : [];
  });
}

const fileMutes = oncePer((suite: Suite): Mute[] => {
  const { code } = suite;
  const mutes: Mute[] = [];
  for (let index = 0; index < code.pieces.length && code.at(index) !== '{'; index = after(code, index)) {
    const call =
      code.at(index) === '@' ? callAt(code, index + (code.at(index + 2) === '.' ? 3 : 1)) : undefined;
    if (call)
      mutes.push(
        ...muteOf(suite, call.callee.toLowerCase(), call.callee === 'Skip' ? undefined : call.positional[0], {
          from: index,
          to: call.to,
        }),
      );
  }
  const main = suite.definitions.find(({ name }) => name === 'main');
  return [...mutes, ...(main ? exitsIn(suite, main, outsideTests(suite, main)) : [])];
});

/** A `markTestSkipped`, or a `return` ahead of all that the block does. */
function exitsIn({ code }: Suite, body: Range, searched: Range[]): Mute[] {
  const mutes: Mute[] = [];
  let open = body.from;
  while (open < body.to && code.at(open) !== '{' && code.at(open) !== '=') open++;
  const isExit = (index: number) => code.at(index) === 'return' && code.at(index + 1) === ';';
  if (code.at(open) === '{') {
    const guarded = code.at(open + 1) === 'if' ? after(code, open + 2) : open;
    if (guarded > open && isExit(guarded + Number(code.at(guarded) === '{')))
      mutes.push({
        kind: 'when',
        condition: conditionAt(code, open + 2),
        range: { from: open + 1, to: guarded },
      });
    for (let index = open + 1; index < body.to - 3; index = after(code, index))
      if (isExit(index) && /^[;{}]$/.test(code.at(index - 1)))
        mutes.push({ kind: 'always', condition: '', range: { from: index, to: index + 2 } });
  }
  for (const { from, to } of searched)
    for (let index = from; index < to; index++)
      if (code.at(index) === 'markTestSkipped' && !mutes[0])
        mutes.push({ kind: 'when', condition: 'marked', range: { from: index, to: index + 1 } });
  return mutes;
}

const conditionAt = (code: Code, open: number) =>
  wordingOf(code, { from: open + 1, to: after(code, open) - 1 }).join(' ');

function ownMutes(suite: Suite, { call }: Declaration, isTest: boolean): Mute[] {
  const stated = [...call.named].flatMap(([key, value]) =>
    call.callee === 'blocTest' && key === 'skip'
      ? []
      : muteOf(suite, key.toLowerCase(), value, { ...value, from: value.from - 2 }),
  );
  const body = bodyOf(suite.code, call);
  return [...stated, ...exitsIn(suite, body, isTest ? [body] : [])];
}

/** A test in a function that nothing calls never runs. Other files may call a helper's public functions. */
function uncalled({ suite, call }: { suite: Suite; call: Call }): Mute[] {
  const owner = suite.definitions.find((each) => each.name !== 'main' && holds(each, call));
  if (!owner || !suite.path.endsWith('_test.dart')) return [];
  const isCalled = suite.code.pieces.some(({ text }, index) => text === owner.name && index !== owner.head);
  return isCalled
    ? []
    : [{ kind: 'when', condition: 'uncalled', range: { from: owner.head, to: owner.head + 1 } }];
}

/** The conditions of the `if` statements around a test. */
function guards({ suite: { code }, call }: Case): Mute[] {
  return headersAround(code, call.from)
    .filter((open) => code.at(open - 1) === 'if')
    .map((open) => ({
      kind: 'when',
      condition: conditionAt(code, open),
      range: { from: open - 1, to: after(code, open) },
    }));
}

function mutesOf(test: Case): Mute[] {
  const own = scopesOf(test).flatMap((scope) => ownMutes(test.suite, scope, scope === test));
  // A `return` between two tests stops only the later one.
  const reaches = ({ range }: Mute) =>
    test.suite.code.at(range.from) !== 'return' || range.from < test.call.to;
  return [...own, ...fileMutes(test.suite), ...uncalled(test), ...guards(test)].filter(reaches);
}

/** A new test may be for some platforms only. It may not be switched off for all. */
function isNew({ kind, condition }: Mute, before: Mute[] | undefined): boolean {
  if (!before) return kind === 'always' || kind === 'solo';
  const alike = before.filter((each) => each.kind === kind);
  if (kind !== 'solo' && before.some((each) => each.kind === 'always')) return false;
  if (kind !== 'platform') return !alike.some((each) => isCovered(condition, each.condition));
  return alike[0]
    ? !alike.some((each) => isCovered(each.condition, condition))
    : !/^(dart-)?vm$/.test(condition);
}

/** One finding for each place that newly keeps tests from running, however many they are. */
export function newSkips(matches: TestMatch<Case>[]): Sighting[] {
  const muted = matches.flatMap(({ base, head }) => {
    const mutes = head ? mutesOf(head) : [];
    const before = base && mutes[0] ? mutesOf(base) : undefined;
    return head ? mutes.filter((mute) => isNew(mute, before)).map((mute) => ({ mute, head, base })) : [];
  });
  return [...groupBy(muted, ({ mute, head }) => `${head.file}\0${mute.range.from}`).values()].flatMap((all) =>
    all.slice(0, 1).map(({ mute, head, base }): Sighting => {
      const { line, text } = head.suite.code.spanOf(mute.range);
      const count = new Set(all.map((each) => each.head)).size;
      const tests = count === 1 ? `"${head.label}"` : plural(count, 'test');
      const cause = `\`${shorten(text.replace(/\s+/g, ' '), 120)}\``;
      const message =
        mute.kind === 'solo'
          ? `${cause} runs ${tests} alone, and skips the rest of the file.`
          : `${mute.condition === 'uncalled' ? `Nothing calls ${cause}, which` : cause} now keeps ${tests} from running${mute.kind === 'always' || mute.condition === 'uncalled' ? '' : ' in some runs'}.`;
      const identity = [mute.kind, mute.condition, head.label];
      return {
        kind: mute.kind === 'solo' ? 'test-solo' : 'test-skipped',
        file: head.file,
        line,
        message,
        identity,
        origin: base?.suite.path,
      };
    }),
  );
}
