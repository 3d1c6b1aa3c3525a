/** A piece of a source text: `source.slice(start, end)` is `text`. Offsets are JavaScript's, not bytes. */
export interface Span {
  start: number;
  end: number;
  /** From 1. */
  line: number;
  endLine: number;
  text: string;
}

/** A node as ast-grep prints it. */
export interface RawNode {
  range: { byteOffset: { start: number; end: number }; start: { line: number }; end: { line: number } };
}

/** Turns ast-grep's nodes in one source, or a run of them, into spans. */
export function spanReader(source: string): (first: RawNode, last?: RawNode) => Span {
  const offsets = Buffer.byteLength(source) === source.length ? undefined : offsetsByByte(source);
  return ({ range: first }, lastNode) => {
    const last = lastNode?.range ?? first;
    const start = offsets?.[first.byteOffset.start] ?? first.byteOffset.start;
    const end = offsets?.[last.byteOffset.end] ?? last.byteOffset.end;
    return {
      start,
      end,
      line: first.start.line + 1,
      endLine: last.end.line + 1,
      text: source.slice(start, end),
    };
  };
}

function offsetsByByte(source: string): Uint32Array {
  const bytes = Buffer.from(source);
  const offsets = new Uint32Array(bytes.length + 1);
  for (let index = 0, offset = 0; index < bytes.length; index++) {
    const byte = bytes[index] as number;
    // A continuation byte adds nothing, and a character of four bytes is a surrogate pair.
    if (byte >> 6 !== 0b10) offset += byte >= 0xf0 ? 2 : 1;
    offsets[index + 1] = offset;
  }
  return offsets;
}

/** The spans that start in `[start, end)`, of a list in the order of the text. */
export function spansIn<Item extends Pick<Span, 'start'>>(
  spans: readonly Item[],
  { start, end }: Pick<Span, 'start' | 'end'>,
): Item[] {
  return spans.slice(countBefore(spans, start), countBefore(spans, end));
}

/** How many spans, of a list in the order of the text, start before `offset`. */
export function countBefore(spans: readonly Pick<Span, 'start'>[], offset: number): number {
  let low = 0;
  for (let high = spans.length; low < high; ) {
    const middle = (low + high) >> 1;
    if ((spans[middle]?.start ?? offset) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** The line of an offset, from 1 and as Dart counts lines. The text is searched once, on first need. */
export function lineFinder(source: string): (offset: number) => number {
  let breaks: { start: number }[] | undefined;
  return (offset) => {
    breaks ??= Array.from(source.matchAll(/\r\n?|\n/g), ({ index }) => ({ start: index }));
    return countBefore(breaks, offset) + 1;
  };
}
