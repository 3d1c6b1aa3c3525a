import type { Stop } from '../report/loop-types.ts';
import type { Red } from './standing.ts';

export interface Halt {
  stop: Stop;
  reason: string;
  /** Replaces the stop's usual question. */
  decision?: string;
}

export type State = Pick<Red, 'gate' | 'count'> & { findings: { id: string }[] };

/**
 * Why another round is pointless, if it is. `history` has the state that each of the target's rounds began
 * with, and `undefined` wherever it was green.
 */
export function whyStuck(history: (State | undefined)[], now: State): Halt | undefined {
  const last = history.at(-1);
  const ids = new Set(now.findings.map(({ id }) => id));
  const persisting = (state: State) => state.findings.filter(({ id }) => ids.has(id)).length;
  const isSame = (state: State | undefined) =>
    state?.gate === now.gate &&
    state.count === now.count &&
    state.findings.length === ids.size &&
    persisting(state) === ids.size;

  if (isSame(last))
    return { stop: 'no-progress', reason: `The round left the same findings in ${now.gate}.` };
  if (history.some(isSame))
    return {
      stop: 'oscillation',
      reason: `The ${now.gate} gate is back in a state that an earlier round began with.`,
    };
  if (last?.gate === now.gate && now.count >= last.count && persisting(last) > 0) {
    const what = now.gate === 'coverage' ? 'uncovered lines' : 'findings';
    return {
      stop: 'no-progress',
      reason: `The ${what} went from ${last.count} to ${now.count}, and some persist.`,
    };
  }
  if (last && tradesPlaces(history, now))
    return { stop: 'oscillation', reason: `The ${last.gate} and ${now.gate} gates trade places.` };
  return undefined;
}

/** One detour is fine if it pays: a new test may fail first, and then cover more. */
function tradesPlaces(history: (State | undefined)[], now: State): boolean {
  if (history.at(-1)?.gate === now.gate) return false;
  const stays = history.filter(
    (state, index) => index === history.length - 1 || state?.gate !== history[index + 1]?.gate,
  );
  const [other, same, otherBefore] = stays.toReversed();
  return same?.gate === now.gate && (now.count >= same.count || otherBefore?.gate === other?.gate);
}
