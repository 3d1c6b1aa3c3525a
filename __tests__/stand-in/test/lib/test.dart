export 'package:test_api/test_api.dart';
