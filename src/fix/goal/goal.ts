import type { LoopGoal } from '../../report/loop-types.ts';
import type { Report } from '../../report/types.ts';

/** What a loop drives to green: the gates, or one command. */
export interface Goal {
  statement: Pick<LoopGoal, 'targets' | 'command' | 'success'>;
  /** The packages' paths, each after those that it depends on. */
  order: string[];
  /** Absolute paths of what defines green, and so is no fixer's to edit. */
  protectedFiles: string[];
  /** The guards that cannot apply, and why. */
  unguarded: string[];
  /** Values to keep out of briefs and reports. */
  secrets: string[];
  /** Runs every gate afresh: of the package at this path, or of all. */
  observe(only?: string): Promise<Report>;
}
