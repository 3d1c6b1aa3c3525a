import path from 'node:path';
import type { PackageSettings } from '../settings/schema.ts';

/** A setting that the repository's present checks imply. */
export interface Habit {
  key: keyof PackageSettings;
  value: unknown;
  /** The file that shows it, relative to the repository's root. */
  source: string;
  /** Whether it is only a default of the tool that the repository uses. */
  isDefault?: boolean;
}

/** What one job, command or file asks of the package in `folder`. */
export interface Usage {
  /** Relative to the repository's root. */
  folder: string;
  /** Whether it also holds for the packages below. */
  reachesDown: boolean;
  habits: Habit[];
  /** Set for a run of tests. A package takes the habits of one alone: the one that leaves out the least. */
  testRun?: { source: string; shown: string; narrowness: number };
}

/** What has no setting, and what to do about it. */
export interface Leftover {
  source: string;
  text: string;
}

/** All that is learnt from the present checks. Earlier usages beat later ones. */
export interface Survey {
  usages: Usage[];
  leftovers: Leftover[];
  /** The inputs of each step that installs an SDK. */
  dartVersions: string[];
  flutters: { version?: string; channel?: string; runsTests?: boolean }[];
  /** The workflows that use this action already, and the folders that they check. */
  ownWorkflows: { source: string; folder: string }[];
}

/** Where a job or a step stands, and the survey that it adds to. */
export interface Place {
  source: string;
  folder: string;
  survey: Survey;
}

export function leave({ source, survey }: Pick<Place, 'source' | 'survey'>, text: string): void {
  survey.leftovers.push({ source, text });
}

/** Whether the value is known only when the workflow runs. */
export function isComputed(value: unknown): boolean {
  return /\$[{(\w]/.test(JSON.stringify(value) ?? '');
}

/** Whether a folder as a workflow spells it is `target` or, with `orAbove`, holds it. Both start at the root. */
export function names(folder: string, target: string, orAbove = false): boolean {
  const relative = path.posix.relative(path.posix.join('/', folder.replaceAll('\\', '/')), `/${target}`);
  return relative === '' || (orAbove && !/^\.\.(\/|$)/.test(relative));
}
