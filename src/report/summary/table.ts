import { GATE_NAMES } from '../../gates/names.ts';
import { formatCount, formatSeconds } from '../../support/words.ts';
import { percentOf } from '../coverage.ts';
import { observedOf } from '../overview.ts';
import type { CoverageResult, GateResult, PackageReport, Verdict } from '../types.ts';
import { gatesOf } from '../verdict.ts';
import { code, escapeHtml } from './html.ts';

export const ICONS: Record<Verdict, string> = {
  pass: '✅',
  fail: '❌',
  undetermined: '⚠️',
  blocked: '⏸️',
  'not-applicable': '➖',
};

/** The gates that get a column: those that any of these packages has. */
export function columnsOf(packages: PackageReport[]): string[] {
  return ['setup', ...GATE_NAMES].filter((gate) => packages.some((pkg) => gate in pkg.gates));
}

export function headerRow(gates: string[]): string {
  const titles = ['package', ...gates, 'time'].map((name) =>
    name.replace(/^./, (first) => first.toUpperCase()),
  );
  return `<tr>${titles.map((title) => `<th align="left">${title}</th>`).join('')}</tr>\n`;
}

export function packageRow(pkg: PackageReport, gates: string[]): string {
  const results = new Map(gatesOf(pkg));
  const cells = [
    `${ICONS[pkg.verdict]}&nbsp;<b>${code(pkg.name)}</b>${pkg.path === '.' ? '' : `<br><sub>${escapeHtml(pkg.path)}</sub>`}`,
    ...gates.map((gate) => cellOf(results.get(gate))),
    formatSeconds(pkg.seconds).replaceAll(' ', '&nbsp;'),
  ];
  return `<tr>${cells.map((cell) => `<td>${cell}</td>`).join('')}</tr>\n`;
}

function cellOf(result: GateResult | undefined): string {
  if (!result) return '<sub>off</sub>';
  const [lead = '', ...rest] = coverageWords(result) ?? observedOf(result).split(/, | (?=in \d)/);
  const detail = result.verdict === 'not-applicable' ? result.reason : rest.join(', ');
  return `${ICONS[result.verdict]}&nbsp;${escapeHtml(lead)}${detail ? `<br><sub>${escapeHtml(detail)}</sub>` : ''}`;
}

function coverageWords({
  linesHit,
  linesFound,
  target,
  patch,
  notMeasured,
}: CoverageResult): string[] | undefined {
  if (linesHit === undefined || !linesFound) return undefined;
  const lines = (hit: number, found: number) => `${formatCount(hit)}/${formatCount(found)}`;
  return [
    `${percentOf({ linesHit, linesFound })}%`,
    `${lines(linesHit, linesFound)} lines`,
    `target ${target}%`,
    ...(patch?.linesFound ? [`patch ${lines(patch.linesHit, patch.linesFound)}`] : []),
    ...(notMeasured?.length ? [`${formatCount(notMeasured.length)} not measured`] : []),
  ];
}
