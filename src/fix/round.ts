import { formatRange, uncoveredRanges } from '../report/coverage.ts';
import type { Attempt, Brief } from '../report/loop-types.ts';
import type { CoverageResult } from '../report/types.ts';
import { guard } from './guards.ts';
import { toldAttempts } from './outcome.ts';
import { type Halt, whyStuck } from './progress.ts';
import { FORBIDDEN, RULES } from './rules.ts';
import type { Fixer, Session, Track } from './session.ts';
import { countOf, dueIn, isPackageKey, nameOf, type Red, standingsOf } from './standing.ts';
import { tidy } from './tidy.ts';

/** Repairs one target, round by round, until it is green or stops. */
export async function workOn(track: Track, session: Session): Promise<void> {
  while (!track.halt && !session.ended && !session.signal.aborted) {
    const isPackage = isPackageKey(track.key);
    await tidy(session, isPackage ? track.key : undefined);
    const report = await session.look(track.key);
    if (!isPackage && !dueIn(report).includes(track.key)) return;
    const red = standingsOf(report).get(track.key);
    if (!red) return void track.history.push(undefined);
    track.halt ??= whyHalt(track, red);
    if (track.halt) return;
    track.halt = session.fixer
      ? await fixerRound(track, red, session.fixer, session)
      : { stop: 'no-fixer', reason: 'No built-in fix mends what is left, and there is no fixer.' };
  }
}

function whyHalt({ history, rounds, maxRounds }: Track, red: Red): Halt | undefined {
  if (red.result.verdict !== 'fail') return unmeasured(red);
  const spent: Halt = { stop: 'budget', reason: `All ${maxRounds} of its rounds are used.` };
  return whyStuck(history, red) ?? (rounds >= maxRounds ? spent : undefined);
}

function unmeasured({ gate, result }: Red): Halt {
  return { stop: 'tool-failure', reason: `The ${gate} gate is ${result.verdict}. ${result.reason}` };
}

async function fixerRound(track: Track, red: Red, fixer: Fixer, session: Session): Promise<Halt | undefined> {
  const round = track.rounds + 1;
  const end = await session.workbench().begin();
  session.say(
    `${nameOf(track.key)}: round ${round} of ${track.maxRounds}, the fixer is at work on ${red.gate}`,
  );
  const { output, decision, failure } = await fixer(briefOf(track, red, session));
  const recall = session.forget();
  const edit = await end();
  const attempt: Attempt = { round, by: 'fixer', files: edit.files, before: countOf(red), output };
  track.attempts.push(attempt);
  track.history.push(red);

  if (failure) session.ended = { stop: 'tool-failure', reason: failure };
  const rejection = session.ended ?? (await guard(edit, session, red));
  if (rejection) {
    attempt.undone = { reason: rejection.reason, patch: await edit.undo() };
    recall();
    if (rejection.stop !== 'tool-failure') track.rounds = round;
    return rejection;
  }
  for (const each of session.tracks.values()) each.isTidied = false;
  const after = standingsOf(await session.look(track.key)).get(track.key);
  attempt.after = countOf(after);
  if (after?.result.verdict === 'undetermined') return unmeasured(after);
  track.rounds = round;
  if (!decision || !after) return undefined;
  return { stop: 'needs-decision', reason: 'The fixer needs a decision.', decision };
}

function briefOf(track: Track, red: Red, { target, redact }: Session): Brief {
  const { key, rounds, maxRounds } = track;
  const { gate, findings, result } = red;
  const { observed, reason, command, output } = result;
  const files = gate === 'coverage' ? ((result as CoverageResult).files ?? []) : [];
  const blocking = new Set(findings.map(({ file }) => file));
  const underCovered = files
    .filter(({ file }) => blocking.has(file))
    .map((each) => ({
      file: each.file,
      uncovered: each.uncovered.length,
      lines: uncoveredRanges(each).map(formatRange),
    }));
  return {
    schemaVersion: 1,
    root: target.repository.root,
    target: nameOf(key),
    ...{ gate, round: rounds + 1, maxRounds, observed, reason, command, output, findings, underCovered },
    attempts: toldAttempts(track, redact),
    rules: RULES,
    forbidden: FORBIDDEN,
  };
}
