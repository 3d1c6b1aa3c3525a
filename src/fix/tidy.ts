import path from 'node:path';
import type { Attempt } from '../report/loop-types.ts';
import type { GateResult, PackageReport, Report } from '../report/types.ts';
import { groupBy } from '../support/collections.ts';
import { messageOf } from '../support/errors.ts';
import { discover } from '../workspace/discover.ts';
import { findSdks } from '../workspace/sdk.ts';
import { dartFix, dartFormat } from './built-in.ts';
import { guard } from './guards.ts';
import type { Halt } from './progress.ts';
import type { Session } from './session.ts';
import { countOf, standingsOf } from './standing.ts';

interface Job {
  pkg: PackageReport;
  withDartFix: boolean;
}

const needsFormat = ({ gates }: PackageReport) => gates.format?.verdict === 'fail';

/**
 * Gives the built-in fixes their try: in the package `key`, or in all. All packages share one run of the
 * gates, and only if that shows harm is each tried alone, and then with the formatter alone.
 */
export async function tidy(session: Session, key?: string): Promise<void> {
  const before = await session.look(key);
  const standings = standingsOf(before);
  const jobs = before.packages.flatMap((pkg): Job[] => {
    const track = session.trackOf(pkg.path);
    const red = standings.get(pkg.path);
    const isOurs = red?.result.verdict === 'fail' && /^(analyze|format)$/.test(red.gate);
    if (!isOurs || track.halt || track.isTidied || (key && key !== pkg.path)) return [];
    track.isTidied = true;
    return [{ pkg, withDartFix: red.gate === 'analyze' }];
  });
  const isSettled = async (some: Job[]) => session.signal.aborted || (await attempt(some, session, key));
  if (jobs.length === 0 || (jobs.length > 1 && (await isSettled(jobs)))) return;
  for (const job of jobs) {
    if (
      !(await isSettled([job])) &&
      job.withDartFix &&
      needsFormat(job.pkg) &&
      !session.trackOf(job.pkg.path).halt
    )
      await isSettled([{ ...job, withDartFix: false }]);
  }
}

/** False if the edit was undone. */
async function attempt(jobs: Job[], session: Session, key?: string): Promise<boolean> {
  const { repository, configuration } = session.target;
  const before = await session.look(key);
  const workspace = await discover(repository, configuration);
  const packages = new Map(workspace.packages.map((pkg) => [pkg.path, pkg]));
  const sdks = findSdks(repository, { timeout: configuration.settings.timeout, signal: session.signal });
  const end = await session.workbench().begin();
  let halt: Halt | undefined;
  try {
    for (const job of jobs) {
      const { path: folder, runner, gates } = job.pkg;
      const pkg = packages.get(folder);
      if (!pkg) continue;
      session.say(`${folder}: applying the built-in fixes`);
      if (job.withDartFix) await dartFix(pkg, await sdks[runner](), session.signal);
      if (gates.format) await dartFormat(pkg, await sdks[runner](), session.signal);
    }
  } catch (error) {
    halt = { stop: 'tool-failure', reason: messageOf(error) };
  }
  const edit = await end();
  if (edit.files.length === 0 && !halt) return true;
  const recall = session.forget();
  // The formatter changes only white space, which weakens nothing.
  if (jobs.some((job) => job.withDartFix)) halt ??= await guard(edit, session);
  const after = halt ? undefined : await session.look(key);
  const harm = halt?.reason ?? (after && harmDone(before, after));
  const undone = harm ? { reason: harm, patch: await edit.undo() } : undefined;
  if (undone) recall();
  if (undone && jobs.length > 1) return false;

  const [was, is] = [standingsOf(before), after && standingsOf(after)];
  const owned = groupBy(edit.files, (file) => workspace.ownerOf(path.join(repository.root, file))?.path);
  for (const { pkg } of jobs) {
    const track = session.trackOf(pkg.path);
    const files = owned.get(pkg.path) ?? [];
    const counts = { before: countOf(was.get(pkg.path)), after: is && countOf(is.get(pkg.path)) };
    const record: Attempt = { round: track.rounds || 1, by: 'built-in', files, ...counts, undone };
    if (files.length > 0) track.attempts.push(record);
    if (halt?.stop === 'tool-failure') track.halt = halt;
  }
  return !undone;
}

/** Coverage is left out: spreading code over more lines can uncover one, and breaks nothing. */
function harmDone(before: Report, after: Report): string | undefined {
  const earlier = new Map(before.packages.map((pkg) => [pkg.path, pkg.gates]));
  for (const { path: folder, gates } of after.packages) {
    const was = earlier.get(folder);
    if ((gates.analyze?.errors ?? 0) > (was?.analyze?.errors ?? Number.POSITIVE_INFINITY))
      return `It brought new analyzer errors to ${folder}.`;
    const worse = (['analyze', 'test'] as const).find((gate) => isWorse(was?.[gate], gates[gate]));
    if (worse) return `It made the ${worse} gate of ${folder} worse.`;
  }
  return undefined;
}

function isWorse(before: GateResult | undefined, after: GateResult | undefined): boolean {
  if (!before || !after || !/^(pass|fail)$/.test(before.verdict)) return false;
  const blocking = ({ findings }: GateResult) => findings.filter((finding) => finding.blocking).length;
  return after.verdict === 'undetermined' || blocking(after) > blocking(before);
}
