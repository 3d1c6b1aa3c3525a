import type { GateName } from '../gates/names.ts';
import { withFile } from '../report/finding-id.ts';
import type { Finding, GateResult, PackageReport } from '../report/types.ts';
import type { Run } from '../run/run.ts';
import { describeError } from '../support/errors.ts';
import { oncePer } from '../support/once.ts';
import { askBase, type Question } from './base-check.ts';
import type { Change } from './change.ts';

/** The other gates judge the change itself, and mark their own findings. */
const MARKED: GateName[] = ['analyze', 'format', 'test', 'coverage'];

interface OpenFinding extends Question {
  result: GateResult;
  finding: Finding;
  oldId: string;
}

/**
 * Marks findings `new` or `existing`, by whether the base has their ids. Where the base cannot tell, they
 * stay unmarked, and the answer says why for each such gate.
 */
export async function markFindings(packages: PackageReport[], change: Change, run: Run) {
  const open = markByDiff(packages, change);
  const doubts = new Map<GateResult, string>();
  if (open.length === 0) return doubts;
  try {
    const answers = await askBase(open, change.base, run);
    for (const each of open) {
      const answer = answers.get(each);
      if (answer && idsOf(answer).has(each.oldId)) each.finding.status = 'existing';
      else if (answer?.verdict === 'undetermined' || answer?.verdict === 'blocked')
        doubts.set(each.result, `At the base the gate is ${answer.verdict}: ${answer.reason}`);
      else each.finding.status = 'new';
    }
  } catch (error) {
    for (const { result } of open)
      doubts.set(result, `The base could not be checked: ${describeError(error)}`);
  }
  return doubts;
}

const idsOf = oncePer((result: GateResult) => new Set(result.findings.map(({ id }) => id)));

/** Marks what the diff alone settles, and returns the rest. */
function markByDiff(packages: PackageReport[], change: Change): OpenFinding[] {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const open: OpenFinding[] = [];
  for (const pkg of packages) {
    for (const gate of MARKED) {
      const result = pkg.gates[gate];
      // A test that passed on its retry is not worth a run of the base's tests.
      if (!result || (gate === 'test' && result.verdict !== 'fail')) continue;
      for (const finding of result.findings.filter(({ status }) => !status)) {
        // A test's finding stands where it failed, which may be in a helper. Its id is of the test's file.
        const file = gate === 'test' ? (finding.fingerprint.split('::', 1)[0] ?? '') : finding.file;
        const oldFile = changed.has(file) ? changed.get(file)?.oldPath : file;
        if (oldFile === undefined) finding.status = 'new';
        else if (changed.size === 0) finding.status = 'existing';
        else {
          const oldId = withFile(withFile(finding.id, file), oldFile);
          open.push({ pkg: pkg.path, gate, oldFile, oldId, result, finding });
        }
      }
    }
  }
  return open;
}
