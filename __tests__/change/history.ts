import { pathToFileURL } from 'node:url';
import { temporaryFolder } from '../support/repository.ts';

/** Fetches one commit of `origin` into a new repository, as actions/checkout does. */
export function checkOut(origin, commit, depth = ['--depth=1']) {
  const root = temporaryFolder();
  const git = (...args) => origin.git('-C', root, ...args);
  git('init', '--quiet');
  git('remote', 'add', 'origin', pathToFileURL(origin.root).href);
  git('fetch', '--quiet', ...depth, 'origin', commit);
  git('checkout', '--quiet', '--detach', commit);
  return { root, dir: root, inGit: true, commit, git };
}

/** Proposes `proposed`, lets `main` move on by `meanwhile`, and merges the two as GitHub does. */
export function pullRequest(origin, proposed, meanwhile = {}) {
  const fork = origin.git('rev-parse', 'HEAD');
  origin.git('switch', '--quiet', '--create', 'feature');
  origin.commit({}, 'Begin');
  const head = origin.commit(proposed, 'Propose');
  origin.git('switch', '--quiet', 'main');
  const tip = origin.commit(meanwhile, 'Move on');
  origin.git('switch', '--quiet', '--create', 'merged');
  origin.git('merge', '--quiet', '--no-ff', '--no-edit', 'feature');
  // The payload's base lags, as it can on GitHub.
  const event = { pull_request: { base: { sha: fork }, head: { sha: head } } };
  return { fork, head, tip, merge: origin.git('rev-parse', 'HEAD'), event };
}
