import 'dart:async';
import 'dart:convert';
import 'dart:io';

/// Records what the runner's events cannot say about a bundle's test files,
/// as one JSON object a line.
class Journal {
  Journal(String path) : _file = File(path).openSync(mode: FileMode.write);

  final RandomAccessFile _file;
  final _seen = Set<Object?>.identity();

  void _write(Map<String, Object?> entry) =>
      _file.writeStringSync('${jsonEncode(entry)}\n');

  /// Calls the `main` of a test file. Only a file that is recorded here counts
  /// as run, so an error is left for the stock runner to meet and report.
  void declare(int index, Function main) {
    try {
      final Object? result = Function.apply(main, []);
      if (result is Future) {
        result.ignore();
      } else {
        _write({'declared': index});
      }
    } on Object {
      return;
    }
  }

  /// Records the line of the file at [uri] that declared the running test. The
  /// runner would look for that line in the bundle.
  void locate(String uri) {
    try {
      final dynamic invoker = Zone.current[#test.invoker];
      final dynamic test = invoker.liveTest.test;
      if (!_seen.add(test)) return;
      final file = Uri.parse(uri);
      final frames = (test.trace.frames as List).where((it) => it.uri == file);
      final line = frames.isEmpty ? null : frames.first.line;
      _write({'name': test.name, 'line': line});
    } on NoSuchMethodError {
      // These members are not public API. Without them a test has no line.
    }
  }
}
