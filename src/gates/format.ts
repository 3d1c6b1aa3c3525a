import { lstatSync } from 'node:fs';
import path from 'node:path';
import { formatPatch, structuredPatch } from 'diff';
import { tryFormat } from '../dart/formatter.ts';
import { asOperand, commandLine } from '../process/command.ts';
import { idMaker } from '../report/finding-id.ts';
import type { Finding, FormatResult } from '../report/types.ts';
import { judge, notApplicable, undetermined } from '../report/verdict.ts';
import type { Run } from '../run/run.ts';
import { readText } from '../support/files.ts';
import { oncePer } from '../support/once.ts';
import { formatCount, listSome, plural } from '../support/words.ts';
import { generatedIn } from '../workspace/generated.ts';
import { dartFiles, isObstacle, type Package, reportPath } from '../workspace/package.ts';
import { inBatches } from './batches.ts';
import type { Gate } from './gate.ts';

/** Past this many changed lines a diff takes quadratic time, and nobody reads it. */
const MAX_DIFF_LINES = 2000;

/** The files that the formatter is held to, relative to the package. It follows no link. */
export const formattedFilesOf = oncePer((pkg: Package) =>
  dartFiles(pkg).filter(
    (file) =>
      !generatedIn(pkg)(file) && lstatSync(path.join(pkg.dir, file), { throwIfNoEntry: false })?.isFile(),
  ),
);

const formattingOf = oncePer((run: Run) =>
  inBatches(run, run.packagesWith('format'), {
    keyOf: (pkg) => pkg.sdk.dart,
    async ask(packages, limits) {
      const files = packages.flatMap((pkg) => formattedFilesOf(pkg).map((file) => reportPath(pkg, file)));
      return tryFormat(packages[0].sdk, run.repository.root, files, limits);
    },
  }),
);

const shownCommand = (pkg: Package) =>
  commandLine(pkg.path, ['dart', 'format', '--output=none', '--set-exit-if-changed', '.']);

export const formatGate: Gate = {
  needs: [],
  headStart: formattingOf,
  plan: (pkg) => [shownCommand(pkg)],
  async assess(pkg, run): Promise<FormatResult> {
    const files = formattedFilesOf(pkg);
    if (files.length === 0) return notApplicable('It has no hand-written Dart files.');
    const { answer, seconds } = await formattingOf(run)(pkg);
    const command = shownCommand(pkg);
    if (isObstacle(answer)) return { ...undetermined(answer.reason, answer.output), command, seconds };

    const answerFor = (file: string) => answer.answers.get(path.join(pkg.dir, file));
    const findings = files.flatMap((file) => {
      const formatted = answerFor(file);
      return typeof formatted === 'string' ? findingOf(pkg, file, formatted) : [];
    });
    const unread = files.filter((file) => answerFor(file) === undefined);
    const doubt = `The formatter could not read ${listSome(unread)}. Make it valid Dart in UTF-8, or list it under \`generated\`.`;
    const count = files.length - unread.length;
    return {
      ...judge(findings, unread.length > 0 ? doubt : undefined),
      output: unread.length > 0 ? answer.complaints : undefined,
      observed: `${formatCount(findings.length)} unformatted in ${plural(count, 'file')}`,
      files: count,
      changed: findings.length,
      findings,
      command,
      seconds,
    };
  },
};

function findingOf(pkg: Package, ownPath: string, formatted: string): Finding {
  const file = reportPath(pkg, ownPath);
  const original = readText(path.join(pkg.dir, ownPath));
  const options = { context: 2, maxEditLength: MAX_DIFF_LINES };
  const patch = structuredPatch(`a/${file}`, `b/${file}`, original, formatted, undefined, undefined, options);
  const lines = original.split('\n');
  const firstChanged = formatted.split('\n').findIndex((line, index) => line !== lines[index]);
  return {
    id: idMaker('format')(file),
    fingerprint: file,
    severity: 'error',
    blocking: true,
    file,
    line: Math.max(1, Math.min(firstChanged + 1 || lines.length, lines.length - Number(lines.at(-1) === ''))),
    message: 'The formatter would change this file.',
    diff: patch && formatPatch(patch).replace(/^=+\n/, ''),
    command: commandLine(pkg.path, ['dart', 'format', asOperand(ownPath)]),
  };
}
