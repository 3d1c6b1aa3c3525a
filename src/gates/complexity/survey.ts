import type { Limits } from '../../process/execute.ts';
import { searchDart } from '../../syntax/ast-grep.ts';
import type { Source } from './changed-sources.ts';
import { originFinder } from './file-size.ts';
import { ancestorsOf, type PlacedUnit, placeOf } from './lineage.ts';
import { MEASURE_RULES, unitsIn } from './measure.ts';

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
  const originOf = originFinder(sources);
  return head.map(({ source, text, errorLine, units }) => ({
    path: source.file,
    text,
    formerText: () => source.baseText ?? originOf(text),
    errorLine,
    units: errorLine ? [] : units.map((unit) => ({ ...unit, base: ancestors.get(unit)?.complexity })),
  }));
}

/** Mostly each unit is where it was, and no worse. Then no more of the base is parsed. */
async function traceBack(units: PlacedUnit[], sources: Source[], limits: Limits) {
  const homes = new Set(units.map(({ file }) => file));
  const baseUnits = async (isHome: boolean) => {
    const some = sources.filter(({ file }) => homes.has(file) === isHome);
    return (await measure(some, 'baseText', limits)).flatMap((each) => each.units);
  };
  const near = await baseUnits(true);
  const ancestors = ancestorsOf(units, near);
  const isInPlace = (unit: PlacedUnit) => {
    const old = ancestors.get(unit);
    return old && placeOf(old) === placeOf(unit) && old.complexity >= unit.complexity;
  };
  return units.every(isInPlace) ? ancestors : ancestorsOf(units, [...near, ...(await baseUnits(false))]);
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
