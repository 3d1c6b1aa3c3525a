/// Reads as much YAML as a `dart_test.yaml` usually has: block maps, block
/// lists of scalars, and flow collections on one line. Throws a
/// [FormatException] on the rest.
Map<String, Object?> readYaml(String text) {
  final uncommented = RegExp(r'''("[^"]*"|'[^']*')|(?:^|\s)#.*''');
  final lines = [
    for (final line in text.split('\n'))
      line.replaceAllMapped(uncommented, (it) => it[1] ?? '').trimRight(),
  ]..removeWhere((line) => line.isEmpty);
  final map = _block(lines, 0);
  if (lines.isNotEmpty) _refuse(lines.first);
  return map;
}

final _entry = RegExp(r'^([^:]+):(?:\s+(.*))?$');

Never _refuse(String text) =>
    throw FormatException('dart_test.yaml: cannot read "$text".');

int _indent(String line) => line.length - line.trimLeft().length;

/// Takes the map at [indent] off the front of [lines].
Map<String, Object?> _block(List<String> lines, int indent) {
  final map = <String, Object?>{};
  while (lines.isNotEmpty && _indent(lines.first) == indent) {
    final line = lines.removeAt(0).trim();
    final entry = _entry.firstMatch(line) ?? _refuse(line);
    final items = <Object?>[];
    while (lines.isNotEmpty && lines.first.trimLeft().startsWith('- ')) {
      items.add(_value(lines.removeAt(0).trim().substring(2).trim()));
    }
    final nested = lines.isNotEmpty && _indent(lines.first) > indent;
    map['${_value(entry[1]!)}'] = switch (entry[2]) {
      final text? => _value(text),
      _ when items.isNotEmpty => items,
      _ when nested => _block(lines, _indent(lines.first)),
      _ => null,
    };
  }
  return map;
}

Object? _value(String text) {
  final inner = text.length < 2 ? '' : text.substring(1, text.length - 1);
  return switch ('${text[0]}${text[text.length - 1]}') {
    '""' || "''" => inner,
    '[]' => _split(inner).map(_value).toList(),
    '{}' => {
        for (final item in _split(inner)) ..._block([item], 0),
      },
    _ when '[{"\'&*!|>'.contains(text[0]) => _refuse(text),
    _ => bool.tryParse(text) ?? int.tryParse(text) ?? text,
  };
}

/// Splits at the commas outside quotes and brackets.
Iterable<String> _split(String text) sync* {
  var (depth, start) = (0, 0);
  for (final it
      in RegExp(r'''"[^"]*"|'[^']*'|[\[\]{},]''').allMatches('$text,')) {
    if (it[0] case '[' || '{') depth++;
    if (it[0] case ']' || '}') depth--;
    if (it[0] != ',' || depth > 0) continue;
    final item = text.substring(start, it.start).trim();
    if (item.isNotEmpty) yield item;
    start = it.end;
  }
  if (depth != 0) _refuse(text);
}
