import { anyKind, type Parsed, quietly, type Span } from './ast-grep.ts';
import { countBefore, spansIn } from './ast-grep-spans.ts';
import { codeTokens } from './tokens.ts';

/** A named function. As a span it is the whole declaration, from its annotations to its `}` or `;`. */
export interface DartFunction extends Span {
  /**
   * `parse`, `Cart.add`, `Cart.total` (getter), `Cart.total=` (setter), `Cart.operator==`, `Cart.new`,
   * `Cart.empty`, `extension on String.trimmed`, and `main.helper` for a local function.
   */
  name: string;
  kind: 'function' | 'method' | 'constructor' | 'getter' | 'setter' | 'operator';
  /** The class, mixin, enum, extension or extension type of a member. */
  owner?: string;
  /** The function around a local function. */
  parent?: DartFunction;
  /** From the return type, `const` or `factory` to the end of the parameters. Without `static`. */
  signature: Span;
  /** A constructor's `: x = 1, super()` or `: this(1)`. */
  initializers?: Span;
  /** `{ … }` or `=> …;`, with any `async`, `async*` or `sync*` before it. None if it ends in a bare `;`. */
  body?: Pick<Span, 'start' | 'end' | 'text'>;
}

const SIGNATURES = anyKind(
  ...['function', 'getter', 'setter', 'operator'].map((kind) => `${kind}_signature`),
  ...['', 'constant_', 'factory_', 'redirecting_factory_'].map((kind) => `${kind}constructor_signature`),
  'primary_constructor_body_signature',
);
const TYPES = anyKind(
  ...['class', 'mixin', 'enum', 'extension'].map((kind) => `${kind}_declaration`),
  'extension_type_name',
);
const UNNAMED_EXTENSION = { kind: 'extension_declaration', not: { has: { kind: 'identifier' } } };
const FREE = ['function', 'getter', 'setter'].flatMap((kind) => [kind, `external_${kind}`]);

/** Give these to `searchDart`, beside any rules of your own, and its answer to `functionsIn`. */
export const FUNCTION_RULES = {
  freeFunction: anyKind(...[...FREE, 'local_function'].map((kind) => `${kind}_declaration`)),
  memberFunction: {
    any: [{ kind: 'method_declaration' }, { kind: 'declaration', ...quietly({ has: SIGNATURES }) }],
  },
  functionSignature: SIGNATURES,
  functionName: { kind: 'identifier', ...quietly({ inside: SIGNATURES }) },
  functionInitializers: anyKind('initializers', 'redirection'),
  functionOwner: {
    any: [
      { kind: 'identifier', ...quietly({ inside: TYPES, not: { follows: { regex: '^\\.$' } } }) },
      { kind: 'type', ...quietly({ inside: UNNAMED_EXTENSION }) },
    ],
  },
};

type ParsedFunctions = Parsed<keyof typeof FUNCTION_RULES>;

/** Every function, method, constructor, operator and accessor, abstract ones too, in the order of the text. */
export function functionsIn(parsed: ParsedFunctions): DartFunction[] {
  const { freeFunction, memberFunction, functionSignature, functionOwner } = parsed.matches;
  const members = new Set(memberFunction);
  const functions: DartFunction[] = [];
  for (const declaration of [...freeFunction, ...memberFunction].sort((a, b) => a.start - b.start)) {
    const [signature] = spansIn(functionSignature, declaration);
    if (!signature) continue;
    let parent = functions.at(-1);
    while (parent && parent.end <= declaration.start) parent = parent.parent;
    const ownerSpan = functionOwner[countBefore(functionOwner, declaration.start) - 1];
    const owner = members.has(declaration) && ownerSpan ? nameOfOwner(parsed.text, ownerSpan) : undefined;
    const { kind, name } = identify(parsed, signature, owner);
    const scope = owner ?? parent?.name;
    const parts = partsOf(parsed, declaration, signature);
    functions.push({ ...parts, name: scope ? `${scope}.${name}` : name, kind, owner, parent, signature });
  }
  return functions;
}

function nameOfOwner(source: string, { start, text }: Span): string {
  const isUnnamed = /\bon\s+$/.test(source.slice(Math.max(0, start - 40), start));
  return isUnnamed ? `extension on ${text.replace(/\s+/g, ' ')}` : text;
}

function identify(
  parsed: ParsedFunctions,
  signature: Span,
  owner?: string,
): Pick<DartFunction, 'kind' | 'name'> {
  const [first, second] = spansIn(parsed.matches.functionName, signature);
  if (!first) {
    const symbol = /\boperator\s*([^\s(]+)\s*\((\s*\))?/.exec(signature.text);
    if (!symbol) return { kind: 'constructor', name: 'new' };
    return {
      kind: 'operator',
      name: `operator${symbol[1] === '-' && symbol[2] ? ' unary' : ''}${symbol[1]}`,
    };
  }
  if (first.text === owner) return { kind: 'constructor', name: second?.text ?? 'new' };
  if (/^(const\s+)?(new|factory)\s/.test(signature.text)) return { kind: 'constructor', name: first.text };
  const keyword = /(?<![\w$])(get|set)\s+$/.exec(parsed.text.slice(signature.start, first.start))?.[1];
  if (keyword === 'get') return { kind: 'getter', name: first.text };
  if (keyword === 'set') return { kind: 'setter', name: `${first.text}=` };
  return { kind: owner ? 'method' : 'function', name: first.text };
}

function partsOf(parsed: ParsedFunctions, { start, end, line, endLine }: Span, signature: Span) {
  const source = parsed.text;
  const [initializers] = spansIn(parsed.matches.functionInitializers, { start: signature.end, end });
  const afterHead = (initializers ?? signature).end;
  const next = codeTokens(source.slice(afterHead)).next().value;
  const nextStart = afterHead + (next?.offset ?? 0);
  // The grammar leaves the `;` of a member without a body outside its declaration.
  if (next?.text === ';') end = nextStart + 1;
  const body = next?.text === ';' ? undefined : { start: nextStart, end, text: source.slice(nextStart, end) };
  return { start, end, line, endLine, text: source.slice(start, end), initializers, body };
}
