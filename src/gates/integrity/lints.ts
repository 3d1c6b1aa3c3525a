import { asStrings } from '../../support/files.ts';
import { listSome } from '../../support/words.ts';
import { type LintOptions, lintOptionsIn, type Stated } from './lint-options.ts';
import { RETIRED_LINTS, standsIn } from './lint-sets.ts';
import { basename, below, dirname, isUnder, join, type Sides, type Tree } from './sides.ts';
import type { Sighting } from './weakening.ts';
import { widenings } from './widening.ts';
import { lineOf, yamlIn } from './yaml-files.ts';

const OPTIONS_FILE = 'analysis_options.yaml';
const SEVERITIES = ['ignore', 'info', 'warning', 'error'];

/** A loss, the word that leads to its line, and the file that brings it about. */
interface Loss {
  kind: Sighting['kind'];
  word: string;
  message: string;
  file?: string;
}

export function isLintOptions(tree: Tree, file: string): boolean {
  if (basename(file) === OPTIONS_FILE) return true;
  return /\.ya?ml$/.test(file) && /^(linter:|analyzer:|include:\s*package:)/m.test(tree.read(file) ?? '');
}

/** What the analyzer no longer reports, for each folder whose options the change edits, adds or removes. */
export async function weakenedLints(sides: Sides): Promise<Sighting[]> {
  const { base, head } = sides;
  const paths = sides.files.flatMap(({ path, oldPath }) => [path, oldPath ?? path]);
  const changed = new Set(paths.filter((file) => isLintOptions(head, file) || isLintOptions(base, file)));
  const sightings: Sighting[] = [];
  for (const file of changed) {
    const folder = dirname(file);
    const code = (await sides.listHead()).filter((each) => each.endsWith('.dart') && isUnder(folder, each));
    const oldFolder = dirname(sides.oldPathOf(join(folder, 'pubspec.yaml')));
    const isGoverning = basename(file) === OPTIONS_FILE;
    const [from, to] = isGoverning
      ? [base.nearest(OPTIONS_FILE, oldFolder), head.nearest(OPTIONS_FILE, folder)]
      : [sides.oldPathOf(file), file];
    // A shared file that came or went counts in the files that include it.
    if (isGoverning ? code.length === 0 : [base.read(from ?? ''), head.read(file)].includes(undefined))
      continue;
    const [before, after] = [lintOptionsIn(base, from), lintOptionsIn(head, to)];
    const isNewCode = isGoverning && code.every((each) => base.read(sides.oldPathOf(each)) === undefined);
    const subjects = code.map((each) => ({
      path: below(dirname(to ?? file), each),
      oldPath: below(dirname(from ?? file), sides.oldPathOf(each)),
    }));
    const globs = ({ excludes }: LintOptions) =>
      excludes.map(({ value }) => value).filter((glob) => glob[0] !== '!');
    const losses: Loss[] = [
      ...switchedOff(before, after),
      ...demoted(before, after),
      ...(isNewCode
        ? []
        : dropped(
            before,
            after,
            (source) => source !== from && changed.has(source) && includes(head, to, source),
          )),
      ...widenings(globs(before), globs(after), () => subjects).map((word) => ({
        kind: 'analyzer-exclude-added' as const,
        word,
        message: `The analyzer now excludes \`${word}\`.`,
        file: after.excludes.find(({ value }) => value === word)?.file,
      })),
    ];
    for (const { kind, word, message, file: source = file } of losses) {
      // Another changed file answers for its own words, and a download for none.
      const isElsewhere =
        source !== file &&
        ((changed.has(source) && base.read(sides.oldPathOf(source)) !== undefined) ||
          source.startsWith('../'));
      if (!isElsewhere)
        sightings.push({ kind, file, line: lineOf(head.read(file), word), message, identity: [message] });
    }
  }
  return sightings;
}

function includes(tree: Tree, file: string | undefined, other: string): boolean {
  return asStrings(yamlIn(tree, file).include).some((uri) => basename(uri) === basename(other));
}

const isOn = ({ switches, unread }: LintOptions, name: string) =>
  switches.get(name)?.value ?? unread.length > 0;

function switchedOff(before: LintOptions, after: LintOptions): Loss[] {
  return [...after.switches]
    .filter(([name, { value }]) => !value && isOn(before, name) && !RETIRED_LINTS.has(name))
    .filter(([name]) => before.severities.get(name)?.value !== 'ignore')
    .map(([word, { file }]) => ({
      kind: 'lint-disabled',
      word,
      message: `\`${word}\` is turned off.`,
      file,
    }));
}

function demoted(before: LintOptions, after: LintOptions): Loss[] {
  const names = new Set([...before.severities.keys(), ...after.severities.keys()]);
  return [...names].flatMap((word): Loss[] => {
    const [old, now] = [before.severities.get(word), after.severities.get(word)];
    const isLint = before.switches.has(word) || after.switches.has(word);
    const isMoot =
      (isLint && !isOn(before, word)) || RETIRED_LINTS.has(word) || /^(todo|fixme|hack|undone)$/.test(word);
    // A lint is an info unless it is raised. Of any other diagnostic, we assume a warning.
    const rankOf = (stated?: Stated<string>) =>
      SEVERITIES.indexOf(stated?.value ?? (isLint ? 'info' : 'warning'));
    const mayBeInherited =
      !now && after.unread.some(({ value }) => !before.unread.some((each) => each.value === value));
    if (isMoot || mayBeInherited || rankOf(now) >= rankOf(old)) return [];
    const message = `\`${word}\` goes from ${old ? `\`${old.value}\`` : 'its own severity'} to ${now ? `\`${now.value}\`` : 'its own severity'}.`;
    return [{ kind: 'lint-disabled', word, message, file: now?.file ?? old?.file }];
  });
}

/** What is gone without a word. `answers` tells whether a file reports its own losses. */
function dropped(before: LintOptions, after: LintOptions, answers: (file: string) => boolean): Loss[] {
  const added = after.unread.filter(({ value }) => !before.unread.some((each) => each.value === value));
  const sets = before.unread
    .filter(({ value, file }) => !answers(file) && !after.unread.some((each) => standsIn(each.value, value)))
    .map(({ value }) => `\`${value}\` is no longer included.`);
  const names = [...before.switches]
    .filter(
      ([name, { value, file }]) =>
        value && !after.switches.has(name) && !RETIRED_LINTS.has(name) && !answers(file),
    )
    .map(([name]) => `\`${name}\``);
  const unless = after.unread.length > 0 ? ', unless an include that could not be read has them' : '';
  const lists =
    names.length > 0 && added.length === 0
      ? [`No longer switched on${unless}: ${listSome(names, 200)}.`]
      : [];
  return [...sets, ...lists].map((message) => ({ kind: 'lint-disabled', word: 'include', message }));
}
