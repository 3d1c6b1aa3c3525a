import { claimOf } from './contract.ts';
import type { CheckReport, ContractResult, CriterionReport } from './contract-types.ts';
import { fenceFor, span } from './markdown.ts';
import { observedOf, VERDICT_WORDS } from './overview.ts';
import { ICONS } from './summary/table.ts';
import { oneLine, printable } from './text.ts';
import type { Finding, Report } from './types.ts';
import { sectionsOf } from './verdict.ts';

/** The contract's result for whoever does the work, a person or an agent. Nothing is left out. */
export function renderContract(report: Report, contract: ContractResult): string {
  const byId = new Map(contract.findings.map((finding) => [finding.id, finding]));
  const check = (each: CheckReport) => [
    `- ${ICONS[each.verdict]} ${sentence(claimOf(each))}`,
    ...each.findings.flatMap((id) => findingLines(byId.get(id) as Finding)).map((line) => `  ${line}`),
  ];
  const criterion = ({ id, text, verdict, checks }: CriterionReport) => [
    `## ${ICONS[verdict]} ${sentence(id)}: ${VERDICT_WORDS[verdict]}`,
    sentence(text),
    checks.flatMap(check).join('\n'),
  ];
  const gates = sectionsOf(report).flatMap(({ gate, result }) =>
    gate === 'contract' ? [] : result.findings.filter(({ blocking }) => blocking),
  );
  const blocks = [
    `# ${ICONS[contract.verdict]} ${sentence(contract.title ?? 'Contract')}`,
    `Contract ${span(contract.file ?? '')}: ${VERDICT_WORDS[contract.verdict]}; ${observedOf(contract)}.`,
    contract.layers &&
      `Layers: ${contract.layers.map(({ name, verdict }) => `${ICONS[verdict]} ${name}`).join(', ')}`,
    contract.reason && fenced(contract.reason).join('\n'),
    ...(contract.notes ?? []).map((note) => `Note: ${sentence(note)}`),
    ...(contract.criteria?.flatMap(criterion) ?? [contract.findings.flatMap(findingLines).join('\n')]),
    ...(gates.length > 0 ? ["## The gates' findings", gates.flatMap(findingLines).join('\n')] : []),
    contract.command &&
      `Check again with ${span(contract.command)}. Leave the contract and its approval as they are.`,
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

function findingLines({ fingerprint, blocking, status, message, output, diff, command }: Finding): string[] {
  const tag = blocking ? '' : ` (${status === 'existing' ? 'older than this change' : 'does not block'})`;
  const details = [message, diff ?? output, command && `$ ${command}`].filter(Boolean).join('\n\n');
  return [`- ${span(fingerprint)}${tag}`, ...fenced(details).map((line) => `  ${line}`)];
}

function fenced(text: string): string[] {
  const fence = fenceFor(text, 3);
  return [fence, ...printable(text).trimEnd().split('\n'), fence];
}

/** Text in which only pairs of backticks mean something. */
function sentence(text: string): string {
  return oneLine(text)
    .replace(/`[^`]+`(?!`)|[\\`*_[\]<>&#~|]/g, (piece) => (piece.length > 1 ? piece : `\\${piece}`))
    .replace(/^(\d*)([-+.)])/, '$1\\$2');
}
