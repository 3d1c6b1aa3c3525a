import path from 'node:path';
import type { Loop, LoopGoal } from '../report/loop-types.ts';
import { describeGoal } from '../report/loop-words.ts';
import { totalsOf } from '../report/overview.ts';
import { type Redactor, redactAll, redactor } from '../report/redact.ts';
import { inert, oneLine } from '../report/text.ts';
import type { PackageReport, Report } from '../report/types.ts';
import { emptyReport, gatesOf, undetermined, withVerdicts } from '../report/verdict.ts';
import type { CheckOptions, Target } from '../run/check.ts';
import { SETTINGS_FILE } from '../settings/load.ts';
import { describeError } from '../support/errors.ts';
import { withScratchFolder } from '../support/scratch.ts';
import { commandGoal, type GoalCommand } from './goal/command.ts';
import { gatesGoal } from './goal/gates.ts';
import type { Goal } from './goal/goal.ts';
import { whatIsLeftOut } from './left-out.ts';
import { keptFiles, outcomeOf } from './outcome.ts';
import { workOn } from './round.ts';
import { FORBIDDEN } from './rules.ts';
import { createSession, type Fixer, type Session } from './session.ts';
import { dueIn } from './standing.ts';
import { tidy } from './tidy.ts';
import { openWorkbench } from './tree/workbench.ts';

export interface LoopOptions extends CheckOptions {
  /** Replaces the gates. */
  goal?: GoalCommand;
  fixer?: Fixer;
  /** Leaves the fixes in the patch alone, and the tree as it was. */
  putBack?: boolean;
  /** Hears the goal, and then each step. */
  say(line: string): void;
}

export interface LoopResult {
  /** Of the tree as it was found. */
  first: Report;
  /** Of the repaired tree. */
  final: Report;
  loop: Loop;
  /** Set when `final` rests on more than the patch. */
  leftOut?: string;
  /** Masks what the loop kept out of its own report. */
  redact: Redactor;
}

export async function goalOf(
  target: Target,
  options: Omit<LoopOptions, 'say'>,
): Promise<Goal & { stated: LoopGoal }> {
  const goal = options.goal ? commandGoal(target, options.goal, options) : await gatesGoal(target, options);
  const fixerTimeout = target.configuration.settings['fixer-timeout'];
  return { ...goal, stated: { ...goal.statement, fixerTimeout, forbidden: FORBIDDEN } };
}

/** Repairs until every gate is green or every red target has stopped. */
export async function runLoop(target: Target, options: LoopOptions): Promise<LoopResult> {
  const { repository, configuration } = target;
  const { signal, fixer, putBack = false } = options;
  const goal = await goalOf(target, options);
  const redact = redactor([...(options.secrets ?? []), ...goal.secrets]);
  const say = (line: string) => options.say(inert(oneLine(redact(line))));
  for (const line of describeGoal(goal.stated)) say(line);

  return withScratchFolder(async (scratch) => {
    const settingsFile = configuration.file ?? path.join(repository.dir, SETTINGS_FILE);
    const opened = await openWorkbench(repository, scratch, [settingsFile, ...goal.protectedFiles]).then(
      (bench) => ({ bench, error: undefined }),
      (error) => ({ bench: undefined, error }),
    );
    const workbench = () => {
      if (opened.bench) return opened.bench;
      throw opened.error;
    };
    const session = createSession({ target, goal, signal, redact, say, fixer, workbench });
    const fail = (reason: string) => {
      session.ended = { stop: 'tool-failure', reason };
    };
    await drive(session).catch((error) => fail(describeError(error)));
    const final = await session.look().catch((error) => {
      if (!session.first) throw error;
      fail(describeError(error));
      return unobserved(session.first);
    });
    if (signal.aborted) fail('The loop was cancelled. Run it again.');
    const fixes = await opened.bench?.finish([...session.tracks.values()].flatMap(keptFiles), putBack);
    const leftOut = await whatIsLeftOut(fixes?.ignored ?? [], target).catch(describeError);
    const { command, success } = goal.stated;
    const loop = {
      ...outcomeOf(session, final),
      goal: { ...goal.stated, ...redactAll({ command, success }, redact) },
      totals: totalsOf(final),
      files: fixes?.files ?? [],
      patch: fixes?.patch,
      unguarded: [...goal.unguarded, ...(leftOut ? [leftOut] : [])],
    };
    return { first: session.first ?? final, final, loop, leftOut, redact };
  });
}

/** The packages of an earlier report, for a tree on which the gates could not run. */
function unobserved({ packages }: Report): Report {
  const unknown = undetermined('The gates could not run on the final tree.');
  const gatesUnknown = (pkg: PackageReport) =>
    Object.fromEntries(gatesOf(pkg).map(([gate]) => [gate, unknown]));
  return withVerdicts({
    ...emptyReport(),
    packages: packages.map((pkg) => ({ ...pkg, gates: gatesUnknown(pkg) })),
  });
}

async function drive(session: Session): Promise<void> {
  const turns = new Map(session.goal.order.map((key, turn) => [key, turn]));
  while (!session.ended && !session.signal.aborted) {
    await tidy(session);
    const open = dueIn(await session.look())
      .sort((a, b) => (turns.get(a) ?? 0) - (turns.get(b) ?? 0))
      .map(session.trackOf)
      .filter((track) => !track.halt);
    if (open.length === 0) return;
    for (const track of open) await workOn(track, session);
  }
}

/** The report of `green-gate fix`: the final tree's, and undetermined when a tool failed. */
export function reportOf({ final, loop }: LoopResult): Report {
  if (loop.stop !== 'tool-failure') return { ...final, loop };
  const reason = final.reason ?? 'The fix loop stopped on a tool failure.';
  return { ...final, verdict: 'undetermined', reason, loop };
}
