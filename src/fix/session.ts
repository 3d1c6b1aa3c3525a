import type { Attempt, Brief } from '../report/loop-types.ts';
import type { Redactor } from '../report/redact.ts';
import type { Report } from '../report/types.ts';
import type { Target } from '../run/check.ts';
import { getOrCreate } from '../support/once.ts';
import type { Goal } from './goal/goal.ts';
import type { Halt, State } from './progress.ts';
import { isPackageKey, nameOf } from './standing.ts';
import type { Workbench } from './tree/workbench.ts';

export interface FixerAnswer {
  output?: string;
  /** What it needs from a person. */
  decision?: string;
  /** How it ended, if not well. */
  failure?: string;
}

/** Edits the working tree as a brief asks. It answers soon after the loop's signal aborts. */
export type Fixer = (brief: Brief) => Promise<FixerAnswer>;

/** What the loop remembers of one target. */
export interface Track {
  key: string;
  maxRounds: number;
  /** The fixer's turns. Built-in fixes belong to the turn that they precede or follow. */
  rounds: number;
  history: (State | undefined)[];
  attempts: Attempt[];
  /** Whether the built-in fixes have had their try since a fixer's last edit. */
  isTidied?: boolean;
  halt?: Halt;
}

interface Parts {
  target: Target;
  goal: Goal;
  signal: AbortSignal;
  redact: Redactor;
  say(line: string): void;
  fixer?: Fixer;
  /** Throws if there is none, which matters only once something needs repair. */
  workbench(): Workbench;
}

export type Session = ReturnType<typeof createSession>;

/** The state of one loop. */
export function createSession(parts: Parts) {
  const { goal, target } = parts;
  const tracks = new Map<string, Track>();
  const budgets = new Map(goal.statement.targets.map(({ name, maxRounds }) => [name, maxRounds]));
  let latest: { report: Report; only?: string } | undefined;
  const trackOf = (key: string): Track =>
    getOrCreate(tracks, key, () => {
      const maxRounds = budgets.get(nameOf(key)) ?? target.configuration.settings['max-rounds'];
      return { key, maxRounds, rounds: 0, history: [], attempts: [] };
    });

  async function observe(only?: string): Promise<Report> {
    const report = await goal.observe(only);
    session.first ??= report;
    return report;
  }

  /** Running `setup` is the repair for stale generated files, so they are part of the fix. */
  function adoptRegenerated({ packages }: Report): boolean {
    const stale = packages.filter(({ gates }) => gates.setup?.verdict === 'fail');
    for (const { path, gates } of stale) {
      const files = gates.setup?.findings.map(({ file }) => file) ?? [];
      const { attempts, rounds } = trackOf(path);
      attempts.push({
        round: rounds || 1,
        by: 'built-in',
        files,
        before: { gate: 'setup', count: files.length },
      });
    }
    return stale.length > 0;
  }

  const session = {
    ...parts,
    tracks,
    trackOf,
    /** Of the tree as the loop found it. */
    first: undefined as Report | undefined,
    /** Set when no target can go on. */
    ended: undefined as Halt | undefined,
    /** Call it whenever the tree may have changed, and the function that it returns once that is undone. */
    forget(): () => void {
      const earlier = latest;
      latest = undefined;
      return () => {
        latest = earlier;
      };
    },
    /** The gates of the present tree: at least those of this target, or all. */
    async look(key?: string): Promise<Report> {
      const only = key && isPackageKey(key) && goal.statement.targets.length > 1 ? key : undefined;
      if (latest && (latest.only === undefined || latest.only === only)) return latest.report;
      const report = await observe(only);
      latest = { only, report: adoptRegenerated(report) ? await observe(only) : report };
      return latest.report;
    },
  };
  return session;
}
