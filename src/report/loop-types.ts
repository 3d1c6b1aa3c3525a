import type { Finding } from './types.ts';

/** Gravest first: a loop whose targets stopped for several reasons reports the first. */
export const STOPS = [
  'tool-failure',
  'forbidden-fix',
  'needs-decision',
  'oscillation',
  'no-progress',
  'no-fixer',
  'budget',
] as const;

export type Stop = (typeof STOPS)[number];
export type LoopStatus = 'green' | 'escalated' | 'exhausted';

/** What the loop sets out to do, stated before it starts. */
export interface LoopGoal {
  targets: { name: string; gates: string[]; minCoverage?: number; maxRounds: number; timeout: number }[];
  /** With `--goal`: what must exit 0, and the text that it must print. */
  command?: string;
  success?: string;
  fixerTimeout: number;
  forbidden: string[];
}

/** A red gate and its findings, or for coverage its uncovered lines. Without a gate, it is green. */
export interface Count {
  gate?: string;
  count: number;
}

export interface Attempt {
  round: number;
  by: 'built-in' | 'fixer';
  files: string[];
  before: Count;
  /** Missing when the gates did not run on the edit. */
  after?: Count;
  /** Why the edit was taken back, and the patch that holds it. */
  undone?: { reason: string; patch?: string };
  /** What the fixer printed. */
  output?: string;
}

/** A package, the contract or the `--goal` command: each has its own budget, and stops alone. */
export interface LoopTarget {
  /** A package's path, or the name of a gate of the whole repository. */
  name: string;
  status: LoopStatus;
  stop?: Stop;
  rounds: number;
  maxRounds: number;
  gate?: string;
  fingerprints: string[];
  /** Those that its kept edits touched. */
  files: string[];
  attempts: Attempt[];
  reason?: string;
  /** The one thing for a person to decide. */
  decision?: string;
  hints?: string[];
}

export interface Loop {
  status: LoopStatus;
  stop?: Stop;
  /** Why it stopped, when no target says so. */
  reason?: string;
  goal: LoopGoal;
  targets: LoopTarget[];
  /** The numbers of the last run of every gate. */
  totals: string[];
  files: string[];
  /** The file that holds all kept edits, for `git apply`. */
  patch?: string;
  /** The guards that could not apply, and why. */
  unguarded: string[];
  /** In a workflow: the text of `patch`. */
  diff?: string;
  /** With `push-fixes`: the commit, if one was pushed, and what to know. */
  push?: { commit?: string; note: string };
}

/** What a fixer is told. */
export interface Brief {
  schemaVersion: 1;
  /** The absolute path of the repository, where paths and commands start. */
  root: string;
  target: string;
  gate: string;
  round: number;
  maxRounds: number;
  observed?: string;
  reason?: string;
  command?: string;
  output?: string;
  findings: Finding[];
  /** Ranked by uncovered lines. */
  underCovered: { file: string; uncovered: number; lines: string[] }[];
  attempts: Attempt[];
  rules: string[];
  forbidden: string[];
}
