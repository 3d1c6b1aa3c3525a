import { formatCount, formatSeconds, shorten } from '../support/words.ts';
import { criteriaLines } from './contract.ts';
import { loopBlocks } from './loop-terminal.ts';
import { byUrgency, headlineOf, observedOf, sectionsToTell, titleOf, totalsOf } from './overview.ts';
import { inert, oneLine, printable } from './text.ts';
import type { Finding, PackageReport, Plan, Report, Verdict } from './types.ts';
import { gatesOf, isRed, type Section } from './verdict.ts';

export type Paint = (style: 'green' | 'red' | 'yellow' | 'dim' | 'bold', text: string) => string;
export const plain: Paint = (_style, text) => text;

const MAX_FINDINGS = 20;
const MAX_OUTPUT_CHARACTERS = 2500;
const MARKS: Record<Verdict, [string, Parameters<Paint>[0]]> = {
  pass: ['✓', 'green'],
  fail: ['✗', 'red'],
  undetermined: ['?', 'yellow'],
  blocked: ['·', 'dim'],
  'not-applicable': ['–', 'dim'],
};

export function markOf(verdict: Verdict, paint: Paint): string {
  return paint(MARKS[verdict][1], MARKS[verdict][0]);
}

export function packageLine(pkg: PackageReport, paint: Paint): string {
  const place = pkg.path === '.' ? pkg.name : pkg.path;
  return inert(
    `${markOf(pkg.verdict, paint)} ${paint('bold', oneLine(place))} ${paint('dim', formatSeconds(pkg.seconds))}`,
  );
}

export function renderTerminal(report: Report, paint: Paint = plain): string {
  const table = report.packages.flatMap((pkg) => [
    packageLine(pkg, paint),
    ...gatesOf(pkg).map(([gate, result]) => {
      const why =
        result.verdict === 'not-applicable' || result.verdict === 'blocked' ? `: ${result.reason}` : '';
      return `  ${markOf(result.verdict, paint)} ${gate.padEnd(10)} ${oneLine(observedOf(result) + why)}`;
    }),
  ]);
  const mark = markOf(report.shard?.isClean ? 'blocked' : report.verdict, paint);
  const verdict = `${mark} ${paint('bold', headlineOf(report))}`;
  const blocks = [
    table,
    criteriaLines(report.contract, (each) => markOf(each, paint)),
    ...sectionsToTell(report).map((section) => sectionLines(section, paint)),
    asides(report, paint),
    ...loopBlocks(report.loop, paint),
    [[verdict, ...totalsOf(report)].join(' · '), ...quoted(report.reason, '  ')],
  ];
  return joinBlocks(blocks);
}

export function joinBlocks(blocks: string[][]): string {
  return inert(
    `${blocks
      .filter((lines) => lines.length > 0)
      .map((lines) => lines.join('\n'))
      .join('\n\n')}\n`,
  );
}

function asides({ skipped, warnings }: Plan | Report, paint: Paint): string[] {
  return [
    ...skipped.map(({ path, reason }) => paint('dim', oneLine(`Left out: ${path} (${reason})`))),
    ...warnings.map((warning) => `${paint('yellow', 'Warning:')} ${oneLine(warning)}`),
  ];
}

/** Every line of a user's text gets a bar, so that none can pass for ours, or for a tool's. */
export function quoted(text: string | undefined, indent: string): string[] {
  if (!text) return [];
  return printable(shorten(text.trimEnd(), MAX_OUTPUT_CHARACTERS))
    .split('\n')
    .map((line) => `${indent}│ ${line}`.trimEnd());
}

function sectionLines(section: Section, paint: Paint): string[] {
  const { result } = section;
  const shown = result.findings.toSorted(byUrgency).slice(0, MAX_FINDINGS);
  const more = result.findings.length - shown.length;
  return [
    `${markOf(result.verdict, paint)} ${paint('bold', oneLine(titleOf(section)))} ${paint('dim', oneLine(observedOf(result)))}`,
    ...quoted(result.reason, '  '),
    ...quoted(result.output, '  ').map((line) => paint('dim', line)),
    ...shown.flatMap((finding) => findingLines(finding, paint)),
    ...(more > 0 ? [`  … and ${formatCount(more)} more in the JSON report`] : []),
    ...(result.notes ?? []).map((note) => paint('dim', `  Note: ${oneLine(note)}`)),
    ...(isRed(result.verdict) && result.command ? [`  $ ${oneLine(result.command)}`] : []),
  ];
}

function findingLines(finding: Finding, paint: Paint): string[] {
  const { fingerprint, file, line, message, output, diff } = finding;
  const place = fingerprint.endsWith(`${file}:${line}`) ? undefined : `${file}:${line}`;
  const tags = [
    place,
    finding.status,
    finding.accepted && `accepted: ${finding.accepted}`,
    `id ${finding.id}`,
  ];
  const isToldInOutput = output?.includes(message);
  return [
    `  ${paint(finding.blocking ? 'red' : 'yellow', finding.severity)} ${oneLine(fingerprint)} ${paint('dim', `(${oneLine(tags.filter(Boolean).join(', '))})`)}`,
    ...quoted(isToldInOutput ? undefined : message, '    '),
    ...quoted(diff ?? output, '    '),
  ];
}

export function renderPlan(plan: Plan, paint: Paint = plain): string {
  const parts = [
    ...plan.packages.map(({ name, path, runner, steps }) => ({ path, about: `${name}, ${runner}`, steps })),
    ...(plan.contract ? [{ path: plan.contract.file, about: 'contract', steps: plan.contract.steps }] : []),
  ];
  const packages = parts.map(({ path, about, steps }) => [
    `${paint('bold', oneLine(path))} (${oneLine(about)})`,
    ...steps.flatMap(({ step, commands }) =>
      commands.map((command) => `  ${step.padEnd(10)} ${oneLine(command)}`),
    ),
  ]);
  return joinBlocks([...packages, asides(plan, paint)]);
}
