export 'src/annotations.dart';
export 'src/declare.dart' hide Entry, Group, Test, declareSuite;
export 'src/expect.dart';
export 'src/invoke.dart' show TestFailure, addTearDown;
export 'src/matchers.dart' hide show;
