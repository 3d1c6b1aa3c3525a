import type { ChangedFile } from '../../../change/change.ts';
import { groupBy } from '../../../support/collections.ts';
import { matcher } from '../../../support/globs.ts';
import { shorten } from '../../../support/words.ts';
import { type Check, clausesOf, type Evidence, inner, type Sighting } from '../checks.ts';
import { approvalOf } from '../files.ts';
import type { ImportEdge } from '../graphs/imports.ts';
import { type PackageName, packageIndex, packageOfUri } from '../graphs/packages.ts';
import type { Contract } from '../load.ts';
import { pathMatcher } from './globs.ts';

export function impactChecks(contract: Contract): Check[] {
  const own = [contract.file, approvalOf(contract.file)];
  const touched = ({ change }: Evidence) =>
    change()
      .files.filter(({ path }) => !own.includes(path))
      .flatMap(pathsOf);
  const aspects = [
    { key: 'files', claim: 'changed files stay within', find: strayFiles },
    { key: 'packages', claim: 'the change reaches no package but', find: strayDependents },
    { key: 'dependencies', claim: 'changed files import no other package but', find: strayDependencies },
  ] as const;
  return clausesOf(contract, 'impact').flatMap((clause) =>
    aspects.flatMap(({ key, claim, find }) =>
      inner(clause, key).map(({ term: scope, ...place }) => ({
        ...place,
        rule: key,
        claim: `${claim} ${scope.join(', ') || 'their own'}`,
        observe: async (evidence: Evidence) => ({
          sightings: await find(scope, touched(evidence), evidence),
        }),
      })),
    ),
  );
}

interface Touched {
  file: string;
  line: number;
}

/** A file that moves changes both places. */
function pathsOf({ path, oldPath = path, lines }: ChangedFile): Touched[] {
  return [
    { file: path, line: lines[0]?.[0] ?? 1 },
    ...(oldPath === path ? [] : [{ file: oldPath, line: 1 }]),
  ];
}

async function strayFiles(scope: string[], touched: Touched[]): Promise<Sighting[]> {
  const isInScope = pathMatcher(scope);
  const message = `This file changed, and the contract allows changes only in ${scope.join(', ')}.`;
  return touched.filter(({ file }) => !isInScope(file)).map((place) => ({ ...place, message }));
}

function packageMatcher(scope: string[]): (pkg: PackageName) => boolean {
  const matches = matcher(scope.map((each) => each.replace(/^package:|^\.\/(?=.)|\/$/g, '')));
  return ({ name, path }) => matches(name) || matches(path);
}

/** The packages that hold a changed file, or a library that imports one at any depth. */
async function strayDependents(scope: string[], touched: Touched[], evidence: Evidence): Promise<Sighting[]> {
  const { base, head } = await evidence.graphs();
  const { ownerOf } = packageIndex([...base.imports.packages, ...head.imports.packages]);
  const isInScope = packageMatcher(scope);
  const strays = new Map<string, Sighting>();
  const starts = touched.map(({ file }) => head.imports.parts[file] ?? base.imports.parts[file] ?? file);
  const lines = new Map(touched.map(({ file, line }) => [file, line]));
  const trails = walk([...lines.keys(), ...starts], head.imports.edges, 'to', 'from');
  for (const [file, edge] of trails) {
    const pkg = ownerOf(file);
    if (!pkg || isInScope(pkg) || strays.has(pkg.path)) continue;
    const how = edge ? `It imports a changed file: ${chain(file, trails, 'to').join(' -> ')}` : 'It changed.';
    strays.set(pkg.path, {
      file: edge?.file ?? file,
      line: edge?.line ?? lines.get(file),
      identity: pkg.path,
      message: `The change reaches ${pkg.name}, which is outside the contract's scope. ${how}`,
    });
  }
  return [...strays.values()];
}

/** The packages that changed libraries import, directly or through the repository's other libraries. */
async function strayDependencies(scope: string[], touched: Touched[], evidence: Evidence) {
  const { imports } = (await evidence.graphs()).head;
  const { ownerOf } = packageIndex(imports.packages);
  const isInScope = packageMatcher(scope);
  const starts = touched.map(({ file }) => imports.parts[file] ?? file);
  const strays = new Map<string, Sighting>();
  for (const [home, files] of groupBy(starts, ownerOf)) {
    const trails = walk(files, imports.edges, 'from', 'to');
    for (const [target, edge] of trails) {
      const name = packageOfUri(target);
      const pkg = name ? { name, path: name } : target.startsWith('dart:') ? undefined : ownerOf(target);
      if (!edge || !pkg || pkg === home || isInScope(pkg) || strays.has(pkg.path)) continue;
      const how = shorten(chain(target, trails, 'from').reverse().join(' -> '), 1000);
      const message = `The change depends on ${pkg.name}, which is outside the contract's scope: ${how}`;
      strays.set(pkg.path, { file: edge.file, line: edge.line, identity: pkg.path, message });
    }
  }
  return [...strays.values()];
}

type End = 'from' | 'to';
/** Each library that was reached, nearest first, with the edge that led there. */
type Trails = Map<string, ImportEdge | undefined>;

function walk(starts: string[], edges: ImportEdge[], near: End, far: End): Trails {
  const byNear = groupBy(edges, (edge) => edge[near]);
  const trails: Trails = new Map(starts.map((start) => [start, undefined]));
  for (const library of trails.keys())
    for (const edge of byNear.get(library) ?? []) if (!trails.has(edge[far])) trails.set(edge[far], edge);
  return trails;
}

/** From a library back to the start that led to it. */
function chain(library: string, trails: Trails, near: End): string[] {
  const steps = [library];
  for (let edge = trails.get(library); edge; edge = trails.get(edge[near])) steps.push(edge[near]);
  return steps;
}
