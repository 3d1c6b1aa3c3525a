import 'dart:async';
import 'dart:io';

import 'package:test_api/backend.dart';

import 'configuration.dart';
import 'coverage.dart';
import 'loader.dart';
import 'plugin.dart';
import 'reporter.dart';
import 'vm_platform.dart';

/// Loads and runs every suite, and numbers their events.
class Engine {
  Engine(this._config, this._reporter);

  final Configuration _config;
  final Reporter _reporter;
  final _plugins = <Runtime, Future<PlatformPlugin>>{};
  final _hits = <Hits>[];
  final _ended = <Object?>{};
  var _nextId = 0;
  var _anyRan = false;
  var _failed = false;
  var _interrupted = false;

  /// Returns the exit code.
  Future<int> run() async {
    final stopWatching = _watchSignals();
    try {
      final queue = await _findSuites().toList();
      final count = queue.length;
      Future<void> work() async {
        while (queue.isNotEmpty && !_interrupted) {
          await _runSuite(queue.removeAt(0));
        }
      }

      final workers = [for (var i = 0; i < _config.concurrency; i++) work()];
      _emit('allSuites', {'count': count});
      await Future.wait(workers);
      if (_config.lcovPath case final path?) await writeLcov(path, _hits);
      _emit('done', {'success': _interrupted ? null : !_failed});
    } finally {
      stopWatching();
      for (final plugin in _plugins.values) {
        await (await plugin).close();
      }
    }
    if (_failed || _interrupted) return 1;
    if (!_anyRan) stderr.writeln('There were no tests to run.');
    return _anyRan ? 0 : 79;
  }

  /// The first signal waits for the running tests; the second ends the VM.
  void Function() _watchSignals() {
    final watches = <StreamSubscription<void>>[];
    void stop() => watches.forEach((it) => it.cancel());
    for (final signal in [
      ProcessSignal.sigint,
      if (!Platform.isWindows) ProcessSignal.sigterm,
    ]) {
      watches.add(
        signal.watch().listen((_) {
          _interrupted = true;
          stop();
        }),
      );
    }
    return stop;
  }

  Stream<LoadSuite> _findSuites() async* {
    final loader = Loader();
    for (final path in _config.testSelections.keys) {
      if (Directory(path).existsSync()) {
        yield* loader.loadDir(path, _config.suiteDefaults);
      } else if (File(path).existsSync()) {
        yield* loader.loadFile(path, _config.suiteDefaults);
      } else {
        yield loader.unloadable(path, 'Does not exist.');
      }
    }
  }

  void _emit(String type, Map<Object?, Object?> fields) {
    if (type == 'testDone') {
      _ended.add(fields['testID']);
      _anyRan |= fields['hidden'] == false;
      _failed |= fields['result'] != 'success';
    }
    _failed |= type == 'error' && _ended.contains(fields['testID']);
    _reporter.emit(type, fields);
  }

  Future<void> _runSuite(LoadSuite file) async {
    final suiteId = _nextId++;
    final platform = file.platform.runtime.name;
    _emit('suite', {
      'suite': {'id': suiteId, 'platform': platform, 'path': file.path},
    });
    final loading = _startPseudoTest('loading ${file.path}', suiteId, []);
    final skipped = file.config.metadata.skip && !file.config.runSkipped;
    final RunnerSuite? suite;
    try {
      if (file.error case final error?) throw error;
      suite = await (skipped ? null : _load(file, loading));
    } catch (error) {
      final gap = '$error'.contains('\n') ? '\n' : ' ';
      _emit('error', {
        'testID': loading,
        'error': 'Failed to load "${file.path}":$gap$error',
        'stackTrace': error is LoadException ? error.trace : '',
        'isFailure': false,
      });
      return _endPseudoTest(loading, result: 'error');
    }
    if (_config.debug) {
      _emit('debug', {
        'suiteID': suiteId,
        'observatory': suite == null ? null : '${await startService()}',
        'remoteDebugger': null,
      });
    }
    _endPseudoTest(loading, hidden: true);
    if (skipped) _reportSkipped(suiteId, file.config.metadata);
    if (suite == null) return;

    await _relay(suite, suiteId, loading);
    if (_config.debug) {
      final hits = await suite.gatherCoverage?.call() ?? {};
      _hits.add(hits);
      if (_config.coverageDirectory case final directory?) {
        final name = '${file.path}.$platform.json';
        writeHitsJson(File(name).isAbsolute ? name : '$directory/$name', hits);
      }
    }
    await suite.sink.close();
  }

  Future<RunnerSuite?> _load(LoadSuite file, int loading) async {
    final runtime = file.platform.runtime;
    final plugin = await (_plugins[runtime] ??= Future.sync(
      pluginFactories[runtime] ?? VmPlatform.new,
    ));
    return runZoned(
      () => plugin.load(file.path!, file.platform, file.config, {}),
      zoneSpecification: ZoneSpecification(
        print: (_, __, ___, line) => _print(loading, 'print', line),
      ),
    );
  }

  /// Passes on the file's events, with ids that are unique across files.
  Future<void> _relay(RunnerSuite suite, int suiteId, int loading) async {
    final ids = <Object?, int>{};
    int? global(Object? id) => id == null ? null : ids[id] ??= _nextId++;
    Map<Object?, Object?> placed(Map entry) => {
          ...entry,
          'id': global(entry['id']),
          'suiteID': suiteId,
        };

    suite.sink.add('go');
    while (await suite.events.moveNext()) {
      switch (suite.events.current as Map) {
        case {'type': 'finished'}:
          return;
        case {'group': Map group}:
          _emit('group', {
            'group': placed(group)..['parentID'] = global(group['parentID']),
          });
        case {'test': Map test}:
          if (_interrupted) return;
          final groupIds = (test['groupIDs'] as List).map(global).toList();
          _emit('testStart', {'test': placed(test)..['groupIDs'] = groupIds});
          suite.sink.add('go');
        case {'type': 'loadPrint', 'line': String line}:
          _print(loading, 'print', line);
        case {
            'type': 'loadError',
            'error': String error,
            'trace': String trace
          }:
          _emit('error', {
            'testID': loading,
            'error': error,
            'stackTrace': trace,
            'isFailure': false,
          });
        case final event:
          _emit(event['type'] as String, {
            ...event,
            'testID': global(event['testID']),
          });
      }
    }
  }

  void _reportSkipped(int suiteId, Metadata metadata) {
    final groupId = _nextId++;
    _emit('group', {
      'group': {
        ..._unplaced(groupId, '', suiteId, metadata),
        'parentID': null,
        'testCount': 1,
      },
    });
    final id = _startPseudoTest('(suite)', suiteId, [groupId], metadata);
    if (metadata.skipReason case final why?) _print(id, 'skip', 'Skip: $why');
    _endPseudoTest(id, skipped: true);
  }

  int _startPseudoTest(String name, int suiteId, List<int> groupIds,
      [Metadata? skip]) {
    final id = _nextId++;
    _emit('testStart', {
      'test': {..._unplaced(id, name, suiteId, skip), 'groupIDs': groupIds},
    });
    return id;
  }

  void _endPseudoTest(int id,
          {String result = 'success',
          bool skipped = false,
          bool hidden = false}) =>
      _emit('testDone', {
        'testID': id,
        'result': result,
        'skipped': skipped,
        'hidden': hidden
      });

  void _print(int id, String kind, String message) =>
      _emit('print', {'testID': id, 'messageType': kind, 'message': message});
}

/// A group or test that has no place in the source.
Map<String, Object?> _unplaced(
        int id, String name, int suiteId, Metadata? skip) =>
    {
      'id': id,
      'name': name,
      'suiteID': suiteId,
      'metadata': {'skip': skip != null, 'skipReason': skip?.skipReason},
      'line': null,
      'column': null,
      'url': null,
    };
