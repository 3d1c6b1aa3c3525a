import 'dart:async';

class Matcher {
  const Matcher(this.description, this.check);

  final String description;
  final FutureOr<bool> Function(dynamic actual) check;
}

String show(Object? value) => switch (value) {
      String() => "'$value'",
      Map() || Iterable() => '$value',
      _ => '<$value>',
    };

/// Compares collections deeply. A matcher, at any depth, stands for itself.
Matcher equals(Object? expected) => expected is Matcher
    ? expected
    : Matcher(show(expected), (actual) => _same(expected, actual));

bool _same(Object? expected, Object? actual) => switch ((expected, actual)) {
      (Matcher matcher, _) => matcher.check(actual) as bool,
      (Set a, Iterable b) =>
        a.length == b.length && a.every((x) => b.any((y) => _same(x, y))),
      (Iterable a, Iterable b) =>
        a.length == b.length && _sameInOrder(a.toList(), b.toList()),
      (Map a, Map b) => a.length == b.length &&
          a.keys.every((key) => b.containsKey(key) && _same(a[key], b[key])),
      _ => expected == actual,
    };

bool _sameInOrder(List a, List b) =>
    a.indexed.every((it) => _same(it.$2, b[it.$1]));

final isTrue = Matcher('true', (it) => it == true);
final isFalse = Matcher('false', (it) => it == false);
final isNull = Matcher('null', (it) => it == null);
final isNotNull = Matcher('not null', (it) => it != null);
final isEmpty = Matcher('empty', (it) => it.isEmpty as bool);
final isNotEmpty = Matcher('non-empty', (it) => it.isNotEmpty as bool);

Matcher isA<T>() => Matcher("<Instance of '$T'>", (it) => it is T);

Matcher isNot(Object? other) =>
    Matcher('not ${equals(other).description}', (it) => !_same(other, it));

Matcher contains(Object? part) => Matcher(
      'contains ${equals(part).description}',
      (it) => switch (it) {
        String() => part is Pattern && it.contains(part),
        Iterable() =>
          it.any((item) => part is Matcher ? _same(part, item) : part == item),
        Map() => it.containsKey(part),
        _ => false,
      },
    );

Matcher hasLength(Object? length) => Matcher(
      'length ${equals(length).description}',
      (it) => _same(length, it.length),
    );

Matcher greaterThan(Object bound) =>
    Matcher('greater than ${show(bound)}', (it) => (it > bound) as bool);

Matcher lessThan(Object bound) =>
    Matcher('less than ${show(bound)}', (it) => (it < bound) as bool);

/// Takes a future, or a function that throws now or through its future.
Matcher throwsA(Object? error) =>
    Matcher('throws ${equals(error).description}', (it) {
      final Object? outcome;
      try {
        outcome = it is Function ? it() : it;
      } catch (thrown) {
        return _same(error, thrown);
      }
      if (outcome is! Future) return false;
      return outcome.then(
        (_) => false,
        onError: (Object thrown) => _same(error, thrown),
      );
    });

final throwsStateError = throwsA(isA<StateError>());
final throwsArgumentError = throwsA(isA<ArgumentError>());
final throwsException = throwsA(isA<Exception>());

final returnsNormally = Matcher('returns normally', (it) {
  try {
    it();
    return true;
  } catch (_) {
    return false;
  }
});

Matcher completion(Object? value) => Matcher(
      'completes with ${equals(value).description}',
      (it) => it is Future ? it.then(equals(value).check) : false,
    );
