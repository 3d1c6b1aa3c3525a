import { shorten } from '../support/words.ts';
import type { CheckReport, ContractResult, CriterionReport } from './contract-types.ts';
import { VERDICT_WORDS } from './overview.ts';
import type { Block } from './summary/details.ts';
import { code, escapeHtml, folded, prose } from './summary/html.ts';
import { ICONS } from './summary/table.ts';
import { oneLine } from './text.ts';
import type { Verdict } from './types.ts';
import { isRed } from './verdict.ts';

// A contract, criterion by criterion. Its findings are told with those of the gates.

/** A blocked check says so; the reason of any other red one is told once, with the contract's verdict. */
export function claimOf({ layer, claim, verdict }: CheckReport): string {
  const isUnmade = verdict === 'blocked' || verdict === 'not-applicable';
  return `${layer}: ${claim}${isUnmade ? ` (${VERDICT_WORDS[verdict]})` : ''}`;
}

/** For the terminal, which shows the checks of a criterion only where they say what to do. */
export function criteriaLines(
  contract: ContractResult | undefined,
  mark: (verdict: Verdict) => string,
): string[] {
  if (!contract?.criteria) return [];
  const linesOf = ({ id, text, verdict, checks }: CriterionReport) => [
    `  ${mark(verdict)} ${id.padEnd(10)} ${oneLine(text)}`,
    ...checks
      .filter((check) => isRed(check.verdict) && check.verdict !== 'blocked')
      .map((check) => `    ${mark(check.verdict)} ${oneLine(claimOf(check))}`),
  ];
  return [
    `${mark(contract.verdict)} Contract: ${oneLine(contract.title ?? '')}`,
    ...contract.criteria.flatMap(linesOf),
  ];
}

/** For the job summary. */
export function criteriaBlocks(contract: ContractResult | undefined): Block[] {
  if (!contract?.criteria) return [];
  const row = ({ id, text, verdict, checks }: CriterionReport) => {
    const made = checks.map((check) => `${ICONS[check.verdict]}&nbsp;${prose(claimOf(check))}`);
    return `<tr><td>${ICONS[verdict]}&nbsp;${code(id)}</td><td>${escapeHtml(text)}</td><td>${made.join('<br>')}</td></tr>\n`;
  };
  const title = `${ICONS[contract.verdict]} <b>criteria</b> · ${escapeHtml(shorten(contract.title ?? '', 300))}`;
  return [
    {
      items: contract.criteria.map((criterion) => () => row(criterion)),
      wrap: (rows) => folded(title, `<table>\n${rows.join('')}</table>`, true),
    },
  ];
}
