export 'package:test_api/backend.dart' show Runtime, SuitePlatform;

export 'runner/configuration.dart' show Configuration, SuiteConfiguration;
export 'runner/plugin.dart' hide LoadException, pluginFactories;
