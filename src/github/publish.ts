import path from 'node:path';
import * as core from '@actions/core';
import { annotationsOf } from '../report/annotations.ts';
import { percentOf, totalCoverage } from '../report/coverage.ts';
import { renderSummary } from '../report/summary/summary.ts';
import { renderTerminal } from '../report/terminal.ts';
import type { Report } from '../report/types.ts';
import type { Target } from '../run/check.ts';
import { writeReportFiles } from '../run/report-files.ts';
import { messageOf } from '../support/errors.ts';
import { annotateStep } from './annotate.ts';
import { linksAt } from './links.ts';
import type { ACTION_OUTPUTS } from './manifest.ts';

/** Puts a report in the log, the annotations, the summary and the outputs. There is no target after a bad configuration. */
export async function publish(report: Report, target: Target | undefined): Promise<void> {
  core.info(renderTerminal(report));
  annotateStep(annotationsOf(report));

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

  const summary = renderSummary(report, { linkTo: linksAt(report.commit) });
  await core.summary
    .addRaw(summary)
    .write()
    .catch((error) => core.info(`No summary was written: ${messageOf(error)}`));
}
