import { readdirSync, statSync } from 'node:fs';
import path from 'node:path';
import { namesOwnPaths, testConfigurationOf, testFilesOf } from '../../dart/test/test-files.ts';
import { asMap, asStrings } from '../../support/files.ts';
import { oncePer } from '../../support/once.ts';
import type { Package, ReadyPackage } from '../../workspace/package.ts';

/** One shard's part in a package. */
export interface Share {
  /** The lead runs every gate. Another shard runs some of its tests, or only the `setup` that others need. */
  role: 'lead' | 'tests' | 'setup';
  /** Where the tests are split: the files that were dealt to this shard, and to the others. */
  split?: { own: Set<string>; others: Set<string> };
}

export function isInShare(gate: string, share: Share | undefined): boolean {
  if (!share || share.role === 'lead' || gate === 'setup') return true;
  return share.role === 'tests' && (gate === 'test' || gate === 'coverage');
}

/** The test files that this shard runs. Undefined means all, as the runner itself finds them. */
export const testShareOf = oncePer((pkg: ReadyPackage): string[] | undefined => {
  const { role, split } = pkg.share ?? {};
  if (!split) return undefined;
  // Asked again, because `setup` and resolution can change the answer.
  if (whyTestsStayTogether(pkg, pkg.runner === 'flutter')) return role === 'lead' ? undefined : [];
  // What was dealt to no shard, being untracked or made by `setup`, falls to the lead.
  return testFilesOf(pkg).filter((file) => (role === 'lead' ? !split.others.has(file) : split.own.has(file)));
});

const CHOOSING_FLAG = /^(-P|--(preset|configuration|total-shards|shard-index)\b)/;

/** A share is run by naming its files. That is right only where we find the very files that the runner would. */
export function whyTestsStayTogether(pkg: Package, isFlutter: boolean): string | undefined {
  if (pkg.settings.gates.includes('vacuity')) return 'the vacuity gate needs all of its tests';
  if (namesOwnPaths(pkg) || pkg.settings['test-args'].some((word) => CHOOSING_FLAG.test(word)))
    return '`test-args` chooses its test files';
  const configuration = testConfigurationOf(pkg);
  const layers = [configuration, ...Object.values(asMap(configuration.presets))].map(asMap);
  const isIndirect = layers.some((layer, depth) => layer.on_os || (depth > 0 && layer.add_presets));
  if (isIndirect || (isFlutter && (configuration.paths || configuration.filename)))
    return 'only the runner can tell which files dart_test.yaml chooses';
  const starts = asStrings(configuration.paths ?? 'test').map((start) => path.resolve(pkg.dir, start));
  return starts.every(isPlain) ? undefined : 'a path of its tests is missing or holds a symbolic link';
}

function isPlain(start: string): boolean {
  const kind = statSync(start, { throwIfNoEntry: false });
  if (!kind?.isDirectory()) return kind !== undefined;
  return !readdirSync(start, { recursive: true, withFileTypes: true }).some((each) => each.isSymbolicLink());
}
