import { existsSync } from 'node:fs';
import path from 'node:path';
import { stringify } from 'yaml';
import { reachable } from '../support/collections.ts';
import { asMap, asStrings, readYamlMap } from '../support/files.ts';
import { matcher } from '../support/globs.ts';
import { getOrCreate } from '../support/once.ts';
import { findUpward, relativePath } from '../support/paths.ts';
import type { Candidate } from './package.ts';
import { directDependencies } from './pubspec.ts';

export const OVERRIDES_FILE = 'pubspec_overrides.yaml';

/**
 * Does for melos 6 what its bootstrap would: gives the text of the overrides file that links a package to
 * its siblings, or undefined when it needs none. Later versions of melos are pub workspaces.
 */
export function melosLinker(root: string, candidates: Candidate[]): (pkg: Candidate) => string | undefined {
  const membersByFile = new Map<string, Map<string, Candidate>>();
  return (pkg) => {
    const melosFile = findUpward('melos.yaml', pkg.dir, root);
    if (!melosFile) return undefined;
    const members = getOrCreate(membersByFile, melosFile, () => membersOf(melosFile, root, candidates));
    if (members.get(pkg.name)?.dir !== pkg.dir) return undefined;

    const direct = Object.keys(directDependencies(pkg.pubspec));
    const needed = reachable(direct, (name) => Object.keys(members.get(name)?.pubspec.dependencies ?? {}));
    const file = path.join(pkg.dir, OVERRIDES_FILE);
    const existing = existsSync(file) ? readYamlMap(file, relativePath(root, file)) : {};
    // The file's overrides replace the pubspec's, so those are carried over. The user's own always win.
    const stated = asMap(existing.dependency_overrides ?? pkg.pubspec.overrides);
    const links = [...needed]
      .filter((name) => name !== pkg.name && !(name in stated))
      .flatMap((name) => members.get(name) ?? [])
      .map((sibling) => [sibling.name, { path: relativePath(pkg.dir, sibling.dir) }]);
    if (links.length === 0) return undefined;
    return stringify({ ...existing, dependency_overrides: { ...Object.fromEntries(links), ...stated } });
  };
}

function membersOf(melosFile: string, root: string, candidates: Candidate[]): Map<string, Candidate> {
  const melos = readYamlMap(melosFile, relativePath(root, melosFile));
  const globs = (value: unknown) => matcher(asStrings(value).map((glob) => glob.replace(/^\.\/|\/$/g, '')));
  const listed = globs(melos.packages);
  const ignored = globs(melos.ignore);
  const members = candidates.filter((candidate) => {
    const folder = relativePath(path.dirname(melosFile), candidate.dir);
    return listed(folder) && !ignored(folder) && !candidate.pubspec.problem;
  });
  // Of two packages with one name, the deeper is the fixture or the template.
  return new Map(members.sort((a, b) => b.dir.length - a.dir.length).map((member) => [member.name, member]));
}
