import { lineFinder } from './ast-grep-spans.ts';
import { codeTokens } from './tokens.ts';

const TEST_FUNCTIONS = /^(test|group|testWidgets)$/;

/** The lines on which a test or a group is given `solo: true`. Other functions may have a `solo` too. */
export function soloLines(source: string): number[] {
  if (!source.includes('solo')) return [];
  const all = [...codeTokens(source)].filter((token) => token.kind !== 'string');
  const lineAt = lineFinder(source);
  const callees: string[] = [];
  return all.flatMap((token, index) => {
    if ('([{'.includes(token.text)) callees.push(token.text === '(' ? (all[index - 1]?.text ?? '') : '');
    if (')]}'.includes(token.text)) callees.pop();
    const isSolo = token.text === 'solo' && all[index + 1]?.text === ':' && all[index + 2]?.text === 'true';
    return isSolo && TEST_FUNCTIONS.test(callees.at(-1) ?? '') ? [lineAt(token.offset)] : [];
  });
}
