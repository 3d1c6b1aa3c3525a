import { existsSync } from 'node:fs';
import path from 'node:path';
import { changeSince } from '../change/change.ts';
import { approvalOf } from '../gates/contract/files.ts';
import { weakeningsOf } from '../gates/integrity/weakenings.ts';
import { SETTINGS_FILE } from '../settings/load.ts';
import { messageOf } from '../support/errors.ts';
import { listSome, plural } from '../support/words.ts';
import { reportPath } from '../workspace/package.ts';
import type { Halt } from './progress.ts';
import { unrelatedFiles } from './related.ts';
import { MAX_UNRELATED_FILES } from './rules.ts';
import type { Session } from './session.ts';
import type { Red } from './standing.ts';
import type { Edit } from './tree/workbench.ts';

/** Why an edit must be undone, if it must. With `red`, it must also keep to those findings. */
export async function guard(edit: Edit, session: Session, red?: Red): Promise<Halt | undefined> {
  const { repository, configuration } = session.target;
  const settings = edit.files.filter((file) => definesGreen(path.join(repository.root, file)));
  const pubspecs = new Set(session.goal.order.map((folder) => reportPath({ path: folder }, 'pubspec.yaml')));
  const removed = edit.files.filter(
    (file) => pubspecs.has(file) && !existsSync(path.join(repository.root, file)),
  );
  const offences = [
    ...new Set([...edit.offences, ...settings.map((file) => `edited ${file}`)]),
    ...removed.map((file) => `removed ${file}, and so a package from the gates`),
  ];
  if (offences.length > 0) return forbidden(listSome(offences, 10));
  if (edit.files.length === 0) return undefined;
  try {
    const limits = { timeout: configuration.settings.timeout, signal: session.signal };
    const change = await changeSince(repository, edit.base);
    const { found, doubts } = await weakeningsOf(repository, change, limits);
    const fingerprints = found.map((each) => each.fingerprint);
    if (found.length > 0) return forbidden(`weakened a check: ${listSome(fingerprints, 10)}`);
    if (doubts[0]) return cannotGuard(doubts[0].reason);
    return red && (await judgeBreadth(edit.files, red, session));
  } catch (error) {
    return cannotGuard(messageOf(error));
  }
}

/** Settings anywhere, and any contract that has an approval, whether or not this run uses it. */
function definesGreen(file: string): boolean {
  return (
    [SETTINGS_FILE, 'green-gate.yml'].includes(path.basename(file)) ||
    ['.yaml', '.yml', '.json'].some((extension) => file.endsWith(approvalOf(extension))) ||
    existsSync(approvalOf(file))
  );
}

async function judgeBreadth(files: string[], red: Red, session: Session): Promise<Halt | undefined> {
  if (files.length <= MAX_UNRELATED_FILES) return undefined;
  const unrelated = await unrelatedFiles(files, red, session.target);
  if (unrelated.length <= MAX_UNRELATED_FILES) return undefined;
  return forbidden(
    `touched ${plural(unrelated.length, 'file')} unrelated to the findings: ${listSome(unrelated)}`,
  );
}

const forbidden = (what: string): Halt => ({ stop: 'forbidden-fix', reason: `The round ${what}.` });

const cannotGuard = (cause: string): Halt => ({
  stop: 'tool-failure',
  reason: `A guard could not run. ${cause}`,
});
