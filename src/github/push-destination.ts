import { tryGit } from '../process/git.ts';
import { readTextIfPresent } from '../support/files.ts';
import type { Obstacle } from '../workspace/package.ts';

export interface Destination {
  url: string;
  branch: string;
  /** The commit that the event proposed, on which the fixes go. */
  head: string;
}

interface Payload {
  pull_request?: { head?: { sha?: string; ref?: string; repo?: { full_name?: string } | null } };
}

/** The pull request's branch, or why there is none to push to. */
export async function destinationOf(
  root: string,
  environment = process.env,
): Promise<Destination | Obstacle> {
  const { pull_request }: Payload = JSON.parse(
    readTextIfPresent(environment.GITHUB_EVENT_PATH ?? '') || '{}',
  );
  const { sha: head, ref: branch, repo } = pull_request?.head ?? {};
  if (!head || !branch) return { reason: 'This run is not for a pull request.' };
  if (!repo?.full_name || repo.full_name !== environment.GITHUB_REPOSITORY)
    return { reason: 'The pull request comes from a fork.' };
  const { exitCode, stdout } = await tryGit(root, ['remote', 'get-url', '--push', 'origin']);
  return exitCode === 0
    ? { url: stdout.trim(), branch, head }
    : { reason: 'The checkout has no remote `origin`.' };
}
