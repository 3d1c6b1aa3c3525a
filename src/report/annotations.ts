import { interleave } from '../support/collections.ts';
import { shorten } from '../support/words.ts';
import { byUrgency, sectionsToTell, titleOf } from './overview.ts';
import { inert, oneLine, printable } from './text.ts';
import type { Finding, Report } from './types.ts';
import type { Section } from './verdict.ts';

export interface Annotation {
  level: 'error' | 'warning' | 'notice';
  title: string;
  message: string;
  file?: string;
  startLine?: number;
  endLine?: number;
  startColumn?: number;
  endColumn?: number;
  /** Missing for what is no finding: a gate that could not measure, or a warning. */
  finding?: Finding;
  gate?: string;
}

const MAX_MESSAGE = 3000;
const MAX_TITLE = 250;

/** Everything worth an annotation, the most useful first: each gate of each package gets a turn before any gets two. */
export function annotationsOf(report: Report): Annotation[] {
  const sections = sectionsToTell(report);
  const inTurn = interleave(
    sections.map(({ gate, result }) =>
      result.findings.toSorted(byUrgency).map((finding) => ({ gate, finding })),
    ),
  );
  // Sorting is stable, so the turns hold within each of these ranks.
  const rank = ({ finding }: (typeof inTurn)[number]) =>
    Number(!finding.blocking) * 2 + Number(finding.status === 'existing');
  const findings = inTurn
    .sort((a, b) => rank(a) - rank(b))
    .map(({ gate, finding }) => ofFinding(gate, finding));
  const doubts = [
    ...new Map(
      sections
        .filter(({ result }) => result.verdict === 'undetermined')
        .map((each) => [each.result.reason, each]),
    ).values(),
  ];
  const urgent = findings.filter(({ finding }) => finding?.blocking && finding.status !== 'existing');
  return [
    ...(report.reason ? [{ level: 'error' as const, ...texts('Green Gate', report.reason) }] : []),
    ...interleave([urgent, doubts.map(ofDoubt)]),
    ...report.warnings.map((warning) => ({ level: 'warning' as const, ...texts('Green Gate', warning) })),
    ...findings.slice(urgent.length),
  ];
}

function texts(title: string, message: string, ending = ''): Pick<Annotation, 'title' | 'message'> {
  return {
    title: inert(shorten(oneLine(title), MAX_TITLE)),
    message: inert(printable(shorten(message, MAX_MESSAGE) + ending)),
  };
}

function ofFinding(gate: string, finding: Finding): Annotation {
  const { file, line, endLine = line, headLine = line, fingerprint } = finding;
  return {
    level: finding.blocking ? 'error' : finding.severity === 'info' ? 'notice' : 'warning',
    ...texts(
      `${gate}: ${fingerprint}`,
      finding.message,
      `\n\n${oneLine(shorten(fingerprint, 900))} (id ${finding.id})`,
    ),
    file,
    startLine: headLine,
    endLine: headLine + endLine - line,
    ...(endLine === line && { startColumn: finding.column, endColumn: finding.endColumn }),
    finding,
    gate,
  };
}

function ofDoubt(section: Section): Annotation {
  const { pkg, result } = section;
  const file = pkg && (pkg.path === '.' ? 'pubspec.yaml' : `${pkg.path}/pubspec.yaml`);
  const place = file && { file, startLine: 1, endLine: 1 };
  return { level: 'error', ...texts(`${titleOf(section)} undetermined`, result.reason ?? ''), ...place };
}
