import type { ChangedFile } from '../../change/change.ts';
import { isDartSource } from '../../change/dart-source.ts';
import type { Matcher } from '../../support/globs.ts';
import { getOrCreate, oncePer } from '../../support/once.ts';
import { type TestFile, testsIn } from '../../syntax/tests.ts';
import { generatedByPath, saysGenerated } from '../../workspace/generated.ts';
import { configurationAt } from './configurations.ts';
import {
  basename,
  below,
  dirname,
  isUnder,
  join,
  packageAt,
  packageOf,
  type Sides,
  type Tree,
} from './sides.ts';
import type { Sighting } from './weakening.ts';

/** A changed Dart file that is written by hand. A side that lacks it has an empty text. */
export interface Source extends ChangedFile {
  text: string;
  baseText: string;
}

const parsedIn = oncePer((_: Sides) => new Map<string, TestFile>());

/** Reads each distinct text once. */
export function parse(sides: Sides, text: string): TestFile {
  return getOrCreate(parsedIn(sides), text, () => testsIn(text));
}

const matchersIn = oncePer((_: Tree) => new Map<string, Matcher>());

function isGeneratedPath(tree: Tree, file: string): boolean {
  const folder = packageOf(tree, file) ?? '.';
  const matches = getOrCreate(matchersIn(tree), folder, () => {
    const pkg = packageAt(tree, folder);
    const settings = configurationAt(tree, folder).forPackage(pkg);
    return generatedByPath({ dir: pkg.dir, settings }, (name) => tree.read(join(folder, name)));
  });
  return matches(below(folder, file));
}

/** The base decides what is generated, so that marking a file hides nothing else that the change does to it. */
export function sourcesOf(sides: Sides): { sources: Source[]; marked: Sighting[] } {
  const { base, head } = sides;
  const sources: Source[] = [];
  const marked: Sighting[] = [];
  for (const file of sides.files) {
    const { path, oldPath = path, status } = file;
    const text = (isDartSource(path) && head.read(path)) || '';
    const baseText = (isDartSource(file.oldPath) && base.read(oldPath)) || '';
    const wasByHand = baseText !== '' && !isGeneratedPath(base, oldPath) && !saysGenerated(baseText);
    const isByHand = text !== '' && !isGeneratedPath(head, path) && !saysGenerated(text);
    if (wasByHand || isByHand) sources.push({ ...file, text, baseText });
    if (!wasByHand || isByHand || text === '') continue;
    const how = saysGenerated(text)
      ? 'now says that it is generated'
      : status === 'renamed' && `was \`${oldPath}\`, and now has the path of a generated one`;
    if (how) marked.push(marking(path, how, oldPath));
  }
  return { sources, marked };
}

function marking(file: string, how: string, origin?: string): Sighting {
  const message = `This hand-written file ${how}, which takes it out of format, coverage and complexity.`;
  return { kind: 'marked-generated', file, line: 1, message, identity: [], origin };
}

/** The older files that a changed `l10n.yaml` now names as its output. */
export async function markedByLocalization(sides: Sides): Promise<Sighting[]> {
  const { base, head } = sides;
  const folders = sides.paths.filter((file) => basename(file) === 'l10n.yaml').map(dirname);
  const isLocalizations = (text = '') =>
    /\b(abstract class|extends) \w*Localizations\b|intl\.Intl\./.test(text);
  return (folders[0] ? await sides.listHead() : [])
    .filter((file) => file.endsWith('.dart') && folders.some((folder) => isUnder(folder, file)))
    .filter((file) => isGeneratedPath(head, file) && !isGeneratedPath(base, file) && base.read(file))
    .filter((file) => !isLocalizations(base.read(file)) && !saysGenerated(head.read(file) ?? ''))
    .map((file) => marking(file, 'now counts as generated'));
}
