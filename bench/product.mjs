// Green Gate as users run it: the built command and the built action.
import { readFileSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const built = (name) => fileURLToPath(new URL(`../dist/${name}`, import.meta.url));
const flagsOf = (settings) => Object.entries(settings).map(([name, value]) => `--${name}=${value}`);
const readJson = (file) => JSON.parse(readFileSync(file, 'utf8'));

async function node(entry, args, checkout, env) {
  const usageFile = path.join(checkout.aside, 'usage.json');
  const preload = new URL('./own-usage.mjs', import.meta.url).href;
  const outcome = await execa(process.execPath, ['--import', preload, built(entry), ...args], {
    cwd: checkout.dir,
    env: { ...env, BENCH_USAGE_FILE: usageFile },
    extendEnv: false,
    reject: false,
  });
  if (![0, 1, 2].includes(outcome.exitCode) || !outcome.stdout) throw new Error(outcome.message);
  return { stdout: outcome.stdout, usage: readJson(usageFile) };
}

/** The packages that the product would check. The baselines take the same ones. */
export async function plannedPackages(checkout, { env, settings }) {
  const { stdout } = await node(
    'cli.mjs',
    ['check', '--plan', '--json', ...flagsOf(settings)],
    checkout,
    env,
  );
  const { packages = [], reason } = JSON.parse(stdout);
  if (packages.length === 0) throw new Error(reason ?? 'There is no package to check.');
  return packages;
}

export async function runCommand(checkout, { env, settings }) {
  const { stdout, usage } = await node('cli.mjs', ['check', '--json', ...flagsOf(settings)], checkout, env);
  return () => answerOf(JSON.parse(stdout), usage);
}

/** With the runner's files, but without a token or a cache service, so that nothing is sent anywhere. */
export async function runAction(checkout, { env, settings }) {
  const files = { GITHUB_OUTPUT: '', GITHUB_STEP_SUMMARY: '', GITHUB_EVENT_PATH: '{}' };
  const runner = {
    GITHUB_ACTIONS: 'true',
    GITHUB_EVENT_NAME: 'workflow_dispatch',
    GITHUB_WORKSPACE: checkout.root,
    RUNNER_TEMP: checkout.aside,
  };
  for (const [name, text] of Object.entries(files)) {
    runner[name] = path.join(checkout.aside, name);
    writeFileSync(runner[name], text);
  }
  for (const [name, value] of Object.entries(settings)) runner[`INPUT_${name.toUpperCase()}`] = value;
  const { stdout, usage } = await node('action.mjs', [], checkout, { ...env, ...runner });
  return () => {
    const report = /^report<<.+\r?\n(.+)/m.exec(readFileSync(runner.GITHUB_OUTPUT, 'utf8'))?.[1];
    if (!report) throw new Error(`The action wrote no report.\n${stdout}`);
    return answerOf(readJson(report), usage);
  };
}

function answerOf(report, usage) {
  const packages = report.packages.map(({ path: folder, gates: { test, coverage } }) => {
    const lines = coverage?.files?.map(({ file, covered, uncovered }) => [file, { covered, uncovered }]);
    const failures = test?.findings.filter(({ blocking }) => blocking).map(({ fingerprint }) => fingerprint);
    const { passed = 0, failed = 0, skipped = 0 } = test ?? {};
    return [folder, { tests: { passed, failed, skipped }, failures, lines: lines && new Map(lines) }];
  });
  return { ...usage, report, packages: new Map(packages) };
}
