import { type Attempt, type LoopStatus, type LoopTarget, STOPS, type Stop } from '../report/loop-types.ts';
import type { Redactor } from '../report/redact.ts';
import type { Report } from '../report/types.ts';
import { coverageHints } from './coverage-hints.ts';
import type { Halt } from './progress.ts';
import { DECISIONS } from './rules.ts';
import type { Session, Track } from './session.ts';
import { nameOf, standingsOf } from './standing.ts';

export function keptFiles({ attempts }: Track): string[] {
  return [...new Set(attempts.flatMap(({ files, undone }) => (undone ? [] : files)))].sort();
}

/** Only free text is redacted: a `dart-define` may well be `test`, which is also a gate's name. */
export function toldAttempts({ attempts }: Track, redact: Redactor): Attempt[] {
  return attempts.map(({ output, undone, ...rest }) => ({
    ...rest,
    output: output && redact(output),
    undone: undone && { ...undone, reason: redact(undone.reason) },
  }));
}

function statusOf(stop: Stop | undefined): { status: LoopStatus; stop?: Stop } {
  return { status: stop ? (stop === 'budget' ? 'exhausted' : 'escalated') : 'green', stop };
}

function gravest(stops: (Stop | undefined)[]): Stop | undefined {
  return STOPS.find((stop) => stops.includes(stop));
}

/** How the loop and each target ended. Only `final`, a run of every gate on the final tree, makes anything green. */
export function outcomeOf(session: Session, final: Report) {
  const { ended, tracks, redact } = session;
  const standings = [...standingsOf(final)];
  const blocker = gravest(standings.map(([key, red]) => red && tracks.get(key)?.halt?.stop));
  const waiting: Halt = ended ?? {
    stop: blocker ?? 'tool-failure',
    reason: 'Its turn comes when every package is green.',
    decision: 'Make the packages green first.',
  };
  const packages = new Map(final.packages.map((pkg) => [pkg.path, pkg]));
  const targets = standings.map(([key, red]): LoopTarget => {
    const track = session.trackOf(key);
    const halt = red && (track.halt ?? waiting);
    const pkg = red?.gate === 'coverage' ? packages.get(key) : undefined;
    return {
      name: nameOf(key),
      ...statusOf(halt?.stop),
      rounds: halt?.stop === 'tool-failure' ? track.rounds : track.rounds || 1,
      maxRounds: track.maxRounds,
      gate: red?.gate,
      fingerprints: red?.findings.map(({ fingerprint }) => fingerprint) ?? [],
      files: keptFiles(track),
      attempts: toldAttempts(track, redact),
      reason: halt && redact(halt.reason),
      decision: halt && (halt.decision ? redact(halt.decision) : DECISIONS[halt.stop]),
      hints: pkg && coverageHints(session.target.repository.root, pkg),
    };
  });
  const stop = gravest([ended?.stop, ...targets.map((each) => each.stop)]);
  const cause = ended && redact(ended.reason);
  const isTold = targets.some(({ reason }) => reason === cause);
  if (stop || final.verdict === 'pass')
    return { ...statusOf(stop), reason: isTold ? undefined : cause, targets };
  return { ...statusOf('tool-failure'), reason: final.reason, targets };
}
