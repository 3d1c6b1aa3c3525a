import 'dart:io';
import 'dart:isolate';

import 'runner/arguments.dart';
import 'runner/configuration.dart';
import 'runner/engine.dart';
import 'runner/reporter.dart';

Future<void> main(List<String> arguments) async {
  try {
    final version = await _version();
    final config = Configuration.current = Configuration(
      parseArguments(arguments, hasLcov: !version.startsWith('1.24.')),
    );
    exitCode = await Engine(config, Reporter(config, version)).run();
  } on UsageException catch (error) {
    stderr.writeln(error.message);
    exitCode = 64;
  } on FormatException catch (error) {
    stderr.writeln(error.message);
    exitCode = 65;
  }
}

/// The same code is served under several versions of package:test.
Future<String> _version() async {
  final lib = await Isolate.resolvePackageUri(Uri.parse('package:test/'));
  final pubspec = File.fromUri(lib!.resolve('../pubspec.yaml'));
  final line = RegExp(r'^version: (\S+)', multiLine: true);
  return line.firstMatch(pubspec.readAsStringSync())![1]!;
}
