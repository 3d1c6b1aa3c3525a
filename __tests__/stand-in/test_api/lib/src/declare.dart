import 'dart:async';

import 'annotations.dart';
import 'metadata.dart';

sealed class Entry {
  Entry(this.name, this.metadata, this.trace, {this.solo = false});

  /// Includes the names of the enclosing groups.
  final String name;
  final StackTrace? trace;
  Metadata metadata;
  bool solo;
}

class Test extends Entry {
  Test(super.name, super.metadata, super.trace, this.body, {super.solo});

  final dynamic Function() body;
}

class Group extends Entry {
  Group(super.name, super.metadata, super.trace, {super.solo});

  List<Entry> entries = [];
  final setUps = <dynamic Function()>[];
  final tearDowns = <dynamic Function()>[];
  final setUpAlls = <(dynamic Function(), StackTrace)>[];
  final tearDownAlls = <(dynamic Function(), StackTrace)>[];

  int get testCount =>
      entries.fold(0, (sum, it) => sum + (it is Group ? it.testCount : 1));

  String nameOf(Object? child) => name.isEmpty ? '$child' : '$name $child';
}

Group? _open;

Group get _current =>
    _open ?? (throw StateError('Declare tests in a main() run by dart test.'));

/// Runs [main] and returns the tests that it declared.
Future<Group> declareSuite(dynamic Function() main, Metadata metadata) async {
  final root = _open = Group('', metadata, null);
  await main();
  _open = null;
  return root;
}

void test(
  Object? description,
  dynamic Function() body, {
  String? testOn,
  Timeout? timeout,
  Object? skip,
  Object? tags,
  int? retry,
  bool solo = false,
}) {
  final own = Metadata(
    testOn: testOn,
    timeout: timeout,
    skip: skip,
    tags: tags,
    retry: retry,
  );
  _current.entries.add(
    Test(
      _current.nameOf(description),
      _current.metadata.merge(own),
      StackTrace.current,
      body,
      solo: solo,
    ),
  );
}

void group(
  Object? description,
  dynamic Function() body, {
  String? testOn,
  Timeout? timeout,
  Object? skip,
  Object? tags,
  int? retry,
  bool solo = false,
}) {
  final own = Metadata(
    testOn: testOn,
    timeout: timeout,
    skip: skip,
    tags: tags,
    retry: retry,
  );
  final parent = _current;
  final child = _open = Group(
    parent.nameOf(description),
    parent.metadata.merge(own),
    StackTrace.current,
    solo: solo,
  );
  if (body() is Future) throw ArgumentError('A group cannot be async.');
  child.solo |= child.entries.any((it) => it.solo);
  parent.entries.add(child);
  _open = parent;
}

void setUp(dynamic Function() body) => _current.setUps.add(body);

void tearDown(dynamic Function() body) => _current.tearDowns.add(body);

void setUpAll(dynamic Function() body) =>
    _current.setUpAlls.add((body, StackTrace.current));

void tearDownAll(dynamic Function() body) =>
    _current.tearDownAlls.add((body, StackTrace.current));
