import * as z from 'zod';

/** An object with a schema for every field of `Type`, no more and no fewer. Fields of later versions are kept. */
export function shapeOf<Type>() {
  return <Shape extends { [Key in keyof Type]-?: z.ZodType<Type[Key]> }>(
    shape: Shape & Record<Exclude<keyof Shape, keyof Type>, never>,
  ) => z.looseObject<Shape>(shape);
}

export const text = z.string();
export const texts = z.array(text);
export const count = z.int().min(0);
export const seconds = z.number().min(0);
export const percentage = z.number().min(0).max(100);
export const verdict = z.enum(['pass', 'fail', 'undetermined', 'blocked', 'not-applicable']);
export const lineLists = { file: text, covered: z.array(count), uncovered: z.array(count) };
