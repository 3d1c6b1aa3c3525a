import { beforeAll, describe, expect, test } from '@jest/globals';
import { check } from '../support/bundle.ts';
import { dartPackage, isStandIn, pubspec, testFile } from '../support/dart.ts';
import { createRepository } from '../support/repository.ts';

const FLAGS = ['--gates=coverage', '--min-coverage=0', '--fail-on=error'];
const LIBRARY = 'int add(int a, int b) => a + b;\nint late() => 7;\nfinal marks = Expando<bool>();\n';
const pause = (seconds) => `Future<void>.delayed(const Duration(seconds: ${seconds}))`;

/** A package with a test file for each body, run one after the other. */
function packageOf(name, bodies, imports: string[] = [], more = {}) {
  const tests = bodies.map((body, index) => [
    `test/t${index}_test.dart`,
    testFile(`test('t', () async {\nadd(1, 1);\n${body}\n});`, ...imports, `package:${name}/${name}.dart`),
  ]);
  return dartPackage(name, name, {
    'dart_test.yaml': 'concurrency: 1\n',
    [`lib/${name}.dart`]: LIBRARY,
    [`test/${name}_test.dart`]: null,
    ...Object.fromEntries(tests),
    ...more,
  });
}

describe('the files of a group are as far apart as on the stock runner', () => {
  let gates;
  beforeAll(async () => {
    const state = `expect([marks[const Object()], IOOverrides.current], [null, null]);
marks[const Object()] = true;
IOOverrides.global = Overrides();
expect(use, throwsA(isA<Error>()));
await load();
expect(use(), 7);
final uri = await Isolate.resolvePackageUri(Uri.parse('package:state/state.dart'));
expect(uri!.path.endsWith('/state/lib/state.dart'), true);`;
    const helper = `import 'dart:io';
import 'package:state/state.dart' deferred as later;
final class Overrides extends IOOverrides {}
Future<void> load() => later.loadLibrary();
int use() => later.late();
`;
    const bind = `final file = File('.dart_tool/port');
final server = await ServerSocket.bind('127.0.0.1', file.existsSync() ? int.parse(file.readAsStringSync()) : 0);
file.writeAsStringSync('\${server.port}');`;
    const spawn = `final port = ReceivePort();
await Isolate.spawnUri(File('test/other.dart').absolute.uri, [], port.sendPort, packageConfig: await Isolate.packageConfig);
expect(await port.first, 7);`;
    const other = `import 'dart:isolate';
import 'package:by_uri/by_uri.dart';
void main(List<String> _, SendPort port) => port.send(late());
`;
    const { root } = createRepository({
      ...packageOf('state', [state, state], ['dart:io', 'dart:isolate', 'helper.dart'], {
        'test/helper.dart': helper,
      }),
      ...packageOf('socket', [bind, bind], ['dart:io']),
      ...packageOf('by_uri', [spawn], ['dart:io', 'dart:isolate'], { 'test/other.dart': other }),
      ...packageOf('side_by_side', [`${pause(4)}.then((_) => late());`, `await ${pause(6)};`], [], {
        'dart_test.yaml': 'concurrency: 2\n',
      }),
      ...packageOf('needy', [''], [], { 'test/needy_test.dart': 'void main(List<String> arguments) {}\n' }),
      ...packageOf('hooked', [''], [], { 'pubspec.yaml': pubspec('hooked', '  tool:\n    path: ../tool\n') }),
      'tool/pubspec.yaml': pubspec('tool'),
      'tool/hook/build.dart': "void main() => throw StateError('no');\n",
    });
    ({ gates } = await check(root, [...FLAGS, '--exclude=tool']));
  });

  test('expandos, overrides and deferred libraries start afresh', () => {
    expect(gates.state.test).toMatchObject({ verdict: 'pass', passed: 2, engines: [{ engine: 'group' }] });
  });

  test('a port that a finished file left open fails no other', () => {
    expect(gates.socket.test).toMatchObject({ verdict: 'pass', passed: 2 });
  });

  test.each(['by_uri', 'side_by_side'])('code that runs outside its file covers nothing (%s)', (name) => {
    expect(gates[name].test).toMatchObject({ verdict: 'pass', engines: [{ engine: 'group' }] });
    expect(gates[name].coverage.files).toMatchObject([{ uncovered: expect.arrayContaining([2]) }]);
  });

  test('a `main` that needs arguments fails', () => {
    expect(gates.needy.test).toMatchObject({
      verdict: 'fail',
      findings: [{ file: 'needy/test/needy_test.dart' }],
    });
  });

  test("a dependency's build hook is run", () => {
    expect(gates.hooked.test.verdict).toBe('undetermined');
  });
});

test('a file whose isolate ends early or waits for a debugger is no pass', async () => {
  const { root } = createRepository({
    ...packageOf('exits', ['', 'Isolate.exit();'], ['dart:isolate']),
    ...packageOf('pauses', ['', 'debugger();'], ['dart:developer']),
    ...packageOf(
      'throws',
      ['', `Zone.root.scheduleMicrotask(() => throw 1);\nawait ${pause(1)};`],
      ['dart:async'],
    ),
    'green-gate.yaml': 'packages:\n  "*": { timeout: 15 }\n',
  });
  const { gates } = await check(root, [...FLAGS, '--jobs=3']);
  for (const name of ['exits', 'pauses', 'throws'])
    expect(gates[name].test).toMatchObject({
      verdict: 'undetermined',
      reason: expect.stringContaining('t1_test.dart::t'),
    });
});

if (isStandIn) console.warn('SKIPPED: hybrid isolates come from the real package:test alone.');
(isStandIn ? test.skip : test)(
  'hybrid isolates run, and cover what they cover on the stock runner',
  async () => {
    const server = `import 'package:hybrid/hybrid.dart';
void hybridMain(dynamic channel) => channel.sink.add(late());
`;
    const bodies = [
      "expect(await spawnHybridUri('server.dart').stream.first, 7);",
      `expect(await spawnHybridCode("""${server}""").stream.first, 7);`,
    ];
    const { root } = createRepository(packageOf('hybrid', bodies, [], { 'test/server.dart': server }));
    const group = (await check(root, FLAGS)).gates.hybrid;
    const stock = (await check(root, [...FLAGS, '--test-engine=stock'])).gates.hybrid;
    expect(group.test).toMatchObject({ verdict: 'pass', passed: 2, engines: [{ engine: 'group' }] });
    expect(group.coverage.files).toEqual(stock.coverage.files);
  },
);
