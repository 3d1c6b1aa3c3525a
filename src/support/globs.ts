import picomatch from 'picomatch';

export type Matcher = (path: string) => boolean;

/**
 * Matches `/`-separated paths. Dart users write both dialects, so `lib/**.g.dart` crosses folders as it
 * does for package:glob. A leading `!` takes paths back out of the match.
 */
export function matcher(globs: readonly string[]): Matcher {
  const compile = (list: string[]) => picomatch(list.flatMap(bothDialects), { dot: true, nonegate: true });
  const included = compile(globs.filter((glob) => !glob.startsWith('!')));
  const excluded = compile(globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
  return (path) => included(path) && !excluded(path);
}

/** As `matcher`, and a glob that names a folder also takes all that is in it. */
export function treeMatcher(globs: readonly string[]): Matcher {
  return matcher(globs.flatMap((glob) => (/^!?\.$/.test(glob) ? [glob] : [glob, `${glob}/**`])));
}

function bothDialects(glob: string): string[] {
  if (glob === '') return [];
  // picomatch never lets a wildcard match `.`, the root package's path.
  if (glob === '**') return [glob, '.'];
  return [glob, glob.replace(/(?<=[^/*])\*\*/g, '*/**').replace(/\*\*(?=[^/*])/g, '**/*')];
}
