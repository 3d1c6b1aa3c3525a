import { codeTokens, type Token } from './tokens.ts';

export interface Directive {
  kind: 'import' | 'export' | 'part';
  uri: string;
  /** `if (name == 'value') 'uri'`, in order. Without `==`, the value is `true`. */
  alternatives: { name: string; value: string; uri: string }[];
  offset: number;
}

export interface Header {
  directives: Directive[];
  isPart: boolean;
  /** Whether an annotation, such as `@TestOn`, stands before a directive. */
  annotated: boolean;
  /** Whether anything follows the directives. */
  declares: boolean;
}

/** Reads a Dart file's directives, and stops at its first declaration. */
export function readHeader(source: string): Header {
  const header: Header = { directives: [], isPart: false, annotated: false, declares: false };
  const stream = codeTokens(source);
  let token = stream.next().value;
  while (token) {
    const annotated = isSymbol(token, '@');
    while (isSymbol(token, '@')) token = skipAnnotation(stream);
    if (!token) break;
    const { text: keyword, offset } = token;
    const rest = /^(library|import|export|part)$/.test(keyword) ? readToSemicolon(stream) : undefined;
    if (rest && keyword === 'part' && rest[0]?.kind === 'word' && rest[0].text === 'of') header.isPart = true;
    else if (rest && keyword !== 'library' && rest[0]?.kind === 'string') {
      header.directives.push({ kind: keyword as Directive['kind'], offset, ...readUris(rest) });
    } else if (!rest || keyword !== 'library' || rest.some((each) => isSymbol(each, '('))) {
      return { ...header, declares: true };
    }
    header.annotated ||= annotated;
    token = stream.next().value;
  }
  return header;
}

function isSymbol(token: Token | undefined, text: string): boolean {
  return token?.kind === 'symbol' && token.text === text;
}

/** Returns the token after the annotation. */
function skipAnnotation(stream: Generator<Token, undefined>): Token | undefined {
  let token: Token | undefined;
  do {
    stream.next();
    token = stream.next().value;
  } while (isSymbol(token, '.'));
  if (!isSymbol(token, '(')) return token;
  for (let depth = 1; depth > 0 && token; ) {
    token = stream.next().value;
    depth += Number(isSymbol(token, '(')) - Number(isSymbol(token, ')'));
  }
  return stream.next().value;
}

function readToSemicolon(stream: Generator<Token, undefined>): Token[] {
  const read: Token[] = [];
  for (let token = stream.next().value; token && !isSymbol(token, ';'); token = stream.next().value)
    read.push(token);
  return read;
}

function readUris(rest: Token[]): Pick<Directive, 'uri' | 'alternatives'> {
  const main = { uri: '' };
  const alternatives: Directive['alternatives'] = [];
  let inCondition = false;
  for (const token of rest) {
    const last = alternatives.at(-1);
    if (isSymbol(token, '(')) {
      alternatives.push({ name: '', value: 'true', uri: '' });
      inCondition = true;
    } else if (isSymbol(token, ')')) inCondition = false;
    else if (inCondition && last) {
      if (token.kind === 'string') last.value = token.text;
      else if (token.text !== '=') last.name += token.text;
    } else if (token.kind === 'string') (last ?? main).uri += token.text;
  }
  return { uri: main.uri, alternatives };
}
