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

/** A hole is taken to fill a parameter, and nothing else. A last parameter such as `:rest(.*)` takes the rest. */
function fits(location: string[], path: string[]): boolean {
  const last = path.length - 1;
  const takesRest = location.length > path.length && constraintOf(path[last] ?? '');
  const parts = takesRest ? [...location.slice(0, last), location.slice(last).join('/')] : location;
  return parts.length === path.length && path.every((segment, index) => takes(segment, parts[index] ?? ''));
}

function takes(segment: string, part: string): boolean {
  if (part.includes(HOLE)) return isParameter(segment);
  return isParameter(segment) ? (constraintOf(segment)?.test(part) ?? true) : segment === part;
}

/** What `:id(\d+)` asks of its value. */
function constraintOf(segment: string): RegExp | undefined {
  const pattern = /^:\w+\((.+)\)$/.exec(segment)?.[1];
  try {
    return pattern ? new RegExp(`^(?:${pattern})$`) : undefined;
  } catch {
    return undefined;
  }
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
