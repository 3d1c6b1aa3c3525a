import type { Shard } from '../../report/shard.ts';
import type { Plan, Report } from '../../report/types.ts';
import { UserError } from '../../support/errors.ts';
import { listSome, plural } from '../../support/words.ts';
import { type CheckOptions, check, type Target } from '../check.ts';
import { plan } from '../plan.ts';
import { recordShard } from './record.ts';
import { selectShare } from './select.ts';
import { isInShare } from './share.ts';

/** Runs one shard's share. The report is for `mergeShards`, and is never a pass. */
export async function checkShard(target: Target, shard: Shard, options: CheckOptions): Promise<Report> {
  refuseContract(target);
  const selection = await selectShare(target, shard);
  return check(target, {
    ...options,
    part: { ...selection, conclude: (report, run) => recordShard(report, run, shard, selection) },
  });
}

export async function planShard(target: Target, shard: Shard): Promise<Plan> {
  refuseContract(target);
  const [whole, { packages }] = await Promise.all([plan(target), selectShare(target, shard)]);
  const shares = new Map(packages.map((pkg) => [pkg.path, pkg.share]));
  const planned = whole.packages.flatMap((pkg) => {
    const share = shares.get(pkg.path);
    if (!share) return [];
    const steps = pkg.steps.filter(({ step }) => step === 'resolve' || isInShare(step, share));
    if (!share.split) return { ...pkg, steps };
    const own = [...share.split.own].sort();
    const count = `${own.length} of ${plural(own.length + share.split.others.size, 'tracked test file')}`;
    const commands = [own.length > 0 ? `${count}: ${listSome(own, Number.POSITIVE_INFINITY)}` : count];
    return { ...pkg, steps: [{ step: 'share', commands }, ...steps] };
  });
  return { ...whole, packages: planned };
}

function refuseContract({ configuration: { settings } }: Target): void {
  if (!settings.contract) return;
  throw new UserError(
    'A contract cannot be sharded: its layers need every gate and test of one run. Check it in a job without `shard`.',
  );
}
