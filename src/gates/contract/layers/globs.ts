import { glob } from '../../../settings/values.ts';
import { type Matcher, treeMatcher } from '../../../support/globs.ts';

/** Globs as the settings read them. A folder stands for all that is in it, the root too. */
export function pathMatcher(globs: string[]): Matcher {
  return treeMatcher(globs.map((each) => glob.parse(each).replace(/^\.$/, '**')));
}
