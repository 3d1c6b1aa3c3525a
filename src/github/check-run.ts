import { randomUUID } from 'node:crypto';
import { type Annotation, annotationsOf } from '../report/annotations.ts';
import type { Shareable } from '../report/shareable.ts';
import { oneLine } from '../report/text.ts';
import { formatCount, shorten } from '../support/words.ts';
import { type Api, describeTrouble, isRefusal, statusOf, writeOnce } from './api.ts';
import type { JobLabel } from './job-label.ts';

const PER_REQUEST = 50;
/** GitHub allows about one write a second, and a repository's jobs share 1,000 requests an hour. */
const MAX_ANNOTATIONS = 2000;
const LEVELS = { error: 'failure', warning: 'warning', notice: 'notice' } as const;

export interface Delivery {
  sent: number;
  /** Why the others were not sent, as a sentence. */
  shortfall?: string;
}

/** Annotates, in a check run of their own, the findings that are among `leftOver`. It never throws. */
export async function annotateCheckRun(
  api: Api,
  report: Shareable,
  leftOver: Annotation[],
  label: JobLabel,
): Promise<Delivery> {
  const keyOf = ({ file, finding }: Annotation) => `${finding?.id} ${file}`;
  const wanted = new Set(leftOver.map(keyOf));
  const due = annotationsOf(report).filter((each) => wanted.has(keyOf(each)));
  const capped = due.slice(0, MAX_ANNOTATIONS);
  const delivery: Delivery = { sent: 0 };
  if (due.length > capped.length)
    delivery.shortfall = `A check run gets at most ${formatCount(MAX_ANNOTATIONS)}.`;
  const note = (error: unknown) => {
    delivery.shortfall = isRefusal(error)
      ? whyRefused(api)
      : `The Checks API did not take them: ${describeTrouble(error)}.`;
  };
  const output = {
    title: "Findings beyond the step's own annotations",
    summary: `The verdict and the first findings are on [the job](${api.run.url}). This check never fails.`,
  };
  try {
    const run = { ...api.repo, check_run_id: await createCheckRun(api, label, output) };
    for (let start = 0; start < capped.length; start += PER_REQUEST) {
      const annotations = capped.slice(start, start + PER_REQUEST).map(asApiAnnotation);
      const expected = delivery.sent + annotations.length;
      const { checks } = api.octokit.rest;
      // Each update appends, so the count tells whether one arrived.
      await writeOnce(
        (once) => checks.update({ ...run, ...once, output: { ...output, annotations } }).then(() => true),
        async () => (await checks.get(run)).data.output.annotations_count >= expected || undefined,
      ).then(
        () => Object.assign(delivery, { sent: expected }),
        (error) => {
          // One annotation that GitHub dislikes costs only its own batch.
          if (statusOf(error) !== 422) throw error;
          note(error);
        },
      );
    }
  } catch (error) {
    note(error);
  }
  return delivery;
}

/** Complete from the start, so that nothing is left pending, and neutral, so that only the job has a verdict. */
function createCheckRun(
  { octokit, repo, commit, run }: Api,
  label: JobLabel,
  output: { title: string; summary: string },
): Promise<number> {
  // GitHub shows only the latest run of a name, and two jobs' names can be the same.
  const name = `Green Gate findings: ${shorten(oneLine(label.name), 150)} [${label.key.slice(0, 6)}]`;
  const fields = { ...repo, name, head_sha: commit, external_id: randomUUID(), details_url: run.url, output };
  return writeOnce(
    async (once) =>
      (await octokit.rest.checks.create({ ...fields, ...once, status: 'completed', conclusion: 'neutral' }))
        .data.id,
    async () => {
      const { data } = await octokit.rest.checks.listForRef({ ...repo, ref: commit, check_name: name });
      return data.check_runs.find((each) => each.external_id === fields.external_id)?.id;
    },
  );
}

function whyRefused({ pull }: Api): string {
  return pull?.isFromFork
    ? "A fork's token cannot add more."
    : 'Give the job `checks: write` to have them all annotated.';
}

function asApiAnnotation(annotation: Annotation) {
  const { file = '', level, title, message, startLine = 1, endLine = startLine, startColumn } = annotation;
  const { endColumn = startColumn } = annotation;
  const hasColumns = startColumn && endColumn && endColumn >= startColumn;
  return {
    path: file,
    annotation_level: LEVELS[level],
    title,
    message,
    start_line: startLine,
    end_line: endLine,
    ...(hasColumns && { start_column: startColumn, end_column: endColumn }),
  };
}
