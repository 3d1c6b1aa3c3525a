import path from 'node:path';
import { analyze, type Diagnostic } from '../dart/analyzer.ts';
import { commandLine } from '../process/command.ts';
import { idMaker } from '../report/finding-id.ts';
import type { AnalyzeResult, Finding, Severity } from '../report/types.ts';
import { judge, notApplicable, undetermined } from '../report/verdict.ts';
import type { Run } from '../run/run.ts';
import { workFolder } from '../run/work-folder.ts';
import { byCodeUnit, groupBy } from '../support/collections.ts';
import { readTextIfPresent } from '../support/files.ts';
import { splitLines } from '../support/lines.ts';
import { oncePer } from '../support/once.ts';
import { relativePath } from '../support/paths.ts';
import { plural } from '../support/words.ts';
import { analysisScope } from '../workspace/analysis-options.ts';
import { dartFiles, isObstacle, type Package, type ReadyPackage } from '../workspace/package.ts';
import { inBatches } from './batches.ts';
import type { Gate } from './gate.ts';

const SEVERITIES: Severity[] = ['error', 'warning', 'info'];

export function isAtLeast(severity: Severity, level: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(level);
}

const analysisOf = oncePer((run: Run) =>
  inBatches(run, run.packagesWith('analyze'), {
    keyOf: (pkg) => `${pkg.sdk.dart} ${analysisScope(pkg).outerExcludes}`,
    async ask(packages, limits) {
      const { repository, workspace } = run;
      const folders = packages.map((pkg) => pkg.dir);
      const cache = workFolder(repository, 'analyzer');
      const diagnostics = await analyze({
        ...limits,
        sdk: packages[0].sdk,
        cwd: repository.root,
        folders,
        cache,
      });
      return isObstacle(diagnostics)
        ? diagnostics
        : groupBy(diagnostics, ({ file }) => workspace.ownerOf(file)?.dir);
    },
  }),
);

function shownCommand(pkg: Package): string {
  const flags = { error: ['--no-fatal-warnings'], warning: [], info: ['--fatal-infos'] }[
    pkg.settings['fail-on']
  ];
  return commandLine(pkg.path, ['dart', 'analyze', ...flags]);
}

export const analyzeGate: Gate = {
  needs: [],
  headStart: analysisOf,
  plan: (pkg) => [shownCommand(pkg)],
  async assess(pkg, run): Promise<AnalyzeResult> {
    const { answer, seconds } = await analysisOf(run)(pkg);
    const command = shownCommand(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds };

    const findings = findingsOf(answer.get(pkg.dir) ?? [], pkg, run.repository.root);
    const { analyzed, optionsFile } = analysisScope(pkg);
    if (findings.length === 0 && dartFiles(pkg).length === 0) return notApplicable('It has no Dart files.');
    const isHidden = analyzed.length === 0 && dartFiles(pkg).length > 0;
    const hidden = `The analyzer's exclude in ${optionsFile} hides all of its files. Give it an analysis_options.yaml of its own, or list it under \`exclude\`.`;

    const counts = SEVERITIES.map((level) => findings.filter(({ severity }) => severity === level).length);
    const [errors, warnings, infos] = counts;
    const seen = SEVERITIES.flatMap((level, index) => (counts[index] ? plural(counts[index], level) : []));
    const observed = `${seen.join(', ') || '0 diagnostics'} in ${plural(analyzed.length, 'file')}`;
    const numbers = { observed, files: analyzed.length, errors, warnings, infos };
    const notes = setupHint(findings, pkg);
    return {
      ...judge(findings, isHidden ? hidden : undefined),
      ...numbers,
      findings,
      notes,
      command,
      seconds,
    };
  },
};

function findingsOf(diagnostics: Diagnostic[], pkg: ReadyPackage, root: string): Finding[] {
  const idOf = idMaker('analyze');
  const inOrder = diagnostics.toSorted(
    (a, b) => byCodeUnit(a.file, b.file) || a.line - b.line || a.column - b.column,
  );
  return [...groupBy(inOrder, ({ file }) => file)].flatMap(([absolute, inFile]) => {
    const file = relativePath(root, absolute);
    const lines = splitLines(readTextIfPresent(absolute) ?? '');
    return inFile.map(({ code, severity, message, correction, file: _, ...place }) => {
      const text = message.replaceAll(root + path.sep, '');
      return {
        id: idOf(
          file,
          code,
          text.replace(/\.dart:\d+(:\d+)?/g, ''),
          (lines[place.line - 1] ?? '').slice(0, 500).replace(/\s+/g, ''),
        ),
        fingerprint: `${code} @ ${file}:${place.line}`,
        severity,
        blocking: isAtLeast(severity, pkg.settings['fail-on']),
        file,
        ...place,
        message: correction ? `${text} ${correction}` : text,
      };
    });
  });
}

function setupHint(findings: Finding[], pkg: Package): string[] | undefined {
  const lacksPart = ({ fingerprint, message }: Finding) =>
    fingerprint.startsWith('uri_has_not_been_generated') ||
    (fingerprint.startsWith('uri_does_not_exist') &&
      /\.(g|freezed|gen|gr|mocks|mapper|drift)\.dart/.test(message));
  if (pkg.settings.setup || !findings.some(lacksPart)) return undefined;
  return [
    'Generated code is missing. Set `setup` to the command that makes it, such as `dart run build_runner build`.',
  ];
}
