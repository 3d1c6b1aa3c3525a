import { join } from 'node:path';
import { version } from '../../../package.json';
import { changeOf } from '../../change/change.ts';
import { hunksSinceHead } from '../../change/head-lines.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import { isFirstRun } from '../../init/hint.ts';
import { maskDefine } from '../../report/redact.ts';
import { type Shard, type ShardRecord, shardName } from '../../report/shard.ts';
import type { Report } from '../../report/types.ts';
import { gatesOf, isRed, sectionsOf, withVerdicts } from '../../report/verdict.ts';
import { SETTING_NAMES, type SettingName } from '../../settings/schema.ts';
import { digest } from '../../support/digest.ts';
import { UserError } from '../../support/errors.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import type { Run } from '../run.ts';
import { shardsOf } from './deal.ts';
import type { Selection } from './select.ts';
import { isInShare, whyTestsStayTogether } from './share.ts';

/** Makes a shard's report of what its share showed. */
export async function recordShard(assessed: Report, run: Run, shard: Shard, selection: Selection) {
  const shares = new Map(selection.packages.map((pkg) => [pkg.path, pkg.share]));
  // A gate that only the base switches on is added to every package, but is the lead's to report.
  const report: Report = {
    ...assessed,
    packages: assessed.packages.map((pkg) => {
      const own = gatesOf(pkg).filter(([gate]) => isInShare(gate, shares.get(pkg.path)));
      return { ...pkg, gates: Object.fromEntries(own) };
    }),
  };
  const isClean = !report.reason && !sectionsOf(report).some(({ result }) => isRed(result.verdict));
  const record: ShardRecord = {
    ...shard,
    isClean,
    isFirstRun: isFirstRun(run.configuration),
    deal: selection.hands.map((hand) => ({ path: hand.path, shards: shardsOf(hand) })),
    common: commonToAll(run, selection),
    split: run.packages.flatMap((pkg) => (pkg.share?.split ? { path: pkg.path, common: commonTo(pkg) } : [])),
    change: await recordChange(report, run),
  };
  const waiting = `This is only ${shardName(shard)}. Merge the reports of all shards for the verdict and for coverage.`;
  return withVerdicts({ ...report, reason: isClean ? waiting : report.reason, shard: record });
}

function digests(values: Record<string, unknown>): ShardRecord['common'] {
  return Object.entries(values).map(([name, value]) => ({ name, id: digest(value).slice(0, 12) }));
}

/** These change no verdict, or show in the packages and their settings. */
const NOT_COMPARED: SettingName[] = ['jobs', 'cache', 'comment', 'only', 'exclude', 'packages'];

function commonToAll({ configuration }: Run, { workspace, hands }: Selection): ShardRecord['common'] {
  const stated = workspace.packages.map(({ settings }) => ({
    ...configuration.settings,
    ...settings,
    // Not even a digest of a secret is published.
    'dart-define': settings['dart-define'].map(maskDefine),
  }));
  const names = SETTING_NAMES.filter((name) => !NOT_COMPARED.includes(name));
  return digests({
    'the version of Green Gate': version,
    'the packages to check': workspace.packages.map((pkg) => [pkg.path, pkg.isExample]),
    ...Object.fromEntries(names.map((name) => [`the setting \`${name}\``, stated.map((each) => each[name])])),
    'the tracked files that they dealt': hands.map(({ lead, files }) => [lead, [...files]]),
  });
}

/** With one deal and one list of files, each file has run exactly once. */
function commonTo(pkg: ReadyPackage): ShardRecord['common'] {
  return digests({
    'the version of the SDK': /\d+\.\d+\S*/.exec(pkg.sdk.version)?.[0],
    'the test files that they found': [testFilesOf(pkg), whyTestsStayTogether(pkg, pkg.runner === 'flutter')],
  });
}

/** So that the merge needs neither the base nor the files. */
async function recordChange(report: Report, run: Run): Promise<ShardRecord['change']> {
  const recorded = new Set(report.packages.flatMap((pkg) => (pkg.gates.coverage?.recording ? pkg.path : [])));
  if (recorded.size === 0) return undefined;
  const change = await changeOf(run);
  if ('reason' in change) return { reason: change.reason };
  const matters = (file: string) =>
    file.endsWith('.dart') &&
    recorded.has(run.workspace.ownerOf(join(run.repository.root, file))?.path ?? '');
  const sinceHead = change.mergedHead
    ? await hunksSinceHead(change.mergedHead, run).catch((error) => {
        if (!(error instanceof UserError)) throw error;
        report.warnings.push(`Annotations are on the lines of the merge commit. ${error.message}`);
      })
    : undefined;
  return {
    files: change.files
      .filter(({ path }) => matters(path))
      .map(({ path, lines, oldPath }) => ({ path, lines, isNew: oldPath === undefined })),
    shifts: [...(sinceHead ?? [])].flatMap(([path, hunks]) => (matters(path) ? { path, hunks } : [])),
  };
}
