import { assertionsIn } from '../../syntax/tests-assertions.ts';
import { callAt, closureBody } from '../../syntax/tests-calls.ts';
import { after, type Code, type Range, wordingOf } from '../../syntax/tests-code.ts';
import { pairUp } from './pairing.ts';
import type { Sides } from './sides.ts';
import { parse, type Source } from './sources.ts';
import type { Sighting } from './weakening.ts';

interface Handler {
  /** From `on`, `catch` or `catchError` to its body. */
  clause: Range;
  body: Range;
  /** The code that it guards. */
  guarded: Range;
  /** Empty if it takes anything. */
  type: string;
  variable?: string;
}

export const MAY_CATCH = /\btry\s*[{/]|\.(catchError|onError)\b/;
const ANYTHING = /^(|Object|dynamic|Exception|Error|TestFailure)$/;

function handlersIn(code: Code): Handler[] {
  return code.pieces.flatMap((_, index): Handler[] => {
    if (code.at(index) === 'try' && code.at(index + 1) === '{') return clausesOf(code, index + 1);
    const isCallback = /^(catchError|onError)$/.test(code.at(index)) && code.at(index - 1) === '.';
    const call = isCallback ? callAt(code, index) : undefined;
    const body = call?.positional[0] && closureBody(code, call.positional[0]);
    if (!call || !body) return [];
    const type = call.named.has('test') ? 'some' : code.at(index + 1) === '<' ? code.at(index + 2) : '';
    const parameters = wordingOf(code, { from: (call.positional[0]?.from ?? 0) + 1, to: body.from - 1 });
    const variable = parameters.find((word) => /^[a-z_]/.test(word) && word !== 'dynamic');
    const guarded = { from: code.pieces[index - 2]?.partner ?? index - 2, to: index };
    return [{ clause: { from: index, to: index + 1 }, body, guarded, type, variable }];
  });
}

function clausesOf(code: Code, block: number): Handler[] {
  const guarded = { from: block, to: after(code, block) };
  const handlers: Handler[] = [];
  for (let from = guarded.to; /^(on|catch)$/.test(code.at(from)); ) {
    let open = from;
    while (open < code.pieces.length && !/^[{;]$/.test(code.at(open))) open = after(code, open);
    if (code.at(open) !== '{') break;
    const parameters = code.at(open - 1) === ')' ? code.pieces[open - 1]?.partner : undefined;
    const body = { from: open, to: after(code, open) };
    const type = code.at(from) === 'on' ? code.at(from + 1) : '';
    handlers.push({
      clause: { from, to: open },
      body,
      guarded,
      type,
      variable: parameters ? code.at(parameters + 1) : undefined,
    });
    from = body.to;
  }
  return handlers;
}

/** How a handler loses the error, if it does. A fallback for one named kind of error is handling it. */
function lossOf(code: Code, { body, guarded, type, variable }: Handler): string | undefined {
  const words = wordingOf(code, body).filter((word) => !/^([{};=>]|async)$/.test(word));
  if (words.length === 0) return 'does nothing';
  if (!ANYTHING.test(type) || words.some((word) => /^(re)?throw$/.test(word)) || assertionsIn(code, body)[0])
    return undefined;
  const calls = [];
  let usesError = false;
  for (let index = body.from; index < body.to; index++) {
    const call = code.at(index) === 'if' ? undefined : callAt(code, index);
    if (call && /^(print|debugPrint)$/.test(call.callee)) index = call.to;
    else if (call) calls.push(call);
    usesError ||=
      code.at(index) === variable || (code.pieces[index]?.words?.includes(variable ?? '') ?? false);
  }
  if (usesError) return undefined;
  if (assertionsIn(code, guarded).some(({ callee }) => callee !== 'assert'))
    return 'also takes the failures of the assertions that it guards';
  const acts =
    calls.length > 0 ||
    wordingOf(code, body).some((word, index, all) => word === '=' && all[index + 1] !== '>');
  return acts ? undefined : 'takes every error, and passes none on';
}

function swallowersIn(sides: Sides, source: Source, text: string) {
  if (!MAY_CATCH.test(text)) return [];
  const { code, definitions } = parse(sides, text);
  return handlersIn(code).flatMap((handler) => {
    const loss = lossOf(code, handler);
    if (!loss) return [];
    const owner = definitions.findLast(
      ({ from, to }) => from < handler.clause.from && handler.clause.from < to,
    )?.name;
    const type = ANYTHING.test(handler.type) ? '' : handler.type;
    const { line, text: clause } = code.spanOf(handler.clause);
    return {
      file: source.path,
      line,
      clause,
      loss,
      owner,
      type,
      guarded: wordingOf(code, handler.guarded).join(' '),
    };
  });
}

/** The handlers that swallow errors and did not at the base, in this file or another. */
export function swallowingCatches(sides: Sides, sources: Source[]): Sighting[] {
  const after = sources.flatMap((source) => swallowersIn(sides, source, source.text));
  if (after.length === 0) return [];
  const { gained } = pairUp(
    sources.flatMap((source) => swallowersIn(sides, source, source.baseText)),
    after,
    ({ file, type, guarded }) => `${file}\0${type}\0${guarded}`,
    ({ type, guarded }) => `${type}\0${guarded}`,
    ({ file, type, owner }) => `${file}\0${type}\0${owner}`,
    ({ type, owner }) => `${type}\0${owner?.replace(/^_/, '')}`,
    ({ file, type }) => `${file}\0${type}`,
  );
  return gained.map(({ file, line, clause, loss, type, guarded }) => ({
    kind: 'catch-swallows',
    file,
    line,
    message: `The new \`${clause.replace(/\s+/g, ' ')}\` ${loss}. Handle the error, report it or throw it again.`,
    identity: [type, guarded],
  }));
}
