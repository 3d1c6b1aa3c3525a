import type { Limits } from '../../process/execute.ts';
import { searchDart } from '../../syntax/ast-grep.ts';
import type { Source } from './changed-sources.ts';
import { ancestorsOf, type PlacedUnit, placeOf } from './lineage.ts';
import { MEASURE_RULES, unitsIn } from './measure.ts';
import { mayHaveLostBranches, originOf } from './moved-lines.ts';

export interface SurveyedFile {
  path: string;
  text: string;
  /** What the file was at the base, under any name. */
  formerText(): string | undefined;
  /** Where it first fails to parse. Then it has no units. */
  errorLine?: number;
  /** Only units that reach the survey's floor are looked up at the base. */
  units: { name: string; line: number; complexity: number; base?: number }[];
}

/** Measures all the sources together, since a function can move between packages. */
export async function survey(sources: Source[], floor: number, limits: Limits): Promise<SurveyedFile[]> {
  const head = await measure(sources, 'text', limits);
  const complex = head.flatMap(({ units }) => units).filter(({ complexity }) => complexity >= floor);
  const ancestors = await traceBack(complex, sources, limits);
  return head.map(({ source, text, errorLine, units }) => ({
    path: source.file,
    text,
    formerText: () => source.baseText ?? originOf(text, sources),
    errorLine,
    units: errorLine ? [] : units.map((unit) => ({ ...unit, base: ancestors.get(unit)?.complexity })),
  }));
}

/** Mostly each unit is where it was, and no worse. Then no more of the base is parsed. */
async function traceBack(units: PlacedUnit[], sources: Source[], limits: Limits) {
  const homes = new Set(units.map(({ file }) => file));
  const baseUnits = async (some: Source[]) =>
    (await measure(some, 'baseText', limits)).flatMap((each) => each.units);
  const near = await baseUnits(sources.filter(({ file }) => homes.has(file)));
  const ancestors = ancestorsOf(units, near);
  const isInPlace = (unit: PlacedUnit) => {
    const old = ancestors.get(unit);
    return old && placeOf(old) === placeOf(unit) && old.complexity >= unit.complexity;
  };
  if (units.every(isInPlace)) return ancestors;
  const far = await baseUnits(
    sources.filter((source) => !homes.has(source.file) && mayHaveLostBranches(source)),
  );
  return ancestorsOf(units, [...near, ...far]);
}

async function measure(sources: Source[], side: 'text' | 'baseText', limits: Limits) {
  const texts = new Map(
    sources.flatMap((source) => (source[side] === undefined ? [] : [[source, source[side]]])),
  );
  return [...(await searchDart(texts, MEASURE_RULES, limits))].map(([source, parsed]) => ({
    source,
    text: parsed.text,
    errorLine: parsed.errors[0]?.line,
    units: unitsIn(parsed).map((unit): PlacedUnit => ({ ...unit, file: source.file })),
  }));
}
