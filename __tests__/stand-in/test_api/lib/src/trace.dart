import 'dart:math';

typedef Frame = ({String member, String url, int? line, int? column});

final _frame = RegExp(
  r'^#\d+\s+(.+) \((.+?)(?::(\d+))?(?::(\d+))?\)$',
  multiLine: true,
);
final _internal = RegExp('dart:|package:(test_api|stream_channel)/');

Iterable<Frame> _frames(StackTrace trace) => _frame.allMatches('$trace').map(
      (it) => (
        member: it[1]!.replaceAll('<anonymous closure>', '<fn>'),
        url: it[2]!,
        line: int.tryParse(it[3] ?? ''),
        column: int.tryParse(it[4] ?? ''),
      ),
    );

/// Where a test or group was declared, as the JSON reporter's fields. The
/// `root_` fields appear when a helper in another file declared it.
Map<String, Object?> location(StackTrace? trace, String suiteUrl) {
  final frames = _frames(
    trace ?? StackTrace.empty,
  ).where((it) => !it.url.startsWith(_internal));
  final first = frames.firstOrNull;
  final root = frames.where((it) => it.url == suiteUrl).firstOrNull;
  return {
    'line': first?.line,
    'column': first?.column,
    'url': first?.url,
    if (root != null && root != first) ...{
      'root_line': root.line,
      'root_column': root.column,
      'root_url': root.url,
    },
  };
}

/// [trace] in two columns, without the frames of the SDK and the framework.
String terse(StackTrace trace) {
  final frames = _frames(trace).toList();
  final assertion = frames
      .where((it) => it.url == 'package:test_api/src/expect.dart')
      .lastOrNull;
  final rows = [
    if (assertion != null) ('package:matcher', assertion.member),
    for (final it in frames.where((it) => !it.url.startsWith(_internal)))
      (
        '${_short(it.url)} ${[it.line, it.column].nonNulls.join(':')}',
        it.member,
      ),
  ];
  if (frames.lastOrNull case final last? when rows.isEmpty) {
    rows.add((last.url.split(RegExp('[-/]')).first, last.member));
  }
  final width = rows.fold(0, (widest, row) => max(widest, row.$1.length));
  return rows.map((row) => '${row.$1.padRight(width)}  ${row.$2}\n').join();
}

String _short(String url) {
  final base = '${Uri.base}';
  if (!url.startsWith('file:')) return url;
  return Uri.parse(
    url.startsWith(base) ? url.substring(base.length) : url,
  ).toFilePath();
}
