export interface Edit {
  start: number;
  end: number;
  text: string;
}

/** The edits must not overlap. Insertions at one place keep their order. */
export function edited(source: string, edits: readonly Edit[]): string {
  let position = 0;
  let result = '';
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(position, start) + text;
    position = end;
  }
  return result + source.slice(position);
}
