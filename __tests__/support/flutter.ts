import { realpathSync, symlinkSync } from 'node:fs';
import path from 'node:path';
import which from 'which';
import { temporaryFolder, writeFiles } from './repository.ts';

const LAUNCHER = `#!/usr/bin/env node
const fs = require('node:fs');
const path = require('node:path');
const args = process.argv.slice(2);
const root = path.dirname(__dirname);
fs.appendFileSync(path.join(root, 'calls'), JSON.stringify(args) + '\\n');
if (args[0] === 'pub') {
  const env = { ...process.env, FLUTTER_ROOT: root };
  const dart = path.join(__dirname, 'cache/dart-sdk/bin/dart');
  process.exit(require('node:child_process').spawnSync(dart, args, { env, stdio: 'inherit' }).status);
}
const name = args.at(-1).endsWith('probe_test.dart') ? 'probe.json' : 'replay.json';
const { events, lcov, exitCode } = JSON.parse(fs.readFileSync(name, 'utf8').replaceAll('<package>', process.cwd()));
const after = (prefix) => args.find((each) => each.startsWith(prefix))?.slice(prefix.length);
fs.writeFileSync(after('--file-reporter=json:'), events.map((event) => JSON.stringify(event) + '\\n').join(''));
if (lcov !== undefined) fs.writeFileSync(after('--coverage-path='), lcov);
process.exit(exitCode);
`;

/**
 * A Flutter SDK's layout around the real Dart SDK. Its `pub` is real. Its `test` runs nothing: it replays
 * the package's `replay.json`, or `probe.json` for the files that no test loads.
 */
export function replayingFlutter() {
  const root = temporaryFolder();
  const sdkPackage = (name) => ({
    [`packages/${name}/pubspec.yaml`]: `name: ${name}\nenvironment:\n  sdk: ^3.0.0\n`,
  });
  writeFiles(root, {
    'bin/flutter': LAUNCHER,
    'bin/cache/flutter.version.json': JSON.stringify({
      flutterVersion: '3.47.0',
      frameworkVersion: '3.47.0',
    }),
    version: '3.47.0',
    ...sdkPackage('flutter'),
    ...sdkPackage('flutter_test'),
  });
  symlinkSync(
    path.dirname(path.dirname(realpathSync(which.sync('dart')))),
    path.join(root, 'bin/cache/dart-sdk'),
  );
  return { root, env: { PATH: [path.join(root, 'bin'), process.env.PATH].join(path.delimiter) } };
}

/** The events of one file's widget tests, in the shape that Flutter 3.47 gives them. */
export function widgetEvents(file, tests) {
  const url = `file://<package>/${file}`;
  return [
    { type: 'start', runnerVersion: null },
    { type: 'suite', suite: { id: 0, platform: 'vm', path: `<package>/${file}` } },
    { type: 'testStart', test: { id: 1, name: `loading <package>/${file}`, suiteID: 0, groupIDs: [] } },
    { type: 'testDone', testID: 1, result: 'success', hidden: true },
    ...tests.flatMap(({ name, line, exception }, index) => {
      const testID = index + 3;
      const place = {
        url: 'package:flutter_test/src/widget_tester.dart',
        line: 174,
        root_url: url,
        root_line: line,
      };
      const banner = `══╡ EXCEPTION CAUGHT BY FLUTTER TEST FRAMEWORK ╞${'═'.repeat(52)}`;
      const ending = `The test description was:\n  ${name}\n${'═'.repeat(100)}`;
      const stub = `Test failed. See exception logs above.\nThe test description was: ${name}`;
      const failure = [
        {
          type: 'print',
          testID,
          messageType: 'print',
          message: `${banner}\n${exception?.replaceAll('<file>', url)}\n${ending}`,
        },
        { type: 'error', testID, error: stub, stackTrace: '', isFailure: false },
      ];
      return [
        { type: 'testStart', test: { id: testID, name, suiteID: 0, groupIDs: [2], ...place } },
        ...(exception ? failure : []),
        { type: 'testDone', testID, result: exception ? 'error' : 'success' },
      ];
    }),
    { type: 'done', success: tests.every(({ exception }) => !exception) },
  ];
}
