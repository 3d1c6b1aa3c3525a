import { withInitHint } from '../../init/hint.ts';
import { shardName } from '../../report/shard.ts';
import type { Report } from '../../report/types.ts';
import { isRed, withVerdicts } from '../../report/verdict.ts';
import { groupBy } from '../../support/collections.ts';
import { UserError } from '../../support/errors.ts';
import { whyNotOneRun } from './agree.ts';
import { changeJudge } from './merge-change.ts';
import { mergePackage, type Parts } from './merge-package.ts';
import { readShardReports } from './read.ts';

/**
 * The report that one run of everything would have made. It needs no SDK and no checkout.
 * Throws a UserError unless `paths` hold the reports of all shards of one run, at `commit` if that is given.
 */
export function mergeShards(paths: string[], commit: string | undefined): Report {
  const reports = readShardReports(paths).sort((a, b) => a.shard.index - b.shard.index);
  const [first] = reports;
  if (!first) throw new UserError('No report of a shard was found. See why their jobs left none.');
  const problem = whyNotOneRun(reports, commit);
  if (problem) throw new UserError(problem);

  const parts = groupBy(
    reports.flatMap(({ shard, packages }) => {
      const judgeChange = changeJudge(shard.change);
      return packages.map((pkg) => ({ pkg, index: shard.index, judgeChange }));
    }),
    ({ pkg }) => pkg.path,
  );
  const packages = first.shard.deal.map(({ path, shards }) => {
    const all = parts.get(path) ?? [];
    const dealt = shards.map((index) => {
      const part = all.find((each) => each.index === index);
      if (part) return part;
      throw new UserError(
        `The report of ${shardName({ ...first.shard, index })} lacks ${path}. Run it again.`,
      );
    });
    const setups = [...dealt, ...all].flatMap(({ pkg }) => pkg.gates.setup ?? []);
    return mergePackage(dealt.map(({ pkg }) => pkg) as Parts, setups, dealt[0]?.judgeChange);
  });

  const { shard: record, ...whole } = first;
  const merged = withVerdicts({
    ...whole,
    reason: reports.find(({ shard, reason }) => reason && !shard.isClean)?.reason,
    // Every shard judges what belongs to no package.
    integrity:
      reports.find(({ integrity }) => integrity && isRed(integrity.verdict))?.integrity ?? whole.integrity,
    packages,
    warnings: [...new Set(reports.flatMap(({ warnings }) => warnings))],
    seconds: Math.max(...reports.map(({ seconds }) => seconds)),
  });
  const red = reports.find(({ shard }) => !shard.isClean);
  if (red && merged.verdict === 'pass')
    throw new UserError(`The other shards do not show why ${shardName(red.shard)} is red. See its log.`);
  return withInitHint(merged, record.isFirstRun);
}
