import type { Jump } from './routes-calls.ts';
import type { Expression } from './routes-names.ts';
import type { Node } from './routes-nodes.ts';

export interface DeclaredRoute {
  /** The whole path for go_router, and the name for the Navigator. It may have holes. */
  path: string;
  /** What the named forms of `go` and `push` call it. */
  name?: string;
  /** For go_router_builder, the target that its class stands for. */
  alias?: string;
  /** False for a Navigator's route, which no location leads to. */
  hasLocation: boolean;
  parent?: string;
  file: string;
  line: number;
  /** The code that builds its screen, and the shells around that. */
  screens: Expression[];
  /** Its redirects, and the tabs of its shell. */
  jumps: Jump[];
}

/** What an app's routers declare. */
export interface RouteTable {
  routes: DeclaredRoute[];
  /** Initial locations, and redirects of the whole router. */
  entries: Jump[];
  /** The code that belongs to some route, and not to the declaration that it stands in. */
  claimed: Set<Node>;
  /** Whether there are routes that could not be read. Then no target is known to be missing. */
  isIncomplete: boolean;
}

export function claim(table: RouteTable, code: Expression): Expression {
  for (const node of code.nodes) table.claimed.add(node);
  return code;
}

export function placeOf({ nodes, place }: Expression): Pick<DeclaredRoute, 'file' | 'line'> {
  return { file: place.file, line: place.lineOf(nodes[0]?.offset ?? 0) };
}
