import * as core from '@actions/core';
import type { Annotation } from '../report/annotations.ts';
import { shareable } from '../report/shareable.ts';
import type { Report } from '../report/types.ts';
import { tell } from './annotate.ts';
import { connect } from './api.ts';
import { annotateCheckRun, type Delivery } from './check-run.ts';
import { keepComment } from './comment.ts';
import { jobLabel } from './job-label.ts';

export interface ApiWork {
  wantsComment: boolean;
  /** The findings that the step had no slot for. */
  leftOver: Annotation[];
  signal?: AbortSignal;
}

/** Everything that goes through GitHub's API, which masks no secret, starts from the shareable report. */
export async function publishThroughApi(
  whole: Report,
  { wantsComment, leftOver, signal }: ApiWork,
): Promise<Delivery> {
  const report = shareable(whole);
  const api = connect(core.getInput('github-token'), report.commit, signal);
  const label = jobLabel();
  if (wantsComment) {
    const { level, message } = await keepComment(api, report, label);
    tell(level, message);
  }
  return leftOver.length > 0 ? annotateCheckRun(api, report, leftOver, label) : { sent: 0 };
}
