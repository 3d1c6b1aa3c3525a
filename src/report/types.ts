import type { GateName } from '../gates/names.ts';
import type { ContractResult } from './contract-types.ts';
import type { Loop } from './loop-types.ts';
import type { CoverageRecording, ShardRecord } from './shard.ts';

// Paths are relative to the repository's root, with `/`. Lines and columns start at 1; ranges include their end.

export type Verdict = 'pass' | 'fail' | 'undetermined' | 'blocked' | 'not-applicable';
export type RunVerdict = 'pass' | 'fail' | 'undetermined';
export type Severity = 'error' | 'warning' | 'info';

export interface Finding {
  /** Survives edits elsewhere in the file, and differs between two like findings. */
  id: string;
  fingerprint: string;
  severity: Severity;
  /** Whether this finding keeps its gate from passing. */
  blocking: boolean;
  file: string;
  line: number;
  endLine?: number;
  column?: number;
  endColumn?: number;
  message: string;
  /** What a test or a tool printed. */
  output?: string;
  /** A unified diff that mends the finding. */
  diff?: string;
  /** Reproduces this finding alone, from the repository's root. */
  command?: string;
  /** With a base: whether the change brought it. */
  status?: 'new' | 'existing';
  /** Its line in the pull request's head, where that differs because a merge commit was checked. */
  headLine?: number;
  /** The team's reason, when its id is listed under `accepted`. */
  accepted?: string;
}

export interface GateResult {
  verdict: Verdict;
  /** Always there unless the verdict is `pass` or `fail`: the cause and the remedy. */
  reason?: string;
  /** What a tool printed, when it is the evidence for `reason`. */
  output?: string;
  /** The numbers that were observed, in a few words. */
  observed?: string;
  findings: Finding[];
  /** What a reader should know beside the numbers. Notes never change a verdict. */
  notes?: string[];
  /** Reproduces the gate, from the repository's root. */
  command?: string;
  seconds?: number;
}

export interface AnalyzeResult extends GateResult {
  files?: number;
  errors?: number;
  warnings?: number;
  infos?: number;
}

export interface FormatResult extends GateResult {
  files?: number;
  changed?: number;
}

export interface EngineUse {
  engine: 'group' | 'stock' | 'bundle';
  files: string[];
  reason: string;
}

export interface TestResult extends GateResult {
  passed?: number;
  failed?: number;
  skipped?: number;
  flaky?: number;
  /** Test files that were skipped whole, meant for another platform, or not selected. */
  filesNotRun?: string[];
  goldenFailures?: string[];
  engines?: EngineUse[];
}

export interface FileCoverage {
  file: string;
  covered: number[];
  uncovered: number[];
}

export interface CoverageResult extends GateResult {
  linesHit?: number;
  linesFound?: number;
  target?: number;
  /** Ranked by uncovered lines. The figures and the lcov file come from these alone. */
  files?: FileCoverage[];
  /** Files for another platform. */
  notMeasured?: string[];
  /** With a base: the coverable lines that the change added or edited. */
  patch?: { linesHit: number; linesFound: number; target?: number };
  /** Only in a shard's report, in place of the figures. */
  recording?: CoverageRecording;
}

export type NewTestResult = 'meaningful' | 'needs-new-code' | 'vacuous' | 'could-not-determine';

export interface VacuityResult extends GateResult {
  counts?: Record<NewTestResult, number>;
  /** Each new test. `detail` is what it failed with, or why it was not measured. */
  tests?: { file: string; line: number; test: string; result: NewTestResult; detail: string }[];
}

/** `setup` is no gate, but it can fail a package, and is reported like one. */
export interface GateResults extends Partial<Record<GateName | 'setup', GateResult>> {
  analyze?: AnalyzeResult;
  format?: FormatResult;
  test?: TestResult;
  coverage?: CoverageResult;
  vacuity?: VacuityResult;
}

export interface PackageReport {
  name: string;
  path: string;
  runner: 'dart' | 'flutter';
  verdict: Verdict;
  gates: GateResults;
  seconds: number;
}

export interface Report {
  schemaVersion: 1;
  verdict: RunVerdict;
  /** Why the run cannot pass, when no gate says so. */
  reason?: string;
  commit?: string;
  /** The commit that the change was compared with. */
  base?: string;
  packages: PackageReport[];
  /** What the change does to checks outside any checked package, such as our own settings. */
  integrity?: GateResult;
  contract?: ContractResult;
  /** With `--goal`: the command's result, in place of any package's. */
  goal?: GateResult;
  loop?: Loop;
  /** Only in a shard's report, which is never a pass. */
  shard?: ShardRecord;
  skipped: { path: string; reason: string }[];
  warnings: string[];
  seconds: number;
}

export interface Plan extends Pick<Report, 'skipped' | 'warnings'> {
  packages: (Pick<PackageReport, 'name' | 'path' | 'runner'> & {
    steps: { step: string; commands: string[] }[];
  })[];
  contract?: { file: string; steps: Plan['packages'][number]['steps'] };
}
