import 'dart:async';

class TestFailure implements Exception {
  TestFailure(this.message);

  final String? message;

  @override
  String toString() => '$message';
}

void addTearDown(dynamic Function() callback) =>
    Attempt.current.tearDowns.add(callback);

/// One run of one test, in a zone that catches its errors and prints.
class Attempt {
  Attempt(
    this._limit, {
    required void Function(String line) onPrint,
    required void Function(Object error, StackTrace trace) onError,
  }) {
    _zone = Zone.current.fork(
      zoneValues: {Attempt: this},
      specification: ZoneSpecification(
        print: (_, __, ___, line) => onPrint(line),
        handleUncaughtError: (_, __, ___, error, trace) {
          final hadPassed = _finished && result == 'success';
          if (result != 'error') {
            result = error is TestFailure ? 'failure' : 'error';
          }
          onError(error, trace);
          if (hadPassed) onError(LateFailure(), trace);
          if (!_stepDone.isCompleted) _stepDone.complete();
        },
      ),
    );
  }

  static Attempt get current =>
      Zone.current[Attempt] as Attempt? ??
      (throw StateError('This only works inside a test.'));

  final Duration _limit;
  late final Zone _zone;
  late Completer<void> _stepDone;
  var _finished = false;

  /// `success`, `failure` or `error`.
  var result = 'success';

  /// Run last to first, whatever the result.
  final tearDowns = <dynamic Function()>[];

  /// Asynchronous expectations that the test does not end without.
  final pending = <Future<void>>[];

  Future<void> run(dynamic Function() body) async {
    await _step(body);
    while (tearDowns.isNotEmpty) {
      await _step(tearDowns.removeLast());
    }
    _finished = true;
  }

  /// Ends when [body] does, or at the first error.
  Future<void> _step(dynamic Function() body) async {
    final done = _stepDone = Completer<void>();
    final timer = Timer(_limit, () {
      final seconds = '${_limit.inMilliseconds / 1000}'.replaceFirst(
        RegExp(r'\.0$'),
        '',
      );
      _zone.handleUncaughtError(
        TimeoutException('Test timed out after $seconds seconds.', _limit),
        StackTrace.current,
      );
    });
    pending.clear();
    _zone.run(() async {
      await body();
      while (pending.isNotEmpty) {
        await pending.removeLast();
      }
      // A turn of the event loop lets unawaited errors reach this test.
      Timer.run(() => done.isCompleted ? null : done.complete());
    });
    await done.future;
    timer.cancel();
  }
}

/// Follows an error in a test that was already reported as passed.
class LateFailure {
  @override
  String toString() => 'This test failed after it had already completed.\n'
      'Make sure to use a matching library which informs the test runner\n'
      'of pending async work.';
}
