import { readFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';
import { temporaryFolder, writeFiles } from './repository.ts';

export const projectRoot = fileURLToPath(new URL('../..', import.meta.url));
export const cliPath = path.join(projectRoot, 'dist', 'cli.mjs');

/** The tests' environment, less whatever a CI job around them has set. */
export function cleanEnvironment(more = {}) {
  const own = Object.entries(process.env).filter(([name]) => !/^(GITHUB|INPUT|ACTIONS|RUNNER)_/.test(name));
  return { ...Object.fromEntries(own), ...more };
}

/** Starts the built command. Await it for `exitCode`, `stdout` and `stderr`. */
export function cli(cwd, args, env = {}) {
  return execa(process.execPath, [cliPath, ...args], {
    cwd,
    env: cleanEnvironment(env),
    extendEnv: false,
    reject: false,
  });
}

/** Runs `check --json`. `gates` has each package's gates by its path. */
export async function check(cwd, args = [], env = {}) {
  const { exitCode, stdout, stderr } = await cli(cwd, ['check', '--json', ...args], env);
  const report = JSON.parse(stdout);
  return {
    exitCode,
    stderr,
    report,
    gates: Object.fromEntries(report.packages.map((pkg) => [pkg.path, pkg.gates])),
  };
}

/** Runs the `green-gate check` line that a report gives for a gate. */
export function reproduce(root, { command }) {
  return check(root, command.replace(/^green-gate check /, '').split(' '));
}

export function verdictsOf(gates) {
  return Object.fromEntries(Object.entries(gates).map(([name, gate]) => [name, gate.verdict]));
}

export function fingerprintsOf(gate) {
  return gate.findings.map((finding) => finding.fingerprint);
}

/** Runs the built action as the runner would, and reads back all that it published. */
export async function action(
  workspace,
  inputs = {},
  { env = {}, event = {}, eventName = 'workflow_dispatch' } = {},
) {
  const folder = temporaryFolder();
  writeFiles(folder, { output: '', summary: '', event: JSON.stringify(event) });
  const runner = {
    GITHUB_ACTIONS: 'true',
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/shop',
    GITHUB_SERVER_URL: 'https://github.example',
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: path.join(folder, 'event'),
    GITHUB_OUTPUT: path.join(folder, 'output'),
    GITHUB_STEP_SUMMARY: path.join(folder, 'summary'),
    RUNNER_TEMP: folder,
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, String(value)]),
    ),
  };
  const options = {
    cwd: workspace,
    env: cleanEnvironment({ ...runner, ...env }),
    extendEnv: false,
    reject: false,
    all: true,
  };
  const { exitCode, all: log } = await execa(
    process.execPath,
    [path.join(projectRoot, 'dist', 'action.mjs')],
    options,
  );
  const written = readFileSync(runner.GITHUB_OUTPUT, 'utf8').replaceAll('\r\n', '\n');
  const outputs = Object.fromEntries(
    [...written.matchAll(/^(.+)<<(.+)\n([\s\S]*?)\n\2$/gm)].map(([, name, , value]) => [name, value]),
  );
  const report = outputs.report && JSON.parse(readFileSync(outputs.report, 'utf8'));
  return {
    exitCode,
    log,
    outputs,
    report,
    summary: readFileSync(runner.GITHUB_STEP_SUMMARY, 'utf8'),
    commands: commandsIn(log),
  };
}

/** The workflow commands in a log, read as the runner reads them. */
export function commandsIn(log) {
  const decode = (text) => text.replace(/%(0D|0A|3A|2C|25)/g, decodeURIComponent);
  return log.split(/\r\n|\r|\n/).flatMap((line) => {
    const [, name, list = '', message = ''] =
      /^\s*::([\w-]+)(?: (.*?))?::(.*)$/s.exec(line) ?? /##\[([\w-]+)/.exec(line) ?? [];
    const properties = list
      .split(',')
      .filter(Boolean)
      .map((pair) => pair.split(/=(.*)/s, 2).map(decode));
    return name && name !== 'debug'
      ? { name, ...Object.fromEntries(properties), message: decode(message) }
      : [];
  });
}
