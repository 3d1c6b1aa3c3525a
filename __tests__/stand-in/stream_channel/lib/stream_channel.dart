import 'dart:async';

/// One end of a two-way connection.
class StreamChannel<T> {
  StreamChannel(this.stream, this.sink);

  final Stream<T> stream;
  final StreamSink<T> sink;

  void pipe(StreamChannel<T> other) {
    stream.pipe(other.sink);
    other.stream.pipe(sink);
  }
}
