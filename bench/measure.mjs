// Wall time everywhere. CPU time and memory of the process tree come from /proc, so only on Linux.
import { existsSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';

const SAMPLE_MILLISECONDS = 100;
const TICKS_PER_SECOND = 100;
const hasProc = existsSync('/proc/self/status');

/** A process can end between any two reads. */
function attempt(read) {
  try {
    return read();
  } catch {
    return '';
  }
}

const procFile = (pid, name) => attempt(() => readFileSync(`/proc/${pid}/${name}`, 'utf8'));

/** A size in `/proc/<pid>/status`, or 0. */
export function statusBytes(pid, field) {
  return Number(new RegExp(`^${field}:\\s*(\\d+)`, 'm').exec(procFile(pid, 'status'))?.[1] ?? 0) * 1024;
}

/** The fields after the program's name, which may hold spaces. */
const statOf = (pid) =>
  procFile(pid, 'stat')
    .replace(/^.*\) /s, '')
    .split(' ');

function endedChildrenSeconds() {
  const [user, system] = statOf('self').slice(13, 15).map(Number);
  return (user + system) / TICKS_PER_SECOND;
}

/** Follows our descendants, and processes that left the tree but work in `folder`, as the VM's service does. */
function treeSampler(folder) {
  const verdicts = new Map([[String(process.pid), true]]);
  const belongs = (pid) => {
    if (!verdicts.has(pid)) {
      const parent = statOf(pid)[1] ?? '0';
      const isInside = attempt(() => readlinkSync(`/proc/${pid}/cwd`)).startsWith(folder);
      verdicts.set(pid, isInside || (parent !== '0' && belongs(parent)));
    }
    return verdicts.get(pid);
  };
  return () =>
    readdirSync('/proc')
      .filter((pid) => /^\d+$/.test(pid) && Number(pid) !== process.pid && belongs(pid))
      .reduce((total, pid) => total + statusBytes(pid, 'VmRSS'), 0);
}

/** Measures the processes that `work` starts. Nothing else may start any meanwhile. */
export async function measure(folder, work) {
  const sample = hasProc ? treeSampler(folder) : () => Number.NaN;
  const cpuBefore = endedChildrenSeconds();
  let peakBytes = sample();
  const timer = setInterval(() => {
    peakBytes = Math.max(peakBytes, sample());
  }, SAMPLE_MILLISECONDS);
  const since = performance.now();
  try {
    const result = await work();
    const seconds = (performance.now() - since) / 1000;
    return { result, seconds, cpuSeconds: endedChildrenSeconds() - cpuBefore, peakBytes };
  } finally {
    clearInterval(timer);
  }
}
