import 'dart:io';
import 'dart:math';

import 'package:test_api/backend.dart';
import 'package:test_api/test_api.dart' show Timeout;

import 'arguments.dart';
import 'yaml.dart';

class SuiteConfiguration {
  SuiteConfiguration(this.metadata, {required this.runSkipped});

  final Metadata metadata;
  final bool runSkipped;

  /// Always null: `--precompiled` is refused.
  String? get precompiledPath => null;
}

/// `dart_test.yaml`, then its chosen presets, then the command line.
class Configuration {
  Configuration(this._flags) {
    final file = File('dart_test.yaml');
    if (file.existsSync()) _applyFile(readYaml(file.readAsStringSync()));
    for (final name in _commaList('preset') ?? <String>[]) {
      if (!_presets.containsKey(name)) {
        throw UsageException('There is no preset "$name".');
      }
      _applyFile(_presets[name] as Map? ?? {});
    }
    try {
      _applyFlags();
    } on FormatException catch (error) {
      throw UsageException(error.message);
    }
    if (_paths == null && !Directory('test').existsSync()) {
      throw const FormatException('No paths were given, and test/ is missing.');
    }
  }

  static late Configuration current;

  final Map<String, List<String>> _flags;
  final _presets = <Object?, Object?>{};
  var _metadata = Metadata();
  var _runSkipped = false;
  List<String>? _paths;

  final includeTags = <String>[];
  final excludeTags = <String>[];
  final tags = <String, Metadata>{};
  var runtimes = [Runtime.vm];
  var compilers = <Compiler>[];
  var concurrency = max(1, Platform.numberOfProcessors ~/ 2);
  int? seed;
  String? jsonFile;

  String? get reporter => _flags['reporter']?.last;
  String? get coverageDirectory => _flags['coverage']?.last;
  String? get lcovPath => _flags['coverage-path']?.last;
  List<String>? get coveragePackages => _commaList('coverage-package');

  /// Collecting coverage counts as debugging, as it does in package:test.
  bool get debug => coverageDirectory != null || lcovPath != null;

  /// Regular expressions that a test's name must all match.
  List<String> get names => [
        ...?_flags['name'],
        ...?_flags['plain-name']?.map(RegExp.escape),
      ];

  /// Keyed by path. Selecting within a file (`?line=`) is not supported.
  Map<String, void> get testSelections => {
        for (final path in _paths ?? ['test']) path: null,
      };

  SuiteConfiguration get suiteDefaults =>
      SuiteConfiguration(_metadata, runSkipped: _runSkipped);

  List<String>? _commaList(String name) =>
      _flags[name]?.expand((it) => it.split(',')).toList();

  void _applyFlags() {
    _applyFile({
      if (_flags['paths'] case final it?) 'paths': it,
      if (_commaList('platform') case final it?) 'platforms': it,
      if (_commaList('compiler') case final it?) 'compilers': it,
      if (_flags['timeout'] case final it?) 'timeout': it.last,
      if (_flags['concurrency'] case final it?)
        'concurrency': int.parse(it.last),
      if (_flags.containsKey('run-skipped')) 'run_skipped': true,
    });
    includeTags.addAll(_commaList('tags')?.map(_checked) ?? []);
    excludeTags.addAll(_commaList('exclude-tags')?.map(_checked) ?? []);
    names.forEach(RegExp.new);
    if (_flags['test-randomize-ordering-seed']?.last case final it?) {
      seed = it == 'random' ? Random().nextInt(1 << 32) : int.parse(it);
    }
    if (_flags['file-reporter']?.last case final it?) {
      if (!it.startsWith('json:'))
        throw FormatException('"$it" is not json:PATH.');
      jsonFile = it.substring('json:'.length);
    }
  }

  void _applyFile(Map settings) {
    for (final MapEntry(:key, :value) in settings.entries) {
      switch ((key, value)) {
        case ('paths', List paths):
          _paths = paths.cast();
        case ('concurrency', int count) when count > 0:
          concurrency = count;
        case ('include_tags', String selector):
          includeTags.add(_checked(selector));
        case ('exclude_tags', String selector):
          excludeTags.add(_checked(selector));
        case ('run_skipped', bool run):
          _runSkipped = run;
        case ('platforms', List names):
          runtimes = [for (final it in names) _named(Runtime.values, it)];
        case ('compilers', List names):
          compilers = [for (final it in names) _named(Compiler.values, it)];
        case ('presets', Map presets):
          _presets.addAll(presets);
        case ('tags', Map byTag) when byTag.values.every((it) => it is Map?):
          byTag.forEach((tag, own) {
            tags[_checked('$tag')] = (own as Map? ?? {}).entries.fold(
                  tags[tag] ?? Metadata(),
                  (merged, it) => merged.merge(_testSetting(it.key, it.value)),
                );
          });
        default:
          _metadata = _metadata.merge(_testSetting(key, value));
      }
    }
  }
}

Metadata _testSetting(Object? key, Object? value) => switch ((key, value)) {
      ('skip', String() || bool()) => Metadata(skip: value),
      ('retry', int count) => Metadata(retry: count),
      ('test_on', String selector) => Metadata(testOn: _checked(selector)),
      ('timeout', String text) => Metadata(timeout: _timeout(text)),
      _ => throw FormatException('The stand-in does not take "$key: $value".'),
    };

Timeout _timeout(String text) {
  if (text == 'none') return Timeout.none;
  final match = RegExp(r'^([\d.]+)(x|ms|s|m)$').firstMatch(text) ??
      (throw FormatException('Bad timeout "$text".'));
  final amount = num.parse(match[1]!);
  final unit = const {'ms': 1, 's': 1000, 'm': 60000}[match[2]];
  return unit == null
      ? Timeout.factor(amount)
      : Timeout(Duration(milliseconds: unit) * amount);
}

String _checked(String selector) {
  selects(selector, const []);
  return selector;
}

T _named<T extends Enum>(List<T> values, Object? name) =>
    values.asNameMap()[name] ?? (throw FormatException('Unknown $T "$name".'));
