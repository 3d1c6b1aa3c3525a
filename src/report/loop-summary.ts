import { listSome, shorten } from '../support/words.ts';
import type { Loop, LoopTarget } from './loop-types.ts';
import {
  closingNotes,
  describeAttempt,
  describeStatus,
  describeTarget,
  targetsToTell,
} from './loop-words.ts';
import type { Block } from './summary/details.ts';
import { code, escapeHtml, folded, pre, prose } from './summary/html.ts';
import { ICONS } from './summary/table.ts';

const MAX_PATCH_CHARACTERS = 100_000;

const paragraph = (text: string) => `<p>${prose(shorten(text, 4000))}</p>`;

export function loopSummaryBlocks(loop: Loop | undefined): Block[] {
  if (!loop || (!loop.stop && loop.files.length === 0)) return [];
  const title = `🔧 <b>Fix loop: ${describeStatus(loop)}</b> · ${escapeHtml(loop.totals.join(' · '))}`;
  const lead = paragraph('The verdict above is that of the commit, without these fixes.');
  const notes = closingNotes({ ...loop, patch: undefined }).map(paragraph);
  const { diff } = loop;
  return [
    {
      items: [
        ...(diff ? [() => patchItem(diff)] : []),
        ...targetsToTell(loop).map((each) => () => targetItem(each)),
      ],
      wrap: (items) => folded(title, [lead, ...notes, ...items].join(''), true),
    },
  ];
}

/** Half a patch would not apply, so a long one is left out whole. */
function patchItem(diff: string): string {
  const where = 'The `patch` output names the file, for `git apply`.';
  if (diff.length > MAX_PATCH_CHARACTERS) return paragraph(`The patch is too long to show. ${where}`);
  return paragraph(where) + pre(diff, 'diff');
}

function targetItem(target: LoopTarget): string {
  const { name, stop, gate, fingerprints, files, attempts, reason, decision, hints = [] } = target;
  const facts = [
    ...attempts.map(describeAttempt),
    ...(stop ? [`Files touched: ${listSome(files, 20) || 'none'}`] : []),
    ...hints,
  ];
  return [
    `<p>${ICONS[stop ? 'fail' : 'pass']} ${code(name)} · ${describeTarget(target)}</p>`,
    `<ul>${facts.map((fact) => `<li>${prose(shorten(fact, 2000))}</li>`).join('')}</ul>`,
    gate && `<p>Red gate: <b>${escapeHtml(gate)}</b></p>`,
    fingerprints.length > 0 && pre(shorten(fingerprints.join('\n'), 10_000)),
    reason && paragraph(reason),
    decision && `<p><b>Decide:</b> ${prose(shorten(decision, 4000))}</p>`,
  ]
    .filter(Boolean)
    .join('');
}
