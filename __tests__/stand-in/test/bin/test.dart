export 'package:test_core/src/executable.dart' show main;
