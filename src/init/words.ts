import { observedOf, sectionsToTell, titleOf } from '../report/overview.ts';
import { joinBlocks, markOf, type Paint } from '../report/terminal.ts';
import { oneLine } from '../report/text.ts';
import type { Report } from '../report/types.ts';
import { isRed } from '../report/verdict.ts';
import { groupBy } from '../support/collections.ts';
import { firstLine, listSome, plural } from '../support/words.ts';
import { measuredCoverage } from './fit.ts';
import type { InitResult } from './init.ts';
import type { RatchetResult } from './ratchet.ts';
import type { Layout } from './settings-file.ts';

const titled = (title: string, lines: string[]) =>
  lines.length > 0 ? [title, ...lines.map((line) => `  ${oneLine(line)}`)] : [];

/** What `init` did, what it could not carry over, and what is still red. */
export function renderInit({ written, kept, leftovers, measured }: InitResult, paint: Paint): string {
  const notCarried = [...groupBy(leftovers, ({ text }) => text)].map(
    ([text, same]) =>
      `${text} ${paint('dim', `(${listSome([...new Set(same.map(({ source }) => source))], 2)})`)}`,
  );
  const files = [
    ...written.map((file) => `Wrote ${oneLine(file)}`),
    ...kept.map((file) => `Kept ${oneLine(file)}, which was there.`),
    ...(kept.length > 0 ? ['`--ratchet` raises the floors, and `--force` starts again.'] : []),
  ];
  if (!measured) return joinBlocks([files]);
  const { layout, report } = measured;
  const lacksFloors = report.packages.some(
    ({ gates }) =>
      /blocked|undetermined/.test(gates.coverage?.verdict ?? '') && measuredCoverage(gates) === undefined,
  );
  const again = lacksFloors
    ? ' Then `green-gate init --force` writes both files again, with the missing floors.'
    : '';
  const ending =
    report.verdict === 'pass'
      ? 'The repository passes. Commit the files, and mark the job as a required check.'
      : `The repository does not pass yet. Mend what \`green-gate check\` shows.${again}`;
  return joinBlocks([
    titled('Fitted to today:', choicesOf(layout, false)),
    titled('Carried over:', choicesOf(layout, true)),
    titled('Not carried over:', notCarried),
    titled('Warnings:', report.warnings),
    titled('Still red:', redOf(report)),
    files,
    [`${markOf(report.verdict, paint)} ${ending}`],
  ]);
}

function choicesOf({ shared, drafts }: Layout, areCarried: boolean): string[] {
  const inForce = [...shared].filter(([key]) => [...drafts.values()].some((draft) => !draft.has(key)));
  const choices = [
    ['all packages', inForce] as const,
    ...[...drafts].map(([pkg, draft]) => [pkg.path, draft] as const),
  ]
    .flatMap(([place, draft]) => [...draft].map(([key, choice]) => ({ place, key, ...choice })))
    .filter(({ source }) => (source !== undefined) === areCarried);
  // The values of `dart-define` may be secrets.
  const shown = groupBy(choices, ({ key, value }) =>
    key === 'dart-define' ? key : `${key}: ${[value].flat().join(', ')}`,
  );
  return [...shown].map(
    ([setting, same]) =>
      `${setting} (${listSome(
        same.map(({ place }) => place),
        3,
      )})`,
  );
}

function redOf(report: Report): string[] {
  const red = sectionsToTell(report).filter(({ result }) => isRed(result.verdict));
  const causes = groupBy(red, ({ result }) => firstLine(result.reason ?? observedOf(result)));
  return [
    ...(report.reason ? [report.reason] : []),
    ...[...causes].map(([cause, same]) => `${listSome(same.map(titleOf), 2)}: ${cause}`),
  ];
}

export function renderRatchet({ file, floors, report }: RatchetResult): string {
  const raised = floors
    .filter(({ floor, safeFloor = 0 }) => safeFloor > floor)
    .map(({ path, floor, safeFloor }) => `${path}: ${floor}% to ${safeFloor}%`);
  const fallen = floors
    .filter(({ floor, today = floor }) => today < floor)
    .map(({ path, floor, today }) => `${path}: ${today}% against ${floor}%`);
  const unmeasured = floors.filter(({ today }) => today === undefined).map(({ path }) => path);
  return joinBlocks([
    titled('Raised:', raised),
    titled('Below their floor, which stays:', fallen),
    titled('Not measured, so their floor stays:', unmeasured),
    titled('Still red:', redOf(report)),
    [
      raised.length > 0
        ? `Raised ${plural(raised.length, 'floor')} in ${oneLine(file)}.`
        : 'No floor was raised.',
    ],
  ]);
}
