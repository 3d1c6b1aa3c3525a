// @dart=3.0

import 'dart:async';
import 'dart:isolate';

import 'package:stream_channel/isolate_channel.dart';
import 'package:test_api/backend.dart';

typedef GetMain = Function Function();

/// The root of the isolate group that holds every test file of a package.
///
/// Sends [runner] a port that takes `[index, channel, reply]`, and starts that
/// entry of [files] in a new isolate: fresh globals, shared compiled code.
void serve(Object? runner, List<GetMain> files) {
  final requests = ReceivePort();
  (runner! as SendPort).send(requests.sendPort);
  requests.listen((request) async {
    final [int index, SendPort channel, SendPort reply] = request as List;
    final child = await Isolate.spawn(_runFile, (files[index], channel));
    // An Isolate cannot be sent to another group, but its parts can.
    reply.send([child.controlPort, child.terminateCapability]);
  });
}

void _runFile((GetMain, SendPort) file) {
  final (getMain, channel) = file;
  // The VM wakes another thread whenever the earliest timer changes. With this
  // one ahead of them, the tests' own deadlines come and go for free.
  Timer.periodic(const Duration(seconds: 5), (_) {});
  IsolateChannel<Object?>.connectSend(
    channel,
  ).pipe(RemoteListener.start(getMain));
}
