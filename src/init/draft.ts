import path from 'node:path';
import { parseSettings } from '../settings/parse.ts';
import { messageOf } from '../support/errors.ts';
import { readTextIfPresent } from '../support/files.ts';
import { readHeader } from '../syntax/directives.ts';
import { generatedByPath } from '../workspace/generated.ts';
import { dartFiles, type Package } from '../workspace/package.ts';
import { type Habit, isComputed, leave, names, type Survey, type Usage } from './habits.ts';

/** A setting that `init` will write, and the comment that explains it. */
export interface Choice {
  value: unknown;
  why: string;
  /** The file that it was carried over from. */
  source?: string;
}

/** The settings of one package. */
export type Draft = Map<Habit['key'], Choice>;

/** What each package needs before it is measured: the habits of the present checks, and its generated code. */
export function draftPackages(packages: Package[], survey: Survey): Map<Package, Draft> {
  for (const { folder, habits } of survey.usages.filter((usage) => isComputed(usage.folder))) {
    for (const { source, key } of habits)
      leave(
        { source, survey },
        `\`${key}\` is for a folder that the workflow computes (${folder}). Set it by hand.`,
      );
  }
  return new Map(packages.map((pkg) => [pkg, draftOf(pkg, survey)]));
}

function draftOf(pkg: Package, survey: Survey): Draft {
  const usages = survey.usages.filter(({ folder, reachesDown }) => names(folder, pkg.path, reachesDown));
  const [widest, ...others] = usages
    .flatMap(({ testRun, habits }) => (testRun ? { ...testRun, habits } : []))
    .sort((a, b) => a.narrowness - b.narrowness);
  for (const { source, shown, narrowness } of others)
    if (narrowness > (widest?.narrowness ?? 0))
      leave(
        { source, survey },
        `\`${shown}\` is a second run of a package's tests, and stays a step of its own.`,
      );

  const draft: Draft = new Map();
  const isTaken = ({ testRun, habits }: Usage) => !testRun || habits === widest?.habits;
  const habits = usages.filter(isTaken).flatMap((usage) => usage.habits);
  const settled = new Set<string>();
  for (const { key, value, source, isDefault } of habits) {
    if (settled.has(key)) continue;
    settled.add(key);
    try {
      // Only a value that `check` accepts is written, and in its plain form.
      const parsed = parseSettings({ [key]: value }, 'A value was not understood')[key];
      if (!isDefault) draft.set(key, { value: parsed, why: `From ${source}.`, source });
    } catch (error) {
      leave({ source, survey }, messageOf(error));
    }
  }
  if (draft.has('platform'))
    draft.set('gates', { value: ['analyze', 'format', 'test'], why: 'Coverage is measured only on the VM.' });
  const generators = draft.has('setup') ? [] : generatorsOf(pkg);
  if (generators.length > 0)
    draft.set('setup', { value: generators.join(' && '), why: 'Its generated code is not committed.' });
  return draft;
}

/** Committed output needs no `setup`, and measuring with one could rewrite it. */
function generatorsOf(pkg: Package): string[] {
  const files = new Set(pkg.files);
  const isGenerated = generatedByPath(pkg);
  const missing = () =>
    dartFiles(pkg).flatMap((file) =>
      readHeader(readTextIfPresent(path.join(pkg.dir, file)) ?? '')
        .directives.map(({ kind, uri }) => ({ kind, target: fileNamedBy(uri, file, pkg) }))
        .flatMap(({ kind, target }) =>
          target &&
          !files.has(target) &&
          (kind === 'part' || /\.\w+\.dart$/.test(target) || isGenerated(target))
            ? target
            : [],
        ),
    );
  const hasBuilder = 'build_runner' in pkg.pubspec.devDependencies;
  const hasLocales = pkg.pubspec.usesFlutter && files.has('l10n.yaml');
  const lacking = hasBuilder || hasLocales ? missing() : [];
  // Builders add an extension, as in `cart.g.dart`, and gen-l10n does not.
  const isBuilt = (file: string) => /\.\w+\.dart$/.test(file) || !hasLocales;
  return [
    ...(lacking.some((file) => !isBuilt(file)) ? ['flutter gen-l10n'] : []),
    ...(hasBuilder && lacking.some(isBuilt) ? ['dart run build_runner build'] : []),
  ];
}

/** The package's own file that a directive in `from` names. */
function fileNamedBy(uri: string, from: string, pkg: Package): string | undefined {
  const own = `package:${pkg.name}/`;
  if (uri.startsWith(own)) return `lib/${uri.slice(own.length)}`;
  return uri.includes(':') ? undefined : path.posix.join(path.posix.dirname(from), uri);
}
