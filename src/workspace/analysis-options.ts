import { existsSync } from 'node:fs';
import path from 'node:path';
import { asMap, asStrings, readYamlMap } from '../support/files.ts';
import { matcher } from '../support/globs.ts';
import { oncePer } from '../support/once.ts';
import { ancestors, findUpward, isWithin, relativePath } from '../support/paths.ts';
import { dartFiles, type ReadyPackage } from './package.ts';
import { resolveUri } from './package-config.ts';

const OPTIONS_FILE = 'analysis_options.yaml';

export interface AnalysisScope {
  /** The package's Dart files that no `analyzer: exclude:` hides. */
  analyzed: string[];
  /** The options file that governs the package, relative to the repository's root. */
  optionsFile?: string;
  /** How many options files further up exclude some of it. Analyzed along with their folders, it would be passed over. */
  outerExcludes: number;
}

/**
 * What the analyzer will look at. It reports neither a package that it passed over nor a broken options
 * file above the folders that it was given, so both are found here. Throws for a file that does not parse.
 */
export const analysisScope = oncePer((pkg: ReadyPackage): AnalysisScope => {
  const root = path.resolve(pkg.dir, path.relative(pkg.path, '.'));
  const governing = findUpward(OPTIONS_FILE, pkg.dir);

  const excludesOf = (file: string, seen = new Set([file])): string[] => {
    const options = readYamlMap(file, isWithin(root, file) ? relativePath(root, file) : file);
    const inherited = asStrings(options.include).flatMap((uri) => {
      const included = resolveUri(pkg.config, uri, file);
      const isNew = included && existsSync(included) && !seen.has(included);
      return isNew ? excludesOf(included, seen.add(included)) : [];
    });
    return [...inherited, ...asStrings(asMap(options.analyzer).exclude)];
  };
  const hiddenBy = (file: string) => {
    // To the analyzer `!` is a plain character, and a folder that matches hides all below it.
    const globs = excludesOf(file).filter((glob) => !glob.startsWith('!'));
    const matches = matcher(globs.flatMap((glob) => [glob, `${glob}/**`]));
    const prefix = relativePath(path.dirname(file), pkg.dir);
    return (each: string) => matches(path.posix.join(prefix, each));
  };

  const files = dartFiles(pkg);
  const isHidden = governing ? hiddenBy(governing) : () => false;
  const outer = [...ancestors(pkg.dir, root)].map((folder) => path.join(folder, OPTIONS_FILE));
  const hidesSome = (file: string) => {
    try {
      return files.some(hiddenBy(file));
    } catch {
      return false; // Broken, but it governs another package, which reports it.
    }
  };
  return {
    analyzed: files.filter((file) => !isHidden(file)),
    optionsFile: governing && relativePath(root, governing),
    outerExcludes: outer.filter((file) => file !== governing && existsSync(file) && hidesSome(file)).length,
  };
});
