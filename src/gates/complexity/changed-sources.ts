import path from 'node:path';
import type { Change, ChangedFile } from '../../change/change.ts';
import { isDartSource } from '../../change/dart-source.ts';
import { entryAt } from '../../change/entries.ts';
import type { Run } from '../../run/run.ts';
import { groupBy } from '../../support/collections.ts';
import { readText } from '../../support/files.ts';
import { relativePath } from '../../support/paths.ts';
import { generatedByPath, saysGenerated } from '../../workspace/generated.ts';

/** A changed file's text on each side. A deleted file has no `text`, and an added one no `baseText`. */
export interface Source {
  file: string;
  text?: string;
  baseText?: string;
}

/** The hand-written Dart files of the change, in the whole repository. */
export async function changedSources(run: Run, change: Change): Promise<Source[]> {
  const changed = notGeneratedByPath(run, change.files);
  const baseTexts = await change.baseTexts(changed.flatMap(({ oldPath }) => oldPath ?? []));
  return changed
    .map(({ path: file, oldPath = '' }) => {
      const absolute = path.join(run.repository.root, file);
      // A link has no code of its own.
      const text = entryAt(absolute)?.isFile() ? readText(absolute) : undefined;
      return { file, text, baseText: baseTexts.get(oldPath) };
    })
    .filter(({ text, baseText }) => !saysGenerated(text ?? baseText ?? ''));
}

function notGeneratedByPath(
  { repository, workspace, configuration }: Run,
  files: ChangedFile[],
): ChangedFile[] {
  const absolute = (file: ChangedFile) => path.join(repository.root, file.path);
  const dartFiles = files.filter((file) => isDartSource(file.path));
  return [...groupBy(dartFiles, (file) => workspace.ownerOf(absolute(file)))].flatMap(([owner, owned]) => {
    // The files of a package that was deleted or moved away have no owner.
    const { dir, name } = owner ?? { dir: repository.root, name: '' };
    const isGenerated = generatedByPath({ dir, settings: configuration.forPackage({ dir, name }) });
    return owned.filter((file) => !isGenerated(relativePath(dir, absolute(file))));
  });
}
