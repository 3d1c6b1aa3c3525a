// @dart=3.0

import 'dart:async';
import 'dart:convert';
import 'dart:io';

/// Has the reporter write each event to [eventFile] at once. By default each
/// write goes to another thread and back, which costs more than a small test.
final class DirectEventWrites extends IOOverrides {
  DirectEventWrites(this.eventFile);

  final String eventFile;

  @override
  File createFile(String path) {
    final file = super.createFile(path);
    return path == eventFile ? _EventFile(file) : file;
  }
}

/// Any other use throws, and the package then goes to the stock runner.
class _EventFile implements File {
  _EventFile(this._file);

  final File _file;

  @override
  void createSync({bool recursive = false, bool exclusive = false}) =>
      _file.createSync(recursive: recursive, exclusive: exclusive);

  @override
  IOSink openWrite({
    FileMode mode = FileMode.write,
    Encoding encoding = utf8,
  }) =>
      IOSink(_DirectWriter(_file.openSync(mode: mode)), encoding: encoding);

  @override
  Object? noSuchMethod(Invocation invocation) => super.noSuchMethod(invocation);
}

class _DirectWriter implements StreamConsumer<List<int>> {
  _DirectWriter(this._file);

  final RandomAccessFile _file;

  @override
  Future<void> addStream(Stream<List<int>> stream) =>
      stream.forEach(_file.writeFromSync);

  @override
  Future<void> close() => _file.close();
}
