import path from 'node:path';
import type { Target } from '../run/check.ts';
import { reachable } from '../support/collections.ts';
import { readTextIfPresent } from '../support/files.ts';
import { relativePath } from '../support/paths.ts';
import { readHeader } from '../syntax/directives.ts';
import { discover } from '../workspace/discover.ts';
import { reportPath } from '../workspace/package.ts';
import type { Red } from './standing.ts';

/**
 * Those of `files` that have nothing to do with the findings. Related are: a finding's file, a file that its
 * text names, what those import at any depth, a file that imports one of them, and for coverage the tests.
 */
export async function unrelatedFiles(files: string[], red: Red, { repository, configuration }: Target) {
  const { root } = repository;
  const workspace = await discover(repository, configuration);
  const byName = new Map(workspace.candidates.map((pkg) => [pkg.name, pkg]));
  const resolve = (uri: string, from: string): string[] => {
    const [, name, below] = /^package:([^/]+)\/(.+)/.exec(uri) ?? [];
    const pkg = byName.get(name ?? '');
    if (pkg) return [reportPath(pkg, `lib/${below}`)];
    return uri.includes(':') ? [] : [path.posix.join(path.posix.dirname(from), uri)];
  };
  const importsOf = (file: string) =>
    file.endsWith('.dart')
      ? readHeader(readTextIfPresent(path.join(root, file)) ?? '')
          .directives.flatMap((directive) => [directive, ...directive.alternatives])
          .flatMap(({ uri }) => resolve(uri, file))
      : [];
  const ownerOf = (file: string) => workspace.ownerOf(path.join(root, file));

  const texts = [red.result, ...red.findings]
    .map(({ output }) => output)
    .concat(red.findings.map(({ message }) => message));
  const words = new Set(texts.join('\n').match(/[\p{L}\p{N}_./-]+/gu));
  const isNamed = (file: string) =>
    [root, repository.dir, ownerOf(file)?.dir ?? root].some((from) =>
      words.has(relativePath(from, path.join(root, file))),
    );
  const seeds = new Set([...red.findings.map(({ file }) => file), ...files.filter(isNamed)]);
  const imported = reachable(seeds, importsOf);
  const owners = new Set([...seeds].map(ownerOf));
  const isOwnTest = (file: string) => {
    const owner = ownerOf(file);
    return (
      owner && owners.has(owner) && file.startsWith(reportPath(owner, 'test/')) && file.endsWith('.dart')
    );
  };
  return files.filter(
    (file) =>
      !imported.has(file) &&
      !importsOf(file).some((each) => seeds.has(each)) &&
      !(red.gate === 'coverage' && isOwnTest(file)),
  );
}
