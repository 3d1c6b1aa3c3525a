import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.ts';
import { inert, oneLine } from '../report/text.ts';
import { plural } from '../support/words.ts';
import type { Delivery } from './check-run.ts';

/** The runner keeps this many of each level for a step, and drops the rest without a word. */
const SLOTS = 10;
const WRITERS = { error: core.error, warning: core.warning, notice: core.notice };

/**
 * Spends the step's slots on the first annotations of each level, and returns the others. If there are any, a
 * notice is kept free to tell of them.
 */
export function annotateStep(annotations: Annotation[], keepsWarningFree = false): Annotation[] {
  const firstOf = (level: Annotation['level'], slots = SLOTS) =>
    annotations.filter((each) => each.level === level).slice(0, slots);
  const chosen = new Set([
    ...firstOf('error'),
    ...firstOf('warning', SLOTS - Number(keepsWarningFree)),
    ...firstOf('notice'),
  ]);
  const lastNotice = firstOf('notice')[SLOTS - 1];
  if (lastNotice && chosen.size < annotations.length) chosen.delete(lastNotice);
  for (const { level, message, finding: _, gate: __, ...properties } of chosen)
    WRITERS[level](message, properties);
  return annotations.filter((each) => !chosen.has(each));
}

/** Says where the annotations are that the step had no slot for. */
export function tellOfLeftOver(count: number, { sent, shortfall }: Delivery): void {
  if (sent > 0) tell('info', `The check "Green Gate findings" has ${plural(sent, 'more annotation')}.`);
  if (sent === count) return;
  const limit = `A step can show only ${SLOTS} annotations of each level.`;
  tell('notice', `The job summary has ${plural(count - sent, 'more finding')}. ${limit} ${shortfall ?? ''}`);
}

export function tell(level: keyof typeof WRITERS | 'info', message: string): void {
  const line = inert(oneLine(message.trim()));
  if (level === 'info') core.info(line);
  else WRITERS[level](line, { title: 'Green Gate' });
}
