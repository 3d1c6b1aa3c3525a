import path from 'node:path';
import * as z from 'zod';
import { digest } from '../support/digest.ts';
import { parseJson } from '../support/files.ts';

export interface JobLabel {
  /** For people, such as `CI / gate (stable, Linux)`. It is the user's text, of any length. */
  name: string;
  /** Hex digits that are the same on every run of this job, and differ between the jobs of a matrix. */
  key: string;
}

/** Tells this use of the action from the others on a commit, so that each has its own comment, check run and cache. */
export function jobLabel(environment = process.env): JobLabel {
  const input = (name: string) => environment[`INPUT_${name.toUpperCase()}`]?.trim() ?? '';
  const { GITHUB_WORKFLOW: workflow, GITHUB_JOB: job, RUNNER_OS: system, RUNNER_ARCH: arch } = environment;
  const matrix = parseJson(input('matrix'), z.json()) ?? {};
  const folder = path.posix.join(input('working-directory').replaceAll('\\', '/'), '.').replace(/\/$/, '');
  const shard = input('shard');
  // Two workflows may share a name, but not a file. After the `@` comes the ref, which changes.
  const file = environment.GITHUB_WORKFLOW_REF?.split('@')[0];
  const details = [
    input('label'),
    ...leavesOf(matrix),
    system,
    folder !== '.' && folder,
    shard && `shard ${shard}`,
  ];
  const title = [workflow, job].filter(Boolean).join(' / ');
  const within = details.filter(Boolean).join(', ');
  return {
    name: [title, within && `(${within})`].filter(Boolean).join(' '),
    key: digest(file ?? workflow, job, system, arch, folder, shard, matrix, input('label')).slice(0, 16),
  };
}

function leavesOf(value: unknown): string[] {
  return typeof value === 'object' ? Object.values(value ?? {}).flatMap(leavesOf) : [String(value)];
}
