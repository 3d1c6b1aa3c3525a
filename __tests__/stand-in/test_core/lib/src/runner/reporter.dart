import 'dart:async';
import 'dart:convert';
import 'dart:io';

import 'configuration.dart';

class Reporter {
  Reporter(Configuration config, String version)
      : _style = config.reporter,
        _file = switch (config.jsonFile) {
          null => null,
          final path => (File(path)..createSync(recursive: true)).openWrite(),
        } {
    emit('start', {
      'protocolVersion': '0.1.1',
      'runnerVersion': version,
      'pid': pid,
    });
  }

  final String? _style;
  final IOSink? _file;
  final _clock = Stopwatch()..start();
  final _names = <int, String>{};
  final _counts = {'+': 0, '~': 0, '-': 0};

  String get _tally =>
      _counts.entries.map((it) => '${it.key}${it.value}').join(' ');

  void emit(String type, Map<Object?, Object?> fields) {
    final event = {...fields, 'type': type, 'time': _clock.elapsedMilliseconds};
    if (event case {'type': 'testDone', 'hidden': false}) {
      final mark = event['skipped'] == true ? '~' : '+';
      _counts.update(event['result'] == 'success' ? mark : '-', (n) => n + 1);
    }
    if (event case {'test': {'id': int id, 'name': String name}}) {
      _names[id] = name;
    }
    late final json = jsonEncode(event);
    _file?.writeln(json);
    final line = switch (_style) {
      'silent' => null,
      'json' => json,
      _ => _plain(event),
    };
    if (line != null) Zone.root.print(line);
  }

  String? _plain(Map<Object?, Object?> event) => switch (event) {
        {'test': {'name': String name}} => name,
        {'message': String message} => message,
        {'error': String error, 'stackTrace': String trace, 'testID': int id} =>
          '$_tally: ${_names[id]} [E]\n$error\n$trace',
        {'success': true} => '$_tally: Passed.',
        {'type': 'done'} => '$_tally: Failed.',
        _ => null,
      };
}
