// Finds or installs the programs that the tests and the example need.
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { execa } from 'execa';
import which from 'which';

const dartVersion = '3.12.1';
const tools = fileURLToPath(new URL('../.tools', import.meta.url));
const remove = (path) => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
const find = (program, path) => which.sync(program, { nothrow: true, path }) ?? undefined;
const condaPrefix = (condaPackage) => join(tools, condaPackage.replace(/\W+/g, '-'));

/**
 * The path of a program: the one on PATH, else one from conda-forge under `.tools/`.
 * With `fromPath: false`, PATH is passed over, for a program that is there in another version.
 * Undefined when micromamba is missing or cannot install it.
 */
export async function condaTool(condaPackage, programName, { fromPath = true } = {}) {
  const prefix = condaPrefix(condaPackage);
  const folders = [join(prefix, 'bin'), join(prefix, 'Library', 'bin')].join(delimiter);
  const present = (fromPath ? find(programName) : undefined) ?? find(programName, folders);
  if (present || !find('micromamba')) return present;

  console.error(`Installing ${condaPackage} from conda-forge into ${prefix}`);
  const { failed, all } = await execa(
    'micromamba',
    [
      'create',
      '--yes',
      '--quiet',
      '--prefix',
      prefix,
      '--override-channels',
      '-c',
      'conda-forge',
      condaPackage,
    ],
    { reject: false, all: true },
  );
  if (failed) console.error(all);
  return find(programName, folders);
}

async function dartFromArchive() {
  const home = join(tools, `dart-archive-${dartVersion}`);
  if (!existsSync(home)) {
    const os = { darwin: 'macos', win32: 'windows' }[process.platform] ?? process.platform;
    const release = `https://storage.googleapis.com/dart-archive/channels/stable/release/${dartVersion}`;
    const url = `${release}/sdk/dartsdk-${os}-${process.arch}-release.zip`;
    console.error(`Installing Dart from ${url}`);
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}. Put a Dart SDK on PATH.`);
    // Unpacked aside, so that an interrupted install is never taken for a whole one.
    const cwd = mkdtempSync(`${home}-`);
    try {
      writeFileSync(join(cwd, 'sdk.zip'), Buffer.from(await response.arrayBuffer()));
      // GNU tar cannot read a zip file; the tar of macOS and Windows can.
      await (find('unzip')
        ? execa('unzip', ['-q', 'sdk.zip'], { cwd })
        : execa('tar', ['-xf', 'sdk.zip'], { cwd }));
      if (!existsSync(home)) renameSync(join(cwd, 'dart-sdk'), home);
    } finally {
      remove(cwd);
    }
  }
  return find('dart', join(home, 'bin'));
}

async function findDart() {
  const condaPackage = `dart-sdk=${dartVersion}`;
  mkdirSync(tools, { recursive: true });
  const dart = (await condaTool(condaPackage, 'dart')) ?? (await dartFromArchive());
  // conda-forge leaves this file out, and `dart analyze` crashes without it.
  const versionFile = join(dart, '..', '..', 'version');
  if (dart.startsWith(condaPrefix(condaPackage)) && !existsSync(versionFile)) {
    writeFileSync(versionFile, `${dartVersion}\n`);
  }
  return dart;
}

/** Asks pub itself, so that its host, tokens and proxy apply, but without its half minute of retries. */
async function realTestResolves(dart) {
  const cwd = mkdtempSync(join(tmpdir(), 'green-gate-probe-'));
  const pubspec = 'name: probe\nenvironment: {sdk: ^3.0.0}\ndev_dependencies: {test: any}\n';
  writeFileSync(join(cwd, 'pubspec.yaml'), pubspec);
  const { failed } = await execa(dart, ['pub', 'get', '--dry-run'], {
    cwd,
    env: { PUB_MAX_HTTP_RETRIES: '1' },
    timeout: 15_000,
    killSignal: 'SIGKILL',
    reject: false,
  });
  remove(cwd);
  return !failed;
}

function isRunning(pid) {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return error.code === 'EPERM';
  }
}

/** A folder for this run alone. Those that killed runs left behind are removed. */
function runFolder() {
  const runs = join(tools, 'stand-in');
  mkdirSync(runs, { recursive: true });
  for (const name of readdirSync(runs)) {
    if (!isRunning(Number.parseInt(name, 10))) remove(join(runs, name));
  }
  return mkdtempSync(join(runs, `${process.pid}-`));
}

async function serveStandIn() {
  const scratch = runFolder();
  const server = new Worker(new URL('../__tests__/stand-in/server.mjs', import.meta.url), {
    workerData: { scratch },
    execArgv: [],
  });
  const [url] = await once(server, 'message');
  server.unref();
  const noProxy = [process.env.no_proxy ?? process.env.NO_PROXY, '127.0.0.1'].filter(Boolean).join(',');
  return {
    env: {
      PUB_HOSTED_URL: url,
      PUB_CACHE: join(scratch, 'pub-cache'),
      GREEN_GATE_TEST_STAND_IN: '1',
      no_proxy: noProxy,
    },
    async close() {
      await server.terminate();
      remove(scratch);
    },
  };
}

/**
 * A whole environment in which `dart` runs and `test: any` resolves: to the real package:test where
 * pub can get it, and otherwise to the stand-in, which is served until `close` is called.
 */
export async function dartEnvironment() {
  const dart = await findDart();
  // Windows spells it `Path`, and a copy of process.env is case-sensitive.
  const pathName = Object.keys(process.env).find((name) => name.toUpperCase() === 'PATH') ?? 'PATH';
  const env = { ...process.env, [pathName]: dirname(dart) + delimiter + (process.env.PATH ?? '') };
  if (await realTestResolves(dart)) {
    // Under another run's stand-in, what resolved was that stand-in.
    return { env, standIn: env.GREEN_GATE_TEST_STAND_IN === '1', close: async () => {} };
  }
  const rule = '!'.repeat(80);
  console.error(
    `${rule}\npub cannot get package:test here, so Dart tests run on the STAND-IN in\n` +
      `__tests__/stand-in. It runs them on the real VM, but it is not package:test.\n${rule}`,
  );
  const served = await serveStandIn();
  return { env: { ...env, ...served.env }, standIn: true, close: served.close };
}
