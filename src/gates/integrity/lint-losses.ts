import { listSome } from '../../support/words.ts';
import type { LintOptions, Stated } from './lint-options.ts';
import { RETIRED_LINTS, standsIn } from './lint-sets.ts';
import type { Sighting } from './weakening.ts';

const SEVERITIES = ['ignore', 'info', 'warning', 'error'];

/** A loss, the word that leads to its line, and the file that brings it about. */
export interface Loss {
  kind: Sighting['kind'];
  word: string;
  message: string;
  file?: string;
}

const isOn = ({ switches, unread }: LintOptions, name: string) =>
  switches.get(name)?.value ?? unread.length > 0;

export function switchedOff(before: LintOptions, after: LintOptions): Loss[] {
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

export function demoted(before: LintOptions, after: LintOptions): Loss[] {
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
export function dropped(before: LintOptions, after: LintOptions, answers: (file: string) => boolean): Loss[] {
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
