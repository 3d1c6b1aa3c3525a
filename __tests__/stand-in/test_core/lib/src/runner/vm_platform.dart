import 'dart:async';
import 'dart:io';
import 'dart:isolate';

import 'package:stream_channel/isolate_channel.dart';
import 'package:test_api/backend.dart';

import 'configuration.dart';
import 'coverage.dart';
import 'plugin.dart';

/// Runs each file in an isolate group of its own.
class VmPlatform extends PlatformPlugin {
  final _scratch = Directory.systemTemp.createTempSync('stand_in_');
  var _count = 0;

  @override
  Future<RunnerSuite?> load(
    String path,
    SuitePlatform platform,
    SuiteConfiguration suiteConfig,
    Map<String, Object?> message,
  ) async {
    final packages = (await Isolate.packageConfig)!;
    final source = _writeEntryPoint(path);
    final program = switch (platform.compiler) {
      Compiler.source => source,
      Compiler.kernel => await _compile(source, packages),
      final other => throw LoadException('The stand-in has no ${other.name}.'),
    };
    final port = ReceivePort();
    final Isolate isolate;
    try {
      isolate = await Isolate.spawnUri(
        Uri.file(program),
        const [],
        port.sendPort,
        packageConfig: packages,
        checked: true,
      );
    } catch (_) {
      port.close();
      rethrow;
    }
    final channel = IsolateChannel<Object?>.connectReceive(port);
    unawaited(channel.sink.done.whenComplete(isolate.kill));
    return deserializeSuite(
      path,
      platform,
      suiteConfig,
      const PluginEnvironment(),
      channel,
      message,
      gatherCoverage: () => collectHits(isolate, Configuration.current),
    ).suite;
  }

  String _writeEntryPoint(String path) {
    final file = File('${_scratch.path}/${_count++}.dart');
    file.writeAsStringSync('''
import 'dart:isolate';
import 'package:stream_channel/isolate_channel.dart';
import 'package:test_api/backend.dart';
import r"${File(path).absolute.uri.normalizePath()}" as test;

void main(List<String> _, SendPort runner) =>
    IsolateChannel<Object?>.connectSend(runner)
        .pipe(RemoteListener.start(() => test.main));
''');
    return file.path;
  }

  /// In another process, which is why only `source` sees this one's `-D`.
  Future<String> _compile(String source, Uri packages) async {
    final result = await Process.run(Platform.resolvedExecutable, [
      'compile',
      'kernel',
      '--no-link-platform',
      '--verbosity=error',
      '--packages=${packages.toFilePath()}',
      '--output=$source.dill',
      source,
    ]);
    if (result.exitCode == 0) return '$source.dill';
    final trailer = RegExp(r'^Bad state: Generating kernel.*', multiLine: true);
    throw LoadException('${result.stderr}'.replaceAll(trailer, '').trim());
  }

  @override
  Future<void> close() => _scratch.delete(recursive: true);
}
