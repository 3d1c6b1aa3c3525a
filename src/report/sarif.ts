import manifest from '../../package.json' with { type: 'json' };
import { formatCount, shorten } from '../support/words.ts';
import { byUrgency, titleOf } from './overview.ts';
import type { Shareable } from './shareable.ts';
import { printable } from './text.ts';
import type { Finding } from './types.ts';
import { sectionsOf } from './verdict.ts';

/** Code scanning refuses a run with more. */
const MAX_RESULTS = 25_000;
const MAX_MESSAGE = 1000;
const LEVELS = { error: 'error', warning: 'warning', info: 'note' };

/** The findings as SARIF 2.1.0. All packages make one run, since an upload may hold only one for a tool. */
export function renderSarif(report: Shareable): string {
  const sections = sectionsOf(report);
  const all = sections
    .flatMap(({ gate, result }) => result.findings.map((finding) => ({ gate, finding })))
    .sort((a, b) => byUrgency(a.finding, b.finding));
  const results = all.slice(0, MAX_RESULTS).map(({ gate, finding }) => resultOf(gate, finding));
  const unmeasured = sections
    .filter(({ result }) => result.verdict === 'undetermined' || result.verdict === 'blocked')
    .map((section) => `${titleOf(section)} is ${section.result.verdict}.`);
  const gaps = [
    ...(report.reason ? [report.reason] : []),
    ...unmeasured,
    ...(all.length > results.length
      ? [`Only the first ${formatCount(MAX_RESULTS)} of ${formatCount(all.length)} findings are here.`]
      : []),
  ];
  const rules = [...new Set(results.map(({ ruleId }) => ruleId))]
    .sort()
    .map((id) => ({ id, shortDescription: { text: id.replace('/', ': ') } }));
  const run = {
    tool: { driver: { name: manifest.name, semanticVersion: manifest.version, rules } },
    invocations: [
      {
        executionSuccessful: !report.reason && unmeasured.length === 0,
        toolExecutionNotifications: gaps.map((gap) => ({ level: 'warning', message: messageOf(gap) })),
      },
    ],
    columnKind: 'utf16CodeUnits',
    results,
  };
  const log = { $schema: 'https://json.schemastore.org/sarif-2.1.0.json', version: '2.1.0', runs: [run] };
  return `${JSON.stringify(log)}\n`;
}

function resultOf(gate: string, finding: Finding) {
  const { id, fingerprint, file, line, endLine, column, endColumn, accepted, blocking, status } = finding;
  // A complexity finding starts with a function's name, which is no rule.
  const kind = gate === 'complexity' ? undefined : /^([\w:.-]+) @ /.exec(fingerprint)?.[1];
  const isPlaceOnly = kind || fingerprint === file;
  return {
    ruleId: kind ? `${gate}/${kind}` : gate,
    level: blocking ? 'error' : LEVELS[finding.severity],
    message: messageOf(isPlaceOnly ? finding.message : `${fingerprint}: ${finding.message}`),
    locations: [
      {
        physicalLocation: {
          artifactLocation: {
            uri: file.split('/').map(encodeURIComponent).join('/'),
            uriBaseId: '%SRCROOT%',
          },
          // SARIF's end column is the one after the range.
          region: { startLine: line, endLine, startColumn: column, endColumn: endColumn && endColumn + 1 },
        },
      },
    ],
    partialFingerprints: { 'greenGateId/v1': id },
    suppressions: accepted ? [{ kind: 'external', justification: accepted }] : undefined,
    properties: { fingerprint: shorten(fingerprint, MAX_MESSAGE), blocking, status },
  };
}

/** Braces would be read as placeholders, and `[text](target)` as a link. */
function messageOf(text: string): { text: string } {
  return { text: printable(shorten(text, MAX_MESSAGE)).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') };
}
