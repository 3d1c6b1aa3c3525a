import { rmSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { renderContract } from '../report/contract-markdown.ts';
import { coveredFiles, renderLcov } from '../report/coverage.ts';
import { renderJson } from '../report/json.ts';
import { renderSarif } from '../report/sarif.ts';
import { shareable } from '../report/shareable.ts';
import type { Report } from '../report/types.ts';
import { ownFolder } from '../workspace/own-folder.ts';

/** Writes the report, and the files that are rendered from it, under `dir`. Returns their absolute paths. */
export function writeReportFiles(
  dir: string,
  report: Report,
): Record<'report' | 'lcov' | 'sarif' | 'contract-report', string> {
  const write = (name: string, text: string) => {
    const file = path.join(ownFolder(dir), name);
    writeFileSync(file, text);
    return file;
  };
  // An earlier run's must not pass for this one's.
  rmSync(path.join(ownFolder(dir), 'contract.md'), { force: true });
  return {
    'contract-report': report.contract ? write('contract.md', renderContract(report, report.contract)) : '',
    report: write('report.json', renderJson(report)),
    lcov: write('lcov.info', renderLcov(coveredFiles(report))),
    sarif: write('report.sarif', renderSarif(shareable(report))),
  };
}
