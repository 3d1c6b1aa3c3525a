import { formatCount, listSome, plural, shorten } from '../../support/words.ts';
import { formatRange, type LineRange, uncoveredRanges } from '../coverage.ts';
import { byUrgency, observedOf, titleOf } from '../overview.ts';
import type { CoverageResult, FileCoverage, Finding, Report } from '../types.ts';
import { isRed, type Section } from '../verdict.ts';
import { code, escapeHtml, folded, link, pre, prose } from './html.ts';
import { ICONS } from './table.ts';

/** The address of some lines of a file, if the code can be linked to. */
export type LinkTo = (file: string, lines: LineRange) => string | undefined;

/** A folded block, whose items can be left out one by one. */
export interface Block {
  /** Rendered only when there may be room for them. */
  items: (() => string)[];
  wrap(items: string[]): string;
}

const MAX_RANGES = 60;
const MAX_DIFF_CHARACTERS = 10_000;

export function sectionBlock(section: Section, linkTo: LinkTo, isOpen: boolean): Block {
  const { result } = section;
  const files = new Map(
    (section.gate === 'coverage' ? (result as CoverageResult).files : [])?.map((each) => [each.file, each]),
  );
  const title = `${ICONS[result.verdict]} <b>${escapeHtml(titleOf(section))}</b> · ${escapeHtml(observedOf(result))}`;
  const before = [
    result.reason && `<p>${prose(shorten(result.reason, 4000))}</p>`,
    result.output && pre(shorten(result.output, 8000)),
  ];
  const after = [
    ...(result.notes ?? []).map((note) => `<p>${prose(note)}</p>`),
    isRed(result.verdict) && result.command && `<p>Reproduce with ${code(result.command)}</p>`,
  ];
  const items = result.findings
    .toSorted(byUrgency)
    .map((finding) => () => findingItem(finding, files.get(finding.fingerprint), linkTo));
  return {
    items,
    wrap: (shown) =>
      folded(title, [...before, list(shown, items.length), ...after].filter(Boolean).join(''), isOpen),
  };
}

function list(shown: string[], total: number): string {
  const more =
    total > shown.length
      ? `<li>… and ${formatCount(total - shown.length)} more in the JSON report.</li>`
      : '';
  return total > 0 ? `<ul>\n${shown.join('')}${more}</ul>` : '';
}

function findingItem(finding: Finding, coverage: FileCoverage | undefined, linkTo: LinkTo): string {
  if (coverage) return coverageItem(coverage, linkTo);
  const { file, line, endLine = line, message, output, diff, command, accepted } = finding;
  const tags = [!finding.blocking && finding.severity, finding.status, `id ${finding.id}`].filter(Boolean);
  const parts = [
    `${link(code(shorten(finding.fingerprint, 1000)), linkTo(file, [line, endLine]))} <sub>${tags.join(' · ')}</sub>`,
    message.includes('\n') || output ? pre(shorten(message, 4000)) : `<br>${prose(shorten(message, 4000))}`,
    accepted && `<br><b>Accepted:</b> ${escapeHtml(shorten(accepted, 1000))}`,
    diff && pre(shorten(diff, MAX_DIFF_CHARACTERS), 'diff'),
    output &&
      folded(
        'Output and command',
        pre(output) + (command ? pre(shorten(command, 2000), 'sh') : ''),
      ).trimEnd(),
  ];
  return `<li>${parts.filter(Boolean).join('')}</li>\n`;
}

function coverageItem(coverage: FileCoverage, linkTo: LinkTo): string {
  const ranges = uncoveredRanges(coverage).map((range) =>
    link(formatRange(range), linkTo(coverage.file, range)),
  );
  return `<li>${code(coverage.file)} ${plural(coverage.uncovered.length, 'line')} not covered: ${listSome(ranges, MAX_RANGES)}</li>\n`;
}

function listBlock(title: string, items: (() => string)[], isOpen = false): Block[] {
  return items.length > 0
    ? [{ items, wrap: (shown) => folded(title, list(shown, items.length), isOpen) }]
    : [];
}

/** What is worth knowing, and keeps nothing from passing. */
export function asideBlocks({ packages, warnings, skipped }: Report, linkTo: LinkTo): Block[] {
  const item = (html: string) => () => `<li>${html}</li>\n`;
  const tolerated = packages
    .flatMap(({ gates }) => (gates.coverage?.verdict === 'pass' ? (gates.coverage.files ?? []) : []))
    .filter((file) => file.uncovered.length > 0)
    .sort((a, b) => b.uncovered.length - a.uncovered.length);
  const engines = packages.flatMap((pkg) =>
    (pkg.gates.test?.engines ?? []).map(({ engine, files, reason }) =>
      item(`${code(pkg.path)} ${plural(files.length, 'file')} on <b>${engine}</b>: ${escapeHtml(reason)}`),
    ),
  );
  return [
    ...listBlock(
      `⚠️ ${plural(warnings.length, 'warning')}`,
      warnings.map((warning) => item(prose(warning))),
      true,
    ),
    ...listBlock(
      'Uncovered lines within the target',
      tolerated.map((file) => () => coverageItem(file, linkTo)),
    ),
    ...listBlock(
      `${plural(skipped.length, 'folder')} left out`,
      skipped.map(({ path, reason }) => item(`${code(path)} ${escapeHtml(reason)}`)),
    ),
    ...listBlock('Test engines', engines),
  ];
}
