import { renderComment } from '../report/comment.ts';
import { historyOf, readSnapshots } from '../report/comment-history.ts';
import type { Shareable } from '../report/shareable.ts';
import { type Api, describeTrouble, isRefusal, writeOnce } from './api.ts';
import type { JobLabel } from './job-label.ts';

export interface CommentOutcome {
  /** `warning` when the workflow's author can and should do something. */
  level: 'info' | 'warning';
  message: string;
}

/** Writes this job's comment on the pull request, or updates it. It never throws. */
export async function keepComment(api: Api, report: Shareable, label: JobLabel): Promise<CommentOutcome> {
  if (!api.pull) return { level: 'info', message: 'No comment was written: this is no pull request.' };
  try {
    return { level: 'info', message: await writeComment(api, api.pull.number, report, label) };
  } catch (error) {
    if (isRefusal(error) && api.pull.isFromFork)
      return { level: 'info', message: "No comment was written: a fork's token cannot write one." };
    const remedy = isRefusal(error) ? 'Give the job `pull-requests: write`.' : 'The next run tries again.';
    return { level: 'warning', message: `No comment was written: ${describeTrouble(error)}. ${remedy}` };
  }
}

async function writeComment(api: Api, number: number, report: Shareable, label: JobLabel): Promise<string> {
  const { octokit, repo, commit, run } = api;
  const marker = `<!-- green-gate ${label.key} -->`;
  const existing = await findComment(api, number, marker);
  const remembered = readSnapshots(existing?.body ?? '');
  if (remembered.some((each) => each.run > run.number)) return 'The comment is from a later run, and stays.';

  const history = historyOf(report, commit, run.number, remembered);
  const body = `${marker}\n${renderComment(report, history, { label: label.name, runUrl: run.url })}`;
  const { issues } = octokit.rest;
  const written = existing
    ? (await issues.updateComment({ ...repo, comment_id: existing.id, body })).data
    : await writeOnce(
        async (once) => (await issues.createComment({ ...repo, ...once, issue_number: number, body })).data,
        () => findComment(api, number, marker),
      );
  return `The comment is at ${written.html_url}`;
}

/** Anyone can copy the marker, so the author must be a bot, or else the person whose token this is. */
async function findComment({ octokit, repo }: Api, number: number, marker: string) {
  const query = { ...repo, issue_number: number, per_page: 100 };
  let login: Promise<string | undefined> | undefined;
  for await (const { data } of octokit.paginate.iterator(octokit.rest.issues.listComments, query)) {
    for (const comment of data.filter(({ body }) => body?.startsWith(marker))) {
      if (comment.user?.type === 'Bot') return comment;
      login ??= octokit.rest.users.getAuthenticated().then(
        (user) => user.data.login,
        (error) => (isRefusal(error) ? undefined : Promise.reject(error)),
      );
      if (comment.user && comment.user.login === (await login)) return comment;
    }
  }
  return undefined;
}
