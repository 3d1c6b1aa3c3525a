import 'dart:async';
import 'dart:isolate';

import 'stream_channel.dart';

/// A channel between two isolates. Closing the sink closes this end only.
class IsolateChannel<T> extends StreamChannel<T> {
  /// Waits on [port] for the other end's [IsolateChannel.connectSend].
  factory IsolateChannel.connectReceive(ReceivePort port) =>
      IsolateChannel._open(port, null);

  factory IsolateChannel.connectSend(SendPort peer) {
    final port = ReceivePort();
    peer.send(port.sendPort);
    return IsolateChannel._open(port, peer);
  }

  factory IsolateChannel._open(ReceivePort port, SendPort? peer) {
    final incoming = StreamController<T>();
    final outgoing = StreamController<T>();
    void sendTo(SendPort target) =>
        outgoing.stream.listen(target.send, onDone: port.close);

    if (peer != null) sendTo(peer);
    port.listen((message) {
      if (peer == null) {
        sendTo(peer = message as SendPort);
      } else {
        incoming.add(message as T);
      }
    }, onDone: incoming.close);
    return IsolateChannel._(incoming.stream, outgoing.sink);
  }

  IsolateChannel._(super.stream, super.sink);
}
