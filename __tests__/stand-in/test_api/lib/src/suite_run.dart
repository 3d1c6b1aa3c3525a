import 'dart:math';

import 'declare.dart';
import 'invoke.dart';
import 'metadata.dart';
import 'selector.dart';
import 'trace.dart';

/// Selects and runs the tests of one file, sending the JSON reporter's events
/// with ids that are unique within the file.
class SuiteRun {
  SuiteRun(this._settings, this._send, this._awaitRunner);

  final Map _settings;
  final void Function(Map<String, Object?>) _send;
  final Future<void> Function() _awaitRunner;
  var _nextId = 0;

  late final _tagSettings = {
    for (final MapEntry(:key, :value) in (_settings['tags'] as Map).entries)
      key as String: Metadata.fromJson(value as Map),
  };

  List<String> _list(String name) => (_settings[name] as List).cast();

  bool _skips(Entry entry) =>
      entry.metadata.skip && _settings['runSkipped'] != true;

  Future<void> run(Group root) async {
    if (_select(root)) await _runGroup(root, [], []);
  }

  /// Prunes [entry] to the chosen tests, and says whether any are left.
  bool _select(Entry entry) {
    final metadata = entry.metadata = entry.metadata.withTagSettings(
      _tagSettings,
    );
    if (entry is Group) {
      final hasSolo = entry.entries.any((it) => it.solo);
      final notSolo = Metadata(skip: 'does not have "solo"');
      entry.entries = [
        for (final it in entry.entries)
          hasSolo && !it.solo
              ? Test(it.name, it.metadata.merge(notSolo), it.trace, () {})
              : it,
      ].where(_select).toList();
      if (_settings['seed'] case int seed when seed != 0) {
        entry.entries.shuffle(Random(seed));
      }
      return entry.entries.isNotEmpty;
    }
    return metadata.runsOn(_list('variables')) &&
        _list('names').every((it) => entry.name.contains(RegExp(it))) &&
        _list('includeTags').every((it) => selects(it, metadata.tags)) &&
        !_list('excludeTags').any((it) => selects(it, metadata.tags));
  }

  Map<String, Object?> _describe(Entry entry, int id) => {
        'id': id,
        'name': entry.name,
        'metadata': {
          'skip': _skips(entry),
          'skipReason': _skips(entry) ? entry.metadata.skipReason : null,
        },
        ...location(entry.trace, _settings['url'] as String),
      };

  Future<void> _runGroup(
    Group group,
    List<Group> parents,
    List<int> parentIds,
  ) async {
    final groups = [...parents, group];
    final ids = [...parentIds, _nextId++];
    _send({
      'type': 'group',
      'group': {
        ..._describe(group, ids.last),
        'parentID': parentIds.lastOrNull,
        'testCount': group.testCount,
      },
    });

    Future<bool> runHook(String name, StackTrace? trace, Function() body) =>
        _runTest(Test(group.nameOf(name), group.metadata, trace, body), [], ids,
            hook: true);

    final cleanUps = [for (final (body, _) in group.tearDownAlls) body];
    var ready = true;
    if (!_skips(group) && group.setUpAlls.isNotEmpty) {
      ready = await runHook('(setUpAll)', group.setUpAlls.first.$2, () async {
        final added = Attempt.current.tearDowns;
        try {
          for (final (body, _) in group.setUpAlls) {
            await body();
          }
        } finally {
          // What setUpAll adds must outlive the group's tests.
          cleanUps.addAll(added);
          added.clear();
        }
      });
    }
    for (final entry in ready ? group.entries : <Entry>[]) {
      await switch (entry) {
        Group() => _runGroup(entry, groups, ids),
        Test() => _runTest(entry, groups, ids),
      };
    }
    if (!_skips(group) && (group.setUpAlls.isNotEmpty || cleanUps.isNotEmpty)) {
      await runHook(
        '(tearDownAll)',
        group.tearDownAlls.firstOrNull?.$2,
        () => cleanUps.forEach(addTearDown),
      );
    }
  }

  Future<bool> _runTest(
    Test test,
    List<Group> groups,
    List<int> groupIds, {
    bool hook = false,
  }) async {
    final id = _nextId++;
    void report(String type, Map<String, Object?> fields) =>
        _send({'testID': id, ...fields, 'type': type});
    void say(String message, [String kind = 'print']) =>
        report('print', {'messageType': kind, 'message': message});

    _send({
      'type': 'testStart',
      'test': {..._describe(test, id), 'groupIDs': groupIds},
    });
    await _awaitRunner();

    var result = 'success';
    if (_skips(test)) {
      if (test.metadata.skipReason case final why?) say('Skip: $why', 'skip');
    } else {
      for (var retries = test.metadata.retry ?? 0;; retries--) {
        final attempt = Attempt(
          test.metadata.limit,
          onPrint: say,
          onError: (error, trace) => report('error', {
            'error': '$error',
            'stackTrace': terse(trace),
            'isFailure': error is TestFailure,
          }),
        );
        await attempt.run(() async {
          attempt.tearDowns.addAll(groups.expand((it) => it.tearDowns));
          for (final setUp in groups.expand((it) => it.setUps)) {
            await setUp();
          }
          await test.body();
        });
        result = attempt.result;
        if (result == 'success' || retries <= 0) break;
        say('Retry: ${test.name}');
      }
    }
    report('testDone', {
      'result': result,
      'skipped': _skips(test),
      'hidden': hook && result == 'success',
    });
    return result == 'success';
  }
}
