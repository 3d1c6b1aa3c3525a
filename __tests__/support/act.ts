import { cpSync } from 'node:fs';
import path from 'node:path';
import { execa } from 'execa';
import { condaTool } from '../../scripts/toolchain.mjs';
import { ACTION_ADDRESS as ACTION } from '../../src/init/address.ts';
import { cleanEnvironment, projectRoot } from './bundle.ts';
import { temporaryFolder, writeFiles } from './repository.ts';

export { ACTION };

const act = process.platform === 'linux' ? await condaTool('act', 'act') : undefined;
const node =
  act && !process.version.startsWith('v24.')
    ? await condaTool('nodejs=24', 'node', { fromPath: false })
    : process.execPath;

/** Use as `(hasAct ? test : test.skip)(...)`. */
export const hasAct = Boolean(act && node);
if (!hasAct) console.warn('SKIPPED: workflows need Linux, and act and Node 24 on PATH or from micromamba.');

/** The files of an action that does nothing, for a step whose work the tests' environment has done. */
export const IDLE_ACTION = {
  'action.yml': 'name: Idle\ndescription: Does nothing\nruns: { using: node24, main: main.mjs }\n',
  'main.mjs': '',
};

/**
 * Runs `workflow` (YAML text) on this host under act, with `actions/checkout` copying the repository at `root`.
 * `ACTION` is this project's built action. Every other action must be in `actions`, which maps
 * `owner/name@ref` to its files: nothing is downloaded. Runs with the same `state` folder share a cache server's store.
 *
 * Each of `jobs` has `id`, `matrix`, `result`, `log`, `summary` and `outputs` (of all its steps).
 */
export async function runWorkflow(
  root,
  workflow,
  { eventName = 'push', event = {}, env = {}, actions = {}, state = temporaryFolder() } = {},
) {
  const folder = temporaryFolder();
  const at = (...names) => path.join(folder, ...names);
  writeFiles(folder, { 'workflow.yml': workflow, 'event.json': JSON.stringify(event) });
  // act drops what it has not yet read from a step that fails, so such a step lingers.
  writeFiles(folder, {
    'linger.sh': `trap '[ $? = 0 ] || sleep 1' EXIT\n`,
    'linger.cjs':
      "process.on('exit', (code) => code && Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1000));",
  });
  const lingering = { BASH_ENV: at('linger.sh'), NODE_OPTIONS: `--require=${at('linger.cjs')}` };
  for (const name of ['action.yml', 'dist']) {
    cpSync(path.join(projectRoot, name), at('actions', ACTION, name), { recursive: true });
  }
  for (const [name, files] of Object.entries(actions)) writeFiles(at('actions', name), files);

  const flags = {
    workflows: at('workflow.yml'),
    eventpath: at('event.json'),
    platform: 'ubuntu-latest=-self-hosted',
    'container-daemon-socket': '-',
    'action-cache-path': at('work'),
    'cache-server-path': state,
    // By default, both servers listen on the outward interface.
    'cache-server-addr': '127.0.0.1',
    'artifact-server-addr': '127.0.0.1',
    // Without one, act asks `gh` for the user's own.
    secret: 'GITHUB_TOKEN=not-a-token',
  };
  const args = [
    ...[eventName, '--json', '--action-offline-mode'],
    ...Object.entries(flags).map(([name, value]) => `--${name}=${value}`),
    ...[ACTION, ...Object.keys(actions)].map((name) => `--local-repository=${name}=${at('actions', name)}`),
    // By default act names GitHub's own API, and no test may call that.
    ...Object.entries({ GITHUB_API_URL: 'file:///no-api', ...lingering, ...env }).map(
      ([name, value]) => `--env=${name}=${value}`,
    ),
  ];
  const { exitCode, all } = await execa(act, args, {
    cwd: root,
    env: cleanEnvironment({
      PATH: path.dirname(node) + path.delimiter + process.env.PATH,
      ACT_DISABLE_VERSION_CHECK: '1',
    }),
    extendEnv: false,
    reject: false,
    all: true,
  });
  const entries = all.split('\n').map((line) => (line.startsWith('{') ? JSON.parse(line) : { msg: line }));
  return { exitCode, log: logOf(entries), jobs: jobsIn(entries) };
}

function logOf(entries) {
  return entries.map(({ msg }) => msg.trimEnd()).join('\n');
}

function jobsIn(entries) {
  const names = new Set(entries.flatMap(({ job }) => job?.trim() ?? []));
  return [...names].sort().map((name) => {
    const own = entries.filter(({ job }) => job?.trim() === name);
    const commands = (command) => own.filter((entry) => entry.command === command);
    // act keeps one result for a whole matrix, so a job that ends after a red one would look red too.
    const isInMatrix = Object.keys(own[0].matrix ?? {}).length > 0;
    const ending = own.findLast((entry) => entry.jobResult)?.jobResult;
    const ofSteps = own.some((entry) => entry.stepResult === 'failure') ? 'failure' : 'success';
    return {
      id: own[0].jobID,
      matrix: own[0].matrix,
      result: isInMatrix && ending === 'failure' ? ofSteps : ending,
      log: logOf(own),
      summary: commands('summary')
        .map((entry) => entry.content)
        .join(''),
      outputs: Object.fromEntries(commands('set-output').map((entry) => [entry.name, entry.arg])),
    };
  });
}
