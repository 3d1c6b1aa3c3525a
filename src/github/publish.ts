import path from 'node:path';
import * as core from '@actions/core';
import { annotationsOf } from '../report/annotations.ts';
import { percentOf, totalCoverage } from '../report/coverage.ts';
import { renderSummary } from '../report/summary/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import type { Report } from '../report/types.ts';
import type { Target } from '../run/check.ts';
import { writeReportFiles } from '../run/report-files.ts';
import { onOff } from '../settings/values.ts';
import { messageOf } from '../support/errors.ts';
import { annotateStep, tell, tellOfLeftOver } from './annotate.ts';
import type { Delivery } from './check-run.ts';
import { linksAt } from './links.ts';
import type { ACTION_OUTPUTS } from './manifest.ts';
import type { ApiWork } from './publish-api.ts';

/**
 * Puts a report in the log, the annotations, the outputs, the summary and, last, on the pull request. There is no
 * target after a bad configuration.
 */
export async function publish(
  report: Report,
  target: Target | undefined,
  signal?: AbortSignal,
): Promise<void> {
  const wantsComment =
    target?.configuration.settings.comment ?? onOff.catch(false).parse(core.getInput('comment'));
  core.info(renderTerminal(report));
  const leftOver = annotateStep(annotationsOf(report), wantsComment);

  const coverage = totalCoverage(report);
  const images = report.packages.flatMap((pkg) => pkg.gates.test?.goldenFailures ?? []);
  const outputs: Partial<Record<keyof typeof ACTION_OUTPUTS, string>> = {
    verdict: report.verdict,
    coverage: coverage ? String(percentOf(coverage)) : '',
    ...(target && writeReportFiles(target.repository.dir, report)),
    'fix-status': report.loop?.status ?? '',
    patch: report.loop?.patch ? path.join(target?.repository.root ?? '', report.loop.patch) : '',
    'fix-commit': report.loop?.push?.commit ?? '',
    'golden-failures': images.map((image) => path.join(target?.repository.root ?? '', image)).join('\n'),
  };
  for (const [name, value] of Object.entries(outputs)) core.setOutput(name, value);

  await writeSummary(renderSummary(report, { linkTo: linksAt(report.commit) }));

  const findings = leftOver.filter(({ finding }) => finding);
  tellOfLeftOver(leftOver.length, await tryApi(report, { wantsComment, leftOver: findings, signal }));
}

export async function writeSummary(summary: string): Promise<void> {
  await core.summary
    .addRaw(summary)
    .write()
    .catch((error) => core.info(`No summary was written: ${messageOf(error)}`));
}

/** Most runs need no request, and do not load the client. */
async function tryApi(report: Report, work: ApiWork): Promise<Delivery> {
  if (work.signal?.aborted || (!work.wantsComment && work.leftOver.length === 0)) return { sent: 0 };
  try {
    if (!core.getInput('github-token')) throw new Error('`github-token` is empty');
    if (!process.env.GITHUB_API_URL) throw new Error('GITHUB_API_URL is not set');
    return await (await import('./publish-api.ts')).publishThroughApi(report, work);
  } catch (error) {
    if (work.wantsComment) tell('warning', `No comment was written: ${messageOf(error)}.`);
    return { sent: 0 };
  }
}
