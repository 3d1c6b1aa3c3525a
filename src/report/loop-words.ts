import { formatCount, listSome, plural } from '../support/words.ts';
import type { Attempt, Count, Loop, LoopGoal, LoopTarget } from './loop-types.ts';

// What every rendering of the fix loop says in the same words.

export function describeGoal({ targets, command, success, fixerTimeout, forbidden }: LoopGoal): string[] {
  const printing = success ? ` and prints "${success}"` : '';
  return [
    command
      ? `Goal: \`${command}\` exits 0${printing}.`
      : 'Goal: every gate green, in one run on the final tree.',
    ...targets.map(({ name, gates, minCoverage, maxRounds, timeout }) => {
      const shown = gates.map((gate) => (gate === 'coverage' ? `coverage ${minCoverage}%` : gate));
      return `  ${name}: ${shown.join(', ')}; at most ${plural(maxRounds, 'round')}; ${timeout} s a gate`;
    }),
    `Deadline of a fixer command: ${fixerTimeout} s a round.`,
    'Forbidden fixes:',
    ...forbidden.map((rule) => `  ${rule}`),
  ];
}

export function describeStatus({ status, stop }: Pick<Loop, 'status' | 'stop'>): string {
  return stop ? `${status} (${stop})` : status;
}

export function describeTarget(target: LoopTarget): string {
  return `${describeStatus(target)}, ${target.rounds} of ${plural(target.maxRounds, 'round')} used`;
}

function describeCount({ gate, count }: Count): string {
  return gate ? `${gate} ${formatCount(count)}` : 'green';
}

export function describeAttempt({ round, by, files, before, after, undone }: Attempt): string {
  const counts = [before, after].flatMap((each) => (each ? describeCount(each) : [])).join(' → ');
  const edit = files.length > 0 ? `edited ${listSome(files)}` : 'edited nothing';
  const saved = undone?.patch ? ` The edit is in ${undone.patch}.` : '';
  return `Round ${round}, ${by}: ${counts}, ${edit}.${undone ? ` Undone: ${undone.reason}${saved}` : ''}`;
}

/** Red ones first. A target that was green all along has nothing to tell. */
export function targetsToTell({ targets }: Loop): LoopTarget[] {
  return targets
    .filter(({ stop, attempts }) => stop || attempts.length > 0)
    .sort((a, b) => Number(!a.stop) - Number(!b.stop));
}

/** The sentences that follow the targets. */
export function closingNotes({ reason, files, patch, unguarded, push }: Loop): string[] {
  return [
    reason,
    files.length > 0
      ? `Edited ${plural(files.length, 'file')}: ${listSome(files, 20)}.`
      : 'No file was edited.',
    patch && `Patch: ${patch}`,
    ...unguarded.map((guard) => `Not guarded: ${guard}`),
    push?.note,
  ].flatMap((note) => note || []);
}
