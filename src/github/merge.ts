import * as core from '@actions/core';
import { headlineOf, totalsOf } from '../report/overview.ts';
import { escapeHtml } from '../report/summary/html.ts';
import { renderTerminal } from '../report/terminal.ts';
import type { Report } from '../report/types.ts';
import type { CheckOptions, Target } from '../run/check.ts';
import { writeReportFiles } from '../run/report-files.ts';
import { checkShard } from '../run/shards/run-shard.ts';
import { parseShard } from '../run/shards/select.ts';
import type { StatedSettings } from '../settings/parse.ts';
import { UserError } from '../support/errors.ts';
import { writeSummary } from './publish.ts';

/** The settings that can still make a difference once the gates have run. */
const FOR_THE_MERGE = ['comment', 'cache', 'jobs'];

/** The report of a step with `shard` or `merge`. Undefined for any other step. */
export async function runInMatrix(
  target: Target,
  inputs: StatedSettings,
  options: CheckOptions,
): Promise<Report | undefined> {
  const shard = core.getInput('shard');
  const paths = core.getMultilineInput('merge');
  if (!shard && paths.length === 0) return undefined;
  if (shard && paths.length > 0)
    throw new UserError('Input: a step takes only one of `shard` and `merge`. Give each its own job.');
  if (shard) return checkShard(target, parseShard(shard), options);

  // A threshold that is silently not applied would make a false green.
  const idle = Object.keys(inputs).find((name) => !FOR_THE_MERGE.includes(name));
  if (idle) throw new UserError(`Input: \`${idle}\` does nothing beside \`merge\`. Give it to the shards.`);
  const { mergeShards } = await import('../run/shards/merge.ts');
  return mergeShards(paths, target.repository.commit);
}

/** A shard leaves annotations, figures and all that is posted to the merge, so that nothing is said twice. */
export async function publishShard(report: Report, target: Target | undefined): Promise<void> {
  core.info(renderTerminal(report));
  core.setOutput('verdict', report.verdict);
  if (target) core.setOutput('report', writeReportFiles(target.repository.dir, report).report);
  const line = [headlineOf(report), ...totalsOf(report)].join(' · ');
  await writeSummary(`<p>${escapeHtml(line)}<br>The job that merges the shards has the verdict.</p>\n`);
}
