import 'dart:async';
import 'dart:io';

import 'package:stream_channel/stream_channel.dart';
import 'package:test_api/backend.dart';

import 'configuration.dart';

abstract class PlatformPlugin {
  /// Returns null to pass over the file.
  Future<RunnerSuite?> load(
    String path,
    SuitePlatform platform,
    SuiteConfiguration suiteConfig,
    Map<String, Object?> message,
  );

  Future<void> close() async {}
}

final pluginFactories = <Runtime, FutureOr<PlatformPlugin> Function()>{};

void registerPlatformPlugin(
  Iterable<Runtime> runtimes,
  FutureOr<PlatformPlugin> Function() create,
) {
  for (final runtime in runtimes) {
    pluginFactories[runtime] = create;
  }
}

class PluginEnvironment {
  const PluginEnvironment();
}

class LoadException implements Exception {
  LoadException(this.reason, [this.trace = '']);

  final String reason;
  final String trace;

  @override
  String toString() => reason;
}

/// A loaded file. [RemoteListener] describes what goes over the channel.
class RunnerSuite {
  RunnerSuite._(this.events, this.sink, this.gatherCoverage);

  final StreamIterator<Object?> events;
  final StreamSink<Object?> sink;
  final Future<Map<String, Map<int, int>>> Function()? gatherCoverage;
}

class RunnerSuiteController {
  RunnerSuiteController._(this.suite);

  final Future<RunnerSuite> suite;
}

RunnerSuiteController deserializeSuite(
  String path,
  SuitePlatform platform,
  SuiteConfiguration suiteConfig,
  PluginEnvironment environment,
  StreamChannel<Object?> channel,
  Object message, {
  Future<Map<String, Map<int, int>>> Function()? gatherCoverage,
}) {
  final config = Configuration.current;
  channel.sink.add({
    'url': '${File(path).absolute.uri.normalizePath()}',
    'metadata': suiteConfig.metadata.toJson(),
    'runSkipped': suiteConfig.runSkipped,
    'variables': platform.variables,
    'tags': config.tags.map((tag, it) => MapEntry(tag, it.toJson())),
    'names': config.names,
    'includeTags': config.includeTags,
    'excludeTags': config.excludeTags,
    'seed': config.seed,
  });

  Future<RunnerSuite> loaded() async {
    final events = StreamIterator(channel.stream);
    while (await events.moveNext()) {
      switch (events.current) {
        case {'type': 'loadPrint', 'line': String line}:
          print(line);
        case {
            'type': 'loadError',
            'error': String error,
            'trace': String trace
          }:
          unawaited(channel.sink.close());
          throw LoadException(error, trace);
        case {'type': 'loaded'}:
          return RunnerSuite._(events, channel.sink, gatherCoverage);
      }
    }
    throw LoadException('The connection closed.');
  }

  return RunnerSuiteController._(loaded());
}
