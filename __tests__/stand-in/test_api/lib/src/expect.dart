import 'dart:async';

import 'invoke.dart';
import 'matchers.dart';

Never fail(String message) => throw TestFailure(message);

void expect(dynamic actual, dynamic matcher, {String? reason}) {
  _check(actual, equals(matcher), reason);
}

Future<void> expectLater(dynamic actual, dynamic matcher, {String? reason}) =>
    _check(actual, equals(matcher), reason) ?? Future.value();

Future<void>? _check(Object? actual, Matcher matcher, String? reason) {
  TestFailure failure() => TestFailure(
        'Expected: ${matcher.description}\n'
        '  Actual: ${show(actual)}\n'
        '${reason == null ? '' : '$reason\n'}',
      );

  final verdict = matcher.check(actual);
  if (verdict is bool) return verdict ? null : throw failure();
  final caller = StackTrace.current;
  // Never completes on a mismatch, which reaches the test's zone just once.
  final matched = Completer<void>();
  verdict.then((matches) {
    if (!matches) Error.throwWithStackTrace(failure(), caller);
    matched.complete();
  });
  Attempt.current.pending.add(matched.future);
  return matched.future;
}
