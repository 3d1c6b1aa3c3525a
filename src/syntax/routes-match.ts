import { BY_NAME, HOLE } from './routes-strings.ts';
import type { DeclaredRoute, RouteTable } from './routes-table.ts';

export type Arrival =
  | { target: 'found'; route: DeclaredRoute }
  | { target: 'missing'; wanted: string }
  /** `opening` is as much of the location as is known. */
  | { target: 'unknown'; opening: string };

const segmentsOf = (path: string) => path.split('/').filter(Boolean);
const isParameter = (segment: string) => segment.includes(':');

/** Where a target leads, as the router would decide: to the first route that fits. */
export function arrivalOf(target: string, { routes, isIncomplete }: RouteTable): Arrival {
  const isName = target.startsWith(BY_NAME);
  const wanted = isName ? target.slice(1) : target.replace(/[?#].*/s, '');
  const [opening = ''] = wanted.split(HOLE);
  const isWhole = opening === wanted;
  if (isName) {
    const route = routes.find(({ name, alias }) => isWhole && (name === wanted || alias === target));
    if (route) return { target: 'found', route };
    const isOpen = isIncomplete || !isWhole || routes.some(({ name }) => name?.includes(HOLE));
    // Any class may have a `go(context)` of its own.
    if (isOpen || wanted.endsWith('()')) return { target: 'unknown', opening: isWhole ? target : '' };
    return { target: 'missing', wanted };
  }
  // `./detail` depends on where the app is, and a URL may be a deep link.
  if (opening === '' || /^\.|^\w+:\/\//.test(wanted)) return { target: 'unknown', opening: '' };
  const located = routes.filter(({ hasLocation }) => hasLocation);
  const route = located.find(
    ({ path }) => wanted.startsWith('/') && fits(segmentsOf(wanted), segmentsOf(path)),
  );
  if (route) return { target: 'found', route };
  const isOpen = located.some((each) => (!isWhole || each.path.includes(HOLE)) && couldOpen(opening, each));
  return isIncomplete || isOpen ? { target: 'unknown', opening } : { target: 'missing', wanted };
}

/** A hole is taken to fill a parameter, and nothing else. */
function fits(location: string[], path: string[]): boolean {
  return (
    location.length === path.length &&
    path.every(
      (segment, index) => isParameter(segment) || (segment === location[index] && !segment.includes(HOLE)),
    )
  );
}

/** Whether a location that starts with `opening` might be this route's. */
export function couldOpen(opening: string, { path, name }: Pick<DeclaredRoute, 'path' | 'name'>): boolean {
  if (opening.startsWith(BY_NAME)) return name?.includes(HOLE) ?? false;
  const own = path.split('/');
  const unknownFrom = own.findIndex((segment) => segment.includes(HOLE));
  return opening.split('/').every((segment, index, all) => {
    const other = own[index];
    if (unknownFrom !== -1 && index >= unknownFrom) return true;
    if (other === undefined) return false;
    return isParameter(other) || (index === all.length - 1 ? other.startsWith(segment) : other === segment);
  });
}
