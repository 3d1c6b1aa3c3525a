const RUNNER_FILES = new Set([
  'GITHUB_ENV',
  'GITHUB_OUTPUT',
  'GITHUB_PATH',
  'GITHUB_STATE',
  'GITHUB_STEP_SUMMARY',
]);

/** Git sets these for a hook. They would point every git below us, in any folder, at that repository. */
const GIT_LOCATIONS = new Set(['GIT_DIR', 'GIT_INDEX_FILE', 'GIT_WORK_TREE']);

/** The job's environment, less the action's inputs, the runner's services and its command files. */
export function childEnvironment(environment: NodeJS.ProcessEnv = process.env): NodeJS.ProcessEnv {
  const isPrivate = (name: string) =>
    /^(INPUT|ACTIONS)_/.test(name) || RUNNER_FILES.has(name) || GIT_LOCATIONS.has(name);
  return Object.fromEntries(Object.entries(environment).filter(([name]) => !isPrivate(name.toUpperCase())));
}
