import { mkdirSync, realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { temporaryFolder, writeFiles } from '../support/repository.ts';

// Not Flutter. It hands its work to `dart`, and wraps each test file in the nearest flutter_test_config.dart.
const PROGRAM = `#!/usr/bin/env node
const fs = require('node:fs');
const path = require('node:path');
const args = process.argv.slice(2).filter((arg) => arg !== '--no-pub' && arg !== '--coverage');
const configAbove = (dir) => {
  const file = path.join(dir, 'flutter_test_config.dart');
  if (fs.existsSync(file)) return file;
  return dir === process.cwd() ? undefined : configAbove(path.dirname(dir));
};
const wrapped = new Map();
const wrap = (file) => {
  const config = configAbove(path.resolve(file, '..'));
  if (!config) return file;
  const wrapper = '.dart_tool/listener' + wrapped.size + '_test.dart';
  fs.writeFileSync(wrapper, \`import 'file://\${config}' as config; import 'file://\${path.resolve(file)}' as test;
    Future<void> main() => config.testExecutable(test.main);\`);
  wrapped.set(wrapper, path.resolve(file));
  return wrapper;
};
fs.appendFileSync(path.join(__dirname, 'calls'), args[0] + '\\n');
const words = args.map((arg) => (arg.endsWith('.dart') ? wrap(arg) : arg));
process.exitCode = require('node:child_process').spawnSync('dart', words, { stdio: 'inherit' }).status;
const events = args.find((arg) => arg.startsWith('--file-reporter='))?.split('json:')[1];
for (const [wrapper, file] of wrapped)
  fs.writeFileSync(events, fs.readFileSync(events, 'utf8').replaceAll('"' + wrapper, '"' + file));
`;

/** The environment in which `flutter` is the mock, and the file in which it lists its calls. */
export function mockFlutter() {
  const bin = path.join(temporaryFolder(), 'bin');
  writeFiles(bin, { flutter: PROGRAM });
  mkdirSync(path.join(bin, 'cache'));
  symlinkSync(path.join(realpathSync(which.sync('dart')), '..', '..'), path.join(bin, 'cache', 'dart-sdk'));
  return { env: { PATH: bin + path.delimiter + process.env.PATH }, calls: path.join(bin, 'calls') };
}
