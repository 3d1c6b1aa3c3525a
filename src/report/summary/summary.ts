import { interleave } from '../../support/collections.ts';
import { plural, shorten } from '../../support/words.ts';
import { criteriaBlocks } from '../contract.ts';
import { loopSummaryBlocks } from '../loop-summary.ts';
import { observedOf, sectionsToTell, totalsOf, VERDICT_WORDS } from '../overview.ts';
import type { Report } from '../types.ts';
import { isRed, sectionsOf } from '../verdict.ts';
import { asideBlocks, type Block, type LinkTo, sectionBlock } from './details.ts';
import { escapeHtml, pre } from './html.ts';
import { columnsOf, headerRow, ICONS, packageRow } from './table.ts';

/** GitHub drops a larger summary whole. */
export const MAX_SUMMARY_BYTES = 1024 * 1024;
/** For the closing words, and for text that grows when the runner masks a secret in it. */
const RESERVE_BYTES = 2000;
const OPEN_SECTIONS = 3;

export interface SummaryOptions {
  linkTo?: LinkTo;
  limit?: number;
}

/** The job summary. It never exceeds `limit` bytes, and says what it left out to fit. */
export function renderSummary(
  report: Report,
  { linkTo = () => undefined, limit = MAX_SUMMARY_BYTES }: SummaryOptions = {},
): string {
  let room = limit - RESERVE_BYTES;
  const fits = (html: string, keepFree = 0) => {
    const size = Buffer.byteLength(html);
    if (size > room - keepFree) return false;
    room -= size;
    return true;
  };

  const head = heading(report);
  fits(head);
  const gates = columnsOf(report.packages);
  const redFirst = report.packages.toSorted((a, b) => Number(isRed(b.verdict)) - Number(isRed(a.verdict)));
  const rows = redFirst.map((pkg) => packageRow(pkg, gates)).filter((row) => fits(row, limit / 2));

  const all = [
    ...criteriaBlocks(report.contract),
    ...loopSummaryBlocks(report.loop),
    ...sectionsToTell(report).map((section, index) =>
      sectionBlock(section, linkTo, index < OPEN_SECTIONS && isRed(section.result.verdict)),
    ),
    ...asideBlocks(report, linkTo),
  ];
  const keepForItems = room / 3;
  const shown = new Map<Block, string[]>(
    all.filter((block) => fits(block.wrap([]), keepForItems)).map((block) => [block, []]),
  );
  // In turn, so that one package's flood cannot crowd out another's single failure.
  for (const { items, render } of interleave(
    [...shown].map(([block, items]) => block.items.map((render) => ({ items, render }))),
  )) {
    if (room < 200) break;
    const item = render();
    if (fits(item)) items.push(item);
  }

  const missingItems = all.reduce(
    (count, block) => count + block.items.length - (shown.get(block)?.length ?? 0),
    0,
  );
  const missing = Object.entries({
    package: redFirst.length - rows.length,
    section: all.length - shown.size,
    item: missingItems,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => plural(count, what));
  return [
    head,
    rows.length > 0 ? `<table>\n${headerRow(gates)}${rows.join('')}</table>\n` : '',
    ...[...shown].map(([block, items]) => block.wrap(items)),
    missing.length > 0
      ? `<p>Left out to fit this page: ${missing.join(', ')}. The JSON report has everything.</p>\n`
      : '',
  ].join('');
}

function heading(report: Report): string {
  const wide = sectionsOf(report).filter(({ pkg }) => !pkg);
  return [
    `<h2>${ICONS[report.verdict]} Green Gate: ${VERDICT_WORDS[report.verdict]}</h2>`,
    `<p>${totalsOf(report).map(escapeHtml).join(' · ')}</p>`,
    ...wide.map(
      ({ gate, result }) =>
        `<p>${ICONS[result.verdict]} <b>${gate}</b> · ${escapeHtml(shorten(observedOf(result), 300))}</p>`,
    ),
    `${report.reason ? pre(shorten(report.reason, 4000)) : ''}`,
  ]
    .filter(Boolean)
    .map((html) => `${html}\n`)
    .join('');
}
