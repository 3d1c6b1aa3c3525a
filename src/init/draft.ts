import { parseSettings } from '../settings/parse.ts';
import { groupBy } from '../support/collections.ts';
import { messageOf } from '../support/errors.ts';
import type { Package } from '../workspace/package.ts';
import { generatorsOf } from './generators.ts';
import { type Habit, isComputed, leave, names, type Survey } from './habits.ts';
import { habitsOfWidestRun } from './test-runs.ts';

/** A setting that `init` will write, and the comment that explains it. */
export interface Choice {
  value: unknown;
  why: string;
  /** The file that it was carried over from. */
  source?: string;
}

/** The settings of one package. */
export type Draft = Map<Habit['key'], Choice>;

/** What each package needs before it is measured: the habits of the present checks, and its generated code. */
export function draftPackages(packages: Package[], survey: Survey): Map<Package, Draft> {
  const computed = survey.usages.filter((usage) => isComputed(usage.folder));
  for (const [source, habits] of groupBy(
    computed.flatMap((usage) => usage.habits),
    (habit) => habit.source,
  )) {
    const keys = [...new Set(habits.filter(({ isDefault }) => !isDefault).map(({ key }) => `\`${key}\``))];
    if (keys.length > 0)
      leave(
        { source, survey },
        `The workflow computes which packages get ${keys.join(', ')}. Set that by hand.`,
      );
  }
  return new Map(packages.map((pkg) => [pkg, draftOf(pkg, survey)]));
}

function draftOf(pkg: Package, survey: Survey): Draft {
  const usages = survey.usages.filter(({ folder, reachesDown }) => names(folder, pkg.path, reachesDown));
  const flags = usages.filter(({ testRun }) => !testRun).flatMap((usage) => usage.habits);
  const habits = [
    ...habitsOfWidestRun(usages, survey),
    // All of a workflow's jobs must pass, so the strictest decides.
    ...['info', 'warning'].flatMap((level) =>
      flags.filter(({ key, value }) => key === 'fail-on' && value === level),
    ),
    ...flags,
  ];
  const draft: Draft = new Map();
  const settled = new Set<string>();
  for (const { key, value, source, isDefault } of habits) {
    if (settled.has(key)) continue;
    settled.add(key);
    try {
      // Only a value that `check` accepts is written, and in its plain form.
      const parsed = parseSettings({ [key]: value }, 'A value was not understood')[key];
      if (!isDefault) draft.set(key, { value: parsed, why: `From ${source}.`, source });
    } catch (error) {
      leave({ source, survey }, messageOf(error));
    }
  }
  if (draft.has('platform'))
    draft.set('gates', { value: ['analyze', 'format', 'test'], why: 'Coverage is measured only on the VM.' });
  const generators = draft.has('setup') ? [] : generatorsOf(pkg);
  if (generators.length > 0)
    draft.set('setup', { value: generators.join(' && '), why: 'Its generated code is not committed.' });
  return draft;
}
