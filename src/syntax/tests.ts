import type { Span } from './ast-grep.ts';
import { type Call, callAt, closureBody, type Definition, definitionsIn, stringIn } from './tests-calls.ts';
import { type Code, type Range, readCode, wordingOf } from './tests-code.ts';

/** A test or a group. As a span it is the call, from the function's name to the closing parenthesis. */
export interface Declaration extends Span {
  call: Call;
  /** Its description, with interpolations as written. For any other expression, its source. */
  name: string;
  /** The names of its groups and its own, joined as the runner joins them. */
  label: string;
  /** The name that the runner reports, where the text alone decides it. */
  fullName?: string;
  group?: Declaration;
  /** The source of its own `skip:`, unless that is `false` or `null`. */
  skip?: string;
}

export interface DartTest extends Declaration {
  /** The tokens of its body, whatever the formatting. */
  wording: string[];
}

export interface TestFile {
  /** In the order of the text. A test in a loop or in a helper function is there once. */
  tests: DartTest[];
  groups: Declaration[];
  code: Code;
  definitions: Definition[];
}

const PLAIN_TEST = /^(test|testWidgets)$/;
const WRAPPER = /^_?(test[A-Z]\w*|[a-z]\w*Test)$/;
/** These hand their description to the runner as it is. */
const KEEPS_NAME = /^(test|group|testWidgets|blocTest)$/;

/** The tests that a Dart file declares. It reads tokens, so it needs no ast-grep and accepts any text. */
export function testsIn(source: string): TestFile {
  const code = readCode(source);
  const file: TestFile = { tests: [], groups: [], code, definitions: definitionsIn(code) };
  const helpers = file.definitions.filter(({ name }) => name !== 'main');
  let group: Declaration | undefined;
  let [nextHelper, endOfHelper] = [0, 0];
  for (let index = 0; index < code.pieces.length; index++) {
    while (group && group.call.to <= index) group = group.group;
    if (helpers[nextHelper]?.head === index)
      endOfHelper = Math.max(endOfHelper, helpers[nextHelper]?.to ?? 0);
    while ((helpers[nextHelper]?.head ?? Number.POSITIVE_INFINITY) <= index) nextHelper++;
    const call = callAt(code, index);
    const kind = call && kindOf(code, call, index < endOfHelper);
    if (!call || !kind) continue;
    const declaration = declare(code, call, group, index < endOfHelper);
    if (kind === 'group') {
      file.groups.push(declaration);
      group = declaration;
    } else {
      file.tests.push(withBody(code, declaration));
      index = call.to - 1;
      while ((helpers[nextHelper]?.head ?? Number.POSITIVE_INFINITY) <= index) nextHelper++;
    }
  }
  return file;
}

function kindOf(code: Code, call: Call, inHelper: boolean): 'test' | 'group' | undefined {
  const { callee, positional, named } = call;
  if (!positional[0] || positional.length + named.size < 2) return undefined;
  if (callee === 'group') return 'group';
  if (PLAIN_TEST.test(callee)) return 'test';
  const isLabelled = code.pieces[positional[0].from]?.kind === 'string';
  const takesCode = () => [...positional, ...named.values()].some((each) => closureBody(code, each));
  const isStatement = !inHelper && /^[;{}]$/.test(code.at(call.from - 1));
  const isWrapper = WRAPPER.test(callee) ? isLabelled || callee === 'blocTest' : isLabelled && isStatement;
  if (!isWrapper || !(callee === 'blocTest' || takesCode())) return undefined;
  for (let index = call.from + 1; index < call.to; index++) {
    const isNested = /^(test|testWidgets|blocTest|group)$/.test(code.at(index));
    if (isNested && (callAt(code, index)?.positional.length ?? 0) > Number(code.at(index) !== 'blocTest'))
      return 'group';
  }
  return 'test';
}

/** Describes any call as a test or a group, named by its first argument. */
export function declare(
  code: Code,
  call: Call,
  group: Declaration | undefined,
  inHelper: boolean,
): Declaration {
  const [description] = call.positional;
  const literal = description && stringIn(code, description);
  const name = literal?.text ?? (description ? code.spanOf(description).text.replace(/\s+/g, ' ') : '');
  const label = group ? `${group.label} ${name}` : name;
  const isStatic = literal?.isStatic && KEEPS_NAME.test(call.callee) && !inHelper;
  const value = call.named.get('skip');
  const stated = value && code.spanOf(value).text;
  // The `skip` of a `blocTest` counts states.
  const skip = call.callee === 'blocTest' || /^(false|null|\d+)$/.test(stated ?? '') ? undefined : stated;
  const fullName = isStatic && (!group || group.fullName !== undefined) ? label : undefined;
  return { ...code.spanOf(call), call, name, label, fullName, group, skip };
}

/** The `{ … }` or `=> …` of a test's callback. Where it has not exactly one, all that follows the name. */
export function bodyOf(code: Code, call: Call): Range {
  const [description, ...rest] = call.positional;
  const [only, another] = [...rest, ...call.named.values()].flatMap((each) => closureBody(code, each) ?? []);
  if (PLAIN_TEST.test(call.callee) && rest[0]) return closureBody(code, rest[0]) ?? rest[0];
  if (only && !another && rest.length === 1) return only;
  return { from: Math.min((description?.to ?? call.to) + 1, call.to - 1), to: call.to - 1 };
}

export function withBody(code: Code, declaration: Declaration): DartTest {
  return { ...declaration, wording: wordingOf(code, bodyOf(code, declaration.call)) };
}
