export 'src/metadata.dart';
export 'src/platform.dart';
export 'src/remote_listener.dart';
export 'src/selector.dart';
