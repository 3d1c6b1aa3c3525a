import 'package:test_api/backend.dart';
import 'package:test_api/test_api.dart' show Timeout;

const _string = r'''"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*' ''';
final _strings = RegExp(_string.trim());

/// Space, a comment, or an annotation whose arguments nest at most once.
final _headerPart = RegExp(
  r'\s+|#!.*|//.*|/\*[^]*?\*/|@([\w.]+)'
  '(?:\\(((?:${_strings.pattern}|\\([^()]*\\)|[^()\'"])*)\\))?',
);

/// The annotations before the first directive of [source].
Metadata readAnnotations(String source) {
  var metadata = Metadata();
  var part = _headerPart.matchAsPrefix(source);
  for (; part != null; part = _headerPart.matchAsPrefix(source, part.end)) {
    final arguments = part[2]?.trim() ?? '';
    final strings = [
      for (final it in _strings.allMatches(arguments))
        arguments.substring(it.start + 1, it.end - 1),
    ];
    metadata = metadata.merge(switch (part[1]) {
      'Skip' => Metadata(skip: strings.isEmpty ? true : strings.join()),
      'TestOn' => Metadata(testOn: strings.join()),
      'Tags' => Metadata(tags: strings),
      'Retry' => Metadata(retry: int.parse(arguments)),
      'Timeout' => Metadata(timeout: Timeout(_duration(arguments))),
      'Timeout.none' => Metadata(timeout: Timeout.none),
      'Timeout.factor' =>
        Metadata(timeout: Timeout.factor(num.parse(arguments))),
      _ => Metadata(),
    });
  }
  return metadata;
}

Duration _duration(String source) {
  int amount(String unit) =>
      int.parse(RegExp('\\b$unit:\\s*(\\d+)').firstMatch(source)?[1] ?? '0');
  return Duration(
    days: amount('days'),
    hours: amount('hours'),
    minutes: amount('minutes'),
    seconds: amount('seconds'),
    milliseconds: amount('milliseconds'),
  );
}
