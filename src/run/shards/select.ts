import type { Shard } from '../../report/shard.ts';
import { groupBy, reachable } from '../../support/collections.ts';
import { UserError } from '../../support/errors.ts';
import { ancestors } from '../../support/paths.ts';
import { shorten } from '../../support/words.ts';
import { discover, type Workspace } from '../../workspace/discover.ts';
import type { Candidate, Package } from '../../workspace/package.ts';
import { directDependencies } from '../../workspace/pubspec.ts';
import { type Target, whyNoPackage } from '../check.ts';
import { deal, type Hand, shardsOf } from './deal.ts';
import type { Share } from './share.ts';
import { weigh } from './weigh.ts';

/** As many jobs as a matrix may have. */
const MAX_SHARDS = 256;

export interface Selection {
  workspace: Workspace;
  hands: Hand[];
  /** The packages in which this shard has a part, each with its `share`. */
  packages: Package[];
}

export function parseShard(text: string): Shard {
  const [, index = 0, total = 0] = /^\s*(\d+)\s*\/\s*(\d+)\s*$/.exec(text)?.map(Number) ?? [];
  if (index >= 1 && index <= total && total <= MAX_SHARDS) return { index, total };
  throw new UserError(
    `shard: "${shorten(text, 100)}" is not i/n, such as 2/4, with i from 1 to n and n at most ${MAX_SHARDS}.`,
  );
}

export async function selectShare({ repository, configuration }: Target, shard: Shard): Promise<Selection> {
  const workspace = await discover(repository, configuration);
  if (workspace.packages.length === 0) throw new UserError(whyNoPackage(repository, workspace));
  const hands = deal(await weigh(repository, workspace.packages), shard.total);
  const shares = new Map(
    hands.flatMap((hand) =>
      shardsOf(hand).includes(shard.index) ? [[hand.path, shareOf(hand, shard)]] : [],
    ),
  );
  const needed = neededBy(
    workspace.packages.filter((pkg) => shares.has(pkg.path)),
    workspace,
  );
  const packages = workspace.packages.flatMap((pkg): Package[] => {
    const share = shares.get(pkg.path);
    if (share) return [{ ...pkg, share }];
    return pkg.settings.setup && needed.has(pkg.dir) ? [{ ...pkg, share: { role: 'setup' } }] : [];
  });
  return { workspace, hands, packages };
}

function shareOf({ lead, files }: Hand, { index }: Shard): Share {
  const role = lead === index ? 'lead' : 'tests';
  if (files.size === 0) return { role };
  const sides = groupBy(files.keys(), (file) => files.get(file) === index);
  return { role, split: { own: new Set(sides.get(true)), others: new Set(sides.get(false)) } };
}

/** The folders whose `setup` may write code that these packages use: those above them and their dependencies. */
function neededBy(packages: Candidate[], { candidates }: Workspace): Set<string> {
  const byName = groupBy(candidates, (each) => each.name);
  const used = reachable(packages, ({ pubspec }) =>
    Object.keys({ ...directDependencies(pubspec), ...pubspec.overrides }).flatMap(
      (name) => byName.get(name) ?? [],
    ),
  );
  return new Set([...used].flatMap(({ dir }) => [...ancestors(dir)]));
}
