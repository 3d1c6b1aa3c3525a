import { lstatSync } from 'node:fs';
import path from 'node:path';
import type { Change, ChangedFile } from '../../change/change.ts';
import type { Limits } from '../../process/execute.ts';
import type { Run } from '../../run/run.ts';
import { groupBy } from '../../support/collections.ts';
import { readText } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { searchDart } from '../../syntax/ast-grep.ts';
import { generatedByPath, saysGenerated } from '../../workspace/generated.ts';
import { ancestorsOf, type PlacedUnit } from './lineage.ts';
import { MEASURE_RULES, unitsIn } from './measure.ts';

/** A changed, hand-written Dart file. */
export interface SurveyedFile {
  path: string;
  text: string;
  baseText?: string;
  /** Where it first fails to parse. Then it has no units. */
  errorLine?: number;
  /** Only units that reach the survey's floor are looked up at the base. */
  units: { name: string; line: number; complexity: number; base?: number }[];
}

/** Measures the change in the whole repository at once, since a function can move between packages. */
export async function survey(
  run: Run,
  change: Change,
  floor: number,
  limits: Limits,
): Promise<SurveyedFile[]> {
  const changed = notGeneratedByPath(run, change.files);
  const oldTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  const texts = new Map<string, string>();
  const baseTexts = new Map<string, string>();
  for (const { path: file, oldPath = '' } of changed) {
    const absolute = path.join(run.repository.root, file);
    const text = lstatSync(absolute, { throwIfNoEntry: false })?.isFile() ? readText(absolute) : undefined;
    const baseText = oldTexts.get(oldPath);
    if (saysGenerated(text ?? baseText ?? '')) continue;
    if (text !== undefined) texts.set(file, text);
    if (baseText !== undefined) baseTexts.set(file, baseText);
  }

  const head = await measure(texts, limits);
  const complex = head.flatMap(({ units }) => units).filter(({ complexity }) => complexity >= floor);
  const ancestorsAmong = async (files: Iterable<string>, known: PlacedUnit[]) => {
    const some = [...files].map((file): [string, string] => [file, baseTexts.get(file) ?? '']);
    const base = [...known, ...(await measure(new Map(some), limits)).flatMap(({ units }) => units)];
    return { base, ancestors: ancestorsOf(complex, base) };
  };
  // Most are found in their own file, and then the rest of the base need not be parsed.
  const own = new Set(complex.map(({ file }) => file));
  let found = await ancestorsAmong(own, []);
  const isInPlace = (unit: PlacedUnit) => {
    const old = found.ancestors.get(unit);
    return old?.file === unit.file && old.name === unit.name;
  };
  if (!complex.every(isInPlace)) {
    const others = [...baseTexts.keys()].filter((file) => !own.has(file));
    found = await ancestorsAmong(others, found.base);
  }

  return head.map(({ file, text, errorLine, units }) => ({
    path: file,
    text,
    baseText: baseTexts.get(file),
    errorLine,
    units: errorLine ? [] : units.map((unit) => ({ ...unit, base: found.ancestors.get(unit)?.complexity })),
  }));
}

async function measure(texts: Map<string, string>, limits: Limits) {
  return [...(await searchDart(texts, MEASURE_RULES, limits))].map(([file, parsed]) => ({
    file,
    text: parsed.text,
    errorLine: parsed.errors[0]?.line,
    units: unitsIn(parsed).map((unit): PlacedUnit => ({ ...unit, file })),
  }));
}

function notGeneratedByPath(
  { repository, workspace, configuration }: Run,
  files: ChangedFile[],
): ChangedFile[] {
  const absolute = (file: ChangedFile) => path.join(repository.root, file.path);
  const dartFiles = files.filter((file) => file.path.endsWith('.dart'));
  return [...groupBy(dartFiles, (file) => workspace.ownerOf(absolute(file)))].flatMap(([owner, owned]) => {
    // The files of a package that was deleted or moved away have no owner.
    const { dir, name } = owner ?? { dir: repository.root, name: '' };
    const isGenerated = generatedByPath({ dir, settings: configuration.forPackage({ dir, name }) });
    return owned.filter((file) => !isGenerated(relativePath(dir, absolute(file))));
  });
}
