import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.ts';
import { plural } from '../support/words.ts';

/** The runner keeps this many of each level for a step, and drops the rest without a word. */
const SLOTS = 10;
const WRITERS = { error: core.error, warning: core.warning, notice: core.notice };

/** Spends the step's slots on the first annotations of each level, and says how many are left over. */
export function annotateStep(annotations: Annotation[]): void {
  const firstOf = (level: Annotation['level'], slots = SLOTS) =>
    annotations.filter((each) => each.level === level).slice(0, slots);
  const chosen = [...firstOf('error'), ...firstOf('warning'), ...firstOf('notice')];
  const isCrowded = chosen.length < annotations.length;
  if (isCrowded && firstOf('notice').length === SLOTS) chosen.pop();
  for (const { level, message, finding: _, gate: __, ...properties } of chosen)
    WRITERS[level](message, properties);
  if (!isCrowded) return;
  const more = plural(annotations.length - chosen.length, 'more finding');
  core.notice(`The job summary has ${more}. A step can show only ${SLOTS} annotations of each level.`, {
    title: 'Green Gate',
  });
}
