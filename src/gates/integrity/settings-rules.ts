import type { PackageSettings, Settings } from '../../settings/schema.ts';
import { withNeeds } from '../list.ts';
import { isCovered, type Subject, widenings } from './widening.ts';

/** The ways in which a setting got looser, each as words that follow its name. */
type Rule<Value> = (before: Value, after: Value, files: () => Subject[]) => string[];
type Rules<Of> = { [Key in keyof Of]?: Rule<Of[Key]> };

const shown = (value: unknown) => (value === undefined || value === '' ? 'unset' : `\`${value}\``);

function when<Value>(isLooser: (before: Value, after: Value) => boolean): Rule<Value> {
  return (before, after) =>
    isLooser(before, after) ? [`goes from ${shown(before)} to ${shown(after)}`] : [];
}

const STRICTNESS = [undefined, 'error', 'warning', 'info'];
const lowered = when<number | undefined>((before = 0, after = 0) => after < before);
const raised = when<number>((before, after) => after > before);
const lessSevere = when<string | undefined>(
  (before, after) => STRICTNESS.indexOf(after) < STRICTNESS.indexOf(before),
);
const lost = (before: string[], after: string[]) => before.filter((each) => !after.includes(each));
const orVm = (platforms: string[]) => (platforms.length > 0 ? platforms : ['vm']);

export const widened: Rule<string[]> = (before, after, files) =>
  widenings(before, after, files).map((glob) => `${glob.startsWith('!') ? 'loses' : 'gains'} \`${glob}\``);

const SELECTING_FLAG = /^(-[nNtxP]|--(name|plain-name|tags|exclude-tags|preset|total-shards|shard-index))$/;

/** The arguments that choose among the tests. */
function selectionOf(words: string[]): string[] {
  return words.flatMap((word, index) => {
    if (SELECTING_FLAG.test(word)) return `${word} ${words[index + 1] ?? ''}`;
    if (SELECTING_FLAG.test(word.replace(/=.*|(?<=^-\w).+/s, ''))) return word.replace('=', ' ');
    return /^(\.\/)?test\/.|^[^-].*\.dart\b/.test(word) ? word : [];
  });
}

export const PACKAGE_RULES: Rules<PackageSettings> = {
  gates: (before, after) => lost(withNeeds(before), withNeeds(after)).map((gate) => `drops \`${gate}\``),
  'fail-on': lessSevere,
  'fail-on-new': lessSevere,
  'min-coverage': lowered,
  'min-patch-coverage': lowered,
  'complexity-warn': raised,
  'complexity-limit': raised,
  'file-lines-limit': raised,
  'coverage-exclude': widened,
  generated: widened,
  tags: when((before, after) => Boolean(after) && !(before && isCovered(before, after ?? ''))),
  'exclude-tags': when((before = '', after = '') => !isCovered(after, before)),
  preset: (before, after) =>
    lost(after, before).map((name) => `gains \`${name}\`, which can leave tests out`),
  platform: (before, after) => lost(orVm(before), orVm(after)).map((name) => `drops \`${name}\``),
  'test-args': (before, after) =>
    lost(selectionOf(after), selectionOf(before)).map((word) => `gains \`${word}\``),
};

export const RUN_RULES: Rules<Settings> = {
  base: when((before, after) => Boolean(after) && after !== before),
  contract: when((before, after) => Boolean(before) && !after),
};

export function loosenings<Of>(rules: Rules<Of>, before: Of, after: Of, files: () => Subject[]) {
  return (Object.keys(rules) as (keyof Of & string)[]).flatMap((key) =>
    (rules[key]?.(before[key], after[key], files) ?? []).map((how) => ({ key, how })),
  );
}
