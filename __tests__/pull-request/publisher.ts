import { readFileSync } from 'node:fs';
import path from 'node:path';
import { buildSync } from 'esbuild';
import { execa } from 'execa';
import { cleanEnvironment, commandsIn, projectRoot } from '../support/bundle.ts';
import { temporaryFolder, writeFiles } from '../support/repository.ts';
import { commitNamed } from './reports.ts';
import { TOKEN } from './server.ts';

// The action's last step alone, in a process of its own, since Octokit reads the environment once.
const program = path.join(temporaryFolder(), 'publish.mjs');
buildSync({
  stdin: {
    contents: `import { json } from 'node:stream/consumers';
      import { publish } from './src/github/publish.ts';
      await publish(await json(process.stdin), undefined, process.env.CANCELLED && AbortSignal.abort());`,
    resolveDir: projectRoot,
  },
  outfile: program,
  bundle: true,
  platform: 'node',
  format: 'esm',
  banner: { js: "const require = process.getBuiltinModule('module').createRequire(import.meta.url);" },
});

export function pullRequest({ head = commitNamed(1), isFromFork = false } = {}) {
  const repo = { id: 1 };
  return {
    pull_request: { number: 7, head: { sha: head, repo: isFromFork ? { id: 2 } : repo }, base: { repo } },
  };
}

export function jobEnvironment(server, more = {}) {
  return {
    GITHUB_API_URL: server.url,
    GITHUB_WORKFLOW: 'CI',
    GITHUB_JOB: 'gate',
    GITHUB_RUN_ID: '900',
    GITHUB_RUN_NUMBER: '5',
    RUNNER_OS: 'Linux',
    NO_PROXY: '127.0.0.1',
    no_proxy: '127.0.0.1',
    'INPUT_GITHUB-TOKEN': TOKEN,
    ...more,
  };
}

/** Publishes a report against the server. It throws if publishing does. */
export async function publishTo(server, report, { env = {}, event = pullRequest() } = {}) {
  const folder = temporaryFolder();
  writeFiles(folder, { output: '', summary: '', event: JSON.stringify(event) });
  const runner = {
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_EVENT_NAME: event.pull_request ? 'pull_request' : 'push',
    GITHUB_EVENT_PATH: path.join(folder, 'event'),
    GITHUB_OUTPUT: path.join(folder, 'output'),
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
  };
  const { all: log } = await execa(process.execPath, [program], {
    input: JSON.stringify(report),
    env: cleanEnvironment({ ...runner, ...jobEnvironment(server, env) }),
    extendEnv: false,
    all: true,
  });
  const commands = commandsIn(log);
  const own = (name) => commands.filter((each) => each.name === name && each.title === 'Green Gate');
  return {
    log,
    commands,
    notices: own('notice').map(({ message }) => message),
    warnings: own('warning').map(({ message }) => message),
    summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
  };
}
