import { formatCount, listSome } from '../support/words.ts';
import type { Loop, LoopTarget } from './loop-types.ts';
import {
  closingNotes,
  describeAttempt,
  describeStatus,
  describeTarget,
  targetsToTell,
} from './loop-words.ts';
import { markOf, type Paint, quoted } from './terminal.ts';
import { oneLine } from './text.ts';

const MAX_FINGERPRINTS = 50;

export function loopBlocks(loop: Loop | undefined, paint: Paint): string[][] {
  if (!loop) return [];
  const title = paint('bold', `Fix loop: ${describeStatus(loop)}`);
  return [
    ...targetsToTell(loop).map((target) => targetLines(target, paint)),
    [
      [`${markOf(loop.stop ? 'fail' : 'pass', paint)} ${title}`, ...loop.totals].join(' · '),
      ...closingNotes(loop).map((note) => `  ${oneLine(note)}`),
    ],
  ];
}

function targetLines(target: LoopTarget, paint: Paint): string[] {
  const { name, stop, gate, fingerprints, files, attempts, reason, decision, hints = [] } = target;
  const more = fingerprints.length - MAX_FINGERPRINTS;
  const facts = [
    ...attempts.map(describeAttempt),
    gate && `Red gate: ${gate}`,
    ...fingerprints.slice(0, MAX_FINGERPRINTS).map((fingerprint) => `  - ${fingerprint}`),
    more > 0 && `  … and ${formatCount(more)} more in the JSON report`,
    stop && `Files touched: ${listSome(files, 20) || 'none'}`,
    ...hints.map((hint) => `Hint: ${hint}`),
    reason && `Stopped: ${reason}`,
  ];
  return [
    `${markOf(stop ? 'fail' : 'pass', paint)} ${paint('bold', oneLine(name))} ${describeTarget(target)}`,
    ...facts.flatMap((fact) => (fact ? `  ${oneLine(fact)}` : [])),
    ...quoted(stop && attempts.at(-1)?.output, '  ').map((line) => paint('dim', line)),
    ...(decision ? [`  ${paint('bold', 'Decide:')} ${oneLine(decision)}`] : []),
  ];
}
