import { existsSync } from 'node:fs';
import path from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { stringify } from 'yaml';
import type { ChangedFile } from '../../change/change.ts';
import type { Run } from '../../run/run.ts';
import { UserError } from '../../support/errors.ts';
import { parseYamlMap, readTextIfPresent } from '../../support/files.ts';
import { borrowFiles } from '../../workspace/borrowed-files.ts';
import { type Candidate, isObstacle, type Package, type ReadyPackage } from '../../workspace/package.ts';
import { readPubspec } from '../../workspace/pubspec.ts';
import { resolveAll } from '../../workspace/resolve.ts';
import { filesIn } from './files.ts';
import { type Dependencies, isPubspec, isResolving, mergedPubspec, withOutsidePaths } from './pubspecs.ts';

/** Resolves the package, which comes first in the answer, and those with a `setup`. */
export function resolver(
  pkg: ReadyPackage,
  generators: ReadyPackage[],
  changed: ChangedFile[],
  place: (file: string) => string,
  run: Run,
) {
  const { root } = run.repository;
  const { mirror, write } = filesIn(place(root));
  const read = (file: string) => {
    const text = readTextIfPresent(file);
    return text === undefined ? undefined : parseYamlMap(text, path.relative(root, file));
  };
  const changedFiles = new Set(changed.map((file) => file.path));
  const sound = run.workspace.candidates.filter(({ pubspec }) => !pubspec.problem);
  const manifests = sound.flatMap(({ dir }) =>
    ['pubspec.yaml', 'pubspec_overrides.yaml'].map((name) => path.join(dir, name)),
  );
  const baseTexts = new Map(manifests.map((file) => [file, readTextIfPresent(place(file))]));
  const lay = (file: string, whose: Dependencies) => {
    const dir = path.dirname(file);
    const head = read(file);
    const baseText = changedFiles.has(file) && isPubspec(file) ? baseTexts.get(file) : undefined;
    const stays = (member: string) => existsSync(place(path.join(dir, member, 'pubspec.yaml')));
    const merged =
      head && baseText
        ? mergedPubspec(
            head,
            parseYamlMap(baseText, `${path.relative(root, file)} at the base`),
            whose,
            stays,
          )
        : head;
    const placed = merged && withOutsidePaths(merged, dir, root);
    if (isDeepStrictEqual(placed, head)) mirror(file, place(file));
    else write(place(file), stringify(placed, { aliasDuplicateObjects: false }));
  };
  const moved = <Each extends Candidate>(each: Each): Each => {
    const dir = place(each.dir);
    return { ...each, dir, pubspec: readPubspec(dir, `${each.path}/pubspec.yaml`) };
  };

  return async (choices: readonly Dependencies[]): Promise<ReadyPackage[]> => {
    for (const file of changedFiles) if (isResolving(file) && !isPubspec(file)) mirror(file, place(file));
    let problem = '';
    for (const whose of [...changedFiles].some(isPubspec) ? choices : choices.slice(0, 1)) {
      for (const file of manifests) lay(file, whose);
      const packages: Package[] = [...new Set([pkg, ...generators])].map(moved);
      const workspace = { ...run.workspace, candidates: sound.map(moved), packages };
      const context = {
        ...run,
        root: place(root),
        borrowed: borrowFiles(place(root)),
        cores: run.budget.cores,
      };
      const resolution = await resolveAll(workspace, context);
      const states = packages.flatMap((each) => resolution.get(each) ?? []);
      const obstacle = states.find(isObstacle);
      if (!obstacle) return states as ReadyPackage[];
      problem = [obstacle.reason, obstacle.output].join('\n');
    }
    throw new UserError(`In a worktree of the base: ${problem}`);
  };
}
