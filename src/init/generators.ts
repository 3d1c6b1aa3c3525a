import path from 'node:path';
import { readTextIfPresent } from '../support/files.ts';
import { readHeader } from '../syntax/directives.ts';
import { generatedByPath } from '../workspace/generated.ts';
import { dartFiles, type Package } from '../workspace/package.ts';

/**
 * The commands that make the generated files which a package uses and does not commit. Committed output needs none,
 * and measuring with one could rewrite it.
 */
export function generatorsOf(pkg: Package): string[] {
  const hasBuilder = 'build_runner' in pkg.pubspec.devDependencies;
  const hasLocales = pkg.pubspec.usesFlutter && pkg.files.includes('l10n.yaml');
  if (!hasBuilder && !hasLocales) return [];
  const files = new Set(pkg.files);
  const missing = dartFiles(pkg)
    .flatMap((file) => filesUsedBy(file, pkg))
    .filter((file) => !files.has(file));
  // Builders add an extension, as in `cart.g.dart`, and gen-l10n does not.
  const isBuilt = (file: string) => /\.\w+\.dart$/.test(file);
  const isGenerated = generatedByPath(pkg);
  return [
    ...(hasLocales && missing.some((file) => isGenerated(file) && !isBuilt(file))
      ? ['flutter gen-l10n']
      : []),
    ...(hasBuilder && missing.some(isBuilt) ? ['dart run build_runner build'] : []),
  ];
}

/** The package's own files that a file imports, exports or has as parts. */
function filesUsedBy(file: string, pkg: Package): string[] {
  const own = `package:${pkg.name}/`;
  return readHeader(readTextIfPresent(path.join(pkg.dir, file)) ?? '').directives.flatMap(({ uri }) => {
    if (uri.startsWith(own)) return `lib/${uri.slice(own.length)}`;
    return uri.includes(':') ? [] : path.posix.join(path.posix.dirname(file), uri);
  });
}
