import { countBefore } from './ast-grep-spans.ts';

/** As `lineAt`, for a text of which many offsets may be asked, or none. */
export function lineFinder(source: string): (offset: number) => number {
  let breaks: { start: number }[] | undefined;
  return (offset) => {
    breaks ??= Array.from(source.matchAll(/\n/g), ({ index }) => ({ start: index }));
    return countBefore(breaks, offset) + 1;
  };
}
