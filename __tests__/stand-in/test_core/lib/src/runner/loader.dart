import 'dart:io';

import 'package:test_api/backend.dart';

import 'annotations.dart';
import 'configuration.dart';
import 'plugin.dart';

/// A test file that is to be loaded on one platform.
class LoadSuite {
  LoadSuite(this.path, this.config, this.platform, [this.error]);

  final String? path;
  final SuiteConfiguration config;
  final SuitePlatform platform;

  /// Why it cannot be loaded, if that is known already.
  final LoadException? error;
}

/// Finds test files, and leaves out those that their annotations exclude.
class Loader {
  final _config = Configuration.current;

  Stream<LoadSuite> loadDir(String path, SuiteConfiguration defaults) async* {
    final files = Directory(path).listSync(recursive: true).whereType<File>();
    for (final file in files.map((it) => it.path).toList()..sort()) {
      if (file.endsWith('_test.dart')) yield* loadFile(file, defaults);
    }
  }

  /// Throws if [path] is missing, as package:test's loader does.
  Stream<LoadSuite> loadFile(String path, SuiteConfiguration defaults) async* {
    final Metadata metadata;
    try {
      metadata = defaults.metadata
          .merge(readAnnotations(File(path).readAsStringSync()))
          .withTagSettings(_config.tags);
      metadata.runsOn(const []);
    } on FormatException catch (error) {
      yield unloadable(path, error.message);
      return;
    }
    if (_config.excludeTags.any((it) => selects(it, metadata.tags))) return;

    final config =
        SuiteConfiguration(metadata, runSkipped: defaults.runSkipped);
    for (final runtime in _config.runtimes) {
      final chosen = _config.compilers.where(runtime.compilers.contains);
      for (final compiler
          in chosen.isEmpty ? runtime.compilers.take(1) : chosen) {
        final platform = SuitePlatform(runtime, compiler);
        if (metadata.runsOn(platform.variables)) {
          yield LoadSuite(path, config, platform);
        }
      }
    }
  }

  LoadSuite unloadable(String path, String reason) => LoadSuite(
        path,
        _config.suiteDefaults,
        SuitePlatform(Runtime.vm, Compiler.kernel),
        LoadException(reason),
      );
}
