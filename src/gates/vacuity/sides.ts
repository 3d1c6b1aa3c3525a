import path from 'node:path';
import type { ChangedFile } from '../../change/change.ts';
import { entryAt } from '../../change/entries.ts';
import { importGraphOf } from '../../dart/import-graph.ts';
import { testFilesOf } from '../../dart/test/test-files.ts';
import type { Run } from '../../run/run.ts';
import { readTextIfPresent } from '../../support/files.ts';
import { isWithin, relativePath } from '../../support/paths.ts';
import { type Candidate, dartFiles, type ReadyPackage } from '../../workspace/package.ts';
import { directDependencies } from '../../workspace/pubspec.ts';

/** How the files of the repository bear on one package's tests. Paths are absolute. */
export interface Sides {
  /** The package, and those of the repository that it is built with. */
  involved: Candidate[];
  /** Tests, helpers and fixtures. They always run as the change has them. */
  isTest(file: string): boolean;
  /** Whether a file that is no test could change what the tests see. */
  isCode(file: string): boolean;
  /** These test files, and the helpers that they load. */
  withHelpers(files: string[]): Set<string>;
}

const TEST_PATH =
  /(^|\/)(tests?|test[_-][\w-]+|[\w-]+[_-]test([_-]suites?|s)?|testdata|fixtures?|goldens?)\/|(^|\/)dart_test[\w.]*\.yaml$/;
const NOT_CODE =
  /^(\.|docs?\/|screenshots\/|[A-Z_]+(\.\w+)?$|[^/]*\.md$|(pubspec\w*|analysis_options|mono_\w+|melos|green-gate|dartdoc_options|codecov)\.)/;
/** Code only where a test names it. */
const BESIDE = /^(examples?|benchmarks?|tools?|scripts?)\//;
const TEST_LIBRARIES = ['test', 'flutter_test', 'test_api', 'matcher', 'checks', 'mocktail', 'mockito'];

export function sidesOf(pkg: ReadyPackage, { repository, workspace }: Run): Sides {
  const rootsOf = (names: string[]) =>
    new Set(pkg.config.closure([pkg.name, ...names]).map(({ root }) => root));
  const [shipped, used] = [rootsOf([]), rootsOf(Object.keys(directDependencies(pkg.pubspec)))];
  const involved = workspace.candidates.filter(({ dir }) => used.has(dir));
  const isHelper = ({ dir, pubspec }: Candidate) =>
    !shipped.has(dir) && TEST_LIBRARIES.some((name) => name in pubspec.dependencies);
  const folders = [...new Set(testFilesOf(pkg).map((file) => file.split('/')[0] as string))];
  const testFolders = folders
    .filter((folder) => folder !== 'lib')
    .map((folder) => path.join(pkg.dir, folder));
  const testFiles = new Set(testFilesOf(pkg).map((file) => path.join(pkg.dir, file)));

  const isTest = (file: string) => {
    if (!isWithin(repository.root, file)) return false;
    if (testFiles.has(file) || testFolders.some((folder) => isWithin(folder, file))) return true;
    const owner = workspace.ownerOf(file);
    const own = relativePath(owner?.dir ?? repository.root, file);
    if (own.startsWith('.')) return false;
    return (
      (owner && used.has(owner.dir) && isHelper(owner)) || (!own.startsWith('lib/') && TEST_PATH.test(own))
    );
  };
  let mentions: string | undefined;
  const isNamed = (file: string) => {
    const ownTests = () =>
      dartFiles(pkg)
        .map((each) => path.join(pkg.dir, each))
        .filter(isTest);
    mentions ??= ownTests().map(readTextIfPresent).join('\n');
    return mentions.includes(file.split(path.sep).slice(-2).join('/'));
  };
  const isCode = (file: string) => {
    // A submodule is not checked out again.
    if (entryAt(file, { followLinks: true })?.isDirectory()) return false;
    const owner = workspace.ownerOf(file);
    if (!owner || !used.has(owner.dir)) return !NOT_CODE.test(path.basename(file)) && isNamed(file);
    const own = relativePath(owner.dir, file);
    return !NOT_CODE.test(own) && (!BESIDE.test(own) || isNamed(file));
  };
  const withHelpers = (files: string[]) =>
    importGraphOf(pkg).loadedBy(files, (link) => !link.file || !isTest(link.file));
  return { involved, isTest, isCode, withHelpers };
}

/** The same file, by absolute paths. */
export function located(root: string, file: ChangedFile): ChangedFile {
  return {
    ...file,
    path: path.join(root, file.path),
    oldPath: file.oldPath && path.join(root, file.oldPath),
  };
}
