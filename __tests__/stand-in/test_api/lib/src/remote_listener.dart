import 'dart:async';

import 'package:stream_channel/stream_channel.dart';

import 'declare.dart';
import 'metadata.dart';
import 'suite_run.dart';
import 'trace.dart';

/// The test file's side of the connection to the runner.
///
/// The runner sends the suite's settings, and gets `loaded` or `loadError`.
/// Each further message from it is leave to go on: once to begin, and once
/// after each `testStart`, so that nothing is unreported if a test exits.
abstract final class RemoteListener {
  static StreamChannel<Object?> start(Function Function() getMain) {
    final incoming = StreamController<Object?>();
    final outgoing = StreamController<Object?>(sync: true);
    _serve(getMain, StreamIterator(incoming.stream), outgoing.add);
    return StreamChannel(outgoing.stream, incoming.sink);
  }

  static Future<void> _serve(
    Function Function() getMain,
    StreamIterator<Object?> runner,
    void Function(Map<String, Object?>) send,
  ) async {
    await runner.moveNext();
    final settings = runner.current as Map;
    final declared = Completer<Group>();
    runZonedGuarded(
      () async {
        final main = getMain();
        if (main is! Function()) throw 'main() must not require arguments.';
        final metadata = Metadata.fromJson(settings['metadata'] as Map);
        declared.complete(await declareSuite(main, metadata));
      },
      (error, trace) =>
          send({'type': 'loadError', 'error': '$error', 'trace': terse(trace)}),
      zoneSpecification: ZoneSpecification(
        print: (_, __, ___, line) => send({'type': 'loadPrint', 'line': line}),
      ),
    );
    final root = await declared.future;
    send({'type': 'loaded'});
    await runner.moveNext();
    await SuiteRun(settings, send, runner.moveNext).run(root);
    send({'type': 'finished'});
  }
}
