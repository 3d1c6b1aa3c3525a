import path from 'node:path';
import { createRepository, temporaryFolder, writeFiles } from '../support/repository.ts';

/** Answers from files, as fast as they can be copied, so that what is left is Green Gate's own work. */
const DART = `#!/bin/sh
case "$1" in
--version) echo 'Dart SDK version: 3.12.1' ;;
analyze) cat .dart_tool/diagnostics.json; exit "$(cat .dart_tool/analyze-exit)" ;;
test)
  for word; do
    case "$word" in
    --file-reporter=json:*) cp .dart_tool/events.jsonl "\${word#*json:}" ;;
    --coverage-path=*) cp .dart_tool/lcov.info "\${word#*=}" ;;
    esac
  done
  exit "$(cat .dart_tool/test-exit)" ;;
esac
`;
const LINES_IN_A_FILE = 2000;
const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

/**
 * A repository whose tools report this much for each package, and the environment that has those tools.
 * With `failing`, every test fails. Of the `lines` of code, every tenth is not covered.
 */
export function largeRepository({ packages = 1, diagnostics = 0, tests = 1, failing = false, lines = 10 }) {
  const root = temporaryFolder();
  const names = times(packages, (index) => `package_${index}`);
  const sources = times(Math.ceil(lines / LINES_IN_A_FILE), (index) => `lib/src/feature_${index}.dart`);
  const testFiles = times(Math.ceil(tests / 100), (index) => `test/feature_${index}_test.dart`);
  const hits = times(Math.min(lines, LINES_IN_A_FILE), (at) => `DA:${at + 1},${at % 10 ? 12 : 0}\n`).join('');
  for (const name of names) {
    const dir = path.join(root, name);
    const dependencies = [
      { name, rootUri: '../', packageUri: 'lib/' },
      { name: 'test', rootUri: 'file:///cache/hosted/pub.dev/test-1.31.1', packageUri: 'lib/' },
    ];
    writeFiles(dir, {
      'pubspec.yaml': `name: ${name}\n`,
      ...Object.fromEntries([...sources, ...testFiles].map((file) => [file, 'void main() {}\n'])),
      '.dart_tool/package_config.json': JSON.stringify({ packages: dependencies }),
      '.dart_tool/events.jsonl': eventsOf(dir, testFiles, tests, failing),
      '.dart_tool/test-exit': String(Number(failing)),
      '.dart_tool/lcov.info': sources.map((file) => `SF:${dir}/${file}\n${hits}end_of_record\n`).join(''),
    });
  }
  const all = names.flatMap((name) =>
    times(diagnostics, (at) => diagnosticAt(path.join(root, name, sources[at % sources.length]), at + 1)),
  );
  const repository = createRepository(
    {
      'green-gate.yaml': 'gates: [coverage]\ntest-engine: stock\n',
      '.dart_tool/diagnostics.json': JSON.stringify({ version: 1, diagnostics: all }),
      '.dart_tool/analyze-exit': all.length > 0 ? '2' : '0',
    },
    root,
  );
  const sdk = temporaryFolder();
  writeFiles(sdk, { dart: DART });
  return { ...repository, env: { PATH: sdk + path.delimiter + process.env.PATH } };
}

function diagnosticAt(file, line) {
  return {
    code: 'unused_local_variable',
    severity: 'WARNING',
    location: { file, range: { start: { line, column: 7 }, end: { line, column: 12 } } },
    problemMessage: `The value of the local variable 'größe${line}' isn't used in <Cart & Co>.`,
    correctionMessage: 'Try removing the variable or using it.',
  };
}

function eventsOf(dir, files, tests, failing) {
  const suites = files.map((file, id) => ({ type: 'suite', suite: { id, platform: 'vm', path: file } }));
  const cases = times(tests, (id) => {
    const suiteID = id % files.length;
    const url = `file://${dir}/${files[suiteID]}`;
    const test = { id, suiteID, url, name: `cart totals order ${id}`, groupIDs: [0], line: id + 1 };
    const stackTrace = `package:matcher  expect\n${files[suiteID]} ${id + 2}:5  main.<fn>\n`;
    const error = { type: 'error', testID: id, error: 'Expected: <1>\n  Actual: <2>\n', stackTrace };
    return [
      { type: 'testStart', test },
      ...(failing ? [{ ...error, isFailure: true }] : []),
      { type: 'testDone', testID: id, result: failing ? 'failure' : 'success' },
    ];
  });
  const events = [...suites, ...cases.flat(), { type: 'done', success: !failing }];
  return events.map((event) => `${JSON.stringify(event)}\n`).join('');
}
