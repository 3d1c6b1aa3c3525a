import { existsSync } from 'node:fs';
import path from 'node:path';
import type { Change, ChangedFile } from '../../change/change.ts';
import { textAt } from '../../change/entries.ts';
import type { Run } from '../../run/run.ts';
import { isWithin, relativePath } from '../../support/paths.ts';
import { generatedIn } from '../../workspace/generated.ts';
import type { ReadyPackage } from '../../workspace/package.ts';
import { setUp } from '../../workspace/setup.ts';
import { type Files, filesIn } from './files.ts';
import type { ChangedCode } from './hybrid/hybrid.ts';
import { ignoredFiles } from './ignored.ts';
import { DEPENDENCIES, isLock, isPubspec, isResolving } from './pubspecs.ts';
import { resolver } from './resolver.ts';
import { located, type Sides } from './sides.ts';

/** One package in a worktree of the base, resolved and set up. */
export interface Stage {
  pkg: ReadyPackage;
  /** The Dart code that the change alters, generated code too, by its paths in the worktree. */
  code: ChangedCode[];
  notes: string[];
  /** The worktree's path for a file of the repository. */
  place(file: string): string;
  write: Files['write'];
  /** Brings in the change's tests, helpers and fixtures. */
  layTests(): void;
  /** Brings in the rest of the change, over any edits to `edited`. */
  layCode(edited: Iterable<string>): Promise<void>;
}

/** Throws a `UserError` if the worktree's dependencies do not resolve. */
export async function stageOf(
  pkg: ReadyPackage,
  sides: Sides,
  change: Change,
  worktree: string,
  run: Run,
): Promise<Stage> {
  const { root } = run.repository;
  const place = (file: string) => path.join(worktree, path.relative(root, file));
  const files = filesIn(worktree);
  const bring = (file: string) => files.mirror(file, place(file));
  const bringAll = (changed: ChangedFile[]) => {
    for (const file of changed) if (file.oldPath) bring(file.oldPath);
    for (const file of changed) bring(file.path);
  };
  const all = change.files.map((file) => located(root, file));
  const tests = all.filter((file) => sides.isTest(file.path));
  const others = followPackages(
    all.filter((file) => !sides.isTest(file.path)),
    place,
    files,
    run,
  );
  const dirs = sides.involved.map(({ dir }) => dir);
  const ignored = await ignoredFiles(run, dirs, (dir) => files.link(dir, place(dir)));
  const generators = run.packages.filter((each) => each.settings.setup && dirs.includes(each.dir));
  const isMadeAgain = (file: string) =>
    file.endsWith('.dart') &&
    generators.some((each) => isWithin(each.dir, file) && generatedIn(each)(relativePath(each.dir, file)));
  for (const file of ignored) if (!isMadeAgain(file) && !existsSync(place(file))) bring(file);

  const resolve = resolver(pkg, generators, all, place, run);
  const resolved = await resolve(DEPENDENCIES);
  const setups = await setUp(resolved, {
    ...run,
    repository: { ...run.repository, root: worktree, dir: worktree },
  });
  const isSetUp = [...setups.values()].every(({ verdict }) => verdict !== 'undetermined');
  const isHeadOnly = (file: string) => sides.isTest(file) || !isSetUp || !file.endsWith('.dart');
  for (const file of ignored) if (isHeadOnly(file) && !existsSync(place(file))) bring(file);

  const generated = ignored.map((file) => ({ path: file, oldPath: file }));
  const code = [...others, ...generated]
    .filter((file) => file.path.endsWith('.dart') && !sides.isTest(file.path) && sides.isCode(file.path))
    .map(({ path: file, oldPath }) => ({
      file: place(file),
      oldFile: oldPath && oldPath !== file ? place(oldPath) : undefined,
      head: textAt(file),
      base: oldPath && textAt(place(oldPath)),
    }))
    .filter(({ oldFile, head, base }) => oldFile || head !== base);
  const stage: Stage = {
    pkg: resolved[0] as ReadyPackage,
    code,
    notes: isSetUp
      ? []
      : ['`setup` failed at the base, so generated code that is not committed came from the change.'],
    place,
    write: files.write,
    layTests() {
      bringAll(tests);
      for (const file of ignored.filter(sides.isTest)) bring(file);
    },
    async layCode(edited) {
      for (const file of edited) bring(path.join(root, path.relative(worktree, file)));
      bringAll(others.filter((file) => !isResolving(file.path)));
      for (const file of ignored) if (!isLock(file) && !isResolving(file)) bring(file);
      if (!others.some((file) => isResolving(file.path) || isLock(file.path))) return;
      for (const file of ignored.filter(isLock)) bring(file);
      stage.pkg = (await resolve(['new']))[0] as ReadyPackage;
    },
  };
  return stage;
}

/** Moves the old files of a package that moved to where it is now, and gives a new package its assets. */
function followPackages(
  files: ChangedFile[],
  place: Stage['place'],
  { mirror, remove }: Files,
  { workspace }: Run,
): ChangedFile[] {
  const arrived = new Set(
    files
      .filter((file) => isPubspec(file.path) && file.oldPath !== file.path)
      .map((file) => path.dirname(file.path)),
  );
  return files.map((file) => {
    const home = workspace.ownerOf(file.path)?.dir ?? '';
    if (!arrived.has(home) || file.status === 'deleted') return file;
    if (!file.oldPath && !file.path.endsWith('.dart')) mirror(file.path, place(file.path));
    if (!file.oldPath || file.status !== 'renamed') return file;
    mirror(place(file.oldPath), place(file.path));
    // Code that was split off into a new package is still in use where it was.
    if (isPubspec(file.path)) remove(place(file.oldPath));
    return { ...file, status: 'modified', oldPath: file.path };
  });
}
