import type { ShardRecord } from '../../report/shard.ts';
import type { Report } from '../../report/types.ts';
import { groupBy } from '../../support/collections.ts';
import { listSome } from '../../support/words.ts';

export type ShardReport = Report & { shard: ShardRecord };

const ALIKE = 'Run every shard on one commit, with the same settings and tools.';

/** Why these are not the shards of one run, each once. `commit` is the one that is checked out, if any. */
export function whyNotOneRun(reports: ShardReport[], commit: string | undefined): string | undefined {
  const totals = [...new Set(reports.map(({ shard }) => shard.total))];
  const [total = 0] = totals;
  if (totals.length > 1)
    return `The reports are of runs with ${totals.join(' and ')} shards. Merge only those of one run.`;
  const byIndex = groupBy(reports, ({ shard }) => shard.index);
  const reported = (isWrong: (times: number) => boolean) =>
    Array.from({ length: total }, (_, index) => index + 1)
      .filter((index) => isWrong(byIndex.get(index)?.length ?? 0))
      .map((index) => `${index}/${total}`);
  const [missing, repeated] = [reported((times) => times === 0), reported((times) => times > 1)];
  if (repeated.length > 0)
    return `Shard ${listSome(repeated)} was reported more than once. Merge only the reports of one run.`;
  if (missing.length > 0)
    return `The report of shard ${listSome(missing)} is missing. See why its job left none, and run it again.`;

  const stranger = reports.find((report) => commit && report.commit !== commit);
  if (stranger) {
    const where = `${stranger.commit?.slice(0, 12) ?? 'no commit'}, but ${commit?.slice(0, 12)} is checked out`;
    return `Shard ${stranger.shard.index}/${total} is from another commit: ${where}. ${ALIKE}`;
  }
  return (
    difference(reports, ({ commit: id = '' }) => [{ name: 'their commit', id }]) ??
    difference(reports, ({ shard }) => shard.common) ??
    difference(reports, ({ base: id = '' }) => [{ name: 'the base that they found', id }]) ??
    difference(reports, ({ shard }) =>
      shard.split.flatMap(({ path, common }) =>
        common.map(({ name, id }) => ({ name: `${name}, for the package in ${path}`, id })),
      ),
    )
  );
}

function difference(reports: ShardReport[], valuesOf: (report: ShardReport) => ShardRecord['common']) {
  const stated = reports.flatMap((report) =>
    valuesOf(report).map((value) => ({ ...value, index: report.shard.index })),
  );
  for (const [name, [first, ...rest]] of groupBy(stated, (value) => value.name)) {
    const other = rest.find(({ id }) => id !== first?.id);
    if (other) return `Shards ${first?.index} and ${other.index} differ in ${name}. ${ALIKE}`;
  }
  return undefined;
}
