import { formatCount, plural, shorten } from '../support/words.ts';
import { type Entry, type History, renderSnapshots } from './comment-history.ts';
import { headlineOf, observedOf, totalsOf } from './overview.ts';
import type { Shareable } from './shareable.ts';
import { code, escapeHtml, folded, link } from './summary/html.ts';
import { columnsOf, headerRow, ICONS, packageRow } from './summary/table.ts';
import { isRed, sectionsOf } from './verdict.ts';

/** For the table and for each of two lists. With two snapshots, that stays under a comment's 65,536 characters. */
const MAX_PART_CHARACTERS = 8000;
const MAX_ITEMS = 30;

export interface CommentOptions {
  /** The job's name within its matrix. */
  label: string;
  runUrl?: string;
}

/** The pull request's comment: the verdict, the numbers, and what changed since the last push. */
export function renderComment(
  report: Shareable,
  history: History,
  { label, runUrl }: CommentOptions,
): string {
  const footer = [
    label && code(shorten(label, 200)),
    commitOf(history.now),
    link("The job's summary has the details", runUrl),
  ];
  const html = [
    `<h3>${ICONS[report.verdict]} ${headlineOf(report)}</h3>`,
    ...[
      totalsOf(report).map(escapeHtml).join(' · '),
      escapeHtml(report.reason ?? ''),
      ...sectionsOf(report)
        .filter(({ pkg }) => !pkg)
        .map(({ gate, result }) => {
          return `${ICONS[result.verdict]} <b>${gate}</b> · ${escapeHtml(shorten(observedOf(result), 100))}`;
        }),
    ].map(paragraph),
    tableOf(report),
    ...changesOf(history),
    paragraph(`<sub>${footer.filter(Boolean).join(' · ')}</sub>`),
  ];
  return `${renderSnapshots(history)}\n${html.filter(Boolean).map(withoutMentions).join('\n')}\n`;
}

const paragraph = (html: string) => html && `<p>${html}</p>`;
const commitOf = ({ commit }: History['now']) => code(commit.slice(0, 7));

/** Outside code, `@name` would notify someone and `#1` would leave a mark on an issue. A word joiner stops both. */
function withoutMentions(html: string): string {
  return html
    .trimEnd()
    .replace(/<code>.*?<\/code>|<[^>]*>|&#|(@|#|GH-)/gi, (kept, sign) => (sign ? `${sign}\u2060` : kept));
}

function tableOf({ packages }: Shareable): string {
  const red = packages.filter((pkg) => isRed(pkg.verdict));
  const listed = red.length > 0 ? red : packages;
  if (listed.length === 0) return '';
  const gates = columnsOf(listed);
  const rows = thoseThatFit(listed, (pkg) => packageRow(pkg, gates));
  const more =
    listed.length > rows.length ? `… and ${plural(listed.length - rows.length, 'more package')}.` : '';
  const table = `<table>\n${headerRow(gates)}${rows.join('')}</table>${paragraph(more)}`;
  return red.length > 0 ? table : folded(plural(listed.length, 'package'), table);
}

function changesOf({ now, before, change }: History): string[] {
  const all = listOf('Findings', now.entries ?? []);
  if (!before) return [all];
  const since = `Since ${commitOf(before)}`;
  if (!change) return [paragraph(`${since}: it had too many findings to compare.`), all];
  const { added, fixed, unchecked } = change;
  const counts = Object.entries({
    new: added.length,
    fixed: fixed.length,
    'still there': (now.entries?.length ?? 0) - added.length - unchecked.length,
    'not checked this time': unchecked.length,
  })
    .filter(([, count]) => count > 0)
    .map(([what, count]) => `${formatCount(count)} ${what}`);
  return [
    paragraph(`${since}: ${counts.join(', ') || 'no findings, then or now'}.`),
    listOf('New', added),
    listOf('Fixed', fixed),
  ];
}

function listOf(title: string, entries: Entry[]): string {
  if (entries.length === 0) return '';
  const items = thoseThatFit(
    entries,
    ({ gate, id, fingerprint }) => `<li>${escapeHtml(gate)}: ${code(fingerprint || `id ${id}`)}</li>\n`,
  );
  const more =
    entries.length > items.length ? `<li>… and ${formatCount(entries.length - items.length)} more</li>` : '';
  const heading = `<b>${title}</b> (${formatCount(entries.length)})`;
  return folded(heading, `<ul>\n${items.join('')}${more}</ul>`, entries.length <= 10);
}

/** The first items, as many as one part has room for. */
function thoseThatFit<Item>(items: Item[], render: (item: Item) => string): string[] {
  let room = MAX_PART_CHARACTERS;
  return items
    .slice(0, MAX_ITEMS)
    .map(render)
    .filter((html) => {
      room -= withoutMentions(html).length + 1;
      return room >= 0;
    });
}
