import type { BaseHint } from '../change/base-hint.ts';
import { readTextIfPresent } from '../support/files.ts';

/** The parts of an event's payload that tell of the base. */
interface Payload {
  pull_request?: { base?: { sha?: string }; head?: { sha?: string } };
  merge_group?: { base_sha?: string };
  repository?: { default_branch?: string };
  ref?: string;
  before?: string;
  forced?: boolean;
}

/** What the workflow's event says of the base. `token` fetches it where the checkout kept no credentials. */
export function baseHintOf(token?: string, environment = process.env): BaseHint | undefined {
  const text = readTextIfPresent(environment.GITHUB_EVENT_PATH ?? '');
  const hint = fromEvent(environment.GITHUB_EVENT_NAME, JSON.parse(text || '{}'));
  if (!token) return hint;
  const origin = environment.GITHUB_SERVER_URL ?? 'https://github.com';
  return { ...hint, login: { origin, basic: btoa(`x-access-token:${token}`) } };
}

function fromEvent(name: string | undefined, payload: Payload): BaseHint | undefined {
  const { pull_request, merge_group, repository, ref, before, forced } = payload;
  if (pull_request) return { target: pull_request.base?.sha, head: pull_request.head?.sha };
  if (merge_group) return { commit: merge_group.base_sha };
  if (name !== 'push') return undefined;
  // A new branch or tag has zeros here. After a forced push, the commit is no longer in the branch.
  const previous = before && /[^0]/.test(before) ? before : undefined;
  if (previous && !forced) return { commit: previous };
  const trunk = repository?.default_branch;
  const target = trunk && ref !== `refs/heads/${trunk}` ? `origin/${trunk}` : previous;
  return target ? { target } : undefined;
}
