import { setTimeout as sleep } from 'node:timers/promises';
import { context, getOctokit } from '@actions/github';
import { retry } from '@octokit/plugin-retry';
import { throttling } from '@octokit/plugin-throttling';
import { messageOf } from '../support/errors.ts';
import { firstLine, shorten } from '../support/words.ts';

// The verdict is known before the first request, so nothing here is worth a long wait.
const TOTAL_SECONDS = 60;
const REQUEST_SECONDS = 20;
const RATE_LIMIT_SECONDS = 10;
const RETRIES = 2;

export interface Api {
  octokit: ReturnType<typeof getOctokit>;
  repo: { owner: string; repo: string };
  /** The commit that people see: on a pull request its head, though a merge of it was checked. */
  commit: string;
  pull?: { number: number; isFromFork: boolean };
  run: { number: number; url: string };
}

/** `checked` is the commit that the gates ran on. */
export function connect(token: string, checked: string | undefined, signal?: AbortSignal): Api {
  const isWorthWaiting = (seconds: number, _request: unknown, _octokit: unknown, retries: number) =>
    seconds <= RATE_LIMIT_SECONDS && retries < RETRIES;
  const options = {
    // The throttling plugin answers 403 and 429.
    retry: { retries: RETRIES, doNotRetry: [400, 401, 403, 404, 410, 422, 429, 451] },
    throttle: { onRateLimit: isWorthWaiting, onSecondaryRateLimit: isWorthWaiting },
  };
  const octokit = getOctokit(token, options, retry, throttling);
  const deadline = performance.now() + TOTAL_SECONDS * 1000;
  let silence: Error | undefined;
  octokit.hook.wrap('request', async (send, options) => {
    if (silence) throw silence;
    if (signal?.aborted) throw new Error('the run was cancelled');
    if (performance.now() > deadline) throw new Error(`the ${TOTAL_SECONDS} s for requests are over`);
    const timeout = AbortSignal.timeout(REQUEST_SECONDS * 1000);
    options.request = { ...options.request, signal: timeout };
    try {
      return await send(options);
    } catch (error) {
      // The request may still take effect, so it is not repeated, and the next would only wait as long.
      if (timeout.aborted) silence = new Error(`GitHub did not answer within ${REQUEST_SECONDS} s`);
      throw silence ?? error;
    }
  });

  const { repo, payload, eventName, serverUrl, runId, runNumber, sha } = context;
  const pull = payload.pull_request;
  // This event checks out the base, unless the workflow asks for more.
  const head = eventName === 'pull_request_target' ? undefined : pull?.head?.sha;
  return {
    octokit,
    repo,
    commit: head ?? checked ?? sha,
    pull: pull && { number: pull.number, isFromFork: pull.head?.repo?.id !== pull.base?.repo?.id },
    run: { number: runNumber || 0, url: `${serverUrl}/${repo.owner}/${repo.repo}/actions/runs/${runId}` },
  };
}

/**
 * For a write that must not happen twice. An error of the server does not say whether the write took effect, so
 * `findResult` looks before each further try. `write` gets the options that turn the plugin's own retries off.
 */
export async function writeOnce<Result>(
  write: (options: { request: { retries: number } }) => Promise<Result>,
  findResult: () => Promise<Result | undefined>,
): Promise<Result> {
  for (let attempt = 0; ; attempt++) {
    try {
      return await write({ request: { retries: 0 } });
    } catch (error) {
      if (statusOf(error) < 500) throw error;
      await sleep(1000 * (attempt + 1));
      const found = await findResult();
      if (found !== undefined) return found;
      if (attempt === RETRIES) throw error;
    }
  }
}

export function statusOf(error: unknown): number {
  return (error as { status?: number } | undefined)?.status ?? 0;
}

/** Whether the token lacks a permission. A rate limit can have the same status. */
export function isRefusal(error: unknown): boolean {
  return [403, 404].includes(statusOf(error)) && !/rate limit/i.test(messageOf(error));
}

export function describeTrouble(error: unknown): string {
  const said = shorten(firstLine(messageOf(error)).replace(/\.?( - https:\S+)?$/, ''), 200);
  return statusOf(error) > 0 ? `status ${statusOf(error)}, ${said}` : said;
}
