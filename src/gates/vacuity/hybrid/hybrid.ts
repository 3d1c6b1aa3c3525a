import type { Limits } from '../../../process/execute.ts';
import { getOrCreate } from '../../../support/once.ts';
import type { CompileError } from '../compile-errors.ts';
import type { Depth } from './empty.ts';
import { lineageOf, type Versions } from './lineage.ts';
import { outlinesOf } from './outline.ts';
import { renamesIn, withRenames, wordsIn } from './renames.ts';
import { type Demands, type Rendering, render } from './render.ts';

/** A changed Dart file, by absolute paths. An added one has no `base`, and a deleted one no `head`. */
export interface ChangedCode {
  file: string;
  oldFile?: string;
  head?: string;
  base?: string;
}

/** The code of the base, with just as much of the head's interface as some tests need to compile. */
export interface Hybrid {
  /** The files to write. */
  texts(depth: Depth): Map<string, string>;
  /** Learns from the compiler's errors in the last texts. The next ones are the same if nothing helps. */
  mend(errors: CompileError[]): void;
}

export async function hybridOf(changed: ChangedCode[], tests: string[], limits: Limits): Promise<Hybrid> {
  let files = await parsed(changed, limits);
  const renames = renamesIn(files, lineageOf(files));
  if (renames.size > 0) {
    const renamed = changed.map((each) => ({ ...each, base: each.base && withRenames(each.base, renames) }));
    files = await parsed(renamed, limits);
  }
  const lineage = lineageOf(files);
  const demands: Demands = {
    wanted: new Set(['call', ...tests.flatMap(wordsIn)]),
    missed: new Set(),
    broken: new Set(),
    open: new Map(),
  };
  let last: Rendering | undefined;

  return {
    texts(depth) {
      for (;;) {
        const { size } = demands.wanted;
        last = render(files, lineage, demands, depth);
        for (const word of last.fromHead.flatMap(wordsIn)) demands.wanted.add(word);
        if (demands.wanted.size === size) return last.texts;
      }
    },
    mend(errors) {
      for (const error of errors) {
        const before = textBefore(last?.texts.get(error.file) ?? '', error);
        const [, index, inside = ''] =
          /^\/\*old (\d+)\*\/(.*)$/s.exec(before.slice(Math.max(0, before.lastIndexOf('/*old ')))) ?? [];
        const old = inside.includes('/*end*/') ? undefined : last?.olds[Number(index)];
        const ordinal = wordsIn(inside).filter((word) => word === 'switch').length - 1;
        const opened = old && getOrCreate(demands.open, old, () => []);
        if (!old) {
          for (const word of error.text.match(/operator ?[^\s\w]+|[\w$]+/g) ?? []) {
            demands.wanted.add(word);
            demands.missed.add(word);
          }
        } else if (!/not exhaustively matched/.test(error.text)) demands.broken.add(old);
        else if (!opened?.includes(ordinal)) opened?.push(ordinal);
      }
    },
  };
}

function textBefore(text: string, { line, column }: CompileError): string {
  const lines = text.split('\n', line);
  return [...lines.slice(0, -1), lines.at(-1)?.slice(0, column - 1)].join('\n');
}

/** A file that cannot be parsed is left out, and so stays as it was at the base. */
async function parsed(changed: ChangedCode[], limits: Limits): Promise<Versions[]> {
  const outlines = await outlinesOf(
    changed.flatMap(({ head, base }) => [head ?? '', base ?? '']),
    limits,
  );
  const outlineOf = (text?: string) => (text === undefined ? undefined : outlines.get(text));
  return changed
    .filter(({ head = '', base = '' }) => outlines.has(head) && outlines.has(base))
    .map((each) => ({ ...each, head: outlineOf(each.head), base: outlineOf(each.base) }));
}
