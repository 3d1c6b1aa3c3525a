import { idMaker } from '../../report/finding-id.ts';
import type { Finding, GateResult } from '../../report/types.ts';
import { judge } from '../../report/verdict.ts';
import type { PackageSettings } from '../../settings/schema.ts';
import { splitLines } from '../../support/lines.ts';
import { listSome, plural } from '../../support/words.ts';
import { reportPath } from '../../workspace/package.ts';
import { sizeOfCode } from './file-size.ts';
import type { SurveyedFile } from './survey.ts';

const TEST_FOLDERS = ['test/', 'integration_test/', 'test_driver/'];

type Thresholds = Pick<PackageSettings, 'complexity-warn' | 'complexity-limit' | 'file-lines-limit'>;

interface Judged {
  path: string;
  settings: Thresholds;
}

/** A function or a file that is at a threshold or over it. */
interface Excess {
  name: string;
  file: string;
  line: number;
  isOverLimit: boolean;
  isWorse: boolean;
  message: string;
}

export function leastReported(settings: Thresholds): number {
  return Math.min(settings['complexity-warn'], settings['complexity-limit']);
}

export function judgeComplexity(files: SurveyedFile[], pkg: Judged): GateResult {
  const excesses = files.flatMap((file) => [...longFile(file, pkg), ...complexUnits(file, pkg.settings)]);
  const idOf = idMaker('complexity');
  const findings = excesses
    .filter(({ isWorse }) => isWorse)
    .map(
      ({ name, file, line, isOverLimit, message }): Finding => ({
        id: idOf(file, name),
        fingerprint: `${name} @ ${file}:${line}`,
        severity: isOverLimit ? 'error' : 'warning',
        blocking: isOverLimit,
        file,
        line,
        message,
        status: 'new',
      }),
    );
  const broken = files.flatMap(({ path, errorLine }) => (errorLine ? `${path}:${errorLine}` : []));
  const doubt = `${listSome(broken)} could not be parsed as Dart. Correct the syntax, or list a template under \`generated\`.`;
  return {
    ...judge(findings, broken.length > 0 ? doubt : undefined),
    observed: describe(files, excesses),
    findings,
  };
}

function complexUnits({ path, units }: SurveyedFile, settings: Thresholds): Excess[] {
  const limit = settings['complexity-limit'];
  return units
    .filter(({ complexity }) => complexity >= leastReported(settings))
    .map(({ name, line, complexity, base }) => {
      const isOverLimit = complexity >= limit;
      const advice = isOverLimit
        ? `Split it, to ${Math.max(base ?? 0, limit - 1)} or less.`
        : `It fails from ${limit}.`;
      const message = `CC=${complexity} (${trend(base)}) in ${name}. ${advice}`;
      return { name, file: path, line, isOverLimit, isWorse: complexity > (base ?? 0), message };
    });
}

function longFile({ path, text, formerText }: SurveyedFile, pkg: Judged): Excess[] {
  const limit = pkg.settings['file-lines-limit'];
  const size = splitLines(text).length >= limit ? sizeOfCode(text) : undefined;
  if (!size || size.lines < limit) return [];
  const baseText = formerText();
  const base = baseText === undefined ? undefined : sizeOfCode(baseText);
  // A new formatter spreads the same code over more lines.
  const isWorse = !base || (size.lines > base.lines && size.characters > base.characters);
  const most = Math.max(base?.lines ?? 0, limit - 1);
  const message = `LOC=${size.lines} (${trend(base?.lines)}). Split the file, to ${plural(most, 'line')} of code or less.`;
  // The other gates ask for a test with each fix, and it belongs beside its like.
  const isTest = TEST_FOLDERS.some((folder) => path.startsWith(reportPath(pkg, folder)));
  return [{ name: 'file length', file: path, line: 1, isOverLimit: !isTest, isWorse, message }];
}

function trend(base: number | undefined): string {
  return base === undefined ? 'new' : `base=${base}, worsened`;
}

function describe(files: SurveyedFile[], excesses: Excess[]): string {
  if (files.length === 0) return 'no hand-written Dart file changed';
  const functions = plural(files.flatMap(({ units }) => units).length, 'function');
  const over = excesses.filter(({ isOverLimit }) => isOverLimit);
  const worse = over.filter(({ isWorse }) => isWorse).length;
  const inherited = over.length > worse ? `, ${over.length - worse} exempt` : '';
  return `${functions} in ${plural(files.length, 'changed file')}, ${worse} over a limit${inherited}`;
}
