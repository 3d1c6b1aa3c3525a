import { cpSync } from 'node:fs';
import path from 'node:path';
import type { GateName } from '../gates/names.ts';
import { gitList } from '../process/git.ts';
import type { GateResult } from '../report/types.ts';
import type { Run } from '../run/run.ts';
import type { Configuration } from '../settings/load.ts';
import type { PackageSettings } from '../settings/schema.ts';
import { getOrCreate } from '../support/once.ts';
import { findUpward, relativePath } from '../support/paths.ts';
import { directDependencies } from '../workspace/pubspec.ts';
import { withBaseWorktree } from './worktree.ts';

/** What did `gate` say at the base of the package that held `oldFile`? `pkg` is the path of its present one. */
export interface Question {
  pkg: string;
  gate: GateName;
  oldFile: string;
}

/**
 * Runs the gates that the questions name, on just their packages, with today's settings. A question has
 * no answer if no package held its file.
 */
export function askBase<Asked extends Question>(questions: Asked[], base: string, run: Run) {
  const { repository, signal } = run;
  const ask = async (root: string): Promise<Map<Asked, GateResult>> => {
    const ownerOf = ({ oldFile }: Question) => {
      const pubspec = findUpward('pubspec.yaml', path.dirname(path.join(root, oldFile)), root);
      return pubspec && path.dirname(pubspec);
    };
    const owned = questions.flatMap((question) => {
      const dir = ownerOf(question);
      return dir ? { question, dir } : [];
    });
    if (owned.length === 0) return new Map();
    await copyIgnoredSources(repository.root, root, signal);
    const { check } = await import('../run/check.ts');
    const target = {
      repository: { root, dir: root, inGit: true, commit: base },
      configuration: configurationFor(owned, root, run),
    };
    const report = await check(target, { signal, sdks: run.sdks });
    const gatesByPath = new Map(report.packages.map((pkg) => [pkg.path, pkg.gates]));
    const unchecked: GateResult = { verdict: 'undetermined', reason: 'It was no package.', findings: [] };
    return new Map(
      owned.map(({ question, dir }) => [
        question,
        gatesByPath.get(relativePath(root, dir))?.[question.gate] ?? unchecked,
      ]),
    );
  };
  return withBaseWorktree(repository, base, ask, signal);
}

function configurationFor(
  owned: { question: Question; dir: string }[],
  root: string,
  run: Run,
): Configuration {
  const present = new Map(run.packages.map((pkg) => [pkg.path, pkg]));
  const wanted = new Map<string, PackageSettings>();
  const want = (dir: string, settings: PackageSettings) =>
    getOrCreate(wanted, dir, () => ({
      ...settings,
      gates: [],
      // So that each file with an uncovered line has a finding.
      'min-coverage': 100,
      'min-patch-coverage': undefined,
      'fail-on-new': undefined,
    }));
  for (const { question, dir } of owned) {
    const { gates } = want(dir, present.get(question.pkg)?.settings ?? run.configuration.settings);
    if (!gates.includes(question.gate)) gates.push(question.gate);
  }
  // Their generated code is needed too.
  for (const name of new Set(owned.map(({ question }) => question.pkg))) {
    const pkg = present.get(name);
    const needed = new Set(
      pkg?.config.closure(Object.keys(directDependencies(pkg.pubspec))).map((each) => each.root),
    );
    for (const other of run.packages)
      if (other.settings.setup && needed.has(other.dir)) want(path.join(root, other.path), other.settings);
  }
  const settings = {
    ...run.configuration.settings,
    base: undefined,
    'default-base': undefined,
    contract: undefined,
  };
  return {
    settings,
    forPackage: ({ dir }) => wanted.get(dir) ?? settings,
    leavesOut: ({ dir }) => (wanted.has(dir) ? undefined : 'nothing is asked of it'),
    unmatched: () => [],
  };
}

/** Without them the base could not use generated code that is not committed, nor the same versions. */
async function copyIgnoredSources(from: string, to: string, signal: AbortSignal): Promise<void> {
  const args = [
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--',
    '*.dart',
    '*pubspec.lock',
  ];
  for (const file of await gitList(from, args, { signal })) {
    if (/(^|\/)\.|\/$/.test(file)) continue;
    cpSync(path.join(from, file), path.join(to, file), { force: false });
  }
}
