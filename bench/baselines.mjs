// The two pipelines that people write without Green Gate. No step's failure stops the next.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { execa } from 'execa';
import PQueue from 'p-queue';
import semver from 'semver';
import { parse } from 'yaml';
import { readBaseline } from './baseline-output.mjs';

const STEP_MILLISECONDS = 30 * 60 * 1000;
const readYaml = (file) => (existsSync(file) ? parse(readFileSync(file, 'utf8')) : undefined) ?? {};

function step(program, args, cwd, env, log) {
  const limits = { timeout: STEP_MILLISECONDS, killSignal: 'SIGKILL' };
  const stdio = ['ignore', log ? { file: log } : 'ignore', 'ignore'];
  return execa(program, args, { cwd, env, extendEnv: false, reject: false, buffer: false, stdio, ...limits });
}

/** Where `pub get` runs for the package in `dir`: there, or at the root of its workspace. */
function resolutionRoot(dir, top) {
  const file = path.join(dir, 'pubspec.yaml');
  const isRoot = existsSync(file) && readYaml(file).resolution !== 'workspace';
  return isRoot || dir === top ? dir : resolutionRoot(path.dirname(dir), top);
}

/** Resolves a package, and a workspace only once. Gives the folder of the lockfile. */
export function resolver(checkout, env) {
  const started = new Map();
  return async ({ path: folder, runner }) => {
    const root = resolutionRoot(path.join(checkout.root, folder), checkout.root);
    if (!started.has(root)) started.set(root, step(runner, ['pub', 'get', '--no-example'], root, env));
    await started.get(root);
    return root;
  };
}

/** Compiles format_coverage ahead of the clock, as `dart pub global activate coverage` would. */
export async function compileFormatCoverage(cwd, env) {
  mkdirSync(cwd);
  const pubspec = 'name: tool\nenvironment: {sdk: ^3.0.0}\ndependencies: {coverage: any}\n';
  writeFileSync(path.join(cwd, 'pubspec.yaml'), pubspec);
  await execa('dart', ['pub', 'get'], { cwd, env });
  const config = path.join(cwd, '.dart_tool', 'package_config.json');
  const { rootUri } = JSON.parse(readFileSync(config, 'utf8')).packages.find(
    ({ name }) => name === 'coverage',
  );
  const source = path.join(cwd, 'main.dart');
  writeFileSync(source, `export '${rootUri}/bin/format_coverage.dart';\n`);
  await execa('dart', ['compile', 'kernel', source], { cwd, env });
  return path.join(cwd, 'main.dill');
}

/** A: one package after another, with coverage collected for each test file and then formatted. */
export function runUsual(checkout, context) {
  return runBaseline(checkout, context, { atOnce: 1, direct: false, flags: [] });
}

/** B: one package for each core, with lcov straight from the runner. Cores that are left over go to the tests. */
export function runTuned(checkout, context) {
  const atOnce = availableParallelism();
  const each = Math.floor(atOnce / context.packages.length);
  return runBaseline(checkout, context, { atOnce, direct: true, flags: each > 1 ? [`-j${each}`] : [] });
}

async function runBaseline(checkout, { env, packages, formatCoverage }, { atOnce, direct, flags }) {
  const resolve = resolver(checkout, env);
  const runPackage = async (pkg) => {
    const dir = path.join(checkout.root, pkg.path);
    const out = mkdtempSync(path.join(checkout.aside, 'out-'));
    const [log, lcov, suites] = ['test.log', 'lcov.info', 'suites'].map((name) => path.join(out, name));
    const outputs = { pkg, dir, log, lcov, suites };
    const dart = (...args) => step('dart', args, dir, env);
    const root = await resolve(pkg);
    await dart('format', '--output=none', '--set-exit-if-changed', '.');
    await dart('analyze', `--cache=${path.join(checkout.aside, 'analyzer')}`);

    const configuration = readYaml(path.join(dir, 'dart_test.yaml'));
    if (!existsSync(path.join(dir, 'test')) && !configuration.paths) return outputs;
    const version = readYaml(path.join(root, 'pubspec.lock')).packages?.test?.version ?? '0.0.0';
    const isDirect = direct && semver.gte(version, '1.27.0-0');
    // Never the JSON reporter: it makes the runner trace every test, which these pipelines have no use for.
    const chosen = [
      `--reporter=${isDirect ? 'failures-only' : 'expanded'}`,
      ...(configuration.concurrency ? [] : flags),
    ];
    const test = (...args) => step(pkg.runner, ['test', ...chosen, ...args], dir, env, log);
    if (pkg.runner === 'flutter') await test('--no-pub', '--coverage', `--coverage-path=${lcov}`);
    else if (isDirect) await test(`--coverage-path=${lcov}`);
    else {
      await test(`--coverage=${suites}`);
      const options = ['--lcov', '--check-ignore', '--report-on=lib', `--in=${suites}`, `--out=${lcov}`];
      if (formatCoverage) await dart(formatCoverage, ...options, `--package=${root}`);
    }
    return outputs;
  };
  const queue = new PQueue({ concurrency: atOnce });
  const outputs = await queue.addAll(packages.map((pkg) => () => runPackage(pkg)));
  return () => ({
    packages: new Map(outputs.map((each) => [each.pkg.path, readBaseline(each, checkout.root)])),
  });
}
