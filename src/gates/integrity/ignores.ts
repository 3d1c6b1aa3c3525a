import { groupBy } from '../../support/collections.ts';
import { splitLines } from '../../support/lines.ts';
import { lineFinder } from '../../syntax/ast-grep-spans.ts';
import { coverageMarkers, ignoredLines } from '../../syntax/coverage-ignores.ts';
import { tokens } from '../../syntax/tokens.ts';
import { pairUp } from './pairing.ts';
import type { Source } from './sources.ts';
import type { Sighting } from './weakening.ts';

/** One diagnostic that a comment silences, or one marker for coverage or the formatter. */
interface Ignore {
  source: Source;
  line: number;
  /** `ignore: name`, `ignore_for_file: name`, `coverage:ignore-line` and so on. */
  directive: string;
  /** How the code that it applies to starts. Empty if it applies to the file. */
  target: string;
}

const MAY_IGNORE = /ignore(:|_for_file:)|coverage:ignore|dart format off/;
const IGNORE =
  /^\/\/+\s*(ignore|ignore_for_file):\s*((?:[\w/]+(?:\s*=\s*\w+)?[\s,]*?,\s*)*[\w/]+(?:\s*=\s*\w+)?)/;

function ignoresIn(source: Source, text: string): Ignore[] {
  if (!MAY_IGNORE.test(text)) return [];
  const lines = splitLines(text);
  const lineAt = lineFinder(text);
  const ignore = (line: number, directive: string): Ignore => {
    const code = lines
      .slice(line - 1, line + 5)
      .map((each) => each.replace(/\/\/.*/, ''))
      .find((each) => /\w/.test(each));
    const target = /[_-]file/.test(directive.split(' ')[0] ?? '') ? [] : code?.match(/\w+/g)?.slice(0, 2);
    return { source, line, directive, target: target?.join(' ') ?? '' };
  };
  const found = coverageMarkers(text).flatMap((marker, index) =>
    marker && marker !== 'end' ? ignore(index + 1, `coverage:ignore-${marker}`) : [],
  );
  for (const { kind, text: comment, offset } of tokens(text)) {
    if (kind !== 'comment') continue;
    const [, scope, list] = IGNORE.exec(comment) ?? [];
    const directives =
      list?.split(/,[\s,]*/).map((name) => `${scope}: ${name.replace(/\s/g, '').toLowerCase()}`) ?? [];
    if (comment.trimEnd() === '// dart format off') directives.push('dart format off');
    found.push(...directives.map((directive) => ignore(lineAt(offset), directive)));
  }
  return found;
}

/** The ignores that the change adds. One that moved, was reworded or got narrower is not new. */
export function addedIgnores(sources: Source[]): Sighting[] {
  const before = sources.flatMap((source) => ignoresIn(source, source.baseText));
  const { gained } = pairUp(
    before,
    sources.flatMap((source) => ignoresIn(source, source.text)),
    ({ source, directive, target }) => `${source.path}\0${directive}\0${target}`,
    // One for a whole file moves only with that file.
    ({ source, directive, target }) =>
      target || !source.text || !source.baseText ? `${directive}\0${target}` : undefined,
    ({ source, directive }) => `${source.path}\0${directive}`,
  );
  const had = groupBy(before, ({ source, directive }) => `${source.path}\0${directive}`);
  const wholeFile = (directive: string) =>
    directive.replace(/^ignore:/, 'ignore_for_file:').replace(/(?<=^coverage:ignore-).*/, 'file');
  const added = gained
    .filter(
      ({ source, directive }) =>
        directive === 'dart format off' || !had.has(`${source.path}\0${wholeFile(directive)}`),
    )
    .map(
      ({ source, line, directive, target }): Sighting => ({
        kind: directive.startsWith('coverage') ? 'coverage-ignore-added' : 'ignore-added',
        file: source.path,
        line,
        message: `\`${directive}\` is new. Mend what it hides, or accept it.`,
        identity: [directive, target, String(had.get(`${source.path}\0${directive}`)?.length)],
      }),
    );
  const flagged = new Set(
    added.filter(({ kind }) => kind === 'coverage-ignore-added').map(({ file }) => file),
  );
  return [...added, ...sources.filter(({ path }) => !flagged.has(path)).flatMap(stretchedRegion)];
}

/** Moving the start or the end of a region adds no comment, and still takes lines out of coverage. */
function stretchedRegion({ path: file, text, baseText }: Source): Sighting[] {
  if (!text.includes('coverage:ignore-start') || !baseText.includes('coverage:ignore-start')) return [];
  let [before, after]: ReturnType<typeof ignoredLines>[] = [];
  try {
    [before, after] = [ignoredLines(baseText, file), ignoredLines(text, file)];
  } catch {
    return []; // Markers that do not pair stop the coverage gate.
  }
  if (!(before instanceof Set && after instanceof Set)) return [];
  const [lines, oldLines] = [splitLines(text), splitLines(baseText)];
  const wasIgnored = new Set([...before].map((line) => oldLines[line - 1]?.trim()));
  const known = new Set(oldLines.map((line) => line.trim()));
  const codeOf = (line: number) => lines[line - 1]?.trim() ?? '';
  const line = [...after].find(
    (each) => /^[^/]*\w/.test(codeOf(each)) && known.has(codeOf(each)) && !wasIgnored.has(codeOf(each)),
  );
  const message = 'A `coverage:ignore` region now reaches over code that was measured.';
  return line ? [{ kind: 'coverage-ignore-added', file, line, message, identity: [codeOf(line)] }] : [];
}
