import { execute, type Limits } from '../process/execute.ts';

export interface Transfer {
  /** The folders that arrived in full. */
  moved: Set<string>;
  timedOut: boolean;
}

export function hasCacheService(): boolean {
  return Boolean(process.env.ACTIONS_RESULTS_URL || process.env.ACTIONS_CACHE_URL);
}

/**
 * Moves folders of `scratch` from or to the cache. `keys` has a key for each folder's name; for a restore it is
 * the start of one, and the newest match is taken. The library runs in a process of its own, because it has no
 * deadline and reports its troubles as annotations, of which a step has only ten.
 */
export async function transfer(
  program: string,
  direction: 'restore' | 'save',
  scratch: string,
  keys: Map<string, string>,
  limits: Limits,
): Promise<Transfer> {
  const service = Object.entries(process.env).filter(([name]) =>
    /^ACTIONS_(CACHE|RESULTS|RUNTIME)_/.test(name),
  );
  // Archives hold paths relative to the workspace, so with this one they fit any scratch folder.
  const env = { ...Object.fromEntries(service), GITHUB_WORKSPACE: scratch, RUNNER_TEMP: scratch };
  const args = [program, direction, ...[...keys].map((pair) => pair.join('='))];
  const moved = new Set<string>();
  const onStdoutLine = (line: string) => line.startsWith('moved ') && moved.add(line.slice(6).trim());
  const { interruption } = await execute(
    { program: process.execPath, args, cwd: scratch },
    { ...limits, env, onStdoutLine },
  );
  return { moved, timedOut: interruption?.kind === 'deadline' };
}
