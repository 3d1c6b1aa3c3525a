// @dart=3.0

import 'dart:async';
import 'dart:convert';
import 'dart:io';
import 'dart:isolate';

import 'package:stream_channel/isolate_channel.dart';
import 'package:test_api/backend.dart' show Compiler;
import 'package:test_core/src/executable.dart' as executable;
import 'package:test_core/src/platform.dart';
import 'package:test_core/src/runner/loader.dart';

import 'event_file.dart';
import 'source_report.dart';

const _groupName = 'green-gate test group';
const _eventFlag = '--file-reporter=json:';

/// package:test's own runner, with the VM platform replaced. Takes the
/// arguments of `dart test`.
///
/// Before the first file loads, it prints one line, `green-gate plan <json>`,
/// and reads one line of JSON from standard input: the kernel, the files in
/// it, where coverage goes, and whether events give each test's line. Files
/// outside the kernel are passed over.
Future<void> main(List<String> arguments) async {
  final events = arguments.lastWhere((it) => it.startsWith(_eventFlag));
  IOOverrides.global = DirectEventWrites(events.substring(_eventFlag.length));
  // Browsers are registered too, so that a configuration may mention them.
  registerPlatformPlugin(Runtime.builtIn, _GroupPlatform.new);
  // As in `group.dart`, this spares the VM a wake-up for each later timer.
  final earliest = Timer.periodic(const Duration(seconds: 5), (_) {});
  await executable.main(arguments);
  earliest.cancel();
}

class _GroupPlatform extends PlatformPlugin {
  final _config = Configuration.current;
  final _running = <Isolate>{};
  final _planned = <String>{};
  late final Future<void> _started = _start();
  Map<String, int> _indexOfFile = const {};
  Map<String, Object?>? _coverage;
  var _wantsLines = true;
  Isolate? _root;
  late SendPort _requests;

  Future<void> _start() async {
    stdout.writeln('green-gate plan ${jsonEncode(await _plan())}');
    await stdout.flush();
    final line = stdin.readLineSync(encoding: utf8)!;
    final answer = jsonDecode(line) as Map<String, Object?>;
    _indexOfFile = (answer['files']! as Map).cast();
    _coverage = answer['coverage'] as Map<String, Object?>?;
    _wantsLines = answer['lines']! as bool;
    final ready = ReceivePort();
    _root = await Isolate.spawnUri(
      Uri.file(answer['kernel']! as String),
      const [],
      ready.sendPort,
      packageConfig: await Isolate.packageConfig,
      checked: true,
      debugName: _groupName,
    );
    _requests = await ready.first as SendPort;
  }

  /// Asks a second loader which files the runner will load, so that paths,
  /// selectors, tags and presets are all read by package:test itself.
  Future<Map<String, Object?>> _plan() async {
    final loader = Loader();
    final defaults = _config.suiteDefaults;
    var plain = !_config.debug && defaults.precompiledPath == null;
    for (final path in _config.testSelections.keys) {
      if (!File(path).existsSync() && !Directory(path).existsSync()) {
        plain = false;
        continue;
      }
      final suites = Directory(path).existsSync()
          ? loader.loadDir(path, defaults)
          : loader.loadFile(path, defaults);
      await for (final suite in suites) {
        if (suite.config.metadata.skip && !suite.config.runSkipped) continue;
        _planned.add(suite.path!);
        plain &= suite.platform.runtime == Runtime.vm &&
            suite.platform.compiler == Compiler.kernel;
      }
    }
    return {'files': _planned.toList(), 'plain': plain};
  }

  @override
  Future<RunnerSuite?> load(
    String path,
    SuitePlatform platform,
    SuiteConfiguration suiteConfig,
    Map<String, Object?> message,
  ) async {
    await _started;
    if (!_planned.contains(path)) throw StateError('$path was not planned.');
    final index = _indexOfFile[path];
    if (index == null) return null;

    final port = ReceivePort();
    final reply = ReceivePort();
    _requests.send([index, port.sendPort, reply.sendPort]);
    final [SendPort control, Capability terminate] = await reply.first as List;
    final child = Isolate(control, terminateCapability: terminate);
    _running.add(child);

    // A finished file's timers must not add hits or touch the next file.
    final channel = IsolateChannel<Object?>.connectReceive(port);
    unawaited(channel.sink.done.whenComplete(() => _stop(child)));
    return deserializeSuite(
      path,
      platform,
      suiteConfig,
      const PluginEnvironment(),
      channel,
      {...message, if (!_wantsLines) 'collectTraces': false},
    ).suite;
  }

  void _stop(Isolate child) {
    _running.remove(child);
    child.kill(priority: Isolate.immediate);
  }

  @override
  Future<void> close() async {
    _running.toList().forEach(_stop);
    if (_coverage case {'package': String package, 'output': String output}) {
      await writeSourceReport(_groupName, package, output);
    }
    _root?.kill();
  }
}
