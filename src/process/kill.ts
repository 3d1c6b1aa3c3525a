import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

/** Set to a fresh value for each child, and so inherited by all that it starts. */
export const TREE_VARIABLE = 'GREEN_GATE_PROCESS_TREE';

/** Kills the process group that `pid` leads. SIGKILL, because a spinning Dart test outlives SIGTERM. */
export function killGroup(pid: number): void {
  if (process.platform !== 'win32') kill(-pid);
}

/** Kills the group and, on Linux and Windows, the descendants that have left it. */
export function killTree(pid: number, mark: string): void {
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(pid), '/T', '/F']);
  killGroup(pid);
  if (process.platform !== 'linux') return;
  for (const entry of readdirSync('/proc')) {
    if (/^\d+$/.test(entry) && environmentOf(entry).includes(`${TREE_VARIABLE}=${mark}`)) kill(Number(entry));
  }
}

function environmentOf(pid: string): string {
  try {
    return readFileSync(`/proc/${pid}/environ`, 'latin1');
  } catch {
    return ''; // Gone, or another user's.
  }
}

function kill(pid: number): void {
  try {
    process.kill(pid, 'SIGKILL');
  } catch {
    // Already gone.
  }
}
