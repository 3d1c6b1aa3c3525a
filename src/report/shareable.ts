import { redactor } from './redact.ts';
import type { CoverageResult, Finding, GateResult, Report } from './types.ts';
import { gatesOf } from './verdict.ts';

/** Gates whose messages are about source text alone. Any other may quote what the user's code printed. */
const READ_ONLY_SOURCE = new Set(['setup', 'analyze', 'format', 'coverage', 'integrity', 'complexity']);
/** Shorter values are ordinary words more often than secrets. */
const MIN_SECRET_LENGTH = 8;

export type Shareable = Report & { isShareable: true };

/**
 * The report for places where nobody masks secrets: without anything that a test, `setup` or a fixer printed.
 * Fields are let in by name, so one that is added to the report stays out. A test's name is computed by the
 * test, so the values of `environment` are masked in it.
 */
export function shareable(report: Report, environment = process.env): Shareable {
  const mask = redactor(
    Object.entries(environment).flatMap(([name, value = '']) =>
      value.length >= MIN_SECRET_LENGTH && !/^(INPUT|RUNNER|GITHUB)_(?!.*TOKEN)/.test(name) ? value : [],
    ),
  );
  const ofFinding = (gate: string, finding: Finding): Finding => ({
    ...pick(finding, 'id', 'severity', 'blocking', 'status', 'accepted'),
    ...pick(finding, 'file', 'line', 'endLine', 'column', 'endColumn', 'headLine'),
    fingerprint: finding.fingerprint.replace(/::.*/s, mask),
    message: READ_ONLY_SOURCE.has(gate) ? finding.message : "The job's summary has the message.",
  });
  const ofGate = (gate: string, result: GateResult): GateResult => ({
    ...numbersOf(result),
    ...(gate === 'coverage' && pick(result as CoverageResult, 'files', 'patch', 'notMeasured')),
    ...pick(result, 'verdict', 'observed'),
    reason: result.reason && "The job's summary says why.",
    findings: result.findings.map((finding) => ofFinding(gate, finding)),
  });
  return {
    ...pick(report, 'schemaVersion', 'verdict', 'commit', 'base', 'seconds'),
    isShareable: true,
    reason: report.reason && "The run could not be completed. The job's summary says why.",
    packages: report.packages.map((pkg) => ({
      ...pick(pkg, 'name', 'path', 'runner', 'verdict', 'seconds'),
      gates: Object.fromEntries(gatesOf(pkg).map(([gate, result]) => [gate, ofGate(gate, result)])),
    })),
    integrity: report.integrity && ofGate('integrity', report.integrity),
    contract: report.contract && ofGate('contract', report.contract),
    skipped: [],
    warnings: [],
  };
}

function pick<From, Key extends keyof From>(from: From, ...keys: Key[]): Pick<From, Key> {
  return Object.fromEntries(keys.map((key) => [key, from[key]])) as Pick<From, Key>;
}

function numbersOf(result: GateResult): Record<string, unknown> {
  return Object.fromEntries(Object.entries(result).filter(([, value]) => typeof value === 'number'));
}
